//! The values of small games, of which one draft has millions. Nothing here allocates.
//!
//! A saddle point settles most. The rest get a plain simplex on the stack, whose mixes are checked
//! on the payoffs; the few that fail the check go to the careful solver.

use super::Matrix;
use crate::NEVER_STOP;

/// The share of the payoffs' range that the plain simplex may leave exploitable.
const ACCURACY: f64 = 1e-12;
const NEGLIGIBLE: f64 = 1e-12;

/// Values games, and remembers the most that any one of them left exploitable.
#[derive(Default)]
pub(crate) struct Appraiser {
    pub(crate) worst_gap: f64,
}

impl Appraiser {
    /// The value of the game whose finite payoffs are given row by row.
    pub(crate) fn value(&mut self, cells: &[f64], columns: usize) -> f64 {
        let matrix = Matrix { cells, columns };
        let quick = match columns.max(cells.len() / columns) {
            ..=4 => bracket::<4>(matrix),
            5..=10 => bracket::<10>(matrix),
            _ => None,
        };
        let (value, gap) = match quick {
            Some((floor, ceiling)) => (floor.midpoint(ceiling), ceiling - floor),
            None => {
                let solved = matrix.solve(NEVER_STOP);
                (solved.value, solved.exploitability)
            }
        };
        self.worst_gap = self.worst_gap.max(gap);
        value
    }
}

/// The value of a game of two rows and two columns, in closed form.
pub(crate) fn two_by_two([[a, b], [c, d]]: [[f64; 2]; 2]) -> f64 {
    let floor = higher(lower(a, b), lower(c, d));
    let ceiling = lower(higher(a, c), higher(b, d));
    if floor >= ceiling {
        return floor;
    }
    // With no saddle point the two slopes have one sign, so their sum does not cancel.
    let first_row = (d - c) / ((a - b) + (d - c));
    c + first_row * (a - c)
}

// `f64::min` and `f64::max` spend time on NaN, which no payoff is.
fn lower(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

fn higher(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// What a mix of ours assures us, and what one of theirs holds us to, if the two are close.
fn bracket<const MOST: usize>(matrix: Matrix) -> Option<(f64, f64)> {
    let (mut floor, mut low) = (f64::NEG_INFINITY, f64::INFINITY);
    let mut ceilings = [f64::NEG_INFINITY; MOST];
    for row in matrix.rows() {
        let mut least = f64::INFINITY;
        for (ceiling, &cell) in ceilings.iter_mut().zip(row) {
            (*ceiling, least) = (higher(*ceiling, cell), lower(least, cell));
        }
        (floor, low) = (higher(floor, least), lower(low, least));
    }
    let ceilings = ceilings[..matrix.columns].iter().copied();
    let ceiling = ceilings.clone().fold(f64::INFINITY, lower);
    // Chances in the far tail differ by less than can be divided by.
    if ceiling - floor <= f64::MIN_POSITIVE {
        return Some((floor, ceiling));
    }
    let range = ceilings.fold(low, higher) - low;
    let (ours, theirs) = mixes::<MOST>(matrix, low, range)?;
    let (mut assured, mut ceiling) = ([0.0; MOST], f64::NEG_INFINITY);
    for (row, chance) in matrix.rows().zip(ours) {
        let mut payoff = 0.0;
        for ((sum, cell), their_chance) in assured.iter_mut().zip(row).zip(theirs) {
            *sum += chance * (cell - low);
            payoff += their_chance * (cell - low);
        }
        ceiling = higher(ceiling, payoff);
    }
    let assured = assured[..matrix.columns].iter().copied();
    let floor = assured.fold(f64::INFINITY, lower);
    (ceiling - floor <= ACCURACY * range).then_some((low + floor, low + ceiling))
}

/// Both sides' mixes, by the programme that `simplex` describes and Dantzig's rule.
fn mixes<const MOST: usize>(
    matrix: Matrix,
    low: f64,
    range: f64,
) -> Option<([f64; MOST], [f64; MOST])> {
    let (rows, scale) = (matrix.rows().len(), range.recip());
    let (mut cells, mut profits) = ([[0.0; MOST]; MOST], [0.0; MOST]);
    for (scaled, row) in cells.iter_mut().zip(matrix.rows()) {
        for (scaled, cell) in scaled.iter_mut().zip(row) {
            *scaled = 1.0 + (cell - low) * scale;
        }
    }
    profits[..matrix.columns].fill(1.0);
    let mut limits = [1.0; MOST];
    // Their choices are numbered from 0, and the slacks of ours from `MOST`.
    let mut basic: [usize; MOST] = std::array::from_fn(|row| MOST + row);
    let mut nonbasic: [usize; MOST] = std::array::from_fn(|column| column);
    for _ in 0..4 * MOST {
        let richer = |best: usize, it: usize| {
            if profits[it] > profits[best] {
                it
            } else {
                best
            }
        };
        let column = (1..MOST).fold(0, richer);
        if profits[column] <= NEGLIGIBLE {
            let ours = shares(
                nonbasic.map(|it| it.wrapping_sub(MOST)),
                profits.map(|it| -it),
            );
            return ours.zip(shares(basic, limits));
        }
        let blocking = (0..rows).filter(|&row| cells[row][column] > NEGLIGIBLE);
        let row = blocking.reduce(|best, it| {
            let is_sooner = limits[it] * cells[best][column] < limits[best] * cells[it][column];
            if is_sooner { it } else { best }
        })?;
        let inverse = std::mem::replace(&mut cells[row][column], 1.0).recip();
        let (pivot_row, step) = (cells[row].map(|it| it * inverse), limits[row] * inverse);
        let eliminate = |line: &mut [f64; MOST]| {
            let factor = line[column];
            *line = std::array::from_fn(|it| line[it] - factor * pivot_row[it]);
            line[column] = -factor * inverse;
            factor
        };
        for (line, limit) in cells[..rows].iter_mut().zip(&mut limits) {
            *limit -= eliminate(line) * step;
        }
        eliminate(&mut profits);
        (cells[row], limits[row]) = (pivot_row, step);
        std::mem::swap(&mut basic[row], &mut nonbasic[column]);
    }
    None
}

/// The weights as a mix over the choices that own them. Owners past the end are left out.
fn shares<const MOST: usize>(owners: [usize; MOST], weights: [f64; MOST]) -> Option<[f64; MOST]> {
    let mut mix = [0.0; MOST];
    for (owner, weight) in owners.into_iter().zip(weights) {
        if let Some(share) = mix.get_mut(owner) {
            *share = higher(weight, 0.0);
        }
    }
    let scale = mix.iter().sum::<f64>().recip();
    scale.is_finite().then(|| mix.map(|it| it * scale))
}
