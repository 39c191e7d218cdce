//! An attack that has connected: its hits, their damage, and what answers them.

use crate::dex::Item;
use crate::{
    conditions::Aura,
    dex::{
        Ability, Category, Condition, Fraction, Mechanics, Move, MoveFlags, MoveTraits, Status,
        Type,
    },
    engine::{
        dice::Rolls,
        event::{Event, Mishap},
        state::{Side, Slot, Volatile, VolatileSet},
        turn::{
            Engine, Origin, Use,
            hits::forecast::Forecast,
            rulebook::{Amounts, History, Traits},
        },
    },
};

/// What a move may want to know of the hits on its user.
#[rustfmt::skip]
const OF_A_HIT: VolatileSet =
    VolatileSet::of(&[Volatile::Hurt, Volatile::Struck, Volatile::StruckByPhysical, Volatile::StruckBySpecial]);

impl Engine<'_> {
    /// Always true: the move has worked.
    pub(in crate::engine) fn strike(&mut self, used: &mut Use<'_>, mut forecast: Forecast) -> bool {
        let (user, target) = (used.user, used.target());
        if let Some(before_hit) = used.effect.before_hit {
            before_hit(self, used);
            forecast = self.forecast(used);
        }
        self.react(target, used, |effect| effect.before_struck);
        // An ability that answers a fall to half HP acts before a berry can undo the fall.
        let berries_wait = self.generation >= 7 && self.is(target, Traits::WATCHES_HALF_HP);
        used.target_was_above_half = berries_wait && !self.hp_within(target, 2);
        let poised = [self.is_poised_to_flee(user), self.is_poised_to_flee(target)];
        self.report(Event::Landed { user, target });
        let is_braced = self.brace_with_sash(used);
        let (mut repeated, mut reached_target) = (None, false);
        loop {
            let rolls = repeated.unwrap_or_else(|| self.rolls_of(used, &forecast));
            // In generation 1 every hit of a move repeats the first.
            repeated = (self.generation == 1 && used.data.hits.1 > 1)
                .then(|| Rolls::Fixed(self.dice.roll(rolls)));
            self.land(used, &forecast, repeated.unwrap_or(rolls));
            reached_target |= !used.on_substitute;
            let broke_early_substitute =
                self.generation == 1 && used.on_substitute && self.active(target).substitute == 0;
            if self.either_fainted([user, target]) || broke_early_substitute {
                break;
            }
            if !berries_wait {
                self.update();
            }
            used.hit += 1;
            if !self.hits_again(used) {
                break;
            }
            forecast = self.appraise(used).unwrap_or(forecast);
        }
        if is_braced {
            self.clear(target, Volatile::Endure);
            if self.item(target) == Item::FOCUS_SASH && self.dice.hp_at_most(target, 1) {
                self.use_item(target);
            }
        }
        self.finish_attack(used, reached_target);
        if !self.trades_side_effects(used) {
            self.flee_if_halved(target, poised[1]);
        }
        self.flee_if_halved(user, poised[0]);
        true
    }

    /// On generation 4's cartridges a Focus Sash holds through all the hits of a move, as Endure does.
    fn brace_with_sash(&mut self, used: &Use<'_>) -> bool {
        let target = used.target();
        let braces = self.on_cartridge_of(4..=4)
            && (used.data.hits.1 > 1 || used.effect.hit_count.is_some())
            && self.item(target) == Item::FOCUS_SASH
            && !self.has(target, Volatile::Endure)
            && self.at_full_hp(target);
        if braces {
            self.add(target, Volatile::Endure);
        }
        braces
    }

    fn rolls_of(&mut self, used: &mut Use<'_>, forecast: &Forecast) -> Rolls {
        if let Some(amount) = used.damage {
            return Rolls::Fixed(amount);
        }
        if let Some(amounts) = used.effect.fixed_damage {
            let amounts: Amounts = amounts(self, used);
            return match amounts.count {
                1 => Rolls::Fixed(amounts.nth(0)),
                count => self
                    .dice
                    .rolls((0..count).map(|place| (amounts.nth(place), 1.0 / f64::from(count)))),
            };
        }
        let chance = forecast.crit_chance;
        let watched = chance > 0.0 && chance < 1.0 && self.is(used.target(), Traits::WATCHES_CRITS);
        let Some(crit) = self.dice.crit(used.user, chance, watched) else {
            used.crit = false;
            return forecast.mixed;
        };
        used.crit = crit;
        if crit && forecast.crit_is_luck {
            self.mishap(used.target(), Mishap::Crit);
        }
        if crit {
            forecast.critical
        } else {
            forecast.plain
        }
    }

    /// One hit, with its effects and the answers to it.
    fn land(&mut self, used: &Use<'_>, forecast: &Forecast, rolls: Rolls) {
        let target = used.target();
        self.dice.count_hit(used.user, target);
        if forecast.spends_user_item && used.origin != Origin::Delayed && !used.has_struck {
            self.spend_on_move(used);
        }
        if used.on_substitute {
            self.hit_substitute(used, rolls);
            self.apply_attack_effects(used);
            self.react(target, used, |effect| effect.substitute_struck);
            if let Some(after_hit) = used
                .effect
                .after_hit
                .filter(|_| used.effect.despite_substitute.is_some())
            {
                after_hit(self, used);
            }
            return;
        }
        if !self.decides(target, used, |effect| effect.absorbs_hit) {
            if forecast.spends_target_item {
                self.use_item(target);
            }
            self.take_hit(target, rolls, Some(used));
        }
        self.record_hit(used);
        self.apply_attack_effects(used);
        if self.status(target) == Some(Status::Freeze)
            && self.melts(used)
            && !self.dex.has_rule(Mechanics::FROSTBITE)
        {
            self.cure(target);
        }
        self.answer_hit(used);
    }

    #[inline(always)]
    pub(in crate::engine) fn answer_hit(&mut self, used: &Use<'_>) {
        let (user, target) = (used.user, used.target());
        // Until generation 5 the move's own effect comes before the target's answer.
        let after_hit = used.effect.after_hit;
        if let Some(after_hit) = after_hit.filter(|_| self.generation <= 4) {
            after_hit(self, used);
        }
        if used.stand_in.is_none() || used.origin != Origin::Delayed {
            let harm = |engine: &Self| {
                (
                    engine.status(user),
                    engine.has(user, Volatile::Attract),
                    engine.active(target).types,
                )
            };
            let is_harmed = self.may_hook(target, |effect| effect.struck) && {
                let before = harm(self);
                self.react(target, used, |effect| effect.struck);
                harm(self) != before
            };
            if is_harmed || (self.ability(target) == Ability::ROUGH_SKIN && used.contact) {
                self.show_ability(target);
            }
            self.react(user, used, |effect| effect.strikes);
        } else {
            self.react(target, used, |effect| {
                effect
                    .struck
                    .filter(|_| effect.traits.contains(Traits::ANSWERS_ABSENT_FOE))
            });
        }
        if let Some(after_hit) = after_hit.filter(|_| self.generation >= 5) {
            after_hit(self, used);
        }
    }

    fn melts(&self, used: &Use<'_>) -> bool {
        let burns = used
            .data
            .secondaries()
            .iter()
            .any(|secondary| secondary.on_target.status == Some(Status::Burn));
        (used.data.traits.contains(MoveTraits::THAWS_TARGET) && !self.trades_side_effects(used))
            || match self.generation {
                ..=2 => burns,
                3 => used.data.move_type == Type::Fire && !used.data.is_hidden_power(),
                _ => used.move_type == Type::Fire,
            }
    }

    fn kind_of_hit(&self, used: &Use<'_>) -> Volatile {
        let as_normal = self.generation <= 3 && used.data.is_hidden_power();
        if used.category == Category::Physical || as_normal {
            Volatile::StruckByPhysical
        } else {
            Volatile::StruckBySpecial
        }
    }

    /// In a double battle, keeps a hit that Counter or its kin would return, and whom that would go to.
    #[cold]
    fn store_for_return(&mut self, used: &Use<'_>, amount: u16) {
        let target = used.target();
        let returned = self
            .pending_move(target)
            .map(|id| self.move_effect(id).watches);
        let kinds = [Volatile::Struck, self.kind_of_hit(used)];
        if self.has(target, Volatile::Bide) {
            self.tie(target, Volatile::Bide);
        } else if !used.is_at_ally() && returned.is_some_and(|it| it.has_any(&kinds)) {
            self.tie(target, Volatile::Bide);
            self.active_mut(target).stored_damage = amount;
        }
    }

    fn record_hit(&mut self, used: &Use<'_>) {
        let target = used.target();
        if !self.watched.among(OF_A_HIT).is_empty() {
            let kind = self.kind_of_hit(used);
            self.note(target, Volatile::Hurt);
            self.note(target, Volatile::Struck);
            if !used.is_at_ally() {
                self.note(target, kind);
            }
        }
        if self.is_double() {
            let teamwork = &mut self.active_mut(target).teamwork;
            teamwork.struck_by = teamwork.struck_by | used.user;
        }
        let counts = |id: &Move| self.move_effect(*id).recalls.contains(History::TIMES_HIT);
        if self.recalls(History::TIMES_HIT) && self.moves(target).iter().any(counts) {
            let times = &mut self.active_mut(target).kept.times_hit;
            *times = (*times + 1).min(6);
        }
    }

    /// Deals one of the rolls. `used` is `None` for a hit in confusion.
    pub(in crate::engine) fn take_hit(
        &mut self,
        target: Slot,
        mut rolls: Rolls,
        used: Option<&Use<'_>>,
    ) {
        let spares = used.is_some_and(|used| used.effect.spares.is_some())
            || (self.is_under(Aura::Endurance, Side::Theirs, target)
                && !self.dice.hp_at_most(
                    target,
                    self.max_hp(target) - self.max_hp(target).div_ceil(4),
                ));
        let endurance = match self.may_hook(target, |effect| effect.endures)
            && !spares
            && self.may_fall_to(target, rolls)
        {
            true => self
                .hooks(target, |effect| {
                    effect.endures.map(|chance| (chance, effect.after_enduring))
                })
                .find_map(|(chance, after)| {
                    let chance = chance(self, target);
                    self.dice.lucky(chance).then_some(after)
                }),
            false => None,
        };
        let survives = spares || endurance.is_some();
        if let Some(used) = used.filter(|used| self.must_know_damage(used)) {
            let mut amount = self.dice.roll(rolls);
            rolls = Rolls::Fixed(amount);
            // The exact HP costs a path for each value, so it is asked for only if somebody is left to read it.
            let is_read = survives || (self.generation == 1 && self.can_switch(target));
            if is_read && self.dice.hp_at_most(target, amount) {
                amount = self.dice.hp(target) - u16::from(survives);
            }
            self.field_mut().last_damage = amount;
            if self.is_double() {
                self.store_for_return(used, amount);
            }
            if self.has(target, Volatile::Bide) && self.generation > 1 {
                let stored = &mut self.active_mut(target).stored_damage;
                *stored = stored.saturating_add(amount);
            }
        }
        if used.is_some()
            && self.generation >= 7
            && self.may_fall_to(target, rolls)
            && self.is(target, Traits::WATCHES_LAST_HP)
        {
            self.field_mut().last_damage = self.dice.hp(target);
        }
        let max = self.max_hp(target);
        let feedback = used.and_then(|used| self.feedback(used));
        let held_back = survives && feedback.is_some();
        match feedback {
            Some(feedback) => {
                // Holding 1 HP back keeps it out of the damage dealt.
                self.dice.shift_hp(target, -i32::from(survives), max);
                let user = self.facing(target);
                self.dice
                    .hit_with_feedback(user, target, rolls, self.max_hp(user), feedback);
            }
            None => self.dice.hit(target, rolls),
        }
        let saved = survives && self.fainted(target);
        if saved || held_back {
            self.dice.shift_hp(target, 1, max);
        }
        if let Some(Some(after)) = endurance.filter(|_| saved) {
            after(self, target);
        }
    }

    fn may_fall_to(&self, target: Slot, rolls: Rolls) -> bool {
        self.dice.range(rolls).1 >= self.dice.hp_bounds(target).0
    }

    fn must_know_damage(&self, used: &Use<'_>) -> bool {
        let returned =
            self.is_about_to_counter(used.target()) || self.has(used.target(), Volatile::Bide);
        let repeated = used.data.on_user.volatile == Some(Condition::PartialTrappingLock);
        returned || repeated || self.remembers_damage()
    }

    /// The share of the damage dealt that the user suffers, if it does.
    pub(in crate::engine) fn recoil(&self, used: &Use<'_>) -> Option<Fraction> {
        let unavoidable = used.data.id == Move::STRUGGLE;
        used.data.recoil.filter(|_| {
            unavoidable || !self.is(used.user, Traits::NO_RECOIL | Traits::NO_INDIRECT_DAMAGE)
        })
    }

    pub(in crate::engine) fn part_of(&self, dealt: u16, share: Fraction) -> u16 {
        part(dealt, share, self.generation >= 5)
    }

    /// How the user's HP changes with the damage that it deals, if it does.
    fn feedback(&self, used: &Use<'_>) -> Option<impl Fn(u16) -> i32 + use<>> {
        let user = used.user;
        let (recoil, drain) = (self.recoil(used), used.data.drain);
        let bell = self.generation >= 3
            && self.is(user, Traits::SHARES_DAMAGE_DEALT)
            && !self.is(user, Traits::NO_HEALING)
            && !self.trades_side_effects(used)
            && used.origin != Origin::Delayed;
        if recoil.is_none() && drain.is_none() && !bell {
            return None;
        }
        let (rounds, gain) = (self.generation >= 5, self.drain_effect(user));
        Some(move |dealt: u16| match dealt {
            0 => 0,
            _ => {
                drain.map_or(0, |share| gain(part(dealt, share, rounds)))
                    - recoil.map_or(0, |share| i32::from(part(dealt, share, rounds)))
                    + if bell { i32::from(dealt / 8).max(1) } else { 0 }
            }
        })
    }

    /// Whether Parental Bond adds a hit to the move.
    pub(crate) fn adds_a_hit(&self, who: Slot, id: Move) -> bool {
        self.generation >= 6
            && self.is(who, Traits::HITS_TWICE)
            && (self.ability(who) != Ability::ORAORAORAORA
                || self.dex.move_data(id).flags.contains(MoveFlags::PUNCH))
            && crate::damage::takes_a_second_hit(self.dex.move_data(id), self.given.conditions)
    }

    #[inline(always)]
    pub(in crate::engine) fn child_joins_in(&self, used: &Use<'_>) -> bool {
        !used.targets.has_several() && self.adds_a_hit(used.user, used.data.id)
    }

    /// Whether this hit's contact can cost its user its ability. A child's hit, once due, still lands.
    pub(in crate::engine) fn exposes_ability(&mut self, used: &Use<'_>) -> bool {
        used.contact
            && !(used.hit == 0 && self.child_joins_in(used) && !self.fainted(used.target()))
    }

    /// Whether another hit follows the `used.hit` that have landed.
    fn hits_again(&mut self, used: &Use<'_>) -> bool {
        let (user, landed) = (used.user, used.hit);
        if used.is_split {
            return false;
        }
        if let Some(hits) = used.effect.hit_count {
            return landed < hits(self, used);
        }
        if used.data.hits.1 <= 1 {
            return landed == 1
                && self.child_joins_in(used)
                && self.status(user) != Some(Status::Sleep);
        }
        let sleeps_through = used.origin == Origin::Called && self.generation != 4;
        if self.status(user) == Some(Status::Sleep) && !sleeps_through {
            return false;
        }
        let rechecked = used.data.traits.contains(MoveTraits::MULTI_ACCURACY)
            && !self.is(user, Traits::MOST_HITS | Traits::MANY_HITS);
        match self.given.attack.and_then(|given| given.1) {
            Some(given) => landed < given && (!rechecked || self.connects(used)),
            None if rechecked => landed < used.data.hits.1 && self.connects(used),
            None => !self.dice.stops(self.chance_of_stopping(used, landed)),
        }
    }

    /// The chance that a move that has hit so often hits no more.
    pub(in crate::engine) fn chance_of_stopping(&self, used: &Use<'_>, landed: u8) -> f64 {
        let (fewest, most) = used.data.hits;
        if most <= 1 {
            return 0.0;
        }
        if landed >= most || self.is(used.user, Traits::MOST_HITS) {
            return f64::from(landed >= most);
        }
        let loaded = self.is(used.user, Traits::MANY_HITS);
        match (fewest, most) {
            _ if used.data.traits.contains(MoveTraits::MULTI_ACCURACY) && !loaded => {
                1.0 - self.hit_chance(used).min(1.0)
            }
            (2, 5) | (10, 10) if loaded && landed < 4 => 0.0,
            (2, 5) | (10, 10) if loaded => 1.0 / f64::from(most + 1 - landed),
            _ if landed < fewest => 0.0,
            (2, 5) if self.generation >= 5 => {
                [7.0 / 20.0, 7.0 / 13.0, 0.5][usize::from(landed - 2)]
            }
            (2, 5) => [3.0 / 8.0, 3.0 / 5.0, 0.5][usize::from(landed - 2)],
            _ => 1.0 / f64::from(most + 1 - landed),
        }
    }

    /// What an attack does to its user, once, however many it has hit.
    #[inline(always)]
    pub(in crate::engine) fn follow_through(&mut self, used: &Use<'_>) {
        let (user, traits) = (used.user, used.data.traits);
        self.clear(user, Volatile::GemLit);
        if self.active(user).kept.tera == Some(Type::Stellar) {
            self.party_mut(user).stellar_spent |= 1 << used.move_type as u8;
        }
        if traits.contains(MoveTraits::STRUGGLE_RECOIL) {
            self.pay(
                user,
                ((self.max_hp(user) + if self.generation >= 5 { 2 } else { 0 }) / 4).max(1),
            );
        }
        if traits.contains(MoveTraits::SELF_SWITCH) {
            self.pivot(user);
        }
    }

    fn finish_attack(&mut self, used: &Use<'_>, reached_target: bool) {
        let (target, is_only_target) = (used.target(), !used.targets.has_several());
        self.clear(target, Volatile::ShellHolds);
        if is_only_target {
            self.follow_through(used);
        }
        if used.data.traits.contains(MoveTraits::FORCE_SWITCH) && !used.on_substitute {
            self.drag_out(target);
        }
        let answers = reached_target && !used.on_substitute && used.origin != Origin::Delayed;
        if answers && self.has_hook(target, |effect| effect.knocked_out) && self.fainted(target) {
            self.react(target, used, |effect| effect.knocked_out);
        }
        if answers
            && self.has_hook(target, |effect| effect.after_struck)
            && !self.trades_side_effects(used)
            && !self.fainted(target)
        {
            self.react(target, used, |effect| effect.after_struck);
        }
        self.update();
        if is_only_target {
            self.change_stages(used.user, used.data.user_boosts_after, false);
        }
    }
}

fn part(dealt: u16, Fraction(over, under): Fraction, rounds: bool) -> u16 {
    let (over, under) = (u32::from(over), u32::from(under.max(1)));
    ((2 * u32::from(dealt) * over + if rounds { under } else { 0 }) / (2 * under)).clamp(1, 30_000)
        as u16
}
