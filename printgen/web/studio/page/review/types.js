// What the server says of a source. Lengths are millimetres, and a box is [x, y, width, height].

/**
 * @typedef {number[]} Box
 * @typedef {{op: string} & Record<string, unknown>} Correction
 * @typedef {{pages?: number[], spots?: Record<string, Box[]>, files?: string[], sheet?: string,
 *   letter?: string}} About
 * @typedef {object} Question
 * @property {string} text
 * @property {string} advice
 * @property {About} about
 * @property {{label: string, correction: Correction}[]} answers
 *
 * @typedef {object} Cut
 * @property {Box} box
 * @property {string} shape
 * @property {number} radius
 * @property {string} path in a view of 100 by 100
 * @property {number} bleed
 * @property {number | null} turn
 * @property {boolean} is_on
 * @property {number[] | null} back a page and one of its cuts
 * @typedef {object} Page
 * @property {string} file
 * @property {number} number
 * @property {number[]} size
 * @property {string} role
 * @property {Cut[]} cuts
 * @property {string} found_by
 * @property {number | null} back_page
 * @property {string} flip
 * @property {boolean} is_swapped
 * @property {Box | null} carried what prints uncut
 * @property {boolean} may_shrink
 * @typedef {{place: number[], box: Box, turn: number}} Side
 * @typedef {{pages: Page[], size: number[] | null, decks: {title: string, pairs: Side[][]}[]}} Pdf
 *
 * @typedef {object} Picture
 * @property {string} file
 * @property {string} role
 * @property {string} known_as
 * @property {string} deck
 * @property {number[]} size
 * @property {string} shape
 * @property {number} copies
 * @property {string} back
 * @property {Box[]} cells in shares of the picture
 * @property {boolean} isAsked
 * @property {number} uses how many fronts it is the back of
 * @property {number[] | null} pixels null if it can't be read
 * @typedef {{name: string, kind: string, title: string, files: string[]}} Deck
 * @typedef {{pictures: Picture[], decks: Deck[], others: string[], bleed: number | null}} Folder
 *
 * @typedef {{letter: string, heading: string, examples: string[], role: string, known_as: string}} Column
 * @typedef {object} Worksheet
 * @property {string} name
 * @property {string} role
 * @property {string} known_as
 * @property {number} header_row
 * @property {Column[]} columns
 * @property {number[] | null} size
 * @property {number[] | null} fitted
 * @property {string} hidden_rows
 * @property {string} unused_rows
 * @typedef {{encoding: string, name: string, sample: string}} Encoding
 * @typedef {{worksheets: Worksheet[], encoding: string, encodings: Encoding[],
 *   bleed: number | null}} Table
 *
 * @typedef {object} View
 * @property {"pdf" | "folder" | "table"} kind
 * @property {string} name
 * @property {string} key
 * @property {number} revision
 * @property {boolean} isResumed it opened with the corrections of an earlier time
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {Question[]} questions
 * @property {string[]} summary
 * @property {Record<string, number[]>} sizes those of usual cards, by name
 */

/** @typedef {import("../../../../base/page/dom.js").Child} Child */

/**
 * The parts of the screen that differ between kinds of source.
 * @typedef {object} Desk
 * @property {() => {tabs?: Child, list: Child[], work: Child[], panel: Child[]}} draw
 * @property {(about: About) => void} goTo
 * @property {(about: About) => boolean} isAt whether that is what it shows
 * @property {(correction: Correction) => void} [answer] for answers that ask something more
 * @property {(event: KeyboardEvent) => boolean} [press] gives whether it used the key
 */
export {};
