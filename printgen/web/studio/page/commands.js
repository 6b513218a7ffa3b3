// What can be done to the selected elements, by a button or a key.

import { findPlaced } from "./canvas/geometry.js";
import { stackAxisOf } from "./canvas/placing.js";
import { focusSelection } from "./canvas/stage.js";
import { asMapping, isLocked, neighbour, valueAt } from "./game.js";
import { perform, select, store } from "./store.js";
import { notify } from "./widgets.js";

/** @import {Address, Intent, Revisions} from "./types.js" */

/** @type {{intent: Intent, seen: Revisions} | null} */
let copied = null;

export function selectedElements(selection = store.selection) {
  return selection.filter((address) => address[2] === "layouts" && valueAt(address) !== undefined);
}

/** In its turn, since a change that is still on its way may select something else, as a duplicate does.
 * @param {(elements: Address[]) => Intent | null} plan */
function performOnSelected(plan) {
  return perform((selection) => {
    const elements = selectedElements(selection);
    return elements.length ? plan(elements) : null;
  });
}

/** @param {string} op @param {Record<string, unknown>} [keys] */
function onSelection(op, keys = {}) {
  return performOnSelected((elements) => ({ op, elements, ...keys }));
}

export const remove = () => onSelection("delete");
export const duplicate = () => onSelection("duplicate");
export const group = () => onSelection("group");
export const fitPanel = () => onSelection("fit-a-panel-to-its-text");

/** @param {number[]} by added to the width and height */
export const resize = (by) => onSelection("resize", { by: [0, 0, ...by] });

/** @param {number} axis 0 is across @param {number} mark 0, 1 or 2 for the start, middle or end */
export const align = (axis, mark) => onSelection("align", { axis, mark });

/** A child of a stack has no place of its own, so it changes places with the next one.
 * @param {number} x @param {number} y in millimetres */
export function nudge(x, y) {
  return performOnSelected((elements) => {
    const [found] = elements.flatMap((address) => findPlaced(address) ?? []);
    if (!found) return null;
    if (elements.length === 1 && found.node.isInLine && !isLocked(elements[0])) {
      return reordered(elements, Math.sign([x, y][stackAxisOf(found.above)]));
    }
    return { op: "move", elements, by: elements.map(() => [x, y]) };
  });
}

/** @param {number} step 1 is later in its list, and so nearer the top of the pile */
export function reorder(step) {
  return performOnSelected((elements) => reordered(elements, step));
}

/** @param {Address[]} elements @param {number} step @returns {Intent | null} */
function reordered([at, ...others], step) {
  if (others.length || !step || valueAt(neighbour(at, step)) === undefined) return null;
  return { op: "reorder", elements: [at, neighbour(at, step)], place: step > 0 ? "after" : "ahead" };
}

/** Also what only other items show. */
export function selectAll() {
  const layout = store.view.piece?.layout;
  const written = layout && valueAt(layout);
  if (!layout || !Array.isArray(written)) return;
  select(written.map((_, index) => [...layout, index]).filter((address) => !isLocked(address)));
  focusSelection();
}

/** It is the elements that are noted, so a paste gives them as they are by then. */
export function copy() {
  const intent = { op: "paste-elements", elements: selectedElements(), source: store.view.focus };
  copied = { intent, seen: store.seen };
}

export function cut() {
  return performOnSelected((selected) => {
    const elements = selected.filter((address) => !isLocked(address));
    const intent = { op: "paste-elements", elements, source: store.view.focus, are_cut: true };
    if (elements.length) copied = { intent, seen: { ...store.seen } };
    return { op: "delete", elements: selected };
  });
}

export async function paste() {
  if (copied) await perform(copied.intent, copied.seen);
  else notify("Select something on a piece, and copy it first.");
}

export function canUngroup([at, ...others] = selectedElements()) {
  const { type, children } = asMapping(at && valueAt(at));
  return !others.length && type !== "repeat" && Array.isArray(children);
}

export function ungroup() {
  return performOnSelected((elements) => (canUngroup(elements) ? { op: "ungroup", at: elements[0] } : null));
}
