//! Changing a stage, past the abilities and items that have a say in it.

use super::{Role, Scene};
use crate::dex::{Ability as A, Boost, Boosts, Dex, Item};

impl Scene {
    /// A change that a battler makes to itself.
    pub(super) fn shift(&mut self, dex: &Dex, role: Role, boost: Boost, by: i8) -> bool {
        let by = self.as_felt(dex, role, by);
        let boosts = &mut self.battler_mut(role).boosts;
        let before = boosts[boost];
        boosts.shift(boost, by);
        boosts[boost] != before
    }

    pub(super) fn shift_all(&mut self, dex: &Dex, role: Role, changes: Boosts) -> bool {
        changes.iter().fold(false, |changed, (boost, by)| {
            self.shift(dex, role, boost, by) | changed
        })
    }

    /// A drop of one stage that the other battler causes.
    pub(super) fn suffer_drop(&mut self, dex: &Dex, role: Role, boost: Boost) -> bool {
        let ability = self.working_ability(dex, role);
        if ability == A::CONTRARY {
            return self.shift(dex, role, boost, -1);
        }
        let guarded = matches!(
            ability,
            A::CLEAR_BODY | A::WHITE_SMOKE | A::FULL_METAL_BODY | A::MIRROR_ARMOR
        ) || (ability == A::HYPER_CUTTER && boost == Boost::Atk)
            || self.working_item(dex, role) == Item::CLEAR_AMULET;
        if guarded || !self.shift(dex, role, boost, -1) {
            return false;
        }
        match ability {
            A::DEFIANT => self.shift(dex, role, Boost::Atk, 2),
            A::COMPETITIVE => self.shift(dex, role, Boost::Spa, 2),
            _ => false,
        };
        true
    }

    fn as_felt(&self, dex: &Dex, role: Role, by: i8) -> i8 {
        match self.working_ability(dex, role) {
            A::CONTRARY => -by,
            A::SIMPLE if dex.generation().number() >= 5 => 2 * by,
            _ => by,
        }
    }
}
