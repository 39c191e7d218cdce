// The work and its answer: each change is saved and asked at once, and a newer question cancels an older.

import { hasConstraints, reconcile, toggle } from "./constraints.js";
import { fitDraftTo, takeForcedStep } from "./draft.js";
import { cast, faultOf, isPokemon, solve, story } from "./engine.js";
import { looksAt } from "./first-look.js";
import { buryNewcomers } from "./graveyards.js";
import { bossOf, castQuestionOf, questionOf, storyQuestionOf, trainerListOf } from "./question.js";
import { Journey } from "./runs/journey.js";
import { advance, fightOf, whyNobody } from "./runs/next-fight.js";
import { followCast, recordWin } from "./runs/run.js";
import { Story } from "./runs/story.js";
import { contextOf } from "./settings.js";
import { Listing, trainersIn } from "./trainers.js";

/** @import {Arrival} from "./runs/next-fight.js" */
/** @import {Answer, Cast, Command, Fault, Likeness, Progress, Question} from "./types.js" */
/** @import {List, Work} from "./work.js" */

/** @typedef {{command: Command, question: Question, answer: Answer, isFirstLook?: boolean, isUnprepared?: boolean}} Answered */
/**
 * @typedef {object} Listeners
 * @property {() => void} onWork
 * @property {() => void} onEdit The user has changed a setting or made a choice.
 * @property {() => void} onEntry The user has put anything at all into the work.
 * @property {() => void} onCast
 * @property {() => void} onOutcome
 * @property {() => void} onProgress
 * @property {(news: string, change: () => void) => Promise<void>} undoably For a change that would lose some of the work.
 */

/**
 * @template T
 * @typedef {(command: Command, question: Question, signal: AbortSignal, onProgress: (it: Progress) => void) => Promise<T>} Search
 */

const SEARCHING = { stage: "Searching", done: 0, total: 0 };
const TYPING_PAUSE = 700;
/** Enough that undoing a few bans, or going back a tab, costs no new search. */
const ANSWERS_KEPT = 24;
/** The settings that each tab has its own of, and where the work keeps them. A draft's total is no number of wins. */
const OWN_TO_A_TAB = /** @type {const} */ ([
  ["size", "sizes"],
  ["target", "targets"],
  ["points", "pointTargets"],
]);

export class Session {
  /** The last answer. It stays on show, dimmed, while it is out of date. @type {Answered | undefined} */
  shown;
  isStale = false;
  /** One that has come while the user is at work on a first look, and waits for their word. @type {Answered | undefined} */
  better;
  /** Whether the user has touched the answer on show. */
  #isHeld = false;
  /** The last question that was sent, and the one whose search the user stopped at a first look. */
  #keys = { asked: "", stopped: "" };
  /** @type {Fault | undefined} */
  fault;
  /** Set while the engine is at work. @type {Progress | undefined} */
  progress;
  /** Who is on each side, where the page needs to know. @type {Cast | undefined} */
  cast;
  #castKey = "";
  /** Settles once the cast and the trainers of the last question are known. @type {Promise<unknown>} */
  met = Promise.resolve();
  /** The boss whom the page turned to by itself, until the user chooses one. @type {string | undefined} */
  offeredBoss;
  /** Set from the drop of a box until it is read. @type {Arrival | undefined} */
  #arrival;
  #story = new Listing(async (/** @type {Question} */ question, signal) => new Story(await story(question, signal)));
  #trainersInFile = new Listing(trainersIn);
  /** @type {Map<string, Answer>} */
  #answers = new Map();
  #asking = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  #listeners;

  /** @param {Work} work @param {Listeners} listeners */
  constructor(work, listeners) {
    this.work = work;
    this.#listeners = listeners;
    this.undoably = listeners.undoably;
  }

  get context() {
    const ofCast = this.cast?.ours[0]?.species ? { rules: "pokemon" } : undefined;
    return contextOf(this.work, this.shown?.answer ?? ofCast);
  }

  /** Whether what is on show answers the work as it stands, but from a short search. */
  get hasFirstLook() {
    return Boolean(this.shown?.isFirstLook) && !this.isStale && this.work.command === "plan";
  }

  /** That of the boss mode: the one chosen, else the save's. */
  get game() {
    return this.work.game || this.cast?.game || undefined;
  }

  /** How far the run has come, in a game whose trainers are built in. */
  get journey() {
    const known = this.work.mode === "boss" ? this.#story.of(storyQuestionOf(this.work, this.game)) : undefined;
    return known && new Journey(known, this.work, this.cast);
  }

  /** The chosen boss's name within its game. */
  get builtInBoss() {
    const boss = bossOf(this.work, this.game);
    return boss === "own" ? undefined : boss?.slice(boss.indexOf("/") + 1);
  }

  get trainersInFile() {
    return this.#trainersInFile.of(trainerListOf(this.work, this.game)) ?? [];
  }

  /** For a file that has just replaced our Pokémon, and may show that the run has moved on. */
  expectBox() {
    this.#arrival ??= { next: this.cast?.save ? this.journey?.next : undefined };
  }

  /** Tells the run of a battle won. @param {string} trainer @param {(Likeness | undefined)[]} [members] Those who fought it. */
  noteWin(trainer, members) {
    if (this.work.mode !== "boss") return;
    recordWin(this.work, trainer, members);
    this.edited();
  }

  /** @param {Work} work @param {boolean} [hasNewBox] */
  replace(work, hasNewBox = false) {
    [this.work, this.#arrival] = [work, hasNewBox ? {} : undefined];
    [this.shown, this.fault, this.cast, this.#castKey] = [undefined, undefined, undefined, ""];
    this.ask();
    this.#listeners.onOutcome();
  }

  /** @param {(work: Work) => unknown} edit */
  change(edit) {
    edit(this.work);
    this.#listeners.onEdit();
    this.changed(false);
  }

  /** For an edit of the user's that leaves the question as it is. */
  edited() {
    this.#listeners.onEdit();
    this.save();
  }

  /** For any other change that does. */
  save() {
    this.#listeners.onEntry();
    this.#listeners.onWork();
  }

  /** @param {string} name @param {string} value */
  set(name, value) {
    this.change(({ settings }) => Object.assign(settings, { [name]: value }));
  }

  /** @param {Command} command */
  turnTo(command) {
    const { work } = this;
    for (const [name, store] of OWN_TO_A_TAB) {
      work[store] = { ...work[store], [work.command]: work.settings[name] ?? "" };
      work.settings[name] = work[store][command] ?? "";
    }
    work.command = command;
    this.#askAnew(false);
  }

  /** @param {List} list @param {string} name @param {string} [rival] */
  toggle(list, name, rival) {
    this.change((work) => toggle(work, list, name, rival));
  }

  /** Draws one choice from the mix. */
  draw() {
    this.work.settings.seed = String(crypto.getRandomValues(new Uint32Array(1))[0]);
    this.#askAgain(false);
  }

  /** @param {boolean} isTyping */
  changed(isTyping) {
    this.#listeners.onEntry();
    this.#askAnew(isTyping);
  }

  /** @param {boolean} isTyping */
  #askAnew(isTyping) {
    // A draw is for one question. The same seed for the next rival would give that choice away.
    delete this.work.settings.seed;
    // A mark is tied to its Pokémon at once, before another save can give its name to another.
    if (this.work.mode === "boss") this.#reconcile();
    this.#askAgain(isTyping);
  }

  /** @param {boolean} isTyping */
  #askAgain(isTyping) {
    this.isStale = true;
    this.#stop();
    if (isTyping) this.#pause = setTimeout(() => this.ask(), TYPING_PAUSE);
    else this.ask();
    this.#listeners.onWork();
  }

  async ask() {
    const signal = this.#stop();
    const { command } = this.work;
    // The coach asks its own questions.
    if (command === "advise") return this.#listeners.onOutcome();
    this.#show({ stage: "Working", done: 0, total: 0 });
    /** @type {Fault | undefined} */
    let castFault;
    try {
      const meeting = this.#meet(signal);
      this.met = meeting.catch(() => {});
      castFault = await meeting;
      if (signal.aborted) return;
      const isBoss = this.work.mode === "boss";
      const asked = structuredClone(this.#question());
      if (!asked) return this.#settle(undefined, isBoss ? castFault : undefined);
      const lack = whyNobody(this);
      if (lack) return this.#settle(undefined, lack);
      const key = JSON.stringify([command, asked]);
      // After its last counted step the engine is at work on something that it cannot count.
      const onProgress = (/** @type {Progress} */ it) =>
        signal.aborted || this.#show(it.done < it.total ? it : SEARCHING);
      this.#keys.asked = key;
      if (!this.#answers.has(key)) await this.#lookFirst(command, asked, signal, onProgress);
      if (signal.aborted) return;
      if (this.hasFirstLook && key === this.#keys.stopped) return this.#show(undefined);
      const answer = await this.#solve(command, asked, signal, onProgress);
      if (signal.aborted) return;
      if (takeForcedStep(this.work, answer)) return this.#askAgain(false);
      this.#offer({ command, question: asked, answer }, undefined);
      // Newly detected rules may bring other settings into play.
      if (key !== JSON.stringify([command, this.#question()])) this.ask();
    } catch (error) {
      const fault = faultOf(error);
      // Where both refuse one file as a whole, the cast's words are the page's own.
      const isShared = fault.place && !fault.place.line && fault.place.file === castFault?.place?.file;
      if (!signal.aborted) this.#settle(this.shown, isShared ? castFault : fault);
    }
  }

  #question() {
    const { work } = this;
    const lacksTrainer = work.mode === "boss" && this.trainersInFile.length > 1 && !work.theirs[0].part;
    return lacksTrainer ? undefined : questionOf(work, this.context, this.game, fightOf(this));
  }

  /** Shows the answers of ever longer searches, short of the full one. @type {Search<void>} */
  async #lookFirst(command, question, signal, onProgress) {
    const { mode, rules } = this.context;
    const looks = command === "plan" && (rules ?? "pokemon") === "pokemon" ? looksAt(question) : [];
    if (looks.length === 0 || (mode !== "boss" && !(await isPokemon(question, signal).catch(() => false)))) return;
    const isKnown = looks.map(({ short }) => this.#answers.has(JSON.stringify(["look", short])));
    for (const [at, { stage, short, meant }] of looks.entries()) {
      if (isKnown.includes(true, at + 1)) continue;
      if (!isKnown[at] && this.hasFirstLook && this.#keys.asked === this.#keys.stopped) return;
      // The full search says what is wrong, if it fails too.
      const answer = await this.#solve("look", short, signal, (it) => onProgress({ ...it, stage })).catch(
        () => undefined,
      );
      if (signal.aborted) return;
      if (!answer || (this.hasFirstLook && answer === this.shown?.answer)) continue;
      const isUnprepared = meant !== question && Boolean(question.options.prepare || question.stock);
      this.#offer({ command, question: meant, answer, isFirstLook: true, isUnprepared }, SEARCHING);
    }
  }

  /** @type {typeof solve} */
  async #solve(command, question, signal, onProgress) {
    const key = JSON.stringify([command, question]);
    const answer = this.#answers.get(key) ?? (await solve(command, question, signal, onProgress));
    this.#answers.set(key, answer);
    const [oldest] = this.#answers.keys();
    if (this.#answers.size > ANSWERS_KEPT) this.#answers.delete(oldest);
    return answer;
  }

  /** Shows an answer, unless that would take a first look from under the user's hands. @param {Answered} answered @param {Progress | undefined} progress */
  #offer(answered, progress) {
    if (!(this.hasFirstLook && this.#isHeld)) return this.#settle(answered, undefined, progress);
    this.better = answered;
    this.#show(progress);
  }

  holdShown() {
    this.#isHeld = true;
  }

  showBetter() {
    if (this.better) this.#settle(this.better, undefined, this.progress);
  }

  /** A first look stays on show, and in use. */
  cancel() {
    const { better } = this;
    this.#stop();
    if (!this.hasFirstLook)
      return this.#settle(this.shown, { kind: "cancelled", message: "cancelled before there was an answer" });
    [this.#keys.stopped, this.better] = [this.#keys.asked, better];
    this.#show(undefined);
  }

  searchOn() {
    [this.#keys.stopped, this.#isHeld] = ["", false];
    this.ask();
  }

  /** Learns who is on each side, and keeps the constraints on the right ones. Gives any fault. @param {AbortSignal} signal */
  async #meetCast(signal) {
    const { work } = this;
    // A Pokémon plan refuses a budget, so the rules must be known before one is sent.
    const isNeeded = hasConstraints(work) || work.settings.budget;
    const isWanted = work.mode === "boss" || work.command === "draft" || (isNeeded && work.command !== "balance");
    const question = isWanted ? castQuestionOf(work, this.context, work.game) : undefined;
    const key = JSON.stringify(question) ?? "";
    let fault;
    if (key !== this.#castKey) {
      const met = await (question && cast(question, signal).catch((error) => faultOf(error)));
      if (signal.aborted) return undefined;
      fault = met && "kind" in met ? met : undefined;
      [this.cast, this.#castKey] = met && "kind" in met ? [undefined, "unread"] : [met, key];
    }
    const isRunChanged = work.mode === "boss" && this.cast && followCast(work, this.cast);
    if (this.#reconcile() || isRunChanged) this.#listeners.onWork();
    this.#listeners.onCast();
    // A paste's lines can only be judged once its game is known.
    return work.game || work.ours.file || !fault?.place?.line ? fault : undefined;
  }

  /** Says whether the work changed. */
  #reconcile() {
    const { work, cast } = this;
    if (!cast) return false;
    const isShifted = reconcile(work, cast);
    if (work.command === "draft") return fitDraftTo(work, cast) || isShifted;
    if (work.mode !== "boss" || !buryNewcomers(work, cast)) return isShifted;
    reconcile(work, cast);
    return true;
  }

  /** Learns all that the question is made from. Gives any fault in the cast. @param {AbortSignal} signal */
  async #meet(signal) {
    const fault = await this.#meetCast(signal);
    if (signal.aborted || this.work.mode !== "boss") return fault;
    await this.#story.load(storyQuestionOf(this.work, this.game), signal);
    await this.#trainersInFile.load(trainerListOf(this.work, this.game), signal);
    if (signal.aborted) return fault;
    const arrival = this.#arrival;
    if (this.cast) this.#arrival = undefined;
    if (advance(this, arrival)) this.#listeners.onWork();
    this.#listeners.onCast();
    return fault;
  }

  /** Drops whatever is under way, and gives the signal for the next piece of work. */
  #stop() {
    clearTimeout(this.#pause);
    this.#asking.abort();
    this.#asking = new AbortController();
    this.better = undefined;
    this.#show(undefined);
    return this.#asking.signal;
  }

  /** @param {Progress | undefined} progress */
  #show(progress) {
    this.progress = progress;
    this.#listeners.onProgress();
  }

  /** @param {Answered | undefined} shown @param {Fault | undefined} fault @param {Progress} [progress] Of what goes on. */
  #settle(shown, fault, progress) {
    [this.shown, this.fault, this.isStale] = [shown, fault, fault !== undefined];
    [this.better, this.#isHeld] = [undefined, false];
    this.#show(progress);
    this.#listeners.onOutcome();
  }
}
