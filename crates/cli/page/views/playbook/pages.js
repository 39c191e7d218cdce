// A page of rules for each rival, each rule with its reason and its worth.

import { div, element, paragraph, span } from "../../dom.js";
import { titleOf } from "../../trainers.js";
import { lineView } from "../report.js";
import { pageId, particulars } from "./teams.js";

/** @import {Instruction, Page, Playbook} from "./shapes.js" */

const HOW = {
  single: "Each turn, read the page of the rival that is out, and obey the first rule that fits and can be obeyed.",
  double:
    "In a double battle, read the page with the lowest number whose rival is out, and aim at that rival unless it says otherwise. " +
    "For each of yours, obey the first rule that fits and can be obeyed.",
  otherwise:
    "Failing all, use the move listed for yours, or else its first attack that can be chosen. " +
    "To send somebody in, take the first in that list who can come.",
  worth:
    "A rule's worth is the points of chance, or the faints, lost without it. Worths are sampled, and do not add up.",
  lines: "This plan has no rules. Send the one named against each rival, and use its moves in that order.",
};

/** @param {Playbook} playbook */
export function howView({ trainers }) {
  const pages = trainers.flatMap((it) => it.pages);
  if (pages.length === 0) return paragraph("faint small", HOW.lines);
  const formats = new Set(trainers.map((it) => (it.isDouble ? HOW.double : HOW.single)));
  const hasWorths = pages.some((page) => [...page.before, ...page.after].some((it) => it.worth));
  return paragraph("faint small", [...formats, HOW.otherwise, hasWorths ? HOW.worth : ""].join(" "));
}

/** @param {Instruction[]} instructions */
function instructionsView(instructions) {
  const item = (/** @type {Instruction} */ { number, line, worth, why }) =>
    element(
      "li",
      {},
      span("rule-number", number ? `${number}` : ""),
      " ",
      div(
        "",
        paragraph("", lineView(line)),
        worth && paragraph("reason", span("worth", worth), span("why", " ", why, ".")),
      ),
    );
  return instructions.length > 0 && element("ul", { class: "rules" }, instructions.map(item));
}

/** @param {Playbook} playbook @param {number} at The trainer's place in the run. */
export function pagesView(playbook, at) {
  const { pages, rivals, isDouble } = playbook.trainers[at];
  /** @param {Page} page @param {number} order */
  const pageView = ({ rival, before, usualTitle, usual, after }, order) => {
    // With two rivals out, the earlier page is read.
    const title = isDouble ? `Page ${order + 1}: against ` : "Against ";
    const place = rivals.findIndex((it) => it.pokemon.name === rival);
    const { pokemon, twin } = rivals[place];
    const facts = [
      twin?.replace(/^.*(?='s, )/, titleOf),
      pokemon.ability,
      pokemon.item,
      pokemon.moves.join(", "),
    ].filter(Boolean);
    const attacks = usual.map(([name, move]) => element("li", {}, span("", name, " ", span("strong", move))));
    return element(
      "div",
      { class: "card rival-page", id: pageId(at, place), tabindex: -1 },
      element("h3", { class: "who" }, span("", span("faint", title), rival), particulars(pokemon)),
      paragraph("faint detail", facts.join(" · ")),
      instructionsView(before),
      div("usual", paragraph("field-label", usualTitle), element("ol", {}, attacks)),
      instructionsView(after),
    );
  };
  return div("rival-pages", pages.map(pageView));
}
