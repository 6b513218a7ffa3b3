// A grid of cells to move about and type in.

import { element } from "../../../../base/page/dom.js";
import { store } from "../store.js";
import { cellsFrom, textFrom } from "./clipboard.js";
import { CellSelection } from "./selection.js";
import { ROW_PIXELS, Sheet } from "./sheet.js";

/** @import {Cell, Revisions} from "../types.js" */
/** @import {Moves} from "./moves.js" */
/** @import {Contents, Place} from "./selection.js" */

/**
 * Everything that the owner is told counts the rows as the table does.
 * @typedef {object} Owner
 * @property {(cells: Cell[], seen: Revisions) => void} write
 * @property {(rows: number[], column: number, block: string[][]) => void} paste
 * @property {(row: number) => void} moved
 * @property {(anchor: HTMLElement, column: number) => void} offerColumn
 */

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
  selection = new CellSelection();
  /** Where Tab was first pressed, if nothing else has moved the cursor since. @type {Place | null} */
  #tabbedFrom = null;
  /** The cell that is being typed in and those that are selected, as things stood when that began.
   * @type {{row: number, column: number, text: string, selected: Cell[], seen: Revisions} | null} */
  #editing = null;
  #editor = element("textarea", { class: "cell-editor", "aria-label": "Cell", dir: "auto", hidden: true });
  #sheet;
  #node;
  #owner;

  /** @param {HTMLElement} node @param {Owner} owner */
  constructor(node, owner) {
    this.#node = node;
    this.#owner = owner;
    this.#sheet = new Sheet(node, this.selection, this.#editor, owner.offerColumn);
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
  }

  /** @param {Contents} contents @param {Moves} moves since the last were shown */
  show(contents, moves) {
    this.selection.follow(contents, moves);
    this.#sheet.show(Boolean(this.#editing));
    this.#editor.style.top = `${this.selection.cursor.row * ROW_PIXELS}px`;
  }

  /** @param {Place} place @param {Place} [corner] of the selection @param {number[]} [picked] */
  moveTo(place, corner = place, picked = []) {
    const before = this.selection.cursor.row;
    this.selection.select(place, corner, picked);
    this.#tabbedFrom = null;
    this.#sheet.reveal(this.selection.cursor);
    const { row } = this.selection.cursor;
    if (row !== before) this.#owner.moved(this.selection.tableRow(row));
  }

  /** In the columns that are selected now. @param {number[]} rows of the table */
  selectRows(rows) {
    const wanted = new Set(rows);
    const { contents, cursor, corner } = this.selection;
    const shown = contents.order.flatMap((row, at) => (wanted.has(row) ? at : []));
    const [row] = shown;
    if (shown.length) this.moveTo({ ...cursor, row }, { ...corner, row }, shown);
  }

  /** The cursor, and any typing, go with a row of the table that has moved there. @param {number} row */
  keepTo(row) {
    const shown = this.selection.contents.order.indexOf(row);
    if (shown < 0 || shown === this.selection.cursor.row) return;
    this.moveTo({ row: shown, column: this.selection.cursor.column });
    this.#editor.style.top = `${shown * ROW_PIXELS}px`;
  }

  /** @param {Event} event @returns {Place | null} */
  placeOf({ target }) {
    const cell = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-column]"));
    return cell && { row: Number(cell.parentElement?.dataset.key), column: Number(cell.dataset.column) };
  }

  /** @param {string} [text] to start with, in place of the cell's */
  edit(text) {
    const { contents, cursor, selectedCells: selected } = this.selection;
    this.#sheet.reveal(cursor);
    const cell = this.#node.querySelector(".cursor");
    if (!contents.isEditable || !(cell instanceof HTMLElement)) return;
    const editor = this.#editor;
    const [left, top, width] = [cell.offsetLeft, cursor.row * ROW_PIXELS, cell.offsetWidth];
    Object.assign(editor.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
    const [row, column] = [this.selection.tableRow(cursor.row), cursor.column];
    this.#editing = { row, column, text: this.selection.textAt(cursor), selected, seen: store.seen };
    editor.dataset.unsaved = "";
    editor.value = text ?? this.#editing.text;
    editor.hidden = false;
    editor.focus();
  }

  /** Hands over whatever is being typed, as leaving the cell would. */
  endTyping() {
    this.#finish(true);
  }

  /** The cursor stays where the selection began. @param {Place} place */
  #extendTo(place) {
    this.selection.corner = this.selection.within(place);
    this.#tabbedFrom = null;
    this.#sheet.reveal(this.selection.corner);
  }

  /** A row's number selects all of it. @param {PointerEvent} event @param {boolean} extending */
  #point(event, extending) {
    const number = /** @type {Element} */ (event.target).closest("[role=rowheader]");
    const place = number
      ? { row: Number(number.parentElement?.dataset.key), column: 0 }
      : this.placeOf(event);
    if (!place || (event.type === "pointerover" && this.#editing)) return;
    this.#finish(true);
    const corner = this.selection.within(number ? { ...place, column: Infinity } : place);
    const { left, right } = this.selection.span;
    // A row joins the selection, or leaves it, only in the same columns.
    const isPicking = (event.ctrlKey || event.metaKey) && left === place.column && right === corner.column;
    if (extending && number) {
      [this.selection.cursor, this.selection.corner] = [{ ...this.selection.cursor, column: 0 }, corner];
      this.#sheet.showRows();
    } else if (extending) {
      this.#extendTo(place);
    } else if (!isPicking) {
      this.moveTo(place, corner);
    } else if (this.selection.isSelected(place.row)) {
      const leaving = this.selection.tableRow(place.row);
      this.selectRows(this.selection.selectedRows.filter((row) => row !== leaving));
    } else {
      const rows = [...this.selection.contents.order.keys()];
      const selected = rows.filter((shown) => this.selection.isSelected(shown));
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
      this.#fillSelection(this.#editing ? this.#editor.value : this.selection.textAt(this.selection.cursor));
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
      const { row, column } = shiftKey ? this.selection.corner : this.selection.cursor;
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
    const width = this.selection.contents.columns.length;
    const next = this.selection.cursor.row * width + this.selection.cursor.column + step;
    if (next < 0 || next >= this.selection.rowCount * width) return false;
    const start = this.#tabbedFrom ?? this.selection.cursor;
    this.moveTo({ row: Math.floor(next / width), column: next % width });
    if (this.selection.cursor.row === start.row) this.#tabbedFrom = start;
    return true;
  }

  /** Goes down a row, and back to the column in which a run of Tabs began. */
  #enter() {
    const { cursor } = this.selection;
    this.moveTo({ row: cursor.row + 1, column: (this.#tabbedFrom ?? cursor).column });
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
    this.moveTo({ row: 0, column: 0 }, { row: this.selection.contents.order.length - 1, column: Infinity });
  }

  /** From the selection's top row or, if it has no other, from the row above. */
  #fillDown() {
    const { selectedRows, cursor, corner, top } = this.selection;
    const isAlone = selectedRows.length < 2 && cursor.row === corner.row;
    const row = top - Number(isAlone);
    if (row >= 0) this.#fillSelection((column) => this.selection.textAt({ row, column }));
  }

  /** Any typing is dropped, and those cells are meant that were selected when it began.
   * @param {string | ((column: number) => string)} text */
  #fillSelection(text) {
    const { selected, seen } = this.#editing ?? { selected: this.selection.selectedCells, seen: store.seen };
    const textFor = typeof text === "string" ? () => text : text;
    /** @type {Cell[]} */
    const cells = selected.map(([row, column]) => [row, column, textFor(column)]);
    this.#finish(false);
    if (this.selection.contents.isEditable) this.#owner.write(cells, seen);
  }

  /** Cells from a spreadsheet are never meant for one cell, and nor are lines in an empty new row.
   * @param {ClipboardEvent} event */
  #pasteInEditor(event) {
    const block = cellsFrom(event.clipboardData?.getData("text/plain") ?? "");
    const isNewRow = this.selection.cursor.row >= this.selection.contents.order.length && !this.#editor.value;
    if (!(block[0].length > 1 || (isNewRow && block.length > 1))) return;
    this.#finish(false);
    this.#node.focus();
    this.#exchange(event);
  }

  /** @param {ClipboardEvent} event */
  #exchange(event) {
    event.preventDefault();
    const { selectedRows, top } = this.selection;
    const { left, right } = this.selection.span;
    if (event.type !== "paste") {
      const selected = selectedRows.map((row) => this.selection.contents.rows[row].slice(left, right + 1));
      event.clipboardData?.setData("text/plain", textFrom(selected));
      if (event.type === "cut") this.#fillSelection("");
      return;
    }
    const text = event.clipboardData?.getData("text/plain");
    const copied = text && this.selection.contents.isEditable ? cellsFrom(text) : [];
    // One row fills all those that are selected.
    const isRepeated = copied.length === 1 && selectedRows.length > 1;
    const block = isRepeated ? selectedRows.map(() => copied[0]) : copied;
    const fits = block.length === selectedRows.length;
    const rows = fits ? selectedRows : block.map((_, down) => this.selection.tableRow(top + down));
    if (copied.flat().length === 1) this.#fillSelection(block[0][0]);
    else if (block.length) this.#owner.paste(rows, left, block);
  }
}
