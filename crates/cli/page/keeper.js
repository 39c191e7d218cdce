// Saves the work, and changes it for another without losing either.

import { button, byId, div, paragraph, redraw } from "./dom.js";
import { download } from "./inputs/files.js";
import { nameOf } from "./runs/run.js";
import { betweenTaps } from "./taps.js";

/** @import {Session} from "./session.js" */
/** @import {Earlier, Shelf} from "./shelf.js" */
/** @import {Work} from "./work.js" */

const UNDO_OFFERED_FOR = 15_000;

export class Keeper {
  /** The last change that set work aside, while it can still be undone at a tap. @type {{news: string, entry: Earlier} | undefined} */
  #undoable;
  /** How often the user has put something into the work. */
  #entries = 0;
  #isSaved = true;
  #onTakenUp;
  #drawBetweenTaps = betweenTaps(() => this.#drawNotices());

  /** @param {Shelf} shelf @param {Session} session @param {{redrawSides: () => void, onTakenUp: () => void}} listeners */
  constructor(shelf, session, { redrawSides, onTakenUp }) {
    this.shelf = shelf;
    this.session = session;
    this.redrawSides = redrawSides;
    this.#onTakenUp = onTakenUp;
  }

  /** The latest first. */
  get otherRuns() {
    return this.shelf.runs.filter((it) => it.work.run?.id !== this.session.work.run?.id);
  }

  /** Says whether the work is stored. */
  save() {
    const { run, game } = this.session.work;
    const namesakes = this.otherRuns.filter((it) => it.work.game === game && !it.work.run?.name);
    if (run && game) run.number ??= 1 + Math.max(0, ...namesakes.map((it) => it.work.run?.number ?? 1));
    this.#isSaved = this.shelf.save(this.session.work);
    this.#drawBetweenTaps();
    return this.#isSaved;
  }

  #drawNotices() {
    const { unreadable, unstored, earlier } = this.shelf;
    const giveUp = () => {
      download(new Blob([unreadable ?? ""]), "counterpick-work.json");
      this.shelf.unreadable = undefined;
      this.save();
    };
    const damaged = "Your saved work is damaged or from a newer counterpick. Nothing new is saved while it is there.";
    const refused = "The browser would not store this work, so a reload will lose it. It may be too large.";
    const { news, entry } = this.#undoable ?? {};
    redraw(
      byId("storage"),
      unreadable !== undefined
        ? div("notice", paragraph("", damaged), button("Download it and start afresh", giveUp))
        : !this.#isSaved && paragraph("notice", refused),
      unstored.size > 0 &&
        paragraph("notice", "The browser would not store some earlier work, so a reload will lose it."),
      entry &&
        div(
          "undo-bar",
          paragraph("", news),
          button("Undo", () => this.open(entry), { "data-key": "undo" }),
          button("×", () => this.#withdrawUndo(), { "aria-label": "Dismiss", "data-key": "dismiss" }),
        ),
    );
    byId("earlier").hidden = earlier.length === 0;
  }

  /** The offer goes after a while. The work stays on the shelf. @param {string} news @param {Earlier | undefined} entry */
  #offerUndo(news, entry) {
    const offer = entry && { news, entry };
    this.#undoable = offer;
    setTimeout(() => offer && this.#undoable === offer && this.#withdrawUndo(), UNDO_OFFERED_FOR);
  }

  #withdrawUndo() {
    this.#undoable = undefined;
    this.save();
  }

  /** Undo goes back to a copy, and so would take this entry back too. The copy stays on the shelf. */
  noteEntry() {
    this.#entries++;
    this.#undoable = undefined;
    this.#drawBetweenTaps();
  }

  /** Makes a change that would lose some of the work, once a copy is kept. @param {string} news @param {() => void} change */
  async undoably(news, change) {
    const entries = this.#entries;
    const copy = await this.shelf.keepCopy(this.session.work);
    const isCopyWhole = entries === this.#entries;
    change();
    this.#offerUndo(news, isCopyWhole ? copy : undefined);
    this.save();
  }

  /** Sets the current work aside for another. Says whether that is stored. @param {Work} work */
  async takeUp(work, { isExample = false, hasNewBox = false } = {}) {
    const { shelf, session } = this;
    const current = session.work;
    const leavesRun = current.run !== undefined && current.run.id !== work.run?.id;
    const entry = await (leavesRun ? shelf.keepRun(current) : shelf.setAside(current));
    const kept = shelf.runs.find((it) => it.work.run?.id === work.run?.id);
    // An earlier state of a run takes its place, so its latest becomes earlier work.
    if (kept && JSON.stringify(kept.work) !== JSON.stringify(work)) await shelf.setAside(kept.work, true);
    this.#offerUndo(leavesRun ? `“${nameOf(current)}” is kept under Runs.` : "Your work is set aside.", entry);
    shelf.markAsExample(isExample);
    session.replace(work, hasNewBox);
    this.#onTakenUp();
    const isSaved = this.save();
    // Until the current work is stored, the shelf has its only copy.
    if (isSaved && kept) await shelf.remove(kept);
    return isSaved;
  }

  /** @param {Earlier} entry */
  async open(entry) {
    if (await this.takeUp(structuredClone(entry.work))) await this.shelf.remove(entry);
    this.#withdrawUndo();
    byId(this.session.work.command === "advise" ? "coach" : "answer").focus({ preventScroll: true });
  }

  /** The other modes share the boss mode's panes and lists, so they work on a copy, and the run waits as it was. @param {Work["mode"]} mode */
  async changeMode(mode) {
    const { shelf, session } = this;
    const { work } = session;
    const waiting = mode === "boss" && shelf.runs.find((it) => it.work.run?.id === work.leftRun);
    if (waiting) return void (await this.takeUp(structuredClone(waiting.work)));
    if (work.run && (await shelf.keepRun(work))) work.leftRun = work.run.id;
    delete work.run;
    [work.mode, session.shown] = [mode, undefined];
    this.redrawSides();
    if (mode === "boss" && work.command !== "plan") session.turnTo("plan");
    else session.changed(false);
  }
}
