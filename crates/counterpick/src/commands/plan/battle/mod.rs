//! `plan` against a rival that chooses turn by turn: a plan, measured in whole battles.

mod follow;
mod measure;
mod report;
mod rival;

use std::collections::BTreeSet;

use counterpick_pokemon::battle::{Goal, TURN_LIMIT, Tally};
use counterpick_pokemon::engine::{BySide, Opening, Rules, TEAM_SIZE, coverage};

use crate::answer::{Chance, Model, Playbook, StandIn};
use crate::common::names::listed;
use crate::job::Job;
use crate::rules::pokemon::sides::{Entrant, Party, Sides};
use crate::rules::pokemon::table::warn_of_unmodelled;
use crate::{Error, Rival, Switch};
use follow::{Cast, Written};
use measure::Trial;
use rival::Chooser;

const DEFAULT_BATTLES: u64 = 20_000;

pub(crate) fn run(job: &mut Job) -> Result<Playbook, Error> {
    if !crate::rules::pokemon::applies(job.request)? {
        return Err(Error::bad_input(
            "whole battles need a Pokémon paste on each side",
        ));
    }
    let sides = &Sides::load(job)?;
    let party = only_party(sides)?;
    let rival = Chooser::of(job, sides, party)?;
    let cast = Cast::of(job, sides, party)?;
    let switch = job.options.switch.unwrap_or(Switch::Free);
    let (goal, spared) = goal(job, sides, &cast)?;
    let sets = |entrants: &[&Entrant]| -> Vec<_> {
        entrants.iter().map(|it| it.pokemon.clone()).collect()
    };
    let teams = BySide([sets(&cast.team), sets(&cast.rivals)]);
    let trial = Trial {
        dex: &sides.dex,
        teams: BySide([&teams.0[0], &teams.0[1]]),
        rules: Rules {
            shift: switch == Switch::Free,
            takes_notes: rival.rival() == Rival::Game,
            ..sides.rules()
        },
        opening: Opening {
            leads: BySide([cast.lead, 0]),
            weather: sides.weather,
            terrain: sides.terrain,
            bags: BySide([[None; 4], rival.bag()]),
        },
        plan: &cast.policy,
        goal,
        seed: job.options.seed.unwrap_or(0),
        battles: job.options.battles.unwrap_or(DEFAULT_BATTLES),
    };
    let tally = trial.against(job.pace, &|| rival.policy())?;
    let chance_against = |other: Chooser| {
        let tally = trial.against(job.pace, &|| other.policy())?;
        let (value, interval) = (tally.share(tally.successes), tally.interval());
        Ok::<_, Error>(Chance { value, interval })
    };
    let stand_in = match rival.is_stand_in() {
        true => Some(StandIn {
            strongest: chance_against(Chooser::Strongest)?,
            random: chance_against(Chooser::Random)?,
        }),
        false => None,
    };

    job.model = Some(Model {
        ours: "line",
        theirs: rival.rival().as_str(),
    });
    let unmodelled = teams
        .0
        .iter()
        .flatten()
        .flat_map(|set| coverage::missing_from(&sides.dex, set));
    let unmodelled: Vec<_> = unmodelled.collect::<BTreeSet<_>>().into_iter().collect();
    warn_of_unmodelled(job, [&unmodelled[..]].into_iter());
    note_assumptions(job, rival.rival(), &cast, &tally);
    Ok(Playbook {
        game: sides.game.map(|game| game.name()),
        stand_in,
        trainer: party.name.clone(),
        team: cast.team.iter().map(|it| it.name.clone()).collect(),
        lead: cast.team[usize::from(cast.lead)].name.clone(),
        switch,
        losses: goal.losses.into(),
        spared,
        value: tally.share(tally.successes),
        interval: tally.interval(),
        battles: tally.battles,
        seed: trial.seed,
        optimal: false,
        faints: tally.faints.map(|count| tally.share(count)),
        wipe: tally.share(tally.wipes),
        unfinished: tally.share(tally.unfinished),
        turns: tally.share(tally.turns),
        risks: measure::risks(&sides.dex, &cast, &tally),
        unmodelled,
        fights: cast.fights,
    })
}

fn only_party(sides: &Sides) -> Result<&Party, Error> {
    let [party] = &sides.trainers[..] else {
        let count = sides.trainers.len();
        return Err(Error::bad_input(format!(
            "a whole battle is against one trainer, and {count} were given"
        ))
        .with_hint("plan for each in turn"));
    };
    if party.rivals.len() > TEAM_SIZE {
        let (name, count) = (&party.name, party.rivals.len());
        return Err(Error::bad_input(format!(
            "{name} has {count} Pokémon, and a team has at most {TEAM_SIZE}"
        ))
        .with_hint("name those that fight with --theirs"));
    }
    Ok(party)
}

/// What counts as success, and the names of the members that may be spared.
fn goal(job: &Job, sides: &Sides, cast: &Cast) -> Result<(Goal, Vec<String>), Error> {
    let named = sides.find_all(
        sides.ours.iter(),
        sides.our_names(),
        &job.options.spare,
        "--spare",
    )?;
    let is_spared = |member: &Entrant| named.iter().any(|&it| sides.ours[it].name == member.name);
    let spared = (0_u8..)
        .zip(&cast.team)
        .filter(|(_, member)| is_spared(member));
    let goal = Goal {
        losses: job.options.losses.unwrap_or(0),
        spared: spared.clone().map(|(place, _)| 1 << place).sum(),
    };
    Ok((
        goal,
        spared.map(|(_, member)| member.name.clone()).collect(),
    ))
}

fn note_assumptions(job: &mut Job, rival: Rival, cast: &Cast, tally: &Tally) {
    if tally.faints[0] < tally.battles {
        job.remarks.note(
            "The plan does not say what to do after a faint. If a rival's fighter has fainted, the first one left \
             in the team comes in and uses its strongest move.",
        );
    }
    let unmet = cast
        .rivals
        .iter()
        .filter(|rival| cast.fights.iter().all(|it| it.theirs != rival.name));
    let unmet: Vec<_> = unmet.map(|it| &it.name).collect();
    if !unmet.is_empty() {
        let text = format!(
            "The plan has no fight against {}. Whoever is in uses its strongest move.",
            listed(unmet)
        );
        job.remarks.warn("no_fight", text);
    }
    if tally.unfinished > 0 {
        let count = tally.unfinished;
        job.remarks.note(format!("{count} of the battles were unfinished after {TURN_LIMIT} turns, and count as failures."));
    }
    let everyone = || cast.team.iter().chain(&cast.rivals);
    if everyone().any(|it| it.pokemon.tera_type.is_some()) {
        job.remarks.note(match rival {
            Rival::Game => {
                "Ours never Terastallize. Of the rival's, only the last in its list does."
            }
            _ => "Nobody Terastallizes.",
        });
    }
}

/// The plan of `--follow`, or else the best by exact duels.
fn written_plan(job: &mut Job, sides: &Sides) -> Result<Written, Error> {
    if let Some(input) = &job.request.follow {
        return Written::read(input, &mut job.remarks);
    }
    // What is said of the duels is not true of the battles.
    let said = std::mem::take(&mut job.remarks);
    let plan = super::pokemon::plan_for(job, sides)?;
    (job.remarks, job.backdrop) = (said, None);
    job.remarks.note(
        "The team and its lines were chosen by one-to-one duels, and then tried in whole battles. \
         A player who switches out of danger may do better.",
    );
    Ok(Written::of(plan))
}
