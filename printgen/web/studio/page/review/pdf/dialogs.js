// Choosing other pages, and a piece's own back, by their pictures.

import { button, element } from "../../../../../base/page/dom.js";
import { ask, dropDown, labelled } from "../../widgets.js";
import { correct } from "../state.js";
import { crop, isAsked, isCut, leaf } from "./pictures.js";
import { nameOf, page, pdf, pieceName, place } from "./place.js";

/** @import {Options} from "../fields.js" */
/** @import {Child, Page} from "../types.js" */

/** @type {Options} */
export const FLIPS = [
  ["across", "Side to side"],
  ["down", "Top to bottom"],
  ["same", "Same places"],
];
/** @type {Options} */
const RULES = [
  ["even", "Fronts, then their backs, in turn"],
  ["odd", "Backs, then their fronts, in turn"],
  ["after", "All the fronts, then all the backs"],
  ["last", "The last page is the back of all"],
  ["first", "The first page is the back of all"],
  ["none", "None of them is a page of backs"],
];

/**
 * Gives the pages that were ticked, and the values of any other controls. Null if it is cancelled.
 * @param {string} title @param {string} verb @param {(page: Page, index: number) => boolean} isTicked
 * @param {...Child} more
 */
async function askForPages(title, verb, isTicked, ...more) {
  const { pages } = pdf();
  const boxes = pages.map((each, index) =>
    element("input", { type: "checkbox", checked: isTicked(each, index), "aria-label": nameOf(index) }),
  );
  const ticking = (/** @type {string} */ label, /** @type {(index: number) => boolean} */ test) =>
    button(() => boxes.forEach((box, index) => (box.checked = test(index))), {}, label);
  const shortcuts = element(
    "div",
    { class: "actions" },
    ticking("All", () => true),
    ticking("None", () => false),
    ticking("Odd", (index) => pages[index].number % 2 === 1),
    ticking("Even", (index) => pages[index].number % 2 === 0),
    ticking("From this one on", (index) => index >= place.index),
  );
  const leaves = boxes.map((box, index) => element("label", { class: "leaf" }, box, ...leaf(index)));
  const values = await ask(
    title,
    verb,
    ...more,
    shortcuts,
    element("div", { class: "review-choices" }, ...leaves),
  );
  const ticked = [...boxes.keys()].filter((index) => boxes[index].checked);
  return values && ticked.length ? { ...values, pages: ticked } : null;
}

/** @param {Page} other @param {number} index */
function mayHoldPieces(other, index) {
  return isCut(other) || isAsked(index);
}

export async function copyCuts() {
  const { index } = place;
  const isAlike = (/** @type {Page} */ other, /** @type {number} */ at) =>
    mayHoldPieces(other, at) && String(other.size) === String(page().size);
  const hint = element("p", {}, "They replace each page's own, and are mirrored on pages of backs.");
  const answer = await askForPages("Cut other pages like this one", "Copy the cuts", isAlike, hint);
  if (answer) await correct({ op: "copy-cuts", page: index, ...answer });
}

/** Other pages become what this one is, with the same page of backs or the same fold. */
export async function copyRole() {
  const { role, flip, is_swapped: isSwapped, back_page: backPage } = page();
  const answer = await askForPages(
    "Treat other pages like this one",
    "Apply",
    (_, index) => index === place.index,
  );
  if (!answer) return;
  const hasBacks = backPage !== null && pdf().pages[backPage].role === "backs";
  if (role === "fronts")
    await correct({ op: "backs", back_page: hasBacks ? backPage : null, flip, ...answer });
  else
    await correct({ op: "role", role, ...(role === "fold" && { flip, is_swapped: isSwapped }), ...answer });
}

export async function pairUp() {
  const rule = labelled("Order", dropDown({ name: "rule" }, RULES));
  const flip = labelled("Turned", dropDown({ name: "flip" }, FLIPS));
  const answer = await askForPages("Which pages are backs?", "Pair them", mayHoldPieces, rule, flip);
  if (answer) await correct({ op: "pair-up", ...answer });
}

/** The pieces on pages of backs come first, and then those of every other page.
 * @param {number[][]} fronts the places of those that are to have it */
export async function askForBack(fronts) {
  const { pages } = pdf();
  const isFront = new Set(fronts.map(String));
  const indexes = [...pages.keys()].filter((index) => isCut(pages[index]));
  indexes.sort((a, b) => Number(pages[b].role === "backs") - Number(pages[a].role === "backs"));
  const choices = indexes.flatMap((index) =>
    pages[index].cuts.flatMap(({ box, turn, is_on: isOn }, number) => {
      if (!isOn || isFront.has(String([index, number]))) return [];
      const radio = {
        type: "radio",
        name: "back",
        value: `${index} ${number}`,
        required: true,
        "aria-label": pieceName([index, number]),
      };
      const picture = crop({ place: [index, number], box, turn: turn ?? 0 });
      const caption = element("span", { class: "caption" }, nameOf(index));
      return element("label", { class: "leaf" }, element("input", radio), picture, caption);
    }),
  );
  const answer = await ask(
    "Choose the back",
    "Use it",
    element("div", { class: "review-choices" }, ...choices),
  );
  return answer?.back.split(" ").map(Number);
}
