//! What a caller asks of the line-up solver, and what it gets back.

use super::chance::Target;
use crate::Table;

/// What a line-up maximises.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    /// Expected wins minus losses; between equals, expected wins.
    Margin,
    /// The sum of scores.
    Score,
    /// The lowest score; between equals, the sum of scores.
    Worst,
    /// The chance of winning every fight. A spare rival is a loss.
    Sweep,
    /// The chance of reaching `target`. A spare rival is a loss.
    Match { target: Target },
}

/// A cap on the summed cost of the rows that play.
#[derive(Debug, Clone, Copy)]
pub struct Budget<'a> {
    /// One for each row.
    pub costs: &'a [f64],
    pub limit: f64,
}

/// Nobody plays in a later column than a team-mate rated more than `tolerance` below.
#[derive(Debug, Clone, Copy)]
pub struct Order<'a> {
    /// One for each row.
    pub ratings: &'a [f64],
    pub tolerance: f64,
}

/// One fighter (row) to one rival (column), until either side runs out.
///
/// Start from [`Problem::new`] and set the fields that apply.
#[derive(Debug, Clone, Copy)]
pub struct Problem<'a> {
    /// The scores. This table alone says which pairs are forbidden.
    pub score: &'a Table,
    /// The chance of winning each fight, which every objective but `Score` and `Worst` needs.
    pub win: Option<&'a Table>,
    /// The chance of drawing each fight; none are drawn without it.
    pub draw: Option<&'a Table>,
    pub objective: Objective,
    /// `(row, column)` pairs that must meet.
    pub fixed: &'a [(usize, usize)],
    /// Rows that must play.
    pub locked: &'a [usize],
    /// Rows that leave the roster, so that rivals may become spare.
    pub banned: &'a [usize],
    pub budget: Option<Budget<'a>>,
    pub order: Option<Order<'a>>,
    /// How many distinct line-ups to rank; at least one is.
    pub top: usize,
}

impl<'a> Problem<'a> {
    /// The single best line-up, with no chances and no constraints.
    pub fn new(score: &'a Table, objective: Objective) -> Self {
        Self {
            score,
            win: None,
            draw: None,
            objective,
            fixed: &[],
            locked: &[],
            banned: &[],
            budget: None,
            order: None,
            top: 1,
        }
    }
}

/// Who meets whom, and what that is worth.
#[derive(Debug, Clone, PartialEq)]
pub struct Lineup {
    /// `(row, column)`, by rising column.
    pub pairs: Vec<(usize, usize)>,
    /// The objective. An empty line-up has 0 for its sum and for its worst score.
    pub value: f64,
}

/// The best line-ups found.
#[derive(Debug, Clone, PartialEq)]
pub struct Solution {
    /// Best first, never empty, and shorter than asked only if no more exist or were found.
    pub lineups: Vec<Lineup>,
    /// Whether the whole ranking is proved.
    pub optimal: bool,
    /// No line-up has a higher value.
    pub bound: f64,
}

/// One of the things that a line-up must respect.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Constraint {
    /// The table's forbidden pairs, taken together.
    Forbidden,
    Fixed {
        row: usize,
        column: usize,
    },
    Locked(usize),
    Banned(usize),
    Budget,
    Order,
}

/// Why no line-up exists.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Clash {
    /// These rows must all play, but between them may meet only these fewer columns.
    Rows {
        rows: Vec<usize>,
        columns: Vec<usize>,
    },
    /// These columns must all be met, but between them may meet only these fewer rows.
    Columns {
        columns: Vec<usize>,
        rows: Vec<usize>,
    },
    /// These cannot all hold. Without any one of them the rest can, unless the search was stopped.
    Constraints(Vec<Constraint>),
}

/// Why there is no [`Solution`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("no line-up meets the constraints")]
    Infeasible(Clash),
    #[error("the search was stopped before it found a line-up that meets the constraints")]
    Stopped,
    #[error("this objective needs the chance of winning each fight")]
    NeedsChances,
    #[error("the chances in row {}, column {} are not between 0 and 1", .row + 1, .column + 1)]
    NotAChance { row: usize, column: usize },
    /// A part of the [`Problem`] does not fit its table: the caller's mistake.
    #[error("{0}")]
    Malformed(&'static str),
}
