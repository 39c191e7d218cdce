// The team, and the buttons that lock a fighter in or ban it.

import { div, element, span } from "../dom.js";

/** @import {Session} from "../session.js" */
/** @import {Answer} from "../types.js" */

/** A line-up may field a million. */
const MOST_SHOWN = 120;

/** @param {Session} session @param {string} name @param {string} place Tells apart one fighter's buttons on a page. */
export function lockAndBan(session, name, place) {
  /** @param {"lock" | "ban"} list @param {string} verb */
  const toggle = (list, verb) =>
    element("button", {
      type: "button",
      onclick: (/** @type {Event} */ event) => {
        session.toggle(list, name);
        // The answer, and the redrawing with it, may be a second away.
        /** @type {Element} */ (event.currentTarget).ariaPressed = String(session.work[list].includes(name));
      },
      class: `toggle is-${list}`,
      title: list === "lock" ? "Lock: always bring" : "Ban: never bring",
      "aria-label": `${verb} ${name}`,
      "aria-pressed": session.work[list].includes(name),
      "data-key": `${place} ${list} ${name}`,
    });
  return span("toggles", toggle("lock", "Lock"), toggle("ban", "Ban"));
}

/** @param {Answer} answer @param {Session} session */
export function teamView(answer, session) {
  const fights = answer.fights ?? answer.pairs ?? [];
  const names = answer.team ?? fights.map((it) => it.ours);
  const member = (/** @type {string} */ name) => {
    const rivals = fights.filter((it) => it.ours === name).map((it) => it.theirs);
    const role = rivals.length > 0 && span("faint", `vs ${rivals.join(", ")}`);
    return element("li", {}, div("", span("name", name), " ", role), lockAndBan(session, name, "team"));
  };
  return names.length > 0 && element("ul", { class: "team" }, names.slice(0, MOST_SHOWN).map(member));
}
