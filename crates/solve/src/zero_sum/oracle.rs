//! Games too large to write out, by the double oracle: solve a small game, add the best replies to
//! its mixes, and repeat until neither side has a better one.

use super::{Assured, Equilibrium, Matrix, blend, greatest, least};
use crate::Stop;

/// For payoffs of about unit size, as chances and margins are.
const ACCURACY: f64 = 1e-9;
const FEWEST_REPLIES: usize = 4;
/// The solve ends, with its exploitability, before its lines take more payoffs than this.
const MOST_PAYOFFS_KEPT: usize = 1 << 27;

/// A game whose payoffs are computed on demand. Each side has at least one choice.
pub(crate) trait Game: Sync {
    fn rows(&self) -> usize;
    fn columns(&self) -> usize;
    fn payoff(&self, row: usize, column: usize) -> f64;
}

/// The choices that one side has in the small game.
struct Side {
    choices: Vec<usize>,
    /// Each choice's payoffs against all of the other side's.
    lines: Vec<Vec<f64>>,
    is_in: Vec<bool>,
}

impl Side {
    fn new(all_choices: usize) -> Self {
        Self {
            choices: Vec::new(),
            lines: Vec::new(),
            is_in: vec![false; all_choices],
        }
    }

    fn add(&mut self, choices: Vec<usize>, line: impl Fn(usize) -> Vec<f64> + Sync) {
        #[cfg(feature = "threads")]
        use rayon::prelude::*;
        #[cfg(feature = "threads")]
        self.lines
            .par_extend(choices.par_iter().map(|&it| line(it)));
        #[cfg(not(feature = "threads"))]
        self.lines.extend(choices.iter().map(|&it| line(it)));
        for &choice in &choices {
            self.is_in[choice] = true;
        }
        self.choices.extend(choices);
    }

    /// What each of the other side's choices yields against `mix`.
    fn payoffs_against(&self, mix: &[f64]) -> Vec<f64> {
        let lines = self.lines.iter().map(Vec::as_slice);
        blend(lines.zip(mix), self.lines[0].len())
    }

    fn spread(&self, mix: &[f64], payoff: f64) -> Assured {
        let mut spread = vec![0.0; self.is_in.len()];
        for (&choice, &chance) in self.choices.iter().zip(mix) {
            spread[choice] = chance;
        }
        Assured {
            mix: spread,
            payoff,
        }
    }

    /// The new choices that gain most. More are taken as the game grows, since each solve is fresh.
    fn best_replies(&self, gain: impl Fn(usize) -> f64) -> Vec<usize> {
        let is_useful = |&choice: &usize| !self.is_in[choice] && gain(choice) > ACCURACY / 4.0;
        let mut replies: Vec<usize> = (0..self.is_in.len()).filter(is_useful).collect();
        replies.sort_by(|&a, &b| gain(b).total_cmp(&gain(a)));
        replies.truncate(FEWEST_REPLIES.max(self.choices.len() / 8));
        replies
    }
}

/// Solves the game. If stopped, it returns the safest mixes met so far.
pub(crate) fn solve_large(game: &impl Game, stop: Stop) -> Equilibrium {
    let (rows, columns) = (game.rows(), game.columns());
    let (mut ours, mut theirs) = (Side::new(rows), Side::new(columns));
    let (mut new_rows, mut new_columns) = (vec![0], vec![0]);
    let mut our_best = ours.spread(&[], f64::NEG_INFINITY);
    let mut their_best = theirs.spread(&[], f64::INFINITY);
    loop {
        ours.add(new_rows, |row| {
            (0..columns).map(|it| game.payoff(row, it)).collect()
        });
        theirs.add(new_columns, |column| {
            (0..rows).map(|it| game.payoff(it, column)).collect()
        });
        let small = solve_small(&ours, &theirs, stop);
        let by_column = ours.payoffs_against(&small.ours);
        let by_row = theirs.payoffs_against(&small.theirs);
        if least(&by_column) > our_best.payoff {
            our_best = ours.spread(&small.ours, least(&by_column));
        }
        if greatest(&by_row) < their_best.payoff {
            their_best = theirs.spread(&small.theirs, greatest(&by_row));
        }
        new_rows = ours.best_replies(|row| by_row[row] - small.value);
        new_columns = theirs.best_replies(|column| small.value - by_column[column]);
        let kept = ours.choices.len() * columns + theirs.choices.len() * rows;
        let is_solved = their_best.payoff - our_best.payoff <= ACCURACY;
        let is_stuck = new_rows.is_empty() && new_columns.is_empty();
        if is_solved || is_stuck || kept > MOST_PAYOFFS_KEPT || stop() {
            return Equilibrium::between(our_best, their_best);
        }
    }
}

fn solve_small(ours: &Side, theirs: &Side, stop: Stop) -> Equilibrium {
    let lines = ours.lines.iter();
    let cells = lines.flat_map(|line| theirs.choices.iter().map(|&column| line[column]));
    let matrix = Matrix {
        cells: &cells.collect::<Vec<f64>>(),
        columns: theirs.choices.len(),
    };
    matrix.solve(stop)
}
