// The files that a build or an export made, or why it made none.

import { element, fill } from "../../../../base/page/dom.js";
import { listProblems } from "../../../preview/page/report.js";
import { currentGame } from "../game.js";
import { glyph } from "../glyphs.js";
import { store } from "../store.js";
import { asSentence } from "../widgets.js";

/** @import {Problem} from "../../../preview/page/types.js" */

/**
 * @typedef {object} Outcome
 * @property {boolean} isDone
 * @property {string} key of the job, under which its files are kept
 * @property {Problem[]} problems
 * @property {string[]} notes
 * @property {BoxChange[]} boxChanges
 * @property {string} folder
 * @property {Made[]} files
 */
/** @typedef {{heading: string, lines: string[]}} BoxChange */
/** @typedef {{name: string, bytes: number}} Made */

const MOST_LINKS = 12;
// What is handed on as it is. Any other file goes with the rest of its folder.
const WHOLE = /\.(pdf|zip|vtt)$/;

/** @param {string} key @param {Made} file */
function linkTo(key, { name, bytes }) {
  const [href, download] = [`made/${key}/${encodeURIComponent(name)}`, name.split("/").at(-1)];
  const amount = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  return element(
    "a",
    { class: "file", href, download },
    glyph("download"),
    download,
    element("small", {}, amount),
  );
}

/** @param {BoxChange} change */
function changeList({ heading, lines }) {
  const list = element("ul", {}, ...lines.map((line) => element("li", { dir: "auto" }, line)));
  return element("div", { class: "box-change" }, element("strong", {}, heading), list);
}

/** A terminal names the game on each line, as it may build several. @param {string} note */
function remark(note) {
  const prefix = `${currentGame()?.value.title}: `;
  return element("p", {}, note.startsWith(prefix) ? asSentence(note.slice(prefix.length)) : note);
}

/** @param {HTMLElement} node @param {Outcome} outcome @param {boolean} isToPrint */
export function showOutcome(node, outcome, isToPrint) {
  const { isDone, key, notes, boxChanges, problems, folder, files } = outcome;
  const isReady = isDone && files.some(({ name }) => !name.endsWith("manifest.json"));
  const advice = isToPrint ? "Print at 100% (actual size), starting with the guide. " : "";
  const whole = files.filter(({ name }) => WHOLE.test(name));
  const links = (whole.length || files.length > MOST_LINKS ? whole : files)
    .slice(0, MOST_LINKS)
    .map((file) => linkTo(key, file));
  const zip = { class: "file", href: `made/${key}.zip`, download: `${store.view.focus.game}.zip` };
  const isPacked = files.length < 2 || whole.some(({ name }) => !name.endsWith(".pdf"));
  const list = element("ol", { class: "problems" });
  listProblems(list, problems, () => {});
  fill(
    node,
    element("h3", { class: isDone ? "" : "error" }, isReady ? "Your files are ready" : "Nothing was made"),
    isReady && element("p", {}, `${advice}They are also in ${folder}.`),
    element(
      "div",
      { class: "actions" },
      ...links,
      !isPacked && element("a", zip, glyph("download"), "Everything, as a zip"),
    ),
    list,
    ...boxChanges.map(changeList),
    ...notes.map(remark),
  );
  node.hidden = false;
  node.querySelector("a")?.focus();
}
