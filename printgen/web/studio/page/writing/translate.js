// The Translate tab: each text of a piece, beside that piece in the other language.

import { mirror } from "../../../preview/page/lists.js";
import { button, element, fill, find, findAs, say } from "../../../../base/page/dom.js";
import { showInHand, showSideButtons } from "../in-hand.js";
import { typing } from "../inspector/typing.js";
import { attempt, look, on, perform, stepToItem, store } from "../store.js";
import { ask, iconButton, labelled, toolButton } from "../widgets.js";
import { mountEmptiness } from "./emptiness.js";

/** @import {Phrase} from "../types.js" */

const PICTURE_PIXELS = 420;
const USUAL_LANGUAGES = "cs da de el en es fi fr hu it ja ko nl no pl pt ru sv tr uk zh".split(" ");
const tab = find(document, "#translate");
const choice = findAs(tab, "select", HTMLSelectElement);
const languageNames = new Intl.DisplayNames(["en"], { type: "language" });
/** @type {WeakMap<Element, (text: string, fallback: string) => void>} */
const showers = new WeakMap();

/** @param {string} code */
export function languageName(code) {
  try {
    return languageNames.of(code) ?? code;
  } catch {
    return code;
  }
}

async function addLanguage() {
  const input = element("input", { name: "lang", required: true, autocomplete: "off", list: "languages" });
  const names = USUAL_LANGUAGES.map((value) => element("option", { value }, languageName(value)));
  const note = element("p", {}, "The language's code, such as de, fr or pt-BR.");
  const answer = await ask(
    "Add a language",
    "Add",
    labelled("Code", input),
    element("datalist", { id: "languages" }, ...names),
    note,
  );
  if (!answer) return;
  const typed = answer.lang.toLowerCase();
  const named = USUAL_LANGUAGES.find((code) => languageName(code).toLowerCase() === typed);
  perform({ op: "add-a-language", lang: named ?? answer.lang });
}

/** @param {{source: string, lang: string}} phrase */
function phraseNode({ source, lang }) {
  const input = element("textarea", { "aria-label": source, rows: "1", dir: "auto", lang });
  const node = element(
    "div",
    { class: "cell" },
    element("span", { class: "label", dir: "auto" }, source),
    input,
    element("p", { class: "former" }),
  );
  showers.set(
    node,
    typing(input, (text, typed) =>
      attempt({ op: "translate", lang, source, text: text ?? "", ...typed?.adds }),
    ),
  );
  return node;
}

/** It is never taken over unasked, as the rewording may have changed a rule.
 * @param {HTMLElement} node @param {Phrase & {lang: string}} phrase */
function showFormer(node, { source, lang, former }) {
  const words = former ? `Before it was reworded, “${former.source}” was “${former.text}”.` : "";
  if ((node.firstChild?.textContent ?? "") === words) return;
  const keep = () => perform({ op: "translate", lang, source, text: former?.text });
  fill(node, ...(former ? [element("span", { dir: "auto" }, words), button(keep, {}, "Use that")] : []));
}

/** @param {number} step */
function turn(step) {
  const items = store.view.piece?.numbers ?? [];
  stepToItem((item) => items.at((items.indexOf(item) + step) % items.length));
}

function showTranslation() {
  const { focus, languages = [], phrases = [], piece } = store.view;
  if (focus.tab !== "translate") return;
  tab.classList.toggle("empty", !languages.length);
  fill(choice, ...languages.map((code) => element("option", { value: code }, languageName(code))));
  choice.value = focus.lang;
  const rows = phrases.map((phrase) => ({
    ...phrase,
    lang: focus.lang,
    key: `${focus.lang} ${phrase.source}`,
  }));
  const firstOfGame = rows.find(({ isOnFace }) => !isOnFace);
  mirror(find(tab, ".phrases"), rows, phraseNode, (node, phrase) => {
    node.classList.toggle("first-of-game", phrase === firstOfGame);
    showers.get(node)?.(phrase.text, "Not translated");
    showFormer(find(node, ".former"), phrase);
  });
  showSideButtons(find(tab, ".segments"));
  const numbers = piece?.numbers ?? [];
  say(find(tab, ".place"), `${numbers.indexOf(focus.item) + 1} of ${numbers.length}`);
  showInHand(find(tab, ".picture"), PICTURE_PIXELS);
}

export function mountTranslate() {
  choice.addEventListener("change", () => look({ lang: choice.value }));
  const remove = () => perform({ op: "remove-a-language", lang: choice.value });
  choice.after(
    iconButton("trash", "Remove this language", remove),
    toolButton("plus", "Add a language", addLanguage),
  );
  mountEmptiness(tab, button(addLanguage, { class: "primary" }, "Add a language"));
  find(tab, ".place").before(iconButton("previous", "Previous item", () => turn(-1)));
  find(tab, ".place").after(iconButton("next", "Next item", () => turn(1)));
  on(["view"], showTranslation);
}
