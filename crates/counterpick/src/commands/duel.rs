//! `duel`: one cell of the table in full.

use crate::Error;
use crate::Rules;
use crate::answer::DuelDetail;
use crate::common::names::find;
use crate::job::Job;
use crate::report::Report;
use crate::report::document::{Document, Table};
use crate::report::{duel, set};
use crate::rules::pokemon::sides::Sides;
use crate::rules::pokemon::{describe, table};

/// Takes the names that `matchups` gives.
pub(super) fn run(job: &mut Job, our_name: &str, their_name: &str) -> Result<DuelDetail, Error> {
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

impl Report for DuelDetail {
    fn describe<'a>(&'a self, _: Rules, document: &mut Document<'a>) {
        duel::describe(
            [&self.ours, &self.theirs],
            self.win,
            &self.duel,
            &self.course,
            document,
        );
        set::card(&self.ours, &self.our_set, document);
        set::card(&self.theirs, &self.their_set, document);
    }

    fn sheet(&self) -> Table<'_> {
        duel::turns(&self.course, ["turn", "win"])
    }
}
