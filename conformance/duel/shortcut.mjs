// Spares the simulator a search that finds nothing.
//
// For every event it looks through all that is in play for handlers, which is about half of its time. An event for
// which no effect that it has so far fetched from its dex has a handler needs no search. The battle is the same,
// and `tally.mjs` checks that on every duel.

/** The events that an effect handles. @type {WeakMap<object, string[]>} */
const eventsOf = new WeakMap();
/** @type {WeakSet<object>} */
const watchedTables = new WeakSet();
/** Of the battle being played. @type {{effects: Set<object>, events: Set<string>}} */
const met = { effects: new Set(), events: new Set() };

/** @param {any} effect */
function meet(effect) {
  if (met.effects.has(effect)) return effect;
  met.effects.add(effect);
  if (!eventsOf.has(effect)) {
    const handlers = Object.keys(effect).filter((key) => key.startsWith("on"));
    eventsOf.set(
      effect,
      handlers.flatMap((key) => [key.slice(2), key.replace(/^on(Ally|Foe|Source|Any)/, "")]),
    );
  }
  for (const event of eventsOf.get(effect) ?? []) met.events.add(event);
  return effect;
}

/** Call it on a battle that has no players yet, and finish that battle before starting another. @param {any} battle */
export function skipIdleEvents(battle) {
  met.effects.clear();
  met.events.clear();
  met.events.add("SwitchIn");
  meet(battle.format);
  for (const table of [battle.dex.conditions, battle.dex.abilities, battle.dex.items, battle.dex.species]) {
    if (watchedTables.has(table)) continue;
    watchedTables.add(table);
    const fetch = table.getByID.bind(table);
    table.getByID = (/** @type {string} */ id) => meet(fetch(id));
  }
  for (const rule of Object.keys(battle.field.pseudoWeather)) battle.dex.conditions.getByID(rule);
  const search = battle.findEventHandlers;
  battle.findEventHandlers = (/** @type {any} */ target, /** @type {string} */ event, /** @type {any} */ source) =>
    met.events.has(event) ? search.call(battle, target, event, source) : [];
}
