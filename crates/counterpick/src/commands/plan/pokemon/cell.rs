//! One cell of a plan's table in full. It is not the plain duel: the lead takes no hit on entry, and weather lasts.

use counterpick_pokemon::duel::Stopped;

use super::itinerary::{Itinerary, Work};
use super::openers::best_form;
use crate::answer::DuelDetail;
use crate::commands::duel::detail;
use crate::common::names::find;
use crate::job::Job;
use crate::rules::pokemon::sides::Sides;
use crate::rules::pokemon::workload;
use crate::{Error, Switch};

/// Takes the names that the table gives.
pub(crate) fn cell(job: &mut Job, ours: &str, theirs: &str) -> Result<DuelDetail, Error> {
    let sides = &Sides::load(job)?;
    let itinerary = &Itinerary::new(sides, job.options.switch.unwrap_or(Switch::Free));
    let their_names = sides.their_names();
    let fighter = find(&sides.our_names(), ours, "our fighter")?;
    let column = find(&their_names, theirs, "the rival")?;
    let (trainer, rival) = Vec::from_iter(itinerary.rivals())[column];
    let pace = job.pace;
    let stop = &|| pace.is_cancelled();
    let play = |work: Work| {
        let mut forms = Vec::new();
        for chain in itinerary.first_fights(fighter, trainer, rival) {
            let start = itinerary
                .arrive(chain, None, work)?
                .ok_or(Stopped)?
                .survivors;
            let outcome = itinerary.with_duel(chain, &start, work, |duel| duel.solve())?;
            forms.push((chain, start, outcome));
        }
        let best = best_form(forms.iter().map(|it| (it.0, it.2.chances)));
        let (chain, start, outcome) = forms
            .into_iter()
            .find(|it| Some(it.0) == best)
            .ok_or(Stopped)?;
        let explanation =
            itinerary.with_duel(chain, &start, work, |duel| duel.explain(outcome.lines))?;
        Ok((chain, (outcome, explanation)))
    };
    let (chain, played) = workload::play_one(job, |effort| {
        play(Work { effort, stop }).map_err(|Stopped| Error::stopped())
    })?;
    let (both, name) = (itinerary.entrants(chain).into(), &their_names[column]);
    detail(job, sides, both, name, itinerary.evolve(chain), played)
}
