//! The weather that a Pokémon leaves behind it.

use super::pp::MoveSlots;
use super::{Duel, Setup, Start};
use crate::dex::{Dex, Weather};
use crate::set::Pokemon;

/// The weather that a Pokémon brings for the rest of the battle, as abilities did before generation 6.
pub fn endless_weather_of(dex: &Dex, pokemon: &Pokemon) -> Option<Weather> {
    if dex.generation().number() >= 6 {
        return None;
    }
    // Facing itself, it alone can be the source.
    let start = Start::fresh(dex, pokemon, None, None);
    let mut mirror = Duel::new(dex, pokemon, pokemon, &start, Setup::default(), &|| false);
    mirror.enter(MoveSlots::default()).ok()?;
    let (node, _) = mirror.run.live.iter().next()?;
    node.state.field.weather
}
