//! Entering the field.

use crate::{
    conditions::Aura,
    dex::Status,
    engine::{
        event::Cause,
        state::{Side, Slot, Volatile},
        turn::{Engine, rulebook::Traits},
    },
};

impl Engine<'_> {
    /// Plays the entry of whoever is not yet on the field, the faster one's first.
    pub(crate) fn enter(&mut self) {
        let switched = self.holders(Volatile::Benched) & self.holders(Volatile::JustIn);
        self.enter_without_toll();
        // In the first generations poison and burns hurt as soon as their Pokémon is switched in.
        for who in switched {
            if self.generation <= 2 && self.party(who).recent_faint < 2 && !self.fainted(who) {
                self.suffer_status(who);
            }
        }
    }

    pub(in crate::engine) fn enter_without_toll(&mut self) {
        let entering = self.holders(Volatile::Benched);
        let newcomers = self.by_speed(entering);
        self.disengage();
        self.settle_suppression();
        for who in newcomers {
            self.clear(who, Volatile::Benched);
            if self.generation <= 2 {
                self.enter_early_generation(who);
            }
            self.fire(who, |effect| effect.early_entry);
        }
        let above_half = entering.such_that(|who| self.is_poised_to_flee(who));
        for who in newcomers {
            if self.is_under(Aura::MagnetRise, Side::Theirs, who) {
                self.set_count(who, Volatile::MagnetRise, u8::MAX);
            }
            if !self.side(who).is_bare() || !self.waiting(who).is_bare() {
                self.cause = Cause::Hazards;
                self.meet_side_conditions(who);
            }
            if !self.fainted(who) {
                self.note_entry(who);
                self.fire(who, |effect| effect.entry);
            }
        }
        if self.is_double() {
            for who in newcomers {
                if !self.fainted(who) {
                    self.fire(who, |effect| effect.late_entry);
                }
            }
        }
        // A berry that lifts it above half again keeps it in.
        self.update();
        for who in newcomers {
            self.flee_if_halved(who, above_half.has(who));
        }
        self.after_action();
    }

    fn enter_early_generation(&mut self, who: Slot) {
        if self.has(who, Volatile::JustIn) {
            for any in Slot::BOTH {
                let active = self.active_mut(any);
                let slot = active
                    .last_move
                    .take()
                    .and_then(|id| active.moves.slot_of(id));
                // Encore keeps a note of its own, which a switch does not wipe.
                if let Some(slot) =
                    slot.filter(|_| self.generation == 2 && !self.has(any, Volatile::Encore))
                {
                    self.set_count(any, Volatile::EncoredSlot, slot + 1);
                }
            }
            self.active_mut(who).kept.status = self.active(who).kept.status_on_return(self.dex);
        } else if self.status(who) == Some(Status::Toxic) {
            self.add(who, Volatile::ToxicCounter);
        }
    }

    /// Lets what waits for the end of an action, such as an Eject Pack, take its turn.
    #[inline(always)]
    pub(in crate::engine) fn after_action(&mut self) {
        if self.anyone(|who| self.has(who, Volatile::Packing)) {
            self.answer_stat_drops();
        }
    }

    #[cold]
    fn answer_stat_drops(&mut self) {
        for who in self.slots() {
            if self.remove(who, Volatile::Packing) {
                self.fire(who, |effect| effect.after_stat_drop);
            }
        }
    }

    /// Whether it has Emergency Exit or the like, and more than half its HP.
    #[inline(always)]
    pub(in crate::engine) fn is_poised_to_flee(&mut self, who: Slot) -> bool {
        self.generation >= 7
            && self.is(who, Traits::FLEES_AT_HALF)
            && self.can_switch(who)
            && !self.hp_within(who, 2)
    }

    #[inline(always)]
    pub(in crate::engine) fn flee_if_halved(&mut self, who: Slot, was_poised: bool) {
        if was_poised {
            self.flee_at_half(who);
        }
    }

    #[cold]
    fn flee_at_half(&mut self, who: Slot) {
        if self.hp_within(who, 2) && !self.has(who, Volatile::Pivoting) && self.can_be_ejected(who)
        {
            self.others(who)
                .for_each(|other| self.clear(other, Volatile::Ejected));
            self.eject(who);
        }
    }
}
