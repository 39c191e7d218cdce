// What makes a boss fight's work a run: whose it is, and the fights won. Its dead and its rules are the work's own.

import { GAMES } from "../settings.js";
import { emptyWork } from "../work.js";

/** @import {Cast, Likeness} from "../types.js" */
/** @import {Work} from "../work.js" */

/** @typedef {{trainer: string, team?: Likeness[]}} Win */
/**
 * This is part of the stored work.
 * @typedef {object} Run
 * @property {string} id
 * @property {string} name Empty until the player gives one.
 * @property {Win[]} won In their order.
 * @property {number} [number] Tells apart the unnamed runs of one game.
 * @property {string} [player] The trainer id in its last save.
 * @property {number} [badges] How many that save has.
 * @property {string} [starter]
 * @property {boolean} [benchesOverCap] Whether Pokémon above the level cap are left out.
 * @property {boolean} [hasNewWin] Set until the choice of boss has taken the last win into account.
 */

/** The settings that are the player's rules, and so pass to a new run. */
const RULES = ["switch", "losses", "level_cap", "size", "prepare", "wipe_cost", "effort", "battles", "time_limit"];
/** The settings that are said of one fight, and would be wrong for the next. */
const OF_ONE_FIGHT = ["lead", "weather", "terrain", "doubles", "no_heal", "badges"];

/** @returns {Run} */
export const newRun = () => ({ id: crypto.getRandomValues(new Uint32Array(2)).join("-"), name: "", won: [] });

/** @param {Work} work */
export function runOf(work) {
  work.run ??= newRun();
  return work.run;
}

/** @param {string | null | undefined} game */
export const gameTitle = (game) => GAMES.find((it) => it.name === game)?.title ?? "A run";

/** @param {Work} work */
export const nameOf = ({ run, game }) =>
  run?.name.trim() || gameTitle(game) + (Number(run?.number) > 1 ? ` (${run?.number})` : "");

/** @param {number} bits */
export const countOf = (bits) => bits.toString(2).replaceAll("0", "").length;

/** Those in the box first, and then those who have left it. @param {Work} work @returns {(Partial<Likeness> & {name: string})[]} */
export const deadOf = ({ ban, namesakes = [], absent = [] }) => [
  ...ban.map((name) => namesakes.find((it) => it.name === name) ?? { name }),
  ...absent.filter((it) => it.list === "ban"),
];

/** Whether the player has put anything into it but a box. @param {Work} work */
export const hasHistory = (work) => deadOf(work).length > 0 || Boolean(work.run?.won.length || work.run?.name);

/** Such as "Emerald, 2 badges, 1 dead". @param {Work} work */
export function summaryOf(work) {
  const { badges, won = [], name } = work.run ?? {};
  const counted = (/** @type {number} */ count, /** @type {string} */ noun) =>
    `${count} ${noun}${count === 1 ? "" : "s"}`;
  const progress = badges === undefined ? `${counted(won.length, "fight")} won` : counted(badges, "badge");
  return [name?.trim() && gameTitle(work.game), progress, `${deadOf(work).length || "none"} dead`]
    .filter(Boolean)
    .join(", ");
}

/** Begins the run once its game and its Pokémon are known, and keeps it up to date. Says whether the work changed. @param {Work} work @param {Cast} cast */
export function followCast(work, cast) {
  const before = JSON.stringify([work.game, work.run]);
  work.game ||= cast.game ?? undefined;
  if (!work.game) return false;
  const run = runOf(work);
  const badges = cast.save?.badges;
  run.player = cast.player ?? run.player;
  run.starter = cast.starter ?? run.starter;
  run.badges = typeof badges === "number" ? countOf(badges) : undefined;
  return before !== JSON.stringify([work.game, work.run]);
}

/** @param {Work} work @param {string} trainer @param {(Likeness | undefined)[]} [members] Those who fought. */
export function recordWin(work, trainer, members = []) {
  const run = runOf(work);
  const team = members.flatMap((it) => it ?? []);
  const isWhole = team.length > 0 && team.length === members.length;
  run.won = [...run.won.filter((it) => it.trainer !== trainer), { trainer, ...(isWhole && { team }) }];
  run.hasNewWin = true;
}

/** Leaves a fight that is over, for another or for none. @param {Work} work @param {string | undefined} boss */
export function moveOn(work, boss) {
  for (const name of OF_ONE_FIGHT) delete work.settings[name];
  work.boss = boss;
}

/** Leaves behind all that the run knows of its old game. @param {Work} work @param {string | undefined} game */
export function turnToGame(work, game) {
  const { run, battle } = work;
  if (work.game && work.game !== game) {
    if (run) Object.assign(run, { won: [], hasNewWin: undefined, starter: undefined, number: undefined });
    // It stays open, as its fallen may be unmarked.
    if (battle) battle.game ??= work.game;
  }
  work.game = game;
}

/** Empty work that has the rules of a run. @param {Work} work @returns {Work} */
export function withRulesOf({ settings, objectives, run }) {
  const rules = Object.entries(settings).filter(
    ([name, value]) => RULES.includes(name) || (name === "bag" && value === "save"),
  );
  return {
    ...emptyWork(),
    settings: Object.fromEntries(rules),
    objectives: { plan: objectives.plan },
    run: { ...newRun(), benchesOverCap: run?.benchesOverCap },
  };
}
