//! Finding the rows that a Pokémon's ability, item and volatiles bring, and calling them.

use super::{Engine, Use};
use crate::{
    damage::overrides,
    dex::{Ability, Item},
    engine::{
        effects::{Act, Decide, Effect, React, Traits},
        state::{FieldCondition, Slot, Volatile},
    },
};

impl Engine<'_> {
    /// The ability as it acts now.
    #[inline]
    pub(crate) fn ability(&self, who: Slot) -> Ability {
        let active = self.active(who);
        let ignored = self.ignored == Some(who)
            && overrides::is_breakable(self.dex, active.ability, active.kept.item);
        if ignored {
            Ability::NONE
        } else {
            active.ability
        }
    }

    /// The item as it acts now.
    #[inline]
    pub(crate) fn item(&self, who: Slot) -> Item {
        let active = self.active(who);
        let off = overrides::fumbles(self.dex, active.ability, active.kept.item)
            || active.volatiles.has(Volatile::Embargo)
            || self.field().has(FieldCondition::MagicRoom);
        if off { Item::NONE } else { active.kept.item }
    }

    #[inline]
    fn effects(&self, who: Slot) -> impl Iterator<Item = &'static Effect> + use<> {
        let rulebook = self.rulebook;
        let volatiles = self
            .active(who)
            .volatiles
            .among(rulebook.volatiles_with_rows());
        [
            rulebook.ability(self.ability(who)),
            rulebook.item(self.item(who)),
        ]
        .into_iter()
        .chain(volatiles.map(|volatile| rulebook.volatile(volatile)))
    }

    /// The Pokémon's hooks for a stage: its ability's, its item's, then its volatiles'.
    #[inline]
    pub(super) fn hooks<H, F: Fn(&Effect) -> Option<H>>(
        &self,
        who: Slot,
        stage: F,
    ) -> impl Iterator<Item = H> + use<H, F> {
        self.effects(who).filter_map(stage)
    }

    #[inline]
    pub(super) fn fire(&mut self, who: Slot, stage: impl Fn(&Effect) -> Option<Act>) {
        self.hooks(who, stage).for_each(|hook| hook(self, who));
    }

    #[inline]
    pub(super) fn react(
        &mut self,
        who: Slot,
        used: &Use<'_>,
        stage: impl Fn(&Effect) -> Option<React>,
    ) {
        self.hooks(who, stage)
            .for_each(|hook| hook(self, who, used));
    }

    #[inline]
    pub(super) fn decides(
        &mut self,
        who: Slot,
        used: &Use<'_>,
        stage: impl Fn(&Effect) -> Option<Decide>,
    ) -> bool {
        self.hooks(who, stage).any(|hook| hook(self, who, used))
    }

    /// Whether the Pokémon has any of the traits.
    #[inline]
    pub(crate) fn is(&self, who: Slot, traits: Traits) -> bool {
        self.effects(who)
            .any(|effect| effect.traits.intersects(traits))
    }

    pub(crate) fn either_is(&self, traits: Traits) -> bool {
        Slot::BOTH.into_iter().any(|who| self.is(who, traits))
    }

    /// Lets berries, herbs and the like answer to whatever has changed.
    pub(crate) fn update(&mut self) {
        let at_once = self.generation >= 4;
        for who in Slot::BOTH {
            for hook in self.hooks(who, |effect| {
                effect.update.or(effect.watches_hp.filter(|_| at_once))
            }) {
                if !self.fainted(who) {
                    hook(self, who);
                }
            }
        }
    }
}
