// Which element the pointer means, where the box of a text lies over something else.

import { boundsOf } from "./geometry.js";
import { placedAt } from "./overlay.js";
import { onFace } from "./stage.js";

/** @import {Placed} from "../types.js" */
/** @import {Point} from "./geometry.js" */

// Of a text's box. What lies under so much of it is its ground, such as a panel.
const GROUND_SHARE = 0.9;
// In millimetres. A click so near the words is on them.
const NEAR = 1;

/** The blank part of a text lets the pointer through to what shows there, unless that is only its ground.
 * @param {MouseEvent} event @returns {Element | undefined} the node on the canvas */
export function aimedAt(event) {
  const groups = document
    .elementsFromPoint(event.clientX, event.clientY)
    .flatMap((each) => (each.matches(".node > polygon") && each.parentElement) || []);
  if (!groups.length) return undefined;
  const point = onFace(event);
  const nodes = groups.map((group) => /** @type {Placed} */ (placedAt.get(group)?.node));
  const solid = nodes.findIndex((node) => !isBlankAt(node, point));
  return solid < 1 || isGround(nodes[solid], nodes[0]) ? groups[0] : groups[solid];
}

/** @param {Placed} node @param {Point} point */
function isBlankAt({ words }, point) {
  if (!words) return false;
  const [x, y, width, height] = words;
  return Math.max(x - point.x, point.x - x - width, y - point.y, point.y - y - height) > NEAR;
}

/** @param {Placed} node @param {Placed} text */
function isGround(node, text) {
  const [under, over] = [boundsOf(node), boundsOf(text)];
  const shared = (/** @type {number} */ axis) =>
    Math.min(under[axis] + under[axis + 2], over[axis] + over[axis + 2]) - Math.max(under[axis], over[axis]);
  return !node.words && shared(0) * shared(1) >= GROUND_SHARE * over[2] * over[3];
}
