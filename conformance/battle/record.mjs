// Plays one whole battle in Showdown's simulator, both sides choosing at random, and writes down every step.
import { seededRandom, startBattle } from "../duel/simulator.mjs";
import { legalChoices } from "./choices.mjs";
import { observe } from "./observe.mjs";

export const TURN_LIMIT = 200;

/**
 * A step is what was seen (only the parts that changed), the HP of the two on the field, each side's legal choices
 * and what each chose.
 * @typedef {{seen: Record<string, string>, hp: number[], legal: string[], chose: string[], over?: true}} Step
 * @typedef {{generation: string, seed: number, teams: any[][], steps: Step[]}} Recording
 */

/**
 * @param {import("../duel/simulator.mjs").Generation} generation @param {any[][]} teams @param {number} seed
 * @param {number} [lastStep]
 * @returns {{recording: Recording, logs: string[][]}} with the simulator's log of the way to each step
 */
export function record(generation, teams, seed, lastStep = Number.POSITIVE_INFINITY) {
  const battle = startBattle(generation, teams[0], teams[1], seed);
  const members = battle.sides.map((/** @type {any} */ side) => [...side.pokemon]);
  const random = seededRandom(~seed);
  /** @type {Step[]} */
  const steps = [];
  /** @type {string[][]} */
  const logs = [];
  /** @type {Record<string, string>} */
  let before = {};
  for (let logged = 0; battle.turn <= TURN_LIMIT && steps.length <= lastStep; ) {
    const now = observe(battle, members);
    /** @type {Map<string, string>[]} */
    const legal = battle.sides.map((/** @type {any} */ side, /** @type {number} */ index) =>
      legalChoices(battle, side, members[index]),
    );
    const chose = legal.map((choices) => [...choices.keys()][Math.floor(random() * choices.size)]);
    steps.push({
      seen: Object.fromEntries(Object.entries(now).filter(([part, text]) => before[part] !== text)),
      hp: battle.sides.map((/** @type {any} */ side) => side.active[0].hp),
      legal: legal.map((choices) => [...choices.keys()].sort().join()),
      chose,
      ...(battle.ended && { over: true }),
    });
    logs.push(battle.log.slice(logged));
    [before, logged] = [now, battle.log.length];
    if (battle.ended) break;
    battle.makeChoices(...chose.map((choice, index) => legal[index].get(choice)));
  }
  return { recording: { generation: String(generation), seed, teams, steps }, logs };
}
