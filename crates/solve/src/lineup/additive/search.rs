//! What the exact searches share, and the passes in which they run.

use std::rc::Rc;

use crate::assignment::{Amount, Effort, Matching, PathEnd, Weights};
use crate::lineup::exact::Sum;
use crate::lineup::layout::{Layout, Seating};
use crate::lineup::opening::Opening;
use crate::lineup::ranking::{Ranked, Ranking};

/// The first pass only gathers line-ups to beat, for this many cells and a few times the table.
const FIRST_PASS: u64 = 200_000;

/// Each later pass looks only at the top 2⁻ⁿ of the gap between those and the bound. Depth-first
/// search would otherwise spend its time among poor line-ups, and never lower the bound.
const GAP_SHIFTS: [u32; 10] = [16, 13, 10, 8, 6, 4, 3, 2, 1, 0];

/// A search gave up before its end.
pub(super) struct Interrupted;

pub(super) struct Search<'a> {
    pub(super) layout: &'a Layout<'a>,
    pub(super) sum: &'a Sum<'a>,
    pub(super) effort: &'a Effort<'a>,
    pub(super) ranking: Ranking<i128>,
    /// The Lagrangian price of the budget, as a charge on each candidate's weights.
    pub(super) tolls: Vec<i128>,
    /// The most that an affordable team pays in tolls.
    pub(super) allowance: i128,
    aspiration: i128,
    pass_ends_at: u64,
}

/// The weights less the tolls, within an opening's windows.
pub(super) struct Tolled<'a> {
    search: &'a Search<'a>,
    opening: Option<&'a Opening>,
}

impl Weights for Tolled<'_> {
    type Value = i128;

    fn seats(&self) -> usize {
        self.search.layout.seats
    }

    fn row<'a>(&'a self, seat: usize, buffer: &'a mut Vec<i128>) -> &'a [i128] {
        let candidates = self.search.tolls.len();
        let window = self
            .opening
            .map_or(0..candidates, |opening| opening.window(seat));
        buffer.clear();
        buffer.resize(window.start, -i128::FAR);
        buffer.extend(window.map(|candidate| self.search.tolled(seat, candidate)));
        buffer.resize(candidates, -i128::FAR);
        buffer
    }
}

impl<'a> Search<'a> {
    pub(super) fn new(layout: &'a Layout, sum: &'a Sum, top: usize, effort: &'a Effort) -> Self {
        Self {
            layout,
            sum,
            effort,
            ranking: Ranking::new(top),
            tolls: vec![0; layout.candidates()],
            allowance: 0,
            aspiration: -i128::FAR,
            pass_ends_at: u64::MAX,
        }
    }

    /// Searches from the floating-point solver's prices. `cheapest` keeps the budget.
    pub(super) fn run(mut self, rough: &Matching<f64>, cheapest: &[usize]) -> Ranked {
        let prices = rough.prices().iter().map(|&price| self.sum.to_exact(price));
        let root = self.solve_from(prices.collect(), rough.holdings());
        let root = Rc::new(self.price_budget(root, cheapest));
        let mut bound = root.bound(&self.layout.roles, 0) + self.allowance;
        let proved = self.passes(&root, &mut bound).is_ok();
        let bound = self.ranking.best().map_or(bound, |best| best.max(bound));
        self.ranking.finish(proved, self.sum.to_bound(bound))
    }

    fn passes(&mut self, root: &Rc<Matching<i128>>, bound: &mut i128) -> Result<(), Interrupted> {
        self.pass_ends_at = self.effort.spent() + FIRST_PASS + 4 * self.layout.cells() as u64;
        if self.explore(root).is_ok() {
            return Ok(());
        }
        self.pass_ends_at = u64::MAX;
        let ceiling = *bound;
        let gap = ceiling - self.ranking.threshold().ok_or(Interrupted)?;
        for shift in GAP_SHIFTS {
            self.aspiration = ceiling - (gap >> shift);
            self.explore(root)?;
            if self.to_beat() >= self.aspiration {
                break;
            }
            *bound = self.aspiration;
        }
        Ok(())
    }

    fn explore(&mut self, root: &Rc<Matching<i128>>) -> Result<(), Interrupted> {
        if self.layout.purse.is_some() && self.layout.seniority.is_none() {
            self.explore_teams(root)
        } else {
            self.explore_seats(root, &self.layout.roles, self.allowance)
        }
    }

    /// The best assignment at the present tolls, or as much of it as there was time for.
    pub(super) fn solve_from(&self, prices: Vec<i128>, hints: &[Option<usize>]) -> Matching<i128> {
        let weights = Tolled {
            search: self,
            opening: None,
        };
        let mut matching = Matching::warm(&weights, &self.layout.roles, prices, hints, 0);
        matching.complete(&weights, &self.layout.roles, 0, i128::FAR, self.effort);
        matching
    }

    pub(super) fn tolled(&self, seat: usize, candidate: usize) -> i128 {
        self.sum.weight(seat, candidate) - self.tolls[candidate]
    }

    fn to_beat(&self) -> i128 {
        self.ranking
            .threshold()
            .map_or(-i128::FAR, |last| last + self.sum.slack())
    }

    /// A branch whose bound is no higher than this is dropped.
    pub(super) fn cutoff(&self) -> i128 {
        self.to_beat().max(self.aspiration)
    }

    pub(super) fn tick(&self) -> Result<(), Interrupted> {
        let pass_is_over =
            self.effort.spent() > self.pass_ends_at && self.ranking.threshold().is_some();
        // A node is worth several looks at each candidate, and a few allocations.
        if self.effort.spend(4 * self.tolls.len() + 100) || pass_is_over {
            Err(Interrupted)
        } else {
            Ok(())
        }
    }

    /// Makes `matching` the best way to complete `taken` within `opening`, and offers the result.
    /// Returns its bound with `credit` added, unless that is cut off.
    pub(super) fn mend(
        &mut self,
        matching: &mut Rc<Matching<i128>>,
        opening: &Opening,
        taken: &[usize],
        credit: i128,
    ) -> Result<Option<i128>, Interrupted> {
        let (first, roles) = (taken.len(), &opening.roles);
        let headroom = credit + matching.bound(roles, first) - self.cutoff();
        if headroom <= 0 {
            return Ok(None);
        }
        for seat in first..self.layout.seats {
            if matching.holdings()[seat].is_some_and(|held| !opening.admits(seat, held)) {
                Rc::make_mut(matching).vacate(seat);
            }
        }
        let unchanged = matching.is_complete(roles, first);
        if !unchanged {
            let weights = Tolled {
                search: self,
                opening: Some(opening),
            };
            match Rc::make_mut(matching).complete(&weights, roles, first, headroom, self.effort) {
                PathEnd::Complete => {}
                PathEnd::Impossible => return Ok(None),
                PathEnd::Interrupted => return Err(Interrupted),
            }
        }
        if !unchanged || first == 0 || first == self.layout.seats {
            let rest = matching.holdings()[first..].iter().flatten();
            self.offer_with_repair(&taken.iter().chain(rest).copied().collect());
        }
        Ok(Some(credit + matching.bound(roles, first)))
    }

    /// Offers a seating or, if it breaks a rule, the same fighters in order of rating.
    pub(super) fn offer_with_repair(&mut self, seating: &Seating) {
        if !self.offer(seating) && self.layout.seniority.is_some() {
            let mut in_order = seating.clone();
            in_order.sort_unstable();
            self.offer(&in_order);
        }
    }

    fn offer(&mut self, seating: &[usize]) -> bool {
        let total = self
            .layout
            .permits(seating)
            .then(|| self.sum.total(seating))
            .flatten();
        total
            .inspect(|&total| self.ranking.offer(total, seating))
            .is_some()
    }
}
