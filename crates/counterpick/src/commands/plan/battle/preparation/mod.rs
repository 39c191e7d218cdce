//! `plan --prepare`: the box is changed with what the player has, and the playbook is for the team that results.

mod checklist;
mod report;
mod stock;

use counterpick_games::paste::TeamMember;
use counterpick_games::preparation::{Outfit, Outfitter};
use counterpick_planner::{Found, SAFE, Tally, prepare};
use counterpick_pokemon::dex::Item;
use counterpick_pokemon::set::ExperienceBonus;
use itertools::Itertools;

use super::measure::Trial;
use super::safer::WORRYING_WIPE;
use super::stakes::Stakes;
use super::{Cast, foes, roll, search, weather};
use crate::answer::{Prepared, Unprepared};
use crate::commands::playbook::{DEFAULT_BATTLES, Stage};
use crate::commands::roster;
use crate::common::names::number_repeats;
use crate::job::Job;
use crate::rules::pokemon::describe;
use crate::rules::pokemon::fight::{Entrant, Fight};
use crate::{Error, Objective};
use checklist::Checklist;
use stock::Means;

/// Leaves the team's members in `fight` as they are once prepared.
pub(super) fn make(
    job: &mut Job,
    fight: &mut Fight,
    stakes: &Stakes,
) -> Result<(Cast, Prepared), Error> {
    let means = Means::of(job, fight)?;
    let foes = foes::foes(job, fight)?;
    let days = foes::days(fight, &foes);
    let plain = weather::plan_for_the_worst(job, fight, &days)?;
    let (ours, battles) = (
        roll(plain.team.iter().map(|&it| &fight.ours[it])),
        job.options.battles,
    );
    let measure = |day: &Vec<_>| {
        Trial::new(job, fight, stakes, &plain, &ours, day)
            .measure(job, battles.unwrap_or(DEFAULT_BATTLES))
    };
    let tallies = days.iter().map(measure).collect::<Result<Vec<_>, _>>()?;
    let worst = weather::worst(tallies.iter().map(|it| &it.0));
    let pace = job.pace;
    let (cast, outfit, mut prepared) =
        search::with_problem(job, fight, &days[worst], |problem, allowed| {
            // The planner's candidates come first. The others may still give up their items.
            let places = allowed
                .iter()
                .copied()
                .chain(0..fight.ours.len())
                .unique()
                .collect_vec();
            let members = places
                .iter()
                .map(|&it| as_it_enters(&fight.ours[it]))
                .collect_vec();
            let names = &places
                .iter()
                .map(|&it| fight.ours[it].name.clone())
                .collect_vec();
            let [supplies, everything] = [&means.stock, &means.everything].map(|it| {
                Outfitter::new(
                    &means.teaching,
                    &members,
                    it.clone(),
                    means.badges,
                    &means.kept,
                )
            });
            let plain = Found {
                team: plain
                    .team
                    .iter()
                    .filter_map(|it| places.iter().position(|place| place == it))
                    .collect(),
                playbooks: plain
                    .conducts
                    .iter()
                    .filter_map(|it| it.playbook().cloned())
                    .collect(),
                was_cut: plain.was_cut,
            };
            let mut workers = Stage::new(pace, "preparing", 0.85);
            workers.names = names;
            let found = prepare(problem, &plain, [&supplies, &everything], &workers);
            let picks = found
                .found
                .team
                .iter()
                .copied()
                .zip(found.loadouts.iter().copied())
                .collect_vec();
            let outfit = supplies
                .outfit(&picks)
                .expect("the planner keeps to what can be equipped");
            let checklist = Checklist {
                dex: &fight.dex,
                members: &members,
                names,
                picks: &picks,
            };
            let tally = &tallies[worst].0;
            let prepared = Prepared {
                preparation: checklist.steps(&outfit, &found.worths),
                unprepared: Unprepared {
                    value: tally.share(tally.successes),
                    interval: tally.interval(),
                    wipe: tally.share(tally.wipes),
                },
                paste: String::new(),
                worth_in_faints: found.counts_faints,
                wishes: found
                    .wishes
                    .iter()
                    .filter_map(|it| checklist.wish(&outfit, &everything, it))
                    .collect(),
            };
            (Cast::of(found.found, allowed), outfit, prepared)
        })?;
    search::warn_if_cut(job, &cast);
    warn_of_lowered(job, fight, &cast);
    dress(fight, &cast, outfit);
    prepared.paste = paste(fight, &cast);
    Ok((cast, prepared))
}

/// No step of a checklist can lower a level.
fn warn_of_lowered(job: &mut Job, fight: &Fight, cast: &Cast) {
    for Entrant {
        name,
        member,
        pokemon,
        ..
    } in cast.team.iter().map(|&it| &fight.ours[it])
    {
        if let Some(own) = member.lowered_from {
            let text = format!(
                "{name} is at level {own}, but is counted at {}. If your rules bar it, add --ban.",
                pokemon.level
            );
            job.remarks.warn("over_level", text);
        }
    }
}

fn as_it_enters(entrant: &Entrant) -> TeamMember {
    TeamMember {
        pokemon: entrant.pokemon.clone(),
        ..entrant.member.clone()
    }
}

/// One that evolves takes its new species' name, as it does in the game, unless it has a nickname.
fn dress(fight: &mut Fight, cast: &Cast, outfit: Outfit) {
    let mut names = Vec::new();
    for (&place, set) in cast.team.iter().zip(outfit.sets) {
        let entrant = &mut fight.ours[place];
        names.push(match entrant.member.nickname {
            None if set.species != entrant.pokemon.species => {
                fight.dex.name(set.species).to_owned()
            }
            _ => entrant.name.clone(),
        });
        let earns_more = !set
            .experience_bonus
            .difference(ExperienceBonus::FOREIGN)
            .is_empty();
        let bonus = if set.experience_bonus.contains(ExperienceBonus::EXP_SHARE) {
            "Exp. Share"
        } else {
            "Lucky Egg"
        };
        entrant.member.idle_item =
            (earns_more && set.item == Item::NONE && set.experience.is_some())
                .then(|| bonus.to_owned());
        (entrant.member.pokemon, entrant.pokemon) = (set.clone(), set);
    }
    number_repeats(&mut names);
    for (&place, name) in cast.team.iter().zip(names) {
        fight.ours[place].name = name;
    }
}

/// With the names that the playbook has, and all that the battle depends on.
fn paste(fight: &Fight, cast: &Cast) -> String {
    let set = |&place: &usize| {
        let Entrant { name, member, .. } = &fight.ours[place];
        let mut set = describe::set(&fight.dex, member);
        set.nickname = Some(name.clone()).filter(|it| *it != set.species);
        set.experience = member.pokemon.experience;
        // The next plan would take them for facts, and might count on an evolution by friendship.
        set.is_nature_supposed = !member.nature_given;
        set.is_happiness_supposed = !member.happiness_given && set.happiness == u8::MAX;
        set
    };
    roster::paste::of_sets("prepared", &cast.team.iter().map(set).collect_vec())
}

/// What else to try: preparing, where a fight from a save is not safe, or preparing for the safest plan.
pub(super) fn hint(job: &Job, fight: &Fight, tally: &Tally) -> Option<String> {
    let is_raised = fight.ours.iter().any(|it| it.member.raised_from.is_some());
    let may_wipe = tally.share(tally.wipes) > WORRYING_WIPE
        && job.options.objective != Some(Objective::Losses);
    let mut text = match (&fight.saved_bag, is_raised) {
        _ if job.request.follow.is_some() || tally.share(tally.successes) >= SAFE => return None,
        _ if job.request.prepares() => may_wipe.then_some("To prepare for the plan that loses least, add --objective losses.")?,
        (Some(_), true) => "Add --prepare to choose held items, TMs and evolutions from your bag, and the moves learnt on the way up.",
        (Some(_), false) => "Add --prepare to choose held items, TMs and evolutions from your bag.",
        (None, true) => "Add --prepare to choose the evolutions and moves that come on the way up.",
        (None, false) => return None,
    }
    .to_owned();
    job.request.reword(&mut text);
    Some(text)
}
