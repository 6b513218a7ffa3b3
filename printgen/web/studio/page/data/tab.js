// The Data tab: the component's items, the piece that the row in hand makes, and dropped art.

import { counted } from "../../../preview/page/lists.js";
import { button, element, fill, find, findAs, say } from "../../../../base/page/dom.js";
import { Refusal } from "../api.js";
import { chooseFiles, isKind } from "../choosing.js";
import { takeIn } from "../drops.js";
import { showInHand, showSideButtons } from "../in-hand.js";
import { look, on, perform, store } from "../store.js";
import { PICTURES, acceptDrops } from "../uploads.js";
import { asSentence, complain, iconButton, toolButton } from "../widgets.js";
import { addColumn, offerColumnMenu } from "./columns.js";
import { faultsIn } from "./faults.js";
import { CellGrid } from "./grid.js";
import { NO_MOVES, movesBetween } from "./moves.js";
import { RowOrder } from "./order.js";
import { discardRows, insistOn, movePending, onPending, withPending, writeCells } from "./pending.js";

/** @import {Grid} from "../types.js" */
/** @import {Dropped} from "../choosing.js" */
/** @import {Contents, Place} from "./selection.js" */

const PREVIEW_PIXELS = 240;
/** @type {Record<string, string | undefined>} */
const USE_ICONS = { copies: "duplicate", none: "eye-shut" };
/** @type {Grid} */
const NO_GRID = {
  title: "",
  file: "",
  columns: [],
  rows: [],
  called: [],
  lines: [],
  numbers: [],
  items: [],
  idle: [],
  table: 0,
  origin: null,
  note: "",
  fault: null,
};
const tab = find(document, "#data");
const gridNode = find(tab, "#grid");
const tableChoice = findAs(tab, "#tables", HTMLSelectElement);
const search = findAs(tab, "[type=search]", HTMLInputElement);
const order = new RowOrder();
const cells = new CellGrid(gridNode, {
  write: (typed, seen) => writeCells(grid, typed, seen),
  paste: (rows, column, block) => perform({ op: "paste", ...grid.origin, rows, column, block }),
  moved: followRow,
  offerColumn: (anchor, column) => offerColumnMenu(anchor, grid, column, order, reorder, regainFocus),
});
const { selection } = cells;
/** As it is saved. */
let grid = NO_GRID;
let shownFor = "";
/** The `store.seen` by which the grid's rows are numbered. */
let seen = store.seen;
/** The rows that are being deleted, by those numbers. @type {number[]} */
let deleting = [];
/** What was last asked for, so that a request which fails isn't repeated. */
let followed = "";

/** Shows the row's piece, once nothing else is waiting. @param {number} row */
function followRow(row) {
  const item = grid.items[row];
  const { focus, version, canvas } = store.view;
  find(tab, ".no-piece").hidden = Boolean(item || gridNode.hidden || !canvas);
  if (!item || store.waiting || store.isLost) return;
  const [asked, wanted] = [followed, `${focus.item} ${item} ${version}`];
  followed = wanted;
  if (item !== focus.item && wanted !== asked) look({ item });
}

/** @param {"delete-rows" | "duplicate-rows"} op */
async function changeRows(op) {
  const selected = selection.selectedRows;
  const rows = selected.filter((row) => row < grid.rows.length);
  if (op === "delete-rows") {
    discardRows(grid, selected);
    deleting = rows;
  }
  const isDone = rows.length > 0 && (await perform({ op, ...grid.origin, rows }));
  deleting = [];
  // The copies follow the last of those rows.
  const firstCopy = Math.max(...rows) + 1;
  if (isDone && op === "duplicate-rows") cells.selectRows(rows.map((_, index) => firstCopy + index));
  gridNode.focus();
}

/** The headings are made anew, and one of them had it. */
function regainFocus() {
  if (document.activeElement === document.body) gridNode.focus();
}

function addRow() {
  cells.moveTo({ row: Infinity, column: 0 });
  cells.edit();
}

async function appendColumn() {
  if (await addColumn(grid)) cells.moveTo({ row: 0, column: Infinity });
  gridNode.focus();
}

/** @param {Dropped[]} dropped @param {Place} place */
async function receive(dropped, place) {
  const row = selection.tableRow(place.row);
  const pictures = dropped.filter(({ name }) => isKind(name, PICTURES));
  if (pictures.length) await insistOn(grid, row);
  const item = grid.items[row] || grid.idle[row];
  if (!item && pictures.length === 1 && dropped.length === 1) {
    throw new Refusal("that row makes no piece yet", "first fill it in");
  }
  await takeIn(dropped, { item: item || 1, column: grid.columns[place.column]?.name });
}

const chooseArt = async () => receive(await chooseFiles(PICTURES, true), selection.cursor);
const artAdder = toolButton("image", "Add art", () => chooseArt().catch(complain));
const editors = [
  toolButton("plus", "Add row", addRow),
  toolButton("column", "Add column", appendColumn),
  iconButton("duplicate", "Duplicate rows", () => changeRows("duplicate-rows")),
  iconButton("trash", "Delete rows", () => changeRows("delete-rows")),
];
const showAll = button(clearOrder, { class: "tool link", title: "Show all the rows, in order" }, "Reset");

function clearOrder() {
  order.clear();
  search.value = "";
  reorder();
}

function reorder() {
  order.apply(withPending(grid).rows);
  showCells();
  cells.moveTo({ row: 0, column: selection.cursor.column });
  followRow(selection.tableRow(0));
}

/** Whatever stood on a row or a column goes with it.
 * @param {Grid} next @param {boolean} isAfresh whether it is to be shown with no sort or filter */
function changeGrid(next, isAfresh) {
  const [old, isInPlace] = [grid, seen === store.seen];
  const isSame = JSON.stringify([old.title, old.origin]) === JSON.stringify([next.title, next.origin]);
  // Typing belongs to the table in which it began, which another program may have spoiled or taken away.
  if (!isSame) cells.endTyping();
  const deleted = new Set(next.rows.length < old.rows.length ? deleting : []);
  const moves = isSame ? movesBetween(old, next, isInPlace, deleted) : NO_MOVES;
  if (!isInPlace) deleting = [];
  if (isSame) movePending(old, seen, moves);
  [grid, seen] = [next, store.seen];
  if (isAfresh) {
    order.clear();
    search.value = "";
  }
  const { rows } = withPending(grid);
  if (!order.followColumns(moves) || order.isPlain) order.apply(rows);
  else if (!isInPlace) order.followRows(moves, rows);
  showCells(moves);
}

function showCells(moves = NO_MOVES) {
  const { rows, failed } = withPending(grid);
  const shown = order.rowsOf(rows.length);
  const faults = faultsIn(grid);
  const markOf = (/** @type {number} */ column) => {
    if (order.filters.has(column)) return "filter";
    if (order.sort?.column !== column) return undefined;
    return order.sort.direction > 0 ? "forward" : "backward";
  };
  /** @type {Contents} */
  const contents = {
    columns: grid.columns.map((column, index) => ({
      ...column,
      icon: USE_ICONS[column.use],
      mark: markOf(index),
    })),
    rows,
    order: shown,
    isEditable: Boolean(grid.origin),
    aboutRow: (row) => ({
      label: String(grid.numbers[row] ?? "+"),
      isIdle: grid.items[row] === 0,
      fault: faults.get(String(row)) ?? "",
    }),
    faultAt: (row, column) =>
      failed.has(`${row} ${column}`) ? "Not saved" : (faults.get(`${row} ${column}`) ?? ""),
  };
  cells.show(contents, moves);
  const amount = `${shown.length < rows.length ? `${shown.length} of ` : ""}${counted(rows.length, "row")}`;
  const facts = gridNode.hidden ? [] : [tableChoice.hidden && grid.title, amount];
  say(find(tab, "#about-table"), facts.filter(Boolean).join(" · "));
  showAll.hidden = order.isPlain;
}

/** Why there is no grid. Only a component that has no items is offered a list. */
function showEmptiness() {
  const node = find(tab, ".emptiness");
  const start = button(() => perform({ op: "start-a-list" }), { class: "primary" }, "Start a list");
  const convert = () => perform({ op: "convert-a-table", file: grid.title });
  const isMiscoded = /\bencoding\b/.test(grid.fault?.hint ?? "");
  const [headline, detail] = grid.fault
    ? [`${grid.title} can't be read`, asSentence(grid.fault.message, isMiscoded ? "" : grid.fault.hint)]
    : ["This component is one piece", "Give it a list of items, and its layout is drawn once for each."];
  const mending = isMiscoded
    ? button(convert, { class: "primary" }, "Convert it")
    : element("p", {}, "Mend it, or drop the table here.");
  const remedy = grid.fault ? mending : start;
  node.hidden = !gridNode.hidden || !store.view.focus.component;
  if (node.firstChild?.textContent === headline && node.children[1].textContent === detail) return;
  fill(node, element("h2", {}, headline), element("p", {}, detail), remedy);
}

function showData() {
  const { grids, focus, piece } = store.view;
  const identity = focus.tab === "data" ? `${focus.game} ${focus.component}` : "";
  const isNew = identity !== shownFor;
  shownFor = identity;
  if (!identity) return;
  const all = grids ?? [];
  // As when a problem has led here.
  const isLed = isNew || (store.view.isLed ?? false);
  const holding = all.findIndex((each) => each.items.includes(focus.item));
  const index = Math.max(0, Math.min(isLed ? holding : tableChoice.selectedIndex, all.length - 1));
  fill(tableChoice, ...all.map(({ title }) => element("option", {}, title)));
  tableChoice.selectedIndex = index;
  tableChoice.hidden = all.length < 2;
  const wasOnItem = Boolean(grid.items[selection.tableRow(selection.cursor.row)]);
  const next = all[index] ?? NO_GRID;
  gridNode.hidden = search.hidden = next === NO_GRID || Boolean(next.fault);
  changeGrid(next, isLed || grid.title !== next.title);
  for (const tool of editors) tool.disabled = !grid.origin;
  artAdder.disabled = gridNode.hidden;
  say(find(tab, ".note"), grid.note);
  say(find(tab, "#make-up"), piece ? counted(piece.copies, "piece") : "Make-up");
  showEmptiness();
  showInHand(find(tab, ".picture"), PREVIEW_PIXELS);
  showSideButtons(find(tab, ".in-hand .segments"));
  if (isLed) cells.moveTo({ row: grid.items.indexOf(focus.item), column: 0 });
  else if (store.view.hasMoved && wasOnItem) cells.keepTo(grid.items.indexOf(focus.item));
  followRow(selection.tableRow(selection.cursor.row));
}

export function mountData() {
  acceptDrops(tab, (dropped, event) =>
    receive(dropped, cells.placeOf(event) ?? selection.cursor).catch(complain),
  );
  gridNode.addEventListener("dragover", (event) => {
    const place = cells.placeOf(event);
    if (place) cells.moveTo(place);
  });
  search.addEventListener("input", () => {
    order.search = search.value;
    reorder();
  });
  tableChoice.addEventListener("change", showData);
  fill(find(tab, ".tools"), ...editors.toSpliced(2, 0, artAdder));
  search.before(showAll);
  onPending(showCells);
  on(["view"], showData);
  on(["deck"], () => shownFor && showCells());
  on(["busy"], () => shownFor && followRow(selection.tableRow(selection.cursor.row)));
}
