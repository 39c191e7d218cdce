//! What a trainer expects of its moves on one foe.

use std::cmp::Ordering;

use crate::damage::HpSpan;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Outlook {
    pub expected: [Expected; 4],
    pub super_effective_attacks: u8,
    pub has_only_void_attacks: bool,
    /// The user's Speed against the foe's.
    pub by_speed: Ordering,
    /// The user's and the foe's HP for which the stand-in's estimates hold.
    pub hp: [HpSpan; 2],
}

/// What it expects of one of its moves on the target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Expected {
    pub effectiveness: Effectiveness,
    /// How many equally likely estimates the move has. Generation 3 rolls each for the turn.
    pub rolls: u8,
    /// 0 for a move whose damage is never estimated.
    pub top_damage: u32,
}

impl Expected {
    #[inline]
    pub(super) fn damage(&self, roll: u32) -> u32 {
        match self.rolls {
            1 => self.top_damage,
            16 => (self.top_damage * (100 - roll) / 100).max(1),
            _ => self.top_damage * (5 + roll) / 10,
        }
    }
}

/// How a move's type fares. It is read off a damage of 40, so that anything else which changes that figure, such as
/// an Expert Belt, makes it `Ordinary`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effectiveness {
    Immune,
    Quarter,
    Half,
    Ordinary,
    Double,
    Fourfold,
}
