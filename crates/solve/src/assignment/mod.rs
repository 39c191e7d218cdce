//! The assignment problem: give every *seat* a different *candidate*, for the most weight.
//!
//! Seats are the shorter side. Shortest augmenting paths decide every answer. They are quick on
//! sparse or tied tables and crawl where all seats want the same candidates, as with Elo ratings,
//! so once they have cost a pass over the table an auction finds prices for them instead.

mod auction;
mod effort;
mod grid;
mod hall;
mod kernels;
mod matching;
mod paths;

pub(crate) use effort::Effort;
pub(crate) use grid::{Amount, Grid, Role, Weights};
pub(crate) use hall::{Shortage, fill_seats};
pub(crate) use matching::Matching;
pub(crate) use paths::PathEnd;

use auction::Auction;

/// Shortest paths may cost one pass over the table and this many cells before the auction starts.
const SMALL_WORK: u64 = 1 << 18;

/// Seats everyone to within about `gap` of the most weight, in floating point.
///
/// The seats must be fillable (see [`fill_seats`]). The matching is partial if `effort` ran out.
pub(crate) fn solve(grid: &Grid, roles: &[Role], gap: f64, effort: &Effort) -> Matching<f64> {
    let mut matching = Matching::cold(grid, roles);
    let tastes_differ = 2 * matching.holdings().iter().flatten().count() > grid.seats();
    let trial = grid.cells().len() as u64 + SMALL_WORK;
    let finish = |matching: &mut Matching<f64>| matching.complete(grid, roles, 0, f64::FAR, effort);
    if effort.within(trial, || finish(&mut matching)) != PathEnd::Interrupted || effort.is_spent() {
        return matching;
    }

    let slack = gap / grid.seats() as f64;
    let mut auction = Auction::new(grid, roles);
    let slack = auction.run(slack, tastes_differ, effort);
    let mut warm = Matching::warm(grid, roles, auction.prices(), auction.holdings(), slack);
    finish(&mut warm);
    warm
}
