// The review of a table that is to join a game.

import { find } from "../../../base/page/dom.js";
import { get, post } from "./api.js";
import { openReview } from "./review/screen.js";
import { busyWith, perform, store } from "./store.js";

/** Is told whether a table that was reviewed has been added to the game.
 * @type {((isAdded: boolean) => void) | null} */
let afterAddition = null;
/** @type {string | undefined} */
let wishedName;

/** Reviews a table for the game that is there. Gives whether it was added.
 * @param {{dropped: string[], sources: string[]}} wish @param {string} [name] the new component's */
export async function reviewAddition(wish, name) {
  wishedName = name;
  return awaitAddition(await busyWith(post("start", { ...wish, adds: true })));
}

/** @param {import("./review/types.js").View} view @returns {Promise<boolean>} */
function awaitAddition(view) {
  find(document, "#welcome").hidden = true;
  openReview(view);
  return new Promise((resolve) => (afterAddition = resolve));
}

/** After the page has been reloaded. */
export async function resumeAddition() {
  if (store.view.exists && (await get("start")).isAdding) await awaitAddition(await get("review"));
}

/** Gives whether the review that has ended was one of these. @param {boolean} isAccepted */
export async function endAddition(isAccepted) {
  const tell = afterAddition;
  afterAddition = null;
  tell?.(isAccepted && (await perform({ op: "add-a-reviewed-table", name: wishedName })));
  return Boolean(tell);
}
