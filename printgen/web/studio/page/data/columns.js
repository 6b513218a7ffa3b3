// What can be done with a column, from its heading.

import { element } from "../../../../base/page/dom.js";
import { perform, store } from "../store.js";
import { ask, labelled, menu } from "../widgets.js";
import { compare } from "./order.js";

/** @import {Grid} from "../types.js" */
/** @import {RowOrder} from "./order.js" */

const MOST_VALUES = 40;

/** @param {string} title @param {string} verb @param {string} [value] */
async function askHeading(title, verb, value = "") {
  const input = element("input", { name: "heading", required: true, autocomplete: "off", value });
  input.addEventListener("focus", () => input.select());
  return (await ask(title, verb, labelled("Heading", input)))?.heading;
}

/** Gives whether one was added. @param {Grid} grid */
export async function addColumn({ origin }) {
  const { seen } = store;
  const heading = await askHeading("Add a column", "Add");
  return Boolean(heading) && perform({ op: "add-a-column", ...origin, heading }, seen);
}

/**
 * @param {HTMLElement} anchor @param {Grid} grid @param {number} column
 * @param {RowOrder} order @param {() => void} reordered @param {() => void} changed
 */
export function offerColumnMenu(anchor, grid, column, order, reordered, changed) {
  const { heading, name, use } = grid.columns[column];
  const { seen } = store;
  const change = (/** @type {string} */ op, keys = {}) =>
    perform({ op, ...grid.origin, column, ...keys }, seen).then(changed);
  const sortBy = (/** @type {number} */ direction) => () => {
    order.sort = { column, direction };
    reordered();
  };
  const filter = () => {
    const values = [...new Set(grid.rows.map((cells) => cells[column]))].slice(0, MOST_VALUES).sort(compare);
    const only = (/** @type {string} */ value) => () => (order.filters.set(column, value), reordered());
    menu(
      anchor,
      `Values of ${heading}`,
      values.map((value) => ({ label: value || "Blank", action: only(value) })),
    );
  };
  const rename = async () => {
    const typed = await askHeading(`Rename ${heading}`, "Rename", heading);
    if (typed) change("rename-a-column", { heading: typed });
  };
  const move = (/** @type {number} */ step) => () => change("move-a-column", { step });
  const changes = [
    { label: "Rename…", icon: "pencil", action: rename },
    column > 0 && { label: "Move left", icon: "previous", action: move(-1) },
    column < grid.columns.length - 1 && { label: "Move right", icon: "next", action: move(1) },
    { label: "Remove", icon: "trash", action: () => change("remove-a-column") },
  ];
  const useFor = (/** @type {boolean} */ copies) => () =>
    perform({ op: "use-a-column", table: grid.table, column: name, sets_copies: copies }, seen).then(changed);
  const isWhole = grid.rows.every((cells) => /^\d*([.,]0+)?$/.test(cells[column]));
  // A list in the game file has no choice of column: its copies are those under Count.
  const mayCount = use === "" && grid.origin && !grid.columns.some((each) => each.name === "count");
  const makeCount = () => change("rename-a-column", { heading: "Count", sets_copies: true });
  const uses = [
    mayCount && isWhole && { label: "Use for copies", icon: "duplicate", action: makeCount },
    use === "none" && { label: "Bring it back", icon: "eye", action: useFor(false) },
    use === "copies"
      ? { label: "Don't use for copies", icon: "duplicate", action: useFor(false) }
      : use !== "" && isWhole && { label: "Use for copies", icon: "duplicate", action: useFor(true) },
  ];
  menu(anchor, `Column ${heading}`, [
    { label: "Sort ascending", icon: "forward", action: sortBy(1) },
    { label: "Sort descending", icon: "backward", action: sortBy(-1) },
    { label: "Show only…", icon: "filter", action: filter },
    ...uses.flatMap((each) => each || []),
    ...(grid.origin ? changes.flatMap((each) => each || []) : []),
  ]);
}
