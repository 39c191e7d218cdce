//! What the dex says that a move does besides damage: statuses, stage changes and side effects.

use crate::{
    dex::{
        Boosts, Condition, Fraction, Impact, Mechanics, Move, MoveFlags, MoveTraits, Secondary,
        Status,
    },
    engine::{
        event::Mishap,
        state::{Pledged, Slot, Volatile},
        turn::{Engine, Use, rulebook::Traits},
    },
};

impl Engine<'_> {
    /// Whether the engine itself knows a condition that a move's data sets. Any other needs a row for the move.
    pub(crate) fn knows(condition: Condition) -> bool {
        use Condition::*;
        matches!(
            condition,
            Confusion | Flinch | MustRecharge | LockedMove | PartiallyTrapped | PartialTrappingLock
        )
    }

    /// Says whether the move worked.
    pub(in crate::engine) fn apply_status_move(&mut self, used: &Use<'_>, on: Slot) -> bool {
        if !self.watches(Volatile::FailedNow) || used.data.self_destruct.is_some() {
            return self.take_effect(used, on);
        }
        // Only Stomping Tantrum and its kin need to know of a move that changes nothing.
        let glance = |engine: &Self| (engine.battle.state, engine.dice.hp_bounds(used.user));
        // Haze works even if there is nothing to clear.
        let (before, works) = (
            glance(self),
            used.data.id == Move::HAZE || (used.has(MoveFlags::HEAL) && !self.at_full_hp(on)),
        );
        self.take_effect(used, on) && (works || glance(self) != before)
    }

    fn take_effect(&mut self, used: &Use<'_>, on: Slot) -> bool {
        let (user, data) = (used.user, used.data);
        if let Some(instead) = used.effect.instead {
            instead(self, used);
            return true;
        }
        if self.generation == 1
            && (data.on_target.boosts != Boosts::NONE
                || data.on_target.status == Some(Status::Sleep))
        {
            self.field_mut().last_damage = 0;
        }
        let mut worked = self.apply(&data.on_target, on, used) || data.self_destruct.is_some();
        if data.traits.contains(MoveTraits::FORCE_SWITCH) {
            worked |= self.drag_out(on);
        }
        if let Some(Fraction(over, under)) = data.heal {
            let doubled =
                2 * u32::from(self.max_hp(on)) * u32::from(over) / u32::from(under.max(1));
            self.heal(
                on,
                ((doubled + u32::from(self.generation >= 5)) / 2).min(30_000) as u16,
            );
        }
        if let Some(weather) = data.weather {
            self.set_weather(user, weather, false);
        }
        if let Some(terrain) = data.terrain {
            self.set_terrain(user, terrain, false);
        }
        if let Some(on_hit) = used.effect.on_hit {
            on_hit(self, used);
            worked = true;
        }
        self.apply(&data.on_user, user, used) || worked || on == user
    }

    fn apply(&mut self, impact: &Impact, on: Slot, used: &Use<'_>) -> bool {
        if *impact == Impact::NONE || self.rival_fumbles(impact, on, used) {
            return false;
        }
        let by_foe = on != used.user;
        let moved = self.change_stages(on, impact.boosts, by_foe);
        let given = impact.status.is_some_and(|status| {
            // In generation 1 sleep overrides the status, and the recharge, of a target that must recharge.
            if self.generation == 1
                && status == Status::Sleep
                && self.remove(on, Volatile::MustRecharge)
            {
                self.set_status(on, status);
            }
            if by_foe && !used.is_attack() {
                self.note_refusal(on, status);
            }
            self.inflict(on, status, by_foe)
        });
        if let Some(condition) = impact.volatile {
            self.apply_condition(condition, on, used);
        }
        moved || given || impact.volatile.is_some()
    }

    fn apply_condition(&mut self, condition: Condition, on: Slot, used: &Use<'_>) {
        match condition {
            Condition::Confusion => {
                if !used.is_attack() {
                    self.show_ability_if(on, Traits::NO_CONFUSION);
                }
                self.confuse(on, on != used.user)
            }
            Condition::Flinch => self.flinch(on),
            Condition::MustRecharge if self.is_spared_recharge(used) => {}
            Condition::MustRecharge
                if self.generation > 1
                    || !(self.fainted(on.foe())
                        || (used.on_substitute && self.active(on.foe()).substitute == 0)) =>
            {
                self.add(on, Volatile::MustRecharge)
            }
            Condition::PartiallyTrapped => self.start_tied(on, Volatile::PartiallyTrapped, 1),
            Condition::PartialTrappingLock if !self.fainted(on.foe()) => self.start_squeezing(used),
            _ => {}
        }
    }

    /// Whether the user gives up the move's side effects for power.
    #[inline]
    pub(in crate::engine) fn trades_side_effects(&self, used: &Use<'_>) -> bool {
        self.is(used.user, Traits::TRADES_SIDE_EFFECTS) && !used.data.secondaries().is_empty()
    }

    /// The effects that come with one hit of an attack.
    pub(in crate::engine) fn apply_attack_effects(&mut self, used: &Use<'_>) {
        let (user, target, data) = (used.user, used.target(), used.data);
        if !used.on_substitute && data.on_target != Impact::NONE {
            self.apply(&data.on_target, target, used);
        }
        if let Some(on_hit) = used
            .effect
            .on_hit
            .filter(|_| !used.on_substitute || used.effect.despite_substitute.is_some())
        {
            on_hit(self, used);
        }
        if self.trades_side_effects(used) {
            return;
        }
        let once = (used.hit == 0 || data.hits.1 <= 1) && !used.has_struck;
        if data.on_user != Impact::NONE
            && once
            && self
                .dice
                .lucky(self.side_effect_chance(used, data.on_user_chance))
        {
            self.apply(&data.on_user, user, used);
        }
        for secondary in data.secondaries() {
            self.try_side_effect(used, secondary);
        }
        if !self.may_hook(user, |effect| effect.flinch_chance) {
            return;
        }
        let flinches = data
            .secondaries()
            .iter()
            .any(|secondary| secondary.on_target.volatile == Some(Condition::Flinch));
        if let Some(chance) = self
            .hooks(user, |effect| effect.flinch_chance)
            .next()
            .filter(|_| {
                if self.generation <= 4 {
                    data.traits.contains(MoveTraits::KINGS_ROCK)
                } else {
                    !flinches
                }
            })
        {
            let on_target = Impact {
                volatile: Some(Condition::Flinch),
                ..Impact::NONE
            };
            // Serene Grace does not help the item on a cartridge, so its doubling is undone.
            let is_undone =
                self.on_cartridge_of(3..=4) && self.is(user, Traits::DOUBLES_SIDE_EFFECTS);
            self.try_side_effect(
                used,
                &Secondary {
                    chance: chance >> u8::from(is_undone),
                    on_target,
                    on_user: Impact::NONE,
                },
            );
        }
    }

    fn side_effect_chance(&self, used: &Use<'_>, percent: u8) -> f64 {
        let percent = u32::from(percent)
            << u8::from(self.is(used.user, Traits::DOUBLES_SIDE_EFFECTS))
            << u8::from(self.is_pledged(used.user, Pledged::Rainbow));
        match self.generation {
            _ if percent == 0 => 1.0,
            1 => f64::from((percent * 256).div_ceil(100)) / 256.0,
            // Even a sure side effect fails once in 256 times.
            2 => f64::from(percent.min(100) * 255 / 100) / 256.0,
            _ => f64::from(percent) / 100.0,
        }
    }

    fn try_side_effect(&mut self, used: &Use<'_>, secondary: &Secondary) {
        let (user, target) = (used.user, used.target());
        let script = used.effect.side_effect;
        // Flipping for an effect that cannot take hold would only double the work.
        let on_target = (script.is_some() || self.can_take_hold(used, &secondary.on_target))
            && !self.is_screened_from(used, secondary)
            && !self.is(target, Traits::NO_SIDE_EFFECTS_TAKEN)
            && !self.fainted(target);
        // Generation 2's cartridges give the user nothing for a knockout, or for a hit on a substitute.
        let is_cut_short =
            self.on_cartridge_of(2..=2) && (used.on_substitute || self.fainted(target));
        if is_cut_short || (!on_target && secondary.on_user == Impact::NONE) {
            return;
        }
        let chance = self.side_effect_chance(used, secondary.chance);
        if !self.dice.lucky(chance) {
            return;
        }
        if on_target {
            if !used.side_effect_is_scripted {
                self.apply(&secondary.on_target, target, used);
            }
            script.inspect(|script| script(self, used));
        }
        self.apply(&secondary.on_user, user, used);
        let told_later = secondary.on_target.volatile.is_some()
            || secondary.on_target.status == Some(Status::Freeze);
        if chance < 1.0 && !told_later {
            self.mishap(target, Mishap::SideEffect);
        }
    }

    fn is_spared_recharge(&mut self, used: &Use<'_>) -> bool {
        const SPARED: [Move; 4] = [
            Move::BLAST_BURN,
            Move::FRENZY_PLANT,
            Move::HYDRO_CANNON,
            Move::METEOR_ASSAULT,
        ];
        self.dex.has_rule(Mechanics::KNOCKOUTS_SPARE_RECHARGE)
            && SPARED.contains(&used.data.id)
            && self.fainted(used.target())
    }

    /// A substitute keeps side effects off, except for generation 1's confusion.
    fn is_screened_from(&self, used: &Use<'_>, secondary: &Secondary) -> bool {
        let confuses =
            self.generation == 1 && secondary.on_target.volatile == Some(Condition::Confusion);
        used.on_substitute && !(confuses && self.active(used.target()).substitute > 0)
    }

    fn can_take_hold(&self, used: &Use<'_>, impact: &Impact) -> bool {
        let target = used.target();
        let spared = |status| match (self.generation, status) {
            (1, Status::Paralysis) | (..=2, Status::Burn | Status::Freeze) => {
                self.is_type(target, used.move_type)
            }
            _ => false,
        };
        let last_hit = (self.generation > 2 && used.effect.one_side_effect.is_none())
            || used.hit + 1 >= used.data.hits.0;
        last_hit
            && (impact.boosts != Boosts::NONE
                || impact
                    .status
                    .is_some_and(|status| !spared(status) && self.can_get(target, status, true))
                || match impact.volatile {
                    Some(Condition::Flinch) => self.can_flinch(target),
                    Some(Condition::Confusion) => self.can_be_confused(target, true),
                    other => other.is_some(),
                })
    }
}
