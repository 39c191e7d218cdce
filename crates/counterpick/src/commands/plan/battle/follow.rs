//! From a plan's names to the team and the policy that follows it.

use counterpick_pokemon::engine::TEAM_SIZE;
use counterpick_pokemon::policy::{Fight, FixedPlan};
use serde::Deserialize;

use crate::answer::{LineFight, Plan};
use crate::common::names::{folded, listed};
use crate::common::remarks::Remarks;
use crate::job::Job;
use crate::rules::pokemon::sides::{Entrant, Party, Sides};
use crate::{Error, Input, Place};

const LARGEST_PLAN: usize = 16 << 20;

/// All that is read of an earlier answer.
#[derive(Deserialize)]
pub(super) struct Written {
    version: Option<u32>,
    team: Vec<String>,
    fights: Vec<WrittenFight>,
}

#[derive(Deserialize)]
struct WrittenFight {
    ours: String,
    theirs: String,
    our_line: Vec<String>,
}

impl Written {
    pub(super) fn read(input: &Input, remarks: &mut Remarks) -> Result<Self, Error> {
        let refusal = |cause: String, place| {
            let hint = "--follow reads the answer of a Pokémon plan, saved with --format json";
            Error::bad_input(cause).at(place).with_hint(hint)
        };
        let file = || Place::file(input.name());
        if input.bytes().len() > LARGEST_PLAN {
            return Err(refusal(
                format!("a plan is at most {} MiB", LARGEST_PLAN >> 20),
                file(),
            ));
        }
        let written: Self = serde_json::from_str(&crate::read::text(input, remarks)?)
            .map_err(|cause| refusal(format!("not a plan: {cause}"), file()))?;
        match written.version {
            None | Some(1) => Ok(written),
            Some(version) => Err(refusal(
                format!("this plan has version {version}, and only 1 is known"),
                file(),
            )),
        }
    }

    pub(super) fn of(plan: Plan) -> Self {
        let fights = plan.fights.into_iter().map(|fight| WrittenFight {
            our_line: fight.pokemon.map(|it| it.duel.our_line).unwrap_or_default(),
            ours: fight.ours,
            theirs: fight.theirs,
        });
        Self {
            version: None,
            team: plan.team,
            fights: fights.collect(),
        }
    }
}

/// A plan whose every name has been found.
pub(super) struct Cast<'a> {
    pub(super) team: Vec<&'a Entrant>,
    pub(super) rivals: Vec<&'a Entrant>,
    /// A place in the team.
    pub(super) lead: u8,
    pub(super) fights: Vec<LineFight>,
    pub(super) policy: FixedPlan,
}

impl<'a> Cast<'a> {
    pub(super) fn of(job: &mut Job, sides: &'a Sides, party: &'a Party) -> Result<Self, Error> {
        let written = super::written_plan(job, sides)?;
        Self::find(sides, party, &written).map_err(|error| match &job.request.follow {
            Some(input) => error.at(Place::file(input.name())),
            None => error,
        })
    }

    fn find(sides: &'a Sides, party: &'a Party, written: &Written) -> Result<Self, Error> {
        let (everyone, rivals): (Vec<_>, Vec<_>) =
            (sides.ours.iter().collect(), party.rivals.iter().collect());
        if !(1..=TEAM_SIZE).contains(&written.team.len()) {
            let count = written.team.len();
            return Err(Error::bad_input(format!(
                "the plan's team has {count} members; a team has 1 to {TEAM_SIZE}"
            )));
        }
        let mut team: Vec<&Entrant> = Vec::new();
        for name in &written.team {
            let member = everyone[place_of(sides, &everyone, name, "our box")?];
            if team.iter().any(|it| it.name == member.name) {
                return Err(Error::bad_input(format!(
                    "the plan's team has {} twice",
                    member.name
                )));
            }
            team.push(member);
        }
        let (mut by_rival, mut fights, mut lead) = (vec![None; rivals.len()], Vec::new(), None);
        for fight in &written.fights {
            let fighter = place_of(sides, &team, &fight.ours, "its own team")?;
            let rival = place_of(sides, &rivals, &fight.theirs, &party.name)?;
            let slots = fight
                .our_line
                .iter()
                .map(|name| slot_of(sides, team[fighter], name));
            let line: Vec<_> = slots.collect::<Result<_, _>>()?;
            fights.push(LineFight {
                ours: team[fighter].name.clone(),
                theirs: rivals[rival].name.clone(),
                our_line: fight.our_line.clone(),
            });
            lead.get_or_insert(fighter as u8);
            if by_rival[rival]
                .replace(Fight {
                    fighter: fighter as u8,
                    line,
                })
                .is_some()
            {
                return Err(Error::bad_input(format!(
                    "the plan has two fights against {}",
                    rivals[rival].name
                )));
            }
        }
        Ok(Self {
            team,
            rivals,
            lead: lead.unwrap_or(0),
            fights,
            policy: FixedPlan::new(by_rival),
        })
    }
}

/// A name is matched as on the command line: regardless of case, and a species stands for the only one of it.
fn place_of(sides: &Sides, among: &[&Entrant], name: &str, whose: &str) -> Result<usize, Error> {
    let names: Vec<_> = among.iter().map(|it| it.name.clone()).collect();
    match sides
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

fn slot_of(sides: &Sides, fighter: &Entrant, name: &str) -> Result<u8, Error> {
    let known: Vec<_> = fighter
        .pokemon
        .moves
        .iter()
        .map(|&id| sides.dex.name(id))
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
