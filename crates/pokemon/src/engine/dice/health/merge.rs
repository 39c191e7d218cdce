//! Rewriting a sum of products as a shorter one.

use super::{Budget, Product, Vectors, bounds, vectors::add_scaled};
use crate::engine::state::Slot;

impl Vectors {
    /// Shortens `products[from..]` without changing their sum. `steady` is the side whose vectors more likely agree.
    pub(crate) fn merge(&mut self, products: &mut Vec<Product>, from: usize, steady: Slot) {
        for who in [steady, steady.foe()] {
            if products.len() - from > 1 {
                self.merge_sharing(products, from, who);
            }
        }
        let count = products.len() - from;
        if count > 8 {
            let widths = bounds(&products[from..]).map(|(low, high)| usize::from(high - low) + 1);
            let narrow = if widths[steady] <= widths[steady.foe()] {
                steady
            } else {
                steady.foe()
            };
            if count > widths[narrow] + widths[narrow] / 2 {
                self.make_rows(products, from, narrow);
            }
        }
    }

    /// Terms that share one side's vector become one, by adding the other side's.
    fn merge_sharing(&mut self, products: &mut Vec<Product>, from: usize, shared: Slot) {
        self.budget.spend(Budget::PRODUCT * (products.len() - from));
        products[from..].sort_unstable_by_key(|product| product.hp[shared].key());
        let (mut next, mut kept) = (from, from);
        while next < products.len() {
            let first = products[next];
            let count = products[next..]
                .iter()
                .take_while(|product| product.hp[shared] == first.hp[shared])
                .count();
            if let Some(sum) = self.add_up(&products[next..next + count], shared.foe()) {
                products[kept] = sum;
                kept += 1;
            }
            next += count;
        }
        products.truncate(kept);
    }

    fn add_up(&mut self, products: &[Product], who: Slot) -> Option<Product> {
        let first = products[0];
        if products[1..]
            .iter()
            .all(|product| product.hp[who] == first.hp[who])
        {
            return Some(Product {
                weight: products.iter().map(|product| product.weight).sum(),
                ..first
            });
        }
        let (low, high) = bounds(products)[who];
        let mut sums = std::mem::take(&mut self.scratch);
        sums.clear();
        sums.resize(usize::from(high - low) + 1, 0.0);
        for product in products {
            let span = product.hp[who];
            self.budget.spend(self.get(span).len());
            add_scaled(
                &mut sums[usize::from(span.low() - low)..],
                self.get(span),
                product.weight,
            );
        }
        let stored = self.store(low, &sums);
        self.scratch = sums;
        stored.map(|(span, total)| {
            Product {
                weight: 1.0,
                ..first
            }
            .with(who, span, total)
        })
    }
}
