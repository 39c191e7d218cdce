//! What one game's Pokémon learn and how they evolve: `learnsets.txt` and `teaching.toml` in its folder.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::dex::{Dex, Game, Gender, Move, Species, name_key};

pub struct Teaching {
    pub(super) dex: Dex,
    pub(super) title: &'static str,
    pub(super) terms: Terms,
    /// Each TM and HM by its name, such as `TM13`.
    pub(super) machines: Vec<(String, Move)>,
    learnsets: &'static str,
}

/// `teaching.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Terms {
    tms: Vec<String>,
    hms: Vec<String>,
    pub(super) tms_last: bool,
    pub(super) hms_can_be_replaced: bool,
    pub(super) deleter: Option<Service>,
    pub(super) relearner: Option<Service>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Service {
    /// Those with which the story reaches it.
    pub(super) badges: u32,
    /// Any one of these pays for a move. With none it is free.
    pub(super) prices: BTreeMap<String, u16>,
    /// The moves that the deleter may refuse to remove.
    pub(super) keeps: Vec<String>,
}

#[derive(Default)]
pub(super) struct Learnset {
    /// Level 0 is on evolving.
    pub(super) by_level: Vec<(u8, Move)>,
    /// By a machine or a tutor.
    pub(super) taught: Vec<Move>,
    pub(super) evolutions: Vec<Evolution>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evolution {
    pub into: Species,
    pub trigger: Trigger,
    /// The key of the item that it uses up.
    pub(super) item: Option<&'static str>,
    pub condition: Option<Condition>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    Level(u8),
    Use,
    /// It gains a level while it holds the item.
    Hold,
    Trade,
    Friendship,
    Knows(Move),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    Gender(Gender),
    Day,
    Night,
    /// Of its Attack to its Defense.
    Stats(Ordering),
}

impl Teaching {
    /// Nothing is learnt in a game that has no such files.
    pub fn of(dex: &Dex, game: Game) -> Self {
        let edition = crate::Edition::of(dex, game);
        let file = |name| edition.folder().map_or("", |it| it.file(name));
        let terms: Terms =
            toml::from_str(file("teaching.toml")).expect("a test reads every folder");
        let numbered = |(kind, moves): (&str, &Vec<String>)| {
            let machine = |(number, name): (u32, &String)| {
                Some((format!("{kind}{number:02}"), find(dex, name)?))
            };
            Vec::from_iter((1..).zip(moves).filter_map(machine))
        };
        Self {
            dex: dex.clone(),
            title: edition.title(),
            machines: [("TM", &terms.tms), ("HM", &terms.hms)]
                .map(numbered)
                .concat(),
            terms,
            learnsets: file("learnsets.txt"),
        }
    }

    pub fn is_known(&self) -> bool {
        !self.learnsets.is_empty()
    }

    pub fn has_deleter(&self) -> bool {
        self.terms.deleter.is_some()
    }

    /// All that a species can evolve into, in one step or in two.
    pub fn descendants(&self, species: Species) -> Vec<Species> {
        let next = |it| self.learnset(it).evolutions.into_iter().map(|it| it.into);
        next(species).flat_map(|it| next(it).chain([it])).collect()
    }

    /// The moves that a species is offered as it reaches these levels.
    pub(crate) fn learnt_at(&self, species: Species, levels: RangeInclusive<u8>) -> Vec<Move> {
        let all = self.learnset(species).by_level.into_iter();
        all.filter(|it| levels.contains(&it.0))
            .map(|it| it.1)
            .collect()
    }

    /// A forme with no line of its own learns as its species does.
    pub(super) fn learnset(&self, species: Species) -> Learnset {
        let line = |species| {
            let start: String = name_key(self.dex.name(species)).chain(['|']).collect();
            (self.learnsets.lines()).find_map(|line| line.strip_prefix(&start))
        };
        let line = line(species).or_else(|| line(self.dex.species(species).base_species));
        let mut cells = line.unwrap_or_default().split('|');
        let mut words = || cells.next().unwrap_or_default().split_whitespace();
        let by_level = |word: &str| {
            let (level, name) = word.split_once(':')?;
            level.parse().ok().zip(find(&self.dex, name))
        };
        Learnset {
            by_level: words().filter_map(by_level).collect(),
            taught: words().filter_map(|it| self.taught(it)).collect(),
            evolutions: words().filter_map(|it| self.evolution(it)).collect(),
        }
    }

    /// The words of one cell of every line, from 0 for the species.
    fn column(&self, cell: usize) -> impl Iterator<Item = &'static str> {
        let lines = self.learnsets.lines().filter(|it| !it.starts_with('#'));
        (lines.filter_map(move |it| it.split('|').nth(cell))).flat_map(str::split_whitespace)
    }

    /// The moves that some Pokémon is taught, and no machine teaches.
    pub(super) fn tutors(&self) -> Vec<Move> {
        let named = self
            .column(2)
            .filter(|it| it.starts_with(char::is_lowercase));
        let named = std::collections::BTreeSet::from_iter(named).into_iter();
        let moves = named.filter_map(|it| find(&self.dex, it));
        moves.filter(|&it| self.machine_of(it).is_none()).collect()
    }

    /// The keys of the items that evolve something.
    pub(super) fn evolution_items(&self) -> impl Iterator<Item = &'static str> {
        self.column(3).filter_map(|it| self.evolution(it)?.item)
    }

    pub(super) fn machine_of(&self, id: Move) -> Option<&str> {
        let machine = self.machines.iter().find(|it| it.1 == id);
        machine.map(|it| it.0.as_str())
    }

    pub(super) fn machine_numbered(&self, kind: &str, number: u32) -> Option<&(String, Move)> {
        let name = format!("{kind}{number:02}");
        self.machines.iter().find(|it| it.0 == name)
    }

    fn taught(&self, word: &str) -> Option<Move> {
        let (kind, number) = word.strip_prefix('H').map_or(("TM", word), |it| ("HM", it));
        match number.parse() {
            Ok(number) => self.machine_numbered(kind, number).map(|it| it.1),
            Err(_) => find(&self.dex, word),
        }
    }

    fn evolution(&self, word: &'static str) -> Option<Evolution> {
        let mut parts: Vec<_> = word.split(':').collect();
        let condition = match *parts.last()? {
            "male" => Some(Condition::Gender(Gender::Male)),
            "female" => Some(Condition::Gender(Gender::Female)),
            "day" => Some(Condition::Day),
            "night" => Some(Condition::Night),
            "atk>def" => Some(Condition::Stats(Ordering::Greater)),
            "atk<def" => Some(Condition::Stats(Ordering::Less)),
            "atk=def" => Some(Condition::Stats(Ordering::Equal)),
            _ => None,
        };
        parts.truncate(parts.len() - usize::from(condition.is_some()));
        let (trigger, item) = match *parts.get(1..)? {
            ["level", level] => (Trigger::Level(level.parse().ok()?), None),
            ["use", item] => (Trigger::Use, Some(item)),
            ["hold", item] => (Trigger::Hold, Some(item)),
            ["trade"] => (Trigger::Trade, None),
            ["trade", item] => (Trigger::Trade, Some(item)),
            ["friendship"] => (Trigger::Friendship, None),
            ["knows", name] => (Trigger::Knows(find(&self.dex, name)?), None),
            _ => return None,
        };
        Some(Evolution {
            into: find(&self.dex, parts[0])?,
            trigger,
            item,
            condition,
        })
    }
}

fn find<E: crate::dex::Entry>(dex: &Dex, name: &str) -> Option<E> {
    dex.find_in_any_generation(name).filter(|&it| dex.has(it))
}
