//! The amounts that a hit may deal, and the HP for which they hold.

use std::{fmt, ops::Deref};

/// Equally likely damage values, ascending: 16, or 39 in generations 1 and 2, or one if there is no roll.
#[derive(Clone, Copy)]
pub struct Rolls {
    values: [u32; 39],
    len: u8,
}

impl Rolls {
    /// A constant would be copied, which is slower than clearing.
    #[inline]
    pub(super) fn none() -> Self {
        Self {
            values: [0; 39],
            len: 1,
        }
    }

    #[inline]
    pub(super) fn set<const N: usize>(&mut self, rolls: [u32; N]) {
        self.values[..N].copy_from_slice(&rolls);
        self.len = N as u8;
    }
}

impl Deref for Rolls {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.values[..usize::from(self.len)]
    }
}

impl fmt::Debug for Rolls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}

/// A span of current HP, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HpSpan {
    pub least: u16,
    pub most: u16,
}

impl HpSpan {
    pub const ANY: Self = Self {
        least: 0,
        most: u16::MAX,
    };

    /// What both spans hold.
    pub(crate) fn within(self, other: Self) -> Self {
        Self {
            least: self.least.max(other.least),
            most: self.most.min(other.most),
        }
    }

    #[inline]
    pub fn contains(self, hp: u16) -> bool {
        (self.least..=self.most).contains(&hp)
    }
}
