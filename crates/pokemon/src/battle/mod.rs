//! Whole battles: positions, and playing many battles by sampling.

mod play;
pub mod position;
mod tally;

pub use play::{Fortune, Players, TURN_LIMIT};
pub use tally::{Goal, Risk, Tally};
