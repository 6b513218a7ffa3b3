// The pieces or sheets, and the list of contents that leads to them.

import { mirror, part, write } from "./lists.js";
import { guides, silhouette } from "./outlines.js";
import { loadPictures, want } from "./pictures.js";

/** @import {Entry, Game, Section} from "./types.js" */

// Boards and sheets are scaled down to this many millimetres, so that they can be seen whole.
const LONGEST_PIECE = 190;
const LONGEST_SHEET = 140;

/** @param {Game[]} games */
export function showGames(games) {
  mirror(part(document, "main"), "game", games, (article, game) => {
    write(article, { h1: game.title, ".notes": game.notes.join("\n") });
    mirror(part(article, ".sections"), "section", game.sections, (node, section) => {
      node.id = anchor(game, section);
      showSection(node, section);
    });
  });
  mirror(part(document, "nav"), "contents", games, (list, game) => {
    write(list, { h2: game.title });
    mirror(part(list, "ul"), "link", game.sections, (node, section) => {
      write(node, { ".name": section.key, ".count": section.count.toLocaleString("en") });
      part(node, "a").setAttribute("href", `#${encodeURIComponent(anchor(game, section))}`);
    });
  });
  loadPictures();
}

/** @param {Game} game @param {Section} section */
function anchor(game, section) {
  return `${game.key}/${section.key}`;
}

/** @param {HTMLElement} node @param {Section} section */
function showSection(node, section) {
  const outlines = Object.entries(section.outlines);
  const longest = Math.max(...section.entries[0].pictures.flatMap((picture) => picture.size));
  const shrink = Math.min(1, (outlines.length ? LONGEST_PIECE : LONGEST_SHEET) / longest);
  const reduced = shrink < 1 ? [`scaled to ${Math.round(shrink * 100)}%`] : [];
  write(node, { h2: section.key, "header p": [...section.facts, ...reduced].join(" · ") });
  node.classList.toggle("cut-out", outlines.length > 0);
  node.style.setProperty("--shrink", String(shrink));
  for (const [side, outline] of outlines) {
    node.style.setProperty(`--${side}-silhouette`, silhouette(outline));
    node.style.setProperty(`--${side}-guides`, guides(outline));
  }
  mirror(part(node, ".entries"), "entry", section.entries, showEntry);
}

/** @param {HTMLElement} figure @param {Entry} entry */
function showEntry(figure, entry) {
  write(figure, { ".name": entry.caption, ".count": entry.count ? `×${entry.count}` : "" });
  figure.classList.toggle("several", entry.count > 1);
  mirror(part(figure, ".pictures"), "picture", entry.pictures, (node, picture) => {
    const image = /** @type {HTMLImageElement} */ (part(node, "img"));
    node.style.setProperty("--width", String(picture.size[0]));
    node.style.setProperty("--height", String(picture.size[1]));
    image.alt = node.title = `${entry.caption}, ${picture.key}`;
    want(image, picture);
  });
}
