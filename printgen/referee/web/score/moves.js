// The buttons that act on one player.
import { button, element } from "referee/dom.js";
import { icon } from "referee/score/art.js";
import { rollDice, runBonus, status, trickPoints } from "referee/score/game.js";
import { TALLIES, TALLY_NOUNS, capitalised } from "referee/score/wording.js";

/**
 * @typedef {object} Seat
 * @property {import("referee/score/game.js").Game} game
 * @property {number} seat
 * @property {import("referee/score/art.js").Art} art
 * @property {(action: import("referee/score/game.js").Action) => void} act
 */

/** Hazards, and a plain test of each score. @param {Seat} seat */
export function streetMoves({ game, seat, art, act }) {
  const player = game.players[seat];
  const disabled = status(game, player) !== "skating";

  /** @param {import("referee/score/game.js").Hazard} hazard @param {number} index */
  function roller(hazard, index) {
    const score = `${capitalised(hazard.test)} ${player.skater.scores[hazard.test]}`;
    return button(
      () => act({ type: "test", seat, hazard, dice: rollDice(Math.random) }),
      { disabled, "data-key": `test-${hazard.id}-${index}` },
      icon(art, hazard.id),
      element("b", {}, hazard.name || score),
      hazard.name && " ",
      hazard.name && element("small", {}, score),
    );
  }

  const plainTests = game.rules.scores.map((test) => {
    return { id: test, name: "", test, slams: 0, cracks: 0, missed_turns: 0 };
  });
  return [
    element("div", { class: "tests" }, ...plainTests.map(roller)),
    element("div", { class: "hazards" }, ...game.rules.hazards.map(roller)),
  ];
}

/** @param {Seat} seat */
export function poolMoves({ game, seat, act }) {
  const disabled = status(game, game.players[seat]) !== "skating";
  const tricks = game.rules.tricks.map((trick, index) =>
    button(
      () => act({ type: "trick", seat, trick }),
      { disabled, "data-key": `trick-${index}` },
      element("b", {}, String(trick.points)),
      ` ${trick.name}`,
    ),
  );
  return [element("div", { class: "tricks" }, ...tricks)];
}

/** The run so far, and the two ways in which it can end. @param {Seat} seat */
export function runEndings({ game, seat, act }) {
  const { run } = game.players[seat];
  if (run.length === 0) return [];
  const bonus = runBonus(game.rules, run);
  const sum = [...run.map(({ name, points }) => `${name} ${points}`), ...(bonus ? [`bonus ${bonus}`] : [])];
  const bail = () => act({ type: "bail", seat, dice: rollDice(Math.random) });
  return [
    element("p", {}, sum.join(" + ")),
    button(() => act({ type: "bank", seat }), { class: "bank" }, `Bank ${trickPoints(run) + bonus}`),
    button(bail, { class: "bail" }, "Slam counter: bail!"),
  ];
}

/** Counting by hand. @param {Seat} seat */
export function tallyMoves({ game, seat, act }) {
  const player = game.players[seat];
  const most = { slams: game.rules.slam_limit, cracks: game.rules.crack_limit };

  /** @param {import("referee/score/game.js").Tally} tally @param {number} by */
  function stepper(tally, by) {
    const label = `${by > 0 ? "Add" : "Remove"} ${Math.abs(by)} ${TALLY_NOUNS[tally]}${by > 1 ? "s" : ""}`;
    const full = (tally === "slams" || tally === "cracks") && player[tally] >= most[tally];
    return button(
      () => act({ type: "adjust", seat, tally, by }),
      { "aria-label": label, "data-key": label, disabled: by < 0 ? player[tally] === 0 : full },
      by > 0 ? `+${by}` : `−${-by}`,
    );
  }

  return TALLIES.map((tally) =>
    element(
      "div",
      { class: "stepper" },
      element("span", {}, `${capitalised(TALLY_NOUNS[tally])}s `, element("b", {}, String(player[tally]))),
      ...(tally === "points" ? [-1, 1, 5] : [-1, 1]).map((by) => stepper(tally, by)),
    ),
  );
}
