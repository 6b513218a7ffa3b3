// The values that items take from the game file: its defaults, and lists such as a colour for each suit.

import { mirror } from "../../../preview/page/lists.js";
import { element } from "../../../../base/page/dom.js";
import { isKind } from "../choosing.js";
import { asMapping, currentComponent, findNamed, section, valueAt } from "../game.js";
import { store } from "../store.js";
import { PICTURES } from "../uploads.js";
import { iconButton, sentence } from "../widgets.js";
import { colorControl } from "./colors.js";
import { PLAIN_FIELD, group, setting } from "./form.js";
import { textControl, textInput } from "./inputs.js";
import { pickIcon, pictureControl } from "./pickers.js";
import { typing } from "./typing.js";

/** @import {Address, Named} from "../types.js" */
/** @import {Part} from "./form.js" */
/** @import {Control} from "./inputs.js" */
/** @import {Commit} from "./typing.js" */

const JOINT = " ~ ' ' ~ ";

/** The lookups that those expressions read. @param {string} expressions */
export function lookupsRead(expressions) {
  const names = [...expressions.matchAll(/\bdata\.(\w+)/g)].map((found) => found[1]);
  return section("data").filter(({ name }) => names.includes(name));
}

/** Whether a layout reads the column as an icon's name. @param {string} column */
function namesIcon(column) {
  return JSON.stringify(section("layouts")).includes(`icon:{{ ${column} }}`);
}

/** @param {Commit} commit @param {string} label @returns {Control} */
function iconControl(commit, label) {
  const input = textInput(label);
  const choose = () => pickIcon(chooser, ({ src, name }) => commit(src.replace("icon:", "") || name));
  const chooser = iconButton("icon", `Choose an icon for ${label}`, choose);
  return { node: element("div", { class: "pair" }, input, chooser), show: typing(input, commit) };
}

/** @param {Address} at @param {string} label @param {boolean} isIcon @returns {Part} */
function valuePart(at, label, isIcon) {
  /** @type {Commit} */
  const commit = (value, typed) => setting(at)(value ?? "", typed);
  const value = String(valueAt(at));
  const isPicture =
    String(at[3]).startsWith("pictures_") || value.startsWith("icon:") || isKind(value, PICTURES);
  const isColor =
    /^colors(_|$)/.test(String(at[3])) || /^#\w+$/.test(value) || findNamed("colors", value);
  let control = textControl(PLAIN_FIELD, commit, label);
  if (isIcon) control = iconControl(commit, label);
  else if (isPicture) control = pictureControl(PLAIN_FIELD, commit, label, { at });
  else if (isColor) control = colorControl(PLAIN_FIELD, commit, label);
  return { node: control.node, update: () => control.show(valueAt(at), "") };
}

/** @param {Address} address of a mapping */
function unusedIn([, , where, name]) {
  return (where === "data" && store.view.unusedValues?.[name]) || [];
}

/** A row for each name. @param {Address} address of a mapping @param {() => string[]} names
 * @param {(name: string) => boolean} isIcon @returns {Part} */
function rowsPart(address, names, isIcon) {
  const node = element("div", { class: "lookup" });
  /** @type {WeakMap<Element, Part[]>} */
  const partsOf = new WeakMap();
  const make = (/** @type {{name: string}} */ { name }) => {
    const [at, value] = [[...address, name], valueAt([...address, name])];
    const parts = Array.isArray(value)
      ? value.map((_, index) => valuePart([...at, index], `${name} ${index + 1}`, isIcon(name)))
      : [valuePart(at, name, isIcon(name))];
    const row = element("div", {}, element("span", { title: name }, name), ...parts.map((part) => part.node));
    partsOf.set(row, parts);
    if (unusedIn(address).includes(name)) {
      const remove = iconButton("trash", `Remove ${name}`, () => setting(at)(undefined));
      row.append(remove, element("p", { class: "idle" }, "No item has this value."));
    }
    return row;
  };
  const update = () => {
    const unused = unusedIn(address);
    const rows = names().map((name) => ({
      name,
      key: JSON.stringify([...address, name, unused.includes(name)]),
    }));
    mirror(node, rows, make, (row) => partsOf.get(row)?.forEach((part) => part.update()));
  };
  return { node, update };
}

/** @param {string[]} columns of the component's `defaults` */
export function defaultsPart(columns) {
  const address = [...(currentComponent()?.address ?? []), "defaults"];
  return group("Every item", [rowsPart(address, () => columns, namesIcon)]);
}

/** As in data.colors.get(suit | lower, ...), data.colors[suit] and data.art.get(suit ~ ' ' ~ rank, ...).
 * @param {string} name of a lookup @param {string} expressions that read it */
function keyOf(name, expressions) {
  const reading = new RegExp(`\\bdata\\.${name}(?:\\.get\\(|\\[)(\\w+(?:${JOINT}\\w+)*)( \\| lower)?`);
  const [, key, lower] = reading.exec(String(expressions).replaceAll(/\bitem\['(\w+)']/g, "$1")) ?? [];
  return { columns: key?.split(JOINT) ?? [], isLowerCase: Boolean(lower) };
}

/** @param {Named} lookup @param {string} [reader] expressions that read it, besides the formulas
 * @returns {Part} */
export function lookupPart({ name, address }, reader = "") {
  const formulas = Object.entries(asMapping(asMapping(currentComponent()?.value.items).compute));
  const readers = formulas.filter(([, formula]) => lookupsRead(formula).some((each) => each.name === name));
  const isIcon = readers.some(([column]) => namesIcon(column));
  const entries = () => asMapping(valueAt(address));
  const { columns, isLowerCase } = keyOf(name, readers[0]?.[1] ?? reader);
  const keyInHand = () => {
    const key = columns.map((column) => store.view.piece?.values[column] ?? "").join(" ");
    return isLowerCase ? key.toLowerCase() : key;
  };
  const add = () => setting([...address, keyInHand()])(Object.values(entries()).at(-1));
  const adder = iconButton("plus", "Add one for this item", add);
  const by = columns.join(" and ").replaceAll("_", " ");
  const title = by && !name.includes("_by_") ? `${sentence(name)} by ${by}` : sentence(name);
  const rows = rowsPart(
    address,
    () => Object.keys(entries()),
    () => isIcon,
  );
  const part = group(title, [rows], adder);
  return {
    node: part.node,
    update() {
      // An item's own picture is given by dropping it, and is no copy of another's.
      adder.hidden = name.startsWith("pictures_of_") || !keyInHand() || keyInHand() in entries();
      part.update();
    },
  };
}
