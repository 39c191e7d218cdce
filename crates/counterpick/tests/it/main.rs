//! The public library, checked against brute force.

mod brute_force;
mod puzzles;
mod rules;
