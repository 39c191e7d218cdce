// The shapes of the API's JSON, as far as the page reads them.

/** @typedef {string} Command */
/** @typedef {{name: string, text?: string, base64?: string, part?: string}} Input */
/** @typedef {string | number | boolean | string[]} OptionValue */
/**
 * @typedef {object} Setting
 * @property {string} name The option's name in the API.
 * @property {string} label
 * @property {string} help
 * @property {"choice" | "number" | "switch" | "text" | "list" | "file"} kind
 * @property {[string, string][]} choices Values and their labels.
 * @property {string | null} hint What an empty field means, or an example.
 * @property {boolean} hasControl
 * @property {boolean} isProminent
 * @property {Record<string, string[][]>} effects For each command, in the open and in secret, the rules that use it.
 */
/** @typedef {{tabs: {command: Command, label: string, about: string}[], settings: Setting[]}} Controls */
/**
 * @typedef {object} Question
 * @property {Input} [ours]
 * @property {Input[]} [theirs]
 * @property {Input} [table]
 * @property {Input} [roster]
 * @property {Input} [chart]
 * @property {Input} [dex]
 * @property {Record<string, OptionValue>} options
 */
/** @typedef {{file: string, line: number | null, column: number | null, length: number}} Place */
/** @typedef {{kind: string, message: string, place?: Place | null, hint?: string | null}} Fault */
/** @typedef {{stage: string, done: number, total: number}} Progress */

/**
 * @typedef {object} HeatCell
 * @property {string} label
 * @property {number | null} shade
 * @property {boolean} chosen
 */
/** @typedef {{name: string, in_team: boolean, cells: HeatCell[]}} HeatRow */
/** @typedef {{caption: string, theirs: string[], rows: HeatRow[]}} HeatMap */

/** @typedef {{text: string, tone?: string | null, isFigure?: boolean, share?: number | null, fight?: number | null}} Span */
/**
 * One part of a report. The lines of a table are its rows, with a span for each cell.
 * @typedef {object} Block
 * @property {"heading" | "paragraph" | "list" | "card" | "table"} kind
 * @property {Span[][]} lines
 * @property {Span[]} [title] A card's.
 * @property {string[]} [titles] A table's.
 * @property {string | null} [rest] Says what a long table leaves out.
 */
/**
 * The report, worded and rounded by the engine.
 * @typedef {object} View
 * @property {Block[]} blocks
 * @property {Block[][]} fights Each fight of a Pokémon plan in full.
 * @property {string | null} legend The heat map's.
 * @property {string[][] | null} cells Each cell of the heat map in words.
 */
/** @typedef {{ours: string, theirs: string}} Pair */
/**
 * @typedef {object} Answer
 * @property {string} kind
 * @property {string} rules
 * @property {string} [gen]
 * @property {string[]} notes
 * @property {{code: string, text: string}[]} warnings
 * @property {View} view
 * @property {HeatMap | null} [heat_map]
 * @property {string[]} [team]
 * @property {Pair[]} [fights]
 * @property {Pair[]} [pairs]
 * @property {unknown[]} [alternatives]
 * @property {{shuffled?: boolean}[]} [mix]
 */

export {};
