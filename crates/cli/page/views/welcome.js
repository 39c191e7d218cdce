// What the page shows until both sides are filled in, and the examples.

import { button, div, element, paragraph, span } from "../dom.js";
import { EXAMPLES } from "../examples.js";
import { bossOf } from "../question.js";
import { isFilled } from "../work.js";
import { closeSheet, openSheet } from "./sheet.js";

/** @import {Session} from "../session.js" */
/** @typedef {(example: import("../examples.js").Example) => void} OpenExample */

/** @param {OpenExample} open */
function exampleCards(open) {
  const cards = EXAMPLES.map((example) =>
    button([span("name", example.title), " ", span("faint", example.about)], () => open(example), {
      class: "card example",
      "data-key": example.title,
    }),
  );
  return div("cards", cards);
}

/** @param {OpenExample} open */
export function openExamples(open) {
  const cards = exampleCards((example) => {
    closeSheet();
    open(example);
  });
  openSheet("Examples", true).draw([cards]);
}

/** @param {Session} session */
function bossSteps({ work, game }) {
  const boss = bossOf(work, game);
  /** @type {[string, boolean][]} */
  const steps = [
    ["Drop your save file, or paste your box.", isFilled(work.ours)],
    ["Choose the game and the boss, and tap the dead.", boss === "own" ? isFilled(work.theirs[0]) : Boolean(boss)],
    ["Read the playbook, or let the coach call each turn.", false],
  ];
  const step = (/** @type {[string, boolean]} */ [text, isDone]) =>
    element("li", { class: isDone && "is-done" }, text, isDone && span("unseen", " Done."));
  return element("ol", { class: "steps" }, steps.map(step));
}

/** @param {Session} session @param {OpenExample} open */
export function welcomeView(session, open) {
  const isBoss = session.work.mode === "boss";
  return div(
    "welcome",
    element("h2", {}, isBoss ? "Beat the next boss without losing anyone." : "Who to bring, and who fights whom."),
    isBoss ? bossSteps(session) : paragraph("", "Paste your roster and the rival’s, and the answer appears here."),
    paragraph("faint", "Or start from an example:"),
    exampleCards(open),
  );
}
