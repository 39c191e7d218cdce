//! The trainers that a plan is measured against, where the real one's rules are not known.
//!
//! A playbook is fitted to those that its search met, so its mean chance against them promises too much. The chance
//! that is stated is against the hardest for it.

use counterpick_planner::Tally;
use counterpick_pokemon::policy::Opponent;

use super::measure::Trial;
use crate::Error;
use crate::answer::StandIn;
use crate::commands::playbook::chance;
use crate::job::Job;

/// The most battles against each trainer that tell which is the hardest.
const SOUNDING: u64 = 500;
/// The two simple rivals are only a check on a stand-in.
const BATTLES_FOR_A_CHECK: u64 = 4000;

/// An opponent for each encounter.
type Rivals = Vec<Opponent>;

/// For a measurement of so many battles. Where the trainers are known, it is they.
pub(super) fn hardest(job: &Job, trial: &Trial, battles: u64) -> Result<Rivals, Error> {
    let first = soundings(job, trial, battles)?.into_iter().next();
    Ok(first.map_or_else(|| rivals(trial, 0), |it| it.0))
}

fn rivals(trial: &Trial, which: usize) -> Rivals {
    Vec::from_iter(trial.encounters.iter().map(|it| it.opponent(which).clone()))
}

/// A few battles against each of the spread, the hardest first. There are none if the trainers are known.
fn soundings(job: &Job, trial: &Trial, battles: u64) -> Result<Vec<(Rivals, Tally)>, Error> {
    let sizes = trial.encounters.iter().map(|it| it.opponents.len());
    let size = sizes.filter(|&it| it > 1).max().unwrap_or(0);
    let sound = |which| {
        let (rivals, count) = (
            rivals(trial, which),
            battles.div_ceil(size as u64).min(SOUNDING),
        );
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
    Ok(all)
}

/// How a plan does against other rivals, beside a measurement of so many battles.
pub(super) fn checks(job: &Job, trial: &Trial, battles: u64) -> Result<StandIn, Error> {
    let chance = |tally: Tally| chance(tally.successes, tally.battles);
    let against = |opponent| {
        let opponents = vec![opponent; trial.encounters.len()];
        let measured = trial.against(job, battles.min(BATTLES_FOR_A_CHECK), &opponents);
        measured.map(|it| chance(it.0))
    };
    let mut soundings = soundings(job, trial, battles)?;
    Ok(StandIn {
        easiest: soundings.pop().map(|it| chance(it.1)),
        strongest: against(Opponent::Strongest)?,
        random: against(Opponent::Random)?,
    })
}
