//! One cell of the table in full.

use super::sides::Sides;
use super::{describe, table};
use crate::Error;
use crate::answer::DuelDetail;
use crate::job::Job;
use crate::names::find;

/// Takes the names that `matchups` gives.
pub(crate) fn detail(job: &mut Job, our_name: &str, their_name: &str) -> Result<DuelDetail, Error> {
    let sides = Sides::load(job)?;
    let ours = &sides.ours[find(&sides.our_names(), our_name, "our fighter")?];
    let (rivals, their_names): (Vec<_>, _) = (sides.rivals().collect(), sides.their_names());
    let rival = find(&their_names, their_name, "the rival")?;
    let theirs = rivals[rival];
    let stop = || job.pace.is_cancelled();
    let (outcome, explanation) =
        sides.with_duel(ours, theirs, job.options.switch, &stop, |duel| {
            let outcome = duel.solve()?;
            duel.explain(outcome.lines)
                .map(|explanation| (outcome, explanation))
        })?;
    table::warn_of_unmodelled(job, [&outcome.unmodelled[..]].into_iter());
    Ok(DuelDetail {
        ours: ours.name.clone(),
        theirs: their_names[rival].clone(),
        our_set: describe::set(&sides.dex, &ours.member),
        their_set: describe::set(&sides.dex, &theirs.member),
        win: outcome.chances.win,
        duel: describe::duel(&sides.dex, &ours.pokemon, &theirs.pokemon, &outcome),
        course: describe::course(explanation),
    })
}
