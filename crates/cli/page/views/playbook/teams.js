// Both teams, with their types and levels, and who deals with whom.

import { button, byId, div, element, paragraph, span } from "../../dom.js";
import { lineView } from "../report.js";
import { lockAndBan } from "../team.js";
import { typeBadges } from "../types.js";

/** @import {Session} from "../../session.js" */
/** @import {Battle, Fielded, Playbook, Rival} from "./shapes.js" */

/** @param {string} id @param {string} label */
export function jumpTo(id, label) {
  const jump = () => {
    byId(id).scrollIntoView();
    byId(id).focus({ preventScroll: true });
  };
  return button(label, jump, { class: "opener", "data-key": `to ${id}` });
}

/** @param {number} battle @param {number} rival */
export const pageId = (battle, rival) => `page-${battle}-${rival}`;

/** What follows a Pokémon's name. @param {Fielded} pokemon */
export function particulars({ name, species, level, types }) {
  const isNamedSo = name.replace(/ #\d+$/, "") === species;
  return [" ", span("faint level", !isNamedSo && `${species}, `, `Lv\u00a0${level}`), " ", typeBadges(types)];
}

/** @param {Playbook} playbook @param {Session} session */
export function ourTeamView({ team, trainers }, session) {
  const leads = trainers.length > 1 ? [] : trainers[0].leads;
  const member = (/** @type {Fielded} */ it) => {
    const facts = [it.item, it.whereabouts].filter(Boolean).join(" · ");
    return element(
      "li",
      {},
      div("who", span("name", it.name), particulars(it), leads.includes(it.name) && [" ", span("lead", "Leads")]),
      paragraph("faint detail", facts && `${facts} · `, it.moves.join(", ")),
      lockAndBan(session, it.boxName, "team"),
    );
  };
  return element("ul", { class: "team line-up" }, team.map(member));
}

/** @param {Battle} battle @param {number} at Its place in the run. */
export function theirTeamView({ rivals, pages }, at) {
  /** @param {Rival} rival @param {number} place */
  const row = ({ pokemon, ours, moves, risk }, place) => {
    const hasPage = pages.some((it) => it.rival === pokemon.name);
    const name = hasPage ? jumpTo(pageId(at, place), pokemon.name) : span("strong", pokemon.name);
    return element(
      "li",
      {},
      div(
        "",
        div("who", name, particulars(pokemon)),
        ours
          ? paragraph("detail", span("arrow", ""), span("strong", ours), moves && span("faint", `: ${moves}`))
          : pages.length > 0 && paragraph("detail faint", "Not beaten in the likeliest course"),
      ),
      risk && paragraph("risk", lineView([risk]), " ", span("faint", "risk")),
    );
  };
  return element("ul", { class: "line-up is-theirs" }, rivals.map(row));
}
