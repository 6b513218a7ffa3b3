// One column plotted against another, with the line that fits best and the items that lie far from it.

import { button, element } from "../../../../base/page/dom.js";
import { drawing } from "../glyphs.js";
import { look } from "../store.js";
import { figure, remark } from "./parts.js";

/** @import {Item} from "./make-up.js" */
/**
 * @typedef {{item: number, x: number, y: number, excess: number, is_far: boolean}} Point
 * @typedef {{slope: number, intercept: number, points: Point[]}} Trend
 */

const [WIDTH, HEIGHT] = [440, 260];
const [LEFT, RIGHT, TOP, BOTTOM] = [52, 424, 16, 218];
const MOST_TICKS = 8;
const MOST_NAMED = 12;
const MOST_LABELLED = 5;

/** Round numbers that span the values, and where each value falls.
 * @param {number[]} values @param {number} from @param {number} to */
function axis(values, from, to) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const finest = Math.max((most - least || 1) / MOST_TICKS, values.every(Number.isInteger) ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(finest));
  const step = power * ([1, 2, 5].find((factor) => power * factor >= finest) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.min(Math.max(Math.ceil(most / step) - first, 1), 2 * MOST_TICKS);
  const ticks = Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
  const place = (/** @type {number} */ value) =>
    from + ((value / step - first + 0.3) / (steps + 0.6)) * (to - from);
  return { ticks, place };
}

/** @param {Trend} trend @param {string[]} columns @param {(point: Point) => string} nameOf */
function plot({ slope, intercept, points }, columns, nameOf) {
  const xs = points.map(({ x }) => x);
  const ends = [Math.min(...xs), Math.max(...xs)].map((x) => ({ x, y: intercept + slope * x }));
  const ys = points.map(({ y }) => y);
  const [across, up] = [axis(xs, LEFT, RIGHT), axis(ys, BOTTOM, TOP)];
  const grid = [
    ...up.ticks.flatMap((tick) => [
      drawing("path", { class: "rule", d: `M${LEFT} ${up.place(tick)}H${RIGHT}` }),
      drawing("text", { x: LEFT - 6, y: up.place(tick) + 4, "text-anchor": "end" }, figure(tick)),
    ]),
    ...across.ticks.map((tick) => drawing("text", { x: across.place(tick), y: BOTTOM + 16 }, figure(tick))),
    drawing("text", { x: (LEFT + RIGHT) / 2, y: HEIGHT - 6 }, columns[0]),
    drawing("text", { transform: `translate(12 ${(TOP + BOTTOM) / 2}) rotate(-90)` }, columns[1]),
  ];
  const line = ends.map(({ x, y }) => `${across.place(x)} ${up.place(y)}`).join("L");

  /** Items in the same place share a dot, which grows with their number. @type {Map<string, Point[]>} */
  const spots = new Map();
  for (const point of points)
    spots.set(`${point.x} ${point.y}`, [...(spots.get(`${point.x} ${point.y}`) ?? []), point]);
  const labelled = farthest(points).slice(0, MOST_LABELLED);
  const dots = [...spots.values()].flatMap((alike) => {
    const [first] = alike;
    const [cx, cy, r] = [
      across.place(first.x),
      up.place(first.y),
      Math.min(3 + 1.6 * Math.sqrt(alike.length), 12),
    ];
    const title = drawing("title", {}, alike.slice(0, MOST_NAMED).map(nameOf).join(", "));
    const dot = drawing("circle", { cx, cy, r, class: first.is_far ? "far" : "" }, title);
    dot.addEventListener("click", () => goTo(first));
    const side = cx > WIDTH / 2 ? -1 : 1;
    const place = { x: cx + side * (r + 4), y: cy + 4, "text-anchor": side < 0 ? "end" : "start" };
    const name = nameOf(first) + (alike.length > 1 ? ` +${alike.length - 1}` : "");
    return labelled.includes(first) ? [dot, drawing("text", { ...place, class: "far" }, name)] : [dot];
  });
  const label = `${columns[1]} against ${columns[0]}`;
  const attributes = { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label };
  return drawing("svg", attributes, ...grid, drawing("path", { class: "fit", d: `M${line}` }), ...dots);
}

/** @param {Point[]} points */
function farthest(points) {
  return points.filter((point) => point.is_far).sort((a, b) => Math.abs(b.excess) - Math.abs(a.excess));
}

/** @param {Point} point */
function goTo({ item }) {
  look({ tab: "data", item });
}

/** @param {Trend} trend @param {string[]} columns across, and up @param {Item[]} items */
export function trendNodes(trend, columns, items) {
  const names = new Map(items.map(({ number, name }) => [number, name || `Item ${number}`]));
  const nameOf = (/** @type {Point} */ point) => names.get(point.item) ?? "";
  const far = farthest(trend.points);
  const entries = far.slice(0, MOST_NAMED).map((point) => {
    const link = button(() => goTo(point), { dir: "auto" }, nameOf(point));
    const usual = figure(Math.round((point.y - point.excess) * 10) / 10);
    return element("li", {}, link, ` has ${columns[1]} ${figure(point.y)}, where the trend gives ${usual}`);
  });
  const slope = `Each 1 of ${columns[0]} goes with ${figure(trend.slope)} of ${columns[1]}.`;
  return [
    plot(trend, columns, nameOf),
    remark(`${slope} ${far.length ? "Far from that line:" : "No item lies far from that line."}`),
    element("ul", { class: "outliers" }, ...entries),
    far.length > MOST_NAMED && remark(`And ${far.length - MOST_NAMED} more.`),
  ];
}
