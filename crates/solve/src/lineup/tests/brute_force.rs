//! Every line-up of a problem, straight from the definitions and sharing no code with the solver.

use super::cases::Case;
use crate::lineup::{Objective, Target};

pub(super) type Pairs = Vec<(usize, usize)>;

/// Every line-up that keeps the constraints, with its pairs by rising column.
pub(super) fn all_lineups(case: &Case) -> Vec<Pairs> {
    let mut found = Vec::new();
    extend(case, 0, &mut Vec::new(), &mut found);
    found
}

fn fights(case: &Case) -> usize {
    let present = (0..case.score.rows()).filter(|row| !case.banned.contains(row));
    present.count().min(case.score.columns())
}

fn extend(case: &Case, column: usize, pairs: &mut Pairs, found: &mut Vec<Pairs>) {
    if pairs.len() + (case.score.columns() - column) < fights(case) {
        return;
    }
    if column == case.score.columns() {
        return found.extend(is_legal(case, pairs).then(|| pairs.clone()));
    }
    extend(case, column + 1, pairs, found);
    for row in 0..case.score.rows() {
        if pairs.iter().all(|pair| pair.0 != row) {
            pairs.push((row, column));
            extend(case, column + 1, pairs, found);
            pairs.pop();
        }
    }
}

pub(super) fn is_legal(case: &Case, pairs: &[(usize, usize)]) -> bool {
    let plays = |row: &usize| pairs.iter().any(|pair| pair.0 == *row);
    let every_two = |holds: &dyn Fn(usize, usize) -> bool| {
        (0..pairs.len()).all(|later| {
            pairs[..later]
                .iter()
                .all(|earlier| holds(earlier.0, pairs[later].0))
        })
    };
    pairs.len() == fights(case)
        && pairs.is_sorted_by(|a, b| a.1 < b.1)
        && every_two(&|earlier, later| earlier != later)
        && pairs
            .iter()
            .all(|&(row, column)| case.score.get(row, column).is_some())
        && case.fixed.iter().all(|pair| pairs.contains(pair))
        && case.locked.iter().all(plays)
        && !case.banned.iter().any(plays)
        && (case.budget.iter()).all(|(costs, limit)| {
            pairs.iter().map(|pair| costs[pair.0]).sum::<f64>() <= limit + 1e-9
        })
        && (case.order.iter()).all(|(ratings, tolerance)| {
            every_two(&|earlier, later| ratings[later] - ratings[earlier] <= *tolerance)
        })
}

/// One unit of [`merit`] is 2⁻⁶⁰, which keeps tiny scores beside huge ones.
pub(super) const UNIT: f64 = (1_u64 << 60) as f64;

/// The objective, then what decides between equals.
pub(super) fn merit(case: &Case, pairs: &[(usize, usize)]) -> (i128, i128) {
    let exact = |value: f64| (value * UNIT) as i128;
    let scores = pairs
        .iter()
        .map(|&(row, column)| exact(case.score.row(row)[column]));
    let sum: i128 = scores.clone().sum();
    let chances: Vec<(f64, f64)> = (pairs.iter())
        .map(|&(row, column)| {
            (
                case.win.row(row)[column],
                case.draw.as_ref().map_or(0.0, |draw| draw.row(row)[column]),
            )
        })
        .collect();
    let forfeits = case.score.columns() - pairs.len();
    match case.objective {
        Objective::Score => (sum, 0),
        Objective::Worst => (scores.min().unwrap_or(0), sum),
        Objective::Margin => {
            let wins: f64 = chances.iter().map(|fight| fight.0).sum();
            let losses: f64 = chances.iter().map(|(win, draw)| 1.0 - win - draw).sum();
            (exact(wins - losses), exact(wins))
        }
        Objective::Sweep => {
            let chance = chance_of(&chances, 0, forfeits, &|wins, _| {
                wins == case.score.columns()
            });
            let is_sure = forfeits > 0
                || chances.iter().any(|fight| fight.0 == 0.0)
                || chances.iter().all(|fight| fight.0 == 1.0);
            (exact(chance), if is_sure { sum } else { 0 })
        }
        Objective::Match { target } => {
            let succeeds = |wins, losses| match target {
                Target::Majority => wins > losses,
                Target::Wins(target) => wins >= target,
                Target::HalfPoints(halves) => case.score.columns() + wins >= halves + losses,
            };
            (exact(chance_of(&chances, 0, forfeits, &succeeds)), sum)
        }
    }
}

/// Walks through every result of every fight.
pub(super) fn chance_of(
    fights: &[(f64, f64)],
    wins: usize,
    losses: usize,
    succeeds: &dyn Fn(usize, usize) -> bool,
) -> f64 {
    let Some((&(win, draw), rest)) = fights.split_first() else {
        return f64::from(succeeds(wins, losses));
    };
    let results = [(win, 1, 0), (draw, 0, 0), (1.0 - win - draw, 0, 1)];
    let possible = results.into_iter().filter(|result| result.0 > 1e-12);
    possible
        .map(|(chance, won, lost)| chance * chance_of(rest, wins + won, losses + lost, succeeds))
        .sum()
}
