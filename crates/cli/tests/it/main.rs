//! The `counterpick` binary, used as its users use it.

mod docs;
mod output;
mod puzzles;
mod refusals;
mod support;
