//! The caller's threads and clock, and the budget of work that is spent on them.

use std::sync::Mutex;

/// The caller's threads and clock.
pub trait Workers: Sync {
    /// Calls `task` once with each number below `count`, in any order.
    fn each(&self, count: usize, task: &(dyn Fn(usize) + Sync));

    /// The share of the time for the work that is gone. At 1 it stops.
    fn time_used(&self) -> f64;

    /// Told what share of the work is done, and of the best playbook so far: its team and a rough chance.
    fn report(&self, _done: f64, _best: Option<(&[usize], f64)>) {}
}

/// The results are in the items' order, so they do not depend on the number of threads.
pub(crate) fn on_each<T: Send, U: Send>(
    workers: &dyn Workers,
    items: impl IntoIterator<Item = T>,
    task: impl Fn(T) -> U + Sync,
) -> Vec<U> {
    let cells: Vec<_> = (items.into_iter())
        .map(|item| Mutex::new((Some(item), None)))
        .collect();
    workers.each(cells.len(), &|at| {
        if let Ok(mut cell) = cells[at].lock() {
            cell.1 = cell.0.take().map(&task);
        }
    });
    (cells.into_iter())
        .filter_map(|cell| cell.into_inner().ok()?.1)
        .collect()
}

/// Work is counted in steps of the engine, so that an answer is the same on any machine. Only a time limit that
/// would be missed makes it less.
pub(crate) struct Budget<'a> {
    pub workers: &'a dyn Workers,
    total: f64,
    /// The total, as a multiple of the work that was first planned.
    stretch: f64,
    /// The share that was last shown as done.
    shown: f64,
    pub spent: f64,
    pub was_cut: bool,
    /// A share of the work, and the share of any time limit by which it must be done.
    pub milestone: (f64, f64),
    /// What progress shows: the best team so far, and its chance.
    pub best: Option<(Vec<usize>, f64)>,
}

impl<'a> Budget<'a> {
    /// So that a slow start does not cut a search that will finish in time.
    const SLACK: f64 = 0.1;
    pub(crate) const EVENLY: (f64, f64) = (1.0, 1.0);

    pub(crate) fn new(workers: &'a dyn Workers, total: f64) -> Self {
        Self {
            workers,
            total: total.max(1.0),
            stretch: 1.0,
            shown: 0.0,
            spent: 0.0,
            was_cut: false,
            milestone: Self::EVENLY,
            best: None,
        }
    }

    pub(crate) fn spend(&mut self, steps: u64) {
        // The work may grow, and progress must not go back.
        let left = (self.total - self.spent)
            .max(steps as f64)
            .max(0.02 * self.total);
        self.shown += (1.0 - self.shown) * steps as f64 / left;
        self.spent += steps as f64;
        let best = self
            .best
            .as_ref()
            .map(|(team, chance)| (&team[..], *chance));
        self.workers.report(self.shown, best);
    }

    /// Adds this share of the work that was first planned.
    pub(crate) fn extend(&mut self, share: f64) {
        self.total += self.steps(share);
        self.stretch += share;
    }

    /// Of this share of the work that was first planned.
    pub(crate) fn steps(&self, share: f64) -> f64 {
        share * self.total / self.stretch
    }

    /// The share that will be gone after this share of the work that was first planned.
    pub(crate) fn after_a_share(&mut self, share: f64) -> f64 {
        self.after(self.steps(share))
    }

    /// The share that will be gone after so many more steps.
    pub(crate) fn after(&mut self, steps: f64) -> f64 {
        self.used() + steps / self.total
    }

    /// The steps that are left until this share is gone.
    pub(crate) fn steps_until(&mut self, share: f64) -> f64 {
        (share - self.used()) * self.total
    }

    pub(crate) fn is_before(&mut self, share: f64) -> bool {
        self.used() < share && !self.is_out_of_time()
    }

    /// The share that is gone. If the work is behind the clock, what is left of it shrinks to fit.
    pub(crate) fn used(&mut self) -> f64 {
        let (time, (work_due, by_then)) = (self.workers.time_used().min(1.0), self.milestone);
        let due = match time <= by_then {
            true => work_due * (time - Self::SLACK) / (by_then - Self::SLACK),
            false => work_due + (1.0 - work_due) * (time - by_then) / (1.0 - by_then),
        };
        if due * self.total > self.spent {
            self.spent = self.spent.max(1.0);
            (self.total, self.was_cut) = (self.spent / due, true);
        }
        self.spent / self.total
    }

    pub(crate) fn is_out_of_time(&mut self) -> bool {
        let is_out = self.workers.time_used() >= 1.0;
        self.was_cut |= is_out;
        is_out
    }
}
