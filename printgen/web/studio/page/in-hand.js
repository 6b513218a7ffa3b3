// What several tabs show of the piece in hand.

import { mirror } from "../../preview/page/lists.js";
import { silhouette } from "../../preview/page/outlines.js";
import { pictureAddress } from "../../preview/page/pictures.js";
import { button, findAs } from "../../../base/page/dom.js";
import { look, store } from "./store.js";
import { sentence } from "./widgets.js";

/** @import {MenuItem} from "./widgets.js" */

/** A small picture, for the tabs that have no stage.
 * @param {HTMLElement} frame a .picture that holds an <img> @param {number} pixels about how wide it is */
export function showInHand(frame, pixels) {
  const { canvas, piece } = store.view;
  frame.hidden = !canvas;
  if (!canvas) return;
  const image = findAs(frame, "img", HTMLImageElement);
  frame.style.setProperty("--silhouette", silhouette(canvas.outline));
  frame.style.setProperty("--width", String(canvas.picture.size[0]));
  frame.style.setProperty("--height", String(canvas.picture.size[1]));
  image.src = pictureAddress(canvas.picture, pixels);
  image.alt = piece?.name ?? "";
}

/** A button for each of its sides. @param {HTMLElement} node */
export function showSideButtons(node) {
  const { piece, focus } = store.view;
  const sides = (piece?.sides ?? []).map((key) => ({ key }));
  const make = (/** @type {{key: string}} */ { key }) => button(() => look({ side: key }), {}, sentence(key));
  mirror(node, sides, make, (each, { key }) => (each.ariaPressed = String(key === focus.side)));
}

/** As the grid shows it. @param {string} column */
export function headingOf(column) {
  return store.view.piece?.headings[column] ?? column;
}

/** Its columns, as a menu. @param {(column: string) => void} chosen @returns {MenuItem[]} */
export function columnItems(chosen) {
  return Object.entries(store.view.piece?.values ?? {}).map(([column, sample]) => ({
    label: headingOf(column),
    icon: "column",
    detail: sample,
    action: () => chosen(column),
  }));
}
