// In a folder that has no game: the templates, and a place to drop a spreadsheet, pictures or a PDF.

import { counted } from "../../preview/page/lists.js";
import { button, element, fill, find, findAs, say } from "../../../base/page/dom.js";
import { endAddition, resumeAddition } from "./addition.js";
import { Refusal, get, post } from "./api.js";
import { chooseFiles, isKind } from "./choosing.js";
import { addComponent } from "./components.js";
import { isBoxEmpty } from "./game.js";
import { glyph } from "./glyphs.js";
import { mountReview, openReview } from "./review/screen.js";
import { look, on, store } from "./store.js";
import { PICTURES, TABLES, acceptDrops, checkCount, upload } from "./uploads.js";
import { welcome } from "./welcome.js";
import { asSentence, choose, complain } from "./widgets.js";

/** @import {Dropped} from "./choosing.js" */

const SOURCES = [...TABLES, ...PICTURES, ".pdf"];
const screen = find(document, "#start");
const trouble = find(screen, "[role=alert]");
const progress = find(screen, "[role=status]");
let isShown = false;

/**
 * @typedef {object} Wish
 * @property {string} [template]
 * @property {string} [address]
 * @property {boolean} [named] what the studio was started on
 * @property {string[]} [sources] a table or PDFs; none is the pictures
 * @property {string[]} [dropped]
 */

/** A template becomes a game at once, and anything else is reviewed first.
 * @param {() => Promise<Wish>} prepare */
async function begin(prepare) {
  screen.inert = true;
  fill(trouble);
  /** @type {Wish | null} */
  let wish = null;
  try {
    wish = await prepare();
    say(progress, wish.template ? "Laying out your game…" : "Looking for the pieces…");
    const view = await post("start", wish);
    if (view) openReview(view);
    else await openGame();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showTrouble(error, wish);
  } finally {
    screen.inert = false;
    say(progress, "");
  }
}

/** A blank one asks for its first component. */
async function openGame() {
  await look({ tab: "design" });
  if (isBoxEmpty()) addComponent();
}

/** @param {string} kind of the source, or blank if its review was given up */
async function endReview(kind) {
  if (await endAddition(Boolean(kind))) return;
  if (kind) welcome(kind);
  else await showStart().catch(complain);
}

/** @param {Refusal} refusal @param {Wish | null} wish */
async function showTrouble(refusal, wish) {
  if (refusal.choices.length) {
    const choice = await choose(refusal);
    if (choice) begin(async () => ({ ...wish, ...choice.adds }));
    return;
  }
  fill(trouble, element("strong", {}, asSentence(refusal.message)), ` ${asSentence(refusal.hint)}`);
}

/** @param {Dropped[]} files */
async function receive(files) {
  checkCount(files);
  const usable = files.filter(({ name }) => isKind(name, SOURCES));
  if (!usable.length) {
    const hint = "use a CSV, xlsx or ods table, a PDF, or PNG, JPEG, WebP or SVG pictures";
    throw new Refusal(`printgen can't make a game of ${files[0]?.name ?? "an empty folder"}`, hint);
  }
  const dropped = [];
  for (const each of usable) {
    say(progress, `Reading ${each.name}…`);
    dropped.push(await upload(each));
  }
  return { dropped };
}

async function chooseSources() {
  const files = await chooseFiles(SOURCES, true);
  if (files.length) begin(() => receive(files));
}

/** Offers what lies in the folder already.
 * @param {{folder: string, sources: string[], pictures: number}} start */
function showFolder({ folder, sources, pictures }) {
  say(find(screen, "#folder"), folder);
  const offer = (/** @type {string[]} */ names, /** @type {string} */ icon, /** @type {string} */ label) =>
    button(() => begin(async () => ({ sources: names })), {}, glyph(icon), `Use ${label}`);
  const pdfs = sources.filter((name) => isKind(name, [".pdf"]));
  fill(
    find(screen, "#found"),
    ...sources.map((name) => offer([name], pdfs.includes(name) ? "page" : "column", name)),
    pdfs.length > 1 && offer(pdfs, "page", `all ${pdfs.length} PDFs`),
    pictures > 0 && offer([], "image", `the ${counted(pictures, "picture")} here`),
  );
}

/** Goes on with a review that is open, or opens the one that the studio was started for. */
async function showStart() {
  const [start, view] = [await get("start"), await get("review")];
  showFolder(start);
  if (view) openReview(view);
  else if (start.named) await begin(async () => ({ named: true }));
  await showTemplates(start.templates);
}

/** @param {{name: string, title: string, summary: string}[]} templates */
async function showTemplates(templates) {
  const cards = templates.map(({ name: template, title, summary }) => {
    const parts = [
      element("span", { class: "fan" }),
      element("strong", {}, title),
      element("small", {}, summary),
    ];
    return button(
      () => begin(async () => ({ template })),
      { class: "template", "data-name": template },
      ...parts,
    );
  });
  fill(find(screen, "#templates"), ...cards);
  // One at a time, so that starting a game never waits for more than one of them.
  for (const [index, { name }] of templates.entries()) {
    if (store.view.exists || document.body.matches(".reviewing")) return;
    const { pictures } = await get("template", { name });
    const faces = pictures.map((/** @type {string} */ src) => element("img", { src, alt: "" }));
    const blank = element("span", { class: "blank" }, glyph("plus"));
    fill(find(cards[index], ".fan"), ...(faces.length ? faces : [blank]));
  }
}

const zone = find(screen, ".drop-zone");

export function mountStart() {
  zone.prepend(glyph("upload"));
  find(zone, ".actions").append(button(chooseSources, { class: "primary" }, "Choose files…"));
  mountReview({ made: endReview, left: () => endReview("") });
  resumeAddition().catch(complain);
  find(zone, "#address").addEventListener("submit", (event) => {
    event.preventDefault();
    begin(async () => ({ address: findAs(zone, "#address input", HTMLInputElement).value.trim() }));
  });
  acceptDrops(screen, (dropped) => begin(() => receive(dropped)));
  on(["view"], () => {
    if (!store.view.exists && !isShown) showStart().catch(complain);
    isShown = !store.view.exists;
  });
}
