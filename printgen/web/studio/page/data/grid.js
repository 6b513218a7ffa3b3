// A grid of cells to move about and type in. Only the rows in sight are in the page.

import { mirror } from "../../../preview/page/lists.js";
import { button, element, fill, find, say } from "../../../../base/page/dom.js";
import { glyph } from "../glyphs.js";
import { store } from "../store.js";
import { cellsFrom, textFrom } from "./clipboard.js";

/** @import {Cell, Revisions} from "../types.js" */

/**
 * A Place counts the rows as they are shown. Everything that the owner is told counts them as the table does.
 * @typedef {{row: number, column: number}} Place
 * @typedef {object} Contents
 * @property {{heading: string, name: string, mark?: string}[]} columns `mark` is the glyph beside the heading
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
  #anchor = this.cursor;
  /** Where Tab was first pressed, if nothing else has moved the cursor since. @type {Place | null} */
  #tabbedFrom = null;
  /** The cell that is being typed in, as things stood when that began.
   * @type {{row: number, column: number, text: string, seen: Revisions} | null} */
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
      if (node.contains(document.activeElement)) this.#scrollToCursor();
      this.#showRows();
    }).observe(node);
  }

  /** @param {Contents} contents */
  show(contents) {
    this.#keepToColumn(contents.columns);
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
    [this.cursor, this.#anchor] = [this.#within(this.cursor), this.#within(this.#anchor)];
    this.#showRows();
  }

  /** The table's rows that are selected, without the blank one at the end. */
  get selectedRows() {
    const { top, bottom } = this.#selection;
    return this.#contents.order.slice(top, bottom + 1);
  }

  /** The table's row that is shown in that place. Past the last, they are new ones. @param {number} shown */
  tableRow(shown) {
    const { order, rows } = this.#contents;
    return order[shown] ?? rows.length + shown - order.length;
  }

  /** @param {Place} place @param {boolean} [extending] the selection */
  moveTo(place, extending = false) {
    const before = this.cursor.row;
    this.cursor = this.#within(place);
    this.#tabbedFrom = null;
    if (!extending) this.#anchor = this.cursor;
    this.#scrollToCursor();
    this.#showRows();
    this.#node.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (this.cursor.row !== before) this.#owner.moved(this.tableRow(this.cursor.row));
  }

  /** The cursor, and any typing, go with a row of the table that has moved there. @param {number} row */
  keepTo(row) {
    const shown = this.#contents.order.indexOf(row);
    if (shown < 0) return;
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
    const cell = this.#node.querySelector(".cursor");
    if (!this.#contents.isEditable || !(cell instanceof HTMLElement)) return;
    const editor = this.#editor;
    const [left, top, width] = [cell.offsetLeft, this.cursor.row * ROW_PIXELS, cell.offsetWidth];
    Object.assign(editor.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
    const [row, column] = [this.tableRow(this.cursor.row), this.cursor.column];
    this.#editing = { row, column, text: this.#textAt(this.cursor), seen: store.seen };
    editor.dataset.unsaved = "";
    editor.value = text ?? this.#editing.text;
    editor.hidden = false;
    editor.focus();
  }

  /** One more than there are, to type a new row in, unless it is read-only. */
  get #rowCount() {
    return this.#contents.order.length + Number(this.#contents.isEditable);
  }

  get #selection() {
    const [a, b] = [this.cursor, this.#anchor];
    const [top, left] = [Math.min(a.row, b.row), Math.min(a.column, b.column)];
    return { top, left, bottom: Math.max(a.row, b.row), right: Math.max(a.column, b.column) };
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

  /** The cursor goes with a column that has moved. @param {Contents["columns"]} columns as they are now */
  #keepToColumn(columns) {
    const { row, column } = this.cursor;
    const name = this.#contents.columns[column]?.name;
    const now = name ? columns.findIndex((each) => each.name === name) : -1;
    if (now >= 0 && now !== column && !this.#editing) this.cursor = this.#anchor = { row, column: now };
  }

  #scrollToCursor() {
    const [node, top] = [this.#node, this.cursor.row * ROW_PIXELS];
    node.scrollTop = Math.min(top, Math.max(node.scrollTop, top + 2 * ROW_PIXELS - node.clientHeight));
  }

  #showHeadings() {
    const { columns } = this.#contents;
    if (this.#shownHeadings === JSON.stringify(columns)) return;
    this.#shownHeadings = JSON.stringify(columns);
    const headings = columns.map(({ heading, name, mark }, column) => {
      const attributes = { title: name && `Layouts read it as ${name}`, "aria-haspopup": "menu" };
      const label = element("b", { dir: "auto" }, heading);
      const opener = button(
        () => this.#owner.offerColumn(opener, column),
        attributes,
        label,
        glyph(mark ?? "down"),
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
    const { top, left, bottom, right } = this.#selection;
    const { label, isIdle, fault } = aboutRow(this.tableRow(row));
    const number = find(node, "span");
    node.style.top = `${row * ROW_PIXELS}px`;
    node.ariaRowIndex = String(row + 2);
    node.classList.toggle("idle", isIdle);
    node.classList.toggle("current", row >= top && row <= bottom);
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
      cell.ariaSelected = String(row >= top && row <= bottom && column >= left && column <= right);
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
    if (number)
      this.#anchor = this.#within({ row: extending ? this.#anchor.row : place.row, column: Infinity });
    this.moveTo(place, extending || Boolean(number));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, shiftKey } = event;
    const { row, column } = this.cursor;
    const isPlain = !(event.ctrlKey || event.metaKey) || event.getModifierState("AltGraph");
    if (event.target === this.#editor) {
      if (event.isComposing || !["Enter", "Tab", "Escape"].includes(key) || (key === "Enter" && shiftKey))
        return;
      this.#finish(key !== "Escape");
      this.#node.focus();
      if (key === "Enter") this.#enter();
      if (key === "Tab") this.#tab(shiftKey ? -1 : 1);
    } else if (event.target !== this.#node) {
      return;
    } else if (key === "Tab") {
      if (!this.#tab(shiftKey ? -1 : 1)) return;
    } else if (key in STEPS) {
      this.moveTo({ row: row + STEPS[key][0], column: column + STEPS[key][1] }, shiftKey);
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
    this.#anchor = this.#within({ row: this.#contents.order.length - 1, column: Infinity });
    this.moveTo({ row: 0, column: 0 }, true);
  }

  /** From the selection's top row or, if it has no other, from the row above. */
  #fillDown() {
    const { top, bottom } = this.#selection;
    const row = top < bottom ? top : top - 1;
    if (row >= 0) this.#fillSelection((column) => this.#textAt({ row, column }));
  }

  /** @param {string | ((column: number) => string)} text */
  #fillSelection(text) {
    const { top, left, right } = this.#selection;
    const textFor = typeof text === "string" ? () => text : text;
    const rows = this.selectedRows.length ? this.selectedRows : [this.tableRow(top)];
    const columns = [...this.#contents.columns.keys()].slice(left, right + 1);
    /** @type {(row: number) => Cell[]} */
    const cellsOf = (row) => columns.map((column) => [row, column, textFor(column)]);
    if (this.#contents.isEditable) this.#owner.write(rows.flatMap(cellsOf), store.seen);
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
    const { top, left, right } = this.#selection;
    if (event.type !== "paste") {
      const selected = this.selectedRows.map((row) => this.#contents.rows[row].slice(left, right + 1));
      event.clipboardData?.setData("text/plain", textFrom(selected));
      if (event.type === "cut") this.#fillSelection("");
      return;
    }
    const text = event.clipboardData?.getData("text/plain");
    const copied = text && this.#contents.isEditable ? cellsFrom(text) : [];
    // One row fills all those that are selected.
    const isRepeated = copied.length === 1 && this.selectedRows.length > 1;
    const block = isRepeated ? this.selectedRows.map(() => copied[0]) : copied;
    const rows = block.map((_, down) => this.tableRow(top + down));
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
