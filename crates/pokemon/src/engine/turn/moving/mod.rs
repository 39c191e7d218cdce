//! One Pokémon's move, from trying to use it to its last hit.

mod accuracy;
mod action;
mod aim;
mod bookkeeping;
mod hindrance;
mod impact;
mod locks;
pub(super) mod obedience;
mod performing;
mod spread;
mod strike;
mod substitute;
mod targets;
