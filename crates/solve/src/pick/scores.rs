//! A table with its rivals' weights, and the exact value of a team on it.

use super::units::{MAX_RAW_SUM, Unit, accurate_sum, fine};
use super::{Objective, PickError, Value};
use crate::Table;

pub(super) struct Scores<'a> {
    pub(super) table: &'a Table,
    pub(super) unit: Unit,
    weights: Vec<f64>,
}

impl<'a> Scores<'a> {
    pub(super) fn new(table: &'a Table, weights: Option<&[f64]>) -> Result<Self, PickError> {
        let columns = table.columns();
        let weights = weights.map_or_else(|| vec![1.0; columns], <[f64]>::to_vec);
        if columns == 0 || weights.len() != columns {
            return Err(PickError::Malformed(
                "a pick needs rivals, and one weight for each",
            ));
        }
        if let Some(index) = table.cells().iter().position(|&it| it == Table::FORBIDDEN) {
            let (row, column) = (index / columns, index % columns);
            return Err(PickError::Forbidden { row, column });
        }
        let allowed = 0.0..=Table::MAX_MAGNITUDE;
        if let Some(column) = weights.iter().position(|it| !allowed.contains(it)) {
            return Err(PickError::Weight { column });
        }
        let whole = table.is_integral() && weights.iter().all(|weight| weight.fract() == 0.0);
        let unit = if whole { Unit::Whole } else { Unit::Fine };
        let weighted = table
            .cells()
            .chunks_exact(columns)
            .flat_map(|row| row.iter().zip(&weights));
        let size: f64 = weighted.map(|(cell, weight)| cell.abs() * weight).sum();
        if size * unit.raw_per_one() >= MAX_RAW_SUM {
            return Err(PickError::TooLarge);
        }
        Ok(Self {
            table,
            unit,
            weights,
        })
    }

    /// The weighted raw numbers of `cells`, which hold one score for each rival.
    pub(super) fn raw<'b>(&'b self, cells: &'b [f64]) -> impl Iterator<Item = i128> + 'b {
        let weighted = cells.iter().zip(&self.weights);
        weighted.map(|(&cell, &weight)| match self.unit {
            Unit::Whole => i128::from(cell as i64) * i128::from(weight as i64),
            Unit::Fine => fine(cell * weight),
        })
    }

    pub(super) fn graded_totals(&self) -> Vec<i128> {
        let total = |row| self.unit.grade(self.raw(self.table.row(row)).sum());
        (0..self.table.rows()).map(total).collect()
    }

    /// The best score among `rows` against each rival.
    pub(super) fn best_cells(&self, rows: &[usize]) -> Vec<f64> {
        let mut best = vec![f64::NEG_INFINITY; self.table.columns()];
        for &row in rows {
            for (best, &cell) in best.iter_mut().zip(self.table.row(row)) {
                *best = if cell > *best { cell } else { *best };
            }
        }
        best
    }

    pub(super) fn cover_grade(&self, rows: &[usize]) -> i128 {
        self.unit.grade(self.raw(&self.best_cells(rows)).sum())
    }

    pub(super) fn worst_grade(&self, rows: &[usize]) -> i128 {
        let least = self.raw(&self.best_cells(rows)).min();
        self.unit.grade(least.unwrap_or_default())
    }

    /// The highest grade of a cell under `grade`, or else the grade just under it.
    pub(super) fn highest_grade_below(&self, grade: i128) -> i128 {
        let lowest = self.unit.lowest_raw(grade);
        let cells = (0..self.table.rows()).flat_map(|row| self.raw(self.table.row(row)));
        let highest = cells.filter(|&cell| cell < lowest).max();
        highest.map_or(grade - 1, |cell| self.unit.grade(cell))
    }

    /// The value to report, which grading has not rounded.
    pub(super) fn value(&self, objective: Objective, rows: &[usize]) -> Value {
        let best = self.best_cells(rows);
        let summed: Vec<&[f64]> = match objective {
            Objective::Total => rows.iter().map(|&row| self.table.row(row)).collect(),
            Objective::Cover => vec![&best],
            Objective::Worst => {
                return match self.unit {
                    Unit::Whole => Value::Exact(self.worst_grade(rows)),
                    Unit::Fine => Value::Real(best.into_iter().fold(f64::INFINITY, f64::min)),
                };
            }
        };
        match self.unit {
            Unit::Whole => Value::Exact(summed.iter().flat_map(|cells| self.raw(cells)).sum()),
            Unit::Fine => {
                let terms = summed.iter().flat_map(|it| it.iter().zip(&self.weights));
                Value::Real(accurate_sum(terms.map(|(cell, weight)| cell * weight)))
            }
        }
    }
}
