//! Losing and regaining HP, other than by a hit.

use super::Battle;
use crate::duel::{effects::Traits, marks::Mark, state::Side};

impl Battle<'_> {
    pub(in crate::duel) fn fainted(&mut self, side: Side) -> bool {
        self.tree.hp_at_most(side, 0)
    }

    pub(in crate::duel) fn anyone_fainted(&mut self) -> bool {
        self.fainted(Side::Ours) || self.fainted(Side::Theirs)
    }

    /// Whether its HP is at most its maximum over `divisor`.
    pub(in crate::duel) fn hp_within(&mut self, side: Side, divisor: u16) -> bool {
        self.tree.hp_at_most(side, self.max_hp(side) / divisor)
    }

    pub(in crate::duel) fn at_full_hp(&mut self, side: Side) -> bool {
        !self.tree.hp_at_most(side, self.max_hp(side) - 1)
    }

    /// Its maximum HP over `divisor`, and at least 1.
    pub(in crate::duel) fn share(&self, side: Side, divisor: u16) -> u16 {
        (self.max_hp(side) / divisor).max(1)
    }

    /// A loss that nothing prevents.
    pub(in crate::duel) fn pay(&mut self, side: Side, amount: u16) {
        self.tree
            .shift_hp(side, -i32::from(amount), self.max_hp(side));
    }

    pub(in crate::duel) fn faint(&mut self, side: Side) {
        self.pay(side, self.max_hp(side));
    }

    /// Indirect damage.
    pub(in crate::duel) fn hurt(&mut self, side: Side, amount: u16) {
        if !self.is(side, Traits::NO_INDIRECT_DAMAGE) {
            self.pay(side, amount);
            self.note(side, Mark::Hurt);
        }
    }

    pub(in crate::duel) fn hurt_share(&mut self, side: Side, divisor: u16) {
        self.hurt(side, self.share(side, divisor));
    }

    pub(in crate::duel) fn heal(&mut self, side: Side, amount: u16) {
        if !self.is(side, Traits::NO_HEALING) && !self.fainted(side) {
            self.tree
                .shift_hp(side, i32::from(amount), self.max_hp(side));
        }
    }

    pub(in crate::duel) fn heal_share(&mut self, side: Side, divisor: u16) {
        self.heal(side, self.share(side, divisor));
    }

    /// What sucking `amount` HP out of its foe does to a side's own.
    pub(in crate::duel) fn drain_effect(&self, side: Side) -> impl Fn(u16) -> i32 + use<> {
        let more = self.is(side, Traits::DRAINS_MORE);
        let sign = match self.is(side.foe(), Traits::FOULS_DRAIN) {
            true => -i32::from(!self.is(side, Traits::NO_INDIRECT_DAMAGE)),
            false => i32::from(!self.is(side, Traits::NO_HEALING)),
        };
        move |amount| {
            sign * if more {
                (i32::from(amount) * 5324 + 2047) / 4096
            } else {
                i32::from(amount)
            }
        }
    }

    /// Moves HP from a side to its foe, as Leech Seed does.
    pub(in crate::duel) fn sap(&mut self, side: Side, amount: u16) {
        if self.is(side, Traits::NO_INDIRECT_DAMAGE) || self.fainted(side.foe()) {
            return;
        }
        let (gain, foes_max) = (self.drain_effect(side.foe()), self.max_hp(side.foe()));
        if self.generation > 1 && self.tree.hp_at_most(side, amount - 1) {
            let rolls = self.tree.rolls.add([(amount, 1.0)]);
            self.tree.hit_with_feedback(side, rolls, foes_max, gain);
        } else {
            self.pay(side, amount);
            self.tree.shift_hp(side.foe(), gain(amount), foes_max);
        }
    }
}
