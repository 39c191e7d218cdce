// The matchup table: a grid that is one stop for Tab, and is walked with the arrow keys.

import { button, div, element, paragraph, redraw, section, span } from "../dom.js";
import { obeys } from "../settings.js";
import { lockAndBan } from "./team.js";

/** @import {Session} from "../session.js" */
/** @import {HeatMap, HeatRow} from "../types.js" */
/** @typedef {(ours: string, theirs: string) => void} OpenDuel */

/** Many more take a browser seconds to lay out. */
const CELLS_AT_ONCE = 3000;

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, Number.NEGATIVE_INFINITY],
  End: [0, Number.POSITIVE_INFINITY],
};

/** @param {KeyboardEvent} event */
function walk(event) {
  const from = /** @type {HTMLButtonElement} */ (event.target);
  const [row, body] = [from.closest("tr"), from.closest("tbody")];
  if (!row || !body || !(event.key in STEPS) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [down, across] = STEPS[event.key];
  /** @template T @param {ArrayLike<T>} items @param {number} index */
  const nearest = (items, index) => items[Math.max(0, Math.min(items.length - 1, index))];
  const stops = (/** @type {Element} */ line) =>
    [...line.querySelectorAll("button")].filter((it) => it.checkVisibility());
  nearest(stops(nearest(body.rows, row.sectionRowIndex + down)), stops(row).indexOf(from) + across)?.focus();
}

/** @param {HTMLElement} grid @param {Element | null} chosen */
function makeTabStop(grid, chosen) {
  grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  chosen?.setAttribute("tabindex", "0");
}

/** @param {HeatRow} row @param {HeatMap} map @param {Session} session @param {OpenDuel} open */
function rowOf({ name, in_team, cells }, map, session, open) {
  const toggles = lockAndBan(session, name, "map");
  for (const toggle of toggles.children) toggle.setAttribute("tabindex", "-1");
  const title = span("row-title", span("name", name), in_team && span("unseen", " (in the team)"), toggles);
  const cellOf = (/** @type {HeatRow["cells"][0]} */ { label, shade, chosen }, /** @type {number} */ column) => {
    const theirs = map.theirs[column];
    const opener = button(label, () => open(name, theirs), {
      class: `cell shade-${shade ?? "none"}${chosen ? " is-chosen" : ""}`,
      tabindex: -1,
      "aria-label": `${name} vs ${theirs}: ${label}${chosen ? ", chosen" : ""}`,
      "data-key": `cell ${name} ${column}`,
    });
    return element("td", {}, opener);
  };
  const isBanned = obeys("ban", session.context) && session.work.ban.includes(name);
  const unplayed = cells.length === 0 && element("td", { colspan: map.theirs.length, class: "faint" }, "Banned");
  const head = element("th", { scope: "row" }, title);
  return element("tr", { class: isBanned ? "is-banned" : in_team && "is-member" }, head, cells.map(cellOf), unplayed);
}

/**
 * A Pokémon plan plays no duels for the banned. They keep their rows, or a second tap in one place would ban the next.
 * @param {HeatMap} map
 * @param {Session} session
 * @returns {HeatRow[]}
 */
function withBanned(map, { cast, work }) {
  const rows = new Map(map.rows.map((it) => [it.name, it]));
  const banned = work.ban.filter((name) => !rows.has(name));
  const all = (cast?.ours ?? []).flatMap(
    ({ name }) => rows.get(name) ?? (banned.includes(name) ? { name, in_team: false, cells: [] } : []),
  );
  return banned.length > 0 && all.length > map.rows.length ? all : map.rows;
}

/** @param {HeatMap} map @param {HeatRow[]} rows @param {Session} session @param {OpenDuel} open */
function gridOf(map, rows, session, open) {
  const titles = map.theirs.map((name) => element("th", { scope: "col" }, span("name", name)));
  const onfocusin = (/** @type {FocusEvent} */ event) => makeTabStop(grid, /** @type {Element} */ (event.target));
  const grid = element(
    "table",
    { class: "heat", role: "grid", "aria-label": map.caption, onkeydown: walk, onfocusin },
    element("thead", {}, element("tr", {}, element("th", { scope: "col" }, span("unseen", "Ours")), titles)),
    element(
      "tbody",
      {},
      rows.map((row) => rowOf(row, map, session, open)),
    ),
  );
  makeTabStop(grid, grid.querySelector(".cell"));
  return element("div", { class: "scroll", "data-key": "heat-map" }, grid);
}

/** Outlives a redrawing, so that a ban leaves the user where they were. */
let firstRow = 0;

/** @param {HeatMap} played @param {string} legend @param {Session} session @param {OpenDuel} open */
export function heatMapView(played, legend, session, open) {
  const map = { ...played, rows: withBanned(played, session) };
  const rowsAtOnce = Math.ceil(CELLS_AT_ONCE / map.theirs.length);
  const view = div("stack");
  /** @param {number} first */
  const show = (first) => {
    firstRow = first < map.rows.length && rowsAtOnce < map.rows.length ? Math.max(0, first) : 0;
    const rows = map.rows.slice(firstRow, firstRow + rowsAtOnce);
    const end = firstRow + rows.length;
    const pager = div(
      "actions",
      button("Earlier rows", () => show(firstRow - rowsAtOnce), { disabled: firstRow === 0, "data-key": "earlier" }),
      button("Later rows", () => show(end), { disabled: end === map.rows.length, "data-key": "later" }),
      span("faint", `${firstRow + 1} to ${end} of ${map.rows.length}`),
    );
    redraw(view, rows.length < map.rows.length && pager, gridOf(map, rows, session, open));
  };
  show(firstRow);
  return section(
    "Every matchup",
    paragraph("faint", `${map.caption}. Choose a cell to look closer.`),
    paragraph("faint", legend),
    view,
  );
}
