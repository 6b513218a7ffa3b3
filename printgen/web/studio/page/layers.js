// The layout as a tree, in the order of its file.
// It comes from the YAML, so it also lists what can't be drawn.

import { mirror, write } from "../../preview/page/lists.js";
import { element, find } from "../../../base/page/dom.js";
import { allPlaced } from "./canvas/geometry.js";
import {
  asMapping,
  currentLayout,
  elementName,
  findNamed,
  isSelected,
  keyOf,
  isTrue,
  sortOf,
  startsWith,
} from "./game.js";
import { glyph } from "./glyphs.js";
import { on, perform, select, store } from "./store.js";

/** @import {Address, Mapping, Named} from "./types.js" */

/**
 * @typedef {object} Layer
 * @property {string} key
 * @property {Address} address
 * @property {Mapping} value
 * @property {Layer[]} children
 * @property {boolean} takesOthers whether an element can be dropped into it
 */

const MOST_LAYERS = 1000;
const tree = find(document, "#layers");
/** The layers that the user has opened or closed. @type {Map<string, boolean>} */
const opened = new Map();
/** @type {(Layer & {depth: number, isOpen: boolean})[]} */
let rows = [];
/** @type {Layer | null} */
let dragged = null;
/** Whether the list was come to by the mouse. The arrows then move the element, and don't walk the list. */
let isPointedAt = false;

/** Only what can be seen is looked into, as layouts may use each other many times over.
 * @param {unknown} list @param {Address} address @param {string} above @returns {Layer[]} */
function layersOf(list, address, above) {
  return (Array.isArray(list) ? list : []).map((entry, index) => {
    const [at, value] = [[...address, index], asMapping(entry)];
    const key = above + keyOf(at);
    const used = value.type === "use" ? usedLayout(value, at) : undefined;
    const isLoop = used && key.includes(`${keyOf(used.address).slice(0, -1)},`);
    const holds = "children" in value || value.type === "stack";
    return {
      key,
      address: at,
      value,
      takesOthers: holds || Boolean(used),
      get children() {
        if (used) return isLoop ? [] : layersOf(used.value, used.address, key);
        return ["background", "children", "overlay"].flatMap((name) =>
          layersOf(value[name], [...at, name], key),
        );
      },
    };
  });
}

/** An expression may choose it, and then the canvas knows which it chose.
 * @param {Mapping} value @param {Address} address @returns {Named | undefined} */
function usedLayout(value, address) {
  const drawn = () =>
    allPlaced().find(({ node }) => keyOf(node.address) === keyOf(address))?.node.children[0];
  return findNamed("layouts", value.layout) ?? findNamed("layouts", String(drawn()?.address[3]));
}

function showLayers() {
  const placed = allPlaced();
  const drawn = new Map(placed.map(({ node }) => [keyOf(node.address), node]));
  const chosen = placed.filter(({ node }) => isSelected(node.address));
  const onTheWay = new Set(chosen.flatMap(({ above }) => above.map((node) => keyOf(node.address))));
  rows = [];
  const list = (/** @type {Layer[]} */ layers, /** @type {number} */ depth) => {
    for (const layer of layers.slice(0, MOST_LAYERS - rows.length)) {
      const usual = layer.value.type !== "use" || layers.length === 1;
      const isOpen = onTheWay.has(keyOf(layer.address)) || (opened.get(layer.key) ?? usual);
      rows.push({ ...layer, depth, isOpen });
      if (isOpen) list(layer.children, depth + 1);
    }
  };
  const layout = currentLayout();
  list(layersOf(layout?.value, layout?.address ?? [], ""), 0);

  const hadFocus = tree.contains(document.activeElement);
  const current = rows.find((row) => isSelected(row.address) && row.key === tree.dataset.current);
  const entry = current ?? rows.find((row) => isSelected(row.address)) ?? rows[0];
  mirror(tree, rows, rowNode, (node, row) => {
    const { address, value, depth, children, isOpen } = row;
    showSwitch(find(node, ".hide"), isHidden(value), ["eye", "Hide"], ["eye-shut", "Show"]);
    showSwitch(find(node, ".lock"), isTrue(value.locked), ["unlocked", "Lock"], ["locked", "Unlock"]);
    write(node, { ".name": elementName(value, drawn.get(keyOf(address))?.nickname), small: noteOn(row) });
    if (node.dataset.type !== sortOf(value)) find(node, ".kind").replaceChildren(glyph(sortOf(value)));
    node.dataset.type = sortOf(value);
    node.style.setProperty("--depth", String(depth));
    node.ariaLevel = String(depth + 1);
    node.ariaSelected = String(isSelected(address));
    node.ariaExpanded = children.length ? String(isOpen) : null;
    node.tabIndex = row === entry ? 0 : -1;
    node.classList.toggle("idle", !drawn.has(keyOf(address)));
    node.classList.toggle("error", Boolean(drawn.get(keyOf(address))?.fault));
    node.classList.toggle("bound", /\{\{/.test(value.text ?? value.src ?? ""));
    if (row === entry && hadFocus) node.focus();
    if (row === entry && isSelected(address)) node.scrollIntoView({ block: "nearest" });
  });
}

function rowNode() {
  const parts = [element("span", { class: "twist" }, glyph("chevron")), element("span", { class: "kind" })];
  const name = element("span", { class: "name", dir: "auto" });
  const switches = ["lock", "hide"].map((kind) =>
    element("button", { type: "button", class: `icon ${kind}`, tabindex: "-1" }),
  );
  return element(
    "li",
    { role: "treeitem", draggable: "true" },
    ...parts,
    name,
    element("small"),
    ...switches,
  );
}

/** @param {Layer} layer */
function noteOn({ address, value }) {
  if (address.at(-2) === "background") return "behind";
  return "when" in value && !isHidden(value) ? "if" : "";
}

/** @param {Mapping} value */
function isHidden({ when = "true" }) {
  return /^(false$|no$|\{\{ false and \()/i.test(when);
}

/** @param {HTMLElement} node @param {boolean} isOn
 * @param {string[]} whileOff a glyph and a label @param {string[]} whileOn */
function showSwitch(node, isOn, whileOff, whileOn) {
  if (node.ariaPressed === String(isOn)) return;
  const [icon, label] = isOn ? whileOn : whileOff;
  node.ariaPressed = String(isOn);
  node.ariaLabel = node.title = label;
  node.replaceChildren(glyph(icon));
}

/** @param {Layer} row */
function toggleHidden({ address, value }) {
  perform({ op: "hide", elements: [address], hidden: !isHidden(value) });
}

/** @param {Layer} row */
function toggleLocked({ address, value }) {
  perform({ op: "set", at: [...address, "locked"], value: isTrue(value.locked) ? null : "true" });
}

/** @param {Event} event */
function rowAt({ target }) {
  const node = /** @type {Element} */ (target).closest("li");
  return rows.find((row) => row.key === node?.dataset.key);
}

/** @param {Layer} row @param {boolean} isAdded to the selection, or taken out of it */
function choose(row, isAdded) {
  const others = store.selection.filter((address) => isAdded && keyOf(address) !== keyOf(row.address));
  tree.dataset.current = row.key;
  select(isAdded && isSelected(row.address) ? others : [...others, row.address]);
}

/** @param {Layer} row @param {boolean} isOpen */
function open(row, isOpen) {
  opened.set(row.key, isOpen);
  choose(row, false);
}

/** Ahead of a row, after it, or into it, by the part of it that the pointer is over.
 * @param {DragEvent} event */
function dropPlace(event) {
  const row = rowAt(event);
  const node = /** @type {Element} */ (event.target).closest("li");
  if (!row || !node || !dragged || startsWith(row.address, dragged.address)) return null;
  const { top, height } = node.getBoundingClientRect();
  const share = (event.clientY - top) / height;
  if (row.takesOthers && share > 0.3 && (share < 0.7 || row.isOpen)) return { node, row, mark: "into" };
  return { node, row, mark: share < 0.5 ? "ahead" : "after" };
}

function clearMarks() {
  for (const node of tree.querySelectorAll("[data-drop]")) node.removeAttribute("data-drop");
}

export function mountLayers() {
  tree.addEventListener("click", (event) => {
    const row = rowAt(event);
    const target = /** @type {Element} */ (event.target);
    if (!row) return;
    isPointedAt = event.detail > 0;
    if (target.closest(".twist")) open(row, !row.isOpen);
    else if (target.closest(".hide")) toggleHidden(row);
    else if (target.closest(".lock")) toggleLocked(row);
    else choose(row, event.shiftKey || event.ctrlKey || event.metaKey);
  });

  addEventListener("keydown", ({ key }) => (isPointedAt &&= key !== "Tab" && key !== "F6"));
  tree.addEventListener("keydown", (event) => {
    const row = rowAt(event);
    if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isPointedAt && event.key.startsWith("Arrow")) return;
    const index = rows.indexOf(row);
    const next = { ArrowDown: rows[index + 1], ArrowUp: rows[index - 1], " ": row }[event.key];
    if (next) choose(next, event.shiftKey);
    else if (event.key === "ArrowRight" || event.key === "ArrowLeft") open(row, event.key === "ArrowRight");
    else if (event.key === "h") toggleHidden(row);
    else if (event.key === "l") toggleLocked(row);
    else if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
  });

  tree.addEventListener("dragstart", (event) => {
    dragged = rowAt(event) ?? null;
    event.dataTransfer?.setData("text/plain", elementName(dragged?.value));
  });
  tree.addEventListener("dragover", (event) => {
    const place = dropPlace(event);
    clearMarks();
    if (!place) return;
    event.preventDefault();
    place.node.dataset.drop = place.mark;
  });
  tree.addEventListener("drop", (event) => {
    const place = dropPlace(event);
    event.preventDefault();
    if (!place || !dragged) return;
    perform({ op: "reorder", elements: [dragged.address, place.row.address], place: place.mark });
  });
  tree.addEventListener("dragend", () => {
    dragged = null;
    clearMarks();
  });
  on(["view", "selection"], showLayers);
}
