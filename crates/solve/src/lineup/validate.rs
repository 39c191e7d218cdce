//! Checks a [`Problem`] once, so that the solvers can trust it.

use super::{Error, Objective, Problem};
use crate::{TOLERANCE, Table};

pub(super) fn check(problem: &Problem) -> Result<(), Error> {
    let (rows, columns) = (problem.score.rows(), problem.score.columns());
    let require = |holds: bool, fault| holds.then_some(()).ok_or(Error::Malformed(fault));
    let one_each = |values: &[f64]| {
        values.len() == rows
            && values
                .iter()
                .all(|value| value.abs() <= Table::MAX_MAGNITUDE)
    };

    let mut chances = problem.win.iter().chain(&problem.draw);
    require(
        chances.all(|table| (table.rows(), table.columns()) == (rows, columns)),
        "the chances and the scores differ in shape",
    )?;
    require(
        problem
            .locked
            .iter()
            .chain(problem.banned)
            .all(|&row| row < rows)
            && problem
                .fixed
                .iter()
                .all(|&(row, column)| row < rows && column < columns),
        "a constraint names a fighter outside the table",
    )?;
    if let Some(budget) = problem.budget {
        require(
            one_each(budget.costs),
            "every fighter needs a cost within ±1e15",
        )?;
        require(!budget.limit.is_nan(), "the budget is not a number")?;
    }
    if let Some(order) = problem.order {
        require(
            one_each(order.ratings),
            "every fighter needs a rating within ±1e15",
        )?;
        require(
            order.tolerance >= 0.0,
            "the order tolerance must be 0 or more",
        )?;
    }
    match problem.objective {
        Objective::Score | Objective::Worst => Ok(()),
        Objective::Margin | Objective::Sweep | Objective::Match { .. } => check_chances(problem),
    }
}

fn check_chances(problem: &Problem) -> Result<(), Error> {
    let wins = problem.win.ok_or(Error::NeedsChances)?.cells();
    let scores = problem.score.cells();
    let is_faulty = |&cell: &usize| {
        let (win, draw) = (
            wins[cell],
            problem.draw.map_or(0.0, |draws| draws.cells()[cell]),
        );
        (win < 0.0 || draw < 0.0 || win + draw > 1.0 + TOLERANCE)
            && scores[cell] != Table::FORBIDDEN
    };
    let columns = problem.score.columns();
    (0..scores.len()).find(is_faulty).map_or(Ok(()), |cell| {
        Err(Error::NotAChance {
            row: cell / columns,
            column: cell % columns,
        })
    })
}
