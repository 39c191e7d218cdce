// Keeps the work in the browser's storage, with the user's earlier work set aside beneath it.

import { isFilled, isWork, sourcesOf } from "./work.js";

/** @import {Work} from "./work.js" */

export const CURRENT = "counterpick.work";
/** A list of work, the latest first. */
const SET_ASIDE = "counterpick.set-aside";
/** Set while the work is an example that the user has not typed in, and so is not worth setting aside. */
const IS_EXAMPLE = "counterpick.is-example";
const MOST_SET_ASIDE = 10;

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Says whether the browser took it. @param {string} key @param {string} text */
export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string | null} text @returns {unknown} */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

export class Shelf {
  /** What is stored, if this version cannot read it. It is left alone until the user gives it up. @type {string | undefined} */
  unreadable;
  /** Entries that this version cannot read stay in the list. @type {unknown[]} */
  #setAside = [];
  #isExample = false;

  /** Reads the storage afresh, and gives the current work if there is any. */
  open() {
    const text = recall(CURRENT);
    const [work, setAside] = [parsed(text), parsed(recall(SET_ASIDE))];
    this.#setAside = Array.isArray(setAside) ? setAside : [];
    this.#isExample = recall(IS_EXAMPLE) === "true";
    this.unreadable = text === null || isWork(work) ? undefined : text;
    return isWork(work) ? work : undefined;
  }

  get setAsideCount() {
    return this.#setAside.filter(isWork).length;
  }

  /** Says whether everything is stored. @param {Work} work */
  save(work) {
    if (this.unreadable !== undefined) return false;
    // Earlier work goes first, so that the current never overwrites its only copy.
    const entries = [
      [SET_ASIDE, JSON.stringify(this.#setAside)],
      [IS_EXAMPLE, String(this.#isExample)],
      [CURRENT, JSON.stringify(work)],
    ];
    return entries.every(([key, text]) => remember(key, text));
  }

  markAsOwn() {
    this.#isExample = false;
  }

  /** @param {Work} work @param {boolean} isNextAnExample */
  setAside(work, isNextAnExample) {
    this.#setAside = [...this.#worthKeeping(work), ...this.#setAside].slice(0, MOST_SET_ASIDE);
    this.#isExample = isNextAnExample;
  }

  /** Gives the latest work set aside. `work` goes to the back, so that repeating this visits each. @param {Work} work */
  exchange(work) {
    const latest = this.#setAside.find(isWork);
    if (!latest) return work;
    this.#setAside = [...this.#setAside.filter((it) => it !== latest), ...this.#worthKeeping(work)];
    this.#isExample = false;
    return latest;
  }

  /** @param {Work} work */
  #worthKeeping(work) {
    return !this.#isExample && sourcesOf(work).some(isFilled) ? [work] : [];
  }
}
