// Real teams for the judge: Showdown's random-battle teams, and those in a folder of pastes.
import { complete, pastedTeams, scrambler, teamGenerator } from "../duel/sets.mjs";
import { seededRandom } from "../duel/simulator.mjs";

/**
 * An endless supply of pairs of teams. With a folder of pastes, every third pair comes from it.
 * @param {import("../duel/simulator.mjs").Generation} generation
 * @param {{seed: number, pastes?: string, scramble?: boolean}} options
 * @returns {Generator<any[][]>}
 */
export function* teamPairs(generation, { seed, pastes, scramble }) {
  const random = seededRandom(seed);
  const written = pastes ? pastedTeams(generation, pastes).filter((team) => team.length >= 2 && team.length <= 6) : [];
  const generator = teamGenerator(generation, seed);
  const change = scramble ? scrambler(generation, random) : (/** @type {any} */ set) => set;
  for (let index = 0; ; index++) {
    const fromPastes = written.length > 0 && index % 3 === 2;
    /** @type {() => any[]} */
    const draw = () => (fromPastes ? written[Math.floor(random() * written.length)] : generator.getTeam());
    yield [draw(), draw()].map((team) =>
      team.map((set) => change({ ...complete(generation, set, random), ...teraOf(generation, set) })),
    );
  }
}

/** @param {import("../duel/simulator.mjs").Generation} generation @param {any} set */
const teraOf = (generation, set) => (generation === 9 && set.teraType ? { teraType: set.teraType } : {});
