// Clicking and dragging on the stage.

import { selectedElements } from "../commands.js";
import { isLocked, isSelected, keyOf } from "../game.js";
import { editContent } from "../inspector/panel.js";
import { foresee, perform, select, store } from "../store.js";
import { aimedAt } from "./aim.js";
import { findPlaced, trailOf, selectedPlaced } from "./geometry.js";
import { bending, enclosing, moving, reordering, resizing, turning } from "./gestures.js";
import { DragSketch, placedAt } from "./overlay.js";
import { valueOf } from "./placing.js";
import { dragLayer, focusSelection, onFace, picture, scale, showPicture, stage } from "./stage.js";

/** @import {Picture} from "../../../preview/page/types.js" */
/** @import {Placed} from "../types.js" */
/** @import {Gesture, Sketch} from "./gestures.js" */

// A hand shakes this much in a click.
const CLICK_PIXELS = 3;
let drags = 0;

/** What only fills its parent, as a badge's circle does, is picked up by that parent.
 * @param {Placed[]} chain from the outermost element to the one under the pointer */
function pickedFrom(chain) {
  const hasPlace = (/** @type {Placed} */ node) => {
    const { box, points, d, type } = valueOf(node);
    return node.flows || box || points || d || type === "fill";
  };
  return chain.findLast(hasPlace) ?? chain[chain.length - 1];
}

/** Those of the selected elements that a drag takes along. */
function draggable() {
  return selectedPlaced().filter((node) => !isLocked(node.address));
}

/** Where there is nothing to drag, it is a marquee.
 * @param {string} handle @param {PointerEvent} event @returns {Gesture} */
function gestureFor(handle, event) {
  const nodes = draggable();
  if (nodes.every((each) => valueOf(each).type === "fill")) {
    return enclosing(store.view.canvas?.nodes ?? [], onFace(event));
  }
  const [node] = nodes;
  const above = findPlaced(node.address)?.above ?? [];
  const [kind, ...numbers] = handle.split(" ");
  if (kind === "size") return resizing(node, numbers.map(Number), scale());
  if (kind === "point") return bending(node, Number(numbers[0]), scale());
  if (kind === "turn") return turning(node, onFace(event));
  const elements = selectedElements();
  const freely = moving(elements, nodes, scale());
  if (elements.length === 1 && node.isInLine) {
    const inOrder = reordering(node, above);
    return (move, keys) => (!(keys.ctrlKey || keys.metaKey) && inOrder(move)) || freely(move, keys);
  }
  return freely;
}

/** @param {PointerEvent} down @param {Gesture} gesture @param {() => void} clicked */
function track(down, gesture, clicked) {
  const { seen } = store;
  const { canvas } = store.view;
  const start = onFace(down);
  const tracking = new AbortController();
  /** @type {DragSketch | null} */
  let shown = null;
  /** @type {Sketch | null} */
  let sketch = null;

  const follow = (/** @type {PointerEvent} */ event) => {
    const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    if (!canvas || (!shown && distance < CLICK_PIXELS)) return;
    if (!shown) drags += 1;
    shown ??= new DragSketch(dragLayer, canvas, picture.src, draggable(), scale());
    stage.classList.add("dragging");
    const here = onFace(event);
    sketch = gesture({ x: here.x - start.x, y: here.y - start.y }, event);
    shown.show(sketch);
  };
  // The sketch stands in until the true picture is there.
  const replaceSketch = async (/** @type {Picture} */ foreseen) => {
    showPicture(foreseen);
    await picture.decode().catch(() => null);
    shown?.keepOutlines();
  };
  const finish = async (/** @type {boolean} */ isKept) => {
    tracking.abort();
    const drag = drags;
    if (isKept && !sketch) clicked();
    if (isKept && sketch?.selection) {
      select(sketch.selection);
      focusSelection();
    }
    if (isKept && sketch?.intent) {
      foresee(sketch.intent, seen, replaceSketch);
      await perform(sketch.intent, seen);
      await picture.decode().catch(() => null);
    }
    if (drag !== drags) return;
    dragLayer.replaceChildren();
    stage.classList.remove("dragging");
  };
  const cancel = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    finish(false);
  };
  const { signal } = tracking;
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", () => finish(true), { signal });
  addEventListener("pointercancel", () => finish(false), { signal });
  addEventListener("keydown", cancel, { signal, capture: true });
}

/** @param {MouseEvent} event */
function chainAt(event) {
  const group = aimedAt(event);
  const found = group && placedAt.get(group);
  if (found) store.trail = trailOf(found);
  return found ? [...found.above, found.node] : [];
}

/** @param {Placed[]} nodes */
function choose(nodes) {
  select(nodes.map((node) => node.address));
  focusSelection();
}

/** A drag moves what is selected under the pointer. A click on that goes to what lies inside it.
 * @param {PointerEvent} event @param {Placed[]} chain */
function pickUp(event, chain) {
  const picked = pickedFrom(chain);
  const isHeld = chain.some((node) => isSelected(node.address));
  const isAlone = isSelected(picked.address) && store.selection.length === 1;
  if (isHeld) focusSelection();
  else choose([picked]);
  track(event, gestureFor("", event), () => choose([isAlone ? chain[chain.length - 1] : picked]));
}

/** Outlines what a click would select. @param {Element} [group] */
function markAim(group) {
  stage.querySelector(".aimed")?.classList.remove("aimed");
  group?.classList.add("aimed");
}

export function mountPointer() {
  stage.addEventListener("pointermove", (event) => markAim(aimedAt(event)));
  stage.addEventListener("pointerleave", () => markAim());
  stage.addEventListener("pointerdown", (event) => {
    const isPastEdge = event.offsetX >= stage.clientWidth || event.offsetY >= stage.clientHeight;
    const isOnScrollbar = event.target === stage && isPastEdge;
    if (event.button !== 0 || isOnScrollbar) return;
    // Whatever is being typed is saved first, to the element that it was typed for.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const handle = /** @type {SVGElement} */ (event.target).dataset.handle;
    const chain = handle ? [] : chainAt(event);
    if (handle) {
      focusSelection();
      track(event, gestureFor(handle, event), () => {});
    } else if (!chain.length) {
      choose([]);
      track(event, gestureFor("", event), () => {});
    } else if (event.shiftKey) {
      const { address } = pickedFrom(chain);
      const others = store.selection.filter((each) => keyOf(each) !== keyOf(address));
      select(isSelected(address) ? others : [...others, address]);
      focusSelection();
    } else {
      pickUp(event, chain);
    }
  });

  // The browser would give the focus to the innermost element, and so select that.
  stage.addEventListener("mousedown", (event) => event.target !== stage && event.preventDefault());
  stage.addEventListener("dblclick", (event) => {
    const innermost = chainAt(event).at(-1);
    if (!innermost) return;
    choose([innermost]);
    editContent();
  });
}
