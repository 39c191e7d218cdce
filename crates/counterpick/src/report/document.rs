//! A report before it has a format. Answers build one; only the writers escape text.

use super::heat_map::HeatMap;
pub(crate) use super::span::{Line, Span, Tone, plain_text, spans};
pub(crate) use super::table::{Column, Table};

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
