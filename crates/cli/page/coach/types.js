// The shapes of the coach's messages. The engine's are in crates/games/src/position/live.

/** @import {Block, Input, Likeness, OptionValue} from "../types.js" */

/** @typedef {"ours" | "theirs"} Side */
/** @typedef {Record<string, true | number | string>} Conditions */
/** @typedef {{hp: number, species: string, moves: string[], pp: number[], [field: string]: any}} Member */
/** @typedef {(string | null)[]} Bag */
/**
 * @typedef {object} Party
 * @property {number | (number | null)[]} active A list in a double battle.
 * @property {(number | null)[]} [last_active]
 * @property {Member[]} team
 * @property {Conditions} [side]
 * @property {Bag} [bag]
 * @property {{from?: number, bag?: Bag}} [partner]
 * @property {number} [incoming]
 */
/**
 * @typedef {object} Stage
 * @property {number} [turn]
 * @property {string} [game]
 * @property {string} [rival]
 * @property {string} [switch]
 * @property {number[]} [badges]
 * @property {string} [weather]
 * @property {number} [weather_turns]
 * @property {Conditions} [field]
 */
/** @typedef {Record<Side, Party> & Stage} Position */
/** @typedef {{position: Position, trail?: {from: Position}}} Moment */
/**
 * @typedef {object} Opening
 * @property {Moment} moment
 * @property {string[][]} names
 * @property {string} trainer
 * @property {boolean} [isUnhealed]
 * @property {string} [paste] The trainer's team and setting.
 */
/**
 * @typedef {object} Past
 * @property {Moment} moment
 * @property {string} recap
 * @property {number[]} [revived] Places in our team. A Revive does not undo a faint.
 * @property {number} [limit] The faints allowed in the whole battle, once the player has raised that.
 */

/**
 * A battle in play. It is stored with the work.
 * @typedef {object} Battle
 * @property {string} trainer
 * @property {string[][]} names Ours, with any companion's last, and theirs.
 * @property {(Likeness | undefined)[]} [members] Ours, as the box had them.
 * @property {string[]} [survivors] Those of the fallen who, the player has said, live on.
 * @property {string} [game] Its own, once the run has turned to another.
 * @property {Past[]} history The latest last.
 * @property {Bag} bag The trainer's, as it began.
 * @property {Bag} [partnerBag] The second trainer's.
 * @property {Input} [dex]
 * @property {string} [playbook] The plan's JSON.
 * @property {Block[]} [pages] Its report.
 * @property {{losses: number, spare: string[]}} goal What counts as success, for the whole battle.
 * @property {OptionValue} [effort]
 * @property {Record<string, OptionValue>} [search] The plan's other options that hold for planning again.
 * @property {Opening[]} [later] The battles still to come in a run.
 */
/** @typedef {Omit<Battle, "history" | "bag"> & Partial<Pick<Battle, "bag">>} Terms */
/** @typedef {{terms: Terms, first: Past}} Beginning */

/**
 * @typedef {object} Offer
 * @property {string} id
 * @property {string} label
 * @property {string | null} [target]
 * @property {string | null} [type]
 * @property {string | null} [damage]
 * @property {number | null} [chance]
 * @property {boolean} [is_at_ally]
 */
/**
 * One of whom the player must say what it did.
 * @typedef {object} Seat
 * @property {number} slot Ours are 0 and 2, and theirs 1 and 3.
 * @property {string} name
 * @property {boolean} is_players
 * @property {boolean} is_sending
 * @property {Offer[]} offers
 * @property {Offer[]} bag
 */
/** @typedef {(string | undefined)[]} Choices An offer's id for each slot. */
/**
 * @typedef {object} Fighter
 * @property {string} name
 * @property {string} species
 * @property {number} level
 * @property {string[]} types
 * @property {number} hp
 * @property {number} max
 * @property {string | null} status
 * @property {string | null} item
 * @property {number[] | null} stats
 * @property {string[]} moves
 */
/** @typedef {{out: {place: number, tags: string[]}[], team: Fighter[], own: number, tags: string[]}} Camp */
/** @typedef {{id: string, label: string, most: number | null, takes_move: boolean}} Correctable */
/**
 * @typedef {object} Scene
 * @property {"turn" | "replace" | "shift" | "pivot" | "over"} request
 * @property {string} heading
 * @property {Camp} ours
 * @property {Camp} theirs
 * @property {string[]} field
 * @property {string[]} unwritten
 * @property {boolean} is_broken_off
 * @property {{place: number, learns: string[]}[]} grown
 * @property {Correctable[][]} conditions Volatiles, a side's, and the field's.
 */
/**
 * @typedef {object} Hp
 * @property {string} name
 * @property {number} place
 * @property {number} level
 * @property {number} max
 * @property {number | null} gain
 * @property {string} faints
 * @property {[number, number][]} left
 */
/** @typedef {{hp: number[]}} Played */
/** @typedef {{place: number, level: number, stats?: (number | null)[], moves?: string[]}} Growth */
/** @typedef {{facts: string[], chance: number, hp: (Hp | null)[], is_broken_off: boolean, step: Played}} Way */
/** @typedef {{present: string[], absent: string[]}} Seen */
/** @typedef {{taken?: (Played | Growth)[], choices?: Choices, seen?: Seen}} Report What the player says of a moment. */
/** @typedef {"won" | "lost" | "drawn"} Ending */
/**
 * @typedef {object} Ongoing
 * @property {null} ending
 * @property {Moment} moment
 * @property {Scene} scene
 * @property {Seat[]} seats
 * @property {Record<string, number>[] | null} idle By slot and choice, the chance that it is then not carried out.
 * @property {Way[] | null} ways
 */
/** @typedef {Ongoing | {ending: Ending, moment: Moment, scene?: Scene}} Standing */

export {};
