// Asks counterpick, through `damage --batch`.
import { execFileSync } from "node:child_process";

/** @param {string} program @param {any[]} requests @param {string[]} flags @returns {any[]} */
export function ourAnswers(program, requests, ...flags) {
  const input = requests.map((request) => JSON.stringify(request)).join("\n");
  const output = execFileSync(program, ["damage", "--batch", "-", ...flags], {
    input,
    maxBuffer: 2 ** 30,
    encoding: "utf8",
  });
  const answers = output
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  if (answers.length !== requests.length) throw new Error(`${requests.length} requests got ${answers.length} answers`);
  return answers;
}
