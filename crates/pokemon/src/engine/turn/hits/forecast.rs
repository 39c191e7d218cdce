//! What a hit would do: the bridge to `damage`. Exact dice cache its answers.

use crate::dex::Mechanics;
use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use crate::{conditions::SideCondition, dex::Ability};
use crate::{
    damage::{self, Attack, Battler, HpSpan, Outcome, Pair},
    dex::{Category, Item, Move, MoveFlags, Stat, Type, Types},
    engine::{
        dice::{Crits, Dice, Rolls},
        state::{Roles, Slot, Volatile},
        turn::{Engine, Use},
    },
};

/// Chances of a critical hit are in 768ths, which fits both 1/24 and n/256.
pub(in crate::engine) const CRIT_SCALE: u16 = 768;

/// Dice that sample have already drawn the critical hit and the roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::engine) struct Forecast {
    pub move_type: Type,
    pub category: Category,
    pub flags: MoveFlags,
    pub effectiveness: i8,
    pub blocked: bool,
    pub spends_user_item: bool,
    pub spends_target_item: bool,
    pub crit_chance: f64,
    /// Whether a critical hit would be bad luck for the target, and not a matter of course.
    pub crit_is_luck: bool,
    pub plain: Rolls,
    pub critical: Rolls,
    /// The two above, by their chances.
    pub mixed: Rolls,
    user_hp: HpSpan,
    target_hp: HpSpan,
}

/// All that a hit depends on, except HP.
#[derive(PartialEq, Eq, Hash)]
pub(in crate::engine) struct Question {
    user: Battler,
    target: Battler,
    field: damage::Field,
    attack: Attack,
    pub crit_odds: u16,

    on_substitute: bool,
}

#[derive(Default)]
pub(in crate::engine) struct Forecasts {
    answers: Vec<Forecast>,
    /// One answer for each span of HP that the damage tells apart.
    by_question: FxHashMap<Question, Vec<u32>>,
}

/// No Pokémon has this much HP, and the cap keeps vectors of HP less damage within 16 bits.
pub(super) const ENOUGH: u32 = 30_000;

/// Equally likely amounts as outcomes whose chances sum to `total`.
pub(in crate::engine) fn evenly(amounts: &[u32], total: f64) -> impl Iterator<Item = (u16, f64)> {
    amounts
        .iter()
        .map(move |&amount| (amount.min(ENOUGH) as u16, total / amounts.len() as f64))
}

impl Forecast {
    pub(super) fn certain(outcome: &Outcome, rolls: Rolls) -> Self {
        Self {
            move_type: outcome.move_type,
            category: outcome.category,
            flags: outcome.flags,
            effectiveness: outcome.effectiveness,
            blocked: outcome.blocked,
            spends_user_item: outcome.spent_user_item,
            spends_target_item: outcome.spent_target_item,
            crit_chance: f64::from(outcome.crit),
            crit_is_luck: false,
            plain: rolls,
            critical: rolls,
            mixed: rolls,
            user_hp: outcome.user_hp,
            target_hp: outcome.target_hp,
        }
    }

    /// With this HP for the user and the target.
    #[inline]
    pub(super) fn holds_at(&self, hp: [u16; 2]) -> bool {
        self.user_hp.contains(hp[0]) && self.target_hp.contains(hp[1])
    }
}

impl Engine<'_> {
    /// What the next hit of the move would do. Where that depends on HP, this splits the path.
    #[inline]
    pub(in crate::engine) fn forecast(&mut self, used: &Use<'_>) -> Forecast {
        match self.dice {
            Dice::Sample(_) => self.draw_forecast(used),
            Dice::Every(_) => self.split_forecast(used),
        }
    }

    #[inline(never)]
    fn split_forecast(&mut self, used: &Use<'_>) -> Forecast {
        let (user, target) = (used.user, used.target());
        loop {
            let index = self.dice.recall().unwrap_or_else(|| {
                let index = self.look_up(used);
                self.dice.keep(index)
            });
            let forecast = self.forecasts.answers[index as usize];
            let spans = [(user, forecast.user_hp), (target, forecast.target_hp)];
            let exact = spans.into_iter().find(|&(who, span)| {
                let (low, high) = self.dice.hp_bounds(who);
                span.least == span.most && low < high
            });
            if let Some((who, _)) = exact {
                self.dice.hp(who);
            } else if spans
                .into_iter()
                .all(|(who, span)| self.dice.hp_at_most(who, span.most))
            {
                return forecast;
            }
        }
    }

    #[inline(never)]
    fn draw_forecast(&mut self, used: &Use<'_>) -> Forecast {
        let crit_odds = self.crit_odds(used);
        let told = self.dice.scripted_hit(
            used.user,
            used.target(),
            f64::from(crit_odds) / f64::from(CRIT_SCALE),
        );
        let lucky = told.map_or_else(
            || self.dice.one_of(CRIT_SCALE.into()) < usize::from(crit_odds),
            |told| told.1,
        );
        let (hit, dice) = self.remembered_hit(used, lucky);
        let count = hit.rolls.len();
        let roll = Rolls::Fixed(
            hit.rolls[told.map_or_else(
                || dice.one_of(count),
                |told| usize::from(told.0) * count / 16,
            )],
        );
        Forecast {
            crit_is_luck: lucky && crit_odds < CRIT_SCALE,
            plain: roll,
            critical: roll,
            mixed: roll,
            ..hit.forecast
        }
    }

    /// The most HP that the user and the target may have.
    #[inline]
    pub(in crate::engine) fn most_hp(&self, used: &Use<'_>) -> [u16; 2] {
        used.pair().map(|who| self.dice.hp_bounds(who).1)
    }

    #[inline]
    pub(in crate::engine) fn question(&self, used: &Use<'_>) -> Question {
        let (user, target) = self.combatants(used);
        Question {
            user,
            target,
            field: self.damage_field(),
            attack: self.attack(used),
            crit_odds: self.crit_odds(used),

            on_substitute: used.on_substitute,
        }
    }

    /// The forecast for the least HP that each side may have.
    fn look_up(&mut self, used: &Use<'_>) -> u32 {
        let hp = used.pair().map(|who| self.dice.hp_bounds(who).0);
        let question = self.question(used);
        let known = self
            .forecasts
            .by_question
            .get(&question)
            .into_iter()
            .flatten()
            .copied()
            .find(|&index| self.forecasts.answers[index as usize].holds_at(hp));
        known.unwrap_or_else(|| {
            let answer = self.calculate(&question, used.pair(), hp);
            let index = self.forecasts.answers.len() as u32;
            self.forecasts.answers.push(answer);
            self.forecasts
                .by_question
                .entry(question)
                .or_default()
                .push(index);
            index
        })
    }

    /// One hit by the first of the pair on the second, critical or not.
    #[inline]
    pub(in crate::engine) fn outcome(
        &self,
        question: &Question,
        pair: [Slot; 2],
        hp: [u16; 2],
        crit: bool,
    ) -> Outcome {
        let mut user = Battler {
            hp: hp[0].div_ceil(self.hp_scale(pair[0])),
            ..question.user
        };
        let mut target = Battler {
            hp: hp[1].div_ceil(self.hp_scale(pair[1])),
            ..question.target
        };
        if self.generation == 1 && crit {
            // A critical hit goes by their own stats, whatever they have turned into.
            for (battler, who) in [(&mut user, pair[0]), (&mut target, pair[1])] {
                if self.has(who, Volatile::Transformed) {
                    battler.stats = self.set(who).stats();
                }
            }
        }
        let attack = Attack {
            crit: crit || question.attack.crit,
            ..question.attack
        };
        let outcome = Pair::new(self.dex, &user, &target, question.field).hit(&attack);
        if !(question.on_substitute && outcome.spent_target_item) {
            return outcome;
        }
        // A berry does not weaken a hit on a substitute.
        Pair::new(
            self.dex,
            &user,
            &Battler {
                item: Item::NONE,
                ..target
            },
            question.field,
        )
        .hit(&attack)
    }

    fn calculate(&mut self, question: &Question, pair: [Slot; 2], hp: [u16; 2]) -> Forecast {
        let plain = self.outcome(question, pair, hp, false);
        let critical = if question.crit_odds == 0 {
            plain
        } else {
            self.outcome(question, pair, hp, true)
        };
        let crit_chance = match (plain.crit, critical.crit) {
            (true, _) => 1.0,
            (false, true) => f64::from(question.crit_odds) / f64::from(CRIT_SCALE),
            (false, false) => 0.0,
        };
        let both = |a: HpSpan, b: HpSpan, role: usize| {
            let scale = self.hp_scale(pair[role]);
            HpSpan {
                least: a
                    .least
                    .max(b.least)
                    .saturating_mul(scale)
                    .saturating_sub(scale - 1)
                    .min(hp[role]),
                most: a.most.min(b.most).saturating_mul(scale).max(hp[role]),
            }
        };
        let (user_hp, target_hp) = (
            both(plain.user_hp, critical.user_hp, 0),
            both(plain.target_hp, critical.target_hp, 1),
        );
        // Damage beyond the target's HP is all alike, and would only lengthen the vectors.
        let enough = if question.on_substitute {
            u16::MAX
        } else {
            self.max_hp(pair[1])
        };
        let mixed =
            evenly(&plain.rolls, 1.0 - crit_chance).chain(evenly(&critical.rolls, crit_chance));
        Forecast {
            crit_chance,
            crit_is_luck: crit_chance < 1.0,
            critical: self.dice.rolls(evenly(&critical.rolls, 1.0)),
            mixed: self
                .dice
                .rolls(mixed.map(|(damage, chance)| (damage.min(enough), chance))),
            user_hp,
            target_hp,
            ..Forecast::certain(&plain, self.dice.rolls(evenly(&plain.rolls, 1.0)))
        }
    }

    #[inline(never)]
    fn extra_crit_stages(&self, user: Slot) -> u8 {
        let hooks = self.hooks(user, |effect| effect.crit_stages);
        hooks.map(|stages| stages(self, user)).sum()
    }

    #[inline(always)]
    fn crit_odds(&self, used: &Use<'_>) -> u16 {
        let user = used.user;
        if self.dice.luck().crits[user] == Crits::Never {
            return 0;
        }
        let extra = match self.may_hook(user, |effect| effect.crit_stages) {
            true => self.extra_crit_stages(user),
            false => 0,
        };
        if self.generation == 1 {
            let base = self.dex.species(self.set(user).species).base_stats[Stat::Spe] / 2;
            // Focus Energy divides where it was meant to multiply.
            let focused = if extra > 0 {
                base / 2
            } else {
                (base * 2).min(255)
            };
            return 3 * if used.data.crit_ratio > 1 {
                (focused * 4).min(255)
            } else {
                focused / 2
            };
        }
        let by_stage: &[u16] = match self.generation {
            2 => &[51, 96, 192, 255, 384],
            3..=5 => &[48, 96, 192, 256, 384],
            6 => &[48, 96, 384, CRIT_SCALE],
            _ if self.dex.has_rule(Mechanics::CRITS_ONE_IN_16) => &[48, 96, 384, CRIT_SCALE],
            _ => &[32, 96, 384, CRIT_SCALE],
        };
        let stage = usize::from(
            used.effect
                .crit_stage
                .unwrap_or(used.data.crit_ratio.saturating_sub(1))
                + extra
                + (self.active(user).teamwork.roles & Roles::CHEERS)
                    .bits()
                    .count_ones() as u8,
        );
        by_stage[stage.min(by_stage.len() - 1)]
    }

    /// The rolls of the next hit if it is not critical.
    pub(in crate::engine) fn plain_rolls(&mut self, used: &Use<'_>) -> Rolls {
        let outcome = self.outcome(&self.question(used), used.pair(), self.most_hp(used), false);
        self.dice.rolls(evenly(&outcome.rolls, 1.0))
    }

    /// A hit in confusion before generation 5, which goes through the whole formula.
    pub(in crate::engine) fn typeless_hit_on_itself(
        &self,
        used: &Use<'_>,
        power: u8,
    ) -> ArrayVec<u32, 16> {
        let mut itself = Battler {
            hp: self.max_hp(used.user),
            ..self.battler(used.user)
        };
        let mut attack = Attack {
            power: Some(power),
            ..Attack::new(Move::STRUGGLE)
        };
        // Generation 2 still halves Defense if the move that was meant is an explosion.
        if self.generation == 2 && used.data.self_destruct.is_some() {
            attack.id = used.data.id;
            itself.types = Types::single(Type::Typeless);
            itself.item = Item::NONE;
        }
        let mut target = itself;
        if self.generation >= 3 {
            target.side = target.side.without(&SideCondition::SCREENS);
        }
        // The cartridges stop before the types and the late factors, but take the hit for a Normal one until then.
        if self.on_cartridge_of(3..=4) {
            attack.id = Move::POUND;
            (itself.types, target.types) =
                (Types::single(Type::Typeless), Types::single(Type::Typeless));
            if matches!(itself.ability, Ability::TECHNICIAN | Ability::WONDER_GUARD) {
                (itself.ability, target.ability) = (Ability::NONE, Ability::NONE);
            }
            if matches!(itself.item, Item::LIFE_ORB | Item::CHILAN_BERRY) {
                (itself.item, target.item) = (Item::NONE, Item::NONE);
            }
        }
        let rolls = Pair::new(self.dex, &itself, &target, self.damage_field())
            .hit(&attack)
            .rolls;
        rolls[if self.generation == 2 {
            rolls.len() - 1
        } else {
            0
        }..]
            .iter()
            .copied()
            .collect()
    }
}
