// A folder of recorded fights: results.tsv, and for each fight a folder with box.txt, boss.txt and plan.json.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Each fight's row of the table, by the names of its columns. @param {string} folder @returns {Record<string, string>[]} */
export function recordedFights(folder) {
  const lines = readFileSync(join(folder, "results.tsv"), "utf8").trim().split("\n");
  const [header, ...rows] = lines.map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((name, place) => [name, row[place]])));
}

/**
 * The answer of `plan` for one fight, in Set style.
 * @param {string} program @param {string} folder @param {Record<string, string>} row @param {string[]} flags
 */
export function planFight(program, folder, { fight, game }, flags) {
  const sides = ["box.txt", "boss.txt"].map((name) => join(folder, fight, name));
  const words = ["plan", ...sides, "--game", game, "--switch", "set", "--format", "json", ...flags];
  return JSON.parse(execFileSync(program, words).toString());
}

/** @param {number} share */
export const percent = (share) => `${(100 * share).toFixed(1)}%`;
