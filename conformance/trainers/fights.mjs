// Follows recorded plans against the game's trainer, and fails if a chance is far from the recorded one.
// Run: node conformance/trainers/fights.mjs FOLDER [--program target/release/counterpick] [--battles N].
// FOLDER has results.tsv, and for each fight a folder with box.txt, boss.txt and plan.json.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    program: { type: "string", default: "target/release/counterpick" },
    battles: { type: "string", default: "20000" },
  },
});
const [folder] = positionals;
if (!folder) throw new Error("give the folder of recorded fights");

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;

const [header, ...rows] = readFileSync(join(folder, "results.tsv"), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));
console.log("| fight | recorded | ours | allowed gap |\n|---|--:|--:|--:|");
for (const row of rows) {
  const { fight, game, battles, won } = Object.fromEntries(header.map((name, place) => [name, row[place]]));
  const [box, boss, plan] = ["box.txt", "boss.txt", "plan.json"].map((name) => join(folder, fight, name));
  const words = ["plan", box, boss, "--game", game, "--switch", "set", "--follow", plan, "--format", "json"];
  const { value } = JSON.parse(execFileSync(options.program, [...words, "--battles", options.battles]).toString());
  const recorded = Number(won);
  const allowed = 4 * Math.sqrt((recorded * (1 - recorded)) / Number(battles)) + 0.015;
  console.log(`| ${fight} | ${percent(recorded)} | ${percent(value)} | ${percent(allowed)} |`);
  if (!(Math.abs(value - recorded) <= allowed)) process.exitCode = 1;
}
