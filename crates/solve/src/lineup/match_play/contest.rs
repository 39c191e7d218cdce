//! A match as a race to a number of points.

use std::cmp::Ordering;

use crate::assignment::{Effort, Role};
use crate::lineup::chance::{Steps, Target, chance_of_points, steps};
use crate::lineup::exact::fixed_point;
use crate::lineup::layout::Layout;

/// Chances this close, relative to their size, differ only by rounding.
const NOISE: f64 = 1e-12;

pub(super) struct Contest<'a> {
    pub(super) layout: &'a Layout<'a>,
    /// The points for a win: 2 where a draw earns 1.
    pub(super) stride: usize,
    pub(super) needed: usize,
}

/// Line-ups are ranked by their chance, then by the sum of their scores.
#[derive(Debug, Clone, Copy)]
pub(super) struct Merit {
    pub(super) chance: f64,
    pub(super) score: i128,
}

impl Merit {
    /// How this chance stands to another, rounding aside.
    pub(super) fn compare_with(self, chance: f64) -> Ordering {
        let equal = (self.chance - chance).abs() <= NOISE * self.chance.max(chance);
        if equal {
            Ordering::Equal
        } else {
            self.chance.total_cmp(&chance)
        }
    }
}

impl PartialEq for Merit {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Merit {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let by_certainty = (self.chance == 1.0).cmp(&(other.chance == 1.0));
        Some(
            self.compare_with(other.chance)
                .then(by_certainty)
                .then(self.score.cmp(&other.score)),
        )
    }
}

impl<'a> Contest<'a> {
    pub(super) fn new(layout: &'a Layout, target: Target) -> Self {
        let rivals = layout.problem.score.columns();
        let (stride, needed) = target.race(rivals, layout.problem.has_draws());
        Self {
            layout,
            stride,
            needed,
        }
    }

    pub(super) fn steps_at(&self, place: (usize, usize)) -> Steps {
        steps(self.layout.problem.fight_at(place), self.stride == 2)
    }

    pub(super) fn steps(&self, seat: usize, candidate: usize) -> Steps {
        self.steps_at(self.layout.place(seat, candidate))
    }

    pub(super) fn allows(&self, seat: usize, candidate: usize) -> bool {
        self.layout.allows(self.layout.place(seat, candidate))
    }

    pub(super) fn score(&self, seat: usize, candidate: usize) -> i128 {
        fixed_point(
            self.layout
                .problem
                .score_at(self.layout.place(seat, candidate)),
        )
    }

    pub(super) fn merit(&self, seating: &[usize]) -> Merit {
        let pairs = seating.iter().copied().enumerate();
        let all_steps = pairs
            .clone()
            .map(|(seat, candidate)| self.steps(seat, candidate));
        Merit {
            chance: chance_of_points(all_steps, self.stride, self.needed),
            score: pairs
                .map(|(seat, candidate)| self.score(seat, candidate))
                .sum(),
        }
    }

    /// The layout's roles, without the candidates whom enough others outdo in every seat.
    pub(super) fn contenders(&self, effort: &Effort) -> Vec<Role> {
        let layout = self.layout;
        let enough = (layout.seats - 1).saturating_add(layout.top());
        let mut roles = layout.roles.clone();
        if layout.seniority.is_some() || roles.len() <= enough {
            return roles;
        }
        for candidate in 0..roles.len() {
            if effort.spend(4 * roles.len()) {
                break;
            }
            let mut betters = (0..roles.len()).filter(|&other| {
                other != candidate
                    && self.is_as_good(other, candidate)
                    && (other < candidate || !self.is_as_good(candidate, other))
            });
            if roles[candidate] == Role::Optional && betters.nth(enough - 1).is_some() {
                roles[candidate] = Role::Gone;
            }
        }
        roles
    }

    fn is_as_good(&self, better: usize, worse: usize) -> bool {
        let in_seat = |seat| {
            let (ours, theirs) = (self.steps(seat, better), self.steps(seat, worse));
            ours[0] <= theirs[0]
                && ours[2] >= theirs[2]
                && self.score(seat, better) >= self.score(seat, worse)
        };
        self.layout.cost(&[better]) <= self.layout.cost(&[worse])
            && (0..self.layout.seats)
                .all(|seat| !self.allows(seat, worse) || self.allows(seat, better) && in_seat(seat))
    }
}

/// For each number of points from 0 up, the chance of earning at least so many; beyond, none.
pub(super) type Tail = Vec<f64>;

pub(super) fn at_least(tail: &[f64], points: usize) -> f64 {
    tail.get(points).copied().unwrap_or(0.0)
}

/// The chance of at least `points` from one fight and those of `tail`.
pub(super) fn at_least_with(tail: &[f64], steps: Steps, points: usize) -> f64 {
    let after = |earned: usize| steps[earned] * at_least(tail, points.saturating_sub(earned));
    after(0) + after(1) + after(2)
}

pub(super) fn tail_with(tail: &[f64], steps: Steps, stride: usize) -> Tail {
    (0..tail.len() + stride)
        .map(|points| at_least_with(tail, steps, points))
        .collect()
}

/// The chance of `needed` points from the distribution `earned` and the fights of `tail`.
pub(super) fn reach(earned: &[f64], tail: &[f64], needed: usize) -> f64 {
    let totals = earned.iter().enumerate();
    totals
        .map(|(points, chance)| chance * at_least(tail, needed.saturating_sub(points)))
        .sum()
}
