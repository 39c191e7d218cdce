//! A count of the work that exact dice do, so that a task too heavy for them ends alike on every machine.

/// No one store of a task that has a limit may grow past this.
const MOST_BYTES: usize = 24 << 20;

/// A unit of work is about one multiplication and addition on a vector of masses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    spent: u64,
    limit: u64,
}

impl Budget {
    pub(crate) const UNLIMITED: Self = Self::of(u64::MAX);

    /// Running the battle's logic down one path.
    pub(crate) const PATH: usize = 1000;
    /// Cutting, moving or sorting one product.
    pub(crate) const PRODUCT: usize = 60;
    /// Clearing, scanning and storing one mass.
    pub(crate) const STORED: usize = 5;

    pub(crate) const fn of(limit: u64) -> Self {
        Self { spent: 0, limit }
    }

    #[inline]
    pub(crate) fn spend(&mut self, work: usize) {
        self.spent = self.spent.saturating_add(work as u64);
    }

    /// Uses the whole budget up, if a store of `count` values is too large.
    #[inline]
    pub(crate) fn hold<T>(&mut self, count: usize) {
        if count > MOST_BYTES / size_of::<T>() {
            self.spent = u64::MAX;
        }
    }

    /// From then on the dice may skip their work, so that their answers mean nothing.
    #[inline]
    pub(crate) fn is_spent(&self) -> bool {
        self.spent > self.limit
    }
}
