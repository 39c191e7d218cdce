//! Cells that are merged over several rows. A workbook stores the text in the first, and means it for all.

use std::collections::BTreeMap;

use crate::Error;
use crate::read::sheet::builder::Builder;

/// By column, the last line of a merged cell and its text.
#[derive(Default)]
pub(super) struct Merged(BTreeMap<usize, (usize, String)>);

impl Merged {
    /// Pushes a row's own cell, which reaches down to `last_line`, after the merged cells before it.
    pub(super) fn push(
        &mut self,
        builder: &mut Builder,
        column: usize,
        text: &str,
        last_line: usize,
    ) -> Result<(), Error> {
        self.fill(builder, column)?;
        if last_line > builder.line {
            self.0.insert(column, (last_line, text.to_owned()));
        }
        builder.push_at(column, text)
    }

    /// A row with no cell of its own is only the lower part of a tall one, and stays empty.
    pub(super) fn end_row(&mut self, builder: &mut Builder) -> Result<(), Error> {
        if builder.column() > 0 {
            self.fill(builder, usize::MAX)?;
            self.0.retain(|_, (last_line, _)| *last_line > builder.line);
        }
        builder.end_row()
    }

    fn fill(&self, builder: &mut Builder, end: usize) -> Result<(), Error> {
        for (&column, (last_line, text)) in self.0.range(builder.column().min(end)..end) {
            if *last_line >= builder.line {
                builder.push_at(column, text)?;
            }
        }
        Ok(())
    }
}
