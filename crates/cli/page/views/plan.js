// The plan: its chance, the team, the fights and the threats.

import { div, element, paragraph, section, span } from "../dom.js";
import { counted, percent } from "../figures.js";
import { caveatMark } from "./course.js";
import { fightCard, fightCards, isPokemonFight, unansweredCard } from "./fights.js";
import { alternatives, cellOf, chance, headline, listed, proof, table, team, verdict } from "./parts.js";

/** @import {Session} from "../session.js" */
/** @import {Plan} from "../types.js" */
/** @import {OpenDuel} from "./fights.js" */

/** The gravest mark that any of the fights has. @param {Plan["fights"]} fights */
const markOf = (fights) => fights.filter(isPokemonFight).map(caveatMark).sort().at(-1) ?? "";

/** @param {Plan} plan */
function pokemonVerdict(plan) {
  const mark = markOf(plan.fights);
  const style = plan.switch === "hit" ? "Set style. " : "Shift style. ";
  if (plan.unmatched.length === 0) {
    return headline("Chance that nobody faints", chance(plan.value, mark), [style, proof(plan)]);
  }
  const others = plan.fights.length > 0 && ` The other fights: ${percent(plan.fights_won ?? 0)}${mark}. `;
  const gap = span("bad", `No answer to ${listed(plan.unmatched)}.`);
  return headline("Chance that nobody faints", chance(0), [gap, others, proof(plan)]);
}

/** @param {Plan} plan @param {NonNullable<Plan["trainers"]>} trainers @param {OpenDuel} open */
function battles(plan, trainers, open) {
  const weakest = plan.fights[plan.weakest_link ?? -1];
  return trainers.map(({ name, rivals, win }) => {
    const cards = rivals.map((rival, at) => {
      const fight = plan.fights.find((it) => it.trainer === name && it.theirs === rival);
      return fight ? fightCard(fight, at + 1, fight === weakest, open) : unansweredCard(rival, at + 1);
    });
    const mark = markOf(plan.fights.filter((it) => it.trainer === name));
    return section(
      trainers.length > 1 ? `${name}: ${percent(win)}${mark}` : "The fights",
      element("ol", { class: "cards" }, cards),
    );
  });
}

/** @param {Plan} plan */
function threats(plan) {
  if (plan.threats.length === 0) {
    const knowsChances = plan.fights.some((it) => it.win != null);
    return (
      knowsChances &&
      section("Threats", paragraph("faint", "None: someone of ours is likely enough to beat each rival."))
    );
  }
  const hasSeveral = (plan.trainers ?? []).length > 1;
  return section(
    "Threats",
    table(["Rival", "Our best answer", "Wins"], plan.threats, (it) => [
      [span("name", it.name), hasSeveral && span("faint", ` ${it.trainer}`)],
      it.closest ?? "Nobody",
      chance(it.best_win, cellOf(plan, it.closest, it.name)?.label.match(/[?*]$/)?.[0]),
    ]),
  );
}

/** @param {Plan} plan @param {Session} session @param {OpenDuel} open */
export function planView(plan, session, open) {
  const role = (/** @type {string} */ name) => {
    const fights = plan.fights.filter((it) => it.ours === name);
    if (fights.length === 0) return "in reserve";
    return fights.length === 1 ? `vs ${fights[0].theirs}` : counted(fights.length, "fight");
  };
  const { trainers } = plan;
  return [
    div("card summary", trainers ? pokemonVerdict(plan) : verdict(plan), team(session, plan.team, role)),
    ...(trainers
      ? battles(plan, trainers, open)
      : [section("The fights", fightCards(plan.fights, plan.unmatched, open))]),
    threats(plan),
    alternatives(session, plan, "Team", (other) => listed(other.team)),
  ];
}
