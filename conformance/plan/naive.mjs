// Two teams that a player might pick by eye.
import { dexOf } from "../duel/simulator.mjs";

const PARTY = 6;

/** @param {any[]} box @param {(set: any) => number} merit */
const bestSix = (box, merit) =>
  [...box]
    .sort((a, b) => merit(b) - merit(a))
    .slice(0, PARTY)
    .map((set) => set.species);

/** The highest base stat totals. @param {number} generation @param {any[]} box */
export const byStats = (generation, box) => bestSix(box, (set) => dexOf(generation).species.get(set.species).bst);

/**
 * For each rival in turn, the member not yet taken with the best type matchup: its best attack's
 * effectiveness less the rival's, in doublings. Stat totals break ties and fill spare places.
 * @param {number} generation @param {any[]} box @param {any[]} rivals
 */
export function byTypes(generation, box, rivals) {
  const dex = dexOf(generation);
  const reach = (/** @type {any} */ user, /** @type {any} */ target) => {
    const { types } = dex.species.get(target.species);
    /** @type {any[]} */
    const moves = user.moves.map((/** @type {string} */ name) => dex.moves.get(name));
    const attacks = moves.filter((move) => move.category !== "Status" && dex.getImmunity(move.type, types));
    return Math.max(-3, ...attacks.map((move) => dex.getEffectiveness(move.type, types)));
  };
  /** @type {string[]} */
  const team = [];
  for (let place = 0; place < Math.min(PARTY, box.length); place++) {
    const rival = rivals[place % rivals.length];
    const merit = (/** @type {any} */ set) =>
      reach(set, rival) - reach(rival, set) + dex.species.get(set.species).bst / 1000;
    team.push(
      bestSix(
        box.filter((set) => !team.includes(set.species)),
        merit,
      )[0],
    );
  }
  return team;
}
