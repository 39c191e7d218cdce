//! How generation 3's rules misread a number as the weather. `phantom_weather` follows which number that is.

use super::facts::Facts;
use crate::dex::{Ability as A, Weather};

pub(super) type Phantom = Option<Weather>;

/// What `basic` reads: it has just guessed the foe's ability.
pub(super) fn after_guess(f: &Facts) -> Phantom {
    of_ability(f.guess()).filter(|_| f.game.is_third())
}

/// A slower user has just looked up its own ability.
pub(super) fn for_rain_dance(f: &Facts) -> Phantom {
    let looked = f.game.is_third()
        && f.view.weather.is_none()
        && !f.faster()
        && f.ability() != A::SWIFT_SWIM;
    if looked {
        of_ability(f.ability())
    } else {
        f.weather
    }
}

pub(super) fn of_number(number: impl Into<usize>) -> Phantom {
    let weathers = [Weather::Sun, Weather::Rain, Weather::Sand, Weather::Hail];
    weathers.get(number.into()).copied()
}

pub(super) fn of_ability(ability: A) -> Phantom {
    let first = [A::NONE, A::STENCH, A::DRIZZLE, A::SPEED_BOOST];
    of_number(first.iter().position(|&known| known == ability)?)
}
