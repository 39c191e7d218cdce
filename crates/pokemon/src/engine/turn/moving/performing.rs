//! A move that is used: whether it waits, fails, is taken over or goes on to its targets.

use crate::{
    damage::overrides,
    dex::{Move, MoveFlags, MoveTraits, SelfDestruct, Target, Type},
    engine::{
        event::{Cause, Event},
        state::{Slots, Volatile},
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

impl Engine<'_> {
    /// Uses a move that nothing has kept its user from. Says whether it worked.
    pub(super) fn use_move(&mut self, used: &mut Use<'_>) -> bool {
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
}
