//! Who fights whom: the best line-ups by any objective, under a league's constraints.
//!
//! A [`Problem`] becomes a `Layout` of seats (the shorter side) and candidates. `margin`, `score`
//! and `sweep` are sums of weights, which `additive` ranks; `worst` and `match` call on it in turn.

mod additive;
mod chance;
mod clash;
mod exact;
mod layout;
mod match_play;
mod objectives;
mod opening;
mod problem;
mod ranking;
mod strengths;
mod validate;
mod worst;

#[cfg(test)]
mod tests;

pub use chance::{Fight, Target, margin_distribution, match_chance};
pub use problem::{Budget, Clash, Constraint, Error, Lineup, Objective, Order, Problem, Solution};
pub use strengths::by_strength;

use crate::Stop;
use crate::assignment::Effort;
use layout::Layout;

/// Ranks the best line-ups. It runs on one thread, so a proved answer is always the same.
pub fn solve(problem: &Problem, stop: Stop) -> Result<Solution, Error> {
    validate::check(problem)?;
    let effort = Effort::new(stop);
    let infeasible = || Error::Infeasible(clash::explain(problem, &effort));
    let layout = Layout::new(problem).ok_or_else(infeasible)?;
    let ranked = match problem.objective {
        Objective::Score => objectives::by_score(&layout, &effort),
        Objective::Margin => objectives::by_margin(&layout, &effort),
        Objective::Sweep => objectives::by_sweep(&layout, &effort),
        Objective::Worst => worst::rank(&layout, &effort),
        Objective::Match { target } => match_play::rank(&layout, target, &effort),
    };
    let lineups: Vec<Lineup> = (ranked.seatings.iter())
        .map(|seating| {
            let pairs = layout.pairs(seating);
            let value = objectives::value(problem, &pairs);
            Lineup { pairs, value }
        })
        .collect();
    match lineups.first() {
        Some(best) => Ok(Solution {
            optimal: ranked.proved,
            bound: if ranked.proved {
                best.value
            } else {
                ranked.bound.max(best.value)
            },
            lineups,
        }),
        None if ranked.proved => Err(infeasible()),
        None => Err(Error::Stopped),
    }
}
