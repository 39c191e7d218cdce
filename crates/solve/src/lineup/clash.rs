//! Names what makes a problem infeasible, by dropping every constraint that is not to blame.

use super::layout::Layout;
use super::{Clash, Constraint, Problem, additive};
use crate::assignment::{Effort, Shortage, fill_seats};

/// `problem` must have no line-up.
pub(super) fn explain(problem: &Problem, effort: &Effort) -> Clash {
    let mut blamed = constraints(problem);
    // Lifting a ban can add a fight and with it a new clash, so one sweep is not always enough.
    loop {
        let before = blamed.len();
        let mut next = 0;
        while next < blamed.len() && !effort.is_spent() {
            let suspect = blamed.remove(next);
            if !is_infeasible(problem, &blamed, effort) {
                blamed.insert(next, suspect);
                next += 1;
            }
        }
        if blamed.len() == before {
            break;
        }
    }
    let hall_set = (blamed == [Constraint::Forbidden])
        .then(|| hall_set(problem))
        .flatten();
    hall_set.unwrap_or(Clash::Constraints(blamed))
}

fn constraints(problem: &Problem) -> Vec<Constraint> {
    let mut all = Vec::new();
    all.extend(problem.order.map(|_| Constraint::Order));
    all.extend(problem.budget.map(|_| Constraint::Budget));
    all.extend(problem.locked.iter().map(|&row| Constraint::Locked(row)));
    all.extend(problem.banned.iter().map(|&row| Constraint::Banned(row)));
    all.extend(
        problem
            .fixed
            .iter()
            .map(|&(row, column)| Constraint::Fixed { row, column }),
    );
    all.extend(
        problem
            .score
            .has_forbidden()
            .then_some(Constraint::Forbidden),
    );
    all
}

/// Whether `kept` alone are proved to leave no line-up.
fn is_infeasible(problem: &Problem, kept: &[Constraint], effort: &Effort) -> bool {
    let (mut fixed, mut locked, mut banned) = (Vec::new(), Vec::new(), Vec::new());
    for &constraint in kept {
        match constraint {
            Constraint::Fixed { row, column } => fixed.push((row, column)),
            Constraint::Locked(row) => locked.push(row),
            Constraint::Banned(row) => banned.push(row),
            Constraint::Forbidden | Constraint::Budget | Constraint::Order => {}
        }
    }
    let relaxed = Problem {
        fixed: &fixed,
        locked: &locked,
        banned: &banned,
        budget: problem
            .budget
            .filter(|_| kept.contains(&Constraint::Budget)),
        order: problem.order.filter(|_| kept.contains(&Constraint::Order)),
        ..*problem
    };
    Layout::new(&relaxed).is_none_or(|mut layout| {
        layout.allows_everything = !kept.contains(&Constraint::Forbidden);
        let found = additive::any_allowed(&layout, effort);
        found.proved && found.seatings.is_empty()
    })
}

/// The smaller of the table's Hall sets, where both sides have one.
fn hall_set(problem: &Problem) -> Option<Clash> {
    let table = problem.score;
    let shortage = |short: usize, long: usize, allows: &dyn Fn(usize, usize) -> bool| {
        let queue: Vec<usize> = (0..long).collect();
        (short <= long).then(|| fill_seats(short, &queue, 0, allows).err())?
    };
    let allows = |row, column| table.get(row, column).is_some();
    let of_rows = shortage(table.rows(), table.columns(), &allows);
    let of_columns = shortage(table.columns(), table.rows(), &|column, row| {
        allows(row, column)
    });
    let size =
        |shortage: &Option<Shortage>| shortage.as_ref().map_or(usize::MAX, |s| s.seats.len());
    if size(&of_rows) <= size(&of_columns) {
        of_rows.map(|Shortage { seats, candidates }| Clash::Rows {
            rows: seats,
            columns: candidates,
        })
    } else {
        of_columns.map(|Shortage { seats, candidates }| Clash::Columns {
            columns: seats,
            rows: candidates,
        })
    }
}
