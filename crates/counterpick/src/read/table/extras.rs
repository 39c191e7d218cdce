//! Rows and columns that were read as fighters but probably are none.

use super::mirror::Mirror;
use super::{Axis, RawTable};
use crate::common::remarks::Remarks;
use crate::read::field::is_one_of;

/// With fewer rows or columns, sums and shared names come about by chance.
const FEWEST: usize = 4;

/// Warns if the last row or column is used, and either sums up the others or is alone in having
/// no opposite.
pub(super) fn check(
    raw: &RawTable<'_>,
    mirror: Option<&Mirror>,
    (ours, theirs): (&Axis, &Axis),
    remarks: &mut Remarks,
) {
    warn_of_roster_columns(raw, theirs, remarks);
    let (height, width) = (ours.names.len(), theirs.names.len());
    if height.min(width) < FEWEST {
        return;
    }
    let mut warn = |side: &Axis, what: &str, is_total: bool, is_lone: bool| {
        let last = side.names.len() - 1;
        let reason = match (is_total, is_lone) {
            _ if !side.chosen.contains(&last) => return,
            (true, _) => "it sums up the others",
            (_, true) => "it alone is not on both sides",
            _ => return,
        };
        let (file, name) = (raw.sheet.name(), &side.names[last]);
        let text = format!(
            "{file}: the last {what}, \"{name}\", was read as a fighter, but {reason}; label it \
             \"Total\" to leave it out"
        );
        remarks.warn("likely_total", text);
    };
    let is_total = ends_in_totals(height, width, |row, column| raw.cell(row, column));
    let is_lone = mirror.is_some_and(|mirror| !mirror.column_of.contains(&Some(width - 1)));
    warn(theirs, "column", is_total, is_lone && width == height + 1);
    let is_total = ends_in_totals(width, height, |column, row| raw.cell(row, column));
    let is_lone = mirror.is_some_and(|mirror| mirror.column_of[height - 1].is_none());
    warn(ours, "row", is_total, is_lone && height == width + 1);
}

fn warn_of_roster_columns(raw: &RawTable<'_>, theirs: &Axis, remarks: &mut Remarks) {
    let mut rivals = theirs.chosen.iter().map(|&index| &theirs.names[index]);
    if let Some(name) = rivals.find(|name| is_one_of(name, "cost price rating elo strength weight"))
    {
        let text = format!(
            "{}: the column \"{name}\" was read as a rival; beside a table, such figures go in --roster FILE",
            raw.sheet.name()
        );
        remarks.warn("roster_column", text);
    }
}

/// Whether each of `count` lines of `length` cells ends in its sum, and those are not all alike.
fn ends_in_totals(count: usize, length: usize, cell: impl Fn(usize, usize) -> f64) -> bool {
    let last = |line| cell(line, length - 1);
    let adds_up = |line| {
        let known = (0..length - 1)
            .map(|at| cell(line, at))
            .filter(|cell| cell.is_finite());
        last(line).is_finite() && (known.sum::<f64>() - last(line)).abs() <= 1e-3 * last(line).abs()
    };
    (0..count).all(adds_up) && (0..count).any(|line| last(line) != last(0))
}
