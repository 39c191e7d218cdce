//! Losing and regaining HP, other than by a hit.

use crate::engine::{
    dice::Rolls,
    state::{Slot, Volatile},
    turn::{Engine, rulebook::Traits},
};

impl Engine<'_> {
    pub(crate) fn fainted(&mut self, who: Slot) -> bool {
        self.dice.hp_at_most(who, 0)
    }

    /// A slot that is empty for good does not count.
    #[inline(always)]
    pub(crate) fn anyone_fainted(&mut self) -> bool {
        match self.dice.sampled_hp() {
            Some(hp) if !self.is_double() => hp[Slot::Ours] == 0 || hp[Slot::Theirs] == 0,
            _ => self.finds_anyone_fainted(),
        }
    }

    fn finds_anyone_fainted(&mut self) -> bool {
        if !self.is_double() {
            return self.either_fainted(Slot::BOTH);
        }
        self.slots().any(|who| {
            self.fainted(who) && (!self.has(who, Volatile::Fainted) || self.can_switch(who))
        })
    }

    #[inline]
    pub(crate) fn either_fainted(&mut self, [one, other]: [Slot; 2]) -> bool {
        self.fainted(one) || self.fainted(other)
    }

    /// Whether its HP is at most its maximum over `divisor`.
    pub(crate) fn hp_within(&mut self, who: Slot, divisor: u16) -> bool {
        self.dice.hp_at_most(who, self.max_hp(who) / divisor)
    }

    pub(crate) fn at_full_hp(&mut self, who: Slot) -> bool {
        !self.dice.hp_at_most(who, self.max_hp(who) - 1)
    }

    /// Its maximum HP over `divisor`, and at least 1.
    pub(crate) fn share(&self, who: Slot, divisor: u16) -> u16 {
        (self.max_hp(who) / divisor).max(1)
    }

    /// A loss that nothing prevents.
    pub(crate) fn pay(&mut self, who: Slot, amount: u16) {
        self.dice
            .shift_hp(who, -i32::from(amount), self.max_hp(who));
    }

    pub(crate) fn faint(&mut self, who: Slot) {
        self.pay(who, self.max_hp(who));
    }

    /// Indirect damage.
    pub(crate) fn hurt(&mut self, who: Slot, amount: u16) {
        if !self.is(who, Traits::NO_INDIRECT_DAMAGE) {
            self.pay(who, amount);
            self.note(who, Volatile::Hurt);
        }
    }

    pub(crate) fn hurt_share(&mut self, who: Slot, divisor: u16) {
        self.hurt(who, self.share(who, divisor));
    }

    pub(crate) fn heal(&mut self, who: Slot, amount: u16) {
        if self.generation == 4 || !self.is(who, Traits::NO_HEALING) {
            self.restore(who, amount);
        }
    }

    /// A gain that nothing prevents.
    pub(crate) fn restore(&mut self, who: Slot, amount: u16) {
        if !self.fainted(who) {
            self.dice.shift_hp(who, i32::from(amount), self.max_hp(who));
        }
    }

    pub(crate) fn heal_share(&mut self, who: Slot, divisor: u16) {
        self.heal(who, self.share(who, divisor));
    }

    /// What a Big Root makes of the HP that the Pokémon draws in.
    pub(crate) fn with_big_root(&self, who: Slot) -> impl Fn(u16) -> u16 + use<> {
        let (more, early) = (self.is(who, Traits::DRAINS_MORE), self.generation <= 4);
        move |amount| match (more, early) {
            (false, _) => amount,
            (true, true) => (u32::from(amount) * 13 / 10) as u16,
            (true, false) => ((u32::from(amount) * 5324 + 2047) / 4096) as u16,
        }
    }

    /// What sucking `amount` HP out of its foe does to a Pokémon's own.
    pub(crate) fn drain_effect(&self, who: Slot) -> impl Fn(u16) -> i32 + use<> {
        let enlarged = self.with_big_root(who);
        let sign = match self.is(self.facing(who), Traits::FOULS_DRAIN) {
            true => -i32::from(!self.is(who, Traits::NO_INDIRECT_DAMAGE)),
            false => i32::from(!self.is(who, Traits::NO_HEALING)),
        };
        move |amount| sign * i32::from(enlarged(amount))
    }

    /// Moves HP from a Pokémon to the one that it faces, as Leech Seed does.
    pub(crate) fn sap(&mut self, who: Slot, amount: u16) {
        let foe = self.facing(who);
        if self.is(who, Traits::NO_INDIRECT_DAMAGE) || self.fainted(foe) {
            return;
        }
        let (gain, foes_max) = (self.drain_effect(foe), self.max_hp(foe));
        if self.generation > 1 && self.dice.hp_at_most(who, amount - 1) {
            self.dice
                .hit_with_feedback(foe, who, Rolls::Fixed(amount), foes_max, gain);
        } else {
            self.pay(who, amount);
            self.dice.shift_hp(foe, gain(amount), foes_max);
        }
    }
}
