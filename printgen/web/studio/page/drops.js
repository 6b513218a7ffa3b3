// Files that are dropped on the game.

import { reviewAddition } from "./addition.js";
import { Refusal } from "./api.js";
import { onFace, stage } from "./canvas/stage.js";
import { isKind } from "./choosing.js";
import { isBoxEmpty } from "./game.js";
import { look, perform, store } from "./store.js";
import { FONTS, PICTURES, TABLES, acceptDrops, checkCount, checkReadable, upload } from "./uploads.js";
import { complain } from "./widgets.js";

/** @import {Dropped} from "./choosing.js" */
/** @typedef {{name?: string, kind?: string, size?: string}} Wish */

const STYLED = /bold|italic|[6-9]00/i;

/**
 * Tables come first, so that pictures that were dropped with them find their items.
 * @param {Dropped[]} dropped @param {Record<string, unknown>} pointed the element, point or cell under them
 * @param {Wish} [wish] if they are for a component that isn't there yet
 */
export async function takeIn(dropped, pointed, wish = isBoxEmpty() ? {} : undefined) {
  const { seen } = store;
  const ofKind = (/** @type {string[]} */ suffixes) => dropped.filter(({ name }) => isKind(name, suffixes));
  const [tables, fonts, pictures] = [TABLES, FONTS, PICTURES].map(ofKind);
  try {
    checkCount(dropped);
    if (dropped.length && !(tables.length || fonts.length || pictures.length)) {
      checkReadable(dropped);
      throw new Refusal(`${dropped[0].name} can't be added here`, "drop a picture, a table or a font");
    }
    const keys = [];
    for (const each of pictures) keys.push(await upload(each));
    for (const each of tables) {
      // Its pictures would go to another deck.
      if (!(await addTable(each, keys, wish))) return;
    }
    // A bold or an italic joins the upright font, so that comes first.
    fonts.sort((one, other) => Number(STYLED.test(one.name)) - Number(STYLED.test(other.name)));
    for (const each of fonts) await perform({ op: "add-a-font", dropped: await upload(each) });
    // The pictures that come with a table are its fronts.
    if (tables.length && keys.length) await look({ side: "front" });
    const whose = tables.length ? { whose: "named" } : pointed;
    const isDeck = wish && !tables.length;
    const use = isDeck ? { op: "add-a-deck-of-pictures", wish } : { op: "add-pictures", ...whose };
    if (keys.length) await perform({ ...use, dropped: keys }, seen);
    // Last, so that the others are still taken.
    checkReadable(dropped);
  } catch (error) {
    complain(error);
  }
}

/** Gives whether it was added. @param {Dropped} table @param {string[]} pictures their keys
 * @param {Wish} [wish] */
async function addTable(table, pictures, wish) {
  const key = await upload(table);
  let wantsReview = false;
  const takesOver = (/** @type {Record<string, unknown>} */ { how }) => (wantsReview = how === "review");
  const isAdded = await perform({ op: "add-a-table", dropped: key, pictures, wish }, store.seen, takesOver);
  if (!wantsReview) return isAdded;
  return reviewAddition({ dropped: [key, ...pictures], sources: [table.name] }, wish?.name);
}

export function mountDrops() {
  // A file that misses its target would take the page's place.
  for (const type of ["dragover", "drop"]) {
    addEventListener(type, (event) => {
      if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
  addEventListener("drop", ({ dataTransfer }) => {
    if (!dataTransfer?.files.length) return;
    const hint = "drop it on the piece, on its thumbnail or on the table";
    complain(new Refusal("a file can't be dropped there", hint));
  });
  acceptDrops(stage, (dropped, event) => {
    const { x, y } = store.view.canvas ? onFace(event) : { x: 0, y: 0 };
    const [width, height] = store.view.canvas?.size ?? [0, 0];
    const isOnPiece = x > 0 && y > 0 && x < width && y < height;
    takeIn(dropped, isOnPiece ? { point: [x, y] } : {});
  });
}
