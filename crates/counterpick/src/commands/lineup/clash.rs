//! Says, by name, why no line-up exists.

use counterpick_solve::lineup::{Clash, Constraint};

use crate::contest::Contest;
use crate::names::listed;
use crate::{Error, Options};

pub(super) fn explain(clash: &Clash, contest: &Contest, options: &Options) -> Error {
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
    Error::infeasible(format!("no line-up exists: {cause}"))
}

fn crowded(many: (&[String], &[usize]), few: (&[String], &[usize])) -> String {
    let names =
        |(names, indices): (&[String], &[usize])| listed(indices.iter().map(|&it| &names[it]));
    match few.1 {
        [] => format!("{} may meet nobody", names(many)),
        _ => format!("{} can only meet {}", names(many), names(few)),
    }
}
