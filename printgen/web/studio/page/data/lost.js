// Pictures whose rows were renamed or deleted in another program. Each is given to a row, or forgotten.

import { button, element, fill, find } from "../../../../base/page/dom.js";
import { addressOf } from "../api.js";
import { on, perform, store } from "../store.js";
import { dropDown } from "../widgets.js";

/** @import {LostPicture} from "../types.js" */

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

function showLost() {
  const lost = store.view.lostPictures ?? [];
  // Drawn afresh, it would lose what has been chosen.
  if (shown === JSON.stringify(lost)) return;
  shown = JSON.stringify(lost);
  fill(strip, ...lost.map(lostNode));
}

export function mountLost() {
  on(["view"], showLost);
}
