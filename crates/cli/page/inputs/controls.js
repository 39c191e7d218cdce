// The question's controls: what to ask, its settings, and the locks and bans in force.

import { button, div, element, redraw, span } from "../dom.js";
import { canFixPairs, hasEffect, objectivesOf, rulesFor, SETTINGS, settingNamed, TABS } from "../settings.js";

/** @import {Session} from "../session.js" */
/** @import {Setting} from "../types.js" */

/** @param {Session} session */
function tabs(session) {
  const { command: current, rules } = session.context;
  const canAttack = current === "attack" || [undefined, "pokemon", "hits", "formula"].includes(rules);
  const buttons = TABS.filter((it) => it.command !== "attack" || canAttack).map(({ command, label, about }) =>
    button(
      [span("tab-label", label), " ", span("tab-about", about)],
      () => session.change((work) => Object.assign(work, { command })),
      { "aria-pressed": command === current, "data-key": command },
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
  if (kind === "switch") {
    const onchange = () => set(value ? "" : "on");
    const box = element("input", { type: "checkbox", checked: Boolean(value), onchange, ...key });
    return element("label", { class: "field switch" }, box, label);
  }
  const onchange = () => set(control.value.trim());
  const found = choices.find(([choice]) => choice === detected)?.[1];
  const options = [["", found && !value ? `${found} (auto)` : (hint ?? "Auto")], ...choices];
  /** @type {HTMLInputElement | HTMLSelectElement} */
  const control =
    kind === "choice"
      ? element(
          "select",
          { onchange, ...key },
          options.map(([choice, text]) => element("option", { value: choice, selected: choice === value }, text)),
        )
      : element("input", {
          value,
          placeholder: hint ?? "Auto",
          inputmode: kind === "number" && "decimal",
          onchange,
          ...key,
        });
  return element("label", { class: `field is-${kind}` }, span("field-label", label), control);
}

/** @param {Session} session @param {Setting} setting */
function settingField(session, setting) {
  const { answer } = session.shown ?? {};
  const detected = { rules: answer?.rules, gen: answer?.gen }[setting.name];
  const choices = setting.choices.filter(([word]) => word !== "table");
  return field({ ...setting, choices }, session.work.settings[setting.name] ?? "", detected, (value) =>
    session.set(setting.name, value),
  );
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
  const setting = settingNamed("objective");
  return field(
    { ...setting, choices: setting.choices.filter(([word]) => objectives.includes(word)) },
    objectives.find((it) => it === work.objectives[work.command]) ?? "",
    answeredObjective(session),
    (value) => session.change(({ objectives }) => Object.assign(objectives, { [work.command]: value })),
  );
}

/** @param {Session} session */
function constraints(session) {
  const { work, context } = session;
  /** @param {"lock" | "ban" | "pair"} list @param {string} word */
  const chips = (list, word) =>
    work[list].map((name) =>
      button([span("faint", word), " ", name, span("cross", "×")], () => session.toggle(list, name), {
        class: `chip is-${list}`,
        "aria-label": `${word} ${name}: undo`,
      }),
    );
  const all = [
    ...chips("lock", "Locked"),
    ...chips("ban", "Banned"),
    ...(canFixPairs(context) ? chips("pair", "Fixed") : []),
  ];
  return work.command !== "attack" && all.length > 0 && div("constraints", all);
}

let isUnfolded = false;

/** @param {HTMLElement} parent @param {Session} session */
function drawControls(parent, session) {
  const { context, work } = session;
  // A setting that has a value stays in sight under other rules, so that it can be cleared.
  const offered = SETTINGS.filter((it) => it.hasControl && it.kind !== "file" && it.name !== "objective").filter(
    (it) => hasEffect(it, context) || (work.settings[it.name] && rulesFor(it, context).length > 0),
  );
  const further = offered.filter((it) => !it.isProminent);
  const inUse = further.filter((it) => work.settings[it.name]).length;
  const unfold = () => {
    isUnfolded = !isUnfolded;
    drawControls(parent, session);
  };
  const prominent = offered.filter((it) => it.isProminent).map((it) => settingField(session, it));
  redraw(
    parent,
    tabs(session),
    div(
      "settings",
      objectiveField(session),
      prominent,
      button(inUse ? `More settings (${inUse})` : "More settings", unfold, {
        class: "quiet more",
        "aria-expanded": isUnfolded,
        "data-key": "more",
      }),
    ),
    isUnfolded &&
      div(
        "settings further",
        further.map((it) => settingField(session, it)),
      ),
    constraints(session),
  );
}

/** @param {Session} session */
function isMidEdit(session) {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement) || field.type !== "text") return false;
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
  let isPressed = false;
  let drawnFrom = "";
  const update = () => {
    const { work, shown, context } = session;
    const { rules, gen } = shown?.answer ?? {};
    const facts = [
      context,
      work.settings,
      work.objectives,
      work.lock,
      work.ban,
      work.pair,
      rules,
      gen,
      answeredObjective(session),
    ];
    if (isPressed || isMidEdit(session) || JSON.stringify(facts) === drawnFrom) return;
    drawnFrom = JSON.stringify(facts);
    drawControls(parent, session);
  };
  const updateSoon = () => void setTimeout(update);
  parent.addEventListener("pointerdown", (event) => {
    isPressed = event.target instanceof Element && event.target.closest("button, .switch") !== null;
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      isPressed = false;
      updateSoon();
    });
  }
  return updateSoon;
}
