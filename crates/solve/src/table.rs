//! The validated grid of scores that every solver takes.

/// Why cells cannot be a [`Table`].
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum TableError {
    #[error("{cells} cells do not fill {rows} rows of {columns}")]
    Shape {
        rows: usize,
        columns: usize,
        cells: usize,
    },
    #[error("the cell in row {}, column {} is not a number within ±1e15", .row + 1, .column + 1)]
    OutOfRange { row: usize, column: usize },
}

/// Scores of our fighters (rows) against theirs (columns); higher is better for us.
///
/// Every cell is within [`Table::MAX_MAGNITUDE`] or is [`Table::FORBIDDEN`], so no solver meets
/// a NaN or overflows.
#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    rows: usize,
    columns: usize,
    cells: Vec<f64>,
    integral: bool,
    has_forbidden: bool,
}

impl Table {
    /// Marks a pair that may not meet. It compares below every score.
    pub const FORBIDDEN: f64 = f64::NEG_INFINITY;

    /// Integers up to here are exact in an `f64`, with room for their differences.
    pub const MAX_MAGNITUDE: f64 = 1e15;

    /// Validates cells given row by row.
    pub fn new(rows: usize, columns: usize, cells: Vec<f64>) -> Result<Self, TableError> {
        if rows.checked_mul(columns) != Some(cells.len()) {
            return Err(TableError::Shape {
                rows,
                columns,
                cells: cells.len(),
            });
        }
        let (mut integral, mut has_forbidden) = (true, false);
        for (index, &cell) in cells.iter().enumerate() {
            if cell == Self::FORBIDDEN {
                has_forbidden = true;
            } else if cell.abs() <= Self::MAX_MAGNITUDE {
                integral &= cell == (cell as i64) as f64;
            } else {
                return Err(TableError::OutOfRange {
                    row: index / columns,
                    column: index % columns,
                });
            }
        }
        Ok(Self {
            rows,
            columns,
            cells,
            integral,
            has_forbidden,
        })
    }

    /// Builds a table from `cell(row, column)`.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut cell: impl FnMut(usize, usize) -> f64,
    ) -> Result<Self, TableError> {
        let mut cells = Vec::with_capacity(rows * columns);
        for row in 0..rows {
            cells.extend((0..columns).map(|column| cell(row, column)));
        }
        Self::new(rows, columns, cells)
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The score of a pair, or `None` where it is forbidden.
    pub fn get(&self, row: usize, column: usize) -> Option<f64> {
        Some(self.row(row)[column]).filter(|&cell| cell != Self::FORBIDDEN)
    }

    /// One of our fighters against every rival, [`Table::FORBIDDEN`] included.
    pub fn row(&self, row: usize) -> &[f64] {
        &self.cells[row * self.columns..][..self.columns]
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[f64] {
        &self.cells
    }

    /// Whether every allowed cell is an integer, so that sums must be compared exactly.
    pub fn is_integral(&self) -> bool {
        self.integral
    }

    pub fn has_forbidden(&self) -> bool {
        self.has_forbidden
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_cells_that_could_hang_a_solver() {
        for bad in [f64::NAN, f64::INFINITY, -1e16] {
            let refusal = Table::new(2, 2, vec![0.0, 1.0, bad, bad]);
            assert_eq!(refusal, Err(TableError::OutOfRange { row: 1, column: 0 }));
        }
    }

    #[test]
    fn forbidden_cells_have_no_score_and_leave_a_table_integral() {
        let table = Table::new(1, 2, vec![3.0, Table::FORBIDDEN]).unwrap();
        assert_eq!((table.get(0, 0), table.get(0, 1)), (Some(3.0), None));
        assert!(table.is_integral() && table.has_forbidden());
    }
}
