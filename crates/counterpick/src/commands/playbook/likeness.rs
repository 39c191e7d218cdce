//! Which of today's Pokémon a playbook's names stand for. They may have grown, evolved or gained a twin since.

use std::cell::LazyCell;

use counterpick_games::preparation::Teaching;
use counterpick_pokemon::dex::{Dex, Game, Move, Species, SpeciesFlags, Stat};
use counterpick_pokemon::set::Pokemon;
use itertools::Itertools;

use super::Roll;
use crate::Error;
use crate::answer::{Book, BookBattle};
use crate::common::names::{folded, listed};
use crate::job::Job;
use crate::rules::pokemon::fight::stored::{Stored, StoredSet};

/// A Pokémon as a plan knows it.
#[derive(Default)]
struct Written<'a> {
    name: &'a str,
    species: Option<Species>,
    /// What it can have evolved into. `None` where the game's evolutions are not known.
    descendants: Option<Vec<Species>>,
    moves: Vec<Move>,
    set: Option<&'a StoredSet>,
    /// Its full HP in the likeliest course, which is all that a plan without `sets` tells of its level.
    hp: Option<u16>,
    /// The plan set the levels, so that they say nothing of the box.
    is_raised: bool,
}

/// What speaks against a pair, weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Doubt {
    lacks_its_nickname: bool,
    has_changed: bool,
    is_younger: bool,
    kinship: Kinship,
    unknown_moves: usize,
    growth: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kinship {
    Same,
    Forme,
    Evolved,
    Namesake,
}

/// For each page of the battle, its rival's place.
pub(crate) fn find_rivals(dex: &Dex, battle: &BookBattle, roll: &Roll) -> Vec<Option<usize>> {
    let written = battle.pages.iter().map(|it| Written {
        name: &it.rival,
        species: dex.find(it.species.as_ref().unwrap_or(&it.rival)).ok(),
        ..Written::default()
    });
    pair(dex, roll, &written.collect_vec())
}

/// For each of the playbook's team, its place. It says so where that is not plain from the name.
pub(crate) fn find_members(
    job: &mut Job,
    (dex, game): (&Dex, Option<Game>),
    book: &Book,
    roll: &Roll,
) -> Result<Vec<Option<usize>>, Error> {
    let stored = Stored::read(job)?;
    let game = game.unwrap_or_else(|| Game::typical_of(dex.generation()));
    let teaching = LazyCell::new(|| Teaching::of(dex, game));
    let has_own_evolutions = dex.is_hack() && dex.known_hack().is_none();
    let written = book.team.iter().map(|name| {
        let (species, set) = (book.species.get(name), stored.sets.get(name));
        let species: Option<Species> = dex.find(species.unwrap_or(name)).ok();
        let descendants = species.filter(|_| !has_own_evolutions && teaching.is_known());
        let moves = ordered_moves(book, name).chain(set.into_iter().flat_map(|it| &it.moves));
        Written {
            name,
            species,
            descendants: descendants.map(|it| teaching.descendants(it)),
            moves: moves.filter_map(|it| dex.find(it).ok()).unique().collect(),
            set,
            hp: stored.course_hp.get(name).copied(),
            is_raised: stored.level.is_some(),
        }
    });
    let written = written.collect_vec();
    let places = pair(dex, roll, &written);
    for (it, &place) in written.iter().zip(&places) {
        if let Some(place) = place {
            let others = (0..roll.sets.len()).filter(|&it| !places.contains(&Some(it)));
            it.account_for(job, dex, roll, place, others)?;
        }
    }
    Ok(places)
}

/// Those that a member is told to use.
fn ordered_moves<'a>(book: &'a Book, name: &'a String) -> impl Iterator<Item = &'a String> {
    let pages = book.battles.iter().flat_map(|it| &it.pages);
    pages.flat_map(move |page| {
        let own = (page.rules.iter()).filter(move |it| it.active.as_ref() == Some(name));
        own.filter_map(|it| it.use_move.as_ref())
            .chain(page.otherwise.get(name))
    })
}

/// The surest pairs are made first. Among equals the name decides.
fn pair(dex: &Dex, roll: &Roll, written: &[Written]) -> Vec<Option<usize>> {
    let rank = |(at, place): (usize, usize)| {
        let (it, name) = (&written[at], &roll.names[place]);
        let lacks_its_name = (*name != it.name, !it.is_called(name));
        Some((it.doubt(dex, roll, place)?, lacks_its_name, at, place))
    };
    let pairs = (0..written.len()).cartesian_product(0..roll.sets.len());
    let mut places = vec![None; written.len()];
    for (.., at, place) in pairs.filter_map(rank).sorted() {
        if places[at].is_none() && !places.contains(&Some(place)) {
            places[at] = Some(place);
        }
    }
    places
}

/// `Staravia #2` is none.
fn is_nickname(dex: &Dex, name: &str, species: Species) -> bool {
    let kind = dex.species(species).base_species;
    !folded(name).starts_with(&folded(dex.name(kind)))
}

impl Written<'_> {
    fn is_called(&self, name: &str) -> bool {
        folded(name) == folded(self.name)
    }

    /// `None` if it cannot be that one.
    fn doubt(&self, dex: &Dex, roll: &Roll, place: usize) -> Option<Doubt> {
        let (set, name) = (&roll.sets[place], &roll.names[place]);
        let kind = |it: Species| dex.species(it).base_species;
        let unknown_moves = self.moves.iter().filter(|it| !set.moves.contains(it));
        let unknown_moves = unknown_moves.count();
        let kinship = match self.species {
            Some(old) if old == set.species => Kinship::Same,
            Some(old) if kind(old) == kind(set.species) => Kinship::Forme,
            Some(old) if self.has_become(dex, old, set, unknown_moves) => Kinship::Evolved,
            _ if self.is_called(name) => Kinship::Namesake,
            _ => return None,
        };
        let hp = set.stats()[Stat::Hp];
        let (is_younger, growth) = match (self.set, self.hp) {
            _ if self.is_raised => (false, 0),
            (Some(old), _) => (set.level < old.level, set.level.abs_diff(old.level).into()),
            // It may have gained a level in the course.
            (_, Some(old)) => (hp < old - old / 10, hp.abs_diff(old)),
            _ => (false, 0),
        };
        let stats = [Stat::Hp, Stat::Atk, Stat::Def, Stat::Spe].map(|it| set.stats()[it]);
        let is_as_it_was = self.set.is_some_and(|old| old.stats.each() == stats);
        Some(Doubt {
            lacks_its_nickname: !(self.is_called(name) && is_nickname(dex, name, set.species)),
            has_changed: !(is_as_it_was && unknown_moves == 0),
            is_younger,
            kinship,
            unknown_moves,
            growth,
        })
    }

    fn has_become(&self, dex: &Dex, old: Species, set: &Pokemon, unknown_moves: usize) -> bool {
        let (old, new) = (dex.species(old), dex.species(set.species));
        if let Some(descendants) = &self.descendants {
            return descendants.contains(&new.id) || descendants.contains(&new.base_species);
        }
        // Evolving keeps most moves, and nearly always a type.
        old.flags.contains(SpeciesFlags::NFE)
            && old.types.iter().any(|it| new.types.has(it))
            && 2 * unknown_moves < self.moves.len()
    }

    /// Says who was taken for it, or refuses to guess. `others` are the places that nobody has taken.
    fn account_for(
        &self,
        job: &mut Job,
        dex: &Dex,
        roll: &Roll,
        place: usize,
        others: impl Iterator<Item = usize>,
    ) -> Result<(), Error> {
        let Some(doubt) = self.doubt(dex, roll, place) else {
            return Ok(());
        };
        let (name, own, set) = (self.name, &roll.names[place], &roll.sets[place]);
        let told = |it: usize| format!("{} (level {})", roll.names[it], roll.sets[it].level);
        let others = others.filter(|&it| roll.sets[it] != *set);
        let others = others.filter_map(|it| Some((it, self.doubt(dex, roll, it)?)));
        let others = others.collect_vec();
        let equals = others.iter().filter(|it| it.1 == doubt);
        let equals = listed(equals.map(|it| told(it.0)));
        let taken = format!("The plan's {name} is taken to be {}", told(place));
        let is_renamed = !self.is_called(own)
            && is_nickname(dex, own, set.species)
            && self.species.is_some_and(|it| is_nickname(dex, name, it));
        if !doubt.lacks_its_nickname || (self.is_called(own) && !doubt.has_changed) {
            return Ok(());
        } else if !equals.is_empty() && (self.set.is_some() || !self.is_called(own)) {
            let cause = format!(
                "the plan's {name} could be {} or {equals}, whom species, level and moves do not tell apart",
                told(place)
            );
            return Err(Error::bad_input(cause).with_hint("leave out the other, or plan again"));
        } else if !equals.is_empty() {
            // With no set to go by, a name means what it does in a flag.
            let text = format!("{taken}, by its name alone: {equals} fits as well.");
            job.remarks.warn("other_member", text);
        } else if is_renamed {
            let text = format!("{taken}, as nobody has that nickname.");
            job.remarks.warn("other_member", text);
        } else if doubt.kinship == Kinship::Evolved {
            job.remarks.note(format!("{taken}, as it has evolved."));
        } else if others.iter().any(|it| it.1.kinship == Kinship::Same) {
            let text = format!("{taken}, whose level and moves fit it best.");
            job.remarks.note(text);
        }
        Ok(())
    }
}
