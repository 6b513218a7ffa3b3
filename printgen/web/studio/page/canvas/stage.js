// The piece in the middle of the page: its true picture, its zoom, and which element has the focus.

import { guides, silhouette } from "../../../preview/page/outlines.js";
import { pictureAddress } from "../../../preview/page/pictures.js";
import { find, findAs, say } from "../../../../base/page/dom.js";
import { isSelected, keyOf } from "../game.js";
import { on, select, store } from "../store.js";
import { trailOf, selectedPlaced } from "./geometry.js";
import { placedAt, showNodes, showSelection } from "./overlay.js";

/** @import {Picture} from "../../../preview/page/types.js" */

const PIXELS_PER_MM = 96 / 25.4;
const MARGIN_PIXELS = 28;
const [LEAST_ZOOM, MOST_ZOOM, MOST_FITTED] = [0.1, 12, 4];

export const stage = find(document, "#stage");
export const overlay = findAs(stage, "svg", SVGSVGElement);
export const picture = findAs(stage, "img", HTMLImageElement);
const piece = find(stage, ".picture");
export const [nodeLayer, selectionLayer, dragLayer, foldLines] = overlay.children;

/** Where 1 is about life size, and 0 fits the stage. */
let zoom = 0;
let shownPiece = "";

/** Pixels to a millimetre. */
export function scale() {
  const [width, height] = store.view.canvas?.picture.size ?? [1, 1];
  const room = [stage.offsetWidth, stage.offsetHeight].map((side) => side - 2 * MARGIN_PIXELS);
  const fitted = Math.min(room[0] / width, room[1] / height, MOST_FITTED * PIXELS_PER_MM);
  return zoom * PIXELS_PER_MM || Math.max(fitted, LEAST_ZOOM);
}

/** @param {number} factor 0 fits the piece to the stage */
export function zoomBy(factor) {
  const wanted = (scale() / PIXELS_PER_MM) * factor;
  zoom = factor && Math.min(Math.max(wanted, LEAST_ZOOM), MOST_ZOOM);
  const centre = [
    (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth,
    (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight,
  ];
  showStage();
  stage.scrollLeft = centre[0] * stage.scrollWidth - stage.clientWidth / 2;
  stage.scrollTop = centre[1] * stage.scrollHeight - stage.clientHeight / 2;
}

/** @param {{clientX: number, clientY: number}} event */
export function onFace({ clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(overlay.getScreenCTM()?.inverse());
}

/** Gives the keyboard to the selected element, or else to the stage. */
export function focusSelection() {
  const chosen = selectedPlaced().at(-1);
  const group = [...nodeLayer.querySelectorAll("g")].find(
    (each) => chosen && placedAt.get(each)?.node === chosen,
  );
  (group ?? stage).focus({ preventScroll: true });
}

/** @param {Picture} wanted */
export function showPicture(wanted) {
  const address = pictureAddress(wanted, wanted.size[0] * scale());
  if (picture.getAttribute("src") !== address) picture.src = address;
}

function showStage() {
  const { canvas, focus } = store.view;
  piece.hidden = !canvas;
  if (!canvas || !stage.offsetWidth) return;
  if (shownPiece !== keyOf([focus.game, focus.component])) zoom = 0;
  shownPiece = keyOf([focus.game, focus.component]);
  const [width, height] = canvas.picture.size;
  const properties = {
    "--mm": `${scale()}px`,
    "--width": String(width),
    "--height": String(height),
    "--silhouette": silhouette(canvas.outline),
    "--guides": guides(canvas.outline),
  };
  for (const [name, value] of Object.entries(properties)) piece.style.setProperty(name, value);
  showPicture(canvas.picture);
  picture.alt = `${store.view.piece?.name || focus.component}, ${focus.side}`;
  overlay.setAttribute("viewBox", canvas.outline.window.join(" "));
  foldLines.setAttribute("d", canvas.outline.folds);
  say(find(document, "#zoom"), `${Math.round((100 * scale()) / PIXELS_PER_MM)}%`);

  const hadFocus = stage.contains(document.activeElement);
  showNodes(nodeLayer, canvas.nodes);
  showSelection(selectionLayer, scale());
  if (hadFocus) focusSelection();
}

export function mountStage() {
  nodeLayer.addEventListener("focusin", ({ target }) => {
    const found = placedAt.get(/** @type {Element} */ (target));
    if (!found) return;
    store.trail = trailOf(found);
    select(isSelected(found.node.address) ? store.selection : [found.node.address]);
  });
  stage.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-Math.max(-25, Math.min(event.deltaY, 25)) / 150));
  });
  new ResizeObserver(showStage).observe(stage, { box: "border-box" });
  on(["view"], showStage);
  on(["selection"], () => showSelection(selectionLayer, scale()));
}
