// The review's controls, which look like the inspector's.

import { element } from "../../../../base/page/dom.js";
import { Refusal } from "../api.js";
import { glyph } from "../glyphs.js";
import { complain, dropDown, sentence } from "../widgets.js";
import { handling } from "./patch.js";
import { correct, review } from "./state.js";

/** @import {Child} from "./types.js" */
/** @typedef {[string, string][]} Options values and labels */

const MILLIMETRES_IN = { "": 1, mm: 1, cm: 10, in: 25.4, '"': 25.4, pt: 25.4 / 72 };
/** @type {Options} */
export const SHAPES = [
  ["rect", "Rectangle"],
  ["circle", "Round"],
  ["hex", "Hexagon"],
];

/** @param {number} length */
export function rounded(length) {
  return String(Math.round(length * 100) / 100);
}

/** The value that all of them have, if they agree. @template Each, Value
 * @param {Each[]} all @param {(each: Each) => Value} valueOf */
export function shared(all, valueOf) {
  const values = new Set(all.map(valueOf));
  return values.size === 1 ? [...values][0] : undefined;
}

/** @param {() => unknown} action @param {Record<string, string | boolean | undefined>} attributes
 * @param {...Child} children */
export function act(action, attributes, ...children) {
  return handling(element("button", { type: "button", ...attributes }, ...children), {
    onclick: () => void action(),
  });
}

/** @param {string} icon @param {string} label @param {() => unknown} action */
export function iconAct(icon, label, action, disabled = false) {
  return act(action, { class: "icon", "aria-label": label, title: label, disabled }, glyph(icon));
}

/** @param {[string, () => unknown][]} actions */
export function actionsOf(actions) {
  return element("div", { class: "actions" }, ...actions.map(([label, action]) => act(action, {}, label)));
}

/** @param {string} title @param {...Child} children */
export function section(title, ...children) {
  return element(
    "section",
    { "aria-label": title, "data-key": title },
    element("h3", {}, title),
    ...children,
  );
}

/** @param {string} label @param {...Child} controls */
export function row(label, ...controls) {
  const value = element("div", { class: "controls" }, ...controls);
  return element("div", { class: "setting", "data-key": label }, element("span", {}, label), value);
}

/** @param {string} label @param {string} value @param {(text: string) => unknown} commit
 * @param {{before?: string, after?: string, placeholder?: string}} [more] */
export function textField(label, value, commit, { before = "", after = "", placeholder = "" } = {}) {
  const input = element("input", {
    "aria-label": label,
    title: label,
    value,
    placeholder,
    autocomplete: "off",
  });
  handling(input, {
    onchange: (event) => {
      const typed = /** @type {HTMLInputElement} */ (event.target);
      // From now on it shows what the server makes of it.
      typed.defaultValue = typed.value;
      commit(typed.value.trim());
    },
  });
  const unit = (/** @type {string} */ text) => text && element("span", { class: "unit" }, text);
  return element("label", { class: "entry" }, unit(before), input, unit(after));
}

/** @param {string} message @param {string} hint */
function refuse(message, hint) {
  complain(new Refusal(message, hint));
  review.redraw();
}

/** @param {string} label @param {number | null | undefined} value @param {(length: number) => unknown} commit
 * @param {{before?: string, placeholder?: string, clear?: () => unknown}} [more] */
export function lengthField(label, value, commit, { clear, ...more } = {}) {
  const read = (/** @type {string} */ text) => {
    const [, number, unit = ""] = /^(-?\d*[.,]?\d+) *(mm|cm|in|pt|")?$/.exec(text.toLowerCase()) ?? [];
    const scale = MILLIMETRES_IN[/** @type {"mm"} */ (unit)];
    if (number) commit(Number(number.replace(",", ".")) * scale);
    else if (!text && clear) clear();
    else refuse(`“${text}” isn't a length`, "type millimetres, as in 63, or inches, as in 2.5in");
  };
  return textField(label, typeof value === "number" ? rounded(value) : "", read, { after: "mm", ...more });
}

/** @param {string} label @param {number | undefined} value @param {(count: number) => unknown} commit
 * @param {{least?: number, most?: number, after?: string}} [more] */
export function countField(label, value, commit, { least = 1, most = 9999, after = "" } = {}) {
  const read = (/** @type {string} */ text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) commit(Number(text));
    else refuse(`“${text}” won't do there`, `type a whole number from ${least} to ${most}`);
  };
  return textField(label, String(value ?? ""), read, { after });
}

/** @param {string} label @param {string | undefined} value undefined where they differ
 * @param {Options} options @param {(value: string) => unknown} commit */
export function choiceField(label, value, options, commit) {
  const select = dropDown({ "aria-label": label }, options);
  if (value === undefined) select.prepend(element("option", { value: "*", disabled: true }, "Mixed"));
  select.value = value ?? "*";
  return handling(select, {
    onchange: (event) => void commit(/** @type {HTMLSelectElement} */ (event.target).value),
  });
}

/** @param {string} label @param {string | undefined} value @param {Options} options
 * @param {(value: string) => unknown} commit */
export function segments(label, value, options, commit) {
  const buttons = options.map(([own, text]) =>
    act(() => commit(own), { "aria-pressed": String(own === value) }, text),
  );
  return element("span", { class: "segments", role: "group", "aria-label": label }, ...buttons);
}

/** @param {string} label @param {boolean} checked @param {(isOn: boolean) => unknown} commit */
export function toggle(label, checked, commit) {
  const input = handling(element("input", { type: "checkbox", role: "switch", checked }), {
    onchange: (event) => void commit(/** @type {HTMLInputElement} */ (event.target).checked),
  });
  return element("label", { class: "switch" }, input, label);
}

/** The usual sizes of cards. @param {string} label @param {number[] | null | undefined} size
 * @param {string} otherwise the label for any other @param {(size: number[] | null) => unknown} commit */
export function sizeChoice(label, size, otherwise, commit) {
  const usual = Object.entries(review.view.sizes);
  const isIt = (/** @type {number[]} */ sides) =>
    sides.every((side, at) => Math.abs(side - (size?.[at] ?? 0)) < 0.05);
  /** @type {Options} */
  const options = usual.map(([name, sides]) => [
    name,
    `${sentence(name)}, ${sides.map(rounded).join(" × ")}`,
  ]);
  const value = usual.find(([, sides]) => isIt(sides))?.[0] ?? "";
  return choiceField(label, value, [["", otherwise], ...options], (name) =>
    commit(review.view.sizes[name] ?? null),
  );
}

/** @param {number | null} bleed what the pictures already have, if that has been said */
export function bleedPanel(bleed) {
  const set = (/** @type {number | null} */ length) => correct({ op: "bleed", bleed: length });
  const more = { placeholder: "As their shapes say", clear: () => set(null) };
  return section("All the pictures", row("Their bleed", lengthField("Bleed", bleed, set, more)));
}

/** What a click makes of a selection: with Ctrl it adds or takes one, and with Shift a run of them.
 * @template Each @param {Each[]} chosen @param {Each} one @param {Each[]} all @param {MouseEvent} event */
export function afterClick(chosen, one, all, event) {
  if (event.shiftKey && chosen.length) {
    const [from, to] = [all.indexOf(chosen[0]), all.indexOf(one)].sort((a, b) => a - b);
    return [...new Set([...chosen, ...all.slice(from, to + 1)])];
  }
  if (!event.ctrlKey && !event.metaKey) return [one];
  return chosen.includes(one) ? chosen.filter((each) => each !== one) : [...chosen, one];
}
