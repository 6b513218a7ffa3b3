// What the page knows, and the one queue through which it asks for changes.

import { Absence, Refusal, get, post } from "./api.js";
import { rejoin } from "./rejoin.js";
import { subjectsOf } from "./subjects.js";
import { choose, complain, dismissMessage, notify } from "./widgets.js";

/** @import {Picture, Problem, State} from "../../preview/page/types.js" */
/** @import {Address, Focus, Intent, Revisions, Setup, Unlisted, View} from "./types.js" */

/**
 * A function is asked for the intent once those before it are done, and is given the selection meant.
 * @typedef {Intent | null | ((selection: Address[]) => Intent | null)} Plan
 * A pick is what the user once selected, as its requests have left it: a duplicate leaves the copy.
 * @typedef {{selection: Address[], seen: Revisions, face: string}} Pick
 * @typedef {"view" | "deck" | "selection" | "busy" | "unsaved" | "saved" | "translations"} Topic
 */

const RETRY_MILLISECONDS = 1000;
const CALL_MILLISECONDS = 60_000;
// The rest of the deck waits for a pause, so that the card in hand is always drawn first.
const QUIET_MILLISECONDS = 200;

/** @type {Setup} */
export const setup = await get("setup");
const savedFocus = JSON.parse(sessionStorage.getItem("focus") ?? "{}");

export const store = {
  /** @type {View} */
  view: await post("act", { action: "look", focus: savedFocus }),
  /** The whole game, drawn. It follows the view after a moment.
   * @type {State & {unlisted: Unlisted[]} | null} */
  deck: null,
  /** @type {Address[]} */
  selection: [],
  /** One element may be drawn several times. This leads to the one that was last pointed at. */
  trail: "",
  /**
   * The revisions of the files as they are shown, which is what addresses and rows refer to. A save that
   * moves none of those updates this object, and any other replaces it. So a gesture holds on to it, and the
   * server finds what was meant even if the files have changed since.
   * @type {Revisions}
   */
  seen: {},
  /** The values that the last edit changed. @type {string[]} */
  savedSubjects: [],
  waiting: 0,
  isLost: false,
};

/** @type {Record<Topic, (() => void)[]>} */
const listeners = { view: [], deck: [], selection: [], busy: [], unsaved: [], saved: [], translations: [] };
/** @type {Promise<Refusal | null>} */
let queue = Promise.resolve(null);
/** @type {Pick} */
let lastPick = { selection: [], seen: store.seen, face: faceInHand() };
/** That of the request whose turn it is. Something else may have been clicked while it waited. */
let pickInTurn = lastPick;
let refusals = 0;
let isUnasked = false;
let deckTimer = 0;

/** @param {Topic[]} topics @param {() => void} listener */
export function on(topics, listener) {
  for (const topic of topics) listeners[topic].push(listener);
}

/** @param {Topic} topic */
export function tell(topic) {
  for (const listener of listeners[topic]) listener();
}

/** @param {Address[]} addresses */
export function select(addresses) {
  const isNew = addresses !== store.selection;
  if (isNew) lastPick = { selection: addresses, seen: store.seen, face: faceInHand() };
  store.selection = addresses;
  tell("selection");
}

function faceInHand() {
  const { game, component, side } = store.view.focus;
  return JSON.stringify([game, component, side]);
}

/** Gives whether it could. @param {Partial<Focus>} [focus] @param {Address[]} [selection] */
export function look(focus = {}, selection = undefined) {
  return complaining(inTurn(() => act({ action: "look", ...(selection && { selection }) }, focus)));
}

/** `nextOf` waits for the earlier requests, so each of several quick steps starts where the last one ended.
 * @param {(item: number) => number | undefined} nextOf */
export function stepToItem(nextOf) {
  const step = async () => {
    const item = nextOf(store.view.focus.item);
    if (item) await act({ action: "look" }, { item });
  };
  return complaining(inTurn(step));
}

/** Goes to wherever it can be mended. @param {Problem} problem */
export function lookAt({ place, message, piece, lang, worksheet }) {
  const problem = { place, message, lang, worksheet, piece: piece?.game ? piece : null };
  return complaining(inTurn(() => act({ action: "look", problem })));
}

/** @param {"undo" | "redo"} action */
export function travel(action) {
  const refusedBefore = refusals;
  dismissMessage();
  // If it was meant for a change that was on its way and is then refused, it mustn't take an earlier one.
  return complaining(inTurn(async () => (refusals === refusedBefore ? act({ action }) : undefined)));
}

/**
 * Gives the reason if it isn't saved, for the caller to show.
 * @param {Plan} plan @param {Revisions} [seen] `store.seen` when the gesture began
 * @param {Partial<Focus>} [focus] what was shown then
 */
export function attempt(plan, seen = typeof plan === "function" ? undefined : store.seen, focus = {}) {
  if (!isUnasked) dismissMessage();
  return inTurn(async () => {
    const intent = typeof plan === "function" ? plan(pickInTurn.selection) : plan;
    if (!intent) return;
    const subjects = subjectsOf(intent, store.view.focus);
    await act({ action: "edit", intent, seen_by_intent: seen }, focus).catch((error) => {
      throw Object.assign(error, { subjects });
    });
    store.savedSubjects = subjects;
    tell("saved");
  });
}

/** The edits that it attempts aren't the user's last, so they leave that one's message and its undo alone.
 * @param {() => void} attempting */
export function unasked(attempting) {
  isUnasked = true;
  try {
    attempting();
  } finally {
    isUnasked = false;
  }
}

/**
 * Gives whether it was saved. Any question is put to the user.
 * @param {Plan} plan @param {Revisions} [seen]
 * @param {(adds: Record<string, unknown>) => boolean} [takesOver] whether the caller acts on that answer
 * @returns {Promise<boolean>}
 */
export async function perform(
  plan,
  seen = typeof plan === "function" ? undefined : store.seen,
  takesOver = () => false,
) {
  /** @type {{intent: Intent | null, seen?: Revisions}} */
  const asked = { intent: null, seen };
  const refusal = await attempt((selection) => {
    asked.intent = typeof plan === "function" ? plan(selection) : plan;
    asked.seen ??= store.seen;
    return asked.intent;
  }, seen);
  if (!refusal?.choices.length || !asked.intent) return complaining(refusal);
  const choice = await choose(refusal);
  if (choice === null || takesOver(choice.adds)) return false;
  return perform({ ...asked.intent, ...choice.adds }, asked.seen, takesOver);
}

/**
 * Gives the picture that an intent would most likely make, long before it has been checked on every item.
 * Whatever is wrong with it is left for `perform` to tell.
 * @param {Intent} intent @param {Revisions} seen @param {(picture: Picture) => Promise<void>} showPicture
 */
export function foresee(intent, seen, showPicture) {
  return inTurn(async () => {
    const request = { action: "edit", intent, seen, trail: store.trail, focus: store.view.focus };
    const picture = await post("foresee", request).catch(() => null);
    if (picture) await showPicture(picture);
  });
}

/** @param {Promise<Refusal | null> | Refusal | null} outcome */
async function complaining(outcome) {
  const refusal = await outcome;
  if (refusal) complain(refusal);
  return !refusal;
}

/** Counts as waiting until it is done.
 * @template Result
 * @param {Promise<Result>} work */
export async function busyWith(work) {
  store.waiting += 1;
  tell("busy");
  try {
    return await work;
  } finally {
    store.waiting -= 1;
    tell("busy");
  }
}

/** @param {() => Promise<void>} work */
function inTurn(work) {
  const [isAsked, pick] = [!isUnasked, lastPick];
  store.waiting += 1;
  clearTimeout(deckTimer);
  tell("busy");
  queue = queue.then(async () => {
    try {
      await takeUp(pick);
      await work();
      return null;
    } catch (error) {
      if (isAsked) refusals += 1;
      if (error instanceof Absence) setLost(true);
      // The controls go back to what the files hold.
      await act({ action: "look" }).catch(() => tell("view"));
      if (error instanceof Refusal) return error;
      reportError(error);
      return new Refusal("that didn't work", "reload the page");
    } finally {
      store.waiting -= 1;
      tell("busy");
      deckTimer = setTimeout(drawDeck, QUIET_MILLISECONDS);
    }
  });
  return queue;
}

/** Earlier requests may have moved its elements to other addresses, or left its face. @param {Pick} pick */
async function takeUp(pick) {
  pickInTurn = pick;
  if (pick.face !== faceInHand()) pick.selection = [];
  if (!pick.selection.length) pick.seen = store.seen;
  if (pick.seen !== store.seen) await act({ action: "look" });
}

/** @param {Record<string, any>} request @param {Partial<Focus>} [focus] */
async function act(request, focus = {}) {
  if (store.isLost) throw new Absence();
  const { selection } = pickInTurn;
  const seen = request.action === "look" ? pickInTurn.seen : store.seen;
  const [before, face, trail] = [store.view.focus, faceInHand(), store.trail];
  const isSameItem = !("item" in focus || "component" in focus || "game" in focus);
  const shown = isSameItem ? store.view.piece?.values : undefined;
  const wanted = { ...before, ...focus };
  /** @type {View} */
  const view = await post("act", { selection, trail, seen, shown, ...request, focus: wanted });
  if (view.unreadable && view.exists && store.view.games.length) {
    // What was shown stays, and whatever is being typed in it, until the file is mended.
    const { version, unreadable, history } = view;
    store.view = { ...store.view, version, unreadable, history, focus: { ...before, tab: view.focus.tab } };
    return tell("view");
  }
  Object.assign(request.seen_by_intent ?? seen, view.inPlace);
  adopt(view);
  const hasLeft = face !== faceInHand() && !request.problem;
  pickInTurn.selection = hasLeft ? [] : view.selection;
  pickInTurn.seen = store.seen;
  pickInTurn.face = faceInHand();
  showLastPick();
  if (view.note) notify(view.note);
  tell("view");
}

/** One that was made meanwhile may have addresses that are out of date. It is hidden until its turn. */
function showLastPick() {
  const isCurrent = lastPick.seen === store.seen && lastPick.face === faceInHand();
  if (!isCurrent && store.selection.length) unasked(look);
  store.selection = isCurrent ? lastPick.selection : [];
}

/** Whether they agree on every file that both have. @param {Revisions} some @param {Revisions} others */
function isAlike(some, others) {
  return Object.entries(some).every(([file, revision]) => (others[file] ?? revision) === revision);
}

/** @param {View} view */
function adopt(view) {
  if (!isAlike(view.revisions, store.seen)) store.seen = { ...store.seen };
  Object.assign(store.seen, view.revisions);
  store.view = view;
  sessionStorage.setItem("focus", JSON.stringify(view.focus));
}

/** @param {boolean} isLost */
function setLost(isLost) {
  if (store.isLost === isLost) return;
  store.isLost = isLost;
  tell("deck");
}

async function drawDeck() {
  if (store.waiting || store.isLost || !store.view.exists || store.deck?.version === store.view.version)
    return;
  try {
    store.deck = await get("state", { view: "pieces" });
    tell("deck");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Shows the first view, and then follows what other programs save. */
export async function follow() {
  const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  adopt(store.view);
  tell("view");
  drawDeck();
  // The app quits once no page has called for a long time, and a hidden tab has no other reason to.
  if (setup.home) setInterval(() => get("changed", { after: "" }).catch(() => null), CALL_MILLISECONDS);
  for (;;) {
    // A browser allows six requests at once, so hidden tabs mustn't hold any open.
    if (document.hidden) await new Promise((shown) => (document.onvisibilitychange = shown));
    while (store.isLost && !(await rejoin())) await pause();
    const after = store.isLost ? "" : store.view.version;
    const isChanged = await get("changed", { after }).catch(() => null);
    setLost(isChanged === null);
    await queue;
    const isBehind = isChanged && (!after || store.view.version === after);
    if (store.isLost || (isBehind && !(await look()))) await pause();
  }
}
