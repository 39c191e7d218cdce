// A player in Showdown's simulator who has only a playbook's JSON, and follows it as docs/playbooks.md says.

/** A state's volatile, side condition or pseudo-weather in the simulator, where its id differs. @type {Record<string, string>} */
const IDS = {
  protected: "stall",
  drowsy: "yawn",
  loafing: "truant",
  recharging: "mustrecharge",
  charging: "twoturnmove",
  rampaging: "lockedmove",
  biding: "bide",
  confused: "confusion",
  seeded: "leechseed",
  in_love: "attract",
  cursed: "curse",
  perishing: "perishsong",
  bound: "partiallytrapped",
  taunted: "taunt",
  encored: "encore",
  disabled: "disable",
  tormented: "torment",
  salt_cured: "saltcure",
  rooted: "ingrain",
  pumped: "focusenergy",
};
/** @type {Record<string, string>} */
const STATUSES = { brn: "Burn", par: "Paralysis", psn: "Poison", tox: "Poison", slp: "Sleep", frz: "Freeze" };
/** @type {Record<string, string>} */
const WEATHERS = { raindance: "Rain", sunnyday: "Sun", sandstorm: "Sand", hail: "Hail", snowscape: "Snow" };

/** @param {any} pokemon @param {string} state */
function shows(pokemon, state) {
  const { side, battle } = pokemon;
  if (state === "just_in") return pokemon.activeMoveActions === 0;
  if (state === "loafing" && battle.gen === 3) return Boolean(pokemon.truantTurn);
  if (state === "three_spikes") return side.sideConditions.spikes?.layers === 3;
  if (state === "two_toxic_spikes") return side.sideConditions.toxicspikes?.layers === 2;
  const id = IDS[state] ?? state.replaceAll("_", "");
  const places = [pokemon.volatiles, side.sideConditions, side.slotConditions[0], battle.field.pseudoWeather];
  return places.some((place) => id in place);
}

/** @param {any} condition @param {any} pokemon the one that it is about @param {any} battle */
function holds(condition, pokemon, battle) {
  const wanted = condition.is ?? condition.is_not;
  /** @type {Record<string, () => number | string>} */
  const facts = {
    pokemon: () => pokemon.name,
    hp: () => pokemon.hp,
    hp_percent: () => (100 * pokemon.hp) / pokemon.maxhp,
    status: () => STATUSES[pokemon.status] ?? "none",
    state: () => (shows(pokemon, wanted) ? wanted : "none"),
    last_move: () => pokemon.lastMove?.name ?? "none",
    pp: () => pokemon.moveSlots.find((/** @type {any} */ slot) => slot.move === condition.move)?.pp ?? 0,
    weather: () => WEATHERS[battle.field.weather] ?? "none",
    items: () => 0,
    faints: () => battle.p1.pokemon.filter((/** @type {any} */ it) => !it.hp).length,
  };
  const value = facts[condition.fact]?.() ?? pokemon.boosts[condition.fact];
  if (value === undefined) throw new Error(`no fact is called ${condition.fact}`);
  if (wanted !== undefined) return (value === wanted) === "is" in condition;
  return "at_most" in condition ? value <= condition.at_most : value > condition.above;
}

/**
 * Gives our command whenever the simulator asks for one. Make it before anyone has switched.
 * @param {any} battle @param {any} playbook
 */
export function reader(battle, playbook) {
  const team = new Map(battle.p1.pokemon.map((/** @type {any} */ it) => [it.name, it]));
  const rivals = [...battle.p2.pokemon];
  return () => {
    const [request, ours, theirs] = [battle.p1.activeRequest, battle.p1.active[0], battle.p2.active[0]];
    const page = playbook.battles[0].pages[rivals.indexOf(theirs)];
    const menu = request.active?.[0];
    const isReviving = "revivalblessing" in battle.p1.slotConditions[0];

    const switchTo = (/** @type {string} */ name) => {
      const member = /** @type {any} */ (team.get(name));
      const isHeld = menu && (menu.trapped || ours.trapped);
      const isFit = isReviving ? member.hp === 0 : member.hp > 0 && member !== ours;
      return isFit && !isHeld ? `switch ${member.position + 1}` : undefined;
    };
    const use = (/** @type {string} */ name) => {
      const slot = ours.moveSlots.findIndex((/** @type {any} */ it) => it.move === name);
      if (!menu.moves[slot]?.pp || menu.moves[slot].disabled || ours.moveSlots[slot].disabled) return undefined;
      const mega = menu.canMegaEvo && page.mega?.includes(ours.name) ? " mega" : "";
      const tera = menu.canTerastallize && page.tera?.includes(ours.name) ? " terastallize" : "";
      return `move ${slot + 1}${mega || tera}`;
    };
    const obey = (/** @type {any} */ rule) => {
      const subjects = /** @type {any} */ ({ ours, theirs, incoming: team.get(rule.switch) });
      const fits = (/** @type {any} */ condition) => holds(condition, subjects[condition.of], battle);
      if ((rule.active ?? ours.name) !== ours.name || !(rule.when ?? []).every(fits)) return undefined;
      return rule.switch ? switchTo(rule.switch) : use(rule.use);
    };

    if (!menu) return [...(page.send_rules ?? []).map(obey), ...page.send.map(switchTo)].find(Boolean);
    /** @type {string[]} */
    const known = ours.moveSlots.map((/** @type {any} */ it) => it.move);
    const attacks = known.filter((name) => battle.dex.moves.get(name).category !== "Status");
    const moves = [page.otherwise[ours.name], ...attacks, ...known];
    return [...page.rules.map(obey), ...moves.map(use)].find(Boolean) ?? "move 1";
  };
}
