// The work and its answer: each change is saved and asked at once, and a newer question cancels an older.

import { faultOf, report, solve } from "./engine.js";
import { questionOf } from "./question.js";
import { contextOf } from "./settings.js";

/** @import {Answer, Command, Fault, Progress, Question} from "./types.js" */
/** @import {Work} from "./work.js" */

/** @typedef {{command: Command, question: Question, answer: Answer}} Answered */
/** @typedef {{onWork: () => void, onOutcome: () => void, onProgress: () => void}} Listeners */

const TYPING_PAUSE = 700;
/** Enough that undoing a few bans, or going back a tab, costs no new search. */
const ANSWERS_KEPT = 12;

export class Session {
  /** The last answer. It stays on show, dimmed, while it is out of date. @type {Answered | undefined} */
  shown;
  isStale = false;
  /** @type {Fault | undefined} */
  fault;
  /** Set while the engine is at work. @type {Progress | undefined} */
  progress;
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
  }

  get context() {
    const rules = this.shown?.answer.rules;
    return contextOf(this.work, rules === "table" ? undefined : rules);
  }

  /** @param {Work} work */
  replace(work) {
    this.work = work;
    this.shown = undefined;
    this.ask();
    this.#listeners.onOutcome();
  }

  /** @param {(work: Work) => unknown} edit */
  change(edit) {
    edit(this.work);
    this.changed(false);
  }

  /** @param {string} name @param {string} value */
  set(name, value) {
    this.change(({ settings }) => Object.assign(settings, { [name]: value }));
  }

  /** Nobody is both locked and banned, or banned and in a fixed pair. @param {"lock" | "ban" | "pair"} list @param {string} name */
  toggle(list, name) {
    this.change((work) => {
      const wasListed = work[list].includes(name);
      for (const other of /** @type {const} */ (["lock", "ban", "pair"])) {
        work[other] = work[other].filter((it) => it !== name);
      }
      if (wasListed) return;
      work[list].push(name);
      if (list === "ban") work.pair = work.pair.filter((pair) => !pair.startsWith(`${name}=`));
    });
  }

  /** @param {boolean} isTyping */
  changed(isTyping) {
    this.#stop();
    this.isStale = true;
    if (isTyping) this.#pause = setTimeout(() => this.ask(), TYPING_PAUSE);
    else this.ask();
    this.#listeners.onWork();
  }

  async ask() {
    const signal = this.#stop();
    const { command } = this.work;
    const question = questionOf(this.work, this.context);
    if (!question) return this.#settle(undefined, undefined);
    const key = JSON.stringify([command, question]);
    try {
      const search = (/** @type {(progress: Progress) => void} */ onProgress) =>
        solve(command, question, signal, onProgress);
      const answer = this.#answers.get(key) ?? (await this.#watched("Working", signal, search));
      if (signal.aborted) return;
      this.#keep(key, answer);
      this.#settle({ command, question: structuredClone(question), answer }, undefined);
      // Newly detected rules may bring other settings into play.
      if (key !== JSON.stringify([command, questionOf(this.work, this.context)])) this.ask();
    } catch (error) {
      if (signal.aborted) return;
      this.#settle(this.shown, faultOf(error));
    }
  }

  /** The answer on show as a file, unless that fails or is cancelled. @param {string} format */
  async report(format) {
    if (!this.shown || this.isStale) return undefined;
    const { command, question } = this.shown;
    const signal = this.#stop();
    try {
      return await this.#watched("Writing the report", signal, () => report(command, question, format, signal));
    } catch (error) {
      if (!signal.aborted) this.#settle(this.shown, faultOf(error));
      return undefined;
    }
  }

  cancel() {
    this.#stop();
    if (this.isStale) this.#settle(this.shown, { kind: "cancelled", message: "cancelled before there was an answer" });
  }

  /** Drops whatever is under way, and gives the signal for the next piece of work. */
  #stop() {
    clearTimeout(this.#pause);
    this.#asking.abort();
    this.#asking = new AbortController();
    this.#show(undefined);
    return this.#asking.signal;
  }

  /**
   * @template T
   * @param {string} stage
   * @param {AbortSignal} signal
   * @param {(onProgress: (progress: Progress) => void) => Promise<T>} task
   */
  async #watched(stage, signal, task) {
    this.#show({ stage, done: 0, total: 0 });
    try {
      // After its last counted step the engine is at work on something that it cannot count.
      return await task((it) => this.#show(it.done < it.total ? it : { stage: "Searching", done: 0, total: 0 }));
    } finally {
      if (!signal.aborted) this.#show(undefined);
    }
  }

  /** @param {Progress | undefined} progress */
  #show(progress) {
    this.progress = progress;
    this.#listeners.onProgress();
  }

  /** @param {string} key @param {Answer} answer */
  #keep(key, answer) {
    this.#answers.set(key, answer);
    const [oldest] = this.#answers.keys();
    if (this.#answers.size > ANSWERS_KEPT) this.#answers.delete(oldest);
  }

  /** @param {Answered | undefined} shown @param {Fault | undefined} fault */
  #settle(shown, fault) {
    this.shown = shown;
    this.fault = fault;
    this.isStale = fault !== undefined;
    this.#listeners.onOutcome();
  }
}
