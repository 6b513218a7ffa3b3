// A field that is typed in. What was typed is never replaced, and stays with the reason if it can't be saved.

import { isExpression, spelt } from "../game.js";
import { store, tell } from "../store.js";
import { hold, release } from "../unsaved.js";

/** @import {Refusal} from "../api.js" */
/** @import {Revisions, View} from "../types.js" */

/**
 * `seen` and `view` are from when the typing began, and `adds` is the answer to a question about it.
 * @typedef {{seen: Revisions, view: View, adds: Record<string, unknown>}} Typed
 * A value of undefined removes the key. For one that was typed, it gives the reason if it isn't saved.
 * @typedef {(value: any, typed?: Typed) => Promise<Refusal | null> | void} Commit
 */

const MEASURE = /^(-?[\d.]+)(\s*[a-z%]*)$/i;

/**
 * Saves on Enter or on leaving. Gives the function that shows a value in it.
 * @param {HTMLInputElement | HTMLTextAreaElement} input @param {Commit} commit
 * @param {{step?: number, pause?: number}} [options] the step of the up and down keys; or, for a long text in
 *   which Enter starts a line, the milliseconds of quiet after which it is saved
 */
export function typing(input, commit, { step = 0, pause = 0 } = {}) {
  /** Set from the first key until it is saved. @type {Revisions | null} */
  let seen = null;
  let view = store.view;
  /** What the files hold, and what was last sent to them. */
  let [saved, sent] = ["", ""];
  let [sending, showings] = [0, 0];
  let timer = 0;

  const begin = () => {
    if (!seen) [seen, view] = [store.seen, store.view];
    input.dataset.unsaved = "";
  };
  const showSaved = () => {
    sent = saved;
    if (input.value === saved) return;
    if (pause) replaceAroundCursor(input, saved);
    else input.value = saved;
  };
  const restore = () => {
    [input.value, sent, seen] = [saved, saved, null];
    input.ariaInvalid = null;
    delete input.dataset.unsaved;
    release(input);
    tell("unsaved");
  };
  const send = async (adds = {}) => {
    const text = (sent = input.value);
    const shownBefore = showings;
    sending += 1;
    const began = seen ? { seen, view } : { seen: store.seen, view: store.view };
    const refusal = await commit(text === "" ? undefined : text, { ...began, adds });
    sending -= 1;
    if (text !== sent) return;
    input.ariaInvalid = refusal ? "true" : null;
    if (refusal) {
      hold(input, {
        text: pause ? `${input.ariaLabel}` : `${input.ariaLabel}: ${text}`,
        component: began.view.focus.tab === "rules" ? "" : began.view.focus.component,
        refusal,
        field: input,
        retry: (answer) => send({ ...adds, ...answer }),
        discard: restore,
        isInUse: () => sending > 0 || input.value !== text,
      });
    } else if (input.value === text) {
      release(input);
      seen = null;
      // As the server took it: 12.5 for 12,5, or with the lines that another program has saved meanwhile.
      if (!sending && showings > shownBefore) showSaved();
    }
  };
  const save = () => {
    clearTimeout(timer);
    if (!("unsaved" in input.dataset)) return;
    delete input.dataset.unsaved;
    if (input.value !== sent) send();
    else if (!input.ariaInvalid && !sending) restore();
  };

  input.addEventListener("input", () => {
    begin();
    clearTimeout(timer);
    if (pause) timer = setTimeout(save, pause);
  });
  // Not when the whole window loses the focus, to look something up.
  input.addEventListener("blur", () => document.activeElement !== input && save());
  /** @type {HTMLElement} */ (input).addEventListener("keydown", (event) => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const measure = MEASURE.exec(input.value || input.placeholder || "0");
    if (pause) return;
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      if (input.ariaInvalid && input.value === sent && !sending) send();
      save();
    } else if (event.key === "Escape" && seen) {
      restore();
    } else if (step && direction && measure) {
      const number = Number(measure[1]) + direction * step * (event.shiftKey ? 10 : 1);
      input.value = `${Number(number.toFixed(4))}${measure[2]}`;
      begin();
      save();
    } else {
      return;
    }
    event.preventDefault();
  });

  /** @param {any} value @param {string} fallback */
  return (value, fallback) => {
    input.placeholder = fallback;
    input.classList.toggle("bound", !pause && isExpression(value));
    saved = spelt(value);
    showings += 1;
    if (!seen) showSaved();
  };
}

/** The cursor stays among the same words, unless the text differs on both sides of it.
 * @param {HTMLInputElement | HTMLTextAreaElement} input @param {string} text */
function replaceAroundCursor(input, text) {
  const [old, cursor] = [input.value, input.selectionEnd ?? 0];
  const isShifted = !text.startsWith(old.slice(0, cursor)) && text.endsWith(old.slice(cursor));
  const place = isShifted ? cursor + text.length - old.length : cursor;
  input.value = text;
  input.setSelectionRange(place, place);
}
