// Which rows the grid shows, and in what order. The table's own order never changes.

import { matches } from "../../../preview/page/gallery.js";

/** @import {Grid} from "../types.js" */

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const AMOUNT = /^([+−-]?)\p{Sc}?(\.?\d[\d.,]*)/u;
const THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;

export class RowOrder {
  search = "";
  /** @type {{column: string, direction: number} | null} */
  sort = null;
  /** The one value to show, by column. @type {Map<string, string>} */
  filters = new Map();
  /** @type {number[]} */
  #rows = [];
  #count = 0;

  get isPlain() {
    return !this.search.trim() && !this.sort && !this.filters.size;
  }

  clear() {
    [this.search, this.sort] = ["", null];
    this.filters.clear();
  }

  /** Chooses and sorts the rows afresh. @param {Grid["columns"]} columns @param {string[][]} rows */
  apply(columns, rows) {
    const names = columns.map(({ name }) => name);
    for (const name of this.filters.keys()) if (!names.includes(name)) this.filters.delete(name);
    if (this.sort && !names.includes(this.sort.column)) this.sort = null;
    const isWanted = (/** @type {string[]} */ cells) =>
      matches(cells.join(" "), this.search) &&
      [...this.filters].every(([name, value]) => cells[names.indexOf(name)] === value);
    this.#rows = [...rows.keys()].filter((row) => this.isPlain || isWanted(rows[row]));
    this.#count = rows.length;
    if (!this.sort) return;
    const [column, direction] = [names.indexOf(this.sort.column), this.sort.direction];
    this.#rows.sort((a, b) => compare(rows[a][column], rows[b][column], direction));
  }

  /** A row that is being typed in stays where it is, whatever it now holds. New ones come last.
   * @param {number} count of the table's rows */
  rowsOf(count) {
    for (; this.#count < count; this.#count += 1) this.#rows.push(this.#count);
    return this.#rows.filter((row) => row < count);
  }
}

/** Blanks come last either way. @param {string} a @param {string} b @param {number} [direction] */
export function compare(a, b, direction = 1) {
  if (!a || !b) return Number(!a) - Number(!b);
  const [first, second] = [amountOf(a), amountOf(b)];
  const byAmount = first === second ? 0 : Math.sign(first - second);
  return direction * (byAmount || collator.compare(a, b));
}

/** What it starts with, as in "0,03 kg" and "$1,200". Words come after every amount. @param {string} text */
function amountOf(text) {
  const [, sign, digits] = AMOUNT.exec(text) ?? [];
  if (!digits) return Infinity;
  const plain = THOUSANDS.test(digits) ? digits.replaceAll(",", "") : digits.replace(",", ".");
  return parseFloat(plain) * (sign && sign !== "+" ? -1 : 1);
}
