// The question's controls: what to ask, and its settings.

import { button, checkbox, div, element, labelled, menu, redraw, span } from "../dom.js";
import {
  followsPlan,
  hasEffect,
  hasSave,
  isPlaybook,
  isProminent,
  isSent,
  objectivesOf,
  PROMINENT_FOR_PLAYBOOK,
  processOf,
  rulesFor,
  SETTINGS,
  settingAtFault,
  settingNamed,
  TABS,
  worded,
} from "../settings.js";
import { betweenTaps } from "../taps.js";
import { chipsView } from "./chips.js";
import { aimField, bagFields, bearsOnFight, foundSettings, lacksStock, stockField } from "./playbook-controls.js";
import { playingView } from "./playing.js";

/** @import {Session} from "../session.js" */
/** @import {Setting, Tab} from "../types.js" */

/** @type {Record<string, Tab>} */
const OWN_TABS = {
  playbook: { command: "plan", label: "Playbook", about: "Before the battle" },
  coach: { command: "advise", label: "Coach", about: "Beside the game" },
};

/** @param {Session} session */
function tabs(session) {
  const { command: current, rules, mode } = session.context;
  /** @type {Record<string, (string | undefined)[]>} */
  const onlyUnder = { attack: [undefined, "pokemon", "hits", "formula"], advise: [undefined, "pokemon"] };
  const isOffered = (/** @type {Tab} */ { command }) =>
    command === current || (onlyUnder[command]?.includes(rules) ?? true);
  const offered = [...(mode === "boss" ? [OWN_TABS.playbook] : TABS), OWN_TABS.coach].filter(isOffered);
  const buttons = offered.map(({ command, label, about }) =>
    button(
      [span("tab-label", label), " ", span("tab-about", about)],
      () => command === current || session.turnTo(command),
      {
        "aria-pressed": command === current,
        "data-key": command,
      },
    ),
  );
  return element("nav", { class: "tabs", "aria-label": "Question" }, buttons);
}

/**
 * @param {Setting} setting
 * @param {string} value
 * @param {string | undefined} detected What the engine took when left to itself.
 * @param {(value: string) => void} set
 */
function field({ name, label, help, kind, choices, hint }, value, detected, set) {
  const key = { "data-key": `setting-${name}`, title: help };
  if (kind === "switch") return checkbox(label, Boolean(value), (isOn) => set(isOn ? "on" : ""), key);
  if (kind === "choice") {
    const found = choices.find(([choice]) => choice === detected)?.[1];
    const unset = found && !value ? `${found} (auto)` : (hint ?? "Auto");
    // The default is listed once.
    const others = choices.filter(([choice, text]) => text !== unset || choice === value);
    // Nothing in a table says which draft is played.
    if (name === "process") return labelled(label, menu(choices, detected ?? value, set, key), "is-choice");
    return labelled(label, menu([["", unset], ...others], value, set, key), "is-choice");
  }
  const inputmode = kind === "number" && "decimal";
  const placeholder = detected && !value ? `${detected} (auto)` : (hint ?? "Auto");
  const onchange = () => set(input.value.trim());
  const input = element("input", { value, placeholder, inputmode, onchange, ...key });
  return labelled(label, input, `is-${kind}`);
}

/** @param {Session} session @param {Setting} setting */
function settingField(session, setting) {
  const { answer } = session.shown ?? {};
  /** @type {Record<string, string | undefined>} */
  const found = { rules: answer?.rules, gen: answer?.gen, process: processOf(session.work), ...foundSettings(session) };
  const choices = setting.choices.filter(([word]) => word !== "table");
  const value = session.work.settings[setting.name] ?? "";
  const made = field({ ...worded(setting, session.context), choices }, value, found[setting.name], (it) =>
    session.set(setting.name, it),
  );
  if (settingAtFault(session.fault) === setting) made.querySelector("input")?.setAttribute("aria-invalid", "true");
  return made;
}

/** Whether the refusal on show points into a setting, or asks for it. @param {Session} session @param {Setting} setting */
function isCalledFor({ fault, context }, setting) {
  const isNamed = `${fault?.message} ${fault?.hint}`.includes(`“${worded(setting, context).label}”`);
  return isNamed || settingAtFault(fault) === setting;
}

/** @param {Session} session */
function answeredObjective({ shown, work }) {
  const answer = shown?.command === work.command ? shown.answer : undefined;
  return answer && "objective" in answer ? String(answer.objective) : undefined;
}

/** @param {Session} session */
function objectiveField(session) {
  const { context, work } = session;
  const objectives = objectivesOf(context);
  if (objectives.length === 0) return undefined;
  if (isPlaybook(context)) return !followsPlan(work) && aimField(session);
  const setting = settingNamed("objective");
  return field(
    { ...setting, choices: setting.choices.filter(([word]) => objectives.includes(word)) },
    objectives.find((it) => it === work.objectives[work.command]) ?? "",
    answeredObjective(session),
    (value) => session.change(({ objectives }) => Object.assign(objectives, { [work.command]: value })),
  );
}

/** These come last, in this order: a playbook's own, then how a file is read and how long to search. */
const LAST = [
  ...PROMINENT_FOR_PLAYBOOK,
  ...["minimize", "column", "decimal", "encoding", "battles", "effort", "time_limit"],
];
const IN_ORDER = SETTINGS.toSorted((a, b) => LAST.indexOf(a.name) - LAST.indexOf(b.name));

let isUnfolded = false;

/** @param {HTMLElement} parent @param {Session} session */
function drawControls(parent, session) {
  const { context, work } = session;
  if (work.command === "advise") return redraw(parent, tabs(session));
  const isInFront = (/** @type {Setting} */ it) => isProminent(it, context) || isCalledFor(session, it);
  /** @param {Setting} it */
  const isOffered = (it) => {
    // One that has a value stays in sight under other rules, so that it can be cleared.
    if (work.settings[it.name] && isSent(it, context)) return true;
    // In a draft it is the target over again.
    if (it.name === "points" && work.command === "draft") return false;
    if (isPlaybook(context) && !bearsOnFight(session, it)) return false;
    // A formula is what chooses its rules.
    return hasEffect(it, context) || (it.name === "damage" && isInFront(it) && rulesFor(it, context).length > 0);
  };
  const offered = IN_ORDER.filter((it) => it.hasControl && it.kind !== "file" && it.name !== "objective").filter(
    isOffered,
  );
  const further = offered.filter((it) => !isInFront(it));
  const inUse = further.filter((it) => work.settings[it.name]).length;
  const draw = () => drawControls(parent, session);
  const unfold = () => {
    isUnfolded = !isUnfolded;
    draw();
  };
  const plainField = (/** @type {Setting} */ it) => settingField(session, it);
  const fields = (/** @type {Setting[]} */ settings) =>
    settings.flatMap((it) => (it.name === "bag" ? bagFields(session, plainField, draw) : plainField(it)));
  const prominent = offered.filter((it) => isInFront(it) && it.name !== "process");
  // A playbook has so many that its switches take a row of their own.
  const switches = isPlaybook(context) ? prominent.filter((it) => it.kind === "switch") : [];
  const more = button(inUse ? `More settings (${inUse})` : "More settings", unfold, {
    class: "quiet more",
    "aria-expanded": isUnfolded,
    "data-key": "more",
  });
  const stock = isPlaybook(context) && work.settings.prepare && stockField(session);
  const isStockInFront = !hasSave(work) || work.settings.stock || lacksStock(session);
  redraw(
    parent,
    tabs(session),
    div(
      "settings",
      work.command === "draft" && plainField(settingNamed("process")),
      objectiveField(session),
      fields(prominent.filter((it) => !switches.includes(it))),
      switches.length === 0 && more,
    ),
    switches.length > 0 && div("settings is-switches", fields(switches), more),
    isStockInFront && stock,
    isUnfolded && div("settings further", fields(further), !isStockInFront && stock),
    playingView(session),
    chipsView(session),
  );
}

/** @param {Session} session */
function isMidEdit(session) {
  const field = document.activeElement;
  if (!(field instanceof HTMLTextAreaElement || (field instanceof HTMLInputElement && field.type === "text")))
    return false;
  const name = field.dataset.key?.replace("setting-", "");
  return name !== undefined && field.value.trim() !== (session.work.settings[name] ?? "");
}

/**
 * Gives a function that brings the controls up to date, but never under the user's hands: a field commits as the focus
 * leaves it, and redrawing then would swallow the Tab or the click that moved it.
 * @param {HTMLElement} parent
 * @param {Session} session
 */
export function keepControlsDrawn(parent, session) {
  let drawnFrom = "";
  const update = betweenTaps(() => {
    const { work, shown, context } = session;
    const { rules, gen } = shown?.answer ?? {};
    const facts = [
      context,
      work.settings,
      work.objectives,
      work.lock,
      work.ban,
      work.pair,
      work.spare,
      work.absent,
      work.steps,
      work.playing,
      work.draftSides,
      Boolean(session.cast),
      session.fault,
      rules,
      gen,
      answeredObjective(session),
      foundSettings(session),
      session.game,
      hasSave(work),
      lacksStock(session),
      followsPlan(work),
    ];
    if (isMidEdit(session) || JSON.stringify(facts) === drawnFrom) return;
    drawnFrom = JSON.stringify(facts);
    drawControls(parent, session);
  });
  const updateSoon = () => void setTimeout(update);
  // An edit that is given up tells of no change.
  parent.addEventListener("focusout", updateSoon);
  return updateSoon;
}
