//! What a table's empty cells mean.

use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::value::{Shape, Value, deserialize_word};
use crate::Error;

/// What an empty cell of a table means.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Missing {
    /// The pair may not meet.
    Forbid,
    /// This value, in the table's own units.
    Value(f64),
}

impl Value for Missing {
    const SHAPE: Shape = Shape::Text;

    fn parse(word: &str) -> Result<Self, String> {
        match word.trim_end_matches('%').parse::<f64>() {
            Ok(value) if value.is_finite() => Ok(Self::Value(value)),
            _ if word.eq_ignore_ascii_case("forbid") => Ok(Self::Forbid),
            _ => Err(format!("expected a number or \"forbid\", not \"{word}\"")),
        }
    }
}

impl FromStr for Missing {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        Self::parse(word).map_err(Error::bad_input)
    }
}

impl<'de> Deserialize<'de> for Missing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_word(deserializer)
    }
}
