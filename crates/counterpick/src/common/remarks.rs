//! What is said beside an answer.

use serde::Serialize;

/// Something that may make an answer differ from what its user expects.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Warning {
    /// A stable name for the kind of warning, in `snake_case`.
    pub code: &'static str,
    /// What happened, for a person.
    pub text: String,
}

/// The text, safe to print on a terminal.
impl std::fmt::Display for Warning {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&crate::common::printable::printable(&self.text))
    }
}

/// Gathers warnings, and notes on how the input was understood, which `--strict` lets pass.
#[derive(Debug, Default)]
pub(crate) struct Remarks {
    pub(crate) warnings: Vec<Warning>,
    pub(crate) notes: Vec<String>,
}

impl Remarks {
    pub(crate) fn warn(&mut self, code: &'static str, text: impl Into<String>) {
        let text = text.into();
        if !self.warnings.iter().any(|warning| warning.text == text) {
            self.warnings.push(Warning { code, text });
        }
    }

    pub(crate) fn note(&mut self, text: impl Into<String>) {
        let text = text.into();
        if !self.notes.contains(&text) {
            self.notes.push(text);
        }
    }
}
