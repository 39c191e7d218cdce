//! The fighters that a side has left, as a set of bits.

use itertools::Itertools;

use super::MOST_FIGHTERS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Squad(u8);

impl Squad {
    /// How many different squads there are.
    pub(super) const COUNT: usize = 1 << MOST_FIGHTERS;

    pub(super) fn whole(size: usize) -> Self {
        Self(((1usize << size) - 1) as u8)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn has(self, fighter: usize) -> bool {
        fighter < MOST_FIGHTERS && self.0 >> fighter & 1 == 1
    }

    pub(super) fn without(self, fighter: usize) -> Self {
        Self(self.0 & !(1 << fighter))
    }

    pub(super) fn without_all(self, fighters: &[usize]) -> Self {
        fighters.iter().fold(self, |left, &it| left.without(it))
    }

    /// In ascending order.
    pub(super) fn fighters(self) -> impl Iterator<Item = usize> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let first = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(first)
        })
    }

    /// Every way to name `count` of them.
    pub(super) fn choices(self, count: usize) -> Vec<Vec<usize>> {
        self.fighters().combinations(count).collect()
    }
}
