// Wires the session to the page.

import { button, byId, div, element, paragraph, redraw } from "./dom.js";
import { EXAMPLES, workOf } from "./examples.js";
import { keepControlsDrawn } from "./inputs/controls.js";
import { download } from "./inputs/files.js";
import { drawSides } from "./inputs/sides.js";
import { namesOf } from "./question.js";
import { Session } from "./session.js";
import { CURRENT, recall, remember, Shelf } from "./shelf.js";
import { announce } from "./views/announcement.js";
import { answerView } from "./views/answer.js";
import { problemView } from "./views/problem.js";
import { welcomeView } from "./views/welcome.js";
import { emptyWork, isFilled, sourcesOf } from "./work.js";

/** @import {Example} from "./examples.js" */
/** @import {Pane} from "./inputs/pane.js" */
/** @import {Work} from "./work.js" */

const THEME = "counterpick.theme";

const shelf = new Shelf();
/** @type {Pane[]} */
let panes = [];

const session = new Session(shelf.open() ?? emptyWork(), {
  onWork() {
    save();
    drawControlsSoon();
    byId("answer").classList.toggle("is-stale", session.isStale);
  },
  onOutcome: drawOutcome,
  onProgress: drawProgress,
});

const drawControlsSoon = keepControlsDrawn(byId("controls"), session);

function save() {
  const notice = byId("storage");
  const text = shelf.unreadable;
  if (text === undefined) {
    const isSaved = shelf.save(session.work);
    const warning = "The browser would not store this work, so a reload will lose it. It may be too large.";
    return redraw(notice, !isSaved && paragraph("notice", warning));
  }
  const giveUp = () => {
    download(new Blob([text]), "counterpick-work.json");
    shelf.unreadable = undefined;
    save();
  };
  const warning = "Your saved work is damaged or from a newer counterpick. Nothing new is saved while it is there.";
  redraw(notice, div("notice", paragraph("", warning), button("Download it and start afresh", giveUp)));
}

function drawProgress() {
  const { progress } = session;
  byId("progress").hidden = !progress;
  byId("answer").setAttribute("aria-busy", String(Boolean(progress)));
  if (!progress) return;
  announce(null);
  const { stage, done, total } = progress;
  byId("stage").textContent = total ? `${stage}: ${done} of ${total}` : `${stage}…`;
  if (total) byId("meter").setAttribute("value", String(done / total));
  else byId("meter").removeAttribute("value");
}

function drawOutcome() {
  const { fault, shown, work } = session;
  const names = namesOf(work);
  const paneAtFault = panes.find((pane) => names.get(pane.source) === fault?.place?.file);
  for (const pane of panes) pane.mark(pane === paneAtFault ? fault : undefined);
  drawControlsSoon();
  redraw(byId("problem"), fault && problemView(fault, paneAtFault, () => session.changed(false)));
  const answer = byId("answer");
  const isBlank = !fault && !session.progress;
  redraw(answer, shown ? answerView(shown, session) : isBlank && welcomeView(openExample));
  answer.classList.toggle("is-stale", Boolean(shown) && session.isStale);
  announce(fault ? byId("problem") : answer.querySelector(".verdict"));
}

function drawInputs() {
  const onChange = (/** @type {boolean} */ isTyping) => {
    shelf.markAsOwn();
    session.changed(isTyping);
  };
  drawSides(byId("inputs"), session.work, onChange, (drawn) => {
    panes = drawn;
  });
  const count = shelf.setAsideCount;
  byId("undo").hidden = count === 0;
  byId("undo").textContent = count > 1 ? `Back to my work (${count})` : "Back to my work";
}

/** On a phone the rosters would push the answer off the screen. @param {Work} work */
function foldSides(work) {
  const isFolded = matchMedia("(max-width: 60rem)").matches && sourcesOf(work).some(isFilled);
  byId("sides").toggleAttribute("open", !isFolded);
}

/** @param {Work} work */
function takeUp(work) {
  session.replace(work);
  save();
  drawInputs();
  foldSides(work);
}

/** @param {Example} example */
async function openExample(example) {
  try {
    const work = await workOf(example);
    shelf.setAside(session.work, true);
    takeUp(work);
  } catch {
    const fault = { kind: "unreachable", message: "the example could not be loaded: counterpick is not answering" };
    redraw(
      byId("problem"),
      problemView(fault, undefined, () => openExample(example)),
    );
  }
}

function wireMasthead() {
  const examples = /** @type {HTMLSelectElement} */ (byId("examples"));
  examples.append(element("option", {}, "Examples"), ...EXAMPLES.map((it) => element("option", {}, it.title)));
  examples.addEventListener("change", () => {
    openExample(EXAMPLES[examples.selectedIndex - 1]);
    examples.selectedIndex = 0;
  });
  const theme = /** @type {HTMLSelectElement} */ (byId("theme"));
  theme.value = recall(THEME) ?? "auto";
  document.documentElement.dataset.theme = theme.value;
  theme.addEventListener("change", () => {
    document.documentElement.dataset.theme = theme.value;
    remember(THEME, theme.value);
  });
  byId("clear").addEventListener("click", () => {
    shelf.setAside(session.work, false);
    takeUp(emptyWork());
  });
  byId("undo").addEventListener("click", () => takeUp(shelf.exchange(session.work)));
}

function wireWindow() {
  // Left to itself, the browser would leave the page to show a dropped file.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }
  // Tabs share the stored work, so each follows the others rather than overwrite them.
  addEventListener("storage", (event) => {
    const work = event.key === CURRENT && shelf.open();
    if (!work) return;

    session.work = work;
    drawInputs();
    session.ask();
  });
  byId("cancel").addEventListener("click", () => session.cancel());
}

wireMasthead();
wireWindow();
drawInputs();
foldSides(session.work);
if (shelf.unreadable !== undefined) save();
session.replace(session.work);
