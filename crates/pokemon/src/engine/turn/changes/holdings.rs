//! Changes to a Pokémon's item and ability.

use crate::{
    damage::overrides,
    dex::{Ability, AbilityFlags, Item, ItemFlags},
    engine::{
        state::{Past, Side, Slot, Volatile, VolatileSet},
        turn::{
            Engine, Use,
            rulebook::{History, Traits},
        },
    },
};

impl Engine<'_> {
    pub(crate) fn is_berry(&self, item: Item) -> bool {
        self.dex.item(item).flags.contains(ItemFlags::IS_BERRY)
    }

    /// Takes the item away for good.
    pub(crate) fn remove_item(&mut self, who: Slot) -> Item {
        let item = std::mem::replace(&mut self.active_mut(who).kept.item, Item::NONE);
        // Until generation 5 the lock stays to the end of the turn, and so binds another Choice item too.
        if self.generation >= 5 && !self.is(who, Traits::LOCKS_MOVE) {
            self.clear(who, Volatile::ChoiceLock);
        }
        self.fire(who, |effect| effect.after_losing_item);
        item
    }

    /// Uses the item up, with the stage changes that the dex gives it.
    pub(crate) fn use_item(&mut self, who: Slot) {
        let item = self.remove_item(who);
        self.note_spent(who, item);
        if self.is_berry(item) {
            self.digest(who, item);
        } else {
            self.change_stages(who, self.dex.item(item).boosts, false);
        }
        self.tell_ally_of_item(who);
    }

    fn tell_ally_of_item(&mut self, who: Slot) {
        if let Some(ally) = self.ally(who) {
            self.fire(ally, |effect| effect.ally_uses_item);
        }
    }

    fn note_spent(&mut self, who: Slot, item: Item) {
        if self.recalls(History::SPENT_ITEM) || self.is(who, Traits::REGROWS_ITEM) {
            self.active_mut(who).kept.spent_item = item;
            self.add(who, Volatile::UsedItem);
        }
    }

    /// Uses up the item that a move draws on: a gem, or what it throws or gives.
    pub(in crate::engine) fn spend_on_move(&mut self, used: &Use<'_>) {
        let item = self.remove_item(used.user);
        self.note_spent(used.user, item);
        if self.dex.item(item).flags.contains(ItemFlags::IS_GEM) {
            self.add(used.user, Volatile::GemLit);
        } else if used.effect.throws_item.is_some() && !used.on_substitute {
            self.thrown = item;
        }
        self.tell_ally_of_item(used.user);
    }

    /// What the item that has just been thrown does to the Pokémon that it hit.
    pub(crate) fn receive_thrown(&mut self, who: Slot) {
        let item = std::mem::replace(&mut self.thrown, Item::NONE);
        if self.fainted(who) {
        } else if self.is_berry(item) {
            self.digest(who, item);
        } else if let Some(flung) = self.rulebook.item(item).flung {
            flung(self, who);
        }
    }

    /// Whether it is under a Choice item or the like, even one that is switched off.
    pub(in crate::engine) fn holds_choice_item(&self, who: Slot) -> bool {
        self.rulebook
            .item(self.active(who).kept.item)
            .traits
            .contains(Traits::LOCKS_MOVE)
            || self.is(who, Traits::LOCKS_MOVE)
    }

    /// Eats the held berry, unless the foe forbids it.
    pub(crate) fn eat(&mut self, who: Slot) -> bool {
        let may = self.may_eat(who);
        if may {
            self.use_item(who);
        }
        may
    }

    pub(crate) fn may_eat(&mut self, who: Slot) -> bool {
        !self.fainted(who)
            && self
                .foes(who)
                .all(|foe| !self.is(foe, Traits::STOPS_FOES_BERRIES) || self.fainted(foe))
    }

    /// Gains the effect of a berry, whoever held it.
    pub(crate) fn digest(&mut self, who: Slot, berry: Item) {
        if let Some(effect) = self.rulebook.item(berry).eaten {
            effect(self, who);
        }
        if self.recalls(History::BERRIES) {
            self.active_mut(who).kept.past |= Past::ATE_BERRY;
        }
        self.fire(who, |effect| effect.after_eating);
    }

    /// Whether the item can change hands: one that belongs to the forme of the holder cannot.
    pub(crate) fn is_loose(&self, item: Item, holder: Slot) -> bool {
        item != Item::NONE
            && crate::damage::is_removable(self.dex, item, self.active(holder).kept.forme)
    }

    /// Whether the foe can take the Pokémon's item.
    pub(crate) fn can_lose_item(&mut self, who: Slot) -> bool {
        if self.active(who).kept.item != Item::NONE {
            self.show_ability_if(who, Traits::KEEPS_ITEM);
        }
        self.is_loose(self.active(who).kept.item, who)
            && !(self.generation <= 4 && self.ability(who) == Ability::MULTITYPE)
            && (!self.is(who, Traits::KEEPS_ITEM) || self.fainted(who))
    }

    /// The trainers of generations 3 and 4 cannot steal or swap the player's items.
    pub(crate) fn may_take_items(&self, who: Slot) -> bool {
        who.side() == Side::Ours || !self.on_cartridge_of(3..=4)
    }

    /// Takes the foe's item, if the Pokémon's own hands are empty.
    pub(crate) fn steal(&mut self, who: Slot) {
        let victim = self.facing(who);
        let (own, wanted) = (self.active(who).kept.item, self.active(victim).kept.item);
        let able = own == Item::NONE
            && self.may_take_items(who)
            && !self.active(who).kept.past.contains(Past::KNOCKED_OFF)
            && self.is_loose(wanted, who);
        if able && !self.fainted(who) && self.can_lose_item(victim) {
            self.active_mut(who).kept.item = self.remove_item(victim);
        }
    }

    /// The ability that it has, whether or not that is suppressed.
    pub(crate) fn own_ability(&self, who: Slot) -> Ability {
        let active = self.active(who);
        if active.ability == Ability::NONE {
            active.dormant_ability
        } else {
            active.ability
        }
    }

    pub(crate) fn ability_is_fixed(&self, who: Slot) -> bool {
        overrides::is_fixed(self.dex, self.own_ability(who), self.item(who))
    }

    /// Replaces the ability, if it can be, and lets the new one act as on entry.
    pub(crate) fn replace_ability(&mut self, who: Slot, ability: Ability) {
        let fixed = self
            .dex
            .ability(ability)
            .flags
            .contains(AbilityFlags::CANT_SUPPRESS);
        if !fixed
            && !self.ability_is_fixed(who)
            && self.own_ability(who) != ability
            && !self.fainted(who)
        {
            self.gain_ability(who, ability);
        }
    }

    pub(in crate::engine) fn gain_ability(&mut self, who: Slot, ability: Ability) {
        self.lose_ability(who);
        self.in_play.add_ability(self.rulebook, ability);
        self.active_mut(who).ability = ability;
        self.settle_suppression();
        // In generation 3 an ability that is gained does not act as on entry.
        if self.generation > 3 {
            self.start_ability(who);
        }
    }

    fn start_ability(&mut self, who: Slot) {
        let row = self.rulebook.ability(self.active(who).ability);
        if let Some(entry) = row.entry.or(row.late_entry) {
            entry(self, who);
        }
    }

    /// Leaves it with no ability, and ends what the old one kept up.
    pub(in crate::engine) fn lose_ability(&mut self, who: Slot) {
        const OF_ABILITY: VolatileSet = VolatileSet::of(&[
            Volatile::FlashFire,
            Volatile::Unburden,
            Volatile::SlowStart,
            Volatile::RaisedStat,
            Volatile::Boosted,
            Volatile::Truant,
            Volatile::TypeChanged,
            Volatile::Illusion,
        ]);
        let active = self.active_mut(who);
        let old = std::mem::replace(&mut active.ability, Ability::NONE);
        active.dormant_ability = Ability::NONE;
        active.volatiles.remove_all(OF_ABILITY);
        let holds = |ability| self.rulebook.ability(ability).holds_weather;
        if holds(old).is_some()
            && holds(old) == self.field().weather
            && self
                .others(who)
                .all(|other| holds(self.active(other).ability) != holds(old))
        {
            self.field_mut().weather = None;
        }
    }

    /// Switches abilities off, or on again, as Gastro Acid, Neutralizing Gas and Transform require.
    pub(crate) fn settle_suppression(&mut self) {
        let has_a_part = |who| {
            let active = self.active(who);
            active.dormant_ability != Ability::NONE
                || overrides::SUPPRESSORS.contains(&active.ability)
                || self.has_any(
                    who,
                    VolatileSet::of(&[Volatile::GastroAcid, Volatile::Transformed]),
                )
        };
        if self.generation < 4 || !self.anyone(has_a_part) {
            return;
        }
        for who in self.slots() {
            let own = self.own_ability(who);
            let borrowed = self.has(who, Volatile::Transformed)
                && self
                    .dex
                    .ability(own)
                    .flags
                    .contains(AbilityFlags::NO_TRANSFORM);
            let gives_off_gas = |other| {
                overrides::SUPPRESSORS.contains(&self.own_ability(other))
                    && !self.has_any(
                        other,
                        VolatileSet::of(&[Volatile::GastroAcid, Volatile::Transformed]),
                    )
            };
            let gassed =
                self.others(who).any(gives_off_gas) && !overrides::SUPPRESSORS.contains(&own);
            let suppressed = borrowed
                || ((gassed || self.has(who, Volatile::GastroAcid)) && !self.ability_is_fixed(who));
            if suppressed && self.active(who).ability != Ability::NONE {
                self.lose_ability(who);
                self.active_mut(who).dormant_ability = own;
            } else if !suppressed && self.active(who).dormant_ability != Ability::NONE {
                let active = self.active_mut(who);
                (active.ability, active.dormant_ability) = (own, Ability::NONE);
                if !self.has(who, Volatile::Benched) {
                    self.start_ability(who);
                }
            }
        }
    }
}
