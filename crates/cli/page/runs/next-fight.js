// The run's fight at hand: choosing it, who may come to it, and leaving it once it is won.

import { gameTitle, moveOn, recordWin, runOf, turnToGame } from "./run.js";

/** @import {Session} from "../session.js" */
/** @import {Fault} from "../types.js" */
/** @import {Win} from "./run.js" */

/** @typedef {{next?: string}} Arrival A box that has been dropped, with the boss who was next before it. */

/** @param {Session} session @param {string} game None leaves it to the save. */
export function chooseGame(session, game) {
  const { work, cast } = session;
  // A save may be of either of two games, and to say which is not to play another.
  const isTwin = [work.game, game].every((it) => cast?.save && (!it || cast.save.games.includes(it)));
  const turn = () => session.change(() => (isTwin ? Object.assign(work, { game }) : turnToGame(work, game)));
  if (isTwin || !work.run?.won.length) turn();
  else session.undoably(`The fights won in ${gameTitle(work.game)} are cleared.`, turn);
}

/** @param {Session} session @param {string} name Within the game. */
export function chooseBoss(session, name) {
  session.offeredBoss = undefined;
  session.change((work) => Object.assign(work, { boss: `${session.game}/${name}` }));
}

/** @param {Session} session @param {string} boss */
export function markWon(session, boss) {
  const { journey } = session;
  const left = journey?.fightsOf(boss).map((it) => journey.story.stemOf(it.name)) ?? [];
  session.change((work) => {
    for (const trainer of left) recordWin(work, trainer);
  });
}

/** @param {Session} session @param {Win[]} wins */
export function takeBackWins(session, wins) {
  const run = runOf(session.work);
  session.change(() => Object.assign(run, { won: run.won.filter((it) => !wins.includes(it)) }));
}

/** Why each of the living may not come to the chosen fight, by name. @param {Session} session */
export function benchedOf({ journey, builtInBoss, cast, work }) {
  const whyNot = builtInBoss ? journey?.benchOf(builtInBoss) : undefined;
  const living = cast?.ours.filter((it) => !work.ban.includes(it.name)) ?? [];
  return new Map(living.flatMap((it) => (whyNot?.(it) ? [[it.name, whyNot(it)]] : [])));
}

/** What a question needs of a built-in boss, once all of it is known. @param {Session} session */
export function fightOf(session) {
  const { journey, builtInBoss: boss } = session;
  if (!journey || !boss || journey.needsStarter(boss)) return undefined;
  return { rivals: journey.rivalsOf(boss), benched: [...benchedOf(session).keys()] };
}

/** Why nobody can fight, if nobody can. The engine would speak of bans. @param {Session} session @returns {Fault | undefined} */
export function whyNobody(session) {
  const { cast, work } = session;
  const benched = benchedOf(session);
  const mayCome = (/** @type {{name: string}} */ { name }) => !work.ban.includes(name) && !benched.has(name);
  if (work.mode !== "boss" || !cast?.ours.length || cast.ours.some(mayCome)) return undefined;
  const [message, hint] =
    benched.size > 0
      ? ["none of your living Pokémon may come to this fight", "mark one as “Must come” to bring it all the same"]
      : ["all your Pokémon are dead", "start a new run under “Runs”, or tap one that lives"];
  return { kind: "infeasible", message, hint };
}

/**
 * Leaves a boss who has just been beaten, and turns to the next when a save has come. Says whether the work changed.
 * @param {Session} session
 * @param {Arrival | undefined} arrival
 */
export function advance(session, arrival) {
  const { work, journey, builtInBoss: boss, cast } = session;
  const hasNewWin = Boolean(work.run?.hasNewWin);
  delete work.run?.hasNewWin;
  if (hasNewWin && boss && journey?.isRecorded(boss)) moveOn(work, undefined);
  const next = arrival && cast?.save ? journey?.next : undefined;
  if (!next || work.boss === "own") return hasNewWin;
  if (arrival?.next && arrival.next !== next) moveOn(work, undefined);
  if (!session.builtInBoss) work.boss = session.offeredBoss = `${session.game}/${next}`;
  return true;
}
