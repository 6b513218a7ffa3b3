import { slot } from "referee/storage.js";
import { READY } from "referee/unit/machine.js";
import { SEATING } from "referee/unit/pads.js";

/**
 * @typedef {import("referee/unit/machine.js").Unit} Unit
 * @typedef {{music: boolean, twoPlayers: boolean, pads: import("referee/unit/pads.js").Pads}} Choices
 */

/** The switches are kept for good. A game in progress is kept only while its browser tab lives.
 * @param {string} game */
export function savedUnit(game) {
  const choices = slot("localStorage", game, "choices");
  const unit = slot("sessionStorage", game, "unit");
  return {
    choices: choices.load(reviveChoices).value ?? reviveChoices({}),
    unit: unit.load(reviveUnit).value ?? READY,
    saveChoices: choices.save,
    saveUnit: unit.save,
  };
}

/** @param {any} saved @returns {Choices} */
function reviveChoices({ music = true, twoPlayers = true, pads = { count: 0, names: [] } }) {
  const count = Object.hasOwn(SEATING, pads.count) ? Number(pads.count) : 0;
  const names = pads.names.map(String);
  return { music: Boolean(music), twoPlayers: Boolean(twoPlayers), pads: { count, names } };
}

/** @param {any} saved @returns {Unit} */
function reviveUnit({ state, held, first }) {
  if (state === "slammed") return { state, first: Number.isInteger(first) ? first : undefined };
  const resumable = state === "paused" && ["playing", "turbo"].includes(held.state);
  return resumable && Number.isFinite(held.remaining) ? { state, held } : READY;
}
