// Stages a request in Showdown's simulator and reads off the damage of each hit, at the lowest roll and at the highest.
import { createRequire } from "node:module";
import calc from "@smogon/calc";

const require = createRequire(import.meta.url);

const WEATHERS = {
  ...{ Sun: "sunnyday", Rain: "raindance", Sand: "sandstorm", Hail: "hail", Snow: "snowscape" },
  ...{ "Harsh Sunshine": "desolateland", "Heavy Rain": "primordialsea", "Strong Winds": "deltastream" },
};
const ROOMS = {
  isGravity: "gravity",
  isMagicRoom: "magicroom",
  isWonderRoom: "wonderroom",
  isMudSport: "mudsport",
  isWaterSport: "watersport",
};
const SCREENS = {
  isReflect: "reflect",
  isLightScreen: "lightscreen",
  isAuroraVeil: "auroraveil",
  isTailwind: "tailwind",
  isLuckyChant: "luckychant",
};
const VOLATILES = {
  isProtected: "protect",
  isForesight: "foresight",
  isCharge: "charge",
  isHelpingHand: "helpinghand",
  isPowerTrick: "powertrick",
  isTarShot: "tarshot",
  isMagnetRise: "magnetrise",
  isSmackedDown: "smackdown",
  isMiracleEye: "miracleeye",
  isGastroAcid: "gastroacid",
  isEmbargo: "embargo",
  isMinimized: "minimize",
  isDefenseCurl: "defensecurl",
  isGlaiveRush: "glaiverush",
  isDigging: "dig",
  isDiving: "dive",
  isFlying: "fly",
};
const ALLIES = {
  isFlowerGift: "flowergift",
  isFriendGuard: "friendguard",
  isBattery: "battery",
  isPowerSpot: "powerspot",
  isSteelySpirit: "steelyspirit",
};
const BYSTANDERS = {
  ...{ isAuraBreak: "aurabreak", isFairyAura: "fairyaura", isDarkAura: "darkaura", isBeadsOfRuin: "beadsofruin" },
  ...{ isSwordOfRuin: "swordofruin", isTabletsOfRuin: "tabletsofruin", isVesselOfRuin: "vesselofruin" },
};
/** Abilities whose start changes damage and that a request takes as having started. */
const ALWAYS_STARTED = /^(download|embodyaspect|windrider|supremeoverlord|unnerve|asone|neutralizinggas|.*ofruin)/;
const STARTED_IF_ON = /^(intimidate|slowstart|intrepidsword|dauntlessshield)$/;

/** The values of a table whose keys are switched on. @param {object} table @param {any} switches @returns {string[]} */
const chosen = (table, switches) => Object.entries(table).flatMap(([key, id]) => (switches?.[key] ? [id] : []));

/** @param {any} request @param {any} asked @param {string} move */
function setOf(request, asked, move) {
  const { level, ivs, evs, nature, gender } = new calc.Pokemon(request.gen, asked.name, asked);
  const happiness = asked.happiness ?? (move === "Frustration" ? 0 : 255);
  return {
    species: asked.name.replace("Aegislash-Both", "Aegislash-Blade"),
    level,
    ivs,
    evs,
    nature,
    gender,
    happiness,
    ability: "No Ability",
    moves: [move],
    gigantamax: request.move.useMax === "gmax",
  };
}

/** Pokémon enter bare, so that nothing fires that the request does not ask for. @param {any} request */
function start(request) {
  const { gen, field = {} } = request;
  const { Battle } = require(gen ? "@pkmn/sim" : "pokemon-showdown");
  const battle = new Battle({ formatid: `gen${gen || "9champions"}customgame`, seed: [1, 2, 3, 4] });
  battle.trunc = battle.dex.trunc;
  battle.setPlayer("p1", { team: [setOf(request, request.attacker, request.move.name)] });
  battle.setPlayer("p2", { team: [setOf(request, request.defender, "Tackle")] });
  if (battle.requestState === "teampreview") battle.makeChoices("default", "default");
  // A forme has its own types, whatever plate or memory it holds.
  const runEvent = battle.runEvent.bind(battle);
  battle.runEvent = (/** @type {string} */ event, /** @type {any[]} */ ...rest) =>
    event === "Type" ? rest[3] : runEvent(event, ...rest);
  const weather = Object.entries(WEATHERS).find(([name]) => name === field.weather)?.[1];
  if (weather) battle.field.weather = weather;
  if (field.terrain) battle.field.terrain = `${field.terrain.toLowerCase()}terrain`;
  for (const id of chosen(ROOMS, field)) {
    if (id.endsWith("sport") && battle.gen <= 5) battle.p2.active[0].addVolatile(id);
    else battle.field.pseudoWeather[id] = { id };
  }
  return battle;
}

/** The simulator lacks Aura Guard, which is Fluffy without its weakness to fire. @param {any} battle @param {any} pokemon */
function lendAuraGuard(battle, pokemon) {
  const fluffy = battle.dex.abilities.get("fluffy");
  /** @param {number} damage @param {any} source @param {any} target @param {any} move */
  const onSourceModifyDamage = (damage, source, target, move) =>
    fluffy.onSourceModifyDamage.call(battle, damage, source, target, { ...move, type: "Normal" });
  pokemon.ability = "fluffy";
  pokemon.getAbility = () => ({ ...fluffy, onSourceModifyDamage });
}

/** @param {any} battle @param {any} pokemon @param {any} request @param {any} asked @param {any} side */
function dress(battle, pokemon, request, asked, side) {
  pokemon.ability = pokemon.baseAbility =
    battle.gen < 3 ? "" : battle.toID(asked.ability ?? pokemon.species.abilities[0]);
  // Calculators look past a disguise, and take the forme as given.
  pokemon.ability = pokemon.ability.replace(/^(disguise|iceface|stancechange)$/, "noability");
  if (pokemon.ability === "auraguard") lendAuraGuard(battle, pokemon);
  // A status stays as given, though a berry or an ability would cure it between hits.
  if (asked === request.attacker) pokemon.cureStatus = () => false;
  if (pokemon.ability === "terashell") pokemon.species = { ...pokemon.species, name: "Terapagos-Terastal" };
  pokemon.item = battle.toID(asked.item).replace("berserkgene", "");
  pokemon.abilityState.id = pokemon.ability;
  if (asked.name === "Aegislash-Both")
    Object.assign(pokemon.storedStats, new calc.Pokemon(request.gen, asked.name, asked).rawStats);
  pokemon.hp = asked.curHP ?? pokemon.hp;
  pokemon.status = (request.gen === 1 ? asked.status?.replace("tox", "psn") : asked.status) ?? "";
  // Sleep would cut a run of hits short, and for damage it is no different from being frozen.
  if (asked === request.attacker && asked.status === "slp" && battle.dex.moves.get(request.move.name).multihit)
    pokemon.status = "frz";
  pokemon.types = [...battle.dex.species.get(asked.name.replace("-Both", "")).types];
  pokemon.statusState = { id: pokemon.status, target: pokemon, time: 9, stage: 0 };
  pokemon.side.totalFainted = asked.alliesFainted ?? 0;
  pokemon.timesAttacked = asked.timesHit ?? 0;
  if (asked.teraType) pokemon.terastallized = pokemon.teraType = asked.teraType;
  if (!request.move.isStellarFirstUse && asked.name !== "Terapagos-Stellar")
    pokemon.stellarBoostedTypes = battle.dex.types.names().concat("Stellar");
  if (request.gen === 1) {
    pokemon.boostBy(asked.boosts ?? {});
    if (pokemon.status === "brn") pokemon.modifyStat("atk", 0.5);
  } else Object.assign(pokemon.boosts, asked.boosts);
  for (const id of chosen(SCREENS, side)) {
    (request.gen === 1 ? pokemon.volatiles : pokemon.side.sideConditions)[id] = {
      id,
      target: request.gen === 1 ? pokemon : pokemon.side,
    };
  }
  for (const id of chosen(VOLATILES, side)) pokemon.addVolatile(id, pokemon);
  if (asked.stockpile) pokemon.volatiles.stockpile = { id: "stockpile", target: pokemon, layers: asked.stockpile };
  if (asked.isDynamaxed) pokemon.addVolatile("dynamax");
  // Nobody faints, so that every hit is seen.
  const damage = pokemon.damage.bind(pokemon);
  pokemon.damage = (/** @type {number} */ amount, /** @type {any[]} */ ...rest) =>
    damage(Math.min(amount, pokemon.hp - 1), ...rest) || amount;
}

/** @param {any} battle @param {any} pokemon @param {any} asked */
function fireEntry(battle, pokemon, asked) {
  const { ability } = pokemon;
  const always =
    ALWAYS_STARTED.test(ability) ||
    (ability === "forecast" && asked.name === "Castform") ||
    (battle.gen === 8 && /^(intrepid|dauntless)/.test(ability));
  if (always || (asked.abilityOn && STARTED_IF_ON.test(ability))) {
    // Calculators let anyone embody an aspect, where the simulator wants a Terastallized Ogerpon.
    const { baseSpecies, terastallized } = pokemon;
    const mask = /^embodyaspect(.*)/.exec(ability)?.[1];
    if (mask)
      Object.assign(pokemon, { baseSpecies: battle.dex.species.get(`ogerpon${mask}tera`), terastallized: "Grass" });
    battle.singleEvent("Start", pokemon.getAbility(), pokemon.abilityState, pokemon);
    Object.assign(pokemon, { baseSpecies, terastallized });
  }
  if (asked.abilityOn && /^(flashfire|unburden)$/.test(ability)) pokemon.addVolatile(ability);
  if (asked.abilityOn && /^(electromorphosis|windpower)$/.test(ability)) pokemon.addVolatile("charge");
  if (asked.abilityOn && ability === "teraformzero") battle.field.weather = battle.field.terrain = "";
  if (asked.boostedStat && /^(protosynthesis|quarkdrive)$/.test(ability)) {
    const setOff =
      ability === "quarkdrive" ? battle.field.isTerrain("electricterrain") : battle.field.isWeather("sunnyday");
    if (asked.boostedStat !== "auto" || setOff || pokemon.hasItem("boosterenergy")) {
      pokemon.addVolatile(ability);
      if (asked.boostedStat !== "auto") pokemon.volatiles[ability].bestStat = asked.boostedStat;
    }
  }
}

/**
 * Lends the simulator's own handlers of an ability to a partner who is not on the field.
 * @param {any} battle @param {string} id @param {any} beside
 */
function addPartner(battle, id, beside) {
  const partner = Object.assign(Object.create(beside), { ability: id, item: "", volatiles: {}, position: 1 });
  if (id === "flowergift") partner.baseSpecies = battle.dex.species.get("Cherrim");
  // A request says that the ally's ability is at work.
  partner.ignoringAbility = () => false;
  partner.getAbility = () => battle.dex.abilities.get(id);
  partner.abilityState = { id, target: partner };
  beside.partners = [...(beside.partners ?? []), partner];
  beside.alliesAndSelf = () => [beside, ...beside.partners];
  beside.allies = () => beside.partners;
  beside.foes()[0].foes = () => beside.alliesAndSelf();
  battle.getAllActive = () => battle.sides.flatMap((/** @type {any} */ side) => side.active[0].alliesAndSelf());
}

/** @param {any} request */
function stage(request) {
  const { attacker, defender, field = {} } = request;
  const battle = start(request);
  const [user, target] = battle.sides.map((/** @type {any} */ side) => side.active[0]);
  dress(battle, user, request, attacker, field.attackerSide);
  dress(battle, target, request, defender, field.defenderSide);
  if (field.defenderSide?.isSR) {
    battle.singleEvent(
      battle.gen >= 5 ? "SwitchIn" : "EntryHazard",
      battle.dex.conditions.get("stealthrock"),
      {},
      target,
    );
  }
  for (const pokemon of [user, target]) {
    if (/(electric|grassy|misty|psychic)seed/.test(pokemon.item))
      battle.singleEvent("Start", pokemon.getItem(), pokemon.itemState, pokemon);
  }
  fireEntry(battle, user, attacker);
  fireEntry(battle, target, defender);
  const moveLast = user.getStat("spe") <= target.getStat("spe") || (attacker.abilityOn && user.ability === "analytic");
  const switchingOut = field.defenderSide?.isSwitching === "out";
  battle.queue.willMove = (/** @type {any} */ who) =>
    who === target && !moveLast && !(switchingOut && user.ability === "analytic") ? {} : null;
  target.newlySwitched = false;
  if (request.move.attackerWasHurt) user.attackedBy = [{ source: target, damage: 1, thisTurn: true, move: "tackle" }];
  if (request.move.defenderWasHurt) target.hurtThisTurn = target.hp;
  if (request.move.lastMoveFailed) user.moveLastTurnResult = false;
  user.statsLoweredThisTurn = Boolean(request.move.statsWereLowered);
  target.beingCalledBack = target.switchFlag = switchingOut;
  target.activeTurns =
    (attacker.abilityOn && user.ability === "stakeout") || field.defenderSide?.isSwitching === "in" ? 0 : 1;
  if (attacker.abilityOn && /^(plus|minus)$/.test(user.ability))
    addPartner(battle, user.ability === "plus" ? "minus" : "plus", user);
  for (const id of chosen(ALLIES, field.attackerSide).concat(chosen(BYSTANDERS, field))) addPartner(battle, id, user);
  for (const id of chosen(ALLIES, field.defenderSide)) addPartner(battle, id, target);
  if (field.gameType === "Doubles") {
    battle.activePerHalf = 2;
    addPartner(battle, "", target);
  }
  if (request.move.timesUsedWithMetronome) rehearse(battle, user, request.move);
  return { battle, user, target };
}

/** Leaves what earlier uses of the move would have left. @param {any} battle @param {any} user @param {any} move */
function rehearse(battle, user, { name, timesUsedWithMetronome: uses }) {
  const { id } = battle.dex.moves.get(name);
  user.moveLastTurnResult = true;
  if (user.item === "metronome")
    user.volatiles.metronome = { id: "metronome", target: user, lastMove: id, numConsecutive: uses - 1 };
  if (id === "rollout" || id === "iceball")
    user.volatiles[id] = { id, target: user, hitCount: uses % 5, contactHitCount: uses % 5 };
  for (let use = 0; use < uses; use++) {
    if (id === "furycutter") user.addVolatile(id);
    if (id === "echoedvoice") {
      battle.field.addPseudoWeather(id, user);
      battle.field.pseudoWeather[id].duration = 1;
    }
  }
}

/** Moves that need something from the turn, which a request takes for granted. */
const TAKEN_FOR_GRANTED =
  /^(fakeout|firstimpression|suckerpunch|thunderclap|upperhand|lastresort|belch|snore|shelltrap|focuspunch|burnup|doubleshock|hyperspacefury|aurawheel|feint|futuresight|doomdesire)$/;

/** The damage of each hit of one use. @param {any} request @param {number} roll counted from the lowest */
function strike(request, roll) {
  const { battle, user, target } = stage(request);
  const { actions } = battle;
  // Nothing of chance happens.
  battle.randomChance = (/** @type {number} */ times, /** @type {number} */ of) => times >= of;
  const random = battle.random.bind(battle);
  battle.random = (/** @type {number} */ from, /** @type {number} */ to) =>
    from === 217 ? 217 + roll : from === 16 ? 15 - roll : from === 100 || from === 256 ? from - 1 : random(from, to);

  /** @type {number[]} */
  const hits = [];
  const getDamage = actions.getDamage.bind(actions);
  actions.getDamage = (
    /** @type {any} */ source,
    /** @type {any} */ victim,
    /** @type {any} */ move,
    /** @type {any[]} */ ...rest
  ) => {
    const spread = request.field?.gameType === "Doubles" && /^allAdjacent/.test(move.target);
    if (spread) move.spreadHit = true;
    if (request.move.isCrit && (move.willCrit !== false || move.critRatio)) move.willCrit ??= true;
    const damage = getDamage(source, victim, move, ...rest);
    if (victim === target && typeof damage === "number") hits.push(damage);
    return damage;
  };
  const runEvent = battle.runEvent.bind(battle);
  battle.runEvent = (/** @type {string} */ event, /** @type {any[]} */ ...rest) => {
    if (event === "Accuracy") return true;
    if (event === "ChargeMove") return false;
    // Stages that would make a critical hit certain are chance, as far as a request goes.
    if (event === "ModifyCritRatio" && user.ability !== "merciless") return Math.min(rest[3], 1);
    const move = battle.activeMove ?? {};
    if (event === "PrepareHit" && request.field?.gameType === "Doubles" && /^allAdjacent/.test(move.target))
      move.spreadHit = true;
    const result = runEvent(event, ...rest);
    if (event === "ModifyMove" && move.id) {
      if (request.move.hits && move.multihit) move.multihit = request.move.hits;
      if (TAKEN_FOR_GRANTED.test(move.id)) move.onTry = move.onTryMove = undefined;
      // A delayed move lands at once, as the simulator would land it later.
      if (move.flags.futuremove) Object.assign(move, battle.gen >= 5 ? { ignoreImmunity: false } : { type: "???" });
      move.sleepUsable = true;
      move.accuracy = true;
    }
    return result;
  };
  const byIvs = battle.dex.getHiddenPower(user.set.ivs);
  const named = /^Hidden Power (.*)/.exec(request.move.name)?.[1];
  Object.assign(user, { hpType: (request.move.useMax && named) || byIvs.type, hpPower: byIvs.power });
  const plain = request.move.useZ ? /^Hidden Power.*/ : `Hidden Power ${byIvs.type}`;
  const move = battle.dex.getActiveMove(request.move.name.replace(plain, "Hidden Power"));
  move.flags = { ...move.flags, gravity: undefined };
  move.priority = runEvent(
    "ModifyPriority",
    user,
    target,
    move,
    battle.singleEvent("ModifyPriority", move, null, user, target, null, move.priority),
  );
  const zMove = request.move.useZ ? "z" : undefined;
  user.lastMove = move;
  battle.setActiveMove(move, user, target);
  actions.useMove(request.move.useMax ? battle.dex.moves.get(request.move.name) : move, user, {
    target,
    zMove,
    maxMove: request.move.useMax ? "max" : undefined,
  });
  if (move.id === "skydrop" && user.volatiles.twoturnmove) actions.useMove(move.id, user, { target });
  return hits;
}

/** The lowest and the highest roll of each hit. @param {any} request @returns {number[][]} */
export function simulatorRanges(request) {
  const uses = [0, request.gen === 1 || request.gen === 2 ? 38 : 15].map((roll) => strike(request, roll));
  const hits = uses[0].map((_, hit) => uses.map((use) => use[hit]).sort((a, b) => a - b));
  return hits.length ? hits : [[0]];
}
