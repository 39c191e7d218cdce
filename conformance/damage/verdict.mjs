// Judges one answer: the same as the package's, a listed exception that the simulator confirms, or a fault.
import { CHAIN_ORDER, EXCEPTIONS, ROUNDED_TO_NOTHING } from "./exceptions.mjs";
import { packageHits } from "./package.mjs";
import { simulatorRanges } from "./simulator.mjs";

/** No damage is `[[0]]`, however many hits and rolls it is spread over. @param {number[][]} hits */
const tidy = (hits) => (hits.flat().every((roll) => roll === 0) ? [[0]] : hits);
/** @param {number[][]} hits */
export const ranges = (hits) => tidy(hits).map((rolls) => [rolls[0], rolls[rolls.length - 1]]);

/** @param {number[][]} a @param {number[][]} b @param {(x: number, y: number) => boolean} alike */
const allAlike = (a, b, alike) =>
  a.length === b.length &&
  a.every((rolls, hit) => rolls.length === b[hit].length && rolls.every((roll, at) => alike(roll, b[hit][at])));
/** @param {number} x @param {number} y */
const equal = (x, y) => x === y;
/** @param {number} x @param {number} y */
const near = (x, y) => Math.abs(x - y) <= 4 + 0.03 * x;
/** A fourfold weakness multiplies each point lost to rounding. @param {number} x @param {number} y */
const nearFourfold = (x, y) => near(x / 2, y / 2);

/**
 * @typedef {object} Verdict
 * @property {"same" | "confirmed" | "near" | "unanswered" | "fault"} kind
 * @property {number[][]} theirs the package's hits
 * @property {number[][]} [simulated] the simulator's lowest and highest rolls
 * @property {string} [exception]
 */

/** @param {any} request @param {any} answer a line of `damage --batch` @returns {Verdict} */
export function judge(request, answer) {
  // Damage that has wrapped round comes out of order.
  const theirs = tidy(packageHits(request)).map((rolls) => rolls.toSorted((a, b) => a - b));
  if (!answer.hits) return { kind: "fault", theirs };
  const ours = tidy(answer.hits);
  if (allAlike(ours, theirs, equal)) return { kind: "same", theirs };

  const listed = EXCEPTIONS.find((exception) => exception.applies(request));
  if (listed?.unanswered && answer.warnings) return { kind: "unanswered", theirs, exception: listed.says };
  const rounding = (request.gen || 9) >= 5 && allAlike(ours, theirs, near);
  const vanishes = request.gen === 5 && answer.hits[0].length > 1 && answer.hits[0][0] === 0;
  const exception = vanishes ? ROUNDED_TO_NOTHING : (listed?.says ?? (rounding ? CHAIN_ORDER : undefined));
  const simulated = ranges(simulatorRanges(request));
  const found = { theirs, simulated, exception };
  if (exception && allAlike(ranges(ours), simulated, equal)) return { kind: "confirmed", ...found };
  if (listed?.firstHitOnly && allAlike(ranges([ours[0]]), [simulated[0]], equal)) return { kind: "near", ...found };
  // Before generation 5 the simulator rounds as later games do, and both calculators as the cartridge does.
  // After a hit that may be 0, whether the target is still at full HP depends on the roll.
  const roundsOtherwise = (request.gen >= 2 && request.gen <= 4) || vanishes;
  const alike = ours.flat().every((roll) => roll % 4 === 0) ? nearFourfold : near;
  if (exception && roundsOtherwise && allAlike(ranges(ours), simulated, alike)) return { kind: "near", ...found };
  return { kind: "fault", ...found };
}
