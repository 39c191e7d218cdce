//! The trainers that a plan is measured against, where the real one's rules are not known.
//!
//! A playbook is fitted to those that its search met, so its mean chance against them promises too much. The chance
//! that is stated is against the hardest for it.

use counterpick_planner::Tally;
use counterpick_pokemon::policy::Opponent;

use super::measure::{Measured, Trial};
use crate::Error;
use crate::answer::StandIn;
use crate::commands::playbook::chance;
use crate::job::Job;

/// The most battles against each trainer that tell which is the hardest.
const SOUNDING: u64 = 500;
/// Other rivals are only a check on a stand-in.
const BATTLES_FOR_A_CHECK: u64 = 4000;

/// An opponent for each encounter.
type Rivals = Vec<Opponent>;

impl Trial<'_> {
    /// Against the trainers or, if their rules are not known, the hardest of those that stand in for them.
    pub(super) fn measure(&self, job: &mut Job, battles: u64) -> Result<Measured, Error> {
        let hardest = ranked(job, self, battles)?.into_iter().next();
        let opponents = hardest.unwrap_or_else(|| rivals(self, 0));
        let measured = self.against(job, battles, &opponents)?;
        if measured.0.battles < battles {
            let text = format!(
                "There was time for {} of the {battles} battles, so the interval is wider.",
                measured.0.battles
            );
            job.remarks.warn("fewer_battles", text);
        }
        Ok(measured)
    }
}

fn rivals(trial: &Trial, which: usize) -> Rivals {
    Vec::from_iter(trial.encounters.iter().map(|it| it.opponent(which).clone()))
}

/// The spread, by a few battles against each, the hardest first. It is empty if the trainers are known.
fn ranked(job: &Job, trial: &Trial, battles: u64) -> Result<Vec<Rivals>, Error> {
    let sizes = trial.encounters.iter().map(|it| it.opponents.len());
    let size = sizes.filter(|&it| it > 1).max().unwrap_or(0);
    let sound = |which| {
        let (rivals, count) = (rivals(trial, which), battles.min(SOUNDING));
        let (tally, _) = trial.against(job, count, &rivals)?;
        Ok((rivals, tally))
    };
    let mut all = (0..size).map(sound).collect::<Result<Vec<_>, Error>>()?;
    // Where success is out of reach, the faints tell them apart.
    let faints = |it: &Tally| it.share(it.fallen.iter().sum());
    all.sort_by(|(_, a), (_, b)| {
        let by_success = a.share(a.successes).total_cmp(&b.share(b.successes));
        by_success.then(faints(b).total_cmp(&faints(a)))
    });
    Ok(all.into_iter().map(|it| it.0).collect())
}

/// How a plan does against other rivals, beside a measurement of so many battles.
pub(super) fn checks(job: &Job, trial: &Trial, battles: u64) -> Result<StandIn, Error> {
    let against = |rivals: Rivals| {
        let (tally, _) = trial.against(job, battles.min(BATTLES_FOR_A_CHECK), &rivals)?;
        Ok::<_, Error>(chance(tally.successes, tally.battles))
    };
    let each = |opponent| vec![opponent; trial.encounters.len()];
    Ok(StandIn {
        easiest: ranked(job, trial, battles)?
            .pop()
            .map(against)
            .transpose()?,
        strongest: against(each(Opponent::Strongest))?,
        random: against(each(Opponent::Random))?,
    })
}
