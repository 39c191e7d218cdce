// What the user has laid down, each with a way to take it back: locks, bans, fixed fights and a draft's steps.

import { entryOf, inForce, LISTS, listed } from "../constraints.js";
import { button, div, span } from "../dom.js";
import { stepsOf, takeBack } from "../draft.js";
import { obeys } from "../settings.js";

/** @import {Session} from "../session.js" */
/** @import {List} from "../work.js" */

const WORDS = { lock: "Locked", ban: "Banned", spare: "May faint", pair: "Fixed" };

/** @param {List} list @param {string} entry @param {string | false} whyIdle @param {() => void} remove */
const chip = (list, entry, whyIdle, remove) =>
  button(
    [span("faint", WORDS[list]), " ", entry, whyIdle && span("faint", ` (${whyIdle})`), span("cross", "×")],
    remove,
    {
      class: `chip is-${whyIdle ? "idle" : list}`,
      "aria-label": `${WORDS[list]} ${entry}${whyIdle ? ` (${whyIdle})` : ""}: undo`,
      "data-key": `chip ${list} ${entry}`,
    },
  );

/** @param {Session} session */
function constraintChips(session) {
  const { work, context } = session;
  const inTheOpen = { ...context, kind: context.kind === "secret" ? "plain" : context.kind };
  // Against a boss the dead are shown in the box.
  const lists = LISTS.filter((list) => obeys(list, inTheOpen) && !(list === "ban" && work.mode === "boss"));
  /** @param {List} list @param {string} entry */
  const whyIdle = (list, entry) => {
    if (!inForce(work, list).includes(entry)) return work.mode === "boss" ? "dead" : "banned";
    return !obeys(list, context) && "not while both choose in secret";
  };
  const present = lists.flatMap((list) =>
    listed(work, list).map((entry) => chip(list, entry, whyIdle(list, entry), () => session.toggle(list, entry))),
  );
  const absent = (work.absent ?? []).filter((it) => lists.includes(it.list));
  const forget = (/** @type {string} */ text) =>
    session.change(() => Object.assign(work, { absent: work.absent?.filter((it) => JSON.stringify(it) !== text) }));
  return [
    ...present,
    ...absent.map((it) => chip(it.list, entryOf(it.name, it.rival), "not here now", () => forget(JSON.stringify(it)))),
  ];
}

/** They stand outside the answer, since a step that no longer fits the table leaves none. @param {Session} session */
function stepChips(session) {
  const steps = stepsOf(session.work);
  if (steps.length === 0) return [];
  const startAgain = () => session.undoably("The draft starts again.", () => session.change(() => steps.splice(0)));
  const told = steps.map(({ ours, theirs, winner }, at) => {
    const result = winner && { ours: ", won", theirs: ", lost" }[winner];
    return span(
      "chip",
      span("faint", `${at + 1}. `),
      ours.join(" + "),
      span("faint", " and "),
      theirs.join(" + "),
      result,
    );
  });
  return [
    ...told,
    // Beside an answer, this button is among the names.
    session.fault && button("Take back a step", () => session.change(takeBack), { "data-key": "take-back" }),
    button("Start again", startAgain, { class: "quiet", "data-key": "start-again" }),
  ];
}

/** @param {Session} session */
export function chipsView(session) {
  const chips = [...constraintChips(session), ...(session.work.command === "draft" ? stepChips(session) : [])];
  return chips.length > 0 && div("constraints", chips);
}
