// A save of Pokémon Red with a small party.

const [PLAYER, PARTY, CURRENT_BOX, CHECKSUM] = [0x2598, 0x2f2c, 0x30c0, 0x3523];
const [LIST_END, TEXT_END, NAME_LENGTH, RECORD_LENGTH] = [0xff, 0x50, 11, 44];

/** Capitals only. @param {string} name */
const text = (name) => [...Buffer.from(name)].map((letter) => letter + 0x3f).concat(TEXT_END);

/** @param {{index: number, name: string, level: number, moves: number[], baseStats: number[]}[]} party With the game's own numbers, and species that grow as the starters do. */
export function redSave(party) {
  const save = Buffer.alloc(0x8000);
  save.set(text("RED"), PLAYER);
  save.set([party.length, ...party.map((it) => it.index), LIST_END], PARTY);
  save.set([0, LIST_END], CURRENT_BOX);
  for (const [place, { index, name, level, moves, baseStats }] of party.entries()) {
    const record = save.subarray(PARTY + 8 + place * RECORD_LENGTH);
    record[0] = index;
    record.set(moves, 8);
    record[33] = level;
    record.writeUIntBE(Math.ceil(1.2 * level ** 3 - 15 * level ** 2 + 100 * level - 140), 14, 3);
    const stats = baseStats.map((base, at) => Math.floor((2 * base * level) / 100) + (at === 0 ? level + 10 : 5));
    for (const [at, stat] of stats.entries()) record.writeUInt16BE(stat, 34 + 2 * at);
    const names = PARTY + 8 + 6 * RECORD_LENGTH + place * NAME_LENGTH;
    save.set(text("RED"), names);
    save.set(text(name), names + 6 * NAME_LENGTH);
  }
  save[CHECKSUM] = ~save.subarray(PLAYER, CHECKSUM).reduce((sum, byte) => sum + byte, 0);
  return save;
}
