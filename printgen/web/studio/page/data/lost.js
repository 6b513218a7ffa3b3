// What another program's changes to the table have parted: pictures from their rows, and rows from files.

import { counted } from "../../../preview/page/lists.js";
import { button, element, fill, find } from "../../../../base/page/dom.js";
import { addressOf } from "../api.js";
import { on, perform, store } from "../store.js";
import { dropDown } from "../widgets.js";

/** @import {LostPicture} from "../types.js" */

const MISSING = /^can't find the file/;
const strip = find(document, "#lost");
let shown = "";

/** @param {LostPicture} lost */
function lostNode({ column, key, file, heirs }) {
  const settle = (heir = 0) => perform({ op: "settle-a-picture", column, key, heir });
  const choice = dropDown(
    { "aria-label": `The row that gets the picture of ${key}` },
    heirs.map(([item, label]) => [String(item), label]),
  );
  const give = button(() => settle(Number(choice.value)), {}, "Give it to");
  return element(
    "li",
    {},
    element("img", { src: addressOf("picture", { name: file }), alt: file, title: file }),
    element("p", { dir: "auto" }, `This picture was for “${key}”, which has gone.`),
    heirs.length > 0 && element("span", {}, give, choice),
    button(() => settle(), {}, "Forget it"),
  );
}

/** @param {number[]} items */
function missingNode(items) {
  const leave = () => perform({ op: "leave-out-missing-pictures", items });
  const advice = "Drop a picture on each red row, or print without one for now.";
  return element(
    "li",
    {},
    element("p", {}, `No picture can be found for ${counted(items.length, "row")}. ${advice}`),
    button(leave, {}, items.length > 1 ? "Leave them without" : "Leave it without"),
  );
}

function itemsWithoutFiles() {
  const { game, component } = store.view.focus;
  const own = (store.deck?.faults ?? []).filter((each) => each.game === game && each.section === component);
  // A dropped picture never takes the place of a repeated one, such as an icon of a cost.
  const single = own.filter(({ repeated }) => !repeated);
  const missing = single.filter(({ message, columns }) => MISSING.test(message) && columns.length);
  return [...new Set(missing.map(({ item }) => item))];
}

function showLost() {
  const [lost, items] = [store.view.lostPictures ?? [], itemsWithoutFiles()];
  // Drawn afresh, it would lose what has been chosen.
  if (shown === JSON.stringify([lost, items])) return;
  shown = JSON.stringify([lost, items]);
  fill(strip, ...lost.map(lostNode), items.length > 0 && missingNode(items));
}

export function mountLost() {
  on(["view", "deck"], showLost);
}
