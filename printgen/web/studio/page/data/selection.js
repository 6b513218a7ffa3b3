// The cells that a grid shows, and which of them are selected.

/** @import {Cell} from "../types.js" */
/** @import {Moves} from "./moves.js" */

/**
 * A Place counts the rows as they are shown.
 * @typedef {{row: number, column: number}} Place
 * @typedef {object} Contents
 * @property {{heading: string, name: string, icon?: string, mark?: string}[]} columns `icon` is the glyph
 *   beside the heading, and `mark` that of a sort or a filter, which takes its place
 * @property {string[][]} rows
 * @property {number[]} order the rows to show
 * @property {boolean} isEditable
 * @property {(row: number) => {label: string, isIdle: boolean, fault: string}} aboutRow
 * @property {(row: number, column: number) => string} faultAt
 */

export class CellSelection {
  /** @type {Contents} */
  contents = {
    columns: [],
    rows: [],
    order: [],
    isEditable: false,
    aboutRow: () => ({ label: "", isIdle: false, fault: "" }),
    faultAt: () => "",
  };
  /** The cell that takes the typing. @type {Place} */
  cursor = { row: 0, column: 0 };
  /** The opposite corner of the selection. @type {Place} */
  corner = this.cursor;
  /** Further rows that are selected, in the same columns. @type {number[]} */
  picked = [];

  /** @param {Place} cursor @param {Place} corner @param {number[]} picked */
  select(cursor, corner, picked) {
    [this.cursor, this.corner, this.picked] = [this.within(cursor), this.within(corner), picked];
  }

  /** The table's rows that are selected, without the blank one at the end. */
  get selectedRows() {
    return this.contents.order.filter((_, shown) => this.isSelected(shown));
  }

  /** The table's row that is shown in that place. Past the last, they are new ones. @param {number} shown */
  tableRow(shown) {
    const { order, rows } = this.contents;
    return order[shown] ?? rows.length + shown - order.length;
  }

  /** One more than there are, to type a new row in, unless it is read-only. */
  get rowCount() {
    return this.contents.order.length + Number(this.contents.isEditable);
  }

  /** The first and the last of the selected columns. */
  get span() {
    const columns = [this.cursor.column, this.corner.column];
    return { left: Math.min(...columns), right: Math.max(...columns) };
  }

  /** The first of the selected rows, as they are shown. */
  get top() {
    return Math.min(this.cursor.row, this.corner.row, ...this.picked);
  }

  /** As the table counts them, and with no text. @returns {Cell[]} */
  get selectedCells() {
    const [{ left, right }, { selectedRows }] = [this.span, this];
    const rows = selectedRows.length ? selectedRows : [this.tableRow(this.top)];
    const columns = [...this.contents.columns.keys()].slice(left, right + 1);
    return rows.flatMap((row) => columns.map((column) => /** @type {Cell} */ ([row, column, ""])));
  }

  /** @param {number} shown */
  isSelected(shown) {
    const ends = [this.cursor.row, this.corner.row];
    return (shown >= Math.min(...ends) && shown <= Math.max(...ends)) || this.picked.includes(shown);
  }

  /** @param {Place} place */
  within({ row, column }) {
    const clamp = (/** @type {number} */ at, /** @type {number} */ count) =>
      Math.max(0, Math.min(at, count - 1));
    return { row: clamp(row, this.rowCount), column: clamp(column, this.contents.columns.length) };
  }

  /** @param {Place} place */
  textAt({ row, column }) {
    return this.contents.rows[this.tableRow(row)]?.[column] ?? "";
  }

  /** The selection keeps to its cells. From a row that has gone, the cursor goes to the next.
   * @param {Contents} next @param {Moves} moves */
  follow(next, moves) {
    const { order, rows } = next;
    const places = new Map(order.map((row, shown) => [row, shown]));
    const shownNow = (/** @type {number} */ shown) => {
      const row = moves.row(this.tableRow(shown));
      // The table's last row is gone once it is cleared, and is then the blank one at the end.
      return row >= rows.length ? order.length : (places.get(row) ?? -1);
    };
    const [cursor, corner] = [this.cursor, this.corner].map(({ row, column }) => ({
      row: shownNow(row),
      column: moves.column(column) < 0 ? column : moves.column(column),
    }));
    const picked = this.picked.map(shownNow);
    const shifts = [cursor.row - this.cursor.row, corner.row - this.corner.row];
    const slides = [cursor.column - this.cursor.column, corner.column - this.corner.column];
    // Otherwise it would take in cells that were never selected.
    const isIntact = shifts[0] === shifts[1] && slides[0] === slides[1];
    const isAllThere = [cursor.row, corner.row, ...picked].every((row) => row >= 0);
    for (let below = this.cursor.row + 1; cursor.row < 0 && below <= this.rowCount; below += 1) {
      cursor.row = shownNow(below);
    }
    this.contents = next;
    if (isIntact && isAllThere) this.select(cursor, corner, picked);
    else this.select(cursor, cursor, []);
  }
}
