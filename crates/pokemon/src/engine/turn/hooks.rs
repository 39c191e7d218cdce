//! Finding the rows that a Pokémon's ability, item and volatiles bring, and calling them.

use super::{Engine, Use};
use crate::{
    damage::overrides,
    dex::{Ability, Item},
    engine::{
        state::{FieldCondition, Slot, Slots, Volatile, VolatileSet},
        turn::rulebook::{Act, Decide, Effect, React, Rulebook, Traits},
    },
    hint::seldom,
};

/// Written out, as it then stays in registers. A chain of the standard iterators took a tenth of a turn's time.
struct Hooks<H, F> {
    ability: Option<H>,
    item: Option<H>,
    allys: Option<H>,
    volatiles: VolatileSet,
    rulebook: &'static Rulebook,
    stage: F,
}

impl<H, F: Fn(&Effect) -> Option<H>> Iterator for Hooks<H, F> {
    type Item = H;

    #[inline(always)]
    fn next(&mut self) -> Option<H> {
        let own = self
            .ability
            .take()
            .or_else(|| self.item.take())
            .or_else(|| self.allys.take());
        own.or_else(|| {
            self.volatiles
                .find_map(|volatile| (self.stage)(self.rulebook.volatile(volatile)))
        })
    }
}

impl Engine<'_> {
    /// The ability as it acts now.
    #[inline]
    pub(crate) fn ability(&self, who: Slot) -> Ability {
        let active = self.active(who);
        let ignored = seldom(self.ignored.has(who))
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

    /// After the battle has been replaced or set up by hand.
    pub(in crate::engine) fn survey(&mut self) {
        self.in_play.survey(self.rulebook, &self.battle);
    }

    /// The rows of its ability and its item, whether or not those act now.
    #[inline(always)]
    pub(super) fn own_rows(&self, who: Slot) -> (&'static Effect, &'static Effect) {
        let active = self.active(who);
        (
            self.rulebook.ability(active.ability),
            self.rulebook.item(active.kept.item),
        )
    }

    /// Whether its ability acts now, and whether its item does.
    #[inline(never)]
    fn at_work(&self, who: Slot) -> (bool, bool) {
        (
            self.ability(who) != Ability::NONE,
            self.item(who) != Item::NONE,
        )
    }

    #[inline(always)]
    pub(super) fn volatiles_with_rows(&self, who: Slot) -> VolatileSet {
        self.active(who)
            .volatiles
            .among(self.rulebook.volatiles_with_rows())
    }

    /// The Pokémon's hooks for a stage: its ability's, its item's, then its volatiles'.
    #[inline(always)]
    pub(super) fn hooks<H, F: Fn(&Effect) -> Option<H>>(
        &self,
        who: Slot,
        stage: F,
    ) -> impl Iterator<Item = H> + use<H, F> {
        self.own_hooks(who, stage)
    }

    #[inline(always)]
    fn own_hooks<H, F: Fn(&Effect) -> Option<H>>(&self, who: Slot, stage: F) -> Hooks<H, F> {
        let own_hooks = || {
            let (ability, item) = self.own_rows(who);
            match (stage(ability), stage(item)) {
                (None, None) => (None, None),
                (ability, item) => {
                    let at_work = self.at_work(who);
                    (ability.filter(|_| at_work.0), item.filter(|_| at_work.1))
                }
            }
        };
        let (ability, item) = match stage(&self.in_play.merged) {
            Some(_) => own_hooks(),
            None => {
                debug_assert!(matches!(own_hooks(), (None, None)));
                (None, None)
            }
        };
        Hooks {
            ability,
            item,
            allys: None,
            volatiles: self.volatiles_with_rows(who),
            rulebook: self.rulebook,
            stage,
        }
    }

    /// False if the Pokémon surely has no hook for the stage, as is mostly so.
    #[inline(always)]
    pub(super) fn may_hook<H>(&self, who: Slot, stage: impl Fn(&Effect) -> Option<H>) -> bool {
        let has_row = || {
            let (ability, item) = self.own_rows(who);
            stage(ability).is_some() || stage(item).is_some()
        };
        let may = stage(&self.in_play.merged).is_some() && has_row()
            || stage(&self.rulebook.merged_volatiles).is_some()
                && !self.volatiles_with_rows(who).is_empty();
        debug_assert!(may || self.hooks(who, stage).next().is_none());
        seldom(may)
    }

    /// Calls its hooks for the stage until one says true. It is kept apart, so that a turn's usual path is short.
    #[inline(never)]
    fn call_hooks<H>(
        &mut self,
        who: Slot,
        stage: impl Fn(&Effect) -> Option<H>,
        call: impl Fn(H, &mut Self) -> bool,
    ) -> bool {
        self.hooks(who, stage).any(|hook| call(hook, self))
    }

    #[inline(always)]
    pub(super) fn fire(&mut self, who: Slot, stage: impl Fn(&Effect) -> Option<Act>) {
        if self.may_hook(who, &stage) {
            self.call_hooks(who, stage, move |hook, engine| {
                hook(engine, who);
                false
            });
        }
    }

    #[inline(always)]
    pub(super) fn react(
        &mut self,
        who: Slot,
        used: &Use<'_>,
        stage: impl Fn(&Effect) -> Option<React>,
    ) {
        if self.may_hook(who, &stage) {
            self.call_hooks(who, stage, move |hook, engine| {
                hook(engine, who, used);
                false
            });
        }
    }

    #[inline(always)]
    pub(super) fn decides(
        &mut self,
        who: Slot,
        used: &Use<'_>,
        stage: impl Fn(&Effect) -> Option<Decide>,
    ) -> bool {
        self.may_hook(who, &stage)
            && self.call_hooks(who, stage, move |hook, engine| hook(engine, who, used))
    }

    /// Whether it has a hook for the stage.
    #[inline(always)]
    pub(super) fn has_hook<H>(&self, who: Slot, stage: impl Fn(&Effect) -> Option<H>) -> bool {
        self.may_hook(who, &stage) && self.hooks(who, stage).next().is_some()
    }

    /// Whether the Pokémon has any of the traits.
    #[inline(always)]
    pub(crate) fn is(&self, who: Slot, traits: Traits) -> bool {
        let may_be = self.in_play.merged.traits.intersects(traits)
            || traits.intersects(Traits::OF_VOLATILES) && !self.volatiles_with_rows(who).is_empty();
        debug_assert!(may_be || !self.has_rows_with(who, traits));
        seldom(may_be) && self.has_rows_with(who, traits)
    }

    #[inline(never)]
    fn has_rows_with(&self, who: Slot, traits: Traits) -> bool {
        let (ability, item) = self.own_rows(who);
        let may_have = (ability.traits | item.traits).intersects(traits)
            || !self.volatiles_with_rows(who).is_empty();
        may_have && self.has_working_rows_with(who, traits)
    }

    #[inline(never)]
    fn has_working_rows_with(&self, who: Slot, traits: Traits) -> bool {
        let has = |effect: &Effect| effect.traits.intersects(traits);
        let (ability, item) = self.own_rows(who);
        (has(ability) && self.at_work(who).0)
            || (has(item) && self.at_work(who).1)
            || self
                .volatiles_with_rows(who)
                .any(|volatile| has(self.rulebook.volatile(volatile)))
    }

    #[inline]
    pub(crate) fn anyone_is(&self, mut among: Slots, traits: Traits) -> bool {
        among.any(|who| self.is(who, traits))
    }

    /// The row of its ally's ability, if that covers both of them.
    #[inline]
    fn cover(&self, who: Slot) -> Option<&'static Effect> {
        if !self.in_play.merged.traits.contains(Traits::COVERS_ALLY) {
            return None;
        }
        let row = self.rulebook.ability(self.ability(self.ally(who)?));
        row.traits.contains(Traits::COVERS_ALLY).then_some(row)
    }

    /// As [`hooks`](Self::hooks), with the hook of an ally's ability that covers it.
    #[inline(always)]
    pub(super) fn covering_hooks<H, F: Fn(&Effect) -> Option<H>>(
        &self,
        who: Slot,
        stage: F,
    ) -> impl Iterator<Item = H> + use<H, F> {
        let allys = self.cover(who).and_then(&stage);
        Hooks {
            allys,
            ..self.own_hooks(who, stage)
        }
    }

    /// Whether it has any of the traits, or an ally's ability gives it one.
    pub(crate) fn is_veiled(&self, who: Slot, traits: Traits) -> bool {
        self.is(who, traits)
            || self
                .cover(who)
                .is_some_and(|row| row.traits.intersects(traits))
    }

    /// Lets berries, herbs and the like answer to whatever has changed. No volatile does.
    pub(crate) fn update(&mut self) {
        debug_assert!(
            self.rulebook
                .merged_volatiles
                .at_update(self.generation)
                .is_none()
        );
        if self.anyone(|who| self.rulebook.may_update(self.active(who))) {
            self.call_updates();
        }
    }

    #[inline(never)]
    fn call_updates(&mut self) {
        for who in self.slots() {
            if !self.rulebook.may_update(self.active(who)) {
                continue;
            }
            let ((ability, item), at_work) = (self.own_rows(who), self.at_work(who));
            for (row, is_at_work) in [(ability, at_work.0), (item, at_work.1)] {
                if let Some(hook) = row.at_update(self.generation)
                    && is_at_work
                    && !self.fainted(who)
                {
                    hook(self, who);
                }
            }
        }
    }
}
