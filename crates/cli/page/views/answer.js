// A whole answer: its findings first, then the table behind them, the small print and the downloads.

import { button, div, element, paragraph, section } from "../dom.js";
import { download } from "../inputs/files.js";
import { openDialog } from "./dialog.js";
import { heatMapView } from "./heat-map.js";
import { blocksView, parted } from "./report.js";
import { teamView } from "./team.js";

/** @import {Answered, Session} from "../session.js" */
/** @import {Answer} from "../types.js" */

const DOWNLOADS = [
  { format: "html", ending: "html", label: "Web page" },
  { format: "svg", ending: "svg", label: "Picture" },
  { format: "markdown", ending: "md", label: "Markdown" },
  { format: "csv", ending: "csv", label: "CSV" },
  { format: "json", ending: "json", label: "JSON" },
];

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

/** @param {Answer} answer @param {Session} session */
function drawButton({ mix }, session) {
  if (!mix || (mix.length === 1 && !mix[0].shuffled)) return undefined;
  const draw = () => session.set("seed", String(crypto.getRandomValues(new Uint32Array(1))[0]));
  const label = session.work.settings.seed ? "Draw again" : "Draw one for me";
  return div("", button(label, draw, { class: "primary", "data-key": "draw" }));
}

/** @param {Answer} answer @param {Session} session */
function nextBestButton({ alternatives }, session) {
  if (alternatives?.length !== 0) return undefined;
  if (Number(session.work.settings.top) > 1) return paragraph("faint", "No other answer was found.");
  return div(
    "",
    button("Show the next best", () => session.set("top", "4")),
  );
}

/** @param {Answered} shown @param {Session} session */
export function answerView(shown, session) {
  const { answer } = shown;
  const { heat_map, warnings, notes, view } = answer;
  const open = (/** @type {string} */ ours, /** @type {string} */ theirs) =>
    openDialog(shown, session, { ours, theirs });
  const openFight = (/** @type {number} */ at) => {
    const { ours, theirs } = (answer.fights ?? answer.pairs ?? [])[at];
    openDialog(shown, session, { ours, theirs }, view.fights[at]);
  };
  const { verdict, opening, rest } = parted(view.blocks);
  const choice = div("bring", blocksView(opening), teamView(answer, session), drawButton(answer, session));
  const isTooLarge = !heat_map && ["plan", "pick", "lineup"].includes(answer.kind);
  return [
    verdict && div("card summary", verdict, choice),
    warnings.length > 0 && div("notice", bullets(warnings.map((it) => it.text))),
    ...blocksView(rest, openFight),
    nextBestButton(answer, session),
    heat_map && heatMapView(heat_map, view.legend ?? "", session, open),
    isTooLarge && paragraph("faint", "The table of matchups is too large to draw."),
    notes.length > 0 && section("What this assumes", div("faint", bullets(notes))),
    downloads(shown, session),
  ];
}
