//! What one hit does.

use std::{fmt, ops::Deref};

use super::{
    row::Effect,
    table::{RowSet, Table},
};
use crate::dex::{Category, Generation, MoveFlags, Type};

/// Equally likely damage values, ascending: 16, or 39 in generations 1 and 2, or one if there is no roll.
#[derive(Clone, Copy)]
pub struct Rolls {
    values: [u32; 39],
    len: u8,
}

impl Rolls {
    pub(super) fn new<const N: usize>(rolls: [u32; N]) -> Self {
        let mut values = [0; 39];
        values[..N].copy_from_slice(&rolls);
        Self {
            values,
            len: N as u8,
        }
    }
}

impl Deref for Rolls {
    type Target = [u32];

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

    pub fn contains(self, hp: u16) -> bool {
        (self.least..=self.most).contains(&hp)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// Not capped at the target's HP. `[0]` for a status move, a blocked one, or one whose damage is not a
    /// matter of this state (Counter, Bide, Psywave, one-hit KOs).
    pub rolls: Rolls,
    pub move_type: Type,
    pub category: Category,
    /// The move's flags once Long Reach and the like have had their say.
    pub flags: MoveFlags,
    /// Doublings from types: 2 is four times, -1 is half.
    pub effectiveness: i8,
    /// The target is immune, or the move fails here. If an effect is the cause, it is the last of [`Self::effects`].
    pub blocked: bool,
    pub crit: bool,
    /// A gem, or an item thrown or given.
    pub spent_user_item: bool,
    /// A berry that weakened the hit.
    pub spent_target_item: bool,
    /// With all else the same, this outcome holds for any HP of the user in this span and of the target in the next.
    pub user_hp: HpSpan,
    pub target_hp: HpSpan,
    pub(super) generation: Generation,
    pub(super) applied: RowSet,
}

impl Outcome {
    /// The rows that took effect, in the order of their stages.
    pub fn effects(&self) -> impl Iterator<Item = &'static Effect> + use<> {
        Table::of(self.generation).effects_in(self.applied)
    }
}
