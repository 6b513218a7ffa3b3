// All of a PDF's pieces, by deck. Those of many pages can be chosen here, and changed together.

import { element } from "../../../../../base/page/dom.js";
import { counted } from "../../../../preview/page/lists.js";
import { act, actionsOf, afterClick, section } from "../fields.js";
import { handling } from "../patch.js";
import { correct, review } from "../state.js";
import { askForBack } from "./dialogs.js";
import { crop } from "./pictures.js";
import { openPage, pdf, pieceName } from "./place.js";

/** @import {Side} from "../types.js" */

/** The keys of the chosen pieces. They hold only until the next change, which may renumber the cuts. */
let chosen = { keys: /** @type {string[]} */ ([]), of: "" };

const keyOf = (/** @type {Side[]} */ [front]) => String(front.place);
const allPairs = () => pdf().decks.flatMap((deck) => deck.pairs);
const now = () => `${pdf().key} ${pdf().revision}`;
const chosenKeys = () => (chosen.of === now() ? chosen.keys : []);

/** @param {string[]} keys */
function choose(keys) {
  chosen = { keys, of: now() };
  review.redraw();
}

export function allPieces() {
  const isChosen = new Set(chosenKeys());
  const tile = (/** @type {Side[]} */ sides) => {
    const [key, label] = [keyOf(sides), pieceName(sides[0].place)];
    const state = { "aria-pressed": String(isChosen.has(key)), "aria-label": label, title: label };
    const pictures = sides.map((side) => crop(side));
    return handling(element("button", { type: "button", class: "pair", ...state }, ...pictures), {
      onclick: (event) => choose(afterClick(chosenKeys(), key, allPairs().map(keyOf), event)),
    });
  };
  const decks = pdf().decks.map(({ title, pairs }) => {
    const every = act(() => choose(pairs.map(keyOf)), { class: "tool link" }, "Choose all");
    const header = element("header", {}, element("h2", {}, title), every);
    return element("section", {}, header, element("div", { class: "pairs" }, ...pairs.map(tile)));
  });
  return element("div", { class: "shelves", "data-key": "pieces" }, ...decks);
}

export function chosenPanel() {
  const places = chosenKeys().map((key) => key.split(",").map(Number));
  if (!places.length) return element("p", { class: "note" }, "Click a piece. Shift and Ctrl choose several.");
  const chooseBack = async () => {
    const back = await askForBack(places);
    if (back) await correct({ op: "pieces", places, back });
  };
  const [index, number] = places[0];
  return section(
    places.length > 1 ? counted(places.length, "piece") : pieceName(places[0]),
    actionsOf([
      ["Choose a back…", chooseBack],
      ["Leave out", () => correct({ op: "pieces", places, is_on: false })],
      ["Show on its page", () => openPage(index, [number])],
    ]),
  );
}
