//! A battle planner: who to bring, who fights whom and how to finish them.
//!
//! Build a [`Request`] from two rosters or a table, and pass it to [`plan`], [`pick`], [`lineup`],
//! [`attack`] or [`matchups`]:
//!
//! ```
//! use counterpick::{Input, Objective, Request};
//!
//! let mut request = Request::new(
//!     Input::new("ours", "name,rating\nAda,1820\nBo,1640\nCy,1400\n"),
//!     Input::new("theirs", "name,rating\nDee,1900\nEli,1700\nFay,1500\n"),
//! );
//! request.options.objective = Some(Objective::Match);
//!
//! let lineup = counterpick::lineup(&request)?;
//! assert!(lineup.optimal);
//! assert_eq!((&*lineup.pairs[0].ours, &*lineup.pairs[0].theirs), ("Cy", "Dee"));
//! println!("{lineup}");
//! # Ok::<(), counterpick::Error>(())
//! ```
//!
//! An [`Answer`] serialises to the command line's JSON and writes itself in any [`Format`]. Show
//! its warnings: they say what the figures leave out.
//!
//! The `threads` feature, on by default, spreads the work over all cores.

#![warn(missing_docs)]

pub mod answer;
mod choices;
mod commands;
mod contest;
pub mod damage;
mod dex_patch;
mod error;
mod input;
mod job;
mod monitor;
mod names;
mod number;
mod option_checks;
mod options;
mod pokemon;
mod printable;
mod puzzle;
mod read;
mod remarks;
mod report;
mod request;
mod rules;

pub use answer::Answer;
pub use choices::{Command, Decimal, Format, Generation, Objective, Puzzle, Rules, Scale, Switch};
pub use commands::{
    attack, duel, hidden_lineup, hidden_pick, lineup, matchups, pick, plan, roster, run,
};
pub use error::{Error, ErrorKind, Place};
pub use input::Input;
pub use monitor::Monitor;
pub use number::Number;
pub use options::{Missing, Options};
pub use puzzle::{codewar_result, fewest_hits, get_best_team, solve_puzzle};
pub use remarks::Warning;
pub use report::Findings;
pub use request::Request;
