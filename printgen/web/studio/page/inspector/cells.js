// What an element reads from the item in hand, to be changed where it is seen.

import { element, fill } from "../../../../base/page/dom.js";
import { findPlaced } from "../canvas/geometry.js";
import { asMapping, currentComponent, valueAt } from "../game.js";
import { headingOf } from "../in-hand.js";
import { attempt, store } from "../store.js";
import { iconButton } from "../widgets.js";
import { group } from "./form.js";
import { pickIcon } from "./pickers.js";
import { typing } from "./typing.js";
import { defaultsPart, lookupPart, lookupsRead } from "./lookups.js";

/** @import {Address} from "../types.js" */
/** @import {Part} from "./form.js" */
/** @import {Commit} from "./typing.js" */

// One that reads more is a whole design, and the Data tab shows those better.
const MOST_COLUMNS = 4;

/** Changes a value of the item that is in hand when the typing begins.
 * @param {string} column @returns {Commit} */
export function changingItem(column) {
  return (text, typed) => {
    const { focus, piece } = typed?.view ?? store.view;
    const intent = { op: "change-an-item", item: focus.item, shown: piece?.values ?? {}, column };
    const plan = { ...intent, text: text ?? "", ...typed?.adds };
    return attempt(plan, typed?.seen, typed?.adds.despite ? focus : {});
  };
}

/** As if the icon's word were typed at the cursor, and Enter pressed.
 * @param {HTMLTextAreaElement} input @param {string} label */
function iconInserter(input, label) {
  const inserter = iconButton("icon", label, () =>
    pickIcon(inserter, ({ word }) => {
      input.focus();
      input.setRangeText(`:${word}:`, input.selectionStart, input.selectionEnd, "end");
      input.dispatchEvent(new Event("input"));
      input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    }),
  );
  return inserter;
}

/** @param {string} column @param {boolean} isWords whether a text shows it @returns {Part} */
function cellPart(column, isWords) {
  const input = element("textarea", { "aria-label": `This item's ${column}`, rows: "1", dir: "auto" });
  const show = typing(input, changingItem(column));
  const label = element("span", { class: "label" }, headingOf(column));
  const inserter = iconInserter(input, `Insert an icon in ${headingOf(column)}`);
  const header = element("div", {}, label, element("div", { class: "row-tools" }, inserter));
  return {
    node: element("div", { class: "cell" }, header, input),
    update() {
      input.readOnly = Boolean(store.view.piece?.whyReadOnly);
      inserter.hidden = input.readOnly || !isWords;
      show(store.view.piece?.values[column] ?? "", "");
    },
  };
}

/** @returns {Part} */
function readOnlyPart() {
  const node = element("p", { class: "why" });
  const update = () => {
    node.textContent = store.view.piece?.whyReadOnly ?? "";
    node.hidden = !node.textContent;
  };
  return { node, update };
}

/** @param {string[]} columns @param {boolean} areWords @returns {Part[]} */
function partsFor(columns, areWords) {
  const component = asMapping(currentComponent()?.value);
  const formulas = asMapping(asMapping(component.items).compute);
  const usual = columns.filter((column) => column in asMapping(component.defaults));
  const typed = columns.filter((column) => !(column in formulas) && !usual.includes(column));
  const lookups = lookupsRead(columns.map((column) => formulas[column] ?? "").join(" "));
  const cells = typed.map((column) => cellPart(column, areWords));
  return [
    ...(typed.length ? [group("This item", [...cells, readOnlyPart()])] : []),
    ...(usual.length ? [defaultsPart(usual)] : []),
    ...lookups.map((lookup) => lookupPart(lookup)),
  ];
}

/** A picture that asks the item for one column counts as reading them all.
 * @param {Address} address @param {string[]} columns */
function askedFor(address, columns) {
  const src = String(asMapping(valueAt(address)).src);
  return columns.filter((column) => src.includes(`item.get('${column}')`));
}

/** @param {Address} address @returns {Part} */
export function cellsPart(address) {
  const node = element("div");
  /** @type {Part[]} */
  let parts = [];
  let builtFor = "";
  const update = () => {
    const read = findPlaced(address)?.node.columns.filter(
      (column) => column in (store.view.piece?.values ?? {}),
    );
    const columns = read && read.length <= MOST_COLUMNS ? read : askedFor(address, read ?? []);
    const identity = JSON.stringify([columns, store.view.focus.item]);
    if (identity !== builtFor && !node.querySelector("[data-unsaved]:focus")) {
      [builtFor, parts] = [identity, partsFor(columns, asMapping(valueAt(address)).type === "text")];
      fill(node, ...parts.map((part) => part.node));
    }
    for (const part of parts) part.update();
  };
  return { node, update };
}
