// Whether a computed duel and its simulated battles agree.

/** @typedef {import("./tally.mjs").Tally} Tally @typedef {import("./engine.mjs").Answer} Answer */

/** Four standard errors of a share with this chance, plus 0.002. @param {number} chance @param {number} battles */
export const tolerance = (chance, battles) => 4 * Math.sqrt((chance * (1 - chance)) / battles) + 0.002;

/** @param {Answer} answer @param {Tally} tally */
export const winAgrees = (answer, tally) =>
  Math.abs(tally.win / tally.battles - answer.win) <= tolerance(answer.win, tally.battles);

/** @param {Answer} answer @param {Tally} tally */
export const certaintyHolds = (answer, tally) => answer.win < 1 || tally.win === tally.battles;

/** The simulated ends of turns to which we give no chance at all. @param {Answer} answer @param {Tally} tally */
export const impossibleMoments = (answer, tally) => tally.seen.filter((_, index) => answer.moments[index] === 0);

/**
 * Whether the mean margin of HP agrees, which shows faults even in a duel that is always won.
 * A rare ending that the sample lacks could move the mean by up to twice its chance, hence the last term.
 * @param {Answer} answer @param {Tally} tally
 */
export function leadAgrees(answer, { lead, leadSquared, battles }) {
  const mean = lead / battles;
  const variance = Math.max(0, leadSquared / battles - mean ** 2);
  return Math.abs(mean - answer.lead) <= 4 * Math.sqrt(variance / battles) + 4 / battles;
}

/**
 * How far the wins of all the duels together are from their chances, in standard errors. A bias that is too small to
 * show in one duel shows here.
 * @param {{answer: Answer, tally: Tally}[]} cases
 */
export function pooledError(cases) {
  const sum = (/** @type {(answer: Answer, tally: Tally) => number} */ term) =>
    cases.reduce((total, { answer, tally }) => total + term(answer, tally), 0);
  const variance = sum(({ win }, { battles }) => battles * win * (1 - win));
  return sum(({ win }, tally) => tally.win - tally.battles * win) / Math.sqrt(variance + 1);
}
