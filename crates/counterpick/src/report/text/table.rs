//! Aligned columns. When they do not fit, the widest columns of text wrap.
//!
//! Rows are made and written one at a time. `comfy-table` 8 holds them all, and for a line-up of a million took
//! 1.3 GB: three times the memory of the whole command.

use std::io::{self, Write};
use std::slice;

use super::wrap::{width_of, wrap};
use super::{Screen, WIDTH};
use crate::common::printable::{display_width, printable};
use crate::report::document::{Span, Table};

const GAP: usize = 2;
const NARROWEST: usize = 6;

pub(super) fn write(table: &Table, screen: &mut Screen<impl Write>) -> io::Result<()> {
    let titles = table.columns.iter().map(|it| Span::faint(&*it.title));
    let titles: Vec<_> = titles.collect();
    let layout = Layout::fitting(table, &titles);
    layout.write_row(&titles, screen)?;
    (table.rows()).try_for_each(|row| layout.write_row(&row, screen))
}

fn width(cell: &Span) -> usize {
    display_width(&printable(&cell.text))
}

struct Layout {
    widths: Vec<usize>,
    aligns_right: Vec<bool>,
}

impl Layout {
    fn fitting(table: &Table, titles: &[Span]) -> Self {
        let mut widths: Vec<usize> = titles.iter().map(width).collect();
        for row in table.rows() {
            for (widest, cell) in widths.iter_mut().zip(&row) {
                *widest = width(cell).clamp(*widest, WIDTH.max(*widest));
            }
        }
        let aligns_right: Vec<_> = table.columns.iter().map(|it| it.is_figure).collect();
        let room = (WIDTH + GAP).saturating_sub(GAP * widths.len());
        for _ in room..widths.iter().sum() {
            // A wrapped figure is easily misread, so figures give way last.
            let widest = (0..widths.len())
                .filter(|&column| widths[column] > NARROWEST)
                .max_by_key(|&column| (!aligns_right[column], widths[column]));
            match widest {
                Some(column) => widths[column] -= 1,
                None => break,
            }
        }
        Self {
            widths,
            aligns_right,
        }
    }

    fn write_row(&self, row: &[Span], screen: &mut Screen<impl Write>) -> io::Result<()> {
        let cells = || row.iter().zip(&self.widths);
        if cells().all(|(cell, &room)| width(cell) <= room) {
            return self.write_line(row, screen);
        }
        let wrapped = cells().map(|(cell, &room)| wrap(slice::from_ref(cell), room));
        let wrapped: Vec<_> = wrapped.collect();
        for line in 0..wrapped.iter().map(Vec::len).max().unwrap_or(0) {
            let parts = wrapped.iter().map(|cell| match cell.get(line) {
                Some(pieces) if width_of(pieces) > 0 => Span::new(&pieces[0].0, pieces[0].1),
                _ => Span::empty(),
            });
            self.write_line(&parts.collect::<Vec<_>>(), screen)?;
        }
        Ok(())
    }

    fn write_line(&self, cells: &[Span], screen: &mut Screen<impl Write>) -> io::Result<()> {
        // Padding is written only when text follows, so that no line ends in spaces.
        let mut owed = 0;
        for (column, cell) in cells.iter().enumerate() {
            let text = printable(&cell.text);
            let slack = self.widths[column].saturating_sub(display_width(&text));
            let before = if self.aligns_right[column] { slack } else { 0 };
            owed += before;
            if !text.is_empty() {
                screen.pad(std::mem::take(&mut owed))?;
                screen.put(&text, cell.tone)?;
            }
            owed += slack - before + GAP;
        }
        screen.end_line()
    }
}
