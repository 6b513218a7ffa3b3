// The open page, on which cuts are chosen, drawn, dragged and resized.

import { element, findAs } from "../../../../../base/page/dom.js";
import { drawing } from "../../glyphs.js";
import { handling } from "../patch.js";
import { detailOf, review } from "../state.js";
import { isBack, isCut, outline, pageImages, rectangle } from "./pictures.js";
import { around, changeCuts, choose, chosenCuts, nameOf, page, pdf, place } from "./place.js";

/** @import {Box, Cut} from "../types.js" */
/** Which edges a drag takes along, across and down: -1 is the first, 1 the last, 0 neither.
 * @typedef {number[]} Grip */

const SLACK_PIXELS = 3;
const SNAP_PIXELS = 6;
// Millimetres.
const SMALLEST = 3;
const MARGIN = 6;
/** @type {Grip[]} */
const GRIPS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across) => [across, down]))
  .filter(([a, b]) => a || b);

/** Where the chosen cuts are being taken, or where a new one is being drawn.
 * @type {{area: Box, isNew: boolean, from: Box, revision: number} | null} */
let dragged = null;
/** The lines of the open page, across and down. */
let guides = { of: "", places: /** @type {number[][]} */ ([[], []]) };

async function loadGuides() {
  const wanted = `${pdf().key} ${place.index}`;
  if (guides.of === wanted) return;
  const own = (guides = { of: wanted, places: [[], []] });
  own.places = (await detailOf("", place.index).catch(() => ({ guides: own.places }))).guides;
}

/** @param {Cut} cut @param {Box} from @param {Box} to */
function carried(cut, from, to) {
  const scale = [0, 1].map((axis) => to[axis + 2] / from[axis + 2]);
  const start = [0, 1].map((axis) => to[axis] + (cut.box[axis] - from[axis]) * scale[axis]);
  return { ...cut, box: [...start, cut.box[2] * scale[0], cut.box[3] * scale[1]] };
}

/** @param {Cut} cut @param {number} number */
function cutNode(cut, number) {
  const state = `${cut.is_on ? "" : "off"} ${place.chosen.includes(number) ? "chosen" : ""}`;
  const side = isBack(place.index, number) ? "back" : "";
  return outline(cut, { class: `cut ${state} ${side}`, "data-cut": number });
}

/** @param {Cut} cut */
function cross({ box: [x, y, width, height] }) {
  return drawing("path", {
    class: "cross",
    d: `M${x} ${y}l${width} ${height}m0 ${-height}l${-width} ${height}`,
  });
}

/** @param {Box} area */
function frame(area) {
  const handles = GRIPS.map((grip) => {
    const [x, y] = grip.map((side, axis) => area[axis] + (area[axis + 2] * (side + 1)) / 2);
    // Strokes keep their width on the screen at any zoom, so each handle is a line with no length.
    const d = `M${x} ${y}h0.001`;
    const parts = ["reach", "rim", "core"].map((name) => drawing("path", { class: name, d }));
    return drawing("g", { class: "handle", "data-grip": grip.join(" ") }, ...parts);
  });
  return [rectangle(area, { class: "frame" }), ...handles];
}

function overlay() {
  const own = page();
  const drag = dragged?.revision === pdf().revision ? dragged : null;
  const spots = pdf().questions.flatMap(({ about }) => about.spots?.[place.index] ?? []);
  const cuts = (isCut(own) ? own.cuts : []).map((cut, number) =>
    drag && !drag.isNew && place.chosen.includes(number) ? carried(cut, drag.from, drag.area) : cut,
  );
  const chosen = place.chosen.flatMap((number) => cuts[number] ?? []);
  return [
    drawing(
      "g",
      {},
      ...(own.carried && own.role !== "off" ? [rectangle(own.carried, { class: "uncut" })] : []),
    ),
    drawing("g", {}, ...cuts.map((cut) => outline(cut, { class: "halo" }))),
    drawing("g", {}, ...cuts.map(cutNode)),
    drawing("g", {}, ...cuts.filter((cut) => !cut.is_on).map(cross)),
    drawing("g", {}, ...(drag ? [] : spots.map((spot) => rectangle(spot, { class: "spot" })))),
    drawing("g", {}, ...(drag?.isNew ? frame(drag.area) : chosen.length ? frame(around(chosen)) : [])),
  ];
}

export function stage() {
  loadGuides();
  const [width, height] = page().size;
  // A cut may run off the page, and its handles must stay in reach.
  const [x, y, across, down] = around([{ box: [0, 0, width, height] }, ...page().cuts]);
  const viewBox = [x - MARGIN, y - MARGIN, across + 2 * MARGIN, down + 2 * MARGIN].join(" ");
  const images = pageImages(place.index, true);
  const extent = `${100 * place.zoom}%`;
  const attributes = { class: page().role, viewBox, width: extent, height: extent };
  const paper = rectangle([0, 0, width, height], { class: "blank" });
  const svg = handling(drawing("svg", attributes, paper, ...images, ...overlay()), { onpointerdown: grab });
  const named = { role: "application", "aria-label": nameOf(place.index), tabindex: "0" };
  return element("div", { class: "stage", ...named }, svg);
}

/** How far to go on, so that one of those edges meets a line of the page.
 * @param {number[]} edges @param {number} axis @param {number} reach */
function pull(edges, axis, reach) {
  const steps = edges.flatMap((edge) => guides.places[axis].map((guide) => guide - edge));
  const nearest = steps.reduce((best, step) => (Math.abs(step) < Math.abs(best) ? step : best), Infinity);
  return Math.abs(nearest) <= reach ? nearest : 0;
}

/** @param {Box} from @param {Grip | null} grip null moves it whole
 * @param {number[]} by @param {number} reach */
function draggedArea(from, grip, by, reach) {
  const spans = [0, 1].map((axis) => {
    const edges = [from[axis], from[axis] + from[axis + 2]];
    const moving = grip ? [0, 1].filter((end) => grip[axis] === 2 * end - 1) : [0, 1];
    const moved = moving.map((end) => edges[end] + by[axis]);
    const step = by[axis] + pull(moved, axis, reach);
    return edges.map((edge, end) => edge + (moving.includes(end) ? step : 0)).sort((a, b) => a - b);
  });
  return [spans[0][0], spans[1][0], ...spans.map(([first, last]) => last - first)];
}

/** @param {PointerEvent} down */
function grab(down) {
  if (down.button || review.waiting) return;
  const svg = findAs(document, "#review .stage > svg", SVGSVGElement);
  const toPage = svg.getScreenCTM()?.inverse() ?? new DOMMatrix();
  const pointOf = (/** @type {PointerEvent} */ event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPage);
    return [x, y];
  };
  const target = /** @type {Element} */ (down.target);
  const grip = target.closest("[data-grip]")?.getAttribute("data-grip")?.split(" ").map(Number);
  const number = Number(target.getAttribute("data-cut") ?? NaN);
  const isNew = !grip && Number.isNaN(number);
  const adds = down.shiftKey || down.ctrlKey || down.metaKey;
  const start = pointOf(down);
  const reachOf = (/** @type {PointerEvent} */ event) => (event.altKey ? 0 : SNAP_PIXELS * toPage.a);

  svg.setPointerCapture(down.pointerId);
  svg.onpointermove = (event) => {
    if (!dragged) {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK_PIXELS) return;
      if (!isNew && !grip && !place.chosen.includes(number)) place.chosen = [number];
      const corner = start.map((edge, axis) => edge + pull([edge], axis, reachOf(event)));
      const from = isNew ? [...corner, 0, 0] : around(chosenCuts());
      dragged = { area: from, from, isNew, revision: pdf().revision };
    }
    const origin = isNew ? dragged.from : start;
    const by = pointOf(event).map((edge, axis) => edge - origin[axis]);
    dragged.area = draggedArea(dragged.from, isNew ? [1, 1] : (grip ?? null), by, reachOf(event));
    review.redraw();
  };
  svg.onpointerup = svg.onpointercancel = (event) => {
    svg.onpointermove = svg.onpointerup = svg.onpointercancel = null;
    if (dragged) drop(event.type === "pointerup");
    else if (!grip) click(number, adds);
  };
}

/** @param {number} number NaN beside every cut @param {boolean} adds */
function click(number, adds) {
  if (Number.isNaN(number)) choose([]);
  else if (!adds) choose([number]);
  else if (place.chosen.includes(number)) choose(place.chosen.filter((each) => each !== number));
  else choose([...place.chosen, number]);
}

/** The cuts stay where they were dropped until the server answers. @param {boolean} isMeant */
async function drop(isMeant) {
  const { area, isNew } = /** @type {NonNullable<typeof dragged>} */ (dragged);
  if (isMeant && Math.min(area[2], area[3]) >= SMALLEST) {
    if (isNew) place.keepsSize = false;
    await changeCuts(() => (isNew ? { op: "draw", box: area } : { op: "move", area }));
  }
  dragged = null;
  review.redraw();
}
