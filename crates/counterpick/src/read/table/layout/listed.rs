//! Lines of names above bare cells, as team-pairing tools write them: ours, then theirs.

use super::{Layout, Survey, Tally, is_corner};
use crate::common::remarks::Remarks;
use crate::read::sheet::SAMPLE_ROWS;
use crate::read::sheet::{Origin, Row, Sheet};
use crate::{Error, Place};

impl Survey<'_> {
    /// The one or two lines of names above the cells, if their counts fit.
    pub(super) fn listed_names(&self, rows: &[Row]) -> Option<Listed> {
        let sheet = self.sheet;
        let first_row = rows
            .iter()
            .take(SAMPLE_ROWS)
            .position(|&row| self.is_data(row))?;
        let body = &rows[first_row..];
        let side = body
            .iter()
            .take(SAMPLE_ROWS)
            .map(|&row| sheet.cell(row, self.left));
        if !Tally::of(side).is_cells() || sheet.origin() == Origin::Json {
            return None;
        }
        let list = |index: usize, count: usize| {
            let cells: Vec<&str> = sheet
                .cells(rows[index])
                .filter(|cell| !cell.is_empty())
                .collect();
            let mut names: Vec<&str> = match cells[..] {
                [line] => line
                    .split(
                        ['|', ';', ',', '\t']
                            .into_iter()
                            .find(|&mark| line.contains(mark))?,
                    )
                    .collect(),
                _ => cells,
            };
            names.retain(|name| !name.trim().is_empty());
            (names.len() == count)
                .then(|| names.iter().map(|name| name.trim().to_owned()).collect())
        };
        let above = first_row.checked_sub(1)?;
        let theirs = list(above, sheet.extent(body[0]) - self.left)?;
        let ours = above
            .checked_sub(1)
            .and_then(|index| list(index, body.len()));
        // One line with the cells' own separator is an ordinary header.
        let is_header = sheet.filled(rows[above]) > 1
            && (ours.is_none() || is_corner(sheet.cell(rows[above], self.left)));
        (!is_header).then(|| Listed {
            title_count: above - usize::from(ours.is_some()),
            first_row,
            their_line: rows[above].line(),
            ours,
            theirs,
        })
    }
}

pub(super) struct Listed {
    pub(super) title_count: usize,
    pub(super) first_row: usize,
    their_line: usize,
    ours: Option<Vec<String>>,
    theirs: Vec<String>,
}

impl Listed {
    pub(super) fn apply(
        self,
        sheet: &Sheet,
        layout: &mut Layout,
        remarks: &mut Remarks,
    ) -> Result<(), Error> {
        let fits_ours = self
            .ours
            .as_ref()
            .is_none_or(|ours| ours.len() == layout.rows.len());
        if !fits_ours || self.theirs.len() != layout.columns.len() {
            let error =
                Error::bad_input("the names above the table do not fit its rows and columns");
            return Err(error.at(Place::line(sheet.name(), self.their_line)));
        }
        if self.ours.is_some() {
            let (name, line) = (sheet.name(), self.their_line);
            remarks.note(format!(
                "{name}: line {line} names the columns, and the line above it the rows."
            ));
        }
        (layout.ours, layout.theirs) = (self.ours, Some(self.theirs));
        Ok(())
    }
}
