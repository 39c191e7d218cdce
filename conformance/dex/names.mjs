// How Showdown's names are spelt in the generated Rust.

/** Letters and digits only, as names are compared. @param {string} name */
export const key = (name) =>
  name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

/** `King's Rock` and `onTryHit` become `KINGS_ROCK` and `ON_TRY_HIT`. @param {string} name */
export const constant = (name) =>
  name
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’,.%]/g, "")
    .replace(/^\d/, "N$&")
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .split(/[^A-Za-z0-9]+/)
    .filter(Boolean)
    .join("_")
    .toUpperCase();

/** `Light Screen` and `allAdjacent` become `LightScreen` and `AllAdjacent`. @param {string} name */
export const variant = (name) =>
  constant(name)
    .split("_")
    .map((word) => word[0] + word.slice(1).toLowerCase())
    .join("");

/** Fills lines of 120 columns. @param {string[]} words */
export function wrap(words) {
  let text = "";
  let line = "";
  for (const word of words) {
    if (line && line.length + word.length >= 120) {
      text += `${line}\n`;
      line = "";
    }
    line += line ? ` ${word}` : word;
  }
  return line ? `${text}${line}\n` : text;
}
