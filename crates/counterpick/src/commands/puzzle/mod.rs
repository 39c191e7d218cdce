//! The three puzzles, each a thin reader over the rules and solvers that the commands use.

mod codewar;
mod monsters;
mod packyman;

pub use codewar::codewar_result;
pub use monsters::fewest_hits;
pub use packyman::get_best_team;

use crate::Place;
use crate::common::remarks::Remarks;
use crate::{Error, Input, Puzzle, read};

/// The largest figure in a puzzle, which keeps every sum exact.
const LARGEST: i64 = 1_000_000_000_000_000_000;

/// Reads a puzzle in its own notation, and gives the one line that its judge expects.
///
/// ```
/// use counterpick::{Input, Puzzle, solve_puzzle};
///
/// let armies = Input::new("armies", "[2, 4, 3, 1] vs. [4, 5, 2, 1]");
/// assert_eq!(solve_puzzle(Puzzle::Codewar, &armies)?, "Victory");
/// # Ok::<(), counterpick::Error>(())
/// ```
pub fn solve_puzzle(puzzle: Puzzle, input: &Input) -> Result<String, Error> {
    let text = read::text(input, &mut Remarks::default())?;
    let source = Source {
        name: input.name(),
        text: &text,
    };
    let line = match puzzle {
        Puzzle::Packyman => packyman::solve(&source),
        Puzzle::Codewar => codewar::solve(&source).map(str::to_owned),
        Puzzle::Monsters => monsters::solve(&source).map(|hits| hits.to_string()),
    };
    match line {
        Ok(line) => Ok(crate::common::printable::printable(&line).into_owned()),
        Err(error) if error.place().is_none() => Err(error.at(Place::file(source.name))),
        Err(error) => Err(error),
    }
}

/// A puzzle's text, for pointing into.
struct Source<'a> {
    name: &'a str,
    text: &'a str,
}

impl Source<'_> {
    /// Stands in where the puzzle came as arguments, so that errors have no place.
    const NONE: Source<'static> = Source { name: "", text: "" };

    /// An error that points at `part`: a slice of the text, or else a copy of one.
    fn error(&self, part: &str, cause: impl Into<String>) -> Error {
        let error = Error::bad_input(cause);
        let offset = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        let start = (offset <= self.text.len()).then_some(offset);
        let start = start.or_else(|| self.text.find(part));
        let Some((before, after)) = start
            .filter(|_| !self.text.is_empty())
            .and_then(|start| self.text.split_at_checked(start))
        else {
            return error;
        };
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        let line_end = before.len() + after.find('\n').unwrap_or(after.len());
        let place = Place::line(self.name, before.matches('\n').count() + 1);
        error.at(place.pointing(
            &self.text[line_start..line_end],
            before[line_start..].chars().count() + 1,
            part.lines().next().map_or(0, |it| it.chars().count()),
        ))
    }

    /// `word` as a whole number from `least` up.
    fn integer(&self, word: &str, what: &str, least: i64) -> Result<i64, Error> {
        let value = word
            .parse()
            .ok()
            .filter(|it| (least..=LARGEST).contains(it));
        value.ok_or_else(|| {
            let shown: String = word.chars().take(40).collect();
            let from = if least == -LARGEST {
                "-1e18".into()
            } else {
                least.to_string()
            };
            let cause =
                format!("{what} must be a whole number from {from} to 1e18, not \"{shown}\"");
            self.error(word, cause)
        })
    }
}

/// The items of a list that commas or spaces separate.
fn words(list: &str) -> impl Iterator<Item = &str> {
    let words = list.split(|c: char| c == ',' || c.is_whitespace());
    words.filter(|word| !word.is_empty())
}

fn check_count(count: usize) -> Result<(), Error> {
    match count <= crate::common::limits::FIGHTERS {
        true => Ok(()),
        false => Err(Error::bad_input(format!(
            "one side is past the limit of {} fighters",
            crate::common::limits::FIGHTERS
        ))),
    }
}
