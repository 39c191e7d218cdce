//! What the use of a move leaves behind: spent PP, the last move, a streak and a Choice lock.

use crate::{
    dex::{Condition, Move, MoveFlags, Type},
    engine::{
        state::{PLENTY, Slot, Volatile},
        turn::{
            Engine, Use,
            rulebook::{History, Traits},
        },
    },
};

impl Engine<'_> {
    /// Spends PP and remembers the move. False if it has no PP left.
    pub(super) fn commit_to(&mut self, used: &Use<'_>, continuing: bool) -> bool {
        let (user, id) = (used.user, used.data.id);
        // Generation 1 takes the PP of a two-turn move on its second turn.
        let pays = if self.generation == 1 && used.has(MoveFlags::CHARGE) {
            continuing
        } else {
            !continuing
        };
        if let Some(slot) = used.slot.filter(|_| pays) {
            if self.active(user).pp[usize::from(slot)] == 0 && self.generation > 1 {
                return false;
            }
            self.spend_pp(user, used.slot, 1 + self.pressure_on(used));
            if self.recalls(History::USED_MOVES) {
                self.set_count(
                    user,
                    Volatile::UsedMoves,
                    self.count(user, Volatile::UsedMoves) | 1 << slot,
                );
            }
        }
        if self.generation >= 5 {
            self.lock_choice(used);
        }
        if self.has(user, Volatile::Streak) && self.ends_streak(used) {
            self.clear(user, Volatile::Streak);
        }
        let remembered = self.recalls(History::LAST_MOVE)
            || self.counts_streak(used)
            || used.has(MoveFlags::CANT_USE_TWICE);
        if self.generation == 2 && !self.has(user, Volatile::Encore) {
            self.clear(user, Volatile::EncoredSlot);
        }
        // Generation 3 keeps no record of the moves that take on other moves.
        if !(self.generation == 3 && matches!(id, Move::MIMIC | Move::SKETCH | Move::TRANSFORM)) {
            self.clear(user, Volatile::LastMoveVoid);
        }
        let forgotten = self.generation == 2 && used.effect.leaves_no_trace.is_some();
        self.active_mut(user).last_move = (remembered && !forgotten).then_some(id);
        true
    }

    fn ends_streak(&self, used: &Use<'_>) -> bool {
        let (user, id) = (used.user, used.data.id);
        // In generation 2 the foe's switch wipes the last move, but does not end a streak.
        let repeats = self
            .active(user)
            .last_move
            .map_or(self.counts_streak(used), |last| last == id);
        // In generations 3 and 4 another move does not end Fury Cutter's streak.
        let outlasts = self.on_cartridge_of(3..=4)
            && !self.is(user, Traits::COUNTS_STREAK)
            && (id == Move::FURY_CUTTER || !self.counts_streak(used));
        !repeats && !outlasts
    }

    pub(super) fn lock_choice(&mut self, used: &Use<'_>) {
        if let Some(slot) = used
            .slot
            .filter(|_| self.generation >= 3 && self.is(used.user, Traits::LOCKS_MOVE))
        {
            self.start(used.user, Volatile::ChoiceLock, slot + 1);
        }
    }

    pub(crate) fn spend_pp(&mut self, who: Slot, slot: Option<u8>, cost: u8) {
        let Some(slot) = slot.filter(|_| !self.rules.has_endless_pp(who.side())) else {
            return;
        };
        let pp = &mut self.active_mut(who).pp[usize::from(slot)];
        if *pp != PLENTY {
            *pp = pp.saturating_sub(cost);
        }
    }

    #[inline(always)]
    fn counts_streak(&self, used: &Use<'_>) -> bool {
        used.effect.watches.has(Volatile::Streak)
            || (self.generation >= 4 && self.is(used.user, Traits::COUNTS_STREAK))
    }

    /// What follows every use that got as far as trying to hit.
    pub(super) fn wind_up(&mut self, used: &Use<'_>, worked: bool) {
        let user = used.user;
        if !worked && !used.parried {
            self.note(user, Volatile::FailedNow);
        }
        if self.counts_streak(used) {
            let longest = if self.generation == 4 { 10 } else { 5 };
            let streak = if worked {
                (self.count(user, Volatile::Streak) + 1).min(longest)
            } else if self.on_cartridge_of(4..=4) && !used.effect.watches.has(Volatile::Streak) {
                // A miss does not end the Metronome item's count.
                self.count(user, Volatile::Streak)
            } else {
                0
            };
            self.set_count(user, Volatile::Streak, streak);
        }
        self.use_up_charge(used);
        if let Some(finally) = used.effect.finally {
            finally(self, used);
        }
        if worked && !self.has(user, Volatile::Dragged) {
            self.react(user, used, |effect| effect.after_own_move);
        }
        if used.data.on_user.volatile == Some(Condition::LockedMove) {
            self.rampage(used, worked);
        }
    }

    /// Charge lasts for one move, and from generation 9 for one Electric move.
    pub(in crate::engine) fn use_up_charge(&mut self, used: &Use<'_>) {
        let uses = self.generation <= 8 || used.move_type == Type::Electric;
        if uses && used.data.on_target.volatile != Some(Condition::Charge) {
            self.clear(used.user, Volatile::Charge);
        }
    }
}
