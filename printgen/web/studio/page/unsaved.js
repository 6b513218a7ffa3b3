// Typing that couldn't be saved. It stays in sight, with the reason, until it is saved or discarded.

import { button, element, fill, find } from "../../../base/page/dom.js";
import { Absence } from "./api.js";
import { on, store, tell, unasked } from "./store.js";
import { asSentence } from "./widgets.js";

/** @import {Refusal} from "./api.js" */

/**
 * @typedef {object} Unsaved
 * @property {string} text what was typed, and where
 * @property {string} [component] whose it is, as another may be shown by now
 * @property {Refusal} refusal
 * @property {(adds: Record<string, unknown>) => void} retry
 * @property {() => void} discard
 * @property {() => boolean} [isInUse] whether it is being typed in or saved again
 * @property {HTMLElement} [field] under which the reason stands, for as long as that is in the page
 */

/** By whatever owns it. `version` is that of the files on which it was last tried.
 * @type {Map<object, Unsaved & {note: HTMLElement, isWaiting: boolean, version: string}>} */
const entries = new Map();
const strip = find(document, "#unsaved");

export function countUnsaved() {
  return entries.size;
}

/** @param {object} owner @param {Unsaved} unsaved */
export function hold(owner, unsaved) {
  const { refusal, text, component } = unsaved;
  // It is tried again by itself, once the studio or the game file is back.
  const isWaiting = refusal instanceof Absence || Boolean(store.view.unreadable);
  const choices = refusal.choices.map(({ label, adds }) => button(() => unsaved.retry(adds), {}, label));
  const discard = () => {
    release(owner);
    unsaved.discard();
  };
  const note = element(
    "div",
    { class: "fault error unsaved", role: "alert" },
    element("p", { class: "typed", dir: "auto" }, component ? `${component} · ${text}` : text),
    element("p", {}, element("strong", {}, "Not saved. "), asSentence(refusal.message, refusal.hint)),
    element("div", { class: "actions" }, ...choices, button(discard, {}, "Discard")),
  );
  // A note that says the same stays, as one of its buttons may be under the pointer.
  const old = entries.get(owner);
  const isSame = old && old.note.textContent === note.textContent;
  if (!isSame) release(owner);
  entries.set(owner, { ...unsaved, note: isSame ? old.note : note, isWaiting, version: store.view.version });
  tell("unsaved");
}

/** @param {object} owner */
export function release(owner) {
  entries.get(owner)?.note.remove();
  if (entries.delete(owner)) tell("unsaved");
}

function showNotes() {
  const homeless = [];
  for (const { field, note } of entries.values()) {
    const row = field?.getClientRects().length
      ? (field.closest(".row, .cell, .box, .lookup") ?? field)
      : null;
    if (!row) homeless.push(note);
    else if (note.previousElementSibling?.closest(".unsaved") === null || !note.isConnected) row.after(note);
  }
  if (homeless.some((note) => note.parentElement !== strip)) fill(strip, ...homeless);
}

function retryWaiting() {
  if (store.isLost || store.view.unreadable) return;
  for (const entry of [...entries.values()].filter((each) => each.isWaiting)) {
    entry.isWaiting = false;
    entry.retry({});
  }
}

/** Its value has been saved since: from a palette, by a drag, or in a field that was made anew. */
function discardOutdated() {
  const isSaved = (/** @type {string} */ subject) =>
    store.savedSubjects.some((saved) => subject.startsWith(saved));
  for (const [owner, { refusal, isInUse, discard }] of [...entries]) {
    if (!refusal.subjects.length || !refusal.subjects.every(isSaved) || isInUse?.()) continue;
    release(owner);
    discard();
  }
}

/** Any change to the files may have removed the cause, as a new colour does for a cell that names it. */
function retryStale() {
  const { history, version, focus } = store.view;
  // Saving after an undo would lose what can be redone.
  if (store.waiting || history.redo) return;
  // It is worked out and judged on the component in hand, so it waits for its own.
  const inHand = [...entries.values()].filter(({ component }) => !component || component === focus.component);
  const stale = inHand.find((entry) => entry.version !== version && !entry.isInUse?.());
  if (!stale) return;
  stale.version = version;
  unasked(() => stale.retry({}));
}

export function mountUnsaved() {
  addEventListener("beforeunload", (event) => {
    if (entries.size || document.querySelector("[data-unsaved]")) event.preventDefault();
  });
  on(["unsaved", "view", "selection"], showNotes);
  on(["view"], retryWaiting);
  on(["saved"], discardOutdated);
  on(["busy"], retryStale);
}
