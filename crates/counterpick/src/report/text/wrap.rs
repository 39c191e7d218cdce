//! Breaking text into lines of a given width, losing nothing.

use textwrap::{Options, WordSplitter};

use crate::common::printable::{display_width, printable};
use crate::report::document::{Span, Tone};

/// One line on the screen: runs of printable text, each in one tone.
pub(super) type Pieces = Vec<(String, Tone)>;

/// Breaks at spaces, and inside a word only where it is wider than a line.
pub(super) fn wrap(spans: &[Span], width: usize) -> Vec<Pieces> {
    let (mut text, mut tones) = (String::new(), Vec::new());
    for span in spans {
        let start = text.len();
        text += &printable(&span.text);
        tones.push((start..text.len(), span.tone));
    }
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    let mut end = 0;
    let toned = |line: std::borrow::Cow<str>| {
        let start = end + text[end..].find(&*line).unwrap_or(0);
        end = start + line.len();
        let pieces = tones.iter().filter_map(|(range, tone)| {
            let piece = text.get(range.start.max(start)..range.end.min(end))?;
            (!piece.is_empty()).then(|| (piece.to_owned(), *tone))
        });
        pieces.collect()
    };
    let lines = textwrap::wrap(&text, options).into_iter();
    lines.filter(|line| !line.is_empty()).map(toned).collect()
}

pub(super) fn width_of(pieces: &Pieces) -> usize {
    pieces.iter().map(|(text, _)| display_width(text)).sum()
}
