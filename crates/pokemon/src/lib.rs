//! The Pokémon dex, sets and pastes, damage and duels behind `counterpick`.
//!
//! This crate is internal and promises nothing between versions. It knows no team, file or report.

pub mod battle;
pub mod calculator;
pub mod damage;
pub mod dex;
pub mod duel;
pub mod engine;
pub mod paste;
pub mod patch;
pub mod policy;
pub mod save;
pub mod set;
pub mod trainers;
