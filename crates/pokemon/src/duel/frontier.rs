//! A distribution over states: for each distinct state, the joint HP that goes with it.

use rustc_hash::FxHashMap;

use super::{
    health::{Term, Vectors},
    state::{Side, State},
};

/// Up to this many states, comparing with each is quicker than hashing.
const FEW: usize = 6;

#[derive(Clone, Default)]
pub(super) struct Frontier {
    states: Vec<State>,
    /// By state. Spare lists beyond the states are kept for their memory.
    terms: Vec<Vec<Term>>,
    /// Filled only once there are more than a few states.
    places: FxHashMap<State, usize>,
}

impl Frontier {
    pub(super) fn clear(&mut self) {
        self.terms[..self.states.len()]
            .iter_mut()
            .for_each(Vec::clear);
        self.states.clear();
        self.places.clear();
    }

    pub(super) fn add(&mut self, state: &State, terms: impl IntoIterator<Item = Term>) {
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
            if self.terms.len() == count {
                self.terms.push(Vec::new());
            }
        }
        self.terms[place].extend(terms);
    }

    /// Shortens each state's terms. `steady` is the side whose HP has more likely stayed the same.
    pub(super) fn merge(&mut self, vectors: &mut Vectors, steady: impl Fn(&State) -> Side) {
        for (state, terms) in self.states.iter().zip(&mut self.terms) {
            vectors.merge(terms, 0, steady(state));
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&State, &[Term])> {
        self.states
            .iter()
            .zip(&self.terms)
            .filter(|entry| !entry.1.is_empty())
            .map(|(state, terms)| (state, &terms[..]))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    pub(super) fn term_count(&self) -> usize {
        self.terms.iter().map(Vec::len).sum()
    }

    pub(super) fn terms_mut(&mut self) -> impl Iterator<Item = &mut Term> {
        self.terms.iter_mut().flatten()
    }

    pub(super) fn retain(&mut self, mut keep: impl FnMut(&State, &Term) -> bool) {
        for (state, terms) in self.states.iter().zip(&mut self.terms) {
            terms.retain(|term| keep(state, term));
        }
    }

    pub(super) fn mass(&self, vectors: &Vectors) -> f64 {
        self.terms
            .iter()
            .flatten()
            .map(|term| vectors.mass(term))
            .sum()
    }
}
