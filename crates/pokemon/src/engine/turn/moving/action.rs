//! One Pokémon's action: how it comes to use a move, its own or another's.

use arrayvec::ArrayVec;

use crate::{
    dex::{Condition, Move, MoveFlags, Stat},
    engine::{
        state::{Action, Roles, Slot, Slots, Volatile},
        turn::{
            Engine, Origin, Use,
            rulebook::{History, Traits},
        },
    },
};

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
}
