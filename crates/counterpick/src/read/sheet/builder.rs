//! Fills a [`Sheet`] cell by cell, tidying each and holding the whole to the limits.

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{Labels, Origin, Row, Sheet};
use crate::common::guard::unguarded;
use crate::common::limits::{self, CELL_BYTES, FIGHTERS, FILE_BYTES, SHEET_CELLS};
use crate::read::sheet::SAMPLE_ROWS;
use crate::{Error, Input, Place};

/// The fighters, with room for titles, a header and totals.
pub(super) const MOST_ROWS: usize = FIGHTERS + SAMPLE_ROWS;

pub(super) struct Builder {
    sheet: Sheet,
    rows: Vec<Row>,
    /// The index of the current row's first cell.
    row_start: usize,
    /// The line that the current row is on.
    pub(super) line: usize,
}

impl Builder {
    pub(super) fn new(input: &Input, name: &str, origin: Origin) -> Self {
        Self {
            sheet: Sheet {
                input: input.clone(),
                name: name.to_owned(),
                origin,
                labels: Labels::default(),
                text: String::new(),
                bounds: vec![0],
                was_garbled: false,
            },
            rows: Vec::new(),
            row_start: 0,
            line: 1,
        }
    }

    /// Makes room at once, which spares a large file the slack of a growing buffer.
    pub(super) fn reserve(&mut self, bytes: usize, cells: usize) -> Result<(), Error> {
        self.check_room(bytes, cells)?;
        self.sheet.text.reserve_exact(bytes);
        self.sheet.bounds.reserve_exact(cells);
        Ok(())
    }

    /// Refuses `bytes` more of text, in `cells` more cells, if they would pass a limit.
    #[inline]
    pub(super) fn check_room(&self, bytes: usize, cells: usize) -> Result<(), Error> {
        let error = if cells.saturating_add(self.sheet.bounds.len() - 1) > SHEET_CELLS {
            limits::too_many("cells", SHEET_CELLS)
        } else if bytes.saturating_add(self.sheet.text.len()) > FILE_BYTES {
            limits::too_large("the text of the cells", FILE_BYTES)
        } else {
            return Ok(());
        };
        Err(error.at(self.sheet.whole()))
    }

    pub(super) fn place(&self) -> Place {
        Place::line(&self.sheet.name, self.line)
    }

    /// How many cells the current row has so far.
    pub(super) fn column(&self) -> usize {
        self.sheet.bounds.len() - 1 - self.row_start
    }

    #[inline]
    pub(super) fn push(&mut self, cell: &str) -> Result<(), Error> {
        if cell.len() > CELL_BYTES {
            return Err(limits::too_large("a cell", CELL_BYTES).at(self.place()));
        }
        self.check_room(cell.len(), 1)?;
        let (text, bounds) = (&mut self.sheet.text, &mut self.sheet.bounds);
        let is_tidy = match cell.as_bytes() {
            [] => true,
            [first, .., last] => first.is_ascii_graphic() && last.is_ascii_graphic(),
            [only] => only.is_ascii_graphic(),
        };
        let cell = &*unguarded(if is_tidy { cell } else { trimmed(cell) });
        if cell.is_ascii() {
            text.push_str(cell);
        } else if let Some(mended) = ungarbled(cell) {
            push_normalised(text, &mended);
            self.sheet.was_garbled = true;
        } else {
            push_normalised(text, cell);
        }
        bounds.push(text.len() as u32);
        Ok(())
    }

    /// Pushes `cell` at `column`, with empty cells up to there.
    pub(super) fn push_at(&mut self, column: usize, cell: &str) -> Result<(), Error> {
        let Some(gap) = column.checked_sub(self.column()) else {
            return Err(Error::bad_input("the row's cells are out of order").at(self.place()));
        };
        self.check_room(0, gap)?;
        let end = self.sheet.text.len() as u32;
        self.sheet.bounds.extend(std::iter::repeat_n(end, gap));
        self.push(cell)
    }

    #[inline]
    pub(super) fn end_row(&mut self) -> Result<(), Error> {
        let bounds = &mut self.sheet.bounds;
        if bounds[self.row_start] as usize == self.sheet.text.len() {
            bounds.truncate(self.row_start + 1);
            return Ok(());
        }
        if self.rows.len() >= MOST_ROWS {
            return Err(limits::too_many("fighters", FIGHTERS).at(self.sheet.whole()));
        }
        self.rows.push(Row {
            first_cell: self.row_start as u32,
            width: self.column() as u32,
            line: u32::try_from(self.line).unwrap_or(u32::MAX),
        });
        self.row_start = self.sheet.bounds.len() - 1;
        Ok(())
    }

    /// Puts a header, which JSON only gives away bit by bit, above the rows.
    pub(super) fn add_header<'a>(
        &mut self,
        headers: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), Error> {
        let count = self.rows.len();
        self.line = self.rows.first().map_or(1, |row| row.line());
        headers
            .into_iter()
            .try_for_each(|header| self.push(header))?;
        self.end_row()?;
        if self.rows.len() > count {
            self.rows.rotate_right(1);
            self.sheet.labels.has_header = true;
        }
        Ok(())
    }

    pub(super) fn mark_names(&mut self) {
        self.sheet.labels.has_names = true;
    }

    pub(super) fn finish(self) -> (Sheet, Vec<Row>) {
        (self.sheet, self.rows)
    }
}

fn trimmed(cell: &str) -> &str {
    let is_padding =
        |c: char| c.is_whitespace() || matches!(c, '\0' | '\x1a' | '\u{feff}' | '\u{200b}');
    cell.trim_matches(is_padding)
}

/// Names that look the same must be the same: accents are composed, no-break spaces made plain.
fn push_normalised(text: &mut String, cell: &str) {
    let plain_space = |c| if c == '\u{a0}' { ' ' } else { c };
    if is_nfc(cell) {
        text.extend(cell.chars().map(plain_space));
    } else {
        text.extend(cell.nfc().map(plain_space));
    }
}

/// `Ã©` back to `é`: a spreadsheet that opens UTF-8 as Windows-1252 saves it so.
fn ungarbled(cell: &str) -> Option<String> {
    if !cell.contains('Ã') && !cell.contains("â€") {
        return None;
    }
    let (bytes, _, is_lossy) = encoding_rs::WINDOWS_1252.encode(cell);
    String::from_utf8(bytes.into_owned())
        .ok()
        .filter(|_| !is_lossy)
}
