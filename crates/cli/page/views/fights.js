// A card for each fight.

import { button, div, element, paragraph, span } from "../dom.js";
import { number, percent, tone } from "../figures.js";
import { caveatMark, caveats, lineOf, mainLoss, tags } from "./course.js";
import { bar, chance, firstOf } from "./parts.js";

/** @import {Fight, Pair, PokemonFight} from "../types.js" */
/** @typedef {(ours: string, theirs: string, fight?: PokemonFight) => void} OpenDuel */

const ENTRIES = { leads: "Lead", enters: "Send in", stays: "Stay in", returns: "Send back in" };

/** @param {Pair | Fight | PokemonFight} fight @returns {fight is PokemonFight} */
export const isPokemonFight = (fight) => "our_line" in fight;

/** @param {PokemonFight} fight */
function pokemonDetails(fight) {
  const backups = fight.backups.map((name, at) => `${name}\u00a0${percent(fight.backup_wins[at])}`);
  return [
    paragraph("moves", lineOf(fight.our_line)),
    tags(fight),
    fight.switch_hit && paragraph("", `Takes ${fight.switch_hit} on the way in`),
    mainLoss(fight),
    ...caveats(fight),
    paragraph(
      "faint backups",
      backups.length > 0 ? `Backups, if fresh: ${backups.join(", ")}` : "No backup in the team",
    ),
  ];
}

/** @param {Pair | Fight} fight */
function plainDetails(fight) {
  const backups = "backups" in fight ? fight.backups : [];
  if (fight.duel) return [paragraph("moves", lineOf(fight.duel.our_line)), ...caveats(fight.duel)];
  return [
    fight.win != null && fight.win !== fight.score && paragraph("faint", `Score ${number(fight.score)}`),
    backups.length > 0 && paragraph("faint", `Backups: ${backups.join(", ")}`),
  ];
}

/** @param {Pair | Fight | PokemonFight} fight @param {number} place @param {boolean} isWeakest @param {OpenDuel} open */
export function fightCard(fight, place, isWeakest, open) {
  const { ours, theirs, win, score } = fight;
  const pokemon = isPokemonFight(fight) ? fight : undefined;
  const lines = pokemon ?? fight.duel;
  const entry = pokemon && `${ENTRIES[pokemon.entry]}${pokemon.variant === "mega" ? " as a Mega" : ""}`;
  const names = [span("name", ours), " ", span("faint", "vs"), " ", span("name", theirs)];
  const opener = button(names, () => open(ours, theirs, pokemon), { "data-key": `fight ${ours} ${theirs}` });
  return element(
    "li",
    { class: "card fight" },
    paragraph("eyebrow", span("place", `${place}`), entry, isWeakest && span("weakest", "Weakest link")),
    div(
      "fight-head",
      element("h3", {}, opener),
      win == null ? span("figure", number(score)) : chance(win, lines && caveatMark(lines)),
    ),
    win != null && bar(win, tone(win)),
    pokemon ? pokemonDetails(pokemon) : plainDetails(fight),
  );
}

/** @param {string} rival @param {number | undefined} place */
export function unansweredCard(rival, place = undefined) {
  return element(
    "li",
    { class: "card fight is-unanswered" },
    place ? paragraph("eyebrow", span("place", `${place}`)) : null,
    element("h3", {}, span("bad", "Nobody"), " ", span("faint", "vs"), " ", span("name", rival)),
  );
}

/** @param {(Pair | Fight)[]} fights @param {string[]} unmatched @param {OpenDuel} open */
export function fightCards(fights, unmatched, open) {
  const [shown, rest] = firstOf([...fights, ...unmatched]);
  const cards = shown.map((it, at) =>
    typeof it === "string" ? unansweredCard(it) : fightCard(it, at + 1, false, open),
  );
  const className = fights[0]?.duel ? "cards" : "cards is-compact";
  return div("", element("ol", { class: className }, cards), rest);
}
