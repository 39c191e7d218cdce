// Rivals that choose a move each turn, instead of following a line.
import { createRequire } from "node:module";
import { linePlayer, seededRandom } from "./simulator.mjs";

const require = createRequire(import.meta.url);

/** @typedef {import("./simulator.mjs").Player} Player */

/** @param {number[] | "random" | "strongest"} rival @param {number} seed @returns {Player} */
export function rivalPlayer(rival, seed) {
  if (rival === "strongest") return strongestHit;
  if (rival !== "random") return linePlayer(rival);
  const random = seededRandom(~seed);
  return (_side, usable) => usable[Math.floor(random() * usable.length)] ?? 0;
}

/** The move with the most expected damage now, by `@smogon/calc`. @type {Player} */
function strongestHit(side, usable) {
  const damages = usable.map((slot) => expectedDamage(side.active[0], side.foe.active[0], slot));
  return usable[damages.indexOf(Math.max(...damages))] ?? 0;
}

/** @type {Record<string, "Rain" | "Sun" | "Sand" | "Hail" | "Snow">} */
const WEATHER = { raindance: "Rain", sunnyday: "Sun", sandstorm: "Sand", hail: "Hail", snowscape: "Snow" };
/** @type {Map<string, number>} */
const remembered = new Map();

/** @param {any} user @param {any} target @param {number} slot */
function expectedDamage(user, target, slot) {
  const { battle } = user;
  const move = battle.dex.moves.get(user.set.moves[slot] ?? user.moves[slot]);
  if (move.category === "Status") return 0;
  const sides = [user, target].map((pokemon) => ({
    ...pokemon.set,
    // The calculator knows no cosmetic formes.
    name:
      require("@smogon/calc").Generations.get(battle.gen).species.get(pokemon.species.id)?.name ??
      pokemon.species.baseSpecies,
    item: pokemon.getItem().name || undefined,
    ability: pokemon.getAbility().name,
    boosts: pokemon.boosts,
    status: pokemon.status,
    teraType: pokemon.terastallized,
    originalCurHP: pokemon.hp,
  }));
  const screens = target.side.sideConditions;
  const field = {
    weather: WEATHER[battle.field.weather],
    terrain: battle.field.getTerrain().name.split(" ")[0] || undefined,
    defenderSide: { isReflect: "reflect" in screens, isLightScreen: "lightscreen" in screens },
  };
  const key = JSON.stringify([battle.gen, sides, move.name, field]);
  if (!remembered.has(key)) {
    const calc = require("@smogon/calc");
    const [attacker, defender] = sides.map(
      ({ name, moves: _, species: __, ...set }) => new calc.Pokemon(battle.gen, name, set),
    );
    const attack = new calc.Move(battle.gen, move.name);
    const { damage } = calc.calculate(battle.gen, attacker, defender, attack, new calc.Field(field));
    // A list of rolls for each hit, one such list, or a fixed amount.
    const rolls = [damage].flat(2);
    const hits = Array.isArray(damage) && Array.isArray(damage[0]) ? damage.length : 1;
    const mean = (hits * rolls.reduce((sum, roll) => sum + roll)) / rolls.length;
    remembered.set(key, mean * (move.accuracy === true ? 1 : move.accuracy / 100));
  }
  return remembered.get(key) ?? 0;
}
