//! From JSON to a position, in two steps: the file names its generation, and the caller then gives a dex.

use serde::de::DeserializeOwned;

use super::{
    Position, Rival, SwitchStyle,
    conditions::FIELD,
    format::{self, Places, Whole, Word},
    party,
    place::{Checked, Place, PositionError, given},
    trainer,
};
use crate::Edition;
use crate::dex::{Dex, Generation, NameError, Terrain, Weather, names};
use crate::engine::{Aura, Auras, Badges, Format};

const VERSION: i64 = 1;
const TOP: Place = Place::Top;

/// A position file that has the right shape. Its names and numbers are not yet checked.
#[derive(Debug)]
pub struct UncheckedPosition {
    written: format::Position,
    game: Option<Edition>,
    generation: Generation,
}

impl UncheckedPosition {
    /// `usual_game` stands for a `game` or `gen` that the file leaves out.
    pub fn parse(text: &str, usual_game: Option<Edition>) -> Checked<Self> {
        let header: format::Header = from_json(text)?;
        if let Some(Whole::Number(version)) = header.version
            && version != VERSION
        {
            let cause = format!("this counterpick reads version {VERSION}, not {version}");
            return Err(TOP.key("version").error(cause));
        }
        let written: format::Position = from_json(text)?;
        let number = written.generation.as_ref().map(Word::text);
        let stated: Option<Generation> = TOP.word("gen", &number)?;
        let game = (TOP.word("game", &written.game)?).or(usual_game.filter(|_| stated.is_none()));
        let generation = match (game, stated) {
            (Some(game), Some(stated)) if stated != game.generation() => {
                let cause = format!("{game} is in {}, not {stated}", game.generation());
                return Err(TOP.key("gen").error(cause));
            }
            (Some(game), _) => game.generation(),
            (None, Some(stated)) => stated,
            (None, None) => {
                let cause = "is needed, such as \"platinum\"; or give \"gen\" and \"rival\"";
                return Err(TOP.key("game").error(cause));
            }
        };
        Ok(Self {
            written,
            game,
            generation,
        })
    }

    pub fn generation(&self) -> Generation {
        self.generation
    }

    pub fn edition(&self) -> Option<Edition> {
        self.game
    }

    /// `dex` must be of its generation, and its hack's if it names one.
    pub fn check(self, dex: &Dex) -> Checked<Position> {
        let (written, game) = (&self.written, self.game.map(Edition::game));
        let (ours, theirs) = (TOP.key("ours"), TOP.key("theirs"));
        trainer::refuse(ours, &written.ours)?;
        let (weather, terrain) = self.weather_and_terrain()?;
        let format = self.format()?;
        let is_double = format != Format::Single;
        let our_party = party::read(dex, ours, &written.ours, is_double)?;
        let their_party = party::read(dex, theirs, &written.theirs, is_double)?;
        let trainer = trainer::read(
            dex,
            game,
            theirs,
            &written.theirs,
            &written.trainer,
            is_double,
        )?;
        let partner = |place: Place, party: &format::Party, first| {
            let read = |it| trainer::read_partner(dex, place.key("partner"), it, first);
            party.partner.as_ref().map(read).transpose()
        };
        let position = Position {
            format,
            second: partner(theirs, &written.theirs, Some(&trainer))?,
            companion: partner(ours, &written.ours, None)?,
            dex: dex.clone(),
            game,
            rival: self.rival()?,
            switch_style: self.switch_style()?,
            turn: (TOP.number("turn", written.turn, 0..=u16::MAX)?).unwrap_or(0),
            weather,
            weather_turns: TOP.number("weather_turns", written.weather_turns, 0..=8)?,
            terrain,
            terrain_turns: TOP.number("terrain_turns", written.terrain_turns, 0..=8)?,
            field: FIELD.read(dex, TOP.key("field"), &written.field)?,
            badges: self.badges()?,
            ground: (TOP.word("ground", &written.ground)?).unwrap_or(crate::dex::Ground::Building),
            auras: self.auras(dex)?,
            ours: our_party,
            theirs: their_party,
            trainer,
            player_bag: trainer::player_bag(dex, ours, &written.ours)?,
            id: written.id.as_ref().map(Word::text),
        };
        for (place, party) in [(ours, &position.ours), (theirs, &position.theirs)] {
            if party.team.iter().all(|it| it.hp == 0) && party.unlisted == 0 {
                return Err(place
                    .key("team")
                    .error("all have fainted, so the battle is over"));
            }
        }
        let (party, place) = (&position.theirs, theirs.key("incoming"));
        for (slot, incoming) in position.trainer.incoming.into_iter().enumerate() {
            let Some(incoming) = incoming.map(usize::from) else {
                continue;
            };
            if !is_double && party.on_field().hp > 0 {
                return Err(place.error("is for when their Pokémon has fainted"));
            }
            if party.team[incoming].hp == 0 {
                return Err(place.error(format!("nobody stands at place {incoming}")));
            }
            if party.slots.contains(&Some(incoming)) || !party.places(slot).contains(&incoming) {
                return Err(place.error(format!(
                    "the one at place {incoming} is not on that slot's bench"
                )));
            }
        }
        Ok(position)
    }

    /// If it is not named, it is the one that fits the sides.
    fn format(&self) -> Checked<Format> {
        let (written, place) = (&self.written, TOP.key("format"));
        let sides = [&written.ours, &written.theirs];
        let [has_companion, has_second] =
            sides.map(|it| it.partner.as_ref().is_some_and(|it| it.from.is_some()));
        let has_two = sides
            .iter()
            .any(|it| matches!(it.active, Some(Places::Two(_))));
        let format = match one_of(
            place,
            "format",
            &written.format,
            &["single", "double", "tag", "multi"],
        )? {
            Some("single") => Format::Single,
            Some("double") => Format::Double,
            Some("tag") => Format::Tag,
            Some(_) => Format::Multi,
            None if has_companion => Format::Multi,
            None if has_second => Format::Tag,
            None if has_two => Format::Double,
            None => Format::Single,
        };
        if format != Format::Single && self.generation.number() < 3 {
            return Err(place.error(format!("{} has no double battles", self.generation)));
        }
        let needs_from = "needs \"from\", the place in \"team\" of that trainer's first Pokémon";
        let has_two_bags =
            format == Format::Double && self.generation.number() == 4 && self.game.is_some();
        let (side, cause) = match format {
            Format::Multi if !has_companion => ("ours", needs_from),
            Format::Tag if !has_second => ("theirs", needs_from),
            Format::Single | Format::Double | Format::Tag if written.ours.partner.is_some() => {
                ("ours", "is only for the format \"multi\"")
            }
            Format::Single | Format::Double if has_second => {
                ("theirs", "is only for the formats \"tag\" and \"multi\"")
            }
            _ if written.theirs.partner.is_some() && !has_second && !has_two_bags => {
                ("theirs", needs_from)
            }
            _ => return Ok(format),
        };
        Err(TOP.key(side).key("partner").error(cause))
    }

    fn rival(&self) -> Checked<Rival> {
        let place = TOP.key("rival");
        let names = ["game", "strongest", "random"];
        match (
            one_of(place, "rival", &self.written.rival, &names)?,
            self.game,
        ) {
            (Some("strongest"), _) => Ok(Rival::Strongest),
            (Some("random"), _) => Ok(Rival::Random),
            (Some(_), _) | (None, Some(_)) => Ok(Rival::Game),
            (None, None) => Err(place.error("is needed with \"gen\": game, strongest or random")),
        }
    }

    fn badges(&self) -> Checked<Badges> {
        let (place, most) = (TOP.key("badges"), self.generation.badges());
        match &self.written.badges {
            None => Ok(Badges::NONE),
            Some(format::Badges::Count(count)) => place.within(*count, 0..=most).map(Badges::first),
            Some(format::Badges::Gyms(gyms)) => {
                gyms.iter().map(|&it| place.within(it, 1..=most)).collect()
            }
        }
    }

    fn auras(&self, dex: &Dex) -> Checked<Auras> {
        let place = TOP.key("auras");
        let named = |name: &String| {
            let found = Aura::ALL
                .into_iter()
                .find(|it| names::same_name(it.name(), name));
            match found {
                Some(_) if dex.known_hack().is_none() => Err(place.error("is for a built-in hack")),
                Some(aura) => Ok(aura),
                None => Err(place.error(NameError::not_among(
                    "aura",
                    name,
                    Aura::ALL.map(Aura::name).into_iter(),
                ))),
            }
        };
        self.written.auras.iter().flatten().map(named).collect()
    }

    fn switch_style(&self) -> Checked<SwitchStyle> {
        let names = ["shift", "set", "free", "hit"];
        let name = one_of(TOP.key("switch"), "style", &self.written.switch, &names)?;
        Ok(match name {
            Some("set" | "hit") => SwitchStyle::Set,
            _ => SwitchStyle::Shift,
        })
    }

    fn weather_and_terrain(&self) -> Checked<(Option<Weather>, Option<Terrain>)> {
        let named = |it: &Option<String>| it.clone().filter(|it| !names::same_name(it, "none"));
        let weather = TOP.word("weather", &named(&self.written.weather))?;
        let terrain = TOP.word("terrain", &named(&self.written.terrain))?;
        let weather_arrives = match weather {
            None => 1,
            Some(Weather::Sun | Weather::Rain | Weather::Sand) => 2,
            Some(Weather::Hail) => 3,
            Some(Weather::Fog) => 4,
            Some(Weather::HarshSun | Weather::HeavyRain | Weather::StrongWinds) => 6,
            Some(Weather::Snow) => 9,
        };
        let terrain_arrives = if terrain.is_some() { 6 } else { 1 };
        for (key, first) in [("weather", weather_arrives), ("terrain", terrain_arrives)] {
            if self.generation.number() < first {
                let cause = format!("is not in {}; it arrives in {first}", self.generation);
                return Err(TOP.key(key).error(cause));
            }
        }
        Ok((weather, terrain))
    }
}

fn one_of(
    place: Place,
    kind: &'static str,
    word: &Option<String>,
    names: &[&'static str],
) -> Checked<Option<&'static str>> {
    let find = |word| {
        NameError::among(kind, word, names.iter().copied())
            .map_err(|_| place.error(format!("{word:?} is not one of {}", names.join(", "))))
    };
    given(word).map(find).transpose()
}

fn from_json<T: DeserializeOwned>(text: &str) -> Checked<T> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let is_in_a_field = error.inner().is_data() && error.path().iter().next().is_some();
        let field = is_in_a_field.then(|| error.path().to_string());
        PositionError {
            field: field.unwrap_or_default(),
            cause: describe(error.inner()),
        }
    })?;
    reader.end().map_err(|error| TOP.error(describe(&error)))?;
    Ok(value)
}

fn describe(error: &serde_json::Error) -> String {
    match error.is_data() {
        true => error.to_string(),
        false => format!("not JSON: {error}"),
    }
}
