//! What to do when the rival chooses in secret.

use std::ops::Deref;

use serde::Serialize;

use crate::Objective;

/// The mix of choices that no rival can exploit.
///
/// `C` is a [`TeamChoice`] or an [`OrderChoice`].
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Hidden{C}"))]
#[non_exhaustive]
pub struct Hidden<C> {
    /// For a line-up, `margin`, `score` or `match`. A pick maximises the chance of winning the series.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objective: Option<Objective>,
    /// The wins that `match` needs, where they were given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<usize>,
    /// The points that `match` was asked to reach, a draw being worth half a win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
    /// What we get when both sides play their mixes.
    pub value: f64,
    /// The most that the two sides together could gain by leaving their mixes; 0 at an equilibrium.
    pub exploitability: f64,
    /// Whether each side, having chosen who plays, hands in a uniformly random order.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub uniform: bool,
    /// Our choices, likeliest first.
    pub mix: Vec<Mixed<C>>,
    /// The rival's.
    pub their_mix: Vec<Mixed<C>>,
    /// Our best choice if the rival could see it. There is none beside a uniform order, or after a
    /// stop.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_single: Option<BestSingle<C>>,
    /// One choice drawn from our mix, when that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sample: Option<Sample<C>>,
}

/// A team and who of it fights first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TeamChoice {
    /// The members, in alphabetical order.
    pub team: Vec<String>,
    /// The one who starts.
    pub leads: Vec<String>,
}

/// An order of boards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OrderChoice {
    /// The players, from the first board down.
    pub order: Vec<String>,
    /// Whether this stands for all orders of these players, which are too many to list.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub shuffled: bool,
}

/// One choice in a mix. It dereferences to the choice.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Mixed{C}"))]
#[non_exhaustive]
pub struct Mixed<C> {
    /// How often to make it.
    pub chance: f64,
    /// The choice.
    #[serde(flatten)]
    pub choice: C,
}

impl<C> Deref for Mixed<C> {
    type Target = C;

    fn deref(&self) -> &C {
        &self.choice
    }
}

/// The fixed choice whose worst case is best.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "BestSingle{C}"))]
#[non_exhaustive]
pub struct BestSingle<C> {
    /// The choice.
    #[serde(flatten)]
    pub choice: C,
    /// What it gets against a rival who expects it.
    pub worst_case: f64,
    /// What that rival chooses.
    pub counter: C,
}

/// A choice drawn at random from the mix.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Sample{C}"))]
#[non_exhaustive]
pub struct Sample<C> {
    /// The choice.
    #[serde(flatten)]
    pub choice: C,
    /// The seed that repeats the draw.
    pub seed: u64,
}

impl<C> Hidden<C> {
    /// Whether the mixes are an equilibrium, to an exploitability under 1e-7.
    pub fn is_solved(&self) -> bool {
        self.exploitability < 1e-7
    }
}
