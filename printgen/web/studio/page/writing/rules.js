// The Rules tab: a book's Markdown beside its pages.

import { Gallery } from "../../../preview/page/gallery.js";
import { button, element, fill, find, findAs, say } from "../../../../base/page/dom.js";
import { Refusal, get } from "../api.js";
import { isKind } from "../choosing.js";
import { asMapping, currentGame } from "../game.js";
import { rowsFor } from "../inspector/form.js";
import { typing } from "../inspector/typing.js";
import { targetIn } from "../print/options.js";
import { attempt, on, perform, setup, store } from "../store.js";
import { PICTURES, acceptDrops, checkReadable, upload } from "../uploads.js";
import { ask, complain, iconButton, toolButton } from "../widgets.js";
import { mountEmptiness } from "./emptiness.js";
import { languageName } from "./translate.js";

/** @import {State} from "../../../preview/page/types.js" */
/** @import {Dropped} from "../choosing.js" */
/** @import {Typed} from "../inspector/typing.js" */
/** @import {Book} from "../types.js" */

const PAUSE_MILLISECONDS = 700;
// What the gallery needs for one page, with its margins, at a zoom of 1.
const PAGE_PIXELS = 470;
const PAGE_KEYS = ["size", "booklet", "contents", "columns", "text_size", "margin", "cover", "accent"];
const tab = find(document, "#rules");
const editor = findAs(tab, "textarea", HTMLTextAreaElement);
const choice = findAs(tab, "select", HTMLSelectElement);
const pages = find(tab, ".gallery");
const gallery = new Gallery(pages);
const starter = button(startTranslation, { class: "primary" }, "Start from the original");
const remover = iconButton("trash", "Remove the rulebook", removeBook);
let file = "";
let shownFor = "";
let saving = 0;

const showText = typing(editor, save, { pause: PAUSE_MILLISECONDS });

/** @param {string | undefined} text @param {Typed} [typed] */
async function save(text, typed) {
  saving += 1;
  const refusal = await attempt({ op: "write", file, text: text ?? "", ...typed?.adds }, typed?.seen);
  saving -= 1;
  // Another book may have been chosen meanwhile.
  if (!refusal) showRules();
  return refusal;
}

function currentBook() {
  const books = store.view.books ?? [];
  return books.find((book) => book.file === choice.value) ?? books.at(0);
}

async function showPages() {
  const { name, lang = "", isUnstarted } = currentBook() ?? {};
  const wanted = JSON.stringify([store.view.version, store.view.focus.game, name, lang]);
  if (wanted === shownFor || !name || store.isLost) return;
  shownFor = wanted;
  const edition = { game: store.view.focus.game, lang: isUnstarted ? "" : lang };
  /** @type {State} */
  const state = await get("state", { view: "books", ...edition });
  if (wanted !== shownFor) return;
  const own = state.games.map((game) => ({
    ...game,
    sections: game.sections.filter(({ key }) => key === `${name}.pdf`),
  }));
  gallery.show(own, "books");
}

/** @param {Book} book */
function optionFor({ name, lang, file: value }) {
  return element("option", { value }, lang ? `${name} in ${languageName(lang)}` : name);
}

function removeBook() {
  perform({ op: "remove-a-book", name: currentBook()?.name });
}

function startTranslation() {
  const book = currentBook();
  if (book) perform({ op: "translate-a-book", name: book.name, lang: book.lang });
}

/** They go after the paragraph that the cursor is in. @param {Dropped[]} dropped */
async function addFigures(dropped) {
  checkReadable(dropped);
  const pictures = dropped.filter(({ name }) => isKind(name, PICTURES));
  if (!pictures.length) throw new Refusal(`${dropped[0].name} can't be added here`, "drop a picture");
  const cursor = editor.selectionEnd;
  const line = editor.value.slice(0, cursor).split("\n").length - 1;
  editor.blur();
  for (const each of pictures.toReversed()) {
    await perform({ op: "add-a-figure", file, line, dropped: await upload(each) });
  }
  editor.setSelectionRange(cursor, cursor);
  editor.focus();
}

async function setUpPages() {
  const { name = "" } = currentBook() ?? {};
  const game = asMapping(currentGame()?.value);
  const saved = asMapping(name === "rules" ? game.rules : asMapping(game.documents)[name]);
  const values = { ...saved };
  const fields = setup.forms.book.fields.filter(({ key }) => PAGE_KEYS.includes(key));
  const update = () => rows.forEach((row) => row.update());
  const rows = rowsFor(fields, targetIn(values, update));
  update();
  // It comes back with what was typed, if that can't be used.
  while (await ask("Set up the pages", "Save", ...rows.map((row) => row.node))) {
    const changed = PAGE_KEYS.filter((key) => values[key] !== saved[key]);
    const keys = Object.fromEntries(changed.map((key) => [key, values[key] ?? null]));
    if (!changed.length || (await perform({ op: "set-up-a-book", name, keys }))) return;
  }
}

function showRules() {
  if (store.view.focus.tab !== "rules") return;
  const book = currentBook();
  // Typing that isn't saved belongs to the book that it was typed in.
  const isUnsaved = editor.ariaInvalid || saving || "unsaved" in editor.dataset;
  if (isUnsaved && book?.file !== file) return;
  fill(choice, ...(store.view.books ?? []).map(optionFor));
  choice.value = book?.file ?? "";
  choice.hidden = choice.length < 2;
  tab.classList.toggle("empty", !book);
  if (!book) return;
  file = book.file;
  say(find(tab, ".file"), book.isUnstarted ? "" : book.fault || file);
  starter.hidden = !book.isUnstarted;
  remover.hidden = Boolean(book.lang);
  remover.title = remover.ariaLabel = book.name === "rules" ? "Remove the rulebook" : "Remove this document";
  editor.readOnly = Boolean(book.fault);
  showText(book.text, "");
  showPages().catch(complain);
}

export function mountRules() {
  const add = button(() => perform({ op: "add-a-rulebook" }), { class: "primary" }, "Start a rulebook");
  mountEmptiness(tab, add);
  choice.after(starter);
  find(tab, ".tools").append(toolButton("page", "Set up the pages", setUpPages), remover);
  acceptDrops(tab, (dropped) => currentBook() && addFigures(dropped).catch(complain));
  choice.addEventListener("change", showRules);
  new ResizeObserver(() => gallery.zoom(Math.max(pages.offsetWidth / PAGE_PIXELS, 0.3))).observe(pages);
  on(["view"], showRules);
}
