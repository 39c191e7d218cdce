//! `roster`: the sets of a paste, a save or a trainer, as they were read.

use std::slice;

use counterpick_games::paste::{NameList, Paste, TeamMember};
use counterpick_games::save::Storage;
use counterpick_pokemon::dex::Dex;

use crate::answer::{Fighter, Roster, SavedState, Team};
use crate::common::names;
use crate::job::Job;
use crate::rules::pokemon::describe;
use crate::rules::pokemon::pastes::{Chosen, Owner, names_of};
use crate::rules::pokemon::source::{Opened, Source};
use crate::rules::pokemon::teams::{ReadTeam, Teams};
use crate::{Error, Input, Rules};

/// Every team of the input. Each of a backup's is read in its own generation.
pub(super) fn roster(job: &mut Job, input: &Input) -> Result<Roster, Error> {
    job.rules = Rules::Pokemon;
    let opened = Opened::new(input, &mut job.remarks)?;
    let (mut roster, mut generations) = (Roster::default(), Vec::new());
    let mut add = |job: &mut Job, read: Teams| {
        (roster.game, roster.badges) = (
            read.game.map(|it| read.dex.game_name(it)),
            read.badges.map(u16::count_ones),
        );
        roster.style = read.is_set_style.map(|it| if it { "set" } else { "shift" });
        roster
            .teams
            .extend(read.all.into_iter().flat_map(|it| teams(&read.dex, it)));
        generations.push(job.generation);
    };
    if let Opened::Text(text) = &opened {
        let paste = Paste::new(text);
        for chosen in Chosen::all(input, text, &paste)? {
            if job.pace.is_cancelled() {
                return Err(Error::stopped());
            }
            let read = Teams::read(job, &[(Owner::Ours, Source::Paste(chosen))])?;
            add(job, read);
        }
    } else {
        let read = Teams::of_opened(job, &[(Owner::Ours, input)], slice::from_ref(&opened))?;
        add(job, read);
    }
    keep_only(&mut roster.teams, &job.options.ours)?;
    generations.dedup();
    job.generation = generations
        .pop()
        .flatten()
        .filter(|_| generations.is_empty());
    Ok(roster)
}

/// All are kept if none is `wanted`.
fn keep_only(teams: &mut Vec<Team>, wanted: &[String]) -> Result<(), Error> {
    if wanted.is_empty() {
        return Ok(());
    }
    let all = || teams.iter().flat_map(|it| &it.fighters);
    let mut names = Vec::from_iter(all().map(|it| it.name.clone()));
    names::number_repeats(&mut names);
    let species = all().flat_map(|it| &it.pokemon).map(|it| &*it.species);
    let kept = names::find_all(&names, species, wanted, "--ours")?;
    let mut places = 0..;
    for team in &mut *teams {
        (team.fighters).retain(|_| places.next().is_some_and(|it| kept.contains(&it)));
    }
    teams.retain(|it| !it.fighters.is_empty());
    Ok(())
}

/// With the second trainer's and the companion's, if it has them.
fn teams(dex: &Dex, read: ReadTeam) -> Vec<Team> {
    let count = (read.second.as_ref()).map_or(read.members.len(), |it| it.first);
    let (own, rest) = read.members.split_at(count);
    let team = |role, name, members, [ai, items]: [Option<NameList>; 2]| Team {
        name,
        fighters: fighters(dex, members, &read.storage),
        ai: ai.map(|it| it.names),
        items: items.map(|it| it.names),
        setting: None,
        role,
    };
    let mut teams = vec![Team {
        setting: Some(describe::setting(&read.staging)).filter(|it| !it.lines().is_empty()),
        ..team(None, read.name, own, [read.ai, read.items])
    }];
    teams.extend((read.second).map(|it| team(Some("second"), it.name, rest, [it.ai, it.items])));
    if let Some(companion) = &read.companion {
        let (name, own) = (companion.name.clone(), &companion.team);
        teams.push(team(
            Some("companion"),
            name,
            &own.members,
            [own.ai.clone(), own.items.clone()],
        ));
    }
    teams
}

fn fighters(dex: &Dex, members: &[TeamMember], storage: &[Storage]) -> Vec<Fighter> {
    let fighter = |(place, name): (usize, String)| Fighter {
        name,
        storage: storage.get(place).map(ToString::to_string),
        saved: members[place].saved.map(|it| SavedState {
            experience: members[place].pokemon.experience,
            hp_lost: it.hp_lost,
            fainted: it.is_fainted,
            status: it.status.map(|it| it.name()),
        }),
        pokemon: Some(Box::new(describe::set(dex, &members[place]))),
        ..Fighter::default()
    };
    names_of(dex, members)
        .into_iter()
        .enumerate()
        .map(fighter)
        .collect()
}
