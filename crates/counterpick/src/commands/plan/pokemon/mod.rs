//! `plan`: one team for a run of trainers, and the chance that nobody faints.

mod backups;
mod cell;
mod chains;
mod fights;
mod itinerary;
mod openers;
mod problem;
pub(super) mod report;
mod routes;
#[cfg(test)]
mod tests;
mod whole_battles;

use std::collections::BTreeSet;

use counterpick_pokemon::duel::{Effort, interval, scope};
use counterpick_solve::partition::{self, Hooks, Ranking, Reply};
use itertools::Itertools;

use crate::answer::{Fight, OtherTeam, Plan, PokemonPlan, Trainer};
use crate::commands::plan::DEFAULT_THREAT;
use crate::common::names::{alphabetical, listed};
use crate::job::Job;
use crate::rules::pokemon::sides::Sides;
use crate::rules::pokemon::table::warn_of_unmodelled;
use crate::rules::pokemon::{checks, unknowns, workload};
use crate::{Error, Objective, Switch};
use backups::Backups;
pub(crate) use cell::cell;
use chains::Chains;
use itinerary::{Itinerary, Work};
use openers::Openers;
use routes::Routes;

pub(crate) fn plan(job: &mut Job) -> Result<Plan, Error> {
    let sides = &Sides::load(job)?;
    checks::warn_if_under_way(job, sides);
    let mut plan = plan_for(job, sides)?;
    whole_battles::check(job, sides, &mut plan)?;
    let pair = |fight: &Fight| {
        let party = sides.trainers.iter().find(|it| it.name == fight.trainer)?;
        let ours = sides.ours.iter().find(|it| it.name == fight.ours);
        ours.zip(party.rivals.iter().find(|it| it.name == fight.theirs))
    };
    unknowns::warn(job, sides, plan.fights.iter().filter_map(pair).collect())?;
    note_unused_moves(job, sides, &plan.team);
    Ok(plan)
}

fn plan_for(job: &mut Job, sides: &Sides) -> Result<Plan, Error> {
    let switch = job.options.switch.unwrap_or(Switch::Free);
    let itinerary = &Itinerary::new(sides, switch);
    let problem = problem::pose(job, itinerary)?;
    let chains = Chains::new(itinerary);
    let openers = Openers::play(job, &chains, &problem)?;
    let routes = Routes::new(&chains, job.pace);
    let ranking = search(job, (&chains, &routes), &problem)?;

    let best = &ranking.plans[0];
    let backups_of = |plan| Backups::new(itinerary, (&openers, &routes), &problem, plan);
    let backups = backups_of(best);
    let fights = fights::narrate(job.pace, (itinerary, &routes), best, &backups)?;
    let trainers = trainers(sides, &fights);
    let names = |team: &[usize]| {
        let mut names: Vec<_> = team.iter().map(|&it| sides.ours[it].name.clone()).collect();
        names.sort_by(|a, b| alphabetical(a, b));
        names
    };
    let other = |plan| OtherTeam {
        team: names(backups_of(plan).team()),
        value: value(plan).into(),
    };
    let team = names(backups.team());
    let is_spare = |name: &&String| !fights.iter().any(|fight| fight.ours == **name);
    let risky = (0..fights.len()).filter(|&place| win(&fights[place]) < 1.0);
    let extras = PokemonPlan {
        switch,
        spares: team.iter().filter(is_spare).cloned().collect(),
        weakest_link: risky.min_by(|&a, &b| win(&fights[a]).total_cmp(&win(&fights[b]))),
        fights_won: best.chance,
        interval: interval_of(&fights, best.chance),
        whole_battles: None,
        trainers,
    };
    if let Some(contest) = openers.contest(&chains) {
        contest.set_backdrop(job);
    }
    let duels =
        (fights.iter()).filter_map(|it| Some((&*it.ours, &*it.theirs, &it.pokemon.as_ref()?.duel)));
    warn_of_unmodelled(job, duels.clone().map(|it| &it.2.unmodelled[..]));
    workload::warn_of_sampled(job, duels);
    note_dead_ends(job, (itinerary, &routes), &fights);
    let doubt = routes.doubt();
    if doubt.is_some() && ranking.optimal {
        crate::commands::warn_of_doubt(job);
    }
    job.remarks.note(
        "The chance is not a floor. It supposes that the rivals come in the listed order, and that \
         each keeps to the line that is worst for us, never switching or using items from the bag.",
    );
    Ok(Plan {
        team,
        unmatched: unmatched(&extras.trainers, &fights),
        forfeits: Vec::new(),
        objective: Objective::Sweep,
        target: None,
        points: None,
        value: value(best).into(),
        optimal: ranking.optimal && doubt.is_none(),
        bound: (ranking.bound + doubt.unwrap_or(0.0)).min(1.0).into(),
        threats: openers.threats(
            itinerary,
            &fights,
            job.options.threat.unwrap_or(DEFAULT_THREAT),
        ),
        alternatives: ranking.plans[1..].iter().map(other).collect(),
        fights,
        pokemon: Some(extras),
    })
}

fn search(
    job: &mut Job,
    (chains, routes): (&Chains, &Routes),
    problem: &partition::Problem,
) -> Result<Ranking, Error> {
    let pace = job.pace;
    let stop = &|| pace.should_stop();
    let effort = Effort::FULL;
    let hooks = Hooks {
        worth: &|chain, floor| match chains.best_above(chain, floor, Work { effort, stop }) {
            Ok(link) => link.map_or(Reply::NotAbove, |it| Reply::Exact(it.worth())),
            Err(_) => Reply::Stopped,
        },
        settle: &|chain| routes.of(chain).chance,
        progress: &|done, total| pace.progress("chained duels", done, total),
        stop,
    };
    let ranking = partition::partition(problem, hooks);
    let mut ranking = ranking.map_err(|cause| problem::refusal(chains.itinerary.sides, cause))?;
    // Chains that were settled once time was up were settled in haste.
    ranking.optimal &= !routes.was_hurried();
    if !ranking.optimal {
        job.was_hurried = pace.should_stop();
        crate::commands::warn_unproved(job);
    }
    Ok(ranking)
}

/// The product of several sampled chances varies less than one chance from as few playings would.
fn interval_of(fights: &[Fight], chance: f64) -> Option<[f64; 2]> {
    let samples = fights
        .iter()
        .filter_map(|it| it.pokemon.as_ref()?.duel.samples);
    samples.min().map(|count| interval(chance, count))
}

/// Says why a rival has no answer although somebody beats it.
fn note_dead_ends(job: &mut Job, (itinerary, routes): (&Itinerary, &Routes), fights: &[Fight]) {
    for chain in routes
        .held()
        .into_iter()
        .unique_by(|it| (it.trainer, it.rivals))
    {
        let (ours, theirs) = itinerary.entrants(chain);
        let trainer = &itinerary.sides.trainers[chain.trainer].name;
        if let (None, Some(next)) = (
            fight_against(fights, trainer, &theirs.name),
            itinerary.if_it_stayed(chain),
        ) {
            let (ours, theirs, next) = (&ours.name, &theirs.name, &itinerary.entrants(next).1.name);
            job.remarks.note(format!(
                "{ours} can beat {theirs}, but not then get away from {next}: it would be trapped, \
                 locked into its move or caught by Pursuit."
            ));
        }
    }
}

fn note_unused_moves(job: &mut Job, sides: &Sides, team: &[String]) {
    let members = sides.ours.iter().filter(|it| team.contains(&it.name));
    let moves = members.flat_map(|it| &it.pokemon.moves).copied();
    let unused = moves.filter(|&id| scope::is_unused_by_us(&sides.dex, id));
    let unused: BTreeSet<_> = unused.map(|id| sides.dex.name(id)).collect();
    if !unused.is_empty() {
        job.remarks.note(format!(
            "Our {} went unused: no line of moves that is fixed in advance can use such a move well. \
             A player who times it may do much better, and so may a playbook (--rival or --game).",
            listed(unused)
        ));
    }
}

fn value(plan: &partition::Plan) -> f64 {
    if plan.unanswered == 0 {
        plan.chance
    } else {
        0.0
    }
}

fn win(fight: &Fight) -> f64 {
    fight.win.unwrap_or(0.0)
}

fn fight_against<'a>(fights: &'a [Fight], trainer: &str, rival: &str) -> Option<&'a Fight> {
    (fights.iter()).find(|fight| fight.trainer == trainer && fight.theirs == rival)
}

fn trainers(sides: &Sides, fights: &[Fight]) -> Vec<Trainer> {
    let mut trainers = Vec::new();
    for party in &sides.trainers {
        let rivals: Vec<_> = party.rivals.iter().map(|it| it.name.clone()).collect();
        let chance = |rival: &String| fight_against(fights, &party.name, rival).map_or(0.0, win);
        trainers.push(Trainer {
            name: party.name.clone(),
            win: rivals.iter().map(chance).product(),
            rivals,
        });
    }
    trainers
}

fn unmatched(trainers: &[Trainer], fights: &[Fight]) -> Vec<String> {
    (trainers.iter())
        .flat_map(|trainer| trainer.rivals.iter().map(move |rival| (trainer, rival)))
        .filter(|(trainer, rival)| fight_against(fights, &trainer.name, rival).is_none())
        .map(|(_, rival)| rival.clone())
        .collect()
}
