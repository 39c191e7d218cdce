// Where counterpick differs from @smogon/calc on purpose. A difference counts as one of these only if the
// simulator, asked about that very case, sides with counterpick (see verdict.mjs).
import { Dex } from "@pkmn/dex";

/**
 * @typedef {object} Exception
 * @property {string} says what is true, and the package misses
 * @property {(request: any) => unknown} applies
 * @property {boolean} [unanswered] counterpick gives no rolls and a warning, so there is nothing to confirm
 * @property {boolean} [firstHitOnly] later hits have no one list of rolls to confirm
 */

/** @param {any} request @param {number} first @param {number} [last] */
const during = (request, first, last = first) => (request.gen || 9) >= first && (request.gen || 9) <= last;
/** @param {any} request @param {RegExp} names */
const uses = (request, names) => names.test(request.move.name);
/** @param {any} pokemon @param {RegExp} names */
const has = (pokemon, names) => names.test(pokemon.ability ?? Dex.species.get(pokemon.name).abilities?.[0]);
/** @param {any} request @param {RegExp} names */
const eitherHas = (request, names) => has(request.attacker, names) || has(request.defender, names);
/** @param {any} request */
const moveOf = (request) => Dex.forGen(request.gen || 9).moves.get(request.move.name);
/** @param {any} request */
const hitsAgain = (request) => moveOf(request).multihit || has(request.attacker, /Parental Bond/);
/** @param {any} request @param {string} name */
const eitherSide = ({ field }, name) => field.attackerSide?.[name] || field.defenderSide?.[name];

const BY_SPEED = /^(Gyro Ball|Electro Ball|Payback|Bolt Beak|Fishious Rend)$/;
const BREAKERS = /Mold Breaker|Teravolt|Turboblaze/;

/** @type {Exception[]} */
export const EXCEPTIONS = [
  {
    says: "Generation 1's Counter and Psywave do not deal 1; they depend on what a request does not give",
    applies: (r) => r.gen === 1 && uses(r, /^(Counter|Psywave)$/),
    unanswered: true,
  },
  {
    says: "Parental Bond's second hit reads HP that the first one's roll decides",
    applies: (r) => has(r.attacker, /Parental Bond/) && uses(r, /^(Brine|Crush Grip|Wring Out|Hard Press)$/),
    firstHitOnly: true,
  },
  {
    says: "Super Fang, Ruination and Endeavor deal damage",
    applies: (r) => uses(r, /^(Super Fang|Ruination|Endeavor)$/),
  },
  {
    says: "Generation 1's Slash and its kin are not always critical",
    applies: (r) => r.gen === 1 && Number(moveOf(r).critRatio) > 1,
  },
  {
    says: "Explosion halves Defense after it is cut to a byte (1–2)",
    applies: (r) => during(r, 1, 2) && uses(r, /^(Explosion|Self-Destruct)$/),
  },
  {
    says: "Dream Eater fails on a target that is awake (1–4)",
    applies: (r) => during(r, 1, 4) && uses(r, /^Dream Eater$/),
  },
  {
    says: "Hidden Power takes its power from the IVs, and its type too if none is named",
    applies: (r) => uses(r, /^Hidden Power/),
  },
  {
    says: "Smelling Salts doubles against paralysis (3–4)",
    applies: (r) => during(r, 3, 4) && uses(r, /^Smelling Salts$/),
  },
  { says: "Struggle has no type for an item or an ability to act on", applies: (r) => uses(r, /^Struggle$/) },
  { says: "Flail and Reversal deal at least 1 (2)", applies: (r) => r.gen === 2 && uses(r, /^(Flail|Reversal)$/) },
  { says: "Beat Up goes by base stats", applies: (r) => uses(r, /^Beat Up$/) },
  { says: "Triple Kick grows with each hit (2–6)", applies: (r) => during(r, 2, 6) && uses(r, /^Triple Kick$/) },
  {
    says: "Weather Ball is physical when it is Normal or Rock (3)",
    applies: (r) => r.gen === 3 && uses(r, /^Weather Ball$/),
  },
  { says: "Generation 4's Gyro Ball adds 1 to its power", applies: (r) => r.gen === 4 && uses(r, /^Gyro Ball$/) },
  {
    says: "Generation 4's Metronome applies before the roll",
    applies: (r) => r.gen === 4 && r.move.timesUsedWithMetronome,
  },
  { says: "Generation 4's Download reads stages", applies: (r) => r.gen === 4 && eitherHas(r, /Download/) },
  {
    says: "Generation 4's critical hits ignore stages that Simple doubles",
    applies: (r) => r.gen === 4 && r.move.isCrit && eitherHas(r, /Simple/),
  },
  {
    says: "Generation 4's Technician reads the power before Helping Hand, Charge and items",
    applies: (r) => r.gen === 4 && has(r.attacker, /Technician/),
  },
  {
    says: "Last Respects grows with fainted allies",
    applies: (r) => uses(r, /^Last Respects$/) && r.attacker.alliesFainted,
  },
  {
    says: "Fling throws any item that can leave its holder, with that item's power",
    applies: (r) => uses(r, /^Fling$/),
  },
  {
    says: "Protect lets through Future Sight, Doom Desire, Mighty Cleave, Unseen Fist in full (8–9) and a quarter of a Z-Move or Max Move",
    applies: (r) =>
      r.field.defenderSide?.isProtected &&
      (!moveOf(r).flags.protect || r.move.useMax || r.move.useZ || has(r.attacker, /Unseen Fist/)),
  },
  {
    says: "A Z-Move or Max Move takes its type and power from the move as it stands (Revelation Dance, Natural Gift, Nature Power, Judgment, Techno Blast, Terrain Pulse, Normalize)",
    applies: (r) =>
      (r.move.useZ || r.move.useMax) &&
      (uses(r, /^(Revelation Dance|Natur|Judgment|Techno Blast|Terrain Pulse|Multi-Attack|Weather Ball)/) ||
        has(r.attacker, /Normalize/)),
  },
  {
    says: "Nature's Madness halves a Dynamaxed target's ordinary HP",
    applies: (r) => r.defender.isDynamaxed && uses(r, /^Nature's Madness$/),
  },
  {
    says: "Flower Gift works for Cherrim-Sunshine too, and an ally's whatever one's own ability",
    applies: (r) => eitherHas(r, /Flower Gift/) && /Sun/.test(r.field.weather),
  },
  {
    says: "Gale Wings, Triage and Grassy Glide give priority, which can be blocked",
    applies: (r) => has(r.attacker, /Gale Wings|Triage/) || uses(r, /^Grassy Glide$/),
  },
  { says: "The Griseous Orb helps either forme of Giratina", applies: (r) => r.attacker.item === "Griseous Orb" },
  {
    says: "Rollout, Ice Ball, Fury Cutter and Echoed Voice grow with each use in a row",
    applies: (r) => r.move.timesUsedWithMetronome && uses(r, /^(Rollout|Ice Ball|Fury Cutter|Echoed Voice)$/),
  },
  {
    says: "Collision Course and Electro Drift gain nothing against Tera Shell or through Strong Winds",
    applies: (r) =>
      uses(r, /^(Collision Course|Electro Drift)$/) &&
      (has(r.defender, /Tera Shell/) || r.field.weather === "Strong Winds"),
  },
  { says: "Tera Shell leaves a double resistance as it is", applies: (r) => has(r.defender, /Tera Shell/) },
  {
    says: "Synchronoise and Revelation Dance go by the type that Terastallization leaves",
    applies: (r) => uses(r, /^(Synchronoise|Revelation Dance)$/) && (r.attacker.teraType || r.defender.teraType),
  },
  {
    says: "Nature Power spreads as the move that it calls does",
    applies: (r) => uses(r, /^Nature Power$/) && r.field.gameType === "Doubles",
  },
  {
    says: "Wind Power, once set off, charges the next Electric move",
    applies: (r) => has(r.attacker, /Wind Power/) && r.attacker.abilityOn,
  },
  {
    says: "The starters' G-Max Moves have a power of 160",
    applies: (r) => r.move.useMax === "gmax" && /^(Rillaboom|Cinderace|Inteleon)/.test(r.attacker.name),
  },
  { says: "A Pledge spends no Gem", applies: (r) => uses(r, /Pledge$/) && /Gem$/.test(r.attacker.item) },
  {
    says: "Generation 6's Pixilate and its kin leave Techno Blast Normal",
    applies: (r) => r.gen === 6 && uses(r, /^Techno Blast$/),
  },
  {
    says: "Generation 4's Light Ball doubles the power, not the stat",
    applies: (r) => r.gen === 4 && r.attacker.item === "Light Ball",
  },
  {
    says: "Generation 4's Simple doubles Intimidate once",
    applies: (r) => r.gen === 4 && has(r.attacker, /Simple/) && has(r.defender, /Intimidate/),
  },
  {
    says: "Mirror Armor turns Intimidate back",
    applies: (r) => eitherHas(r, /Mirror Armor/) && eitherHas(r, /Intimidate/),
  },
  {
    says: "Neutralizing Gas stops abilities that act on entry",
    applies: (r) =>
      eitherHas(r, /Neutralizing Gas/) &&
      eitherHas(r, /Download|Intrepid Sword|Dauntless Shield|Intimidate|Embody Aspect|Wind Rider/),
  },
  {
    says: "Utility Umbrella keeps an ally's Flower Gift from its holder",
    applies: (r) => eitherSide(r, "isFlowerGift") && [r.attacker.item, r.defender.item].includes("Utility Umbrella"),
  },
  {
    says: "Mega Sol's sun takes the place of snow and sand for the target's defences",
    applies: (r) => has(r.attacker, /Mega Sol/) && /Snow|Sand/.test(r.field.weather),
  },
  {
    says: "Mold Breaker and its kin ignore either ally's Friend Guard and Flower Gift",
    applies: (r) =>
      (has(r.attacker, BREAKERS) || moveOf(r).ignoreAbility) &&
      (r.field.defenderSide?.isFriendGuard || eitherSide(r, "isFlowerGift")),
  },
  {
    says: "Stealth Rock's damage counts for moves that read the target's HP",
    applies: (r) => r.field.defenderSide?.isSR && uses(r, /^(Brine|Crush Grip|Wring Out|Hard Press|Nature's Madness)$/),
  },
  {
    says: "Parental Bond adds no hit to Z-Moves, Max Moves, charged and delayed moves, Explosion and the like",
    applies: (r) => {
      const { flags } = moveOf(r);
      return (
        has(r.attacker, /Parental Bond/) &&
        (r.move.useZ || r.move.useMax || flags.charge || flags.futuremove || flags.noparentalbond)
      );
    },
  },
  {
    says: "Later hits keep the first one's critical hit, weather, spread and room, and see only what has changed",
    applies: hitsAgain,
  },
  {
    says: "Download reads through Wonder Room",
    applies: (r) => r.field.isWonderRoom && eitherHas(r, /Download/),
  },
  {
    says: "Shell Side Arm compares whole points of damage, through Wonder Room; a tie is a coin toss, taken as special",
    applies: (r) => uses(r, /^Shell Side Arm$/),
  },
  {
    says: "An item that is switched off is still held, for Acrobatics, Knock Off and Poltergeist",
    applies: (r) => uses(r, /^(Acrobatics|Knock Off|Poltergeist)$/) && (r.field.isMagicRoom || eitherHas(r, /Klutz/)),
  },
  {
    says: "Protean and Libero change the user's type for everything, terrain included",
    applies: (r) => has(r.attacker, /Protean|Libero/),
  },
  {
    says: "Speed is taken after entry effects, and Unburden needs the item gone",
    applies: (r) => uses(r, BY_SPEED) || has(r.attacker, /Analytic/),
  },
  {
    says: "Weights are whole tenths of a kilogram, changed by abilities, and stop Sky Drop only from generation 6",
    applies: (r) => uses(r, /^(Sky Drop|Heavy Slam|Heat Crash|Low Kick|Grass Knot)$/),
  },
  {
    says: "An ally's Steely Spirit works in Champions",
    applies: (r) => r.gen === 0 && eitherSide(r, "isSteelySpirit"),
  },
  {
    says: "Data that the package and the simulator disagree on: Champions' Slash, Meteor Assault and Double Shock, Order Up's flags, and six Megas' abilities",
    applies: (r) =>
      (r.gen === 0 && uses(r, /^(Slash|Meteor Assault|Double Shock)$/)) ||
      uses(r, /^Order Up$/) ||
      [r.attacker, r.defender].some((it) => !it.ability && /-Mega-Z|(Golisopod|Hawlucha|Skarmory)-Mega/.test(it.name)),
  },
];

// These two are told by the rolls, not by the request.
export const ROUNDED_TO_NOTHING = "Generation 5's last factors can bring a hit to 0";
export const CHAIN_ORDER =
  "Three or more factors are chained in the simulator's order, which can move a roll by a point or two";
