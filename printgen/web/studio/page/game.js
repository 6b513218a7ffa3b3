// Finding things in the game as its YAML has it.

import { setup, store } from "./store.js";

/** @import {Address, Mapping, Named} from "./types.js" */

/** @param {Address} address */
export function keyOf(address) {
  return JSON.stringify(address);
}

/** @param {Address} address @param {Address} start */
export function startsWith(address, start) {
  return start.every((step, index) => address[index] === step);
}

/** @param {Address} address */
export function isSelected(address) {
  return store.selection.some((each) => keyOf(each) === keyOf(address));
}

/** The entry that many places further on in its list. @param {Address} address @param {number} step */
export function neighbour(address, step) {
  return [...address.slice(0, -1), Number(address.at(-1)) + step];
}

export function currentGame() {
  return store.view.games.find((game) => game.key === store.view.focus.game);
}

/** @param {string} name such as "layouts" @returns {Named[]} */
export function section(name) {
  return currentGame()?.sections[name] ?? [];
}

/** @param {string} name */
export function namesIn(name) {
  return section(name).map((named) => named.name);
}

/** @param {string} sectionName @param {string} name */
export function findNamed(sectionName, name) {
  return section(sectionName).find((named) => named.name === name);
}

export function currentComponent() {
  return findNamed("components", store.view.focus.component);
}

/** @param {string} wanted @param {string[]} taken */
export function freeName(wanted, taken) {
  let name = wanted;
  for (let number = 2; taken.includes(name); number += 1) name = `${wanted}-${number}`;
  return name;
}

/** @param {Address} address @returns {any} */
export function valueAt(address) {
  const named = findNamed(String(address[2]), String(address[3]));
  return address.slice(4).reduce((value, step) => value?.[step], named?.value);
}

/** @param {unknown} value @returns {Mapping} */
export function asMapping(value) {
  return value && typeof value === "object" && !Array.isArray(value) ? value : {};
}

/** @param {unknown} value */
export function isExpression(value) {
  return typeof value === "string" && value.includes("{{");
}

/** A flag, as the YAML may spell it. @param {unknown} value */
export function isTrue(value) {
  return ["true", "yes", "on", "1"].includes(String(value).toLowerCase());
}

/** The lock of a group holds for what is written inside it. @param {Address} address of an element */
export function isLocked(address) {
  const depths = [...address.keys()].filter((index) => index >= 4);
  return depths.some((index) => isTrue(asMapping(valueAt(address.slice(0, index + 1))).locked));
}

/** A value as it is typed: a list or a mapping in brackets. @param {any} value @returns {string} */
export function spelt(value, isInside = false) {
  if (Array.isArray(value)) return `[${value.map((each) => spelt(each, true)).join(", ")}]`;
  if (value && typeof value === "object") {
    const pairs = Object.entries(value).map((pair) => pair.map((each) => spelt(each, true)).join(": "));
    return `{${pairs.join(", ")}}`;
  }
  return isInside && !/^[\w.%/-]+( [\w.%/-]+)*$/.test(value) ? JSON.stringify(value) : (value ?? "");
}

/** The first kind is what a component is unless it says. @param {unknown} component as the YAML has it */
export function kindOf(component) {
  return String(asMapping(component).kind ?? Object.keys(setup.kinds)[0]).toLowerCase();
}

/** That of the side in hand. Of a component that can't be read, it is that of its front. */
export function currentLayout() {
  const { piece } = store.view;
  return findNamed("layouts", String(piece ? piece.layout?.[3] : asMapping(currentComponent()?.value).front));
}

/** How an expression reads a column. @param {string} column */
export function columnValue(column) {
  return /^[\p{L}_][\p{L}\p{N}_]*$/u.test(column) ? column : `item[${JSON.stringify(column)}]`;
}

/** The expression for a column's value. @param {string} column */
export function binding(column) {
  return `{{ ${columnValue(column)} }}`;
}

/** The value for the item that is shown, if it is simply a column's. @param {string} value */
export function forThisItem(value) {
  const values = store.view.piece?.values ?? {};
  const lookingUp = /^\{\{ data\.(\w+)\.get\((\S+)( \| lower)?, '([^']*)'\) \}\}$/;
  const [, list, by, lower, usual] = lookingUp.exec(value) ?? [];
  const key = lower ? values[by]?.toLowerCase() : values[by];
  if (list) return asMapping(findNamed("data", list)?.value)[key] ?? usual;
  return value.replace(/\{\{\s*([\p{L}\p{N}_]+)\s*\}\}/gu, (whole, column) => values[column] ?? whole);
}

/** A file of the game's folder, as a file in it must spell it.
 * @param {string} name @param {Address} holder */
export function pathFrom(name, holder) {
  const folders = String(holder[0]).split("/").slice(0, -1);
  const steps = name.split("/");
  while (folders.length && folders[0] === steps[0]) {
    folders.shift();
    steps.shift();
  }
  return [...folders.map(() => ".."), ...steps].join("/");
}

/** What to call an element: by its nickname, by what it shows, or else by its type.
 * @param {unknown} value @param {string} [nickname] */
export function elementName(value, nickname = "") {
  const { type, text, src, layout, component, direction, with: given } = asMapping(value);
  // One layout may be used for several things.
  const [subject] = Object.values(asMapping(given)).filter((each) => each && typeof each === "string");
  const isTelling = subject && !isExpression(subject) && subject.toLowerCase() !== layout;
  const used = isTelling ? `${layout}: ${subject}` : layout;
  const shown = [text, pictureName(src), used, component].find((each) => each && typeof each === "string");
  if (shown && !nickname) return inPlainWords(shown);
  /** @type {Record<string, string>} */
  const plain = { fill: "Background", rect: "Rectangle", stack: direction === "row" ? "Row" : "Stack" };
  if (Object.keys(asMapping(value)).join() === "type,grow") return "Spacer";
  const name = nickname || plain[type] || sortOf(value);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Its type, but that a polygon may be a star. @param {unknown} value */
export function sortOf(value) {
  const { type = "element", inner } = asMapping(value);
  return type === "polygon" && inner ? "star" : String(type);
}

/** Without braces, filters, the marks of styled spans, or what is joined on. @param {string} text */
function inPlainWords(text) {
  return text
    .replace(/\{\{.*?\}\}/g, (expression) => expression.replaceAll("_", " "))
    .replace(/\[(.*?)\]\{\w+\} ?/g, "$1 ")
    .replace(/\{\{\s*([\w ]+?) ~ .*?\}\}/g, "$1")
    .replace(/\{\{\s*|(\s*\|[\w\s]+)?\s*\}\}/g, "")
    .trim();
}

/** @param {unknown} src */
function pictureName(src) {
  if (typeof src !== "string") return "";
  const [, column] = /data\.pictures_by_(\w+)/.exec(src) ?? [];
  if (column) return `Picture by ${column.replaceAll("_", " ")}`;
  if (/\{\{.*(data\.| or )/.test(src)) return "Picture";
  return isExpression(src) ? src : src.split("/").at(-1);
}

/** Whether the game has neither a component nor a book, as a blank one starts. It can't be built yet. */
export function isBoxEmpty() {
  const game = currentGame()?.value;
  if (!game) return false;
  return !(section("components").length || game.rules || game.documents);
}
