// The bar at the top: the game, the tabs, undo and redo, and the problems.

import { announce, showReport } from "../../preview/page/report.js";
import { element, fill, find, findAs, say } from "../../../base/page/dom.js";
import { focusSelection } from "./canvas/stage.js";
import { currentGame, isBoxEmpty } from "./game.js";
import { look, lookAt, on, setup, store, travel } from "./store.js";
import { countUnsaved } from "./unsaved.js";
import { iconButton, placeUnder } from "./widgets.js";
import { translationErrors } from "./writing/gaps.js";

/** @import {Piece, Problem} from "../../preview/page/types.js" */

const games = findAs(document, "#games", HTMLSelectElement);
const report = find(document, "#report");
const undo = iconButton("undo", "Undo", () => travel("undo"));
const redo = iconButton("redo", "Redo", () => travel("redo"));

/** @param {Piece} _ @param {Problem} problem */
export async function goToProblem(_, problem) {
  report.togglePopover(false);
  await lookAt(problem);
  if (store.view.focus.tab === "design") focusSelection();
}

/** Any that stands in a file leads somewhere, though it may name no piece. @param {Problem[]} problems */
export function leading(problems) {
  const { game } = store.view.focus;
  const anywhere = (/** @type {Problem} */ { place }) =>
    place && game ? { game: "", section: "", item: 0 } : null;
  return problems.map((problem) => ({ ...problem, piece: problem.piece ?? anywhere(problem) }));
}

function showHeader() {
  const { focus, history, exists, file } = store.view;
  const title = currentGame()?.value.title || focus.game || "printgen";
  document.title = exists ? `${title} · studio` : "printgen studio";
  say(find(document, "#title"), exists ? title : "printgen studio");
  find(document, "#title").title = file;
  games.hidden = store.view.games.length < 2;
  find(document, "#title").hidden = !games.hidden;
  fill(
    games,
    ...store.view.games.map(({ key, value }) => element("option", { value: key }, value.title || key)),
  );
  games.value = focus.game;
  [undo.disabled, redo.disabled] = [!history.undo, !history.redo];
  undo.title = `Undo ${history.undo ?? ""} (Ctrl+Z)`;
  redo.title = `Redo ${history.redo ?? ""} (Ctrl+Shift+Z)`;
}

function showProblems() {
  const { deck, isLost } = store;
  const allIsWell = "Every change is saved to your files as you make it.";
  // The game still builds in its own language.
  const abroad = translationErrors().map((error) => ({ ...error, severity: "warning" }));
  if (deck) showReport({ ...deck, problems: leading([...deck.problems, ...abroad]) }, goToProblem, allIsWell);
  const remedy = setup.home
    ? "Open printgen again."
    : "Run printgen studio again, and this page will carry on.";
  if (isLost) announce("lost", "Stopped", remedy);
  else if (countUnsaved()) announce("error", "Not saved", "Something that you typed is waiting for you.");
  else if (isBoxEmpty() && deck?.problems.length === 1)
    announce("good", "Nothing to print yet", "Add a component, or drop a table on the Design tab.");
  say(find(document, "#mood"), find(report, "strong").textContent ?? "");
}

export function mountHeader() {
  Object.assign(find(document, "#home"), { href: setup.home, hidden: !setup.home });
  games.addEventListener("change", () => look({ game: games.value, component: "", item: 0, side: "front" }));
  report.addEventListener("toggle", () => placeUnder(find(document, "#mood"), report));
  fill(find(document, "#history"), undo, redo);
  on(["view"], showHeader);
  on(["deck", "unsaved", "translations"], showProblems);
  on(["busy"], () => (document.body.ariaBusy = String(store.waiting > 0)));
}
