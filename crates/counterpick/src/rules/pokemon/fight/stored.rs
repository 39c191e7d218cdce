//! What the plan in `--follow` says of the fight that it was made for. A key that is absent says nothing.

use std::collections::BTreeMap;

use counterpick_games::Edition;
use counterpick_games::save::looks_like_save;
use itertools::Itertools;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::Fight;
use crate::common::error::json_fault;
use crate::common::names::folded;
use crate::job::Job;
use crate::{Error, Generation, Input, Place, Request, Rival, Switch};

const LARGEST_PLAN: usize = 16 << 20;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Stored {
    #[serde(skip)]
    pub(super) file: String,
    pub(super) game: Option<String>,
    #[serde(rename = "gen")]
    pub(super) generation: Option<Generation>,
    in_game: Option<bool>,
    model: Option<Model>,
    pub(super) switch: Option<Switch>,
    pub(crate) level: Option<u8>,
    pub(crate) losses: Option<u8>,
    pub(crate) spared: Vec<String>,
    pub(super) bag: Vec<String>,
    pub(crate) sets: BTreeMap<String, StoredSet>,
    /// The full HP of each of ours that the likeliest course shows.
    #[serde(skip)]
    pub(crate) course_hp: BTreeMap<String, u16>,
    playbook: Option<Book>,
    trainers: Vec<StoredSetting>,
    preparation: Vec<StoredStep>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredStep {
    ours: String,
    change: String,
    to: Option<String>,
    replaces: Option<String>,
}

#[derive(Deserialize)]
struct Model {
    /// A fixed-line plan has `line`, which is no rival to play against.
    theirs: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Book {
    battles: Vec<BookBattle>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct BookBattle {
    pages: Vec<BookPage>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct BookPage {
    rival: String,
    species: Option<String>,
}

/// One of the team, as it was played.
#[derive(Deserialize)]
pub(crate) struct StoredSet {
    pub(crate) level: u8,
    pub(crate) moves: Vec<String>,
    pub(crate) stats: StoredStats,
}

#[derive(Deserialize)]
pub(crate) struct StoredStats {
    hp: u16,
    atk: u16,
    def: u16,
    spe: u16,
}

impl StoredStats {
    pub(crate) fn each(&self) -> [u16; 4] {
        [self.hp, self.atk, self.def, self.spe]
    }
}

/// One trainer's. `Some(None)` is a stated `null`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct StoredSetting {
    pub(super) name: String,
    pub(super) format: Option<String>,
    #[serde(deserialize_with = "stated")]
    pub(super) weather: Option<Option<String>>,
    pub(super) weathers: Vec<String>,
    pub(super) terrain: Option<String>,
    pub(super) field: Vec<String>,
    pub(super) no_heal: bool,
    pub(super) badges: Option<Vec<u8>>,
}

fn stated<'de, D: Deserializer<'de>>(reader: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(reader).map(Some)
}

/// The JSON of a file of `--follow`.
pub(crate) fn plan_json(job: &mut Job, input: &Input) -> Result<Value, Error> {
    let refuse = |cause: String| Error::bad_input(cause).at(Place::file(input.name()));
    if input.bytes().len() > LARGEST_PLAN {
        return Err(refuse(format!(
            "a plan is at most {} MiB",
            LARGEST_PLAN >> 20
        )));
    }
    let whole: Value = serde_json::from_str(&crate::read::text(input, &mut job.remarks)?)
        .map_err(|cause| not_a_plan(cause).at(Place::file(input.name())))?;
    check_version(&whole, "plan").map_err(|error| error.at(Place::file(input.name())))?;
    Ok(whole)
}

pub(crate) fn not_a_plan(cause: impl std::fmt::Display) -> Error {
    Error::bad_input(format!("not a plan: {cause}"))
        .with_hint("--follow reads the answer of a Pokémon plan, saved with --format json")
}

/// Before all else, so that a later version's keys are not called mistakes.
pub(crate) fn check_version(object: &Value, what: &str) -> Result<(), Error> {
    match &object["version"] {
        version if version.is_null() || *version == 1 => Ok(()),
        version => Err(Error::bad_input(format!(
            "this {what} has version {version}, and only 1 is known"
        ))),
    }
}

/// A step's HP is that of the one who begins the next. The earliest counts, as it may gain levels.
fn course_hp(plan: &Value) -> BTreeMap<String, u16> {
    let trainers = plan["trainers"].as_array().into_iter().flatten();
    let pairs = (trainers.filter_map(|it| it["course"].as_array())).flat_map(|it| it.windows(2));
    let hp = |pair: &[Value]| {
        let hp = u16::deserialize(&pair[0]["our_max_hp"]).ok()?;
        Some((pair[1]["ours"].as_str()?.to_owned(), hp)).filter(|_| pair[0]["slot"].is_null())
    };
    pairs.filter_map(hp).rev().collect()
}

impl Stored {
    /// Empty without `--follow`.
    pub(crate) fn read(job: &mut Job) -> Result<Self, Error> {
        let Some(input) = &job.request.follow else {
            return Ok(Self::default());
        };
        let whole = plan_json(job, input)?;
        if !whole.is_object() {
            return Err(not_a_plan("it is not a JSON object").at(Place::file(input.name())));
        }
        let refuse = |error: serde_path_to_error::Error<_>| {
            let cause = format!("the plan's {}: {}", error.path(), json_fault(error.inner()));
            Error::bad_input(cause).at(Place::file(input.name()))
        };
        let mut stored: Self = serde_path_to_error::deserialize(&whole).map_err(refuse)?;
        stored.file = input.name().to_owned();
        stored.course_hp = course_hp(&whole);
        // The answer's own keys are those of its only trainer, and are the ones that a user would edit.
        if stored.trainers.len() <= 1 {
            let name = stored.trainers.pop().map(|it| it.name).unwrap_or_default();
            let setting = serde_path_to_error::deserialize(&whole).map_err(refuse)?;
            stored.trainers.push(StoredSetting { name, ..setting });
        }
        Ok(stored)
    }

    /// The request, with the plan's game and rival where nothing else names any.
    pub(super) fn filled_in(&self, request: &Request) -> Result<Request, Error> {
        let is_save = |it: &Input| looks_like_save(it.name(), it.bytes());
        let mut inputs = request.ours.iter().chain(&request.theirs);
        let has_game = inputs.any(|it| it.built_in().is_some() || is_save(it));
        let mut filled = request.clone();
        let options = &mut filled.options;
        let is_other_generation =
            (options.generation.zip(self.generation)).is_some_and(|(given, own)| given != own);
        if has_game || options.game.is_some() || is_other_generation {
            return Ok(filled);
        }
        options.game = self.edition()?.map(|it| it.name().to_owned());
        options.generation = options.generation.or(self.generation);
        options.in_game |= self.in_game == Some(true);
        options.rival = options.rival.or(self.rival());
        Ok(filled)
    }

    pub(crate) fn edition(&self) -> Result<Option<Edition>, Error> {
        let game = self.game.as_deref().map(str::parse::<Edition>).transpose();
        let game = game.map_err(|cause| self.refusal("game", cause))?;
        // In generations 1 and 2 an answer has a game even if none was named, and naming it would change the pastes' defaults.
        Ok(game.filter(|_| self.in_game != Some(false)))
    }

    pub(super) fn rival(&self) -> Option<Rival> {
        self.model.as_ref()?.theirs.parse().ok()
    }

    /// That of the trainer whose team is most like these species.
    pub(super) fn setting_against(&self, rivals: &[&str]) -> Option<&StoredSetting> {
        let misfits = |battle: &BookBattle| {
            let species = |it: &BookPage| folded(it.species.as_ref().unwrap_or(&it.rival));
            let team = Vec::from_iter(battle.pages.iter().map(species));
            let strangers = rivals.iter().filter(|it| !team.contains(&folded(it)));
            (strangers.count(), team.len())
        };
        let battles = self.playbook.iter().flat_map(|it| &it.battles);
        let best = battles.map(misfits).position_min();
        self.trainers.get(best.unwrap_or(0))
    }

    /// That of the trainer at `place` among `count`. One trainer of a run may be measured alone.
    pub(super) fn setting(&self, place: usize, count: usize, name: &str) -> Option<&StoredSetting> {
        match self.trainers.len() == count {
            true => self.trainers.get(place),
            false => (self.trainers.iter()).find(|it| folded(&it.name) == folded(name)),
        }
    }

    /// Each step of the plan's preparation that its Pokémon has not had, in brief.
    pub(super) fn undone(&self, fight: &Fight) -> Vec<String> {
        let undone = |step: &StoredStep| {
            let (to, dex) = (step.to.as_deref()?, &fight.dex);
            let set = &fight.ours.iter().find(|it| it.name == step.ours)?.pokemon;
            let is_done = match step.change.as_str() {
                "item" => dex.name(set.item) == to,
                "teach" | "relearn" => set.moves.iter().any(|&it| dex.name(it) == to),
                _ => true,
            };
            let is_replaced =
                |it: &StoredStep| it.ours == step.ours && it.replaces.as_deref() == Some(to);
            let is_unevolved =
                step.change == "evolve" && step.replaces.as_deref() == Some(dex.name(set.species));
            (is_unevolved || !is_done && !self.preparation.iter().any(is_replaced))
                .then(|| format!("{to} for {}", step.ours))
        };
        self.preparation.iter().filter_map(undone).collect()
    }

    pub(super) fn refusal(&self, key: &str, cause: impl std::fmt::Display) -> Error {
        Error::bad_input(format!("the plan's {key}: {cause}")).at(Place::file(&self.file))
    }
}
