// The shapes of the API's JSON, as far as the page reads them.

/** @typedef {"plan" | "pick" | "lineup" | "attack"} Command */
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
 * @property {number | null} score
 * @property {number | null} win
 * @property {number | null} draw
 */
/** @typedef {{name: string, in_team: boolean, cells: HeatCell[]}} HeatRow */
/** @typedef {{caption: string, theirs: string[], rows: HeatRow[]}} HeatMap */

/**
 * What every answer has.
 * @typedef {object} Answer
 * @property {string} rules
 * @property {string} [gen]
 * @property {string[]} notes
 * @property {{code: string, text: string}[]} warnings
 * @property {HeatMap | null} [heat_map]
 */
/** @typedef {{objective: string, target?: number, value: number, optimal: boolean, bound: number, cost?: number}} Verdict */
/** @typedef {{team: string[], value: number}} OtherTeam */
/** @typedef {{ours: string, theirs: string, score: number, win?: number | null, duel?: Lines}} Pair */

/** @typedef {{name: string, least: number, most: number, target_hp: number}} MoveDamage */
/**
 * @typedef {object} Lines
 * @property {string[]} our_line
 * @property {string[]} their_line
 * @property {number} both_faint
 * @property {number} timeout
 * @property {string[]} unmodelled
 * @property {string[]} unused_moves
 * @property {string[]} their_unused_moves
 */
/**
 * @typedef {object} CourseParts
 * @property {number} moves_first
 * @property {number | null} hits
 * @property {{likely: number, least: number, max: number} | null} hp_left
 * @property {boolean} safe_through_crit
 * @property {{text: string, chance: number} | null} main_loss
 * @property {number[]} win_by_turn
 * @property {MoveDamage[]} our_damage
 * @property {MoveDamage[]} their_damage
 */
/** @typedef {Lines & CourseParts} Course */
/**
 * @typedef {object} PokemonSet
 * @property {string} species
 * @property {number} level
 * @property {string[]} types
 * @property {string | null} item
 * @property {string | null} ability
 * @property {string[]} moves
 * @property {Record<string, number>} stats
 */
/** @typedef {Course & {win: number, our_set: PokemonSet, their_set: PokemonSet}} Duel */

/** @typedef {Pair & {trainer: string, backups: string[]}} Fight */
/**
 * @typedef {object} Entrance
 * @property {"leads" | "enters" | "stays" | "returns"} entry
 * @property {string} variant
 * @property {string} our_species
 * @property {string | null} switch_hit
 * @property {number[]} backup_wins
 */
/** @typedef {Fight & Course & Entrance & {win: number}} PokemonFight */
/** @typedef {{name: string, trainer: string, best_win: number, closest: string | null}} Threat */
/**
 * @typedef {object} PlanParts
 * @property {string[]} team
 * @property {(Fight | PokemonFight)[]} fights
 * @property {string[]} unmatched
 * @property {Threat[]} threats
 * @property {OtherTeam[]} alternatives
 * @property {{name: string, rivals: string[], win: number}[]} [trainers]
 * @property {string[]} [spares]
 * @property {number | null} [weakest_link]
 * @property {number} [fights_won]
 * @property {string} [switch]
 */
/** @typedef {Answer & Verdict & PlanParts} Plan */
/** @typedef {Answer & Verdict & {team: string[], best_against?: Pair[], shares?: number[], alternatives: OtherTeam[]}} Pick */
/**
 * @typedef {object} LineupParts
 * @property {Pair[]} pairs
 * @property {string[]} unmatched
 * @property {string[]} bench
 * @property {number} [wins]
 * @property {number} [draws]
 * @property {number} [losses]
 * @property {{pairs: Pair[], value: number}[]} alternatives
 */
/** @typedef {Answer & Verdict & LineupParts} Lineup */

/** @typedef {{team?: string[], leads?: string[], order?: string[], shuffled?: boolean}} Choice */
/**
 * @typedef {object} HiddenParts
 * @property {string} [objective]
 * @property {number} [target]
 * @property {number} value
 * @property {number} exploitability
 * @property {boolean} [uniform]
 * @property {(Choice & {chance: number})[]} mix
 * @property {(Choice & {chance: number})[]} their_mix
 * @property {Choice & {worst_case: number, counter: Choice}} [best_single]
 * @property {Choice} [sample]
 */
/** @typedef {Answer & HiddenParts} Hidden */

/** @typedef {{target: string, hits: number, move?: string, unmodelled?: string[]}} Strike */
/** @typedef {{name: string, hits: number, damage_taken: number, order: Strike[], out_of_reach?: string[]}} Attacker */
/** @typedef {Answer & {attackers: Attacker[]}} Attack */

export {};
