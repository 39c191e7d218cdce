//! A plan as it fares in whole battles.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Book, Coached, PokemonSet, Prepared, Threat, TrainerSetting};
use crate::Switch;

/// How to fight a trainer or a run of them, and how doing so went in many sampled battles.
///
/// For a run, each figure is of the whole run.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Playbook {
    /// The game whose rules and trainer were played. Without one, the rules are Showdown's.
    pub game: Option<&'static str>,
    #[serde(skip)]
    pub(crate) game_title: Option<&'static str>,
    /// Whether the gaps in the pastes were filled as in a story game.
    pub in_game: bool,
    /// The first trainer's.
    #[serde(flatten)]
    pub setting: FightSetting,
    /// Where the weather varies, the chance on each kind of day. Every other figure is that of the worst.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub by_weather: Vec<WeatherChance>,
    /// Members that the save has hurt or fainted. The chance supposes them healed.
    pub heal_first: Vec<String>,
    /// Traded members that may disobey. The chance counts that.
    pub disobedient: Vec<String>,
    /// Says whose trainer was taken, if no game was named.
    #[serde(skip)]
    pub(crate) assumed_trainer: Option<String>,
    /// Present with the option `prepare`.
    #[serde(flatten)]
    pub prepared: Option<Box<Prepared>>,
    /// Where success is out of reach, what the plan aims at instead.
    #[serde(skip)]
    pub(crate) out_of_reach: Option<String>,
    /// What else to try where the fight is not safe, such as the option `prepare`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// The Pokémon to bring.
    pub team: Vec<String>,
    /// Each of them as it was played, by which `follow` knows it again in a later box.
    pub sets: BTreeMap<String, PokemonSet>,
    #[serde(skip)]
    pub(crate) members: Vec<Fielded>,
    /// The one that starts, against the first trainer. In doubles it is the first of `leads`.
    pub lead: String,
    /// The two that start, where the player has two slots against the first trainer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub leads: Vec<String>,
    /// The rules to follow. A stored fixed-line plan has none: its `fights` are what is followed.
    pub playbook: Option<Book>,
    /// Who deals with each rival in the likeliest course, in the rivals' order.
    pub fights: Vec<LineFight>,
    /// The rivals whose fight has a `win` below the option `threat`.
    pub threats: Vec<Threat>,
    /// Each trainer's battle on its own.
    pub trainers: Vec<TrainerChance>,
    /// The level that the option `level` gave all of ours.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// The battle style.
    pub switch: Switch,
    /// The items that may be used in battle, each as `Hyper Potion x3`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bag: Vec<String>,
    /// Success is a win with at most this many faints.
    pub losses: usize,
    /// Those whose faints do not count.
    pub spared: Vec<String>,
    /// The share of the battles that were a success. It is sampled: see `interval`.
    pub value: f64,
    /// The 95% interval for the chance of success.
    pub interval: [f64; 2],
    /// Present if the real trainer's rules are not known, so that every other figure is against a stand-in.
    pub stand_in: Option<StandIn>,
    /// How many battles were played.
    pub battles: u64,
    /// The same inputs and seed play the same battles.
    pub seed: u64,
    /// Whether no plan is better, proved.
    pub optimal: bool,
    /// The share of the battles in which 0, 1, … 6 of ours fainted, spared ones included.
    pub faints: [f64; 7],
    /// The share in which all of ours fainted.
    pub wipe: f64,
    /// What faints and wipes cost on average: each faint its `worth`, and a wipe `wipe_cost` more.
    pub cost: f64,
    /// Whether the plan is for the least `cost`, and not for the best `value`.
    pub aims_at_losses: bool,
    /// Where a plan for the best `value` wipes in over 2%, what the plan for the least cost gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub safer: Option<SaferPlan>,
    /// How this front end asks for that plan.
    #[serde(skip)]
    pub(crate) safest_option: String,
    /// Present with the option `coach`, when the other figures are the coach's.
    #[serde(flatten)]
    pub coached: Option<Box<Coached>>,
    /// Whether a time limit or an interruption ended the search early, so that a full one may do better.
    pub was_cut: bool,
    /// The share that was unfinished after 200 turns, which is a failure.
    pub unfinished: f64,
    /// The mean length of a battle.
    pub turns: f64,
    /// The first faint that counts in each battle, most common first.
    pub risks: Vec<Risk>,
    /// What the two teams bring and the engine does not play.
    pub unmodelled: Vec<String>,
}

/// One Pokémon of either team, for the report.
#[derive(Debug, Clone)]
pub(crate) struct Fielded {
    pub(crate) name: String,
    /// Its name before it is prepared, which an evolution may change.
    pub(crate) box_name: String,
    /// Where a save keeps it.
    pub(crate) storage: Option<String>,
    pub(crate) set: PokemonSet,
}

/// A battle as it was played. Its `weather` is that of the day which the figures are for.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FightSetting {
    /// The format, the weather and the field.
    #[serde(flatten)]
    pub staged: TrainerSetting,
    /// The gyms whose badges we have, counted from 1 in the usual order, if that is known.
    pub badges: Option<Vec<u8>>,
}

/// The chance of success in one weather.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WeatherChance {
    /// None on a clear day.
    pub weather: Option<&'static str>,
    /// The share of the battles that were a success.
    pub value: f64,
    /// Its 95% interval.
    pub interval: [f64; 2],
}

/// A plan for the least cost of faints and wipes.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SaferPlan {
    /// The Pokémon that it brings.
    pub team: Vec<String>,
    /// The share of its battles that were a success.
    pub value: f64,
    /// The share in which all of ours fainted.
    pub wipe: f64,
}

/// One trainer's battle.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TrainerChance {
    /// The name of its file or header.
    pub name: String,
    /// How its battle was set up.
    #[serde(flatten)]
    pub setting: FightSetting,
    /// The one of ours that starts. In doubles it is the first of `leads`.
    pub lead: String,
    /// The two that start, where the player has two slots.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub leads: Vec<String>,
    #[serde(skip)]
    pub(crate) rivals: Vec<Fielded>,
    /// Each rival that shares its species, with what tells it apart.
    #[serde(skip)]
    pub(crate) twins: Vec<(String, String)>,
    /// In a tag or multi battle, the second rival trainer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partner: Option<String>,
    /// In a multi battle, who fights beside the player. The game plays it, and its faints do not count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub companion: Option<String>,
    /// The share of its battles that were a success.
    pub value: f64,
    /// The 95% interval for that chance.
    pub interval: [f64; 2],
    /// The battle if the rival always makes its likeliest choice, and each turn goes the commonest way.
    pub course: Vec<CourseStep>,
}

/// A turn of the likeliest course, or a sending out between two turns. In doubles each has a step for the two first
/// slots, and one for the two second.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CourseStep {
    /// From 1. A sending out has none.
    pub turn: Option<u16>,
    /// In doubles, 0 for the first slots and 1 for the second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<u8>,
    /// Who of ours is in before it. It is empty for an empty slot.
    pub ours: String,
    /// Who of theirs is.
    pub theirs: String,
    /// A move's name, `switch Luxray` or `stay`. Absent if we are not asked.
    pub choice: Option<String>,
    /// In doubles, whom our move is aimed at, if it takes a target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// The rivals that our move hits.
    #[serde(skip)]
    pub(crate) struck: Vec<String>,
    /// Who of ours and of theirs is in afterwards, and so has the HP.
    #[serde(skip)]
    pub(crate) in_after: [String; 2],
    /// Each rival that faints, and who brings it down.
    #[serde(skip)]
    pub(crate) falls: Vec<(String, String)>,
    /// What the rival may do, likeliest first. The course goes on with the first.
    pub their_choices: Vec<Odds>,
    /// What costs ours its turn or its hit, and what it comes to suffer from, such as `flinches` or `Luxio is now paralysed`. The wording may change.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub our_setbacks: Vec<String>,
    /// The same of theirs.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub their_setbacks: Vec<String>,
    /// The HP of ours on the field afterwards.
    pub our_hp: u16,
    /// Its full HP.
    pub our_max_hp: u16,
    /// The share of its HP that theirs has afterwards.
    pub their_hp: f64,
}

/// One thing that the rival may do.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Odds {
    /// A move's name, `item Full Restore` or `switch Roserade`.
    pub choice: String,
    /// In doubles, whom the move is aimed at, if it takes a target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// The exact chance that it does so.
    pub chance: f64,
}

/// Who meets one rival, and with which moves.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LineFight {
    /// The rival's trainer.
    pub trainer: String,
    /// Our fighter. Without a `finisher`, it is only the last to face the rival, or the one to send.
    pub ours: String,
    /// The rival.
    pub theirs: String,
    /// Who fells it in the likeliest course, which may be a companion's. None if it does not fall.
    pub finisher: Option<String>,
    /// Our moves against that rival in order; the last repeats.
    pub our_line: Vec<String>,
    /// The share of the battles in which this rival did not cause the first faint that counts.
    pub win: f64,
}

/// One way in which the first of ours faints.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Risk {
    /// In whose battle.
    pub trainer: String,
    /// Who faints.
    pub ours: String,
    /// The rival on the field.
    pub theirs: String,
    /// The rival's move. Another cause is in lower case, such as `poison` or `its own Double-Edge`.
    #[serde(rename = "move")]
    pub cause: String,
    /// The share of all the battles in which this was the first faint.
    pub chance: f64,
}

/// The same plan against other rivals, as a check on a stand-in.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StandIn {
    /// Present if several plausible trainers stand in. This is against the easiest, and the plan's own chance is against the hardest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub easiest: Option<Chance>,
    /// Against a rival that always uses its strongest move.
    pub strongest: Chance,
    /// Against one that picks its moves at random.
    pub random: Chance,
}

/// A sampled chance of success.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Chance {
    /// The share of the battles that were a success.
    pub value: f64,
    /// Its 95% interval.
    pub interval: [f64; 2],
}
