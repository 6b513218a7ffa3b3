// The bars above and below the stage, and what the stage says while it has nothing to show.

import { listProblems } from "../../preview/page/report.js";
import { button, element, fill, find, findAs, say } from "../../../base/page/dom.js";
import { selectedPlaced } from "./canvas/geometry.js";
import { isMovable } from "./canvas/placing.js";
import { focusSelection, stage, zoomBy } from "./canvas/stage.js";
import * as commands from "./commands.js";
import { addComponent } from "./components.js";
import { currentComponent, currentLayout, valueAt } from "./game.js";
import { glyph } from "./glyphs.js";
import { goToProblem, leading } from "./header.js";
import { columnItems, showSideButtons } from "./in-hand.js";
import { editContent } from "./inspector/panel.js";
import { pickIcon, pickPicture } from "./inspector/pickers.js";
import { look, on, perform, setup, store } from "./store.js";
import { iconButton, menu, sentence, toolButton } from "./widgets.js";

const ALIGNMENTS = [
  ["left", "center", "right"],
  ["top", "middle", "bottom"],
];
const ZOOM_STEP = 1.25;

/** @param {string} icon @param {string} label @param {(anchor: HTMLElement) => void} action */
function adder(icon, label, action) {
  const node = toolButton(icon, label, () => action(node));
  node.ariaLabel = `Add ${label.toLowerCase()}`;
  return node;
}

/** @param {string} what @param {string} [name] */
async function add(what, name = "") {
  const isAdded = await perform((selection) => {
    return { op: "add", what, name, at: commands.selectedElements(selection)[0] };
  });
  if (isAdded && what === "text") editContent();
  else focusSelection();
}

/** Beside a selected picture, not in its place. @param {Record<string, unknown>} picture */
async function addPicture(picture) {
  const [at] = commands.selectedElements().filter((address) => valueAt(address).type !== "image");
  await perform({ op: "add-pictures", ...picture, at, beside: null });
  focusSelection();
}

/** @param {HTMLElement} anchor */
function offerShapes(anchor) {
  const items = Object.entries(setup.elements).map(([label, icon]) => ({
    label,
    icon: label === "Star" ? "star" : icon,
    action: () => add(label),
  }));
  menu(anchor, "Shapes", items);
}

/** @param {HTMLElement} anchor */
function offerColumns(anchor) {
  const leftOut = (store.view.piece?.leftOut ?? []).map(([column, label]) => ({
    label,
    icon: "eye-shut",
    detail: "Left out until now",
    action: async () => (await perform({ op: "use-a-column", column })) && add("column", column),
  }));
  menu(anchor, "Columns", [
    ...columnItems((column) => add("column", column)),
    ...leftOut,
    { label: "Edit the table…", icon: "pencil", action: () => look({ tab: "data" }) },
  ]);
}

const adders = [
  adder("text", "Text", () => add("text")),
  adder("column", "Column", offerColumns),
  adder("image", "Picture", (anchor) => pickPicture(anchor, addPicture)),
  adder("icon", "Icon", (anchor) => pickIcon(anchor, (icon) => add("icon", icon.src || icon.file))),
  adder("shape", "Shape", offerShapes),
  adder("stack", "Stack", () => add("stack")),
];

/** @param {string} icon
 * @param {string} label @param {() => Promise<unknown>} action @param {string} [keys] */
function command(icon, label, action, keys) {
  return iconButton(icon, label, () => action().then(focusSelection), keys);
}

const aligners = ALIGNMENTS.flatMap((names, axis) =>
  names.map((name, mark) => command(`align-${name}`, `Align ${name}`, () => commands.align(axis, mark))),
);
const ungroup = command("ungroup", "Ungroup", commands.ungroup, "Ctrl+Shift+G");
const arrangers = [
  command("forward", "Move up the list", () => commands.reorder(-1), "Ctrl+["),
  command("backward", "Move down the list", () => commands.reorder(1), "Ctrl+]"),
  command("group", "Group", commands.group, "Ctrl+G"),
  ungroup,
  command("duplicate", "Duplicate", commands.duplicate, "Ctrl+D"),
  command("trash", "Delete", commands.remove, "Delete"),
];

function enableTools() {
  for (const node of adders) node.disabled = !store.view.piece?.layout;
  for (const node of aligners) node.disabled = !selectedPlaced().some(isMovable);
  for (const node of arrangers) node.disabled = !commands.selectedElements().length;
  ungroup.disabled = !commands.canUngroup();
}

/** @param {string} side */
const addSide = (side) => perform({ op: "add-a-side", side });
const sideAdder = button(offerSides, {});

function offerSides() {
  const sides = store.view.piece?.missingSides ?? [];
  const items = sides.map((side) => ({ label: sentence(side), action: () => addSide(side) }));
  if (items.length === 1) items[0].action();
  else menu(sideAdder, "Sides", items);
}

function showSides() {
  showSideButtons(find(document, "#sides"));
  const [first, ...others] = store.view.piece?.missingSides ?? [];
  const name = others.length ? "panel" : (first ?? "");
  fill(sideAdder, glyph("plus"), sentence(name));
  sideAdder.ariaLabel = `Add a ${name}`;
  sideAdder.hidden = !first;
}

const sideDesigner = button(() => addSide(store.view.focus.side), { class: "primary" });
const firstAdder = button(() => addComponent(), { class: "primary" }, "Add a component");

function showEmptiness() {
  const node = find(document, "#emptiness");
  const { canvas, games, focus } = store.view;
  const errors = store.deck?.problems.filter((problem) => problem.severity === "error") ?? [];
  node.hidden = Boolean(canvas && currentLayout());
  if (node.hidden) return;
  if (canvas) {
    say(sideDesigner, `Design the ${focus.side}`);
    if (!sideDesigner.isConnected) fill(node, sideDesigner);
  } else if (games.length && !currentComponent()) {
    if (!firstAdder.isConnected) fill(node, element("h2", {}, "The box is empty"), firstAdder);
  } else {
    fill(node, element("h2", {}, "There is nothing to draw yet"), element("ol", { class: "problems" }));
    listProblems(find(node, "ol"), leading(errors), goToProblem);
  }
}

const guides = findAs(document, "#guides", HTMLInputElement);
const zoom = find(document, "#zoom");

export function mountToolbars() {
  guides.addEventListener("change", () => stage.classList.toggle("guided", guides.checked));
  fill(find(document, "#adders"), ...adders);
  fill(find(document, "#aligners"), ...aligners);
  fill(find(document, "#arrangers"), ...arrangers);
  find(document, "#sides").after(sideAdder);
  zoom.addEventListener("click", () => zoomBy(0));
  zoom.before(iconButton("minus", "Zoom out", () => zoomBy(1 / ZOOM_STEP), "-"));
  zoom.after(iconButton("plus", "Zoom in", () => zoomBy(ZOOM_STEP), "+"));
  say(zoom, "100%");
  on(["view", "selection"], enableTools);
  on(["view"], showSides);
  on(["view", "deck"], showEmptiness);
}
