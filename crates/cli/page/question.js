// Turns the user's work into a question for the engine.

import { inForce, LISTS } from "./constraints.js";
import { SIDES, stepsOf } from "./draft.js";
import {
  entriesOf,
  GAMES,
  isSent,
  OTHER_FILES,
  obeys,
  objectivesOf,
  processOf,
  rulesFor,
  SETTINGS,
  stockOf,
} from "./settings.js";
import { isFilled, sourcesOf } from "./work.js";

/** @import {Context} from "./settings.js" */
/** @import {Input, OptionValue, Question, Setting} from "./types.js" */
/** @import {DraftStep, Source, Work} from "./work.js" */

export const OUR_POKEMON = "Your Pokémon";

/** A different name for each source, so that an error's place leads back to one pane. @param {Work} work */
export function namesOf(work) {
  /** @type {Map<Source, string>} */
  const names = new Map();
  for (const source of sourcesOf(work)) {
    const wanted = work.mode === "boss" && source === work.ours ? OUR_POKEMON : source.name.trim() || "Rival";
    let name = wanted;
    for (let count = 2; [...names.values()].includes(name); count++) name = `${wanted} ${count}`;
    names.set(source, name);
  }
  return names;
}

/** "$28", "0,3" and, for a chance, "30%". Anything else goes as it was typed. @param {Setting} setting @param {string} text */
function plainNumber({ isChance }, text) {
  // A comma before three digits may part thousands, and is left for the engine to refuse.
  const bare = text.replace(/^\p{Sc}\s*|\s*\p{Sc}$/gu, "").replace(/^(-?0|-?\d*(?=,\d\d?\b)),(\d+)/, "$1.$2");
  const percent = isChance && bare.match(/^(\d*\.?\d+)\s*%$/);
  return percent ? `${percent[1]}e-2` : bare;
}

/** @param {Setting} setting @param {string} text @returns {OptionValue} */
function optionValue(setting, text) {
  if (setting.kind === "switch") return true;
  if (setting.kind === "number") return plainNumber(setting, text);
  return setting.kind === "list" ? entriesOf(text) : text;
}

/** @param {DraftStep} step */
const stepText = (step) => SIDES.map((it) => step[it].join(",") + (step.winner === it ? "*" : "")).join("=");

/** @param {Work} work @param {Context} context */
function settingsOf(work, context) {
  /** @type {Record<string, OptionValue>} */
  const options = {};
  for (const setting of SETTINGS) {
    const text = work.settings[setting.name];
    if (text && setting.hasControl && isSent(setting, context)) options[setting.name] = optionValue(setting, text);
  }
  return options;
}

/** @param {Work} work @param {Context} context */
function choicesOf(work, context) {
  /** @type {Record<string, OptionValue>} */
  const options = {};
  const objective = work.objectives[work.command];
  if (objective && objectivesOf(context).includes(objective)) options.objective = objective;
  for (const list of LISTS) if (obeys(list, context)) options[list] = inForce(work, list);
  if (work.command === "draft") {
    Object.assign(options, { process: processOf(work), step: stepsOf(work).map(stepText) }, work.playing);
    const isHere = (/** @type {string} */ name) => !work.playing?.ours.length || work.playing.ours.includes(name);
    Object.assign(options, { lock: inForce(work, "lock").filter(isHere), ban: inForce(work, "ban").filter(isHere) });
  }
  if ((context.kind === "secret" || work.command === "draft") && work.settings.seed)
    Object.assign(options, { sample: true, seed: Number(work.settings.seed) });
  return options;
}

/** @param {Work} work @param {Source | undefined} source @returns {Input | undefined} */
export function inputOf(work, source) {
  if (!source || !isFilled(source)) return undefined;
  return {
    name: namesOf(work).get(source) ?? source.name,
    ...(source.file ? { base64: source.file.base64 } : { text: source.text }),
    ...(source.part.trim() && { part: source.part.trim() }),
  };
}

/** The chosen boss, if it is one of the game's. @param {Work} work @param {string | undefined} game */
export function bossOf({ boss }, game) {
  if (!game) return undefined;
  if (boss === "own" || !GAMES.find((it) => it.name === game)?.hasBosses) return "own";
  return boss?.startsWith(`${game}/`) ? boss : undefined;
}

/** The files and the settings, with whichever sides are filled in. @param {Work} work @param {Context} context @returns {Question} */
function inputsOf(work, context) {
  const options = settingsOf(work, context);
  const files = OTHER_FILES.filter((it) => rulesFor(it, context).length > 0).map(({ name }) => [
    name,
    inputOf(work, work.files?.[name]),
  ]);
  const shared = { ...Object.fromEntries(files), options };
  const [ours, roster, dex] = [work.ours, work.roster, work.dex].map((it) => inputOf(work, it));
  if (work.mode === "table") return { table: inputOf(work, work.table), roster, ...shared };
  if (work.mode === "boss") return { ours, dex, ...shared };
  const theirs = work.command === "balance" ? [] : work.theirs.flatMap((it) => inputOf(work, it) ?? []);
  return {
    ours: "power" in options ? undefined : ours,
    theirs,
    roster,
    chart: inputOf(work, work.chart),
    dex,
    ...shared,
  };
}

/** What lists a game's fights. @param {Work} work @param {string | undefined} game @returns {Question | undefined} */
export const storyQuestionOf = (work, game) =>
  game && GAMES.find((it) => it.name === game)?.hasBosses
    ? { dex: inputOf(work, work.dex), options: { game } }
    : undefined;

/** What lists the trainers of the rival's file. @param {Work} work @param {string | undefined} game */
export const trainerListOf = (work, game) =>
  bossOf(work, game) === "own" ? inputOf(work, work.theirs[0] && { ...work.theirs[0], part: "" }) : undefined;

/**
 * What shows who is on each side. Against a boss it is ours alone.
 * @param {Work} work
 * @param {Context} context
 * @param {string | undefined} game That of the boss mode, unless the save is to say.
 */
export function castQuestionOf(work, context, game) {
  const question = inputsOf(work, context);
  if (work.mode === "boss") {
    const { skip_box, encoding } = question.options;
    question.options = { skip_box, encoding, rules: "pokemon", ...(game && { game }) };
  }
  // A large table may have gaps among those who will not play.
  if (work.command === "draft" && question.table) question.options.missing ??= "forbid";
  return question.ours || question.table ? question : undefined;
}

/**
 * @param {Work} work
 * @param {Context} context
 * @param {string | undefined} game That of the boss mode.
 * @param {{rivals: string[], benched: string[]} | undefined} fight A built-in boss's trainers, and who may not meet them.
 * @returns {Question | undefined} Nothing while a side is empty.
 */
export function questionOf(work, context, game, fight) {
  const question = inputsOf(work, context);
  Object.assign(question.options, choicesOf(work, context));
  question.stock = stockOf(work, context);
  if (work.mode === "boss") {
    const own = bossOf(work, game) === "own" && inputOf(work, work.theirs[0]);
    question.theirs = own ? [own] : fight?.rivals.map((it) => ({ name: `${game}/${it}`, text: `${game}/${it}` }));
    if (!question.theirs || !game) return undefined;
    if (fight?.benched.length) {
      question.options.ban = [...work.ban, ...fight.benched];
      question.options.spare = inForce(work, "spare").filter((it) => !fight.benched.includes(it));
    }
    question.options.game = game;
    // A lead who has died is no longer asked for.
    const leads = [question.options.lead ?? []].flat().flatMap((it) => entriesOf(String(it)));
    if (leads.some((it) => work.ban.includes(it))) delete question.options.lead;
  }
  const hasOurs = question.ours || "power" in question.options;
  return question.table || (hasOurs && (question.theirs?.length || work.command === "balance")) ? question : undefined;
}
