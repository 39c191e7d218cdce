// The simulator's side of the duel benchmark: `peer.mjs PROBE REQUESTS GENERATION DUELS PASTES` writes the pairs of
// sets to the file REQUESTS, and prints the CPU seconds that one battle of their best lines takes, on average.
import { writeFileSync } from "node:fs";
import { ask } from "./engine.mjs";
import { drawPairs } from "./sets.mjs";
import { playBattle } from "./tally.mjs";

const BATTLES = 3;
const [probe, requests, name, duels, pastes] = process.argv.slice(2);
const generation = name === "champions" ? name : Number(name);
const pairs = drawPairs(generation, Number(duels), 7, pastes);
writeFileSync(requests, pairs.map((pair) => `${JSON.stringify({ ...pair, generation: name })}\n`).join(""));
const answers = ask(probe, generation, pairs);

/** Plays battle `number` of every pair, in the simulator as it comes. @param {number} number */
function playAll(number) {
  for (const [index, { lines }] of answers.entries()) {
    playBattle({ generation, ...pairs[index], ourLine: lines[0], theirLine: lines[1] }, number, undefined, false);
  }
}

// The first round lets the compiler warm up.
playAll(0);
const before = process.cpuUsage();
for (let number = 1; number <= BATTLES; number++) playAll(number);
const { user, system } = process.cpuUsage(before);
console.log((user + system) / 1e6 / (BATTLES * pairs.length));
