//! The budget: its Lagrangian price, and a search over who plays.
//!
//! Cost depends on the team alone, so branching on fighters spares the search their permutations.

use std::rc::Rc;

use super::search::{Interrupted, Search};
use crate::assignment::{Matching, Role};
use crate::lineup::layout::{Purse, Seating};
use crate::lineup::opening::Opening;

/// The chord method needs about ten; this only guards against rounding that never settles.
const PRICING_ROUNDS: usize = 40;

/// Tolls stay below this, far from overflow even when summed.
const TOLL_LIMIT: f64 = 1e30;

impl Search<'_> {
    /// Sets the tolls that give the lowest bound, and returns the best assignment under them.
    pub(super) fn price_budget(
        &mut self,
        mut matching: Matching<i128>,
        cheapest: &[usize],
    ) -> Matching<i128> {
        let Some(purse) = &self.layout.purse else {
            return matching;
        };
        let (layout, sum) = (self.layout, self.sum);
        let point = |seating: &[usize]| (sum.total(seating).unwrap_or(0), layout.cost(seating));
        let (mut affordable, mut dear) = (point(cheapest), None);
        for _ in 0..PRICING_ROUNDS {
            let seating: Option<Seating> = matching.holdings().iter().copied().collect();
            let Some(seating) = seating.filter(|_| !self.effort.is_spent()) else {
                break;
            };
            self.offer_with_repair(&seating);
            let found = point(&seating);
            if dear.is_some_and(|dear| found == dear || found == affordable) {
                break;
            } else if found.1 > purse.limit {
                dear = Some(found);
            } else {
                affordable = found;
            }
            let Some(dear) = dear else { break };
            let before = self.tolls.clone();
            self.set_tolls(
                purse,
                (dear.0 - affordable.0) as f64 / (dear.1 - affordable.1) as f64,
            );
            let shifts = before
                .iter()
                .zip(&self.tolls)
                .map(|(before, after)| before - after);
            let prices = matching
                .prices()
                .iter()
                .zip(shifts)
                .map(|(price, shift)| price + shift);
            matching = self.solve_from(prices.collect(), matching.holdings());
        }
        matching
    }

    fn set_tolls(&mut self, purse: &Purse, rate: f64) {
        let dearest = purse
            .costs
            .iter()
            .map(|cost| cost.abs())
            .max()
            .unwrap_or(0)
            .max(1) as f64;
        let rate = rate.clamp(0.0, TOLL_LIMIT / dearest);
        self.tolls = purse
            .costs
            .iter()
            .map(|&cost| (rate * cost as f64) as i128)
            .collect();
        let rounding = self.layout.seats as f64 * (4.0 * f64::EPSILON * rate * dearest + 2.0);
        self.allowance = (rate * purse.limit as f64) as i128 + rounding as i128;
    }

    /// Decides the dearest undecided member of each best assignment: first in, then out.
    pub(super) fn explore_teams(&mut self, root: &Rc<Matching<i128>>) -> Result<(), Interrupted> {
        let mut pending = vec![(root.clone(), self.layout.roles.clone())];
        while let Some((mut matching, roles)) = pending.pop() {
            self.tick()?;
            let Some(opening) = Opening::new(self.layout, &roles, &[]) else {
                continue;
            };
            if self
                .mend(&mut matching, &opening, &[], self.allowance)?
                .is_none()
            {
                continue;
            }
            let team = || matching.holdings().iter().flatten().copied();
            let undecided = team().filter(|&candidate| roles[candidate] == Role::Optional);
            if let Some(dearest) = undecided.max_by_key(|&candidate| self.layout.cost(&[candidate]))
            {
                for role in [Role::Gone, Role::Required] {
                    let mut decided = roles.clone();
                    decided[dearest] = role;
                    pending.push((matching.clone(), decided));
                }
            } else {
                let tolls = team().map(|candidate| self.tolls[candidate]).sum();
                self.explore_seats(&matching, &roles, tolls)?;
            }
        }
        Ok(())
    }
}
