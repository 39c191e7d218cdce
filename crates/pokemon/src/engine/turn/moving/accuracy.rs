//! Whether a move hits.

use crate::{
    dex::{Ability, Boost, MoveFlags, MoveTraits, Status, Type, Weather},
    engine::{
        state::{FieldCondition, Roles, Volatile},
        turn::{
            Engine, Origin, Use,
            rulebook::{Factor, Traits, UNCHANGED},
        },
    },
};

/// What each stage makes of an accuracy, in generations 2 to 4.
const LATER_PERCENT: [u32; 13] = [33, 36, 43, 50, 60, 75, 100, 133, 166, 200, 233, 266, 300];

impl Engine<'_> {
    pub(in crate::engine) fn is_out_of_reach(&self, used: &Use<'_>) -> bool {
        if self.has_role(used.target(), Roles::COMMANDING) {
            return used
                .effect
                .reaches
                .is_none_or(|places| !places.contains(&Volatile::Vanished));
        }
        let Some(place) = self.hiding_place(used.target()) else {
            return false;
        };
        let reaches = used
            .effect
            .reaches
            .is_some_and(|places| places.contains(&place));
        !reaches && !self.is_sure_to_hit(used)
    }

    #[inline(always)]
    fn is_sure_to_hit(&self, used: &Use<'_>) -> bool {
        let own_toxic = self.generation >= 6
            && used.data.on_target.status == Some(Status::Toxic)
            && self.is_type(used.user, Type::Poison);
        let lulls_the_weary = self.generation == 1
            && used.data.on_target.status == Some(Status::Sleep)
            && self.has(used.target(), Volatile::MustRecharge);
        self.is(used.user, Traits::NOTHING_MISSES)
            || self.is(used.target(), Traits::NOTHING_MISSES)
            || own_toxic
            || lulls_the_weary
            || (self.has(used.user, Volatile::LockOn)
                && self.source(used.user, Volatile::LockOn) == used.target())
    }

    pub(in crate::engine) fn connects(&mut self, used: &Use<'_>) -> bool {
        let chance = self.hit_chance(used);
        self.clear(used.user, Volatile::MicleBerry);
        self.dice.hits(chance)
    }

    pub(in crate::engine) fn hit_chance(&self, used: &Use<'_>) -> f64 {
        let target = used.target();
        let tramples = self.generation >= 6
            && self.has(target, Volatile::Minimize)
            && used.has(MoveFlags::MINIMIZE);
        let accuracy = used
            .effect
            .accuracy
            .map_or(used.data.accuracy, |accuracy| accuracy(self, used));
        let Some(mut percent) = accuracy.map(u32::from) else {
            return 1.0;
        };
        let floats = self.has(target, Volatile::Telekinesis) && !used.is_one_hit_ko();
        let aided = self.has(used.user, Volatile::XAccuracy);
        if tramples
            || floats
            || aided
            || self.has(target, Volatile::GlaiveRush)
            || self.is_sure_to_hit(used)
        {
            return 1.0;
        }
        if used.data.traits.contains(MoveTraits::OHKO) && self.generation > 2 {
            // Generation 3's cartridges compare the wrong way, and lose a point.
            return f64::from(percent - u32::from(self.on_cartridge_of(3..=3))) / 100.0;
        }
        if used.origin == Origin::Intercepting && self.generation >= 3 {
            return 1.0;
        }
        if self.is(target, Traits::HALVES_STATUS_ACCURACY) && !used.is_attack() {
            percent = 50;
        }
        let stages = (
            self.active(used.user).stages[Boost::Accuracy],
            self.active(target).stages[Boost::Evasion],
        );
        if self.generation >= 3 && stages == (0, 0) && !self.may_have_factors(used) {
            return f64::from(percent) / 100.0;
        }
        self.modified_chance(used, percent)
    }

    /// False if no factor can apply to the move's accuracy.
    #[inline(always)]
    fn may_have_factors(&self, used: &Use<'_>) -> bool {
        self.is_double()
            || self.may_hook(used.user, |effect| effect.own_accuracy)
            || self.may_hook(used.target(), |effect| effect.foes_accuracy)
            || self.field().has(FieldCondition::Gravity)
            || self.field().weather == Some(Weather::Fog)
    }

    /// With the stages and the factors.
    #[inline(never)]
    fn modified_chance(&self, used: &Use<'_>, percent: u32) -> f64 {
        let (aim, evasion) = self.accuracy_stages(used);
        match self.generation {
            ..=2 => self.chance_in_256ths(used, percent, aim, evasion),
            3 | 4 if self.rules.game.is_some() => {
                self.chance_on_cartridge(used, percent, aim, evasion)
            }
            3 | 4 => {
                // The simulator keeps fractions here, and its roll is a whole number below the result.
                let staged = f64::from(percent) * stage_ratio(aim) * stage_ratio(-evasion);
                let factor = self.accuracy_factor(used);
                let scaled = if factor == UNCHANGED {
                    (staged - 1e-9).ceil()
                } else {
                    f64::from(scale(staged, factor))
                };
                scaled / 100.0
            }
            _ => {
                let scaled = scale(f64::from(percent), self.accuracy_factor(used));
                (f64::from(scaled) * stage_ratio((aim - evasion).clamp(-6, 6)) + 1e-9).floor()
                    / 100.0
            }
        }
    }

    fn accuracy_stages(&self, used: &Use<'_>) -> (i8, i8) {
        let (user, target) = (used.user, used.target());
        let aim = if self.is(target, Traits::IGNORES_STAGES) {
            0
        } else {
            self.active(user).stages[Boost::Accuracy]
        };
        let evasion = self.active(target).stages[Boost::Evasion];
        if self.on_cartridge_of(2..=3) && self.has(target, Volatile::Foresight) {
            // Generation 3 ignores even a lowered evasion. Generation 2 ignores both stages, unless they favour the user.
            return match self.generation {
                3 => (aim, 0),
                _ if evasion >= aim => (0, 0),
                _ => (aim, evasion),
            };
        }
        let ignored = used.data.traits.contains(MoveTraits::IGNORE_EVASION)
            || self.is(user, Traits::IGNORES_EVASION | Traits::IGNORES_STAGES)
            || (evasion > 0
                && (self.has(target, Volatile::Foresight)
                    || self.has(target, Volatile::MiracleEye)));
        (aim, if ignored { 0 } else { evasion })
    }

    /// Applies each factor in turn.
    #[inline(always)]
    fn by_each_factor(
        &self,
        used: &Use<'_>,
        mut value: u32,
        apply: impl Fn(u32, Factor) -> u32,
    ) -> u32 {
        let (user, target) = (used.user, used.target());
        for factor in self.covering_hooks(user, |effect| effect.own_accuracy) {
            value = apply(value, factor(self, user, used));
        }
        for factor in self.hooks(target, |effect| effect.foes_accuracy) {
            value = apply(value, factor(self, target, used));
        }
        if self.field().has(FieldCondition::Gravity) {
            value = apply(value, 6840);
        }
        if self.weather() == Some(Weather::Fog) {
            value = apply(value, 2458);
        }
        value
    }

    fn accuracy_factor(&self, used: &Use<'_>) -> Factor {
        self.by_each_factor(used, UNCHANGED, |all, factor| (all * factor + 2048) >> 12)
    }

    /// Generations 3 and 4 set the two stages against each other, and round down after each factor.
    fn chance_on_cartridge(&self, used: &Use<'_>, percent: u32, aim: i8, evasion: i8) -> f64 {
        let felt = |who, stage: i8| {
            let is_doubled =
                stage != 0 && self.generation == 4 && self.ability(who) == Ability::SIMPLE;
            stage * (1 + i8::from(is_doubled))
        };
        let stage = (felt(used.user, aim) - felt(used.target(), evasion)).clamp(-6, 6);
        let staged = percent * LATER_PERCENT[(stage + 6) as usize] / 100;
        let in_percent = |factor: Factor| (factor * 100 + UNCHANGED / 2) / UNCHANGED;
        let scaled =
            self.by_each_factor(used, staged, |all, factor| all * in_percent(factor) / 100);
        f64::from(scaled) / 100.0
    }

    fn chance_in_256ths(&self, used: &Use<'_>, percent: u32, aim: i8, evasion: i8) -> f64 {
        const FIRST: [u32; 13] = [25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400];

        let table = if self.generation == 1 {
            FIRST
        } else {
            LATER_PERCENT
        };
        let mut odds = percent * 255 / 100;
        if used.data.traits.contains(MoveTraits::OHKO) && self.generation == 2 {
            odds += 2 * u32::from(
                self.level(used.user)
                    .saturating_sub(self.level(used.target())),
            );
        }
        for stage in [aim, -evasion] {
            odds = odds * table[(stage + 6) as usize] / 100;
        }
        // Bright Powder, the only modifier, takes a flat 20.
        let dazzled = if self.accuracy_factor(used) < UNCHANGED {
            20
        } else {
            0
        };
        match odds.clamp(1, 255).saturating_sub(dazzled) {
            255 if self.generation == 2 => 1.0,
            odds => f64::from(odds) / 256.0,
        }
    }
}

fn stage_ratio(stage: i8) -> f64 {
    let steps = f64::from(stage.abs());
    if stage >= 0 {
        (3.0 + steps) / 3.0
    } else {
        3.0 / (3.0 + steps)
    }
}

/// Rounds to the nearest, and a half down.
fn scale(value: f64, factor: Factor) -> u32 {
    ((value * f64::from(factor)) as u32 + 2047) / UNCHANGED
}
