//! Whole battles: positions, playing many battles by sampling, and the search for a playbook.

pub mod course;
mod play;
pub mod position;
pub mod search;
mod tally;

pub use play::{Fortune, Players, TURN_LIMIT};
pub use tally::{Bout, Goal, Risk, Tally};
