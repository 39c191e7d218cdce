//! The weights of an assignment problem, in floating point or in exact integers.

use std::borrow::Cow;
use std::ops::{Add, Sub};

use super::kernels::{self, Survey};

/// What may become of a candidate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Optional,
    Required,
    Gone,
}

/// A weight, a price or a distance.
pub(crate) trait Amount:
    Copy + PartialOrd + Add<Output = Self> + Sub<Output = Self>
{
    const ZERO: Self;
    /// Beyond every real amount. Its negative is the weight of a forbidden pair.
    const FAR: Self;

    /// Whether this is [`Self::FAR`], give or take real amounts.
    fn is_far(self) -> bool;

    /// Lowers each distance to `base + price - weight` where that is less, noting `from` beside
    /// it, and returns the least distance.
    fn relax(frontier: Frontier<Self>, weights: &[Self], base: Self, from: usize) -> Self;

    /// Appends the indices at which `amounts` holds `wanted`.
    fn find_all(amounts: &[Self], wanted: Self, found: &mut Vec<usize>) {
        found.extend((0..amounts.len()).filter(|&index| amounts[index] == wanted));
    }

    /// The most that any `weight - price` comes to.
    fn best_gain(weights: &[Self], prices: &[Self]) -> Self;
}

/// A shortest-path search's view of the candidates; one out of play has a far price and distance.
pub(crate) struct Frontier<'a, V> {
    pub(super) distances: &'a mut [V],
    pub(super) sources: &'a mut [usize],
    pub(super) prices: &'a [V],
}

impl Amount for f64 {
    const ZERO: Self = 0.0;
    const FAR: Self = f64::INFINITY;

    fn is_far(self) -> bool {
        self == Self::FAR
    }

    fn relax(frontier: Frontier<Self>, weights: &[Self], base: Self, from: usize) -> Self {
        kernels::relax(
            frontier.distances,
            frontier.sources,
            frontier.prices,
            weights,
            base,
            from,
        )
    }

    fn find_all(amounts: &[Self], wanted: Self, found: &mut Vec<usize>) {
        kernels::find_equal(amounts, wanted, found);
    }

    fn best_gain(weights: &[Self], prices: &[Self]) -> Self {
        kernels::best_gain(weights, prices)
    }
}

impl Amount for i128 {
    const ZERO: Self = 0;
    const FAR: Self = 1 << 124;

    fn is_far(self) -> bool {
        self >= Self::FAR / 2
    }

    fn relax(frontier: Frontier<Self>, weights: &[Self], base: Self, from: usize) -> Self {
        let mut least = Self::FAR;
        let labels = frontier.distances.iter_mut().zip(frontier.sources);
        for ((distance, source), (price, weight)) in labels.zip(frontier.prices.iter().zip(weights))
        {
            let offer = base + price - weight;
            if offer < *distance && !offer.is_far() {
                (*distance, *source) = (offer, from);
            }
            least = least.min(*distance);
        }
        least
    }

    fn best_gain(weights: &[Self], prices: &[Self]) -> Self {
        let gains = weights
            .iter()
            .zip(prices)
            .map(|(weight, price)| weight - price);
        gains.fold(-Self::FAR, i128::max)
    }
}

/// The weight of every (seat, candidate) pair.
pub(crate) trait Weights {
    type Value: Amount;

    fn seats(&self) -> usize;

    /// One seat's weights, worked out in `buffer` unless they are stored.
    fn row<'a>(&'a self, seat: usize, buffer: &'a mut Vec<Self::Value>) -> &'a [Self::Value];
}

/// Stored weights, seat by seat, with negative infinity where a pair is forbidden.
pub(crate) struct Grid<'a> {
    seats: usize,
    candidates: usize,
    cells: Cow<'a, [f64]>,
    survey: Survey,
}

impl<'a> Grid<'a> {
    pub(crate) fn new(seats: usize, candidates: usize, cells: impl Into<Cow<'a, [f64]>>) -> Self {
        let cells = cells.into();
        Self {
            seats,
            candidates,
            survey: kernels::survey(&cells),
            cells,
        }
    }

    pub(crate) fn from_fn(
        seats: usize,
        candidates: usize,
        weight: impl Fn(usize, usize) -> f64,
    ) -> Self {
        let mut cells = Vec::with_capacity(seats * candidates);
        for seat in 0..seats {
            cells.extend((0..candidates).map(|candidate| weight(seat, candidate)));
        }
        Self::new(seats, candidates, cells)
    }

    pub(crate) fn cells(&self) -> &[f64] {
        &self.cells
    }

    pub(crate) fn of_seat(&self, seat: usize) -> &[f64] {
        &self.cells[seat * self.candidates..][..self.candidates]
    }

    pub(crate) fn allows(&self, seat: usize, candidate: usize) -> bool {
        self.of_seat(seat)[candidate] > f64::NEG_INFINITY
    }

    /// Whether every pair is allowed.
    pub(crate) fn is_complete(&self) -> bool {
        self.survey.complete
    }

    /// How far apart the allowed weights lie.
    pub(super) fn spread(&self) -> f64 {
        self.survey.most - self.survey.least
    }
}

impl Weights for Grid<'_> {
    type Value = f64;

    fn seats(&self) -> usize {
        self.seats
    }

    fn row<'a>(&'a self, seat: usize, _: &'a mut Vec<f64>) -> &'a [f64] {
        self.of_seat(seat)
    }
}
