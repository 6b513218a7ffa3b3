// What the Rules and Translate tabs show while they have nothing to edit.

import { element, find } from "../../../../base/page/dom.js";
import { on, store } from "../store.js";

/**
 * A game that can't be read may well have books and languages, so it isn't offered a first one.
 * @param {HTMLElement} tab @param {HTMLElement} starter the button that adds the first
 */
export function mountEmptiness(tab, starter) {
  const area = find(tab, ".emptiness");
  const offer = [...area.children, starter];
  const excuse = [
    element("h2", {}, "The game can't be read"),
    element("p", {}, "The list of problems says why. This tab comes back once that is mended."),
  ];
  area.append(starter, ...excuse);
  on(["view"], () => {
    const isRead = Boolean(store.view.languages);
    for (const node of offer) node.toggleAttribute("hidden", !isRead);
    for (const node of excuse) node.hidden = isRead;
  });
}
