// The dialog that opens on one pair.

import { button, byId, div, element, paragraph, redraw, span } from "../dom.js";
import { duel, faultOf } from "../engine.js";
import { canFixPairs } from "../settings.js";
import { problemView } from "./problem.js";
import { blocksView, lineView } from "./report.js";

/** @import {Child} from "../dom.js" */
/** @import {Answered, Session} from "../session.js" */
/** @import {Block, Pair} from "../types.js" */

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

/**
 * @param {Answered} shown
 * @param {Session} session
 * @param {Pair} names
 * @param {Block[]} [fight] A fight of the plan, in which our fighter may already be worn.
 */
export async function openDialog(shown, session, names, fight) {
  const { ours, theirs } = names;
  /** @param {Child[]} figure @param {Child[]} body */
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
  const { heat_map: map, view } = answer;
  const isPokemon = answer.rules === "pokemon";
  const cell = map && view.cells?.[map.rows.findIndex((it) => it.name === ours)]?.[map.theirs.indexOf(theirs)];
  dialog.classList.toggle("is-wide", isPokemon);
  draw([], [isPokemon ? paragraph("faint", "Playing the duel…") : paragraph("", cell)]);
  if (!dialog.open) dialog.showModal();
  if (!isPokemon) return;
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  try {
    const fresh = (await duel(question, names, signal)).view.blocks;
    const [heading, ...blocks] = fight ? [...fight, ...fresh.filter((it) => it.kind === "card")] : fresh;
    const inSecret = answer.mix && " Here they know our moves; the table supposes that both choose in secret.";
    const setting = fight ? "As in the plan, after the fights before it." : ["One on one, both fresh.", inSecret];
    draw(lineView(heading.lines[0].slice(1)), [paragraph("faint", setting), ...blocksView(blocks)]);
  } catch (error) {
    if (!signal.aborted)
      draw([], [problemView(faultOf(error), undefined, () => openDialog(shown, session, names, fight))]);
  }
}
