// Where a grid's rows and columns have got to after a change, so that whatever was on them can go along.

/** @import {Grid} from "../types.js" */

/**
 * Each gives the new place for an old one, or -1 if it has gone.
 * @typedef {object} Moves
 * @property {(row: number) => number} row
 * @property {(row: number) => number} card as `row`, but another card that has taken its place doesn't count
 * @property {(column: number) => number} column
 */

/** @type {Moves} */
export const NO_MOVES = { row: (row) => row, card: (row) => row, column: (column) => column };

// Each changed row is compared with each newcomer, unless that makes more pairs than this.
const MOST_PAIRS = 100_000;

/** @param {Grid} old @param {Grid} now @param {boolean} isInPlace whether no row can have moved
 * @param {Set<number>} deleted old rows that are known to have gone, which tells them from their twins
 * @returns {Moves} */
export function movesBetween(old, now, isInPlace, deleted) {
  const namesOf = (/** @type {Grid} */ grid) => grid.columns.map(({ name }) => [name]);
  const columns = placesOf(namesOf(old), namesOf(now));
  const column = (/** @type {number} */ at) => columns[at] ?? -1;
  if (isInPlace) return { ...NO_MOVES, column };
  const shared = [...columns.keys()].filter((at) => columns[at] >= 0);
  const before = old.rows.map((cells, row) => (deleted.has(row) ? [] : shared.map((at) => cells[at])));
  const after = now.rows.map((cells) => shared.map((at) => cells[columns[at]]));
  const rows = placesOf(before, after);
  // Rows that aren't saved yet stay past the end.
  const row = (/** @type {number} */ at) => rows[at] ?? at - old.rows.length + now.rows.length;
  const isOwn = (/** @type {number} */ at) =>
    !after[rows[at]] || old.called[at] === now.called[rows[at]] || isRenamed(before[at], after[rows[at]]);
  return { row, card: (at) => (isOwn(at) ? row(at) : -1), column };
}

/** Whether only one cell differs, of several that are filled. @param {string[]} was @param {string[]} now */
function isRenamed(was, now) {
  const filled = [...now.keys()].filter((at) => was[at] || now[at]);
  return filled.length > 1 && filled.filter((at) => was[at] !== now[at]).length <= 1;
}

/** Where each old entry is now. @param {string[][]} before @param {string[][]} after */
function placesOf(before, after) {
  const [old, now] = [before, after].map((entries) => entries.map((cells) => JSON.stringify(cells)));
  const growth = now.length - old.length;
  // The two ends come first, so that twins keep to their neighbours.
  let [start, end] = [0, old.length];
  while (start < end && old[start] === now[start]) start += 1;
  while (start < Math.min(end, end + growth) && old[end - 1] === now[end - 1 + growth]) end -= 1;
  /** @type {Map<string, number[]>} */
  const free = new Map();
  for (let at = start; at < end + growth; at += 1) free.set(now[at], [...(free.get(now[at]) ?? []), at]);
  const places = old.map((text, at) => {
    if (at < start) return at;
    return at < end ? (free.get(text)?.shift() ?? -1) : at + growth;
  });
  const departed = [...places.keys()].filter((at) => places[at] < 0);
  const arrived = [...free.values()].flat();
  for (const at of departed.length * arrived.length > MOST_PAIRS ? [] : departed) {
    const heir = likest(before[at], after, arrived);
    if (heir >= 0 && likest(after[heir], before, departed) === at) places[at] = heir;
  }
  // One that has been changed beyond recognition is where it was.
  const taken = new Set(places);
  return places.map((place, at) => (place < 0 && !growth && !taken.has(at) ? at : place));
}

/** The one place whose entry shares most of these cells, if that is over half of them. Otherwise -1.
 * @param {string[]} cells @param {string[][]} entries @param {number[]} places */
function likest(cells, entries, places) {
  const counts = places.map((place) => cells.filter((cell, at) => cell === entries[place][at]).length);
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  const best = places.filter((_, index) => counts[index] === most);
  return best.length === 1 && 2 * most > cells.length ? best[0] : -1;
}
