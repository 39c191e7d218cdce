//! Files as people save them, each beside the values that were typed into it.

mod charts;
#[cfg(feature = "workbooks")]
mod limits;
mod numerals;
mod resaved;
mod rosters;
mod tables;
#[cfg(feature = "workbooks")]
mod workbooks;

use super::RosterField;
use super::table::Grid;
use crate::common::remarks::Remarks;
use crate::{Error, Input, Options};

fn input(contents: impl Into<Vec<u8>>) -> Input {
    Input::new("file", contents)
}

/// Options written as JSON, such as `{"scale": 10}`.
fn options(json: &str) -> Options {
    serde_json::from_str(json).unwrap()
}

fn codes(remarks: &Remarks) -> Vec<&'static str> {
    remarks
        .warnings
        .iter()
        .map(|warning| warning.code)
        .collect()
}

/// A roster's names and one of its columns, as in `Ada=1500 Bo=1400`.
fn column(
    input: &Input,
    options: &Options,
    field: RosterField,
) -> Result<(String, Remarks), Error> {
    let mut remarks = Remarks::default();
    let mut files = vec![(input, super::roster(input, options, &mut remarks)?)];
    if !options.ours.is_empty() {
        super::keep_only(&mut files, &options.ours, "--ours")?;
    }
    let (_, roster) = &files[0];
    let fighters = roster
        .names()
        .into_iter()
        .zip(roster.numbers(field, &mut remarks)?);
    let fighters: Vec<_> = fighters
        .map(|(name, number)| format!("{name}={number}"))
        .collect();
    Ok((fighters.join(" "), remarks))
}

/// A table on one line: `ours x theirs: cells`.
fn shown(grid: &Grid) -> String {
    let cells = grid
        .cells
        .iter()
        .map(|cell| cell.to_string().replace("-inf", "x"));
    let (ours, theirs) = (grid.ours.join(","), grid.theirs.join(","));
    format!("{ours} x {theirs}: {}", cells.collect::<Vec<_>>().join(" "))
}

fn table(input: &Input, options: &Options) -> Result<(String, Remarks), Error> {
    let mut remarks = Remarks::default();
    let grid = super::table(input, options, &mut remarks)?;
    Ok((shown(&grid), remarks))
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: Result<T, Error>, words: &[&str]) {
    let message = outcome.unwrap_err().to_string();
    for word in words {
        assert!(message.contains(word), "no \"{word}\" in: {message}");
    }
}
