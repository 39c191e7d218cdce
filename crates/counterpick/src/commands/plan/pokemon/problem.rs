//! The options of a plan as the solver's problem, and the solver's refusals in players' terms.

use counterpick_pokemon::dex::Entry;
use counterpick_solve::partition::{Candidate, MAX_RIVALS, PartitionError, Problem};

use super::itinerary::Itinerary;
use crate::answer::Variant;
use crate::commands::plan::selection::Selection;
use crate::job::Job;
use crate::rules::pokemon::sides::Sides;
use crate::{Error, Objective};

pub(super) fn pose(job: &mut Job, itinerary: &Itinerary) -> Result<Problem, Error> {
    let (options, sides) = (job.options, itinerary.sides);
    if let Some(other) = options.objective.filter(|&it| it != Objective::Sweep) {
        let message = format!("a Pokémon plan maximises sweep, not {other}");
        return Err(Error::bad_input(message).with_hint("pick and lineup take other objectives"));
    }
    let selection = Selection::of(job, sides)?;
    let (locked, banned, groups) = (&selection.locked, &selection.banned, selection.groups(job)?);
    let limits = |fighter: usize| {
        let has = |place: &usize| groups.list[*place].rows.binary_search(&fighter).is_ok();
        (0..groups.list.len()).filter(has).collect()
    };
    let candidate = |fighter: usize| Candidate {
        group: sides.kind(&sides.ours[fighter]).index(),
        limits: limits(fighter),
        variants: (itinerary
            .variants(fighter)
            .iter()
            .map(|&it| it == Variant::Mega))
        .collect(),
        locked: locked.contains(&fighter),
        banned: banned.contains(&fighter),
    };
    let problem = Problem {
        candidates: (0..sides.ours.len()).map(candidate).collect(),
        limits: groups.list.iter().map(|it| it.capacity).collect(),
        trainers: sides.trainers.iter().map(|it| it.rivals.len()).collect(),
        size: selection.size,
        top: options.top.unwrap_or(1),
    };
    problem.check().map_err(|cause| match cause {
        PartitionError::LockedPastLimit(place) => Error::infeasible(format!(
            "more of the group {} are locked than its limit of {}",
            groups.names[place], problem.limits[place]
        )),
        other => refusal(sides, other),
    })?;
    Ok(problem)
}

pub(super) fn refusal(sides: &Sides, cause: PartitionError) -> Error {
    let name = |fighter: usize| &sides.ours[fighter].name;
    match cause {
        PartitionError::TooManyRivals { trainer, rivals } => Error::bad_input(format!(
            "{} has {rivals} Pokémon; a plan takes at most {MAX_RIVALS} for each trainer",
            sides.trainers[trainer].name
        ))
        .with_hint("give each trainer a file, or use pick against a pool of rivals"),
        PartitionError::LockedTogether(one, other) => Error::infeasible(format!(
            "{} and {} are both locked, but a team holds one of a species",
            name(one),
            name(other)
        )),
        PartitionError::LockedAndBanned(fighter) => {
            Error::infeasible(format!("{} is both locked and banned", name(fighter)))
        }
        PartitionError::TooManyLocked { .. } | PartitionError::LockedPastLimit(_) => {
            Error::infeasible(cause.to_string())
        }
        PartitionError::Nobody => Error::infeasible("every Pokémon of ours is banned"),
    }
}
