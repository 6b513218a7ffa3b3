// Which rows and cells of a grid the game's errors are about, and which values the design doesn't know.

import { store } from "../store.js";
import { unlistedValues } from "../unlisted.js";

/** @import {Grid} from "../types.js" */

/** @param {Grid} grid @returns {Map<string, string>} messages by "row", and by "row column" */
export function faultsIn({ file, worksheet, lines, items, columns, rows }) {
  const { game, component } = store.view.focus;
  const found = new Map();
  for (const { severity, place, message, worksheet: itsSheet } of store.deck?.problems ?? []) {
    if (itsSheet && itsSheet !== worksheet) continue;
    const row = place.startsWith(`${file}:`) ? lines.indexOf(Number(place.slice(file.length + 1))) : -1;
    if (severity !== "error" || row < 0) continue;
    found.set(String(row), message);
    // The message opens with the item's name, and may go on to quote the cell at fault.
    const reason = message.slice(message.indexOf(": ") + 1);
    const column = rows[row].findIndex((text) => text && reason.includes(`'${text}'`));
    if (column >= 0) found.set(`${row} ${column}`, message);
  }
  for (const fault of store.deck?.faults ?? []) {
    const row = fault.game === game && fault.section === component ? items.indexOf(fault.item) : -1;
    if (row < 0) continue;
    found.set(String(row), fault.message);
    columns.forEach(
      ({ name }, column) => fault.columns.includes(name) && found.set(`${row} ${column}`, fault.message),
    );
  }
  for (const { column, items: holders, message } of unlistedValues()) {
    const place = columns.findIndex(({ name }) => name === column);
    const wanted = new Set(holders);
    items.forEach((item, row) => wanted.has(item) && found.set(`${row} ${place}`, message));
  }
  return found;
}
