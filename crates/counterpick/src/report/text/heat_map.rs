//! The heat map on a terminal: as many columns as fit, then the rest beneath.

use std::io::{self, Write};
use std::ops::Range;

use super::wrap::{Pieces, width_of, wrap};
use super::{Screen, WIDTH};
use crate::common::printable::display_width;
use crate::report::document::{Span, Tone};
use crate::report::heat_map::HeatMap;

const WIDEST_ROW_NAME: usize = 24;
const WIDEST_COLUMN_NAME: usize = 12;

/// Dark text on orange (bad for us) through grey to blue (good), which colour-blind eyes tell apart.
const SHADES: [&str; 7] = [
    "38;5;16;48;5;208",
    "38;5;16;48;5;215",
    "38;5;16;48;5;223",
    "38;5;16;48;5;254",
    "38;5;16;48;5;153",
    "38;5;16;48;5;117",
    "38;5;16;48;5;39",
];

pub(super) fn write(map: &HeatMap, screen: &mut Screen<impl Write>) -> io::Result<()> {
    let wrapped = |names: &[String], width| -> Vec<Vec<Pieces>> {
        let wrapped = |name| wrap(&[Span::from(name)], width);
        names.iter().map(wrapped).collect()
    };
    let row_names = wrapped(&map.matchups.ours, WIDEST_ROW_NAME);
    let column_names = wrapped(&map.matchups.theirs, WIDEST_COLUMN_NAME);
    let column_width = |column: usize| {
        let labels = (0..row_names.len()).map(|row| map.cell(row, column).label.text.len());
        let title = column_names[column].iter().map(width_of);
        labels.chain(title).max().unwrap_or(0)
    };
    let layout = Layout {
        map,
        margin: row_names.iter().flatten().map(width_of).max().unwrap_or(0),
        widths: (0..column_names.len()).map(column_width).collect(),
        row_names,
        column_names,
    };
    let mut start = 0;
    while start < layout.widths.len() {
        if start > 0 {
            screen.end_line()?;
        }
        let end = start + layout.fitting_from(start);
        layout.write_titles(start..end, screen)?;
        layout.write_rows(start..end, screen)?;
        start = end;
    }
    Ok(())
}

struct Layout<'a> {
    map: &'a HeatMap<'a>,
    row_names: Vec<Vec<Pieces>>,
    column_names: Vec<Vec<Pieces>>,
    margin: usize,
    widths: Vec<usize>,
}

fn text_of(line: Option<&Pieces>) -> &str {
    (line.and_then(|pieces| pieces.first())).map_or("", |(text, _)| text)
}

impl Layout<'_> {
    fn fitting_from(&self, start: usize) -> usize {
        let mut used = self.margin;
        let fitting = self.widths[start..].iter().take_while(|&width| {
            used += width + 2;
            used <= WIDTH
        });
        fitting.count().max(1)
    }

    fn write_titles(
        &self,
        columns: Range<usize>,
        screen: &mut Screen<impl Write>,
    ) -> io::Result<()> {
        let height = columns.clone().map(|it| self.column_names[it].len()).max();
        for line in 0..height.unwrap_or(0) {
            let mut titles = " ".repeat(self.margin);
            for column in columns.clone() {
                let title = text_of(self.column_names[column].get(line));
                titles += &" ".repeat(self.widths[column] + 2 - display_width(title));
                titles += title;
            }
            screen.put(titles.trim_end(), Tone::Strong)?;
            screen.end_line()?;
        }
        Ok(())
    }

    fn write_rows(&self, columns: Range<usize>, screen: &mut Screen<impl Write>) -> io::Result<()> {
        for (row, name) in self.row_names.iter().enumerate() {
            let first_line = text_of(name.first());
            screen.put(first_line, Tone::Strong)?;
            screen.pad(self.margin - display_width(first_line))?;
            for column in columns.clone() {
                let cell = self.map.cell(row, column);
                let style = (cell.shade).map_or("2", |shade| SHADES[usize::from(shade)]);
                let (label, width) = (cell.label.text, self.widths[column] + 1);
                screen.pad(1)?;
                screen.put_styled(&format!("{label:>width$}"), style)?;
            }
            screen.end_line()?;
            for line in name.iter().skip(1) {
                screen.put(text_of(Some(line)), Tone::Strong)?;
                screen.end_line()?;
            }
        }
        Ok(())
    }
}
