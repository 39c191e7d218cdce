//! A request a line in, an answer a line out.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use super::{Calculator, Request, resolve::resolve};
use crate::Error;
use crate::common::remarks::Remarks;
use crate::report::json;

/// A real request is a few hundred bytes.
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

impl Calculator {
    /// Answers each line of JSON with one: `{"hits": [[roll]]}`, or `{"error": text}`, after which the rest go on.
    ///
    /// Blank lines are passed over. Answers are flushed whenever the input runs dry, so another program can ask and
    /// wait. Memory does not grow with the input.
    pub fn batch(&self, input: impl Read, output: impl Write) -> io::Result<Tally> {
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
                parse(text).and_then(|request| self.answer_line(&request, &mut answer))
            };
            if let Err(error) = result {
                let place = error
                    .place()
                    .map(|place| format!("{place}: "))
                    .unwrap_or_default();
                let message = format!("line {number}: {place}{}", error.message());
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

    fn answer_line(&self, request: &Request, out: &mut Vec<u8>) -> Result<(), Error> {
        let mut remarks = Remarks::default();
        let dex = self.dex(request.generation)?;
        let question = resolve(dex, request, [None, None], &mut remarks)?.question;
        let scene = question.scene(dex);
        out.extend_from_slice(b"{\"hits\":[");
        scene.each_hit(dex, |hit| {
            super::warn_if_unknown(dex, &scene, hit, &mut remarks);
            write_rolls(&hit.rolls, out);
        });
        out.pop();
        out.push(b']');
        if self.effects {
            let mut hits = Vec::new();
            scene.each_hit(dex, |hit| hits.push(*hit));
            write_field("effects", &super::effects::named(dex, &scene, &hits), out);
        }
        if self.ko {
            let ko = super::ko::chances(dex, request, &question, &mut remarks)?;
            write_field("ko_by_rolls", &ko.by_rolls, out);
            write_field("ko", &ko.overall, out);
        }
        if let Some(warning) = remarks.warnings.first() {
            if self.strict {
                return Err(Error::bad_input(&warning.text));
            }
            write_field("warnings", &remarks.warnings, out);
        }
        out.extend_from_slice(b"}\n");
        Ok(())
    }
}

fn parse(line: &[u8]) -> Result<Request, Error> {
    let text = std::str::from_utf8(line).map_err(|_| Error::bad_input("the line is not UTF-8"))?;
    serde_json::from_str(text).map_err(|cause| {
        Error::bad_input(
            cause
                .to_string()
                .replace(" at line 1 column ", " at column "),
        )
    })
}

/// The list and a comma.
fn write_rolls(rolls: &[u32], out: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    let mut before = b'[';
    for &roll in rolls {
        out.push(before);
        out.extend_from_slice(digits.format(roll).as_bytes());
        before = b',';
    }
    out.extend_from_slice(b"],");
}

fn write_field(name: &str, value: &impl serde::Serialize, out: &mut Vec<u8>) {
    out.extend_from_slice(format!(",\"{name}\":{}", serde_json::json!(value)).as_bytes());
}
