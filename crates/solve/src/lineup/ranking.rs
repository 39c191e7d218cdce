//! The best few distinct seatings seen so far, and a search's result.

use rustc_hash::FxHashSet;

use super::layout::Seating;

pub(super) struct Ranking<K> {
    capacity: usize,
    /// Best first; of equals, the first offered.
    entries: Vec<(K, Seating)>,
    members: FxHashSet<Seating>,
}

impl<K: Copy + PartialOrd> Ranking<K> {
    pub(super) fn new(capacity: usize) -> Self {
        Self {
            capacity,
            entries: Vec::new(),
            members: FxHashSet::default(),
        }
    }

    pub(super) fn capacity(&self) -> usize {
        self.capacity
    }

    pub(super) fn best(&self) -> Option<K> {
        self.entries.first().map(|entry| entry.0)
    }

    /// What a newcomer must beat, once the ranking is full.
    pub(super) fn threshold(&self) -> Option<K> {
        self.entries.get(self.capacity - 1).map(|entry| entry.0)
    }

    pub(super) fn offer(&mut self, key: K, seating: &[usize]) {
        if self.threshold().is_some_and(|last| key <= last)
            || !self.members.insert(seating.to_vec())
        {
            return;
        }
        let place = self.entries.partition_point(|entry| entry.0 >= key);
        self.entries.insert(place, (key, seating.to_vec()));
        if self.entries.len() > self.capacity
            && let Some((_, dropped)) = self.entries.pop()
        {
            self.members.remove(&dropped);
        }
    }

    pub(super) fn finish(self, proved: bool, bound: f64) -> Ranked {
        Ranked {
            seatings: self.entries.into_iter().map(|entry| entry.1).collect(),
            proved,
            bound,
        }
    }
}

/// Seatings, best first. Proved and empty means that none exists.
pub(super) struct Ranked {
    pub(super) seatings: Vec<Seating>,
    pub(super) proved: bool,
    /// What no seating beats; it matters only without a proof.
    pub(super) bound: f64,
}

impl Ranked {
    pub(super) fn proved(seatings: Vec<Seating>) -> Self {
        Self {
            seatings,
            proved: true,
            bound: f64::INFINITY,
        }
    }

    /// Appends those of a wider search's seatings that are new, up to `top` in all.
    pub(super) fn extend(&mut self, wider: Ranked, top: usize) {
        let known: FxHashSet<Seating> = self.seatings.iter().cloned().collect();
        self.seatings.extend(
            wider
                .seatings
                .into_iter()
                .filter(|seating| !known.contains(seating)),
        );
        self.seatings.truncate(top);
        self.proved &= wider.proved;
    }
}
