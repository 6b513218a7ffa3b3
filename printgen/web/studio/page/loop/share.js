// The Share tab: what has changed since a version that testers hold, and pictures for a shop's page.

import { listProblems } from "../../../preview/page/report.js";
import { button, element, fill } from "../../../../base/page/dom.js";
import { get, post } from "../api.js";
import { currentGame } from "../game.js";
import { glyph } from "../glyphs.js";
import { goToProblem } from "../header.js";
import { showOutcome } from "../print/outcome.js";
import { on, perform, store } from "../store.js";
import { dropDown, labelled, sentence } from "../widgets.js";
import { Latest, listingNode, offer, panel, remark } from "./parts.js";

/** @import {Child} from "../../../../base/page/dom.js" */
/** @import {Outcome} from "../print/outcome.js" */
/** @import {Listing} from "./parts.js" */
/** @typedef {{name: string, version: string, when: string, isRelease: boolean}} Build */

const version = element("input", { size: "6", placeholder: "none", autocomplete: "off" });
const sinceChoice = element("select");
const compareButton = button(compare, { class: "primary" }, "Compare");
const patchButton = button(makePatch, {}, glyph("print"), "Make the patch");
const sinceRow = element(
  "div",
  { class: "actions" },
  labelled("Since", sinceChoice),
  compareButton,
  patchButton,
);
const advice = remark();
const backgroundChoice = dropDown({}, [
  ["auto", "To suit the game"],
  ["wood", "Wood"],
  ["white", "White"],
  ["none", "See-through"],
]);
const picturesButton = button(makePictures, { class: "primary" }, "Make the pictures");
const [changesArea, picturesArea] = [0, 1].map(() => element("div", { class: "made", role: "status" }));

export const shareTab = element(
  "main",
  { id: "share", "data-panel": true },
  panel("What changed", [labelled("This is version", version)], advice, sinceRow, changesArea),
  panel(
    "Showcase",
    [],
    remark("Pictures of the real pieces for a shop's page: the game laid out, a fan, the box and a cover."),
    element("div", { class: "actions" }, labelled("Background", backgroundChoice), picturesButton),
    picturesArea,
  ),
);

const [versions, changes, pictures] = [new Latest(), new Latest(), new Latest()];
let shownFor = "";

function showTab() {
  const { focus } = store.view;
  if (focus.tab !== "share") return;
  if (document.activeElement !== version) version.value = currentGame()?.value.version ?? "";
  versions.follow(get("versions", { game: focus.game }), showVersions, (refusal) => {
    sinceRow.hidden = true;
    fill(advice, refusal.textContent);
  });
  if (shownFor === `${focus.game} ${store.view.version}`) return;
  // What was made of other files is no longer true.
  shownFor = `${focus.game} ${store.view.version}`;
  clear(changes, changesArea);
  clear(pictures, picturesArea);
}

/** @param {Latest} latest @param {HTMLElement} area */
function clear(latest, area) {
  const empty = () => fill(area);
  latest.follow(null, empty, empty);
}

/** @param {Build[]} builds */
function showVersions(builds) {
  const labelOf = (/** @type {Build} */ build) =>
    `${build.version}, ${build.isRelease ? "released" : "built"} ${build.when}`;
  offer(
    sinceChoice,
    builds.map((build) => [build.name, labelOf(build)]),
  );
  sinceRow.hidden = !builds.length;
  const howToStart = "Once you have printed a version, you can see here what has changed since.";
  fill(advice, builds.length ? "Choose the version that your testers hold." : howToStart);
}

/**
 * @template {Outcome} Made
 * @param {Latest} latest @param {HTMLElement} area
 * @param {Promise<Made>} job @param {(made: Made) => Child[]} nodesOf
 */
function run(latest, area, job, nodesOf) {
  fill(area, remark("Working…"));
  latest.follow(
    job,
    (made) => {
      const problems = element("ol", { class: "problems" });
      listProblems(problems, made.problems, goToProblem);
      fill(area, ...(made.isDone ? nodesOf(made) : [problems]));
    },
    (refusal) => fill(area, refusal),
  );
}

/** @param {"diff" | "build"} job */
function since(job) {
  return post("since", { game: store.view.focus.game, job, build: sinceChoice.value });
}

/** @param {string} href @param {string} download the file's name @param {...Child} children */
function link(href, download, ...children) {
  return element("a", { class: "file", href, download }, ...children);
}

function compare() {
  /** @param {Outcome & {listing: Listing, pages: number}} made */
  function nodesOf({ key, files, listing, pages }) {
    if (!listing.length) return [remark("Nothing has changed.")];
    const name = encodeURIComponent(files[0].name);
    const images = Array.from({ length: pages }, (_, page) =>
      element("img", { src: `made-page/${key}/${page}/${name}`, alt: `Page ${page + 1}`, loading: "lazy" }),
    );
    const file = link(
      `made/${key}/${name}`,
      "changes.pdf",
      glyph("download"),
      "changes.pdf, to send to testers",
    );
    return [listingNode(listing), file, element("div", { class: "pages" }, ...images)];
  }
  run(changes, changesArea, since("diff"), nodesOf);
}

function makePatch() {
  run(changes, changesArea, since("build"), (/** @type {Outcome} */ made) => {
    const node = element("div", { class: "patch" });
    showOutcome(node, made, true);
    return [node];
  });
}

function makePictures() {
  const { game } = store.view.focus;
  const job = post("job", { name: "export showcase", game, values: { background: backgroundChoice.value } });
  run(pictures, picturesArea, job, (/** @type {Outcome} */ { key, files, notes }) => {
    const links = files.flatMap(({ name }) => {
      const [src, file] = [`made/${key}/${encodeURIComponent(name)}`, name.split("/").at(-1) ?? ""];
      const caption = sentence(file.replace(".png", "").replaceAll("-", " "));
      return file.endsWith(".png") ? [link(src, file, element("img", { src, alt: "" }), caption)] : [];
    });
    const zip = link(`made/${key}.zip`, `${game}-showcase.zip`, glyph("download"), "All of them, as a zip");
    return [element("div", { class: "shots" }, ...links), zip, ...notes.map((note) => remark(note))];
  });
}

export function mountShare() {
  version.addEventListener("change", () => {
    const at = [...(currentGame()?.address ?? []), "version"];
    perform({ op: "set", at, value: version.value.trim() || null });
  });
  sinceChoice.addEventListener("change", () => clear(changes, changesArea));
  // Printing adds a version.
  document.querySelector("#printing")?.addEventListener("close", showTab);
  on(["view"], showTab);
}
