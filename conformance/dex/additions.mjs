// Two names that @smogon/calc accepts and Showdown's dex lacks, each made from a close relative.

/** @type {Record<string, Record<string, string>>} */
export const ADDITIONS = {
  abilities: { "Aura Guard": "Spicy Spray" },
  species: {
    // It attacks in its Blade forme and defends in its Shield forme.
    "Aegislash-Both": "Aegislash-Blade",
  },
};

/** An entry of a table, added or not. @param {any} dex @param {string} table @param {string} name */
export function entryOf(dex, table, name) {
  const addition = ADDITIONS[table]?.[name];
  if (!addition) return dex[table].get(name);
  const entry = { ...dex[table].get(addition), name };
  // The package lets Mold Breaker through Aura Guard in Champions only.
  if (table === "abilities" && (dex.currentMod ?? dex.modid) === "champions") entry.flags = { breakable: 1 };
  if (table === "species") {
    const { def, spd } = dex.species.get(entry.baseSpecies).baseStats;
    entry.baseStats = { ...entry.baseStats, def, spd };
  }
  return entry;
}
