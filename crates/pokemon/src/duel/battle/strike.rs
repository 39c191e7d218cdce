//! An attack that has connected: its hits, their damage, and what answers them.

use super::{
    Battle, Luck, Use,
    forecast::{Forecast, evenly},
};
use crate::{
    dex::{Category, Condition, Fraction, MoveTraits, Status, Type},
    duel::{
        effects::Traits,
        health::Rolls,
        marks::Mark,
        state::{Mishap, Side},
    },
};

impl Battle<'_> {
    /// Always true: the move has worked.
    pub(super) fn strike(&mut self, used: &mut Use<'_>, mut forecast: Forecast) -> bool {
        let (user, target) = (used.user, used.target());
        if let Some(before_hit) = used.effect.before_hit {
            before_hit(self, used);
            forecast = self.forecast(used);
        }
        self.react(target, used, |effect| effect.before_struck);
        // An ability that answers a fall to half HP acts before a berry can undo the fall.
        let berries_wait = self.is(target, Traits::WATCHES_HALF_HP);
        used.target_was_above_half = berries_wait && !self.hp_within(target, 2);
        if self.narrating && user == Side::Ours {
            self.state.story.attacks_landed += 1;
        }
        let mut repeated = None;
        loop {
            let rolls = repeated.unwrap_or_else(|| self.rolls_of(used, &forecast));
            // In generation 1 every hit of a move repeats the first.
            repeated = (self.generation == 1 && used.data.hits.1 > 1).then(|| self.settle(rolls));
            self.land(used, &forecast, repeated.unwrap_or(rolls));
            if self.anyone_fainted() {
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
        self.finish_attack(used);
        true
    }

    /// The least and the most that one use deals, with no miss and no chance critical hit.
    pub(in crate::duel) fn damage_range(&mut self, mut used: Use<'_>) -> (u32, u32) {
        let (fewest, most_hits) = match used.data.hits {
            (_, ..=1) => [(1, 1), (2, 2)][usize::from(self.child_joins_in(&used))],
            (_, most) if self.is(used.user, Traits::MOST_HITS) => (most, most),
            (_, most) if self.is(used.user, Traits::MANY_HITS) => (most.min(4), most),
            hits => hits,
        };
        let (mut least, mut most) = (0, 0);
        for hit in 0..most_hits {
            used.hit = hit;
            let forecast = self.forecast(&used);
            if forecast.blocked {
                break;
            }
            let rolls = match used.effect.fixed_damage {
                Some(_) => self.rolls_of(&mut used, &forecast),
                None => forecast.plain,
            };
            let rolls = self.tree.rolls.get(rolls);
            least += if hit < fewest {
                u32::from(rolls[0].0)
            } else {
                0
            };
            most += u32::from(rolls[rolls.len() - 1].0);
        }
        (least, most)
    }

    fn rolls_of(&mut self, used: &mut Use<'_>, forecast: &Forecast) -> Rolls {
        if let Some(amounts) = used.effect.fixed_damage {
            let amounts: Vec<u32> = amounts(self, used).into_iter().map(u32::from).collect();
            return self.tree.rolls.add(evenly(&amounts, 1.0));
        }
        let (theirs, chance) = (used.user == Side::Theirs, forecast.crit_chance);
        used.crit = match self.luck {
            _ if chance >= 1.0 || chance <= 0.0 => chance >= 1.0,
            Luck::OneCrit => {
                let crit = theirs && !self.has(used.user, Mark::CritUsed) && self.tree.flip(0.5);
                if crit {
                    self.mark(used.user, Mark::CritUsed);
                }
                crit
            }
            _ if (self.narrating && theirs) || self.is(used.target(), Traits::WATCHES_CRITS) => {
                self.tree.flip(chance)
            }
            _ => return forecast.mixed,
        };
        if used.crit && chance < 1.0 {
            self.mishap(used.target(), Mishap::Crit);
        }
        if used.crit {
            forecast.critical
        } else {
            forecast.plain
        }
    }

    /// Splits the path by the roll, for effects that need the very number.
    fn settle(&mut self, rolls: Rolls) -> Rolls {
        let amount = self.tree.roll(rolls);
        self.tree.rolls.add([(amount, 1.0)])
    }

    /// One hit, with its effects and the answers to it.
    fn land(&mut self, used: &Use<'_>, forecast: &Forecast, rolls: Rolls) {
        let (user, target) = (used.user, used.target());
        if forecast.spends_user_item {
            self.use_item(user);
            self.mark(user, Mark::GemLit);
        }
        if !self.decides(target, used, |effect| effect.absorbs_hit) {
            if forecast.spends_target_item {
                self.use_item(target);
            }
            self.take_hit(target, rolls, Some(used));
            self.record_hit(used);
        }
        self.apply_attack_effects(used);
        if self.status(target) == Some(Status::Freeze) && self.melts(used) {
            self.cure(target);
        }
        self.react(target, used, |effect| effect.struck);
        self.react(user, used, |effect| effect.strikes);
        if let Some(after_hit) = used.effect.after_hit {
            after_hit(self, used);
        }
    }

    fn melts(&self, used: &Use<'_>) -> bool {
        let burns = used
            .data
            .secondaries()
            .iter()
            .any(|secondary| secondary.on_target.status == Some(Status::Burn));
        used.data.traits.contains(MoveTraits::THAWS_TARGET)
            || if self.generation <= 2 {
                burns
            } else {
                used.move_type == Type::Fire
            }
    }

    fn record_hit(&mut self, used: &Use<'_>) {
        let target = used.target();
        let as_normal = self.generation <= 3 && used.data.is_hidden_power();
        let physical = used.category == Category::Physical || as_normal;
        for mark in [
            Mark::Hurt,
            Mark::Struck,
            if physical {
                Mark::StruckByPhysical
            } else {
                Mark::StruckBySpecial
            },
        ] {
            self.note(target, mark);
        }
        if self.watched.has(Mark::TimesHit)
            && self
                .moves(target)
                .iter()
                .any(|&id| self.move_effect(id).watches.has(Mark::TimesHit))
        {
            self.set_count(
                target,
                Mark::TimesHit,
                (self.count(target, Mark::TimesHit) + 1).min(6),
            );
        }
    }

    /// Deals one of the rolls. `used` is `None` for a hit in confusion.
    pub(super) fn take_hit(&mut self, target: Side, mut rolls: Rolls, used: Option<&Use<'_>>) {
        let spares = used.is_some_and(|used| used.effect.spares.is_some());
        let endurance = self
            .hooks(target, |effect| {
                effect.endures.map(|chance| (chance, effect.after_enduring))
            })
            .filter(|_| !spares)
            .find_map(|(chance, after)| self.would_endure(target, rolls, chance).then_some(after));
        let survives = spares || endurance.is_some();
        if used.is_some_and(|used| self.must_know_damage(used)) {
            rolls = self.settle(rolls);
            let amount = self.tree.rolls.get(rolls)[0].0;
            let capped = survives && self.tree.hp_at_most(target, amount);
            self.state.field.last_damage = if capped {
                self.tree.hp(target) - 1
            } else {
                amount
            };
        }
        if used.is_some()
            && self.is(target, Traits::WATCHES_LAST_HP)
            && self.may_fall_to(target, rolls)
        {
            self.state.field.last_damage = self.tree.hp(target);
        }
        let max = self.max_hp(target);
        match used.and_then(|used| self.feedback(used)) {
            Some(feedback) => {
                // Holding 1 HP back keeps it out of the damage dealt.
                self.tree.shift_hp(target, -i32::from(survives), max);
                self.tree
                    .hit_with_feedback(target, rolls, self.max_hp(target.foe()), feedback);
            }
            None => self.tree.hit(target, rolls),
        }
        let held_back = survives && used.is_some_and(|used| self.feedback(used).is_some());
        let saved = survives && self.fainted(target);
        if saved || held_back {
            self.tree.shift_hp(target, 1, max);
        }
        if let Some(Some(after)) = endurance.filter(|_| saved) {
            after(self, target);
        }
    }

    fn may_fall_to(&self, target: Side, rolls: Rolls) -> bool {
        self.tree
            .rolls
            .get(rolls)
            .last()
            .is_some_and(|roll| roll.0 >= self.tree.hp_bounds(target).0)
    }

    fn would_endure(
        &mut self,
        target: Side,
        rolls: Rolls,
        chance: fn(&mut Battle<'_>, Side) -> f64,
    ) -> bool {
        self.may_fall_to(target, rolls) && {
            let chance = chance(self, target);
            self.lucky(chance)
        }
    }

    fn must_know_damage(&self, used: &Use<'_>) -> bool {
        let returned = self.is_about_to_counter(used.target());
        let repeated = used.data.on_user.volatile == Some(Condition::PartialTrappingLock);
        returned || repeated || self.remembers_damage()
    }

    /// How the user's HP changes with the damage that it deals, if it does.
    fn feedback(&self, used: &Use<'_>) -> Option<impl Fn(u16) -> i32 + use<>> {
        let user = used.user;
        let unavoidable = used.slot.is_none();
        let recoil = used.data.recoil.filter(|_| {
            unavoidable || !self.is(user, Traits::NO_RECOIL | Traits::NO_INDIRECT_DAMAGE)
        });
        let bell = self.is(user, Traits::SHARES_DAMAGE_DEALT)
            && !self.is(user, Traits::NO_HEALING)
            && !self.trades_side_effects(used);
        let drain = used.data.drain;
        if recoil.is_none() && drain.is_none() && !bell {
            return None;
        }
        let (rounds, gain) = (self.generation >= 5, self.drain_effect(user));
        let part = move |dealt: u16, Fraction(over, under): Fraction| {
            let (over, under) = (u32::from(over), u32::from(under.max(1)));
            ((2 * u32::from(dealt) * over + if rounds { under } else { 0 }) / (2 * under))
                .clamp(1, 30_000) as u16
        };
        Some(move |dealt: u16| match dealt {
            0 => 0,
            _ => {
                drain.map_or(0, |share| gain(part(dealt, share)))
                    - recoil.map_or(0, |share| i32::from(part(dealt, share)))
                    + if bell { i32::from(dealt / 8).max(1) } else { 0 }
            }
        })
    }

    /// Whether Parental Bond adds a hit to the move.
    fn child_joins_in(&self, used: &Use<'_>) -> bool {
        self.is(used.user, Traits::HITS_TWICE)
            && crate::damage::takes_a_second_hit(used.data, self.backdrop.conditions)
    }

    /// Whether this hit's contact can cost its user its ability. A child's hit, once due, still lands.
    pub(in crate::duel) fn exposes_ability(&mut self, used: &Use<'_>) -> bool {
        used.contact
            && !(used.hit == 0 && self.child_joins_in(used) && !self.fainted(used.target()))
    }

    /// Whether another hit follows the `used.hit` that have landed.
    fn hits_again(&mut self, used: &Use<'_>) -> bool {
        let (user, landed) = (used.user, used.hit);
        let (fewest, most) = used.data.hits;
        if self.status(user) == Some(Status::Sleep)
            && !used.data.traits.contains(MoveTraits::SLEEP_USABLE)
        {
            return false;
        }
        if most <= 1 {
            return landed == 1 && self.child_joins_in(used);
        }
        if let Some(given) = self.backdrop.attack.and_then(|given| given.1) {
            let rechecked = used.data.traits.contains(MoveTraits::MULTI_ACCURACY)
                && !self.is(user, Traits::MOST_HITS | Traits::MANY_HITS);
            return landed < given && (!rechecked || self.connects(used));
        }
        if landed >= most || self.is(user, Traits::MOST_HITS) {
            return landed < most;
        }
        let loaded = self.is(user, Traits::MANY_HITS);
        if used.data.traits.contains(MoveTraits::MULTI_ACCURACY) && !loaded {
            return self.connects(used);
        }
        let stops = match (fewest, most) {
            (2, 5) | (10, 10) if loaded => {
                if landed < 4 {
                    0.0
                } else {
                    1.0 / f64::from(most + 1 - landed)
                }
            }
            _ if landed < fewest => 0.0,
            (2, 5) if self.generation >= 5 => {
                [7.0 / 20.0, 7.0 / 13.0, 0.5][usize::from(landed - 2)]
            }
            (2, 5) => [3.0 / 8.0, 3.0 / 5.0, 0.5][usize::from(landed - 2)],
            _ => 1.0 / f64::from(most + 1 - landed),
        };
        // By rolls alone, a move takes its usual number of hits: the median.
        if self.luck == Luck::RollsOnly {
            stops < 0.5
        } else {
            !self.tree.flip(stops)
        }
    }

    fn finish_attack(&mut self, used: &Use<'_>) {
        let (user, target) = (used.user, used.target());
        self.unmark(user, Mark::GemLit);
        self.unmark(target, Mark::ShellHolds);
        if used.data.traits.contains(MoveTraits::STRUGGLE_RECOIL) {
            self.pay(
                user,
                ((self.max_hp(user) + if self.generation >= 5 { 2 } else { 0 }) / 4).max(1),
            );
        }
        if self.has(target, Mark::DestinyBond) && self.fainted(target) {
            self.faint(user);
        }
        if !self.trades_side_effects(used)
            && self
                .hooks(target, |effect| effect.after_struck)
                .next()
                .is_some()
            && !self.fainted(target)
        {
            self.react(target, used, |effect| effect.after_struck);
        }
        self.update();
        self.change_stages(user, used.data.user_boosts_after, false);
    }
}
