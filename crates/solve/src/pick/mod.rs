//! Who to bring: the best teams of a given size, under locks, bans, a budget and group capacities.
//!
//! Teams are ranked by the objective, then by their total, then by their rows in lexicographic
//! order, always in integers. One branch and bound serves every objective. Its bounds are in
//! floating point, with a margin for rounding, so they can cost time but never an answer. A first
//! pass proves the values; a second looks among equal teams for the preferred ones.

pub(crate) mod allowed;
mod clash;
mod enumerate;
mod hitting;
mod kernels;
mod lanes;
mod limits;
mod multipliers;
mod node;
mod passes;
mod pool;
mod problem;
mod regrets;
mod relax;
mod roster;
mod scores;
mod searcher;
mod swaps;
#[cfg(test)]
mod tests;
mod units;

pub use problem::{
    Budget, Constraint, Group, Objective, PickError, Picked, Problem, Team, Totals, Value,
};

use crate::{Stop, Table};
use passes::PassResult;
use roster::Roster;
use scores::Scores;
use units::{Unit, accurate_sum};

/// The best teams of the table's rows against its columns, which `weights` may weigh.
pub fn from_table(
    table: &Table,
    objective: Objective,
    weights: Option<&[f64]>,
    problem: &Problem,
    stop: Stop,
) -> Result<Picked, PickError> {
    problem.check(table.rows())?;
    let weights = weights.filter(|_| objective != Objective::Worst);
    let scores = Scores::new(table, weights)?;
    let totals = scores.graded_totals();
    let compared = (objective != Objective::Total).then_some(table);
    let outcome = Roster::new(&totals, compared, problem).map(|roster| match objective {
        Objective::Total => passes::best_total(&roster, stop),
        Objective::Cover => passes::best_cover(&roster, &scores, stop),
        Objective::Worst => passes::best_worst(&roster, &scores, stop),
    });
    let outcome = require_team(outcome, table.rows(), problem, stop)?;
    Ok(report(outcome, scores.unit, |rows| {
        scores.value(objective, rows)
    }))
}

/// The best teams by [`Objective::Total`], which needs only each fighter's total and no table.
pub fn from_totals(totals: Totals, problem: &Problem, stop: Stop) -> Result<Picked, PickError> {
    let (unit, graded) = units::grade_totals(totals)?;
    problem.check(graded.len())?;
    let outcome = Roster::new(&graded, None, problem).map(|it| passes::best_total(&it, stop));
    let outcome = require_team(outcome, graded.len(), problem, stop)?;
    Ok(report(outcome, unit, |rows| match totals {
        Totals::Exact(totals) => Value::Exact(rows.iter().map(|&row| totals[row]).sum()),
        Totals::Real(totals) => Value::Real(accurate_sum(rows.iter().map(|&row| totals[row]))),
    }))
}

fn require_team(
    outcome: Option<PassResult>,
    rows: usize,
    problem: &Problem,
    stop: Stop,
) -> Result<PassResult, PickError> {
    match outcome {
        Some(outcome) if outcome.pool.best().is_some() => Ok(outcome),
        Some(outcome) if outcome.open_bound.is_some() => Err(PickError::Stopped),
        _ => Err(PickError::Infeasible(clash::minimal(rows, problem, stop))),
    }
}

fn report(outcome: PassResult, unit: Unit, value: impl Fn(&[usize]) -> Value) -> Picked {
    let team = |ranked: &pool::Ranked| Team {
        value: value(&ranked.rows),
        rows: ranked.rows.clone(),
    };
    let teams: Vec<Team> = outcome.pool.teams().map(team).collect();
    let best_grade = outcome.pool.best().map(|best| best.value);
    let higher = outcome.open_bound.filter(|&open| Some(open) > best_grade);
    Picked {
        optimal: outcome.open_bound.is_none(),
        bound: higher.map_or(teams[0].value, |grade| unit.value_of_grade(grade)),
        teams,
    }
}
