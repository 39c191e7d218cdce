//! What surrounds the data of a sheet: titles, comments, units, totals and footnotes.

use super::field::is_one_of;
use super::numeral;
use super::sheet::{Origin, Row, SAMPLE_ROWS, Sheet};
use crate::Decimal;
use crate::common::names;
use crate::common::remarks::Remarks;

pub(super) fn is_total(label: &str) -> bool {
    const LABELS: &str = "total totals subtotal grandtotal teamtotal sum average averages avg \
        teamaverage mean overall rowtotal columntotal totalscore averagescore winrate \
        gesamt summe durchschnitt totale totaal somme moyenne promedio \
        итого 合計 合计";
    is_one_of(label, LABELS)
}

pub(super) fn is_notes(header: &str) -> bool {
    is_one_of(header, "note notes comment comments remark remarks")
}

/// Says which rows were passed over above the header or the first fighter.
pub(super) fn note_titles(sheet: &Sheet, titles: &[Row], remarks: &mut Remarks) {
    let name = sheet.name();
    let looks_like_data = |&&row: &&Row| {
        let numbers = sheet.cells(row).filter(|cell| numeral::is_number(cell));
        numbers.count() > 1 || sheet.cell(row, 0).matches(['|', '\t']).count() > 1
    };
    if let Some(&row) = titles.iter().find(looks_like_data) {
        let text = format!(
            "{}: taken as a title, though it looks like data",
            sheet.line_of(row)
        );
        remarks.warn("ignored_rows", text);
    }
    match titles {
        [] => {}
        [only] => remarks.note(format!(
            "{name}: line {} was taken as a title.",
            only.line()
        )),
        [first, .., last] => remarks.note(format!(
            "{name}: lines {} to {} were taken as titles.",
            first.line(),
            last.line()
        )),
    }
}

/// Finds the rows that are fighters among those below a header.
pub(super) struct Body<'a> {
    pub(super) sheet: &'a Sheet,
    pub(super) header: Option<Row>,
    pub(super) name_column: Option<usize>,
}

impl Body<'_> {
    /// Removes from `rows` those that are not fighters, and says so.
    pub(super) fn trim(&self, rows: &mut Vec<Row>, remarks: &mut Remarks) {
        if self.sheet.origin() == Origin::Json {
            return;
        }
        let (mut skipped, mut second_header) = (Vec::new(), None);
        let first = rows.first().copied();
        let has_columns = (self.header.or(first)).is_some_and(|row| self.sheet.filled(row) > 1);
        rows.retain(|&row| {
            if self.repeats_the_header(row) {
                second_header.get_or_insert(row);
                return false;
            }
            let is_aside = (has_columns && self.is_comment(row))
                || self.is_beside_the_header(row)
                || (Some(row) == first && self.is_units(row));
            if is_aside {
                skipped.push(row.line());
            }
            !is_aside
        });
        if !skipped.is_empty() {
            let lines = names::listed(skipped.iter().map(usize::to_string));
            let plural = if skipped.len() > 1 { "s" } else { "" };
            let name = self.sheet.name();
            remarks.note(format!("{name}: no fighter on line{plural} {lines}."));
        }
        if has_columns {
            self.drop_footnotes(rows, remarks);
        }
        self.drop_totals(rows, remarks);
        if let Some(row) = second_header {
            let place = self.sheet.line_of(row);
            let text = format!("{place}: the header comes again; the rows below it were read too");
            remarks.warn("repeated_header", text);
        }
        self.warn_of_subtotals(rows, remarks);
    }

    /// A total among the fighters stays, as it may be somebody's name.
    fn warn_of_subtotals(&self, rows: &[Row], remarks: &mut Remarks) {
        let is_subtotal = |&&row: &&Row| {
            let name = self
                .name_column
                .map_or("", |column| self.sheet.cell(row, column));
            name.eq_ignore_ascii_case("total") || name.eq_ignore_ascii_case("subtotal")
        };
        if let Some(&row) = rows.iter().find(is_subtotal) {
            let place = self.sheet.line_of(row);
            let text =
                format!("{place}: this total is not at the end, so it was read as a fighter");
            remarks.warn("likely_total", text);
        }
    }

    fn is_comment(&self, row: Row) -> bool {
        let text = self.sheet.cell(row, 0);
        (text.starts_with("# ") || text.starts_with("//")) && self.sheet.filled(row) == 1
    }

    /// A stray mark to the right of the table.
    fn is_beside_the_header(&self, row: Row) -> bool {
        self.sheet.cell(row, 0).is_empty()
            && (self.header).is_some_and(|header| self.sheet.start(row) > self.sheet.extent(header))
    }

    /// Joined exports and printed pages repeat it.
    fn repeats_the_header(&self, row: Row) -> bool {
        let sheet = self.sheet;
        self.header.is_some_and(|header| {
            sheet.cell(row, 0) == sheet.cell(header, 0)
                && sheet.cells(row).eq(sheet.cells(header))
                && !sheet.cells(row).any(numeral::is_number)
        })
    }

    fn is_units(&self, row: Row) -> bool {
        let is_nameless = |column| matches!(self.sheet.cell(row, column), "" | "-");
        self.header.is_some()
            && self.name_column.is_some_and(is_nameless)
            && !self.sheet.cells(row).any(numeral::is_number)
    }

    /// Lone texts below the data, set apart from it by a blank row.
    fn drop_footnotes(&self, rows: &mut Vec<Row>, remarks: &mut Remarks) {
        let sheet = self.sheet;
        let is_lone_text = |row: Row| {
            let text = sheet.cell(row, sheet.start(row));
            let is_rival = |header| sheet.cells(header).any(|rival| rival == text);
            sheet.filled(row) == 1
                && !numeral::is_number(text)
                && !self.header.is_some_and(is_rival)
        };
        let lone = rows.iter().rev().take(SAMPLE_ROWS);
        let lone = lone.take_while(|&&row| is_lone_text(row)).count();
        let last_line =
            |row: Row| row.line() + sheet.cells(row).flat_map(|cell| cell.matches('\n')).count();
        let follows_a_gap = |&index: &usize| rows[index].line() > last_line(rows[index - 1]) + 1;
        if let Some(start) = ((rows.len() - lone).max(1)..rows.len()).find(follows_a_gap) {
            let (place, column) = (sheet.line_of(rows[start]), sheet.start(rows[start]));
            let text: String = sheet.cell(rows[start], column).chars().take(40).collect();
            let text = format!("{place}: \"{text}\" and what follows was taken as a footnote");
            remarks.warn("ignored_rows", text);
            rows.truncate(start);
        }
    }

    /// The row's name, or its first cell if it has none.
    fn label(&self, row: Row) -> &str {
        let name = self.name_column.map(|column| self.sheet.cell(row, column));
        let name = name.filter(|name| !name.is_empty());
        name.unwrap_or(self.sheet.cell(row, self.sheet.start(row)))
    }

    fn drop_totals(&self, rows: &mut Vec<Row>, remarks: &mut Remarks) {
        const MOST: usize = 4;
        let adds_up = |row, above: &[Row]| {
            let mut columns = 0..self.sheet.extent(row).min(SAMPLE_ROWS);
            columns
                .any(|column| Some(column) != self.name_column && self.sums_up(row, column, above))
        };
        // "Total (8 players)" could be a name, like "Total Recall", unless its figures bear it out.
        let is_totals_row = |&index: &usize| {
            let label = self.label(rows[index]);
            let starts_so = label
                .split_once(' ')
                .is_some_and(|(word, _)| is_total(word));
            is_total(label) || (starts_so && index > 1 && adds_up(rows[index], &rows[..index]))
        };
        let count = (1..rows.len())
            .rev()
            .take(MOST)
            .take_while(is_totals_row)
            .count();
        for row in rows.split_off(rows.len() - count) {
            let (place, label) = (self.sheet.line_of(row), self.label(row));
            if is_total(label) && adds_up(row, rows) {
                remarks.note(format!("{place}: the \"{label}\" row was left out."));
            } else {
                let text = format!(
                    "{place}: \"{label}\" was left out as a totals row; if it is a fighter, move \
                     it up or rename it"
                );
                remarks.warn("ignored_rows", text);
            }
        }
    }

    /// Whether the cell is the sum or the mean of its column, give or take rounding.
    fn sums_up(&self, total: Row, column: usize, rows: &[Row]) -> bool {
        [Decimal::Point, Decimal::Comma].into_iter().any(|decimal| {
            let value = |&row: &Row| {
                let numeral = numeral::parse(self.sheet.cell(row, column), decimal)?;
                Some(numeral.value.as_f64())
            };
            value(&total).is_some_and(|total| {
                let values = rows.iter().filter_map(value);
                let (sum, count) =
                    values.fold((0.0, 0.0), |(sum, n), value| (sum + value, n + 1.0));
                let is_near = |figure: f64| (figure - total).abs() <= 0.01 * total.abs();
                is_near(sum) || is_near(sum / count)
            })
        })
    }
}
