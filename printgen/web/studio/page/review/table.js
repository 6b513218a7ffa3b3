// A table: its worksheets, each column's role, and a card that follows them.

import { element } from "../../../../base/page/dom.js";
import { glyph } from "../glyphs.js";
import {
  act,
  bleedPanel,
  choiceField,
  countField,
  lengthField,
  row,
  section,
  segments,
  sizeChoice,
  textField,
} from "./fields.js";
import { Sample } from "./sample.js";
import { correct, inTurn, review, send } from "./state.js";

/** @import {Options} from "./fields.js" */
/** @import {Column, Desk, Table, View, Worksheet} from "./types.js" */

/** @type {Options} */
const COLUMN_ROLES = [
  ["title", "Title"],
  ["type", "Type, which colours it"],
  ["color", "Colour"],
  ["cost", "Cost, in the corner"],
  ["picture", "Picture"],
  ["icon", "Small icon"],
  ["caption", "Note for the artist"],
  ["rules", "Rules text"],
  ["flavor", "Flavour text"],
  ["number", "Number, over its heading"],
  ["tag", "Tag, where it is ticked"],
  ["detail", "Detail, after its heading"],
  ["id", "ID, at the foot"],
  ["front", "The whole front"],
  ["back", "On the back"],
  ["deck", "A deck by itself"],
  ["copies", "Number of copies"],
  ["none", "Left out"],
];
/** @type {Options} */
const SHEET_ROLES = [
  ["cards", "Cards"],
  ["counters", "Counters"],
  ["none", "Left out"],
];
/** @type {Options} */
const ROW_CHOICES = [
  ["skip", "Left out"],
  ["print", "Printed"],
];

const table = () => /** @type {View & Table} */ (review.view);

/** @returns {Desk} */
export function tableDesk() {
  const sample = new Sample();
  /** @type {string | undefined} */
  let name;
  const current = () => {
    const { worksheets } = table();
    const sheet = worksheets.find((each) => (name === undefined ? each.role !== "none" : each.name === name));
    name = (sheet ?? worksheets[0])?.name;
    return /** @type {Worksheet | undefined} */ (sheet ?? worksheets[0]);
  };
  const open = (/** @type {Worksheet} */ sheet) => {
    name = sheet.name;
    review.redraw();
  };
  return {
    goTo: (about) => (name = about.sheet ?? name),
    isAt: (about) => about.sheet === name,
    draw() {
      const sheet = current();
      if (!sheet) return { list: [], work: [unreadable()], panel: [] };
      const entries = table().worksheets.map((each) => entry(each, each === sheet, () => open(each)));
      const hasFronts = sheet.columns.some(({ role }) => role === "front");
      const card = sheet.role === "none" ? leftOut(sheet) : sample.draw(sheet.name);
      return {
        list: [element("h2", {}, sheet.name ? "Worksheets" : "Table"), ...entries],
        work: [element("div", { class: "table-desk" }, columns(sheet), card)],
        panel: [sheetPanel(sheet), rowsPanel(sheet), hasFronts && bleedPanel(table().bleed), encodingPanel()],
      };
    },
  };
}

function unreadable() {
  const why = "It wasn't saved as UTF-8, and nothing in it says what it was saved as. Choose on the right.";
  return element(
    "div",
    { class: "emptiness" },
    element("h2", {}, "Its letters can be read in several ways"),
    element("p", {}, why),
  );
}

/** @param {Worksheet} sheet */
function leftOut(sheet) {
  const reason = sheet.known_as && element("p", {}, `It is left out as ${sheet.known_as}.`);
  const print = act(() => setSheet(sheet, { role: "cards" }), { class: "primary" }, "Print it as cards");
  return element("div", { class: "emptiness" }, element("h2", {}, "This doesn't print"), reason, print);
}

/** @param {Worksheet} sheet @param {Record<string, unknown>} values */
function setSheet(sheet, values) {
  return correct({ op: "sheets", sheets: [sheet.name], ...values });
}

/** @param {Worksheet} sheet @param {boolean} isCurrent @param {() => void} open */
function entry(sheet, isCurrent, open) {
  const isAsked = table().questions.some(({ about }) => about.sheet === sheet.name);
  const icon = { cards: "card", counters: "counter" }[sheet.role] ?? "eye-shut";
  return act(
    open,
    { class: `entry-row ${sheet.role}`, "aria-current": String(isCurrent) },
    glyph(icon),
    element("span", { class: "name", dir: "auto" }, sheet.name || table().name),
    isAsked && element("span", { class: "flag", title: "Has a question" }, "?"),
  );
}

/** @param {Worksheet} sheet */
function columns(sheet) {
  const head = element(
    "li",
    { class: "head" },
    element("span", {}, "Column"),
    element("span", {}, "On the card"),
  );
  const rows = sheet.columns.map((column) => columnRow(sheet, column));
  const attributes = { class: "columns", "aria-label": "Columns", "data-key": sheet.name };
  return element("ul", { ...attributes, inert: sheet.role === "none" }, head, ...rows);
}

/** @param {Worksheet} sheet @param {Column} column */
function columnRow(sheet, { letter, heading, examples, role, known_as: knownAs }) {
  const isAsked = table().questions.some(
    ({ about }) => about.sheet === sheet.name && about.letter === letter,
  );
  const name = heading || `Column ${letter}`;
  const setRole = (/** @type {string} */ chosen) =>
    correct({ op: "column", sheet: sheet.name, letter, role: chosen });
  const setHeading = (/** @type {string} */ typed) =>
    correct({ op: "heading", sheet: sheet.name, letter, heading: typed });
  const cells = [knownAs && `Taken for ${knownAs}`, ...examples].filter(Boolean).join("  ·  ");
  return element(
    "li",
    { class: isAsked && "is-asked", "data-role": role },
    element("span", { class: "letter" }, letter),
    element(
      "span",
      { class: "about" },
      textField(`Heading of column ${letter}`, heading, setHeading, { placeholder: name }),
      element("small", { title: cells }, cells),
    ),
    choiceField(`Role of ${name}`, role, COLUMN_ROLES, setRole),
  );
}

/** @param {Worksheet} sheet */
function sheetPanel(sheet) {
  const kind = segments("Prints as", sheet.role, SHEET_ROLES, (role) => setSheet(sheet, { role }));
  if (sheet.role === "none") return section("Pieces", kind);
  const side = (/** @type {number} */ which) => (/** @type {number} */ length) =>
    inTurn(() => {
      // The other side may have been typed a moment ago.
      const now = table().worksheets.find((each) => each.name === sheet.name) ?? sheet;
      const size = (now.size ?? now.fitted ?? [length, length]).with(which, length);
      return send("correct", { op: "sheets", sheets: [sheet.name], size });
    });
  const [width, height] = sheet.size ?? sheet.fitted ?? [];
  const isUsual = Object.values(table().sizes).some((sides) => String(sides) === String(sheet.size));
  const otherwise = sheet.size && !isUsual ? "As typed" : "To fit the text";
  return section(
    "Pieces",
    kind,
    row(
      "Size",
      sizeChoice("Size", sheet.size, otherwise, (size) => setSheet(sheet, { size })),
    ),
    row(
      "",
      lengthField("Width", width, side(0), { before: "W" }),
      lengthField("Height", height, side(1), { before: "H" }),
    ),
  );
}

/** @param {Worksheet} sheet */
function rowsPanel(sheet) {
  if (sheet.role === "none") return null;
  const setHeadings = (/** @type {number} */ number) =>
    correct({ op: "headings", sheet: sheet.name, row: number });
  const choice = (/** @type {string} */ label, /** @type {"hidden_rows" | "unused_rows"} */ key) =>
    row(
      label,
      segments(label, sheet[key], ROW_CHOICES, (value) => setSheet(sheet, { [key]: value })),
    );
  const isUnderANote = sheet.header_row > 0 && !sheet.columns.some((column) => column.heading);
  return section(
    "Rows",
    row(
      isUnderANote ? "Cards after row" : "Headings in",
      countField("Row of the headings", sheet.header_row, setHeadings, { least: 0, after: "0 is none" }),
    ),
    choice("Totals", "unused_rows"),
    Boolean(sheet.name) && choice("Hidden rows", "hidden_rows"),
  );
}

function encodingPanel() {
  const { encoding, encodings } = table();
  if (!encodings.length) return null;
  /** @type {Options} */
  const options = encodings.map((each) => [each.encoding, `${each.name}: ${each.sample}`]);
  const choose = (/** @type {string} */ chosen) => correct({ op: "encoding", encoding: chosen });
  return section("Letters", row("Encoding", choiceField("Encoding", encoding, options, choose)));
}
