//! The `pokemon` rules: pastes in, duels as matchups, and the plan for a whole fight.

mod attack;
mod attack_sets;
mod describe;
mod detail;
mod generation;
mod pastes;
mod plan;
mod roster;
mod sides;
mod table;

pub(crate) use attack::attack;
pub(crate) use attack_sets::sets_of_attack;
pub(crate) use detail::detail;
pub(crate) use pastes::applies;
pub(crate) use plan::plan;
pub(crate) use roster::roster;
pub(crate) use table::contest;
