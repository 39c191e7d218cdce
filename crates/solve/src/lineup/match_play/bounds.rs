//! The most that the open seats could earn.
//!
//! The strong bound is the chance of a captain who may name each fighter after seeing the earlier
//! results, by dynamic programming over the set already used. The weak one gives every seat its
//! best candidate at once.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::contest::{Contest, Tail, at_least_with, tail_with};
use crate::assignment::{Effort, Role};
use crate::lineup::layout::Layout;
use crate::lineup::opening::Opening;

/// The most sets to keep, at about 100 bytes each.
pub(super) const SET_LIMIT: usize = 700_000;

pub(super) struct Bounds<'a> {
    contest: &'a Contest<'a>,
    roles: &'a [Role],
    effort: &'a Effort<'a>,
    /// The layout, less any rule that the set of used candidates is not enough to apply.
    relaxed: Layout<'a>,
    /// Each contender's bit in a set, if they all have one.
    bits: Option<Vec<u128>>,
    /// Where in `tails` each set's is; empty if the set cannot be completed.
    known: FxHashMap<u128, Range<u32>>,
    tails: Vec<f64>,
}

impl<'a> Bounds<'a> {
    pub(super) fn new(contest: &'a Contest, roles: &'a [Role], effort: &'a Effort) -> Self {
        let mut relaxed = contest.layout.clone();
        relaxed.seniority.take_if(|_| contest.layout.we_are_seats);
        let mut unused = (0..u128::BITS).map(|bit| 1 << bit);
        let bit = |&role| {
            if role == Role::Gone {
                Some(0)
            } else {
                unused.next()
            }
        };
        Self {
            contest,
            roles,
            effort,
            relaxed,
            bits: roles.iter().map(bit).collect(),
            known: FxHashMap::default(),
            tails: Vec::new(),
        }
    }

    /// Whether the strong bound for `open_seats` needs no more than `limit` sets.
    pub(super) fn is_within(&self, limit: usize, opening: &Opening, open_seats: usize) -> bool {
        let present = opening
            .roles
            .iter()
            .filter(|&&role| role != Role::Gone)
            .count();
        let (mut of_size, mut total) = (1, 1);
        self.bits.is_some()
            && (0..open_seats).all(|chosen| {
                of_size = of_size * present.saturating_sub(chosen) / (chosen + 1);
                total += of_size;
                total <= limit
            })
    }

    /// A tail that no completion of `taken` beats anywhere, or `None` if it has no completion.
    /// It means nothing once the effort is spent.
    pub(super) fn strong(&mut self, taken: &mut Vec<usize>) -> Option<&[f64]> {
        let set = self.set_of(taken);
        if self.known.len() > SET_LIMIT {
            self.known.clear();
            self.tails.clear();
        }
        let place = self.adaptive(taken, set);
        (!place.is_empty()).then(|| &self.tails[place])
    }

    /// Whether the strong bound is already worked out.
    pub(super) fn knows(&self, taken: &[usize]) -> bool {
        self.known.contains_key(&self.set_of(taken))
    }

    fn set_of(&self, taken: &[usize]) -> u128 {
        taken.iter().map(|&candidate| self.bit(candidate)).sum()
    }

    fn bit(&self, candidate: usize) -> u128 {
        self.bits.as_ref().map_or(0, |bits| bits[candidate])
    }

    fn adaptive(&mut self, taken: &mut Vec<usize>, set: u128) -> Range<usize> {
        if let Some(place) = self.known.get(&set) {
            return place.start as usize..place.end as usize;
        }
        let tail = self.best_next_choice(taken, set);
        let place = self.tails.len()..self.tails.len() + tail.len();
        self.tails.extend(tail);
        self.known.insert(set, place.start as u32..place.end as u32);
        place
    }

    fn best_next_choice(&mut self, taken: &mut Vec<usize>, set: u128) -> Tail {
        let (seat, mut best) = (taken.len(), Vec::new());
        let opening = Opening::new(&self.relaxed, self.roles, taken);
        let Some(opening) = opening.filter(|_| !self.effort.spend(16 * self.roles.len())) else {
            return best;
        };
        if seat == self.relaxed.seats {
            return vec![1.0];
        }
        let contest = self.contest;
        for candidate in opening.choices(seat).filter(|&c| contest.allows(seat, c)) {
            taken.push(candidate);
            let place = self.adaptive(taken, set | self.bit(candidate));
            taken.pop();
            if !place.is_empty() {
                let (rest, steps) = (&self.tails[place], contest.steps(seat, candidate));
                best.resize(rest.len() + contest.stride, 0.0);
                for (points, best) in best.iter_mut().enumerate() {
                    *best = at_least_with(rest, steps, points).max(*best);
                }
            }
        }
        best
    }

    /// Like [`Self::strong`], but cheap.
    pub(super) fn weak(&self, first_seat: usize, opening: &Opening) -> Option<Tail> {
        let contest = self.contest;
        let mut tail = vec![1.0];
        for seat in first_seat..contest.layout.seats {
            self.effort.spend(4 * self.roles.len() + tail.len());
            let allowed = opening.choices(seat).filter(|&c| contest.allows(seat, c));
            let extremes = allowed
                .map(|c| contest.steps(seat, c))
                .map(|steps| (steps[0], steps[2]));
            let (none, two) = extremes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
            tail = tail_with(
                &tail,
                [none, (1.0 - none - two).max(0.0), two],
                contest.stride,
            );
        }
        Some(tail)
    }
}
