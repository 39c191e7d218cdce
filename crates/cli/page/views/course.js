// A Pokémon duel in words, for its card and its dialog.

import { element, span } from "../dom.js";
import { counted, percent } from "../figures.js";

/** @import {Course, Lines} from "../types.js" */

/** What stands beside a chance that leaves something out, as in the reports. @param {Lines} lines */
export function caveatMark({ unmodelled, their_unused_moves }) {
  if (unmodelled.length > 0) return "?";
  return their_unused_moves.length > 0 ? "*" : "";
}

/** @param {string[]} moves */
export const lineOf = (moves) => moves.join(", then ");

/** @param {Course & {win: number}} course */
export function tags({ win, moves_first, hits, hp_left, safe_through_crit }) {
  // These describe won duels only, which would mislead where those are the exception.
  const ifWon = win < 0.5 ? ", if won" : "";
  const order = { 0: "Moves second", 1: "Moves first" }[moves_first] ?? `First ${percent(moves_first)} of the time`;
  const tag = (/** @type {string} */ text, className = "") => element("li", { class: className }, text);
  return element(
    "ul",
    { class: "tags" },
    tag(order),
    hits ? tag(counted(hits, "hit") + ifWon) : null,
    hp_left &&
      tag(`${hp_left.least === hp_left.likely ? "" : "About "}${hp_left.likely}/${hp_left.max} HP left${ifWon}`),
    hp_left && (safe_through_crit ? tag("Safe through a crit", "good") : tag("Not safe through a crit", "caution")),
  );
}

/** @param {Course} course */
export function mainLoss({ main_loss }) {
  return (
    main_loss && element("p", {}, span("faint", "Main risk: "), `${main_loss.text} (${percent(main_loss.chance)})`)
  );
}

/** @param {Lines} lines */
export function caveats({ unmodelled, their_unused_moves }) {
  return [
    unmodelled.length > 0 && element("p", { class: "caution" }, `? Not modelled: ${unmodelled.join(", ")}`),
    their_unused_moves.length > 0 &&
      element("p", { class: "caution" }, `* Not counted: their ${their_unused_moves.join(", ")}`),
  ];
}
