// Simulated battles of one duel, counted. They are costly, so each block of them is kept on disk.
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { rivalPlayer } from "./rivals.mjs";
import { skipIdleEvents } from "./shortcut.mjs";
import { linePlayer, playDuel, startBattle } from "./simulator.mjs";

export const BLOCK = 25;

/**
 * @typedef {object} Match
 * @property {import("./simulator.mjs").Generation} generation
 * @property {any} ours
 * @property {any} theirs
 * @property {number[]} ourLine
 * @property {number[] | "random" | "strongest"} theirLine
 *
 * @typedef {object} Tally
 * @property {number} battles
 * @property {number} win
 * @property {number} loss
 * @property {number} bothFaint
 * @property {number} timeout
 * @property {number} lead the sum, over battles, of our share of HP left if we win, less theirs
 * @property {number} leadSquared
 * @property {number[][]} seen each `[turn, our HP, their HP, battle]` met in the first block
 */

/** @param {Match} match */
const digest = ({ generation, ours, theirs, ourLine, theirLine }) =>
  createHash("sha1")
    .update(JSON.stringify([generation, ours, theirs, ourLine, theirLine]))
    .digest("hex")
    .slice(0, 16);

/** The match's battle with this number, played out. @param {Match} match @param {number} number @param {Parameters<typeof playDuel>[3]} [afterTurn] @param {boolean} [quick] */
export function playBattle(match, number, afterTurn, quick = true) {
  const seed = (Number.parseInt(digest(match).slice(0, 8), 16) + number) >>> 0;
  const battle = startBattle(match.generation, [match.ours], [match.theirs], seed, quick ? skipIdleEvents : undefined);
  return { battle, result: playDuel(battle, linePlayer(match.ourLine), rivalPlayer(match.theirLine, seed), afterTurn) };
}

/** @param {Match} match @param {any} quick its first battle, played with the shortcut */
function checkShortcut(match, quick) {
  const story = (/** @type {any} */ battle) =>
    battle.log.filter((/** @type {string} */ line) => !line.startsWith("|t:")).join("\n");
  if (story(quick) !== story(playBattle(match, 0, undefined, false).battle)) {
    throw new Error(`the shortcut changed a battle of ${JSON.stringify(match)}`);
  }
}

/** @param {Match} match @param {number} block @returns {Tally} */
function playBlock(match, block) {
  const tally = { battles: BLOCK, win: 0, loss: 0, bothFaint: 0, timeout: 0, lead: 0, leadSquared: 0 };
  const seen = new Map();
  for (let number = block * BLOCK; number < (block + 1) * BLOCK; number++) {
    const note = (/** @type {number[]} */ ...state) => seen.set(String(state), [...state, number]);
    const { battle, result } = playBattle(match, number, block === 0 ? note : undefined);
    if (number === 0) checkShortcut(match, battle);
    const [ours, theirs] = battle.sides.map((/** @type {any} */ side) => side.pokemon[0].hp / side.pokemon[0].maxhp);
    const lead = (result === "win" ? ours : 0) - theirs;
    tally[result]++;
    tally.lead += lead;
    tally.leadSquared += lead ** 2;
  }
  return { ...tally, seen: [...seen.values()] };
}

export class Tallies {
  /** @param {string} folder @param {import("./simulator.mjs").Generation} generation */
  constructor(folder, generation) {
    mkdirSync(folder, { recursive: true });
    this.file = join(folder, `${generation}.jsonl`);
    const lines = existsSync(this.file) ? readFileSync(this.file, "utf8").split("\n") : [];
    /** @type {Map<string, Tally>} */
    this.blocks = new Map(lines.filter((line) => line.endsWith("}]")).map((line) => JSON.parse(line)));
  }

  /** @param {Match} match @param {number} battles rounded up to whole blocks @returns {Tally} */
  of(match, battles) {
    const blocks = Array.from({ length: Math.ceil(battles / BLOCK) }, (_, block) => this.#block(match, block));
    return blocks.reduce((sum, block) => ({
      battles: sum.battles + block.battles,
      win: sum.win + block.win,
      loss: sum.loss + block.loss,
      bothFaint: sum.bothFaint + block.bothFaint,
      timeout: sum.timeout + block.timeout,
      lead: sum.lead + block.lead,
      leadSquared: sum.leadSquared + block.leadSquared,
      seen: sum.seen,
    }));
  }

  /** @param {Match} match @param {number} block */
  #block(match, block) {
    const key = `${digest(match)}:${block}`;
    const kept = this.blocks.get(key);
    if (kept) return kept;
    const played = playBlock(match, block);
    this.blocks.set(key, played);
    appendFileSync(this.file, `${JSON.stringify([key, played])}\n`);
    return played;
  }
}
