// What would stop the game from printing in its other languages. It is asked for once the deck is drawn.

import { Refusal, get } from "../api.js";
import { on, store, tell } from "../store.js";
import { languageName } from "./translate.js";

/** @import {Problem} from "../../../preview/page/types.js" */

/** @type {{lang: string, isStarted: boolean, errors: Problem[]}[]} */
let languages = [];
let askedFor = "";

/** @param {string[]} [codes] the languages, or else all that have been started @returns {Problem[]} */
export function translationErrors(codes = []) {
  const own = new Set(store.deck?.problems.map(({ message }) => message));
  return languages
    .filter(({ lang, isStarted }) => (codes.length ? codes.includes(lang) : isStarted))
    .flatMap(({ lang, errors }) =>
      errors
        .filter(({ message }) => !own.has(message))
        .map((error) => ({ ...error, lang, label: `In ${languageName(lang)}` })),
    );
}

async function check() {
  const { focus, version, languages: codes = [] } = store.view;
  const wanted = `${focus.game} ${version}`;
  if (store.deck?.version !== version || wanted === askedFor) return;
  askedFor = wanted;
  if (!codes.length && !languages.length) return;
  const answer = await get("translations", { game: focus.game }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return [];
  });
  if (wanted !== askedFor) return;
  languages = answer;
  tell("translations");
}

export function mountGaps() {
  on(["view", "deck"], check);
}
