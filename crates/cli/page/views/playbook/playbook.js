// A playbook, in the order in which it is needed: the chance, what to do first, whom to bring, and how to play.

import { div, element, paragraph, section } from "../../dom.js";
import { withTitles } from "../../trainers.js";
import { lineView, listView } from "../report.js";
import { checklistView } from "./checklist.js";
import { courseView } from "./course.js";
import { howView, pagesView } from "./pages.js";
import { factsView, opponentsOf, summaryView } from "./summary.js";
import { jumpTo, ourTeamView, theirTeamView } from "./teams.js";

/** @import {Child} from "../../dom.js" */
/** @import {Answered, Session} from "../../session.js" */
/** @import {Battle, Playbook} from "./shapes.js" */

const MEETINGS =
  "Under each rival is the one that beats it in the likeliest course. " +
  "Its risk is how often it causes your first faint.";

/** @param {Playbook} playbook */
function runView({ trainers }) {
  const titles = ["Trainer", "Lead with", "Chance"].map((it) => element("th", { scope: "col" }, it));
  const row = (/** @type {Battle} */ it, /** @type {number} */ at) => {
    const cells = [jumpTo(`battle-${at}`, opponentsOf(it)), it.leads.join(" and "), lineView([it.chance])];
    return element(
      "tr",
      {},
      cells.map((cell) => element("td", {}, cell)),
    );
  };
  const head = element("thead", {}, element("tr", {}, titles));
  return section("The battles", element("table", { class: "listing" }, head, element("tbody", {}, trainers.map(row))));
}

/** One trainer of several. @param {Playbook} playbook @param {number} at */
function battleView(playbook, at) {
  const battle = playbook.trainers[at];
  const lead = [
    "Lead with ",
    element("strong", {}, battle.leads.join(" and ")),
    ", for ",
    ...lineView([battle.chance]),
  ];
  return element(
    "section",
    { class: "battle", id: `battle-${at}`, tabindex: -1 },
    div("battle-head", element("h2", {}, `${at + 1}. ${opponentsOf(battle)}`), factsView(battle.facts)),
    paragraph("", lead, "."),
    theirTeamView(battle, at),
    pagesView(playbook, at),
    courseView(playbook, at),
  );
}

/** @param {Playbook} playbook @param {Answered} shown @param {Session} session @param {Child} buttons */
export function playbookView(playbook, shown, session, buttons) {
  const { trainers, preparation, risks, risksTitle } = playbook;
  const isRun = trainers.length > 1;
  const meaning = paragraph("faint small meetings", MEETINGS);
  const theirs = isRun ? runView(playbook) : section("Who deals with whom", theirTeamView(trainers[0], 0), meaning);
  return div(
    "findings is-playbook",
    summaryView(playbook, shown.answer, session, buttons),
    preparation && checklistView(preparation, playbook, session),
    div("both-teams", section("Bring", ourTeamView(playbook, session)), theirs),
    section("How to play", howView(playbook), isRun ? meaning : pagesView(playbook, 0)),
    risks.length > 0 && section(risksTitle, listView(risks.map((it) => withTitles(it, trainers)))),
    isRun ? trainers.map((_, at) => battleView(playbook, at)) : courseView(playbook, 0),
  );
}
