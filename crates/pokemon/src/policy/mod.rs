//! Who chooses in a battle.

pub mod trainer;
