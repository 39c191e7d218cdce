//! A move on its way to the foe, and everything that can stop it.

use crate::{
    dex::{Category, Condition, MoveFlags, MoveTraits, Terrain, Type},
    engine::{
        event::{Cause, Event},
        state::{Combos, Slot, Volatile::*, VolatileSet},
        turn::{
            Engine, Origin, Use,
            hits::forecast::Forecast,
            rulebook::{History, Traits},
        },
    },
};

impl Engine<'_> {
    /// Fills in the move's type and the like, as they are for its next hit.
    #[inline(always)]
    pub(in crate::engine) fn appraise(&mut self, used: &mut Use<'_>) -> Option<Forecast> {
        if used.data.category == Category::Status {
            used.blocked = !used.data.traits.contains(MoveTraits::IGNORE_IMMUNITY)
                && self.is_immune_by_type(used);
            return None;
        }
        if let Some(before_each_hit) = used.effect.before_each_hit {
            before_each_hit(self, used);
        }
        used.on_substitute = self.meets_substitute(used);
        let forecast = self.forecast(used);
        (used.move_type, used.category) = (forecast.move_type, forecast.category);
        (used.effectiveness, used.blocked) = (forecast.effectiveness, forecast.blocked);
        used.contact =
            !self.is(used.user, Traits::NO_CONTACT) & forecast.flags.contains(MoveFlags::CONTACT);
        Some(forecast)
    }

    pub(in crate::engine) fn is_immune_by_type(&self, used: &Use<'_>) -> bool {
        let types = self.active(used.target()).current_types();
        types
            .iter()
            .any(|defending| self.dex.matchup(used.move_type, defending) == 0)
    }

    /// Takes a move to its one target. Says whether it worked.
    #[inline(always)]
    pub(in crate::engine) fn aim(&mut self, used: &mut Use<'_>) -> bool {
        match self.approach(used) {
            Ok(forecast) => self.arrive(used, forecast),
            Err(worked) => worked,
        }
    }

    /// Takes a move through everything that can keep it from its target. If something does, this says whether it worked all the same.
    #[inline]
    pub(in crate::engine) fn approach(
        &mut self,
        used: &mut Use<'_>,
    ) -> Result<Option<Forecast>, bool> {
        let target = used.target();
        self.engage(used.user, target);
        let forecast = self.appraise(used);
        self.note_hit(used, false);
        self.clear(target, JustHit);
        if self.generation == 1 {
            self.before_first_generation_aim(used);
        }
        if self.is_out_of_reach(used) {
            return Err(self.miss(used));
        }
        let type_stops_first = self.generation <= 6 && used.blocked && self.is_immune_by_type(used);
        // Until generation 5 the accuracy check comes before a protection, or an ability that absorbs the move.
        let aims_first = self.generation <= 4;
        let guarded = self.has_any(target, VolatileSet::PROTECTIONS)
            || self.battle.state.combos.guards[target] != [false; 4];
        if guarded
            && !(type_stops_first && self.generation >= 4)
            && (self.is_guarded_by_side(used) || self.decides(target, used, |effect| effect.guards))
        {
            used.parried = true;
            return Err(self.fall_short(used));
        }
        if !aims_first && self.bounces(used) {
            return Err(false);
        }
        if aims_first && !type_stops_first && !self.connects(used) {
            return Err(self.miss(used));
        }
        if aims_first && self.bounces(used) {
            self.clear(target, MagicCoat);
            return Err(false);
        }
        let shielded = !type_stops_first
            && (self.is_double() || self.may_hook(target, |effect| effect.shield))
            && self
                .covering_hooks(target, |effect| effect.shield)
                .any(|shield| shield(self, target, used));
        if shielded || used.blocked || !self.affects(used) {
            self.note_immunity(used, shielded);
            // Generation 1's Wrap holds a Ghost, although it cannot hurt one.
            if used.blocked
                && used.data.on_user.volatile == Some(Condition::PartialTrappingLock)
                && self.connects(used)
            {
                self.start_squeezing(used);
                return Err(true);
            }
            used.blocked = true;
            return Err(self.fall_short(used));
        }
        if !aims_first && !self.connects(used) {
            return Err(self.miss(used));
        }
        if guarded && used.data.traits.contains(MoveTraits::BREAKS_PROTECT) {
            self.active_mut(target)
                .volatiles
                .remove_all(VolatileSet::PROTECTIONS);
            self.battle.state.combos.guards[target] = [false; 4];
        }
        Ok(forecast)
    }

    /// Whether Wide Guard or the like, which either of the side may have put up, stops the move.
    fn is_guarded_by_side(&mut self, used: &Use<'_>) -> bool {
        let (target, rulebook) = (used.target(), self.rulebook);
        let up = Combos::GUARDS
            .into_iter()
            .zip(self.battle.state.combos.guards[target])
            .filter(|guard| guard.1);
        up.filter_map(|guard| rulebook.volatile(guard.0).guards)
            .any(|guards| guards(self, target, used))
    }

    /// What a move does once nothing has kept it from its target.
    #[inline]
    pub(in crate::engine) fn arrive(
        &mut self,
        used: &mut Use<'_>,
        forecast: Option<Forecast>,
    ) -> bool {
        let target = used.target();
        if let Some(instead) = used.effect.for_ally.filter(|_| used.is_at_ally()) {
            instead(self, used);
            return true;
        }
        self.note_hit(used, true);
        self.record_attacker(used);
        match forecast {
            // Generation 2's draining moves fail on a substitute.
            Some(_) if self.generation == 2 && used.on_substitute && used.data.drain.is_some() => {
                false
            }
            Some(forecast) => self.strike(used, forecast),
            None if self.meets_substitute(used) => false,
            None => self.apply_status_move(used, target),
        }
    }

    fn before_first_generation_aim(&mut self, used: &Use<'_>) {
        if used.is_attack() && used.effect.returns_damage.is_none() {
            self.field_mut().last_damage = 0;
        }
        // Wrap cancels a recharge, even if it misses.
        if used.data.on_user.volatile == Some(Condition::PartialTrappingLock) {
            self.clear(used.target(), MustRecharge);
        }
    }

    fn record_attacker(&mut self, used: &Use<'_>) {
        if self.recalls(History::LAST_HIT_BY) {
            let is_mirrored = self.on_cartridge_of(3..=4)
                && used.origin == Origin::Chosen
                && used.has(MoveFlags::MIRROR);
            let target = self.active_mut(used.target());
            target.last_hit_by = Some(used.data.id);
            if is_mirrored {
                target.mirrored = Some(used.data.id);
            }
        }
        self.note(used.target(), JustHit);
        self.tie(used.target(), JustHit);
    }

    /// Whether a protection of the usual kind stops the move.
    pub(in crate::engine) fn can_parry(&self, used: &Use<'_>) -> bool {
        used.has(MoveFlags::PROTECT)
            && !(used.contact && self.is(used.user, Traits::PASSES_PROTECTION))
    }

    fn affects(&mut self, used: &Use<'_>) -> bool {
        let target = used.target();
        let prank = self.is(used.user, Traits::PRANKS)
            && !used.is_attack()
            && !used.is_at_ally()
            && used.origin != Origin::Bounced;
        let quick_status = || {
            !used.is_attack()
                && !used.is_at_ally()
                && (used.data.priority > 0
                    || (used.origin != Origin::Bounced
                        && self.may_have_priority(used.user, used.data.id)))
        };
        let stopped = (used.has(MoveFlags::POWDER) && self.resists_powder(target))
            || (prank && self.generation >= 7 && self.is_type(target, Type::Dark))
            || (self.stands_on(target, Terrain::Psychic) && quick_status());
        !stopped
            && used
                .effect
                .affects
                .is_none_or(|affects| affects(self, used))
    }

    pub(crate) fn resists_powder(&self, who: Slot) -> bool {
        (self.generation >= 6 && self.is_type(who, Type::Grass)) || self.is(who, Traits::NO_POWDER)
    }

    /// Future Sight or the like comes down on the Pokémon.
    pub(in crate::engine) fn land_future_move(&mut self, target: Slot) {
        let Some(due) = self.waiting_mut(target).future_move.take() else {
            return;
        };
        let side = if due.from_ally {
            target.side()
        } else {
            target.side().foe()
        };
        let stand_in = if due.from_ally {
            target.ally()
        } else {
            side.slot()
        };
        let user = self.battle.slot_of(side, due.member).unwrap_or(stand_in);
        if user == target {
            return;
        }
        self.active_mut(target)
            .volatiles
            .remove_all(VolatileSet::of(&[Protect, Endure]));
        let mut used = self.new_use(user, due.id, None, Origin::Delayed);
        (used.aimed_at, used.targets) = (target, target.into());
        let present = self.active(user).member == due.member && !self.has(user, Fainted);
        used.stand_in = (!present).then_some(due.member);
        used.damage = (self.generation <= 4).then_some(due.damage);
        self.cause = Cause::Move { user, id: due.id };
        if self.aim(&mut used) && present && self.generation >= 5 {
            self.react(user, &used, |effect| effect.after_own_move);
        }
        self.update();
    }

    fn miss(&mut self, used: &Use<'_>) -> bool {
        if !used.is_one_hit_ko() && self.hiding_place(used.target()).is_none() {
            self.fire(used.user, |effect| effect.after_missing);
        }
        if !used.blocked {
            self.report(Event::Missed {
                user: used.user,
                target: used.target(),
                slot: used.slot,
            });
        }
        if self.generation == 1 {
            self.field_mut().last_damage = 0;
        }
        self.fall_short(used)
    }

    fn fall_short(&mut self, used: &Use<'_>) -> bool {
        if let Some(on_miss) = used.effect.on_miss {
            on_miss(self, used);
        }
        false
    }
}
