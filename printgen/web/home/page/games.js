// A person's own games: naming a new one, and looking through folders for another.

import { button, element, fill, find, findAs, say } from "../../../base/page/dom.js";
import { get } from "../../studio/page/api.js";
import { glyph } from "../../studio/page/glyphs.js";
import { attempt, dialogAt, gameRow, goTo, onSubmit, openDialog } from "./parts.js";

/** @import {Game} from "./parts.js" */
/** @typedef {{name: string, path: string}} Folder */

const home = find(document, "#home");
const naming = dialogAt("#naming");
const nameField = findAs(naming.form, "input", HTMLInputElement);
const startHere = find(naming.form, "#here");
const browsing = dialogAt("#browsing");
const address = findAs(browsing.form, "input", HTMLInputElement);
const up = findAs(browsing.form, "#up", HTMLButtonElement);

function askForName() {
  naming.form.reset();
  openDialog(naming.dialog);
  nameField.select();
}

/** @param {string} wanted */
async function showFolder(wanted) {
  /** @type {{path: string, above: string, games: Game[], folders: Folder[]}} */
  const { path, above, games, folders } = await get("folder", { path: wanted });
  address.value = path;
  up.value = above;
  up.disabled = !above;
  const rows = [
    ...games.map((game) => gameRow(browsing.form, { ...game, folder: "Open this game" })),
    ...folders.map(folderRow),
  ];
  const nothing = element("p", { class: "quiet" }, "There is no game or folder in here.");
  fill(find(browsing.form, ".rows"), ...rows, !rows.length && nothing);
}

/** @param {Folder} folder */
function folderRow({ name, path }) {
  const enter = () => attempt(browsing.form, () => showFolder(path));
  return button(enter, { class: "row" }, glyph("next"), element("span", { dir: "auto" }, name));
}

/** @param {{recent: Game[], gamesFolder: string, here: string}} state */
export function showGames({ recent, gamesFolder, here }) {
  const list = find(home, "#recent");
  // Drawing it again would lose the keyboard's place.
  if (!list.contains(document.activeElement)) fill(list, ...recent.map((game) => gameRow(home, game)));
  say(find(home, "#browse"), recent.length ? "Open another…" : "Open a game…");
  say(find(home, "#games-folder"), gamesFolder);
  say(find(naming.form, ".path"), gamesFolder);
  startHere.hidden = !here;
  startHere.title = here;
}

export function mountGames() {
  find(home, "#new-game").addEventListener("click", askForName);
  onSubmit(naming.form, () => goTo("new", { name: nameField.value }));
  startHere.addEventListener("click", () => attempt(naming.form, () => goTo("new-here", {})));

  find(home, "#browse").addEventListener("click", () => {
    openDialog(browsing.dialog);
    attempt(browsing.form, () => showFolder(""));
  });
  up.addEventListener("click", () => attempt(browsing.form, () => showFolder(up.value)));
  // Windows puts quotes round a path that is copied.
  onSubmit(browsing.form, () => showFolder(address.value.trim().replace(/^"(.*)"$/, "$1")));
}
