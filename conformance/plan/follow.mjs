// Follows a fixed-line plan in Showdown's simulator, in Set style, against a rival that uses its moves at random.
import { command, linePlayer, seededRandom, startBattle } from "../duel/simulator.mjs";

const TURN_LIMIT = 200;

/**
 * Whether the battle is won with no faint, by the rules of `plan --follow`.
 * @param {import("./replay.mjs").Script} script @param {number} seed
 */
export function follow(script, seed) {
  const battle = startBattle(script.generation, script.team, script.rivals, seed);
  const [team, rivals] = [[...battle.p1.pokemon], [...battle.p2.pokemon]];
  const random = seededRandom(~seed);
  const lines = script.fights.map((fight) => linePlayer(fight.ourLine));
  const switchTo = (/** @type {any} */ pokemon) => `switch ${pokemon.position + 1}`;
  const firstReserve = (/** @type {any[]} */ members) => members.find((member) => member.hp && !member.isActive);

  const ours = () => {
    const [active, rival] = [battle.p1.active[0], battle.p2.active[0]];
    const place = rivals.indexOf(rival.hp ? rival : firstReserve(rivals));
    const fighter = team[script.fights[place].fighter];
    if (battle.p1.activeRequest.forceSwitch) return switchTo(fighter === active ? firstReserve(team) : fighter);
    if (fighter === active) return command(battle.p1, lines[place]);
    return active.trapped ? command(battle.p1, linePlayer([0])) : switchTo(fighter);
  };
  const theirs = () =>
    battle.p2.activeRequest.forceSwitch
      ? switchTo(firstReserve(rivals))
      : command(battle.p2, (_, usable) => usable[Math.floor(random() * usable.length)] ?? 0);

  const allStand = () => team.every((member) => member.hp);
  while (!battle.ended && allStand() && battle.turn <= TURN_LIMIT) {
    battle.makeChoices(battle.p1.activeRequest.wait ? "" : ours(), battle.p2.activeRequest.wait ? "" : theirs());
  }
  return battle.ended && allStand();
}
