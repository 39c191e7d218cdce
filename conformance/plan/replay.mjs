// Plays a plan in Showdown's simulator as one continuous battle.
import { command, dexOf, linePlayer, startBattle, TURN_LIMIT } from "../duel/simulator.mjs";

/**
 * @typedef {object} Script
 * @property {number} generation
 * @property {any[]} team ours, the lead first
 * @property {any[]} rivals
 * @property {boolean} setStyle
 * @property {boolean} [nobodyLeaves] U-turn, Roar and the like find nobody to bring in, as a duel supposes
 * @property {{fighter: number, mega: boolean, ourLine: number[], theirLine: number[], hit: number}[]} fights
 */

/** A plan against one trainer, by places and move slots. @param {number} generation @param {any} plan @param {any[]} box @param {any[]} rivals @returns {Script} */
export function scriptOf(generation, plan, box, rivals) {
  const dex = dexOf(generation);
  /** @type {any[]} */
  const fights = plan.fights;
  const names = [...new Set([...fights.map((fight) => fight.ours), ...plan.team])];
  const team = names.map((name) => box.find((set) => dex.species.get(name).name === set.species));
  const slots = (/** @type {any} */ set, /** @type {string[]} */ line) =>
    line.map((name) => set.moves.indexOf(dex.moves.get(name).name));
  return {
    generation,
    team,
    rivals,
    setStyle: plan.switch === "hit",
    fights: fights.map((fight, place) => ({
      fighter: names.indexOf(fight.ours),
      mega: fight.variant === "mega",
      ourLine: slots(team[names.indexOf(fight.ours)], fight.our_line),
      theirLine: slots(rivals[place], fight.their_line),
      hit: fight.switch_hit ? slots(rivals[place], [fight.switch_hit])[0] : 0,
    })),
  };
}

/** How many fights are won before one of ours faints, a fight stalls or somebody leaves one. @param {Script} script @param {number} seed */
export function replay(script, seed) {
  const battle = startBattle(script.generation, script.team, script.rivals, seed);
  const [team, rivals] = [[...battle.p1.pokemon], [...battle.p2.pokemon]];
  const switchTo = (/** @type {any} */ pokemon) => `switch ${pokemon.position + 1}`;

  const canSwitch = battle.canSwitch.bind(battle);
  if (script.nobodyLeaves) battle.canSwitch = (/** @type {any} */ side) => (side.active[0].hp ? 0 : canSwitch(side));

  for (const [place, fight] of script.fights.entries()) {
    const [us, them] = [team[fight.fighter], rivals[place]];
    if (place > 0) {
      const free = !us.isActive && !script.setStyle;
      if (free) offerSwitch(battle, canSwitch);
      battle.makeChoices(free ? switchTo(us) : "", switchTo(them));
      if (team.some((member) => !member.hp)) return place - 1;
      // A fighter in mid-Outrage, say, cannot leave, and the plan has failed.
      if (!us.isActive && battle.p1.active[0].trapped) return place;
      if (!us.isActive) battle.makeChoices(switchTo(us), command(battle.p2, linePlayer([fight.hit])));
    }
    const [ours, theirs] = [linePlayer(fight.ourLine), linePlayer(fight.theirLine)];
    for (let turn = 0; turn < TURN_LIMIT && us.hp && them.hp; turn++) {
      // U-turn, Roar and the like make a battle that the plan did not foresee.
      if (battle.requestState !== "move" || !us.isActive || !them.isActive) return place;
      battle.makeChoices(command(battle.p1, ours, fight.mega), command(battle.p2, theirs));
    }
    if (them.hp || !us.hp || (battle.p1.activeRequest?.forceSwitch && !battle.ended)) return place;
  }
  return script.fights.length;
}

/** Shift style: we are asked for a replacement together with the rival. @param {any} battle @param {any} canSwitch */
function offerSwitch(battle, canSwitch) {
  const restricted = battle.canSwitch;
  battle.canSwitch = canSwitch;
  battle.p1.active[0].switchFlag = true;
  battle.makeRequest("switch");
  battle.canSwitch = restricted;
}
