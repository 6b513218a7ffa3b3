// The Balance tab: what a component is made of, the odds of a draw, sample hands, and a plot of two columns.

import { button, element, fill, say } from "../../../../base/page/dom.js";
import { post } from "../api.js";
import { on, store } from "../store.js";
import { labelled } from "../widgets.js";
import { Hand } from "./hands.js";
import { chartNode, labelOf, legendNode } from "./make-up.js";
import { oddsNodes } from "./odds.js";
import { Latest, offer, panel, remark } from "./parts.js";
import { trendNodes } from "./trend.js";

/** @import {Chart, MakeUp} from "./make-up.js" */
/** @import {Odds} from "./odds.js" */

const USUAL_HAND = 5;

const poolChoice = element("select", { "aria-label": "What to count" });
const splitChoice = element("select");
const [xChoice, yChoice] = ["Across", "Up"].map((label) => element("select", { "aria-label": label }));
const drawSize = element("input", { type: "number", min: "1", max: "1000", required: true });
const drawLabel = labelled("Draw", drawSize);
const condition = element("input", {
  placeholder: "or type one, as in cost >= 3",
  "aria-label": "Condition",
});
const [chartArea, oddsArea, trendArea] = [0, 1, 2].map(() => element("div"));
const pointedArea = element("div", { class: "actions" });
const dealButton = button(dealAgain, {}, "Deal again");
const hand = new Hand();

const oddsPanel = panel(
  "Odds",
  [drawLabel],
  element("div", { class: "condition" }, pointedArea, condition),
  oddsArea,
);
const handPanel = panel("Sample", [dealButton], hand.node);
const trendPanel = panel("Trend", [yChoice, "against", xChoice], trendArea);
const makeUpPanel = panel("Make-up", [poolChoice, labelled("Split by", splitChoice)], chartArea);
export const balanceTab = element(
  "main",
  { id: "balance", "data-panel": true },
  element("div", {}, makeUpPanel, trendPanel),
  element("div", {}, oddsPanel, handPanel),
);

const [makeUps, oddses, trends] = [new Latest(), new Latest(), new Latest()];
/** @type {MakeUp | null} */
let makeUp = null;
/** The labels of the bars that have been pointed at, by column. @type {Map<string, Set<string>>} */
const pointed = new Map();
/** @type {number[]} */
let matches = [];
let [shownVersion, shownComponent, shownPool] = ["", "", ""];

const ofPool = () => ({ game: store.view.focus.game, pool: poolChoice.value || store.view.focus.component });

function showTab() {
  const { focus, version } = store.view;
  const component = `${focus.game} ${focus.component}`;
  if (focus.tab !== "balance" || (version === shownVersion && component === shownComponent)) return;
  if (component !== shownComponent) poolChoice.value = "";
  [shownVersion, shownComponent] = [version, component];
  askForMakeUp();
}

function askForMakeUp() {
  // Their fields start afresh for another pool, so anything typed meanwhile would be lost.
  if (shownPool !== JSON.stringify(ofPool())) oddsPanel.hidden = handPanel.hidden = true;
  makeUps.follow(post("balance/make-up", ofPool()), showMakeUp, (refusal) => {
    makeUp = null;
    fill(chartArea, refusal);
    for (const each of [oddsPanel, handPanel, trendPanel]) each.hidden = true;
  });
}

/** @param {MakeUp} answer */
function showMakeUp(answer) {
  makeUp = answer;
  const named = (/** @type {string} */ name) => /** @type {[string, string]} */ ([name, name]);
  offer(poolChoice, [["", store.view.focus.component], ...answer.supplies.map(named)]);
  poolChoice.hidden = !answer.supplies.length;
  const headed = (/** @type {Chart} */ chart) =>
    /** @type {[string, string]} */ ([chart.column, chart.heading]);
  offer(splitChoice, [["", "nothing"], ...answer.charts.map(headed)]);
  const numeric = answer.charts.filter(({ spread }) => spread).map(headed);
  offer(xChoice, numeric);
  offer(yChoice, numeric, 1);
  trendPanel.hidden = numeric.length < 2;
  oddsPanel.hidden = handPanel.hidden = false;
  if (shownPool !== JSON.stringify(ofPool())) startAfresh(answer);
  showCharts();
  showOdds();
  showTrend();
}

/** @param {MakeUp} answer */
function startAfresh(answer) {
  shownPool = JSON.stringify(ofPool());
  pointed.clear();
  condition.value = "";
  const total = answer.items.reduce((sum, item) => sum + item.count, 0);
  drawSize.value = String(
    answer.isDie ? Math.max(answer.dice, 1) : Math.min(USUAL_HAND, Math.ceil(total / 2)),
  );
  say(drawLabel.children[0], answer.isDie ? "Roll" : "Draw");
  say(dealButton, answer.isDie ? "Roll again" : "Deal again");
  hand.deal(answer, drawSize.valueAsNumber);
}

function showCharts() {
  if (!makeUp) return;
  const { items, charts } = makeUp;
  const split = charts.find(({ column }) => column === splitChoice.value);
  const nodes = charts.map((chart) => {
    const chosen = pointed.get(chart.column) ?? new Set();
    pointed.set(chart.column, chosen);
    return chartNode(chart, { items, split, chosen, changed: showOdds });
  });
  const none = !charts.length && remark("It has no column of numbers, or of values that items share.");
  fill(chartArea, split && legendNode(split), element("div", { class: "charts" }, ...nodes), none);
}

/** The bars that are pointed at, in each chart that has any. */
function pointedBars() {
  const all = (makeUp?.charts ?? []).map(({ column, heading, bars }) => ({
    column,
    heading,
    bars: bars.filter(({ label }) => pointed.get(column)?.has(label)),
  }));
  return all.filter(({ bars }) => bars.length);
}

/** @param {string} column */
function forget(column) {
  pointed.delete(column);
  showCharts();
  showOdds();
}

function showOdds() {
  const parts = pointedBars();
  const chips = parts.map(({ column, heading, bars }) => {
    const words = `${heading} is ${bars.map(labelOf).join(" or ")}`;
    return button(() => forget(column), { class: "chip", title: "Take this out of the condition" }, words);
  });
  fill(pointedArea, ...chips.flatMap((chip, index) => [index > 0 && "and", chip]));
  const sets = parts.map(({ bars }) => new Set(bars.flatMap((bar) => bar.items)));
  const items = sets.length ? [...sets[0]].filter((number) => sets.every((set) => set.has(number))) : null;
  const isAsked = (items || condition.value.trim()) && drawSize.validity.valid;
  const asked = { ...ofPool(), draw: drawSize.valueAsNumber, items, condition: condition.value };
  const advice = drawSize.validity.valid ? "Click the bars that you hope for." : drawSize.validationMessage;

  /** @param {Odds | null} odds @param {HTMLElement} [otherwise] */
  function show(odds, otherwise = remark(advice)) {
    fill(oddsArea, ...(odds ? oddsNodes(odds, Boolean(makeUp?.isDie)) : [otherwise]));
    matches = odds?.items ?? [];
    showHand();
  }
  oddses.follow(isAsked ? post("balance/odds", asked) : null, show, (refusal) => show(null, refusal));
}

function showTrend() {
  if (!makeUp || trendPanel.hidden) return;
  const { items } = makeUp;
  const [x, y] = [xChoice.value, yChoice.value];
  const headings = [xChoice, yChoice].map((choice) => choice.selectedOptions[0].text);
  trends.follow(
    post("balance/trend", { ...ofPool(), x, y }),
    (trend) => fill(trendArea, ...trendNodes(trend, headings, items)),
    (refusal) => fill(trendArea, refusal),
  );
}

function showHand() {
  if (makeUp && store.view.focus.tab === "balance") hand.show(makeUp, ofPool().pool, matches);
}

function dealAgain() {
  if (makeUp && drawSize.validity.valid) hand.deal(makeUp, drawSize.valueAsNumber);
  showHand();
}

export function mountBalance() {
  poolChoice.addEventListener("change", askForMakeUp);
  splitChoice.addEventListener("change", showCharts);
  condition.addEventListener("change", showOdds);
  for (const listener of [dealAgain, showOdds]) drawSize.addEventListener("input", listener);
  for (const choice of [xChoice, yChoice]) choice.addEventListener("change", showTrend);
  on(["view"], showTab);
  on(["deck"], showHand);
}
