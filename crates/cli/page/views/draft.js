// Saying what both sides showed in a draft's step.

import { button, div, element, paragraph, redraw, section } from "../dom.js";
import { processOf } from "../settings.js";

/** @import {Session} from "../session.js" */
/** @import {Answer} from "../types.js" */
/** @import {DraftStep} from "../work.js" */

const SIDES = /** @type {const} */ (["ours", "theirs"]);

/** @type {Record<string, [string, string]>} */
const QUESTIONS = {
  defender: ["Our defender", "Their defender"],
  attackers: ["Our two attackers", "Their two attackers"],
  refusal: ["Ours that they refused", "Theirs that we refused"],
  ban: ["Ours that they banned", "Theirs that we banned"],
  deck: ["Our deck", "Their deck"],
};

/** Who may be named for each side. @param {Answer} answer @param {DraftStep | undefined} last @param {string} process */
function candidates({ step, defenders = [], ours_left = [], theirs_left = [] }, last, process) {
  return SIDES.map((side, at) => {
    const mustStay = process === "last-hero" && last?.winner === side;
    if (last && (step === "refusal" || mustStay)) return last[side];
    return [ours_left, theirs_left][at].filter((name) => name !== defenders[at]);
  });
}

/** @param {Answer} answer @param {Session} session */
export function draftStepView(answer, session) {
  const questions = QUESTIONS[answer.step ?? ""];
  if (!questions) return undefined;
  const process = processOf(session.work);
  const steps = session.work.steps?.[process] ?? [];
  const offered = candidates(answer, steps.at(-1), process);
  const count = answer.choices?.[0].choice.length ?? 1;
  /** @type {DraftStep} */
  const shown = { ours: [], theirs: [] };
  for (const [at, side] of SIDES.entries()) if (offered[at].length === count) shown[side] = offered[at];
  const view = div("card stack");

  const isWhole = () => SIDES.every((side) => shown[side].length === count);
  const commit = () =>
    session.isStale ||
    session.change((work) => Object.assign(work, { steps: { ...work.steps, [process]: [...steps, shown] } }));
  /** @param {"ours" | "theirs"} side @param {string} name */
  const tap = (side, name) => {
    const others = shown[side].filter((it) => it !== name);
    shown[side] = others.length < shown[side].length ? others : [...others, name].slice(-count);
    draw();
    if (isWhole() && answer.step !== "deck") commit();
  };
  /** @param {"ours" | "theirs"} side @param {number} at */
  const group = (side, at) => {
    const pick = (/** @type {string} */ name) =>
      button(name, () => tap(side, name), {
        class: "pick",
        "aria-pressed": shown[side].includes(name),
        "data-key": `${side} ${name}`,
      });
    const picks = div("actions", offered[at].map(pick));
    return element(
      "div",
      { role: "group", "aria-label": questions[at] },
      paragraph("field-label", questions[at]),
      picks,
    );
  };
  /** @param {"ours" | "theirs"} winner @param {string} label */
  const result = (winner, label) =>
    button(label, () => Object.assign(shown, { winner }) && commit(), {
      class: "primary",
      disabled: !isWhole(),
      "data-key": `${winner} won`,
    });
  const draw = () =>
    redraw(
      view,
      SIDES.map(group),
      answer.step === "deck" && div("actions", result("ours", "We won"), result("theirs", "They won")),
    );
  draw();
  return section("Tap what was shown", view);
}
