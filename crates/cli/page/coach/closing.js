// The end of a battle, won, lost or broken off: the fallen are offered as dead, and a run goes on with those left.

import { ban, isBanned } from "../constraints.js";
import { button, div, element, paragraph } from "../dom.js";
import { closeSheet, openSheet } from "../views/sheet.js";
import { canPlanAgain, ofNewPlan, ofNext } from "./beginnings.js";
import { listed } from "./figures.js";
import { fallenIn, latest, ownTeam } from "./losses.js";

/** @import {Likeness, Progress} from "../types.js" */
/** @import {Coach} from "./coach.js" */
/** @import {Battle, Ending} from "./types.js" */
/** @typedef {(Partial<Likeness> & {name: string})[]} Dead */

const ENDINGS = { won: "You won.", lost: "You lost.", drawn: "The last two fainted together." };
const BURY = "Mark the fallen as dead";

/** As the box knows it, where preparing may have given it another name. @param {Battle} battle @param {number} place */
const memberAt = ({ members, names }, place) => ({ name: names[0][place], ...members?.[place] });

/** @param {Coach} coach @param {Battle} battle */
function casualties({ session }, battle) {
  const fallen = fallenIn(latest(battle));
  // A battle that no plan began has nobody of the box.
  const inBox = battle.playbook ? fallen.map((it) => memberAt(battle, it)) : [];
  const told = fallen.length === 0 ? "Nobody fainted." : `Fainted: ${listed(fallen.map((it) => battle.names[0][it]))}.`;
  return { unmarked: inBox.filter((it) => !isBanned(session.work, it)), told };
}

/** Tells the run of the dead, and of a win. @param {Coach} coach @param {Battle} battle @param {Dead} dead */
function settle({ session, standing }, battle, dead) {
  for (const fighter of dead) ban(session.work, fighter);
  const isOfRun = battle.playbook && (battle.game ?? session.game) === session.game;
  if (standing?.ending === "won" && isOfRun) session.noteWin(battle.trainer, battle.members);
  session.save();
}

/** @param {Coach} coach @param {Battle} battle @param {Dead} dead */
async function close(coach, battle, dead) {
  const { session } = coach;
  await session.undoably("The battle is closed.", () => {
    settle(coach, battle, dead);
    delete session.work.battle;
    session.turnTo("plan");
  });
}

/** The names of those who can fight the next trainer. @param {Coach} coach @param {Battle} battle */
function thoseLeft({ session }, battle) {
  const fallen = fallenIn(latest(battle));
  return ownTeam(latest(battle).moment.position).flatMap(({ hp }, place) => {
    const isDead = fallen.includes(place) && isBanned(session.work, memberAt(battle, place));
    return isDead || (hp === 0 && battle.later?.[0].isUnhealed) ? [] : [battle.names[0][place]];
  });
}

/** @param {Coach} coach @param {Battle} battle @param {Dead} dead @param {boolean} mayPlan */
async function goOn(coach, battle, dead, mayPlan = true) {
  const signal = coach.interrupt();
  const tell = () => settle(coach, battle, dead);
  if (dead.length > 0) await coach.session.undoably(`Marked as dead: ${listed(dead.map((it) => it.name))}.`, tell);
  else tell();
  const left = thoseLeft(coach, battle);
  const plans = mayPlan && canPlanAgain(battle) && left.length < ownTeam(latest(battle).moment.position).length;
  const show = (/** @type {Partial<Progress>} */ { done = 0, total }) => {
    if (signal.aborted) return;
    coach.planning = { left, share: total ? done / total : undefined };
    const meter = document.getElementById("planning");
    if (!meter) coach.draw();
    else if (total) meter.setAttribute("value", String(done / total));
  };
  coach.fault = undefined;
  try {
    if (left.length === 0) return await close(coach, battle, []);
    if (plans) show({});
    const beginning = await (plans ? ofNewPlan(battle, left, signal, show) : ofNext(battle, left, signal));
    if (!signal.aborted) await coach.begin(beginning);
  } catch (error) {
    if (!signal.aborted) coach.fail(error);
  }
}

/** @param {Coach} coach @param {Battle} battle @param {NonNullable<Coach["planning"]>} planning */
function planningView(coach, battle, { left, share }) {
  const label = `Planning again for ${listed(left)}…`;
  return [
    !coach.fault && element("p", { role: "status" }, label),
    !coach.fault && element("progress", { id: "planning", value: share, "aria-label": label }),
    div(
      "actions",
      button("Go on without a new plan", () => goOn(coach, battle, [], false), { "data-key": "on" }),
    ),
  ];
}

/** @param {Coach} coach @param {Battle} battle @param {Ending} ending */
export function endingView(coach, battle, ending) {
  const { unmarked, told } = casualties(coach, battle);
  const next = ending === "won" && battle.later?.[0];
  /** @param {string} label @param {() => unknown} act */
  const primary = (label, act) => button(label, act, { class: "primary", "data-key": "on" });
  const ofRun =
    next &&
    (unmarked.length === 0
      ? [primary(`On to ${next.trainer}`, () => goOn(coach, battle, []))]
      : [
          primary(`${BURY}, and on to ${next.trainer}`, () => goOn(coach, battle, unmarked)),
          button(`They live on: on to ${next.trainer}`, () => goOn(coach, battle, [])),
        ]);
  const actions = ofRun
    ? [...ofRun, button("Close the battle", () => breakOff(coach, battle), { class: "quiet" })]
    : [
        unmarked.length > 0 && primary(BURY, () => close(coach, battle, unmarked)),
        button("Close the battle", () => close(coach, battle, []), { class: unmarked.length === 0 && "primary" }),
      ];
  const plans = next && unmarked.length > 0 && canPlanAgain(battle);
  return div(
    "card stack ending",
    element("h2", {}, ENDINGS[ending]),
    paragraph("", told, plans && " The rest of the run is planned again for those who are left."),
    coach.planning ? planningView(coach, battle, coach.planning) : div("actions", actions),
  );
}

/** Stands in place of any plan, which could field one who fell in a battle that is still open. @param {Coach} coach */
export function fallenView(coach) {
  const { session, battle } = coach;
  const fallen = battle ? casualties(coach, battle).unmarked : [];
  const names = fallen.map((it) => it.name);
  if (!battle || names.every((it) => battle.survivors?.includes(it))) return undefined;
  const bury = () =>
    session.change((work) => {
      for (const fighter of fallen) ban(work, fighter);
    });
  const spare = () => session.change(() => Object.assign(battle, { survivors: names }));
  return div(
    "card stack",
    element("h2", {}, `${listed(names)} fainted against ${battle.trainer}.`),
    paragraph("", "That battle is still open under Coach. The next plan needs to know who may come."),
    div("actions", button(BURY, bury, { class: "primary" }), button("They live on", spare)),
  );
}

/** Closes a battle, or a run, that is not over. @param {Coach} coach @param {Battle} battle */
export function breakOff(coach, battle) {
  const { unmarked, told } = casualties(coach, battle);
  if (unmarked.length === 0) return void close(coach, battle, []);
  const end = (/** @type {Dead} */ dead) => () => {
    closeSheet();
    close(coach, battle, dead);
  };
  const bury = button(BURY, end(unmarked), { class: "primary" });
  openSheet("Close the battle", false).draw([
    paragraph("", told),
    div("actions", bury, button("They live on", end([]))),
  ]);
}
