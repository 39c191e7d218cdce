//! The best team on the chains known, by branch and bound.

use super::chains::Known;
use super::cover::{Cover, best_parts, best_splits};
use super::local::Team;
use super::prices::{Estimate, Prices};
use super::score::Score;
use crate::TOLERANCE;

const FIRST_STEPS: usize = 300;
const LATER_STEPS: usize = 30;
/// Steps without a better bound before they are shortened.
const PATIENCE: usize = 6;

/// Replaces `best` by any better team. Returns whether the search reached its end.
pub(super) fn prove(known: &Known, fighters: &[usize], best: &mut Team) -> bool {
    let chosen = known.problem.locked();
    let free = compatible(known, fighters, &chosen);
    let mut search = Search { known, best };
    search.explore(&chosen, free, Prices::new(known, fighters), FIRST_STEPS)
}

fn compatible(known: &Known, fighters: &[usize], team: &[usize]) -> Vec<usize> {
    (fighters.iter().copied())
        .filter(|&fighter| known.problem.fits(fighter, team))
        .collect()
}

struct Search<'a> {
    known: &'a Known<'a>,
    best: &'a mut Team,
}

impl Search<'_> {
    fn explore(
        &mut self,
        chosen: &[usize],
        mut free: Vec<usize>,
        mut prices: Prices,
        steps: usize,
    ) -> bool {
        if chosen.len() + 1 >= self.known.problem.size {
            self.fill_last_place(chosen, &free);
            return true;
        }
        while self.unlimited_team(chosen, &free).beats(self.best.score) {
            if (self.known.hooks.stop)() {
                return false;
            }
            let estimate = self.tune(&mut prices, chosen, &free, steps);
            let mut legal = Vec::new();
            for fighter in estimate.team {
                legal.extend(Some(fighter).filter(|&it| self.known.problem.fits(it, &legal)));
            }
            self.offer(Team::new(self.known, legal));
            let slack = self.ceiling(&prices) - estimate.bound;
            free = (estimate.earnings.iter())
                .filter(|(wage, _)| (estimate.last_wage - wage).max(0.0) < slack)
                .map(|&(_, fighter)| fighter)
                .collect();
            if free.is_empty() {
                break;
            }
            let with_best_paid = [chosen, &[free.remove(0)]].concat();
            let rest = compatible(self.known, &free, &with_best_paid);
            if !self.explore(&with_best_paid, rest, prices.clone(), LATER_STEPS) {
                return false;
            }
        }
        true
    }

    fn fill_last_place(&mut self, chosen: &[usize], free: &[usize]) {
        let cover = Cover::of(self.known, chosen);
        let newcomer = (free.iter())
            .filter(|_| chosen.len() < self.known.problem.size)
            .min_by_key(|&&fighter| cover.score_with(self.known, fighter));
        let members = chosen.iter().chain(newcomer).copied().collect();
        self.offer(Team::new(self.known, members));
    }

    fn offer(&mut self, team: Team) {
        if team.score < self.best.score {
            *self.best = team;
        }
    }

    /// A bound must stay under this for a better team to exist.
    fn ceiling(&self, prices: &Prices) -> f64 {
        prices.scalar(self.best.score) - TOLERANCE / 10.0
    }

    /// The score if everyone could come. Being exact, it ends ties that prices only approach.
    fn unlimited_team(&self, chosen: &[usize], free: &[usize]) -> Score {
        let fighters = [chosen, free].concat();
        let problem = self.known.problem;
        (0..problem.trainers.len())
            .map(|t| best_splits(&best_parts(self.known, t, &fighters))[problem.everyone(t)])
            .sum()
    }

    /// Leaves in `prices` the best that were found, and returns what they show.
    fn tune(
        &self,
        prices: &mut Prices,
        chosen: &[usize],
        free: &[usize],
        steps: usize,
    ) -> Estimate {
        let goal = prices.scalar(self.best.score);
        let mut best = prices.estimate(self.known, chosen, free);
        let (mut trial, mut team, mut bound) = (prices.clone(), best.team.clone(), best.bound);
        let (mut pace, mut stalled) = (1.5, 0);
        for _ in 0..steps {
            let settled = best.bound >= self.ceiling(prices);
            if settled || !trial.step(self.known, &team, pace * (goal - bound)) {
                break;
            }
            let estimate = trial.estimate(self.known, chosen, free);
            (team, bound) = (estimate.team.clone(), estimate.bound);
            stalled += 1;
            if bound > best.bound {
                (best, stalled) = (estimate, 0);
                prices.clone_from(&trial);
            } else if stalled == PATIENCE {
                (pace, stalled) = (pace * 0.6, 0);
            }
        }
        best
    }
}
