//! The whole table.

use std::sync::Arc;

use counterpick_solve::Table;
use serde::{Serialize, Serializer};

use crate::Number;
use crate::answer::{Duel, FormulaDuel};

/// Every fighter of ours against every rival.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Matchups {
    /// The rows' names.
    pub ours: Vec<String>,
    /// The columns' names.
    pub theirs: Vec<String>,
    /// Each pair's score, in the input's own units and sign.
    pub score: Grid,
    /// Each pair's chance that ours wins, where the rules know it.
    pub win: Option<Grid>,
    /// Each pair's chance of a draw, where the rules know it.
    pub draw: Option<Grid>,
    /// Whether lower scores are better.
    pub minimize: bool,
    /// Each pair's duel, under the `pokemon` rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duels: Option<Vec<Vec<Duel>>>,
    /// Under the `formula` rules, the duels that were asked for in full.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub details: Vec<FormulaDuel>,
}

/// A figure for each pair: ours in rows, theirs in columns.
#[derive(Debug, Clone, PartialEq)]
pub struct Grid(pub(crate) Arc<Table>);

impl Grid {
    pub(crate) fn new(table: Table) -> Self {
        Self(Arc::new(table))
    }

    /// A pair's figure; `None` where the pair is forbidden or outside the grid.
    pub fn get(&self, row: usize, column: usize) -> Option<f64> {
        let is_inside = row < self.0.rows() && column < self.0.columns();
        is_inside.then(|| self.0.get(row, column))?
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let table = &self.0;
        serializer.collect_seq((0..table.rows()).map(|row| {
            let cells = (0..table.columns()).map(|column| table.get(row, column));
            cells.map(|cell| cell.map(Number::from)).collect::<Vec<_>>()
        }))
    }
}
