// Pages with their cuts, and pieces cropped from them.

import { element } from "../../../../../base/page/dom.js";
import { drawing } from "../../glyphs.js";
import { pictureOf } from "../state.js";
import { pdf } from "./place.js";

/** @import {Box, Cut, Page, Side} from "../types.js" */

const PATH_VIEW = 100;
// Millimetres. A smaller piece is a blur in the small picture of its page.
const SMALL = 35;

/** @param {Box} box @param {Record<string, string | number>} [attributes] */
export function rectangle([x, y, width, height], attributes = {}) {
  return drawing("rect", { x, y, width, height, ...attributes });
}

/** @param {Cut} cut @param {Record<string, string | number>} [attributes] */
export function outline({ box, shape, radius, path }, attributes = {}) {
  const [x, y, width, height] = box;
  if (shape === "rect") return rectangle(box, { rx: radius, ...attributes });
  if (shape === "circle") return rectangle(box, { rx: width / 2, ry: height / 2, ...attributes });
  const transform = `translate(${x} ${y}) scale(${width / PATH_VIEW} ${height / PATH_VIEW})`;
  return drawing("path", { d: path, transform, ...attributes });
}

/** A page keeps its cuts whatever its role. @param {Page} page */
export function isCut({ role }) {
  return role !== "whole" && role !== "off";
}

/** Whether that cut is behind some front, as half of a folded page is.
 * @param {number} index @param {number} number */
export function isBack(index, number) {
  const isIt = (/** @type {Side[]} */ [, back]) => back?.place[0] === index && back.place[1] === number;
  return pdf().decks.some(({ pairs }) => pairs.some(isIt));
}

/** @param {number} index */
export function isAsked(index) {
  return pdf().questions.some(({ about }) => about.pages?.includes(index));
}

/** Such as "Backs". @param {number} index */
function roleOf(index) {
  const { role, cuts, back_page: backPage } = pdf().pages[index];
  if (role !== "fronts") return { backs: "Backs", fold: "Folded", whole: "Uncut" }[role] ?? "Left out";
  const reverse = backPage === null ? null : pdf().pages[backPage];
  if (!cuts.length) return "No cuts";
  return reverse?.role === "backs" ? `Fronts · backs on ${reverse.number}` : "Fronts";
}

/** A small page, with its number and its role. @param {number} index */
export function leaf(index) {
  const page = pdf().pages[index];
  const cuts = isCut(page) ? page.cuts.filter((cut) => cut.is_on) : [];
  const view = { viewBox: `0 0 ${page.size.join(" ")}`, preserveAspectRatio: "none" };
  return [
    element(
      "span",
      { class: `paper ${page.role}` },
      element("img", { src: pictureOf(index), alt: "", loading: "lazy" }),
      drawing("svg", view, ...cuts.map((cut) => outline(cut, { class: "cut" }))),
      isAsked(index) && element("span", { class: "flag", title: "Has a question" }, "?"),
    ),
    element("span", { class: "caption" }, element("strong", {}, String(page.number)), ` ${roleOf(index)}`),
  ];
}

/** The small picture is there at once, and a sharp one covers it when it comes.
 * @param {number} index @param {boolean} isSharp */
export function pageImages(index, isSharp) {
  const [width, height] = pdf().pages[index].size;
  const addresses = isSharp ? [pictureOf(index), pictureOf(index, true)] : [pictureOf(index)];
  return addresses.map((href) =>
    drawing("image", { href, width, height, preserveAspectRatio: "none", "data-key": href }),
  );
}

/** One side of a piece, standing as it will print. @param {Side} side */
export function crop({ place: [index, number], box, turn }, isSharp = false) {
  const page = pdf().pages[index];
  const [x, y, width, height] = box;
  const [across, down] = turn % 180 ? [height, width] : [width, height];
  const transform = `rotate(${turn}) translate(${-x - width / 2} ${-y - height / 2})`;
  const id = `crop-${index}-${number}-${box.map(Math.round).join("-")}`;
  const cut = { ...page.cuts[number], box };
  const clip = drawing("clipPath", { id }, outline(cut));
  const piece = drawing(
    "g",
    { transform, "clip-path": `url(#${id})` },
    // It shows where the cut runs off the page.
    rectangle(box, { fill: "white" }),
    ...pageImages(index, isSharp || Math.max(width, height) < SMALL),
    outline(cut, { class: "edge" }),
  );
  const viewBox = `${-across / 2} ${-down / 2} ${across} ${down}`;
  return drawing("svg", { class: "crop", viewBox, width: across, height: down }, clip, piece);
}
