//! Rows whose cells seem to have slipped into their neighbours' columns.

use super::RawTable;
use super::cell::Notation;
use super::mirror::Mirror;
use crate::Options;
use crate::common::remarks::Remarks;
use crate::read::numerals::Numerals;
use crate::read::sheet::Origin;
use crate::read::token::is_value;

/// Shifted rows that get a warning, or a repair, of their own.
const MOST_REPORTED: usize = 5;

/// Warns of the shifted rows among `used`, and mends those that their opposite cells vouch for.
pub(super) fn check(
    raw: &mut RawTable<'_>,
    mirror: Option<&Mirror>,
    (names, used): (&[String], &[bool]),
    options: &Options,
    remarks: &mut Remarks,
) {
    let sheet = raw.sheet;
    let mut findings: Vec<(usize, String)> = Vec::new();
    for index in (0..names.len())
        .filter(|&index| used[index] && raw.overflows(index))
        .collect::<Vec<_>>()
    {
        let mirror = mirror.filter(|_| findings.len() < MOST_REPORTED);
        let finding = match mirror.and_then(|mirror| mend(raw, mirror, index, options)) {
            Some(stray) => format!(
                "it has a cell too many. Without \"{stray}\" every cell matches its opposite, so that one was left out"
            ),
            None => "it has cells beyond the last rival, which were left out".to_owned(),
        };
        findings.push((index, finding));
    }
    let end = raw.layout.columns.last().map_or(0, |column| column + 1);
    let is_short = |&index: &usize| raw.layout.rows[index].width() < end;
    let short: Vec<usize> = (0..names.len()).filter(is_short).collect();
    // Some programs leave off every row's empty last cells; one short row among full ones is a slip.
    if matches!(sheet.origin(), Origin::Delimited(_))
        && 2 * short.len() <= names.len()
        && options.missing.is_some()
    {
        findings.extend(
            short
                .into_iter()
                .map(|index| (index, "it has too few cells".to_owned())),
        );
    }
    for index in mirror.map_or(Vec::new(), |mirror| mirror.rows_off_the_diagonal(raw)) {
        findings.push((index, "its empty cell is beside the diagonal".to_owned()));
    }
    findings.retain(|&(index, _)| used[index]);
    findings.sort_by_key(|&(index, _)| index);
    findings.dedup_by_key(|&mut (index, _)| index);
    for (index, finding) in findings.iter().take(MOST_REPORTED) {
        let (place, name) = (sheet.line_of(raw.layout.rows[*index]), &names[*index]);
        remarks.warn(
            "shifted_row",
            format!("{place}: the row of {name} looks shifted: {finding}"),
        );
    }
    if let more @ 1.. = findings.len().saturating_sub(MOST_REPORTED) {
        remarks.warn(
            "shifted_row",
            format!("{}: {more} more rows look shifted", sheet.name()),
        );
    }
}

impl RawTable<'_> {
    /// Whether the row has a score just beyond the header. Words there are someone's notes.
    fn overflows(&self, index: usize) -> bool {
        let row = self.layout.rows[index];
        let beyond = |edge| (edge..edge + 2).any(|column| is_value(self.sheet.cell(row, column)));
        self.layout.edge.is_some_and(beyond)
    }
}

/// Takes the one stray cell out of a row, and gives its text.
fn mend<'a>(
    raw: &mut RawTable<'a>,
    mirror: &Mirror,
    index: usize,
    options: &Options,
) -> Option<&'a str> {
    let (sheet, row, width) = (raw.sheet, raw.layout.rows[index], raw.width());
    let edge = raw
        .layout
        .edge
        .filter(|&edge| raw.layout.columns.last() == Some(&(edge - 1)))?;
    let last = Numerals::settle(
        sheet,
        options.decimal,
        &mut Remarks::default(),
        |numerals| Notation::new(raw.scale).read(sheet.cell(row, edge), (row, edge), 0, numerals),
    );
    let mut cells = raw.cells[index * width..][..width].to_vec();
    cells.push(last.ok()?);
    let stray = mirror.stray_cell(raw, index, &cells)?;
    cells.remove(stray);
    raw.cells[index * width..][..width].copy_from_slice(&cells);
    Some(sheet.cell(row, raw.layout.columns[stray]))
}
