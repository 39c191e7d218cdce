//! The numbers of one sheet, which share a decimal mark.

use super::numeral::{Mark, Numeral, parse};
use super::sheet::{Origin, Row, Sheet};
use crate::common::remarks::Remarks;
use crate::{Decimal, Error};

/// Reads cells that belong together, learning their decimal mark from those that show it.
pub(super) struct Numerals {
    decimal: Decimal,
    shows_point: bool,
    shows_comma: bool,
    first_doubt: Option<(Row, usize, Decimal)>,
}

impl Numerals {
    fn assuming(decimal: Decimal) -> Self {
        Self {
            decimal,
            shows_point: false,
            shows_comma: false,
            first_doubt: None,
        }
    }

    /// Reads `text`, which is in the cell at `row` and `column`.
    #[inline]
    pub(super) fn read(&mut self, text: &str, row: Row, column: usize) -> Option<Numeral> {
        let numeral = parse(text, self.decimal)?;
        match numeral.mark {
            Mark::Absent => {}
            Mark::Shown(Decimal::Point) => self.shows_point = true,
            Mark::Shown(Decimal::Comma) => self.shows_comma = true,
            Mark::Doubtful(mark) => _ = self.first_doubt.get_or_insert((row, column, mark)),
        }
        Some(numeral)
    }

    /// Runs `pass` over some cells of `sheet`, and again if they turn out to use decimal commas.
    pub(super) fn settle<T>(
        sheet: &Sheet,
        given: Option<Decimal>,
        remarks: &mut Remarks,
        mut pass: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let given = (sheet.origin() == Origin::Json)
            .then_some(Decimal::Point)
            .or(given);
        let mut numerals = Self::assuming(given.unwrap_or(Decimal::Point));
        let outcome = pass(&mut numerals)?;
        let Some((row, column, mark)) = numerals.first_doubt.filter(|_| given.is_none()) else {
            return Ok(outcome);
        };
        let text = sheet.cell(row, column);
        let flags = "--decimal point or --decimal comma";
        let is_comma_file = sheet.origin() == Origin::Delimited(b',');
        match (numerals.shows_point, numerals.shows_comma) {
            (true, false) => {}
            (false, true) => {
                drop(outcome);
                return pass(&mut Self::assuming(Decimal::Comma));
            }
            (false, false) if is_comma_file && mark == Decimal::Point => {}
            // Semicolons are the sign of a country where the other reading is the likely one.
            (false, false) if sheet.origin() != Origin::Delimited(b';') => {
                let (place, value) = (sheet.line_of(row), text.replace(',', ""));
                let text = format!("{place}: \"{text}\" was read as {value}; {flags} settles it");
                remarks.warn("ambiguous_number", text);
            }
            _ => {
                let message =
                    format!("the mark in \"{text}\" could start decimals or group thousands");
                let error = Error::bad_input(message).at(sheet.place(row, column));
                return Err(error.with_hint(format!("say which mark starts decimals: {flags}")));
            }
        }
        Ok(outcome)
    }
}
