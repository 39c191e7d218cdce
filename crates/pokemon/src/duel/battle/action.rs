//! One fighter's action: from trying to move, through charging and aiming, to what the move leaves it locked into.

use super::{Battle, Luck};
use crate::{
    dex::{
        Category, Condition, Move, MoveData, MoveFlags, MoveTraits, SelfDestruct, Status, Target,
        Type,
    },
    duel::{
        effects::{MoveEffect, Traits},
        marks::{Mark, MarkSet},
        state::{Action, Fighter, Side},
    },
};

pub(super) const HIDING_PLACES: MarkSet = MarkSet::of(&[
    Mark::InSky,
    Mark::Underground,
    Mark::Underwater,
    Mark::Vanished,
]);

/// One use of a move.
#[derive(Clone, Copy)]
pub(in crate::duel) struct Use<'a> {
    pub user: Side,
    pub data: &'a MoveData,
    pub effect: &'static MoveEffect,
    pub slot: Option<u8>,
    /// Whether this is the user's first action since it entered.
    pub is_first: bool,
    /// Replaces the dex's power.
    pub power: Option<u8>,
    /// Counted from 0.
    pub hit: u8,
    // As they are once every effect has had its say.
    pub move_type: Type,
    pub category: Category,
    pub contact: bool,
    pub effectiveness: i8,
    pub blocked: bool,
    /// Known only to effects that watch for it.
    pub crit: bool,
    /// Known only to effects that watch for it.
    pub target_was_above_half: bool,
    /// Whether the row's side effect replaces the dex's.
    pub side_effect_is_scripted: bool,
}

impl Use<'_> {
    pub(in crate::duel) fn target(&self) -> Side {
        self.user.foe()
    }

    pub(in crate::duel) fn has(&self, flags: MoveFlags) -> bool {
        self.data.flags.intersects(flags)
    }

    pub(in crate::duel) fn is_attack(&self) -> bool {
        self.category != Category::Status
    }

    pub(in crate::duel) fn is_one_hit_ko(&self) -> bool {
        self.data.traits.contains(MoveTraits::OHKO)
    }

    pub(in crate::duel) fn has_fixed_damage(&self) -> bool {
        self.data.fixed_damage.is_some()
            || self
                .data
                .scripts
                .contains(crate::dex::MoveScripts::DAMAGE_CALLBACK)
    }

    pub(in crate::duel) fn aims_at_foe(&self) -> bool {
        use Target::*;
        matches!(
            self.data.target,
            Normal | AdjacentFoe | AllAdjacent | AllAdjacentFoes | Any | RandomNormal | Scripted
        )
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Upshot {
    Worked,
    Failed,
    /// The first turn of two.
    Charging,
}

impl<'a> Battle<'a> {
    pub(in crate::duel) fn new_use(&self, user: Side, id: Move, slot: Option<u8>) -> Use<'a> {
        let Fighter { forme, item, .. } = *self.fighter(user);
        let replacement = self
            .book
            .item(item)
            .replaces_move
            .filter(|swap| (swap.0, swap.1) == (forme, id));
        let id = replacement.map_or(id, |swap| swap.2);
        let data = self.dex.move_data(id);
        Use {
            user,
            data,
            effect: self.move_effect(id),
            slot,
            is_first: !self.has(user, Mark::Settled),
            power: None,
            hit: 0,
            move_type: data.move_type,
            category: data.category,
            contact: false,
            effectiveness: 0,
            blocked: false,
            crit: false,
            target_was_above_half: false,
            side_effect_is_scripted: false,
        }
    }

    /// Plays the side's action for this turn, if it has one.
    pub(in crate::duel) fn act(&mut self, user: Side) {
        let id = self.pending_move(user);
        let slot = match std::mem::replace(&mut self.fighter_mut(user).action, Action::Done) {
            Action::Done => return,
            Action::Use(slot) => Some(slot),
            Action::Struggle | Action::Recharge => None,
        };
        self.unmark(user, Mark::DestinyBond);
        self.unmark(user, Mark::Exposed);
        match id {
            Some(id) => self.attempt(self.new_use(user, id, slot)),
            None => self.recharge(user),
        }
        self.ignored = None;
        if self.generation <= 2 {
            self.suffer_after_own_move(user);
        }
        self.update();
        if self.terms.more_follow && self.fainted(user.foe()) && !self.fainted(user) {
            self.fire(user, |effect| effect.knocks_out);
        }
    }

    fn recharge(&mut self, user: Side) {
        let frozen_for_good = self.generation == 1 && self.status(user) == Some(Status::Freeze);
        if !frozen_for_good {
            self.unmark(user, Mark::Recharging);
        }
        // The recharge serves as Truant's idle turn. Generation 3 counts that off at the turn's end.
        if self.generation > 3 {
            self.unmark(user, Mark::Loafing);
        }
    }

    fn attempt(&mut self, mut used: Use<'_>) {
        let user = used.user;
        let continuing = self.fighter(user).forced.is_some();
        self.mark(user, Mark::Settled);
        if !self.manages_to_move(&used) {
            self.note(user, Mark::FailedNow);
            self.unmark(user, Mark::Streak);
            // Generation 1 only puts a locked move off, unless paralysis or confusion broke it.
            if self.generation > 1 {
                if self.has(user, Mark::Rampage) {
                    self.go_on_rampaging(&used, false);
                }
                self.break_off(user);
            }
            return;
        }
        let focused = used
            .effect
            .keeps_focus
            .is_none_or(|keeps| keeps(self, &used));
        if !continuing && (focused || self.generation <= 4) {
            self.commit_to(&used);
        }
        if !focused {
            return;
        }
        let ignores = used.data.traits.contains(MoveTraits::IGNORE_ABILITY)
            || self.is(user, Traits::IGNORES_ABILITIES)
            || (!used.is_attack() && self.is(user, Traits::STATUS_IGNORES_ABILITIES));
        self.ignored =
            (ignores && !self.is(used.target(), Traits::KEEPS_ABILITY)).then_some(used.target());
        let result = if self.has(user, Mark::Binding) {
            self.squeeze_again(&used)
        } else {
            self.perform(&mut used)
        };
        if result != Upshot::Charging {
            self.wind_up(&used, result == Upshot::Worked);
        }
    }

    /// Spends PP, and locks the user into the move if it holds a Choice item.
    fn commit_to(&mut self, used: &Use<'_>) {
        let (user, Some(slot)) = (used.user, used.slot) else {
            self.unmark(used.user, Mark::LastSlot);
            return;
        };
        let pressed = used.aims_at_foe()
            || used.data.target == Target::All
            || used.has(MoveFlags::MUST_PRESSURE);
        let cost = 1 + u8::from(pressed && self.is(used.target(), Traits::WASTES_FOES_PP));
        let pp = &mut self.fighter_mut(user).pp[usize::from(slot)];
        if *pp != crate::duel::state::PLENTY {
            *pp = pp.saturating_sub(cost);
        }
        if self.is(user, Traits::LOCKS_MOVE) {
            self.start(user, Mark::ChoiceLock, slot + 1);
        }
        if self.count(user, Mark::LastSlot) != slot + 1 {
            self.unmark(user, Mark::Streak);
        }
        let remembered = self.counts_streak(used)
            || used.has(MoveFlags::CANT_USE_TWICE)
            || self.remembers_damage();
        self.set_count(user, Mark::LastSlot, if remembered { slot + 1 } else { 0 });
    }

    fn counts_streak(&self, used: &Use<'_>) -> bool {
        used.effect.watches.has(Mark::Streak) || self.is(used.user, Traits::COUNTS_STREAK)
    }

    /// Ends whatever move the side was in the middle of.
    pub(in crate::duel) fn break_off(&mut self, side: Side) {
        const UNDER_WAY: MarkSet = HIDING_PLACES.and(MarkSet::of(&[
            Mark::Charging,
            Mark::Rampage,
            Mark::Uproar,
            Mark::Binding,
        ]));
        let fighter = self.fighter_mut(side);
        fighter.forced = None;
        fighter.marks.remove_all(UNDER_WAY);
    }

    fn perform(&mut self, used: &mut Use<'_>) -> Upshot {
        let user = used.user;
        if used.has(MoveFlags::CHARGE) && !self.is_charged(used) {
            return Upshot::Charging;
        }
        if used.effect.works.is_some_and(|works| !works(self, used)) {
            return Upshot::Failed;
        }
        if let Some(prepare) = used.effect.prepare {
            prepare(self, used);
        }
        if self
            .hooks(user, |effect| effect.before_own_move)
            .next()
            .is_some()
        {
            self.appraise(used);
            self.react(user, used, |effect| effect.before_own_move);
        }
        let own = used
            .effect
            .aims_at_itself
            .is_some_and(|own| own(self, user))
            || (used.has(MoveFlags::FUTURE_MOVE) && used.effect.instead.is_some());
        let worked = if used.aims_at_foe() && !own {
            self.aim(used)
        } else {
            self.apply_status_move(used, user)
        };
        if used.data.self_destruct == Some(SelfDestruct::Always)
            || (worked && used.data.self_destruct.is_some())
        {
            self.faint(user);
        }
        if worked {
            Upshot::Worked
        } else {
            Upshot::Failed
        }
    }

    /// Whether a two-turn move strikes now. If not, its user starts to charge.
    fn is_charged(&mut self, used: &Use<'_>) -> bool {
        let user = used.user;
        if self.has(user, Mark::Charging) {
            self.break_off(user);
            return true;
        }
        if used
            .effect
            .charge
            .is_some_and(|at_once| at_once(self, used))
            || self.decides(user, used, |effect| effect.skips_charge)
        {
            return true;
        }
        self.mark(user, Mark::Charging);
        self.fighter_mut(user).forced = used.slot;
        if let Some(place) = used.effect.hides {
            self.mark(user, place);
        }
        false
    }

    /// What follows every use that got as far as trying to hit.
    fn wind_up(&mut self, used: &Use<'_>, worked: bool) {
        let user = used.user;
        if !worked {
            self.note(user, Mark::FailedNow);
        }
        if self.counts_streak(used) {
            let longest = if self.generation == 4 { 10 } else { 5 };
            self.set_count(
                user,
                Mark::Streak,
                if worked {
                    (self.count(user, Mark::Streak) + 1).min(longest)
                } else {
                    0
                },
            );
        }
        if self.generation >= 9 && used.is_attack() && used.move_type == Type::Electric {
            self.unmark(user, Mark::Charged);
        }
        if let Some(finally) = used.effect.finally {
            finally(self, used);
        }
        if worked {
            self.react(user, used, |effect| effect.after_own_move);
        }
        if used.data.on_user.volatile == Some(Condition::LockedMove) {
            self.go_on_rampaging(used, worked);
        }
        if self.has(user, Mark::Uproar) && !worked {
            self.break_off(user);
        }
    }

    /// A rampage lasts two or three turns (one more in generation 1) and ends in confusion, unless cut short.
    fn go_on_rampaging(&mut self, used: &Use<'_>, worked: bool) {
        let user = used.user;
        let turns = self.count(user, Mark::Rampage) + 1;
        if (turns == 1 && !worked && self.generation > 2) || self.fainted(user) {
            return;
        }
        let shortest = if self.generation == 1 { 3 } else { 2 };
        let last = turns > shortest || (turns == shortest && self.tree.flip(0.5));
        if last || (!worked && self.generation > 2) {
            self.break_off(user);
        } else {
            self.set_count(user, Mark::Rampage, turns);
            self.fighter_mut(user).forced = used.slot;
        }
        if last && self.luck != Luck::RollsOnly {
            if self.generation == 1 {
                self.unmark(user, Mark::Confused);
            }
            self.confuse(user, false);
        }
    }

    /// A later turn of generation 1's Wrap, which repeats the first one's damage for two to five turns in all.
    fn squeeze_again(&mut self, used: &Use<'_>) -> Upshot {
        let user = used.user;
        self.pay(used.target(), self.state.field.last_damage);
        let turns = self.count(user, Mark::Binding) + 1;
        self.set_count(user, Mark::Binding, turns);
        if self
            .tree
            .flip([3.0 / 8.0, 3.0 / 5.0, 0.5, 1.0][usize::from(turns - 2)])
        {
            self.break_off(user);
        }
        Upshot::Worked
    }
}
