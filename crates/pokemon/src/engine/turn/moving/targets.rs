//! Whom a move goes for in a double battle: the one that was chosen, another in its place, or several.

use crate::{
    dex::{MoveFlags, MoveTraits, Target},
    engine::{
        state::{Action, Roles, Side, Slot, Slots, Sources, Volatile},
        turn::{Engine, Origin, Use, rulebook::Traits},
    },
};

impl Engine<'_> {
    /// Everyone that the move spreads over, if it is one that does.
    pub(in crate::engine) fn spread_of(&self, used: &Use<'_>) -> Option<Slots> {
        let spreads_now = || {
            used.effect
                .spreads
                .is_some_and(|spreads| spreads(self, used.user))
        };
        let reached = match used.data.target {
            Target::AllAdjacent => self.others(used.user),
            kind if kind == Target::AllAdjacentFoes || spreads_now() => self.foes(used.user),
            _ => return None,
        };
        Some(self.standing(reached))
    }

    /// Settles the move's targets, just as it is used. In a single battle there is nothing to settle.
    #[inline(always)]
    pub(in crate::engine) fn take_aim(&mut self, used: &mut Use<'_>, chosen: Option<Slot>) {
        if self.is_double() {
            self.ignore_ability(used);
            used.targets = self.find_targets(used, chosen);
            if !used.is_split {
                used.aimed_at = used.targets.last().unwrap_or(used.aimed_at);
            }
            self.engage(used.user, used.aimed_at);
        }
    }

    #[inline(never)]
    fn find_targets(&mut self, used: &mut Use<'_>, chosen: Option<Slot>) -> Slots {
        let user = used.user;
        if let Some(spread) = self.spread_of(used) {
            return spread;
        }
        let ally: Slots = self.ally(user).into_iter().collect();
        match used.data.target {
            Target::AdjacentAlly => return ally,
            Target::AdjacentAllyOrSelf if chosen == Some(user.ally()) => return ally,
            _ if !self.is_aimed_at_foe(used) => return Slots::NONE,
            _ => {}
        }
        let wanted = match used.data.target {
            Target::Scripted | Target::User => self.active(user).sources.get(Volatile::Bide),
            Target::RandomNormal => None,
            _ => chosen,
        };
        if let Some(drawn) = self.redirected(used) {
            return drawn.into();
        }
        let Some(target) = self.stand_in_for(used, wanted) else {
            return Slots::NONE;
        };
        used.is_split = used.data.traits.contains(MoveTraits::SMART_TARGET)
            && target != user.ally()
            && self.ally(target).is_some();
        used.aimed_at = target;
        if used.is_split {
            self.foes(user)
        } else {
            target.into()
        }
    }

    /// The one that is wanted, or whoever takes the move in its absence.
    fn stand_in_for(&mut self, used: &Use<'_>, wanted: Option<Slot>) -> Option<Slot> {
        let (user, foes) = (used.user, self.standing(self.foes(used.user)));
        match wanted {
            // Ally Switch can leave a Pokémon aiming at its own slot.
            Some(target) if target == user => return None,
            Some(target) if !self.fainted(target) => return wanted,
            // In Showdown, Counter does not look for another.
            Some(_) if used.data.target == Target::Scripted && self.rules.game.is_none() => {
                return None;
            }
            Some(target) if target == user.ally() && used.has(MoveFlags::FUTURE_MOVE) => {
                return wanted;
            }
            Some(target) if target == user.ally() && !self.on_cartridge_of(3..=4) => return None,
            Some(_) if self.on_cartridge_of(3..=3) && foes.has(user.foe()) => {
                return Some(user.foe());
            }
            _ => {}
        }
        if foes.has_several() {
            self.dice.any_of(foes)
        } else {
            foes.last()
        }
    }

    /// Whoever draws the move to itself.
    fn redirected(&mut self, used: &Use<'_>) -> Option<Slot> {
        let user = used.user;
        let keeps_aim = used.effect.keeps_aim.is_some()
            || (self.is(user, Traits::KEEPS_AIM) && used.data.target != Target::Scripted);
        if keeps_aim || used.origin == Origin::Intercepting {
            return None;
        }
        let foes = self.standing(self.foes(user));
        // Generation 3's Follow Me draws only moves whose target is chosen, and Counter's.
        let is_deaf = self.on_cartridge_of(3..=3) && used.data.target == Target::RandomNormal;
        let mut lures = Roles::FOLLOW_ME;
        if foes.such_that(|foe| self.has_role(foe, Roles::RAGE_POWDER)) != Slots::NONE
            && !self.resists_powder(user)
        {
            lures |= Roles::RAGE_POWDER;
        }
        let luring =
            [Roles::SPOTLIGHT, lures].map(|roles| foes.such_that(|foe| self.has_role(foe, roles)));
        let drawing = match luring.into_iter().find(|slots| !slots.is_empty()) {
            Some(_) if is_deaf => Slots::NONE,
            Some(luring) => luring,
            None => self.drawing_by_type(used),
        };
        self.by_speed(drawing).first().copied()
    }

    /// Those whose ability draws moves of this one's type. In generation 3 an ally's does not.
    fn drawing_by_type(&self, used: &Use<'_>) -> Slots {
        let draws = |who| self.rulebook.ability(self.ability(who)).draws;
        let others = if self.generation == 3 {
            self.foes(used.user)
        } else {
            self.others(used.user)
        };
        let able = self.standing(others).such_that(|who| draws(who).is_some());
        if able.is_empty() || used.has(MoveFlags::PLEDGE_COMBO) {
            return Slots::NONE;
        }
        let move_type = match self.generation {
            3 if used.data.is_hidden_power() => return Slots::NONE,
            3 => used.data.move_type,
            _ => self.final_type(used),
        };
        able.such_that(|who| draws(who) == Some(move_type))
    }

    /// The extra PP that the move costs.
    #[inline(always)]
    pub(in crate::engine) fn pressure_on(&self, used: &Use<'_>) -> u8 {
        let may_press = |who| {
            self.own_rows(who)
                .0
                .traits
                .intersects(Traits::WASTES_FOES_PP)
        };
        debug_assert!(self.anyone(may_press) || self.count_pressure(used) == 0);
        match self.anyone(may_press) {
            true => self.count_pressure(used),
            false => 0,
        }
    }

    #[inline(never)]
    fn count_pressure(&self, used: &Use<'_>) -> u8 {
        let user = used.user;
        let reached = match used.data.target {
            Target::All => self.others(user),
            Target::AllySide | Target::AllyTeam if self.rules.game.is_none() => {
                self.others(user).on(user.side())
            }
            _ if used.has(MoveFlags::MUST_PRESSURE) => self.foes(user),
            _ if self.is_aimed_at_foe(used) || used.is_at_ally() => used.targets,
            _ => return 0,
        };
        let counted = if self.generation >= 5 {
            reached - user.ally()
        } else {
            reached
        };
        counted.fold(0, |cost, who| {
            cost + u8::from(self.is(who, Traits::WASTES_FOES_PP))
        })
    }

    /// Ally Switch: the two of a side change places, and all that is tied to either goes with it.
    pub(in crate::engine) fn swap_places(&mut self, who: Slot) {
        let (ally, battle) = (who.ally(), &mut self.battle);
        let moved = |slot: Slot| {
            if slot.side() == who.side() {
                slot.ally()
            } else {
                slot
            }
        };
        let (own, allys) = (who as usize, ally as usize);
        battle.state.actives.0.swap(own, allys);
        battle.notes.0.swap(own, allys);
        if who.side() == Side::Theirs {
            battle.experience.participants.swap(0, 1);
        }
        let queue = &mut battle.queue;
        queue.places.0.swap(own, allys);
        queue.order = queue.order.into_iter().map(moved).collect();
        queue.hurried = queue.hurried.map(moved).collect();
        queue.quashed = queue.quashed.map(moved).collect();
        let hp = [who, ally].map(|slot| self.dice.hp(slot));
        self.dice.set_hp(who, hp[1]);
        self.dice.set_hp(ally, hp[0]);
        for any in self.slots() {
            let keeps_aim = self.is(any, Traits::KEEPS_AIM)
                || self
                    .pending_move(any)
                    .is_some_and(|id| self.move_effect(id).keeps_aim.is_some());
            let active = self.active_mut(any);
            active.teamwork.struck_by = active.teamwork.struck_by.map(moved).collect();
            // Leech Seed feeds a slot, and Counter strikes one.
            for volatile in Sources::KEPT {
                if let Some(source) = active.sources.get(volatile)
                    && !matches!(volatile, Volatile::LeechSeed | Volatile::Bide)
                {
                    active.sources.set(volatile, moved(source));
                }
            }
            if let Action::Use { target, .. } = &mut active.action
                && keeps_aim
            {
                *target = target.map(moved);
            }
        }
    }
}
