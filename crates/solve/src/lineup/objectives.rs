//! What each objective is worth, and the sums that stand for it.

use super::chance::sweep_chance;
use super::exact::Sum;
use super::layout::Layout;
use super::ranking::Ranked;
use super::{Fight, Objective, Problem, additive, match_chance};
use crate::Table;
use crate::assignment::Effort;

pub(super) fn value(problem: &Problem, pairs: &[(usize, usize)]) -> f64 {
    let scores = pairs.iter().map(|&pair| problem.score_at(pair));
    let fights = pairs.iter().map(|&pair| problem.fight_at(pair));
    let forfeits = std::iter::repeat_n(Fight::LOST, problem.score.columns() - pairs.len());
    match problem.objective {
        Objective::Score => careful_sum(scores),
        Objective::Margin => careful_sum(fights.map(Fight::margin)),
        Objective::Worst => scores.reduce(f64::min).unwrap_or(0.0),
        Objective::Sweep => sweep_chance(fights.chain(forfeits)),
        Objective::Match { target } => match_chance(fights.chain(forfeits), target),
    }
}

/// Neumaier's summation, which keeps the small terms when large ones cancel.
fn careful_sum(terms: impl Iterator<Item = f64>) -> f64 {
    let (mut sum, mut lost) = (0.0_f64, 0.0);
    for term in terms {
        let next = sum + term;
        lost += if sum.abs() >= term.abs() {
            (sum - next) + term
        } else {
            (term - next) + sum
        };
        sum = next;
    }
    sum + lost
}

pub(super) fn by_score(layout: &Layout, effort: &Effort) -> Ranked {
    let sum = Sum::new(layout.scores(), layout.problem.score.is_integral());
    additive::rank(layout, &sum, layout.top(), effort)
}

/// The best sums of scores, using only the `(row, column)` pairs that pass `keep`.
pub(super) fn by_score_among(
    layout: &Layout,
    keep: impl Fn((usize, usize)) -> bool,
    effort: &Effort,
) -> Ranked {
    let problem = layout.problem;
    let grid = layout.grid(|place| {
        if keep(place) {
            problem.score_at(place)
        } else {
            Table::FORBIDDEN
        }
    });
    additive::rank(
        layout,
        &Sum::new(grid, problem.score.is_integral()),
        layout.top(),
        effort,
    )
}

pub(super) fn by_margin(layout: &Layout, effort: &Effort) -> Ranked {
    let problem = layout.problem;
    let rank = |sum: Sum| additive::rank(layout, &sum, layout.top(), effort);
    let wins = || layout.view(problem.win.unwrap_or(problem.score));
    let all_sure = problem
        .win
        .iter()
        .chain(&problem.draw)
        .all(|table| table.is_integral());
    if !problem.has_draws() {
        // Without draws, the wins settle the margin.
        let mut ranked = rank(Sum::new(wins(), all_sure));
        ranked.bound = 2.0 * ranked.bound - layout.seats as f64;
        ranked
    } else if all_sure {
        let point = (layout.seats + 1) as f64;
        let weight = |fight: Fight| fight.margin() * point + fight.win;
        let mut ranked = rank(Sum::new(
            layout.grid(|place| weight(problem.fight_at(place))),
            true,
        ));
        ranked.bound = (ranked.bound / point).floor();
        ranked
    } else {
        let margins = layout.grid(|place| problem.fight_at(place).margin());
        rank(Sum::of_margins_then_wins(margins, wins(), layout.seats))
    }
}

/// Sure sweeps by their scores, then possible ones by their chances, then the rest by their scores.
pub(super) fn by_sweep(layout: &Layout, effort: &Effort) -> Ranked {
    let (problem, top) = (layout.problem, layout.top());
    let (mut ranked, mut bound) = (Ranked::proved(Vec::new()), 0.0);
    if layout.spare_rivals() == 0 {
        ranked = by_score_among(layout, |place| problem.fight_at(place).win == 1.0, effort);
        bound = 1.0;
        if ranked.seatings.len() < top {
            let logs = layout.grid(|place| problem.fight_at(place).win.ln());
            let possible = additive::rank(layout, &Sum::new(logs, false), top, effort);
            // Once this stage is proved, its first seating is the bound.
            bound = if possible.proved {
                0.0
            } else {
                possible.bound.exp().min(1.0)
            };
            ranked.extend(possible, top);
        }
    }
    if ranked.seatings.len() < top {
        ranked.extend(by_score(layout, effort), top);
    }
    if !ranked.proved {
        sort_by_value(layout, &mut ranked);
    }
    Ranked { bound, ..ranked }
}

/// Puts the seatings of stages that were cut short into the objective's order.
pub(super) fn sort_by_value(layout: &Layout, ranked: &mut Ranked) {
    let seatings = std::mem::take(&mut ranked.seatings).into_iter();
    let mut valued: Vec<_> = seatings
        .map(|seating| (value(layout.problem, &layout.pairs(&seating)), seating))
        .collect();
    valued.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.seatings = valued.into_iter().map(|(_, seating)| seating).collect();
}
