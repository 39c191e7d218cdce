// The body of a Pokémon duel's dialog: damage both ways, the chance turn by turn, and what can go wrong.

import { div, element, paragraph, span } from "../dom.js";
import { percent } from "../figures.js";
import { caveats, lineOf, mainLoss, tags } from "./course.js";

/** @import {Duel, MoveDamage, PokemonSet} from "../types.js" */

const FEWEST_TURNS = 5;

/** @param {string} name @param {MoveDamage | undefined} damage @param {boolean} isUsed */
function moveRow(name, damage, isUsed) {
  const label = span("move-name", name, isUsed && span("unseen", " (used)"));
  const attributes = { class: isUsed && "is-used" };
  if (!damage?.most) return element("li", attributes, label, span("faint", "No damage"));
  const { least, most, target_hp } = damage;
  const range = (/** @type {(points: number) => number} */ scaled) =>
    least === most ? `${scaled(least)}` : `${scaled(least)}–${scaled(most)}`;
  const shares = { "--least": Math.min(1, least / target_hp), "--most": Math.min(1, most / target_hp) };
  return element(
    "li",
    attributes,
    label,
    span(
      "amount",
      span("figure", `${range((it) => Math.floor((100 * it) / target_hp))}%`),
      " ",
      span(
        "faint",
        range((it) => it),
      ),
    ),
    element("span", { class: "damage", ...shares }),
  );
}

/** @param {string} className @param {string} name @param {PokemonSet} set @param {string[]} line @param {MoveDamage[]} damages */
function side(className, name, set, line, damages) {
  const facts = [!name.startsWith(set.species) && set.species, `Lv ${set.level}`, set.ability, set.item];
  const moves = set.moves.map((move) =>
    moveRow(
      move,
      damages.find((it) => it.name === move),
      line.includes(move),
    ),
  );
  return div(
    `card duellist ${className}`,
    div(
      "duellist-head",
      element("h3", {}, name),
      element(
        "ul",
        { class: "tags" },
        set.types.map((it) => element("li", {}, it)),
      ),
    ),
    paragraph("faint", facts.filter(Boolean).join(" · ")),
    paragraph("faint", `${set.stats.hp} HP · ${set.stats.spe} Speed`),
    element("ul", { class: "move-list" }, moves),
  );
}

/** @param {number[]} wins */
function turnByTurn(wins) {
  // The list ends where the chance stops growing.
  const padded = Array.from({ length: Math.max(wins.length, FEWEST_TURNS) }, (_, turn) => wins[turn] ?? wins.at(-1));
  const turns = padded.map((win, turn) =>
    element(
      "li",
      {},
      span("faint", `Turn ${turn + 1}`),
      element("span", { class: "column", "--share": win }),
      span("figure", percent(win)),
    ),
  );
  if (!wins.some((win) => win > 0)) return paragraph("faint", "We never get the KO and survive.");
  return element("ol", { class: "turns scroll", tabindex: 0, "aria-label": "The chance of a KO by each turn" }, turns);
}

/** @param {Duel} duel */
function risks(duel) {
  const ourUnused = duel.unused_moves.filter((move) => !duel.their_unused_moves.includes(move));
  const unmodelled = caveats(duel).filter(Boolean);
  return [
    element("h3", {}, "What can go wrong"),
    paragraph("", span("faint", "Their best reply: "), lineOf(duel.their_line)),
    mainLoss(duel),
    duel.both_faint > 0 && paragraph("", span("faint", "Both faint: "), percent(duel.both_faint)),
    duel.timeout > 0 && paragraph("", span("faint", "Neither faints in 30 turns: "), percent(duel.timeout)),
    duel.win >= 1 && paragraph("", "Never lost in this model."),
    element("h3", {}, "What is left out"),
    ...unmodelled,
    ourUnused.length > 0 && paragraph("", span("faint", "Our moves not tried: "), ourUnused.join(", ")),
    paragraph(
      "faint",
      unmodelled.length === 0 && "Every effect here is modelled. ",
      "Nobody switches, heals from the bag or reacts turn by turn.",
    ),
  ];
}

/** @param {string} ours @param {string} theirs @param {Duel} duel */
export function duelView(ours, theirs, duel) {
  return [
    paragraph("moves", span("faint", "Use "), lineOf(duel.our_line)),
    tags(duel),
    div(
      "side-by-side",
      side("is-ours", ours, duel.our_set, duel.our_line, duel.our_damage),
      side("is-theirs", theirs, duel.their_set, duel.their_line, duel.their_damage),
    ),
    div(
      "side-by-side",
      div("stack", element("h3", {}, "Our KO, turn by turn"), turnByTurn(duel.win_by_turn)),
      div("stack", risks(duel)),
    ),
  ];
}
