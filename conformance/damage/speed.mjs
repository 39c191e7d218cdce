// The package's side of bench/suites/damage.py. From a folder of generation 9 pastes it writes sets.json and
// requests.jsonl (every attack of every set against every set) into a second folder, and times the package on them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Dex, Teams } from "@pkmn/sim";
import calc from "@smogon/calc";
import { packageHits } from "./package.mjs";

const SETS = 100;
const [pastes, scratch] = process.argv.slice(2);

/** A set with its attacks only, if Showdown knows all its names. @param {any} set */
function usable(set) {
  const [species, item, ability] = [
    Dex.species.get(set.species),
    Dex.items.get(set.item),
    Dex.abilities.get(set.ability),
  ];
  /** @type {any[]} */
  const attacks = set.moves
    .map((/** @type {string} */ name) => Dex.moves.get(name))
    .filter((/** @type {any} */ move) => move.basePower);
  const known = calc.Generations.get(9).species.get(calc.toID(species.name)) && item.exists && ability.exists;
  if (!known || !attacks.length || !set.evs || !Dex.natures.get(set.nature).exists) return [];
  const names = {
    species: species.name,
    item: item.name,
    ability: ability.name,
    nature: Dex.natures.get(set.nature).name,
  };
  const gender = species.gender || "M";
  return [{ ...names, gender, level: set.level ?? 100, evs: set.evs, moves: attacks.map((move) => move.name) }];
}

/** The best of three runs, the first of which warms the compiler. @param {() => void} task */
function fastest(task) {
  const seconds = [0, 1, 2].map(() => {
    const start = performance.now();
    task();
    return (performance.now() - start) / 1000;
  });
  return Math.min(...seconds);
}

const all = readdirSync(pastes)
  .sort()
  .flatMap((file) => Teams.import(readFileSync(join(pastes, file), "utf8")) ?? [])
  .flatMap(usable);
const sets = all.filter((_, place) => place % Math.max(1, Math.floor(all.length / SETS)) === 0).slice(0, SETS);
/** @type {any[]} */
const sides = sets.map(({ species, moves: _, ...rest }) => ({ name: species, ...rest }));
const attacks = sets.flatMap((set, user) =>
  sets.flatMap((_, target) => set.moves.map((name) => ({ user, target, name }))),
);
const lines = attacks.map(({ user, target, name }) =>
  JSON.stringify({ gen: 9, attacker: sides[user], defender: sides[target], move: { name } }),
);
writeFileSync(join(scratch, "sets.json"), JSON.stringify(sets));
writeFileSync(join(scratch, "requests.jsonl"), `${lines.join("\n")}\n`);

const built = sides.map((side) => new calc.Pokemon(9, side.name, side));
const moves = attacks.map(({ user, name }) => new calc.Move(9, name, { ability: sides[user].ability }));
const field = new calc.Field();
const library = fastest(() => {
  for (const [place, { user, target }] of attacks.entries())
    calc.calculate(9, built[user], built[target], moves[place], field);
});
const batch = fastest(() => {
  const answers = lines.map((line) => JSON.stringify({ hits: packageHits(JSON.parse(line)) }));
  writeFileSync(join(scratch, "package.jsonl"), `${answers.join("\n")}\n`);
});
console.log(JSON.stringify({ sets: sets.length, count: lines.length, library, batch }));
