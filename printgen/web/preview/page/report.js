// Whether the pictures are up to date, and what is wrong if they aren't.

import { element, find } from "../../../base/page/dom.js";
import { counted, mirror, write } from "./lists.js";

/** @import {Piece, Problem, State} from "./types.js" */

const MOST_LISTED = 100;
const EXPLANATIONS = {
  current: "Save a file to see it change.",
  "last-good": "Showing the last version that had no error.",
  partial: "Showing as much as can be drawn.",
};

/** @param {string} mood @param {string} headline @param {string} detail */
export function announce(mood, headline, detail) {
  document.body.dataset.mood = mood;
  write(document, { "#status strong": headline, "#status span": detail });
}

/**
 * @param {State} state
 * @param {(piece: Piece, problem: Problem) => void} goTo
 * @param {string} [allIsWell] what to say while the pictures are up to date
 */
export function showReport({ problems, showing }, goTo, allIsWell = EXPLANATIONS.current) {
  const counts = ["error", "warning"].flatMap((severity) => {
    const count = problems.filter((problem) => problem.severity === severity).length;
    return count ? [counted(count, severity)] : [];
  });
  const detail = showing === "current" ? allIsWell : EXPLANATIONS[showing];
  const cut = problems.length > MOST_LISTED ? ` The first ${MOST_LISTED} problems are listed.` : "";
  announce(problems[0]?.severity ?? "good", counts.join(", ") || "No problems", detail + cut);
  listProblems(find(document, "#problems"), problems, goTo);
}

/**
 * @param {HTMLElement} list
 * @param {Problem[]} problems
 * @param {(piece: Piece, problem: Problem) => void} goTo
 */
export function listProblems(list, problems, goTo) {
  const listed = problems.slice(0, MOST_LISTED).map((problem, index) => ({ ...problem, key: String(index) }));
  mirror(list, listed, problemNode, (node, problem) => {
    const { severity, place, label, message, hint, piece } = problem;
    node.className = severity;
    write(node, { code: label || place, ".message": message, ".hint": hint });
    const link = find(node, "button");
    link.hidden = !piece;
    link.onclick = () => piece && goTo(piece, problem);
  });
}

function problemNode() {
  const link = element("button", { type: "button" }, "Show");
  const texts = ["message", "hint"].map((name) => element("p", { class: name }));
  return element("li", {}, link, element("code"), ...texts);
}
