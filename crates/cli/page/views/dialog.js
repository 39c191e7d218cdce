// The dialog that opens on one pair.

import { button, byId, div, element, paragraph, redraw, span } from "../dom.js";
import { duel, faultOf } from "../engine.js";
import { number, percent } from "../figures.js";
import { canFixPairs } from "../settings.js";
import { caveatMark } from "./course.js";
import { duelView } from "./duel.js";
import { bar, cellOf, chance, table } from "./parts.js";
import { problemView } from "./problem.js";

/** @import {Child} from "../dom.js" */
/** @import {Answered, Session} from "../session.js" */
/** @import {HeatCell, PokemonFight} from "../types.js" */

const dialog = /** @type {HTMLDialogElement} */ (byId("duel"));
let loading = new AbortController();

dialog.addEventListener("close", () => dialog.open || loading.abort());
// Only the backdrop is the dialog's own; its content fills the rest.
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

/** @param {Session} session @param {string} ours @param {string} theirs */
function actions(session, ours, theirs) {
  /** @param {"lock" | "ban" | "pair"} list @param {string} entry @param {string} add @param {string} remove */
  const action = (list, entry, add, remove) =>
    button(session.work[list].includes(entry) ? remove : add, () => {
      dialog.close();
      session.toggle(list, entry);
    });
  return div(
    "actions",
    action("lock", ours, `Lock ${ours}`, `Unlock ${ours}`),
    action("ban", ours, `Ban ${ours}`, `Unban ${ours}`),
    canFixPairs(session.context) && action("pair", `${ours}=${theirs}`, "Fix this fight", "Free this fight"),
  );
}

/** @param {HeatCell | undefined} cell */
function plainView(cell) {
  if (!cell) return [];
  const { score, win, draw } = cell;
  if (score === null) return [paragraph("", "These two may not meet.")];
  const scored = paragraph("moves", span("faint", "Score "), number(score));
  if (win === null) return [scored, paragraph("faint", "These scores give no chances.")];
  // Subtraction leaves specks, which would read as a tiny chance.
  const loss = Math.round((1 - win - (draw ?? 0)) * 1e12) / 1e12;
  const results = /** @type {[string, number, string][]} */ ([
    ["Win", win, "good"],
    ["Draw", draw ?? 0, "caution"],
    ["Loss", loss, "bad"],
  ]);
  return [
    scored,
    table(["Result", "Chance"], results, ([name, share, tone]) => [
      name,
      div("share", span("figure", percent(share)), bar(share, tone)),
    ]),
  ];
}

/**
 * @param {Answered} shown
 * @param {Session} session
 * @param {{ours: string, theirs: string}} names
 * @param {PokemonFight} [fight] A fight of the plan, in which our fighter may already be worn.
 */
export async function openDialog(shown, session, names, fight) {
  const { ours, theirs } = names;
  /** @param {Child} figure @param {Child[]} body */
  const draw = (figure, body) => {
    const title = element("h2", { id: "duel-title" }, ours, span("faint", " vs "), theirs);
    const close = button("×", () => dialog.close(), {
      class: "quiet close",
      "aria-label": "Close",
      "data-key": "close",
    });
    redraw(dialog, div("sheet", div("sheet-head", title, figure, close), body, actions(session, ours, theirs)));
  };
  const { answer, question } = shown;
  const isPokemon = answer.rules === "pokemon";
  const cell = cellOf(answer, ours, theirs);
  dialog.classList.toggle("is-wide", isPokemon);
  draw(null, isPokemon ? [paragraph("faint", "Playing the duel…")] : plainView(cell));
  if (!dialog.open) dialog.showModal();
  if (!isPokemon) return;
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  try {
    const detail = { ...(await duel(question, names, signal)), ...fight };
    const inSecret = "mix" in answer && " Here they know our moves; the table supposes that both choose in secret.";
    const setting = fight ? "As in the plan, after the fights before it." : ["One on one, both fresh.", inSecret];
    draw(chance(detail.win, caveatMark(detail)), [paragraph("faint", setting), ...duelView(ours, theirs, detail)]);
  } catch (error) {
    if (!signal.aborted)
      draw(null, [problemView(faultOf(error), undefined, () => openDialog(shown, session, names, fight))]);
  }
}
