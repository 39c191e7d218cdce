// A playbook in parts, as the engine words it for the page.

/** @import {Span} from "../../types.js" */

/**
 * @typedef {object} Fielded
 * @property {string} name
 * @property {string} boxName Its name before it is prepared.
 * @property {string} whereabouts
 * @property {string} species
 * @property {number} level
 * @property {string[]} types
 * @property {string | null} item
 * @property {string | null} ability
 * @property {string[]} moves
 */
/**
 * @typedef {object} Rival
 * @property {Fielded} pokemon
 * @property {string | null} twin What tells it from another of its species.
 * @property {string | null} ours Who fells it in the likeliest course, if anybody does,
 * @property {string | null} moves and how.
 * @property {Span | null} risk How often it causes the first faint.
 */
/** @typedef {{number: number | null, line: Span[], worth: string | null, why: string | null}} Instruction */
/** @typedef {{rival: string, before: Instruction[], usualTitle: string, usual: [string, string][], after: Instruction[]}} Page */
/** @typedef {{name: string, deed: string, newcomer: string | null, hp: string, share: number}} Deed The HP is the newcomer's, if there is one. */
/** @typedef {{turns: string, isSecondSlot: boolean, ours: Deed, theirs: Deed}} CourseRow */
/**
 * @typedef {object} Battle
 * @property {string} name
 * @property {string | null} partner
 * @property {string | null} companion
 * @property {Span[]} facts
 * @property {boolean} isDouble Whether two rivals are out, even if the player has one slot.
 * @property {string[]} leads
 * @property {Span} chance
 * @property {Rival[]} rivals
 * @property {Page[]} pages
 * @property {CourseRow[]} course
 * @property {string | null} courseRest
 */
/** @typedef {{text: string, worth: string | null, needs: string | null}} Step */
/**
 * @typedef {object} Preparation
 * @property {string} title
 * @property {Span[]} chances Before and after,
 * @property {string[] | null} wipes as are these.
 * @property {Step[]} steps
 * @property {string[]} remarks
 * @property {Span[][]} wishes
 */
/**
 * @typedef {object} Playbook
 * @property {string} goal
 * @property {Span} chance
 * @property {string} proviso
 * @property {Span[]} sample
 * @property {Span[]} facts Those that hold against every trainer.
 * @property {{count: number, label: string, share: number, figure: string}[]} faints
 * @property {Span[]} length
 * @property {Span[][]} remarks
 * @property {boolean} isSafe
 * @property {boolean} mayWipe
 * @property {{wipe: string, value: string} | null} safer
 * @property {Preparation | null} preparation
 * @property {Fielded[]} team
 * @property {Battle[]} trainers
 * @property {string} risksTitle
 * @property {Span[][]} risks
 */

export {};
