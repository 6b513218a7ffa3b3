// What the YAML says of an element that is on the canvas.

import { asMapping, valueAt } from "../game.js";

/** @import {Placed} from "../types.js" */

export const FLOW_KEYS = ["width", "height", "grow", "align_self"];

/** @param {Placed} node */
export function valueOf(node) {
  return asMapping(valueAt(node.address));
}

/** Whether it has a place of its own to change. A `fill` covers the whole face. @param {Placed} node */
export function isMovable(node) {
  return !node.isInLine && valueOf(node).type !== "fill";
}

/** @param {Placed[]} above the elements around a stack's child */
export function stackAround(above) {
  return above.findLast((node) => valueOf(node).type === "stack");
}

/** @param {Placed[]} above @returns {number} 0 for a row, 1 for a column */
export function stackAxisOf(above) {
  const stack = stackAround(above);
  return stack && valueOf(stack).direction === "row" ? 0 : 1;
}
