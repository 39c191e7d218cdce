//! Which stages any ability or item of one battle has a hook for. Most have none, and a turn then need not look further.

use super::{Effect, Rulebook};
use crate::{
    dex::{Ability, Entry, Item},
    engine::state::{Battle, Kept},
};

/// A bit for each id, of up to 1,024.
type Seen = [u64; 16];

pub(in crate::engine) struct InPlay {
    /// It has every trait, and a hook at every stage, that any of the rows has. Its hooks are never called.
    pub merged: Effect,
    abilities: Seen,
    items: Seen,
}

#[inline]
fn is_new(seen: &mut Seen, id: impl Entry) -> bool {
    let (word, bit) = (&mut seen[id.index() / 64], 1 << (id.index() % 64));
    let is_new = *word & bit == 0;
    if is_new {
        *word |= bit;
    }
    is_new
}

impl InPlay {
    pub(in crate::engine) const NONE: Self = Self {
        merged: Effect::EMPTY,
        abilities: [0; 16],
        items: [0; 16],
    };

    /// Adds all that a battle holds. Items only change hands in a battle, but a new ability must be [added](Self::add_ability).
    pub(in crate::engine) fn survey(&mut self, rulebook: &Rulebook, battle: &Battle) {
        for active in battle.slots().map(|who| battle.active(who)) {
            self.add_ability(rulebook, active.ability);
            self.add_ability(rulebook, active.dormant_ability);
            self.add_kept(rulebook, &active.kept);
        }
        for member in battle.parties.0.iter().flat_map(|party| party.members()) {
            self.add_kept(rulebook, &member.kept);
        }
    }

    #[inline(always)]
    fn add_kept(&mut self, rulebook: &Rulebook, kept: &Kept) {
        self.add_ability(rulebook, kept.ability);
        for item in [kept.item, kept.spent_item] {
            if item != Item::NONE && is_new(&mut self.items, item) {
                self.merge(rulebook.item(item));
            }
        }
    }

    #[inline]
    pub(in crate::engine) fn add_ability(&mut self, rulebook: &Rulebook, ability: Ability) {
        if ability != Ability::NONE && is_new(&mut self.abilities, ability) {
            self.merge(rulebook.ability(ability));
        }
    }

    #[inline(never)]
    fn merge(&mut self, row: &Effect) {
        if !std::ptr::eq(row, &super::NO_EFFECT) {
            self.merged.traits |= row.traits;
            self.merged.take_stages_of(row);
        }
    }
}
