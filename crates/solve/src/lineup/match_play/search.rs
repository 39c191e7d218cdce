//! Branch and bound on the chance of the match, seat by seat, the most hopeful candidate first.

use std::cmp::Ordering;

use super::bounds::{Bounds, SET_LIMIT};
use super::contest::{Contest, Merit, reach};
use crate::assignment::{Effort, Role};
use crate::lineup::chance::add_fight;
use crate::lineup::opening::Opening;
use crate::lineup::ranking::{Ranked, Ranking};

/// The work spent on branches that can at best tie the chance. Their sum of scores is only a
/// preference, and a table of equal fights has n! of them.
const TIE_EFFORT: u64 = 30_000_000;

/// Lopsided tables fall to the weak bound, so it is tried before many sets are worked out.
const QUICK_EFFORT: u64 = 10_000_000;
const QUICK_SETS: usize = 100;

/// The search recurses once for each seat.
const DEPTH_LIMIT: usize = 256;

/// Improves `ranking`, in which no chance can pass `ceiling`.
pub(super) fn run(
    contest: &Contest,
    ranking: Ranking<Merit>,
    ceiling: f64,
    effort: &Effort,
) -> Ranked {
    let roles = contest.contenders(effort);
    let mut search = Search {
        contest,
        roles: &roles,
        effort,
        bounds: Bounds::new(contest, &roles, effort),
        ranking,
        ceiling,
        taken: Vec::new(),
        set_limit: 0,
        spent_on_ties: 0,
    };
    let searched =
        effort.within(QUICK_EFFORT, || search.attempt(QUICK_SETS)) || search.attempt(SET_LIMIT);
    let proved = searched
        || search
            .ranking
            .threshold()
            .is_some_and(|last| last.compare_with(search.ceiling).is_ge());
    search.ranking.finish(proved, search.ceiling)
}

struct Search<'a> {
    contest: &'a Contest<'a>,
    roles: &'a [Role],
    effort: &'a Effort<'a>,
    bounds: Bounds<'a>,
    ranking: Ranking<Merit>,
    ceiling: f64,
    taken: Vec<usize>,
    /// The most sets that one strong bound may need.
    set_limit: usize,
    spent_on_ties: u64,
}

impl Search<'_> {
    /// Says whether it searched everything.
    fn attempt(&mut self, set_limit: usize) -> bool {
        (self.set_limit, self.spent_on_ties) = (set_limit, 0);
        let root = self.bound(&[1.0]).filter(|_| !self.effort.is_spent());
        self.ceiling = root.unwrap_or(self.ceiling);
        self.contest.layout.seats <= DEPTH_LIMIT && {
            self.descend(&[1.0]);
            !self.effort.is_spent()
        }
    }

    fn opening(&self) -> Option<Opening> {
        Opening::new(self.contest.layout, self.roles, &self.taken)
    }

    /// The best chance that the seats taken, which have `earned` these points, could lead to.
    fn bound(&mut self, earned: &[f64]) -> Option<f64> {
        let (opening, seat) = (self.opening()?, self.taken.len());
        let chance = |tail: &[f64]| reach(earned, tail, self.contest.needed).min(self.ceiling);
        let open_seats = self.contest.layout.seats - seat;
        let has_strong = self.bounds.is_within(self.set_limit, &opening, open_seats);
        if !has_strong || !self.bounds.knows(&self.taken) {
            let weak = chance(&self.bounds.weak(seat, &opening)?);
            let is_beaten = |last: Merit| last.compare_with(weak).is_gt();
            if !has_strong || self.ranking.threshold().is_some_and(is_beaten) {
                return Some(weak);
            }
        }
        self.bounds.strong(&mut self.taken).map(chance)
    }

    fn descend(&mut self, earned: &[f64]) {
        let (contest, seat) = (self.contest, self.taken.len());
        if seat == contest.layout.seats {
            return self.ranking.offer(contest.merit(&self.taken), &self.taken);
        }
        let Some(opening) = self.opening() else {
            return;
        };
        let (mut children, mut next) = (Vec::new(), Vec::new());
        for candidate in opening.choices(seat).filter(|&c| contest.allows(seat, c)) {
            if self.effort.spend(8 * self.roles.len() + 100) {
                return;
            }
            add_fight(
                earned,
                contest.steps(seat, candidate),
                contest.stride,
                &mut next,
            );
            self.taken.push(candidate);
            children.extend(self.bound(&next).map(|bound| (bound, candidate)));
            self.taken.pop();
        }
        children.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (bound, candidate) in children {
            self.taken.push(candidate);
            if !self.effort.is_spent() && self.is_promising(bound) {
                add_fight(
                    earned,
                    contest.steps(seat, candidate),
                    contest.stride,
                    &mut next,
                );
                self.descend(&next);
            }
            self.taken.pop();
        }
    }

    fn is_promising(&mut self, bound: f64) -> bool {
        let Some(last) = self.ranking.threshold() else {
            return true;
        };
        match last.compare_with(bound) {
            Ordering::Less => true,
            Ordering::Greater => false,
            Ordering::Equal => {
                // A tie that is followed bounds each of its children.
                self.spent_on_ties += (self.contest.layout.cells() * self.roles.len()) as u64;
                self.spent_on_ties < TIE_EFFORT && self.best_score() > Some(last.score)
            }
        }
    }

    /// The scores so far, with the best of each open seat.
    fn best_score(&self) -> Option<i128> {
        let (contest, opening) = (self.contest, self.opening()?);
        let best = |seat| match self.taken.get(seat) {
            Some(&candidate) => Some(contest.score(seat, candidate)),
            None => opening
                .choices(seat)
                .filter(|&c| contest.allows(seat, c))
                .map(|c| contest.score(seat, c))
                .max(),
        };
        (0..contest.layout.seats).map(best).sum()
    }
}
