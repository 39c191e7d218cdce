//! From the names of a plan that is given to its team, and how that plays.

use counterpick_planner::playbook::Act;
use counterpick_pokemon::engine::TEAM_SIZE;
use counterpick_pokemon::policy::{self, FixedPlan};
use itertools::Itertools;

use super::selection::most_to_bring;
use super::{Cast, Conduct, Foe, roll};
use crate::answer::{Book, BookBattle, LineFight};
use crate::commands::playbook::{Followed, Reader, WrittenFight, find_members};
use crate::common::figures::counted;
use crate::common::names::{folded, listed};
use crate::job::Job;
use crate::rules::pokemon::fight::{Entrant, Fight, stored::Stored};
use crate::{Error, Input, Place};

pub(super) fn cast(
    job: &mut Job,
    input: &Input,
    fight: &Fight,
    foes: &[Foe],
) -> Result<Cast, Error> {
    let cast = match Followed::read(job, input)? {
        Followed::Playbook(book) => of_playbook(job, fight, foes, &book),
        Followed::Lines { team, fights } => of_lines(fight, foes, &team, &fights),
    };
    if let Ok(cast) = &cast {
        warn_of_gaps(job, fight, foes, cast);
    }
    let undone = listed(&fight.undone);
    let advice = format!(
        "the plan's preparation is not done ({undone}); do it first, or follow the plan on its own \"paste\""
    );
    let cast = cast.map_err(|error| error.at(Place::file(input.name())));
    if undone.is_empty() {
        return cast;
    }
    job.remarks.warn(
        "unprepared",
        format!("This chance is lower than it could be: {advice}."),
    );
    cast.map_err(|error| error.with_hint(advice))
}

/// What a playbook lacks for this fight, or the fight for it.
fn warn_of_gaps(job: &mut Job, fight: &Fight, foes: &[Foe], cast: &Cast) {
    for (foe, playbook) in foes
        .iter()
        .zip(cast.conducts.iter().filter_map(Conduct::playbook))
    {
        let has_two_slots = foe.party.is_double() && foe.party.companion.is_none();
        if has_two_slots && playbook.leads[0] == playbook.leads[1] && cast.team.len() > 1 {
            let name = &foe.party.name;
            let text = format!(
                "The playbook names one lead against {name}, so the first other in its team leads too. Give both in \"leads\"."
            );
            job.remarks.warn("one_lead", text);
        }
        let rules = playbook.pages.iter().flat_map(|it| &it.rules);
        let missing = rules.filter_map(|rule| match rule.act {
            Act::Item(item, _) if fight.bag.count(item) == 0 => Some(item.name()),
            _ => None,
        });
        let missing = listed(missing.unique());
        if !missing.is_empty() {
            let text = format!(
                "The bag has no {missing}, so the rules for that are never obeyed. --bag says what it has."
            );
            job.remarks.warn("not_in_bag", text);
        }
    }
}

/// The plan's spared are spared under whatever names they have now.
pub(super) fn find_the_spared(job: &mut Job, fight: &mut Fight) -> Result<(), Error> {
    let Some(input) = (job.request.follow.as_ref()).filter(|_| job.options.spare.is_empty()) else {
        return Ok(());
    };
    let spared = Stored::read(job)?.spared;
    if !spared.is_empty()
        && let Followed::Playbook(book) = Followed::read(job, input)?
        && spared.iter().all(|it| book.team.contains(it))
        // A team that cannot be found is refused with the rest of the playbook.
        && let Ok(team) = team_of(job, fight, &book)
    {
        let members = book.team.iter().zip(team);
        fight.spared = Vec::from_iter(members.filter(|it| spared.contains(it.0)).map(|it| it.1));
    }
    Ok(())
}

fn check_size(team: &[String]) -> Result<(), Error> {
    match team.len() {
        1..=TEAM_SIZE => Ok(()),
        count => Err(Error::bad_input(format!(
            "the plan's team has {count} members; a team has 1 to {TEAM_SIZE}"
        ))),
    }
}

/// The place in the box of each of a playbook's team.
pub(crate) fn team_of(job: &mut Job, fight: &Fight, book: &Book) -> Result<Vec<usize>, Error> {
    check_size(&book.team)?;
    if let Some(name) = book.team.iter().duplicates().next() {
        return Err(twice(name));
    }
    let everyone = roll(fight.ours.iter());
    let places = find_members(job, (&fight.dex, fight.game), book, &everyone)?;
    let place = |(name, place): (&String, Option<usize>)| {
        place.ok_or_else(
            || match place_of(fight, &Vec::from_iter(&fight.ours), name, "our box") {
                Ok(taken) => twice(&fight.ours[taken].name),
                Err(absent) => absent,
            },
        )
    };
    book.team.iter().zip(places).map(place).collect()
}

fn twice(name: &str) -> Error {
    Error::bad_input(format!("the plan's team has {name} twice"))
}

fn find_team(fight: &Fight, names: &[String]) -> Result<Vec<usize>, Error> {
    check_size(names)?;
    let (everyone, mut team) = (Vec::from_iter(&fight.ours), Vec::new());
    for name in names {
        let place = place_of(fight, &everyone, name, "our box")?;
        if team.contains(&place) {
            return Err(twice(&everyone[place].name));
        }
        team.push(place);
    }
    Ok(team)
}

pub(crate) fn battle_against<'a>(book: &'a Book, trainer: &str) -> Option<&'a BookBattle> {
    (book.battles.iter()).find(|it| folded(&it.trainer) == folded(trainer))
}

fn of_playbook(job: &mut Job, fight: &Fight, foes: &[Foe], book: &Book) -> Result<Cast, Error> {
    let team = team_of(job, fight, book)?;
    let members = Vec::from_iter(team.iter().map(|&it| &fight.ours[it]));
    let mut ours = roll(members.iter().copied());
    for (place, name) in book.team.iter().enumerate() {
        if place_of(fight, &members, name, "").ok() != Some(place) {
            ours.names[place].clone_from(name);
        }
    }
    let ours = &ours;
    if let Some((most, party)) = most_to_bring(fight).filter(|it| it.0 < team.len()) {
        let (count, name) = (team.len(), &party.name);
        return Err(Error::bad_input(format!(
            "the plan's team has {count} members, and only {most} may be brought against {name}"
        )));
    }
    let conduct = |(at, foe): (usize, &Foe)| {
        // One trainer of a run may be measured alone.
        let battle = match book.battles.len() == foes.len() {
            true => book.battles.get(at),
            false => battle_against(book, &foe.party.name),
        };
        let battle = battle.ok_or_else(|| {
            let count = counted(book.battles.len() as i64, "battle", "battles");
            Error::bad_input(format!(
                "the playbook has {count}, and none is against {}",
                foe.party.name
            ))
        })?;
        let reader = Reader {
            dex: &fight.dex,
            ours,
            theirs: &foe.roll,
            absent: [&[]; 2],
        };
        (reader.playbook(battle, &mut job.remarks)).map(Conduct::Playbook)
    };
    Ok(Cast {
        was_cut: false,
        conducts: foes
            .iter()
            .enumerate()
            .map(conduct)
            .collect::<Result<_, _>>()?,
        team,
        fights: Vec::new(),
    })
}

fn of_lines(
    fight: &Fight,
    foes: &[Foe],
    team: &[String],
    written: &[WrittenFight],
) -> Result<Cast, Error> {
    if let Some(foe) = foes.iter().find(|it| it.party.is_double()) {
        let cause = format!(
            "a fixed-line plan is for single battles, and {} is not one",
            foe.party.name
        );
        return Err(Error::bad_input(cause).with_hint("run plan again to get a playbook"));
    }
    let team = find_team(fight, team)?;
    let members: Vec<_> = team.iter().map(|&it| &fight.ours[it]).collect();
    let mut by_rival: Vec<_> = foes
        .iter()
        .map(|it| vec![None; it.roll.names.len()])
        .collect();
    let (mut leads, mut fights) = (vec![None; foes.len()], Vec::new());
    for duel in written {
        let is_its = |foe: &Foe| foes.len() == 1 || duel.trainer.as_ref() == Some(&foe.party.name);
        let trainer = foes.iter().position(is_its).ok_or_else(|| {
            let names = listed(foes.iter().map(|it| &it.party.name));
            Error::bad_input(format!(
                "the fight against {} needs a \"trainer\", one of {names}",
                duel.theirs
            ))
        })?;
        let party = foes[trainer].party;
        let fighter = place_of(fight, &members, &duel.ours, "its own team")?;
        let rival = place_of(
            fight,
            &Vec::from_iter(&party.rivals),
            &duel.theirs,
            &party.name,
        )?;
        let slots = duel
            .our_line
            .iter()
            .map(|name| slot_of(fight, members[fighter], name));
        let line = slots.collect::<Result<_, _>>()?;
        let theirs = party.rivals[rival].name.clone();
        if by_rival[trainer][rival]
            .replace(policy::Fight {
                fighter: fighter as u8,
                line,
            })
            .is_some()
        {
            return Err(Error::bad_input(format!(
                "the plan has two fights against {theirs}"
            )));
        }
        leads[trainer].get_or_insert(fighter as u8);
        fights.push(LineFight {
            trainer: party.name.clone(),
            ours: members[fighter].name.clone(),
            theirs,
            finisher: None,
            our_line: duel.our_line.clone(),
            win: 1.0,
        });
    }
    let conduct = |(fights, lead): (_, Option<u8>)| Conduct::Lines {
        lead: lead.unwrap_or(0),
        plan: FixedPlan::new(fights),
    };
    Ok(Cast {
        was_cut: false,
        team,
        conducts: by_rival.into_iter().zip(leads).map(conduct).collect(),
        fights,
    })
}

/// A name is matched as on the command line: regardless of case, and a species stands for the only one of it.
fn place_of(fight: &Fight, among: &[&Entrant], name: &str, whose: &str) -> Result<usize, Error> {
    let names: Vec<_> = among.iter().map(|it| it.name.clone()).collect();
    match fight
        .find_all(among.iter().copied(), names.clone(), &[name.to_owned()], "")
        .as_deref()
    {
        Ok(&[place]) => Ok(place),
        _ => Err(
            Error::bad_input(format!("the plan names \"{name}\", who is not in {whose}"))
                .suggesting(name, names.iter().map(String::as_str)),
        ),
    }
}

fn slot_of(fight: &Fight, fighter: &Entrant, name: &str) -> Result<u8, Error> {
    let known: Vec<_> = fighter
        .pokemon
        .moves
        .iter()
        .map(|&id| fight.dex.name(id))
        .collect();
    let slot = known.iter().position(|it| folded(it) == folded(name));
    // A line is Struggle only if no move can be chosen, and then any slot gives it.
    let slot = slot.or((folded(name) == "struggle").then_some(0));
    slot.map(|slot| slot as u8).ok_or_else(|| {
        Error::bad_input(format!(
            "the plan has {} use \"{name}\", which it does not know",
            fighter.name
        ))
        .with_hint(format!("it knows {}", listed(known)))
    })
}
