// The pieces or sheets, and the list of contents that leads to them.

import { element, find, findAs } from "../../../base/page/dom.js";
import { mirror, write } from "./lists.js";
import { guides, silhouette } from "./outlines.js";
import { PictureLoader } from "./pictures.js";
import { PlaceKeeper } from "./place.js";

/** @import {Entry, Game, Piece, Section} from "./types.js" */

// Boards and sheets are scaled down to this many millimetres, so that they can be seen whole.
const LONGEST_PIECE = 190;
const LONGEST_SHEET = 140;

export class Gallery {
  /** @type {Game[]} */
  #games = [];
  #view = "";
  #search = "";
  #area;
  #contents;
  #pictures;
  #place;

  /** @param {HTMLElement} area @param {HTMLElement} [contents] */
  constructor(area, contents) {
    this.#area = area;
    this.#contents = contents;
    this.#pictures = new PictureLoader(area);
    this.#place = new PlaceKeeper(area);
  }

  /** @param {Game[]} games @param {string} view */
  show(games, view) {
    this.#change(() => {
      this.#games = games;
      this.#view = view;
      this.#draw();
    });
  }

  /** Replaces some of a game's sections. @param {string} key @param {Section[]} sections */
  update(key, sections) {
    const game = this.#games.find((each) => each.key === key);
    if (!game) return;
    const newer = new Map(sections.map((section) => [section.key, section]));
    game.sections = game.sections.map((section) => newer.get(section.key) ?? section);
    this.show(this.#games, this.#view);
  }

  /** The first game on the screen, and those of its sections that are. */
  inSight() {
    const { top, bottom } = this.#area.getBoundingClientRect();
    for (const game of this.#games) {
      const sections = game.sections.filter((section) => {
        const box = document.getElementById(anchor(game.key, section.key))?.getBoundingClientRect();
        return box && box.bottom > top && box.top < bottom;
      });
      if (sections.length) return { game: game.key, sections: sections.map((section) => section.key) };
    }
    return { game: "", sections: [] };
  }

  /** Resolves once the pictures near the screen have come. */
  loaded() {
    return this.#pictures.loaded();
  }

  /** @param {string} words */
  search(words) {
    if (words === this.#search) return;
    this.#change(() => {
      this.#search = words;
      this.#draw();
    });
  }

  /** @param {number} zoom where 1 is about life size */
  zoom(zoom) {
    this.#change(() => this.#area.style.setProperty("--zoom", String(zoom)));
  }

  /** Scrolls to a piece, and marks it. @param {Piece} piece */
  reveal({ game, section, item }) {
    const node = document.getElementById(anchor(game, section));
    const figure = node?.querySelector(`figure[data-item="${item}"]`) ?? node?.querySelector("figure");
    this.#area.querySelector(".sought")?.classList.remove("sought");
    figure?.classList.add("sought");
    figure?.scrollIntoView({ block: "center" });
  }

  /** @param {() => void} change */
  #change(change) {
    this.#place.note();
    change();
    this.#place.restore(`${this.#view} ${this.#search}`);
    this.#pictures.load();
  }

  #draw() {
    const games = this.#games.map((game) => matching(game, this.#search));
    const found = games.filter((game) => game.sections.length || !this.#search);
    this.#area.classList.toggle("no-match", games.length > 0 && !found.length);
    mirror(this.#area, found, gameNode, (article, game) => {
      write(article, { h1: game.title, ".notes": game.notes.join("\n") });
      mirror(find(article, ".sections"), game.sections, sectionNode, (node, section) => {
        node.id = anchor(game.key, section.key);
        showSection(node, section, this.#pictures);
      });
    });
    if (this.#contents) showContents(this.#contents, found);
  }
}

/** Whether the text holds each of the words, whatever their case and accents.
 * @param {string} text @param {string} search */
export function matches(text, search) {
  const plain = (/** @type {string} */ words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const searched = plain(text);
  return plain(search).split(/\s+/).every((word) => searched.includes(word));
}

/** @param {Entry} entry */
export function wordsOf(entry) {
  return `${entry.caption} ${entry.words}`;
}

/** @param {Game} game @param {string} search */
function matching(game, search) {
  if (!search) return game;
  const sections = game.sections.map((section) => {
    const isFound = (/** @type {Entry} */ entry) => matches(`${section.key} ${wordsOf(entry)}`, search);
    return { ...section, entries: section.entries.filter(isFound) };
  });
  return { ...game, sections: sections.filter((section) => section.entries.length) };
}

/** @param {string} game @param {string} section */
function anchor(game, section) {
  return `${game}/${section}`;
}

/** @param {HTMLElement} contents @param {Game[]} games */
function showContents(contents, games) {
  const listNode = () => element("div", {}, element("h2"), element("ul"));
  const linkNode = () => element("li", {}, element("a", {}, ...nameAndCount()));
  mirror(contents, games, listNode, (list, game) => {
    write(list, { h2: game.title });
    mirror(find(list, "ul"), game.sections, linkNode, (node, section) => {
      write(node, { ".name": section.key, ".count": section.count.toLocaleString("en") });
      find(node, "a").setAttribute("href", `#${encodeURIComponent(anchor(game.key, section.key))}`);
    });
  });
}

function nameAndCount() {
  return [element("span", { class: "name", dir: "auto" }), element("span", { class: "count" })];
}

function gameNode() {
  const notes = element("p", { class: "notes" });
  return element("article", {}, element("h1"), notes, element("div", { class: "sections" }));
}

function sectionNode() {
  const header = element("header", {}, element("h2"), element("p"));
  return element("section", {}, header, element("div", { class: "entries" }));
}

export function entryNode() {
  const caption = element("figcaption", {}, ...nameAndCount());
  return element("figure", {}, element("div", { class: "pictures" }), caption);
}

/** @param {HTMLElement} node @param {Section} section @param {PictureLoader} loader */
function showSection(node, section, loader) {
  const longest = Math.max(...section.entries[0].pictures.flatMap((picture) => picture.size));
  const room = Object.keys(section.outlines).length ? LONGEST_PIECE : LONGEST_SHEET;
  const shrink = Math.min(1, room / longest);
  const reduced = shrink < 1 ? [`shown at ${Math.round(shrink * 100)}%`] : [];
  write(node, { h2: section.key, "header p": [...section.facts, ...reduced].join(" · ") });
  node.style.setProperty("--shrink", String(shrink));
  showOutlines(node, section);
  const entries = find(node, ".entries");
  mirror(entries, section.entries, entryNode, (figure, entry) => showEntry(figure, entry, loader));
}

/** Gives the pictures inside the node their shape. @param {HTMLElement} node @param {Section} section */
export function showOutlines(node, section) {
  const outlines = Object.entries(section.outlines);
  node.classList.toggle("cut-out", outlines.length > 0);
  for (const [side, outline] of outlines) {
    node.style.setProperty(`--${side}-silhouette`, silhouette(outline));
    node.style.setProperty(`--${side}-guides`, guides(outline));
  }
}

/** @param {HTMLElement} figure @param {Entry} entry @param {PictureLoader} loader */
export function showEntry(figure, entry, loader) {
  write(figure, { ".name": entry.caption, ".count": entry.count ? `×${entry.count}` : "" });
  figure.classList.toggle("several", entry.count > 1);
  figure.dataset.caption = entry.caption;
  figure.dataset.item = String(entry.item);
  const pictureNode = () => element("div", { class: "picture" }, element("img", { draggable: "false" }));
  mirror(find(figure, ".pictures"), entry.pictures, pictureNode, (node, picture) => {
    const image = findAs(node, "img", HTMLImageElement);
    node.style.setProperty("--width", String(picture.size[0]));
    node.style.setProperty("--height", String(picture.size[1]));
    image.alt = node.title = `${entry.caption}, ${picture.key}`;
    loader.want(image, picture);
  });
}
