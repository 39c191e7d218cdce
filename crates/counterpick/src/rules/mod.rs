//! The rules that turn two rosters into matchups, and the choice between them.

pub(crate) mod hits;
pub(crate) mod infer;
mod rating;
pub(crate) mod rosters;
pub(crate) mod strength;
mod table;

use std::cmp::Ordering;

use crate::answer::Duel;
use crate::contest::Contest;
use crate::job::Job;
use crate::{Command, Error, Input, Number, Request, Rules, pokemon};

/// What the rules say of one pair.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Meeting {
    /// In the input's own units and sign.
    pub(crate) score: Number,
    /// With `draw`, 0 where the rules know no chances.
    pub(crate) win: f64,
    pub(crate) draw: f64,
}

impl Meeting {
    /// A fight with a sure result: ours against theirs compared.
    pub(crate) fn decided(score: Number, result: Ordering) -> Self {
        Self {
            score,
            win: f64::from(result.is_gt()),
            draw: f64::from(result.is_eq()),
        }
    }
}

/// One kind of rules, ready to score any pair by index.
pub(crate) trait Scoring: Send + Sync {
    /// `None` where the pair is forbidden.
    fn meet(&self, ours: usize, theirs: usize) -> Option<Meeting>;

    fn knows_chances(&self) -> bool {
        true
    }

    /// Ranks for each side, where the higher rank always wins, so that sorting replaces a table.
    fn ladder(&self) -> Option<[Vec<i64>; 2]> {
        None
    }

    /// Each of our fighters' weighted sum of scores, where that is quicker than pair by pair.
    fn totals(&self, _weights: Option<&[Number]>) -> Option<Vec<Number>> {
        None
    }

    /// From 0 to 1: between equal scores, the higher is preferred.
    fn tie_break(&self, _ours: usize, _theirs: usize) -> f64 {
        1.0
    }

    fn duel(&self, _ours: usize, _theirs: usize) -> Option<&Duel> {
        None
    }

    /// The error for a command that cannot work round a forbidden pair, if there is one.
    fn forbidden_pair(&self) -> Option<Error> {
        None
    }
}

/// Reads the request's inputs under the rules that it gives or implies.
pub(crate) fn load(job: &mut Job, command: Command) -> Result<Contest, Error> {
    let contest = match &job.request.table {
        Some(input) => table::load(job, input, command)?,
        None if pokemon::applies(job.request)? => pokemon::contest(job, command)?,
        None => rosters::load(job, command)?,
    };
    crate::option_checks::warn_of_unused(job, command);
    job.pace.allow_a_search();
    Ok(contest)
}

/// Our input and the rivals', for rules that take rosters.
pub(crate) fn both_sides(request: &Request) -> Result<(&Input, &[Input]), Error> {
    if request.options.rules == Some(Rules::Table) {
        return Err(Error::bad_input("the table rules need --table FILE"));
    }
    match &request.ours {
        Some(ours) if !request.theirs.is_empty() => Ok((ours, &request.theirs)),
        _ => Err(
            Error::bad_input("two rosters are needed: ours, then the rival's")
                .with_hint("a table of matchups is given with --table FILE"),
        ),
    }
}
