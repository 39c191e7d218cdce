//! Counts work, to ask the caller's [`Stop`] at a steady pace and to cap heuristics without a clock.

use std::cell::Cell;

use crate::Stop;

/// About a tenth of a millisecond of work.
const POLL_INTERVAL: u64 = 1 << 16;

/// The work done so far, in cells looked at.
pub(crate) struct Effort<'a> {
    stop: Stop<'a>,
    spent: Cell<u64>,
    next_poll: Cell<u64>,
    limit: Cell<u64>,
    stopped: Cell<bool>,
}

impl<'a> Effort<'a> {
    pub(crate) fn new(stop: Stop<'a>) -> Self {
        Self {
            stop,
            spent: Cell::new(0),
            next_poll: Cell::new(POLL_INTERVAL),
            limit: Cell::new(u64::MAX),
            stopped: Cell::new(false),
        }
    }

    /// Records work, and says whether to give up.
    pub(crate) fn spend(&self, cells: usize) -> bool {
        let spent = self.spent.get() + cells as u64;
        self.spent.set(spent);
        if spent >= self.next_poll.get() && !self.stopped.get() {
            self.next_poll.set(spent + POLL_INTERVAL);
            self.stopped.set((self.stop)());
        }
        self.is_spent()
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.stopped.get() || self.spent.get() > self.limit.get()
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Runs `task`, telling it to give up after `cells` more work.
    pub(crate) fn within<T>(&self, cells: u64, task: impl FnOnce() -> T) -> T {
        let outer = self.limit.get();
        self.limit
            .set(outer.min(self.spent.get().saturating_add(cells)));
        let result = task();
        self.limit.set(outer);
        result
    }
}
