// A folder: its pictures by deck, and what the chosen ones are.

import { element } from "../../../../base/page/dom.js";
import { counted } from "../../../preview/page/lists.js";
import { drawing, glyph } from "../glyphs.js";
import {
  SHAPES,
  act,
  afterClick,
  bleedPanel,
  choiceField,
  countField,
  lengthField,
  row,
  section,
} from "./fields.js";
import { segments, shared, sizeChoice, textField, toggle } from "./fields.js";
import { handling } from "./patch.js";
import { Sample } from "./sample.js";
import { correct, inTurn, pictureOf, review, send } from "./state.js";

/** @import {Options} from "./fields.js" */
/** @import {Desk, Folder, Picture, View} from "./types.js" */
/** @typedef {{name: string, about: string, icon: string, files: string[]}} Group */

/** @type {Options} */
const ROLES = [
  ["front", "Front"],
  ["back", "Back"],
  ["none", "Left out"],
];
// Shares of a picture. Cells that start nearer each other than this are in one column or row.
const IN_LINE = 0.005;

const folder = () => /** @type {View & Folder} */ (review.view);
/** @type {string[]} */
let chosen = [];
let keepsProportions = true;

/** @returns {Desk} */
export function folderDesk() {
  const sample = new Sample();
  chosen = groups()[0].files.slice(0, 1);
  return {
    goTo: ({ files = [] }) => choose(files, true),
    isAt: ({ files = [] }) => files.includes(chosen[0]),
    press(event) {
      const isAll = (event.ctrlKey || event.metaKey) && event.key === "a";
      if (isAll) choose(groups().flatMap((group) => group.files));
      return isAll;
    },
    draw() {
      const all = groups();
      const isChosen = new Set(chosen);
      const pictures = folder().pictures.filter(({ file }) => isChosen.has(file));
      const front = pictures.find(({ role, copies }) => role === "front" && copies);
      return {
        list: [element("h2", {}, "Pictures"), ...all.map((group) => entry(group, isChosen))],
        work: [gallery(all, isChosen)],
        panel: [
          picturePanel(pictures),
          piecePanel(pictures),
          front && sample.draw(front.file),
          bleedPanel(folder().bleed),
        ],
      };
    },
  };
}

/** @param {string[]} files */
function choose(files, scrolls = false) {
  chosen = files;
  review.redraw();
  if (scrolls)
    document.querySelector("#review .tile[aria-pressed=true]")?.scrollIntoView({ block: "center" });
}

/** @returns {Group[]} */
function groups() {
  const { decks, pictures } = folder();
  const withRole = (/** @type {string} */ role) =>
    pictures.filter((each) => each.role === role).map(({ file }) => file);
  const all = [
    ...decks.map(({ name, kind, title, files }) => ({ name, about: title, icon: kind, files })),
    { name: "Backs", about: "", icon: "fill", files: withRole("back") },
    { name: "Left out", about: "", icon: "eye-shut", files: withRole("none") },
  ];
  return all.filter(({ files }) => files.length);
}

/** @param {Group} group @param {Set<string>} isChosen */
function entry({ name, about, icon, files }, isChosen) {
  const isCurrent = files.some((file) => isChosen.has(file));
  return act(
    () => choose(files, true),
    { class: "entry-row", "aria-current": String(isCurrent), title: about },
    glyph(icon),
    element("span", { class: "name", dir: "auto" }, name),
    element("small", {}, String(files.length)),
  );
}

/** @param {Group[]} all @param {Set<string>} isChosen */
function gallery(all, isChosen) {
  const { pictures, others } = folder();
  const indexes = new Map(pictures.map(({ file }, index) => [file, index]));
  const inOrder = all.flatMap((group) => group.files);
  const tileOf = (/** @type {string} */ file) =>
    handling(tile(indexes.get(file) ?? 0, isChosen.has(file)), {
      onclick: (event) => choose(afterClick(chosen, file, inOrder, event)),
    });
  const parts = all.map(({ name, about, files }) => {
    const every = act(() => choose(files), { class: "tool link" }, "Choose all");
    const header = element(
      "header",
      {},
      element("h2", { dir: "auto" }, name),
      element("span", {}, about),
      every,
    );
    return element("section", {}, header, element("div", { class: "shelf" }, ...files.map(tileOf)));
  });
  const rest = others.length > 0 && element("p", { class: "note" }, `Not pictures: ${others.join(", ")}`);
  return element("div", { class: "shelves" }, ...parts, rest);
}

/** @param {number} index @param {boolean} isChosen */
function tile(index, isChosen) {
  const picture = folder().pictures[index];
  const { file, role, pixels, cells, copies, isAsked } = picture;
  // A front's folder is in the heading above it.
  const name = role === "front" ? file.slice(file.lastIndexOf("/") + 1) : file;
  const image = pixels ? element("img", { src: pictureOf(index), alt: "", loading: "lazy" }) : glyph("image");
  const outlines = cells.map(([x, y, width, height]) => drawing("rect", { x, y, width, height }));
  const cuts =
    cells.length > 0 && drawing("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, ...outlines);
  return element(
    "button",
    {
      type: "button",
      class: `tile ${role}`,
      "aria-pressed": String(isChosen),
      "aria-label": file,
      title: file,
    },
    element("span", { class: "art" }, element("span", {}, image, cuts)),
    element("span", { class: "name", dir: "auto" }, name),
    element("small", {}, remark(picture)),
    role === "front" && copies !== 1 && element("span", { class: "copies" }, `×${copies}`),
    isAsked && element("span", { class: "flag" }, "?"),
  );
}

/** @param {Picture} picture */
function remark({ role, cells, uses, known_as: knownAs }) {
  if (role === "back") return uses ? `behind ${counted(uses, "front")}` : "behind no front";
  if (role === "none") return knownAs;
  // A lone cell only leaves out a margin.
  return cells.length > 1 ? `a sheet of ${cells.length}` : "";
}

/** @param {Picture[]} pictures @param {string} op @param {Record<string, unknown>} values */
function change(pictures, op, values) {
  return correct({ op, files: pictures.map(({ file }) => file), ...values });
}

/** For a change that builds on another, which may have been typed a moment ago.
 * @param {Picture[]} pictures @param {string} op
 * @param {(first: Picture) => Record<string, unknown>} valuesFor */
function changeInTurn(pictures, op, valuesFor) {
  const files = pictures.map(({ file }) => file);
  const first = () => folder().pictures.find(({ file }) => file === files[0]) ?? pictures[0];
  return inTurn(() => send("correct", { op, files, ...valuesFor(first()) }));
}

/** @param {Picture[]} pictures */
function picturePanel(pictures) {
  if (!pictures.length)
    return element("p", { class: "note" }, "Click a picture. Shift and Ctrl choose several.");
  const say = (/** @type {Record<string, unknown>} */ values) => change(pictures, "say", values);
  const role = shared(pictures, (each) => each.role);
  const title = pictures.length > 1 ? counted(pictures.length, "picture") : pictures[0].file;
  const roles = segments("Role", role, ROLES, (value) => say({ role: value }));
  if (role !== "front") return section(title, roles, role === "back" && gridRow(pictures));
  const own = new Set(chosen);
  const others = folder().pictures.filter(({ file, pixels }) => pixels && !own.has(file));
  others.sort((a, b) => Number(b.role === "back") - Number(a.role === "back"));
  /** @type {Options} */
  const backs = others.map(({ file }) => [file, file]);
  const deck = shared(pictures, (each) => each.deck);
  const placeholder = deck === undefined ? "Mixed" : "The main one";
  return section(
    title,
    roles,
    row(
      "Deck",
      textField("Deck", deck ?? "", (name) => say({ deck: name }), { placeholder }),
    ),
    row(
      "Back",
      choiceField(
        "Back",
        shared(pictures, (each) => each.back),
        [["", "None"], ...backs],
        (back) => say({ back }),
      ),
    ),
    row(
      "Copies",
      countField(
        "Copies",
        shared(pictures, (each) => each.copies),
        (copies) => say({ copies }),
      ),
    ),
    gridRow(pictures),
  );
}

/** The columns and rows that its cells take up. @param {Picture} picture */
function gridOf({ cells }) {
  if (!cells.length) return [1, 1];
  return [0, 1].map((axis) => {
    const starts = new Set(cells.map((cell) => Math.round(cell[axis] / IN_LINE)));
    return Math.max(starts.size, Math.floor(1 / cells[0][axis + 2] + IN_LINE));
  });
}

/** @param {Picture[]} pictures */
function gridRow(pictures) {
  const field = (/** @type {number} */ axis, /** @type {string} */ label, /** @type {string} */ after) => {
    const divide = (/** @type {number} */ count) =>
      changeInTurn(pictures, "divide", (first) => {
        const [columns, rows] = gridOf(first).with(axis, count);
        return { columns, rows };
      });
    return countField(
      label,
      shared(pictures, (each) => gridOf(each)[axis]),
      divide,
      { most: 30, after },
    );
  };
  return row("Pieces in it", field(0, "Columns", "across"), field(1, "Rows", "down"));
}

/** @param {Picture[]} pictures */
function piecePanel(pictures) {
  if (shared(pictures, (each) => each.role) !== "front") return null;
  const sides = [0, 1].map((side) => shared(pictures, (each) => each.size[side]));
  const field = (/** @type {number} */ side, /** @type {string} */ label) => {
    const resize = (/** @type {number} */ length) =>
      keepsProportions
        ? change(pictures, "resize", { side, length })
        : changeInTurn(pictures, "say", (first) => ({ size: first.size.with(side, length) }));
    return lengthField(label, sides[side], resize, { before: label[0], placeholder: "Mixed" });
  };
  const setSize = (/** @type {number[] | null} */ size) => size && change(pictures, "say", { size });
  const setShape = (/** @type {string} */ shape) => change(pictures, "say", { shape });
  return section(
    "Size and shape",
    row("Size", sizeChoice("Size", sides.map(Number), "As typed", setSize)),
    row("", field(0, "Width"), field(1, "Height")),
    row(
      " ",
      toggle("Keep proportions", keepsProportions, (isOn) => (keepsProportions = isOn)),
    ),
    row(
      "Shape",
      segments(
        "Shape",
        shared(pictures, (each) => each.shape),
        SHAPES,
        setShape,
      ),
    ),
  );
}
