import { find, say } from "referee/dom.js";
import { padName } from "referee/unit/pads.js";

/**
 * @typedef {import("referee/unit/machine.js").Unit} Unit
 * @typedef {import("referee/unit/pads.js").Pads} Pads
 */

/** A headline, and what to do about it. @param {Unit} unit @param {Pads} pads */
function call({ state, deadline, held, first }, pads) {
  switch (state) {
    case "ready":
      return ["Ready?", "Lay out a word, deal, then slam to start"];
    case "playing":
      return ["Go!", "Cover a letter and call the new word"];
    case "turbo":
      return ["Turbo!", pads.count ? "Hit your pad!" : "First to slam draws an action card"];
    case "slammed":
      return [
        first === undefined ? "Slammed!" : `${padName(pads, first)} was first!`,
        deadline === undefined ? "Draw an action card, then slam to play on" : "Draw an action card",
      ];
    case "missed":
      return ["Too slow", "Nobody draws. Play on"];
    case "paused":
      return ["Paused", `Press Pause to ${held?.state === "turbo" ? "go back into the turbo" : "play on"}`];
    case "victory":
      return ["Victory!", "Last card gone. Take a bow"];
  }
}

/** @param {HTMLElement} panel @param {Unit} unit @param {Pads} pads */
export function display(panel, unit, pads) {
  const [headline, hint] = call(unit, pads);
  panel.dataset.state = unit.state;
  panel.classList.toggle("locked", unit.state === "slammed" && unit.deadline !== undefined);
  panel.classList.toggle("named", unit.first !== undefined);
  say(find(panel, ".headline"), headline);
  say(find(panel, ".hint"), hint);
  find(panel, ".pause").setAttribute("aria-pressed", String(unit.state === "paused"));
  for (const pad of panel.querySelectorAll(".pad")) {
    pad.classList.toggle("first", pad.classList.contains(`pad-${unit.first}`));
  }
}

/** @param {HTMLElement} panel @param {number} remaining @param {number} pressWindow */
export function drainTimeBar(panel, remaining, pressWindow) {
  const frames = { transform: [`scaleX(${remaining / pressWindow})`, "scaleX(0)"] };
  find(panel, ".time-bar").animate(frames, { duration: Math.max(0, remaining), fill: "forwards" });
}
