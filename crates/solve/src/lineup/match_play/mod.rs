//! The best chance of winning the match, which is no sum: an underdog wants risk and a favourite
//! safety. Assignments for a range of appetites for risk, improved by swaps, give line-ups to beat;
//! branch and bound does the rest.

mod bounds;
mod contest;
mod search;
mod swaps;

use super::chance::{Steps, Target, fewest_points, most_points};
use super::exact::Sum;
use super::layout::Layout;
use super::ranking::{Ranked, Ranking};
use super::{additive, objectives};
use crate::TOLERANCE;
use crate::assignment::Effort;
use contest::{Contest, Merit};

/// Appetites for risk: each weighs a fight by the logarithm of its mean `exp(tilt × points)`.
const TILTS: [f64; 8] = [0.15, -0.15, 0.5, -0.5, 1.2, -1.2, 3.0, -3.0];

/// The work allowed to each heuristic, besides some passes over the table.
const HEURISTIC_EFFORT: u64 = 20_000_000;

/// Beyond this many fights a proof is a matter of luck, so the search gets a fixed amount of work.
const HOPELESS_FIGHTS: usize = 24;

pub(super) fn rank(layout: &Layout, target: Target, effort: &Effort) -> Ranked {
    let feasible = additive::any_allowed(layout, effort);
    let Some(first) = feasible.seatings.first().filter(|_| layout.seats > 0) else {
        return feasible;
    };
    let contest = Contest::new(layout, target);
    let mut starts = Starts {
        contest: &contest,
        effort,
        allowance: HEURISTIC_EFFORT + 200 * layout.cells() as u64,
        ranking: Ranking::new(layout.top()),
    };
    starts.ranking.offer(contest.merit(first), first);
    let ceiling = starts.gather();
    if ceiling == 0.0 || contest.needed == 0 {
        return Ranked {
            bound: ceiling,
            ..objectives::by_score(layout, effort)
        };
    }
    let limit = if layout.seats > HOPELESS_FIGHTS {
        10 * HEURISTIC_EFFORT
    } else {
        u64::MAX
    };
    effort.within(limit, || {
        search::run(&contest, starts.ranking, ceiling, effort)
    })
}

struct Starts<'a> {
    contest: &'a Contest<'a>,
    effort: &'a Effort<'a>,
    allowance: u64,
    ranking: Ranking<Merit>,
}

impl Starts<'_> {
    /// Fills the ranking with good line-ups, and returns a chance that none can beat.
    fn gather(&mut self) -> f64 {
        let (layout, effort, needed) =
            (self.contest.layout, self.effort, self.contest.needed as f64);
        if self.best_by(true, |steps| most_points(steps) as f64) < needed {
            return 0.0;
        }
        self.best_by(false, |steps| steps[1] + 2.0 * steps[2]);
        self.best_by(true, |steps| fewest_points(steps) as f64);
        if !effort.is_spent() {
            self.improve(&effort.within(self.allowance, || objectives::by_score(layout, effort)));
        }
        let mut ceiling = 1.0_f64;
        for tilt in TILTS {
            let (one, two) = (tilt.exp(), (2.0 * tilt).exp());
            let mean = |steps: Steps| steps[0] + steps[1] * one + steps[2] * two;
            let most = self.best_by(false, |steps| mean(steps).ln() * tilt.signum());
            if tilt > 0.0 {
                // Chernoff's bound.
                ceiling = ceiling.min((most - tilt * needed).exp().max(f64::MIN_POSITIVE));
            }
        }
        ceiling
    }

    /// Tries the line-up with the most `weight`, and returns a bound on that weight.
    fn best_by(&mut self, integral: bool, weight: impl Fn(Steps) -> f64) -> f64 {
        let (contest, effort) = (self.contest, self.effort);
        if effort.spend(contest.layout.cells()) {
            return f64::INFINITY;
        }
        let sum = Sum::new(
            contest.layout.grid(|place| weight(contest.steps_at(place))),
            integral,
        );
        let ranked = effort.within(self.allowance, || {
            additive::rank(contest.layout, &sum, 1, effort)
        });
        let total = ranked
            .seatings
            .first()
            .and_then(|seating| sum.total(seating));
        let proved = total
            .filter(|_| ranked.proved)
            .map(|total| sum.to_bound(total) + TOLERANCE);
        drop(sum);
        self.improve(&ranked);
        proved.unwrap_or(ranked.bound)
    }

    fn improve(&mut self, ranked: &Ranked) {
        for seating in &ranked.seatings {
            self.ranking.offer(self.contest.merit(seating), seating);
        }
        if let Some(seating) = ranked.seatings.first() {
            let climb = || {
                swaps::climb(
                    self.contest,
                    seating.clone(),
                    &mut self.ranking,
                    self.effort,
                )
            };
            self.effort.within(HEURISTIC_EFFORT, climb);
        }
    }
}
