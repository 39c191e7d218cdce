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
        let aim = format!(
            "With success out of its reach, the plan aims at the fewest faints: {faints:.1} on average. {}",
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
    let mut text = match (flags.pop(), flags.join(", ")) {
        (None, _) if job.request.follow.is_some() => "Try a new plan.".to_owned(),
        (None, _) => "Try a stronger team.".to_owned(),
        (Some(only), others) if others.is_empty() => format!("Try planning with {only}."),
        (Some(last), others) => format!("Try planning with {others} or {last}."),
    };
    job.request.reword(&mut text);
    text
}
