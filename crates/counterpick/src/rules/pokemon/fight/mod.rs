//! A fight: both teams, and all that the game, the save, a stored plan and the flags say of how they meet.
//!
//! It is filled in once, here, and then played by `plan`, `advise`, the duels and the page.

pub(crate) mod bag;
mod caveats;
pub(crate) mod checks;
mod duels;
mod format;
pub(crate) mod health;
mod planned;
mod position;
mod setting;
pub(crate) mod stored;

use counterpick_games::Edition;
use counterpick_games::paste::{NameList, Second, TeamMember};
use counterpick_games::save::Storage;
use counterpick_games::staging::{Format, Staging};
use counterpick_pokemon::dex::{Dex, Game, Mechanics, Species};
use counterpick_pokemon::engine;
use counterpick_pokemon::set::Pokemon;

use super::pastes::{Owner, names_of};
use super::teams::{ReadTeam, Teams};
use crate::answer::Model;
use crate::common::names::{self, folded};
use crate::job::Job;
use crate::{Error, Rival, Rules, Switch};
use format::Header;
use setting::Saved;
use stored::Stored;

/// About ten minutes of one core.
const MOST_DUELS: usize = 250_000;
const LARGEST_SIZE: usize = 100;

pub(crate) struct Fight {
    pub(crate) dex: Dex,
    /// From `--game`, else a built-in boss, else a save.
    pub(crate) game: Option<Game>,
    /// The game whose trainer stands for its generation's, where a whole battle has no game named.
    pub(crate) assumed_trainer: Option<Game>,
    /// Whether gaps were filled as in a story game.
    pub(crate) in_game: bool,
    /// The last team whose header names a format of double battles.
    doubles_header: Option<Header>,
    pub(crate) switch: Switch,
    pub(crate) rival: Rival,
    /// Success is a win with at most this many faints, not counting those of the spared.
    pub(crate) losses: u8,
    /// Places in `ours`.
    pub(crate) spared: Vec<usize>,
    /// The items of the bag and the PC, if ours are from a save.
    pub(crate) saved_bag: Option<Vec<(String, u16)>>,
    /// What we may use in battle.
    pub(crate) bag: engine::PlayerBag,
    /// The steps of a followed plan's preparation that ours have not had.
    pub(crate) undone: Vec<String>,
    pub(crate) ours: Vec<Entrant>,
    pub(crate) trainers: Vec<Party>,
}

/// A rival trainer's team, or the teams of two who fight together.
pub(crate) struct Party {
    pub(crate) name: String,
    /// The first trainer's, and then the second's.
    pub(crate) rivals: Vec<Entrant>,
    /// Its flags and its bag, where its input gives them.
    pub(crate) ai: Option<NameList>,
    pub(crate) items: Option<NameList>,
    /// Its `badges` are those that we have, if that is known.
    pub(crate) staging: Staging,
    /// In a tag battle, and in a multi battle unless one trainer has both slots.
    pub(crate) second: Option<Second>,
    /// In a multi battle.
    pub(crate) companion: Option<Companion>,
}

/// The trainer who fights beside the player.
pub(crate) struct Companion {
    pub(crate) name: String,
    pub(crate) team: Vec<Entrant>,
    pub(crate) ai: Option<NameList>,
    pub(crate) items: Option<NameList>,
}

pub(crate) struct Entrant {
    pub(crate) name: String,
    /// As the paste has it.
    pub(crate) member: TeamMember,
    /// As it enters a battle.
    pub(crate) pokemon: Pokemon,
    /// For a rival, its trainer's place in the fight.
    pub(crate) trainer: usize,
    /// Where a save keeps it.
    pub(crate) storage: Option<Storage>,
}

impl Fight {
    /// For duels.
    pub(crate) fn load(job: &mut Job) -> Result<Self, Error> {
        let fight = Self::load_targets(job)?;
        checks::check_rivals(job, &fight)?;
        Ok(fight)
    }

    /// For duels in which the rivals do nothing, and so need no moves.
    pub(crate) fn load_targets(job: &mut Job) -> Result<Self, Error> {
        let fight = Self::read(job, &Stored::default())?;
        fight.note_duels_setting(job);
        checks::warn_of_doubles(job, &fight);
        let is_banned = |it: &Entrant| {
            job.options
                .ban
                .iter()
                .any(|name| folded(name) == folded(&it.name))
        };
        let allowed = Vec::from_iter(fight.ours.iter().filter(|it| !is_banned(it)));
        health::warn_of_fainted(job, allowed.into_iter());
        Ok(fight)
    }

    /// For whole battles, which may follow a stored plan.
    pub(crate) fn load_for_battles(job: &mut Job) -> Result<Self, Error> {
        let stored = Stored::read(job)?;
        let request = stored.filled_in(job.request)?;
        let mut fight = job.with_request(&request, |job| Self::read(job, &stored))?;
        checks::check_rivals(job, &fight)?;
        setting::check_style(&fight)?;
        fight.settle_formats(job, &stored)?;
        if fight.game.is_none() && fight.rival == Rival::Game {
            let generation = fight.dex.generation();
            fight.assumed_trainer = Some(Game::typical_of(generation));
            // These trainers decide in mid-turn, which only a cartridge's rules allow.
            fight.game = fight.assumed_trainer.filter(|_| generation.number() <= 2);
        }
        let find = |names: &[String]| {
            fight.find_all(fight.ours.iter(), fight.our_names(), names, "--spare")
        };
        fight.spared = match &job.options.spare[..] {
            // One that is no longer in the box cannot faint.
            [] => (stored.spared.chunks(1))
                .flat_map(|name| find(name).unwrap_or_default())
                .collect(),
            given => find(given)?,
        };
        fight.pack_bag(job, &stored)?;
        fight.undone = stored.undone(&fight);
        Ok(fight)
    }

    fn read(job: &mut Job, stored: &Stored) -> Result<Self, Error> {
        job.rules = Rules::Pokemon;
        if let Some(size) = job.options.size.filter(|&size| size > LARGEST_SIZE) {
            return Err(Error::bad_input(format!(
                "--size {size} is past the limit of {LARGEST_SIZE} Pokémon"
            )));
        }
        let (ours, theirs) = crate::rules::both_sides(job.request)?;
        let theirs = theirs.iter().map(|input| (Owner::Theirs, input));
        let inputs: Vec<_> = [(Owner::Ours, ours)].into_iter().chain(theirs).collect();
        let Teams {
            dex,
            game,
            in_game,
            badges,
            is_set_style,
            bag,
            mut all,
            ..
        } = Teams::load(job, &inputs)?;
        checks::check_teams(job, &all)?;
        let doubles_header = all.iter().rev().find_map(|it| {
            Some(Header {
                team: it.name.clone(),
                format: it.doubles_format.clone()?,
                is_ours: it.owner == Owner::Ours,
            })
        });
        let saved = Saved {
            badges,
            is_set_style,
        };
        let (ours, theirs) = ("line", "line");
        job.model = Some(Model { ours, theirs });

        let theirs = all.split_off(all.partition_point(|team| team.owner == Owner::Ours));
        let storage = Vec::from_iter(all.iter().flat_map(|it| it.storage.clone()));
        let mut ours = entrants(
            &dex,
            in_game,
            all.into_iter().flat_map(|it| it.members).collect(),
        );
        (ours.iter_mut().zip(storage)).for_each(|(it, storage)| it.storage = Some(storage));
        let mut titles: Vec<_> = theirs.iter().map(|it| it.name.clone()).collect();
        names::number_repeats(&mut titles);
        let party = |(team, name): (ReadTeam, String)| Party {
            name,
            rivals: entrants(&dex, in_game, team.members),
            ai: team.ai,
            items: team.items,
            staging: team.staging,
            second: team.second,
            companion: team.companion.map(|it| Companion {
                name: it.name,
                team: entrants(&dex, in_game, it.team.members),
                ai: it.team.ai,
                items: it.team.items,
            }),
        };
        let trainers = theirs.into_iter().zip(titles).map(party).collect();
        let mut fight = Self {
            switch: setting::style(job, game.map(|it| Edition::of(&dex, it)), saved, stored),
            rival: job.options.rival.unwrap_or(Rival::Game),
            losses: job.options.losses.or(stored.losses).unwrap_or(0),
            spared: Vec::new(),
            saved_bag: bag,
            bag: Default::default(),
            undone: Vec::new(),
            dex,
            game,
            assumed_trainer: None,
            in_game,
            doubles_header,
            ours,
            trainers,
        };
        fight.select(&job.options.ours, &job.options.theirs)?;
        fight.check_size()?;
        fight.stage(job, saved, stored)?;
        fight.leave_out_fairies(job)?;
        fight.leave_unhealed(job)?;
        checks::warn_of_other_levels(job, &fight, stored.level);
        if let Some(level) = job.options.level.filter(|_| !job.options.level_cap) {
            job.remarks
                .note(format!("All of ours are at level {level}."));
        }
        Ok(fight)
    }

    /// Applies `--ours` and `--theirs`.
    fn select(&mut self, ours: &[String], theirs: &[String]) -> Result<(), Error> {
        let kept = self.find_all(self.ours.iter(), self.our_names(), ours, "--ours")?;
        let mut places = 0..;
        self.ours.retain(|_| {
            places
                .next()
                .is_some_and(|it| ours.is_empty() || kept.contains(&it))
        });
        let kept = self.find_all(self.rivals(), self.their_names(), theirs, "--theirs")?;
        let is_kept = |place: &usize| theirs.is_empty() || kept.contains(place);
        let mut places = 0..;
        for party in &mut self.trainers {
            let start = places.start;
            (party.rivals).retain(|_| places.next().is_some_and(|it| is_kept(&it)));
            if let Some(second) = &mut party.second {
                second.first = (start..start + second.first).filter(is_kept).count();
                if !(1..party.rivals.len()).contains(&second.first) && !party.rivals.is_empty() {
                    let format = Format::name(party.staging.format);
                    return Err(Error::bad_input(format!(
                        "--theirs: {} is a {format} battle, so each of its trainers needs a Pokémon",
                        party.name
                    )));
                }
            }
        }
        self.trainers.retain(|party| !party.rivals.is_empty());
        for (place, party) in self.trainers.iter_mut().enumerate() {
            party.rivals.iter_mut().for_each(|it| it.trainer = place);
        }
        Ok(())
    }

    /// The places of those named by a flag. A species stands for the only one of that species.
    pub(crate) fn find_all<'a>(
        &self,
        entrants: impl Iterator<Item = &'a Entrant>,
        names: Vec<String>,
        wanted: &[String],
        flag: &str,
    ) -> Result<Vec<usize>, Error> {
        let species = entrants.map(|it| self.species_name(it));
        names::find_all(&names, species, wanted, flag)
    }

    fn check_size(&self) -> Result<(), Error> {
        let (ours, theirs) = (self.ours.len(), self.rivals().count());
        if ours.saturating_mul(theirs) <= MOST_DUELS {
            return Ok(());
        }
        Err(Error::bad_input(format!(
            "{ours} Pokémon against {theirs} make too many duels; the most is {MOST_DUELS}"
        )))
    }

    /// Every trainer's rivals, pooled.
    pub(crate) fn rivals(&self) -> impl Iterator<Item = &Entrant> {
        self.trainers.iter().flat_map(|party| &party.rivals)
    }

    /// Each of ours with each rival, row by row.
    pub(crate) fn pairs(&self) -> Vec<(&Entrant, &Entrant)> {
        let row = |ours| self.rivals().map(move |theirs| (ours, theirs));
        self.ours.iter().flat_map(row).collect()
    }

    pub(crate) fn our_names(&self) -> Vec<String> {
        self.ours.iter().map(|it| it.name.clone()).collect()
    }

    pub(crate) fn their_names(&self) -> Vec<String> {
        let mut names: Vec<_> = self.rivals().map(|it| it.name.clone()).collect();
        names::number_repeats(&mut names);
        names
    }

    pub(crate) fn species_name(&self, entrant: &Entrant) -> &str {
        self.dex.name(entrant.member.pokemon.species)
    }

    /// What formes have in common, for the rule of one of a species.
    pub(crate) fn kind(&self, entrant: &Entrant) -> Species {
        self.dex.species(entrant.pokemon.species).base_species
    }

    pub(crate) fn can_mega_evolve(&self, entrant: &Entrant) -> bool {
        (self
            .dex
            .mega_of(entrant.pokemon.species, entrant.pokemon.item))
        .is_some()
    }

    /// The cartridge's rules if there is a game, and else Showdown's.
    pub(crate) fn rules(&self, against: &Party) -> engine::Rules {
        engine::Rules {
            game: self.game,
            badges: against.badges(),
            ground: against.ground(),
            auras: against.staging.auras,
            tera: engine::BySide([!self.dex.has_rule(Mechanics::NO_TERASTALLIZING); 2]),
            ..engine::Rules::SHOWDOWN
        }
    }
}

fn entrants(dex: &Dex, in_game: bool, members: Vec<TeamMember>) -> Vec<Entrant> {
    let entrant = |(name, member): (String, TeamMember)| Entrant {
        name,
        pokemon: before_mega(dex, &member.pokemon)
            .unwrap_or_else(|| member.pokemon.clone())
            .with_usual_pp_ups(in_game.then_some(0)),
        member,
        trainer: 0,
        storage: None,
    };
    names_of(dex, &members)
        .into_iter()
        .zip(members)
        .map(entrant)
        .collect()
}

/// A paste may name the Mega, but it is the holder of the stone that enters.
fn before_mega(dex: &Dex, written: &Pokemon) -> Option<Pokemon> {
    let holders = dex.megas(written.item);
    let &(species, _) = holders.iter().find(|(_, mega)| *mega == written.species)?;
    let mut set = written.clone().into_set();
    set.species = species;
    set.stats_override = set.stats_override.map(|_| written.stats_as(dex, species));
    let own = dex.species(species).abilities;
    if set.ability == dex.species(written.species).abilities[0] && !own.contains(&set.ability) {
        set.ability = own[0];
    }
    set.validate(dex).ok()
}
