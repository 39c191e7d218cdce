//! Entry hazards, which the target is taken to have come in on.

use super::{Matchup, Role};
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
    pub(super) fn damage(self, dex: &Dex, matchup: &Matchup) -> u16 {
        let rulebook = rulebook(dex);
        if rulebook.ability_has(
            matchup.working_ability(dex, Role::Target),
            Traits::NO_INDIRECT_DAMAGE,
        ) || rulebook.item_has(matchup.working_item(dex, Role::Target), Traits::NO_HAZARDS)
        {
            return 0;
        }
        let max = matchup.target.max_hp();
        let shards = |shard| {
            u32::from(shard_damage(
                dex,
                shard,
                matchup.target.current_types(),
                max,
            ))
        };
        let spikes = match self.spikes > 0 && matchup.pair(dex).target_is_grounded() {
            true => u32::from((max / spikes_share(self.spikes)).max(1)),
            false => 0,
        };
        let total = spikes
            + u32::from(self.stealth_rock && matchup.target.ability != Ability::MOUNTAINEER)
                * shards(Type::Rock)
            + u32::from(self.steelsurge) * shards(Type::Steel);
        total.min(max.into()) as u16
    }
}
