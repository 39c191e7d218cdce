//! Who fights whom.

use serde::Serialize;

use crate::answer::Duel;
use crate::{Number, Objective};

/// The best pairing of one fighter to one rival.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Lineup {
    /// The fights, in the rivals' order.
    pub pairs: Vec<Pair>,
    /// Rivals whom nobody meets.
    pub unmatched: Vec<String>,
    /// Their places among the rivals, where one fighter takes one rival.
    #[serde(skip)]
    pub(crate) forfeits: Vec<usize>,
    /// Fighters of ours who sit out.
    pub bench: Vec<String>,
    /// What was maximised.
    pub objective: Objective,
    /// The wins that `match` was asked to reach.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<usize>,
    /// The points that `match` was asked to reach, a draw being worth half a win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
    /// The objective's value, in the input's own units and sign.
    pub value: Number,
    /// Whether no line-up is better, proved.
    pub optimal: bool,
    /// The value that no line-up can beat.
    pub bound: Number,
    /// The expected wins in `pairs`, where the rules know chances.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wins: Option<Number>,
    /// The expected draws.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draws: Option<Number>,
    /// The expected losses; under `match` and `sweep`, unmatched rivals included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub losses: Option<Number>,
    /// The fielded fighters' costs added up, where the roster has costs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Number>,
    /// The next best line-ups, when more than one answer was asked for.
    pub alternatives: Vec<OtherLineup>,
}

/// One fight of a line-up.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pair {
    /// Our fighter.
    pub ours: String,
    /// The rival.
    pub theirs: String,
    /// Their score.
    pub score: Number,
    /// The chance that ours wins, where the rules know it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<f64>,
    /// The chance of a draw, where the rules know it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw: Option<f64>,
    /// Under the `pokemon` rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duel: Option<Box<Duel>>,
}

/// A runner-up to the best line-up.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OtherLineup {
    /// The fights, in the rivals' order.
    pub pairs: Vec<Pair>,
    /// The objective's value.
    pub value: Number,
}
