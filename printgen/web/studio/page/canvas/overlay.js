// What is drawn over the picture: a node for each element, the selection's handles, and a drag in progress.

import { mirror } from "../../../preview/page/lists.js";
import { elementName, isLocked, isSelected, isTrue } from "../game.js";
import { drawing, setAttributes } from "../glyphs.js";
import { allPlaced, apply, around, middle, outlineOf, pointList, selectedPlaced } from "./geometry.js";
import { valueOf } from "./placing.js";

/** @import {Canvas, Placed} from "../types.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Sketch} from "./gestures.js" */

const HANDLES = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const CURSORS = ["ew", "nwse", "ns", "nesw"];
const HANDLE_PIXELS = 8;
const STALK_PIXELS = 22;
// These draw nothing of their own, so a click goes to what lies beneath.
const SEE_THROUGH = ["stack", "group", "use", "repeat"];

/** What each node on the canvas stands for. @type {WeakMap<Element, {node: Placed, above: Placed[]}>} */
export const placedAt = new WeakMap();

/** @param {Element} parent @param {Placed[]} nodes @param {Placed[]} [above] */
export function showNodes(parent, nodes, above = []) {
  const make = () => drawing("g", { class: "node", role: "group" }, drawing("polygon"), drawing("g"));
  mirror(parent, nodes, make, (group, node) => {
    const value = valueOf(node);
    const isRepeated = [node, ...above].some((each) => each.isRepeated);
    placedAt.set(group, { node, above });
    setAttributes(group, {
      tabindex: isRepeated ? -1 : 0,
      "data-source": node.source,
      "aria-label": `${elementName(value, node.nickname)}, ${value.type}`,
    });
    group.classList.toggle("holder", node.children.length > 0 || SEE_THROUGH.includes(value.type));
    group.classList.toggle("thin", value.type === "line");
    group.classList.toggle("locked", isTrue(value.locked));
    group.classList.toggle("faulty", Boolean(node.fault));
    // A frame that is only a line mustn't hide what it lies around.
    group.classList.toggle("hollow", Boolean(value.stroke && !value.fill));
    const points = node.points?.map(([x, y]) => apply(node.toFace, { x, y }));
    setAttributes(group.children[0], { points: pointList(points?.length ? points : outlineOf(node)) });
    showNodes(group.children[1], node.children, [...above, node]);
  });
}

/** @param {Element} layer @param {number} scale pixels to a millimetre */
export function showSelection(layer, scale) {
  const chosen = selectedPlaced();
  const alike = allPlaced().filter(({ node }) => isSelected(node.address));
  const outlines = alike.map(({ node }) => {
    const kind = chosen.includes(node) ? "chosen" : "alike";
    return drawing("polygon", { class: kind, points: pointList(outlineOf(node)) });
  });
  layer.replaceChildren(...outlines, ...(chosen.length === 1 ? handlesOf(chosen[0], scale) : []));
}

/** @param {Placed} node @param {number} scale */
function handlesOf(node, scale) {
  const value = valueOf(node);
  if (value.type === "fill" || isLocked(node.address)) return [];
  if (node.points?.length) {
    return node.points.map(([x, y], index) => knob(apply(node.toFace, { x, y }), scale, `point ${index}`));
  }
  if (value.type === "path" && !value.view) return [];
  const centre = middle(node.box);
  const at = (/** @type {number[]} */ [across, down]) =>
    apply(node.toFace, { x: centre.x + (across * node.box[2]) / 2, y: centre.y + (down * node.box[3]) / 2 });
  const hub = at([0, 0]);
  const [width, height] = node.box
    .slice(2)
    .map((side) => side * Math.hypot(...node.toFace.slice(0, 2)) * scale);
  const isRoomy = (/** @type {number[]} */ [across, down]) =>
    (across || width > 3 * HANDLE_PIXELS) && (down || height > 3 * HANDLE_PIXELS);
  const squares = HANDLES.filter(isRoomy).map((handle) => {
    const [{ x, y }, side] = [at(handle), HANDLE_PIXELS / scale];
    const towards = apply([...node.toFace.slice(0, 4), 0, 0], { x: handle[0], y: handle[1] });
    const cursor = CURSORS[(Math.round(Math.atan2(towards.y, towards.x) / (Math.PI / 4)) + 8) % 4];
    const place = { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: side / 5 };
    return drawing("rect", {
      ...place,
      class: `handle ${cursor}`,
      "data-handle": `size ${handle.join(" ")}`,
    });
  });
  const top = at([0, -1]);
  const reach = STALK_PIXELS / scale / (Math.hypot(top.x - hub.x, top.y - hub.y) || 1);
  const tip = { x: top.x + (top.x - hub.x) * reach, y: top.y + (top.y - hub.y) * reach };
  const stalk = drawing("polyline", { class: "chosen", points: pointList([top, tip]) });
  return [stalk, ...squares, knob(tip, scale, "turn")];
}

/** @param {Point} point @param {number} scale @param {string} handle */
function knob({ x, y }, scale, handle) {
  return drawing("circle", { cx: x, cy: y, r: 5 / scale, class: "handle", "data-handle": handle });
}

/** Shows a drag at once, with a piece of the last true picture standing in for the element. */
export class DragSketch {
  #ghost;
  #marks = drawing("g");
  #canvas;
  #scale;

  /**
   * @param {Element} layer @param {Canvas} canvas @param {string} picture its address
   * @param {Placed[]} nodes @param {number} scale
   */
  constructor(layer, canvas, picture, nodes, scale) {
    const shapes = () => nodes.map((node) => drawing("polygon", { points: pointList(outlineOf(node)) }));
    const [x, y, width, height] = canvas.outline.window;
    const image = drawing("image", { href: picture, x, y, width, height, "clip-path": "url(#dragged)" });
    const clip = drawing("clipPath", { id: "dragged" }, ...shapes());
    this.#ghost = drawing("g", { class: "ghost" }, image);
    this.#canvas = canvas;
    this.#scale = scale;
    layer.replaceChildren(
      clip,
      drawing("g", { class: "left-behind" }, ...shapes()),
      this.#ghost,
      this.#marks,
    );
  }

  /** Once the picture under it shows the change. */
  keepOutlines() {
    this.#ghost.parentElement?.classList.remove("has-ghost");
  }

  /** @param {Sketch} sketch */
  show({ outlines, ghost, lines, gap, reading }) {
    this.#ghost.parentElement?.classList.toggle("has-ghost", ghost !== null);
    if (ghost) this.#ghost.setAttribute("transform", ghost.toString());
    const [x, y, width, height] = this.#canvas.outline.window;
    const ends = [
      (/** @type {number} */ at) => [
        { x: at, y },
        { x: at, y: y + height },
      ],
      (/** @type {number} */ at) => [
        { x, y: at },
        { x: x + width, y: at },
      ],
    ];
    const caught = lines.flatMap((at, axis) => (at === null ? [] : [ends[axis](at)]));
    const bounds = around(outlines.flat());
    const place = { x: middle(bounds).x, y: bounds[1] + bounds[3] + 20 / this.#scale };
    // Set at its size on screen and then scaled, since letters a fraction of a unit high are spaced unevenly.
    const transform = `translate(${place.x} ${place.y}) scale(${1 / this.#scale})`;
    const [plate, words] = [drawing("rect", { y: -14, height: 20, rx: 5 }), drawing("text", {}, reading)];
    this.#marks.replaceChildren(
      ...outlines.map((points) => drawing("polygon", { class: "chosen", points: pointList(points) })),
      ...caught.map((points) => drawing("polyline", { class: "caught", points: pointList(points) })),
      drawing("polyline", { class: "gap", points: pointList(gap ?? []) }),
      drawing("g", { class: "reading", transform }, plate, words),
    );
    const length = reading ? /** @type {SVGTextElement} */ (words).getComputedTextLength() + 14 : 0;
    setAttributes(plate, { x: -length / 2, width: length });
  }
}
