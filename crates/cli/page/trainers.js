// The trainers to choose from, and their names.

import { faultOf, solve } from "./engine.js";

/** @import {Input, Span, Trainer} from "./types.js" */

/** Words that take more, or less, than a capital. */
const SPELLINGS = new Map(Object.entries({ and: "and", with: "with", lt: "Lt.", mt: "Mt.", ss: "S.S.", hq: "HQ" }));

/** From `rival-route-22` or `platinum/cynthia`. A name that has capitals is a title already. @param {string} name */
export function titleOf(name) {
  if (/\p{Lu}/u.test(name)) return name;
  const words = name.replace(/^.*\//, "").split(/[- ]/);
  return words.map((word) => SPELLINGS.get(word) ?? word.replace(/^\p{Ll}/u, (it) => it.toUpperCase())).join(" ");
}

/**
 * The engine's sentences call a built-in trainer by its name on the command line. This gives each its title.
 * @param {Span[]} line
 * @param {{name: string, partner: string | null, companion: string | null}[]} trainers
 */
export function withTitles(line, trainers) {
  const names = trainers.flatMap(({ name, partner, companion }) => [name, partner, companion]);
  // Some names are common words, such as `will`, so only those count that stand where a name does.
  const asName = /(?<=^|\(|, |\b(?:[Aa]gainst|and|with) )[a-z\d-]+(?=$|[:,.)]|'s| \(| (?:and|beside|in) )/g;
  const titled = (/** @type {string} */ word) => (names.includes(word) ? titleOf(word) : word);
  return line.map((it) => ({ ...it, text: it.text.replace(asName, titled) }));
}

/** @param {Trainer} trainer */
export const topLevelOf = ({ levels }) => Math.max(0, ...levels.map(Number));

/** @param {Trainer} trainer */
export const teamOf = ({ team, levels }) => team.map((it, at) => `${it}\u00a0${levels[at] ?? ""}`.trim()).join(", ");

/** @param {Input} input @param {AbortSignal} signal */
export async function trainersIn(input, signal) {
  const answer = await solve("trainers", { ours: input, options: {} }, signal).catch((error) => {
    // A paste is no list of trainers, and a faulty file is refused by the plan itself.
    if (faultOf(error).kind !== "bad_input") throw error;
  });
  return answer?.trainers ?? [];
}

/** It keeps the last list that it got. @template Key, List */
export class Listing {
  #key = "";
  /** @type {List | undefined} */
  #list;
  #fetch;

  /** @param {(key: Key, signal: AbortSignal) => Promise<List>} fetch */
  constructor(fetch) {
    this.#fetch = fetch;
  }

  /** Nothing until it is loaded. @param {Key | undefined} key */
  of(key) {
    return JSON.stringify(key) === this.#key ? this.#list : undefined;
  }

  /** @param {Key | undefined} key @param {AbortSignal} signal */
  async load(key, signal) {
    const text = JSON.stringify(key);
    if (key && text !== this.#key) [this.#list, this.#key] = [await this.#fetch(key, signal), text];
  }
}
