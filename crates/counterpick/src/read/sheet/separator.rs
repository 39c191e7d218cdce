//! Finds the character between a text's cells.

use super::builder::Builder;
use super::{Origin, Row, Sheet, delimited};
use crate::Input;
use crate::read::decode::lines;
use crate::read::field::{Fit, RosterField};
use crate::read::sheet::SAMPLE_ROWS;
use crate::read::{numeral, token};

/// The rarer a character is inside cells, the earlier it comes, as the first wins a tie.
const CANDIDATES: [u8; 4] = [b'\t', b';', b'|', b','];

/// The separator; a line end when there is only one column.
pub(super) fn find(input: &Input, text: &str) -> u8 {
    let sample = sample(text);
    let first_line = lines(&sample).next().unwrap_or("");
    if let Some(separator) = delimited::declared(first_line) {
        return separator;
    }
    let trials = (CANDIDATES.into_iter().rev())
        .filter(|&candidate| sample.as_bytes().contains(&candidate))
        .map(|candidate| (sense(input, &sample, candidate), candidate));
    let best = trials.max_by_key(|&(sense, _)| sense);
    let title = first_line.trim_matches('"');
    // Under a lone header, commas and spaces are inside the numbers.
    let is_one_column = is_header(title)
        && !title.contains(|c: char| c.is_ascii() && CANDIDATES.contains(&(c as u8)))
        && lines(&sample).skip(1).all(numeral::is_number);
    let is_one_title = || {
        is_header(title)
            || (RosterField::named(title).is_some() && sense(input, &sample, b' ').headers < 2)
    };
    match best {
        _ if is_one_column => b'\n',
        Some((sense, separator)) if sense.split_rows > 0 => separator,
        _ if sample.contains(' ') && !is_one_title() => b' ',
        _ => b'\n',
    }
}

/// The first lines that are not blank, each cut short.
fn sample(text: &str) -> String {
    const LINE_CHARS: usize = 512;
    let filled = lines(text).filter(|line| !line.trim().is_empty() && !line.starts_with("```"));
    let cut = filled
        .take(SAMPLE_ROWS)
        .map(|line| line.chars().take(LINE_CHARS).collect::<String>());
    let closed = |line: String| match line.matches('"').count() % 2 {
        0 => line + "\n",
        _ => line + "\"\n",
    };
    cut.map(closed).collect()
}

/// How much sense a text makes when cut at some separator; more is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Sense {
    /// The most known headers in one row, if it has several: the surest sign.
    headers: usize,
    values: usize,
    split_rows: usize,
}

fn sense(input: &Input, sample: &str, separator: u8) -> Sense {
    let mut builder = Builder::new(input, "", Origin::Delimited(separator));
    // A wrong separator may leave a quote open; the rows before that still count.
    let _ = delimited::split(sample, separator, &mut builder);
    let (sheet, rows) = builder.finish();
    let count =
        |row: &Row, test: fn(&str) -> bool| sheet.cells(*row).filter(|cell| test(cell)).count();
    let headers = rows.iter().map(|row| count(row, is_header));
    Sense {
        headers: headers.filter(|&count| count > 1).max().unwrap_or(0),
        values: rows.iter().map(|row| count(row, token::is_value)).sum(),
        split_rows: rows.iter().filter(|row| row.width() > 1).count(),
    }
}

fn is_header(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
        && RosterField::named(cell).is_some_and(|(fit, _)| fit < Fit::Word)
}

/// Whether a sheet holds data rather than prose.
pub(super) fn holds_data(sheet: &Sheet, rows: &[Row]) -> bool {
    let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
    let has = |test: fn(&str) -> bool| {
        sample
            .iter()
            .filter(move |&&row| sheet.cells(row).any(test))
    };
    has(token::is_value).count() > 1 || has(is_header).any(|&row| sheet.filled(row) > 1)
}
