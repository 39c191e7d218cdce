//! The public library, checked against brute force.

mod brute_force;
mod pictures;
mod puzzles;
mod released;
mod rules;
