//! The `pokemon` rules: pastes in, and duels as matchups.

pub(crate) mod describe;
pub(crate) mod dex_patch;
pub(crate) mod generation;
pub(crate) mod pastes;
pub(crate) mod sides;
pub(crate) mod table;

pub(crate) use pastes::applies;
pub(crate) use table::contest;
