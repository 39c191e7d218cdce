// The controls for what came of a step. They update in place, so that a slider or a field keeps the user's hand.

import { button, div, element, paragraph, redraw, span } from "../dom.js";
import { betweenTaps } from "../taps.js";
import { hasFainted, quantile } from "./entry.js";
import { listed, sampled, shareOf } from "./figures.js";

/** @import {Entry} from "./entry.js" */
/** @import {Hp} from "./types.js" */

const EVENTS_AT_FIRST = 4;
/** An attack has 16 rolls, and two attacks leave some more. */
const MOST_POINTS = 21;
/** Ours, and then theirs. */
const SLOTS = [0, 2, 1, 3];

/** Each number that the game may show, or three lengths of a bar. @param {Hp} hp @param {boolean} isExact */
function offered(hp, isExact) {
  if (hp.left.length === 1) return [];
  if (!isExact) {
    const three = [0.1, 0.5, 0.9].map((share) => quantile(hp, share));
    return [...new Map(three.map((it) => [shareOf(it, hp.max), it])).values()];
  }
  const likeliest = hp.left.toSorted((a, b) => b[1] - a[1]).slice(0, MOST_POINTS);
  return likeliest.map(([points]) => points).sort((a, b) => a - b);
}

/** Whether to ask if it gained a level: when a rival faints, and the engine has given it none. @param {Entry} entry @param {number} slot @param {Hp} hp */
function mayGrow(entry, slot, hp) {
  if (hp.gain === null || hasFainted(hp)) return false;
  if (entry.hasGrown(slot, hp) || entry.overfull.some((it) => it.slot === slot)) return true;
  const earns = entry.way.hp.some((it, at) => it && at % 2 === 1 && entry.hp(at, it) === 0);
  return earns && hp.level === entry.scene.ours.team[hp.place].level;
}

/** @param {Entry} entry @param {number} slot @param {Hp} first */
function hpRow(entry, slot, first) {
  const isExact = entry.isExact(slot, first);
  const now = () => entry.way.hp[slot] ?? first;
  const set = (/** @type {number} */ points) => entry.set(slot, now(), points);
  const oninput = () => input.value !== "" && set(input.valueAsNumber);
  const input = element("input", {
    type: isExact ? "number" : "range",
    min: 0,
    inputmode: isExact && "numeric",
    "data-key": `hp ${slot}`,
    oninput,
  });
  input.addEventListener("focus", () => input.select());
  const [name, reading, picks] = [span("name"), span("figure"), div("picks")];
  const grow = button("Level up", () => entry.toggleGrowth(slot, now()), { class: "pick grow" });
  const view = div(
    `hp-row is-${slot % 2 === 0 ? "ours" : "theirs"}`,
    div("hp-setter", name, grow, input, reading),
    picks,
  );
  const update = () => {
    const hp = now();
    const [points, gain] = [entry.hp(slot, hp), entry.gain(slot, hp)];
    const text = (/** @type {number} */ it) => (isExact ? String(it) : `${shareOf(it, hp.max)}%`);
    view.hidden = !entry.way.hp[slot];
    name.textContent = hp.name;
    reading.textContent = isExact ? `of ${hp.max + gain}` : text(points);
    input.max = String(hp.max + gain);
    if (input.valueAsNumber !== points) input.value = String(points);
    input.ariaLabel = `HP of ${slot % 2 === 0 ? "our" : "their"} ${hp.name}`;
    input.ariaValueText = isExact ? null : text(points);
    Object.assign(grow, { hidden: !mayGrow(entry, slot, hp), ariaPressed: String(entry.hasGrown(slot, hp)) });
    grow.ariaLabel = `Level up ${hp.name}`;
    const pick = (/** @type {number} */ it) =>
      button(text(it), () => set(it), { class: "pick", "aria-pressed": it === points, "data-key": `hp ${slot} ${it}` });
    redraw(
      picks,
      offered(hp, isExact).map((it) => pick(it + gain)),
    );
  };
  return { view, update };
}

/** @param {Entry} entry */
function doubtOf(entry) {
  const [over] = entry.overfull;
  if (over) {
    const { slot, hp } = over;
    const cure = mayGrow(entry, slot, hp) && !entry.hasGrown(slot, hp) ? "If it gained a level, tap Level up." : "";
    return `${hp.name} has at most ${hp.max + entry.gain(slot, hp)} HP. ${cure || "Its stats can be changed under “Level or moves”."}`;
  }
  if (entry.isSearching) return "Looking for a turn that goes that way…";
  const left = entry.leftOut.map(({ fact, holds }) => `${holds ? "with" : "without"} “${fact}”`);
  if (left.length > 0) return `No such turn was found ${listed(left)}. If it went so, go on and then use Correct.`;
  return entry.way.is_broken_off ? "The turn stops here for a switch. Give each HP as it is at this point." : "";
}

/** @param {Entry} entry @param {() => void} confirm */
export function entryView(entry, confirm) {
  const sure = paragraph("sure");
  const list = element("div", { class: "ways", role: "group", "aria-label": "What happened" });
  const doubt = element("p", { class: "caution small", role: "status" });
  const confirmer = button("", confirm, { class: "primary confirm", "data-key": "confirm" });
  let isUnfolded = entry.events.length <= EVENTS_AT_FIRST + 1;
  const eventButton = (/** @type {Entry["events"][number]} */ { facts, chance, holds }) =>
    button(
      [span("", facts.join(", ")), " ", chance > 0 ? span("figure", sampled(chance)) : span("faint", "unforeseen")],
      () => entry.mark(facts, !holds),
      { class: "pick way", "aria-pressed": holds, "data-key": `way ${facts[0]}` },
    );
  const unfold = () => {
    isUnfolded = true;
    update();
  };
  const rows = SLOTS.flatMap((slot) => {
    const hp = entry.ways.find((it) => it.hp[slot])?.hp[slot];
    return hp ? [hpRow(entry, slot, hp)] : [];
  });
  function update() {
    const { events } = entry;
    const shown = events.filter((it, place) => isUnfolded || place < EVENTS_AT_FIRST || it.holds);
    const hidden = events.length - shown.length;
    sure.textContent = entry.sure.map((it) => `${it}.`).join(" ");
    redraw(list, shown.map(eventButton), hidden > 0 && button(`${hidden} more`, unfold, { class: "quiet" }));
    for (const row of rows) row.update();
    doubt.textContent = doubtOf(entry);
    confirmer.textContent = entry.scene.request === "turn" && !entry.way.is_broken_off ? "Next turn" : "Go on";
    confirmer.disabled = entry.isSearching || entry.overfull.length > 0;
  }
  entry.onChange = betweenTaps(update);
  update();
  return [
    sure,
    list,
    div(
      "hp-rows",
      rows.map((it) => it.view),
    ),
    doubt,
    confirmer,
  ];
}
