// Plans bosses of Run & Bun as if its trainer's rules were unknown, and measures each playbook against those rules.
// Fails if the stated chance is on average more than 3 points too high.
// Run: node conformance/trainers/unknown.mjs BOX [BOSS...] [--program target/release/counterpick] [--effort 0.1] [--battles 400]
//   [--seeds 2].
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { ask } from "../counterpick.mjs";

const BOSSES = `roxanne chelle-route-117 wattson rival-route-110-piplup norman vito-fallarbor maxie-mt-chimney flannery
  shelly-weather-institute rival-route-119-turtwig winona matt juan sidney phoebe glacia drake wallace`.split(/\s+/);
const MOST_EXCESS = 0.03;
const DEX = fileURLToPath(new URL("../../crates/games/data/run-and-bun/dex.toml", import.meta.url));
/** The hack's species and moves, with neither its trainer nor its mechanics. */
const AS_UNKNOWN = ["--game", "sword", "--dex", DEX, "--switch", "set"];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    program: { type: "string", default: "target/release/counterpick" },
    effort: { type: "string", default: "0.1" },
    battles: { type: "string", default: "400" },
    seeds: { type: "string", default: "2" },
  },
});
const [box, ...named] = positionals;
if (!box) throw new Error("name a paste of the player's box");

/** @param {string[]} args */
function plan(...args) {
  const { answer, refusal } = ask(options.program, [
    "plan",
    box,
    ...args,
    "--level",
    "cap",
    "--battles",
    options.battles,
  ]);
  if (refusal) throw new Error(refusal);
  return answer;
}

/**
 * The stated chance, that against the hack's trainer, and that in the hack itself.
 * @param {string} boss @param {number} seed @param {string} folder
 */
function chances(boss, seed, folder) {
  const [unknown, known, playbook] = ["unknown.txt", "known.txt", "plan.json"].map((it) => join(folder, it));
  const paste = execFileSync(options.program, ["roster", `run-and-bun/${boss}`, "--format", "paste"], {
    encoding: "utf8",
  });
  writeFileSync(unknown, paste.replace(/^AI: .*\n/gm, ""));
  writeFileSync(known, paste.replace(/^AI: .*/gm, "AI: run_and_bun"));
  const stated = plan(unknown, ...AS_UNKNOWN, "--effort", options.effort, "--seed", String(seed));
  writeFileSync(playbook, JSON.stringify(stated));
  const measured = [[known, ...AS_UNKNOWN], [`run-and-bun/${boss}`]].map((it) => plan(...it, "--follow", playbook));
  return [stated, ...measured].map((it) => Number(it.value));
}

/** @param {string} name @param {(string | number)[]} cells */
function print(name, cells) {
  const shown = cells.map((it) => (typeof it === "number" ? `${(100 * it).toFixed(1)}%` : it).padStart(15));
  console.log(name.padEnd(28) + shown.join(""));
}

const folder = mkdtempSync(join(tmpdir(), "counterpick-"));
try {
  print("", ["stated", "its trainer", "its mechanics"]);
  const seeds = Array.from({ length: Number(options.seeds) }, (_, seed) => seed);
  const rows = (named.length ? named : BOSSES).flatMap((boss) =>
    seeds.map((seed) => {
      const row = chances(boss, seed, folder);
      print(`${boss} ${seed}`, row);
      return row;
    }),
  );
  const means = rows[0].map((_, at) => rows.reduce((sum, row) => sum + row[at], 0) / rows.length);
  print("mean", means);
  const excesses = means.map((_, at) => rows.map((row) => row[0] - row[at]));
  print(
    "most below",
    excesses.map((it) => Math.max(...it)),
  );
  print(
    "rms error",
    excesses.map((it) => Math.hypot(...it) / Math.sqrt(it.length)),
  );
  if (means[0] > means[1] + MOST_EXCESS) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
