// A person's own files, chosen or dropped on the page. They are sent to printgen, which opens their review.

import { find } from "../../../base/page/dom.js";
import { Refusal, addressOf, post } from "../../studio/page/api.js";
import { chooseFiles, filesOf, isKind } from "../../studio/page/choosing.js";
import { notify } from "../../studio/page/widgets.js";
import { attempt, goTo } from "./parts.js";

/** @import {Dropped} from "../../studio/page/choosing.js" */
/** @typedef {{largestFiles: Record<string, number>, mostFiles: number}} Limits the largest are by suffix */

const MEGABYTE = 1_000_000;
const GAME_FILE = "components.yaml";
const home = find(document, "#home");

/** Those that a game can be made from. @param {Dropped[]} dropped @param {Limits} limits */
function usableAmong(dropped, { largestFiles, mostFiles }) {
  if (dropped.some(({ name }) => name === GAME_FILE)) {
    const hint = "find it with the Open button under “Your games”, or drop it on printgen's icon";
    throw new Refusal("that is a game already, and a browser doesn't say where a dropped file lies", hint);
  }
  if (dropped.length > mostFiles) throw new Refusal(`that is over the limit of ${mostFiles} files at once`);
  // The server would refuse too, but by hanging up on a browser that is still sending.
  for (const [suffix, largest] of Object.entries(largestFiles)) {
    const large = dropped.find(({ name, file }) => isKind(name, [suffix]) && file.size > largest);
    if (large) throw new Refusal(`the file ${large.name} is over the limit of ${largest / MEGABYTE} MB`);
  }
  const usable = dropped.filter(({ name }) => isKind(name, Object.keys(largestFiles)));
  if (!usable.length) {
    const hint = "use a CSV, xlsx or ods table, a PDF, or PNG, JPEG, WebP or SVG pictures";
    throw new Refusal(`printgen can't make a game of ${dropped[0]?.name ?? "an empty folder"}`, hint);
  }
  return usable;
}

/** @param {Dropped[]} files @param {string} folder the name of the one that held them all, or blank */
async function send(files, folder) {
  const delivery = `delivery/${await post("delivery", { name: folder })}`;
  for (const { name, file } of files) {
    notify("Reading your files…", name);
    await post(addressOf(`${delivery}/file`, { name }), file);
  }
  await goTo(`${delivery}/open`, {});
}

/** @param {Limits} limits */
async function choose(limits) {
  const chosen = await chooseFiles(Object.keys(limits.largestFiles), true);
  if (chosen.length) await send(usableAmong(chosen, limits), "");
}

/** @param {DataTransfer} transfer @param {Limits} limits */
async function receive(transfer, limits) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const folder = entries.length === 1 && entries[0].isDirectory ? entries[0].name : "";
  const dropped = await filesOf(transfer, limits.mostFiles);
  await send(usableAmong(dropped, limits), folder);
}

/** @param {Limits} limits */
export function mountFiles(limits) {
  find(home, "#own-files").addEventListener("click", () => attempt(home, () => choose(limits)));
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    home.classList.add("dropping");
  });
  addEventListener("dragleave", () => home.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    const transfer = event.dataTransfer;
    home.classList.remove("dropping");
    if (!transfer?.files.length) return;
    event.preventDefault();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    attempt(home, () => receive(transfer, limits));
  });
}
