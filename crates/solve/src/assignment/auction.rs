//! Bertsekas's auction with ε-scaling, used only to find good prices.
//!
//! Each seat keeps a shortlist of its best candidates and the most that any other was worth to it.
//! Prices only rise, so until the shortlist falls below that cutoff a bid needs no pass over the row.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::kernels::{self, LANES};
use super::{Effort, Grid, Role, Weights};

/// What the least raise is divided by between rounds.
const SCALING: f64 = 6.0;

/// A shortlist holds the best of this many lanes, and whatever else is as good.
const SHORTLIST_LANES: usize = 20;
const SHORTLIST_LIMIT: usize = 48;

/// A shortlist serves until it is this many raises below its cutoff, which halves the passes.
const STALENESS: f64 = 2.0;

/// How many raises from its best a round can leave a seat: one each for its bid, for the bench's
/// bids and for rounding, and the staleness.
const SLACK_IN_RAISES: f64 = 3.0 + STALENESS;

/// A round that costs this many passes over the table is a price war, which larger raises end.
const PRICE_WAR: u64 = 24;

/// After this many price wars the auction leaves the rest to shortest paths.
const SETBACKS: u32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    Nobody,
    Seat(usize),
    /// One of the imaginary bidders, a spare candidate each, to whom all optional ones weigh 0.
    Bench,
}

#[derive(Clone)]
struct Shortlist {
    /// Candidates and their weights.
    entries: Vec<(usize, f64)>,
    cutoff: f64,
}

pub(super) struct Auction<'a> {
    grid: &'a Grid<'a>,
    roles: &'a [Role],
    spread: f64,
    prices: Vec<f64>,
    holders: Vec<Holder>,
    holdings: Vec<Option<usize>>,
    shortlists: Vec<Shortlist>,
    /// Optional candidates off the bench, under a price that may since have risen.
    cheapest: BinaryHeap<Reverse<(u64, usize)>>,
    gains: Vec<f64>,
    found: Vec<usize>,
}

impl<'a> Auction<'a> {
    pub(super) fn new(grid: &'a Grid<'a>, roles: &'a [Role]) -> Self {
        let unknown = Shortlist {
            entries: Vec::new(),
            cutoff: f64::INFINITY,
        };
        Self {
            grid,
            roles,
            spread: grid.spread(),
            prices: vec![0.0; roles.len()],
            holders: vec![Holder::Nobody; roles.len()],
            holdings: vec![None; grid.seats()],
            shortlists: vec![unknown; grid.seats()],
            cheapest: BinaryHeap::new(),
            gains: vec![0.0; roles.len()],
            found: Vec::new(),
        }
    }

    pub(super) fn prices(&self) -> Vec<f64> {
        self.prices.clone()
    }

    pub(super) fn holdings(&self) -> &[Option<usize>] {
        &self.holdings
    }

    /// Bids until every seat is within `slack` of its best, or as near as floating point allows,
    /// and returns the slack to allow. Where the seats' tastes differ, prices need move but little,
    /// and a `gentle` start spares the shortlists.
    pub(super) fn run(&mut self, slack: f64, gentle: bool, effort: &Effort) -> f64 {
        let bold = self.spread / (SCALING * SCALING);
        let mut raise = if gentle {
            self.spread / self.roles.len() as f64
        } else {
            bold
        };
        if !gentle && self.grid.is_complete() {
            self.appraise();
        }
        let mut setbacks = 0;
        loop {
            if raise < SCALING * self.resolution() {
                self.deflate();
            }
            let last_raise = (slack / SLACK_IN_RAISES).max(self.resolution());
            raise = raise.max(last_raise);
            let patience = (PRICE_WAR << setbacks) * self.grid.cells().len() as u64;
            let sold = effort.within(patience, || self.round(raise, effort));
            if sold && raise <= last_raise || effort.is_spent() || setbacks == SETBACKS {
                return SLACK_IN_RAISES * last_raise;
            } else if sold {
                raise /= SCALING;
            } else {
                setbacks += 1;
                raise *= SCALING.powi(2 * setbacks as i32);
                raise = raise.min(self.spread * SCALING * SCALING);
            }
        }
    }

    /// Prices each candidate at its mean weight to a sample of the seats.
    fn appraise(&mut self) {
        let sample = (0..self.grid.seats()).step_by(16);
        let share = 1.0 / sample.len() as f64;
        for seat in sample {
            for (price, weight) in self.prices.iter_mut().zip(self.grid.of_seat(seat)) {
                *price += share * weight;
            }
        }
        self.deflate();
    }

    /// Takes what they have in common off the prices, so that they can move in smaller steps.
    fn deflate(&mut self) {
        let common = self.prices.iter().copied().fold(f64::INFINITY, f64::min);
        for price in &mut self.prices {
            *price -= common;
        }
        for list in &mut self.shortlists {
            list.cutoff = f64::INFINITY;
        }
    }

    /// The least raise that rounding cannot swallow.
    fn resolution(&self) -> f64 {
        let held = self.holdings.iter().enumerate();
        let sizes = held.filter_map(|(seat, &held)| {
            held.map(|candidate| self.grid.of_seat(seat)[candidate].abs() + self.prices[candidate])
        });
        4.0 * f64::EPSILON * sizes.fold(f64::MIN_POSITIVE, f64::max)
    }

    /// Sells every candidate afresh, and says whether it got to the end.
    fn round(&mut self, raise: f64, effort: &Effort) -> bool {
        let (seats, candidates) = (self.grid.seats(), self.roles.len());
        self.holders.fill(Holder::Nobody);
        self.holdings.fill(None);
        self.cheapest.clear();
        if candidates > seats {
            let optional = (0..candidates).filter(|&c| self.roles[c] == Role::Optional);
            (self.cheapest).extend(optional.map(|c| Reverse((self.prices[c].to_bits(), c))));
        }
        let mut waiting: VecDeque<Holder> = (0..seats).map(Holder::Seat).collect();
        waiting.resize(candidates, Holder::Bench);
        while let Some(bidder) = waiting.pop_front() {
            let (candidate, lead) = match bidder {
                Holder::Seat(seat) => self.favourite(seat, STALENESS * raise, effort),
                _ => self.cheapest_two(),
            };
            if effort.spend(SHORTLIST_LIMIT) {
                return false;
            }
            // With no second choice the lead is infinite, and any finite part of it will do.
            self.prices[candidate] += lead.min(self.spread) + raise;
            waiting.extend(self.sell(candidate, bidder));
        }
        true
    }

    /// Returns the bidder who loses `candidate`.
    fn sell(&mut self, candidate: usize, buyer: Holder) -> Option<Holder> {
        if let Holder::Seat(seat) = buyer {
            self.holdings[seat] = Some(candidate);
        }
        let loser = std::mem::replace(&mut self.holders[candidate], buyer);
        match loser {
            Holder::Nobody => return None,
            Holder::Seat(seat) => self.holdings[seat] = None,
            Holder::Bench => {
                (self.cheapest).push(Reverse((self.prices[candidate].to_bits(), candidate)))
            }
        }
        Some(loser)
    }

    /// A seat's best candidate, and how far at least it leads the next, both to within `leeway`.
    fn favourite(&mut self, seat: usize, leeway: f64, effort: &Effort) -> (usize, f64) {
        loop {
            let list = &self.shortlists[seat];
            let (mut favourite, mut best, mut second) = (0, f64::NEG_INFINITY, f64::NEG_INFINITY);
            for &(candidate, weight) in &list.entries {
                let gain = weight - self.prices[candidate];
                let lesser = if gain > best { best } else { gain };
                second = if lesser > second { lesser } else { second };
                (favourite, best) = if gain > best {
                    (candidate, gain)
                } else {
                    (favourite, best)
                };
            }
            let unlisted = list.cutoff - leeway;
            if best >= unlisted {
                return (favourite, best - second.max(unlisted));
            }
            effort.spend(self.roles.len());
            self.shortlist(seat);
        }
    }

    fn shortlist(&mut self, seat: usize) {
        let weights = self.grid.of_seat(seat);
        let mut lanes = kernels::gains_by_lane(weights, &self.prices, &mut self.gains);
        let mut cutoff = *lanes
            .select_nth_unstable_by(LANES - SHORTLIST_LANES, f64::total_cmp)
            .1;
        let (found, gains) = (&mut self.found, &self.gains);
        found.clear();
        kernels::find_above(gains, cutoff, found);
        if found.len() > SHORTLIST_LIMIT {
            let by_falling_gain = |a: &usize, b: &usize| gains[*b].total_cmp(&gains[*a]);
            cutoff = gains[*found
                .select_nth_unstable_by(SHORTLIST_LIMIT, by_falling_gain)
                .1];
            found.truncate(SHORTLIST_LIMIT);
        } else if found.len() < SHORTLIST_LANES / 2 && cutoff > f64::NEG_INFINITY {
            // Seats with many equal choices start in different places, so as not to fight over few.
            let above = found.len();
            kernels::find_equal(gains, cutoff, found);
            let tied = &mut found[above..];
            tied.rotate_left(seat % tied.len());
            found.truncate(SHORTLIST_LIMIT);
        }
        let list = &mut self.shortlists[seat];
        list.cutoff = cutoff;
        list.entries.clear();
        list.entries.extend(
            found
                .iter()
                .map(|&candidate| (candidate, weights[candidate])),
        );
    }

    /// Takes the cheapest candidate for the bench, and says how far it leads the next.
    fn cheapest_two(&mut self) -> (usize, f64) {
        let cheapest = self.peek_cheapest().unwrap_or(0);
        self.cheapest.pop();
        let next = self.peek_cheapest().unwrap_or(cheapest);
        (cheapest, self.prices[next] - self.prices[cheapest])
    }

    fn peek_cheapest(&mut self) -> Option<usize> {
        loop {
            let mut top = self.cheapest.peek_mut()?;
            let Reverse((listed, candidate)) = *top;
            // Prices are never negative, so their bits sort as they do.
            let current = self.prices[candidate].to_bits();
            if listed == current {
                return Some(candidate);
            }
            *top = Reverse((current, candidate));
        }
    }
}
