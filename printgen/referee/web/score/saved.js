import { apply, start } from "referee/score/game.js";

/**
 * @typedef {import("referee/score/game.js").Entry} Entry
 * @typedef {import("referee/score/game.js").Rules} Rules
 *
 * @typedef {object} Log A game keeps its own rules, so that a rebuilt page cannot rewrite its past.
 * @property {Rules} rules
 * @property {Entry[]} lineup
 * @property {import("referee/score/game.js").Action[]} actions
 *
 * @typedef {object} Saved
 * @property {Entry[]} lineup for the next game
 * @property {import("referee/score/game.js").Dice} [dice] rolled to see who starts
 * @property {boolean} choosing
 * @property {Log} [log]
 */

/** @type {Saved} */
export const NOTHING_SAVED = { lineup: [], choosing: true };

/** The game now, and as it stood one action ago. @param {Log} log */
export function replay({ rules, lineup, actions }) {
  const before = actions.slice(0, -1).reduce(apply, start(rules, lineup));
  return { before, game: actions.slice(-1).reduce(apply, before) };
}

/** Throws at a game that cannot be replayed. @param {Rules} rules @param {Saved} saved @returns {Saved} */
export function revive(rules, saved) {
  if (saved.log) replay(saved.log);
  const lineup = saved.lineup.filter(({ skater }) => rules.skaters.some(({ id }) => id === skater));
  return { ...saved, lineup };
}
