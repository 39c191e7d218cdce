//! Weather and terrain.

use super::Battle;
use crate::{
    dex::{Terrain, Type, Weather},
    duel::{effects::Traits, marks::Mark, state::Side},
};

fn is_primal(weather: Option<Weather>) -> bool {
    matches!(
        weather,
        Some(Weather::HarshSun | Weather::HeavyRain | Weather::StrongWinds)
    )
}

impl Battle<'_> {
    /// The weather, unless something suppresses it.
    pub(in crate::duel) fn weather(&self) -> Option<Weather> {
        self.state
            .field
            .weather
            .filter(|_| !self.either_is(Traits::NO_WEATHER))
    }

    pub(in crate::duel) fn in_sun(&self, side: Side) -> bool {
        matches!(self.weather(), Some(Weather::Sun | Weather::HarshSun))
            && !self.is(side, Traits::NO_SUN_OR_RAIN)
    }

    pub(in crate::duel) fn in_rain(&self, side: Side) -> bool {
        matches!(self.weather(), Some(Weather::Rain | Weather::HeavyRain))
            && !self.is(side, Traits::NO_SUN_OR_RAIN)
    }

    pub(in crate::duel) fn in_snow(&self) -> bool {
        matches!(self.weather(), Some(Weather::Hail | Weather::Snow))
    }

    /// Whether the side's own moves act as in the sun.
    pub(in crate::duel) fn moves_in_sun(&self, side: Side) -> bool {
        self.in_sun(side) || self.is(side, Traits::MOVES_IN_SUN)
    }

    pub(in crate::duel) fn set_weather(&mut self, side: Side, weather: Weather, by_ability: bool) {
        let endless = is_primal(Some(weather)) || (by_ability && self.generation <= 5);
        let present = self.state.field.weather;
        let renews = endless || (self.generation == 2 && weather != Weather::Sand);
        if (is_primal(present) && !is_primal(Some(weather)))
            || (present == Some(weather) && !renews)
        {
            return;
        }
        let extended = self
            .hooks(side, |effect| effect.extends_weather)
            .any(|kinds| kinds.contains(&weather));
        self.state.field.weather = Some(weather);
        self.state.field.weather_turns = match (endless, extended) {
            (true, _) => 0,
            (false, true) => 8,
            (false, false) => 5,
        };
        Side::BOTH
            .into_iter()
            .for_each(|side| self.fire(side, |effect| effect.weather_changes));
    }

    pub(in crate::duel) fn set_terrain(&mut self, side: Side, terrain: Terrain) {
        if self.state.field.terrain != Some(terrain) {
            self.state.field.terrain = Some(terrain);
            self.state.field.terrain_turns = if self.is(side, Traits::LONG_TERRAIN) {
                8
            } else {
                5
            };
        }
    }

    pub(in crate::duel) fn clear_terrain(&mut self) {
        (self.state.field.terrain, self.state.field.terrain_turns) = (None, 0);
    }

    /// Whether a mark that covers the whole field is up. It is kept on our fighter.
    pub(in crate::duel) fn field_has(&self, mark: Mark) -> bool {
        self.has(Side::Ours, mark)
    }

    pub(in crate::duel) fn grounded(&self, side: Side) -> bool {
        self.field_has(Mark::Gravity)
            || self.is(side, Traits::GROUNDED)
            || !(self.is_type(side, Type::Flying) || self.is(side, Traits::FLOATS))
    }

    /// Where it spends the first turn of Fly, Dig or the like.
    pub(in crate::duel) fn hiding_place(&self, side: Side) -> Option<Mark> {
        self.fighter(side)
            .marks
            .among(super::action::HIDING_PLACES)
            .next()
    }

    pub(in crate::duel) fn stands_on(&self, side: Side, terrain: Terrain) -> bool {
        self.state.field.terrain == Some(terrain)
            && self.grounded(side)
            && self.hiding_place(side).is_none()
    }
}
