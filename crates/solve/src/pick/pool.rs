//! The best teams found so far.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::limits::Candidate;

/// A team with its exact grades. The better team is the lesser.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Ranked {
    pub(super) value: i128,
    pub(super) total: i128,
    pub(super) rows: Vec<usize>,
    /// Ascending.
    pub(super) members: Vec<Candidate>,
}

impl Ord for Ranked {
    fn cmp(&self, other: &Self) -> Ordering {
        (other.value, other.total, &self.rows).cmp(&(self.value, self.total, &other.rows))
    }
}

impl PartialOrd for Ranked {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Clone)]
pub(super) struct Pool {
    teams: BTreeSet<Arc<Ranked>>,
    capacity: usize,
}

impl Pool {
    pub(super) fn new(capacity: usize) -> Self {
        Self {
            teams: BTreeSet::new(),
            capacity,
        }
    }

    pub(super) fn best(&self) -> Option<&Ranked> {
        self.teams().next()
    }

    /// The team that a newcomer must beat, once the pool is full.
    pub(super) fn cutoff(&self) -> Option<&Ranked> {
        let last = self.teams.last().map(Arc::as_ref);
        last.filter(|_| self.teams.len() == self.capacity)
    }

    pub(super) fn teams(&self) -> impl Iterator<Item = &Ranked> {
        self.teams.iter().map(Arc::as_ref)
    }

    /// Whether the team is new and good enough to stay.
    pub(super) fn insert(&mut self, team: Arc<Ranked>) -> bool {
        let kept = self.cutoff().is_none_or(|cutoff| *team < *cutoff) && self.teams.insert(team);
        if self.teams.len() > self.capacity {
            self.teams.pop_last();
        }
        kept
    }
}
