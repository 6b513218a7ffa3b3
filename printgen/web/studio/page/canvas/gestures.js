// What dragging an element or one of its handles means: how it looks meanwhile, and the intent at the end.

import { isLocked, keyOf, startsWith } from "../game.js";
import { apply, around, boundsOf, corners, inverse, middle, outlineOf, tidy } from "./geometry.js";
import { stackAround, stackAxisOf, valueOf } from "./placing.js";
import { Snapper, marksOf } from "./snapping.js";

/** @import {Address, Intent, Placed} from "../types.js" */
/** @import {Point} from "./geometry.js" */

/**
 * @typedef {object} Sketch
 * @property {Point[][]} outlines where the elements would be
 * @property {DOMMatrix | null} ghost takes their picture there
 * @property {(number | null)[]} lines what they have caught on, across and down
 * @property {Point[]} [gap] the ends of the gap in a stack that it would go into
 * @property {string} reading
 * @property {Intent | null} intent
 * @property {Address[]} [selection] what it selects, in place of an intent
 * @typedef {(move: Point, keys: MouseEvent) => Sketch} Gesture
 */

const LEAST_SIDE = 1;
// How far past either end of its stack a child may be dropped, and still stay in it.
const STACK_REACH = 4;
const CATCH_DEGREES = 3;

/** @param {Address[]} elements @param {Placed[]} nodes those of them that this item shows
 * @param {number} scale @returns {Gesture} */
export function moving(elements, nodes, scale) {
  const snapper = new Snapper(nodes, scale);
  const bounds = around(nodes.flatMap(outlineOf));
  return (move, { altKey, shiftKey }) => {
    const wanted = [move.x, move.y];
    const held = shiftKey ? Number(Math.abs(move.x) > Math.abs(move.y)) : -1;
    const snaps = wanted.map((length, axis) =>
      axis === held ? { move: 0, line: null } : snapper.snap(axis, marksOf(bounds, axis), length, altKey),
    );
    const [x, y] = snaps.map((snap) => snap.move);
    const ghost = new DOMMatrix().translate(x, y);
    const place = `${tidy(bounds[0] + x)}, ${tidy(bounds[1] + y)} mm`;
    return {
      outlines: nodes.map((node) => outlineOf(node).map((corner) => apply(ghost, corner))),
      ghost,
      lines: snaps.map((snap) => snap.line),
      reading: nodes[0].isInLine ? `Out of its stack, to ${place}` : place,
      intent: { op: "move", elements, by: elements.map(() => [x, y]) },
    };
  };
}

/** A marquee. @param {Placed[]} nodes all those of the face @param {Point} start @returns {Gesture} */
export function enclosing(nodes, start) {
  return (move) => {
    const box = around([start, { x: start.x + move.x, y: start.y + move.y }]);
    const found = enclosed(nodes, box);
    return {
      outlines: [corners(box, [1, 0, 0, 1, 0, 0]), ...found.map(outlineOf)],
      ghost: null,
      lines: [],
      reading: "",
      intent: null,
      selection: [...new Map(found.map(({ address }) => [keyOf(address), address])).values()],
    };
  };
}

/** The outermost that lie wholly in the box.
 * @param {Placed[]} nodes @param {number[]} box @returns {Placed[]} */
function enclosed(nodes, box) {
  return nodes.flatMap((node) => {
    if (isLocked(node.address) || valueOf(node).type === "fill") return [];
    const own = boundsOf(node);
    const isInside = [0, 1].every(
      (axis) => own[axis] >= box[axis] && own[axis] + own[axis + 2] <= box[axis] + box[axis + 2],
    );
    return isInside ? [node] : enclosed(node.children, box);
  });
}

/** Gives nothing for a move that leaves the stack, or doesn't change its order.
 * @param {Placed} node @param {Placed[]} above @returns {(move: Point) => Sketch | null} */
export function reordering(node, above) {
  const axis = stackAxisOf(above);
  const list = node.address.slice(0, -1);
  const others = (above.at(-1)?.children ?? []).filter(
    (each) => each.flows && startsWith(each.address, list),
  );
  const start = apply(node.toFace, middle(node.box));
  const room = (stackAround(above) ?? node).box;
  return (move) => {
    const here = apply(inverse(node.parentToFace), { x: start.x + move.x, y: start.y + move.y });
    const along = [here.x, here.y][axis];
    const next = others.find((each) => each !== node && marksOf(each.box, axis)[1] > along);
    const beside = next ?? others.at(-1) ?? node;
    const step = Number(beside.address.at(-1)) - Number(node.address.at(-1));
    const isNext = others.indexOf(beside) === others.indexOf(node) + 1;
    const [across, size] = [[here.y, here.x][axis] - room[1 - axis], room[3 - axis]];
    if (!step || (next && isNext) || across < 0 || across > size) return null;
    if (along < room[axis] - STACK_REACH || along > room[axis] + room[axis + 2] + STACK_REACH) return null;
    const edge = corners(beside.box, beside.parentToFace);
    const sides = axis
      ? [
          [0, 1],
          [3, 2],
        ]
      : [
          [0, 3],
          [1, 2],
        ];
    const ghost = new DOMMatrix().translate(move.x, move.y);
    return {
      outlines: [outlineOf(node).map((corner) => apply(ghost, corner))],
      ghost,
      lines: [],
      gap: sides[next ? 0 : 1].map((index) => edge[index]),
      reading: "Hold Ctrl to place it freely",
      intent: { op: "reorder", elements: [node.address, beside.address], place: next ? "ahead" : "after" },
    };
  };
}

/**
 * @param {Placed} node
 * @param {number[]} handle for each axis: -1 moves the start, 1 the end and 0 neither
 * @param {number} scale @returns {Gesture}
 */
export function resizing(node, handle, scale) {
  const snapper = new Snapper([node], scale);
  const { box, toFace } = node;
  const centre = middle(box);
  const grip = { x: centre.x + (handle[0] * box[2]) / 2, y: centre.y + (handle[1] * box[3]) / 2 };
  const start = apply(toFace, grip);
  const isUpright = Math.abs(toFace[1]) < 1e-6;
  return (move, { altKey, shiftKey }) => {
    const across = snapper.snap(0, isUpright && handle[0] ? [start.x] : [], move.x, altKey);
    const down = snapper.snap(1, isUpright && handle[1] ? [start.y] : [], move.y, altKey);
    const end = apply(inverse(toFace), { x: start.x + across.move, y: start.y + down.move });
    const growth = [end.x - grip.x, end.y - grip.y].map((length, axis) => length * handle[axis]);
    if (shiftKey && handle.every(Boolean)) growth[1] = (growth[0] * box[3]) / box[2];
    const size = growth.map((length, axis) =>
      Math.max(box[axis + 2] + length, handle[axis] ? LEAST_SIDE : 0),
    );
    const grown = size.map((length, axis) => length - box[axis + 2]);
    const own = [...grown.map((length, axis) => box[axis] - (handle[axis] < 0 ? length : 0)), ...size];
    // It turns about its centre, so the opposite edge stays put only if the centre moves as it is seen to.
    const newCentre = apply(inverse(node.parentToFace), apply(toFace, middle(own)));
    const by = [newCentre.x - size[0] / 2 - box[0], newCentre.y - size[1] / 2 - box[1], ...grown];
    return {
      outlines: [corners(own, toFace)],
      ghost: null,
      lines: [across.line, down.line],
      reading: `${tidy(size[0])} × ${tidy(size[1])} mm`,
      intent: grown.some(tidy) ? { op: "resize", elements: [node.address], by } : null,
    };
  };
}

/** @param {Placed} node @param {Point} start @returns {Gesture} */
export function turning(node, start) {
  const centre = apply(node.toFace, middle(node.box));
  const bearing = (/** @type {Point} */ { x, y }) => (Math.atan2(y - centre.y, x - centre.x) * 180) / Math.PI;
  const [a, b, c, d] = node.parentToFace;
  const sense = Math.sign(a * d - b * c);
  const before = Number(valueOf(node).rotate) || 0;
  return (move, { altKey, shiftKey }) => {
    const swept = sense * (bearing({ x: start.x + move.x, y: start.y + move.y }) - bearing(start));
    const free = ((((before + swept) % 360) + 540) % 360) - 180;
    const step = shiftKey ? 15 : 45;
    const nearest = Math.round(free / step) * step;
    const catches = shiftKey || (!altKey && Math.abs(free - nearest) < CATCH_DEGREES);
    const angle = catches ? nearest : Math.round(free);
    const turn = sense * (angle - before);
    const ghost = new DOMMatrix().translate(centre.x, centre.y).rotate(turn).translate(-centre.x, -centre.y);
    return {
      outlines: [outlineOf(node).map((corner) => apply(ghost, corner))],
      ghost,
      lines: [],
      reading: `${angle}°`,
      intent: turn ? { op: "rotate", at: node.address, by: angle - before } : null,
    };
  };
}

/** One point of a line or a polygon.
 * @param {Placed} node @param {number} index @param {number} scale @returns {Gesture} */
export function bending(node, index, scale) {
  const snapper = new Snapper([node], scale);
  const points = (node.points ?? []).map(([x, y]) => apply(node.toFace, { x, y }));
  const start = points[index];
  return (move, { altKey }) => {
    const snaps = [snapper.snap(0, [start.x], move.x, altKey), snapper.snap(1, [start.y], move.y, altKey)];
    const end = { x: start.x + snaps[0].move, y: start.y + snaps[1].move };
    const [from, to] = [start, end].map((point) => apply(inverse(node.toFace), point));
    const by = [tidy(to.x - from.x), tidy(to.y - from.y)];
    return {
      outlines: [points.with(index, end)],
      ghost: null,
      lines: snaps.map((snap) => snap.line),
      reading: `${tidy(end.x)}, ${tidy(end.y)} mm`,
      intent: { op: "move-a-point", at: node.address, index, by },
    };
  };
}
