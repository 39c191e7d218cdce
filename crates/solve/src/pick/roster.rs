//! The candidates that a search considers: the rows left once bans and dominance are applied.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::Problem;
use super::limits::{Candidate, Limits};
use crate::Table;

/// A row is compared with at most this many stronger rows, to keep dominance near linear time.
const DOMINATORS_TRIED: usize = 256;

/// Candidates in order of preference: by falling total, then by row.
pub(super) struct Roster {
    pub(super) rows: Vec<usize>,
    pub(super) totals: Vec<i128>,
    pub(super) limits: Limits,
    /// In every team that is wanted.
    pub(super) locked: Vec<Candidate>,
    pub(super) free: Vec<Candidate>,
    pub(super) size: usize,
    pub(super) top: usize,
}

impl Roster {
    /// `table` is given where the objective depends on more than `totals`. There is no roster if
    /// the locks clash with the bans or the size.
    pub(super) fn new(totals: &[i128], table: Option<&Table>, problem: &Problem) -> Option<Self> {
        let is_locked = marks(totals.len(), &problem.locked);
        let is_banned = marks(totals.len(), &problem.banned);
        if problem.locked.iter().any(|&row| is_banned[row]) {
            return None;
        }
        let allowed = (0..totals.len()).filter(|&row| !is_banned[row]);
        let (mut rows, mut free): (Vec<_>, Vec<_>) = allowed.partition(|&row| is_locked[row]);
        let places = problem.size.checked_sub(rows.len())?;
        let limits = Limits::new(totals.len(), problem);
        let preference = |&row: &usize| (Reverse(totals[row]), row);
        let by_total_alone = table.is_none() && !limits.bind();
        let reach = places.saturating_add(problem.top - 1);
        if by_total_alone && reach < free.len() {
            free.select_nth_unstable_by_key(reach, preference);
            free.truncate(reach);
        }
        free.sort_unstable_by_key(preference);
        drop_dominated(&mut free, table, &limits, places, problem.top);
        // A team without one of these is bettered by `top` different swaps.
        let certain = if by_total_alone {
            (places + 1).saturating_sub(problem.top)
        } else {
            0
        };
        let last_certain = free[..certain.min(free.len())].last().map(preference);
        rows.append(&mut free);
        rows.sort_unstable_by_key(preference);
        let is_in = |row: &usize| is_locked[*row] || Some(preference(row)) <= last_certain;
        let (locked, free) = (0..rows.len()).partition(|&candidate| is_in(&rows[candidate]));
        Some(Self {
            totals: rows.iter().map(|&row| totals[row]).collect(),
            limits: limits.restricted_to(&rows),
            rows,
            locked,
            free,
            size: problem.size,
            top: problem.top,
        })
    }

    pub(super) fn total(&self, members: &[Candidate]) -> i128 {
        members.iter().map(|&member| self.totals[member]).sum()
    }

    /// The members' rows, ascending.
    pub(super) fn rows_of(&self, members: &[Candidate]) -> Vec<usize> {
        let mut rows: Vec<usize> = members.iter().map(|&member| self.rows[member]).collect();
        rows.sort_unstable();
        rows
    }
}

fn marks(length: usize, marked: &[usize]) -> Vec<bool> {
    let mut marks = vec![false; length];
    for &index in marked {
        marks[index] = true;
    }
    marks
}

/// Drops each row that can be swapped, in any team, for `top` different preferred rows of the same
/// groups that cost no more and score no less. `free` is in order of preference.
fn drop_dominated(
    free: &mut Vec<usize>,
    table: Option<&Table>,
    limits: &Limits,
    places: usize,
    top: usize,
) {
    let mut kept: FxHashMap<&[usize], Vec<usize>> = FxHashMap::default();
    let mut cheapest: FxHashMap<&[usize], BinaryHeap<i128>> = FxHashMap::default();
    free.retain(|&row| {
        let (groups, cost) = (limits.groups_of(row), limits.cost(row));
        let capacities = groups.iter().map(|&group| limits.capacities[group]);
        let enough = capacities.fold(places, usize::min).saturating_add(top - 1);
        let Some(table) = table else {
            let costs = cheapest.entry(groups).or_default();
            let dominated = costs.len() >= enough && costs.peek().is_none_or(|&it| it <= cost);
            if !dominated {
                costs.push(cost);
                if costs.len() > enough {
                    costs.pop();
                }
            }
            return !dominated;
        };
        let rivals = kept.entry(groups).or_default();
        let dominators = rivals.iter().filter(|&&other| {
            limits.cost(other) <= cost && never_below(table.row(other), table.row(row))
        });
        let dominated = dominators.take(enough).count() == enough;
        if !dominated && rivals.len() < DOMINATORS_TRIED {
            rivals.push(row);
        }
        !dominated
    });
}

fn never_below(upper: &[f64], lower: &[f64]) -> bool {
    // Whole blocks are compared without a branch, which a single cell would mispredict.
    let block_holds = |(upper, lower): (&[f64], &[f64])| {
        let pairs = upper.iter().zip(lower);
        pairs.fold(true, |holds, (upper, lower)| holds & (upper >= lower))
    };
    upper.chunks(16).zip(lower.chunks(16)).all(block_holds)
}
