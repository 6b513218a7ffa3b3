// The home screen.

import { find } from "../../../base/page/dom.js";
import { get, post } from "../../studio/page/api.js";
import { glyph } from "../../studio/page/glyphs.js";
import { complain } from "../../studio/page/widgets.js";
import { mountFiles } from "./files.js";
import { mountGames, showGames } from "./games.js";
import { attempt } from "./parts.js";
import { mountPrinter, showPrinter } from "./printer.js";
import { mountShipped, showShipped } from "./shipped.js";

// The app quits once no page has called for a long time.
const CALL_MILLISECONDS = 60_000;
const home = find(document, "#home");

/** @param {boolean} isRunning */
function showWhetherRunning(isRunning) {
  home.hidden = !isRunning;
  find(document, "#quit").hidden = !isRunning;
  find(document, "#goodbye").hidden = isRunning;
}

async function quit() {
  await post("quit", {});
  showWhetherRunning(false);
}

/** Another tab may have opened a game, or have quit. */
async function call() {
  const state = await get("state").catch(() => null);
  showWhetherRunning(state !== null);
  if (state) showGames(state);
}

async function show() {
  const state = await get("state");
  showGames(state);
  mountFiles(state);
  setInterval(call, CALL_MILLISECONDS);
  document.addEventListener("visibilitychange", () => document.hidden || call());
  await Promise.all([showPrinter(), showShipped(state.shipped)]);
}

/** Files that were dropped on the app's icon go straight to a studio. */
async function start() {
  let studio = null;
  await attempt(home, async () => (studio = await post("open-dropped", {})));
  if (studio) location.replace(studio);
  else await show();
}

for (const node of document.querySelectorAll("[data-glyph]")) {
  node.prepend(glyph(node.getAttribute("data-glyph") ?? ""));
}
mountShipped();
mountGames();
mountPrinter();
find(document, "#quit").addEventListener("click", () => attempt(home, quit));
// The Back button may bring the page back as it was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());
start().catch(complain);
