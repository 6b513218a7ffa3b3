// The scorekeeper's rules. Pure: a game is its rules, its line-up and a list of actions, and the dice
// are inside the actions. Undo drops the last action.

/**
 * @typedef {{id: string, name: string, scores: Record<string, number>}} Skater
 * @typedef {{id: string, name: string, test: string, slams: number, cracks: number,
 *   missed_turns: number}} Hazard anything to roll against, with what failing costs
 * @typedef {{id: string, name: string, test: string, points: number}} Trick
 *
 * @typedef {object} Rules
 * @property {number} rounds
 * @property {number} slam_limit
 * @property {number} crack_limit
 * @property {string[]} scores
 * @property {Skater[]} skaters
 * @property {Hazard[]} hazards
 * @property {Trick[]} tricks
 * @property {{tricks: number, points: number}[]} run_bonus
 *
 * @typedef {{skater: string, name: string}} Entry
 * @typedef {"points" | "slams" | "cracks" | "missed_turns"} Tally
 * @typedef {Record<Tally, number> & {skater: Skater, name: string, home: boolean, run: Trick[]}} Player
 * @typedef {[number, number]} Dice
 *
 * @typedef {{type: "test", seat: number, dice: Dice, hazard: Hazard}
 *   | {type: "bail", seat: number, dice: Dice}} Roll
 * @typedef {Roll
 *   | {type: "reroll", dice: Dice}
 *   | {type: "excuse"}
 *   | {type: "trick", seat: number, trick: Trick}
 *   | {type: "bank", seat: number}
 *   | {type: "adjust", seat: number, tally: Tally, by: number}
 *   | {type: "home", seat: number, home: boolean}
 *   | {type: "next"}} Action
 *
 * @typedef {object} Rolled
 * @property {Roll} roll
 * @property {string} test
 * @property {boolean} passed
 * @property {boolean} excused
 * @property {Game} before
 *
 * @typedef {object} Game
 * @property {Rules} rules
 * @property {Player[]} players in the order of play
 * @property {number} round
 * @property {number} turn a seat
 * @property {boolean} missing whether this turn is a missed one
 * @property {boolean} timeUp
 * @property {Rolled} [rolled] set while a roll is the last thing that happened
 */

/** @param {Rules} rules @param {Entry[]} lineup @returns {Game} */
export function start(rules, lineup) {
  if (lineup.length === 0) throw new Error("A game needs a skater");
  const players = lineup.map((entry) => {
    const skater = rules.skaters.find(({ id }) => id === entry.skater);
    if (!skater) throw new Error(`There is no skater ${entry.skater}`);
    const name = entry.name.trim() || skater.name;
    return { skater, name, points: 0, slams: 0, cracks: 0, missed_turns: 0, home: false, run: [] };
  });
  return { rules, players, round: 1, turn: 0, missing: false, timeUp: false };
}

/** @param {() => number} random @returns {Dice} */
export function rollDice(random) {
  const die = () => 1 + Math.floor(random() * 6);
  return [die(), die()];
}

/** @param {Game} game @param {Action} action @returns {Game} */
export function apply(game, action) {
  const { rolled, rules } = game;
  switch (action.type) {
    case "test":
    case "bail":
      return resolve(game, action, false);
    case "reroll":
      return rolled ? resolve(rolled.before, { ...rolled.roll, dice: action.dice }, false) : game;
    case "excuse":
      return rolled ? resolve(rolled.before, rolled.roll, true) : game;
    case "trick":
      return change(game, action.seat, ({ run }) => ({ run: [...run, action.trick] }));
    case "bank":
      return change(game, action.seat, (player) => banked(rules, player));
    case "adjust":
      return change(game, action.seat, (player) => ({
        [action.tally]: Math.max(0, player[action.tally] + action.by),
      }));
    case "home":
      return change(game, action.seat, (player) => ({ ...banked(rules, player), home: action.home }));
    case "next":
      return nextTurn(game);
    default:
      throw new Error("Unknown action");
  }
}

/** @param {Game} game @param {Player} player */
export function status({ rules, timeUp }, { slams, cracks, home }) {
  if (slams >= rules.slam_limit || cracks >= rules.crack_limit) return "out";
  if (home) return "home";
  return timeUp ? "late" : "skating";
}

/** @param {Game} game */
export function isOver(game) {
  return game.players.every((player) => status(game, player) !== "skating");
}

/** Of those at home: most points, then fewest slams, then fewest cracks. May be several, or nobody.
 * @param {Game} game */
export function winners(game) {
  /** @param {Player} a @param {Player} b */
  const behind = (a, b) => b.points - a.points || a.slams - b.slams || a.cracks - b.cracks;
  const home = game.players.filter((player) => status(game, player) === "home").sort(behind);
  return home.filter((player) => behind(player, home[0]) === 0);
}

/** The highest row that the run reaches counts, once. @param {Rules} rules @param {Trick[]} run */
export function runBonus(rules, run) {
  const reached = rules.run_bonus.filter(({ tricks }) => tricks <= run.length);
  return reached.sort((a, b) => b.tricks - a.tricks)[0]?.points ?? 0;
}

/** @param {Trick[]} run */
export function trickPoints(run) {
  return run.reduce((sum, { points }) => sum + points, 0);
}

/** @param {Rules} rules @param {Player} player */
function banked(rules, { points, run }) {
  return { points: points + trickPoints(run) + runBonus(rules, run), run: [] };
}

/** @param {Game} game @param {number} seat @param {(player: Player) => Partial<Player>} update
 * @returns {Game} */
function change(game, seat, update) {
  const players = [...game.players];
  players[seat] = { ...players[seat], ...update(players[seat]) };
  return { ...game, players, rolled: undefined };
}

/** @param {Game} before @param {Roll} roll @param {boolean} excused @returns {Game} */
function resolve(before, roll, excused) {
  const { skater, run } = before.players[roll.seat];
  const { test } = roll.type === "test" ? roll.hazard : run[run.length - 1];
  const passed = excused || roll.dice[0] + roll.dice[1] <= skater.scores[test];
  const after = change(before, roll.seat, ({ points, slams, cracks, missed_turns }) => {
    if (roll.type === "bail") {
      // Bailing keeps the tricks landed before this one, without a bonus.
      const kept = trickPoints(run.slice(0, -1));
      return passed ? { run: [], points: points + kept } : { run: [], slams: slams + 1 };
    }
    if (passed) return {};
    return {
      slams: slams + roll.hazard.slams,
      cracks: cracks + roll.hazard.cracks,
      missed_turns: missed_turns + roll.hazard.missed_turns,
    };
  });
  return { ...after, rolled: { roll, test, passed, excused, before } };
}

/** @param {Game} current @returns {Game} */
function nextTurn(current) {
  // A run left open was landed, so it is banked rather than lost.
  const players = current.players.map((player) => ({ ...player, ...banked(current.rules, player) }));
  const game = { ...current, players, missing: false, rolled: undefined };
  const skating = players.flatMap((player, seat) => (status(game, player) === "skating" ? [seat] : []));
  const later = skating.find((seat) => seat > game.turn);
  const round = later === undefined ? game.round + 1 : game.round;
  if (skating.length === 0) return game;
  if (round > game.rules.rounds) return { ...game, timeUp: true };
  const turn = later ?? skating[0];
  const missing = players[turn].missed_turns > 0;
  return change({ ...game, round, turn, missing }, turn, ({ missed_turns }) => ({
    missed_turns: Math.max(0, missed_turns - 1),
  }));
}
