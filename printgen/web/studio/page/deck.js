// The rest of the deck, beside the card in hand.

import { entryNode, matches, showEntry, showOutlines, wordsOf } from "../../preview/page/gallery.js";
import { mirror } from "../../preview/page/lists.js";
import { PictureLoader } from "../../preview/page/pictures.js";
import { find, findAs } from "../../../base/page/dom.js";
import { selectedPlaced } from "./canvas/geometry.js";
import { takeIn } from "./drops.js";
import { look, on, stepToItem, store } from "./store.js";
import { acceptDrops } from "./uploads.js";

/** @import {Entry} from "../../preview/page/types.js" */

const strip = find(document, "#strip");
const search = findAs(document, "#deck input", HTMLInputElement);
const longest = findAs(document, "#longest", HTMLButtonElement);
const pictures = new PictureLoader(strip);
/** @type {Entry[]} */
let entries = [];
let shownItem = "";

/** Each item once, with the side in hand. A side that they all share is listed once, apart from them. */
function showDeck() {
  const { game, component, side } = store.view.focus;
  const section = store.deck?.games
    .find((each) => each.key === game)
    ?.sections.find((each) => each.key === component);
  const all = section?.members?.length ? section.members : (section?.entries ?? []);
  const found = all.filter((entry) => entry.item && matches(wordsOf(entry), search.value));
  const shared = all.filter((entry) => !entry.item).flatMap((entry) => entry.pictures);
  entries = found.map((entry) => {
    const picture = [...entry.pictures, ...shared].find((each) => each.key === side) ?? entry.pictures[0];
    return { ...entry, key: `${component} ${entry.key}`, pictures: [picture] };
  });
  // The deck comes later than the card, which mustn't move under the pointer then.
  const count = section ? all.filter((entry) => entry.item).length : store.view.piece?.numbers.length;
  if (count !== undefined) find(document, "#design").classList.toggle("one-piece", count < 2);
  if (section) showOutlines(strip, section);
  mirror(strip, entries, entryNode, (figure, entry) => {
    showEntry(figure, entry, pictures);
    figure.role = "option";
    figure.ariaLabel = entry.caption;
  });
  markCurrent();
  pictures.load();
}

function markCurrent() {
  const { item, component } = store.view.focus;
  const figures = [...strip.querySelectorAll("figure")];
  const current = figures.find((figure) => figure.dataset.item === String(item));
  for (const figure of figures) {
    figure.ariaSelected = String(figure === current);
    figure.tabIndex = figure === (current ?? figures[0]) ? 0 : -1;
  }
  longest.disabled = !store.view.piece?.longest;
  if (!current || shownItem === `${component} ${item}`) return;
  shownItem = `${component} ${item}`;
  current.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (strip.contains(document.activeElement)) current.focus();
}

/** @param {number} step to the next item, or the one before */
export function turnItem(step) {
  const items = [...new Set(entries.map((entry) => entry.item))];
  stepToItem((item) => items[items.indexOf(item) + step]);
}

/** The thumbnail under the pointer. @param {Event} event */
function figureAt({ target }) {
  return /** @type {Element} */ (target).closest("figure");
}

/** What falls on a thumbnail is its item's. Between them, it is as if it fell beside the card. */
function mountStripDrops() {
  strip.addEventListener("dragover", (event) => {
    const aim = figureAt(event);
    for (const each of strip.querySelectorAll("figure")) each.classList.toggle("aimed-at", each === aim);
  });
  acceptDrops(strip, async (dropped, event) => {
    const item = Number(figureAt(event)?.dataset.item);
    if (item) await look({ item });
    await takeIn(dropped, item ? { item } : {});
  });
}

let shownFor = "";

export function mountDeck() {
  mountStripDrops();
  strip.addEventListener("click", (event) => {
    const figure = figureAt(event);
    if (figure) look({ item: Number(figure.dataset.item) });
  });
  strip.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    turnItem(step);
  });
  // With a text selected, it is the item in which that text is longest.
  longest.addEventListener("click", () => {
    const byColumn = store.view.piece?.longest ?? {};
    const column = selectedPlaced()
      .flatMap((node) => node.columns)
      .find((name) => name in byColumn);
    look({ item: byColumn[column ?? ""] });
  });
  search.addEventListener("input", showDeck);
  on(["deck"], showDeck);
  on(["view"], () => {
    const { game, component, side } = store.view.focus;
    if (shownFor === `${game} ${component} ${side}`) return markCurrent();
    shownFor = `${game} ${component} ${side}`;
    return showDeck();
  });
  // The pictures of an older version are gone, and the card in hand mustn't wait behind these.
  on(["busy", "deck"], () => {
    pictures.isPaused = store.waiting > 0 || store.deck?.version !== store.view.version;
    pictures.load();
  });
}
