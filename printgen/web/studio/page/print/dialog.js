// The print dialog: the settings, the sheets that they give, and the button that makes the files.

import { Gallery } from "../../../preview/page/gallery.js";
import { counted, write } from "../../../preview/page/lists.js";
import { listProblems } from "../../../preview/page/report.js";
import { element, fill, find, findAs, say } from "../../../../base/page/dom.js";
import { get, post } from "../api.js";
import { currentGame } from "../game.js";
import { glyph } from "../glyphs.js";
import { goToProblem, leading } from "../header.js";
import { rowsFor, targetAt } from "../inspector/form.js";
import { look, on, perform, setup, store } from "../store.js";
import { complain, notify } from "../widgets.js";
import { translationErrors } from "../writing/gaps.js";
import { fieldsOf, targetIn, titleOf } from "./options.js";
import { showOutcome } from "./outcome.js";

/** @import {Game, Problem, State} from "../../../preview/page/types.js" */
/** @import {Part} from "../inspector/form.js" */
/** @import {Field} from "../types.js" */

const USUAL_SETTINGS = ["paper", "backs", "ink", "marks"];
const dialog = findAs(document, "#printing", HTMLDialogElement);
const jobChoice = findAs(dialog, "#job", HTMLSelectElement);
const make = findAs(dialog, "#make", HTMLButtonElement);
const keep = findAs(dialog, "#keep", HTMLButtonElement);
const outcome = find(dialog, "#outcome");
const sheets = find(dialog, ".gallery");
const gallery = new Gallery(sheets);

/** What differs from the game's own print settings. @type {Record<string, string>} */
const overrides = {};
/** What the chosen command takes from the last build, as a reprint does. @type {Record<string, string>} */
let followed = {};
/** The options of the command that is chosen. @type {Record<string, string>} */
let options = {};
/** @type {Part[]} */
let optionRows = [];
let optionsFor = "";
let shownFor = "";
let hasErrors = false;
let isMaking = false;
let isEmpty = false;
let madeFor = "";

const job = () => setup.jobs[jobChoice.selectedIndex];
const isSetByService = (/** @type {string} */ key) =>
  Boolean(options.preset) && job().setByPreset.includes(key);

function values() {
  const own = Object.fromEntries(Object.entries(options).filter(([key]) => !isSetByService(key)));
  return job().isOnPaper ? { ...own, ...overrides } : own;
}

/** @param {string} selector @param {(field: Field) => boolean} belongs */
function settingsIn(selector, belongs) {
  const target = {
    ...targetIn(overrides, showDialog),
    inherited: (/** @type {string} */ key) => followed[key] ?? store.view.settings?.[key],
  };
  const rows = rowsFor(setup.forms.print.fields.filter(belongs), target);
  find(dialog, selector).append(...rows.map((row) => row.node));
  return rows;
}

const settingRows = [
  ...settingsIn("#settings", ({ key }) => USUAL_SETTINGS.includes(key)),
  ...settingsIn("#fine-settings", ({ key }) => !USUAL_SETTINGS.includes(key)),
];

/** A release is named after the game's version, which is saved in the game file. */
function versionRows() {
  const fields = setup.forms.game.fields.filter(({ key }) => key === "version");
  const target = targetAt(currentGame()?.address ?? [], () => currentGame()?.value);
  return rowsFor(fields, target);
}

/** The options start afresh for another command, or when the game offers other choices. */
function showOptions() {
  const fields = fieldsOf(job());
  const identity = JSON.stringify([job().name, store.view.focus.game, fields]);
  if (identity === optionsFor) return;
  [optionsFor, options] = [identity, {}];
  optionRows = rowsFor(fields, {
    ...targetIn(options, showDialog),
    whyIdle: (key) => (isSetByService(key) ? "the service sets it" : undefined),
  });
  if (job().name === "release") optionRows.unshift(...versionRows());
  fill(find(dialog, "#options"), ...optionRows.map((row) => row.node));
  say(find(dialog, "#about-job"), job().description);
}

function showDialog() {
  if (!dialog.open) return;
  showOptions();
  if (madeFor !== currentOrder().identity) [outcome.hidden, madeFor] = [true, ""];
  for (const row of [...settingRows, ...optionRows]) row.update();
  for (const id of ["#settings", "#fine-settings"]) find(dialog, id).hidden = !job().isOnPaper;
  keep.hidden = !job().isOnPaper || !Object.keys(overrides).length;
  showButton();
  showSheets().catch(complain);
}

function showButton() {
  const isBuild = job().name === "build";
  const label = isBuild ? "Make the PDFs" : "Export";
  fill(make, glyph(isBuild ? "print" : "download"), isMaking ? "Working…" : label);
  make.disabled = isMaking || hasErrors || isEmpty;
}

/** @param {Game[]} games @param {(section: Game["sections"][number]) => boolean} isKept */
function keeping(games, isKept) {
  return games.map((game) => ({ ...game, sections: game.sections.filter(isKept) }));
}

async function showSheets() {
  const { only = "", lang = "", variant = "", preset = "" } = options;
  /** @type {Record<string, string>} */
  const chosen = job().isOnPaper ? { ...values(), view: "sheets" } : { only, lang, variant, view: "pieces" };
  /** @type {Record<string, string>} */
  const query = { ...chosen, game: store.view.focus.game };
  // A release holds every language, and not only the one that is shown.
  const abroad = job().name === "release" ? translationErrors(options.languages?.match(/[\w-]+/g) ?? []) : [];
  const wanted = JSON.stringify([query, job().name, preset, store.view.version, abroad]);
  if (wanted === shownFor) return;
  shownFor = wanted;
  sheets.classList.add("stale");
  const { order } = currentOrder();
  const built = job().isOnPaper ? await post("followed", order) : {};
  /** By component, why the print service can't make it. @type {Record<string, Problem>} */
  const omissions = preset ? await post("omissions", order) : {};
  // The sheets are planned as a build's, which follows the last one by itself when it should.
  /** @type {State} */
  const state = await get("state", order.name === "build" ? query : { ...built, ...query });
  if (wanted !== shownFor) return;
  followed = built;
  for (const row of settingRows) row.update();
  sheets.classList.remove("stale");
  const drawn = state.showing === "last-good" ? [] : state.games;
  const offered = keeping(drawn, ({ isOnTable }) => isOnTable || !job().isForTable);
  const names = offered.flatMap((game) => game.sections).map(({ key }) => key);
  const leftOut = names.filter((name) => Object.hasOwn(omissions, name));
  const games = keeping(offered, ({ key }) => !leftOut.includes(key));
  gallery.show(games, `print ${query.view}`);
  const problems = [...leftOut.map((name) => omissions[name]), ...abroad, ...state.problems];
  const errors = problems.filter((problem) => problem.severity === "error");
  hasErrors = errors.length > 0;
  listProblems(find(dialog, ".problems"), leading(problems), (...problem) => {
    dialog.close();
    goToProblem(...problem);
  });
  const sections = games.flatMap((game) => game.sections);
  // A service that takes none of the pieces may still take a booklet.
  isEmpty = !names.length;
  const onPaper = sections.filter(({ takesPaper }) => takesPaper !== false);
  const sum = onPaper.reduce((total, { count }) => total + count, 0);
  const counts = onPaper.map(({ key, count }) => `${key}: ${count.toLocaleString("en")}`);
  const parts = [...counts, ...leftOut.map((name) => `${name}: left out`)].join(" · ");
  const total = counted(sum, job().isOnPaper ? "sheet" : "piece");
  const amount = isEmpty ? "Nothing to print" : total;
  const headline = hasErrors ? `${counted(errors.length, "error")} to mend first` : amount;
  write(dialog, { "#count strong": headline, "#count span": parts });
  showButton();
}

/** What the files would be made from. Links are shown only while this is what they were made from. */
function currentOrder() {
  const order = { name: job().name, game: store.view.focus.game, values: values() };
  return { order, identity: JSON.stringify([order, store.view.version]) };
}

async function run() {
  [isMaking, madeFor] = [true, ""];
  showDialog();
  // A field that has just been left may still be saving.
  await look();
  const { order, identity } = currentOrder();
  try {
    const made = await post("job", order);
    // A save that the page hasn't heard of yet may have gone into them.
    await look();
    madeFor = identity;
    if (identity === currentOrder().identity) showOutcome(outcome, made, order.name === "build");
    else notify("Something changed while the files were being made", "Make them again to get what is shown.");
  } finally {
    isMaking = false;
    showDialog();
  }
}

async function keepSettings() {
  await perform({ op: "keep-the-print-settings", settings: { ...overrides } });
  // The saved printer or the environment may overrule the game's.
  for (const [key, value] of Object.entries(overrides)) {
    if (store.view.settings?.[key] === value) delete overrides[key];
  }
  showDialog();
  make.focus();
}

export function openPrinting() {
  shownFor = "";
  dialog.showModal();
  showDialog();
}

/** Says what the row under the pointer or the keyboard is for. @param {Event} event */
function explain({ target }) {
  const label = /** @type {Element} */ (target).closest(".row")?.querySelector(".label");
  say(find(dialog, "#about-row"), label?.getAttribute("title") ?? "");
}

export function mountPrinting() {
  fill(jobChoice, ...setup.jobs.map((each) => element("option", { value: each.name }, titleOf(each))));
  gallery.zoom(0.5);
  jobChoice.addEventListener("change", showDialog);
  make.addEventListener("click", () => run().catch(complain));
  keep.addEventListener("click", keepSettings);
  for (const type of ["pointerover", "focusin"]) dialog.addEventListener(type, explain);
  find(dialog, "#close").append(glyph("close"));
  find(dialog, "#close").addEventListener("click", () => dialog.close());
  find(document, "#print").prepend(glyph("print"));
  find(document, "#print").addEventListener("click", openPrinting);
  on(["view", "translations"], showDialog);
}
