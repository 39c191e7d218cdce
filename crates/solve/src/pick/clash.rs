//! Which constraints clash, when no team meets them all.

use super::roster::Roster;
use super::{Constraint, Problem, passes};
use crate::Stop;

/// A set of the problem's constraints that no team meets, and from which none can be dropped.
///
/// Constraints are dropped in ever smaller runs while the rest still clash, so that a few among
/// very many are found with few searches. A stop leaves a set that clashes but may not be minimal.
pub(super) fn minimal(rows: usize, problem: &Problem, stop: Stop) -> Vec<Constraint> {
    let locks = problem.locked.iter().map(|&row| Constraint::Lock(row));
    let bans = problem.banned.iter().map(|&row| Constraint::Ban(row));
    let budget = problem.budget.iter().map(|_| Constraint::Budget);
    let groups = (0..problem.groups.len()).map(Constraint::Group);
    let mut kept: Vec<Constraint> = locks.chain(bans).chain(budget).chain(groups).collect();
    kept.sort_unstable();
    kept.dedup();
    let equal_totals = vec![0; rows];
    let mut run = kept.len();
    while run > 1 {
        run = run.div_ceil(2);
        // From the end, so that groups and the budget are excused before what the user named.
        let mut end = kept.len();
        while end > 0 && !stop() {
            let start = end.saturating_sub(run);
            let rest = [&kept[..start], &kept[end..]].concat();
            let roster = Roster::new(&equal_totals, None, &with_only(problem, &rest));
            if roster.is_none_or(|roster| passes::is_infeasible(&roster, stop)) {
                kept = rest;
            }
            end = start;
        }
    }
    kept
}

pub(super) fn with_only(problem: &Problem, constraints: &[Constraint]) -> Problem {
    let mut part = Problem::of_size(problem.size);
    for &constraint in constraints {
        match constraint {
            Constraint::Lock(row) => part.locked.push(row),
            Constraint::Ban(row) => part.banned.push(row),
            Constraint::Budget => part.budget.clone_from(&problem.budget),
            Constraint::Group(index) => part.groups.push(problem.groups[index].clone()),
        }
    }
    part
}
