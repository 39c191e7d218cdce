//! Completes a [`Matching`] by shortest augmenting paths, each O(seats × candidates) at worst.
//!
//! The idle candidates share one imaginary seat, the *bench*, which takes any optional candidate at
//! no weight. With it a solved matching can be changed and mended, even with unequal sides.

use super::grid::Frontier;
use super::{Amount, Effort, Matching, Role, Weights};

const BENCH: usize = usize::MAX;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PathEnd {
    Complete,
    /// The seats cannot be filled within the loss allowed.
    Impossible,
    Interrupted,
}

impl<V: Amount> Matching<V> {
    /// Fills the seats from `first_seat` on, unless the bound would fall by `headroom` or more.
    pub(crate) fn complete(
        &mut self,
        weights: &impl Weights<Value = V>,
        roles: &[Role],
        first_seat: usize,
        mut headroom: V,
        effort: &Effort,
    ) -> PathEnd {
        let is_empty = |&seat: &usize| self.candidate_of[seat].is_none();
        let mut empty: Vec<usize> = (first_seat..weights.seats())
            .rev()
            .filter(is_empty)
            .collect();
        let mut search = Search::default();
        loop {
            let owed = (0..roles.len()).filter(|&c| self.is_owed(c, roles)).count();
            let bench_is_full = empty.len() <= owed;
            let source = match empty.pop() {
                Some(seat) => seat,
                None if owed > 0 => BENCH,
                None => return PathEnd::Complete,
            };
            search.reset(self, roles, bench_is_full);
            match search.run(self, weights, roles, source, headroom, effort) {
                Ok(sink) => {
                    headroom = headroom - search.level.unwrap_or(V::ZERO);
                    search.reprice(self, source);
                    search.augment(self, source, sink);
                }
                Err(outcome) => return outcome,
            }
        }
    }

    /// Whether [`Self::complete`] has nothing to do.
    pub(crate) fn is_complete(&self, roles: &[Role], first_seat: usize) -> bool {
        self.candidate_of[first_seat..].iter().all(Option::is_some)
            && !(0..roles.len()).any(|candidate| self.is_owed(candidate, roles))
    }

    fn is_idle(&self, candidate: usize, roles: &[Role]) -> bool {
        self.seat_of[candidate].is_none()
            && roles[candidate] == Role::Optional
            && self.prices[candidate] <= self.floor
    }

    fn is_owed(&self, candidate: usize, roles: &[Role]) -> bool {
        self.seat_of[candidate].is_none()
            && roles[candidate] != Role::Gone
            && !self.is_idle(candidate, roles)
    }
}

/// Dijkstra's search over the candidates, which settles all those at one distance together.
struct Search<V> {
    distances: Vec<V>,
    sources: Vec<usize>,
    /// The matching's prices, but far for candidates that are settled or gone.
    prices: Vec<V>,
    /// Seated candidates with their distances, in the order they were reached.
    settled: Vec<(usize, V)>,
    level: Option<V>,
    /// While it is, a path that reaches an idle candidate goes on through the bench.
    bench_is_full: bool,
    /// The idle candidate by which the bench was reached, and its distance.
    bench: Option<(usize, V)>,
    idle: Vec<usize>,
    nearest: Vec<usize>,
    row: Vec<V>,
}

impl<V> Default for Search<V> {
    fn default() -> Self {
        Self {
            distances: Vec::new(),
            sources: Vec::new(),
            prices: Vec::new(),
            settled: Vec::new(),
            level: None,
            bench_is_full: false,
            bench: None,
            idle: Vec::new(),
            nearest: Vec::new(),
            row: Vec::new(),
        }
    }
}

impl<V: Amount> Search<V> {
    fn reset(&mut self, matching: &Matching<V>, roles: &[Role], bench_is_full: bool) {
        self.distances.clear();
        self.distances.resize(roles.len(), V::FAR);
        self.sources.resize(roles.len(), BENCH);
        self.prices.clear();
        let prices = matching.prices.iter().zip(roles);
        let in_play = |(&price, &role)| if role == Role::Gone { V::FAR } else { price };
        self.prices.extend(prices.map(in_play));
        self.settled.clear();
        self.idle.clear();
        (self.level, self.bench, self.bench_is_full) = (None, None, bench_is_full);
    }

    /// Finds the nearest candidate that can end a path from `source`.
    fn run(
        &mut self,
        matching: &Matching<V>,
        weights: &impl Weights<Value = V>,
        roles: &[Role],
        source: usize,
        headroom: V,
        effort: &Effort,
    ) -> Result<usize, PathEnd> {
        let mut least = match source {
            BENCH => self.scan_bench(matching, roles, BENCH, V::ZERO),
            seat => self.scan_seat(matching, weights, seat, V::ZERO),
        };
        let mut scanned = 0;
        loop {
            if effort.spend(roles.len()) {
                return Err(PathEnd::Interrupted);
            }
            let level_is_done = scanned == self.settled.len();
            if level_is_done && (least.is_far() || least >= headroom) {
                return Err(PathEnd::Impossible);
            }
            if level_is_done || Some(least) <= self.level {
                self.level = Some(least);
                match self.settle(matching, roles, least) {
                    Some(last) if self.bench_is_full && matching.is_idle(last, roles) => {
                        least = self.scan_bench(matching, roles, last, least);
                        continue;
                    }
                    Some(sink) => return Ok(sink),
                    None => {}
                }
            }
            let (candidate, distance) = self.settled[scanned];
            scanned += 1;
            if let Some(seat) = matching.seat_of[candidate] {
                least = self.scan_seat(matching, weights, seat, distance);
            }
        }
    }

    /// Settles the seated candidates at `distance`; returns an unseated one, an owed one for choice.
    fn settle(&mut self, matching: &Matching<V>, roles: &[Role], distance: V) -> Option<usize> {
        self.nearest.clear();
        V::find_all(&self.distances, distance, &mut self.nearest);
        let mut unseated = None;
        for &candidate in &self.nearest {
            if matching.seat_of[candidate].is_some() {
                self.settled.push((candidate, distance));
                (self.distances[candidate], self.prices[candidate]) = (V::FAR, V::FAR);
            } else if !self.bench_is_full || matching.is_owed(candidate, roles) {
                return Some(candidate);
            } else {
                unseated = unseated.or(Some(candidate));
            }
        }
        unseated
    }

    fn scan_seat(
        &mut self,
        matching: &Matching<V>,
        weights: &impl Weights<Value = V>,
        seat: usize,
        distance: V,
    ) -> V {
        let frontier = Frontier {
            distances: &mut self.distances,
            sources: &mut self.sources,
            prices: &self.prices,
        };
        let row = weights.row(seat, &mut self.row);
        V::relax(frontier, row, distance + matching.profits[seat], seat)
    }

    fn scan_bench(
        &mut self,
        matching: &Matching<V>,
        roles: &[Role],
        entry: usize,
        distance: V,
    ) -> V {
        self.bench = Some((entry, distance));
        self.row.clear();
        for (candidate, &role) in roles.iter().enumerate() {
            if matching.is_idle(candidate, roles) {
                self.idle.push(candidate);
                (self.distances[candidate], self.prices[candidate]) = (V::FAR, V::FAR);
            }
            let may_sit_out = role == Role::Optional;
            self.row.push(if may_sit_out {
                V::ZERO
            } else {
                V::ZERO - V::FAR
            });
        }
        let frontier = Frontier {
            distances: &mut self.distances,
            sources: &mut self.sources,
            prices: &self.prices,
        };
        V::relax(frontier, &self.row, distance - matching.floor, BENCH)
    }

    /// Raises the prices on the way, so that the path found is tight and no pair is overweight.
    fn reprice(&self, matching: &mut Matching<V>, source: usize) {
        let length = self.level.unwrap_or(V::ZERO);
        if source != BENCH {
            matching.profits[source] = matching.profits[source] - length;
        }
        for &(candidate, distance) in &self.settled {
            matching.prices[candidate] = matching.prices[candidate] + (length - distance);
            if let Some(seat) = matching.seat_of[candidate] {
                matching.profits[seat] = matching.profits[seat] - (length - distance);
            }
        }
        if let Some((_, distance)) = self.bench {
            matching.floor = matching.floor + (length - distance);
            for &candidate in &self.idle {
                matching.prices[candidate] = matching.floor;
            }
        }
    }

    fn augment(&self, matching: &mut Matching<V>, source: usize, sink: usize) {
        let mut next = Some(sink);
        while let Some(candidate) = next {
            let seat = self.sources[candidate];
            if seat == BENCH {
                matching.seat_of[candidate] = None;
                matching.prices[candidate] = matching.floor;
                next = self
                    .bench
                    .map(|(entry, _)| entry)
                    .filter(|_| source != BENCH);
            } else {
                next = matching.candidate_of[seat];
                matching.pair(seat, candidate);
            }
        }
    }
}
