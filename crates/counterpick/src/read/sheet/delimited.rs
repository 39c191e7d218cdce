//! CSV and its kin. `csv_core` unquotes, but lines are cut here.
//!
//! The reader of `csv` 1.4 would give errors the wrong line (one short after CRLF, always 1 after a bare CR),
//! and without a word takes the rest of a file as one cell when a quotation mark is left open.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::builder::{Builder, MOST_ROWS};
use super::{Origin, Row, Sheet};
use crate::common::limits::{self, CELL_BYTES, FIGHTERS, LINE_BYTES};
use crate::read::decode::{after_line_end, line_length, lines};
use crate::{Error, Input, Place};

pub(super) fn read(input: &Input, text: &str, separator: u8) -> Result<(Sheet, Vec<Row>), Error> {
    let mut builder = Builder::new(input, input.name(), Origin::Delimited(separator));
    let count = |byte| memchr::memchr_iter(byte, text.as_bytes()).count();
    let mut marks = count(b'\n').max(count(b'\r'));
    let is_filled = |line: &&str| line.bytes().any(|byte| byte.is_ascii_digit());
    if marks > MOST_ROWS && lines(text).filter(is_filled).nth(MOST_ROWS).is_some() {
        return Err(limits::too_many("fighters", FIGHTERS).at(Place::file(input.name())));
    }
    // Runs of spaces count once, and a lone column has no separator but the line end.
    if !matches!(separator, b' ' | b'\n') {
        marks += count(separator);
    }
    builder.reserve(text.len() - marks, marks + 1)?;
    split(text, separator, &mut builder)?;
    Ok(builder.finish())
}

pub(super) fn split(mut text: &str, separator: u8, builder: &mut Builder) -> Result<(), Error> {
    let mut unquoter = Unquoter::new(separator);
    let has_quotes = text.contains('"');
    while !text.is_empty() {
        let line = &text[..line_length(text)];
        if line.len() > LINE_BYTES {
            return Err(limits::too_large("the line", LINE_BYTES).at(builder.place()));
        }
        let (mut length, mut line_count) = (line.len(), 1);
        if is_decoration(line, separator) {
        } else if has_quotes && line.contains('"') {
            length = split_quoted(text, &mut unquoter, builder)?;
            line_count = lines(&text[..length]).count();
        } else {
            split_plain(line, separator, builder)?;
        }
        builder.end_row()?;
        builder.line += line_count;
        text = after_line_end(&text[length..]);
    }
    Ok(())
}

/// Excel's `sep=;` line, a code fence, or the rule under a Markdown header.
fn is_decoration(line: &str, separator: u8) -> bool {
    match line.as_bytes().first() {
        Some(b'`') => line.starts_with("```"),
        Some(b's' | b'S' | b'"') => declared(line).is_some(),
        Some(b'|' | b'-' | b':') if separator == b'|' => {
            (line.contains("---") || line.contains(':'))
                && line.bytes().all(|c| b"|-:+ ".contains(&c))
        }
        _ => false,
    }
}

#[inline]
fn split_plain(line: &str, separator: u8, builder: &mut Builder) -> Result<(), Error> {
    if separator == b' ' {
        return line
            .split_ascii_whitespace()
            .try_for_each(|cell| builder.push(cell));
    }
    let mut start = 0;
    for end in memchr::memchr_iter(separator, line.as_bytes()) {
        builder.push(&line[start..end])?;
        start = end + 1;
    }
    builder.push(&line[start..])
}

/// Pushes the record that starts `text`, which may span lines, and gives its length.
fn split_quoted(
    text: &str,
    unquoter: &mut Unquoter,
    builder: &mut Builder,
) -> Result<usize, Error> {
    let mut at = 0;
    loop {
        let (span, cell) = unquoter.cell(text, at).ok_or_else(|| {
            let line = &text[..line_length(text)];
            let column = line[..at.min(line.len())].chars().count() + 1;
            Error::bad_input("this quotation mark is never closed")
                .at(builder.place().pointing(line, column, 1))
                .with_hint("a cell that starts with one must end with one; inside it, write two")
        })?;
        builder.push(cell)?;
        if matches!(text.as_bytes().get(span.end), None | Some(b'\n' | b'\r')) {
            return Ok(span.end);
        }
        at = span.end + 1;
    }
}

/// Where the cell at `column` is written in `line`; the line's end if the row stops short.
pub(super) fn span_of(line: &str, column: usize, separator: u8) -> Option<Range<usize>> {
    let mut unquoter = Unquoter::new(separator);
    let mut span = unquoter.cell(line, 0)?.0;
    for _ in 0..column {
        span = unquoter.cell(line, (span.end + 1).min(line.len()))?.0;
    }
    Some(span)
}

struct Unquoter {
    separator: u8,
    /// Built on the first quote, as its tables are not free.
    reader: Option<Box<Reader>>,
    buffer: Vec<u8>,
}

impl Unquoter {
    fn new(separator: u8) -> Self {
        Self {
            separator,
            reader: None,
            buffer: Vec::new(),
        }
    }

    /// The span and the text of the cell that starts at `at`, unless its quote is never closed.
    fn cell<'a>(&'a mut self, text: &'a str, at: usize) -> Option<(Range<usize>, &'a str)> {
        let rest = text[at..].trim_start_matches(' ');
        let start = text.len() - rest.len();
        if !rest.starts_with('"') {
            let end = memchr::memchr3(self.separator, b'\n', b'\r', rest.as_bytes());
            let end = end.unwrap_or(rest.len());
            return Some((start..start + end, &rest[..end]));
        }
        let build = || Box::new(ReaderBuilder::new().delimiter(self.separator).build());
        let reader = self.reader.get_or_insert_with(build);
        reader.reset();
        self.buffer.resize(CELL_BYTES + 1, 0);
        let (outcome, read, written) = reader.read_field(rest.as_bytes(), &mut self.buffer);
        let length = match outcome {
            ReadFieldResult::Field { .. } => read - 1,
            // Only outside quotes does a line end finish the cell.
            ReadFieldResult::InputEmpty => match reader.read_field(b"\n", &mut [0]).0 {
                ReadFieldResult::Field { .. } => read,
                _ => return None,
            },
            // Left whole, for the limit on cells to refuse.
            _ => return Some((start..text.len(), rest)),
        };
        let (span, written_out) = (start..start + length, &rest[..length]);
        let quotes = written_out.bytes().filter(|&byte| byte == b'"').count();
        if quotes.is_multiple_of(2) && written_out.trim_end().ends_with('"') {
            return Some((span, std::str::from_utf8(&self.buffer[..written]).ok()?));
        }
        // `"Big" Joe` is a name, but a lone quote that a later row closes would swallow rows.
        (!written_out.contains(['\n', '\r'])).then_some((span, written_out))
    }
}

/// The separator in Excel's `sep=;` line.
pub(super) fn declared(line: &str) -> Option<u8> {
    match line.trim_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator] => Some(*separator),
        _ => None,
    }
}
