// The commands and options that the page offers. The engine lists them, and says where each has an effect.

import { controls } from "./engine.js";

/** @import {Command, Setting} from "./types.js" */
/** @import {Work} from "./work.js" */

/** @typedef {{command: Command, rules: string | undefined, isHidden: boolean, mode: string}} Context */

export const { tabs: TABS, settings: SETTINGS } = await controls();

/** The options that are files, for which the work has no field of its own. */
export const OTHER_FILES = SETTINGS.filter(
  (it) => it.kind === "file" && !["table", "roster", "chart", "dex"].includes(it.name),
).filter((it) => it.hasControl && TABS.some(({ command }) => it.effects[command].flat().length > 0));

/** @param {string} name */
export const settingNamed = (name) => /** @type {Setting} */ (SETTINGS.find((it) => it.name === name));

/** The rules, of those that the inputs allow, under which a setting has an effect. @param {Setting} setting @param {Context} context */
export function rulesFor({ name, effects }, { command, isHidden, mode }) {
  // A table has its own rules, so there are none to choose.
  if (name === "rules" && mode === "table") return [];
  return (effects[command]?.[Number(isHidden)] ?? []).filter((rules) => (rules === "table") === (mode === "table"));
}

/** Whether it has an effect now, or may have once the rules are known. @param {Setting} setting @param {Context} context */
export function hasEffect(setting, context) {
  return rulesFor(setting, context).some((rules) => rules === (context.rules ?? rules));
}

/** @param {Work} work @param {string | undefined} detectedRules @returns {Context} */
export function contextOf(work, detectedRules) {
  const { command, mode, settings } = work;
  const context = {
    command,
    mode,
    rules: mode === "table" ? "table" : settings.rules || detectedRules,
    isHidden: false,
  };
  return { ...context, isHidden: Boolean(settings.hidden) && hasEffect(settingNamed("hidden"), context) };
}

/** @param {Context} context */
export function objectivesOf(context) {
  const { command, rules, isHidden } = context;
  if (!hasEffect(settingNamed("objective"), context) || (command === "plan" && rules === "pokemon")) return [];
  if (isHidden) return ["margin", "match"];
  return command === "pick" ? ["total", "cover", "worst"] : ["margin", "score", "worst", "match", "sweep"];
}

/** @param {Context} context */
export function canFixPairs(context) {
  return hasEffect(settingNamed("pair"), context) && !context.isHidden;
}
