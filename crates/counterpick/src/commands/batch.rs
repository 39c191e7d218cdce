//! A question a line in, an answer a line out.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use crate::Error;
use crate::report::json;

/// An attack takes a few hundred bytes, and a position a few thousand.
const LONGEST_LINE: u64 = 1 << 16;

/// How a batch went.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Lines answered, refusals included.
    pub lines: u64,
    /// Lines answered with an error.
    pub errors: u64,
}

/// `answer_line` writes one line for each that is not blank. If it fails, the line is `{"error": text}`.
pub(super) fn answer_lines(
    input: &mut dyn Read,
    output: &mut dyn Write,
    mut answer_line: impl FnMut(&str, &mut Vec<u8>) -> Result<(), Error>,
) -> io::Result<Tally> {
    let mut input = BufReader::with_capacity(1 << 16, input);
    let mut output = BufWriter::with_capacity(1 << 16, output);
    let (mut line, mut answer, mut tally) = (Vec::new(), Vec::new(), Tally::default());
    for number in 1_u64.. {
        line.clear();
        if !input.buffer().contains(&b'\n') {
            output.flush()?;
        }
        if (&mut input)
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)?
            == 0
        {
            break;
        }
        answer.clear();
        let text = line
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(&line)
            .trim_ascii_end();
        let result = if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(Error::bad_input(format!(
                "the line is longer than {LONGEST_LINE} bytes"
            )))
        } else if text.is_empty() {
            continue;
        } else {
            let text =
                std::str::from_utf8(text).map_err(|_| Error::bad_input("the line is not UTF-8"));
            text.and_then(|text| answer_line(text, &mut answer))
        };
        if let Err(error) = result {
            let place = error
                .place()
                .map(|place| format!("{place}: "))
                .unwrap_or_default();
            let message = format!("line {number}: {place}{}", error.message())
                .replace(" at line 1 column ", " at column ");
            answer.clear();
            json::write(&serde_json::json!({ "error": message }), &mut answer)?;
            tally.errors += 1;
        }

        output.write_all(&answer)?;
        tally.lines += 1;
    }
    output.flush()?;
    Ok(tally)
}
