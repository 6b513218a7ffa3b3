// The keyboard, and the list of what it does.

import { element, find } from "../../../base/page/dom.js";
import { findPlaced } from "./canvas/geometry.js";
import { focusSelection, stage, zoomBy } from "./canvas/stage.js";
import * as commands from "./commands.js";
import { turnItem } from "./deck.js";
import { editContent } from "./inspector/panel.js";
import { openPrinting } from "./print/dialog.js";
import { select, store, travel } from "./store.js";
import { iconButton, popUp } from "./widgets.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const HELP = {
  Tab: "The next element",
  Arrows: "Move 1 mm, or along a stack",
  "Shift or Alt + arrows": "Move 5 mm, or 0.1 mm",
  "Ctrl + arrows": "Resize by 1 mm",
  Enter: "Edit it in the inspector",
  Escape: "Select what holds it",
  "Ctrl+A": "Select all that isn't locked",
  "Ctrl+C, Ctrl+X, Ctrl+V": "Copy or cut, and paste on any side or piece",
  "Ctrl+D, Delete": "Duplicate, delete",
  "Ctrl+G, Ctrl+Shift+G": "Group, ungroup",
  "Ctrl+[, Ctrl+]": "Up or down the list",
  "H, L": "In the layers: hide, lock",
  "Page Up, Page Down": "Another item",
  "+, -, 0": "Zoom, or fit",
  F6: "The next panel",
  "Ctrl+Z, Ctrl+Shift+Z": "Undo, redo",
  "Ctrl+P": "Print",
  "Shift + click": "Select several",
  "Drag from an empty place": "Select what it encloses",
  "Ctrl + drag": "Place it freely, whatever its stack",
  "Alt + drag": "No snapping",
};
const GRID_HELP = {
  "Arrows, Tab": "Another cell",
  "Home, End": "The first or the last column",
  "Shift + arrows": "Select several cells",
  "Ctrl+A": "Select every cell",
  "Enter, F2": "Edit the cell",
  "Shift+Enter, Alt+Enter": "While typing: a new line",
  Escape: "While typing: leave it as it was",
  "Ctrl+Enter": "Fill the selection with this cell",
  "Ctrl+D": "Fill down from the top row",
  Delete: "Clear the selection",
  "Ctrl+C, Ctrl+X, Ctrl+V": "Copy, cut, paste",
  "Ctrl+Z, Ctrl+Shift+Z": "Undo, redo",
  "Shift + click": "Select as far as there",
  "Ctrl + click": "Add a row to the selection",
};

/** @type {Record<string, () => unknown>} */
const ANYWHERE = {
  "Ctrl+z": () => travel("undo"),
  "Ctrl+Shift+z": () => travel("redo"),
  "Ctrl+y": () => travel("redo"),
  "Ctrl+p": openPrinting,
};

/** @type {Record<string, () => unknown>} */
const IN_DESIGN = {
  "Ctrl+a": commands.selectAll,
  "Ctrl+c": commands.copy,
  "Ctrl+x": commands.cut,
  "Ctrl+v": () => commands.paste().then(focusSelection),
  "Ctrl+d": commands.duplicate,
  "Ctrl+g": commands.group,
  "Ctrl+Shift+g": commands.ungroup,
  "Ctrl+[": () => commands.reorder(-1),
  "Ctrl+]": () => commands.reorder(1),
  delete: commands.remove,
  backspace: commands.remove,
  escape: selectHolder,
  pageup: () => turnItem(-1),
  pagedown: () => turnItem(1),
  "+": () => zoomBy(1.25),
  "Shift++": () => zoomBy(1.25),
  "=": () => zoomBy(1.25),
  "-": () => zoomBy(0.8),
  0: () => zoomBy(0),
};

function selectHolder() {
  const holder = store.selection.length === 1 ? findPlaced(store.selection[0])?.above.at(-1) : undefined;
  select(holder ? [holder.address] : []);
  focusSelection();
}

/** @param {KeyboardEvent} event */
function arrowAction(event) {
  const step = (event.shiftKey ? 5 : 1) * (event.altKey ? 0.1 : 1);
  const [x, y] = ARROWS[event.key].map((share) => share * step);
  // A key that is held down mustn't run ahead of the picture.
  if (event.repeat && store.waiting) return () => {};
  return event.ctrlKey || event.metaKey ? () => commands.resize([x, y]) : () => commands.nudge(x, y);
}

/** @param {number} step */
function nextPanel(step) {
  const panels = [...document.querySelectorAll("[data-panel]")].filter(
    (node) => node.getClientRects().length,
  );
  const here = panels.findIndex((node) => node.contains(document.activeElement));
  const panel = panels.at((here + step) % panels.length);
  const controls = panel?.querySelectorAll("[tabindex='0'], button:enabled, input, select, textarea") ?? [];
  const first = [...controls].find((node) => node.getClientRects().length) ?? panel;
  if (panel === stage) focusSelection();
  else if (first instanceof HTMLElement) first.focus();
}

/** @param {KeyboardEvent} event */
function actionFor(event) {
  const target = /** @type {Element} */ (event.target);
  // The focus may have left a dialog that is still open, as when its button is disabled.
  const isCovered = document.querySelector("dialog[open], .reviewing") || target.closest("[popover]");
  if (isCovered || !store.view.exists) return null;
  if (event.key === "Escape" && document.querySelector(".pop:popover-open")) return null;
  if (event.key === "F6") return () => nextPanel(event.shiftKey ? -1 : 1);
  const held = [(event.ctrlKey || event.metaKey) && "Ctrl", event.shiftKey && "Shift"].filter(Boolean);
  const name = [...held, event.key.toLowerCase()].join("+");
  // While something is being typed, undo is the field's own.
  if (target.matches("[data-unsaved], #rules textarea") && name !== "Ctrl+p") return null;
  if (ANYWHERE[name] || store.view.focus.tab !== "design") return ANYWHERE[name];
  if (target.matches("input, textarea, select")) return name === "escape" ? focusSelection : null;
  const isOnElement = stage.contains(target) || target === document.body || target.role === "treeitem";
  if (event.key in ARROWS) return isOnElement && store.selection.length ? arrowAction(event) : null;
  if (name === "enter") return isOnElement ? editContent : null;
  // Anywhere else, they may be meant for a field that has just lost the focus.
  if (["delete", "backspace", "Ctrl+x"].includes(name) && !target.closest("#stage, #layers")) return null;
  // Words that are marked, as in a message, are the browser's to copy.
  if (name === "Ctrl+c" && (String(getSelection()) || !commands.selectedElements().length)) return null;
  return IN_DESIGN[name];
}

const help = iconButton("help", "Keyboard shortcuts", () => {
  const listed = store.view.focus.tab === "data" ? GRID_HELP : HELP;
  const rows = Object.entries(listed).flatMap(([keys, what]) => [
    element("dt", {}, keys),
    element("dd", {}, what),
  ]);
  popUp(help, "Keyboard shortcuts", element("dl", { class: "keys" }, ...rows));
});

export function mountKeys() {
  document.addEventListener("keydown", (event) => {
    const action = event.defaultPrevented ? null : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  find(document, "#history").append(help);
}
