//! The weather that a Pokémon leaves behind it.

use super::pp::Slots;
use super::{Duel, Start, Terms};
use crate::dex::{Dex, Weather};
use crate::set::Pokemon;

/// The weather that a Pokémon brings for the rest of the battle, as abilities did before generation 6.
pub fn endless_weather_of(dex: &Dex, pokemon: &Pokemon) -> Option<Weather> {
    if dex.generation().number() >= 6 {
        return None;
    }
    // Facing itself, it alone can be the source.
    let start = Start::fresh(dex, pokemon, None, None);
    let mut mirror = Duel::new(dex, pokemon, pokemon, &start, Terms::default(), &|| false);
    mirror.enter(Slots::default()).ok()?;
    let (state, _) = mirror.run.live.iter().next()?;
    state.field.weather
}
