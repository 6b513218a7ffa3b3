import { fill, find, findAs, say } from "referee/dom.js";
import { drawDice, tinted } from "referee/score/art.js";
import { isOver, rollDice, status } from "referee/score/game.js";
import { skaterCards } from "referee/score/lineup.js";
import { poolMoves, runEndings, streetMoves, tallyMoves } from "referee/score/moves.js";
import { NOTHING_SAVED, replay, revive } from "referee/score/saved.js";
import { lastEvent, playerCards, roundTrack } from "referee/score/sheet.js";
import { headline } from "referee/score/wording.js";
import { slot } from "referee/storage.js";
import { keepAwake } from "referee/wake-lock.js";

/**
 * @typedef {object} ScorekeeperSettings
 * @property {"scorekeeper"} tab
 * @property {string} id
 * @property {string} title
 * @property {import("referee/score/game.js").Rules} rules
 * @property {import("referee/score/art.js").Art} art
 *
 * @typedef {import("referee/score/saved.js").Saved} Saved
 * @typedef {import("referee/score/saved.js").Log} Log
 */

const GROUPS = { street: streetMoves, pool: poolMoves, tally: tallyMoves };
const UNREADABLE = "This page can’t read the saved game. Setting up a new game will replace it.";
const UNSAVED = "This browser won’t let the page save, so a reload would lose the game.";

/** @param {HTMLElement} panel @param {ScorekeeperSettings} settings */
export function mount(panel, settings) {
  const { art, rules } = settings;
  const storage = slot("localStorage", settings.id, "scorekeeper");
  /** @param {string} selector */
  const part = (selector) => find(panel, selector);
  /** @param {string} selector */
  const control = (selector) => findAs(panel, selector, HTMLButtonElement);
  let saved = NOTHING_SAVED;
  /** The seat that the buttons act on, when it is not the one whose turn it is. @type {number | undefined} */
  let selected;
  /** A phone shows one group of buttons at a time, and each skater comes back to their own.
   * @type {string[]} */
  let groups = [];
  /** @type {Log | undefined} */
  let announced;

  function load() {
    const { value, unreadable } = storage.load((found) => revive(rules, found));
    saved = value ?? NOTHING_SAVED;
    selected = undefined;
    say(part(".warning"), unreadable ? UNREADABLE : "");
    draw();
  }

  /** @param {Partial<Saved>} change */
  function keep(change) {
    saved = { ...saved, ...change };
    say(part(".warning"), storage.save(saved) ? "" : UNSAVED);
  }

  /** @param {Partial<Saved>} change */
  function update(change) {
    keep(change);
    draw();
  }

  /** @param {(actions: Log["actions"]) => Log["actions"]} edit */
  function editLog(edit) {
    if (saved.log) update({ log: { ...saved.log, actions: edit(saved.log.actions) } });
  }

  /** @param {import("referee/score/game.js").Action} action */
  function act(action) {
    if (action.type === "next") selected = undefined;
    editLog((actions) => [...actions, action]);
  }

  function draw() {
    const focused = document.activeElement?.getAttribute("data-key");
    const log = saved.choosing ? undefined : saved.log;
    part(".lineup").hidden = Boolean(log);
    part(".game").hidden = !log;
    if (log) {
      drawGame(log);
    } else {
      drawLineup();
      keepAwake(settings.id, false);
    }
    if (focused) {
      const twin = panel.querySelector(`[data-key="${CSS.escape(focused)}"]`);
      if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
    }
  }

  function drawLineup() {
    /** @param {string} skater */
    function toggle(skater) {
      const others = saved.lineup.filter((entry) => entry.skater !== skater);
      update({ lineup: others.length < saved.lineup.length ? others : [...others, { skater, name: "" }] });
    }
    /** @param {string} skater @param {string} name */
    function rename(skater, name) {
      keep({ lineup: saved.lineup.map((entry) => (entry.skater === skater ? { skater, name } : entry)) });
    }
    fill(part(".skaters"), ...skaterCards(settings, saved.lineup, toggle, rename));
    fill(part(".first-roll"), saved.dice && drawDice(saved.dice));
    control(".start").disabled = saved.lineup.length === 0;
    control(".back").hidden = !saved.log;
  }

  /** @param {Log} log */
  function drawGame(log) {
    const { before, game } = replay(log);
    const seat = selected ?? game.turn;
    const player = game.players[seat];
    /** @param {number} tapped */
    function select(tapped) {
      selected = tapped;
      draw();
    }

    if (isOver(game) && !isOver(before)) part(".game .sheet").scrollTo(0, 0);
    part(".game").classList.toggle("over", isOver(game));
    tinted(art, part(".banner"), game.players[game.turn].skater);
    say(part(".round"), `Round ${game.round} of ${game.rules.rounds}`);
    say(part(".turn"), headline(game));
    fill(part(".track"), ...roundTrack(game));
    fill(part(".players"), ...playerCards(game, art, seat, select));
    // Drawn again, the same dice would tumble as if they had been rolled again.
    if (log !== announced) fill(part(".event"), ...lastEvent(before, game, act));
    announced = log;
    drawMoves({ game, seat, art, act });
    say(control(".go-home"), player.home ? "Not home" : "Got home");
    control(".go-home").disabled = status(game, player) === "out";
    control(".go-home").onclick = () => act({ type: "home", seat, home: !player.home });
    control(".undo").disabled = log.actions.length === 0;
    control(".next").disabled = isOver(game);
    keepAwake(settings.id, !isOver(game));
  }

  /** @param {import("referee/score/moves.js").Seat} context */
  function drawMoves(context) {
    const { game, seat } = context;
    const moves = tinted(art, part(".moves"), game.players[seat].skater);
    moves.dataset.group = groups[seat] ?? (game.players[seat].run.length ? "pool" : "street");
    moves.classList.toggle("no-tricks", game.rules.tricks.length === 0);
    fill(part(".run"), ...runEndings(context));
    say(part(".mover"), game.players[seat].name);
    for (const [group, build] of Object.entries(GROUPS)) {
      fill(part(`.${group} .buttons`), ...build(context));
      const chooser = control(`[value=${group}]`);
      chooser.setAttribute("aria-pressed", String(group === moves.dataset.group));
      chooser.onclick = () => {
        groups[seat] = group;
        draw();
      };
    }
  }

  control(".roll").onclick = () => update({ dice: rollDice(Math.random) });
  control(".start").onclick = () => {
    selected = undefined;
    groups = [];
    update({ choosing: false, dice: undefined, log: { rules, lineup: saved.lineup, actions: [] } });
  };
  control(".back").onclick = () => update({ choosing: false });
  control(".new-game").onclick = () => update({ choosing: true });
  control(".next").onclick = () => act({ type: "next" });
  control(".undo").onclick = () => editLog((actions) => actions.slice(0, -1));
  // Two browser tabs share one saved game, and must not write over each other's moves.
  window.addEventListener("storage", ({ key }) => key === storage.key && load());

  say(part(".title"), settings.title);
  load();
}
