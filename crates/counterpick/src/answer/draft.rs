//! The next step of a draft.

use serde::Serialize;

use crate::answer::Sample;
use crate::{Number, Objective, Process};

/// Where a draft stands, and the mix that nobody can exploit for its next step.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Draft {
    /// The game that is played.
    pub process: Process,
    /// For a pairing, `total` or `match`. A series maximises the chance of winning it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objective: Option<Objective>,
    /// The total that `match` must reach.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Number>,
    /// What we get when both sides play their mixes from here on, the games already paired included.
    pub value: f64,
    /// A bound on what the two sides together could gain by leaving their mixes, now or later.
    pub exploitability: f64,
    /// What both sides choose next.
    pub step: DraftStep,
    /// The choices that we should make, likeliest first.
    pub mix: Vec<DraftChoice>,
    /// The rival's.
    pub their_mix: Vec<DraftChoice>,
    /// Every choice that we may make: the mix, then the others, best first.
    pub choices: Vec<DraftChoice>,
    /// Our defender and theirs, once they are shown and until their games are settled.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub defenders: Vec<String>,
    /// The games that a pairing has settled so far.
    pub pairs: Vec<DraftPair>,
    /// Ours who are not yet paired, or our decks that may still be played.
    pub ours_left: Vec<String>,
    /// The rival's.
    pub theirs_left: Vec<String>,
    /// One choice drawn from our mix, when that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sample: Option<Sample<DraftChoice>>,
}

/// What both sides of a draft choose at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DraftStep {
    /// One of their own, to defend.
    Defender,
    /// Two of their own, against the other side's defender.
    Attackers,
    /// One of the other side's two attackers, to refuse.
    Refusal,
    /// Some of the other side's decks, to ban.
    Ban,
    /// One of their own decks, for the next game.
    Deck,
    /// Nothing: the draft is over.
    Done,
}

/// One thing that a side may choose, and what it is worth to us.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DraftChoice {
    /// How often to make it.
    pub chance: f64,
    /// The names. In a refusal or a ban they are the other side's.
    pub choice: Vec<String>,
    /// The draft's value when this choice meets the other side's mix.
    pub value: f64,
    /// The draft's value when the other side foresees this choice.
    pub if_foreseen: f64,
}

/// A game that a pairing has settled.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DraftPair {
    /// Our fighter.
    pub ours: String,
    /// The rival.
    pub theirs: String,
    /// Our fighter's part: `defending`, `attacking`, `refused` or `left_over`.
    pub role: &'static str,
    /// Our score in that part.
    pub score: Number,
}
