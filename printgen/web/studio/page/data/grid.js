// A grid of cells to move about and type in. Only the rows in sight are in the page.

import { mirror } from "../../../preview/page/lists.js";
import { button, element, fill, find, say } from "../../../../base/page/dom.js";
import { glyph } from "../glyphs.js";
import { store } from "../store.js";
import { cellsFrom, textFrom } from "./clipboard.js";

/** @import {Cell, Revisions} from "../types.js" */
/** @import {Moves} from "./moves.js" */

/**
 * A Place counts the rows as they are shown. Everything that the owner is told counts them as the table does.
 * @typedef {{row: number, column: number}} Place
 * @typedef {object} Contents
 * @property {{heading: string, name: string, icon?: string, mark?: string}[]} columns `icon` is the glyph
 *   beside the heading, and `mark` that of a sort or a filter, which takes its place
 * @property {string[][]} rows
 * @property {number[]} order the rows to show
 * @property {boolean} isEditable
 * @property {(row: number) => {label: string, isIdle: boolean, fault: string}} aboutRow
 * @property {(row: number, column: number) => string} faultAt
 * @typedef {object} Owner
 * @property {(cells: Cell[], seen: Revisions) => void} write
 * @property {(rows: number[], column: number, block: string[][]) => void} paste
 * @property {(row: number) => void} moved
 * @property {(anchor: HTMLElement, column: number) => void} offerColumn
 */

const ROW_PIXELS = 32;
const SPARE_ROWS = 8;
const [LEAST_LETTERS, MOST_LETTERS, MEASURED_ROWS] = [3, 46, 200];
/** @type {Record<string, number[]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-15, 0],
  PageDown: [15, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export class CellGrid {
  /** The cell that takes the typing. @type {Place} */
  cursor = { row: 0, column: 0 };
  /** @type {Contents} */
  #contents = {
    columns: [],
    rows: [],
    order: [],
    isEditable: false,
    aboutRow: () => ({ label: "", isIdle: false, fault: "" }),
    faultAt: () => "",
  };
  /** The opposite corner of the selection. @type {Place} */
  #corner = this.cursor;
  /** Further rows that are selected, in the same columns. @type {number[]} */
  #picked = [];
  /** Where Tab was first pressed, if nothing else has moved the cursor since. @type {Place | null} */
  #tabbedFrom = null;
  /** The cell that is being typed in and those that are selected, as things stood when that began.
   * @type {{row: number, column: number, text: string, selected: Cell[], seen: Revisions} | null} */
  #editing = null;
  #editor = element("textarea", { class: "cell-editor", "aria-label": "Cell", dir: "auto", hidden: true });
  #head = element("div", { class: "head", role: "row" });
  #rows = element("div", { role: "rowgroup" });
  #body = element("div", { class: "cells" }, this.#rows, this.#editor);
  #shownHeadings = "";
  #node;
  #owner;

  /** @param {HTMLElement} node @param {Owner} owner */
  constructor(node, owner) {
    this.#node = node;
    this.#owner = owner;
    node.append(this.#head, this.#body);
    node.addEventListener("scroll", () => this.#showRows());
    node.addEventListener("keydown", (event) => this.#press(event));
    node.addEventListener("pointerdown", (event) => this.#point(event, event.shiftKey));
    node.addEventListener("pointerover", (event) => event.buttons === 1 && this.#point(event, true));
    node.addEventListener("dblclick", (event) => this.placeOf(event) && this.edit());
    // Not when the whole window loses the focus, to look something up.
    this.#editor.addEventListener(
      "blur",
      () => document.activeElement !== this.#editor && this.#finish(true),
    );
    this.#editor.addEventListener("paste", (event) => this.#pasteInEditor(event));
    for (const type of /** @type {const} */ (["copy", "cut", "paste"])) {
      document.addEventListener(type, (event) => {
        if (document.activeElement === node && !event.defaultPrevented) this.#exchange(event);
      });
    }
    // As when the strip of unsaved typing takes the place of the last row.
    new ResizeObserver(() => {
      if (node.contains(document.activeElement)) this.#scrollToRow(this.cursor.row);
      this.#showRows();
    }).observe(node);
  }

  /** @param {Contents} contents @param {Moves} moves since the last were shown */
  show(contents, moves) {
    this.#follow(contents, moves);
    this.#contents = contents;
    const widths = contents.columns.map(({ heading }, column) => {
      const lengths = contents.rows.slice(0, MEASURED_ROWS).map((row) => row[column].length);
      const letters = Math.min(Math.max(LEAST_LETTERS, heading.length + 2, ...lengths), MOST_LETTERS);
      return `minmax(${Math.min(letters, 18) + 3}ch, ${letters + 3}fr)`;
    });
    if (!this.#editing) this.#node.style.setProperty("--columns", widths.join(" "));
    this.#node.ariaReadOnly = String(!contents.isEditable);
    this.#node.ariaRowCount = String(this.#rowCount + 1);
    this.#body.style.height = `${this.#rowCount * ROW_PIXELS}px`;
    this.#showHeadings();
    [this.cursor, this.#corner] = [this.#within(this.cursor), this.#within(this.#corner)];
    this.#editor.style.top = `${this.cursor.row * ROW_PIXELS}px`;
    this.#showRows();
  }

  /** The table's rows that are selected, without the blank one at the end. */
  get selectedRows() {
    return this.#contents.order.filter((_, shown) => this.#isSelected(shown));
  }

  /** The table's row that is shown in that place. Past the last, they are new ones. @param {number} shown */
  tableRow(shown) {
    const { order, rows } = this.#contents;
    return order[shown] ?? rows.length + shown - order.length;
  }

  /** @param {Place} place @param {Place} [corner] of the selection @param {number[]} [picked] */
  moveTo(place, corner = place, picked = []) {
    const before = this.cursor.row;
    [this.cursor, this.#corner, this.#picked] = [this.#within(place), this.#within(corner), picked];
    this.#tabbedFrom = null;
    this.#reveal(this.cursor);
    if (this.cursor.row !== before) this.#owner.moved(this.tableRow(this.cursor.row));
  }

  /** In the columns that are selected now. @param {number[]} rows of the table */
  selectRows(rows) {
    const wanted = new Set(rows);
    const shown = this.#contents.order.flatMap((row, at) => (wanted.has(row) ? at : []));
    const [row] = shown;
    if (shown.length) this.moveTo({ ...this.cursor, row }, { ...this.#corner, row }, shown);
  }

  /** The cursor, and any typing, go with a row of the table that has moved there. @param {number} row */
  keepTo(row) {
    const shown = this.#contents.order.indexOf(row);
    if (shown < 0 || shown === this.cursor.row) return;
    this.moveTo({ row: shown, column: this.cursor.column });
    this.#editor.style.top = `${shown * ROW_PIXELS}px`;
  }

  /** @param {Event} event @returns {Place | null} */
  placeOf({ target }) {
    const cell = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-column]"));
    return cell && { row: Number(cell.parentElement?.dataset.key), column: Number(cell.dataset.column) };
  }

  /** @param {string} [text] to start with, in place of the cell's */
  edit(text) {
    this.#reveal(this.cursor);
    const cell = this.#node.querySelector(".cursor");
    if (!this.#contents.isEditable || !(cell instanceof HTMLElement)) return;
    const editor = this.#editor;
    const [left, top, width] = [cell.offsetLeft, this.cursor.row * ROW_PIXELS, cell.offsetWidth];
    Object.assign(editor.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
    const [row, column] = [this.tableRow(this.cursor.row), this.cursor.column];
    const selected = this.#selectedCells;
    this.#editing = { row, column, text: this.#textAt(this.cursor), selected, seen: store.seen };
    editor.dataset.unsaved = "";
    editor.value = text ?? this.#editing.text;
    editor.hidden = false;
    editor.focus();
  }

  /** One more than there are, to type a new row in, unless it is read-only. */
  get #rowCount() {
    return this.#contents.order.length + Number(this.#contents.isEditable);
  }

  /** The first and the last of the selected columns. */
  get #span() {
    const columns = [this.cursor.column, this.#corner.column];
    return { left: Math.min(...columns), right: Math.max(...columns) };
  }

  /** The first of the selected rows, as they are shown. */
  get #top() {
    return Math.min(this.cursor.row, this.#corner.row, ...this.#picked);
  }

  /** As the table counts them, and with no text. @returns {Cell[]} */
  get #selectedCells() {
    const [{ left, right }, { selectedRows }] = [this.#span, this];
    const rows = selectedRows.length ? selectedRows : [this.tableRow(this.#top)];
    const columns = [...this.#contents.columns.keys()].slice(left, right + 1);
    return rows.flatMap((row) => columns.map((column) => /** @type {Cell} */ ([row, column, ""])));
  }

  /** @param {number} shown */
  #isSelected(shown) {
    const ends = [this.cursor.row, this.#corner.row];
    return (shown >= Math.min(...ends) && shown <= Math.max(...ends)) || this.#picked.includes(shown);
  }

  /** @param {Place} place */
  #within({ row, column }) {
    const clamp = (/** @type {number} */ at, /** @type {number} */ count) =>
      Math.max(0, Math.min(at, count - 1));
    return { row: clamp(row, this.#rowCount), column: clamp(column, this.#contents.columns.length) };
  }

  /** @param {Place} place */
  #textAt({ row, column }) {
    return this.#contents.rows[this.tableRow(row)]?.[column] ?? "";
  }

  /** The selection keeps to its cells. From a row that has gone, the cursor goes to the next.
   * @param {Contents} next @param {Moves} moves */
  #follow({ order, rows }, moves) {
    const places = new Map(order.map((row, shown) => [row, shown]));
    const shownNow = (/** @type {number} */ shown) => {
      const row = moves.row(this.tableRow(shown));
      // The table's last row is gone once it is cleared, and is then the blank one at the end.
      return row >= rows.length ? order.length : (places.get(row) ?? -1);
    };
    const [cursor, corner] = [this.cursor, this.#corner].map(({ row, column }) => ({
      row: shownNow(row),
      column: moves.column(column) < 0 ? column : moves.column(column),
    }));
    const picked = this.#picked.map(shownNow);
    const shifts = [cursor.row - this.cursor.row, corner.row - this.#corner.row];
    const slides = [cursor.column - this.cursor.column, corner.column - this.#corner.column];
    // Otherwise it would take in cells that were never selected.
    const isIntact = shifts[0] === shifts[1] && slides[0] === slides[1];
    const isAllThere = [cursor.row, corner.row, ...picked].every((row) => row >= 0);
    for (let below = this.cursor.row + 1; cursor.row < 0 && below <= this.#rowCount; below += 1) {
      cursor.row = shownNow(below);
    }
    this.cursor = cursor;
    [this.#corner, this.#picked] = isIntact && isAllThere ? [corner, picked] : [cursor, []];
  }

  /** The cursor stays where the selection began. @param {Place} place */
  #extendTo(place) {
    this.#corner = this.#within(place);
    this.#tabbedFrom = null;
    this.#reveal(this.#corner);
  }

  /** @param {Place} place */
  #reveal({ row, column }) {
    this.#scrollToRow(row);
    this.#showRows();
    const cell = this.#node.querySelector(`#cell-${row}-${column}`);
    cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} row */
  #scrollToRow(row) {
    const [node, top] = [this.#node, row * ROW_PIXELS];
    node.scrollTop = Math.min(top, Math.max(node.scrollTop, top + 2 * ROW_PIXELS - node.clientHeight));
  }

  #showHeadings() {
    const { columns } = this.#contents;
    if (this.#shownHeadings === JSON.stringify(columns)) return;
    this.#shownHeadings = JSON.stringify(columns);
    const headings = columns.map(({ heading, name, icon, mark }, column) => {
      const attributes = { title: name && `Layouts read it as ${name}`, "aria-haspopup": "menu" };
      const label = element("b", { dir: "auto" }, heading);
      const opener = button(
        () => this.#owner.offerColumn(opener, column),
        attributes,
        label,
        glyph(mark ?? icon ?? "down"),
      );
      return element("span", { role: "columnheader", class: mark && "marked" }, opener);
    });
    fill(this.#head, element("span", { role: "columnheader", "aria-label": "Row" }), ...headings);
  }

  #showRows() {
    const { scrollTop, clientHeight } = this.#node;
    const first = Math.max(0, Math.floor(scrollTop / ROW_PIXELS) - SPARE_ROWS);
    const end = Math.min(this.#rowCount, first + Math.ceil(clientHeight / ROW_PIXELS) + 2 * SPARE_ROWS);
    const rows = Array.from({ length: end - first }, (_, index) => ({ key: String(first + index) }));
    const make = () => element("div", { role: "row" }, element("span", { role: "rowheader" }));
    mirror(this.#rows, rows, make, (node, { key }) => this.#showRow(node, Number(key)));
    this.#node.setAttribute("aria-activedescendant", `cell-${this.cursor.row}-${this.cursor.column}`);
  }

  /** @param {HTMLElement} node @param {number} row */
  #showRow(node, row) {
    const { columns, aboutRow, faultAt } = this.#contents;
    const { left, right } = this.#span;
    const isSelected = this.#isSelected(row);
    const { label, isIdle, fault } = aboutRow(this.tableRow(row));
    const number = find(node, "span");
    node.style.top = `${row * ROW_PIXELS}px`;
    node.ariaRowIndex = String(row + 2);
    node.classList.toggle("idle", isIdle);
    node.classList.toggle("current", isSelected);
    say(number, label);
    markFault(number, fault);
    while (node.children.length > columns.length + 1) node.lastElementChild?.remove();
    columns.forEach((_, column) => {
      const attributes = {
        role: "gridcell",
        dir: "auto",
        id: `cell-${row}-${column}`,
        "data-column": String(column),
      };
      const cell = node.children[column + 1] ?? node.appendChild(element("span", attributes));
      say(cell, this.#textAt({ row, column }));
      markFault(cell, faultAt(this.tableRow(row), column));
      cell.ariaSelected = String(isSelected && column >= left && column <= right);
      cell.classList.toggle("cursor", row === this.cursor.row && column === this.cursor.column);
    });
  }

  /** A row's number selects all of it. @param {PointerEvent} event @param {boolean} extending */
  #point(event, extending) {
    const number = /** @type {Element} */ (event.target).closest("[role=rowheader]");
    const place = number
      ? { row: Number(number.parentElement?.dataset.key), column: 0 }
      : this.placeOf(event);
    if (!place || (event.type === "pointerover" && this.#editing)) return;
    this.#finish(true);
    const corner = this.#within(number ? { ...place, column: Infinity } : place);
    const { left, right } = this.#span;
    // A row joins the selection, or leaves it, only in the same columns.
    const isPicking = (event.ctrlKey || event.metaKey) && left === place.column && right === corner.column;
    if (extending && number) {
      [this.cursor, this.#corner] = [{ ...this.cursor, column: 0 }, corner];
      this.#showRows();
    } else if (extending) {
      this.#extendTo(place);
    } else if (!isPicking) {
      this.moveTo(place, corner);
    } else if (this.#isSelected(place.row)) {
      this.selectRows(this.selectedRows.filter((row) => row !== this.tableRow(place.row)));
    } else {
      const selected = [...this.#contents.order.keys()].filter((shown) => this.#isSelected(shown));
      this.moveTo(place, corner, selected);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, shiftKey } = event;
    const isPlain = !(event.ctrlKey || event.metaKey) || event.getModifierState("AltGraph");
    if (event.target !== this.#editor && event.target !== this.#node) return;
    if (this.#isLineBreak(event)) {
      // Unlike setting the value, this can be undone while typing.
      document.execCommand("insertText", false, "\n");
    } else if (key === "Enter" && !isPlain) {
      this.#fillSelection(this.#editing ? this.#editor.value : this.#textAt(this.cursor));
      this.#node.focus();
    } else if (event.target === this.#editor) {
      if (event.isComposing || !["Enter", "Tab", "Escape"].includes(key)) return;
      this.#finish(key !== "Escape");
      this.#node.focus();
      if (key === "Enter") this.#enter();
      if (key === "Tab") this.#tab(shiftKey ? -1 : 1);
    } else if (key === "Tab") {
      if (!this.#tab(shiftKey ? -1 : 1)) return;
    } else if (key in STEPS) {
      const { row, column } = shiftKey ? this.#corner : this.cursor;
      const place = { row: row + STEPS[key][0], column: column + STEPS[key][1] };
      if (shiftKey) this.#extendTo(place);
      else this.moveTo(place);
    } else if (key === "Enter" && this.#tabbedFrom) {
      this.#enter();
    } else if (key === "Enter" || key === "F2") {
      this.edit();
    } else if (key === "Delete" || key === "Backspace") {
      this.#fillSelection("");
    } else if (!isPlain && key.toLowerCase() === "a") {
      this.#selectAll();
    } else if (!isPlain && key.toLowerCase() === "d") {
      this.#fillDown();
    } else {
      // The key goes on into the editor, which has the focus by then.
      if (isPlain && (key.length === 1 || key === "Dead" || key === "Process")) this.edit("");
      return;
    }
    event.preventDefault();
  }

  /** Excel's is Alt+Enter and Calc's is Ctrl+Enter, which here fills the selection if there is more to fill.
   * @param {KeyboardEvent} event */
  #isLineBreak({ key, altKey, shiftKey, ctrlKey, metaKey, isComposing }) {
    if (!this.#editing || key !== "Enter" || isComposing) return false;
    return altKey || (ctrlKey || metaKey ? this.#editing.selected.length === 1 : shiftKey);
  }

  /** Goes on into the next row. Gives false at either end of the grid. @param {number} step */
  #tab(step) {
    const width = this.#contents.columns.length;
    const next = this.cursor.row * width + this.cursor.column + step;
    if (next < 0 || next >= this.#rowCount * width) return false;
    const start = this.#tabbedFrom ?? this.cursor;
    this.moveTo({ row: Math.floor(next / width), column: next % width });
    if (this.cursor.row === start.row) this.#tabbedFrom = start;
    return true;
  }

  /** Goes down a row, and back to the column in which a run of Tabs began. */
  #enter() {
    this.moveTo({ row: this.cursor.row + 1, column: (this.#tabbedFrom ?? this.cursor).column });
  }

  /** @param {boolean} isKept */
  #finish(isKept) {
    if (!this.#editing) return;
    const { row, column, text, seen } = this.#editing;
    this.#editing = null;
    this.#editor.hidden = true;
    delete this.#editor.dataset.unsaved;
    if (isKept && this.#editor.value !== text) this.#owner.write([[row, column, this.#editor.value]], seen);
  }

  #selectAll() {
    this.moveTo({ row: 0, column: 0 }, { row: this.#contents.order.length - 1, column: Infinity });
  }

  /** From the selection's top row or, if it has no other, from the row above. */
  #fillDown() {
    const isAlone = this.selectedRows.length < 2 && this.cursor.row === this.#corner.row;
    const row = this.#top - Number(isAlone);
    if (row >= 0) this.#fillSelection((column) => this.#textAt({ row, column }));
  }

  /** Any typing is dropped, and those cells are meant that were selected when it began.
   * @param {string | ((column: number) => string)} text */
  #fillSelection(text) {
    const { selected, seen } = this.#editing ?? { selected: this.#selectedCells, seen: store.seen };
    const textFor = typeof text === "string" ? () => text : text;
    /** @type {Cell[]} */
    const cells = selected.map(([row, column]) => [row, column, textFor(column)]);
    this.#finish(false);
    if (this.#contents.isEditable) this.#owner.write(cells, seen);
  }

  /** Cells from a spreadsheet are never meant for one cell, and nor are lines in an empty new row.
   * @param {ClipboardEvent} event */
  #pasteInEditor(event) {
    const block = cellsFrom(event.clipboardData?.getData("text/plain") ?? "");
    const isNewRow = this.cursor.row >= this.#contents.order.length && !this.#editor.value;
    if (!(block[0].length > 1 || (isNewRow && block.length > 1))) return;
    this.#finish(false);
    this.#node.focus();
    this.#exchange(event);
  }

  /** @param {ClipboardEvent} event */
  #exchange(event) {
    event.preventDefault();
    const [{ left, right }, { selectedRows }] = [this.#span, this];
    if (event.type !== "paste") {
      const selected = selectedRows.map((row) => this.#contents.rows[row].slice(left, right + 1));
      event.clipboardData?.setData("text/plain", textFrom(selected));
      if (event.type === "cut") this.#fillSelection("");
      return;
    }
    const text = event.clipboardData?.getData("text/plain");
    const copied = text && this.#contents.isEditable ? cellsFrom(text) : [];
    // One row fills all those that are selected.
    const isRepeated = copied.length === 1 && selectedRows.length > 1;
    const block = isRepeated ? selectedRows.map(() => copied[0]) : copied;
    const fits = block.length === selectedRows.length;
    const rows = fits ? selectedRows : block.map((_, down) => this.tableRow(this.#top + down));
    if (copied.flat().length === 1) this.#fillSelection(block[0][0]);
    else if (block.length) this.#owner.paste(rows, left, block);
  }
}

/** @param {Element} node @param {string} fault */
function markFault(node, fault) {
  node.classList.toggle("faulty", Boolean(fault));
  if (fault) node.setAttribute("title", fault);
  else node.removeAttribute("title");
}
