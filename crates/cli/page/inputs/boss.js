// Choosing the game and the boss.

import { button, div, element, labelled, menu, paragraph, redraw, span } from "../dom.js";
import { bossOf } from "../question.js";
import { chooseBoss, chooseGame } from "../runs/next-fight.js";
import { runOf } from "../runs/run.js";
import { isAside, topLevelOf } from "../runs/story.js";
import { GAMES } from "../settings.js";
import { titleOf } from "../trainers.js";
import { fightCard } from "./fight-card.js";
import { TrainerSearch } from "./trainer-search.js";

/** @import {Journey} from "../runs/journey.js" */
/** @import {Fight} from "../runs/story.js" */
/** @import {Session} from "../session.js" */
/** @import {Pane} from "./pane.js" */
/** @import {Listed} from "./trainer-search.js" */

/** @typedef {[string, string]} Choice A value and its label. */

/** @param {[string, Choice[]][]} groups @param {string} value @param {(value: string) => void} set @param {Record<string, string | boolean>} attributes */
function groupedMenu(groups, value, set, attributes) {
  const made = menu([["", "Choose…"]], value, set, attributes);
  for (const [label, choices] of groups.filter((it) => it[1].length > 0)) {
    const options = choices.map(([it, text]) => element("option", { value: it, selected: it === value }, text));
    made.append(element("optgroup", { label }, options));
  }
  return made;
}

/** The offer of the run's next boss. @param {Session} session @param {string} [className] */
export function nextBossButton(session, className = "") {
  const { journey } = session;
  const next = journey?.next;
  if (!next) return undefined;
  const cap = journey.capOf(next);
  return button(
    [span("", "Next boss: ", span("name", titleOf(next))), " ", cap ? span("small", `level cap ${cap}`) : undefined],
    () => chooseBoss(session, next),
    {
      class: `next-boss ${className}`,
      "data-key": "next-boss",
    },
  );
}

export class BossChooser {
  #session;
  #ownPane;
  #menus = div("stack");
  #card = div("stack");
  #search;
  #drawnFrom = { menus: "", card: "" };

  /** @param {Session} session @param {Pane} ownPane For a trainer that is not built in. */
  constructor(session, ownPane) {
    this.#session = session;
    this.#ownPane = ownPane;
    this.#search = new TrainerSearch((name) => {
      if (bossOf(session.work, session.game) !== "own") chooseBoss(session, name);
      else session.change((work) => Object.assign(work.theirs[0], { part: name }));
    });
    this.element = div("stack", this.#menus, this.#card, ownPane.element, this.#search.element);
  }

  update() {
    const session = this.#session;
    const { work, game, journey, trainersInFile, cast, builtInBoss } = session;
    const [boss, hasBosses] = [bossOf(work, game), GAMES.find((it) => it.name === game)?.hasBosses];
    const { part } = work.theirs[0];
    // Drawing a menu again would close it under the user's hand.
    const standing = [journey?.passed, journey?.starter, cast?.starter, Boolean(cast?.save), work.run?.won];
    const menus = JSON.stringify([game, boss, standing, trainersInFile, part]);
    const card = JSON.stringify([menus, work.settings, cast?.save]);
    if (card !== this.#drawnFrom.card)
      redraw(this.#card, journey && builtInBoss && fightCard(session, journey, builtInBoss));
    const isDrawn = menus === this.#drawnFrom.menus;
    this.#drawnFrom = { menus, card };
    if (isDrawn) return;
    this.#ownPane.element.hidden = boss !== "own";
    // A paste says nothing of how far its player has come.
    const knowsNext = cast?.save || work.run?.won.length || !boss;
    const isAtNext = journey && builtInBoss && journey.story.stemOf(builtInBoss) === journey.next;
    redraw(
      this.#menus,
      div("boss-menus", this.#gameMenu(), (!game || hasBosses) && this.#bossMenu(boss)),
      game && !hasBosses && paragraph("faint", "This game’s bosses are not built in."),
      journey && builtInBoss && this.#starterMenu(journey, builtInBoss),
      Boolean(knowsNext) && !isAtNext && boss !== "own" && nextBossButton(session),
    );
    const count = trainersInFile.length;
    this.#ownPane.summarise(count > 1 ? `${count.toLocaleString("en")} trainers` : undefined);
    this.#search.element.hidden = boss === "own" ? count < 2 : !journey;
    if (boss === "own") this.#search.listFile(trainersInFile, part);
    else if (journey) this.#listGame(journey, builtInBoss);
  }

  /** @param {Journey} journey @param {string | undefined} boss */
  #listGame(journey, boss) {
    /** @param {Fight} it @returns {Listed} */
    const listed = (it) => ({
      name: it.name,
      partner: it.partner,
      team: it.team.map((member) => member.species),
      levels: it.team.map((member) => member.level),
      double: it.setting.format !== "single",
      boss: it.isBoss,
      location: it.location,
      isWon: Boolean(journey.winOf(it)),
    });
    const goal = journey.legOf(boss);
    const way = goal && { goal: titleOf(goal.boss), trainers: journey.wayTo(goal).map(listed) };
    this.#search.listGame(journey.story.fights.map(listed), way, boss);
  }

  #gameMenu() {
    const session = this.#session;
    const groups = Map.groupBy(GAMES, ({ isHack, generation, hasBosses }) =>
      isHack ? "ROM hacks" : hasBosses ? `Generation ${generation}` : "Later games: paste the trainer",
    );
    /** @type {[string, Choice[]][]} */
    const games = [...groups].map(([label, all]) => [label, all.map((it) => [it.name, it.title])]);
    // Those that have trainers come first.
    games.sort((a, b) => Number(a[0].startsWith("Later")) - Number(b[0].startsWith("Later")));
    const set = (/** @type {string} */ game) => chooseGame(session, game);
    return labelled("Game", groupedMenu(games, session.game ?? "", set, { "data-key": "game" }));
  }

  /** @param {string | undefined} chosen */
  #bossMenu(chosen) {
    const session = this.#session;
    const { game, journey, builtInBoss } = session;
    /** @type {[string, Choice[]][]} */
    const groups = [];
    if (journey) {
      const { story, starter } = journey;
      /** @param {string} name @returns {Choice} */
      const choice = (name) => {
        const top = Math.max(0, ...story.named(name, starter).map(topLevelOf));
        const title = titleOf(starter && story.starterOf(name) === starter ? story.stemOf(name) : name);
        return [`${game}/${name}`, `${title}${top > 0 ? ` (level ${top})` : ""}${journey.isWon(name) ? " ✓" : ""}`];
      };
      const isMet = (/** @type {Fight} */ it) => !starter || (story.starterOf(it.name) ?? starter) === starter;
      const bosses = story.fights.filter((it) => it.isBoss && isMet(it)).map((it) => it.name);
      const series = [...story.series.keys()];
      const all = [...bosses, ...series].toSorted((a, b) => story.rankOf(a) - story.rankOf(b));
      groups.push(
        // The other trainers are found by the search.
        ["Chosen", builtInBoss && !all.includes(builtInBoss) ? [choice(builtInBoss)] : []],
        ["In the story’s order", all.filter((it) => !isAside(it)).map(choice)],
        ["Rematches", all.filter(isAside).map(choice)],
      );
    }
    groups.push(["Not built in", [["own", "Another: a paste or a hack’s file"]]]);
    const set = (/** @type {string} */ boss) => session.change((work) => Object.assign(work, { boss }));
    return labelled("Boss", groupedMenu(groups, chosen ?? "", set, { disabled: !game, "data-key": "boss" }));
  }

  /** Where our Pokémon do not show it, and the fight depends on it. @param {Journey} journey @param {string} boss */
  #starterMenu(journey, boss) {
    const session = this.#session;
    if (session.cast?.starter || !journey.dependsOnStarter(boss)) return undefined;
    /** @type {Choice[]} */
    const starters = journey.story.starters.map((it) => [it, titleOf(it)]);
    const set = (/** @type {string} */ starter) => session.change((work) => Object.assign(runOf(work), { starter }));
    const label = session.game === "yellow" ? "The rival’s Eevee becomes" : "Your starter";
    return labelled(label, menu([["", "Choose…"], ...starters], journey.starter ?? "", set, { "data-key": "starter" }));
  }
}
