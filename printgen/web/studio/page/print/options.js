// A command's options as rows of a form, in a designer's words where the command line's wouldn't do.

import { asMapping, currentGame, namesIn } from "../game.js";
import { store } from "../store.js";
import { sentence } from "../widgets.js";
import { languageName } from "../writing/translate.js";

/** @import {Target} from "../inspector/form.js" */
/** @import {Field, Job} from "../types.js" */

/** @type {Record<string, string>} */
const TITLES = {
  build: "PDFs to print and cut",
  release: "A zip to publish",
  "export png": "A picture of each face",
  "export pdfx": "PDF/X for a print shop",
  "export tts": "Tabletop Simulator",
  "export vtt": "VirtualTabletop",
  "export showcase": "Pictures for a shop",
  "export cut": "Outlines for a cutter",
};

/** @type {Record<string, () => Partial<Field>>} */
const REWORDED = {
  only: () => ({
    description: "The whole game, or one of its components.",
    control: "choice",
    choices: namesIn("components"),
    none: "Everything",
  }),
  preset: () => ({ none: "No one in particular" }),
  draft: () => ({ description: "Print despite errors, with placeholders." }),
  lang: () => ({
    ...editions(store.view.languages ?? []),
    choiceNames: Object.fromEntries((store.view.languages ?? []).map((code) => [code, languageName(code)])),
    description: "One of its translations.",
  }),
  variant: () => ({
    ...editions(Object.keys(asMapping(currentGame()?.value.variants))),
    description: "One of the game's variants.",
  }),
};

/** @param {string[]} choices */
function editions(choices) {
  return {
    control: "choice",
    choices,
    none: "As written",
  };
}

/** @param {Job} job */
export function titleOf({ name }) {
  return TITLES[name] ?? sentence(name);
}

/** Without those that leave this game nothing to choose. @param {Job} job @returns {Field[]} */
export function fieldsOf({ fields }) {
  const reworded = fields.map((field) => ({ ...field, ...REWORDED[field.key]?.() }));
  const least = (/** @type {Field} */ field) => (field.key === "only" ? 2 : 1);
  return reworded.filter((field) => field.control !== "choice" || field.choices.length >= least(field));
}

/** Rows that change an object of options, and no file.
 * @param {Record<string, string>} values @param {() => void} changed @returns {Target} */
export function targetIn(values, changed) {
  return {
    values: () => values,
    change([key], value) {
      if (value === undefined) delete values[key];
      else values[key] = value.replace(/[[\]]/g, "");
      changed();
    },
  };
}
