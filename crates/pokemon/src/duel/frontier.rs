//! A distribution over states: for each distinct state, the joint HP that goes with it.

use rustc_hash::FxHashMap;

use super::notes::Node;
use crate::engine::{
    Slot,
    dice::{Product, Vectors},
};

/// Up to this many states, comparing with each is quicker than hashing.
const FEW: usize = 6;

#[derive(Clone, Default)]
pub(super) struct Frontier {
    states: Vec<Node>,
    /// By state. Spare lists beyond the states are kept for their memory.
    products: Vec<Vec<Product>>,
    /// Filled only once there are more than a few states.
    places: FxHashMap<Node, usize>,
}

impl Frontier {
    pub(super) fn clear(&mut self) {
        self.products[..self.states.len()]
            .iter_mut()
            .for_each(Vec::clear);
        self.states.clear();
        self.places.clear();
    }

    pub(super) fn add(&mut self, state: &Node, products: impl IntoIterator<Item = Product>) {
        let count = self.states.len();
        let place = if count <= FEW {
            self.states
                .iter()
                .position(|known| known == state)
                .unwrap_or(count)
        } else {
            if self.places.is_empty() {
                self.places.extend(self.states.iter().copied().zip(0..));
            }
            *self.places.entry(*state).or_insert(count)
        };
        if place == count {
            self.states.push(*state);
            if self.products.len() == count {
                self.products.push(Vec::new());
            }
        }
        self.products[place].extend(products);
    }

    /// Shortens each state's products. `steady` is the Pokémon whose HP has more likely stayed the same.
    pub(super) fn merge(&mut self, vectors: &mut Vectors, steady: impl Fn(&Node) -> Slot) {
        for (state, products) in self.states.iter().zip(&mut self.products) {
            vectors.merge(products, 0, steady(state));
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&Node, &[Product])> {
        self.states
            .iter()
            .zip(&self.products)
            .filter(|entry| !entry.1.is_empty())
            .map(|(state, products)| (state, &products[..]))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    pub(super) fn state_count(&self) -> usize {
        self.states.len()
    }

    pub(super) fn product_count(&self) -> usize {
        self.products.iter().map(Vec::len).sum()
    }

    pub(super) fn products_mut(&mut self) -> impl Iterator<Item = &mut Product> {
        self.products.iter_mut().flatten()
    }

    pub(super) fn retain(&mut self, mut keep: impl FnMut(&Node, &Product) -> bool) {
        for (state, products) in self.states.iter().zip(&mut self.products) {
            products.retain(|product| keep(state, product));
        }
    }

    pub(super) fn mass(&self, vectors: &Vectors) -> f64 {
        self.products
            .iter()
            .flatten()
            .map(|product| vectors.mass(product))
            .sum()
    }
}
