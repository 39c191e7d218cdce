// The mix to play when both sides choose in secret.

import { button, div, element, paragraph, section, span } from "../dom.js";
import { counted, number, percent } from "../figures.js";
import { bar, chance, headline, listed, meaning, table } from "./parts.js";

/** @import {Session} from "../session.js" */
/** @import {Choice, Hidden} from "../types.js" */

const CHOICES_SHOWN = 20;
/** The library's own line between an equilibrium and an unfinished search. */
const SOLVED = 1e-7;

/** @param {Choice} choice */
function inWords({ team = [], leads = [], order, shuffled }) {
  if (order) return [listed(order), shuffled && span("faint", ", in random order")];
  const others = team.filter((name) => !leads.includes(name));
  return [span("name", leads.join(" and ")), span("faint", others.length ? " leads, with " : " alone"), listed(others)];
}

/** A mix whose orders are all equally likely, with one entry for each set of players. @param {Hidden["mix"]} mix */
function byPlayers(mix) {
  /** @type {Map<string, Hidden["mix"][0]>} */
  const teams = new Map();
  for (const { order = [], chance } of mix) {
    const players = order.toSorted();
    const key = JSON.stringify(players);
    const sum = chance + (teams.get(key)?.chance ?? 0);
    // Rounding may leave a sum just short of the whole.
    teams.set(key, { order: players, shuffled: true, chance: sum > 1 - 1e-12 ? 1 : sum });
  }
  return [...teams.values()].sort((a, b) => b.chance - a.chance);
}

/** @param {Hidden["mix"]} mix @param {boolean} isUniform */
function mixTable(mix, isUniform = false) {
  const row = (/** @type {Hidden["mix"][0]} */ it) => [
    div("share", span("figure", percent(it.chance)), bar(it.chance, "good")),
    inWords(it),
  ];
  return table(["How often", "Choice"], isUniform ? byPlayers(mix) : mix, row, CHOICES_SHOWN);
}

/** @param {Hidden} hidden @param {Session} session */
function advice({ mix, uniform, sample }, session) {
  const isFixed = mix.length === 1 && !mix[0].shuffled;
  if (isFixed) return div("bring", element("h2", {}, "Always choose"), paragraph("drawn", inWords(mix[0])));
  const draw = () => session.set("seed", String(crypto.getRandomValues(new Uint32Array(1))[0]));
  const how = uniform ? "Shuffle the order at random" : `Choose at random among ${counted(mix.length, "option")}`;
  return div(
    "bring",
    element("h2", {}, sample ? "This time" : "Keep them guessing"),
    paragraph("drawn", sample ? inWords(sample) : how),
    div("", button(sample ? "Draw again" : "Draw one for me", draw, { class: "primary", "data-key": "draw" })),
  );
}

/** @param {Hidden} hidden @param {Session} session */
export function hiddenView(hidden, session) {
  const { objective, target, value, exploitability, best_single: single } = hidden;
  const figure = (/** @type {number} */ it) => (objective === "margin" ? span("figure", number(it)) : chance(it));
  const proof =
    exploitability < SOLVED
      ? "No rival can hold us to less."
      : span("caution", "Not solved: a rival could hold us to ", figure(value - exploitability / 2), ".");
  const label = objective ? meaning({ objective, target }) : "Chance of winning the series";
  return [
    div("card summary", headline(label, figure(value), proof), advice(hidden, session)),
    div(
      "side-by-side",
      section("Our mix", mixTable(hidden.mix, hidden.uniform)),
      section("Their best mix", mixTable(hidden.their_mix, hidden.uniform)),
    ),
    single &&
      hidden.mix.length > 1 &&
      section(
        "If you would rather not mix",
        paragraph("", inWords(single)),
        paragraph(
          "",
          span("faint", "At worst "),
          figure(single.worst_case),
          span("faint", ", against: "),
          inWords(single.counter),
        ),
      ),
  ];
}
