// The options that the page offers, a row each.

/** @import {Command, OptionValue} from "./types.js" */
/** @import {Work} from "./work.js" */

/** @typedef {{command: Command, rules: string | undefined, isHidden: boolean, mode: string}} Context */
/**
 * @typedef {object} Setting
 * @property {string} name The option's name in the API.
 * @property {string} label
 * @property {"choice" | "number" | "switch" | "text"} kind
 * @property {[string, string][]} [choices] Values and their labels.
 * @property {string} [hint] What an empty field means, or an example.
 * @property {string} [rules] Offered only under these rules, unless it already has a value.
 * @property {(context: Context) => boolean} [applies] Neither offered nor sent where this is false.
 * @property {(text: string) => OptionValue} [parse]
 * @property {boolean} [isProminent]
 */

/** @type {Record<Command, {label: string, about: string, objectives: string[]}>} */
export const COMMANDS = {
  plan: { label: "Plan", about: "The team and the fights", objectives: ["margin", "score", "worst", "match", "sweep"] },
  pick: { label: "Team", about: "Whoever meets whom", objectives: ["total", "cover", "worst"] },
  lineup: { label: "Line-up", about: "One to one", objectives: ["margin", "score", "worst", "match", "sweep"] },
  attack: { label: "Attack", about: "Hits and their order", objectives: [] },
};

/** @type {Record<string, string>} */
export const OBJECTIVES = {
  total: "Total of all scores",
  cover: "Best answers, added up",
  worst: "Score in the hardest matchup",
  margin: "Expected wins minus losses",
  score: "Sum of scores",
  match: "Chance of winning the match",
  sweep: "Chance of winning every fight",
};

/** @param {Context} it */
const chooses = (it) => it.command !== "attack";
/** @param {Context} it */
const ranks = (it) => chooses(it) && !it.isHidden;
/** @param {Context} it */
const linesUp = (it) => it.command === "lineup" || (it.command === "plan" && it.rules !== "pokemon");
/** @param {Context} it */
const hasTable = (it) => it.mode === "table";
/** @param {Context} it */
const hasRosters = (it) => it.mode === "rosters";

/** @param {...string} words @returns {[string, string][]} */
const named = (...words) => words.map((word) => [word.toLowerCase(), word]);

/** What is not a number goes as typed, for the engine to refuse. @param {string} text */
export const numeric = (text) => (text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : text);

/** `a=1, b=2` as an object. @param {(text: string) => string | number} value */
const assignments = (value) => (/** @type {string} */ text) => {
  const pairs = text.split(",").map((pair) => pair.split(/=(.*)/).map((part) => part.trim()));
  return Object.fromEntries(pairs.filter(([key]) => key).map(([key, rest = ""]) => [key, value(rest)]));
};

const GAMES = [
  "Red, Blue",
  "Gold, Silver",
  "Ruby, FireRed",
  "Platinum, HeartGold",
  "Black, White",
  "X, Y",
  "Sun, Moon",
];
/** @type {[string, string][]} */
const GENERATIONS = [...GAMES, "Sword, Shield", "Scarlet, Violet"].map((games, at) => [
  `${at + 1}`,
  `${at + 1}: ${games}`,
]);
const POKEMON = { rules: "pokemon", applies: hasRosters };

// biome-ignore format: a table reads best with a row a line
/** @type {Setting[]} */
export const SETTINGS = [
  { name: "rules", label: "Rules", kind: "choice", choices: [["pokemon", "Pokémon"], ...named("Rating", "Strength", "Hits")], applies: hasRosters, isProminent: true },
  { name: "gen", label: "Generation", kind: "choice", choices: [...GENERATIONS, ...named("Champions")], ...POKEMON, isProminent: true },
  { name: "scale", label: "Cells are", kind: "choice", choices: [["100", "Chances in %"], ["1", "Chances, 0 to 1"], ["10", "Wins out of 10"], ["sign", "Wins if above 0"]], applies: hasTable, isProminent: true },
  { name: "size", label: "How many", kind: "number", hint: "Auto", applies: chooses, isProminent: true },
  { name: "hidden", label: "Both choose in secret", kind: "switch", applies: (it) => it.command === "pick" || it.command === "lineup", isProminent: true },
  { name: "switch", label: "Battle style", kind: "choice", choices: [["free", "Shift: switch freely"], ["hit", "Set: take a hit"]], ...POKEMON },
  { name: "level", label: "Set our levels to", kind: "number", hint: "As pasted", ...POKEMON },
  { name: "weather", label: "Weather", kind: "choice", choices: named("Sun", "Rain", "Sand", "Hail", "Snow"), hint: "None", ...POKEMON },
  { name: "terrain", label: "Terrain", kind: "choice", choices: named("Electric", "Grassy", "Misty", "Psychic"), hint: "None", ...POKEMON },
  { name: "top", label: "Answers to list", kind: "number", hint: "1", applies: ranks },
  { name: "threat", label: "A threat is below", kind: "number", hint: "0.9", applies: (it) => it.command === "plan" },
  { name: "target", label: "Wins needed", kind: "number", hint: "A majority", applies: linesUp },
  { name: "budget", label: "Budget", kind: "number", hint: "None", applies: chooses },
  { name: "limit", label: "Group limits", kind: "text", hint: "Water=2, Fire=1", parse: assignments(numeric), applies: (it) => it.command === "pick" },
  { name: "order_tolerance", label: "Board order slack", kind: "number", hint: "Any order", applies: linesUp },
  { name: "draw_rate", label: "Draw rate", kind: "number", hint: "0", rules: "rating", applies: hasRosters },
  { name: "bonus", label: "Type bonuses", kind: "text", hint: "50, 25, 20, 10", parse: (text) => text.split(",").map(numeric), rules: "strength", applies: hasRosters },
  { name: "power", label: "Power of a hit", kind: "number", hint: "From our side", rules: "hits", applies: (it) => it.command === "attack" },
  { name: "missing", label: "An empty cell is", kind: "text", hint: "A number, or forbid", applies: hasTable },
  { name: "column", label: "Columns", kind: "text", hint: "strength=Attack", parse: assignments(String), applies: (it) => it.rules !== "pokemon" },
  { name: "decimal", label: "Decimal mark", kind: "choice", choices: named("Point", "Comma"), applies: (it) => it.rules !== "pokemon" },
  { name: "time_limit", label: "Seconds to search", kind: "number", hint: "30" },
  { name: "in_game", label: "Story-game defaults", kind: "switch", ...POKEMON },
  { name: "minimize", label: "Lower is better", kind: "switch", applies: (it) => chooses(it) && it.rules !== "pokemon" },
];

/** @param {Work} work @param {string | undefined} detectedRules @returns {Context} */
export function contextOf(work, detectedRules) {
  const { command, mode, settings } = work;
  const rules = mode === "table" ? "table" : settings.rules || detectedRules;
  return { command, mode, rules, isHidden: Boolean(settings.hidden) && (command === "pick" || command === "lineup") };
}

/** @param {Context} context */
export function objectivesOf({ command, rules, isHidden }) {
  if (isHidden) return command === "lineup" ? ["margin", "match"] : [];
  return command === "plan" && rules === "pokemon" ? [] : COMMANDS[command].objectives;
}

/** @param {Context} context */
export function canFixPairs(context) {
  return linesUp(context) && !context.isHidden;
}
