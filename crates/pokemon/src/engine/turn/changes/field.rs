//! Weather, terrain, and the conditions of a side.

use crate::{
    conditions::Aura,
    damage::overrides::{self, Footing},
    dex::{Mechanics, Terrain, Weather},
    engine::{
        state::{ENDLESS, FieldCondition, Pledged, Side, SideCondition, Slot},
        turn::{Engine, rulebook::Traits},
    },
    hint::seldom,
};

fn is_primal(weather: Option<Weather>) -> bool {
    matches!(
        weather,
        Some(Weather::HarshSun | Weather::HeavyRain | Weather::StrongWinds)
    )
}

impl Engine<'_> {
    /// The weather, unless something suppresses it.
    pub(crate) fn weather(&self) -> Option<Weather> {
        self.field().weather.filter(|_| {
            !self.anyone(|who| overrides::WEATHER_QUELLERS.contains(&self.active(who).ability))
        })
    }

    pub(crate) fn in_sun(&self, who: Slot) -> bool {
        matches!(self.weather(), Some(Weather::Sun | Weather::HarshSun))
            && !self.is(who, Traits::NO_SUN_OR_RAIN)
    }

    pub(crate) fn in_rain(&self, who: Slot) -> bool {
        matches!(self.weather(), Some(Weather::Rain | Weather::HeavyRain))
            && !self.is(who, Traits::NO_SUN_OR_RAIN)
    }

    pub(crate) fn in_snow(&self) -> bool {
        matches!(self.weather(), Some(Weather::Hail | Weather::Snow))
    }

    /// Whether the Pokémon's own moves act as in the sun.
    pub(crate) fn moves_in_sun(&self, who: Slot) -> bool {
        self.in_sun(who) || self.is(who, Traits::MOVES_IN_SUN)
    }

    pub(crate) fn set_weather(&mut self, who: Slot, weather: Weather, by_ability: bool) {
        let endless = is_primal(Some(weather))
            || (by_ability && (self.generation <= 5 || self.has_endless_abilities()));
        let present = self.field().weather;
        let renews = (endless && self.field().weather_turns > 0)
            || (self.generation == 2 && weather != Weather::Sand);
        if (is_primal(present) && !is_primal(Some(weather)))
            || (present == Some(weather) && !renews)
        {
            return;
        }
        let extended = self
            .hooks(who, |effect| effect.extends_weather)
            .any(|kinds| kinds.contains(&weather));
        self.field_mut().weather = Some(weather);
        self.field_mut().weather_turns = match (endless, extended) {
            (true, _) => 0,
            (false, true) => 8,
            (false, false) => 5,
        };
        self.announce_weather();
    }

    fn has_endless_abilities(&self) -> bool {
        self.dex.has_rule(Mechanics::ABILITIES_SET_ENDLESS_FIELDS)
    }

    pub(crate) fn announce_weather(&mut self) {
        self.slots()
            .for_each(|who| self.fire(who, |effect| effect.weather_changes));
    }

    pub(crate) fn set_terrain(&mut self, who: Slot, terrain: Terrain, by_ability: bool) {
        if by_ability && self.has_endless_abilities() {
            let field = self.field_mut();
            (field.terrain, field.terrain_turns) = (Some(terrain), 0);
        } else if self.field().terrain != Some(terrain) {
            self.field_mut().terrain = Some(terrain);
            self.field_mut().terrain_turns = if self.is(who, Traits::LONG_TERRAIN) {
                8
            } else {
                5
            };
        }
    }

    pub(crate) fn clear_terrain(&mut self) {
        let field = self.field_mut();
        (field.terrain, field.terrain_turns) = (None, 0);
    }

    /// Starts a condition of the Pokémon's side, unless it is running. One that is personal lasts until it leaves.
    pub(crate) fn start_on_side(&mut self, who: Slot, condition: SideCondition, turns: u8) {
        let personal = SideCondition::personal(self.generation).contains(&condition);
        let holder = if condition.is_of_slot() {
            who
        } else {
            who.side().slot()
        };
        let count = &mut self.waiting_mut(holder)[condition];
        if *count == 0 {
            *count = if personal { ENDLESS } else { turns };
        }
    }

    #[inline]
    pub(crate) fn is_pledged(&self, who: Slot, what: Pledged) -> bool {
        let (side, aura) = match what {
            Pledged::SeaOfFire => (Side::Ours, Aura::SeaOfFire),
            Pledged::Swamp => (Side::Ours, Aura::Swamp),
            Pledged::Rainbow => (Side::Theirs, Aura::Rainbow),
        };
        self.battle.state.combos.pledged[who][what as usize] > 0 || self.is_under(aura, side, who)
    }

    /// Whether the fight has this aura, and the Pokémon is on the side that it acts on.
    pub(crate) fn is_under(&self, aura: Aura, side: Side, who: Slot) -> bool {
        seldom(self.rules.auras.has(aura)) && who.side() == side
    }

    pub(crate) fn clear_hazards(&mut self, who: Slot) {
        if !self.is_under(Aura::FixedHazards, Side::Ours, who) {
            self.side_mut(who).remove(&SideCondition::HAZARDS);
        }
    }

    fn footing(&self, who: Slot) -> Footing {
        Footing {
            types: self.active(who).current_types(),
            ability: self.ability(who),
            item: self.item(who),
            volatiles: self.damage_volatiles(self.active(who)),
            gravity: self.field().has(FieldCondition::Gravity),
        }
    }

    pub(crate) fn grounded(&self, who: Slot) -> bool {
        self.footing(who).is_grounded()
    }

    pub(crate) fn stands_on(&self, who: Slot, terrain: Terrain) -> bool {
        self.field().terrain == Some(terrain)
            && self.hiding_place(who).is_none()
            && self.grounded(who)
    }
}
