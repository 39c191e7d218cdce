//! Entry hazards, which the target is taken to have come in on.

use super::{Role, Scene};
use crate::dex::{Ability, Dex, Item, Type};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hazards {
    pub stealth_rock: bool,
    pub steelsurge: bool,
    /// Layers, 0 to 3.
    pub spikes: u8,
}

impl Hazards {
    /// The HP that they take from the target.
    pub(super) fn damage(self, dex: &Dex, scene: &Scene) -> u16 {
        if self == Self::default()
            || scene.working_ability(dex, Role::Target) == Ability::MAGIC_GUARD
            || scene.working_item(dex, Role::Target) == Item::HEAVY_DUTY_BOOTS
        {
            return 0;
        }
        let max = u32::from(scene.target.max_hp());
        let shards = |shard: Type| {
            let quarters: u32 = scene
                .target
                .current_types()
                .0
                .iter()
                .map(|&each| u32::from(dex.matchup(shard, each)))
                .product();
            (max * quarters / 32).max(1)
        };
        let spikes = match self.spikes {
            0 => 0,
            _ if !scene.pair(dex).target_is_grounded() => 0,
            layers => (max / [8, 6, 4][usize::from(layers.min(3)) - 1]).max(1),
        };
        let total = spikes
            + u32::from(self.stealth_rock && scene.target.ability != Ability::MOUNTAINEER)
                * shards(Type::Rock)
            + u32::from(self.steelsurge) * shards(Type::Steel);
        total.min(max) as u16
    }
}
