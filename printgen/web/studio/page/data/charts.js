// The first few of the Balance tab's charts, beside the table.

import { element, fill, find, findAs } from "../../../../base/page/dom.js";
import { Refusal, post } from "../api.js";
import { chartNode } from "../loop/make-up.js";
import { on, store } from "../store.js";

/** @import {MakeUp} from "../loop/make-up.js" */

const USUAL_CHARTS = 3;
const area = find(document, "#charts");
const choice = findAs(document, "#chart-column", HTMLSelectElement);
/** @type {MakeUp | null} */
let makeUp = null;
let askedFor = "";

function showCharts() {
  const { charts = [], items = [] } = makeUp ?? {};
  const chosen = charts.find((chart) => chart.column === choice.value);
  const options = charts.map(({ column, heading }) => element("option", { value: column }, heading));
  fill(choice, element("option", { value: "" }, "Copies by…"), ...options);
  choice.value = chosen?.column ?? "";
  const usual = charts.filter(({ isTelling }) => isTelling).slice(0, USUAL_CHARTS);
  const width = area.clientWidth - 2 * parseFloat(getComputedStyle(area).paddingLeft);
  fill(area, ...(chosen ? [chosen] : usual).map((chart) => chartNode(chart, { items, width })));
}

/** As with the rest of the deck, they wait for a pause in the typing. */
async function count() {
  const { tab, game, component } = store.view.focus;
  const wanted = JSON.stringify([game, component, store.deck?.version]);
  if (tab !== "data" || wanted === askedFor) return;
  askedFor = wanted;
  const answer = await post("balance/make-up", { game, pool: component }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return null;
  });
  if (wanted !== askedFor) return;
  makeUp = answer;
  showCharts();
}

export function mountCharts() {
  choice.addEventListener("change", showCharts);
  addEventListener("resize", showCharts);
  on(["view", "deck"], count);
}
