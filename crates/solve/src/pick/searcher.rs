//! One thread's view of a search: its copy of the pool, and the work it has done.

use std::sync::Arc;

use super::limits::Candidate;
use super::pool::{Pool, Ranked};
use super::regrets::{Regrets, rounding_margin};
use super::roster::Roster;
use crate::Stop;

/// Work is counted in blocks of the grid read, or steps of like cost: about a nanosecond each.
pub(super) type Work = u64;

const WORK_BETWEEN_STOP_CHECKS: Work = 1 << 18;

/// Which teams a pass seeks, by their value beside that of the pool's last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Better,
    /// The better ones are all known already.
    Equal,
    Either,
}

/// What all threads of one pass share.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    pub(super) roster: &'a Roster,
    pub(super) regrets: &'a Regrets,
    /// The objective's exact grade, from a team's rows and its total.
    pub(super) grade: &'a (dyn Fn(&[usize], i128) -> i128 + Sync),
    pub(super) aim: Aim,
    pub(super) stop: Stop<'a>,
}

impl Pass<'_> {
    pub(super) fn seeks_ties(&self) -> bool {
        self.aim == Aim::Equal
    }

    fn limit(&self, pool: &Pool) -> f64 {
        self.regrets.limit(pool, self.aim != Aim::Better)
    }
}

pub(super) struct Searcher<'a> {
    pub(super) pass: Pass<'a>,
    pub(super) pool: Pool,
    /// The teams that this searcher added to its pool.
    pub(super) found: Vec<Arc<Ranked>>,
    /// The highest regret still wanted.
    pub(super) limit: f64,
    /// The highest regret that beats the pool's last on value alone.
    better_limit: f64,
    pub(super) work: Work,
    /// Set once the caller stops the search or the allowance is spent.
    pub(super) halted: bool,
    allowance: Work,
    next_stop_check: Work,
}

impl<'a> Searcher<'a> {
    pub(super) fn new(pass: Pass<'a>, pool: Pool, allowance: Work) -> Self {
        Self {
            limit: pass.limit(&pool),
            better_limit: pass.regrets.limit(&pool, false),
            pass,
            pool,
            found: Vec::new(),
            work: 0,
            halted: false,
            allowance,
            next_stop_check: WORK_BETWEEN_STOP_CHECKS,
        }
    }

    pub(super) fn spend(&mut self, work: usize) {
        self.work += work as Work;
        if self.work >= self.next_stop_check {
            self.next_stop_check = self.work + WORK_BETWEEN_STOP_CHECKS;
            self.halted |= self.work >= self.allowance || (self.pass.stop)();
        }
    }

    /// Counts the reading of this many rows of the grid.
    pub(super) fn spend_rows(&mut self, rows: usize) {
        self.spend(rows * (self.pass.regrets.grid.width() + 4));
    }

    /// The highest regret wanted, with a margin for sums of numbers up to `magnitude`.
    pub(super) fn lenient_limit(&self, magnitude: f64) -> f64 {
        let terms = self.pass.regrets.grid.width() + self.pass.roster.size;
        self.limit + rounding_margin(magnitude + self.limit.abs(), terms)
    }

    /// Whether a tie with at most this total loses to the pool.
    pub(super) fn loses_tie(&self, total: impl FnOnce() -> i128) -> bool {
        self.pass.seeks_ties() && self.pool.cutoff().is_some_and(|it| total() < it.total)
    }

    /// The same for teams that may be better than a tie, unless `slack` shows that they are not:
    /// it is how far their least regret is under the limit.
    pub(super) fn loses_at(&self, slack: f64, total: impl FnOnce() -> i128) -> bool {
        let at_most_ties = self.pass.seeks_ties() || self.limit - slack > self.better_limit + 0.5;
        at_most_ties && self.pool.cutoff().is_some_and(|it| total() < it.total)
    }

    /// Ranks a full team exactly, and keeps it if it is allowed and among the best.
    pub(super) fn offer(&mut self, members: &[Candidate]) {
        let Pass { roster, .. } = self.pass;
        let total = roster.total(members);
        self.spend(members.len() + roster.limits.capacities.len() / 8);
        if self.loses_tie(|| total) || roster.limits.room_after(members).is_none() {
            return;
        }
        self.spend_rows(4 * members.len() + 32);
        let rows = roster.rows_of(members);
        let mut members = members.to_vec();
        members.sort_unstable();
        let team = Arc::new(Ranked {
            value: (self.pass.grade)(&rows, total),
            total,
            rows,
            members,
        });
        if self.pool.insert(Arc::clone(&team)) {
            self.found.push(team);
            self.limit = self.pass.limit(&self.pool);
            self.better_limit = self.pass.regrets.limit(&self.pool, false);
        }
    }
}
