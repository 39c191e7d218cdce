//! How the findings of the `pokemon` rules read.

pub(super) mod attack;
pub(in crate::report) mod duel;
pub(super) mod plan;
pub(super) mod roster;
