//! Distributions of the damage of one hit, each stored once.

use rustc_hash::FxHashMap;

/// A handle into a [`RollTable`]. Equal distributions have equal handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::duel) struct Rolls(u32);

#[derive(Default)]
pub(in crate::duel) struct RollTable {
    stored: Vec<Vec<(u16, f64)>>,
    handles: FxHashMap<Vec<(u16, u64)>, Rolls>,
}

impl RollTable {
    /// Stores pairs of damage and chance, given in any order. There must be at least one.
    pub(in crate::duel) fn add(&mut self, outcomes: impl IntoIterator<Item = (u16, f64)>) -> Rolls {
        let mut sorted: Vec<_> = outcomes
            .into_iter()
            .filter(|outcome| outcome.1 > 0.0)
            .collect();
        sorted.sort_by_key(|outcome| outcome.0);
        sorted.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            kept.1 += if same { next.1 } else { 0.0 };
            same
        });
        let key = sorted
            .iter()
            .map(|&(damage, chance)| (damage, chance.to_bits()))
            .collect();
        *self.handles.entry(key).or_insert_with(|| {
            self.stored.push(sorted);
            Rolls(self.stored.len() as u32 - 1)
        })
    }

    /// Ascending by damage.
    pub(in crate::duel) fn get(&self, rolls: Rolls) -> &[(u16, f64)] {
        &self.stored[rolls.0 as usize]
    }
}
