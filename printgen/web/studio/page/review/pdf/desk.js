// A PDF: its pages, the open one with its cuts, and each front beside its back.

import { element } from "../../../../../base/page/dom.js";
import { glyph } from "../../glyphs.js";
import { act, iconAct } from "../fields.js";
import { correct, review } from "../state.js";
import { pairUp } from "./dialogs.js";
import { panel, scalePanel } from "./panel.js";
import { crop, isCut, leaf } from "./pictures.js";
import { allPieces, chosenPanel } from "./pieces.js";
import { around, changeCuts, choose, chosenCuts, isSameSize, nameOf, openPage, page, pdf } from "./place.js";
import { pieceName, place, restyle } from "./place.js";
import { stage } from "./stage.js";

/** @import {Correction, Desk, Side} from "../types.js" */

const ZOOMS = [1, 1.5, 2, 3, 4, 6];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// Millimetres that an arrow key moves, alone and with Shift.
const [NUDGE, SHOVE] = [0.1, 1];

/** @returns {Desk} */
export function pdfDesk() {
  const first = pdf().pages.findIndex(({ role }) => role === "fronts" || role === "fold");
  Object.assign(place, { index: Math.max(first, 0), showsPieces: false, zoom: 1, keepsSize: false });
  place.chosen = [...page().cuts.keys()];
  return {
    goTo: ({ pages = [] }) => openPage(pages[0] ?? 0),
    isAt: ({ pages = [] }) => pages.includes(place.index),
    answer,
    press,
    draw: () => ({
      tabs: tabs(),
      list: pageList(),
      work: place.showsPieces ? [allPieces()] : [toolbar(), stage(), strip()],
      panel: place.showsPieces ? [chosenPanel(), scalePanel()] : panel(),
    }),
  };
}

/** @param {Correction} correction */
async function answer(correction) {
  if (correction.op === "pair-up" && !correction.rule) await pairUp();
  else await correct(correction);
  // It may have given the cuts other numbers.
  chooseAll();
}

function tabs() {
  const tab = (/** @type {string} */ label, /** @type {boolean} */ showsPieces) => {
    const input = element("input", {
      type: "radio",
      name: "review-tab",
      checked: place.showsPieces === showsPieces,
    });
    input.onchange = () => {
      place.showsPieces = showsPieces;
      review.redraw();
    };
    return element("label", {}, input, label);
  };
  return element("span", { class: "choice", role: "radiogroup" }, tab("Pages", false), tab("Pieces", true));
}

function pageList() {
  const { pages } = pdf();
  const hasSeveral = pages.some(({ file }) => file !== pages[0].file);
  return pages.flatMap(({ file }, index) => {
    const isCurrent = index === place.index && !place.showsPieces;
    const attributes = { class: "leaf", "aria-current": String(isCurrent), "aria-label": nameOf(index) };
    const heading =
      file !== pages[index - 1]?.file && element("h2", { title: file }, hasSeveral ? file : "Pages");
    return [heading, act(() => openPage(index), attributes, ...leaf(index))];
  });
}

const chooseAll = () => choose([...page().cuts.keys()]);
const remove = () => changeCuts(() => ({ op: "remove" }));

async function removeOthers() {
  const others = () => [...page().cuts.keys()].filter((number) => !place.chosen.includes(number));
  await changeCuts(() => ({ op: "remove", cuts: others() }));
  chooseAll();
}

function chooseAlike() {
  const { cuts } = page();
  choose([...cuts.keys()].filter((number) => chosenCuts().some((cut) => isSameSize(cut, cuts[number]))));
}

/** @param {number} step */
function zoom(step) {
  place.zoom = ZOOMS[ZOOMS.indexOf(place.zoom) + step] ?? place.zoom;
  review.redraw();
  document.querySelector("#review .frame")?.scrollIntoView({ block: "center", inline: "center" });
}

function toolbar() {
  const hasCuts = isCut(page()) && page().cuts.length > 0;
  const hasChosen = hasCuts && chosenCuts().length > 0;
  /** @param {string} icon @param {string} label @param {() => unknown} action @param {boolean} isAble */
  const tool = (icon, label, action, isAble) =>
    act(action, { class: "tool", disabled: !isAble }, glyph(icon), element("span", {}, label));
  return element(
    "div",
    { class: "toolbar" },
    element(
      "span",
      { class: "tools" },
      tool("repeat", "All cuts", chooseAll, hasCuts),
      tool("ungroup", "Same size", chooseAlike, hasChosen),
      tool("duplicate", "Duplicate", () => changeCuts(() => ({ op: "duplicate" })), hasChosen),
      tool("trash", "Remove", remove, hasChosen),
      tool("filter", "Keep only these", removeOthers, hasChosen && chosenCuts().length < page().cuts.length),
    ),
    element(
      "span",
      { class: "tools" },
      iconAct("minus", "Zoom out", () => zoom(-1), place.zoom === ZOOMS[0]),
      element("span", { class: "zoom" }, place.zoom === 1 ? "Fit" : `${place.zoom}×`),
      iconAct("plus", "Zoom in", () => zoom(1), place.zoom === ZOOMS.at(-1)),
    ),
  );
}

/** @param {Side[]} sides */
function pairButton(sides) {
  const [index, number] = (sides.find((side) => side.place[0] === place.index) ?? sides[0]).place;
  const isChosen = place.chosen.length === 1 && place.chosen[0] === number;
  const label = pieceName([index, number]);
  const attributes = { class: "pair", "aria-pressed": String(isChosen), "aria-label": label, title: label };
  return act(() => openPage(index, [number]), attributes, ...sides.map((side) => crop(side, true)));
}

function strip() {
  const pairs = pdf().decks.flatMap((deck) => deck.pairs);
  const own = pairs.filter((sides) => sides.some((side) => side.place[0] === place.index));
  const nothing = page().role === "whole" ? "This page prints whole." : "No piece comes from this page.";
  const contents = own.length
    ? own.map(pairButton)
    : [element("p", { class: "note" }, nothing)];
  return element(
    "div",
    { class: "pairs", "aria-label": "Each front beside its back", role: "group" },
    ...contents,
  );
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (place.showsPieces) return false;
  const hasChosen = isCut(page()) && chosenCuts().length > 0;
  const isOnStage = /** @type {Element} */ (event.target).matches(".stage");
  const arrow = ARROWS[event.key];
  if (event.key === "PageDown" || event.key === "PageUp")
    openPage(place.index + (event.key === "PageUp" ? -1 : 1));
  else if (event.key === "a" && (event.ctrlKey || event.metaKey)) chooseAll();
  else if (!hasChosen || !isOnStage) return false;
  else if (event.key === "Escape") choose([]);
  else if (event.key === "Delete" || event.key === "Backspace") remove();
  else if (event.key === " ") restyle({ is_on: !chosenCuts().some((cut) => cut.is_on) });
  else if (arrow) nudge(arrow.map((sign) => sign * (event.shiftKey ? SHOVE : NUDGE)));
  else return false;
  return true;
}

/** @param {number[]} by */
function nudge(by) {
  changeCuts(() => ({ op: "move", area: around(chosenCuts()).map((edge, side) => edge + (by[side] ?? 0)) }));
}
