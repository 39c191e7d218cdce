//! Rewriting a sum of terms as a shorter one.

use super::{Term, Vectors, bounds, vectors::add_scaled};
use crate::duel::state::Side;

impl Vectors {
    /// Shortens `terms[from..]` without changing their sum. `steady` is the side whose vectors more likely agree.
    pub(in crate::duel) fn merge(&mut self, terms: &mut Vec<Term>, from: usize, steady: Side) {
        for side in [steady, steady.foe()] {
            if terms.len() - from > 1 {
                self.merge_sharing(terms, from, side);
            }
        }
        let count = terms.len() - from;
        if count > 8 {
            let widths = bounds(&terms[from..]).map(|(low, high)| usize::from(high - low) + 1);
            let narrow = if widths[steady] <= widths[steady.foe()] {
                steady
            } else {
                steady.foe()
            };
            if count > widths[narrow] + widths[narrow] / 2 {
                self.make_rows(terms, from, narrow);
            }
        }
    }

    /// Terms that share one side's vector become one, by adding the other side's.
    fn merge_sharing(&mut self, terms: &mut Vec<Term>, from: usize, shared: Side) {
        terms[from..].sort_unstable_by_key(|term| term.hp[shared].key());
        let (mut next, mut kept) = (from, from);
        while next < terms.len() {
            let first = terms[next];
            let count = terms[next..]
                .iter()
                .take_while(|term| term.hp[shared] == first.hp[shared])
                .count();
            if let Some(sum) = self.add_up(&terms[next..next + count], shared.foe()) {
                terms[kept] = sum;
                kept += 1;
            }
            next += count;
        }
        terms.truncate(kept);
    }

    fn add_up(&mut self, terms: &[Term], side: Side) -> Option<Term> {
        let first = terms[0];
        if terms[1..]
            .iter()
            .all(|term| term.hp[side] == first.hp[side])
        {
            return Some(Term {
                weight: terms.iter().map(|term| term.weight).sum(),
                ..first
            });
        }
        let (low, high) = bounds(terms)[side];
        let mut sums = std::mem::take(&mut self.scratch);
        sums.clear();
        sums.resize(usize::from(high - low) + 1, 0.0);
        for term in terms {
            let span = term.hp[side];
            add_scaled(
                &mut sums[usize::from(span.low() - low)..],
                self.get(span),
                term.weight,
            );
        }
        let stored = self.store(low, &sums);
        self.scratch = sums;
        stored.map(|(span, total)| {
            Term {
                weight: 1.0,
                ..first
            }
            .with(side, span, total)
        })
    }
}
