//! Text for a terminal, in 80 columns, with or without colour.

mod heat_map;
mod table;
mod wrap;

use std::io::{self, Write};

use crate::report::document::{Block, Document, Span, Tone};
use wrap::wrap;

const WIDTH: usize = 80;

pub(super) fn write(document: &Document, coloured: bool, out: &mut impl Write) -> io::Result<()> {
    let mut screen = Screen { out, coloured };
    let mut previous = None;
    for block in &document.blocks {
        // A heading sits directly on the text it introduces.
        let follows_closely = matches!(
            (previous, block),
            (None, _)
                | (
                    Some(&Block::Heading(_)),
                    Block::Paragraph(_) | Block::List(_)
                )
        );
        if !follows_closely {
            screen.end_line()?;
        }
        screen.block(block)?;
        previous = Some(block);
    }
    Ok(())
}

struct Screen<'a, W> {
    out: &'a mut W,
    coloured: bool,
}

impl<W: Write> Screen<'_, W> {
    fn block(&mut self, block: &Block) -> io::Result<()> {
        match block {
            Block::Heading(line) => {
                let bold = |span: &Span| match span.tone {
                    Tone::Plain => Span::strong(span.text.to_string()),
                    tone => Span::new(span.text.to_string(), tone),
                };
                self.wrapped(&line.iter().map(bold).collect::<Vec<_>>(), "", "")
            }
            Block::Paragraph(lines) => lines.iter().try_for_each(|it| self.wrapped(it, "", "")),
            Block::Card(first, details) => {
                self.wrapped(first, "", "  ")?;
                (details.iter()).try_for_each(|line| self.wrapped(line, "    ", "      "))
            }
            Block::List(items) => items.iter().try_for_each(|it| self.wrapped(it, "- ", "  ")),
            Block::Table(table) => table::write(table, self),
            Block::HeatMap(map) => heat_map::write(map, self),
        }
    }

    /// Writes `line` after `first`, and what runs over after `rest`, which is no shorter.
    fn wrapped(&mut self, line: &[Span], first: &str, rest: &str) -> io::Result<()> {
        for (index, pieces) in wrap(line, WIDTH - rest.len()).iter().enumerate() {
            self.put(if index == 0 { first } else { rest }, Tone::Plain)?;
            for (text, tone) in pieces {
                self.put(text, *tone)?;
            }
            self.end_line()?;
        }
        Ok(())
    }

    /// Writes text that is already printable.
    fn put(&mut self, text: &str, tone: Tone) -> io::Result<()> {
        let style = match tone {
            Tone::Plain => "",
            Tone::Strong => "1",
            Tone::Faint => "2",
            Tone::Good => "32",
            Tone::Caution => "33",
            Tone::Bad => "31",
        };
        self.put_styled(text, style)
    }

    fn put_styled(&mut self, text: &str, style: &str) -> io::Result<()> {
        if self.coloured && !style.is_empty() {
            write!(self.out, "\x1b[{style}m{text}\x1b[0m")
        } else {
            self.out.write_all(text.as_bytes())
        }
    }

    fn pad(&mut self, count: usize) -> io::Result<()> {
        const SPACES: [u8; WIDTH] = [b' '; WIDTH];
        self.out.write_all(&SPACES[..count.min(WIDTH)])
    }

    fn end_line(&mut self) -> io::Result<()> {
        self.out.write_all(b"\n")
    }
}

/// The printable lines of `spans` at a given width, without their tones.
pub(super) fn wrapped(spans: &[super::document::Span], width: usize) -> Vec<String> {
    let joined = |pieces: wrap::Pieces| pieces.into_iter().map(|(text, _)| text).collect();
    wrap::wrap(spans, width).into_iter().map(joined).collect()
}
