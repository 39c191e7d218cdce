//! `plan`: one team for a run of trainers, and the chance that nobody faints.

mod backups;
mod cell;
mod chains;
mod fights;
mod openers;
mod problem;
pub(super) mod report;
#[cfg(test)]
mod tests;
mod unknowns;

use counterpick_solve::partition::{self, Hooks, Ranking, Reply};

use crate::answer::{Fight, OtherTeam, Plan, PokemonPlan, Trainer};
use crate::commands::plan::DEFAULT_THREAT;
use crate::common::names::alphabetical;
use crate::job::Job;
use crate::rules::pokemon::sides::Sides;
use crate::rules::pokemon::table::warn_of_unmodelled;
use crate::{Error, Objective, Switch};
use backups::Backups;
pub(crate) use cell::cell;
use chains::Chains;
use openers::Openers;

pub(crate) fn plan(job: &mut Job) -> Result<Plan, Error> {
    let sides = Sides::load(job)?;
    plan_for(job, &sides)
}

pub(super) fn plan_for(job: &mut Job, sides: &Sides) -> Result<Plan, Error> {
    let switch = job.options.switch.unwrap_or(Switch::Free);
    let chains = Chains::new(sides, switch);
    let problem = problem::pose(job, &chains)?;
    let openers = Openers::play(job.pace, &chains, &problem)?;
    let ranking = search(job, &chains, &problem)?;

    let best = &ranking.plans[0];
    let backups = Backups::new(&chains, &openers, &problem, best);
    let fights = fights::narrate(job.pace, &chains, best, &backups)?;
    unknowns::warn(job, sides, &fights)?;
    let trainers = trainers(sides, &fights);
    let names = |team: &[usize]| {
        let mut names: Vec<_> = team.iter().map(|&it| sides.ours[it].name.clone()).collect();
        names.sort_by(|a, b| alphabetical(a, b));
        names
    };
    let other = |plan| OtherTeam {
        team: names(Backups::new(&chains, &openers, &problem, plan).team()),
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
        trainers,
    };
    if let Some(contest) = openers.contest(&chains) {
        contest.set_backdrop(job);
    }
    let details = fights.iter().filter_map(|fight| fight.pokemon.as_ref());
    warn_of_unmodelled(job, details.map(|it| &it.duel.unmodelled[..]));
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
        optimal: ranking.optimal,
        bound: ranking.bound.into(),
        threats: openers.threats(
            &chains,
            &fights,
            job.options.threat.unwrap_or(DEFAULT_THREAT),
        ),
        alternatives: ranking.plans[1..].iter().map(other).collect(),
        fights,
        pokemon: Some(extras),
    })
}

fn search(job: &mut Job, chains: &Chains, problem: &partition::Problem) -> Result<Ranking, Error> {
    let pace = job.pace;
    let stop = || pace.should_stop();
    let hooks = Hooks {
        worth: &|chain, floor| match chains.worth_above(chain, floor, &stop) {
            Ok(worth) => worth.map_or(Reply::NotAbove, Reply::Exact),
            Err(_) => Reply::Stopped,
        },
        progress: &|done, total| pace.progress("chained duels", done, total),
        stop: &stop,
    };
    let ranking = partition::partition(problem, hooks);
    let ranking = ranking.map_err(|cause| problem::refusal(chains.sides, cause))?;
    if !ranking.optimal {
        crate::commands::warn_unproved(job);
    }
    Ok(ranking)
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
