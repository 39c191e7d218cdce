// Wires the session to the page.

import { button, byId, div, element, paragraph, redraw } from "./dom.js";
import { EXAMPLES, workOf } from "./examples.js";
import { drawControls } from "./inputs/controls.js";
import { download } from "./inputs/files.js";
import { drawSides } from "./inputs/sides.js";
import { namesOf } from "./question.js";
import { Session } from "./session.js";
import { answerView } from "./views/answer.js";
import { problemView } from "./views/problem.js";
import { welcomeView } from "./views/welcome.js";
import { CURRENT, emptyWork, isFilled, load, recall, remember, SET_ASIDE, sourcesOf } from "./work.js";

/** @import {Example} from "./examples.js" */
/** @import {Pane} from "./inputs/pane.js" */
/** @import {Work} from "./work.js" */

const THEME = "counterpick.theme";
/** Set while the work is an example that the user has not typed in, and so is not worth setting aside. */
const IS_EXAMPLE = "counterpick.is-example";

const saved = load(CURRENT);
/** Stored work that this version cannot read is left alone until the user gives it up. */
let unreadable = saved.unreadable;
let setAside = load(SET_ASIDE).work;
/** @type {Pane[]} */
let panes = [];

const session = new Session(saved.work ?? emptyWork(), {
  onWork() {
    save();
    drawControlsSoon();
    byId("answer").classList.toggle("is-stale", session.isStale);
  },
  onOutcome: drawOutcome,
  onProgress: drawProgress,
});

function save() {
  const notice = byId("storage");
  const text = unreadable;
  if (text === undefined) {
    const isSaved = remember(CURRENT, JSON.stringify(session.work));
    const warning = "The browser would not store this work, so a reload will lose it. It may be too large.";
    return redraw(notice, !isSaved && paragraph("notice", warning));
  }
  const giveUp = () => {
    download(new Blob([text]), "counterpick-work.json");
    unreadable = undefined;
    save();
  };
  const warning = "Your saved work is damaged or from a newer counterpick. Nothing new is saved while it is there.";
  redraw(notice, div("notice", paragraph("", warning), button("Download it and start afresh", giveUp)));
}

let isPointerDown = false;

/** A field commits as the focus leaves it; redrawing then would swallow the Tab or the click that moved it. */
function drawControlsSoon() {
  setTimeout(() => isPointerDown || isEditingSetting() || drawControls(byId("controls"), session));
}

function isEditingSetting() {
  const field = document.activeElement;
  const isSetting = field instanceof HTMLInputElement && field.dataset.key?.startsWith("setting-");
  const name = isSetting && field.type === "text" && field.dataset.key?.replace("setting-", "");
  return name && field.value.trim() !== (session.work.settings[name] ?? "");
}

function drawProgress() {
  const { progress } = session;
  byId("progress").hidden = !progress;
  byId("answer").setAttribute("aria-busy", String(Boolean(progress)));
  if (!progress) return;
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
  byId("announcer").textContent = (!fault && answer.querySelector(".verdict")?.textContent) || "";
}

function drawInputs() {
  const onChange = (/** @type {boolean} */ isTyping) => {
    remember(IS_EXAMPLE, null);
    session.changed(isTyping);
  };
  drawSides(byId("inputs"), session.work, onChange, (drawn) => {
    panes = drawn;
  });
  byId("undo").hidden = !setAside;
}

/** On a phone the rosters would push the answer off the screen. @param {Work} work */
function foldSides(work) {
  const isFolded = matchMedia("(max-width: 60rem)").matches && sourcesOf(work).some(isFilled);
  byId("sides").toggleAttribute("open", !isFolded);
}

/** Takes up other work, setting the user's own aside. @param {Work} work @param {boolean} isExample */
function takeUp(work, isExample) {
  const isWorthKeeping = !recall(IS_EXAMPLE) && sourcesOf(session.work).some(isFilled);
  if (isWorthKeeping) setAside = session.work;
  else if (setAside === work) setAside = undefined;
  remember(SET_ASIDE, setAside ? JSON.stringify(setAside) : null);
  remember(IS_EXAMPLE, isExample ? "yes" : null);
  session.replace(work);
  save();
  drawInputs();
  foldSides(work);
}

/** @param {Example} example */
async function openExample(example) {
  try {
    takeUp(await workOf(example), true);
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
  byId("clear").addEventListener("click", () => takeUp(emptyWork(), false));
  byId("undo").addEventListener("click", () => setAside && takeUp(setAside, false));
}

function wireWindow() {
  addEventListener("pointerdown", (event) => {
    isPointerDown = event.target instanceof HTMLButtonElement || event.target instanceof HTMLSpanElement;
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      if (isPointerDown) drawControlsSoon();
      isPointerDown = false;
    });
  }
  // Left to itself, the browser would leave the page to show a dropped file.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }
  // Tabs share the stored work, so each follows the others rather than overwrite them.
  addEventListener("storage", (event) => {
    const { work } = event.key === CURRENT ? load(CURRENT) : {};
    if (!work) return;
    setAside = load(SET_ASIDE).work;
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
if (unreadable !== undefined) save();
session.replace(session.work);
