// The controls, and the loop that asks the server for each new version.

import { showGames } from "./gallery.js";
import { part, write } from "./lists.js";
import { loadPictures } from "./pictures.js";
import { showLost, showReport } from "./report.js";

const RETRY_MILLISECONDS = 500;

const form = /** @type {HTMLFormElement} */ (part(document, "#controls"));
const main = part(document, "main");
/** How far each view was scrolled. @type {Record<string, number>} */
const scrolled = {};
let shownView = "";
let following = new AbortController();

/** @param {string} name */
function setting(name) {
  return String(new FormData(form).get(name) ?? "");
}

/** @param {import("./types.js").State} state @param {string} view */
function show(state, view) {
  scrolled[shownView] = main.scrollTop;
  showGames(state.games);
  if (view !== shownView) main.scrollTop = scrolled[view] ?? 0;
  shownView = view;
  showReport(state);
  write(document, { "#file": state.file });
  document.title = `${state.games.map((game) => game.title).join(", ") || state.file} · preview`;
}

async function follow() {
  following.abort();
  const { signal } = (following = new AbortController());
  const query = { view: setting("view"), ink: setting("ink"), after: "" };
  // A browser allows six requests at once, so hidden tabs mustn't hold any open.
  while (!signal.aborted && !document.hidden) {
    let state;
    try {
      state = await (await fetch(`state?${new URLSearchParams(query)}`, { signal })).json();
    } catch {
      if (!signal.aborted) showLost();
      query.after = "";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
    if (state && !signal.aborted) {
      query.after = state.version;
      show(state, query.view);
    }
  }
}

function applyControls() {
  const zoom = setting("zoom");
  const { top } = main.getBoundingClientRect();
  const figures = [...main.querySelectorAll("figure")];
  const anchor = figures.find((node) => node.getBoundingClientRect().bottom > top);
  const before = anchor?.getBoundingClientRect().top ?? 0;
  main.style.setProperty("--zoom", String(Number(zoom) / 100));
  // The first piece in sight stays where it is.
  if (anchor && main.scrollTop) main.scrollTop += anchor.getBoundingClientRect().top - before;
  main.classList.toggle("guided", Boolean(setting("guides")));
  write(document, { "#percent": `${zoom}%` });
  loadPictures();
}

function saveControls() {
  const pairs = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  history.replaceState(null, "", `?${new URLSearchParams(pairs)}`);
}

function restoreControls() {
  const saved = new URLSearchParams(location.search);
  for (const name of ["view", "ink", "zoom"]) {
    if (saved.has(name)) form[name].value = saved.get(name);
  }
  form.guides.checked = saved.has("guides");
}

form.addEventListener("input", applyControls);
form.addEventListener("change", ({ target }) => {
  saveControls();
  if (["view", "ink"].includes(/** @type {HTMLInputElement} */ (target).name)) follow();
});
document.addEventListener("visibilitychange", follow);
restoreControls();
applyControls();
follow();
