// A chart of the copies that have each value of a column. Its bars can be pointed at.

import { counted } from "../../../preview/page/lists.js";
import { button, element } from "../../../../base/page/dom.js";
import { figure } from "./parts.js";

/**
 * @typedef {{number: number, name: string, count: number}} Item
 * @typedef {{label: string, items: number[]}} Bar
 * @typedef {{mean: number, deviation: number, least: number, median: number, most: number}} Spread
 * @typedef {{column: string, heading: string, isTelling: boolean, spread: Spread | null, bars: Bar[]}} Chart
 * @typedef {{isDie: boolean, dice: number, supplies: string[], items: Item[], charts: Chart[]}} MakeUp
 */

const COLORS = 10;
// In pixels: the narrowest chart of the Balance tab, and what each character and each bar's margins take.
const [USUAL_WIDTH, CHARACTER_WIDTH, BAR_MARGINS] = [232, 7.5, 6];
// Upright bars are never wider than this many characters.
const LONGEST_UPRIGHT = 7;

/** @param {Bar} bar */
export function labelOf({ label }) {
  return label || "blank";
}

/** @param {HTMLElement} node @param {number} index of a bar in the chart that splits the others */
function colored(node, index) {
  node.style.setProperty("--color", `var(--series-${index % COLORS})`);
  // Later rounds of the same colours are paler.
  node.style.opacity = String(1 / (1 + Math.floor(index / COLORS)));
  return node;
}

/** @param {Chart} split */
export function legendNode(split) {
  const entries = split.bars.flatMap((bar, index) =>
    bar.items.length ? [element("li", { dir: "auto" }, colored(element("i"), index), labelOf(bar))] : [],
  );
  return element("ul", { class: "legend", "aria-label": `Colours by ${split.heading}` }, ...entries);
}

/**
 * @param {Chart} chart
 * @param {object} how
 * @param {Item[]} how.items
 * @param {Chart} [how.split] the column that divides each bar
 * @param {Set<string>} [how.chosen] the labels that have been pointed at, if its bars can be
 * @param {() => void} [how.changed]
 * @param {number} [how.width] in pixels
 */
export function chartNode(chart, { items, split, chosen, changed, width = USUAL_WIDTH }) {
  const counts = new Map(items.map((item) => [item.number, item.count]));
  const piecesIn = (/** @type {number[]} */ numbers) =>
    numbers.reduce((sum, number) => sum + (counts.get(number) ?? 0), 0);
  const highest = Math.max(...chart.bars.map((bar) => piecesIn(bar.items)));

  /** @param {Bar} bar */
  function shares(bar) {
    const own = new Set(bar.items);
    return (split?.bars ?? []).flatMap((other, index) => {
      const pieces = piecesIn(other.items.filter((number) => own.has(number)));
      const title = `${labelOf(bar)}, ${labelOf(other)}: ${counted(pieces, "piece")}`;
      const share = colored(element("i", { title }), index);
      share.style.flexGrow = String(pieces);
      return pieces ? [share] : [];
    });
  }

  /** @param {Bar} bar @param {Set<string>} pointed @param {string} label @param {number} pieces */
  function toggler(bar, pointed, label, pieces) {
    const toggle = () => {
      if (!pointed.delete(bar.label)) pointed.add(bar.label);
      node.ariaPressed = String(pointed.has(bar.label));
      changed?.();
    };
    const node = button(toggle, { "aria-label": label, title: label, disabled: !pieces });
    node.ariaPressed = String(pointed.has(bar.label));
    return node;
  }

  const bars = chart.bars.map((bar) => {
    const pieces = piecesIn(bar.items);
    const label = `${chart.heading} ${labelOf(bar)}: ${counted(pieces, "piece")}`;
    const node = chosen ? toggler(bar, chosen, label, pieces) : element("div", { title: label });
    node.append(
      element("span", { class: "name", dir: "auto" }, bar.label || (chart.spread ? "–" : "blank")),
      element("span", { class: "bar" }, ...shares(bar)),
      element("span", { class: "count" }, pieces ? figure(pieces) : ""),
    );
    node.style.setProperty("--share", String(pieces / highest));
    return node;
  });
  const longest = Math.max(...chart.bars.map((bar) => bar.label.length));
  // Otherwise their labels would run into each other.
  const isRoomy = (longest * CHARACTER_WIDTH + BAR_MARGINS) * bars.length <= width;
  const isUpright = chart.spread && isRoomy && longest <= LONGEST_UPRIGHT;
  return element(
    "div",
    { class: "make-up", role: "group", "aria-label": `Copies by ${chart.heading}` },
    element("h3", { dir: "auto" }, chart.heading, chart.spread && spreadNode(chart.spread)),
    element("div", { class: isUpright ? "upright" : "level" }, ...bars),
  );
}

/** @param {Spread} spread */
function spreadNode({ mean, deviation, median }) {
  const title = "The mean, the standard deviation and the median, weighted by copies";
  return element(
    "small",
    { title },
    `mean ${figure(mean)} ± ${figure(deviation)} · median ${figure(median)}`,
  );
}
