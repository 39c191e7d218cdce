//! Deciding how to play a whole battle: playbooks, advice, and measuring them by sampling.
//!
//! This crate is internal and promises nothing between versions.

mod attacks;
pub mod coach;
pub mod course;
mod draw;
mod fight;
mod loadout;
pub mod playbook;
mod preparation;
mod risk;
mod search;
mod tally;
mod value;
mod workers;
mod writing;

pub use attacks::hardest_attack_on;
use counterpick_pokemon::{dex, engine, policy, set};
pub use fight::{
    Candidate, Companion, Encounter, Leads, Objective, Problem, Seat, WIPE_COST, has_two_slots,
};
pub use preparation::{Prepared, SAFE, Wish, prepare};
pub use risk::Risk;
pub use search::{Found, explain, search};
pub use tally::{Bout, Goal, Tally};
pub use workers::Workers;
pub use writing::{Effect, Reason};
