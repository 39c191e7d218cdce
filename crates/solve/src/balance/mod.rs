//! A roster against itself: the mix that nobody can exploit, and who outdoes whom.
//!
//! The game is symmetric, so its value is 0 and one mix serves both sides. Where there are several
//! such mixes, Tucker's theorem says that one of them gives a share to everybody who has one in
//! any, and beats everybody else. That is the mix returned. It is the mean of corner mixes, each
//! found by giving a tiny bonus for settling the fighters still in doubt.

mod break_even;
#[cfg(test)]
mod tests;

pub use break_even::{Scan, break_even};

use crate::zero_sum::solve_cells;
use crate::{Stop, TOLERANCE, Table};

/// Small enough that a mix gives up no safety for it, and large enough for the simplex to see.
const BONUS: f64 = 1e-7;

#[derive(Debug, Clone, PartialEq)]
pub struct Balance {
    pub shares: Vec<f64>,
    /// Each fighter's margin against the mix. One below 0 has no share in any unexploitable mix.
    pub against_mix: Vec<f64>,
    /// The best that any fighter does against the mix.
    pub exploitability: f64,
    /// For each fighter, those that do at least as well against everyone, and better against some.
    pub dominated_by: Vec<Vec<usize>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the solve was stopped")]
pub struct Stopped;

/// `margins` has each fighter's wins minus losses against each, so it is square, not empty, and
/// equal to its own transpose negated.
pub fn balance(margins: &Table, stop: Stop) -> Result<Balance, Stopped> {
    let everyone = 0..margins.rows();
    // Fighters with the same results are solved as one, and split its share evenly.
    let mut kinds: Vec<Vec<usize>> = Vec::new();
    for fighter in everyone.clone() {
        let is_twin = |kind: &&mut Vec<usize>| {
            covers(margins, kind[0], fighter) && covers(margins, fighter, kind[0])
        };
        match kinds.iter_mut().find(is_twin) {
            Some(kind) => kind.push(fighter),
            None => kinds.push(vec![fighter]),
        }
    }
    let pairs = itertools::iproduct!(&kinds, &kinds);
    let cells: Vec<f64> = pairs.map(|(a, b)| margins.row(a[0])[b[0]]).collect();
    let mut shares = vec![0.0; margins.rows()];
    for (kind, share) in kinds.iter().zip(widest_mix(&cells, kinds.len(), stop)?) {
        kind.iter()
            .for_each(|&it| shares[it] = share / kind.len() as f64);
    }
    let against_mix = payoffs(margins.cells(), &shares);
    let betters = |fighter| {
        let outdoes = |&it: &usize| covers(margins, it, fighter) && !covers(margins, fighter, it);
        everyone.clone().filter(outdoes).collect()
    };
    let speck_free = |&it: &f64| if it.abs() <= TOLERANCE { 0.0 } else { it };
    Ok(Balance {
        exploitability: against_mix.iter().copied().fold(0.0, f64::max),
        against_mix: against_mix.iter().map(speck_free).collect(),
        dominated_by: everyone.clone().map(betters).collect(),
        shares,
    })
}

/// Whether `better` does at least as well as `worse` against everyone.
fn covers(margins: &Table, better: usize, worse: usize) -> bool {
    let mut cells = margins.row(better).iter().zip(margins.row(worse));
    margins.row(better)[worse] >= -TOLERANCE && cells.all(|(a, b)| a + TOLERANCE >= *b)
}

fn payoffs(cells: &[f64], mix: &[f64]) -> Vec<f64> {
    let against = |row: &[f64]| row.iter().zip(mix).map(|(a, b)| a * b).sum();
    cells.chunks_exact(mix.len()).map(against).collect()
}

fn widest_mix(cells: &[f64], size: usize, stop: Stop) -> Result<Vec<f64>, Stopped> {
    let solve = |cells: &[f64]| {
        let mix = solve_cells(cells, size, stop).ours;
        if stop() { Err(Stopped) } else { Ok(mix) }
    };
    let row = |fighter: usize| &cells[fighter * size..][..size];
    let (mut contenders, mut in_doubt) = ((0..size).collect::<Vec<_>>(), vec![true; size]);
    let (mut corner, mut sum, mut corners) = (solve(cells)?, vec![0.0; size], 0.0);
    loop {
        let against = payoffs(cells, &corner);
        let is_settled = |it: usize| corner[it] > TOLERANCE || against[it] < -TOLERANCE;
        let settled: Vec<usize> = (0..size)
            .filter(|&it| in_doubt[it] && is_settled(it))
            .collect();
        if settled.is_empty() {
            break;
        }
        settled.iter().for_each(|&it| in_doubt[it] = false);
        sum.iter_mut().zip(&corner).for_each(|(sum, it)| *sum += it);
        corners += 1.0;
        contenders.retain(|&it| against[it] >= -TOLERANCE || corner[it] > 0.0);
        let doubtful: Vec<usize> = (0..size).filter(|&it| in_doubt[it]).collect();
        if doubtful.is_empty() {
            break;
        }
        // A fighter earns the bonus by being in doubt itself, and by beating those who are.
        let merit = |it: usize| {
            f64::from(in_doubt[it]) + doubtful.iter().map(|&other| row(it)[other]).sum::<f64>()
        };
        let merits: Vec<f64> = contenders.iter().map(|&it| merit(it)).collect();
        let scale = BONUS / merits.iter().fold(1.0, |most, it| it.abs().max(most));
        let rows = contenders.iter().zip(merits);
        let favoured =
            rows.flat_map(|(&it, merit)| row(it).iter().map(move |it| it + scale * merit));
        corner = vec![0.0; size];
        for (&fighter, share) in contenders.iter().zip(solve(&favoured.collect::<Vec<_>>())?) {
            corner[fighter] = share;
        }
    }
    Ok(sum.into_iter().map(|it| it / corners).collect())
}
