// Whether the pictures are up to date, and what is wrong if they aren't.

import { mirror, part, write } from "./lists.js";

const MOST_LISTED = 100;
const EXPLANATIONS = {
  current: "Save a file to see it change.",
  "last-good": "Showing the last version that had no error.",
  partial: "Showing as much as can be drawn.",
};

/** @param {string} mood @param {string} headline @param {string} detail */
function announce(mood, headline, detail) {
  document.body.dataset.mood = mood;
  write(document, { "#status strong": headline, "#status span": detail });
}

/** @param {import("./types.js").State} state */
export function showReport({ problems, showing }) {
  const counts = ["error", "warning"].flatMap((severity) => {
    const count = problems.filter((problem) => problem.severity === severity).length;
    return count ? [`${count} ${severity}${count > 1 ? "s" : ""}`] : [];
  });
  const cut = problems.length > MOST_LISTED ? ` The first ${MOST_LISTED} problems are listed.` : "";
  announce(problems[0]?.severity ?? "good", counts.join(", ") || "No problems", EXPLANATIONS[showing] + cut);
  const listed = problems.slice(0, MOST_LISTED).map((problem, index) => ({ ...problem, key: String(index) }));
  mirror(part(document, "#problems"), "problem", listed, (node, { severity, place, message, hint }) => {
    node.className = severity;
    write(node, { code: place, ".message": message, ".hint": hint });
  });
}

export function showLost() {
  announce("lost", "The preview has stopped", "Run printgen preview again, and this page will carry on.");
}
