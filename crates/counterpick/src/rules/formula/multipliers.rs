//! `chart` in a formula: the type chart's multipliers, as they are written.

use rustc_hash::FxHashMap;

use crate::job::Job;
use crate::read;
use crate::rules::rosters::Rosters;
use crate::rules::strength::{Types, charted_types};
use crate::{Error, Place};

pub(super) struct Multipliers {
    /// Ours, then theirs.
    types: Vec<Types>,
    /// By the attacking type and the defending one; 1 where there is none.
    by_types: FxHashMap<(u32, u32), f64>,
}

impl Multipliers {
    pub(super) fn load(job: &mut Job, sides: [&Rosters; 2]) -> Result<Self, Error> {
        let input = (job.request.chart.as_ref())
            .ok_or_else(|| Error::bad_input("a formula uses `chart`, which needs --chart FILE"))?;
        let chart = read::chart(input, &mut job.remarks)?;
        let refuse = |cause: String| Error::bad_input(cause).at(Place::file(input.name()));
        if chart.multipliers.is_empty() && !chart.beats.is_empty() {
            return Err(
                refuse("this chart says who beats whom, but not by how much".into()).with_hint(
                    "give a grid of multipliers, or the columns attacker, defender and multiplier",
                ),
            );
        }
        let mut by_types = FxHashMap::default();
        for &(attacker, defender, multiplier) in &chart.multipliers {
            let before = by_types.insert((attacker.into(), defender.into()), multiplier);
            if let Some(before) = before.filter(|&it| it != multiplier) {
                let [attacker, defender] =
                    [attacker, defender].map(|it| &chart.types[usize::from(it)]);
                return Err(refuse(format!(
                    "{attacker} against {defender} is both {before} and {multiplier}"
                )));
            }
        }
        Ok(Self {
            types: charted_types(&chart, sides, &mut job.remarks)?.concat(),
            by_types,
        })
    }

    pub(super) fn are_alike(&self, one: usize, other: usize) -> bool {
        self.types[one] == self.types[other]
    }

    /// The attacker's first type against each of the target's.
    pub(super) fn of(&self, attacker: usize, target: usize) -> f64 {
        let ([own, _], [first, second]) = (self.types[attacker], self.types[target]);
        let against = |other| self.by_types.get(&(own, other)).copied().unwrap_or(1.0);
        against(first)
            * if second == first {
                1.0
            } else {
                against(second)
            }
    }
}
