//! A report before it has a format. Answers build one; only the writers escape text.

use std::borrow::Cow;

use crate::Number;
use crate::report::figures;
use crate::report::heat_map::HeatMap;

/// How a piece of text should stand out. The words must say the same without it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Strong,
    Faint,
    Good,
    Caution,
    Bad,
}

/// Text in one tone: part of a line, or a table's cell.
#[derive(Debug, Clone)]
pub(crate) struct Span<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(crate) tone: Tone,
    /// The unrounded figure behind the text, which a spreadsheet gets instead.
    pub(crate) figure: Option<Number>,
}

impl<'a> Span<'a> {
    pub(crate) fn new(text: impl Into<Cow<'a, str>>, tone: Tone) -> Self {
        Self {
            text: text.into(),
            tone,
            figure: None,
        }
    }

    pub(crate) fn strong(text: impl Into<Cow<'a, str>>) -> Self {
        Self::new(text, Tone::Strong)
    }

    pub(crate) fn faint(text: impl Into<Cow<'a, str>>) -> Self {
        Self::new(text, Tone::Faint)
    }

    pub(crate) fn number(value: Number) -> Self {
        Self {
            figure: Some(value),
            ..figures::number(value).into()
        }
    }

    /// A chance of something good, as a percentage.
    pub(crate) fn chance(chance: f64) -> Self {
        let tone = match chance {
            0.9.. => Tone::Good,
            0.5.. => Tone::Caution,
            _ => Tone::Bad,
        };
        Self {
            figure: Some(chance.into()),
            ..Self::new(figures::percent(chance), tone)
        }
    }

    pub(crate) fn empty() -> Self {
        "".into()
    }
}

impl<'a> From<&'a str> for Span<'a> {
    fn from(text: &'a str) -> Self {
        Self::new(text, Tone::Plain)
    }
}

impl<'a> From<&'a String> for Span<'a> {
    fn from(text: &'a String) -> Self {
        text.as_str().into()
    }
}

impl From<String> for Span<'_> {
    fn from(text: String) -> Self {
        Self::new(text, Tone::Plain)
    }
}

/// Running text, which a writer may wrap at spaces. Build one with [`spans!`].
pub(crate) type Line<'a> = Vec<Span<'a>>;

pub(crate) fn plain_text(line: &[Span]) -> String {
    line.iter().map(|span| span.text.as_ref()).collect()
}

/// A [`Line`] or a table's row, from anything that converts to a [`Span`].
macro_rules! spans {
    ($($part:expr),* $(,)?) => {
        vec![$($crate::report::document::Span::from($part)),*]
    };
}
pub(crate) use spans;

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

pub(crate) enum Block<'a> {
    /// The answer in a sentence, or a section's title.
    Heading(Line<'a>),
    /// Lines that belong together, each starting afresh.
    Paragraph(Vec<Line<'a>>),
    /// A first line with details set in beneath it, such as one fight.
    Card(Line<'a>, Vec<Line<'a>>),
    /// Bullet points.
    List(Vec<Line<'a>>),
    Table(Table<'a>),
    HeatMap(HeatMap<'a>),
}

#[derive(Default)]
pub(crate) struct Document<'a> {
    pub(crate) blocks: Vec<Block<'a>>,
}

impl<'a> Document<'a> {
    /// The opening heading, which names the report in a browser's tab.
    pub(crate) fn title(&self) -> String {
        match self.blocks.first() {
            Some(Block::Heading(line)) => plain_text(line),
            _ => "counterpick".into(),
        }
    }

    pub(crate) fn heading(&mut self, line: Line<'a>) {
        self.blocks.push(Block::Heading(line));
    }

    pub(crate) fn paragraph(&mut self, lines: impl IntoIterator<Item = Line<'a>>) {
        let lines: Vec<_> = lines.into_iter().collect();
        if !lines.is_empty() {
            self.blocks.push(Block::Paragraph(lines));
        }
    }

    pub(crate) fn card(&mut self, first: Line<'a>, details: Vec<Line<'a>>) {
        self.blocks.push(Block::Card(first, details));
    }

    /// A titled list, left out when it has no items.
    pub(crate) fn list(&mut self, title: &'a str, items: impl IntoIterator<Item = Line<'a>>) {
        let items: Vec<_> = items.into_iter().collect();
        if !items.is_empty() {
            self.heading(spans![title]);
            self.blocks.push(Block::List(items));
        }
    }

    pub(crate) fn table(&mut self, table: Table<'a>) {
        self.blocks.push(Block::Table(table));
    }
}
