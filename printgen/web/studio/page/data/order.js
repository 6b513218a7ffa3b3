// Which rows the grid shows, and in what order. The table's own order never changes.

import { matches } from "../../../preview/page/gallery.js";

/** @import {Moves} from "./moves.js" */

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const AMOUNT = /^([+−-]?)\p{Sc}?(\.?\d[\d.,]*)/u;
const THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;

export class RowOrder {
  search = "";
  /** @type {{column: number, direction: number} | null} */
  sort = null;
  /** The one value to show, by column. @type {Map<number, string>} */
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

  /** Chooses and sorts the rows afresh. @param {string[][]} rows */
  apply(rows) {
    this.#rows = [...rows.keys()].filter((row) => this.#isWanted(rows[row]));
    this.#rows.sort((a, b) => this.#compare(rows, a, b));
    this.#count = rows.length;
  }

  /** The sort and the filters keep to their columns. Gives false if one of those has gone.
   * @param {Moves} moves */
  followColumns({ column }) {
    const filters = [...this.filters];
    const sort = this.sort && { ...this.sort, column: column(this.sort.column) };
    this.filters = new Map(filters.map(([at, value]) => [column(at), value]));
    this.filters.delete(-1);
    this.sort = sort?.column === -1 ? null : sort;
    return this.filters.size === filters.length && this.sort === sort;
  }

  /** The rows keep their order. A copy comes after its original, and any other newcomer where it belongs.
   * @param {Moves} moves @param {string[][]} rows as they are now */
  followRows(moves, rows) {
    const known = new Set(Array.from({ length: this.#count }, (_, row) => moves.row(row)));
    const shown = this.#rows.map(moves.row).filter((row) => rows[row]);
    const texts = rows.map((cells) => JSON.stringify(cells));
    for (const row of [...rows.keys()].filter((each) => !known.has(each))) {
      const twin = shown.findLastIndex((each) => texts[each] === texts[row]);
      if (twin < 0 && !this.#isWanted(rows[row])) continue;
      const before = twin < 0 ? shown.findLastIndex((each) => this.#compare(rows, each, row) < 0) : twin;
      shown.splice(before + 1, 0, row);
    }
    this.#rows = this.sort ? shown : shown.sort((a, b) => a - b);
    this.#count = rows.length;
  }

  /** A row that is typed or pasted in stays where it is, whatever it now holds. New ones come last.
   * @param {number} count of the table's rows */
  rowsOf(count) {
    this.#rows = this.#rows.filter((row) => row < count);
    for (let row = this.#count; row < count; row += 1) this.#rows.push(row);
    this.#count = count;
    return [...this.#rows];
  }

  /** @param {string[]} cells */
  #isWanted(cells) {
    const isFound = !this.search.trim() || matches(cells.join(" "), this.search);
    return isFound && [...this.filters].every(([column, value]) => cells[column] === value);
  }

  /** @param {string[][]} rows @param {number} a @param {number} b */
  #compare(rows, a, b) {
    const { sort } = this;
    return (sort && compare(rows[a][sort.column], rows[b][sort.column], sort.direction)) || a - b;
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
