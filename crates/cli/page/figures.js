// Numbers as people read them, rounded as the reports round them.

/** A percentage that is 0% or 100% only when the chance is exactly that. @param {number} chance */
export function percent(chance) {
  if (chance <= 0) return "0%";
  if (chance >= 1) return "100%";
  const points = chance * 100;
  if (points < 0.01) return "<0.01%";
  if (points > 99.99) return ">99.99%";
  return `${points.toFixed(points < 0.1 || points > 99.9 ? 2 : 1)}%`;
}

/** @param {number} value */
export function number(value) {
  if (Number.isSafeInteger(value)) return String(value);
  // JavaScript has already rounded an integer this large.
  if (Number.isInteger(value)) return `≈${value.toPrecision(6)}`;
  const text = Math.abs(value) < 0.1 ? value.toPrecision(3) : value.toFixed(3);
  const rounded = Number(text);
  return Number.isInteger(rounded) && Math.abs(value - rounded) > 1e-9 ? text : String(rounded);
}

/** @param {number} chance */
export function tone(chance) {
  if (chance >= 0.9) return "good";
  return chance >= 0.5 ? "caution" : "bad";
}

/** @param {number} count @param {string} one @param {string} many */
export function counted(count, one, many = `${one}s`) {
  return `${number(count)} ${count === 1 ? one : many}`;
}
