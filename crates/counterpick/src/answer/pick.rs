//! Who to bring.

use serde::Serialize;

use crate::answer::Duel;
use crate::{Number, Objective};

/// The best team, whoever ends up meeting whom.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pick {
    /// The members, in alphabetical order.
    pub team: Vec<String>,
    /// What was maximised.
    pub objective: Objective,
    /// The objective's value, in the input's own units and sign.
    pub value: Number,
    /// Whether no team is better, proved.
    pub optimal: bool,
    /// The value that no team can beat.
    pub bound: Number,
    /// The members' costs added up, where the roster has costs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Number>,
    /// Under `cover` and `worst`: who answers each rival.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub best_against: Vec<BestAgainst>,
    /// Under `total`: each member's share of the value, in the order of `team`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shares: Vec<Number>,
    /// The next best teams, when more than one answer was asked for.
    pub alternatives: Vec<OtherTeam>,
}

/// The member of a team who scores best against one rival.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BestAgainst {
    /// The rival.
    pub theirs: String,
    /// The member.
    pub ours: String,
    /// Their score.
    pub score: Number,
    /// The chance that ours wins, where the rules know it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<f64>,
    /// Under the `pokemon` rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duel: Option<Box<Duel>>,
}

/// A runner-up to the best team.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OtherTeam {
    /// The members, in alphabetical order.
    pub team: Vec<String>,
    /// The objective's value.
    pub value: Number,
}
