//! Breaking text into lines of a given width, losing nothing.

use unicode_width::UnicodeWidthChar;

use crate::common::printable::{display_width, printable};
use crate::report::document::{Span, Tone};

/// One line on the screen: runs of printable text, each in one tone.
pub(super) type Pieces = Vec<(String, Tone)>;

/// Breaks at spaces, and inside a word only where it is wider than a line.
pub(super) fn wrap(spans: &[Span], width: usize) -> Vec<Pieces> {
    let mut characters = Vec::new();
    for span in spans {
        characters.extend(printable(&span.text).chars().map(|c| (c, span.tone)));
    }
    let mut lines = Vec::new();
    let mut rest = characters.as_slice();
    while !rest.is_empty() {
        let fitting = fitting_count(rest, width);
        let last_space = || rest[..=fitting].iter().rposition(|&(c, _)| c == ' ');
        let end = if fitting == rest.len() {
            fitting
        } else {
            last_space().filter(|&at| at > 0).unwrap_or(fitting)
        };
        lines.push(runs(&rest[..end]));
        let spaces = rest[end..].iter().take_while(|&&(c, _)| c == ' ').count();
        rest = &rest[end + spaces..];
    }
    lines
}

pub(super) fn width_of(pieces: &Pieces) -> usize {
    pieces.iter().map(|(text, _)| display_width(text)).sum()
}

/// How many characters fit; at least one, so that wrapping always advances.
fn fitting_count(characters: &[(char, Tone)], width: usize) -> usize {
    let mut used = 0;
    let fitting = characters.iter().take_while(|(c, _)| {
        used += c.width().unwrap_or(0);
        used <= width
    });
    fitting.count().max(1)
}

fn runs(characters: &[(char, Tone)]) -> Pieces {
    let run = |run: &[(char, Tone)]| (run.iter().map(|&(c, _)| c).collect(), run[0].1);
    characters.chunk_by(|a, b| a.1 == b.1).map(run).collect()
}
