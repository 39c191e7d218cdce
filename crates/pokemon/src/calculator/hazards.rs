//! Entry hazards, which the target is taken to have come in on.

use super::{Role, Scene};
use crate::{
    dex::{Ability, Dex, Type},
    engine::{Traits, rulebook, shard_damage, spikes_share},
};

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
        if self == Self::default() {
            return 0;
        }
        let rulebook = rulebook(dex.generation());
        if rulebook.ability_has(
            scene.working_ability(dex, Role::Target),
            Traits::NO_INDIRECT_DAMAGE,
        ) || rulebook.item_has(scene.working_item(dex, Role::Target), Traits::NO_HAZARDS)
        {
            return 0;
        }
        let max = scene.target.max_hp();
        let shards = |shard| u32::from(shard_damage(dex, shard, scene.target.current_types(), max));
        let spikes = match self.spikes > 0 && scene.pair(dex).target_is_grounded() {
            true => u32::from((max / spikes_share(self.spikes)).max(1)),
            false => 0,
        };
        let total = spikes
            + u32::from(self.stealth_rock && scene.target.ability != Ability::MOUNTAINEER)
                * shards(Type::Rock)
            + u32::from(self.steelsurge) * shards(Type::Steel);
        total.min(max.into()) as u16
    }
}
