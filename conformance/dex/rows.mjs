// One Rust expression for each version of a species, move, ability or item.
import { Dex } from "@pkmn/dex";
import { constant, key, variant, wrap } from "./names.mjs";

/** @param {string} text */
const words = (text) => text.trim().split(/\s+/);

const MOVE_FLAGS = words(`allyAnim bite bullet bypassSub cantUseTwice charge contact dance defrost distance
  failCopycat failEncore failInstruct failMeFirst failMimic futureMove gravity heal metronome minimize mirror
  mustPressure noAssist nonSky noParentalBond noSketch noSleepTalk pledgeCombo powder protect pulse punch recharge
  reflectable slicing snatch sound wind`);
const MOVE_TRAITS = words(`breaksProtect callsMove forceSwitch hasCrashDamage hasSheerForceBoost ignoreAbility
  ignoreDefensive ignoreEvasion ignoreImmunity isMax isZ mindBlownRecoil multiAccuracy noDamageVariance noPpBoosts
  ohko realMove selfSwitch sleepUsable smartTarget stallingMove stealsBoosts struggleRecoil thawsTarget willCrit
  overrideDefensiveStat overrideOffensiveStat overrideOffensivePokemon kingsRock leftOut`);
const ABILITY_FLAGS = words(
  "breakable cantSuppress failRolePlay failSkillSwap noEntrain noReceiver noTrace noTransform",
);
const ITEM_FLAGS = words("isBerry isChoice isGem isPokeball isPrimalOrb ignoreKlutz zMove");
const SPECIES_FLAGS = words("nfe isMega isPrimal cannotDynamax");
const CONDITION_NAMES = new Map(
  ["Partially Trapped", "Partial Trapping Lock", "Locked Move", "Must Recharge"].map((name) => [key(name), name]),
);
const STATUS = new Map(
  Object.entries({ brn: "Burn", par: "Paralysis", psn: "Poison", tox: "Toxic", slp: "Sleep", frz: "Freeze" }),
);
const WEATHER = new Map(
  Object.entries({ raindance: "Rain", sunnyday: "Sun", sandstorm: "Sand", hail: "Hail", snowscape: "Snow" }),
);

// These two grow as rows are written, so the vocabulary is written last.
/** @type {Set<string>} */
const conditions = new Set();
/** @type {string[]} */
const scripts = [];

/** The bits of those `names` that are set in `object`. @param {string[]} names @param {object} object */
function bits(names, object) {
  const set = new Set(Object.entries(object).flatMap(([name, value]) => (value ? [key(name)] : [])));
  const mask = names.reduce((sum, name, bit) => (set.has(key(name)) ? sum | (1n << BigInt(bit)) : sum), 0n);
  return mask ? `0x${mask.toString(16)}` : "0";
}

/** `Type { fields, ..base }`, or `base` alone. @param {string} type @param {object} fields @param {string} base */
function record(type, fields, base) {
  const given = Object.entries(fields).filter(([, value]) => value);
  return given.length ? `${type} { ${given.map(([name, value]) => `${name}: ${value}, `).join("")}..${base} }` : base;
}

/** @param {any} value @param {(value: any) => string} write */
const some = (value, write) => value && `Some(${write(value)})`;
/** @param {string} name */
const type = (name) => (name === "???" ? "T::Typeless" : `T::${name}`);
/** @param {string} prefix @returns {(name: string) => string} */
const id = (prefix) => (name) => `${prefix}::${name ? constant(name) : "NONE"}`;
/** @param {number[]} pair */
const fraction = ([numerator, denominator]) => `Fraction(${numerator}, ${denominator})`;
/** @param {string} name */
const status = (name) => `Status::${STATUS.get(name)}`;
/** @param {any} stages */
const boosts = (stages) =>
  stages && `Boosts([${words("atk def spa spd spe accuracy evasion").map((stat) => stages[stat] ?? 0)}])`;

/** @param {string} name */
function condition(name) {
  const move = Dex.moves.get(name);
  const spelt = variant(CONDITION_NAMES.get(name) ?? (move.id === key(name) && move.exists ? move.name : name));
  conditions.add(spelt);
  return `Condition::${spelt}`;
}

/** What a move, or one of its secondary effects, does to one Pokémon and its side. @param {any} source */
function impact(source) {
  if (!source) return undefined;
  const fields = {
    boosts: boosts(source.boosts),
    status: some(source.status, status),
    volatile: some(source.volatileStatus, condition),
    side_condition: some(source.sideCondition ?? source.slotCondition, condition),
    field_condition: some(source.pseudoWeather, condition),
  };
  return Object.values(fields).some(Boolean) ? record("Impact", fields, "Impact::NONE") : undefined;
}

/** @param {any} effect */
const secondary = (effect) =>
  effect
    ? `secondary(${effect.chance ?? 100}, ${impact(effect) ?? "Impact::NONE"}, ${impact(effect.self) ?? "Impact::NONE"})`
    : "Secondary::NONE";

/** The simulator's hooks on a move. @param {any} move */
function scriptBits(move) {
  /** @param {any} object */
  const hooks = (object) => Object.keys(object ?? {}).filter((name) => typeof object[name] === "function");
  const names = hooks(move);
  if (hooks(move.condition).length) names.push("condition");
  if (hooks(move.self).length) names.push("selfOnHit");
  if (move.secondaries?.some((/** @type {any} */ effect) => hooks(effect).length + hooks(effect.self).length)) {
    names.push("secondaryOnHit");
  }
  scripts.push(...names.filter((name) => !scripts.includes(name)));
  return names.length && `scripts(${bits(scripts, Object.fromEntries(names.map((name) => [name, true])))})`;
}

/** What King's Rock and Metronome make of a move. @param {any} sim @param {any} simDex */
function rolesOf(sim, simDex) {
  const probe = { id: sim.id, secondaries: [] };
  if (simDex.gen >= 2 && simDex.gen <= 4) simDex.items.get("kingsrock").onModifyMove(probe);
  const leftOut = sim.flags?.metronome && sim.isNonstandard && sim.isNonstandard !== "Unobtainable";
  return { kingsRock: probe.secondaries.length > 0, leftOut };
}

/** @param {any} move @param {any} sim @param {string} gens @param {any} simDex */
export function moveRow(move, sim, gens, simDex) {
  const hits = sim.multihit && [sim.multihit].flat();
  const traits = bits(MOVE_TRAITS, {
    ...sim,
    realMove: move.realMove,
    ignoreImmunity: sim.ignoreImmunity === true,
    ...rolesOf(sim, simDex),
  });
  if (sim.secondaries?.length > 2) throw new Error(`${move.name} has more than two secondary effects`);
  const fields = {
    priority: sim.priority,
    target: sim.target !== "normal" && `Target::${sim.target === "self" ? "User" : variant(sim.target)}`,
    traits: traits !== "0" && `traits(${traits})`,
    scripts: scriptBits(sim),
    crit_ratio: sim.critRatio > 1 && sim.critRatio,
    hits: hits && `(${hits[0]}, ${hits.at(-1)})`,
    drain: some(sim.drain, fraction),
    recoil: some(sim.recoil, fraction),
    heal: some(sim.heal, fraction),
    fixed_damage: some(sim.damage, (hp) => (hp === "level" ? "FixedDamage::Level" : `FixedDamage::Points(${hp})`)),
    self_destruct: some(sim.selfdestruct, (when) => `SelfDestruct::${variant(when)}`),
    weather: some(sim.weather, (name) => `Weather::${WEATHER.get(key(name))}`),
    terrain: some(sim.terrain, (name) => `Terrain::${variant(name.replace("terrain", ""))}`),
    on_target: impact(sim),
    on_user: impact(sim.self),
    on_user_chance: sim.self?.chance,
    user_boosts_after: boosts(sim.selfBoost?.boosts),
    secondary_slots:
      sim.secondaries?.length && `[${[0, 1].map((slot) => secondary(sim.secondaries[slot])).join(", ")}]`,
  };
  const accuracy = move.accuracy === true ? 0 : move.accuracy;
  const numbers = [move.basePower, accuracy, sim.pp, move.zMove?.basePower ?? 0, move.maxMove?.basePower ?? 0];
  const head = [id("M")(move.name), gens, type(move.type), `C::${move.category}`];
  return record("MoveData", fields, `attack(${head.join(", ")}, [${numbers}], ${bits(MOVE_FLAGS, sim.flags)})`);
}

/** @param {any} species @param {any} sim @param {string} gens */
export function speciesRow(species, sim, gens) {
  const flags = bits(SPECIES_FLAGS, { ...species, nfe: sim.nfe });
  const fields = {
    base_species: species.baseSpecies !== species.name && id("S")(species.baseSpecies),
    flags: flags !== "0" && `SpeciesFlags::from_bits_retain(${flags})`,
    gender: some(species.gender, (letter) => `Gender::${{ M: "Male", F: "Female" }[String(letter)] ?? "Genderless"}`),
    battle_only_from: some([species.battleOnly].flat()[0], id("S")),
    required_item: species.requiredItems && id("I")(species.requiredItems[0]),
    required_move: some(species.requiredMove, id("M")),
    fixed_hp: some(species.maxHP, String),
    gmax_move: some(species.canGigantamax, id("M")),
  };
  const types = [species.types[0], species.types[1] ?? "???"].map(type);
  const stats = words("hp atk def spa spd spe").map((stat) => species.baseStats[stat]);
  const abilities = words("0 1 H")
    .map((slot) => species.abilities[slot])
    .filter((name) => name && name !== "No Ability")
    .map(id("A"));
  const base = `species(${id("S")(species.name)}, ${gens}, [${types}], [${stats}], ${species.weighthg}, &[${abilities}])`;
  return record("SpeciesData", fields, base);
}

/** @param {any} ability @param {any} sim @param {string} gens */
export const abilityRow = (ability, sim, gens) =>
  `ability(${id("A")(ability.name)}, ${gens}, ${bits(ABILITY_FLAGS, sim.flags)})`;

/** @param {any} item @param {any} sim @param {string} gens */
export function itemRow(item, sim, gens) {
  const megas = Object.entries(item.megaStone ?? {}).map((pair) => `(${pair.map(id("S")).join(", ")})`);
  const fields = {
    fling_power: sim.fling?.basePower,
    natural_gift: some(item.naturalGift, (gift) => `(${type(gift.type)}, ${gift.basePower})`),
    plate: some(item.onPlate, type),
    memory: some(item.onMemory, type),
    drive: some(item.onDrive, type),
    z_type: some(item.zMoveType, type),
    z_move: some(item.zMoveFrom, (from) => `(${id("M")(from)}, ${id("M")(item.zMove)})`),
    mega_evolves: megas.length && `&[${megas.join(", ")}]`,
    forced_forme: some(item.forcedForme, id("S")),
    boosts: boosts(item.boosts),
  };
  return record("ItemData", fields, `item(${id("I")(item.name)}, ${gens}, ${bits(ITEM_FLAGS, item)})`);
}

/** The flag sets and the conditions that the rows name. */
export function vocabulary() {
  /** @param {string} doc @param {string} name @param {string[]} names */
  const flags = (doc, name, names) =>
    `bitflags::bitflags! {\n/// ${doc}\n#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]\n` +
    `pub struct ${name}: u${Math.max(8, 2 ** Math.ceil(Math.log2(names.length)))} {\n` +
    `${wrap(names.map((flag, bit) => `const ${constant(flag)} = 1 << ${bit};`))}}\n}\n\n`;
  return (
    flags("Showdown's move flags.", "MoveFlags", MOVE_FLAGS) +
    flags(
      "Showdown's yes-or-no move fields. `REAL_MOVE` marks a typed Hidden Power, `KINGS_ROCK` a move that\n/// the item works with until generation 5, and `LEFT_OUT` one that Metronome would call if the game still had it.",
      "MoveTraits",
      MOVE_TRAITS,
    ) +
    flags("The simulator's hooks on a move: behaviour that its data does not describe.", "MoveScripts", scripts) +
    flags("Showdown's ability flags.", "AbilityFlags", ABILITY_FLAGS) +
    flags("Showdown's yes-or-no item fields.", "ItemFlags", ITEM_FLAGS) +
    flags("Showdown's yes-or-no species fields.", "SpeciesFlags", SPECIES_FLAGS) +
    "/// A volatile status, or a condition of a side or of the field, that a move's data sets.\n" +
    `#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\npub enum Condition {\n${wrap([...conditions].sort().map((name) => `${name},`))}}\n`
  );
}
