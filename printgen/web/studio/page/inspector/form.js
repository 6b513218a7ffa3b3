// A row for each field that the schema describes, with the control that fits what it holds.

import { element, say } from "../../../../base/page/dom.js";
import { asMapping, binding, isExpression, keyOf, namesIn, valueAt } from "../game.js";
import { columnItems, headingOf } from "../in-hand.js";
import { attempt, perform, store } from "../store.js";
import { iconButton, menu, sentence } from "../widgets.js";
import { colorControl, paintControl } from "./colors.js";
import * as inputs from "./inputs.js";
import { typing } from "./typing.js";
import { conditionControl } from "./condition.js";
import { fontControl, pickIcon, pictureControl } from "./pickers.js";

/** @import {Address, Field, Mapping} from "../types.js" */
/** @import {Control} from "./inputs.js" */
/** @import {Commit, Typed} from "./typing.js" */

/**
 * @typedef {object} Target what a form shows and changes
 * @property {() => Mapping} values
 * @property {(keys: Address, value: any, typed?: Typed) => ReturnType<Commit>} change
 * @property {Address} [address] of the mapping, if it is in the game file
 * @property {(key: string) => string | undefined} [inherited] what counts in place of the default
 * @property {(key: string) => string | undefined} [whyIdle] if the key can have no effect there
 * @property {boolean} [isBindable] whether its values may be expressions
 * @typedef {{node: HTMLElement, update: () => void}} Part
 * @typedef {(field: Field, commit: Commit, label: string, more: More) => Control} Maker
 * @typedef {{part: (...keys: Address) => Commit, at?: Address}} More for its parts, and its address
 */

/** For a value that the schema doesn't describe. @type {Field} */
export const PLAIN_FIELD = {
  key: "",
  description: "",
  control: "",
  choices: [],
  unit: "",
  default: "",
  isRequired: true,
};

/** @param {string} name of a section @returns {Maker} */
const namedIn = (name) => (field, commit, label) =>
  inputs.listControl(field, () => namesIn(name), commit, label);

/** Any other kind of value is typed. @type {Record<string, Maker>} */
const CONTROLS = {
  prose: inputs.proseControl,
  flag: inputs.flagControl,
  choice: inputs.choiceControl,
  "open-choice": inputs.openChoiceControl,
  mapping: inputs.mappingControl,
  color: colorControl,
  paint: paintControl,
  font: fontControl,
  picture: pictureControl,
  style: namedIn("styles"),
  layout: namedIn("layouts"),
  component: namedIn("components"),
};

/** Sets a value in the game's YAML. @param {Address} at @returns {Commit} */
export function setting(at) {
  return (value, typed) => {
    const intent = { op: "set", at, value };
    if (!typed) return void perform(intent);
    // A question may be answered from another component. The answer is judged and shown where it was asked.
    const { focus } = typed.view;
    const goesBack = Object.keys(typed.adds).length > 0 && focus.component !== store.view.focus.component;
    return attempt({ ...intent, ...typed.adds }, typed.seen, goesBack ? focus : {});
  };
}

/** A mapping in the game's YAML. @param {Address} address @param {() => unknown} read @returns {Target} */
export function targetAt(address, read) {
  return {
    address,
    values: () => asMapping(read()),
    change: (keys, value, typed) => setting([...address, ...keys])(value, typed),
  };
}

/** How the keys of an element or a component stand on the piece in hand. @param {Address} address */
export function standingOf(address) {
  const key = keyOf(address);
  return store.view.canvas?.standings.find((standing) => keyOf(standing.address) === key);
}

/** An element or a component, whose keys depend on each other. @param {Address} address @returns {Target} */
export function standingTarget(address) {
  return {
    ...targetAt(address, () => valueAt(address)),
    inherited: (key) => standingOf(address)?.inEffect[key],
    whyIdle: (key) => standingOf(address)?.idle[key],
  };
}

/** @param {Field[]} fields @param {Target} target @returns {Part[]} */
export function rowsFor(fields, target) {
  return fields.flatMap((field) => {
    if (field.control === "elements") return [];
    if (!field.fields) return [rowFor(field, target)];
    return rowsFor(field.fields, {
      ...target,
      values: () => asMapping(target.values()[field.key]),
      address: target.address && [...target.address, field.key],
      change: (keys, value, typed) => target.change([field.key, ...keys], value, typed),
    });
  });
}

/** @param {Field} field @param {Target} target @param {string} [label] @returns {Part} */
export function rowFor(field, target, label = field.label ?? sentence(field.key)) {
  const { key } = field;
  /** @type {Commit} */
  const commit = (value, typed) => target.change([key], field.isRequired ? (value ?? "") : value, typed);
  /** @type {More["part"]} */
  const commitPart =
    (...keys) =>
    (value, typed) =>
      target.change([key, ...keys], value, typed);
  const at = target.address && [...target.address, key];
  const make = key === "when" ? conditionControl : (CONTROLS[field.control] ?? inputs.textControl);
  const control = make(field, commit, label, { part: commitPart, at });
  // A control that can't show an expression gives way to one that can, so that none is replaced unseen.
  const formula = inputs.textInput(`${label} expression`, { class: "bound" });
  const showFormula = typing(formula, commit);
  const clear = iconButton("close", `Clear ${label.toLowerCase()}`, () => commit(undefined));
  const bind = iconButton("bind", `Bind ${label.toLowerCase()} to a column`, () => offerColumns(bind, row));
  const row = { field, control, formula, commit, at };
  const name = element("span", { class: "label", title: field.description }, label);
  if (field.control === "flag") name.addEventListener("click", () => formula.hidden && control.node.click());
  const idle = element("p", { class: "idle" });
  const value = element("div", { class: "value" }, control.node, formula, idle);
  const tools = element("div", { class: "row-tools" }, clear, target.isBindable && bind);
  const node = element("div", { class: `row ${field.control}-row`, "data-key": key }, name, value, tools);
  node.classList.toggle("bindable", Boolean(target.isBindable));
  return {
    node,
    update() {
      const current = target.values()[key];
      const whyIdle = target.whyIdle?.(key);
      // One that is set stays, so that it can be cleared.
      node.hidden = Boolean(whyIdle) && current === undefined && !node.contains(document.activeElement);
      idle.hidden = !whyIdle;
      say(idle, whyIdle ? `No effect, as ${whyIdle}.` : "");
      const isTyping = formula === document.activeElement && formula.value.includes("{{");
      formula.hidden = Boolean(control.takesExpressions) || !(isExpression(current) || isTyping);
      control.node.hidden = !formula.hidden;
      if (formula.hidden) control.show(current, target.inherited?.(key) ?? field.default);
      else showFormula(current, "");
      clear.hidden = current === undefined || field.isRequired;
      node.classList.toggle("is-set", current !== undefined);
      bind.ariaPressed = String(isExpression(current));
    },
  };
}

/** @param {HTMLElement} anchor
 * @param {{field: Field, control: Control, formula: HTMLInputElement, commit: Commit, at?: Address}} row */
function offerColumns(anchor, { field, control, formula, commit, at }) {
  const prose = control.node instanceof HTMLTextAreaElement ? control.node : null;
  const insert = (/** @type {string} */ text) =>
    commit(
      prose && prose.value.slice(0, prose.selectionStart) + text + prose.value.slice(prose.selectionEnd),
    );
  const columns = columnItems((column) => commit(binding(column)));
  const write = () => {
    const typed = control.takesExpressions
      ? (prose ?? [...control.node.querySelectorAll("input")].at(field.key === "when" ? -1 : 0))
      : formula;
    if (!typed) return;
    [typed.hidden, control.node.hidden] = [false, typed === formula];
    if (!isExpression(typed.value)) typed.value = prose ? `${typed.value}{{  }}` : "{{  }}";
    typed.focus();
    typed.setSelectionRange(typed.value.length - 3, typed.value.length - 3);
  };
  const addIcon = () => pickIcon(anchor, (icon) => insert(`:${icon.word}:`));
  const icon = prose ? [{ label: "Insert an icon…", icon: "icon", action: addIcon }] : [];
  const noun = { color: "colour", paint: "colour", picture: "picture or icon" }[field.control];
  const vary = () => {
    const by = (/** @type {string} */ column) => () => perform({ op: "vary-by-a-column", at, column });
    const choices = Object.entries(store.view.piece?.choices ?? {}).filter(([, values]) => values.length);
    const items = choices.map(([column, values]) => ({
      label: headingOf(column),
      detail: values.join(", "),
      action: by(column),
    }));
    menu(anchor, "Columns", items);
  };
  const varying =
    noun && columns.length ? [{ label: `A ${noun} for each value of…`, icon: "repeat", action: vary }] : [];
  menu(anchor, `Columns for ${field.key}`, [
    ...varying,
    ...columns,
    { label: "Expression…", icon: "bind", action: write },
    ...icon,
  ]);
}

/** @param {string} title
 * @param {Part[]} parts @param {...HTMLElement} tools beside the title @returns {Part} */
export function group(title, parts, ...tools) {
  const header = element("header", {}, element("h3", {}, title), ...tools);
  const node = element("section", { "aria-label": title }, header, ...parts.map((part) => part.node));
  return { node, update: () => parts.forEach((part) => part.update()) };
}

/** Whether the rarer keys are shown, which holds from one selection to the next. */
let showsMore = false;

/** @param {Part[]} parts @returns {Part} */
export function more(parts) {
  const rows = parts.map((part) => part.node);
  const node = element(
    "details",
    { open: showsMore, hidden: !parts.length },
    element("summary", {}, "More"),
    ...rows,
  );
  node.addEventListener("toggle", () => (showsMore = node.open));
  return { node, update: () => parts.forEach((part) => part.update()) };
}

/** @param {HTMLElement} node @returns {Part} */
export function fixed(node) {
  return { node, update() {} };
}
