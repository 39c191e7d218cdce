// Finds a playbook for each recorded fight, and sets its chance beside what a fixed-line plan and a rule of thumb won.
// Run: node conformance/playbook/fights.mjs FOLDER [--program target/release/counterpick] [--seed N].
// Exits 1 if the mean is under 85%, or a playbook is more than 3 points below the better of the two.
import { parseArgs } from "node:util";
import { percent, planFight, recordedFights } from "../trainers/recorded-fights.mjs";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    program: { type: "string", default: "target/release/counterpick" },
    seed: { type: "string", default: "0" },
  },
});
const [folder] = positionals;
if (!folder) throw new Error("give the folder of recorded fights");

console.log("| fight | fixed lines | rule of thumb | playbook | rules |\n|---|--:|--:|--:|--:|");
const rows = recordedFights(folder).map((row) => {
  const answer = planFight(options.program, folder, row, ["--seed", options.seed, "--time-limit", "600"]);
  const chances = [Number(row.won), Number(row.rule_of_thumb_won), answer.value];
  /** @type {any[]} */
  const pages = answer.playbook.battles[0].pages;
  const rules = pages.flatMap((page) => [...page.rules, ...(page.send_rules ?? [])]);
  console.log(`| ${row.fight} | ${chances.map(percent).join(" | ")} | ${rules.length} |`);
  return chances;
});
const means = [0, 1, 2].map((column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length);
console.log(`| mean | ${means.map(percent).join(" | ")} | |`);
const keepsUp = rows.every(([lines, thumb, playbook]) => playbook >= Math.max(lines, thumb) - 0.03);
process.exitCode = means[2] >= 0.85 && keepsUp ? 0 : 1;
