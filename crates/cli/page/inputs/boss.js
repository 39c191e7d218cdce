// Choosing the game and the boss.

import { div, labelled, menu, paragraph, redraw } from "../dom.js";
import { solve } from "../engine.js";
import { bossOf, inputOf } from "../question.js";
import { GAMES } from "../settings.js";

/** @import {Session} from "../session.js" */
/** @import {Input, Trainer} from "../types.js" */

const LEAGUE = "elite-four";

/** From `rival-route-22` or `platinum/cynthia`. A name that has capitals is a title already. @param {string} name */
export const titleOf = (name) =>
  /\p{Lu}/u.test(name)
    ? name
    : name
        .replace(/^.*\//, "")
        .replaceAll("-", " ")
        .replace(/(^| )\p{Ll}/gu, (it) => it.toUpperCase());

/** @param {Trainer} trainer @param {string} title */
function entryOf({ levels, double }, title) {
  const top = Math.max(0, ...levels.map(Number));
  return title + (top > 0 ? ` (level ${top})` : "") + (double ? ": a double battle" : "");
}

/** A game's bosses, or the trainers of a file. It keeps the last list asked for. */
class Listing {
  /** @type {Trainer[]} */
  trainers = [];
  #key = "";
  #asking = new AbortController();

  /** @param {Input | undefined} input @param {() => void} onListed */
  async load(input, onListed) {
    const key = JSON.stringify(input) ?? "";
    if (key === this.#key) return;
    this.#asking.abort();
    [this.#key, this.trainers, this.#asking] = [key, [], new AbortController()];
    const { signal } = this.#asking;
    // A paste is no list of trainers, and a faulty file is refused by the plan itself.
    const answer = await (input && solve("trainers", { ours: input, options: {} }, signal).catch(() => undefined));
    if (signal.aborted || !answer) return;
    this.trainers = answer.trainers ?? [];
    onListed();
  }
}

export class BossChooser {
  #session;
  #ownPane;
  #menus = div("stack");
  #fileMenu = div("stack");
  #builtIn = new Listing();
  #inFile = new Listing();
  #drawnFrom = "";

  /** @param {Session} session @param {HTMLElement} ownPane For a trainer that is not built in. */
  constructor(session, ownPane) {
    this.#session = session;
    this.#ownPane = ownPane;
    this.element = div("stack", this.#menus, ownPane, this.#fileMenu);
  }

  update() {
    const { work, game } = this.#session;
    const [boss, hasBosses] = [bossOf(work, game), GAMES.find((it) => it.name === game)?.hasBosses];
    const file = boss === "own" ? inputOf(work, { ...work.theirs[0], part: "" }) : undefined;
    this.#builtIn.load(game && hasBosses ? { name: game, text: game } : undefined, () => this.update());
    this.#inFile.load(file, () => this.update());
    // Drawing a menu again would close it under the user's hand.
    const facts = JSON.stringify([game, boss, this.#builtIn.trainers, this.#inFile.trainers, work.theirs[0].part]);
    if (facts === this.#drawnFrom) return;
    this.#drawnFrom = facts;
    this.#ownPane.hidden = boss !== "own";
    const chosen = this.#builtIn.trainers.find((it) => `${game}/${it.name}` === boss);
    redraw(
      this.#menus,
      this.#gameMenu(),
      game && !hasBosses ? paragraph("faint", "This game’s bosses are not built in.") : this.#bossMenu(boss),
      chosen && paragraph("faint small", chosen.team.map((it, at) => `${it}\u00a0${chosen.levels[at]}`).join(", ")),
    );
    redraw(this.#fileMenu, this.#inFile.trainers.length > 1 && this.#trainerMenu());
  }

  #gameMenu() {
    const session = this.#session;
    /** @type {[string, string][]} */
    const games = GAMES.map((it) => [it.name, it.title]);
    const set = (/** @type {string} */ game) => session.change((work) => Object.assign(work, { game }));
    return labelled("Game", menu([["", "Choose…"], ...games], session.game ?? "", set, { "data-key": "game" }));
  }

  /** @param {string | undefined} chosen */
  #bossMenu(chosen) {
    const session = this.#session;
    const { game } = session;
    /** @type {[string, string][]} */
    const bosses = [
      ["", "Choose…"],
      ...this.#builtIn.trainers.map(
        (it) => /** @type {[string, string]} */ ([`${game}/${it.name}`, entryOf(it, titleOf(it.name))]),
      ),
      [`${game}/${LEAGUE}`, "The Elite Four and the champion"],
      ["own", "Another: a paste or a hack’s file"],
    ];
    const set = (/** @type {string} */ boss) => session.change((work) => Object.assign(work, { boss }));
    return labelled("Boss", menu(bosses, chosen ?? "", set, { disabled: !game, "data-key": "boss" }));
  }

  #trainerMenu() {
    const session = this.#session;
    /** @type {[string, string][]} */
    const trainers = this.#inFile.trainers.map((it) => [it.name, entryOf(it, it.name)]);
    const set = (/** @type {string} */ part) => session.change((work) => Object.assign(work.theirs[0], { part }));
    const { part } = session.work.theirs[0];
    return labelled("Trainer", menu([["", "Choose…"], ...trainers], part, set, { "data-key": "trainer" }));
  }
}
