//! Says, by name, why no line-up exists.

use counterpick_solve::lineup::{Clash, Constraint};

use super::LineupSpec;
use crate::common::names::listed;
use crate::rules::contest::Contest;
use crate::{Error, Number, Options};

pub(super) fn explain(
    clash: &Clash,
    contest: &Contest,
    spec: &LineupSpec,
    options: &Options,
) -> Error {
    let (ours, theirs) = (&contest.ours.names, &contest.theirs.names);
    let cause = match clash {
        Clash::Rows { rows, columns } => crowded((ours, rows), (theirs, columns)),
        Clash::Columns { columns, rows } => crowded((theirs, columns), (ours, rows)),
        Clash::Constraints(constraints) => {
            let flag = |constraint: &Constraint| match *constraint {
                Constraint::Forbidden => "the table's forbidden pairs".into(),
                Constraint::Fixed { row, column } => {
                    format!("--pair {}={}", ours[row], theirs[column])
                }
                Constraint::Locked(row) => format!("--lock {}", ours[row]),
                Constraint::Banned(row) => format!("--ban {}", ours[row]),
                Constraint::Budget => format!("--budget {}", options.budget.unwrap_or_default()),
                Constraint::Order => format!(
                    "--order-tolerance {}",
                    options.order_tolerance.unwrap_or_default()
                ),
            };
            crate::commands::cannot_hold(constraints.iter().map(flag).collect())
        }
    };
    let error = Error::infeasible(format!("no line-up exists: {cause}"));
    match hint(clash, contest, spec) {
        Some(hint) => error.with_hint(hint),
        None => error,
    }
}

/// The number of fights is no flag, and is what a clash of locks or of a budget alone runs into.
fn hint(clash: &Clash, contest: &Contest, spec: &LineupSpec) -> Option<String> {
    let Clash::Constraints(blamed) = clash else {
        return None;
    };
    if blamed.iter().all(|it| matches!(it, Constraint::Locked(_))) {
        return Some(format!("only {} of ours can play", spec.boards));
    }
    let mut costs = (contest.ours.costs.clone()).filter(|_| blamed == &[Constraint::Budget])?;
    costs.sort_unstable_by(f64::total_cmp);
    costs.truncate(spec.boards);
    let (count, cost) = (
        costs.len(),
        costs.into_iter().map(Number::from).sum::<Number>(),
    );
    Some(format!(
        "the cheapest {count} cost {cost}; --size sets how many play"
    ))
}

fn crowded(many: (&[String], &[usize]), few: (&[String], &[usize])) -> String {
    let names =
        |(names, indices): (&[String], &[usize])| listed(indices.iter().map(|&it| &names[it]));
    match few.1 {
        [] => format!("{} may meet nobody", names(many)),
        _ => format!("{} can only meet {}", names(many), names(few)),
    }
}
