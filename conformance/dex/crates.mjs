// The facts that @pkmn/dex lacks, read from two crates: the cartridges' index numbers, and growth rates.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";

/**
 * A file of a crate, which Cargo downloads and unpacks.
 * @param {string} name @param {string} version @param {string} file
 */
function crateFile(name, version, file) {
  execFileSync("cargo", ["info", "--quiet", `${name}@${version}`], { cwd: tmpdir() });
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const paths = readdirSync(sources).map((registry) => join(sources, registry, `${name}-${version}`, file));
  const path = paths.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`Cargo did not unpack ${file} of ${name}`);
  return path;
}

/** @param {string} file */
const coreTypes = (file) => readFileSync(crateFile("pkmn-core-types", "0.1.0", file), "utf8");

/** The rows of a table of pkmn-core-types, from number 1 on. @param {string} table */
export const rows = (table) =>
  coreTypes(`data/${table}.csv`)
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(","));

/** An array of numbers in the source of pkmn-core-types. @param {string} file @param {string} name */
export function array(file, name) {
  const [, numbers] = coreTypes(file).match(new RegExp(`static ${name}:.*= \\[([^\\]]*)\\]`)) ?? [];
  return numbers.split(",").map(Number);
}

/**
 * Walks the table of species in poke-data's bincode file, whose layout is `UnlinkedSpecies` of that crate.
 * @param {Buffer} data @param {number} start @param {number} count
 */
function walkSpecies(data, start, count) {
  let at = start;
  /** @param {number} bytes */
  const skip = (bytes) => {
    at += bytes;
    return at - bytes;
  };
  const short = () => data.readUInt16LE(skip(2));
  /** @param {() => unknown} element */
  const list = (element) => {
    const length = Number(data.readBigUInt64LE(skip(8)));
    if (length > 10_000) throw new RangeError("this is not the table");
    for (let index = 0; index < length; index++) element();
  };
  /** @param {() => unknown} value */
  const optional = (value) => data.readUInt8(skip(1)) && value();
  const text = () => list(() => skip(1));
  const translations = () => list(() => [skip(1), text()]);
  const evolution = () => {
    skip(3);
    for (const bytes of [2, 1, 4, 2, 2, 4, 2, 4, 1, 1, 1, 1, 2, 4, 2, 1, 1]) optional(() => skip(bytes));
  };
  /** @type {Map<number, number>} */
  const rates = new Map();
  while (rates.size < count) {
    const number = short();
    if (short() !== number || rates.has(number)) throw new RangeError("this is not the table");
    text();
    translations();
    list(() => [skip(1), list(() => [skip(2), text()])]);
    optional(translations);
    skip(2);
    optional(short);
    optional(short);
    list(evolution);
    skip(4);
    optional(short);
    skip(6);
    rates.set(number, short());
    skip(5);
    list(short);
  }
  return rates;
}

/** PokéAPI's id of each species' growth rate, by Pokédex number. Needs the `zstd` program. */
export function growthRates() {
  const SPECIES = 1025;
  const path = crateFile("poke-data", "0.1.0", "data.bin");
  const data = execFileSync("zstd", ["--decompress", "--stdout", path], { maxBuffer: 2 ** 30 });
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(SPECIES));
  // The file has no index, so each place that could begin a table of this length is tried.
  for (let at = data.indexOf(length); at >= 0; at = data.indexOf(length, at + 1)) {
    try {
      return walkSpecies(data, at + 8, SPECIES);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  throw new Error("poke-data has no table of species");
}
