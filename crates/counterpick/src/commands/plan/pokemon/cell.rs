//! One cell of a plan's table in full. It is not the plain duel: the lead takes no hit on entry, and weather lasts.

use counterpick_pokemon::duel::Stopped;

use super::chains::Chains;
use super::openers::{best_form, rivals};
use crate::answer::DuelDetail;
use crate::commands::duel::detail;
use crate::common::names::find;
use crate::job::Job;
use crate::rules::pokemon::sides::Sides;
use crate::{Error, Switch};

/// Takes the names that the table gives.
pub(crate) fn cell(job: &mut Job, ours: &str, theirs: &str) -> Result<DuelDetail, Error> {
    let sides = &Sides::load(job)?;
    let chains = &Chains::new(sides, job.options.switch.unwrap_or(Switch::Free));
    let their_names = sides.their_names();
    let fighter = find(&sides.our_names(), ours, "our fighter")?;
    let column = find(&their_names, theirs, "the rival")?;
    let (trainer, rival) = Vec::from_iter(rivals(chains))[column];
    let stop = &|| job.pace.is_cancelled();
    let play = || {
        let forms = chains.first_fights(fighter, trainer, rival);
        let forms = forms.map(|chain| Ok((chain, chains.link(chain, stop)?.outcome.chances)));
        let chain = best_form(forms.collect::<Result<Vec<_>, _>>()?).ok_or(Stopped)?;
        let outcome = chains.link(chain, stop)?.outcome.clone();
        let explanation = chains.with_duel(chain, stop, |duel| duel.explain(outcome.lines))?;
        Ok((chain, (outcome, explanation)))
    };
    let (chain, played) = play().map_err(|Stopped| Error::stopped())?;
    let (both, name) = (chains.entrants(chain).into(), &their_names[column]);
    Ok(detail(job, sides, both, name, chains.evolve(chain), played))
}
