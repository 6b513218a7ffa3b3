/**
 * @typedef {object} Book
 * @property {string} name
 * @property {string} lang empty for the game's own language
 * @property {string} file
 * @property {string} text
 * @property {string} fault
 * @property {boolean} isUnstarted whether it is a translation that has no file yet
 */

/**
 * What the server sends and takes. Lengths are in millimetres.
 *
 * @import {Outline, Picture} from "../../preview/page/types.js"
 *
 * @typedef {(string | number)[]} Address a file, the number of a document in it, then keys and indexes
 * @typedef {Record<string, any>} Mapping as the YAML has it, where every scalar is text
 * @typedef {{name: string, address: Address, value: any}} Named
 * @typedef {{key: string, address: Address, value: Mapping, sections: Record<string, Named[]>}} Game
 * @typedef {{game: string, component: string, item: number, side: string, tab: string, lang: string}} Focus
 * @typedef {Record<string, string>} Revisions by file
 * @typedef {{op: string} & Record<string, unknown>} Intent what the user meant: see `intents` in the Python
 * @typedef {[number, number, string]} Cell a row, a column and a text
 *
 * @typedef {object} Placed an element, where it lies on the face
 * @property {string} key
 * @property {Address} address
 * @property {string} source FILE:LINE
 * @property {string} nickname the comment beside its type, if that is short
 * @property {boolean} isRepeated whether it is a later pass of a repeat
 * @property {number[]} box x, y, width and height, which `toFace` takes to the face
 * @property {number[]} toFace
 * @property {number[]} parentToFace
 * @property {number[]} room the box that its own is measured in
 * @property {boolean} flows whether a stack places it
 * @property {boolean} isInLine whether that stack holds more, and so can't move with it
 * @property {Address[]} textsOnIt if it is a shape that could be their panel
 * @property {string[]} columns
 * @property {string} fault
 * @property {string} textSize in points, once it has shrunk to fit
 * @property {Placed[]} children
 * @property {number[]} [words] the box around a text's letters, on the face
 * @property {number[]} [drawn] the box around a line or a path
 * @property {number[][]} [points]
 *
 * @typedef {object} Standing
 * @property {Address} address
 * @property {Record<string, string>} inEffect what counts for a key that is left out, in place of its default
 * @property {Record<string, string>} idle the keys that can have no effect, with the reason
 * @property {boolean} [flows] whether a stack places it
 * @property {string[]} [box] the one that it has without any of its own, or the one around its points
 * @property {boolean} [isByPoints]
 *
 * @typedef {object} Scaled the lengths of an element or a style that a view scales, as they are on the piece
 * @property {Address} address
 * @property {Record<string, any>} values
 * @property {Record<string, string>} inEffect
 * @property {string[]} box
 *
 * @typedef {object} Canvas
 * @property {number[]} size
 * @property {Picture} picture
 * @property {Outline} outline
 * @property {Placed[]} nodes
 * @property {Standing[]} standings of the component, and of each element
 * @property {Scaled[]} scaled
 *
 * @typedef {object} Piece
 * @property {string} name
 * @property {Record<string, string>} values
 * @property {Record<string, string>} headings of the columns
 * @property {Record<string, string[]>} choices the values that each column has
 * @property {number[]} numbers of all the component's items
 * @property {Address | null} layout of the side in hand
 * @property {number | null} ownCopies null if the component has no list of items
 * @property {string} whyReadOnly blank if the item's values can be changed here
 * @property {[string, string][]} leftOut the name and the heading of each column that is
 * @property {string[]} sides
 * @property {string[]} missingSides those that it could have too
 * @property {number} copies of the whole component
 * @property {Record<string, number>} [longest] the item in which each column is longest
 *
 * @typedef {object} Grid
 * @property {string} title
 * @property {string} file
 * @property {string} [worksheet] as problems name it
 * @property {number[]} lines where each row stands in the file
 * @property {number[]} numbers by which messages name each row
 * @property {{message: string, hint: string} | null} fault why it can't be shown
 * @property {{name: string, heading: string, use: "" | "value" | "copies" | "none"}[]} columns
 * @property {number} table which of the component's tables it is
 * @property {string[][]} rows
 * @property {string[]} called the name of each row
 * @property {number[]} items each row's item, or 0
 * @property {number[]} idle for a row with no copies, the item that it would be, or else 0
 * @property {{at: Address, table: number | null} | null} origin null if it is read-only
 * @property {string} note
 * @typedef {{column: string, key: string, file: string, heirs: [number, string][]}} LostPicture
 *
 * @typedef {object} Unlisted a value that the design doesn't know
 * @property {string} game
 * @property {string} component
 * @property {string} column
 * @property {number[]} items that have it
 * @property {string} message
 * @property {string} likely what was most likely meant, if anything
 * @property {"" | "colour" | "picture" | "icon"} gives what it lacks
 * @property {Address} at where that would be written
 * @property {boolean} hasUsual whether it gets another meanwhile
 *
 * @typedef {object} Phrase
 * @property {string} source
 * @property {string} text its translation
 * @property {boolean} isOnFace whether the side in hand shows it, and not just the guide or the like
 * @property {{source: string, text: string} | null} former what it most likely was, before it was reworded
 *
 * @typedef {object} View
 * @property {string} version
 * @property {string} file
 * @property {boolean} exists
 * @property {{undo?: string, redo?: string}} history
 * @property {Revisions} revisions
 * @property {Revisions} inPlace those that were just saved, if no element or row has moved in them
 * @property {Address[]} selection
 * @property {string} note on how the change was made
 * @property {boolean} [isLed] whether a problem has led here
 * @property {boolean} [hasMoved] whether the item in hand has a new number, as rows have changed around it
 * @property {string} unreadable why some game file is
 * @property {Game[]} games
 * @property {Record<string, string>} [settings] the print settings in effect
 * @property {Focus} focus
 * @property {Record<string, string>} [colors]
 * @property {string[]} [fonts]
 * @property {Record<string, string[]>} [unusedValues] the entries of each list that no item reads
 * @property {string[]} [decks] the components that a new box would hold
 * @property {Piece} [piece]
 * @property {Canvas} [canvas]
 * @property {Grid[]} [grids]
 * @property {LostPicture[]} [lostPictures]
 * @property {Book[]} [books]
 * @property {string[]} [languages]
 * @property {Phrase[]} [phrases]
 *
 * @typedef {object} Field
 * @property {string} key
 * @property {string} description
 * @property {string} control
 * @property {string[]} choices
 * @property {string} unit
 * @property {string} default
 * @property {boolean} isRequired
 * @property {Field[]} [fields]
 * @property {string} [label] in place of its key
 * @property {Record<string, string>} [choiceNames]
 * @property {string} [none] what to call choosing none of its choices
 * @typedef {{description: string, fields: Field[], title?: string}} Form
 * @typedef {object} Job
 * @property {string} name
 * @property {string} description
 * @property {boolean} isOnPaper
 * @property {boolean} isForTable whether it holds only what goes on an online table
 * @property {string[]} setByPreset the options that a print service decides
 * @property {Field[]} fields
 * @typedef {object} Forms
 * @property {Record<string, Form>} element by type
 * @property {Record<string, Form>} component by kind
 * @property {Form} style
 * @property {Form} print
 * @property {Form} book
 * @property {Form} game
 * @typedef {object} Setup
 * @property {Forms} forms
 * @property {Record<string, Mapping>} kinds the keys that each starts with
 * @property {Record<string, string>} elements the type of each shape or other element, by its name
 * @property {string[]} singleKinds those that are mostly one design, with no list of items
 * @property {Job[]} jobs
 * @property {Record<string, number>} uploads the most bytes, by suffix
 * @property {string[]} pictures their suffixes
 * @property {string[]} foreignPictures the suffixes of pictures that can't be read
 * @property {string} home the address of the home screen, if there is one
 * @property {number} mostDropped
 */
export {};
