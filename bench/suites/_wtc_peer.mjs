// Solves one pairing draft with the engine of svknoe/40k-WTC-Draft-Solver: ENGINE.mjs CELLS.json.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [engine, file] = process.argv.slice(2);
const { DraftEngine } = await import(pathToFileURL(engine).href);
const cells = JSON.parse(readFileSync(file, "utf8"));
const names = (side) => cells.map((_, index) => `${side}${index}`);
const matrix = { n: cells.length, myNames: names("A"), enemyNames: names("B"), cells };
console.log(new DraftEngine(matrix, null).solve());
