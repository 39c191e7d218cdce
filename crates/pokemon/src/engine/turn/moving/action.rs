//! One Pokémon's action: from trying to move, through charging and aiming, to what follows the move.

use arrayvec::ArrayVec;

use crate::{
    damage::overrides,
    dex::{Condition, Move, MoveFlags, MoveTraits, SelfDestruct, Stat, Target, Type},
    engine::{
        event::{Cause, Event},
        state::{Action, PLENTY, Roles, Slot, Slots, Volatile},
        turn::{
            Engine, Origin, Use,
            rulebook::{History, Traits},
        },
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) enum MoveResult {
    Worked,
    Failed,
    /// It strikes in a later turn.
    Waiting,
    /// Another move was used in its place.
    Replaced,
}

impl<'a> Engine<'a> {
    #[inline]
    pub(in crate::engine) fn new_use(
        &self,
        user: Slot,
        id: Move,
        slot: Option<u8>,
        origin: Origin,
    ) -> Use<'a> {
        let active = self.active(user);
        let replacement = self.rulebook.item(active.kept.item).replaces_move;
        let id = replacement
            .filter(|swap| (swap.0, swap.1) == (active.forme, id))
            .map_or(id, |swap| swap.2);
        let (data, foe) = (self.dex.move_data(id), self.first_foe(user));
        Use {
            user,
            aimed_at: foe,
            targets: foe.into(),
            has_struck: false,
            is_split: false,
            pledged_as: None,
            data,
            effect: self.move_effect(id),
            slot,
            origin,
            is_first: !self.has(user, Volatile::Settled),
            power: None,
            damage: None,
            stand_in: None,
            counts_as_first: false,
            hit: 0,
            move_type: data.move_type,
            category: data.category,
            contact: false,
            effectiveness: 0,
            blocked: false,
            parried: false,
            on_substitute: false,
            crit: false,
            target_was_above_half: false,
            side_effect_is_scripted: false,
        }
    }

    /// Plays the Pokémon's action for this turn, if it has one.
    pub(crate) fn act(&mut self, user: Slot) {
        self.act_as(user, Origin::Chosen);
    }

    pub(in crate::engine) fn act_as(&mut self, user: Slot, origin: Origin) {
        let action = std::mem::replace(&mut self.active_mut(user).action, Action::Done);
        if action == Action::Done || self.has(user, Volatile::Fainted) {
            return;
        }
        self.disengage();
        self.note_turn(user);
        self.clear(user, Volatile::GlaiveRush);
        if self.on_cartridge_of(3..=4) && self.recalls(History::LAST_MOVE) {
            self.add(user, Volatile::LastMoveVoid);
        }
        self.clear(user, Volatile::Grudge);
        if self.recalls(History::TURNS_OUT) {
            let turns = &mut self.active_mut(user).turns_out;
            *turns = turns.saturating_add(1);
        }
        match action {
            Action::Use { id, slot, target } if !self.has(user, Volatile::Encore) => {
                self.attempt(&mut self.new_use(user, id, slot, origin), target);
            }
            Action::Use {
                id: chosen,
                slot,
                target,
            } => {
                let (id, slot) = self
                    .encored(user)
                    .filter(|_| slot.is_some())
                    .unwrap_or((chosen, slot));
                let keeps_target =
                    origin == Origin::Intercepting || (id == chosen && !self.encore_aims(user));
                self.attempt(
                    &mut self.new_use(user, id, slot, origin),
                    target.filter(|_| keeps_target),
                );
            }
            Action::Recharge => self.recharge(user),
            _ => self.sit_out(user),
        }
        self.clear(user, Volatile::JustHit);
        self.ignored = Slots::NONE;
        if self.generation <= 2 && !self.has(user, Volatile::Pivoting) {
            self.suffer_after_own_move(user);
        }
        self.update();
        if self.anyone_fainted() && !self.is_decided() {
            for _ in self.note_faints() - user {
                if !self.fainted(user) {
                    self.fire(user, |effect| effect.knocks_out);
                }
            }
        }
        if self.has_role(user, Roles::SWAPPING) {
            *self.roles_mut(user) -= Roles::SWAPPING;
            self.swap_places(user);
        }
        self.after_action();
    }

    /// Instruct: the Pokémon uses the move in a slot once more, at the same target.
    pub(in crate::engine) fn repeat_move(&mut self, user: Slot, slot: u8) {
        let (ignored, facing) = (std::mem::take(&mut self.ignored), self.facing);
        let mut used = self.new_use(
            user,
            self.moves(user)[usize::from(slot)],
            Some(slot),
            Origin::Chosen,
        );
        self.attempt(&mut used, self.active(user).teamwork.aim);
        (self.ignored, self.facing) = (ignored, facing);
    }

    /// For a Pokémon that is under Encore.
    fn encored(&self, user: Slot) -> Option<(Move, Option<u8>)> {
        let slot = self.count(user, Volatile::EncoredSlot).checked_sub(1)?;
        Some((*self.moves(user).get(usize::from(slot))?, Some(slot)))
    }

    fn attempt(&mut self, used: &mut Use<'a>, chosen: Option<Slot>) {
        let user = used.user;
        let continuing = self.active(user).forced.is_some();
        self.add(user, Volatile::Settled);
        // The cartridges keep a rage up for as long as Rage is chosen.
        if self.generation > 1 && !(used.data.id == Move::RAGE && self.on_cartridge_of(2..=4)) {
            self.clear(user, Volatile::Rage);
        }
        if !self.manages_to_move(used) || !(continuing || self.obeys(used)) {
            return self.abort(used);
        }
        self.take_aim(used, chosen);
        if self.is_double() {
            self.active_mut(user).teamwork.aim = chosen;
        }
        if used.data.on_target.volatile != Some(Condition::DestinyBond) {
            self.clear(user, Volatile::DestinyBond);
        }
        let focused = used
            .effect
            .keeps_focus
            .is_none_or(|keeps| keeps(self, used));
        if (focused || self.generation <= 4) && !self.commit_to(used, continuing) {
            return self.note(user, Volatile::FailedNow);
        }
        if focused {
            let worked = self.use_move(used);
            if worked && used.has(MoveFlags::DANCE) {
                self.lead_dance(used);
            }
        } else {
            self.note(user, Volatile::FailedNow);
        }
        // Until generation 5 a Choice item binds after the move, so one that has just been received does too.
        let still_knows =
            |slot: u8| self.active(user).moves.get(usize::from(slot)) == Some(&used.data.id);
        if self.generation <= 4
            && self.is(user, Traits::LOCKS_MOVE)
            && used.slot.is_some_and(still_knows)
        {
            self.lock_choice(used);
        }
    }

    /// Lets the others join in a dance, the slowest first.
    #[cold]
    fn lead_dance(&mut self, used: &Use<'_>) {
        let mut dancers = ArrayVec::<Slot, 3>::from_iter(self.others(used.user));
        dancers.sort_by_key(|&who| self.active(who).stats[Stat::Spe]);
        for who in dancers {
            if !self.fainted(who)
                && (self.is_double() || !self.fainted(used.user))
                && !self.is_decided()
            {
                self.react(who, used, |effect| effect.after_anothers_dance);
            }
        }
    }

    /// Uses a move that nothing has kept its user from. Says whether it worked.
    fn use_move(&mut self, used: &mut Use<'_>) -> bool {
        let user = used.user;
        self.cause = Cause::Move {
            user,
            id: used.data.id,
        };
        self.report(Event::Used {
            user,
            id: used.data.id,
            slot: used
                .slot
                .filter(|_| matches!(used.origin, Origin::Chosen | Origin::Intercepting)),
            target: Some(used.target()).filter(|&it| {
                self.is_double() && used.targets == it.into() && self.spread_of(used).is_none()
            }),
        });
        self.ignore_ability(used);
        let result = if self.has(user, Volatile::PartialTrappingLock) {
            self.squeeze_again(used)
        } else {
            self.perform(used)
        };
        if matches!(result, MoveResult::Worked | MoveResult::Failed) {
            self.wind_up(used, result == MoveResult::Worked);
        }
        if self.remembers_damage() && result != MoveResult::Replaced {
            self.field_mut().last_move_by[user.side()] =
                crate::engine::turn::is_counterable(used.data).then_some(used.data.id);
        }
        if self.recalls(History::LAST_MOVE_OF_ALL)
            && (result != MoveResult::Replaced || self.generation <= 4)
        {
            self.field_mut().last_move = Some(used.data.id);
        }
        if self.is_double() && result != MoveResult::Replaced {
            self.battle.state.combos.last_success =
                (result == MoveResult::Worked).then_some(used.data.id);
        }
        result == MoveResult::Worked
    }

    /// For the length of the move, if it or its user breaks through abilities.
    pub(in crate::engine) fn ignore_ability(&mut self, used: &Use<'_>) {
        let user = used.user;
        let ignores = used.data.traits.contains(MoveTraits::IGNORE_ABILITY)
            || overrides::BREAKERS.contains(&self.active(user).ability)
            || (self.is(user, Traits::STATUS_IGNORES_ABILITIES) && !used.is_attack());
        self.ignored = if ignores {
            self.others(user)
        } else {
            Slots::NONE
        };
    }

    /// Uses a move in place of `caller`, whose slot pays for it.
    #[cold]
    pub(in crate::engine) fn call_move(&mut self, caller: &Use<'_>, id: Move) {
        let mut used = self.new_use(caller.user, id, caller.slot, caller.effect.calls_as);
        if self.generation == 1 {
            self.active_mut(used.user).last_move = Some(id);
        }
        self.take_aim(&mut used, caller.aims_at_foe().then_some(caller.target()));
        if self.is_double() && used.has(MoveFlags::CHARGE) {
            self.active_mut(used.user).teamwork.aim = Some(used.target());
        }
        if self.generation >= 4 {
            self.spend_pp(used.user, caller.slot, self.pressure_on(&used));
        }
        self.use_move(&mut used);
    }

    /// Uses another's move in answer to it, at no cost in PP.
    pub(in crate::engine) fn copy_move(&mut self, user: Slot, id: Move, target: Slot) {
        let mut used = self.new_use(user, id, None, Origin::Copied);
        let was_free = self.active(user).forced.is_none();
        self.add(user, Volatile::Settled);
        if self.manages_to_move(&used) {
            self.take_aim(&mut used, Some(target));
            self.use_move(&mut used);
        }
        if was_free {
            self.break_off(user);
        }
    }

    /// Spends PP and remembers the move. False if it has no PP left.
    fn commit_to(&mut self, used: &Use<'_>, continuing: bool) -> bool {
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

    fn lock_choice(&mut self, used: &Use<'_>) {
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

    pub(in crate::engine) fn is_aimed_at_foe(&self, used: &Use<'_>) -> bool {
        (used.aims_at_foe() || used.effect.strikes_foe.is_some())
            && !used
                .effect
                .aims_at_itself
                .is_some_and(|own| own(self, used.user))
    }

    fn perform(&mut self, used: &mut Use<'_>) -> MoveResult {
        let (user, effect) = (used.user, used.effect);
        if effect.waits.is_some_and(|waits| waits(self, used)) {
            return MoveResult::Waiting;
        }
        if used.has(MoveFlags::CHARGE) && !self.is_charged(used) {
            self.react(user, used, |effect| effect.before_own_move);
            return MoveResult::Waiting;
        }
        let at_other = (self.is_aimed_at_foe(used)
            || used.is_at_ally()
            || used.data.target == Target::AdjacentAlly)
            && !used.has(MoveFlags::FUTURE_MOVE);
        let no_target =
            at_other && (used.targets.is_empty() || self.has(used.target(), Volatile::Fainted));
        let explodes = used.data.self_destruct == Some(SelfDestruct::Always);
        if no_target {
            if explodes && self.generation != 4 {
                self.faint(user);
            }
            return MoveResult::Failed;
        }
        if effect.needs.is_some_and(|needs| !needs(self, used))
            || effect.works.is_some_and(|works| !works(self, used))
        {
            return MoveResult::Failed;
        }
        if let Some(prepare) = effect.prepare {
            prepare(self, used);
        }
        if let Some(calls) = effect.calls {
            return calls(self, used).map_or(MoveResult::Failed, |id| {
                self.call_move(used, id);
                MoveResult::Replaced
            });
        }
        if self.has_hook(user, |effect| effect.before_own_move) {
            self.appraise(used);
            if self.has(user, Volatile::Powder) && used.move_type == Type::Fire {
                self.hurt(user, (self.max_hp(user) + 2) / 4);
                return MoveResult::Failed;
            }
            self.react(user, used, |effect| effect.before_own_move);
        }
        if self.is_taken_over(used) {
            return MoveResult::Failed;
        }
        let had_substitute = self.active(used.target()).substitute > 0;
        let worked = match at_other {
            true if used.targets.has_several() => self.spread(used),
            true => self.aim(used),
            false => self.apply_status_move(used, user) | self.share_with_ally(used),
        };
        // Generation 1's explosions spare their user if they break a substitute.
        let spared =
            self.generation == 1 && had_substitute && self.active(used.target()).substitute == 0;
        if (explodes && !spared) || (worked && used.data.self_destruct == Some(SelfDestruct::IfHit))
        {
            self.faint(user);
        }
        if worked {
            MoveResult::Worked
        } else {
            MoveResult::Failed
        }
    }

    /// Takes a move that is for both of a side on to the ally. Says whether it worked there.
    #[inline]
    fn share_with_ally(&mut self, used: &Use<'_>) -> bool {
        let ally = self
            .ally(used.user)
            .filter(|_| used.data.target == Target::Allies);
        ally.is_some_and(|aimed_at| self.aim(&mut Use { aimed_at, ..*used }))
    }

    /// Whether another snatches a move that its user meant for itself, or a foe bounces one meant for its side.
    fn is_taken_over(&mut self, used: &Use<'_>) -> bool {
        if self.anyone(|who| self.has(who, Volatile::Snatch))
            && used.has(MoveFlags::SNATCH)
            && (used.origin != Origin::Copied || self.generation <= 4)
        {
            let waiting = self.holders(Volatile::Snatch) - used.user;
            if let Some(&thief) = self.by_speed(waiting).first() {
                self.clear(thief, Volatile::Snatch);
                if self.generation <= 4 && self.is(used.user, Traits::WASTES_FOES_PP) {
                    self.spend_pp(thief, self.moves(thief).slot_of(Move::SNATCH), 1);
                }
                self.use_move(&mut self.new_use(thief, used.data.id, None, Origin::Copied));
                return true;
            }
        }
        used.data.target == Target::FoeSide
            && self
                .foes(used.user)
                .any(|aimed_at| self.bounces(&Use { aimed_at, ..*used }))
    }

    /// Whether the target turns the move back on its user.
    #[inline(always)]
    pub(in crate::engine) fn bounces(&mut self, used: &Use<'_>) -> bool {
        self.is(used.target(), Traits::BOUNCES_MOVES) && self.turns_back(used)
    }

    #[cold]
    fn turns_back(&mut self, used: &Use<'_>) -> bool {
        let target = used.target();
        let bounces = used.has(MoveFlags::REFLECTABLE)
            && used.origin != Origin::Bounced
            && self.hiding_place(target).is_none();
        if bounces {
            let (ignored, facing) = (self.ignored, self.facing);
            let mut back = self.new_use(target, used.data.id, None, Origin::Bounced);
            self.take_aim(&mut back, Some(used.user));
            self.ignored = Slots::NONE;
            self.perform(&mut back);
            (self.ignored, self.facing) = (ignored, facing);
        }
        bounces
    }

    /// What follows every use that got as far as trying to hit.
    fn wind_up(&mut self, used: &Use<'_>, worked: bool) {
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
