/** @typedef {Record<"common" | "rare" | "crude" | "starting", string>} WordLists words between spaces */

export const WORD_LENGTH = 4;

/** @param {WordLists} lists */
export function dictionary(lists) {
  const [common, rare, crude] = [lists.common, lists.rare, lists.crude].map((all) => new Set(all.split(" ")));
  const starting = lists.starting.split(" ");

  /** @param {string} word */
  function judge(word) {
    if (common.has(word)) return "common";
    return rare.has(word) ? "rare" : "unknown";
  }

  /** For each place in the word, the letters that make another word there. Crude words are left out.
   * @param {string} word */
  function changes(word) {
    return [...word].map((covered, place) =>
      [..."abcdefghijklmnopqrstuvwxyz"].flatMap((letter) => {
        const made = word.slice(0, place) + letter + word.slice(place + 1);
        const verdict = judge(made);
        return letter === covered || verdict === "unknown" || crude.has(made) ? [] : [{ letter, verdict }];
      }),
    );
  }

  /** @param {() => number} random */
  function suggest(random) {
    return starting[Math.floor(random() * starting.length)];
  }

  return { judge, changes, suggest };
}
