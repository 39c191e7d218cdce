// Whether a generation's battles, taken together, show the engine to be right.

/**
 * @typedef {object} Verdict what `battle_probe` says of one battle
 * @property {string[][]} unmodelled by team
 * @property {number} turns
 * @property {number} rounded
 * @property {{step: number, differences: string[]} | null} fault
 * @property {{tenths: number[][], hp: number[]}} calibration each `[seen, expected, variance]`
 */

/** The share of turns that may fail, and of teams that may have something unmodelled. */
const FAULTY_TURNS = 0.001;
const UNMODELLED_TEAMS = 0.03;
/** Eleven sums are tested in each of ten generations, so a right engine passes this all but 1 time in 150. */
const STANDARD_ERRORS = 4;

/** @param {number[][]} sums each `[seen, expected, variance]` */
function standardErrors(sums) {
  const [seen, expected, variance] = [0, 1, 2].map((part) => sums.reduce((total, sum) => total + sum[part], 0));
  // With next to no variance, one rare outcome would count as many standard errors.
  return Math.abs(seen - expected) / Math.sqrt(variance + 1);
}

/** @param {Verdict[]} verdicts */
export function summarise(verdicts) {
  const teams = verdicts.flatMap((verdict) => verdict.unmodelled);
  const sum = (/** @type {(verdict: Verdict) => number} */ value) =>
    verdicts.reduce((total, verdict) => total + value(verdict), 0);
  const tenths = Array.from({ length: 10 }, (_, tenth) => verdicts.map(({ calibration }) => calibration.tenths[tenth]));
  const summary = {
    battles: verdicts.length,
    turns: sum((verdict) => verdict.turns),
    faults: sum((verdict) => Number(Boolean(verdict.fault))),
    rounded: sum((verdict) => verdict.rounded),
    modelled: teams.filter((missing) => !missing.length).length / teams.length,
    worstError: Math.max(...[...tenths, verdicts.map(({ calibration }) => calibration.hp)].map(standardErrors)),
  };
  const passed =
    summary.faults <= FAULTY_TURNS * summary.turns &&
    summary.modelled >= 1 - UNMODELLED_TEAMS &&
    summary.worstError <= STANDARD_ERRORS;
  return { ...summary, passed };
}
