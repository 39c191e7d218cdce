//! Depth-first search over the seats in order, bounded by the best assignment of the rest.
//!
//! A child starts from its parent's prices, so it costs a path or two and the first costs none.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::search::{Interrupted, Search};
use crate::assignment::{Matching, Role};
use crate::lineup::opening::Opening;

/// The memory that [`Visits`] may use, in 32-bit words.
const VISITS_LIMIT: usize = 8 << 20;

/// The choice of one seat's candidate.
struct Node {
    matching: Rc<Matching<i128>>,
    /// The allowance, and the tolled weight of the seats before this one.
    credit: i128,
    bound: i128,
    tried: Option<Choice>,
}

/// Tried in this order: by regret, then the matching's own, then by candidate.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    regret: i128,
    departs: bool,
    candidate: usize,
}

impl Search<'_> {
    /// Searches the seatings with these `roles`, whose tolls come to at most `allowance`.
    pub(super) fn explore_seats(
        &mut self,
        root: &Rc<Matching<i128>>,
        roles: &[Role],
        allowance: i128,
    ) -> Result<(), Interrupted> {
        let (mut path, mut taken) = (Vec::new(), Vec::new());
        let mut visits = Visits::default();
        path.extend(self.enter(root.clone(), roles, &taken, allowance, &mut visits)?);
        while let Some(seat) = path.len().checked_sub(1) {
            self.tick()?;
            taken.truncate(seat);
            let node: &mut Node = &mut path[seat];
            node.tried = self.next_choice(node, roles, &taken);
            let Some(choice) = node.tried else {
                path.pop();
                continue;
            };
            let mut matching = node.matching.clone();
            if choice.departs {
                let changed = Rc::make_mut(&mut matching);
                changed.vacate(seat);
                changed.dismiss(choice.candidate);
            }
            let credit = node.credit + self.tolled(seat, choice.candidate);
            taken.push(choice.candidate);
            path.extend(self.enter(matching, roles, &taken, credit, &mut visits)?);
        }
        Ok(())
    }

    /// The node for the seat after `taken`, if there is one and it is worth searching.
    fn enter(
        &mut self,
        mut matching: Rc<Matching<i128>>,
        roles: &[Role],
        taken: &[usize],
        credit: i128,
        visits: &mut Visits,
    ) -> Result<Option<Node>, Interrupted> {
        let Some(opening) = Opening::new(self.layout, roles, taken) else {
            return Ok(None);
        };
        if self.layout.seniority.is_some() {
            let weight = credit
                + taken
                    .iter()
                    .map(|&candidate| self.tolls[candidate])
                    .sum::<i128>();
            if visits.outdo(
                &opening,
                weight,
                self.layout.cost(taken),
                self.ranking.capacity(),
            ) {
                return Ok(None);
            }
        }
        let bound = self.mend(&mut matching, &opening, taken, credit)?;
        Ok(bound
            .filter(|_| taken.len() < self.layout.seats)
            .map(|bound| Node {
                matching,
                credit,
                bound,
                tried: None,
            }))
    }

    fn next_choice(&self, node: &Node, roles: &[Role], taken: &[usize]) -> Option<Choice> {
        let (seat, headroom) = (taken.len(), node.bound - self.cutoff());
        let opening = (headroom > 0).then(|| Opening::new(self.layout, roles, taken))??;
        let allowed = opening
            .choices(seat)
            .filter(|&candidate| self.sum.grid.allows(seat, candidate));
        let choices = allowed.map(|candidate| Choice {
            regret: node
                .matching
                .regret(seat, candidate, self.tolled(seat, candidate)),
            departs: node.matching.holdings()[seat] != Some(candidate),
            candidate,
        });
        choices
            .filter(|&choice| choice.regret < headroom && Some(choice) > node.tried)
            .min()
    }
}

/// The weight and cost with which each opening has been reached. Under the order rule few openings
/// exist, so this turns the search into dynamic programming.
#[derive(Default)]
struct Visits {
    by_opening: FxHashMap<Vec<u32>, Vec<(i128, i128)>>,
    words: usize,
}

impl Visits {
    /// Whether `top` earlier visits were as heavy and as cheap; if not, this one is recorded.
    fn outdo(&mut self, opening: &Opening, weight: i128, cost: i128, top: usize) -> bool {
        if self.words > VISITS_LIMIT {
            *self = Self::default();
        }
        let signature = opening.signature();
        let size = signature.len();
        let earlier = self.by_opening.entry(signature).or_default();
        if earlier
            .iter()
            .filter(|visit| visit.0 >= weight && visit.1 <= cost)
            .count()
            >= top
        {
            return true;
        }
        self.words += if earlier.is_empty() { size + 48 } else { 8 };
        if top == 1 {
            earlier.retain(|visit| visit.0 > weight || visit.1 < cost);
        }
        earlier.push((weight, cost));
        false
    }
}
