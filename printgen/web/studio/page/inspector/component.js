// The inspector while nothing is selected: the component, and the game's title, colours and styles.

import { button, element, findAs } from "../../../../base/page/dom.js";
import { allPlaced } from "../canvas/geometry.js";
import { removeComponent, renameComponent } from "../components.js";
import { asMapping, currentComponent, currentGame, findNamed, kindOf, section } from "../game.js";
import { glyph } from "../glyphs.js";
import { perform, select, setup, store } from "../store.js";
import { complain, iconButton } from "../widgets.js";
import { changingItem } from "./cells.js";
import { nameColor } from "./colors.js";
import { PLAIN_FIELD, fixed, group, more, rowFor, rowsFor, standingTarget, targetAt } from "./form.js";
import { lookupPart, lookupsRead } from "./lookups.js";
import { addFont } from "./pickers.js";

/** @import {Field} from "../types.js" */
/** @import {Part} from "./form.js" */

/** @returns {Part[]} */
export function componentParts() {
  const game = currentGame();
  if (!game) return [];
  const target = {
    ...targetAt(game.address, () => currentGame()?.value),
    inherited: (/** @type {string} */ key) => (key === "title" ? currentGame()?.value.game : undefined),
  };
  const isTyped = (/** @type {Field} */ field) => !["include", "referee"].includes(field.key);
  const fields = setup.forms.game.fields.filter((field) => isTyped(field) && field.control === "text");
  const naming = fields.filter((field) => ["title", "version", "language"].includes(field.key));
  const [parts, rare] = ownParts();
  return [
    ...parts,
    group("Game", rowsFor(naming, target)),
    ...lookupsInUse().map((lookup) => lookupPart(lookup)),
    colorsPart(),
    fontsPart(),
    ...(section("styles").length ? [stylesPart()] : []),
    more([
      ...rare,
      ...rowsFor(
        fields.filter((field) => !naming.includes(field)),
        target,
      ),
    ]),
  ];
}

/** Those that the component reads, but none that only feeds columns which the face in hand doesn't use. */
export function lookupsInUse() {
  const { items, ...keys } = asMapping(currentComponent()?.value);
  const formulas = asMapping(asMapping(items).compute);
  const wordsOf = (/** @type {unknown} */ value) => JSON.stringify(value ?? "").match(/\w+/g) ?? [];
  const used = new Set([...allPlaced().flatMap(({ node }) => node.columns), ...wordsOf(keys)]);
  // The loop goes on into the columns that it adds.
  for (const column of used) for (const word of wordsOf(formulas[column])) used.add(word);
  return lookupsRead(JSON.stringify([keys, [...used].map((column) => formulas[column])]));
}

/** Its usual parts, and its rare ones. @returns {Part[][]} */
function ownParts() {
  const component = currentComponent();
  if (!component) return [[], []];
  const target = standingTarget(component.address);
  const form = setup.forms.component[kindOf(component.value)];
  const hasItems = "items" in asMapping(component.value);
  const fields = (form?.fields ?? [])
    .filter((field) => field.key !== "items")
    .map((field) => (hasItems && field.key === "count" ? { ...field, label: "Usual count" } : field));
  const shared = Object.values(setup.forms.component).map((each) => each.fields.map((field) => field.key));
  const isRare = (/** @type {Field} */ { key }) =>
    !["size", "front", "stock", !hasItems && "count"].includes(key) &&
    shared.every((keys) => keys.includes(key));
  const order = (/** @type {Field} */ field) =>
    Number(field.control === "layout") +
    Number(Boolean(field.fields)) * 2 +
    Number(field.key === "count") * 3;
  const usual = fields.filter((field) => !isRare(field)).toSorted((a, b) => order(a) - order(b));
  const tools = element(
    "span",
    { class: "tools" },
    iconButton("pencil", "Rename the component", renameComponent),
    iconButton("trash", `Delete ${component.name}`, removeComponent),
  );
  return [
    [group("Component", [kindRow(), ...rowsFor(usual, target), ...(hasItems ? [copiesRow()] : [])], tools)],
    rowsFor(fields.filter(isRare), target),
  ];
}

function kindRow() {
  const field = { ...PLAIN_FIELD, key: "kind", control: "choice", choices: Object.keys(setup.kinds) };
  const current = () => kindOf(currentComponent()?.value);
  return rowFor(field, {
    values: () => ({ kind: current() }),
    inherited: current,
    change: (_, kind) => void (kind && perform({ op: "change-the-kind", kind })),
  });
}

/** An item's own count beats its component's. */
function copiesRow() {
  // A kind that starts with its items, as a die does, has them as its faces.
  const areFaces = Boolean(setup.kinds[kindOf(currentComponent()?.value)]?.items);
  const [label, description] = areFaces
    ? ["Faces like this", "How many of its faces are like the one that is shown."]
    : ["Copies of this", "How many there are of the item that is shown."];
  const field = { ...PLAIN_FIELD, key: "copies", label, description, control: "number" };
  const change = changingItem("count");
  const row = rowFor(field, {
    values: () => ({ copies: String(store.view.piece?.ownCopies ?? "") }),
    change: (_, value, typed) => change(value, typed),
  });
  const update = () => {
    row.update();
    findAs(row.node, "input", HTMLInputElement).readOnly = Boolean(store.view.piece?.whyReadOnly);
    row.node.title = store.view.piece?.whyReadOnly ?? "";
  };
  return { node: row.node, update };
}

function fontsPart() {
  const rows = section("fonts").map(({ name }) => {
    const remove = iconButton("close", `Remove the font ${name}`, () =>
      perform({ op: "remove-a-font", name }),
    );
    return fixed(element("div", { class: "listed" }, element("span", {}, name), remove));
  });
  return group(
    "Fonts",
    rows,
    iconButton("plus", "Add a font", () => addFont().catch(complain)),
  );
}

function colorsPart() {
  const rows = section("colors").map(({ name, address }) => {
    const target = targetAt(address.slice(0, -1), () => ({ [name]: findNamed("colors", name)?.value }));
    return rowFor({ ...PLAIN_FIELD, key: name, control: "color" }, target, name);
  });
  return group(
    "Colours",
    rows,
    iconButton("plus", "Add a colour", () => nameColor("#3a73e8")),
  );
}

function stylesPart() {
  const buttons = section("styles").map(({ name, address }) =>
    button(() => select([address]), {}, glyph("text"), name),
  );
  return group("Styles", [fixed(element("div", { class: "actions" }, ...buttons))]);
}
