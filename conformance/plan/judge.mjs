// Plans each boss against a plausible box, plays the plans in Showdown's simulator, and compares.
//
//   node conformance/plan/judge.mjs --binary target/release/counterpick [--battles N] [--gen N] BOSS...
//
// A boss's file name gives its generation (gen4-cynthia.txt), unless --gen does. Exits 1 if a plan
// with nothing unmodelled is outside sampling error.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { dexOf } from "../duel/simulator.mjs";
import { tolerance } from "../duel/verdict.mjs";
import { ask } from "./counterpick.mjs";
import { prepareFight } from "./fight.mjs";
import { follow } from "./follow.mjs";
import { byStats, byTypes } from "./naive.mjs";
import { replay, scriptOf } from "./replay.mjs";

const BOX = 24;
const NO_PLAN = { stated: 0, played: 0, checked: false, agrees: true, cell: "no plan" };

const { values: options, positionals: bosses } = parseArgs({
  allowPositionals: true,
  options: {
    binary: { type: "string", default: "target/release/counterpick" },
    battles: { type: "string", default: "1000" },
    gen: { type: "string" },
    seed: { type: "string", default: "1" },
    work: { type: "string", default: "target/plan-judge" },
    "time-limit": { type: "string", default: "600" },
    // Checks `plan --rival random` in place of the chance by duels.
    whole: { type: "boolean", default: false },
    // Makes the simulator keep to the duels' assumption, and so checks only their arithmetic.
    "nobody-leaves": { type: "boolean", default: false },
    verbose: { type: "boolean", default: false },
  },
});
const battles = Number(options.battles);
mkdirSync(options.work, { recursive: true });

/** How many battles ended after each number of fights won. Replays are slow, so they are kept. @param {import("./replay.mjs").Script} script @returns {number[]} */
function tally(script) {
  const key = JSON.stringify([script, battles, replay.toString()]);
  const file = join(options.work, `${createHash("sha1").update(key).digest("hex")}.json`);
  if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
  const counts = Array(script.fights.length + 1).fill(0);
  for (let seed = 0; seed < battles; seed++) counts[replay(script, seed)]++;
  writeFileSync(file, JSON.stringify(counts));
  return counts;
}

const prepare = (/** @type {string} */ path) =>
  prepareFight(path, { gen: options.gen, seed: Number(options.seed), size: BOX, work: options.work });

/** @param {ReturnType<typeof prepare>} fight @param {string[]} flags */
function planFor({ generation, files }, flags) {
  const limit = ["--time-limit", options["time-limit"]];
  const { answer, refusal } = ask(options.binary, ["plan", ...files, "--gen", `${generation}`, ...limit, ...flags]);
  if (!answer) throw new Error(refusal);
  return answer;
}

/** Whether the replay plays just what the plan counts. Its rival keeps to the script, and makes one move for each switch. @param {any} fight */
function isReplayed(fight) {
  const played = [fight.switch_hit, ...fight.our_line, ...fight.their_line];
  const isOffScript = (/** @type {string} */ effect) => {
    const [name, what = ""] = effect.split(" (may ");
    const isUnplayed = dexOf(9).moves.get(name).exists && !played.includes(name);
    return what.startsWith("be left") || (what.startsWith("switch") && (options["nobody-leaves"] || isUnplayed));
  };
  return fight.unmodelled.every(isOffScript) && !fight.pursuit && fight.switch_hit !== "Pursuit";
}

/** @param {ReturnType<typeof prepare>} fight @param {string[]} flags */
function judge(fight, flags) {
  const { name, generation, box, rivals } = fight;
  const plan = planFor(fight, flags);
  if (plan.unmatched.length > 0) return NO_PLAN;
  const counts = tally({ ...scriptOf(generation, plan, box, rivals), nobodyLeaves: options["nobody-leaves"] });
  const [stated, played] = [plan.value, counts[rivals.length] / battles];
  const checked = plan.fights.every(isReplayed);
  const sampling = plan.interval ? plan.interval[1] - plan.interval[0] : 0;
  const agrees = !checked || Math.abs(played - stated) <= (stated === 1 ? 0 : tolerance(stated, battles) + sampling);
  if (options.verbose || !agrees) explain(`${name} ${flags.join(" ")}`, plan.fights, counts);
  const cell = `${percent(stated)}${checked ? "" : "?"} / ${percent(played)}${plan.optimal ? "" : " (unproved)"}${agrees ? "" : " (outside)"}`;
  return { stated, played, checked, agrees, cell };
}

/** A plan in whole battles against a random rival, as we measure it and as the simulator plays it. @param {ReturnType<typeof prepare>} fight */
function judgeWhole(fight) {
  const { name, generation, box, rivals, files } = fight;
  const plan = planFor(fight, ["--switch", "set"]);
  if (plan.unmatched.length > 0) return NO_PLAN;
  const file = join(options.work, `${name}-plan.json`);
  const script = scriptOf(generation, plan, box, rivals);
  // The order of the team decides who comes in after a U-turn.
  writeFileSync(file, JSON.stringify({ ...plan, team: script.team.map((set) => set.species) }));
  const flags = ["--gen", `${generation}`, "--switch", "set", "--rival", "random", "--follow", file];
  const { answer, refusal } = ask(options.binary, ["plan", ...files, ...flags]);
  if (!answer) throw new Error(refusal);
  const played = Array.from({ length: battles }, (_, seed) => follow(script, seed)).filter(Boolean).length / battles;
  const [stated, checked] = [answer.value, answer.unmodelled.length === 0];
  const agrees =
    !checked || Math.abs(played - stated) <= tolerance(stated, battles) + (answer.interval[1] - answer.interval[0]);
  return {
    stated,
    played,
    checked,
    agrees,
    cell: `${percent(stated)}${checked ? "" : "?"} / ${percent(played)}${agrees ? "" : " (outside)"}`,
  };
}

/** Each fight's stated chance beside its share of the battles that reached it. @param {string} title @param {any[]} fights @param {number[]} counts */
function explain(title, fights, counts) {
  console.error(title);
  let reached = battles;
  for (const [place, fight] of fights.entries()) {
    const shares = `${percent(fight.win)} / ${percent(1 - counts[place] / reached)} of ${reached}`;
    console.error(
      `  ${fight.ours} ${fight.entry} (${fight.our_line}) v ${fight.theirs} (${fight.switch_hit ?? ""};${fight.their_line}): ${shares} ${fight.unmodelled}`,
    );
    reached -= counts[place];
  }
}

const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(share > 0.999 && share < 1 ? 3 : 1)}%`;
const locks = (/** @type {string[]} */ team) => team.flatMap((species) => ["--lock", species]);

const columns = options.whole ? ["Whole battles"] : ["Our plan", "Highest stats", "Best types", "Our plan, Set style"];
console.log(`| Boss | ${columns.join(" | ")} |\n|---|${"---|".repeat(columns.length)}`);
const rows = bosses.map(prepare).map((fight) => {
  const { generation, box, rivals } = fight;
  const teams = [[], locks(byStats(generation, box)), locks(byTypes(generation, box, rivals)), ["--switch", "hit"]];
  const row = options.whole ? [judgeWhole(fight)] : teams.map((flags) => judge(fight, flags));
  console.log(`| ${fight.name} | ${row.map((it) => it.cell).join(" | ")} |`);
  return row;
});
const mean = (/** @type {number} */ column, /** @type {"stated" | "played"} */ figure) =>
  percent(rows.reduce((sum, row) => sum + row[column][figure], 0) / rows.length);
console.log(
  `| Mean | ${columns.map((_, column) => `${mean(column, "stated")} / ${mean(column, "played")}`).join(" | ")} |`,
);
const checked = rows.flat().filter((it) => it.checked);
const agreeing = checked.filter((it) => it.agrees).length;
console.log(
  `\n${agreeing} of ${checked.length} plans with nothing unmodelled are within sampling error, at ${battles} battles each.`,
);
process.exitCode = checked.length > 0 && agreeing === checked.length ? 0 : 1;
