//! A picture made of tiles and labels, which grows downwards. The template escapes all text.

use askama::Template;

use crate::common::printable::display_width;
use crate::report::document::Span;
use crate::report::text::wrapped;

pub(super) const MARGIN: usize = 16;
pub(super) const LINE_HEIGHT: usize = 18;
/// The viewer chooses the font, so widths are estimated, generously.
const CHARACTER_WIDTH: usize = 9;
const PARAGRAPH_CHARACTERS: usize = 76;

#[derive(Default, Template)]
#[template(path = "drawing.svg", escape = "html")]
pub(super) struct Drawing {
    title: String,
    width: usize,
    /// How far down the drawing has got.
    pub(super) height: usize,
    tiles: Vec<Tile>,
    labels: Vec<Label>,
}

pub(super) struct Tile {
    pub(super) x: usize,
    pub(super) y: usize,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) fill: &'static str,
    pub(super) is_outlined: bool,
}

struct Label {
    x: usize,
    y: usize,
    text: String,
    anchor: &'static str,
    is_bold: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

/// Text broken into lines.
pub(super) struct Text {
    lines: Vec<String>,
    is_bold: bool,
}

impl Text {
    pub(super) fn new(text: &str, most_characters: usize, is_bold: bool) -> Self {
        // XML has no way to write these two.
        let text = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        let lines = wrapped(&[Span::from(text)], most_characters);
        Self { lines, is_bold }
    }

    pub(super) fn width(&self) -> usize {
        let widths = self.lines.iter().map(|line| display_width(line));
        widths.max().unwrap_or(0) * CHARACTER_WIDTH
    }

    pub(super) fn height(&self) -> usize {
        self.lines.len().max(1) * LINE_HEIGHT
    }
}

impl Drawing {
    pub(super) fn titled(title: &str) -> Self {
        let mut drawing = Self {
            title: Text::new(title, usize::MAX, false).lines.concat(),
            height: MARGIN,
            ..Self::default()
        };
        drawing.paragraph(title, true);
        drawing
    }

    pub(super) fn paragraph(&mut self, text: &str, is_bold: bool) {
        let text = Text::new(text, PARAGRAPH_CHARACTERS, is_bold);
        let (width, top) = (text.width(), self.height);
        self.height += text.height() + 4;
        self.write(text, [MARGIN, top], width, Align::Left);
    }

    pub(super) fn tile(&mut self, tile: Tile) {
        self.width = self.width.max(tile.x + tile.width + MARGIN);
        self.tiles.push(tile);
    }

    /// Sets `text` in a box of the given top left corner and width.
    pub(super) fn write(&mut self, text: Text, [left, top]: [usize; 2], width: usize, to: Align) {
        self.width = self.width.max(left + width + MARGIN);
        let (x, anchor) = match to {
            Align::Left => (left, "start"),
            Align::Centre => (left + width / 2, "middle"),
            Align::Right => (left + width, "end"),
        };
        let baselines = (top + LINE_HEIGHT - 4..).step_by(LINE_HEIGHT);
        let label = |(line, y)| Label {
            x,
            y,
            text: line,
            anchor,
            is_bold: text.is_bold,
        };
        (self.labels).extend(text.lines.into_iter().zip(baselines).map(label));
    }
}
