//! Ranks line-ups by a sum of weights.
//!
//! The best assignment, found in floating point, is the answer if its prices prove it and no rule
//! is broken. Otherwise those prices start an exact branch and bound: over teams under a budget,
//! and seat by seat for the order rule and for runners-up.

mod budget;
mod search;
mod seats;

use super::exact::{SHARE_OF_TOLERANCE, Sum};
use super::layout::{Layout, Seating};
use super::ranking::Ranked;
use crate::Table;
use crate::assignment::{self, Effort, Grid, Matching};
use search::Search;

/// The `top` seatings with the greatest sum.
pub(super) fn rank(layout: &Layout, sum: &Sum, top: usize, effort: &Effort) -> Ranked {
    let grid = &sum.grid;
    let filled = if grid.is_complete() {
        layout.fill_freely()
    } else {
        layout
            .fill(|seat, candidate| grid.allows(seat, candidate))
            .ok()
    };
    let Some(cheapest) = filled.filter(|seating| layout.affords(seating)) else {
        return Ranked::proved(Vec::new());
    };
    if layout.seats == 0 {
        return Ranked::proved(vec![cheapest]);
    }

    let harmless = sum.harmless_gap().filter(|_| top == 1);
    let aim = harmless.unwrap_or(SHARE_OF_TOLERANCE) / 2.0;
    let rough = assignment::solve(grid, &layout.roles, aim, effort);
    let best = completed(&rough, grid);
    if let (Some(harmless), Some(best)) = (harmless, &best)
        && layout.permits(best)
        && rough.proved_gap(grid, &layout.roles) <= harmless
    {
        return Ranked::proved(vec![best.clone()]);
    }

    let mut search = Search::new(layout, sum, top, effort);
    for seating in best.iter().chain([&cheapest]) {
        search.offer_with_repair(seating);
    }
    let mut ranked = search.run(&rough, &cheapest);
    if !ranked.proved {
        // Prices caught halfway through an auction bound worse than none.
        let best_of = |seat| grid.of_seat(seat).iter().copied().fold(f64::MIN, f64::max);
        ranked.bound = ranked.bound.min((0..layout.seats).map(best_of).sum());
    }
    ranked
}

/// Up to `count` seatings of the `(seat, candidate)` pairs that `allows`, in no order.
pub(super) fn any(
    layout: &Layout,
    allows: impl Fn(usize, usize) -> bool,
    count: usize,
    effort: &Effort,
) -> Ranked {
    effort.spend(layout.cells());
    match layout.fill(&allows) {
        Err(_) => Ranked::proved(Vec::new()),
        Ok(seating) if count == 1 && layout.permits(&seating) => Ranked::proved(vec![seating]),
        Ok(_) => {
            let grid = Grid::from_fn(layout.seats, layout.candidates(), |seat, candidate| {
                if allows(seat, candidate) {
                    0.0
                } else {
                    Table::FORBIDDEN
                }
            });
            rank(layout, &Sum::new(grid, true), count, effort)
        }
    }
}

/// A seating that keeps every constraint, if there is one.
pub(super) fn any_allowed(layout: &Layout, effort: &Effort) -> Ranked {
    any(
        layout,
        |seat, candidate| layout.allows(layout.place(seat, candidate)),
        1,
        effort,
    )
}

/// The matching, with any seat that an interrupted solver left empty filled greedily.
fn completed(matching: &Matching<f64>, grid: &Grid) -> Option<Seating> {
    let mut free = vec![true; matching.prices().len()];
    for &candidate in matching.holdings().iter().flatten() {
        free[candidate] = false;
    }
    let fill = |(seat, held): (usize, &Option<usize>)| {
        held.or_else(|| {
            let gain =
                |candidate: usize| grid.of_seat(seat)[candidate] - matching.prices()[candidate];
            let open = (0..free.len()).filter(|&c| free[c] && grid.allows(seat, c));
            let choice = open.max_by(|&a, &b| gain(a).total_cmp(&gain(b)))?;
            free[choice] = false;
            Some(choice)
        })
    };
    matching.holdings().iter().enumerate().map(fill).collect()
}
