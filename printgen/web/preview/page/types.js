/**
 * What the server sends. Lengths are in millimetres.
 *
 * @typedef {{key: string, look: string, size: [number, number]}} Picture
 * @typedef {object} Entry
 * @property {string} key
 * @property {string} caption
 * @property {number} count
 * @property {number} item its number, or 0 for a sheet or a shared back
 * @property {string} words the item's values, for searching
 * @property {Picture[]} pictures
 * @typedef {{window: number[], trim: string, slits: string, folds: string, safe: number}} Outline
 * @typedef {object} Section
 * @property {string} key
 * @property {number} count
 * @property {boolean} [takesPaper] whether its sheets count among those to print
 * @property {boolean} [isOnTable] whether an online table has its pieces
 * @property {string[]} facts
 * @property {Entry[]} entries
 * @property {Entry[]} [members] the items, where they all make one piece
 * @property {Record<string, Outline>} outlines by side
 * @typedef {{key: string, title: string, notes: string[], sections: Section[]}} Game
 * @typedef {{game: string, section: string, item: number}} Piece
 * @typedef {object} Problem
 * @property {string} severity
 * @property {string} place
 * @property {string} message
 * @property {string} hint
 * @property {Piece | null} piece
 * @property {string} [worksheet] in quotes, if it is about a row of one
 * @property {string} [label] to show for its place
 * @property {string} [lang] if only that translation has it
 * @typedef {object} State
 * @property {string} version
 * @property {string} file
 * @property {"current" | "last-good" | "partial"} showing
 * @property {string} ink of the pictures, where "" is the file's own
 * @property {string[] | null} inks the only ones that can be shown, or null for all
 * @property {Problem[]} problems
 * @property {(Piece & {columns: string[], message: string, repeated: boolean})[]} faults of elements, by item
 * @property {Game[]} games
 */
export {};
