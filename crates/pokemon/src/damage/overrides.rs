//! Which abilities and items overrule others. The damage rows and the turn's engine both go by this.

use crate::conditions::{Volatile, VolatileSet};
use crate::dex::{Ability, AbilityFlags, Dex, Item, ItemFlags, Move, Type, Types};

/// Their holder's moves ignore the target's ability.
pub const BREAKERS: &[Ability] = &[
    Ability::MOLD_BREAKER,
    Ability::TERAVOLT,
    Ability::TURBOBLAZE,
];
/// While one of them is on the field, the weather does nothing.
pub const WEATHER_QUELLERS: &[Ability] = &[Ability::AIR_LOCK, Ability::CLOUD_NINE];
/// Its holder's item does nothing.
pub const FUMBLERS: &[Ability] = &[Ability::KLUTZ];
/// While it is on the field, other abilities do nothing.
pub const SUPPRESSORS: &[Ability] = &[Ability::NEUTRALIZING_GAS];
pub const FLOATERS: &[Ability] = &[Ability::LEVITATE, Ability::EELEVATE];

/// Whether one of the [`BREAKERS`] gets past the ability of a Pokémon that holds the item.
#[inline]
pub fn is_breakable(dex: &Dex, ability: Ability, item: Item) -> bool {
    item != Item::ABILITY_SHIELD && dex.ability(ability).flags.contains(AbilityFlags::BREAKABLE)
}

/// Whether nothing can replace or switch off the ability of a Pokémon that holds the item.
pub fn is_fixed(dex: &Dex, ability: Ability, item: Item) -> bool {
    item == Item::ABILITY_SHIELD
        || dex
            .ability(ability)
            .flags
            .contains(AbilityFlags::CANT_SUPPRESS)
}

/// Whether the ability keeps its holder from using the item.
#[inline]
pub fn fumbles(dex: &Dex, ability: Ability, item: Item) -> bool {
    FUMBLERS.contains(&ability) && !dex.item(item).flags.contains(ItemFlags::IGNORE_KLUTZ)
}

/// Whether a hit goes by who moved first, who has just come in or how many allies have fallen.
#[inline]
pub(crate) fn minds_the_course(users: Ability, works_as: Move) -> bool {
    matches!(
        users,
        Ability::ANALYTIC | Ability::STAKEOUT | Ability::SUPREME_OVERLORD
    ) || matches!(
        works_as,
        Move::PAYBACK | Move::BOLT_BEAK | Move::FISHIOUS_REND | Move::LAST_RESPECTS
    )
}

/// What decides whether a Pokémon is on the ground. The ability and the item are those at work.
#[derive(Clone, Copy)]
pub struct Footing {
    pub types: Types,
    pub ability: Ability,
    pub item: Item,
    pub volatiles: VolatileSet,
    pub gravity: bool,
}

impl Footing {
    pub fn is_held_down(&self) -> bool {
        self.gravity || self.volatiles.has(Volatile::SmackDown) || self.item == Item::IRON_BALL
    }

    pub fn is_grounded(&self) -> bool {
        let lifted = self.types.has(Type::Flying)
            || FLOATERS.contains(&self.ability)
            || self.item == Item::AIR_BALLOON
            || self.volatiles.has(Volatile::MagnetRise);
        !lifted || self.is_held_down()
    }

    /// Terrain does not reach a Pokémon in the middle of Fly, Dig or Dive.
    pub fn is_on_terrain(&self) -> bool {
        let hidden = [Volatile::Underground, Volatile::Underwater, Volatile::InSky];
        !self.volatiles.has_any(&hidden) && self.is_grounded()
    }
}
