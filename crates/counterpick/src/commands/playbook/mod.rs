//! What `plan` and `advise` share: the stored playbook, the names of choices, and the search's threads and clock.

mod conditions;
mod file;
mod likeness;
mod read;
pub(super) mod words;
mod write;

use counterpick_planner::Tally;
use counterpick_planner::Workers;
use counterpick_pokemon::dex::{Dex, Move};
use counterpick_pokemon::engine::{Battle, BySide, Choice, Gimmick, Slot, Volatile};
use counterpick_pokemon::set::Pokemon;

use crate::answer::Chance;
use crate::job::Pace;
pub(super) use file::{Followed, WrittenFight};
pub(super) use likeness::{find_members, find_rivals};
pub(super) use read::Reader;
pub(super) use write::book;

const VERSION: u32 = 1;
pub(super) const DEFAULT_BATTLES: u64 = 20_000;

/// One side's team, each with the name that a playbook has for it.
#[derive(Clone, Default)]
pub(super) struct Roll {
    pub(super) names: Vec<String>,
    pub(super) sets: Vec<Pokemon>,
}

impl Roll {
    pub(super) fn name(&self, place: u8) -> String {
        self.names[usize::from(place)].clone()
    }

    /// The one in a slot of this roll's side. It is empty for a slot that never had anybody.
    pub(super) fn name_in(&self, battle: &Battle, who: Slot) -> String {
        let active = battle.active(who);
        if active.is_absent() {
            String::new()
        } else {
            self.name(active.member)
        }
    }

    /// A move's name, `switch NAME`, `item NAME` or `stay`, for a slot of this roll's side.
    pub(super) fn choice(&self, dex: &Dex, battle: &Battle, who: Slot, choice: Choice) -> String {
        let active = battle.active(who);
        match choice {
            Choice::Move { slot, gimmick, .. } => {
                let with = match gimmick {
                    Some(Gimmick::Mega) => " + Mega",
                    Some(Gimmick::Tera) => " + Tera",
                    None => "",
                };
                format!("{}{with}", dex.name(active.moves[usize::from(slot)]))
            }
            Choice::Fight if active.volatiles.has(Volatile::MustRecharge) => "Recharge".into(),
            Choice::Fight => match active.forced {
                Some(id) => dex.name(id).into(),
                // Generation 1 offers no moves to one that sleeps or is wrapped.
                None if dex.generation().number() == 1 && active.pp != [0; 4] => "Fight".into(),
                None => dex.name(Move::STRUGGLE).into(),
            },
            Choice::Switch(place) => format!("switch {}", self.name(place)),
            Choice::Item { slot, .. } => {
                let item = battle.parties[who].bag_of(who)[usize::from(slot)];
                format!("item {}", item.map_or("", |it| it.name()))
            }
            Choice::UseItem { item, on } => format!("item {} on {}", item.name(), self.name(on)),
            Choice::Stay => "stay".into(),
        }
    }
}

/// Whom a move is aimed at, where there is a choice.
pub(super) fn target(rolls: BySide<&Roll>, battle: &Battle, choice: Choice) -> Option<String> {
    match choice {
        Choice::Move { target, .. } => target.map(|it| rolls[it].name_in(battle, it)),
        _ => None,
    }
}

impl FromIterator<(String, Pokemon)> for Roll {
    fn from_iter<T: IntoIterator<Item = (String, Pokemon)>>(members: T) -> Self {
        let (names, sets) = members.into_iter().unzip();
        Self { names, sets }
    }
}

pub(super) fn chance(successes: u64, battles: u64) -> Chance {
    let tally = Tally {
        battles,
        successes,
        ..Tally::default()
    };
    Chance {
        value: tally.share(successes),
        interval: tally.interval(),
    }
}

/// A request's threads and clock, for one stage of the planner's work.
pub(super) struct Stage<'a> {
    pace: Pace<'a>,
    stage: &'a str,
    /// The shares of the time limit at which the stage begins, and by which it must end.
    time: [f64; 2],
    /// Of the candidates, for progress.
    pub(super) names: &'a [String],
}

impl<'a> Stage<'a> {
    /// The stage may take `share` of the time that is left.
    pub(super) fn new(pace: Pace<'a>, stage: &'a str, share: f64) -> Self {
        let now = pace.time_used().min(0.999);
        let time = [now, now + share * (1.0 - now)];
        Self {
            pace,
            stage,
            time,
            names: &[],
        }
    }
}

impl Workers for Stage<'_> {
    fn each(&self, count: usize, task: &(dyn Fn(usize) + Sync)) {
        // The planner watches the clock itself, and keeps what it has when it stops.
        _ = (self.pace.unstoppable()).for_each("", (0..count).collect(), task);
    }

    fn time_used(&self) -> f64 {
        let [first, last] = self.time;
        (self.pace.time_used() - first) / (last - first)
    }

    fn report(&self, done: f64, best: Option<(&[usize], f64)>) {
        let so_far = best.map_or(String::new(), |(team, chance)| {
            let team = team
                .iter()
                .map(|&it| crate::common::printable::printable(&self.names[it]));
            let (chance, team) = ((100.0 * chance).min(99.0), itertools::join(team, ", "));
            format!("; about {chance:.0}% so far, with {team}")
        });
        self.pace.progress(
            &format!("{}{so_far}", self.stage),
            (100.0 * done) as usize,
            100,
        );
    }
}
