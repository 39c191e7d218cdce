//! The rules of Pokémon: the dex, sets, damage, the battle engine, the games' trainers and duels.
//!
//! This crate is internal and promises nothing between versions. It knows no file or report.

pub mod calculator;
pub mod conditions;
pub mod damage;
pub mod dex;
pub mod duel;
pub mod engine;
mod hint;
pub mod loadout;
mod memo;
pub mod policy;
pub mod set;
