//! The options of a plan as the search's problem.

use counterpick_games::staging::Format;
use counterpick_planner::{Candidate, Encounter, Found, Problem, has_two_slots, search};
use itertools::Itertools;

use super::measure::{Measured, Trial};
use super::selection::Selection;
use super::stakes::Stakes;
use super::{Cast, Conduct};
use crate::commands::playbook::Stage;
use crate::common::names::listed;
use crate::job::Job;
use crate::rules::pokemon::fight::Fight;
use crate::{Error, Request};

pub(super) fn cast(
    job: &mut Job,
    fight: &Fight,
    encounters: &[Encounter],
    stage: &str,
) -> Result<Cast, Error> {
    // The rest of a time limit is for what follows.
    let share = match () {
        () if job.request.prepares() => 0.3,
        () if job.options.coach => 0.5,
        () => 0.85,
    };
    let pace = job.pace;
    let cast = with_problem(job, fight, encounters, |problem, allowed| {
        let names = &allowed
            .iter()
            .map(|&it| fight.ours[it].name.clone())
            .collect_vec();
        let mut workers = Stage::new(pace, stage, share);
        workers.names = names;
        Cast::of(search(problem, &workers), allowed)
    })?;
    warn_if_cut(job, &cast);
    Ok(cast)
}

/// `work` is also given each candidate's place in the box.
pub(super) fn with_problem<T>(
    job: &mut Job,
    fight: &Fight,
    encounters: &[Encounter],
    work: impl FnOnce(&Problem, &[usize]) -> T,
) -> Result<T, Error> {
    let options = job.options;
    let stakes = Stakes::of(job, fight)?;
    let selection = Selection::of(job, fight)?;
    let (size, banned, groups) = (selection.size, &selection.banned, selection.groups(job)?);
    let leads = fight.find_all(
        fight.ours.iter(),
        fight.our_names(),
        options.lead.as_slice(),
        "--lead",
    )?;
    let leads = leads.into_iter().unique().collect_vec();
    let has_two = encounters.iter().any(|it| has_two_slots(&it.rules));
    if leads.len() > 1 + usize::from(has_two) {
        return Err(Error::bad_input(
            "--lead names one Pokémon, or two where you have two slots",
        ));
    }
    let locked = selection
        .locked
        .iter()
        .chain(&leads)
        .copied()
        .unique()
        .collect_vec();
    // The rule that forbids a team, if one does.
    let objection = |team: &[usize]| {
        let count = |rows: &[usize]| {
            team.iter()
                .filter(|it| rows.binary_search(it).is_ok())
                .count()
        };
        let mut named = groups.list.iter().zip(&groups.names);
        match team
            .iter()
            .map(|&it| fight.kind(&fight.ours[it]))
            .all_unique()
        {
            true => named
                .find(|it| count(&it.0.rows) > it.0.capacity)
                .map(|(group, &name)| (group.capacity, name)),
            false => Some((1, "a species")),
        }
    };
    let go_together = |team: &[usize]| objection(team).is_none();
    check_locks(fight, &locked, banned, size, objection(&locked))?;

    let allowed: Vec<_> = (0..fight.ours.len())
        .filter(|&it| !banned.contains(&it) && go_together(&[it]))
        .collect();
    if allowed.is_empty() {
        return Err(Error::infeasible("every Pokémon of ours is banned"));
    }
    let needs_two = fight
        .trainers
        .iter()
        .find(|it| it.staging.format == Format::Double);
    if let Some(party) = needs_two.filter(|_| size.min(allowed.len()) < 2) {
        return Err(Error::infeasible(format!(
            "{} is a double battle, which needs two Pokémon of ours",
            party.name
        )));
    }
    let candidate = |place: &usize| Candidate {
        set: &fight.ours[*place].pokemon,
        locked: locked.contains(place),
        spared: fight.spared.contains(place),
        worth: stakes.worths[*place],
    };
    let problem = Problem {
        dex: &fight.dex,
        candidates: &allowed.iter().map(candidate).collect_vec(),
        go_together: &|team| go_together(&team.iter().map(|&it| allowed[it]).collect_vec()),
        encounters,
        size,
        leads: [0, 1].map(|at| allowed.iter().position(|it| Some(it) == leads.get(at))),
        losses: fight.losses,
        objective: stakes.objective,
        seed: options.seed.unwrap_or(0),
        effort: options.effort.unwrap_or(1.0),
    };
    Ok(work(&problem, &allowed))
}

pub(super) fn warn_if_cut(job: &mut Job, cast: &Cast) {
    if cast.was_cut {
        let cause = if job.pace.is_cancelled() {
            "was interrupted"
        } else {
            "was cut short by --time-limit"
        };
        let text = format!(
            "The search {cause}. This is the best playbook that it had, and another run may give another."
        );
        job.remarks.warn("not_proved", text);
    }
}

impl Cast {
    /// `places` are the candidates' in the box.
    pub(super) fn of(found: Found, places: &[usize]) -> Self {
        Self {
            team: found.team.iter().map(|&it| places[it]).collect(),
            conducts: found.playbooks.into_iter().map(Conduct::Playbook).collect(),
            fights: Vec::new(),
            was_cut: found.was_cut,
        }
    }
}

/// A search under other options than the answer's, and how its plan does in so many battles.
pub(super) fn aside(
    job: &mut Job,
    fight: &Fight,
    encounters: &[Encounter],
    request: &Request,
    stage: &str,
    battles: u64,
) -> Result<(Cast, Measured), Error> {
    // Its remarks are about another plan.
    let remarks = std::mem::take(&mut job.remarks);
    let found = job.with_request(request, |job| {
        let cast = cast(job, fight, encounters, stage)?;
        let (ours, stakes) = (cast.roll(fight), Stakes::of(job, fight)?);
        let trial = Trial::new(job, fight, &stakes, &cast, &ours, encounters);
        let measured = trial.measure(job, battles)?;
        Ok((cast, measured))
    });
    job.remarks = remarks;
    found
}

fn check_locks(
    fight: &Fight,
    locked: &[usize],
    banned: &[usize],
    size: usize,
    objection: Option<(usize, &str)>,
) -> Result<(), Error> {
    let names = listed(locked.iter().map(|&it| &fight.ours[it].name));
    let cause = match locked.iter().find(|it| banned.contains(it)) {
        Some(&both) => format!("{} must be brought, and is banned", fight.ours[both].name),
        None if locked.len() > size => {
            format!("{names} must all be brought, but the team has {size} places")
        }
        None => match objection {
            Some((1, group)) => {
                format!("{names} must all be brought, but a team holds one of {group}")
            }
            Some((most, group)) => {
                format!("{names} must all be brought, but a team holds {most} of {group}")
            }
            None => return Ok(()),
        },
    };
    Err(Error::infeasible(cause))
}
