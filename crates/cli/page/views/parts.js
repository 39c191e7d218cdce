// Pieces that several views share.

import { button, div, element, paragraph, section, span } from "../dom.js";
import { counted, number, percent, tone } from "../figures.js";
import { settingNamed } from "../settings.js";

/** @import {Child} from "../dom.js" */
/** @import {Session} from "../session.js" */
/** @import {Answer, Verdict} from "../types.js" */

/** An answer may have a million rows; the downloads hold them all. */
const MOST_SHOWN = 120;

/** @template T @param {T[]} items @param {number} most @returns {[T[], Child]} The first few, and a word on the rest. */
export function firstOf(items, most = MOST_SHOWN) {
  const rest = items.length - most;
  return [items.slice(0, most), rest > 0 && paragraph("faint", `${rest} more are in the JSON download.`)];
}

/** @param {string[]} names */
export function listed(names) {
  const rest = names.length - MOST_SHOWN;
  return names.slice(0, MOST_SHOWN).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

/** @param {Answer} answer @param {string | null} ours @param {string} theirs */
export function cellOf({ heat_map }, ours, theirs) {
  return heat_map?.rows.find((it) => it.name === ours)?.cells[heat_map.theirs.indexOf(theirs)];
}

/** @param {number} share From 0 to 1. @param {string} className */
export const bar = (share, className) => element("span", { class: `bar ${className}`, "--share": share });

/** @param {number} value @param {string} mark What the chance leaves out. */
export const chance = (value, mark = "") => span(`figure ${tone(value)}`, percent(value), mark);

/** @param {string} objective */
const isChance = (objective) => objective === "match" || objective === "sweep";

/** @param {string} objective @param {number} value */
export const figure = (objective, value) => (isChance(objective) ? percent(value) : number(value));

/** @param {{objective: string, target?: number}} aim */
export function meaning({ objective, target }) {
  if (objective === "match" && target) return `Chance of at least ${counted(target, "win")}`;
  return Object.fromEntries(settingNamed("objective").choices)[objective];
}

/** @param {string} label @param {Child} value @param {Child | Child[]} footnote */
export function headline(label, value, footnote) {
  return div("verdict", element("h2", {}, label), " ", div("verdict-value", value), " ", paragraph("faint", footnote));
}

/** @param {Verdict} answer */
export function proof({ optimal, objective, bound }) {
  return optimal ? "Proved best." : span("caution", `Best found, not proved: none beats ${figure(objective, bound)}.`);
}

/** @param {Verdict} answer */
export function verdict(answer) {
  const { objective, value, cost } = answer;
  const costs = cost !== undefined && ` It costs ${number(cost)}.`;
  return headline(meaning(answer), isChance(objective) ? chance(value) : number(value), [proof(answer), costs]);
}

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

/** @param {Session} session @param {string[]} names @param {(name: string, index: number) => Child} detail */
export function team(session, names, detail) {
  const [shown, rest] = firstOf(names);
  const member = (/** @type {string} */ name, /** @type {number} */ index) =>
    element(
      "li",
      {},
      div("", span("name", name), " ", span("faint", detail(name, index))),
      lockAndBan(session, name, "team"),
    );
  return div("bring", element("h2", {}, "Bring"), element("ul", { class: "team" }, shown.map(member)), rest);
}

/** @template T @param {string[]} titles @param {T[]} items @param {(item: T) => (Child | Child[])[]} cells */
export function table(titles, items, cells, most = MOST_SHOWN) {
  const [shown, rest] = firstOf(items, most);
  const head = element(
    "tr",
    {},
    titles.map((title) => element("th", { scope: "col" }, title)),
  );
  const rows = shown.map((item) =>
    element(
      "tr",
      {},
      cells(item).map((cell) => element("td", {}, cell)),
    ),
  );
  return div("", element("table", { class: "listing" }, element("thead", {}, head), element("tbody", {}, rows)), rest);
}

/**
 * @template {{value: number}} T
 * @param {Session} session
 * @param {{objective: string, alternatives: T[]}} answer
 * @param {string} title
 * @param {(other: T) => string} describe
 */
export function alternatives(session, { objective, alternatives: others }, title, describe) {
  if (others.length > 0) {
    return section(
      "Next best",
      table(["Value", title], others, (it) => [span("figure", figure(objective, it.value)), describe(it)]),
    );
  }
  if (Number(session.work.settings.top) > 1) return section("Next best", paragraph("faint", "No other was found."));
  return div(
    "",
    button("Show the next best", () => session.set("top", "4")),
  );
}
