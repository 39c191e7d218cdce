//! A battle planner: who to bring, who fights whom and how to finish them.

#![warn(missing_docs)]
#![allow(dead_code)]

mod choices;
mod error;
mod input;
mod monitor;
mod names;
mod number;
mod options;
mod printable;
mod read;
mod remarks;
mod request;

pub use choices::{Command, Decimal, Format, Generation, Objective, Rules, Scale, Switch};
pub use error::{Error, ErrorKind, Place};
pub use input::Input;
pub use monitor::Monitor;
pub use number::Number;
pub use options::{Missing, Options};
pub use remarks::Warning;
pub use request::Request;
