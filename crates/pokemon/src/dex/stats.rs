//! Values kept for each stat, and stat stages.

use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stat {
    Hp,
    Atk,
    Def,
    Spa,
    Spd,
    Spe,
}

impl Stat {
    pub const ALL: [Self; 6] = [
        Self::Hp,
        Self::Atk,
        Self::Def,
        Self::Spa,
        Self::Spd,
        Self::Spe,
    ];

    /// As pastes spell it.
    pub const fn name(self) -> &'static str {
        ["HP", "Atk", "Def", "SpA", "SpD", "Spe"][self as usize]
    }

    /// HP has no stage.
    pub const fn boost(self) -> Option<Boost> {
        match self {
            Self::Hp => None,
            _ => Some(Boost::ALL[self as usize - 1]),
        }
    }
}

/// A number for each [`Stat`], in its order. Generation 1's Special fills both special slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stats(pub [u16; 6]);

impl Stats {
    pub const fn splat(value: u16) -> Self {
        Self([value; 6])
    }
}

/// Something that has a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Boost {
    Atk,
    Def,
    Spa,
    Spd,
    Spe,
    Accuracy,
    Evasion,
}

impl Boost {
    pub const ALL: [Self; 7] = [
        Self::Atk,
        Self::Def,
        Self::Spa,
        Self::Spd,
        Self::Spe,
        Self::Accuracy,
        Self::Evasion,
    ];
}

/// A stage, or a change of stage, for each [`Boost`], in its order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Boosts(pub [i8; 7]);

impl Boosts {
    pub const NONE: Self = Self([0; 7]);

    /// The stage of a stat; 0 for HP.
    pub fn of(&self, stat: Stat) -> i8 {
        stat.boost().map_or(0, |boost| self[boost])
    }

    /// Moves a stage, stopping at -6 and +6.
    pub fn shift(&mut self, boost: Boost, by: i8) {
        self[boost] = self[boost].saturating_add(by).clamp(-6, 6);
    }

    /// The stages that are not 0.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (Boost, i8)> {
        Boost::ALL
            .into_iter()
            .zip(self.0)
            .filter(|&(_, stage)| stage != 0)
    }
}

macro_rules! indexed_by {
    ($table:ty, $key:ty, $value:ty) => {
        impl Index<$key> for $table {
            type Output = $value;

            fn index(&self, key: $key) -> &$value {
                &self.0[key as usize]
            }
        }

        impl IndexMut<$key> for $table {
            fn index_mut(&mut self, key: $key) -> &mut $value {
                &mut self.0[key as usize]
            }
        }
    };
}

indexed_by!(Stats, Stat, u16);
indexed_by!(Boosts, Boost, i8);
