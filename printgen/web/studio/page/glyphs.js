// The page's own icons, as strokes on a square of 20.

const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<string, string>} */
const GLYPHS = {
  text: "M4.5 6V4.5h11V6M10 4.5v11M8 15.5h4",
  image: "M3.5 4h13v12h-13zM3.5 13l4-4 4 4 2-2 3 3M13 7.5h.01",
  icon: "M10 3l2.1 4.6 4.9.6-3.6 3.4.9 4.9L10 14l-4.3 2.5.9-4.9L3 8.2l4.9-.6z",
  shape: "M3.5 3.5h8v8h-8zM14 8.3a4.3 4.3 0 1 1-5.7 5.7",
  rect: "M3.5 5h13v10h-13z",
  ellipse: "M10 3.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13z",
  line: "M4 16L16 4",
  polygon: "M10 3l6 3.5v7L10 17l-6-3.5v-7z",
  star: "M10 3l2 4.8 5.1.4-3.9 3.3 1.2 5L10 13.8l-4.4 2.7 1.2-5L2.9 8.2 8 7.8z",
  path: "M3 15C6 2 11 19 17 5",
  fill: "M4 4h12v12H4zM4 10l6-6M4 16L16 4M10 16l6-6",
  stack: "M4 3.5h12v3H4zM4 8.5h12v3H4zM4 13.5h12v3H4z",
  group: "M3.5 7V3.5H7M13 3.5h3.5V7M16.5 13v3.5H13M7 16.5H3.5V13M7.5 7.5h5v5h-5z",
  ungroup: "M3.5 3.5h6v6h-6zM10.5 10.5h6v6h-6z",
  repeat: "M4 4h5v5H4zM11 4h5v5h-5zM4 11h5v5H4zM11 11h5v5h-5z",
  use: "M10 3l7 7-7 7-7-7z",
  card: "M6.5 3h7A1.5 1.5 0 0 1 15 4.5v11a1.5 1.5 0 0 1-1.5 1.5h-7A1.5 1.5 0 0 1 5 15.5v-11Q5 3 6.5 3z",
  tile: "M4 4h12v12H4z",
  counter: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM10 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  board: "M3 5.5l4.5-2 5 2 4.5-2v11l-4.5 2-5-2-4.5 2zM7.5 3.5v11M12.5 5.5v11",
  standee: "M10 3a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8.5 8L6 16.5h8L11.5 8",
  box: "M10 3l6.5 3v8L10 17l-6.5-3V6zM3.5 6L10 9l6.5-3M10 9v8",
  column: "M3.5 4h13v12h-13zM3.5 8h13M8 4v12",
  bind: "M7.5 4C4 4 7 10 3.5 10 7 10 4 16 7.5 16M12.5 4c3.5 0 .5 6 4 6-3.5 0-.5 6-4 6",
  plus: "M10 4.5v11M4.5 10h11",
  minus: "M4.5 10h11",
  close: "M5.5 5.5l9 9M14.5 5.5l-9 9",
  undo: "M7 4L3.5 7.5 7 11M3.5 7.5H12a4.25 4.25 0 0 1 0 8.5H8",
  redo: "M13 4l3.5 3.5L13 11M16.5 7.5H8A4.25 4.25 0 0 0 8 16h4",
  duplicate: "M7.5 7.5h9v9h-9zM12.5 4.5v-1h-9v9h1",
  trash: "M4 6h12M8 6V4h4v2M5.5 6l.7 10.5h7.6L14.5 6",
  print: "M6 7V3.5h8V7M6 14H3.5V7h13v7H14M6 11.5h8v5H6z",
  upload: "M10 13V3.5M6.5 7L10 3.5 13.5 7M3.5 13v3.5h13V13",
  download: "M10 3.5V13M6.5 9.5L10 13l3.5-3.5M3.5 13v3.5h13V13",
  pencil: "M4 16l1-4 8.5-8.5 3 3L8 15z",
  next: "M8 5l5 5-5 5",
  previous: "M12 5l-5 5 5 5",
  filter: "M3.5 4.5h13l-5 6v5l-3-1.5v-3.5z",
  eye: "M2.5 10C6 4 14 4 17.5 10 14 16 6 16 2.5 10zM10 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  "eye-shut": "M2.5 8.5C6 14 14 14 17.5 8.5M5.5 11.6L4 14M10 12.7v2.8M14.5 11.6L16 14",
  locked: "M5 9h10v7.5H5zM7 9V6.5a3 3 0 0 1 6 0V9",
  unlocked: "M5 9h10v7.5H5zM7 9V6.5a3 3 0 0 1 5.8-1",
  fit: "M3.5 6.5h13v7h-13zM6.5 10h7M10 2v2.5M10 15.5V18",
  table: "M3.5 4h13v12h-13zM3.5 8h13M3.5 12h13M10 4v12",
  qr: "M4 4h5v5H4zM11 4h5v5h-5zM4 11h5v5H4zM11 11h2.5v2.5H16V16h-2.5M11 16h.01",
  die: "M4 4h12v12H4zM7 7h.01M13 7h.01M10 10h.01M7 13h.01M13 13h.01",
  screen: "M2.5 7l4-2.5h7l4 2.5v8.5l-4-2h-7l-4 2zM6.5 4.5v9M13.5 4.5v9",
  page: "M5 3h7l3 3v11H5zM7.5 9.5h5M7.5 12.5h5",
  chevron: "M8 6l4 4-4 4",
  down: "M6 8l4 4 4-4",
  help: "M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zM8 8a2 2 0 1 1 2 2v1M10 13.7h.01",
  forward: "M10 16V5M6 9l4-4 4 4",
  backward: "M10 4v11M6 11l4 4 4-4",
  left: "M4 5h12M4 10h7M4 15h10",
  center: "M4 5h12M6.5 10h7M5 15h10",
  right: "M4 5h12M9 10h7M6 15h10",
  justify: "M4 5h12M4 10h12M4 15h12",
  top: "M4 4h12M10 16V7M7 10l3-3 3 3",
  middle: "M4 10h12M10 2.5V7M8 5l2 2 2-2M10 17.5V13M8 15l2-2 2 2",
  bottom: "M4 16h12M10 4v9M7 10l3 3 3-3",
  "align-left": "M3.5 3v14M6.5 5.5h10v3h-10zM6.5 11.5h6v3h-6z",
  "align-center": "M10 3v2.5M10 8.5v3M10 14.5V17M4.5 5.5h11v3h-11zM6.5 11.5h7v3h-7z",
  "align-right": "M16.5 3v14M3.5 5.5h10v3h-10zM7.5 11.5h6v3h-6z",
  "align-top": "M3 3.5h14M5.5 6.5h3v10h-3zM11.5 6.5h3v6h-3z",
  "align-middle": "M3 10h2.5M8.5 10h3M14.5 10H17M5.5 4.5h3v11h-3zM11.5 6.5h3v7h-3z",
  "align-bottom": "M3 16.5h14M5.5 3.5h3v10h-3zM11.5 7.5h3v6h-3z",
};

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string | number>} [attributes] @param {...(Node | string)} children
 */
export function drawing(tag, attributes = {}, ...children) {
  const node = document.createElementNS(SVG, tag);
  setAttributes(node, attributes);
  node.append(...children);
  return node;
}

/** @param {Element} node @param {Record<string, string | number>} attributes */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
}

/** A name that has no icon, such as a new type of element, gets a plain one. @param {string} name */
export function glyph(name) {
  const path = drawing("path", { d: GLYPHS[name] ?? GLYPHS.card });
  return drawing("svg", { class: "glyph", viewBox: "0 0 20 20", "aria-hidden": "true" }, path);
}
