import { isOver, status, winners } from "referee/score/game.js";

/**
 * @typedef {import("referee/score/game.js").Game} Game
 * @typedef {import("referee/score/game.js").Player} Player
 * @typedef {import("referee/score/game.js").Tally} Tally
 */

/** @type {Record<Tally, string>} */
export const TALLY_NOUNS = { points: "point", slams: "slam", cracks: "crack", missed_turns: "missed turn" };
export const TALLIES = /** @type {Tally[]} */ (Object.keys(TALLY_NOUNS));

/** @param {string} word */
export function capitalised(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** @param {number} count @param {Tally} tally */
export function counted(count, tally) {
  return `${count} ${TALLY_NOUNS[tally]}${Math.abs(count) === 1 ? "" : "s"}`;
}

/** Whose turn it is, or how the game ended. @param {Game} game */
export function headline(game) {
  if (!isOver(game)) {
    const { name } = game.players[game.turn];
    return game.missing ? `${name} misses this turn` : `${name}’s turn`;
  }
  const best = winners(game);
  if (best.length === 0) return "Nobody got home. You’re all grounded!";
  const names = new Intl.ListFormat("en").format(best.map(({ name }) => name));
  return `${names} ${best.length > 1 ? "share the win" : "wins"} with ${counted(best[0].points, "points")}!`;
}

/** What the last roll was, and what it needed. @param {import("referee/score/game.js").Rolled} rolled */
export function rollSummary({ roll, test, passed, excused, before }) {
  const score = `${capitalised(test)} ${before.players[roll.seat].skater.scores[test]}`;
  const what = roll.type === "bail" ? "Bail" : roll.hazard.name;
  return {
    outcome: excused ? "Saved!" : passed ? "Passed!" : "Failed!",
    detail: `${what ? `${what}: ` : ""}${roll.dice[0] + roll.dice[1]} against ${score}`,
  };
}

/** What changed on the score sheet, a sentence for each player. @param {Game} before @param {Game} after */
export function changes(before, after) {
  return after.players.flatMap((player, seat) => {
    const was = before.players[seat];
    const parts = TALLIES.filter((tally) => player[tally] !== was[tally]).map((tally) => {
      const difference = player[tally] - was[tally];
      return `${difference > 0 ? "+" : "−"}${counted(Math.abs(difference), tally)}`;
    });
    const standing = status(after, player);
    if (standing !== status(before, was)) parts.push(standing === "skating" ? "back in" : standing);
    return parts.length ? [`${player.name}: ${parts.join(", ")}.`] : [];
  });
}
