// Cases that chance does not reach: rare meetings, and conditions that only the simulator knows.

/**
 * @param {number} gen @param {string} move
 * @param {{attacker?: object, defender?: object, use?: object, field?: object}} [parts]
 */
function attack(gen, move, { attacker, defender, use, field } = {}) {
  const sides = { attacker: { name: "Mew", ...attacker }, defender: { name: "Mew", ...defender } };
  return { gen, ...sides, move: { name: move, ...use }, field: { ...field } };
}

/** @param {string} name */
const under = (name) => ({ field: { defenderSide: { [name]: true } } });
/** @param {string} name */
const having = (name) => ({ field: { attackerSide: { [name]: true } } });

export const TARGETED = [
  attack(9, "Flamethrower", under("isTarShot")),
  attack(9, "Earthquake", under("isMagnetRise")),
  attack(9, "Earthquake", { ...under("isSmackedDown"), defender: { name: "Skarmory" } }),
  attack(7, "Psychic", { ...under("isMiracleEye"), defender: { name: "Umbreon" } }),
  attack(9, "Earthquake", { ...under("isGastroAcid"), defender: { name: "Rotom" } }),
  attack(9, "Tackle", { ...having("isGastroAcid"), attacker: { ability: "Huge Power" } }),
  attack(7, "Surf", { ...under("isEmbargo"), defender: { item: "Assault Vest" } }),
  attack(7, "Surf", { ...having("isEmbargo"), attacker: { item: "Choice Specs" } }),
  attack(7, "Surf", { ...under("isLuckyChant"), use: { isCrit: true } }),
  attack(9, "Surf", under("isGlaiveRush")),
  attack(9, "Rollout", having("isDefenseCurl")),
  ...["Rollout", "Fury Cutter", "Echoed Voice"].map((move) => attack(9, move, { use: { timesUsedWithMetronome: 2 } })),
  attack(9, "Flamethrower", { attacker: { ability: "Mega Sol" }, field: { weather: "Heavy Rain" } }),
  attack(7, "Sky Drop", { defender: { name: "Snorlax" } }),
  attack(7, "Natural Gift", { attacker: { item: "Liechi Berry" } }),
  attack(9, "Fire Punch", { attacker: { item: "Punching Glove" }, defender: { ability: "Fluffy" } }),
  attack(4, "Earthquake", { defender: { name: "Skarmory", item: "Iron Ball" } }),
  attack(9, "Hurricane", { defender: { ability: "Wind Rider" } }),
  attack(2, "Flail", { use: { isCrit: true } }),
  attack(9, "Rock Slide", { attacker: { ability: "Rocky Payload" } }),
  attack(9, "Judgment", { attacker: { item: "Flame Plate" } }),
  attack(8, "Multi-Attack", { attacker: { item: "Dark Memory" } }),
  attack(8, "Techno Blast", { attacker: { item: "Shock Drive" } }),
  attack(9, "Aura Wheel", { attacker: { name: "Morpeko-Hangry" } }),
  attack(9, "Raging Bull", { attacker: { name: "Tauros-Paldea-Combat" } }),
  attack(9, "Ivy Cudgel", { attacker: { name: "Ogerpon-Wellspring", item: "Wellspring Mask" } }),
  attack(9, "Tera Starstorm", {
    attacker: { name: "Terapagos-Stellar", teraType: "Stellar" },
    defender: { teraType: "Fire" },
  }),
  attack(9, "Tera Blast", { attacker: { teraType: "Stellar" }, use: { isStellarFirstUse: true } }),
  attack(7, "Water Shuriken", { attacker: { name: "Greninja-Ash" }, use: { hits: 3 } }),
  attack(7, "Nature's Madness", { attacker: { name: "Tapu Koko", item: "Tapunium Z" }, use: { useZ: true } }),
  ...["Mummy", "Wandering Spirit"].map((ability) =>
    attack(8, "Tackle", { attacker: { ability: "Parental Bond" }, defender: { ability } }),
  ),
  attack(7, "Water Shuriken", { defender: { item: "Air Balloon" }, use: { hits: 3 }, field: { terrain: "Psychic" } }),
  attack(8, "Double Hit", { attacker: { ability: "Scrappy" }, defender: { name: "Runerigus" } }),
  attack(2, "Beat Up", { defender: { name: "Ditto", item: "Metal Powder" } }),
  attack(4, "Struggle", { attacker: { ability: "Technician" } }),
  attack(4, "Fling", { attacker: { name: "Arceus", item: "Iron Ball" } }),
  attack(5, "Tackle", {
    attacker: { ability: "Mold Breaker" },
    field: { weather: "Sun", attackerSide: { isFlowerGift: true } },
  }),
  attack(8, "Snarl", { attacker: { ability: "Liquid Voice", isDynamaxed: true }, use: { useMax: true } }),
  attack(9, "Bug Bite", { defender: { name: "Skarmory", ability: "Tera Shell" } }),
  attack(2, "Stomp", under("isMinimized")),
  attack(2, "Earthquake", under("isDigging")),
  attack(2, "Gust", under("isFlying")),
  ...[3, 4, 9].flatMap((gen) => [
    attack(gen, "Stomp", under("isMinimized")),
    attack(gen, "Earthquake", under("isDigging")),
    attack(gen, "Surf", under("isDiving")),
    attack(gen, "Gust", under("isFlying")),
    attack(gen, "Revenge", { use: { attackerWasHurt: true } }),
  ]),
  ...[4, 7].flatMap((gen) => [
    attack(gen, "Thunderbolt", { field: { isMudSport: true } }),
    attack(gen, "Flamethrower", { field: { isWaterSport: true } }),
  ]),
  attack(9, "Assurance", { use: { defenderWasHurt: true } }),
  attack(9, "Stomping Tantrum", { use: { lastMoveFailed: true } }),
  attack(9, "Lash Out", { use: { statsWereLowered: true } }),
  attack(9, "Rage Fist", { attacker: { timesHit: 3 } }),
  attack(9, "Spit Up", { attacker: { stockpile: 2 } }),
  attack(7, "Return", { attacker: { happiness: 70 } }),
  attack(7, "Frustration", { attacker: { happiness: 70 } }),
];
