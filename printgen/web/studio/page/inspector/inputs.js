// The controls that are typed in or ticked. Each stays in the page while its value changes.

import { button, element, fill } from "../../../../base/page/dom.js";
import { asMapping, isTrue, spelt } from "../game.js";
import { glyph } from "../glyphs.js";
import { iconButton, sentence } from "../widgets.js";
import { typing } from "./typing.js";

/** @import {Field} from "../types.js" */
/** @import {Commit} from "./typing.js" */

/**
 * @typedef {object} Control
 * @property {HTMLElement} node
 * @property {(value: any, fallback: string) => void} show `fallback` is what counts while there is no value
 * @property {boolean} [takesExpressions] whether it can show one itself
 */

const WITH_GLYPHS = ["left", "center", "right", "justify", "top", "middle", "bottom"];
/** @type {Record<string, string>} */
const SAME_CHOICES = { centre: "center", start: "left" };
/** Those lists, as people type them. @type {Record<string, (entries: unknown[]) => string>} */
const JOINERS = {
  size: sizeAsTyped,
  holds: (names) => names.join(", "),
  folds: (panels) => panels.join(" x "),
};

/** @param {string} label @param {Record<string, string>} [attributes] */
export function textInput(label, attributes = {}) {
  return element("input", { "aria-label": label, autocomplete: "off", spellcheck: "false", ...attributes });
}

/** In "40 x 30cm" the unit would count for both. @param {unknown[]} sides */
function sizeAsTyped(sides) {
  const isBare = (/** @type {unknown} */ side) => Number.isFinite(Number(side));
  const unit = isBare(sides.at(-1)) ? "" : "mm";
  return sides.map((side) => (isBare(side) ? `${side}${unit}` : side)).join(" x ");
}

/** @param {Field} field @param {unknown} value */
function joined({ key }, value) {
  return Array.isArray(value) && key in JOINERS ? JOINERS[key](value) : value;
}

/** @param {Field} field @param {Commit} commit @param {string} label @returns {Control} */
export function textControl(field, commit, label) {
  const input = textInput(label);
  const isNumber = field.control === "number";
  const isFine = field.unit === "fraction" || /line_height|_width|spacing/.test(field.key);
  const showTyped = typing(input, commit, { step: Number(isNumber) * (isFine ? 0.1 : 1) });
  /** @type {Control["show"]} */
  const show = (value, fallback) => showTyped(joined(field, value), fallback);
  const unit = ["mm", "pt"].includes(field.unit) && element("span", { class: "unit" }, field.unit);
  return { node: element("div", { class: "entry" }, input, unit), show, takesExpressions: true };
}

/** @param {Field} _ @param {Commit} commit @param {string} label @returns {Control} */
export function proseControl(_, commit, label) {
  const node = element("textarea", { "aria-label": label, rows: "2", dir: "auto" });
  return { node, show: typing(node, commit), takesExpressions: true };
}

/** @param {Field} _ @param {Commit} commit @param {string} label @returns {Control} */
export function flagControl(_, commit, label) {
  const node = element("input", { type: "checkbox", role: "switch", "aria-label": label });
  let usual = false;
  node.addEventListener("change", () => commit(node.checked === usual ? undefined : String(node.checked)));
  return {
    node,
    show(value, fallback) {
      usual = isTrue(fallback);
      node.checked = value === undefined ? usual : isTrue(value);
    },
  };
}

/**
 * A value that isn't among the choices is shown too. "None" is offered only where the key can be left out.
 * @param {Field} field @param {() => string[]} choices @param {Commit} commit @param {string} label
 * @param {(choice: string) => string} [name] @returns {Control}
 */
export function listControl({ isRequired }, choices, commit, label, name = (choice) => choice) {
  const node = element("select", { "aria-label": label });
  let [usual, listed] = ["", ""];
  node.addEventListener("change", () => commit(node.value === usual ? undefined : node.value));
  return {
    node,
    show(value, fallback) {
      usual = fallback;
      const current = spelt(value) || fallback;
      const all = [...new Set([...(fallback || isRequired ? [] : [""]), ...choices(), current])];
      const option = (/** @type {string} */ each) => element("option", { value: each }, name(each) || "None");
      if (listed !== String(all)) fill(node, ...all.map(option));
      [listed, node.value] = [String(all), current];
    },
  };
}

/** @param {Field} field @param {Commit} commit @param {string} label @returns {Control} */
export function choiceControl(field, commit, label) {
  const pictured = field.choices.filter((choice) => WITH_GLYPHS.includes(choice));
  if (pictured.length < 3 || field.choices.length > pictured.length + 1) {
    return listControl(
      field,
      () => field.choices,
      commit,
      label,
      (choice) => field.choiceNames?.[choice] ?? sentence(choice || (field.none ?? "")).replaceAll("-", " "),
    );
  }
  let usual = "";
  const buttons = pictured.map((choice) => {
    const attributes = { class: "icon", "aria-label": sentence(choice), title: sentence(choice) };
    return button(() => commit(choice === usual ? undefined : choice), attributes, glyph(choice));
  });
  return {
    node: element("div", { class: "segments", role: "group", "aria-label": label }, ...buttons),
    show(value, fallback) {
      usual = fallback;
      const current = String(value ?? fallback);
      const index = pictured.indexOf(SAME_CHOICES[current.toLowerCase()] ?? current.toLowerCase());
      buttons.forEach((each, place) => (each.ariaPressed = String(place === index)));
    },
  };
}

/** One of some names, such as a paper's, or else whatever is typed.
 * @param {Field} field @param {Commit} commit @param {string} label @returns {Control} */
export function openChoiceControl(field, commit, label) {
  const OTHER = "Other…";
  const input = textInput(`Other ${label.toLowerCase()}`);
  const showTyped = typing(input, commit);
  const choose = (/** @type {string | undefined} */ choice) => {
    input.hidden = choice !== OTHER;
    if (choice === OTHER) input.focus();
    else commit(choice);
  };
  const list = listControl(
    field,
    () => [...field.choices, OTHER],
    choose,
    label,
    (choice) => field.choiceNames?.[choice] ?? sentence(choice || (field.none ?? "Automatic")),
  );
  return {
    node: element("div", { class: "stacked" }, list.node, input),
    show(value, fallback) {
      const written = Array.isArray(value) ? sizeAsTyped(value) : value;
      const usual = field.choices.includes(fallback) || !fallback ? fallback : OTHER;
      const current = written === undefined ? usual : spelt(written).toLowerCase();
      input.hidden =
        ["", ...field.choices].includes(current) && input !== document.activeElement && !input.ariaInvalid;
      list.show(input.hidden ? current : OTHER, usual);
      showTyped(field.choices.includes(current) ? undefined : written, usual === OTHER ? fallback : "");
    },
  };
}

/** Names with values, as in `with` and `recolor`.
 * @param {Field} field @param {Commit} _ @param {string} label
 * @param {{part: (name: string) => Commit}} more @returns {Control} */
export function mappingControl(field, _, label, { part: commitPart }) {
  const rows = element("div");
  const adder = textInput(`New name in ${label}`, { placeholder: "Add a name…" });
  /** @type {Map<string, {row: HTMLElement, show: Control["show"]}>} */
  const parts = new Map();
  adder.addEventListener("change", () => {
    const name = adder.value.trim();
    // A colour can't be swapped for nothing, so it starts as itself.
    if (name && !parts.has(name)) commitPart(name)(field.key === "recolor" ? name : "");
    adder.value = "";
  });
  const makePart = (/** @type {string} */ name) => {
    const [input, commit] = [textInput(`${label} ${name}`), commitPart(name)];
    const remove = iconButton("close", `Remove ${name}`, () => commit(undefined));
    const row = element("div", { class: "named" }, element("span", { title: name }, name), input, remove);
    rows.append(row);
    return {
      row,
      show: typing(input, (value, typed) => commit(value ?? "", typed)),
    };
  };
  return {
    node: element("div", { class: "mapping" }, rows, adder),
    show(value) {
      const mapping = asMapping(value);
      for (const [name, { row }] of parts) {
        if (!(name in mapping) && parts.delete(name)) row.remove();
      }
      for (const [name, each] of Object.entries(mapping)) {
        parts.set(name, parts.get(name) ?? makePart(name));
        parts.get(name)?.show(each, "");
      }
    },
  };
}
