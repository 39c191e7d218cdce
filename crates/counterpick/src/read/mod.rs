//! The one reading layer: bytes in, rosters, charts and tables out.
//!
//! Every format first becomes a [`sheet::Sheet`] of text cells, so that headers, numbers and
//! totals are understood in one place, whatever they were saved as.

mod chart;
mod decode;
mod field;
pub(crate) mod limits;
mod load;
mod margins;
mod numeral;
mod roster;
mod selection;
mod sheet;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use chart::{Chart, chart};
pub(crate) use decode::text;
pub(crate) use field::Field;
pub(crate) use load::{load, open};
pub(crate) use roster::{Roster, roster};
pub(crate) use selection::keep_only;
pub(crate) use table::table;
