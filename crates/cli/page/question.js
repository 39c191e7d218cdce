// Turns the user's work into a question for the engine.

import { canFixPairs, OTHER_FILES, objectivesOf, rulesFor, SETTINGS } from "./settings.js";
import { isFilled, sourcesOf } from "./work.js";

/** @import {Context} from "./settings.js" */
/** @import {Input, OptionValue, Question, Setting} from "./types.js" */
/** @import {Source, Work} from "./work.js" */

/** A different name for each source, so that an error's place leads back to one pane. @param {Work} work */
export function namesOf(work) {
  /** @type {Map<Source, string>} */
  const names = new Map();
  for (const source of sourcesOf(work)) {
    const wanted = source.name.trim() || "Rival";
    let name = wanted;
    for (let count = 2; [...names.values()].includes(name); count++) name = `${wanted} ${count}`;
    names.set(source, name);
  }
  return names;
}

/** Text goes as it was typed, for the engine to read. @param {Setting} setting @param {string} text @returns {OptionValue} */
function optionValue({ kind }, text) {
  if (kind === "switch") return true;
  return kind === "list" ? text.split(",").flatMap((part) => part.trim() || []) : text;
}

/** @param {Work} work @param {Context} context */
function optionsOf(work, context) {
  /** @type {Record<string, OptionValue>} */
  const options = {};
  for (const setting of SETTINGS) {
    const text = work.settings[setting.name];
    if (text && setting.hasControl && rulesFor(setting, context).length > 0)
      options[setting.name] = optionValue(setting, text);
  }
  const objective = work.objectives[work.command];
  if (objective && objectivesOf(context).includes(objective)) options.objective = objective;
  if (work.command !== "attack") Object.assign(options, { lock: work.lock, ban: work.ban });
  if (canFixPairs(context)) options.pair = work.pair;
  if (context.isHidden && work.settings.seed)
    Object.assign(options, { sample: true, seed: Number(work.settings.seed) });
  return options;
}

/** @param {Work} work @param {Context} context @returns {Question | undefined} Nothing while a side is empty. */
export function questionOf(work, context) {
  const names = namesOf(work);
  /** @param {Source} source @returns {Input} */
  const input = (source) => ({
    name: names.get(source) ?? source.name,
    ...(source.file ? { base64: source.file.base64 } : { text: source.text }),
    ...(source.part.trim() && { part: source.part.trim() }),
  });
  /** @param {Source} source */
  const optional = (source) => (isFilled(source) ? input(source) : undefined);
  const options = optionsOf(work, context);
  const others = OTHER_FILES.filter((it) => rulesFor(it, context).length > 0).map(({ name }) => {
    const source = work.files?.[name];
    return [name, source && optional(source)];
  });
  const shared = { ...Object.fromEntries(others), roster: optional(work.roster), options };
  if (work.mode === "table") return isFilled(work.table) ? { table: input(work.table), ...shared } : undefined;
  const ours = "power" in options ? undefined : optional(work.ours);
  const theirs = work.theirs.filter(isFilled).map(input);
  if (theirs.length === 0 || !(ours || "power" in options)) return undefined;
  return { ours, theirs, chart: optional(work.chart), dex: optional(work.dex), ...shared };
}
