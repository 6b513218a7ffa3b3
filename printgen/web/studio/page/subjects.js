// Which values an edit changes. Once a value is saved, whatever failed to be saved there is out of date.

/** @import {Address, Cell, Focus} from "./types.js" */

/** A value's name starts with that of whatever holds it. @param {unknown[]} steps */
function named(...steps) {
  return steps.map((step) => `${JSON.stringify(step)}/`).join("");
}

/** @param {Record<string, any>} intent @param {Focus} focus @returns {string[]} */
export function subjectsOf(intent, { game, component }) {
  const { op, at, table, rows, column } = intent;
  const cell = (/** @type {number} */ row, /** @type {number} */ across) => named(at, table, row, across);
  /** @type {Address[]} */
  const elements = intent.elements ?? [];
  switch (op) {
    case "set":
    case "add-a-colour":
    case "add-pictures":
    case "vary-by-a-column":
      return at ? [named(...at, ...(op === "add-pictures" && intent.whose !== "value" ? ["src"] : []))] : [];
    case "align":
    case "fit-a-panel-to-its-text":
    case "group":
    case "move":
    case "resize":
      return elements.map((address) => named(...address, "box"));
    case "place-its-points":
      return [named(...at, "box", intent.side)];
    case "delete":
      return elements.map((address) => named(...address));
    case "rotate":
      return elements.map((address) => named(...address, "rotate"));
    case "change-an-item":
      return [named(op, game, component, intent.item, column)];
    case "translate":
      return [named(op, game, intent.lang, intent.source)];
    case "change-cells":
      return /** @type {Cell[]} */ (intent.cells).map(([row, across]) => cell(row, across));
    case "paste":
      return /** @type {string[][]} */ (intent.block).flatMap((texts, down) =>
        texts.map((_, across) => cell(rows[down], column + across)),
      );
    default:
      return [];
  }
}
