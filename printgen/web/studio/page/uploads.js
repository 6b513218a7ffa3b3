// Sending the studio the files that are dropped on its page, or chosen in it.

import { Refusal, addressOf, post } from "./api.js";
import { filesOf, isKind } from "./choosing.js";
import { busyWith, setup } from "./store.js";

/** @import {Dropped} from "./choosing.js" */

const MEGABYTE = 1_000_000;
export const PICTURES = setup.pictures;
export const TABLES = [".csv", ".tsv", ".xlsx", ".xlsm", ".ods"];
export const FONTS = [".ttf", ".otf", ".ttc", ".woff", ".woff2"];

/** Gives the key by which an intent names it. It isn't in the game's folder until one takes it in.
 * @param {Dropped} dropped @returns {Promise<string>} */
export function upload({ file, name }) {
  const limit = Object.entries(setup.uploads).find(([suffix]) => isKind(name, [suffix]))?.[1];
  // The server would refuse too, but by hanging up on a browser that is still sending.
  if (!limit)
    throw new Refusal(`${file.name} isn't a kind of file that a game uses`, "use a table or a picture");
  if (file.size > limit) throw new Refusal(`${file.name} is over the limit of ${limit / MEGABYTE} MB`);
  return busyWith(post(addressOf("upload", { name }), file));
}

/** Lets files be dropped on the node, which has the class "dropping" meanwhile.
 * @param {HTMLElement} node @param {(dropped: Dropped[], event: DragEvent) => void} receive */
export function acceptDrops(node, receive) {
  node.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    node.classList.add("dropping");
  });
  node.addEventListener("dragleave", () => node.classList.remove("dropping"));
  node.addEventListener("drop", async (event) => {
    node.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    receive(await filesOf(event.dataTransfer, setup.mostDropped), event);
  });
}

/** Refuses pictures that can't be read, as an iPhone's can't. @param {Dropped[]} dropped */
export function checkReadable(dropped) {
  const [first, ...others] = dropped.filter(({ name }) => isKind(name, setup.foreignPictures));
  if (!first) return;
  const more = others.length ? ` and ${others.length} more` : "";
  const hint = "this kind of picture can't be read; save it as a JPEG or a PNG";
  throw new Refusal(`${first.name}${more} can't be added`, hint);
}

/** @param {Dropped[]} dropped */
export function checkCount(dropped) {
  if (dropped.length > setup.mostDropped)
    throw new Refusal(`that is over the limit of ${setup.mostDropped} files at once`);
}
