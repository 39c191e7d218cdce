// Asks our duel engine, through the `duel_probe` example.
import { execFileSync } from "node:child_process";

/**
 * @typedef {object} Answer
 * @property {number[][]} lines our slots and theirs
 * @property {number} win
 * @property {number} bothFaint
 * @property {number} timeout
 * @property {number} lead our expected share of HP left when we win, less theirs
 * @property {string[]} unmodelled
 * @property {number[]} moments the chance of each one asked about
 * @property {number} seconds
 * @property {boolean} [abandoned] the request's patience ran out, and there is no other field
 * @property {string} [error]
 */

/** @param {string} probe @param {import("./simulator.mjs").Generation} generation @param {object[]} requests @returns {Answer[]} */
export function ask(probe, generation, requests) {
  const input = requests
    .map((request) => `${JSON.stringify({ ...request, generation: String(generation) })}\n`)
    .join("");
  const output = execFileSync(probe, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  /** @type {Answer[]} */
  const answers = output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  const failed = answers.findIndex((answer) => answer.error);
  if (failed >= 0) throw new Error(`${answers[failed].error} in ${JSON.stringify(requests[failed])}`);
  return answers;
}
