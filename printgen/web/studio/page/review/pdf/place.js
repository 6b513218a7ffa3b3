// The page that is open, the cuts that are chosen on it, and changes to those.

import { inTurn, review, send } from "../state.js";

/** @import {Box, Correction, Cut, Pdf, View} from "../types.js" */

// Millimetres by which the cuts of one grid may be out of true.
const ASTRAY = 0.3;

export const pdf = () => /** @type {View & Pdf} */ (review.view);
export const place = {
  index: 0,
  chosen: /** @type {number[]} */ ([]),
  showsPieces: false,
  zoom: 1,
  /** Whether a grid's counts and gaps move its far edge. Otherwise they share out the same area. */
  keepsSize: false,
};
export const page = () => pdf().pages[place.index];
export const chosenCuts = () => place.chosen.flatMap((number) => page().cuts[number] ?? []);

/** With all its cuts chosen, unless some are named. @param {number} index @param {number[]} [chosen] */
export function openPage(index, chosen) {
  place.index = Math.max(0, Math.min(index, pdf().pages.length - 1));
  place.showsPieces = false;
  choose(chosen ?? [...page().cuts.keys()]);
  document.querySelector("#review .leaf[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

/** @param {number[]} numbers */
export function choose(numbers) {
  place.chosen = numbers;
  review.redraw();
}

/** @param {number} index */
export function nameOf(index) {
  const { pages } = pdf();
  const { file, number } = pages[index];
  return pages.some((other) => other.file !== file) ? `Page ${number} of ${file}` : `Page ${number}`;
}

/** @param {number[]} where a page, and one of its cuts */
export function pieceName([index, number]) {
  return `${nameOf(index)}, piece ${number + 1}`;
}

/** @param {{box: Box}[]} cuts @returns {Box} */
export function around(cuts) {
  const [x, y] = [0, 1].map((axis) => Math.min(...cuts.map(({ box }) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...cuts.map(({ box }) => box[axis] + box[axis + 2])));
  return [x, y, right - x, bottom - y];
}

/** @param {Cut} one @param {Cut} other */
export function isSameSize(one, other) {
  return [2, 3].every((side) => Math.abs(one.box[side] - other.box[side]) <= ASTRAY);
}

/** @typedef {{start: number[], size: number[], counts: number[], gap: number[]}} Grid across and down */

/** The even grid that those cuts make, if they make one. @param {Cut[]} cuts @returns {Grid | null} */
export function gridOf(cuts) {
  if (!cuts.length || !cuts.every((cut) => isSameSize(cut, cuts[0]))) return null;
  const size = cuts[0].box.slice(2);
  const starts = [0, 1].map((axis) => {
    const sorted = cuts.map(({ box }) => box[axis]).sort((a, b) => a - b);
    return sorted.filter((start, at) => !at || start - sorted[at - 1] > ASTRAY);
  });
  const counts = starts.map((own) => own.length);
  const pitch = starts.map((own, axis) =>
    own[1] ? (own[own.length - 1] - own[0]) / (own.length - 1) : size[axis],
  );
  const isEven = starts.every((own, axis) =>
    own.every((start, at) => Math.abs(start - own[0] - at * pitch[axis]) <= ASTRAY),
  );
  if (!isEven || counts[0] * counts[1] !== cuts.length) return null;
  return {
    start: starts.map((own) => own[0]),
    size,
    counts,
    gap: pitch.map((step, axis) => step - size[axis]),
  };
}

/**
 * The correction is asked for once those before it are done, as they may have renumbered the cuts.
 * Any cuts that it adds or moves are then the chosen ones.
 * @param {() => Correction | null} plan
 */
export function changeCuts(plan) {
  const { index } = place;
  return inTurn(async () => {
    const correction = index === place.index && plan();
    if (!correction) return;
    const before = page().cuts;
    const cuts = place.chosen.filter((number) => before[number]);
    await send("correct", { page: index, cuts, ...correction });
    if (index !== place.index || correction.op === "restyle") return;
    const replaces = ["move", "divide"].includes(correction.op);
    const others = before.filter((_, number) => !replaces || !cuts.includes(number));
    const known = new Set(others.map(({ box }) => String(box)));
    place.chosen = [...page().cuts.keys()].filter((number) => !known.has(String(page().cuts[number].box)));
  });
}

/** @param {Record<string, unknown>} values */
export function restyle(values) {
  return changeCuts(() => ({ op: "restyle", ...values }));
}
