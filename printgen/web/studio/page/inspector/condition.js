// "Show when [column] [is] [value]", which is written as an element's `when`.

import { element, fill } from "../../../../base/page/dom.js";
import { columnValue, isExpression, isTrue } from "../game.js";
import { headingOf } from "../in-hand.js";
import { store } from "../store.js";
import { dropDown } from "../widgets.js";
import { textInput } from "./inputs.js";
import { typing } from "./typing.js";

/** @import {Field} from "../types.js" */
/** @import {Control} from "./inputs.js" */
/** @import {Commit, Typed} from "./typing.js" */

const [ALWAYS, NEVER, OTHER] = ["Always", "Never", "By an expression"].map((label) => ` ${label}`);
/** @type {[string, string][]} */
const TESTS = [
  ["!= ''", "is filled in"],
  ["== ''", "is blank"],
  ["==", "is"],
  ["!=", "is not"],
  [">", "is more than"],
  ["<", "is less than"],
];
const CONDITION =
  /^\{\{\s*(.+?)(?: \| lower)?(?: ([=!]= '')| ([=!]=|[<>]) (?:(-?[\d.]+)|'([^'\\]*)'|"([^"\\]*)"))?\s*\}\}$/;

/** @param {string} text */
function literal(text) {
  if (/^-?(0|[1-9]\d*)(\.\d+)?$/.test(text)) return text;
  return /['\\]/.test(text) ? JSON.stringify(text) : `'${text}'`;
}

/** Null for one that isn't of this form. @param {string} written @param {string[]} columns */
function parsed(written, columns) {
  const [, subject, blankTest, test, ...operands] = CONDITION.exec(written) ?? [];
  const column = columns.find((each) => [columnValue(each), `item.get('${each}', '')`].includes(subject));
  const operand = operands.find((each) => each !== undefined) ?? "";
  // A bare column isn't "filled in": it is false for 0 and no, too.
  const named = test ?? blankTest;
  return column && named ? { column, test: named, operand } : null;
}

/** @param {Field} _ @param {Commit} commit @returns {Control} */
export function conditionControl(_, commit) {
  const column = element("select", { "aria-label": "Show when" });
  const test = dropDown({ "aria-label": "Test" }, TESTS);
  const values = element("datalist", { id: "condition-values" });
  const operand = textInput("Value", { list: values.id });
  const formula = textInput("Condition");
  const choices = () => store.view.piece?.choices[column.value] ?? [];
  const takesOperand = () => !test.value.endsWith("''");

  /** @param {string} text @param {Typed} [typed] */
  const compose = (text, typed) => {
    const subject = columnValue(column.value);
    if (!takesOperand()) return commit(`{{ ${subject} ${test.value} }}`, typed);
    // Yes and yes are one value, as they are in the charts.
    const hasCase = text.toLowerCase() !== text.toUpperCase();
    const reading = hasCase ? `${subject} | lower` : subject;
    return commit(`{{ ${reading} ${test.value} ${literal(text.toLowerCase())} }}`, typed);
  };
  // It starts from the item in hand, so that the element stays in sight.
  const inHand = () => store.view.piece?.values[column.value] || (choices()[0] ?? "");
  column.addEventListener("change", () => {
    if (column.value === ALWAYS || column.value === NEVER)
      return commit(column.value === NEVER ? "false" : undefined);
    const isTelling = choices().length < (store.view.piece?.numbers.length ?? 0) / 2 + 1;
    test.value = isTelling && inHand() ? "==" : TESTS[0][0];
    return compose(inHand());
  });
  test.addEventListener("change", () => compose(operand.value || inHand()));
  const showOperand = typing(operand, (text, typed) => compose(text ?? "", typed));
  const showFormula = typing(formula, commit);

  return {
    node: element("div", { class: "stacked" }, column, test, operand, values, formula),
    takesExpressions: true,
    show(value = "true") {
      const columns = Object.keys(store.view.piece?.values ?? {});
      const condition = parsed(String(value), columns);
      const plain = isTrue(value) ? ALWAYS : NEVER;
      const current = condition?.column ?? (isExpression(value) ? OTHER : plain);
      const all = [ALWAYS, NEVER, ...columns, ...(current === OTHER ? [OTHER] : [])];
      const option = (/** @type {string} */ each) =>
        element("option", { value: each }, each.startsWith(" ") ? each : `When ${headingOf(each)}`);
      if (column.dataset.listed !== String(all)) fill(column, ...all.map(option));
      [column.dataset.listed, column.value] = [String(all), current];
      test.value = condition?.test ?? TESTS[0][0];
      test.hidden = !condition;
      operand.hidden = !condition || !takesOperand();
      formula.hidden = current !== OTHER && formula !== document.activeElement;
      fill(values, ...choices().map((each) => element("option", { value: each })));
      showOperand(condition?.operand, "");
      showFormula(isExpression(value) ? value : "", "");
    },
  };
}
