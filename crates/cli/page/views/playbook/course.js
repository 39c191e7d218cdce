// The battle turn by turn, if nothing unusual happens.

import { div, element, paragraph, span } from "../../dom.js";
import { titleOf } from "../../trainers.js";

/** @import {CourseRow, Deed, Playbook} from "./shapes.js" */

const ABOUT =
  "The rival makes its likeliest choice, and damage is middling. Most battles go otherwise, so follow the rules. " +
  "HP is after the turn.";

/** Those that the user has folded or unfolded, which stay so in the next answer. @type {Map<string, boolean>} */
const unfolded = new Map();

/** @param {Deed} deed */
function deedView({ name, deed, newcomer, hp, share }) {
  const tone = share > 0.5 ? "good" : share > 0.2 ? "caution" : "bad";
  const health = hp && span("health", hp, element("span", { class: `bar ${tone}`, "--share": share }));
  // The name is of the one whose HP is shown.
  const replaced = newcomer && span("faint", `${deed && ", "}in place of ${name}`);
  return element("td", {}, div("deed", span("faint", newcomer ?? name), " ", span("", deed, replaced), " ", health));
}

/** @param {CourseRow} row */
const rowView = ({ turns, isSecondSlot, ours, theirs }) =>
  element(
    "tr",
    { class: isSecondSlot && turns && "is-second" },
    element("td", {}, span(isSecondSlot ? "unseen" : "", turns)),
    deedView(ours),
    deedView(theirs),
  );

/** Those of a run start folded. @param {Playbook} playbook @param {number} at The trainer's place in the run. */
export function courseView({ trainers }, at) {
  const { name, course, courseRest } = trainers[at];
  const isAlone = trainers.length === 1;
  const titles = ["Turn", "You", "The rival"].map((it) => element("th", { scope: "col" }, it));
  const head = element("thead", {}, element("tr", {}, titles));
  const onclick = () => void unfolded.set(name, !view.open);
  const view = element(
    "details",
    { class: "course", open: unfolded.get(name) ?? isAlone },
    element(
      "summary",
      { onclick, "data-key": `course ${at}` },
      "The likeliest course",
      !isAlone && ` against ${titleOf(name)}`,
    ),
    paragraph("faint small", ABOUT),
    div("scroll", element("table", { class: "listing" }, head, element("tbody", {}, course.map(rowView)))),
    courseRest && paragraph("faint small", courseRest),
  );
  return view;
}
