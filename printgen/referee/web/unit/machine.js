// The slam unit's rules. Pure: the time and the random source are passed in. Times are in milliseconds.

/**
 * @typedef {"ready" | "playing" | "turbo" | "slammed" | "missed" | "paused" | "victory"} State
 * @typedef {"dings" | "turbo" | "sad" | "victory"} Sound
 * @typedef {{type: "slam", pad?: number} | {type: "pause" | "victory" | "tick"}} UnitEvent
 *
 * @typedef {object} Unit
 * @property {State} state
 * @property {number} [deadline] when a tick is next due; in `slammed`, when presses count again
 * @property {{state: "playing" | "turbo", remaining: number}} [held] what Pause froze
 * @property {number} [first] the pad that won the race
 *
 * @typedef {object} World
 * @property {number} now
 * @property {() => number} random from 0 up to 1
 * @property {[number, number]} interval the least and the most time before a turbo
 * @property {number} pressWindow
 * @property {number} raceLockout
 *
 * @typedef {{unit: Unit, sound?: Sound}} Step
 */

// Long enough for their sounds to finish.
const MISSED_TIME = 2000;
const VICTORY_TIME = 5000;

/** @type {Unit} */
export const READY = { state: "ready" };

/**
 * An event that does nothing gives back the very same unit.
 * @param {Unit} unit @param {UnitEvent} event @param {World} world
 * @returns {Step}
 */
export function step(unit, event, world) {
  switch (event.type) {
    case "slam":
      return slam(unit, event.pad, world);
    case "pause":
      return { unit: togglePause(unit, world) };
    case "victory":
      if (!inGame(unit)) return { unit };
      return { unit: { state: "victory", deadline: world.now + VICTORY_TIME }, sound: "victory" };
    case "tick":
      return unit.deadline !== undefined && world.now >= unit.deadline ? expire(unit, world) : { unit };
  }
}

/** @param {Unit} unit */
export function inGame({ state }) {
  return state !== "ready" && state !== "victory";
}

/** Whether Pause would stop the clock. @param {Unit} unit */
export function isRunning({ state }) {
  return state === "playing" || state === "turbo";
}

/**
 * The unit with no clock running, as it should come back after a reload.
 * @param {Unit} unit @param {World} world
 * @returns {Unit}
 */
export function frozen(unit, world) {
  if (!inGame(unit)) return READY;
  if (unit.state === "slammed") return { state: "slammed", first: unit.first };
  if (unit.state === "paused") return unit;
  return togglePause(unit.state === "missed" ? playing(world) : unit, world);
}

/** Every moment in the interval is as likely as any other, and no wait depends on the one before.
 * @param {World} world @returns {Unit} */
function playing({ now, random, interval: [least, most] }) {
  return { state: "playing", deadline: now + least + random() * (most - least) };
}

/** @param {Unit} unit @param {number | undefined} pad @param {World} world @returns {Step} */
function slam(unit, pad, world) {
  if (unit.state === "ready") return { unit: playing(world), sound: "dings" };
  if (unit.state === "turbo") {
    return { unit: { state: "slammed", deadline: world.now + world.raceLockout, first: pad } };
  }
  if (unit.state === "slammed" && world.now >= (unit.deadline ?? 0)) return { unit: playing(world) };
  return { unit };
}

/** @param {Unit} unit @param {World} world @returns {Unit} */
function togglePause(unit, { now }) {
  const { state, held, deadline = now } = unit;
  if (held) return { state: held.state, deadline: now + held.remaining };
  if (state !== "playing" && state !== "turbo") return unit;
  return { state: "paused", held: { state, remaining: Math.max(0, deadline - now) } };
}

/** New deadlines count from now, so that a late timer never shortens the time to press.
 * @param {Unit} unit @param {World} world @returns {Step} */
function expire(unit, world) {
  switch (unit.state) {
    case "playing":
      return { unit: { state: "turbo", deadline: world.now + world.pressWindow }, sound: "turbo" };
    case "turbo":
      return { unit: { state: "missed", deadline: world.now + MISSED_TIME }, sound: "sad" };
    case "missed":
      return { unit: playing(world) };
    case "slammed":
      return { unit: { state: "slammed", first: unit.first } };
    default:
      return { unit: READY };
  }
}
