//! The one error type: what went wrong, where, and what would mend it.

use std::fmt;

use serde::Serialize;

use crate::common::printable::{display_width, printable};

/// What is wrong with some JSON. Serde says which number it wanted by naming a Rust type.
pub(crate) fn json_fault(cause: &serde_json::Error) -> String {
    let mut text = cause.to_string();
    for name in ["u8", "u16", "u32", "usize", "i16"] {
        text = text.replace(
            &format!(", expected {name}"),
            ", expected a whole number within its range",
        );
    }
    text
}

/// Why there is no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file or an option is wrong, or past a limit.
    BadInput,
    /// The input is sound, but no answer meets the constraints.
    Infeasible,
    /// The work was stopped before there was any answer.
    Stopped,
}

/// The spot in an input that an [`Error`] is about.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The input's name.
    pub file: String,
    /// The line, or a workbook's row, counted from 1.
    pub line: Option<usize>,
    /// The character within the line, counted from 1.
    pub column: Option<usize>,
    /// How many characters from `column` are at fault.
    pub length: usize,
    #[serde(skip)]
    excerpt: Option<Excerpt>,
}

/// A window on the faulty line, ready to print.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Excerpt {
    text: String,
    indent: usize,
    underline: usize,
}

impl Place {
    pub(crate) fn file(file: &str) -> Self {
        Self {
            file: file.to_owned(),
            ..Self::default()
        }
    }

    pub(crate) fn line(file: &str, line: usize) -> Self {
        Self {
            line: Some(line),
            ..Self::file(file)
        }
    }

    /// Points at `length` characters from `column` (counted from 1) of the line `text`.
    pub(crate) fn pointing(mut self, text: &str, column: usize, length: usize) -> Self {
        const CONTEXT: usize = 24;
        let start = column.saturating_sub(1);
        let skipped = start.saturating_sub(CONTEXT);
        let mut rest = text.trim_end_matches(['\r', '\n']).chars().skip(skipped);
        let mut take = |count: usize| {
            let part = rest.by_ref().take(count);
            let part: String = part.map(|c| if c == '\t' { ' ' } else { c }).collect();
            printable(&part).into_owned()
        };
        let before = if skipped > 0 { "…" } else { "" }.to_owned() + &take(start - skipped);
        let (fault, after) = (take(length.min(CONTEXT)), take(CONTEXT));
        let more = if rest.next().is_some() { "…" } else { "" };
        self.excerpt = Some(Excerpt {
            indent: display_width(&before),
            underline: display_width(&fault).max(1),
            text: format!("{before}{fault}{after}{more}"),
        });
        (self.column, self.length) = (Some(column), length);
        self
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.file))?;
        match self.line {
            Some(line) => write!(f, ", line {line}"),
            None => Ok(()),
        }
    }
}

/// A refusal, with its place and cause.
///
/// `Display` gives the command line's message, safe to print on a terminal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
struct Details {
    kind: ErrorKind,
    message: String,
    place: Option<Place>,
    hint: Option<String>,
}

impl Error {
    fn new(kind: ErrorKind, message: String) -> Self {
        Self(Box::new(Details {
            kind,
            message,
            place: None,
            hint: None,
        }))
    }

    pub(crate) fn bad_input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadInput, message.into())
    }

    pub(crate) fn infeasible(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Infeasible, message.into())
    }

    pub(crate) fn stopped() -> Self {
        let message = "stopped before any answer was found";
        Self::new(ErrorKind::Stopped, message.into())
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Rewrites the message and the hint.
    pub(crate) fn reworded(mut self, reword: impl Fn(&mut String)) -> Self {
        reword(&mut self.0.message);
        self.0.hint.iter_mut().for_each(reword);
        self
    }

    /// Whether the input, the constraints or a stop is to blame.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause alone, without its place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where the fault is, when it is in an input.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// What would mend it, when that is known.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "{place}: ")?;
        }
        f.write_str(&printable(self.message()))?;
        if let Some(excerpt) = self.place().and_then(|place| place.excerpt.as_ref()) {
            let (indent, marks) = (" ".repeat(excerpt.indent), "^".repeat(excerpt.underline));
            write!(f, "\n  | {}\n  | {indent}{marks}", excerpt.text)?;
        }
        match self.hint() {
            Some(hint) => write!(f, "\n  help: {}", printable(hint)),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_at_the_word_and_offers_the_name() {
        let error = Error::bad_input("unknown move")
            .at(Place::line("box.txt", 4).pointing("- Earthquak \r\n", 3, 9))
            .suggesting("Earthquak", ["Surf", "Earthquake"]);
        assert_eq!(
            error.to_string(),
            "box.txt, line 4: unknown move\n  | - Earthquak \n  |   ^^^^^^^^^\n  \
             help: did you mean \"Earthquake\"?"
        );
    }
}
