// Buttons, menus, questions and messages.

import { button, element, fill, find } from "../../../base/page/dom.js";
import { Refusal } from "./api.js";
import { glyph } from "./glyphs.js";

/** @import {Child} from "../../../base/page/dom.js" */
/** @typedef {{label: string, action: () => void, icon?: string, detail?: string}} MenuItem */

const MESSAGE_MILLISECONDS = 8000;
const SCREEN_MARGIN = 8;

/** @param {string} name @param {string} label @param {() => void} action @param {string} [keys] */
export function iconButton(name, label, action, keys = "") {
  const title = keys ? `${label} (${keys})` : label;
  return button(action, { class: "icon", "aria-label": label, title }, glyph(name));
}

/** @param {string} name @param {string} label @param {() => void} action */
export function toolButton(name, label, action) {
  return button(action, { class: "tool", title: label }, glyph(name), element("span", {}, label));
}

/** A key such as min_size, as a label. @param {string} key */
export function sentence(key) {
  const words = key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");
  return words
    .replace(/\bpdf\b|\burl\b|\bdpi\b/gi, (word) => word.toUpperCase())
    .replace(/([Cc])olor/, "$1olour");
}

/** Shows a panel under a control, until Escape or a click elsewhere.
 * @param {HTMLElement} anchor @param {string} label @param {...Child} children */
export function popUp(anchor, label, ...children) {
  const attributes = { class: "pop", popover: "auto", role: "dialog", "aria-label": label };
  const panel = element("div", attributes, ...children);
  (anchor.closest("dialog") ?? document.body).append(panel);
  const place = new ResizeObserver(() => placeUnder(anchor, panel));
  panel.addEventListener("toggle", () => {
    if (panel.matches(":popover-open")) return;
    place.disconnect();
    panel.remove();
    if (document.activeElement === document.body) anchor.focus();
  });
  panel.showPopover();
  placeUnder(anchor, panel);
  place.observe(panel);
  /** @type {HTMLElement | null} */ (panel.querySelector("input[type=search], button"))?.focus();
  return panel;
}

/** @param {HTMLElement} anchor @param {HTMLElement} panel */
export function placeUnder(anchor, panel) {
  const { left, bottom } = anchor.getBoundingClientRect();
  const fit = (/** @type {number} */ wanted, /** @type {number} */ room) =>
    `${Math.max(SCREEN_MARGIN, Math.min(wanted, room - SCREEN_MARGIN))}px`;
  panel.style.left = fit(left, innerWidth - panel.offsetWidth);
  panel.style.top = fit(bottom + 4, innerHeight - panel.offsetHeight);
}

/** @param {HTMLElement} anchor @param {string} label @param {MenuItem[]} items */
export function menu(anchor, label, items) {
  const buttons = items.map((item) => {
    const pick = () => {
      panel.hidePopover();
      item.action();
    };
    const detail = item.detail && element("small", {}, item.detail);
    const name = element("span", {}, item.label);
    return button(pick, { role: "menuitem" }, item.icon && glyph(item.icon), name, detail);
  });
  const panel = popUp(anchor, label, ...buttons);
  panel.role = "menu";
  panel.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const index = buttons.findIndex((each) => each === document.activeElement);
    buttons.at((index + step) % buttons.length)?.focus();
  });
  return buttons;
}

/** @param {string} label @param {HTMLElement} control */
export function labelled(label, control) {
  return element("label", { class: "labelled" }, element("span", {}, label), control);
}

/** @param {Record<string, string>} attributes @param {[string, string][]} options values and labels */
export function dropDown(attributes, options) {
  const nodes = options.map(([value, label]) => element("option", { value }, label));
  return element("select", attributes, ...nodes);
}

/**
 * Gives the values of the named controls, or null if it is cancelled.
 * @param {string} title @param {string} verb @param {...Child} children
 * @returns {Promise<Record<string, string> | null>}
 */
export async function ask(title, verb, ...children) {
  const cancel = button(() => form.closest("dialog")?.close(), {}, "Cancel");
  const footer = element("footer", {}, cancel, element("button", { class: "primary", value: "yes" }, verb));
  const form = element("form", { method: "dialog" }, element("h2", {}, title), ...children, footer);
  if ((await showModal(title, form)) !== "yes") return null;
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));
}

/** Puts the server's question. Gives null if it is cancelled. @param {Refusal} question */
export async function choose({ message, hint, choices }) {
  const isWarning = choices.some((choice) => "despite" in choice.adds);
  const title = isWarning ? "That would spoil something" : capitalized(message);
  const detail = isWarning ? asSentence(message, hint) : asSentence(hint);
  const isRisky = "despite" in choices[0].adds;
  const cancel = element("button", { value: "", class: isRisky && "primary", autofocus: isRisky }, "Cancel");
  const buttons = choices.map(({ label }, index) =>
    element("button", { value: String(index), class: !isRisky && !index && "primary" }, label),
  );
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", {}, title),
    detail && element("p", {}, detail),
  );
  form.append(element("footer", { class: !isWarning && "choices" }, ...buttons, cancel));
  const answer = await showModal(title, form);
  return answer ? choices[Number(answer)] : null;
}

/** Gives the value of the button that closed it. @param {string} title @param {HTMLFormElement} form
 * @returns {Promise<string>} */
function showModal(title, form) {
  const dialog = element("dialog", { class: "question", "aria-label": title }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      resolve(dialog.returnValue);
      dialog.remove();
    });
  });
}

/** A name also names files, so "King's Cards" becomes Kings-Cards. @param {string} typed */
function asName(typed) {
  const joined = typed.normalize().replace(/[\s/\\&+–—]/g, "-");
  return joined.replace(/[^\p{L}\p{M}\p{N}_-]/gu, "").replace(/^-+|(?<=-)-+/g, "");
}

/** A component's name as it was typed. @param {string} name */
export function spaced(name) {
  return name.replace(/(?<=\p{L})-(?=[\p{L}\p{N}])/gu, " ");
}

/** An input for a name in the game file, which mustn't be one of those taken.
 * @param {string[]} taken @param {string} [value] */
export function nameInput(taken, value = "") {
  const pattern = "[\\p{L}\\p{N}_][\\p{L}\\p{N}_\\-]*";
  const title = "A name of letters or digits";
  const input = element("input", {
    name: "name",
    required: true,
    autocomplete: "off",
    pattern,
    title,
    value,
  });
  input.addEventListener("input", () => {
    if (asName(input.value) !== input.value) {
      const caret = asName(input.value.slice(0, input.selectionStart ?? undefined)).length;
      input.value = asName(input.value);
      input.setSelectionRange(caret, caret);
    }
    input.setCustomValidity(taken.includes(input.value) ? "That name is taken." : "");
  });
  input.addEventListener("focus", () => input.select());
  return input;
}

let messageTimer = 0;

/** @param {string} headline @param {string} [detail] @param {string} [mood] */
export function notify(headline, detail = "", mood = "") {
  const node = find(document, "#message");
  fill(node, element("strong", {}, headline), detail && element("span", {}, detail));
  node.className = mood;
  // Shown afresh, so that it lies above a dialog that has opened since.
  node.togglePopover(false);
  node.togglePopover(true);
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => node.togglePopover(false), MESSAGE_MILLISECONDS);
}

/** What was said of the last change would be taken for news of the next. */
export function dismissMessage() {
  find(document, "#message").togglePopover(false);
}

/** @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refusal)) {
    reportError(error);
    return;
  }
  notify(capitalized(error.message), error.hint && asSentence(error.hint), "error");
}

/** It may start with a file's name, whose case must stay. @param {string} text */
function capitalized(text) {
  return text.replace(/^[a-z](?=[a-z']* )/, (letter) => letter.toUpperCase());
}

/** The server's words, as a sentence each. @param {...string} texts */
export function asSentence(...texts) {
  const ended = texts.filter(Boolean).map((text) => (/[.?!]$/.test(text) ? text : `${text}.`));
  return ended.map(capitalized).join(" ");
}
