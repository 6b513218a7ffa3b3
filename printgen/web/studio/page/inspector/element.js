// The inspector for one element, and for a style.

import { button, element, say } from "../../../../base/page/dom.js";
import { findPlaced } from "../canvas/geometry.js";
import { FLOW_KEYS } from "../canvas/placing.js";
import { fitPanel } from "../commands.js";
import { asMapping, findNamed, freeName, isExpression, keyOf, namesIn, valueAt } from "../game.js";
import { glyph } from "../glyphs.js";
import { attempt, perform, select, setup, store } from "../store.js";
import { ask, iconButton, labelled, nameInput, sentence } from "../widgets.js";
import { cellsPart } from "./cells.js";
import { fixed, group, more, rowFor, rowsFor, setting, standingOf, standingTarget } from "./form.js";
import { textInput } from "./inputs.js";
import { lookupPart, lookupsRead } from "./lookups.js";
import { typing } from "./typing.js";

/** @import {Address, Field, Mapping, Placed} from "../types.js" */
/** @import {Part, Target} from "./form.js" */
/** @import {Commit} from "./typing.js" */

// Of an element's own keys, the schema lists the commonest first.
const USUAL_KEYS = 10;
const BACKGROUND_KEYS = ["fill", "stroke", "radius"];
const BOX_LABELS = ["X", "Y", "Width", "Height"];
const WHOLE = ["0", "0", "100%", "100%"];
const ENDS = [
  { start: "Left", end: "Right" },
  { start: "Top", center: "Middle", end: "Bottom" },
];

/** The keys that every element with a box has. */
function sharedKeys() {
  const keyLists = Object.values(setup.forms.element).map((form) => form.fields.map((field) => field.key));
  return keyLists.filter((keys) => keys.includes("box")).reduce((a, b) => a.filter((key) => b.includes(key)));
}

/** What the styles that it names give for a key.
 * @param {Mapping} values @param {string} key @param {string[]} [heirs] @returns {string | undefined} */
function fromStyles(values, key, heirs = []) {
  const names = [values.style ?? []].flat().filter((name) => !heirs.includes(name));
  const given = names.map((name) => {
    const style = asMapping(findNamed("styles", name)?.value);
    return style[key] ?? fromStyles(style, key, [...heirs, name]);
  });
  return given.findLast((value) => typeof value === "string");
}

/** Its lengths as they are on the piece, if a view scales it. @param {Address} address */
function scaledOf(address) {
  const key = keyOf(address);
  return store.view.canvas?.scaled.find((each) => keyOf(each.address) === key);
}

/** @param {Address} address @returns {Target} */
function styledTarget(address) {
  const target = standingTarget(address);
  // A style itself lies on no piece.
  const inherited = (/** @type {string} */ key) =>
    scaledOf(address)?.inEffect[key] ?? target.inherited?.(key) ?? fromStyles(target.values(), key);
  const values = () => ({ ...target.values(), ...scaledOf(address)?.values });
  return { ...target, values, isBindable: true, inherited };
}

/** What it needs and what fills it come first. @param {Field[]} fields @param {Mapping} values */
function splitUsual(fields, values) {
  const rank = (/** @type {Field} */ field) => Number(!field.isRequired) + Number(field.control !== "paint");
  const sorted = fields.toSorted((a, b) => rank(a) - rank(b));
  const usual = sorted.filter((field, index) => index < USUAL_KEYS || field.key in values);
  return [usual, sorted.filter((field) => !usual.includes(field))];
}

/** Where a stack's `start` and `end` lie depends on which way it runs.
 * @param {Field} field @param {Address} address @returns {Field} */
function withDirections(field, address) {
  if (!field.choices.includes("end") || !field.choices.includes("center")) return field;
  const stack = asMapping(valueAt(field.key === "align_self" ? address.slice(0, -2) : address));
  if (stack.type !== "stack" || isExpression(stack.direction)) return field;
  const isDown = (stack.direction === "row") !== (field.key === "justify");
  return { ...field, choiceNames: { center: "Centre", ...ENDS[Number(isDown)] } };
}

/** The side on which it takes a share of its stack's spare room, if it does. @param {Address} address */
function growingSide(address) {
  const { grow } = asMapping(valueAt(address));
  if (!grow || Number(grow) === 0 || !standingOf(address)?.flows) return undefined;
  const holders = findPlaced(address)?.above.map((each) => asMapping(valueAt(each.address))) ?? [];
  const stack = holders.findLast(({ type }) => type === "stack");
  if (!stack || isExpression(stack.direction)) return undefined;
  return stack.direction === "row" ? "width" : "height";
}

/** A polygon has either coordinates or a number of sides, and a star's sides are its points.
 * @param {Address} address @returns {Field[]} */
export function fieldsOf(address) {
  const values = asMapping(valueAt(address));
  const form = setup.forms.element[String(values.type).toLowerCase()];
  const growing = growingSide(address);
  const fields = (form?.fields ?? []).map((field) =>
    field.key === growing ? { ...field, label: `Least ${growing}` } : withDirections(field, address),
  );
  if (!("sides" in values)) {
    return fields.filter(({ key }) => !("points" in values && ["sides", "inner"].includes(key)));
  }
  return fields
    .filter(({ key }) => key !== "points" || key in values)
    .map((field) => (field.key === "sides" && values.inner ? { ...field, label: "Points" } : field));
}

/** @param {Address} address @returns {Part[]} */
export function elementParts(address) {
  const target = styledTarget(address);
  const values = target.values();
  const type = String(values.type).toLowerCase();
  const fields = fieldsOf(address);
  const shared = fields.filter((field) => sharedKeys().includes(field.key));
  const placeKeys = [...(standingOf(address)?.flows ? FLOW_KEYS : []), "rotate"];
  const placing = shared.filter(
    ({ key }) => !["box", "when", "locked"].includes(key) && (placeKeys.includes(key) || key in values),
  );
  const [usual, rare] = splitUsual(
    fields.filter((field) => !shared.includes(field)),
    values,
  );
  const condition = fields.filter((field) => field.key === "when");
  const shownElsewhere = ["box", "when", ...FLOW_KEYS];
  const others = shared.filter((field) => !shownElsewhere.includes(field.key) && !placing.includes(field));
  const rows = rowsFor(usual, target);
  const sizeRow = rows.findIndex((row) => row.node.dataset.key === "size");
  if (sizeRow >= 0) rows.splice(sizeRow + 1, 0, shrinkPart(address, target));
  const boxField = fields.find((field) => field.key === "box");
  const hasStyles = fields.some((field) => field.control === "style");
  const box = boxField ? boxParts(address, boxField, target) : [];
  const title = sentence(setup.forms.element[type]?.title ?? type);
  const placingRows = rowsFor(placing, target).flatMap((row) =>
    row.node.dataset.key === "grow" ? [row, growthPart(address)] : [row],
  );
  const fitting = hasPanel([address]) ? [fitPart()] : [];
  return [
    faultPart(address),
    ...(type === "stack" ? [] : [cellsPart(address)]),
    group(title, [...rows, ...(hasStyles ? [stylePart(address)] : [])]),
    ...lookupsOf(values).map(({ lookup, expressions }) => lookupPart(lookup, expressions)),
    ...(fields.some((field) => field.key === "background") ? backgroundParts(address) : []),
    ...(box.length || placing.length ? [group("Placing", [...box, ...placingRows, ...fitting])] : []),
    group("Condition", rowsFor(condition, target)),
    more(rowsFor([...rare, ...others], target)),
  ];
}

/** Which of a stack's background is the rectangle that shows, or -1. @param {Mapping} stack */
export function groundOf({ background }) {
  const all = Array.isArray(background) ? background.map(asMapping) : [];
  return all.findLastIndex(({ type, fill, box }) => type === "rect" && (fill || all.length === 1) && !box);
}

/** The lists under `data` that its own keys read. @param {Mapping} values */
export function lookupsOf(values) {
  // A gradient holds its colours in a list.
  const own = Object.values(values).flatMap((value) => asMapping(value).colors ?? [value]);
  const expressions = own.filter(isExpression).join(" ");
  return lookupsRead(expressions).map((lookup) => ({ lookup, expressions }));
}

/** @param {Address} address @param {Target} target @returns {Part} */
function shrinkPart(address, target) {
  const usual = setup.forms.style.fields.find(({ key }) => key === "size")?.default;
  const node = element("p", { class: "in-effect" });
  const update = () => {
    const size = findPlaced(address)?.node.textSize;
    const asked = target.values().size ?? target.inherited?.("size") ?? usual;
    node.hidden = !size || Number(size) === parseFloat(asked);
    say(node, `On this piece it is ${size} pt.`);
  };
  return { node, update };
}

/** @param {Address} address @returns {Part} */
function growthPart(address) {
  const node = element("p", { class: "in-effect" });
  const update = () => {
    const [side, placed] = [growingSide(address), findPlaced(address)?.node];
    node.hidden = !side;
    if (!side || !placed) return;
    const length = placed.box[side === "width" ? 2 : 3] * Math.hypot(placed.toFace[0], placed.toFace[1]);
    say(node, `On this piece it is ${Number(length.toFixed(1))} mm ${side === "width" ? "wide" : "high"}.`);
  };
  return { node, update };
}

/** A click on a stack's background picks up the stack, so its colour is changed from there.
 * @param {Address} address @returns {Part[]} */
function backgroundParts(address) {
  const at = [...address, "background", groundOf(valueAt(address))];
  if (valueAt(at)) {
    const fields = setup.forms.element.rect.fields.filter(({ key }) => BACKGROUND_KEYS.includes(key));
    return [group("Background", rowsFor(fields, styledTarget(at))), cellsPart(at)];
  }
  const add = iconButton("plus", "Add a background", () => perform({ op: "add-a-background", at: address }));
  return [group("Background", [], add)];
}

/** Whether those are a panel with texts on it, some such texts, or both. @param {Address[]} chosen */
export function hasPanel(chosen) {
  const keys = chosen.map(keyOf);
  /** @param {Placed} node @returns {boolean} */
  const holdsPanel = ({ address, textsOnIt, children }) => {
    const [own, texts] = [keyOf(address), textsOnIt.map(keyOf)];
    const isRectangle = String(asMapping(valueAt(address)).type).toLowerCase() === "rect";
    const isMeant = texts.length > 0 && (isRectangle || (keys.length > 1 && keys.includes(own)));
    return (isMeant && keys.every((key) => key === own || texts.includes(key))) || children.some(holdsPanel);
  };
  return store.view.canvas?.nodes.some(holdsPanel) ?? false;
}

export function fitPart() {
  return fixed(
    element("div", { class: "actions" }, button(fitPanel, {}, glyph("fit"), "Fit the panel to its text")),
  );
}

/** @param {Address} address @returns {Part[]} */
export function styleParts(address) {
  const target = styledTarget(address);
  const fields = setup.forms.style.fields.filter(({ key }) => key !== "type");
  // A style is mostly for the font and the colour, so where an element lies comes last.
  const shared = sharedKeys();
  const isShared = (/** @type {Field} */ { key }) => Number(shared.includes(key) && key !== "style");
  const [usual, rare] = splitUsual(
    fields.toSorted((a, b) => isShared(a) - isShared(b)),
    target.values(),
  );
  return [group("Style", rowsFor(usual, target)), more(rowsFor(rare, target))];
}

/** @param {Address} address @returns {Part} */
function faultPart(address) {
  const node = element("p", { class: "fault error", role: "status" });
  const update = () => {
    const found = findPlaced(address);
    const isIdle = !found && "when" in asMapping(valueAt(address));
    say(node, sentence(found?.node.fault ?? (isIdle ? "It isn't shown for this item." : "")));
    node.classList.toggle("error", !isIdle);
    node.hidden = !node.textContent;
  };
  return { node, update };
}

/** @param {Address} address @param {Field} field @param {Target} target @returns {Part[]} */
function boxParts(address, field, target) {
  const isInStack =
    address.at(-2) === "children" && asMapping(valueAt(address.slice(0, -2))).type === "stack";
  const parts = isInStack ? [flowPart(address)] : [];
  if (isExpression(target.values().box)) return [...parts, rowFor(field, target)];
  if (standingOf(address)?.flows ?? (isInStack && !target.values().box)) return parts;
  const entries = BOX_LABELS.map((label, index) => {
    const input = textInput(label);
    const node = element("label", { class: "entry" }, element("span", { class: "unit" }, label[0]), input);
    /** @type {Commit} */
    const commit = (value, typed) =>
      standingOf(address)?.isByPoints
        ? attempt({ op: "place-its-points", at: address, side: index, value, ...typed?.adds }, typed?.seen)
        : setting([...address, "box", index])(value, typed);
    return { node, show: typing(input, commit, { step: 1 }) };
  });
  const node = element(
    "div",
    { class: "box", title: field.description },
    ...entries.map((entry) => entry.node),
  );
  const update = () => {
    const { box, points, cells } = target.values();
    const isByPoints = standingOf(address)?.isByPoints;
    const inEffect = (scaledOf(address) ?? standingOf(address))?.box ?? WHOLE;
    // Such points differ from item to item, or lie in the cells of a grid.
    node.hidden = Boolean(points ?? cells) && !box && !isByPoints;
    const shown = isByPoints ? inEffect : box;
    entries.forEach((entry, index) => entry.show(shown?.[index], box ? WHOLE[index] : inEffect[index]));
  };
  return [...parts, { node, update }];
}

/** A stack places a child unless that has a box. @param {Address} address @returns {Part} */
function flowPart(address) {
  const input = element("input", { type: "checkbox", role: "switch" });
  input.addEventListener("change", () =>
    perform({ op: "change-its-placing", at: address, flows: input.checked }),
  );
  const node = element("label", { class: "switch" }, input, "The stack places it");
  return { node, update: () => (input.checked = !asMapping(valueAt(address)).box) };
}

/** @param {Address} address @returns {Part} */
function stylePart(address) {
  const named = () => findNamed("styles", [asMapping(valueAt(address)).style].flat().at(-1));
  const edit = button(() => select([named()?.address ?? address]), {}, glyph("pencil"), "Edit its style");
  const save = button(() => saveAsStyle(address), {}, glyph("plus"), "Make a style");
  return {
    ...fixed(element("div", { class: "actions" }, edit, save)),
    update: () => (edit.hidden = !named()),
  };
}

/** Moves the keys that a style can hold out of a text, into a new style. @param {Address} address */
async function saveAsStyle(address) {
  const { seen } = store;
  const input = nameInput(namesIn("styles"), freeName("heading", namesIn("styles")));
  const note = element(
    "p",
    {},
    "Its font, size, colour and the like move into a style that other texts can share.",
  );
  const answer = await ask("Make a style from this text", "Make", note, labelled("Name", input));
  if (answer) perform({ op: "make-a-style", at: address, name: answer.name }, seen);
}
