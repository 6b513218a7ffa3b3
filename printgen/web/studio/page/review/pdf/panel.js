// What the open page is, and its chosen cuts in numbers.

import { element } from "../../../../../base/page/dom.js";
import {
  SHAPES,
  actionsOf,
  choiceField,
  countField,
  lengthField,
  row,
  section,
  segments,
  shared,
  sizeChoice,
  toggle,
} from "../fields.js";
import { correct } from "../state.js";
import { FLIPS, askForBack, copyCuts, copyRole, pairUp } from "./dialogs.js";
import { isCut } from "./pictures.js";
import { around, changeCuts, chosenCuts, gridOf, nameOf, page, pdf, place, restyle } from "./place.js";

/** @import {Options} from "../fields.js" */
/** @import {Cut} from "../types.js" */
/** @import {Grid} from "./place.js" */

/** @type {Options} */
const ROLES = [
  ["fronts", "Fronts"],
  ["backs", "Backs"],
  ["fold", "Fronts and backs, to fold"],
  ["whole", "Rules or a board, uncut"],
  ["off", "Nothing to print"],
];
/** @type {Options} */
const FOLDS = [
  ["across false", "On the left"],
  ["across true", "On the right"],
  ["down false", "At the top"],
  ["down true", "At the bottom"],
];
/** By the clockwise turn that stands a piece upright. @type {Options} */
const TOPS = [
  ["", "As found"],
  ["0", "Up"],
  ["90", "To the left"],
  ["180", "Down"],
  ["270", "To the right"],
];

export function panel() {
  const cuts = isCut(page()) ? chosenCuts() : [];
  return [pagePanel(), cutsPanel(cuts), cuts.length > 0 && piecesPanel(cuts), scalePanel()];
}

function pagePanel() {
  const { role } = page();
  const pages = [place.index];
  const setRole = (/** @type {string} */ value) => correct({ op: "role", pages, role: value });
  return section(
    nameOf(place.index),
    row("It holds", choiceField("This page holds", role, ROLES, setRole)),
    ...(role === "fronts" ? backRows() : []),
    role === "fold" && foldRow(),
    role === "backs" && frontsNote(),
    ...uncutRows(),
    pdf().pages.length > 1 &&
      actionsOf([
        ["Same for other pages…", copyRole],
        ["Pair up pages…", pairUp],
      ]),
  );
}

function backRows() {
  const { flip, back_page: backPage } = page();
  const pages = [place.index];
  const behind = backPage !== null && pdf().pages[backPage].role === "backs" ? backPage : null;
  const others = [...pdf().pages.keys()].filter((index) => index !== place.index);
  /** @type {Options} */
  const options = others.map((index) => [String(index), nameOf(index)]);
  const otherwise = page().cuts.some((cut) => cut.back) ? "Chosen for each piece" : "No page";
  const setPage = (/** @type {string} */ value) =>
    correct({ op: "backs", pages, back_page: value ? Number(value) : null, flip });
  const setFlip = (/** @type {string} */ value) =>
    correct({ op: "backs", pages, back_page: behind, flip: value });
  return [
    row("Backs on", choiceField("Backs on", String(behind ?? ""), [["", otherwise], ...options], setPage)),
    behind !== null && row("Turned over", choiceField("Turned over", flip, FLIPS, setFlip)),
  ];
}

function foldRow() {
  const fold = (/** @type {string} */ value) => {
    const [flip, isSwapped] = value.split(" ");
    return correct({
      op: "role",
      pages: [place.index],
      role: "fold",
      flip,
      is_swapped: isSwapped === "true",
    });
  };
  return row("Fronts are", choiceField("Fronts are", `${page().flip} ${page().is_swapped}`, FOLDS, fold));
}

function uncutRows() {
  const { role, carried, may_shrink: mayShrink } = page();
  if (!carried || role === "off") return [];
  const set = (/** @type {Record<string, unknown>} */ values) =>
    correct({ op: "uncut", page: place.index, ...values });
  if (role === "whole")
    return [toggle("May shrink to fit the paper", mayShrink, (isOn) => set({ may_shrink: isOn }))];
  return [
    element("p", { class: "note" }, "What is in the green box prints too, uncut."),
    actionsOf([["Leave that out", () => set({ carried: null })]]),
  ];
}

function frontsNote() {
  const fronts = pdf().pages.filter(({ role, back_page: back }) => role === "fronts" && back === place.index);
  const numbers = fronts.map(({ number }) => number).join(", ");
  const text = fronts.length
    ? `They lie behind ${fronts.length > 1 ? "pages" : "page"} ${numbers}.`
    : "To use them, open a page of fronts, and say that its backs are here.";
  return element("p", { class: "note" }, text);
}

/** @param {Cut[]} cuts */
function cutsPanel(cuts) {
  const hasCuts = isCut(page()) && page().cuts.length > 0;
  const copying =
    hasCuts && pdf().pages.length > 1 && actionsOf([["Copy the cuts to other pages…", copyCuts]]);
  if (!cuts.length) {
    const advice = "Drag on the page to draw a cut. Around several pieces, it can be divided into a grid.";
    return section(
      "Cuts",
      element("p", { class: "note" }, hasCuts ? `Click a cut. ${advice}` : advice),
      copying,
    );
  }
  const grid = gridOf(cuts);
  return section("Cuts", ...(grid ? gridRows(grid) : areaRows(cuts)), copying);
}

/** A size that has been typed is meant, so the counts and gaps that follow leave it alone.
 * @param {keyof Grid} key @param {number} axis @param {number} value */
function setGrid(key, axis, value) {
  return changeCuts(() => {
    const before = gridOf(chosenCuts());
    if (!before) return null;
    const after = { ...before, [key]: before[key].with(axis, value) };
    const { start, counts, gap } = after;
    place.keepsSize ||= key === "size";
    const area = [...start, ...extentOf(place.keepsSize ? after : before)];
    // Moving keeps what has been said of each cut.
    if (key === "start" || (key === "size" && !gap[axis])) return { op: "move", area };
    return { op: "divide", area, columns: counts[0], rows: counts[1], gap };
  });
}

/** @param {Grid} grid */
function extentOf({ counts, size, gap }) {
  return counts.map((count, axis) => count * (size[axis] + gap[axis]) - gap[axis]);
}

/** @param {Grid} grid */
function gridRows(grid) {
  const lengths = (
    /** @type {keyof Grid} */ key,
    /** @type {string[]} */ labels,
    /** @type {string} */ marks,
  ) =>
    labels.map((label, axis) =>
      lengthField(label, grid[key][axis], (value) => setGrid(key, axis, value), { before: marks[axis] }),
    );
  const counts = ["Columns", "Rows"].map((label, axis) => {
    const more = { most: 99, after: axis ? "down" : "across" };
    return countField(label, grid.counts[axis], (value) => setGrid("counts", axis, value), more);
  });
  return [
    row("Grid", ...counts),
    row("Each piece", ...lengths("size", ["Width", "Height"], "WH")),
    row(
      "",
      toggle("Keep this size", place.keepsSize, (isOn) => (place.keepsSize = isOn)),
    ),
    row("Top left", ...lengths("start", ["Left", "Top"], "XY")),
    grid.counts[0] * grid.counts[1] > 1 && row("Gaps", ...lengths("gap", ["Gap across", "Gap down"], "XY")),
  ];
}

/** For cuts that make no even grid. @param {Cut[]} cuts */
function areaRows(cuts) {
  const field = (/** @type {number} */ side, /** @type {string} */ label) => {
    const move = (/** @type {number} */ value) =>
      changeCuts(() => ({ op: "move", area: around(chosenCuts()).with(side, value) }));
    return lengthField(label, around(cuts)[side], move, { before: "XYWH"[side] });
  };
  const merge = () => {
    place.keepsSize = false;
    changeCuts(() => ({ op: "divide", area: around(chosenCuts()), columns: 1, rows: 1 }));
  };
  return [
    row("Together", field(2, "Width"), field(3, "Height")),
    row("Top left", field(0, "Left"), field(1, "Top")),
    actionsOf([["Join them, to make a new grid", merge]]),
  ];
}

async function chooseBack() {
  const back = await askForBack(place.chosen.map((number) => [place.index, number]));
  if (back) await restyle({ back });
}

/** @param {Cut[]} cuts */
function piecesPanel(cuts) {
  const shape = shared(cuts, (cut) => cut.shape);
  const top = shared(cuts, (cut) => String(cut.turn ?? ""));
  const isPrinted = cuts.some((cut) => cut.is_on);
  const length = (/** @type {"radius" | "bleed"} */ key, /** @type {string} */ label) => {
    const value = shared(cuts, (cut) => cut[key]);
    const set = (/** @type {number} */ typed) => restyle({ [key]: typed });
    return row(label, lengthField(label, value, set, { placeholder: "Mixed" }));
  };
  const setShape = (/** @type {string} */ value) => restyle({ shape: value });
  const setTop = (/** @type {string} */ value) => restyle({ turn: value ? Number(value) : null });
  const hasOwnBack = cuts.some((cut) => cut.back);
  /** @type {[string, () => unknown][]} */
  const backs = [["Choose a back…", chooseBack]];
  if (hasOwnBack) backs.push(["Use the page's backs", () => restyle({ back: null })]);
  const title = cuts.length > 1 ? `These ${cuts.length} pieces` : "This piece";
  return section(
    title,
    toggle("Print", isPrinted, (isOn) => restyle({ is_on: isOn })),
    row("Shape", segments("Shape", shape, SHAPES, setShape)),
    shape === "rect" && length("radius", "Corners"),
    length("bleed", "Bleed"),
    row("Top points", choiceField("Top points", top, TOPS, setTop)),
    page().role !== "backs" && actionsOf(backs),
  );
}

export function scalePanel() {
  const choice = sizeChoice("Print at", pdf().size, "Their own size", (size) =>
    correct({ op: "scale", size }),
  );
  return section("All the cards", row("Print at", choice));
}
