// Compares `advise --predict` with a folder of recorded decisions, and fails if under 99% of any file agree.
// Run: node conformance/trainers/compare.mjs FOLDER [--program target/release/counterpick] [--only TEXT] [--misses].
// The files are GAME-moves.jsonl, GAME-actions.jsonl and GAME-sendout.jsonl.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { position, predicted, recorded } from "./recordings.mjs";

const LEAST_SHARE = 0.99;
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    program: { type: "string", default: "target/release/counterpick" },
    only: { type: "string", default: "" },
    misses: { type: "boolean", default: false },
  },
});
const folder = positionals[0] ?? "crates/pokemon/tests/fixtures/trainers";

/**
 * An exact recording has ten decimals. A count gets 4.5 standard errors and two more; one that we call
 * impossible or certain must be just that.
 * @param {Map<string, number>} ours @param {Map<string, number>} theirs @param {number | undefined} trials
 */
function agrees(ours, theirs, trials) {
  return [...ours.keys(), ...theirs.keys()].every((key) => {
    const chance = ours.get(key) ?? 0;
    const variance = chance * (1 - chance);
    const slack = trials && variance > 1e-12 ? 4.5 * Math.sqrt(variance / trials) + 2 / trials : 1e-8;
    return Math.abs(chance - (theirs.get(key) ?? 0)) <= slack;
  });
}

/** @param {string} text @returns {import("./recordings.mjs").Recording[]} */
function jsonLines(text) {
  return text.split("\n").flatMap((line) => (line.trim() ? [JSON.parse(line)] : []));
}

const files = readdirSync(folder).filter(
  (it) => /-(moves|actions|sendout)\.jsonl$/.test(it) && it.includes(options.only),
);
if (files.length === 0) throw new Error(`${folder} has no recordings`);
console.log("| file | positions | agree | share |\n|---|--:|--:|--:|");
for (const file of files.sort()) {
  const kind = file.replace(/^.*-|\.jsonl$/g, "");
  const lines = jsonLines(readFileSync(join(folder, file), "utf8"));
  const input = lines.map((line) => JSON.stringify(position(line))).join("\n");
  const output = execFileSync(options.program, ["advise", "--predict", "--batch"], { input, maxBuffer: 2 ** 30 });
  const answers = jsonLines(output.toString());
  const agreeing = lines.filter((line, place) => {
    const [answer, theirs] = [answers[place], recorded(kind, line)];
    const ours = answer.error ? null : predicted(kind, answer);
    if (ours && agrees(ours, theirs, line.trials)) return true;
    const said = ours ? Object.fromEntries(ours) : answer.error;
    if (options.misses)
      console.error(JSON.stringify({ id: line.id, ours: said, recorded: Object.fromEntries(theirs) }));
    return false;
  });
  const share = agreeing.length / lines.length;
  console.log(`| ${file} | ${lines.length} | ${agreeing.length} | ${(100 * share).toFixed(2)}% |`);
  if (!(share >= LEAST_SHARE)) process.exitCode = 1;
}
