// Drawing a grid's cells. Only the rows in sight are in the page.

import { mirror } from "../../../preview/page/lists.js";
import { button, element, fill, find, say } from "../../../../base/page/dom.js";
import { glyph } from "../glyphs.js";

/** @import {CellSelection, Place} from "./selection.js" */

export const ROW_PIXELS = 32;
const SPARE_ROWS = 8;
const [LEAST_LETTERS, MOST_LETTERS, MEASURED_ROWS] = [3, 46, 200];

export class Sheet {
  #head = element("div", { class: "head", role: "row" });
  #rows = element("div", { role: "rowgroup" });
  #body = element("div", { class: "cells" }, this.#rows);
  #shownHeadings = "";
  #node;
  #selection;
  #offerColumn;

  /** @param {HTMLElement} node @param {CellSelection} selection
   * @param {HTMLElement} editor lies over the cells
   * @param {(anchor: HTMLElement, column: number) => void} offerColumn */
  constructor(node, selection, editor, offerColumn) {
    this.#node = node;
    this.#selection = selection;
    this.#offerColumn = offerColumn;
    this.#body.append(editor);
    node.append(this.#head, this.#body);
    node.addEventListener("scroll", () => this.showRows());
    // As when the strip of unsaved typing takes the place of the last row.
    new ResizeObserver(() => {
      if (node.contains(document.activeElement)) this.scrollToRow(this.#selection.cursor.row);
      this.showRows();
    }).observe(node);
  }

  /** @param {boolean} keepsWidths as while a cell is typed in */
  show(keepsWidths) {
    const { contents } = this.#selection;
    const widths = contents.columns.map(({ heading }, column) => {
      const lengths = contents.rows.slice(0, MEASURED_ROWS).map((row) => row[column].length);
      const letters = Math.min(Math.max(LEAST_LETTERS, heading.length + 2, ...lengths), MOST_LETTERS);
      return `minmax(${Math.min(letters, 18) + 3}ch, ${letters + 3}fr)`;
    });
    if (!keepsWidths) this.#node.style.setProperty("--columns", widths.join(" "));
    this.#node.ariaReadOnly = String(!contents.isEditable);
    this.#node.ariaRowCount = String(this.#selection.rowCount + 1);
    this.#body.style.height = `${this.#selection.rowCount * ROW_PIXELS}px`;
    this.#showHeadings();
    this.showRows();
  }

  /** @param {Place} place */
  reveal({ row, column }) {
    this.scrollToRow(row);
    this.showRows();
    const cell = this.#node.querySelector(`#cell-${row}-${column}`);
    cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} row */
  scrollToRow(row) {
    const [node, top] = [this.#node, row * ROW_PIXELS];
    node.scrollTop = Math.min(top, Math.max(node.scrollTop, top + 2 * ROW_PIXELS - node.clientHeight));
  }

  #showHeadings() {
    const { columns } = this.#selection.contents;
    if (this.#shownHeadings === JSON.stringify(columns)) return;
    this.#shownHeadings = JSON.stringify(columns);
    const headings = columns.map(({ heading, name, icon, mark }, column) => {
      const attributes = { title: name && `Layouts read it as ${name}`, "aria-haspopup": "menu" };
      const label = element("b", { dir: "auto" }, heading);
      const opener = button(
        () => this.#offerColumn(opener, column),
        attributes,
        label,
        glyph(mark ?? icon ?? "down"),
      );
      return element("span", { role: "columnheader", class: mark && "marked" }, opener);
    });
    fill(this.#head, element("span", { role: "columnheader", "aria-label": "Row" }), ...headings);
  }

  showRows() {
    const { scrollTop, clientHeight } = this.#node;
    const first = Math.max(0, Math.floor(scrollTop / ROW_PIXELS) - SPARE_ROWS);
    const { rowCount, cursor } = this.#selection;
    const end = Math.min(rowCount, first + Math.ceil(clientHeight / ROW_PIXELS) + 2 * SPARE_ROWS);
    const rows = Array.from({ length: end - first }, (_, index) => ({ key: String(first + index) }));
    const make = () => element("div", { role: "row" }, element("span", { role: "rowheader" }));
    mirror(this.#rows, rows, make, (node, { key }) => this.#showRow(node, Number(key)));
    this.#node.setAttribute("aria-activedescendant", `cell-${cursor.row}-${cursor.column}`);
  }

  /** @param {HTMLElement} node @param {number} row */
  #showRow(node, row) {
    const { columns, aboutRow, faultAt } = this.#selection.contents;
    const { left, right } = this.#selection.span;
    const { cursor } = this.#selection;
    const isSelected = this.#selection.isSelected(row);
    const { label, isIdle, fault } = aboutRow(this.#selection.tableRow(row));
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
      say(cell, this.#selection.textAt({ row, column }));
      markFault(cell, faultAt(this.#selection.tableRow(row), column));
      cell.ariaSelected = String(isSelected && column >= left && column <= right);
      cell.classList.toggle("cursor", row === cursor.row && column === cursor.column);
    });
  }
}

/** @param {Element} node @param {string} fault */
function markFault(node, fault) {
  node.classList.toggle("faulty", Boolean(fault));
  if (fault) node.setAttribute("title", fault);
  else node.removeAttribute("title");
}
