// Asks @smogon/calc, as a black box, and puts its answer in the shape of `damage --batch`.
import calc from "@smogon/calc";

/** The package's own result. @param {any} request */
export function calculate({ gen, attacker, defender, move, field }) {
  const user = new calc.Pokemon(gen, attacker.name, attacker);
  // The package's moves know their user only if they are told.
  const known = { ability: user.ability, item: user.item, species: user.name };
  const attack = new calc.Move(gen, move.name, { ...move, ...known });
  return calc.calculate(gen, user, new calc.Pokemon(gen, defender.name, defender), attack, new calc.Field(field));
}

/** One list of rolls for each hit. @param {any} request @returns {number[][]} */
export function packageHits(request) {
  /** @type {any} */
  const { damage } = calculate(request);
  if (typeof damage === "number") return [[damage]];
  if (Array.isArray(damage[0])) return damage;
  return damage.length < 16 ? damage.map((/** @type {number} */ fixed) => [fixed]) : [damage];
}
