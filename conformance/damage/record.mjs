// Records the references' answers as fixtures for `cargo test`: the first cases of each generation, one for each
// effect that a long run meets, and the targeted cases. counterpick only says which effects a case
// touches. Run: node conformance/damage/record.mjs target/release/counterpick
import { writeFileSync } from "node:fs";
import { Cases } from "./cases.mjs";
import { ourAnswers } from "./ours.mjs";
import { compact } from "./report.mjs";
import { simulatorRanges } from "./simulator.mjs";
import { TARGETED } from "./targeted.mjs";
import { judge } from "./verdict.mjs";

const FIXTURES = new URL("../../crates/counterpick/src/commands/damage/tests/recorded.tsv", import.meta.url);
const [PLAIN, SEARCHED] = [40, 30_000];
const program = process.argv[2];

/** Each hit as its lowest roll and the steps to the rest, which is half as long. @param {number[][]} hits */
const steps = (hits) => hits.map((rolls) => rolls.map((roll, at) => roll - (rolls[at - 1] ?? 0)).join(" ")).join(",");

const lines = TARGETED.map((request) => `simulator\t${steps(simulatorRanges(request))}\t${compact(request)}`);
for (const gen of [1, 2, 3, 4, 5, 6, 7, 8, 9, 0]) {
  const cases = new Cases(gen, 0);
  const requests = Array.from({ length: SEARCHED }, () => cases.next());
  const seen = new Set();
  for (const [place, answer] of ourAnswers(program, requests, "--effects").entries()) {
    const effects = answer.effects.map((/** @type {any} */ effect) => `${effect.holder} ${effect.name}`);
    if (place >= PLAIN && effects.every((/** @type {string} */ effect) => seen.has(effect))) continue;
    const { kind, theirs, simulated } = judge(requests[place], answer);
    if (kind === "fault") {
      console.log(`fault: ${compact(requests[place])}`);
      process.exitCode = 1;
    }
    if (kind !== "same" && kind !== "confirmed") continue;
    for (const effect of effects) seen.add(effect);
    lines.push(`${simulated ? "simulator" : "package"}\t${steps(simulated ?? theirs)}\t${compact(requests[place])}`);
  }
}
writeFileSync(FIXTURES, `${lines.join("\n")}\n`);
console.error(`${lines.length} cases recorded`);
