// The answers that are one choice in the open: a team, a line-up, an order of attack.

import { div, element, paragraph, section, span } from "../dom.js";
import { counted, number } from "../figures.js";
import { caveatMark, lineOf } from "./course.js";
import { fightCards } from "./fights.js";
import { alternatives, chance, firstOf, listed, table, team, verdict } from "./parts.js";

/** @import {Session} from "../session.js" */
/** @import {Attack, Attacker, Lineup, Pair, Pick, Strike} from "../types.js" */
/** @import {OpenDuel} from "./fights.js" */

/** @param {Pick} pick @param {Session} session */
export function pickView(pick, session) {
  const { best_against: answers = [], shares } = pick;
  const role = (/** @type {string} */ name, /** @type {number} */ index) =>
    shares ? `total ${number(shares[index])}` : `best against ${answers.filter((it) => it.ours === name).length}`;
  const knowsChances = answers[0]?.win != null;
  const row = (/** @type {Pair} */ it) => [
    span("name", it.theirs),
    [it.ours, it.duel && span("faint", `: ${lineOf(it.duel.our_line)}`)],
    it.win == null ? span("figure", number(it.score)) : chance(it.win, it.duel && caveatMark(it.duel)),
  ];
  return [
    div("card summary", verdict(pick), team(session, pick.team, role)),
    answers.length > 0 &&
      section("Who answers whom", table(["Rival", "Best answer", knowsChances ? "Wins" : "Score"], answers, row)),
    alternatives(session, pick, "Team", (other) => listed(other.team)),
  ];
}

/** @param {Lineup} lineup @param {Session} session @param {OpenDuel} open */
export function lineupView(lineup, session, open) {
  const { pairs, wins, draws = 0, losses = 0, bench } = lineup;
  const inWords = (/** @type {Pair} */ pair) => `${pair.ours} vs ${pair.theirs}`;
  const kept = new Set(pairs.map(inWords));
  const fielded = team(
    session,
    pairs.map((it) => it.ours),
    (_, index) => `vs ${pairs[index].theirs}`,
  );
  if (wins !== undefined) {
    const results = `${counted(wins, "win")}, ${counted(draws, "draw")} and ${counted(losses, "loss", "losses")}`;
    fielded.append(paragraph("faint", `Expect ${results}.`));
  }
  if (bench.length > 0) fielded.append(paragraph("faint", `Sitting out: ${listed(bench)}.`));
  return [
    div("card summary", verdict(lineup), fielded),
    section("The fights", fightCards(pairs, lineup.unmatched, open)),
    alternatives(session, lineup, "What changes", (other) =>
      listed(other.pairs.map(inWords).filter((it) => !kept.has(it))),
    ),
  ];
}

/** @param {Strike} strike */
function strikeItem({ target, hits, move, unmodelled = [] }) {
  const caveat = unmodelled.length > 0 && span("caution", ` ? Not modelled: ${unmodelled.join(", ")}`);
  return element(
    "li",
    {},
    span("name", target),
    " ",
    span("faint", counted(hits, "hit"), move && ` of ${move}`),
    caveat,
  );
}

/** @param {Attack} attack */
export function attackView(attack) {
  const unfelled = (/** @type {Attacker} */ it) => it.out_of_reach?.length ?? 0;
  const ranked = attack.attackers.toSorted(
    (a, b) => unfelled(a) - unfelled(b) || a.damage_taken - b.damage_taken || a.hits - b.hits,
  );
  const [shown, rest] = firstOf(ranked);
  const cards = shown.map(({ name, hits, damage_taken, order, out_of_reach }) => {
    const [strikes, unlisted] = firstOf(order);
    return element(
      "li",
      { class: "card" },
      div("fight-head", element("h3", {}, name), span("figure", counted(hits, "hit"))),
      paragraph("faint", `Takes ${number(damage_taken)} damage`),
      element("ol", { class: "strikes" }, strikes.map(strikeItem)),
      unlisted,
      out_of_reach && paragraph("bad", `Not counted, as no KO is sure: ${listed(out_of_reach)}`),
    );
  });
  const about = paragraph("faint", "Each of ours alone against them all, the least hurt first.");
  return [section("Hits needed, and the order of attack", about, element("ul", { class: "cards" }, cards), rest)];
}
