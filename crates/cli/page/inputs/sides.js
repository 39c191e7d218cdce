// The column of inputs: a boss fight, both sides' rosters or one table, and the files that some rules take besides.

import { button, div, element, redraw } from "../dom.js";
import { OUR_POKEMON } from "../question.js";
import { receive } from "../runs/arrivals.js";
import { runBar } from "../runs/view.js";
import { OTHER_FILES, rulesFor, TABS } from "../settings.js";
import { emptySource, isFilled } from "../work.js";
import { BossChooser } from "./boss.js";
import { boxView } from "./box.js";
import { Pane } from "./pane.js";

/** @import {Keeper} from "../keeper.js" */
/** @import {Source, Work} from "../work.js" */
/** @import {PaneTerms} from "./pane.js" */

const PLACEHOLDERS = {
  box: "Drop your save here (.sav, .dsv),\nor paste your box as Showdown\nwrites it.",
  boss: "Paste the trainer’s team,\nor drop a hack’s trainer file.",
  ours: "Paste or drop your box or roster:\na Showdown paste, CSV, xlsx,\nor cells from a spreadsheet.\n\nGarchomp @ Life Orb\nLevel: 50\n- Earthquake",
  theirs:
    "Paste or drop the rival’s.\n\nBeyond Pokémon, both sides have\nthe column name, and one of:\n  rating\n  strength\n  hp and damage",
  table:
    "Paste or drop a table: ours in rows,\ntheirs in columns. x forbids a pair.\n\n      , Blitz, Wall\nKnight,   62%,  48%\nArcher,   31%,    x",
  roster: "Beside a table or a paste:\nname, cost, group",
  chart: "For the strength rules:\nwinner, loser",
  dex: "For a ROM hack: a patch to the dex",
};

/** @type {Record<Work["mode"], {label: string, files: ("chart" | "roster" | "dex")[]}>} */
const MODES = {
  boss: { label: "Boss fight", files: ["dex"] },
  rosters: { label: "Two rosters", files: ["chart", "roster", "dex"] },
  table: { label: "One table", files: ["roster"] },
};

export class Sides {
  /** @type {Pane[]} */
  panes = [];
  #parent;
  #session;
  #keeper;
  #run = div("");
  #box = div("stack");
  /** @type {BossChooser | undefined} */
  #chooser;

  /** @param {HTMLElement} parent @param {Keeper} keeper */
  constructor(parent, keeper) {
    this.#parent = parent;
    this.#keeper = keeper;
    this.#session = keeper.session;
  }

  /** Makes new panes, so it is only for when they change. */
  draw() {
    const { mode } = this.#session.work;
    this.panes = [];
    this.#chooser = undefined;
    const main = { boss: () => this.#bossFight(), rosters: () => this.#rosters(), table: () => [this.#slot("table")] };
    this.#parent.className = `is-${mode}`;
    redraw(this.#parent, this.#modes(), main[mode](), this.#moreFiles());
    this.update();
  }

  /** Brings up to date what follows from the work and from who is in it. */
  update() {
    this.#parent.classList.toggle("is-balancing", this.#session.work.command === "balance");
    this.#chooser?.update();
    redraw(this.#run, this.#chooser && runBar(this.#keeper));
    redraw(this.#box, this.#chooser && boxView(this.#session, () => this.update()));
  }

  /** @param {Source} source @param {Omit<PaneTerms, "onChange" | "undoably">} terms */
  #pane(source, terms) {
    const onChange = (/** @type {boolean} */ isTyping) => {
      this.#keeper.shelf.markAsExample(false);
      this.#session.changed(isTyping);
    };
    const pane = new Pane(source, { ...terms, onChange, undoably: this.#session.undoably });
    this.panes.push(pane);
    return pane;
  }

  /** @param {"ours" | "table" | "roster" | "chart" | "dex"} slot */
  #slot(slot) {
    const source = this.#session.work[slot];
    return this.#pane(source, { label: source.name, placeholder: PLACEHOLDERS[slot] }).element;
  }

  /** @param {(work: Work) => unknown} change */
  #reshape(change) {
    change(this.#session.work);
    this.draw();
    this.#session.changed(false);
  }

  #modes() {
    const session = this.#session;
    const choose = (/** @type {Work["mode"]} */ mode) => mode === session.work.mode || this.#keeper.changeMode(mode);
    const modes = /** @type {Work["mode"][]} */ (Object.keys(MODES));
    const buttons = modes.map((mode) =>
      button(MODES[mode].label, () => choose(mode), {
        "aria-pressed": session.work.mode === mode,
        "data-key": `mode ${mode}`,
      }),
    );
    return div("segments", buttons);
  }

  #bossFight() {
    const { work } = this.#session;
    const ours = this.#pane(work.ours, {
      label: OUR_POKEMON,
      placeholder: PLACEHOLDERS.box,
      receive: (file) => receive(this.#keeper, file),
    });
    work.theirs[0] ??= emptySource("Rival");
    const terms = { label: "Their side", placeholder: PLACEHOLDERS.boss, isRenamable: true };
    this.#chooser = new BossChooser(this.#session, this.#pane(work.theirs[0], { ...terms, hasNoPart: true }));
    return [this.#run, ours.element, this.#chooser.element, this.#box];
  }

  #rosters() {
    const { work, undoably } = this.#session;
    /** @param {Source} source @param {number} index */
    const rival = (source, index) => {
      const drop = () =>
        this.#reshape(() => Object.assign(work, { theirs: work.theirs.filter((it) => it !== source) }));
      const remove = () => (isFilled(source) ? undoably(`Removed ${source.name}.`, drop) : drop());
      return this.#pane(source, {
        label: index === 0 ? "Their side" : `Their side ${index + 1}`,
        placeholder: PLACEHOLDERS.theirs,
        isRenamable: true,
        onRemove: work.theirs.length > 1 ? remove : undefined,
      }).element;
    };
    const add = () => this.#reshape(() => work.theirs.push(emptySource(`Rival ${work.theirs.length + 1}`)));
    const adder = button("+ Another rival", add, { class: "quiet", "data-key": "add-rival" });
    return [this.#slot("ours"), div("stack rivals", work.theirs.map(rival), div("", adder))];
  }

  #moreFiles() {
    const { work, context } = this.#session;
    const first = this.panes.length;
    const commands = work.mode === "boss" ? ["plan"] : TABS.map((it) => it.command);
    const others = OTHER_FILES.filter((file) =>
      commands.some((command) => rulesFor(file, { ...context, command, kind: "pairing" }).length > 0),
    );
    const panes = MODES[work.mode].files.map((slot) => this.#slot(slot));
    for (const { name, label, help } of others) {
      work.files ??= {};
      work.files[name] ??= emptySource(label);
      panes.push(this.#pane(work.files[name], { label, placeholder: help }).element);
    }
    const isUsed = this.panes.slice(first).some((it) => isFilled(it.source));
    return element("details", { class: "extra-panes", open: isUsed }, element("summary", {}, "More files"), panes);
  }
}
