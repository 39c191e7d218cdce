//! Every team that a problem allows, for the games in which any of them may be played.

use itertools::Itertools;

use super::limits::Limits;
use super::{PickError, Problem, Totals, from_totals};
use crate::Stop;

/// The rows that locks and bans leave to choose from.
pub(crate) struct Selection<'a> {
    problem: &'a Problem,
    rows: usize,
    pub(crate) locked: Vec<usize>,
    pub(crate) free: Vec<usize>,
}

impl<'a> Selection<'a> {
    /// Fails as a pick would if no team is allowed.
    pub(crate) fn new(rows: usize, problem: &'a Problem, stop: Stop) -> Result<Self, PickError> {
        from_totals(Totals::Exact(&vec![0; rows]), problem, stop)?;
        let allowed = (0..rows).filter(|row| !problem.banned.contains(row));
        let (locked, free) = allowed.partition(|row| problem.locked.contains(row));
        Ok(Self {
            problem,
            rows,
            locked,
            free,
        })
    }

    /// The places that are not locked.
    pub(crate) fn places(&self) -> usize {
        self.problem.size - self.locked.len()
    }

    /// How many teams [`Self::teams`] looks at.
    pub(crate) fn count(&self) -> f64 {
        binomial(self.free.len(), self.places())
    }

    /// The allowed teams, each ascending.
    pub(crate) fn teams(&self) -> Vec<Vec<usize>> {
        let limits = Limits::new(self.rows, self.problem);
        let teams = self.free.iter().copied().combinations(self.places());
        let teams = teams.map(|others| {
            others
                .into_iter()
                .merge(self.locked.iter().copied())
                .collect_vec()
        });
        teams
            .filter(|team| limits.room_after(team).is_some())
            .collect()
    }
}

/// The ways to choose `k` of `n`; infinite where a float overflows.
pub(crate) fn binomial(n: usize, k: usize) -> f64 {
    let factors = 0..k.min(n - k);
    factors.fold(1.0, |ways, it| ways * (n - it) as f64 / (it + 1) as f64)
}
