//! The safer plan that is offered where a wipe is likely.

use counterpick_planner::{Encounter, Tally};

use super::measure::Measured;
use super::{Cast, search};
use crate::answer::SaferPlan;
use crate::job::Job;
use crate::rules::pokemon::fight::Fight;
use crate::{Error, Objective};

/// Above this chance of a wipe, a safer plan is looked for.
pub(super) const WORRYING_WIPE: f64 = 0.02;

/// The plan that `--objective losses` gives, and its figures, if the plan that was found for success wipes too often.
pub(super) fn plan(
    job: &mut Job,
    fight: &Fight,
    encounters: &[Encounter],
    found: &Tally,
) -> Result<Option<(Cast, Measured)>, Error> {
    // With one Pokémon, every faint is a wipe.
    let is_searched = fight.ours.len() > 1
        && job.request.follow.is_none()
        && !job.request.prepares()
        && !job.request.is_a_look
        && !job.options.coach
        && job.options.objective != Some(Objective::Losses);
    if !is_searched || found.share(found.wipes) <= WORRYING_WIPE || job.pace.time_used() > 0.5 {
        return Ok(None);
    }
    let mut request = job.request.clone();
    request.options.objective = Some(Objective::Losses);
    let stage = "looking for a safer plan";
    let safer = search::aside(job, fight, encounters, &request, stage, found.battles)?;
    Ok(Some(safer).filter(|it| !it.0.was_cut))
}

pub(super) fn figures(fight: &Fight, cast: &Cast, tally: &Tally) -> SaferPlan {
    SaferPlan {
        team: cast.roll(fight).names,
        value: tally.share(tally.successes),
        wipe: tally.share(tally.wipes),
    }
}

/// Whether the safer plan gives up no success to speak of, so that it is simply the better one.
pub(super) fn is_better(safer: &Tally, found: &Tally) -> bool {
    let success = |it: &Tally| it.share(it.successes);
    safer.share(safer.wipes) < found.share(found.wipes) && success(safer) >= success(found) - 0.005
}
