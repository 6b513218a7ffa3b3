import { button, element } from "referee/dom.js";
import { portrait, tinted } from "referee/score/art.js";
import { capitalised } from "referee/score/wording.js";

/** @typedef {import("referee/score/game.js").Entry} Entry */

/**
 * A card for each skater. They play in the order in which they were picked.
 * @param {import("referee/score/tab.js").ScorekeeperSettings} settings
 * @param {Entry[]} lineup
 * @param {(skater: string) => void} toggle
 * @param {(skater: string, name: string) => void} rename
 */
export function skaterCards({ rules, art }, lineup, toggle, rename) {
  return rules.skaters.map((skater) => {
    const seat = lineup.findIndex((entry) => entry.skater === skater.id);
    const scores = rules.scores.map((score) =>
      element("span", {}, capitalised(score), element("b", {}, String(skater.scores[score]))),
    );
    const pick = button(
      () => toggle(skater.id),
      { "aria-label": skater.name, "aria-pressed": String(seat >= 0), "data-key": `pick-${skater.id}` },
      portrait(art, skater),
      element("strong", {}, skater.name),
      element("span", { class: "scores" }, ...scores),
      seat >= 0 && element("span", { class: "seat" }, String(seat + 1)),
    );
    const field = element("input", {
      "aria-label": `Who plays ${skater.name}?`,
      placeholder: "Player’s name",
      maxlength: "24",
      value: lineup[seat]?.name,
      disabled: seat < 0,
    });
    field.addEventListener("input", () => rename(skater.id, field.value));
    return tinted(art, element("div", { class: "skater" }, pick, field), skater);
  });
}
