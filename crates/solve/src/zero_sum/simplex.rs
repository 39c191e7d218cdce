//! The dense simplex method on a game.
//!
//! With payoffs `A` scaled to lie between 1 and 2, their weights `y` maximise `Σ y` under
//! `A y ≤ 1`, and the duals are our weights. Columns enter by the steepest edge, whose lengths come
//! almost free with the pivot. Right-hand sides are nudged apart so that degenerate games do not
//! cycle, and a cap on pivots ends the solve even if they did.

use multiversion::multiversion;

use super::Matrix;
use crate::Stop;

const LEAST_IMPROVEMENT: f64 = 1e-12;
const PIVOTS_PER_CHOICE: usize = 20;
const CELLS_BETWEEN_STOP_CHECKS: usize = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Settings {
    nudge: f64,
    least_pivot: f64,
}

impl Settings {
    /// Tried in turn until one is accurate; the later ones take other paths through the vertices.
    pub(super) const ATTEMPTS: [Self; 3] = [
        Self {
            nudge: 1e-10,
            least_pivot: 1e-9,
        },
        Self {
            nudge: 1e-8,
            least_pivot: 1e-7,
        },
        Self {
            nudge: 1e-12,
            least_pivot: 1e-11,
        },
    ];
}

#[derive(Clone, Copy)]
enum Variable {
    Column(usize),
    SlackOfRow(usize),
}

/// The condensed tableau: a row for each basic variable, and a column for each other one.
pub(super) struct Tableau {
    cells: Vec<f64>,
    /// The basic variables' values under the nudged right-hand sides, and under the true ones.
    nudged: Vec<f64>,
    exact: Vec<f64>,
    /// What a unit of each nonbasic variable adds to the objective.
    profits: Vec<f64>,
    /// One plus each column's squared length.
    lengths: Vec<f64>,
    basic: Vec<Variable>,
    nonbasic: Vec<Variable>,
    settings: Settings,
}

impl Tableau {
    pub(super) fn new(matrix: Matrix, (low, high): (f64, f64), settings: Settings) -> Self {
        let (rows, columns) = (matrix.rows().len(), matrix.columns);
        let scaled = |cell: &f64| 1.0 + (cell - low) / (high - low);
        let cells: Vec<f64> = matrix.cells.iter().map(scaled).collect();
        let mut lengths = vec![1.0; columns];
        for row in cells.chunks_exact(columns) {
            lengths
                .iter_mut()
                .zip(row)
                .for_each(|(sum, cell)| *sum += cell * cell);
        }
        // Square roots have no small linear relations, so the nudges do not cancel.
        let nudged =
            |row: usize| 1.0 + settings.nudge * ((row as f64 + 1.7).sqrt() * 997.0).fract();
        Self {
            cells,
            nudged: (0..rows).map(nudged).collect(),
            exact: vec![1.0; rows],
            profits: vec![1.0; columns],
            lengths,
            basic: (0..rows).map(Variable::SlackOfRow).collect(),
            nonbasic: (0..columns).map(Variable::Column).collect(),
            settings,
        }
    }

    /// Pivots until no column improves; false if the caller stopped it first.
    pub(super) fn optimise(&mut self, stop: Stop) -> bool {
        let between_checks = CELLS_BETWEEN_STOP_CHECKS.div_ceil(self.cells.len());
        for pivots in 1..=PIVOTS_PER_CHOICE * (self.basic.len() + self.nonbasic.len()) {
            let Some(column) = self.entering() else { break };
            let entries = self.cells[column..].iter().step_by(self.nonbasic.len());
            let entries: Vec<f64> = entries.copied().collect();
            match self.leaving(&entries) {
                Some(row) => self.pivot(row, column, &entries),
                // The programme is bounded, so this column's profit is only rounding.
                None => self.profits[column] = 0.0,
            }
            if pivots % between_checks == 0 && stop() {
                return false;
            }
        }
        true
    }

    fn entering(&self) -> Option<usize> {
        let mut best = (0.0, None);
        for (column, (&profit, length)) in self.profits.iter().zip(&self.lengths).enumerate() {
            if profit > LEAST_IMPROVEMENT && profit * profit > best.0 * length {
                best = (profit * profit / length, Some(column));
            }
        }
        best.1
    }

    /// Harris's ratio test: of the rows that block almost first, the one with the largest pivot.
    fn leaving(&self, entries: &[f64]) -> Option<usize> {
        let slack = self.settings.nudge / 100.0;
        let blocking =
            || (0..entries.len()).filter(|&row| entries[row] > self.settings.least_pivot);
        let ratio = |row: usize, slack: f64| (self.nudged[row].max(0.0) + slack) / entries[row];
        let longest = blocking().map(|row| ratio(row, slack)).reduce(f64::min)?;
        let near = blocking().filter(|&row| ratio(row, 0.0) <= longest);
        near.max_by(|&a, &b| entries[a].total_cmp(&entries[b]))
    }

    fn pivot(&mut self, row: usize, column: usize, entries: &[f64]) {
        let (width, inverse) = (self.nonbasic.len(), entries[row].recip());
        self.nudged[row] = self.nudged[row].max(0.0);
        for values in [&mut self.nudged, &mut self.exact] {
            let step = values[row] * inverse;
            values
                .iter_mut()
                .zip(entries)
                .for_each(|(value, entry)| *value -= entry * step);
            values[row] = step;
        }
        let old_row = &mut self.cells[row * width..][..width];
        old_row[column] = 1.0;
        let new_row: Vec<f64> = old_row.iter().map(|cell| cell * inverse).collect();
        old_row.copy_from_slice(&new_row);
        let profit = std::mem::take(&mut self.profits[column]);
        self.profits
            .iter_mut()
            .zip(&new_row)
            .for_each(|(it, cell)| *it -= profit * cell);
        eliminate(
            &mut self.cells,
            (row, column),
            &new_row,
            entries,
            &mut self.lengths,
        );
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
    }

    pub(super) fn row_weights(&self) -> Vec<f64> {
        let mut weights = vec![0.0; self.basic.len()];
        for (variable, profit) in self.nonbasic.iter().zip(&self.profits) {
            if let Variable::SlackOfRow(row) = *variable {
                weights[row] = -profit;
            }
        }
        weights
    }

    /// Their weights under the true right-hand sides, which are exact unless the nudge chose a
    /// basis that they make infeasible, and under the nudged ones.
    pub(super) fn column_weights(&self) -> [Vec<f64>; 2] {
        [&self.exact, &self.nudged].map(|values| {
            let mut weights = vec![0.0; self.nonbasic.len()];
            for (variable, &value) in self.basic.iter().zip(values) {
                if let Variable::Column(column) = *variable {
                    weights[column] = value;
                }
            }
            weights
        })
    }
}

/// Takes the new pivot row out of every other, and measures the columns on the way.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn eliminate(
    cells: &mut [f64],
    (pivot_row, pivot_column): (usize, usize),
    new_row: &[f64],
    entries: &[f64],
    lengths: &mut [f64],
) {
    lengths.fill(1.0);
    for (index, (row, &entry)) in cells
        .chunks_exact_mut(new_row.len())
        .zip(entries)
        .enumerate()
    {
        let factor = if index == pivot_row {
            0.0
        } else {
            row[pivot_column] = 0.0;
            entry
        };
        for ((cell, source), length) in row.iter_mut().zip(new_row).zip(lengths.iter_mut()) {
            *cell -= factor * source;
            *length += *cell * *cell;
        }
    }
}
