//! The table behind an answer, ready to draw.

use serde::Serialize;

use crate::Number;

/// The matchups as labels and shades, with an answer's choices marked.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct HeatMap {
    /// What the figures are, for a person.
    pub caption: String,
    /// The columns' names.
    pub theirs: Vec<String>,
    /// One for each fighter of ours, in the file's order.
    pub rows: Vec<HeatRow>,
}

/// One fighter of ours against every rival.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct HeatRow {
    /// The fighter.
    pub name: String,
    /// Whether the answer fields it.
    pub in_team: bool,
    /// One for each rival.
    pub cells: Vec<HeatCell>,
}

/// One pair.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct HeatCell {
    /// The figure as the reports print it, with any mark of what it leaves out.
    pub label: String,
    /// From 0 (worst for us) through 3 (even) to 6 (best); `None` for a forbidden pair.
    pub shade: Option<u8>,
    /// Whether the answer has this pair meet.
    pub chosen: bool,
    /// The pair's score; `None` for a forbidden pair.
    pub score: Option<Number>,
    /// The chance that ours wins, where the rules know it.
    pub win: Option<f64>,
    /// The chance of a draw, where the rules know it.
    pub draw: Option<f64>,
}
