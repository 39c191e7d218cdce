// Recorded decisions of the games' trainers: the position of each, and its chances under `advise`'s names.

/** @typedef {Record<string, any>} Recording */
/** @typedef {Map<string, number>} Chances */

const TOP_KEYS = ["id", "game", "turn", "weather", "field", "badges"];
const TRAINER_KEYS = ["trainer", "flags", "bag", "habits", "baseReward", "uses", "usesLeft", "finishingMove"];

/** @param {Recording} from @param {string[]} keys */
function inSnakeCase(from, keys = Object.keys(from)) {
  return Object.fromEntries(keys.map((key) => [key.replace(/[A-Z]/g, (it) => `_${it.toLowerCase()}`), from[key]]));
}

/** @param {Recording} line */
export function position(line) {
  const team = line.party.map((/** @type {Recording | null} */ member) => inSnakeCase(member ?? line.rival));
  return {
    version: 1,
    ...inSnakeCase(line, TOP_KEYS),
    ours: { team: [inSnakeCase(line.player)] },
    theirs: { active: line.slot, ...inSnakeCase(line, TRAINER_KEYS), team },
  };
}

/**
 * What the game did. `kind` is the end of the file's name. A move is its slot, and in `actions` all moves are "fight".
 * @param {string} kind @param {Recording} line @returns {Chances}
 */
export function recorded(kind, line) {
  /** @param {Record<string, number>} table @param {(key: string) => string} name @returns {[string, number][]} */
  const entries = (table, name, total = 1) => Object.entries(table).map(([key, it]) => [name(key), it / total]);
  const asSwitch = (/** @type {string} */ place) => `switch ${place}`;
  if (kind === "moves") return new Map(entries(line.chance ?? line.chosen, String, line.chance ? 1 : line.trials));
  if (kind === "sendout") return new Map(entries(line.chance ?? { [line.sent]: 1 }, asSwitch));
  if (line.chance) return new Map(entries(line.chance, (key) => (/^(fight|switch)/.test(key) ? key : `item ${key}`)));
  const counts = { fight: line.fight, ...(line.item && { [`item ${line.item.name}`]: line.item.count }) };
  return new Map([...entries(counts, String, line.trials), ...entries(line.switch ?? {}, asSwitch, line.trials)]);
}

/**
 * What `advise --predict` said, under the same names.
 * @param {string} kind @param {Recording} answer @returns {Chances}
 */
export function predicted(kind, answer) {
  if (kind === "moves") return new Map(Object.entries(answer.their_moves));
  const chances = new Map();
  for (const { choice, chance } of answer.their_choices) {
    let name = /^(switch|item) /.test(choice) ? choice : "fight";
    // Generation 1's recordings do not say who comes in.
    if (String(answer.gen) === "1" && name.startsWith("switch")) name = "switch";
    chances.set(name, (chances.get(name) ?? 0) + chance);
  }
  return chances;
}
