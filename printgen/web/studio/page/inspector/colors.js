// Choosing a colour: one of the game's, a new one, or a gradient.

import { button, element } from "../../../../base/page/dom.js";
import { asMapping, forThisItem, freeName, namesIn } from "../game.js";
import { perform, store } from "../store.js";
import { ask, labelled, nameInput, popUp } from "../widgets.js";
import { textInput } from "./inputs.js";
import { typing } from "./typing.js";

/** @import {Address, Field} from "../types.js" */
/** @import {More} from "./form.js" */
/** @import {Control} from "./inputs.js" */
/** @import {Commit} from "./typing.js" */

const READY_MADE = [
  ["black", "#3d405b", "#6c757d", "#ced4da", "#fff8e7", "white", "#8d5524", "#d4a373"],
  ["#9d0208", "#bc4b00", "#9a7400", "#1b5e3a", "#0b5563", "#1d3f8f", "#5a2a91", "#9c1c5c"],
  ["#e63946", "#f77f00", "#ffc53d", "#2f9e5b", "#1ba3b8", "#3a73e8", "#8e5bd9", "#e5519a"],
  ["#ffd6d6", "#ffe3c2", "#fff3bf", "#d3f2dc", "#cdf1f6", "#d6e4ff", "#e8dbff", "#ffdcee"],
].flat();

/** As the browser spells it, for the item that is shown. @param {any} value @returns {string} */
function asCss(value) {
  if (typeof value === "string") return store.view.colors?.[forThisItem(value)] ?? forThisItem(value);
  const { colors } = asMapping(value);
  return Array.isArray(colors) ? `linear-gradient(135deg, ${colors.map(asCss)})` : "";
}

/** @param {HTMLElement} swatch @param {any} value */
function paint(swatch, value) {
  const css = asCss(value);
  const isKnown = css !== "none" && CSS.supports(css.includes("(") ? "background" : "color", css);
  swatch.style.background = isKnown && !css.includes("url") ? css : "";
  swatch.classList.toggle("blank", !swatch.style.background);
}

/** @param {string} value */
function asHex(value) {
  const context = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));
  context.fillStyle = asCss(value);
  return /^#\w{6}$/.test(String(context.fillStyle)) ? String(context.fillStyle) : "#000000";
}

/** @param {HTMLElement} anchor
 * @param {string} current @param {Commit} commit @param {HTMLElement[]} extras
 * @param {string[]} own the game's colours that may be chosen */
export function openPalette(anchor, current, commit, extras, own) {
  const swatchFor = (/** @type {string} */ color) => {
    const choose = () => {
      panel.hidePopover();
      commit(color);
    };
    const node = button(choose, { class: "swatch", "aria-label": color, title: color });
    node.ariaPressed = String(color === current);
    paint(node, color);
    return node;
  };
  const swatches = (/** @type {string[]} */ colors) =>
    element("div", { class: "swatches" }, ...colors.map(swatchFor));
  const custom = element("input", { type: "color", value: asHex(current) });
  custom.addEventListener("change", () => commit(custom.value));
  const panel = popUp(
    anchor,
    "Colours",
    own.length > 0 && element("h3", {}, "This game's colours"),
    own.length > 0 && swatches(own),
    element("h3", {}, "Others"),
    swatches(READY_MADE),
    element("div", { class: "actions" }, labelled("Any", custom), ...extras),
  );
  for (const extra of extras) extra.addEventListener("click", () => panel.hidePopover());
}

/** Asks for a name, and adds the colour to the game's.
 * @param {string} color @param {Address} [at] to use it */
export async function nameColor(color, at) {
  const { seen } = store;
  const input = nameInput(namesIn("colors"), freeName("accent", namesIn("colors")));
  const answer = await ask("Add a colour to the game", "Add", labelled("Name", input));
  if (answer) perform({ op: "add-a-colour", name: answer.name, color, at }, seen);
}

/** @param {Field} field @param {Commit} commit @param {string} label
 * @param {{at?: Address}} [more] @returns {Control} */
export function colorControl(field, commit, label, { at } = {}) {
  const isNamed = at?.[2] === "colors";
  let current = "";
  const input = textInput(label);
  const showTyped = typing(input, commit);
  const keep = () => nameColor(asHex(current), at);
  const extras = () => [
    ...(current.startsWith("#") && at && !isNamed ? [button(keep, {}, "Name it…")] : []),
    ...(field.control === "paint" ? [button(() => commit(gradientFrom(current)), {}, "Gradient")] : []),
  ];
  // One of the game's colours can't be itself.
  const own = () => namesIn("colors").filter((name) => !isNamed || name !== at?.[3]);
  const open = () => openPalette(swatch, current, commit, extras(), own());
  const swatch = button(open, { class: "swatch", "aria-label": `Choose ${label.toLowerCase()}` });
  return {
    node: element("div", { class: "entry" }, swatch, input),
    takesExpressions: true,
    show(value, fallback) {
      current = typeof value === "string" ? value : fallback;
      paint(swatch, current);
      showTyped(value, fallback || "None");
    },
  };
}

/** @param {string} color */
function gradientFrom(color) {
  return { colors: [color || "black", "white"], angle: "90" };
}

/** A colour, or the first and last colours and the angle of a gradient.
 * @param {Field} field @param {Commit} commit @param {string} label
 * @param {More} more @returns {Control} */
export function paintControl(field, commit, label, more) {
  /** @type {Record<string, any>} */
  let gradient = {};
  const plain = colorControl(field, commit, label, more);
  const ends = [0, -1].map((end) => {
    /** @type {Commit} */
    const change = (color, typed) =>
      more.part("colors", (gradient.colors.length + end) % gradient.colors.length)(color ?? "white", typed);
    return colorControl({ ...field, control: "color" }, change, `${label} ${end ? "to" : "from"}`);
  });
  const angle = textInput(`${label} angle`);
  const showAngle = typing(angle, (value, typed) => commit({ ...gradient, angle: value ?? "0" }, typed), {
    step: 15,
  });
  const flatten = button(() => commit(gradient.colors[0]), {}, "Plain");
  const angleEntry = element("div", { class: "entry" }, angle, element("span", { class: "unit" }, "°"));
  const last = element("div", { class: "pair" }, angleEntry, flatten);
  const parts = element("div", { class: "stacked" }, ...ends.map((end) => end.node), last);
  return {
    node: element("div", {}, plain.node, parts),
    takesExpressions: true,
    show(value, fallback) {
      gradient = asMapping(value);
      parts.hidden = !Array.isArray(gradient.colors);
      plain.node.hidden = !parts.hidden;
      if (parts.hidden) return plain.show(value, fallback);
      ends.forEach((end, index) => end.show(gradient.colors.at(-index), ""));
      return showAngle(gradient.angle, "0");
    },
  };
}
