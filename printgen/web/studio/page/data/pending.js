// Cells that have been typed and aren't saved yet. They show in the grid at once, and stay if the save fails.

import { keyOf } from "../game.js";
import { attempt, store } from "../store.js";
import { hold, release } from "../unsaved.js";

/** @import {Cell, Grid, Revisions} from "../types.js" */
/** @import {Moves} from "./moves.js" */

/**
 * Cells that are saved together. Those that fail are tried again with whatever is typed in their row.
 * @typedef {object} Batch
 * @property {NonNullable<Grid["origin"]>} origin
 * @property {Revisions} seen
 * @property {Map<string, Cell>} cells
 * @property {boolean} hasFailed
 * @property {boolean} [isSaving]
 */

/** @type {Set<Batch>} */
const batches = new Set();
let changed = () => {};

/** @param {() => void} listener */
export function onPending(listener) {
  changed = listener;
}

/** Those whose rows are numbered as the grid's are. @param {Pick<Grid, "origin">} grid */
function batchesOf({ origin }, seen = store.seen) {
  const isOwn = (/** @type {Batch} */ batch) =>
    origin && keyOf(batch.origin.at) === keyOf(origin.at) && batch.origin.table === origin.table;
  return [...batches].filter((batch) => batch.seen === seen && isOwn(batch));
}

/** Cells that couldn't be saved go with their rows.
 * @param {Grid} grid as it was @param {Revisions} seen then @param {Moves} moves */
export function movePending(grid, seen, moves) {
  for (const batch of batchesOf(grid, seen).filter(({ isSaving }) => !isSaving)) {
    /** @type {Cell[]} */
    const cells = cellsOf(batch).map(([row, column, text]) => [moves.card(row), moves.column(column), text]);
    const isLost = cells.some(([row, column]) => row < 0 || column < 0);
    const hasMoved = cells.some((cell) => !batch.cells.has(placeOf(cell)));
    if (!isLost) {
      batch.cells = new Map(cells.map((cell) => [placeOf(cell), cell]));
      batch.seen = store.seen;
    }
    if (!hasMoved) continue;
    // The reason names the row, so it is asked for again, once the grid has been shown.
    release(batch);
    queueMicrotask(() => save(batch, {}));
  }
}

/** The grid as it has been typed, and the places of the cells that couldn't be saved. @param {Grid} grid */
export function withPending(grid) {
  const rows = [...grid.rows];
  const failed = new Set();
  for (const batch of batchesOf(grid)) {
    for (const [place, [row, column, text]] of batch.cells) {
      while (text && rows.length <= row) rows.push(grid.columns.map(() => ""));
      if (rows[row] && column < grid.columns.length) rows[row] = rows[row].with(column, text);
      if (batch.hasFailed) failed.add(place);
    }
  }
  return { rows, failed };
}

/** @param {Grid} grid as it is saved @param {Cell[]} cells @param {Revisions} seen */
export function writeCells(grid, cells, seen) {
  if (!grid.origin) return;
  // New rows are numbered as they are saved, so they go together.
  const slotOf = (/** @type {Cell} */ cell) => (cell[0] < grid.rows.length ? placeOf(cell) : "new");
  const slots = new Set(cells.map(slotOf));
  const isJoined = (/** @type {Batch} */ each) => cellsOf(each).some((cell) => slots.has(slotOf(cell)));
  const earlier = seen === store.seen ? batchesOf(grid).filter(isJoined) : [];
  saveTogether({ origin: grid.origin, seen }, earlier, cells);
}

/** @param {Cell} cell */
function placeOf([row, column]) {
  return `${row} ${column}`;
}

/** @param {Batch} batch */
function cellsOf(batch) {
  return [...batch.cells.values()];
}

/** @param {Pick<Batch, "origin" | "seen">} typedIn @param {Batch[]} earlier @param {Cell[]} cells */
function saveTogether({ origin, seen }, earlier, cells) {
  const all = [...earlier.flatMap(cellsOf), ...cells];
  const byPlace = new Map(all.map((cell) => [placeOf(cell), cell]));
  const batch = { origin, seen, cells: byPlace, hasFailed: false };
  earlier.forEach(forget);
  batches.add(batch);
  save(batch, {});
}

/** What failed in the same rows, and may have been waiting for these cells. @param {Batch} batch */
function waitingBeside(batch) {
  const rows = new Set(cellsOf(batch).map(([row]) => row));
  const isBeside = (/** @type {Batch} */ each) => cellsOf(each).some(([row]) => rows.has(row));
  return batchesOf(batch).filter((each) => each !== batch && each.hasFailed && isBeside(each));
}

/** @param {Batch} batch */
function forget(batch) {
  batches.delete(batch);
  release(batch);
}

/** @param {Batch} batch @param {Record<string, unknown>} adds */
async function save(batch, adds) {
  changed();
  const cells = cellsOf(batch);
  // One that a later batch has taken in is saved with that.
  const plan = () => (batches.has(batch) ? { op: "change-cells", ...batch.origin, cells, ...adds } : null);
  batch.isSaving = true;
  const refusal = await attempt(plan, batch.seen);
  batch.isSaving = false;
  const waiting = batches.has(batch) && batch.seen === store.seen ? waitingBeside(batch) : [];
  if (refusal && waiting.length) {
    saveTogether(batch, [...waiting, batch], []);
  } else if (refusal && batches.has(batch)) {
    batch.hasFailed = true;
    const text = cells.flatMap((cell) => cell[2] || []).join(" · ") || "Cleared cells";
    const discard = () => (forget(batch), changed());
    const component = String(batch.origin.at[3]);
    hold(batch, { text, component, refusal, retry: (more) => save(batch, more), discard });
  } else {
    forget(batch);
    for (const each of waiting) save(each, {});
  }
  changed();
}

/** For a row that is about to get what it lacks, such as its picture.
 * @param {Grid} grid @param {number} row */
export async function insistOn(grid, row) {
  const holds = (/** @type {Batch} */ batch) => cellsOf(batch).some((cell) => cell[0] === row);
  for (const batch of batchesOf(grid).filter(holds)) await save(batch, { despite: true });
}

/** @param {Grid} grid @param {number[]} rows that are being deleted */
export function discardRows(grid, rows) {
  for (const batch of batchesOf(grid)) {
    for (const [place, [row]] of batch.cells) if (rows.includes(row)) batch.cells.delete(place);
    if (!batch.cells.size) forget(batch);
  }
  changed();
}
