//! Changes to a fighter's item, ability and forme.

use super::Battle;
use crate::{
    dex::{Ability, AbilityFlags, Item, ItemFlags, Species, Stat},
    duel::{effects::Traits, marks::Mark, state::Side},
};

impl Battle<'_> {
    pub(in crate::duel) fn is_berry(&self, item: Item) -> bool {
        self.dex.item(item).flags.contains(ItemFlags::IS_BERRY)
    }

    /// Takes the item away for good.
    pub(in crate::duel) fn remove_item(&mut self, side: Side) -> Item {
        let item = std::mem::replace(&mut self.fighter_mut(side).item, Item::NONE);
        if !self.is(side, Traits::LOCKS_MOVE) {
            self.unmark(side, Mark::ChoiceLock);
        }
        self.fire(side, |effect| effect.after_losing_item);
        item
    }

    /// Uses the item up, with the stage changes that the dex gives it.
    pub(in crate::duel) fn use_item(&mut self, side: Side) {
        let item = self.remove_item(side);
        if self.is(side, Traits::REGROWS_ITEM) {
            self.fighter_mut(side).spent_item = item;
        }
        if self.is_berry(item) {
            self.digest(side, item);
        } else {
            self.change_stages(side, self.dex.item(item).boosts, false);
        }
    }

    /// Eats the held berry, unless the foe forbids it.
    pub(in crate::duel) fn eat(&mut self, side: Side) -> bool {
        let may = self.may_eat(side);
        if may {
            self.use_item(side);
        }
        may
    }

    pub(in crate::duel) fn may_eat(&mut self, side: Side) -> bool {
        !self.fainted(side)
            && (!self.is(side.foe(), Traits::STOPS_FOES_BERRIES) || self.fainted(side.foe()))
    }

    /// Gains the effect of a berry, whoever held it.
    pub(in crate::duel) fn digest(&mut self, side: Side, berry: Item) {
        if let Some(effect) = self.book.item(berry).eaten {
            effect(self, side);
        }
        self.note(side, Mark::AteBerry);
        self.fire(side, |effect| effect.after_eating);
    }

    /// Whether the item can change hands: one that belongs to the forme of the holder cannot.
    pub(in crate::duel) fn is_loose(&self, item: Item, holder: Side) -> bool {
        item != Item::NONE
            && crate::damage::is_removable(self.dex, item, self.fighter(holder).forme)
    }

    /// Whether the foe can take the side's item.
    pub(in crate::duel) fn can_lose_item(&mut self, side: Side) -> bool {
        self.is_loose(self.fighter(side).item, side)
            && (!self.is(side, Traits::KEEPS_ITEM) || self.fainted(side))
    }

    /// Takes the foe's item, if the side's own hands are empty.
    pub(in crate::duel) fn steal(&mut self, side: Side) {
        let (own, wanted) = (self.fighter(side).item, self.fighter(side.foe()).item);
        let able =
            own == Item::NONE && !self.has(side, Mark::KnockedOff) && self.is_loose(wanted, side);
        if able && !self.fainted(side) && self.can_lose_item(side.foe()) {
            self.fighter_mut(side).item = self.remove_item(side.foe());
        }
    }

    pub(in crate::duel) fn ability_is_fixed(&self, side: Side) -> bool {
        self.dex
            .ability(self.fighter(side).ability)
            .flags
            .contains(AbilityFlags::CANT_SUPPRESS)
            || self.is(side, Traits::KEEPS_ABILITY)
    }

    /// Replaces the ability, if it can be, and lets the new one act as on entry.
    pub(in crate::duel) fn replace_ability(&mut self, side: Side, ability: Ability) {
        if !self.ability_is_fixed(side) && self.fighter(side).ability != ability {
            self.gain_ability(side, ability);
        }
    }

    pub(super) fn gain_ability(&mut self, side: Side, ability: Ability) {
        let old = std::mem::replace(&mut self.fighter_mut(side).ability, ability);
        if self
            .book
            .ability(old)
            .holds_weather
            .is_some_and(|weather| self.state.field.weather == Some(weather))
        {
            self.state.field.weather = None;
        }
        for mark in [
            Mark::FlashFire,
            Mark::Unburdened,
            Mark::SlowStart,
            Mark::RaisedStat,
            Mark::Loafing,
        ] {
            self.unmark(side, mark);
        }
        // In generation 3 an ability that is gained does not act as on entry.
        if let Some(entry) = self
            .book
            .ability(ability)
            .entry
            .filter(|_| self.generation > 3)
        {
            entry(self, side);
        }
    }

    /// Takes the forme's types and stats. Its maximum HP stays.
    pub(in crate::duel) fn change_forme(&mut self, side: Side, forme: Species) {
        if self.fighter(side).forme == forme {
            return;
        }
        let mut stats = self.sets[side].stats_as(self.dex, forme);
        stats[Stat::Hp] = self.max_hp(side);
        let types = self.dex.species(forme).types;
        let fighter = self.fighter_mut(side);
        (fighter.forme, fighter.stats, fighter.types) = (forme, stats, types);
    }

    /// Takes a forme for good, and the HP by which its maximum is greater.
    pub(in crate::duel) fn grow_into(&mut self, side: Side, forme: Species) {
        let (old, new) = (
            self.max_hp(side),
            self.sets[side].stats_as(self.dex, forme)[Stat::Hp],
        );
        self.change_forme(side, forme);
        self.fighter_mut(side).stats[Stat::Hp] = new.max(old);
        self.tree
            .shift_hp(side, i32::from(new.saturating_sub(old)), new.max(old));
        self.mark(side, Mark::Spent);
    }

    /// Takes a forme and its ability before entry abilities act.
    pub(in crate::duel) fn become_forme(&mut self, side: Side, forme: Species) {
        self.change_forme(side, forme);
        self.fighter_mut(side).ability = self.dex.species(forme).abilities[0];
    }

    /// Becomes a forme with an ability of its own, such as a Mega.
    pub(in crate::duel) fn evolve(&mut self, side: Side, forme: Species) {
        self.change_forme(side, forme);
        let ability = self.dex.species(forme).abilities[0];
        if !self.has(side, Mark::Gassed) {
            self.gain_ability(side, ability);
        }
    }

    pub(in crate::duel) fn family(&self, side: Side) -> Species {
        self.dex.species(self.fighter(side).forme).base_species
    }
}
