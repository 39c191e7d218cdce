//! A battle under way, from two pastes with `HP:`, `Status:` and `Boosts:` lines.

use std::ops::Range;

use counterpick_games::position::{Position, PositionError, UncheckedPosition, live::Moment};
use counterpick_games::staging::Format;
use counterpick_pokemon::dex::Stat;
use counterpick_pokemon::engine::{BySide, TEAM_SIZE};
use itertools::Itertools;

use crate::commands::plan::battle::{Chooser, battle_against, team_of};
use crate::commands::playbook::{Followed, Roll};
use crate::common::names::listed;
use crate::job::Job;
use crate::rules::pokemon::fight::{Entrant, Fight, health};
use crate::{Error, Place};

/// With each side's team under the pastes' own names.
pub(super) fn position(job: &mut Job) -> Result<(Position, BySide<Roll>), Error> {
    let mut fight = Fight::load_for_battles(job)?;
    keep_the_playbooks_team(job, &mut fight)?;
    let fight = &fight;
    job.model = None;
    // Other commands have no use for the stages, and say so.
    (job.remarks.warnings).retain(|it| it.code != "mid_battle");
    let [party] = &fight.trainers[..] else {
        return Err(Error::bad_input(
            "advice is for one battle, and this is a run of trainers",
        ));
    };
    // It refuses a faulty `AI:` or `Items:` line with its place.
    Chooser::of(job, fight, party)?;
    let companions = party.companion.iter().flat_map(|it| &it.team);
    let (ours, theirs) = (
        Vec::from_iter(fight.ours.iter().chain(companions)),
        Vec::from_iter(&party.rivals),
    );
    let slots = |size: usize, partner_from: Option<usize>| match partner_from {
        Some(from) => vec![0..from, from..size],
        None => vec![0..size; 1 + usize::from(party.staging.format != Format::Single)],
    };
    let our_slots = slots(
        ours.len(),
        party.companion.as_ref().map(|_| fight.ours.len()),
    );
    let their_slots = slots(theirs.len(), party.second.as_ref().map(|it| it.first));
    let actives = [
        active(
            fight,
            &ours,
            &our_slots,
            &job.options.active,
            ["--active", "--ours"],
        )?,
        active(
            fight,
            &theirs,
            &their_slots,
            &job.options.their_active,
            ["--their-active", "--theirs"],
        )?,
    ];
    let &[weather] = party.weathers() else {
        let choices = party
            .weathers()
            .iter()
            .map(|it| it.map_or("none", |it| it.name()));
        let hint = format!(
            "say what the battle has with --weather: {}",
            itertools::join(choices, " or ").to_lowercase()
        );
        return Err(Error::bad_input(format!(
            "the weather against {} varies from day to day",
            party.name
        ))
        .with_hint(hint));
    };
    health::warn_of_fainted(job, fight.ours.iter());
    let mut written = fight.position(
        job,
        &ours[..fight.ours.len()],
        party,
        [&actives[0], &actives[1]],
        weather,
    );
    let is_touched = |it: &&Entrant| {
        it.pokemon.hp() < it.pokemon.stats()[Stat::Hp] || it.member.boosts.is_some()
    };
    let has_begun = ours.iter().chain(&theirs).any(is_touched);
    let refuse = |error: PositionError| Error::bad_input(error.to_string());
    // Before the first turn, the leads' Intimidate, weather and the like have yet to act.
    if !has_begun {
        written = Moment::opening(&fight.dex, written)
            .map_err(refuse)?
            .position;
    }
    let position =
        UncheckedPosition::parse(&written.to_string(), None).and_then(|it| it.check(&fight.dex));
    let mut position = position.map_err(refuse)?;
    position.turn = has_begun.into();
    for ((party, team), places) in [&mut position.ours, &mut position.theirs]
        .into_iter()
        .zip([&ours, &theirs])
        .zip(&actives)
        .filter(|_| has_begun)
    {
        for &place in places {
            let member = &mut party.team[place];
            (member.boosts, member.turns_out) = (team[place].member.boosts.unwrap_or_default(), 1);
        }
    }
    let names =
        |team: &[&Entrant], places: &[usize]| listed(places.iter().map(|&it| &team[it].name));
    let (ours_in, theirs_in) = (names(&ours, &actives[0]), names(&theirs, &actives[1]));
    let faces = if actives[0].len() == 1 {
        "faces"
    } else {
        "face"
    };
    let turn = if has_begun {
        "and each has had a turn. Stages are as the \"Boosts:\" lines give them, Intimidate included"
    } else {
        "on the first turn, after Intimidate and the like have acted"
    };
    job.remarks.note(format!(
        "{ours_in} {faces} {theirs_in}, {turn}. \
         A paste cannot give screens, confusion and the like; a position as JSON can."
    ));
    let [our_sets, their_sets] = position.teams().0;
    let roll = |team: &[&Entrant], sets| Roll {
        names: team.iter().map(|it| it.name.clone()).collect(),
        sets,
    };
    Ok((
        position,
        BySide([roll(&ours, our_sets), roll(&theirs, their_sets)]),
    ))
}

/// Of a whole box, those in the battle are the playbook's team. Its lead comes first.
fn keep_the_playbooks_team(job: &mut Job, fight: &mut Fight) -> Result<(), Error> {
    let Some(input) = job
        .request
        .follow
        .as_ref()
        .filter(|_| fight.ours.len() > TEAM_SIZE)
    else {
        return Ok(());
    };
    let Followed::Playbook(book) = Followed::read(job, input)? else {
        return Ok(());
    };
    let battle = (fight.trainers.iter())
        .find_map(|it| battle_against(&book, &it.name))
        .or(book.battles.first());
    let leads = battle.map_or(&[][..], |it| it.starters());
    let team = team_of(job, fight, &book).map_err(|it| it.at(Place::file(input.name())))?;
    let rank = |name: &String| leads.iter().position(|it| it == name);
    let team = (book.team.iter().zip(team)).sorted_by_key(|it| rank(it.0).unwrap_or(leads.len()));
    let mut everyone = Vec::from_iter(fight.ours.drain(..).map(Some));
    fight
        .ours
        .extend(team.filter_map(|it| everyone[it.1].take()));
    Ok(())
}

/// Who is in each of a side's slots, which can hold the places in `slots`: those that are named, then those with
/// stages, then the first.
fn active(
    fight: &Fight,
    team: &[&Entrant],
    slots: &[Range<usize>],
    named: &Option<String>,
    [flag, narrowing]: [&str; 2],
) -> Result<Vec<usize>, Error> {
    if let Some(size) = slots.iter().map(Range::len).find(|&it| it > TEAM_SIZE) {
        let cause = format!("a side has {size} Pokémon, and a team has at most {TEAM_SIZE}");
        return Err(
            Error::bad_input(cause).with_hint(format!("name those in the battle with {narrowing}"))
        );
    }
    let names = team.iter().map(|it| it.name.clone()).collect();
    let named = fight.find_all(team.iter().copied(), names, named.as_slice(), flag)?;
    let boosted = (0..team.len()).filter(|&it| team[it].member.boosts.is_some());
    let mut active = Vec::new();
    for places in slots {
        let mut wanted = named
            .iter()
            .copied()
            .chain(boosted.clone())
            .chain(places.clone());
        active.extend(wanted.find(|it| places.contains(it) && !active.contains(it)));
    }
    if named.iter().any(|it| !active.contains(it)) {
        let most = match slots {
            [first, second] if first != second => "one Pokémon of each trainer",
            [_, _] => "one or two Pokémon",
            _ => "one Pokémon",
        };
        return Err(Error::bad_input(format!("{flag} names {most}")));
    }
    match boosted.into_iter().find(|it| !active.contains(it)) {
        Some(benched) => Err(Error::bad_input(format!(
            "{} has a \"Boosts:\" line, but {} {} in",
            team[benched].name,
            listed(active.iter().map(|&it| &team[it].name)),
            if active.len() == 1 { "is" } else { "are" }
        ))
        .with_hint("a Pokémon loses its stages when it leaves the field")),
        None => Ok(active),
    }
}
