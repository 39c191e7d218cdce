//! What a hit would do: the bridge to `damage`, with its answers cached.

use rustc_hash::FxHashMap;

use super::{Battle, Luck, Use};
use crate::{
    damage::{
        self, Attack, Battler, Circumstances, FieldConditions, HpSpan, Pair, SideConditions,
        Volatiles,
    },
    dex::{Boost, Category, Item, Move, MoveFlags, Stat, Status, Type, Types},
    duel::{
        health::Rolls,
        marks::{Mark, MarkSet},
        state::{BySide, Side},
    },
};

/// Chances of a critical hit are in 768ths, which fits both 1/24 and n/256.
const CRIT_SCALE: u16 = 768;

#[derive(Clone, Copy)]
pub(in crate::duel) struct Forecast {
    pub move_type: Type,
    pub category: Category,
    pub flags: MoveFlags,
    pub effectiveness: i8,
    pub blocked: bool,
    pub spends_user_item: bool,
    pub spends_target_item: bool,
    pub crit_chance: f64,
    pub plain: Rolls,
    pub critical: Rolls,
    /// The two above, by their chances.
    pub mixed: Rolls,
    user_hp: HpSpan,
    target_hp: HpSpan,
}

#[derive(PartialEq, Eq, Hash)]
struct Question {
    user: Battler,
    target: Battler,
    field: damage::Field,
    attack: Attack,
    crit_odds: u16,
    attack_cuts: u8,
}

#[derive(Default)]
pub(super) struct Forecasts {
    answers: Vec<Forecast>,
    /// One answer for each span of HP that the damage tells apart.
    by_question: FxHashMap<Question, Vec<u32>>,
}

const VOLATILES: [(Mark, Volatiles); 15] = [
    (Mark::FlashFire, Volatiles::FLASH_FIRE),
    (Mark::Charged, Volatiles::CHARGE),
    (Mark::SlowStart, Volatiles::SLOW_START),
    (Mark::Unburdened, Volatiles::UNBURDEN),
    (Mark::GemLit, Volatiles::GEM),
    (Mark::ShellHolds, Volatiles::TERA_SHELL),
    (Mark::Identified, Volatiles::FORESIGHT),
    (Mark::Downed, Volatiles::GROUNDED),
    (Mark::MagnetRise, Volatiles::MAGNET_RISE),
    (Mark::Exposed, Volatiles::GLAIVE_RUSH),
    (Mark::Minimized, Volatiles::MINIMIZE),
    (Mark::Curled, Volatiles::DEFENSE_CURL),
    (Mark::Underground, Volatiles::UNDERGROUND),
    (Mark::Underwater, Volatiles::UNDERWATER),
    (Mark::InSky, Volatiles::IN_THE_SKY),
];
const SIDE_CONDITIONS: [(Mark, SideConditions); 5] = [
    (Mark::Reflect, SideConditions::REFLECT),
    (Mark::LightScreen, SideConditions::LIGHT_SCREEN),
    (Mark::AuroraVeil, SideConditions::AURORA_VEIL),
    (Mark::Tailwind, SideConditions::TAILWIND),
    (Mark::LuckyChant, SideConditions::LUCKY_CHANT),
];
/// Marks that nearly every fighter has, and that damage does not depend on.
const COMMON: MarkSet = MarkSet::of(&[Mark::Settled, Mark::ChoiceLock]);

/// Equally likely amounts as outcomes whose chances sum to `total`.
pub(super) fn evenly(amounts: &[u32], total: f64) -> impl Iterator<Item = (u16, f64)> {
    // No Pokémon has this much HP, and the cap keeps vectors of HP less damage within 16 bits.
    const ENOUGH: u32 = 30_000;
    amounts
        .iter()
        .map(move |&amount| (amount.min(ENOUGH) as u16, total / amounts.len() as f64))
}

impl Battle<'_> {
    /// The fighter as the damage formula sees it, with no HP filled in.
    pub(super) fn battler(&self, side: Side) -> Battler {
        let (fighter, base) = (self.fighter(side), &self.backdrop.battlers[side]);
        let mut battler = Battler {
            species: fighter.forme,
            types: if base.tera.is_some() {
                base.types
            } else {
                fighter.types
            },
            stats: fighter.stats,
            hp: 0,
            boosts: fighter.stages,
            status: fighter.status,
            ability: fighter.ability,
            item: fighter.item,
            ..*base
        };
        battler.stats[Stat::Hp] /= self.hp_scale(side);
        if fighter.marks.are_all_in(COMMON) {
            return battler;
        }
        let marks = &fighter.marks;
        battler.volatiles.extend(
            VOLATILES
                .iter()
                .filter(|pair| marks.has(pair.0))
                .map(|pair| pair.1),
        );
        battler.side.extend(
            SIDE_CONDITIONS
                .iter()
                .filter(|pair| marks.has(pair.0))
                .map(|pair| pair.1),
        );
        if marks.has(Mark::RaisedStat) {
            battler.boosted_stat = Some(Stat::ALL[usize::from(marks.count(Mark::RaisedStat))]);
        }
        battler.times_hit = battler
            .times_hit
            .saturating_add(marks.count(Mark::TimesHit));
        battler
    }

    /// A Dynamaxed Pokémon's HP is doubled here, but not for the formula.
    fn hp_scale(&self, side: Side) -> u16 {
        1 + u16::from(
            self.backdrop.battlers[side]
                .volatiles
                .contains(Volatiles::DYNAMAX),
        )
    }

    pub(super) fn damage_field(&self) -> damage::Field {
        let mut conditions = self.backdrop.conditions;
        if self.field_has(Mark::Gravity) {
            conditions |= FieldConditions::GRAVITY;
        }
        damage::Field {
            weather: self.state.field.weather,
            terrain: self.state.field.terrain,
            conditions,
        }
    }

    /// What the next hit of the move would do. Where that depends on HP, this splits the path.
    pub(in crate::duel) fn forecast(&mut self, used: &Use<'_>) -> Forecast {
        let (user, target) = (used.user, used.target());
        loop {
            let index = self.tree.recall().unwrap_or_else(|| {
                let index = self.look_up(used);
                self.tree.keep(index)
            });
            let forecast = self.forecasts.answers[index as usize];
            let spans = [(user, forecast.user_hp), (target, forecast.target_hp)];
            let exact = spans.into_iter().find(|&(side, span)| {
                let (low, high) = self.tree.hp_bounds(side);
                span.least == span.most && low < high
            });
            if let Some((side, _)) = exact {
                self.tree.hp(side);
            } else if spans
                .into_iter()
                .all(|(side, span)| self.tree.hp_at_most(side, span.most))
            {
                return forecast;
            }
        }
    }

    /// The forecast for the least HP that each side may have.
    fn look_up(&mut self, used: &Use<'_>) -> u32 {
        let hp = BySide(Side::BOTH.map(|side| self.tree.hp_bounds(side).0));
        let (user_hp, target_hp) = (hp[used.user], hp[used.target()]);
        let question = Question {
            user: self.battler(used.user),
            target: self.battler(used.target()),
            field: self.damage_field(),
            attack: self.attack(used),
            crit_odds: self.crit_odds(used),
            attack_cuts: self.count(used.user, Mark::AttackCuts),
        };
        let known = self
            .forecasts
            .by_question
            .get(&question)
            .into_iter()
            .flatten()
            .copied()
            .find(|&index| {
                let answer = &self.forecasts.answers[index as usize];
                answer.user_hp.contains(user_hp) && answer.target_hp.contains(target_hp)
            });
        known.unwrap_or_else(|| {
            let answer = self.calculate(&question, used.user, hp);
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

    fn calculate(&mut self, question: &Question, side: Side, hp: BySide<u16>) -> Forecast {
        let (user_scale, target_scale) = (self.hp_scale(side), self.hp_scale(side.foe()));
        let user = Battler {
            hp: hp[side].div_ceil(user_scale),
            ..question.user
        };
        let target = Battler {
            hp: hp[side.foe()].div_ceil(target_scale),
            ..question.target
        };
        let cut_user = if self.generation == 1 {
            cut_attack(
                user,
                question.attack_cuts,
                self.staged_stat(side, Stat::Atk),
            )
        } else {
            user
        };
        let plain = Pair::new(self.dex, &cut_user, &target, question.field).hit(&question.attack);
        let critical = match question.crit_odds {
            0 => plain,
            _ => Pair::new(self.dex, &user, &target, question.field).hit(&Attack {
                crit: true,
                ..question.attack
            }),
        };
        let crit_chance = match (plain.crit, critical.crit) {
            (true, _) => 1.0,
            (false, true) => f64::from(question.crit_odds) / f64::from(CRIT_SCALE),
            (false, false) => 0.0,
        };
        let both = |a: HpSpan, b: HpSpan, hp: u16, scale: u16| HpSpan {
            least: a
                .least
                .max(b.least)
                .saturating_mul(scale)
                .saturating_sub(scale - 1)
                .min(hp),
            most: a.most.min(b.most).saturating_mul(scale).max(hp),
        };
        // Damage beyond the target's HP is all alike, and would only lengthen the vectors.
        let enough = self.max_hp(side.foe());
        let mixed =
            evenly(&plain.rolls, 1.0 - crit_chance).chain(evenly(&critical.rolls, crit_chance));
        let table = &mut self.tree.rolls;
        Forecast {
            move_type: plain.move_type,
            category: plain.category,
            flags: plain.flags,
            effectiveness: plain.effectiveness,
            blocked: plain.blocked,
            spends_user_item: plain.spent_user_item,
            spends_target_item: plain.spent_target_item,
            crit_chance,
            plain: table.add(evenly(&plain.rolls, 1.0)),
            critical: table.add(evenly(&critical.rolls, 1.0)),
            mixed: table.add(mixed.map(|(damage, chance)| (damage.min(enough), chance))),
            user_hp: both(plain.user_hp, critical.user_hp, hp[side], user_scale),
            target_hp: both(
                plain.target_hp,
                critical.target_hp,
                hp[side.foe()],
                target_scale,
            ),
        }
    }

    fn attack(&self, used: &Use<'_>) -> Attack {
        let (user, target) = (used.user, used.target());
        let mut attack = self
            .backdrop
            .attack
            .map_or(Attack::new(used.data.id), |given| given.0);
        (attack.hit, attack.power) = (used.hit, used.power.or(attack.power));
        attack.repeats = attack
            .repeats
            .saturating_add(self.count(user, Mark::Streak));
        if self.backdrop.attack.is_none() {
            let facts = [
                (Circumstances::MOVES_LAST, self.has_moved(target)),
                (Circumstances::USER_HURT, self.has(user, Mark::Struck)),
                (Circumstances::TARGET_HURT, self.has(target, Mark::Hurt)),
                (
                    Circumstances::LAST_MOVE_FAILED,
                    self.has(user, Mark::FailedLast),
                ),
                (
                    Circumstances::STATS_LOWERED,
                    self.has(user, Mark::StatsLowered),
                ),
                (Circumstances::TARGET_SWITCHED_IN, self.switching_in),
            ];
            attack.circumstances = facts
                .into_iter()
                .filter(|fact| fact.1)
                .map(|fact| fact.0)
                .collect();
        }
        attack
    }

    fn crit_odds(&self, used: &Use<'_>) -> u16 {
        let user = used.user;
        if self.luck == Luck::RollsOnly {
            return 0;
        }
        let extra: u8 = self
            .hooks(user, |effect| effect.crit_stages)
            .map(|stages| stages(self, user))
            .sum();
        if self.generation == 1 {
            let base = self.dex.species(self.fighter(user).forme).base_stats[Stat::Spe] / 2;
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
            _ => &[32, 96, 384, CRIT_SCALE],
        };
        let stage = usize::from(used.data.crit_ratio.saturating_sub(1)) + usize::from(extra);
        by_stage[stage.min(by_stage.len() - 1)]
    }

    /// A hit in confusion before generation 5, which goes through the whole formula.
    pub(super) fn typeless_hit_on_itself(&self, used: &Use<'_>, power: u8) -> Vec<u32> {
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
        let rolls = Pair::new(self.dex, &itself, &itself, self.damage_field())
            .hit(&attack)
            .rolls;
        rolls[if self.generation == 2 {
            rolls.len() - 1
        } else {
            0
        }..]
            .to_vec()
    }
}

/// In generation 1 a burn may have halved Attack more than once, or not at all.
fn cut_attack(mut user: Battler, cuts: u8, staged_attack: u32) -> Battler {
    if cuts != u8::from(user.status == Some(Status::Burn)) {
        user.stats[Stat::Atk] = (staged_attack >> cuts).max(1) as u16;
        user.boosts[Boost::Atk] = 0;
        user.status = None;
    }
    user
}
