// The review: its bar, its open questions and what the game will hold. A desk fills in the rest.

import { element } from "../../../../base/page/dom.js";
import { counted } from "../../../preview/page/lists.js";
import { Refusal, post } from "../api.js";
import { isKind } from "../choosing.js";
import { look, store } from "../store.js";
import { FONTS, PICTURES, TABLES, acceptDrops, checkCount, checkReadable, upload } from "../uploads.js";
import { ask as askFirst, asSentence, notify } from "../widgets.js";
import { act, iconAct } from "./fields.js";
import { folderDesk } from "./folder.js";
import { patch } from "./patch.js";
import { pdfDesk } from "./pdf/desk.js";
import { correct, inTurn, review, send } from "./state.js";
import { tableDesk } from "./table.js";

/** @import {Desk, Question, View} from "./types.js" */

const DESKS = { pdf: pdfDesk, folder: folderDesk, table: tableDesk };
const screen = element("main", { id: "review" });
/** @type {Desk | null} */
let desk = null;
/** Which of the open questions is shown. */
let asking = 0;
/** @type {{made: (kind: string) => void, left: () => void}} */
let endings;

/** @param {View} view */
export function openReview(view) {
  review.view = view;
  desk = DESKS[view.kind]();
  document.body.classList.add("reviewing");
  ask(0);
  if (view.isResumed) notify("Your corrections from last time are here", "Undo takes them all back.");
}

/** @param {number} number */
function ask(number) {
  const { questions } = review.view;
  asking = (number + questions.length) % (questions.length || 1);
  if (questions.length) desk?.goTo(questions[asking].about);
  review.redraw();
}

function close() {
  desk = null;
  document.body.classList.remove("reviewing");
  screen.replaceChildren();
}

function finish() {
  return inTurn(async () => {
    const { key, revision } = review.view;
    await post("review/finish", { key, revision });
    await look({ tab: "design" });
    close();
    endings.made(review.view.kind);
  });
}

async function leave() {
  const loss = element("p", {}, "What you have corrected here will be lost.");
  if (review.view.canUndo && !(await askFirst("Give up this review?", "Give it up", loss))) return;
  await inTurn(async () => {
    await post("start-over", {});
    close();
    endings.left();
  });
}

/** @param {import("../choosing.js").Dropped[]} files that a table lacks, or the table once it is mended */
function supply(files) {
  return inTurn(async () => {
    checkCount(files);
    const dropped = [];
    for (const each of files) {
      if (isKind(each.name, [...PICTURES, ...FONTS, ...TABLES])) dropped.push(await upload(each));
    }
    const { key, revision } = review.view;
    const { view, left } = await post("review/files", { key, revision, dropped });
    review.view = view;
    checkReadable(files);
    if (left.length || !dropped.length) {
      const which = left[0] ?? files[0]?.name ?? "an empty folder";
      const more = left.length > 1 ? ` and ${left.length - 1} more` : "";
      const hint = "this takes the table's pictures and fonts, but replaces no file that was here before";
      throw new Refusal(`${which}${more} can't be added`, hint);
    }
    notify(`Added ${counted(dropped.length, "file")}`);
  });
}

/** @param {"undo" | "redo"} action */
function travel(action) {
  return inTurn(() => send(action));
}

/** @param {import("./types.js").Child} tabs */
function bar(tabs) {
  const { name, questions, canUndo, canRedo } = review.view;
  const count = questions.length;
  const icon = element("img", { src: "web/preview/page/icon.svg", alt: "" });
  const state = count ? `${count} ${count > 1 ? "questions" : "question"}` : "Ready";
  const ending = store.view.exists ? "Add to the game" : "Make the game";
  const why = count ? "Settle the questions first" : undefined;
  return element(
    "header",
    { class: "top" },
    element("span", { class: "brand" }, icon, element("h1", { dir: "auto" }, name)),
    element("span", {}, tabs),
    element(
      "span",
      { class: "end" },
      element(
        "span",
        { class: "tools" },
        iconAct("undo", "Undo", () => travel("undo"), !canUndo),
        iconAct("redo", "Redo", () => travel("redo"), !canRedo),
      ),
      act(() => ask(asking), { class: `mood ${count ? "warning" : "good"}` }, state),
      act(leave, {}, "Cancel"),
      act(finish, { class: "primary", disabled: count > 0, title: why }, ending),
    ),
  );
}

/** @param {Question["answers"][number]} answer */
async function give({ correction }) {
  await (desk?.answer ?? correct)(correction);
  ask(Math.min(asking, review.view.questions.length - 1));
}

function questionCard() {
  const { questions } = review.view;
  asking = Math.max(0, Math.min(asking, questions.length - 1));
  if (!questions.length) return null;
  // An answer should be about what is on show.
  const here = questions.findIndex(({ about }) => desk?.isAt(about));
  if (here >= 0 && !desk?.isAt(questions[asking].about)) asking = here;
  const { text, advice, answers } = questions[asking];
  const isAlone = questions.length === 1;
  // A second click on an answer mustn't fall on the next question.
  const buttons = answers.map((answer) => act(() => review.waiting || give(answer), {}, answer.label));
  return element(
    "section",
    { class: "asked warning", "aria-label": "Question", "data-key": "question" },
    element(
      "header",
      {},
      element("h3", {}, isAlone ? "One question" : `Question ${asking + 1} of ${questions.length}`),
      act(() => ask(asking), { class: "tool link" }, "Show"),
      !isAlone && iconAct("previous", "Previous question", () => ask(asking - 1)),
      !isAlone && iconAct("next", "Next question", () => ask(asking + 1)),
    ),
    element("p", { role: "status" }, element("strong", {}, asSentence(text))),
    advice && element("p", {}, asSentence(advice)),
    element("div", { class: "answers" }, ...buttons),
  );
}

function summary() {
  const lines = review.view.summary.map((line) => element("li", {}, line));
  const list = element("ul", {}, ...(lines.length ? lines : [element("li", {}, "Nothing yet")]));
  return element("footer", { "aria-label": "In the box" }, element("h2", {}, "In the box"), list);
}

function draw() {
  if (!desk) return;
  const { tabs, list, work, panel } = desk.draw();
  patch(screen, [
    bar(tabs),
    element("aside", { class: "list" }, element("nav", { "aria-label": "Contents" }, ...list), summary()),
    element("div", { class: "work" }, ...work),
    element("aside", { class: "panel" }, element("div", {}, questionCard()), element("div", {}, ...panel)),
  ]);
}

/** @param {KeyboardEvent} event */
function press(event) {
  const target = /** @type {Element} */ (event.target);
  if (!desk || target.closest("input:not([type]), select, dialog")) return;
  const letter = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (letter === "z" || letter === "y") travel(letter === "y" || event.shiftKey ? "redo" : "undo");
  else if (!desk.press?.(event)) return;
  event.preventDefault();
}

/** @param {typeof endings} afterwards what follows when the game has been made, and when it is given up */
export function mountReview(afterwards) {
  endings = afterwards;
  review.redraw = draw;
  document.body.append(screen);
  acceptDrops(screen, supply);
  document.addEventListener("keydown", press);
}
