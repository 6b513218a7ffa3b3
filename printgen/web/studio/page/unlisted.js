// Values that the design doesn't know. Each stays in sight, with the ways to settle it, until it is settled.

import { button, element, fill, find } from "../../../base/page/dom.js";
import { pathFrom } from "./game.js";
import { openPalette } from "./inspector/colors.js";
import { pickIcon, pickPicture } from "./inspector/pickers.js";
import { on, perform, store } from "./store.js";
import { asSentence } from "./widgets.js";

/** @import {Unlisted} from "./types.js" */

const strip = find(document, "#unlisted");
let shown = "";

/** Those of the component in hand. */
export function unlistedValues() {
  const { game, component } = store.view.focus;
  return (store.deck?.unlisted ?? []).filter((each) => each.game === game && each.component === component);
}

/** @param {string} label @param {(anchor: HTMLElement) => void} open */
function opener(label, open) {
  const node = button(() => open(node), { class: "primary" }, label);
  return node;
}

/** @param {Unlisted} unlisted */
function noticeNode({ column, at, message, likely, gives, hasUsual }) {
  const list = (/** @type {string | null} */ own) =>
    void perform({ op: "list-a-value", column, entry: at, own });
  const correct = () => perform({ op: "correct-a-value", column, entry: at });
  const give = (/** @type {object} */ picture) =>
    perform({ op: "add-pictures", ...picture, at, whose: "value" });
  /** A list of icons names them, and a list of pictures says where they are. @param {HTMLElement} anchor */
  const chooseIcon = (anchor) =>
    pickIcon(anchor, ({ src, name, file = "" }) =>
      list(gives === "icon" ? src.replace("icon:", "") || name : src || pathFrom(file, at)),
    );
  const ownColors = at[2] === "colors" ? [] : Object.keys(store.view.colors ?? {});
  return element(
    "li",
    {},
    element("p", { dir: "auto" }, asSentence(message, "")),
    gives === "colour" && opener("Choose its colour", (node) => openPalette(node, "", list, [], ownColors)),
    gives === "picture" && opener("Choose its picture", (node) => pickPicture(node, give)),
    ["picture", "icon"].includes(gives) && opener("Choose its icon", chooseIcon),
    Boolean(likely) && button(correct, { class: gives ? "" : "primary" }, `Change it to “${likely}”`),
    Boolean(gives) && hasUsual && button(() => list(null), {}, "Keep the usual one"),
  );
}

function showUnlisted() {
  const values = ["design", "data"].includes(store.view.focus.tab) ? unlistedValues() : [];
  // Drawn afresh, it would shut the palette that is open.
  if (shown === JSON.stringify(values)) return;
  shown = JSON.stringify(values);
  fill(strip, ...values.map(noticeNode));
}

export function mountUnlisted() {
  on(["view", "deck"], showUnlisted);
}
