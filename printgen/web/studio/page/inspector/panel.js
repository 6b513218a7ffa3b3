// The inspector. It is built anew only for another selection, so that typing and the focus survive each save.

import { element, fill, find, findAs, say } from "../../../../base/page/dom.js";
import { findPlaced } from "../canvas/geometry.js";
import {
  asMapping,
  currentComponent,
  elementName,
  isExpression,
  keyOf,
  kindOf,
  namesIn,
  sortOf,
  valueAt,
} from "../game.js";
import { glyph } from "../glyphs.js";
import { on, select, store } from "../store.js";
import { iconButton, spaced } from "../widgets.js";
import { componentParts, lookupsInUse } from "./component.js";
import { elementParts, fieldsOf, fitPart, groundOf, hasPanel, lookupsOf, styleParts } from "./element.js";
import { fixed, group, standingOf } from "./form.js";

/** @import {Address} from "../types.js" */
/** @import {Part} from "./form.js" */

const panel = find(document, "#inspector");
const title = find(panel, ".title");
const body = find(panel, ".body");
const back = iconButton("close", "Select nothing", () => select([]), "Escape");
const heading = element("h2", { dir: "auto" });
/** @type {Part[]} */
let parts = [];
let builtFor = "";

/** Puts the keyboard in the first field that can be changed, which is a text's words or a picture's file. */
export function editContent() {
  const inputs = [...body.querySelectorAll(":is(textarea, input, select):not([readonly])")];
  const first = /** @type {HTMLElement | undefined} */ (inputs.find((node) => node.getClientRects().length));
  first?.focus();
  if (first instanceof HTMLTextAreaElement) first.select();
}

/** @param {Address[]} chosen @returns {{icon: string, name: string, shape: unknown, build: () => Part[]}} */
function subject(chosen) {
  const [address] = chosen;
  if (chosen.length > 1) {
    const note = element("p", { class: "note" }, "Move, align, group or delete them together.");
    return {
      icon: "group",
      name: `${chosen.length} elements`,
      shape: [hasPanel(chosen)],
      build: () => [fixed(note), ...(hasPanel(chosen) ? [group("Placing", [fitPart()])] : [])],
    };
  }
  if (!address) {
    const { name = "", value, address: at } = currentComponent() ?? {};
    const kind = kindOf(value);
    return {
      icon: kind,
      name: spaced(name),
      shape: [
        at,
        kind,
        store.view.focus.item,
        ...["colors", "styles", "fonts", "data"].map(namesIn),
        "items" in asMapping(value),
        lookupsInUse().map((lookup) => lookup.name),
      ],
      build: componentParts,
    };
  }
  if (address[2] === "styles") {
    return { icon: "text", name: String(address[3]), shape: [], build: () => styleParts(address) };
  }
  const value = asMapping(valueAt(address));
  const { nickname } = findPlaced(address)?.node ?? {};
  const lookups = lookupsOf(value).map(({ lookup }) => lookup.name);
  // A line gains a box when it is turned, which changes none of its fields.
  const hasOwnPlace = "box" in value || "points" in value;
  const placing = [isExpression(value.box), standingOf(address)?.flows, hasOwnPlace, hasPanel(chosen)];
  const fields = fieldsOf(address).map(({ label, choiceNames }) => [label, choiceNames?.start]);
  const shape = [value.type, fields, placing, groundOf(value), lookups];
  const name = elementName(value, nickname);
  return { icon: sortOf(value), name, shape, build: () => elementParts(address) };
}

function showInspector() {
  const chosen = store.selection.filter((address) => valueAt(address) !== undefined);
  const { icon, name, shape, build } = subject(chosen);
  const identity = JSON.stringify([chosen.map(keyOf), shape]);
  // Its element may have moved in the file meanwhile. The server finds it again when the typing is saved.
  if (identity !== builtFor && body.querySelector("[data-unsaved]:focus")) return;
  findAs(title, ".glyph", SVGElement).replaceWith(glyph(icon));
  say(heading, name);
  back.hidden = !chosen.length;
  if (identity !== builtFor) {
    const { activeElement } = document;
    const label = body.contains(activeElement) ? activeElement?.ariaLabel : null;
    [builtFor, parts] = [identity, build()];
    fill(body, ...parts.map((part) => part.node));
    for (const part of parts) part.update();
    const again = [...body.querySelectorAll("[aria-label]")].find((node) => node.ariaLabel === label);
    if (again instanceof HTMLElement) again.focus();
  }
  for (const part of parts) part.update();
}

export function mountInspector() {
  fill(title, glyph("card"), heading, back);
  on(["view", "selection", "unsaved"], showInspector);
}
