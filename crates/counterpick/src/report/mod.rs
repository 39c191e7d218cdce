//! Answers written for people and programs.
//!
//! Each kind of findings describes itself as a [`Document`] (beside its command); each format has one
//! writer, which alone escapes users' text.

mod csv;
pub(crate) mod document;
pub(crate) mod duel;
pub(crate) mod heat_map;
mod html;
pub(crate) mod json;
mod markdown;
pub(crate) mod span;
mod svg;
mod table;
mod text;
pub(crate) mod verdict;

use std::fmt;
use std::io::{self, Write};

use serde::Serialize;

use crate::answer::{Answer, Outcome, with_outcomes};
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

macro_rules! report_of_outcome {
    ($($(#[$doc:meta])* $variant:ident($findings:ty) = $kind:literal,)+) => {
        impl Outcome {
            fn report(&self) -> &dyn Report {
                match self {
                    $(Self::$variant(findings) => findings,)+
                }
            }
        }
    };
}
with_outcomes!(report_of_outcome);

impl Report for Outcome {
    fn describe<'a>(&'a self, rules: Rules, document: &mut Document<'a>) {
        self.report().describe(rules, document);
    }

    fn sheet(&self) -> Table<'_> {
        self.report().sheet()
    }

    fn marks(&self) -> Marks<'_> {
        self.report().marks()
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
            Format::Html => self.write_html(true, &mut out),
            Format::Svg => svg::write(
                &self.described_findings(),
                self.heat_map().as_ref(),
                &self.findings.sheet(),
                &self.remarks(),
                &mut out,
            ),
        }
    }

    /// Writes the text format with a terminal's colours.
    pub fn write_coloured(&self, mut out: impl Write) -> io::Result<()> {
        text::write(&self.document(), true, &mut out)
    }

    /// The answer as [`Answer::write`] writes it.
    pub fn render(&self, format: Format) -> String {
        in_memory(|out| self.write(format, out))
    }

    /// The HTML report as a part of another page, such as a notebook. Its styles affect only itself.
    pub fn html_fragment(&self) -> String {
        in_memory(|out| self.write_html(false, out))
    }

    /// The table behind the answer, ready to draw. `attack` and `roster` have none, nor has a table
    /// of more than 40,000 pairs.
    pub fn heat_map(&self) -> Option<crate::answer::HeatMap> {
        let matchups = self.backdrop.as_ref()?;
        (matchups.ours.len() * matchups.theirs.len() <= crate::common::limits::BACKDROP_CELLS)
            .then(|| HeatMap::new(matchups, self.findings.marks()).drawn())
    }

    fn write_html(&self, is_whole_page: bool, out: &mut impl Write) -> io::Result<()> {
        let html = html::Html {
            document: self.described_findings(),
            map: self.heat_map(),
            remarks: self.remarks(),
            is_whole_page,
        };
        html.write(out)
    }

    fn document(&self) -> Document<'_> {
        let mut document = self.described_findings();
        document.blocks.extend(self.remarks().blocks);
        document
    }

    fn described_findings(&self) -> Document<'_> {
        let mut document = Document::default();
        self.findings.describe(self.rules, &mut document);
        document
    }

    fn remarks(&self) -> Document<'_> {
        let mut document = Document::default();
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

fn in_memory(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("every writer writes UTF-8")
}

/// The text format, without colour.
impl<T: Findings> fmt::Display for Answer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Format::Text))
    }
}
