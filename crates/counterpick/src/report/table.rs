//! A report's table.

use std::borrow::Cow;

use super::span::Span;

#[derive(Debug, Clone)]
pub(crate) struct Column<'a> {
    pub(crate) title: Cow<'a, str>,
    /// Figures align right.
    pub(crate) is_figure: bool,
}

impl<'a> Column<'a> {
    pub(crate) fn text(title: impl Into<Cow<'a, str>>) -> Self {
        Self {
            title: title.into(),
            is_figure: false,
        }
    }

    pub(crate) fn figure(title: impl Into<Cow<'a, str>>) -> Self {
        Self {
            title: title.into(),
            is_figure: true,
        }
    }
}

/// Rows made on demand, as a line-up may have a million.
pub(crate) struct Table<'a> {
    pub(crate) columns: Vec<Column<'a>>,
    row_count: usize,
    row: Box<dyn Fn(usize) -> Vec<Span<'a>> + 'a>,
}

impl<'a> Table<'a> {
    pub(crate) fn new(
        columns: Vec<Column<'a>>,
        row_count: usize,
        row: impl Fn(usize) -> Vec<Span<'a>> + 'a,
    ) -> Self {
        Self {
            columns,
            row_count,
            row: Box::new(row),
        }
    }

    /// A row for each item.
    pub(crate) fn of<T>(
        columns: Vec<Column<'a>>,
        items: &'a [T],
        row: impl Fn(&'a T) -> Vec<Span<'a>> + 'a,
    ) -> Self {
        Self::new(columns, items.len(), move |index| row(&items[index]))
    }

    pub(crate) fn row_count(&self) -> usize {
        self.row_count
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Vec<Span<'a>>> {
        (0..self.row_count).map(&self.row)
    }
}
