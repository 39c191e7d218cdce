// The column of panes: both sides' rosters or one table, and the files that some rules take besides.

import { button, div, element, redraw } from "../dom.js";
import { OTHER_FILES } from "../settings.js";
import { emptySource, isFilled } from "../work.js";
import { Pane } from "./pane.js";

/** @import {Source, Work} from "../work.js" */

const PLACEHOLDERS = {
  ours: "Paste or drop your box or roster:\na Showdown paste, CSV, xlsx,\nor cells from a spreadsheet.\n\nGarchomp @ Life Orb\nLevel: 50\n- Earthquake",
  theirs:
    "Paste or drop the rival’s.\n\nBeyond Pokémon, both sides have\nthe column name, and one of:\n  rating\n  strength\n  hp and damage",
  table:
    "Paste or drop a table: ours in rows,\ntheirs in columns. x forbids a pair.\n\n      , Blitz, Wall\nKnight,   62%,  48%\nArcher,   31%,    x",
  roster: "Beside a table or a paste:\nname, cost, group",
  chart: "For the strength rules:\nwinner, loser",
  dex: "For a ROM hack: a patch to the dex",
};

/**
 * @param {HTMLElement} parent
 * @param {Work} work
 * @param {(isTyping: boolean) => void} onChange
 * @param {(panes: Pane[]) => void} onDrawn
 */
export function drawSides(parent, work, onChange, onDrawn) {
  /** @param {() => void} change */
  const reshape = (change) => () => {
    change();
    drawSides(parent, work, onChange, onDrawn);
    onChange(false);
  };
  /** @param {"ours" | "table" | "roster" | "chart" | "dex"} slot */
  const pane = (slot) => new Pane(work[slot], { label: work[slot].name, placeholder: PLACEHOLDERS[slot], onChange });
  /** @param {Source} source @param {number} index */
  const rivalPane = (source, index) =>
    new Pane(source, {
      label: index === 0 ? "Their side" : `Their side ${index + 1}`,
      placeholder: PLACEHOLDERS.theirs,
      isRenamable: true,
      onChange,
      onRemove: work.theirs.length > 1 ? reshape(() => work.theirs.splice(index, 1)) : undefined,
    });
  /** @param {Work["mode"]} mode @param {string} label */
  const modeButton = (mode, label) =>
    button(
      label,
      reshape(() => Object.assign(work, { mode })),
      { "aria-pressed": work.mode === mode, "data-key": mode },
    );

  const hasRosters = work.mode === "rosters";
  const main = hasRosters ? [pane("ours"), ...work.theirs.map(rivalPane)] : [pane("table")];
  const extra = hasRosters ? [pane("chart"), pane("roster"), pane("dex")] : [pane("roster")];
  for (const { name, label, help } of OTHER_FILES) {
    work.files ??= {};
    work.files[name] ??= emptySource(label);
    extra.push(new Pane(work.files[name], { label, placeholder: help, onChange }));
  }
  const addRival = reshape(() => work.theirs.push(emptySource(`Rival ${work.theirs.length + 1}`)));
  redraw(
    parent,
    div("segments", modeButton("rosters", "Two rosters"), modeButton("table", "One table")),
    main.map((it) => it.element),
    hasRosters && button("+ Another rival", addRival, { class: "quiet", "data-key": "add-rival" }),
    element(
      "details",
      { class: "extra-panes", open: extra.some((it) => isFilled(it.source)) },
      element("summary", {}, hasRosters ? "Type chart, costs, dex patch" : "Costs and groups"),
      extra.map((it) => it.element),
    ),
  );
  onDrawn([...main, ...extra]);
}
