// A whole answer: its findings first, then the table behind them, the small print and the downloads.

import { button, div, element, paragraph, section } from "../dom.js";
import { download } from "../inputs/files.js";
import { attackView, lineupView, pickView } from "./choices.js";
import { openDialog } from "./dialog.js";
import { heatMapView } from "./heat-map.js";
import { hiddenView } from "./hidden.js";
import { planView } from "./plan.js";

/** @import {Answered, Session} from "../session.js" */
/** @import {Attack, Hidden, Lineup, Pick, Plan} from "../types.js" */
/** @import {OpenDuel} from "./fights.js" */

const DOWNLOADS = [
  { format: "html", ending: "html", label: "Web page" },
  { format: "svg", ending: "svg", label: "Picture" },
  { format: "markdown", ending: "md", label: "Markdown" },
  { format: "csv", ending: "csv", label: "CSV" },
  { format: "json", ending: "json", label: "JSON" },
];

/** @param {Answered} shown @param {Session} session @param {OpenDuel} open */
function findings({ command, answer }, session, open) {
  if ("mix" in answer) return hiddenView(/** @type {Hidden} */ (answer), session);
  if (command === "plan") return planView(/** @type {Plan} */ (answer), session, open);
  if (command === "pick") return pickView(/** @type {Pick} */ (answer), session);
  if (command === "lineup") return lineupView(/** @type {Lineup} */ (answer), session, open);
  return attackView(/** @type {Attack} */ (answer));
}

/** @param {Answered} shown @param {Session} session */
function downloads({ command }, session) {
  const buttons = DOWNLOADS.map(({ format, ending, label }) =>
    button(label, async () => {
      const file = await session.report(format);
      if (file) download(file, `counterpick-${command}.${ending}`);
    }),
  );
  return section("Download", div("actions downloads", buttons));
}

/** @param {string[]} lines */
const bullets = (lines) =>
  element(
    "ul",
    { class: "remarks" },
    lines.map((line) => element("li", {}, line)),
  );

/** @param {Answered} shown @param {Session} session */
export function answerView(shown, session) {
  const { heat_map, warnings, notes } = shown.answer;
  /** @type {OpenDuel} */
  const open = (ours, theirs, fight) => {
    openDialog(shown, session, { ours, theirs }, fight);
  };
  const [summary, ...details] = findings(shown, session, open);
  const isTooLarge = !heat_map && shown.command !== "attack";
  return [
    summary,
    warnings.length > 0 && div("notice", bullets(warnings.map((it) => it.text))),
    ...details,
    heat_map && heatMapView(heat_map, session, open),
    isTooLarge && paragraph("faint", "The table of matchups is too large to draw."),
    notes.length > 0 && section("What this assumes", div("faint", bullets(notes))),
    downloads(shown, session),
  ];
}
