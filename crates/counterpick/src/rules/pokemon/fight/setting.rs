//! The style, the badges and the field of a fight: from the game's data, the save, a stored plan and the flags, each of
//! which overrules those before it.

use std::str::FromStr;

use counterpick_games::Edition;
use counterpick_games::staging::Staging;
use counterpick_pokemon::dex::{Game, Generation, Ground, NameError, Terrain, Type, Weather};
use counterpick_pokemon::engine::{Aura, Badges, Opening};

use super::stored::{Stored, StoredSetting};
use super::{Entrant, Fight, Party};
use crate::common::figures::counted;
use crate::common::names::{folded, listed};
use crate::job::Job;
use crate::{Error, Switch};

/// What our save says. Both are `None` for a paste.
#[derive(Clone, Copy)]
pub(super) struct Saved {
    pub(super) badges: Option<u16>,
    pub(super) is_set_style: Option<bool>,
}

pub(super) fn style(job: &mut Job, game: Option<Edition>, saved: Saved, stored: &Stored) -> Switch {
    let Some(game) = game.filter(|it| it.forces_set_style()) else {
        return chosen_style(job, saved, stored);
    };
    if stored.switch == Some(Switch::Free) {
        let text = format!("The plan was made for Shift style, but {game} forces Set. Plan again.");
        job.remarks.warn("other_setting", text);
    }
    job.remarks.note(format!("{game} forces Set style."));
    job.options.switch.unwrap_or(Switch::Hit)
}

/// In Set style a duel may still begin free, as the lead's does. A whole battle has no such choice.
pub(super) fn check_style(fight: &Fight) -> Result<(), Error> {
    match fight.game.map(|it| Edition::of(&fight.dex, it)) {
        Some(game) if game.forces_set_style() && fight.switch == Switch::Free => {
            Err(Error::bad_input(format!(
                "--switch: {game} forces Set style, so a switch is never free"
            )))
        }
        _ => Ok(()),
    }
}

fn chosen_style(job: &mut Job, saved: Saved, stored: &Stored) -> Switch {
    let of_save =
        (saved.is_set_style).map(|is_set| if is_set { Switch::Hit } else { Switch::Free });
    match (job.options.switch, stored.switch, of_save) {
        (Some(given), ..) => given,
        (None, Some(planned), Some(saved)) if planned != saved => {
            let text = format!(
                "The plan was made for {} style and is played so, but the save's options say {}. \
                 Change them in the game, or plan again.",
                planned.title(),
                saved.title()
            );
            job.remarks.warn("other_setting", text);
            planned
        }
        (None, planned, saved) => planned.or(saved).unwrap_or(Switch::Free),
    }
}

impl Fight {
    pub(super) fn leave_out_fairies(&mut self, job: &mut Job) -> Result<(), Error> {
        let Some(party) = (self.trainers.iter()).find(|it| it.staging.auras.has(Aura::NoFairies))
        else {
            return Ok(());
        };
        let is_fairy =
            |it: &mut Entrant| self.dex.species(it.pokemon.species).types.has(Type::Fairy);
        let fairies = Vec::from_iter(self.ours.extract_if(.., is_fairy).map(|it| it.name));
        if self.ours.is_empty() {
            return Err(Error::bad_input(format!(
                "{} allows no Fairy type, and you have no other",
                party.name
            )));
        }
        if !fairies.is_empty() {
            let text = format!(
                "{} allows no Fairy type, which leaves out {}.",
                party.name,
                listed(fairies)
            );
            job.remarks.note(text);
        }
        Ok(())
    }

    /// Each trainer's staging is so far the game's own.
    pub(super) fn stage(
        &mut self,
        job: &mut Job,
        saved: Saved,
        stored: &Stored,
    ) -> Result<(), Error> {
        let (count, generation) = (self.trainers.len(), self.dex.generation());
        let badges = given_badges(job, self.game)?;
        let flag = |flag: &'static str| move |cause| Error::bad_input(format!("{flag}: {cause}"));
        let weather = job
            .options
            .weather
            .as_deref()
            .map(named)
            .transpose()
            .map_err(flag("--weather"))?;
        let terrain = job
            .options
            .terrain
            .as_deref()
            .map(named)
            .transpose()
            .map_err(flag("--terrain"))?;
        for (place, Party { name, staging, .. }) in self.trainers.iter_mut().enumerate() {
            staging.badges = saved.badges.or(staging.badges);
            if let Some(planned) = stored.setting(place, count, name) {
                take_up(staging, planned, name, stored, generation)?;
            }
            if let (Some(planned), Some(saved), None) = (staging.badges, saved.badges, badges)
                && planned != saved
            {
                let planned = counted(i64::from(planned.count_ones()), "badge", "badges");
                let text = format!(
                    "The plan was made for {planned} and is played so, but the save has others. \
                     Plan again, or give --badges."
                );
                job.remarks.warn("other_setting", text);
            }
            staging.badges = badges
                .map(|it| it.0)
                .or(staging.badges)
                .filter(|_| self.game.is_some());
            if let Some(weather) = weather {
                staging.weathers = vec![weather];
            }
            staging.terrain = terrain.unwrap_or(staging.terrain);
            staging.follows_at_once |= job.options.no_heal;
            let source = |is_flag: bool, flag| if is_flag { flag } else { name.as_str() };
            let sources = [
                source(weather.is_some(), "--weather"),
                source(terrain.is_some(), "--terrain"),
            ];
            check_field(staging, generation, sources)?;
            if let (Some(aura), None) = (staging.aura_names().next(), self.dex.known_hack()) {
                let cause = format!("{name}: {aura} is played only in a built-in hack");
                return Err(Error::bad_input(cause).with_hint("name the hack with --game"));
            }
        }
        let is_unknown = self.trainers.iter().any(|it| it.staging.badges.is_none());
        if is_unknown && generation.number() <= 3 && self.in_game {
            let flags = if self.game.is_some() {
                "--badges says"
            } else {
                "--game and --badges say"
            };
            (job.remarks).note(format!(
                "No badges raise your stats here. {flags} how many you have."
            ));
        }
        Ok(())
    }
}

/// A plan that has no weather says so only of its own trainer, who may have been planned with `--weather none`.
pub(super) fn take_up(
    staging: &mut Staging,
    planned: &StoredSetting,
    trainer: &str,
    stored: &Stored,
    generation: Generation,
) -> Result<(), Error> {
    let weather = |name: &String| named(name).map_err(|cause| stored.refusal("weather", cause));
    match (&planned.weather, &planned.weathers[..]) {
        (_, several @ [_, _, ..]) => {
            staging.weathers = several.iter().map(weather).collect::<Result<_, _>>()?
        }
        (Some(Some(name)), _) => staging.weathers = vec![weather(name)?],
        (Some(None), _) if folded(&planned.name) == folded(trainer) => staging.weathers.clear(),
        _ => {}
    }
    if let Some(name) = &planned.terrain {
        staging.terrain = named(name).map_err(|cause| stored.refusal("terrain", cause))?;
    }
    if !planned.field.is_empty() {
        (staging.field, staging.sides, staging.auras) = Default::default();
        let mut conditions = planned.field.iter();
        (conditions.try_for_each(|it| staging.add_condition(it)))
            .map_err(|cause| stored.refusal("field", cause))?;
    }
    if let Some(gyms) = &planned.badges {
        if let Some(gym) = gyms
            .iter()
            .find(|it| !(1..=generation.badges()).contains(it))
        {
            return Err(stored.refusal("badges", format!("{generation} has no gym {gym}")));
        }
        staging.badges = Some(Badges::from_iter(gyms.iter().copied()).0);
    }
    staging.follows_at_once |= planned.no_heal;
    Ok(())
}

fn given_badges(job: &mut Job, game: Option<Game>) -> Result<Option<Badges>, Error> {
    match (job.options.badges, game) {
        (None, _) => Ok(None),
        (Some(_), None) => {
            let text = "--badges has no effect without --game, a save or a built-in boss.";
            job.remarks.warn("unused_option", text);
            Ok(None)
        }
        (Some(count), Some(game)) => match game.generation().badges() {
            most if count > most => Err(Error::bad_input(format!(
                "--badges: {game} has {most} badges, not {count}"
            ))),
            _ => Ok(Some(Badges::first(count))),
        },
    }
}

fn named<T: FromStr<Err = NameError>>(name: &str) -> Result<Option<T>, NameError> {
    (!name.eq_ignore_ascii_case("none"))
        .then(|| name.parse())
        .transpose()
}

/// Each error names where the weather, or the terrain, came from.
fn check_field(
    staging: &Staging,
    generation: Generation,
    [of_weather, of_terrain]: [&str; 2],
) -> Result<(), Error> {
    let weathers = staging.weathers.iter().flatten().map(|weather| {
        let exists = match weather {
            Weather::Sun | Weather::Rain | Weather::Sand => 2..=9,
            Weather::Hail => 3..=8,
            Weather::Fog => 4..=9,
            Weather::Snow => 9..=9,
            _ => 6..=9,
        };
        (of_weather, weather.to_string(), exists)
    });
    let terrain = staging.terrain.map(|terrain| {
        let first = if terrain == Terrain::Psychic { 7 } else { 6 };
        (of_terrain, format!("{terrain} Terrain"), first..=9)
    });
    match weathers
        .chain(terrain)
        .find(|it| !it.2.contains(&generation.number()))
    {
        Some((source, name, _)) => Err(Error::bad_input(format!(
            "{source}: there is no {name} in {generation}"
        ))),
        None => Ok(()),
    }
}

impl Party {
    /// All that the battle may be fought in: one, unless it varies from day to day.
    pub(crate) fn weathers(&self) -> &[Option<Weather>] {
        match &self.staging.weathers[..] {
            [] => &[None],
            some => some,
        }
    }

    pub(crate) fn badges(&self) -> Badges {
        Badges(self.staging.badges.unwrap_or(0))
    }

    pub(crate) fn ground(&self) -> Ground {
        self.staging.ground.unwrap_or(Ground::Building)
    }

    pub(crate) fn opening(&self, weather: Option<Weather>) -> Opening {
        Opening {
            weather,
            terrain: self.staging.terrain,
            field: self.staging.field.iter().copied().collect(),
            sides: self.staging.sides,
            ..Opening::default()
        }
    }
}
