//! One self-contained page, or a fragment of another's. The templates escape all text.

use std::borrow::Cow;
use std::io::{self, Write};

use askama::Template;

use crate::answer::HeatMap;
use crate::common::printable::printable;
use crate::report::document::{Block, Document, Tone};

#[derive(Template)]
#[template(path = "report.html")]
pub(super) struct Html<'a> {
    pub(super) document: Document<'a>,
    /// Drawn where the document has a heat map, or else after the findings.
    pub(super) map: Option<HeatMap>,
    /// Warnings and notes.
    pub(super) remarks: Document<'a>,
    pub(super) is_whole_page: bool,
}

impl Html<'_> {
    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        self.write_into(out)?;
        writeln!(out)
    }

    fn is_map_placed(&self) -> bool {
        (self.document.blocks.iter()).any(|block| matches!(block, Block::HeatMap(_)))
    }
}

fn shown(text: &str) -> Cow<'_, str> {
    printable(text)
}

pub(super) fn class_of(tone: &Tone) -> Option<&'static str> {
    match tone {
        Tone::Plain => None,
        Tone::Strong => Some("strong"),
        Tone::Faint => Some("faint"),
        Tone::Good => Some("good"),
        Tone::Caution => Some("caution"),
        Tone::Bad => Some("bad"),
    }
}
