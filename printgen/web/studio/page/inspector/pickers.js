// Choosing a font, a picture or an icon by sight.

import { matches } from "../../../preview/page/gallery.js";
import { button, element, fill, say } from "../../../../base/page/dom.js";
import { addressOf, get } from "../api.js";
import { chooseFiles, isKind } from "../choosing.js";
import { takeIn } from "../drops.js";
import { pathFrom } from "../game.js";
import { glyph } from "../glyphs.js";
import { perform, store } from "../store.js";
import { FONTS, PICTURES, acceptDrops, upload } from "../uploads.js";
import { complain, iconButton, menu, popUp } from "../widgets.js";
import { textInput } from "./inputs.js";
import { typing } from "./typing.js";

/** @import {Address, Field} from "../types.js" */
/** @import {Control} from "./inputs.js" */
/** @import {Commit} from "./typing.js" */

/**
 * `word` stands for it between colons in a text. An image names its `src`, or else its `file`.
 * @typedef {{name: string, word: string, src: string, address?: string, file?: string}} Icon
 */

const MOST_SHOWN = 96;

/** @type {Map<string, string>} */
const families = new Map();

/** A CSS family that shows one of the game's fonts. @param {string} name */
function familyOf(name) {
  const address = addressOf("font", { game: store.view.focus.game, name });
  if (!families.has(address)) {
    families.set(address, `game-font-${families.size}`);
    document.fonts.add(new FontFace(String(families.get(address)), `url("${address}")`));
  }
  return `${families.get(address)}, Preview`;
}

/** @param {Address} [at] a key that is to name it */
export async function addFont(at) {
  const { seen } = store;
  const [file] = await chooseFiles(FONTS);
  if (file) await perform({ op: "add-a-font", dropped: await upload(file), at }, seen);
}

/** @param {Field} _ @param {Commit} commit @param {string} label
 * @param {{at?: Address}} more @returns {Control} */
export function fontControl(_, commit, label, { at }) {
  const shown = element("span");
  const open = () => {
    const names = store.view.fonts ?? [];
    const adding = () => addFont(at).catch(complain);
    const items = names.map((name) => ({ label: name, action: () => commit(name) }));
    const buttons = menu(node, "Fonts", [
      ...items,
      { label: "Add a font file…", icon: "upload", action: adding },
    ]);
    names.forEach((name, index) => {
      buttons[index].classList.add("font");
      buttons[index].style.fontFamily = familyOf(name);
    });
  };
  const node = button(
    open,
    { class: "chooser", "aria-label": label, "aria-haspopup": "menu" },
    shown,
    glyph("down"),
  );
  return {
    node,
    show(value, fallback) {
      const name = value ?? fallback;
      say(shown, name);
      shown.style.fontFamily = store.view.fonts?.includes(name) ? familyOf(name) : "";
    },
  };
}

/** @param {string} name @param {string} address @param {() => void} choose */
function tile(name, address, choose) {
  const image = element("img", { src: address, alt: "", loading: "lazy" });
  return button(choose, { class: "tile", title: name, "aria-label": name }, image);
}

/**
 * A search box over tiles.
 * @param {HTMLElement} anchor @param {string} label
 * @param {(words: string, close: () => void) => Promise<HTMLElement[]>} search @param {string} none
 */
function openBrowser(anchor, label, search, none) {
  const input = element("input", { type: "search", placeholder: "Search", "aria-label": `Search ${label}` });
  const tiles = element("div", { class: `tiles ${label.toLowerCase()}` });
  const panel = popUp(anchor, label, input, tiles);
  const update = async () => {
    const words = input.value;
    const found = await search(words, () => panel.hidePopover());
    if (words === input.value) fill(tiles, ...found, !found.length && element("p", {}, none));
  };
  input.addEventListener("input", () => update().catch(complain));
  input.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && tiles.querySelector("button")?.focus(),
  );
  update().catch(complain);
  return panel;
}

/** @param {string} label @param {() => Promise<void>} add */
function fileAdder(label, add) {
  const adder = button(() => add().catch(complain), {}, glyph("upload"), label);
  return element("div", { class: "actions" }, adder);
}

/** @param {HTMLElement} anchor @param {(icon: Icon) => void} chosen */
export function pickIcon(anchor, chosen) {
  const search = async (/** @type {string} */ words, /** @type {() => void} */ close) => {
    /** @type {Icon[]} */
    const icons = await get("icons", { game: store.view.focus.game, words });
    return icons.map((icon) =>
      tile(
        icon.name,
        icon.address ?? addressOf("picture", { name: icon.file ?? "" }),
        () => (close(), chosen(icon)),
      ),
    );
  };
  const add = async () => {
    const [file] = await chooseFiles(PICTURES);
    panel.hidePopover();
    if (file && (await perform({ op: "add-an-icon", dropped: await upload(file) }))) pickIcon(anchor, chosen);
  };
  const panel = openBrowser(anchor, "Icons", search, "No icon has that in its name.");
  panel.append(fileAdder("Add an icon file…", add));
}

/** @param {HTMLElement} anchor
 * @param {(picture: {name: string} | {dropped: string[]}) => void} chosen */
export function pickPicture(anchor, chosen) {
  /** @type {Promise<string[]>} */
  const listing = get("files");
  const search = async (/** @type {string} */ words, /** @type {() => void} */ close) => {
    const names = (await listing).filter((name) => isKind(name, PICTURES) && matches(name, words));
    return names
      .slice(0, MOST_SHOWN)
      .map((name) => tile(name, addressOf("picture", { name }), () => (close(), chosen({ name }))));
  };
  const add = async () => {
    const [file] = await chooseFiles(PICTURES);
    panel.hidePopover();
    if (file) chosen({ dropped: [await upload(file)] });
  };
  const panel = openBrowser(anchor, "Pictures", search, "No such picture is in the game's folder yet.");
  panel.append(fileAdder("Add a picture file…", add));
}

/** For an image's own picture, the server asks whether it is for one item or for all.
 * @param {Field} _ @param {Commit} commit @param {string} label
 * @param {{at?: Address}} more @returns {Control} */
export function pictureControl(_, commit, label, { at = [] }) {
  const input = textInput(label);
  const place = at.at(-1) === "src" ? { at: at.slice(0, -1) } : { at, whose: "value" };
  const give = (/** @type {object} */ picture) => perform({ op: "add-pictures", ...picture, ...place });
  const pictures = iconButton("image", "Choose a picture", () => pickPicture(pictures, give));
  const icons = iconButton("icon", "Choose an icon", () =>
    pickIcon(icons, ({ src, file = "" }) => commit(src || pathFrom(file, at))),
  );
  const node = element("div", { class: "pair" }, input, pictures, icons);
  acceptDrops(node, (dropped) => takeIn(dropped, place));
  return { node, show: typing(input, commit), takesExpressions: true };
}
