//! What to say of a fight in which success is out of reach.

use counterpick_planner::Tally;
use itertools::Itertools;

use super::Cast;
use crate::common::figures::percent;
use crate::common::names::listed;
use crate::job::Job;
use crate::rules::pokemon::fight::Fight;

/// Below this chance, the faints and wipes of the failures weigh more in a plan than its successes do.
const OUT_OF_REACH: f64 = 0.01;

/// What the plan aims at instead and whom it gives up, and what else to try.
pub(super) fn remarks(
    job: &Job,
    fight: &Fight,
    cast: &Cast,
    tally: &Tally,
) -> Option<(String, String)> {
    let faints = tally.share(tally.fallen.iter().sum());
    let is_out_of_reach = tally.share(tally.successes) < OUT_OF_REACH && faints >= 0.5;
    (is_out_of_reach && cast.conducts[0].playbook().is_some()).then(|| {
        let opening = match job.request.follow {
            Some(_) => "Success is out of this playbook's reach. Its faints are",
            None => "With success out of its reach, the plan aims at the fewest faints:",
        };
        let aim = format!(
            "{opening} {faints:.1} on average. {}",
            losses(fight, cast, tally)
        );
        (aim, remedies(job, fight, cast, tally))
    })
}

fn losses(fight: &Fight, cast: &Cast, tally: &Tally) -> String {
    let fallen = cast.team.iter().zip(tally.fallen);
    let fallen = fallen
        .sorted_by_key(|it| std::cmp::Reverse(it.1))
        .collect_vec();
    let told = |&(&place, count): &(&usize, u64)| match count == tally.battles {
        true => format!("{} (every time)", fight.ours[place].name),
        false => format!(
            "{} ({})",
            fight.ours[place].name,
            percent(tally.share(count))
        ),
    };
    let given_up = fallen.iter().filter(|it| 2 * it.1 >= tally.battles);
    match listed(given_up.map(told)) {
        _ if 2 * tally.wipes >= tally.battles => "It mostly loses the whole team.".into(),
        names if names.is_empty() => format!("The likeliest to faint is {}.", told(&fallen[0])),
        names => format!("It gives up {names}."),
    }
}

fn remedies(job: &Job, fight: &Fight, cast: &Cast, tally: &Tally) -> String {
    let team = || cast.team.iter().map(|&it| &fight.ours[it]);
    let is_usual = |most: &usize| 2 * tally.faints[..=*most].iter().sum::<u64>() >= tally.battles;
    let usual = (0..cast.team.len()).find(is_usual);
    let top = fight.rivals().map(|it| it.pokemon.level).max().unwrap_or(0);
    let can_grow = team().any(|it| it.pokemon.level < top);
    let has_means = fight.saved_bag.is_some() || team().any(|it| it.member.raised_from.is_some());
    let flags = [
        (usual.filter(|&it| it > fight.losses.into())).map(|it| format!("--losses {it}")),
        usual.map(|_| "--spare NAME".into()),
        can_grow.then(|| "--level cap".into()),
        (!job.request.prepares() && (has_means || can_grow)).then(|| "--prepare".into()),
    ];
    let mut flags = flags.into_iter().flatten().collect_vec();
    let flags = (flags.pop()).map(|last| match flags.join(", ") {
        others if others.is_empty() => last,
        others => format!("{others} or {last}"),
    });
    let mut text = match (flags, job.request.follow.is_some()) {
        (None, true) => "Try a new plan.".to_owned(),
        (None, false) => "Try a stronger team.".to_owned(),
        (Some(flags), true) => format!("Try a new plan, and if need be with {flags}."),
        (Some(flags), false) => format!("Try planning with {flags}."),
    };
    job.request.reword(&mut text);
    text
}
