//! Whole battles.

pub mod position;
