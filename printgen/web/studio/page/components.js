// The list of what is in the box, and adding to it.

import { mirror, write } from "../../preview/page/lists.js";
import { button, element, fill, find } from "../../../base/page/dom.js";
import { takeIn } from "./drops.js";
import { asMapping, currentComponent, freeName, kindOf, namesIn, section } from "./game.js";
import { glyph } from "./glyphs.js";
import { look, on, perform, setup, store } from "./store.js";
import { acceptDrops } from "./uploads.js";
import { ask, dropDown, labelled, nameInput, sentence, spaced } from "./widgets.js";

const ABOUT_LENGTHS = "Lengths are millimetres, unless you add cm or in.";
const list = find(document, "#components");

function showComponents() {
  const drawn = store.deck?.games.find((game) => game.key === store.view.focus.game)?.sections ?? [];
  const entries = section("components").map((named) => ({ ...named, key: named.name }));
  const make = (/** @type {{name: string}} */ { name }) => {
    const parts = ["kind", "name", "count"].map((part) => element("span", { class: part }));
    return button(() => look({ component: name, item: 0, side: "front" }, []), {}, ...parts);
  };
  mirror(list, entries, make, (node, { name, value }) => {
    const count = drawn.find((each) => each.key === name)?.count;
    write(node, { ".name": spaced(name), ".count": count?.toLocaleString("en") ?? "" });
    find(node, ".kind").replaceChildren(glyph(kindOf(value)));
    node.ariaCurrent = String(name === store.view.focus.component);
  });
}

export async function addComponent() {
  const kind = dropDown(
    { name: "kind" },
    Object.keys(setup.kinds).map((each) => [each, sentence(each)]),
  );
  const size = element("input", { name: "size", list: "sizes", autocomplete: "off" });
  const sizes = element("datalist", { id: "sizes" });
  const about = element("p");
  const back = element("input", { type: "checkbox", role: "switch", name: "back" });
  const name = nameInput(namesIn("components"));
  const items = dropDown({ name: "items" }, [
    ["list", "A short list in the game file"],
    ["table", "A new CSV table"],
    ["none", "Just one piece"],
  ]);
  const backSwitch = element("label", { class: "switch" }, back, "It has a back");
  let usualName = "";
  const showKind = () => {
    const fields = setup.forms.component[kind.value].fields;
    const isMany = !setup.singleKinds.includes(kind.value) && !setup.kinds[kind.value].items;
    const sizeField = fields.find((field) => field.key === "size");
    if (name.value === usualName)
      name.value = usualName = freeName(isMany ? `${kind.value}s` : kind.value, namesIn("components"));
    const held = fields.some((field) => field.key === "holds") ? (store.view.decks ?? []) : [];
    const usualSize = [setup.kinds[kind.value].size].flat().join(" x ");
    size.value = held.length ? "" : usualSize;
    size.placeholder = held.length ? `To fit ${held.join(", ")}` : usualSize;
    fill(sizes, ...(sizeField?.choices ?? []).map((value) => element("option", { value })));
    fill(about, `${sizeField?.description ?? ""} ${ABOUT_LENGTHS}`);
    if (held.length) about.append(" Leave it blank, and it grows with your decks.");
    backSwitch.hidden = back.disabled = !fields.some((field) => field.key === "back");
    // Nobody sees the underside of a board, and it would take as many sheets again.
    back.checked = !setup.singleKinds.includes(kind.value);
    items.value = setup.singleKinds.includes(kind.value) ? "none" : "list";
  };
  kind.addEventListener("change", showKind);
  showKind();
  const rows = [labelled("Kind", kind), labelled("Name", name), labelled("Size", size), sizes, about];
  const dropHint = element("p", {}, "Or drop a table here, or a picture of each piece.");
  const [firstKind, firstName] = [kind.value, name.value];
  const filledIn = () => ({
    ...(kind.value !== firstKind && { kind: kind.value }),
    ...(name.value !== firstName && name.validity.valid && { name: name.value }),
    ...(size.value !== size.placeholder && { size: size.value }),
  });
  // It comes back with what was typed, if that can't be used.
  for (;;) {
    const asking = ask("Add a component", "Add", ...rows, labelled("Items", items), backSwitch, dropHint);
    takeDropsOn(/** @type {HTMLDialogElement} */ (kind.closest("dialog")), filledIn);
    const answer = await asking;
    if (!answer) return;
    const { back: hasBack, ...keys } = answer;
    if (await perform({ op: "add-a-component", ...keys, has_back: Boolean(hasBack) })) return;
  }
}

/** The files make the component, and decide whatever hasn't been filled in.
 * @param {HTMLDialogElement} dialog @param {() => import("./drops.js").Wish} filledIn */
function takeDropsOn(dialog, filledIn) {
  acceptDrops(dialog, (dropped) => {
    dialog.close();
    takeIn(dropped, {}, filledIn());
  });
}

export async function renameComponent() {
  const { name = "" } = currentComponent() ?? {};
  const others = namesIn("components").filter((each) => each !== name);
  const answer = await ask("Give it another name", "Rename", labelled("Name", nameInput(others, name)));
  if (answer) perform({ op: "rename-a-component", name: answer.name });
}

/** A list is written in the component itself, and so goes with it. @param {unknown} items */
function whatDeletingLeaves(items) {
  const keys = asMapping(items);
  const own = [Array.isArray(items) ? items : (keys.list ?? [])].flat();
  const rows = own.length === 1 ? "row is" : `${own.length} rows are`;
  const hasTable = (typeof items === "string" && items !== "") || "file" in keys;
  const files = hasTable ? " and its table" : "pictures" in keys ? " and its pictures" : "";
  return [
    own.length && `Its ${files ? "own " : ""}${rows} deleted with it.`,
    "combine" in keys && "The lists that its items are made from are deleted with it.",
    `Its layouts${files} stay.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export async function removeComponent() {
  const component = currentComponent();
  const left = whatDeletingLeaves(asMapping(component?.value).items);
  const note = element("p", {}, `${left} Undo brings it back until you stop the studio.`);
  if (component && (await ask(`Delete ${component.name}?`, "Delete", note)))
    perform({ op: "delete-a-component" });
}

export function mountComponents() {
  find(document, "#add-component").addEventListener("click", () => addComponent());
  find(document, "#add-component").append(glyph("plus"));
  on(["view", "deck"], showComponents);
}
