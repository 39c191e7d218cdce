//! Answers written for people and programs.
//!
//! Each kind of findings describes itself as a [`Document`] (in `findings/`); each format has one
//! writer, which alone escapes users' text.

mod csv;
pub(crate) mod document;
pub(crate) mod figures;
pub(crate) mod findings;
pub(crate) mod heat_map;
pub(crate) mod json;
mod markdown;
mod text;

use std::fmt;
use std::io::{self, Write};

use serde::Serialize;

use crate::answer::Answer;
use crate::{Format, Rules};
use document::{Document, Span, Table, Tone, spans};
use heat_map::{HeatMap, Marks};

/// What each kind of findings tells the writers.
pub(crate) trait Report {
    /// Adds the findings to a document for people.
    fn describe<'a>(&'a self, rules: Rules, document: &mut Document<'a>);

    /// The main table, for a spreadsheet, with the JSON's names as its titles.
    fn sheet(&self) -> Table<'_>;

    /// What to mark on the heat map.
    fn marks(&self) -> Marks<'_> {
        Marks::default()
    }
}

/// The findings of any command. Only this crate implements it.
#[expect(private_bounds, reason = "the private supertrait seals the trait")]
pub trait Findings: Report + Serialize {}

impl<T: Report + Serialize> Findings for T {}

impl<T: Findings> Answer<T> {
    /// Writes the answer. Names stay text in every format.
    ///
    /// CSV holds the main table alone, so show [`Answer::warnings`] beside it.
    pub fn write(&self, format: Format, mut out: impl Write) -> io::Result<()> {
        match format {
            Format::Text => text::write(&self.document(), false, &mut out),
            Format::Markdown => markdown::write(&self.document(), &mut out),
            Format::Csv => csv::write(&self.findings.sheet(), &mut out),
            Format::Json => json::write(self, &mut out),
            Format::Html | Format::Svg => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    /// Writes the text format with a terminal's colours.
    pub fn write_coloured(&self, mut out: impl Write) -> io::Result<()> {
        text::write(&self.document(), true, &mut out)
    }

    /// The answer as [`Answer::write`] writes it.
    pub fn render(&self, format: Format) -> String {
        let mut bytes = Vec::new();
        let outcome = self.write(format, &mut bytes);
        outcome.expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("every writer writes UTF-8")
    }

    fn heat_map(&self) -> Option<HeatMap<'_>> {
        Some(HeatMap::new(self.backdrop.as_ref()?, self.findings.marks()))
    }

    fn document(&self) -> Document<'_> {
        let mut document = Document::default();
        self.findings.describe(self.rules, &mut document);
        let warnings = self.warnings.iter();
        document.list(
            "Warnings",
            warnings.map(|warning| spans![Span::new(&warning.text, Tone::Caution)]),
        );
        let generation = self.generation.map(|it| format!(", generation {it}"));
        let rules = format!("Rules: {}{}.", self.rules, generation.unwrap_or_default());
        let notes = self.notes.iter().map(|note| spans![Span::faint(note)]);
        document.paragraph([spans![Span::faint(rules)]].into_iter().chain(notes));
        document
    }
}

/// The text format, without colour.
impl<T: Findings> fmt::Display for Answer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Format::Text))
    }
}
