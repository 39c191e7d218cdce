// Seeded random requests: any species, ability, item, move, stages, status and field of a generation.
import { Dex } from "@pkmn/dex";
import calc from "@smogon/calc";

const STATS = ["hp", "atk", "def", "spa", "spd", "spe"];
const STATUSES = ["brn", "par", "psn", "tox", "slp", "frz"];
const NATURES = Object.keys(calc.NATURES);

/** Fan-made moves that the package lists even before their project began, in generation 4. */
const FAN_MADE = new Set(["Paleo Wave", "Polar Flare", "Shadow Strike"]);

/** Each switch with its first generation. @type {Record<string, Record<string, number>>} */
const SWITCHES = {
  field: {
    ...{ isGravity: 4, isMagicRoom: 5, isWonderRoom: 5, isAuraBreak: 6, isFairyAura: 6, isDarkAura: 6 },
    ...{ isBeadsOfRuin: 9, isSwordOfRuin: 9, isTabletsOfRuin: 9, isVesselOfRuin: 9 },
  },
  attackerSide: {
    ...{ isHelpingHand: 3, isCharge: 3, isTailwind: 4, isFlowerGift: 4, isPowerTrick: 4 },
    ...{ isBattery: 7, isPowerSpot: 8, isSteelySpirit: 8 },
  },
  defenderSide: {
    ...{ isReflect: 1, isLightScreen: 1, isProtected: 2, isForesight: 2, isTailwind: 4, isFlowerGift: 4 },
    ...{ isPowerTrick: 4, isSR: 4, isFriendGuard: 5, isAuroraVeil: 7 },
  },
};
const WEATHERS = {
  Sun: 2,
  Rain: 2,
  Sand: 2,
  Hail: 3,
  "Harsh Sunshine": 6,
  "Heavy Rain": 6,
  "Strong Winds": 6,
  Snow: 9,
};

const TERRAINS = { Electric: 6, Grassy: 6, Misty: 6, Psychic: 7 };

/** What Champions lacks, and the package therefore does not offer there. */
const NOT_IN_CHAMPIONS = /Ruin|Battery|PowerSpot|FlowerGift|AuraBreak|DarkAura|Harsh|Heavy|Winds|Hail|Foresight/;

/** Numbers in [0, 1) by xorshift. @param {number} seed */
function stream(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** Makes requests for one generation; 0 is Champions. */
export class Cases {
  /** @param {number} gen @param {number} seed */
  constructor(gen, seed) {
    this.gen = gen;
    this.era = gen || 9;
    this.random = stream(seed * 16 + gen);
    const data = calc.Generations.get(/** @type {any} */ (gen));
    /** @param {Iterable<any>} table @returns {any[]} */
    const all = (table) =>
      [...table].filter((entry) => entry.name !== "(No Move)" && !(this.era < 4 && FAN_MADE.has(entry.name)));
    this.species = all(data.species);
    this.abilities = all(data.abilities).map((ability) => ability.name);
    this.items = all(data.items).map((item) => item.name);
    this.types = all(data.types).flatMap((type) => (type.name === "???" ? [] : [type.name]));
    // Z-Moves and Max Moves are reached through useZ and useMax, as in play. A move without a type is a stub.
    this.moves = all(data.moves).filter((move) => move.type && !move.isZ && !move.isMax);
    this.attacks = this.moves.filter((move) => Dex.moves.get(move.name).category !== "Status");
  }

  /** @param {number} chance */
  odds = (chance) => this.random() < chance;
  /** @param {number} least @param {number} most */
  between = (least, most) => least + Math.floor(this.random() * (most - least + 1));
  /** @template T @param {T[]} list @returns {T} */
  pick = (list) => list[this.between(0, list.length - 1)];
  /** @param {Record<string, number>} firsts */
  available = (firsts) =>
    Object.keys(firsts).filter((name) => firsts[name] <= this.era && (this.gen > 0 || !NOT_IN_CHAMPIONS.test(name)));

  /** @param {string[]} stats @param {number} chance @param {() => number} value */
  spread(stats, chance, value) {
    return Object.fromEntries(stats.filter(() => this.odds(chance)).map((stat) => [stat, value()]));
  }

  /** @param {Record<string, number>} spread */
  oneSpecial(spread) {
    const { spd: _, ...rest } = spread;
    return "spa" in rest ? { ...rest, spd: rest.spa } : rest;
  }

  pokemon() {
    const { gen, era } = this;
    /** @type {any} */
    const set = { name: this.pick(this.species).name };
    if (gen > 0 && this.odds(0.5)) set.level = this.odds(0.5) ? 50 : this.between(1, 100);
    if (era >= 3) {
      if (this.odds(0.8)) set.ability = this.pick(this.abilities);
      if (this.odds(0.3)) set.abilityOn = true;
      set.nature = this.pick(NATURES);
      set.evs = this.spread(STATS, 0.4, () => this.between(0, gen ? 252 : 32));
      if (this.odds(0.2)) set.gender = this.pick(["M", "F", "N"]);
    }
    if (era >= 2 && this.odds(0.8)) set.item = this.pick(this.items);
    // Left to chance, an item would hardly ever meet the species that it is for.
    const owners = Dex.items
      .get(set.item ?? "")
      .itemUser?.filter((name) => this.species.some((it) => it.name === name));
    if (owners?.length && this.odds(0.5)) set.name = this.pick(owners);
    if (gen > 0) set.ivs = this.spread(STATS, 0.2, () => this.between(0, 31));
    set.boosts = this.spread(STATS.slice(1), 0.2, () => this.between(-6, 6));
    if (era <= 2) set.ivs = this.oneSpecial(set.ivs);
    if (era === 1) set.boosts = this.oneSpecial(set.boosts);
    if (this.odds(0.3)) set.status = this.pick(STATUSES);
    if (gen === 9 && this.odds(0.2)) set.teraType = this.pick(this.types);
    if (gen === 8 && this.odds(0.1)) set.isDynamaxed = true;
    if (era === 9 && this.odds(0.2)) set.alliesFainted = this.between(1, 5);
    if (/Protosynthesis|Quark Drive/.test(set.ability))
      set.boostedStat = this.odds(0.5) ? "auto" : this.pick(STATS.slice(1));
    if (this.odds(0.4))
      set.curHP = this.between(1, new calc.Pokemon(/** @type {any} */ (gen), set.name, set).maxHP(true));
    return set;
  }

  /** @param {any} attacker */
  move(attacker) {
    const data = this.pick(this.odds(0.97) ? this.attacks : this.moves);
    /** @type {any} */
    const move = { name: data.name };
    if (this.odds(0.2)) move.isCrit = true;
    if (Array.isArray(data.multihit)) move.hits = this.between(data.multihit[0], data.multihit[1]);
    if (this.gen === 7 && this.odds(0.1)) {
      move.useZ = true;
      attacker.item = this.pick(this.items.filter((item) => item.endsWith(" Z")));
    }
    if (attacker.isDynamaxed) move.useMax = this.odds(0.5) ? true : "gmax";
    if (attacker.teraType === "Stellar" && this.odds(0.5)) move.isStellarFirstUse = true;
    if (attacker.item === "Metronome") move.timesUsedWithMetronome = this.between(0, 6);
    return move;
  }

  /** @param {string} holder */
  switches = (holder) =>
    Object.fromEntries(
      this.available(SWITCHES[holder]).flatMap((name) =>
        this.odds(/Reflect|Screen/.test(name) ? 0.15 : 0.03) ? [[name, true]] : [],
      ),
    );

  field() {
    /** @type {any} */
    const field = {
      ...this.switches("field"),
      attackerSide: this.switches("attackerSide"),
      defenderSide: this.switches("defenderSide"),
    };
    if (this.era >= 2 && this.odds(0.4)) field.weather = this.pick(this.available(WEATHERS));
    if (this.era >= 6 && this.odds(0.3)) field.terrain = this.pick(this.available(TERRAINS));
    if (this.era >= 3 && (this.odds(0.2) || field.defenderSide.isFlowerGift)) field.gameType = "Doubles";
    if (this.era >= 2 && this.odds(0.05)) field.defenderSide.isSwitching = "out";
    return field;
  }

  next() {
    const attacker = this.pokemon();
    return { gen: this.gen, attacker, defender: this.pokemon(), move: this.move(attacker), field: this.field() };
  }
}
