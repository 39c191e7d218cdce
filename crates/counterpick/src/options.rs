//! The settings of a request. Each has the name of its command-line flag.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use crate::choices::Word;
use crate::{Decimal, Error, Generation, Objective, Rules, Scale, Switch};

/// Every setting, all optional. It deserialises from a JSON object with the same names.
///
/// ```
/// let mut options = counterpick::Options::default();
/// options.size = Some(4);
/// options.lock.push("Ada".into());
/// ```
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// The rules; inferred from the input when not given.
    pub rules: Option<Rules>,
    /// What to maximise.
    pub objective: Option<Objective>,
    /// How many fighters to field.
    pub size: Option<usize>,
    /// Fighters of ours who must be fielded.
    pub lock: Vec<String>,
    /// Fighters of ours who must not be.
    pub ban: Vec<String>,
    /// The most that the fielded fighters' `cost` may add up to.
    pub budget: Option<f64>,
    /// How many members of a group a team may hold, where that is not one.
    pub limit: BTreeMap<String, usize>,
    /// Fights that a line-up must hold, each written `OURS=THEIRS`.
    pub pair: Vec<String>,
    /// Nobody plays on a lower board than a team-mate rated more than this below them.
    pub order_tolerance: Option<f64>,
    /// The wins that `match` needs, in place of more wins than losses.
    pub target: Option<usize>,
    /// How many answers to give, the best included.
    pub top: Option<usize>,
    /// A rival is a threat when our best chance against it is below this (0.9).
    pub threat: Option<f64>,
    /// Both sides choose in secret, so the answer is a mix.
    pub hidden: bool,
    /// Also draws one choice from the mix.
    pub sample: bool,
    /// Makes the draw repeatable.
    pub seed: Option<u64>,
    /// The damage of one hit, in place of our roster in `attack`.
    pub power: Option<f64>,

    /// The four type bonuses in percent (50, 25, 20, 10).
    pub bonus: Option<[u32; 4]>,
    /// The chance that two equally rated players draw (0).
    pub draw_rate: Option<f64>,
    /// How a table's cells give chances.
    pub scale: Option<Scale>,
    /// A table's cells are costs: lower is better.
    pub minimize: bool,
    /// What a table's empty cells mean.
    pub missing: Option<Missing>,
    /// The header that holds a field, as in `strength` → `Attack`.
    pub column: BTreeMap<String, String>,
    /// The decimal mark, where a file's own numbers do not show it.
    pub decimal: Option<Decimal>,
    /// Uses only these fighters of ours.
    pub ours: Vec<String>,
    /// Uses only these rivals.
    pub theirs: Vec<String>,

    /// The Pokémon generation; else the paste's header; else 9, with a warning.
    #[serde(rename = "gen", alias = "generation")]
    pub generation: Option<Generation>,
    /// Fills a paste's gaps as in a story game, not as a competitive player would.
    pub in_game: bool,
    /// Sets the level of all our Pokémon.
    pub level: Option<u8>,
    /// What it costs a Pokémon to enter the battle (nothing).
    pub switch: Option<Switch>,
    /// The weather at the start of a duel.
    pub weather: Option<String>,
    /// The terrain at the start of a duel.
    pub terrain: Option<String>,

    /// Seconds after which a search gives its best answer so far, unproved (30).
    pub time_limit: Option<f64>,
    /// How many threads to use (all cores).
    pub threads: Option<usize>,
    /// Turns any warning into an error.
    pub strict: bool,
}

/// What an empty cell of a table means.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Missing {
    /// The pair may not meet.
    Forbid,
    /// This value, in the table's own units.
    Value(f64),
}

impl FromStr for Missing {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        match word.trim_end_matches('%').parse::<f64>() {
            Ok(value) if value.is_finite() => Ok(Self::Value(value)),
            _ if word.eq_ignore_ascii_case("forbid") => Ok(Self::Forbid),
            _ => Err(Error::bad_input(format!(
                "--missing takes a number or \"forbid\", not \"{word}\""
            ))),
        }
    }
}

impl<'de> Deserialize<'de> for Missing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = Word::deserialize(deserializer)?.into_text();
        word.parse().map_err(serde::de::Error::custom)
    }
}
