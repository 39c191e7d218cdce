//! The damage of one hit: one amount, or a distribution that is stored once.

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rolls {
    Fixed(u16),
    /// Only exact dice make these.
    Spread(Spread),
}

/// A handle into a [`RollTable`]. Equal distributions have equal handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spread(u32);

#[derive(Default)]
pub(super) struct RollTable {
    stored: Vec<Vec<(u16, f64)>>,
    handles: FxHashMap<Vec<(u16, u64)>, Spread>,
}

impl RollTable {
    /// Stores pairs of damage and chance, given in any order. There must be at least one.
    pub(super) fn add(&mut self, outcomes: impl IntoIterator<Item = (u16, f64)>) -> Rolls {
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
        match *sorted {
            [(only, _)] => Rolls::Fixed(only),
            _ => Rolls::Spread(self.store(sorted)),
        }
    }

    pub(super) fn spread(&mut self, rolls: Rolls) -> Spread {
        match rolls {
            Rolls::Fixed(amount) => self.store(vec![(amount, 1.0)]),
            Rolls::Spread(spread) => spread,
        }
    }

    fn store(&mut self, sorted: Vec<(u16, f64)>) -> Spread {
        let key = sorted
            .iter()
            .map(|&(damage, chance)| (damage, chance.to_bits()))
            .collect();
        *self.handles.entry(key).or_insert_with(|| {
            self.stored.push(sorted);
            Spread(self.stored.len() as u32 - 1)
        })
    }

    /// Ascending by damage.
    pub(super) fn get(&self, spread: Spread) -> &[(u16, f64)] {
        &self.stored[spread.0 as usize]
    }
}
