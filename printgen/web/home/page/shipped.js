// The games that come with printgen: a card for each, and the dialog that makes its PDFs.

import { button, element, fill, find, findAs, say } from "../../../base/page/dom.js";
import { counted } from "../../preview/page/lists.js";
import { get, post } from "../../studio/page/api.js";
import { glyph } from "../../studio/page/glyphs.js";
import { attempt, choice, dialogAt, offerPapers, onSubmit, openDialog } from "./parts.js";

/** @typedef {{name: string, sheets: number, paper: string, printing: string}} Pdf */

const home = find(document, "#home");
const { dialog, form } = dialogAt("#making");
const outcome = find(form, ".outcome");
const make = findAs(form, ".primary", HTMLButtonElement);
const showFolder = find(form, "#show-folder");
let chosenGame = "";

/** Links are shown only while this is what they were made from. */
const currentOrder = () => ({ game: chosenGame, ...Object.fromEntries(new FormData(form)) });

function clearOutcome() {
  fill(outcome);
  make.hidden = false;
  showFolder.hidden = true;
}

/** @param {string} game @param {string} title */
async function askHowToPrint(game, title) {
  const printer = await get("printer");
  chosenGame = game;
  offerPapers(form, printer);
  choice(form, "backs").value = printer.backs;
  say(find(dialog, "h2"), `Print ${title}`);
  clearOutcome();
  openDialog(dialog);
}

async function makePdfs() {
  const order = currentOrder();
  make.disabled = true;
  say(make, "Making the PDFs…");
  try {
    const made = await post("make", order);
    if (JSON.stringify(order) === JSON.stringify(currentOrder())) showOutcome(made);
  } finally {
    make.disabled = false;
    say(make, "Make the PDFs");
  }
}

/** @param {{key: string, folder: string, files: Pdf[], notes: string[]}} made */
function showOutcome({ key, folder, files, notes }) {
  fill(
    outcome,
    element("h3", {}, "Ready to print"),
    element("p", {}, "Open the guide first. Print each file at 100% (actual size), never “fit to page”."),
    element("div", { class: "rows" }, ...files.map((file) => linkTo(key, file))),
    ...notes.map((note) => element("p", { class: "quiet" }, note)),
    element("p", { class: "quiet path" }, `They are saved in ${folder}`),
  );
  make.hidden = true;
  showFolder.hidden = false;
  find(outcome, "a").focus();
}

/** @param {string} key @param {Pdf} file */
function linkTo(key, { name, sheets, paper, printing }) {
  const how = sheets ? `${counted(sheets, "sheet")} of ${paper}, ${printing}` : printing;
  const link = { class: "file row", href: `made/${key}/${encodeURIComponent(name)}`, target: "_blank" };
  return element("a", link, glyph("page"), element("strong", {}, name), element("small", {}, how));
}

/** In a tab of its own, as nothing on its page leads back. @param {string} game */
async function openReferee(game) {
  // Browsers allow a new tab only straight after a click.
  const tab = open();
  try {
    const address = await post("referee", { game });
    if (tab) tab.opener = null;
    (tab ?? window).location.assign(address);
  } catch (error) {
    tab?.close();
    throw error;
  }
}

/** @param {HTMLElement} card @param {string} game */
async function describe(card, game) {
  const { title, summary, pictures } = await get("shipped", { game });
  const print = () => attempt(home, () => askHowToPrint(game, title));
  const referee = () => attempt(home, () => openReferee(game));
  const aboutReferee = "It keeps the time and the score while you play";
  say(find(card, "h3"), title);
  say(find(card, "p"), summary);
  fill(find(card, ".fan"), ...pictures.map((/** @type {string} */ src) => element("img", { src, alt: "" })));
  fill(
    find(card, ".actions"),
    button(print, { class: "primary" }, glyph("print"), `Print ${title}`),
    button(referee, { title: aboutReferee }, "Open its referee"),
  );
}

function emptyCard() {
  const parts = [element("span", { class: "fan" }), element("h3"), element("p", {}, "Getting it ready…")];
  return element("article", { class: "game" }, ...parts, element("div", { class: "actions" }));
}

/** @param {string[]} games */
export async function showShipped(games) {
  const cards = games.map(emptyCard);
  fill(find(home, "#shipped"), ...cards);
  for (const [index, game] of games.entries()) await describe(cards[index], game);
}

export function mountShipped() {
  form.addEventListener("change", clearOutcome);
  showFolder.addEventListener("click", () => attempt(form, () => post("show-folder", { game: chosenGame })));
  onSubmit(form, makePdfs);
}
