//! Local search: exchange two seats' candidates or bring in a spare one, while that helps.
//!
//! With the other fights' distribution at hand, a move is judged in O(fights).

use super::contest::{Contest, Merit, Tail, at_least_with, reach, tail_with};
use crate::assignment::Effort;
use crate::lineup::chance::{Steps, add_fight};
use crate::lineup::layout::Seating;
use crate::lineup::ranking::Ranking;

/// Climbs from `seating`, offering every step to `ranking`.
pub(super) fn climb(
    contest: &Contest,
    seating: Seating,
    ranking: &mut Ranking<Merit>,
    effort: &Effort,
) {
    let mut climber = Climber {
        contest,
        effort,
        merit: contest.merit(&seating),
        seating,
    };
    let seats = contest.layout.seats;
    let (mut seat, mut failures) = (0, 0);
    while failures < seats && !effort.spend(2 * seats * seats) {
        failures += 1;
        if climber.improve(seat) {
            ranking.offer(climber.merit, &climber.seating);
            failures = 0;
        }
        seat = (seat + 1) % seats;
    }
}

struct Climber<'a> {
    contest: &'a Contest<'a>,
    effort: &'a Effort<'a>,
    seating: Seating,
    merit: Merit,
}

impl Climber<'_> {
    /// Makes the first move that helps among those that change `seat`.
    fn improve(&mut self, seat: usize) -> bool {
        let contest = self.contest;
        let others: Vec<usize> = (0..self.seating.len())
            .filter(|&other| other != seat)
            .collect();
        let mut tails: Vec<Tail> = vec![vec![1.0]];
        for &other in others.iter().rev() {
            tails.push(tail_with(
                &tails[tails.len() - 1],
                self.steps(other),
                contest.stride,
            ));
        }
        if tails.pop().is_some_and(|rest| self.bring_in(seat, &rest)) {
            return true;
        }
        let (mut earned, mut scratch) = (vec![1.0], Vec::new());
        for (&other, later) in others.iter().zip(tails.iter().rev()) {
            if self.effort.spend(6 * earned.len()) {
                break;
            }
            let (ours, theirs) = (self.seating[seat], self.seating[other]);
            if contest.allows(seat, theirs) && contest.allows(other, ours) {
                let with_one = tail_with(later, contest.steps(seat, theirs), contest.stride);
                let with_both = tail_with(&with_one, contest.steps(other, ours), contest.stride);
                let chance = reach(&earned, &with_both, contest.needed);
                if self.try_move(&[(seat, theirs), (other, ours)], chance) {
                    return true;
                }
            }
            add_fight(&earned, self.steps(other), contest.stride, &mut scratch);
            std::mem::swap(&mut earned, &mut scratch);
        }
        false
    }

    fn bring_in(&mut self, seat: usize, rest: &[f64]) -> bool {
        let contest = self.contest;
        let mut spare = vec![true; contest.layout.candidates()];
        for &candidate in &self.seating {
            spare[candidate] = false;
        }
        self.effort.spend(4 * spare.len());
        (0..spare.len())
            .filter(|&c| spare[c] && contest.allows(seat, c))
            .any(|candidate| {
                let chance = at_least_with(rest, contest.steps(seat, candidate), contest.needed);
                self.try_move(&[(seat, candidate)], chance)
            })
    }

    /// Makes `changes` if their estimated `chance` promises a gain and the true merit confirms it.
    fn try_move(&mut self, changes: &[(usize, usize)], chance: f64) -> bool {
        let contest = self.contest;
        let gain = |&(seat, candidate): &(usize, usize)| {
            contest.score(seat, candidate) - contest.score(seat, self.seating[seat])
        };
        let by_score = || 0.cmp(&changes.iter().map(gain).sum::<i128>());
        if self.merit.compare_with(chance).then_with(by_score).is_ge()
            || self.effort.spend(4 * self.seating.len())
        {
            return false;
        }
        let mut moved = self.seating.clone();
        for &(seat, candidate) in changes {
            moved[seat] = candidate;
        }
        if !contest.layout.permits(&moved) {
            return false;
        }
        self.effort.spend(moved.len() * moved.len());
        let merit = contest.merit(&moved);
        let helps = merit > self.merit;
        if helps {
            (self.seating, self.merit) = (moved, merit);
        }
        helps
    }

    fn steps(&self, seat: usize) -> Steps {
        self.contest.steps(seat, self.seating[seat])
    }
}
