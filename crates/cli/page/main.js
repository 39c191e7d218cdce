// Wires the session to the page.

import { fallenView } from "./coach/closing.js";
import { Coach } from "./coach/coach.js";
import { coachView } from "./coach/view.js";
import { byId, redraw } from "./dom.js";
import { workOf } from "./examples.js";
import { keepControlsDrawn } from "./inputs/controls.js";
import { Sides } from "./inputs/sides.js";
import { Keeper } from "./keeper.js";
import { namesOf } from "./question.js";
import { nameOf } from "./runs/run.js";
import { Session } from "./session.js";
import { CURRENT, recall, remember, Shelf } from "./shelf.js";
import { betweenTaps } from "./taps.js";
import { titleOf } from "./trainers.js";
import { announce, noteChange } from "./views/announcement.js";
import { answerView } from "./views/answer.js";
import { openEarlierWork } from "./views/earlier.js";
import { problemView } from "./views/problem.js";
import { drawProgress, wireProgress } from "./views/progress.js";
import { openExamples, welcomeView } from "./views/welcome.js";
import { emptyWork, isFilled, sourcesOf } from "./work.js";

/** @import {Example} from "./examples.js" */
/** @import {Work} from "./work.js" */

const THEME = "counterpick.theme";

const shelf = new Shelf();
/** Whom the last answer was against. */
let lastFight = "";

const drawWork = betweenTaps(() => {
  updateSides();
  byId("answer").classList.toggle("is-stale", session.isStale);
  showCoachOrAnswer();
});

/** @type {Session} */
const session = new Session(shelf.open() ?? emptyWork(), {
  onWork() {
    noteChange();
    keeper.save();
    drawControlsSoon();
    drawWork();
    followBattle();
  },
  onEntry: () => keeper.noteEntry(),
  onEdit: () => shelf.markAsExample(false),
  onCast: betweenTaps(() => {
    updateSides();
    drawControlsSoon();
  }),
  onOutcome() {
    drawOutcomeBetweenTaps();
    followBattle();
  },
  onProgress: betweenTaps(() => drawProgress(session)),
  undoably: (news, change) => keeper.undoably(news, change),
});

/** @type {Keeper} */
const keeper = new Keeper(shelf, session, {
  redrawSides: () => sides.draw(),
  onTakenUp() {
    sides.draw();
    foldSides(session.work);
  },
});

/** @type {Coach} */
const coach = new Coach(
  session,
  betweenTaps(() => redraw(byId("coach"), coachView(coach))),
);
const followBattle = () => coach.follow(session.work.command === "advise" ? session.work : undefined);
const drawOutcomeBetweenTaps = betweenTaps(drawOutcome);
const sides = new Sides(byId("inputs"), keeper);
const drawControlsSoon = keepControlsDrawn(byId("controls"), session);

/** Folded, as on a phone, they are known by their summary. */
function updateSides() {
  const { work, builtInBoss, journey } = session;
  const boss = builtInBoss && titleOf(journey?.story.stemOf(builtInBoss) ?? builtInBoss);
  const ofRun = work.run ? `${nameOf(work)}: your box and ${boss ?? "the boss"}` : "Your Pokémon and the boss";
  byId("sides-title").textContent = work.mode === "boss" ? ofRun : "Both sides";
  sides.update();
}

/** @param {File | undefined} file */
async function takeOurs(file) {
  byId("sides").setAttribute("open", "");
  await sides.panes[0].take(file);
}

function showCoachOrAnswer() {
  const isCoaching = session.work.command === "advise";
  document.body.classList.toggle("is-coaching", isCoaching);
  const fallen = session.work.command === "plan" && fallenView(coach);
  redraw(byId("fallen"), fallen);
  byId("fallen").hidden = !fallen;
  byId("sides").hidden = isCoaching;
  for (const id of ["answer", "problem"]) byId(id).hidden = isCoaching || Boolean(fallen);
  byId("coach").hidden = !isCoaching;
}

function drawOutcome() {
  const { fault, shown, work } = session;
  const names = namesOf(work);
  const paneAtFault = sides.panes.find((pane) => names.get(pane.source) === fault?.place?.file);
  for (const pane of sides.panes) pane.mark(pane === paneAtFault ? fault : undefined);
  drawControlsSoon();
  showCoachOrAnswer();
  redraw(byId("problem"), fault && problemView(fault, paneAtFault, () => session.ask(), work.settings));
  const answer = byId("answer");
  redraw(answer, shown ? answerView(shown, session, coach) : !fault && welcomeView(keeper, openExample, takeOurs));
  // The figure may be seen, printed or read out without the notice above it.
  if (shown?.isFirstLook) answer.querySelector(".verdict h2")?.append(" (first look)");
  answer.classList.toggle("is-stale", Boolean(shown) && session.isStale);
  const fight = shown && !fault && work.mode === "boss" ? `${work.boss} ${work.theirs[0]?.part}` : lastFight;
  // After a new save the dead are still to be tapped, so the page stays by the box.
  const isSought = fight !== lastFight && work.boss !== session.offeredBoss;
  announce(fault ? byId("problem") : answer.querySelector(".verdict"), isSought);
  lastFight = fight;
}

/** On a phone both sides would push the answer off the screen. @param {Work} work */
function foldSides(work) {
  const isReady =
    work.mode === "boss" ? work.boss !== undefined && isFilled(work.ours) : sourcesOf(work).some(isFilled);
  byId("sides").toggleAttribute("open", !(isReady && matchMedia("(max-width: 60rem)").matches));
}

/** @param {Example} example */
async function openExample(example) {
  const work = await workOf(example).catch(() => undefined);
  if (work) return void keeper.takeUp(work, { isExample: true });
  const fault = { kind: "unreachable", message: "the example could not be loaded" };
  redraw(
    byId("problem"),
    problemView(fault, undefined, () => openExample(example)),
  );
}

function wireMasthead() {
  const theme = /** @type {HTMLSelectElement} */ (byId("theme"));
  theme.value = recall(THEME) ?? "auto";
  document.documentElement.dataset.theme = theme.value;
  theme.addEventListener("change", () => {
    document.documentElement.dataset.theme = theme.value;
    remember(THEME, theme.value);
  });
  byId("examples").addEventListener("click", () => openExamples(openExample));
  byId("clear").addEventListener("click", () => keeper.takeUp({ ...emptyWork(), mode: session.work.mode }));
  byId("earlier").addEventListener("click", () =>
    openEarlierWork(
      shelf,
      (entry) => keeper.open(entry),
      () => keeper.save(),
    ),
  );
}

function wireWindow() {
  // Left to itself, the browser would leave the page to show a dropped file.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }
  addEventListener("drop", ({ target, dataTransfer }) => {
    const { mode, command } = session.work;
    const isTaken = target instanceof Element && target.closest(".pane, dialog");
    const file = dataTransfer?.files[0];
    if (mode !== "boss" || isTaken || !file) return;
    if (command === "advise" && file.name.endsWith(".json")) return void file.text().then((it) => coach.startFrom(it));
    if (command !== "plan") session.turnTo("plan");
    takeOurs(file);
  });
  // Tabs share the stored work, so each follows the others rather than overwrite them.
  addEventListener("storage", (event) => {
    const work = event.key === CURRENT && shelf.open();
    if (!work) return;
    keeper.noteEntry();
    if (work.run?.id !== session.work.run?.id) {
      // The other tab has put this run on the shelf.
      shelf.openEarlier();
      session.replace(work);
    } else {
      [session.work, session.isStale] = [work, true];
      session.ask();
    }
    sides.draw();
  });
}

await shelf.openEarlier();
wireMasthead();
wireWindow();
wireProgress(session);
sides.draw();
foldSides(session.work);
if (shelf.unreadable !== undefined) keeper.save();
byId("earlier").hidden = shelf.earlier.length === 0;
session.replace(session.work);
