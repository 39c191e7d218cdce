// Follows recorded plans against the game's trainer, and fails if a chance is far from the recorded one.
// Run: node conformance/trainers/fights.mjs FOLDER [--program target/release/counterpick] [--battles N].
import { join } from "node:path";
import { parseArgs } from "node:util";
import { percent, planFight, recordedFights } from "./recorded-fights.mjs";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    program: { type: "string", default: "target/release/counterpick" },
    battles: { type: "string", default: "20000" },
  },
});
const [folder] = positionals;
if (!folder) throw new Error("give the folder of recorded fights");

console.log("| fight | recorded | ours | allowed gap |\n|---|--:|--:|--:|");
for (const row of recordedFights(folder)) {
  const { fight, battles, won } = row;
  const flags = ["--follow", join(folder, fight, "plan.json"), "--battles", options.battles];
  const { value } = planFight(options.program, folder, row, flags);
  const recorded = Number(won);
  const allowed = 4 * Math.sqrt((recorded * (1 - recorded)) / Number(battles)) + 0.015;
  console.log(`| ${fight} | ${percent(recorded)} | ${percent(value)} | ${percent(allowed)} |`);
  if (!(Math.abs(value - recorded) <= allowed)) process.exitCode = 1;
}
