/**
 * What the server sends. Lengths are in millimetres.
 *
 * @typedef {{key: string, look: string, size: [number, number]}} Picture
 * @typedef {{key: string, caption: string, count: number, pictures: Picture[]}} Entry
 * @typedef {{window: number[], trim: string, slits: string, folds: string, safe: number}} Outline
 * @typedef {object} Section
 * @property {string} key
 * @property {number} count
 * @property {string[]} facts
 * @property {Entry[]} entries
 * @property {Record<string, Outline>} outlines by side
 * @typedef {{key: string, title: string, notes: string[], sections: Section[]}} Game
 * @typedef {{severity: string, place: string, message: string, hint: string}} Problem
 * @typedef {object} State
 * @property {string} version
 * @property {string} file
 * @property {"current" | "last-good" | "partial"} showing
 * @property {Problem[]} problems
 * @property {Game[]} games
 */
export {};
