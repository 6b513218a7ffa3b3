// The controls, and the loop that asks the server for each new version.

import { find, findAs } from "../../../base/page/dom.js";
import { Gallery } from "./gallery.js";
import { write } from "./lists.js";
import { announce, showReport } from "./report.js";

/** @import {Piece, State} from "./types.js" */

const RETRY_MILLISECONDS = 500;

const form = findAs(document, "#controls", HTMLFormElement);
const inkChoice = findAs(form, "select", HTMLSelectElement);
const main = find(document, "main");
const gallery = new Gallery(main, find(document, "nav"));
let following = new AbortController();
/** A problem's piece, to go to once the pieces are shown. @type {Piece | null} */
let sought = null;

/** @param {string} name */
function setting(name) {
  return String(new FormData(form).get(name) ?? "");
}

/** @param {State} state @param {string} view */
function show(state, view) {
  gallery.show(state.games, view);
  if (sought) gallery.reveal(sought);
  sought = null;
  showInk(state);
  showReport(state, goTo);
  write(document, { "#file": state.file });
  document.title = `${state.games.map((game) => game.title).join(", ") || state.file} · preview`;
}

/** During an error, only some inks can be shown. @param {State} state */
function showInk({ ink, inks }) {
  for (const option of inkChoice.options) option.disabled = inks !== null && !inks.includes(option.value);
  if (inkChoice.value !== ink) {
    inkChoice.value = ink;
    saveControls();
    follow();
  }
}

/** @param {Piece} piece */
function goTo(piece) {
  sought = piece;
  form.view.value = "pieces";
  form.search.value = "";
  applyControls();
  saveControls();
  follow();
}

async function follow() {
  following.abort();
  const { signal } = (following = new AbortController());
  const query = { view: setting("view"), ink: inkChoice.value };
  let version = "";
  // A browser allows six requests at once, so hidden tabs mustn't hold any open.
  while (!signal.aborted && !document.hidden) {
    try {
      if (version && !(await ask("changed", { after: version }, signal))) continue;
      if (version && query.view === "pieces") await glance(query.ink, signal);
      const state = await ask("state", query, signal);
      version = state.version;
      show(state, query.view);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Unanswered)) throw error;
      announce("lost", "The preview has stopped", "Run printgen preview again, and this page will carry on.");
      version = "";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

/** Redraws the components in sight, ahead of the rest. @param {string} ink @param {AbortSignal} signal */
async function glance(ink, signal) {
  const { game, sections } = gallery.inSight();
  const query = [["ink", ink], ["game", game], ...sections.map((name) => ["section", name])];
  const drawn = await ask("glance", query, signal);
  if (!drawn.length) return;
  announce("", "Checking…", "The pieces in sight are up to date.");
  gallery.update(game, drawn);
  // The server does one thing at a time.
  await gallery.loaded();
}

class Unanswered extends Error {}

/** @param {string} route @param {Record<string, string> | string[][]} query @param {AbortSignal} signal */
async function ask(route, query, signal) {
  let answer;
  try {
    const response = await fetch(`${route}?${new URLSearchParams(query)}`, { signal });
    if (response.ok) answer = await response.json();
  } catch {
    throw new Unanswered();
  }
  signal.throwIfAborted();
  if (answer === undefined) throw new Unanswered();
  return answer;
}

function applyControls() {
  gallery.zoom(Number(setting("zoom")) / 100);
  gallery.search(setting("search").trim());
  main.classList.toggle("guided", Boolean(setting("guides")));
  write(document, { "#percent": `${setting("zoom")}%` });
}

function saveControls() {
  const pairs = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  history.replaceState(null, "", `?${new URLSearchParams(pairs)}`);
}

function restoreControls() {
  const saved = new URLSearchParams(location.search);
  for (const name of ["view", "ink", "zoom", "search"]) {
    if (saved.has(name)) form[name].value = saved.get(name);
  }
  form.guides.checked = saved.has("guides");
}

form.addEventListener("input", applyControls);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("change", ({ target }) => {
  saveControls();
  if (["view", "ink"].includes(/** @type {HTMLInputElement} */ (target).name)) follow();
});
document.addEventListener("visibilitychange", follow);
restoreControls();
applyControls();
follow();
