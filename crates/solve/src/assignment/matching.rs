//! A partial assignment together with the prices that prove it best.

use super::{Amount, Grid, Role, Weights};

/// Pairs and their dual solution.
///
/// No allowed pair weighs more than its seat's profit plus its candidate's price, and a matched
/// pair weighs that much. No optional candidate costs less than `floor`. An unmatched candidate at
/// the floor is *idle*; any other is *owed* a seat. With all seats filled and none owed, the
/// matching is the best.
#[derive(Debug, Clone)]
pub(crate) struct Matching<V> {
    pub(super) profits: Vec<V>,
    pub(super) prices: Vec<V>,
    pub(super) floor: V,
    pub(super) candidate_of: Vec<Option<usize>>,
    pub(super) seat_of: Vec<Option<usize>>,
}

impl<V: Amount> Matching<V> {
    /// At equal prices, gives each seat a favourite that is still free.
    pub(super) fn cold(weights: &impl Weights<Value = V>, roles: &[Role]) -> Self {
        Self::warm(weights, roles, vec![V::ZERO; roles.len()], &[], V::ZERO)
    }

    /// Starts from any prices, keeping each hinted pair that is within `slack` of its seat's best.
    ///
    /// Every seat needs an allowed candidate, and no candidate may be gone.
    pub(crate) fn warm(
        weights: &impl Weights<Value = V>,
        roles: &[Role],
        mut prices: Vec<V>,
        hints: &[Option<usize>],
        slack: V,
    ) -> Self {
        let seats = weights.seats();
        let mut matching = Self {
            floor: level_prices(&mut prices, roles, roles.len() - seats),
            prices,
            profits: Vec::with_capacity(seats),
            candidate_of: vec![None; seats],
            seat_of: vec![None; roles.len()],
        };
        let mut buffer = Vec::new();
        for seat in 0..seats {
            let row = weights.row(seat, &mut buffer);
            let profit = V::best_gain(row, &matching.prices);
            matching.profits.push(profit);
            let suits = |&candidate: &usize| {
                row[candidate] - matching.prices[candidate] + slack >= profit
                    && matching.seat_of[candidate].is_none()
            };
            let choice = match hints.get(seat) {
                Some(hint) => hint.filter(suits),
                None => (0..roles.len()).find(suits),
            };
            if let Some(candidate) = choice {
                matching.pair(seat, candidate);
            }
        }
        matching
    }

    pub(crate) fn prices(&self) -> &[V] {
        &self.prices
    }

    /// Each seat's candidate.
    pub(crate) fn holdings(&self) -> &[Option<usize>] {
        &self.candidate_of
    }

    /// How much the bound falls, at least, if `seat` must take `candidate` at this `weight`.
    pub(crate) fn regret(&self, seat: usize, candidate: usize, weight: V) -> V {
        self.profits[seat] + self.prices[candidate] - weight
    }

    /// What no assignment of the seats from `first_seat` on can beat.
    pub(crate) fn bound(&self, roles: &[Role], first_seat: usize) -> V {
        let profits = self.profits[first_seat..].iter();
        let seats = profits.fold(V::ZERO, |sum, &profit| sum + profit + self.floor);
        let present = (self.prices.iter().zip(roles)).filter(|&(_, &role)| role != Role::Gone);
        present.fold(seats, |sum, (&price, _)| sum + (price - self.floor))
    }

    pub(super) fn pair(&mut self, seat: usize, candidate: usize) {
        self.candidate_of[seat] = Some(candidate);
        self.seat_of[candidate] = Some(seat);
    }

    pub(crate) fn vacate(&mut self, seat: usize) {
        if let Some(candidate) = self.candidate_of[seat].take() {
            self.seat_of[candidate] = None;
        }
    }

    /// Takes `candidate` out of its seat, if it has one.
    pub(crate) fn dismiss(&mut self, candidate: usize) {
        if let Some(seat) = self.seat_of[candidate] {
            self.vacate(seat);
        }
    }
}

impl Matching<f64> {
    /// How much more than this matching any other can weigh, rounding errors included.
    ///
    /// It is worked out afresh from the prices, so it does not rest on how they were found.
    pub(crate) fn proved_gap(&self, grid: &Grid, roles: &[Role]) -> f64 {
        let mut gap = 0.0;
        for (seat, held) in self.candidate_of.iter().enumerate() {
            let (Some(held), row) = (*held, grid.of_seat(seat)) else {
                return f64::INFINITY;
            };
            let (best, own) = (
                f64::best_gain(row, &self.prices),
                row[held] - self.prices[held],
            );
            gap += best - own + f64::EPSILON * best.abs().max(own.abs());
        }
        for ((&price, seat), &role) in self.prices.iter().zip(&self.seat_of).zip(roles) {
            gap += match (role, seat) {
                (Role::Required, None) => f64::INFINITY,
                (Role::Optional, None) => (price - self.floor).abs(),
                (Role::Optional, Some(_)) => (self.floor - price).max(0.0),
                _ => 0.0,
            };
        }
        gap
    }
}

/// Raises the `spare` cheapest optional candidates to one price, and returns it.
fn level_prices<V: Amount>(prices: &mut [V], roles: &[Role], spare: usize) -> V {
    let optional = || (0..roles.len()).filter(|&candidate| roles[candidate] == Role::Optional);
    let mut asked: Vec<V> = optional().map(|candidate| prices[candidate]).collect();
    if asked.is_empty() {
        return V::ZERO;
    }
    let rank = spare.clamp(1, asked.len()) - 1;
    let by_price = |a: &V, b: &V| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal);
    let floor = *asked.select_nth_unstable_by(rank, by_price).1;
    for candidate in optional() {
        if prices[candidate] < floor {
            prices[candidate] = floor;
        }
    }
    floor
}
