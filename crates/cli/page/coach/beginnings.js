// How a battle begins: from a playbook, from the battle before it in a run, or from a file.

import { likenessOf } from "../constraints.js";
import { opening, Refusal, sequel, solve, step } from "../engine.js";
import { titleOf, withTitles } from "../trainers.js";
import { listed, sampled } from "./figures.js";
import { goalOf, latest, ownTeam } from "./losses.js";
import { readFile } from "./position-file.js";

/** @import {Answer, Cast, Input, OptionValue, Progress, Question, Span} from "../types.js" */
/** @import {Battle, Beginning, Member, Moment, Opening, Terms} from "./types.js" */

/** The options that say how a plan is searched for, and not of whom. */
const SEARCH = ["battles", "objective", "wipe_cost", "time_limit"];
const WHAT_A_POSITION_IS = "open a file that “Download the position” gave you, or JSON of the same form";

/** @param {Moment} moment @param {string[][]} names */
function leadsOf({ position }, names) {
  const own = [position.ours.active].flat().filter((it) => it !== null && it < ownTeam(position).length);
  return `Lead with ${listed(own.map((it) => names[0][Number(it)]))}.`;
}

/** The openings of a whole run are made at once, as the question may be gone when they are needed. @param {Question} question @param {Answer} answer @param {AbortSignal} signal */
async function planned(question, { team = [], paste, trainers = [], losses = 0, spared = [], view }, signal) {
  /** @type {Opening[]} */
  const openings = [];
  for (const [trainer, { name, lead = "", leads, weather }] of trainers.entries()) {
    const entrance = { team, paste, leads: leads?.length ? leads : [lead], trainer, weather };
    openings.push({ ...(await opening(question, entrance, signal)), trainer: titleOf(name) });
  }
  const titled = (/** @type {Span[]} */ line) => withTitles(line, view.playbook?.trainers ?? []);
  const pages = view.blocks.map((it) => ({ ...it, title: it.title && titled(it.title), lines: it.lines.map(titled) }));
  const plan = { playbook: view.downloads.json ?? undefined, pages, goal: { losses, spare: spared } };
  return { openings, plan };
}

/** @param {Question} question @param {Answer} answer @param {Cast | undefined} cast @param {string[]} others Brought beside the plan's team. @returns {Promise<Beginning>} */
export async function ofPlaybook(question, answer, cast, others) {
  const team = [...(answer.team ?? []), ...others];
  const { openings, plan } = await planned(question, { ...answer, team }, new AbortController().signal);
  const [{ moment, names, trainer }, ...later] = openings;
  const members = team.map((name) => {
    const boxName = answer.view.playbook?.team.find((it) => it.name === name)?.boxName ?? name;
    const inBox = cast?.ours.find((it) => it.name === boxName);
    return inBox && likenessOf(inBox);
  });
  const { dex, options } = question;
  const search = Object.fromEntries(Object.entries(options).filter(([name]) => SEARCH.includes(name)));
  const terms = { names, trainer, ...plan, members, later, dex, effort: options.effort, search };
  const limit = options.objective === "losses" ? usualFaints(answer) : 0;
  if (limit <= plan.goal.losses) return { terms, first: { moment, recap: leadsOf(moment, names) } };
  const aim = `The safest plan usually loses ${limit} or fewer, so the coach aims for that.`;
  return { terms, first: { moment, limit, recap: `${leadsOf(moment, names)} ${aim}` } };
}

/** The fewest that half of a playbook's battles stay within, short of a wipe. @param {Answer} answer */
function usualFaints({ view, team = [] }) {
  let within = 0;
  for (const { count, share } of view.playbook?.faints ?? []) {
    within += share;
    if (within >= 0.5) return Math.min(count, team.length - 1);
  }
  return 0;
}

/** @param {Member} fresh As the plan has it. @param {Member} last As the battle before left it. @param {boolean} isUnhealed @returns {Member} */
function carried(fresh, last, isUnhealed) {
  const member = { ...fresh };
  // A Mega, a Transform and a Mimic end with their battle.
  if (last.species === fresh.species) {
    const moves = last.moves.map((it, slot) => (fresh.moves[slot] === "Mimic" ? "Mimic" : it));
    const pp = isUnhealed ? last.pp : String(moves) === String(fresh.moves) ? fresh.pp : undefined;
    const { level, experience, stats } = last;
    Object.assign(member, { level, experience, stats, moves, pp, hp: undefined });
  }
  // An item that was only knocked off comes back.
  if (last.used_item && !last.item) Object.assign(member, { item: undefined, used_item: last.used_item });
  const { hp, status, sleep_turns } = last;
  return isUnhealed ? Object.assign(member, { hp, status, sleep_turns }) : member;
}

/** An opening with those of ours who go on, as they now are. @param {Battle} battle @param {Opening} next @param {string[]} left @param {AbortSignal} signal */
async function entered(battle, next, left, signal) {
  const position = structuredClone(next.moment.trail?.from ?? next.moment.position);
  const { ours } = position;
  const [last, count] = [latest(battle).moment.position.ours, ownTeam(position).length];
  const places = [...ours.team.keys()].filter((it) => it >= count || left.includes(next.names[0][it]));
  const own = places.filter((it) => it < count);
  const before = (/** @type {number} */ place) => last.team[battle.names[0].indexOf(next.names[0][place])];
  ours.team = places.map((it) =>
    it < count ? carried(ours.team[it], before(it), Boolean(next.isUnhealed)) : ours.team[it],
  );
  const leads = [ours.active].flat().map((it) => places.indexOf(it ?? -1));
  const others = [...own.keys()].filter((it) => !leads.includes(it));
  const active = leads.map((it) => (it >= 0 ? it : (others.shift() ?? null)));
  ours.active = Array.isArray(ours.active) ? active : Number(active[0]);
  if (ours.partner?.from) ours.partner.from = own.length;
  ours.bag = last.bag;
  const names = [places.map((it) => next.names[0][it]), next.names[1]];
  const made = await sequel(
    { dex: battle.dex, options: {} },
    { position, names: names[0].slice(0, own.length) },
    signal,
  );
  return { ...made, names };
}

/** @param {Battle} battle @param {Opening[]} openings @param {string[]} left @param {Partial<Terms>} plan @param {AbortSignal} signal @returns {Promise<Beginning>} */
async function following(battle, [next, ...later], left, plan, signal) {
  const { moment, names } = await entered(battle, next, left, signal);
  const { history, bag, partnerBag, ...kept } = battle;
  const members = names[0].flatMap((it) => (left.includes(it) ? [battle.members?.[battle.names[0].indexOf(it)]] : []));
  const terms = { ...kept, ...plan, trainer: next.trainer, names, members, later };
  return { terms, first: { moment, recap: leadsOf(moment, names) } };
}

/** @param {Battle} battle @param {string[]} left */
const goalAfter = (battle, left) => ({
  losses: Math.max(0, battle.goal.losses - goalOf(battle).lost),
  spare: battle.goal.spare.filter((it) => left.includes(it)),
});

/** The next battle of a run, by the same playbook. @param {Battle} battle @param {string[]} left Those who go on. @param {AbortSignal} signal */
export const ofNext = (battle, left, signal) =>
  following(battle, battle.later ?? [], left, { goal: goalAfter(battle, left) }, signal);

/** A battle that release 255eeff stored has no pastes of its trainers. @param {Battle} battle */
export const canPlanAgain = ({ later = [] }) => later.every((it) => it.paste);

/**
 * The next battle of a run, by a new playbook for the rest of it.
 * @param {Battle} battle
 * @param {string[]} left Those who go on.
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 */
export async function ofNewPlan(battle, left, signal, onProgress) {
  const { later = [], dex, effort, search } = battle;
  const { moment, paste } = await entered(battle, later[0], left, signal);
  const { game, rival = "game", badges = [], switch: style, ours } = moment.position;
  const bag = (ours.bag ?? []).flatMap((it) => (it && !it.endsWith(" x0") ? [it] : []));
  /** @type {Record<string, OptionValue>} */
  const options = { ...search, ...goalAfter(battle, left), lock: left, bag, rival };
  Object.assign(options, { switch: style, effort }, game && { game, badges: badges.length });
  const theirs = later.map((it) => ({ name: it.trainer, text: it.paste }));
  const question = { ours: { name: "Those left", text: paste }, theirs, dex, options };
  const answer = await solve("plan", question, signal, onProgress);
  const { openings, plan } = await planned(question, answer, signal);
  const named = openings.map((it, at) => ({ ...it, trainer: later[at].trainer }));
  const { terms, first } = await following(battle, named, left, plan, signal);
  const rest = listed(later.map((it) => it.trainer));
  const news = `The new playbook for ${listed(left)} succeeds against ${rest} in ${sampled(answer.value ?? 0)} of its sampled battles.`;
  return { terms, first: { ...first, recap: `${first.recap} ${news}` } };
}

/** One that the coach wrote goes on as it was. @param {string} text @param {Input | undefined} ownDex @returns {Promise<Beginning>} */
export async function ofFile(text, ownDex) {
  const { signal } = new AbortController();
  const name = "The position";
  /** @param {string} message @param {string} [hint] */
  const refusal = (message, hint) =>
    new Refusal({ kind: "bad_input", message, hint, place: { file: name, line: null, column: null, length: 0 } });
  const { first, terms } = readFile(text) ?? {};
  if (!first) throw refusal("this is not a position, or it is cut short", WHAT_A_POSITION_IS);
  const dex = terms ? terms.dex : ownDex;
  // This says where a position is wrong.
  await solve("advise", { dex, ours: { name, text }, options: { predict: true } }, signal);
  const standing = await step({ dex, options: {} }, { moment: first.moment, names: terms?.names ?? [[], []] }, signal);
  if (standing.ending) throw refusal("this battle is over");
  const names = [standing.scene.ours, standing.scene.theirs].map((camp) => camp.team.map((it) => it.name));
  const usual = { trainer: "The trainer", dex, goal: { losses: 0, spare: [] } };
  return { terms: { ...usual, ...terms, names }, first: { ...first, moment: standing.moment } };
}
