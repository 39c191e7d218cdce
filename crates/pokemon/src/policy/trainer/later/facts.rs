//! What a row may ask about one move. "It" is the trainer's Pokémon, and "the foe" is the player's.

use std::{cmp::Ordering, ops::Deref};

use super::{
    context::Context, effect::Effect, games::Games, listed::Listed, outlook::Effectiveness,
    speed::Hurried,
};
use crate::{
    conditions::{SideCondition, Volatile as V},
    dex::{Ability as A, Boost, Category, Gender, Item, Move, Status, Type, Types, Weather},
    policy::trainer::{Battler, PartyMember},
};

/// How an attack compares with the foe's HP and with the user's other attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Verdict {
    pub knocks_out: bool,
    pub outdone: bool,
    /// By one of its own attacks, or by one of its ally's.
    pub outdone_in_pair: bool,
}

bitflags::bitflags! {
    /// The facts that the commonest rows [need](super::row::Row::needs).
    #[derive(Clone, Copy, Debug)]
    pub(super) struct Signs: u8 {
        const IMMUNE = 1;
        const FOURFOLD = 1 << 1;
        const KNOCKS_OUT = 1 << 2;
        /// The foe may have an ability that generations 3 and 4 expect to stop some move.
        const GUARDED = 1 << 3;
    }
}

#[derive(Clone, Copy)]
pub(super) struct Facts<'a> {
    pub context: &'a Context<'a>,
    /// Whole percents of the maximum, rounded down.
    pub hp: u8,
    pub foe_hp: u8,
    pub guesses: [A; 2],
    /// The same, or none if the user's Mold Breaker gets past them.
    pub guards: [A; 2],
    /// `Greater` is the user first.
    pub order: Ordering,
    pub hurried: Hurried,
    pub slot: usize,
    pub mv: &'a Listed,
    pub effectiveness: Effectiveness,
    pub verdict: Verdict,
    /// The real weather, or with none what generation 3 [takes for it](super::phantom_weather).
    pub weather: Option<Weather>,
    /// A coin, tossed anew for each row, that settles an unknown ability or a tie in Speed.
    pub heads: bool,
}

impl<'a> Deref for Facts<'a> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        self.context
    }
}

/// The stats whose raising a trainer fears or treasures.
const TREASURED: [Boost; 5] = [
    Boost::Atk,
    Boost::Def,
    Boost::Spa,
    Boost::Spd,
    Boost::Evasion,
];
const MISSED: [Boost; 5] = [
    Boost::Atk,
    Boost::Def,
    Boost::Spa,
    Boost::Spd,
    Boost::Accuracy,
];

impl<'a> Facts<'a> {
    /// With no move in hand yet.
    #[inline(always)]
    pub(super) fn new(context: &'a Context<'a>, hurried: Hurried) -> Self {
        let guesses = context.guesses_at(&context.foe);
        Self {
            context,
            hp: context.user.percent(),
            foe_hp: context.foe.percent(),
            guesses,
            guards: guesses.map(|it| Context::guarding_ability(context.user.own_ability(), it)),
            order: context.order(&context.user, &context.foe, hurried),
            hurried,
            slot: 0,
            mv: &Listed::NOTHING,
            effectiveness: Effectiveness::Ordinary,
            verdict: Verdict::default(),
            weather: context.view.weather,
            heads: true,
        }
    }

    /// Those that are the same for every move.
    #[inline]
    pub(super) fn common_signs(&self) -> Signs {
        let stops = |it: A| {
            matches!(
                it,
                A::VOLT_ABSORB
                    | A::MOTOR_DRIVE
                    | A::WATER_ABSORB
                    | A::FLASH_FIRE
                    | A::LEVITATE
                    | A::WONDER_GUARD
                    | A::SOUNDPROOF
            )
        };
        match stops(self.guesses[0]) || stops(self.guesses[1]) {
            true => Signs::GUARDED,
            false => Signs::empty(),
        }
    }

    /// Those of the move in hand.
    #[inline]
    pub(super) fn own_signs(&self) -> Signs {
        let mut signs = Signs::empty();
        signs.set(Signs::IMMUNE, self.immune());
        signs.set(
            Signs::FOURFOLD,
            self.effectiveness == Effectiveness::Fourfold,
        );
        signs.set(Signs::KNOCKS_OUT, self.verdict.knocks_out);
        signs
    }

    pub(super) fn needs_coin(&self) -> bool {
        self.guesses[0] != self.guesses[1] || self.order.is_eq() || self.is_double()
    }

    // Speed

    pub(super) fn slower(&self) -> bool {
        self.order.is_lt()
    }

    pub(super) fn faster(&self) -> bool {
        self.order.is_gt() || self.order.is_eq() && self.heads
    }

    /// Many limits are laxer for the slower Pokémon.
    pub(super) fn by_speed(&self, if_slower: u8, otherwise: u8) -> u8 {
        if self.slower() { if_slower } else { otherwise }
    }

    // Abilities and items

    pub(super) fn guess(&self) -> A {
        self.guesses[usize::from(!self.heads)]
    }

    pub(super) fn seems(&self, any: &[A]) -> bool {
        any.contains(&self.guess())
    }

    /// The guess, unless the user's Mold Breaker gets past it.
    pub(super) fn guard(&self) -> A {
        self.guards[usize::from(!self.heads)]
    }

    pub(super) fn ability(&self) -> A {
        self.user.own_ability()
    }

    /// Emerald looks up what it noted in the wrong table, and so never knows the foe's item.
    pub(super) fn known_item(&self) -> Item {
        if self.foe.item_known && self.game != Games::EMERALD {
            self.foe.item
        } else {
            Item::NONE
        }
    }

    // Types

    pub(super) fn immune(&self) -> bool {
        self.effectiveness == Effectiveness::Immune
    }

    /// From generation 4 an immunity counts too.
    pub(super) fn resisted(&self) -> bool {
        matches!(
            self.effectiveness,
            Effectiveness::Half | Effectiveness::Quarter
        ) || self.immune() && !self.game.is_third()
    }

    pub(super) fn super_effective(&self) -> bool {
        matches!(
            self.effectiveness,
            Effectiveness::Double | Effectiveness::Fourfold
        )
    }

    /// Generation 3 takes a fourfold hit to be stopped too.
    pub(super) fn wonder_guarded(&self) -> bool {
        let pierces = self.effectiveness == Effectiveness::Double
            || self.super_effective() && !self.game.is_third();
        self.guard() == A::WONDER_GUARD && !pierces
    }

    /// Whether either of the foe's types has attacks of this category in generation 3.
    pub(super) fn foe_type_is(&self, category: Category) -> bool {
        self.foe
            .types
            .iter()
            .any(|each| each.early_category() == category)
    }

    pub(super) fn opposite_genders(&self) -> bool {
        matches!(
            (self.user.gender, self.foe.gender),
            (Gender::Male, Gender::Female) | (Gender::Female, Gender::Male)
        )
    }

    // Stages

    pub(super) fn stage(&self, boost: Boost) -> i8 {
        self.user.boosts[boost]
    }

    pub(super) fn foe_stage(&self, boost: Boost) -> i8 {
        self.foe.boosts[boost]
    }

    pub(super) fn maxed(&self, boost: Boost) -> bool {
        self.stage(boost)
            >= if self.doubles_stages(self.ability()) {
                3
            } else {
                6
            }
    }

    // Moves

    pub(super) fn is(&self, any: &[Move]) -> bool {
        any.contains(&self.mv.id)
    }

    pub(super) fn knows(&self, any: &[Move]) -> bool {
        self.user.knows(any)
    }

    pub(super) fn knows_effect(&self, any: &[Effect]) -> bool {
        self.each(self.user.moves)
            .any(|listed| any.contains(&listed.effect))
    }

    /// The foe's last move.
    pub(super) fn last(&self) -> &Listed {
        self.listed(self.foe.last_move)
    }

    /// The foe's moves in the order seen. Its last one is noted just before the trainer chooses.
    fn shown(&self) -> impl Iterator<Item = &Listed> {
        let mut seen = self.foe.seen_moves;
        if let Some(place) = seen
            .iter_mut()
            .find(|id| id.is_none() || **id == self.foe.last_move)
        {
            *place = self.foe.last_move;
        }
        self.each(seen)
    }

    pub(super) fn has_shown(&self, any: &[Move]) -> bool {
        self.shown().any(|listed| any.contains(&listed.id))
    }

    /// FireRed's answer is always yes.
    pub(super) fn has_shown_effect(&self, any: &[Effect]) -> bool {
        self.game == Games::FIRE_RED || self.shown().any(|listed| any.contains(&listed.effect))
    }

    /// As [`Self::has_shown_effect`], but Emerald recalls only as many moves as its own Pokémon has.
    pub(super) fn recalls_effect(&self, any: &[Effect]) -> bool {
        if self.game != Games::EMERALD {
            return self.has_shown_effect(any);
        }
        let mut recalled = self.shown().take(self.user.moves.iter().flatten().count());
        recalled.any(|listed| any.contains(&listed.effect))
    }

    pub(super) fn can_use_last_resort(&self) -> bool {
        let others = self.user.moves.iter().flatten().count().saturating_sub(1);
        others > 0 && usize::from(self.user.distinct_moves_used) >= others
    }

    // The battle

    pub(super) fn first_turn_out(&self) -> bool {
        self.user.turns_out == 0
    }

    /// Platinum leaves out the member at the ally's place, even if the ally is of another team.
    fn seen_bench(&self) -> impl Iterator<Item = &PartyMember> {
        let doubles = self.view.doubles.as_ref();
        let skips = doubles.filter(|it| it.shares_team || self.game == Games::PLATINUM);
        let skipped = skips.and_then(|it| it.ally_place);
        let others = self.view.team_mates();
        others.filter_map(move |(place, member)| (Some(place) != skipped).then_some(member))
    }

    /// Generation 3 counts the other trainer's too.
    pub(super) fn bench_size(&self) -> usize {
        let doubles = self.view.doubles.as_ref().filter(|_| self.game.is_third());
        self.seen_bench().count() + doubles.map_or(0, |it| usize::from(it.partners_bench))
    }

    pub(super) fn has_bench(&self) -> bool {
        self.bench_size() > 0
    }

    pub(super) fn foe_bench(&self) -> u8 {
        self.view.bench_behind(self.foe.aim)
    }

    pub(super) fn bench_has_status(&self) -> bool {
        self.seen_bench().any(|member| member.status.is_some())
    }

    pub(super) fn foe_has(&self, status: Status) -> bool {
        self.foe.status == Some(status)
    }

    /// It may well not attack.
    pub(super) fn foe_is_distracted(&self) -> bool {
        self.foe_has(Status::Sleep) || self.foe.has_any(&[V::Attract, V::Confusion])
    }

    pub(super) fn foe_has_screen(&self) -> bool {
        self.foe
            .side
            .has_any(&[SideCondition::Reflect, SideCondition::LightScreen])
    }

    pub(super) fn foe_has_hazards(&self) -> bool {
        self.foe.spikes + self.foe.toxic_spikes > 0 || self.foe.side.has(SideCondition::StealthRock)
    }

    /// Snow counts as hail.
    pub(super) fn weather_is(&self, any: &[Weather]) -> bool {
        let weather = self.weather.map(|now| {
            if now == Weather::Snow {
                Weather::Hail
            } else {
                now
            }
        });
        weather.is_some_and(|now| any.contains(&now))
    }
}

/// A lone type counts twice.
pub(super) fn both(types: Types) -> [Type; 2] {
    match types.0 {
        [only, Type::Typeless] => [only; 2],
        two => two,
    }
}

/// The highest of the stages that matter when raised.
pub(super) fn top_stage(one: &Battler) -> i8 {
    TREASURED
        .into_iter()
        .fold(i8::MIN, |top, boost| top.max(one.boosts[boost]))
}

/// The lowest of the stages that matter when lowered.
pub(super) fn bottom_stage(one: &Battler) -> i8 {
    MISSED
        .into_iter()
        .fold(i8::MAX, |bottom, boost| bottom.min(one.boosts[boost]))
}

pub(super) fn stages_gained(one: &Battler) -> i8 {
    one.boosts.0.iter().map(|&stage| stage.max(0)).sum()
}

/// Time is against it.
pub(super) fn is_wearing_down(one: &Battler) -> bool {
    one.status == Some(Status::Toxic)
        || one.perish_song > 0
        || one.has_any(&[V::Curse, V::Attract, V::LeechSeed, V::Yawn])
}

fn is_open_to_status(one: &Battler) -> bool {
    one.status.is_none() && !one.side.has(SideCondition::Safeguard)
}

/// Whether poison would take hold and hurt, were `ability` its ability.
pub(super) fn minds_poison(one: &Battler, ability: A) -> bool {
    is_open_to_status(one)
        && !one.types.has(Type::Poison)
        && !one.types.has(Type::Steel)
        && !matches!(ability, A::IMMUNITY | A::POISON_HEAL | A::MAGIC_GUARD)
}

pub(super) fn minds_burn(one: &Battler, ability: A) -> bool {
    is_open_to_status(one)
        && !one.types.has(Type::Fire)
        && !matches!(ability, A::WATER_VEIL | A::MAGIC_GUARD)
}

pub(super) fn minds_paralysis(one: &Battler, ability: A) -> bool {
    is_open_to_status(one) && ability != A::LIMBER
}

/// A status that Facade feeds on and Refresh cures.
pub(super) fn is_sore(status: Option<Status>) -> bool {
    matches!(
        status,
        Some(Status::Poison | Status::Toxic | Status::Burn | Status::Paralysis)
    )
}

pub(super) fn fling_power(f: &Facts) -> u8 {
    match f.user.item {
        _ if f.user.has(V::Embargo) => 0,
        Item::NONE if f.user.has_idle_item => 30,
        item => f.dex.item(item).fling_power,
    }
}

/// The weather that a move brings. Any other move is taken for Sunny Day.
pub(super) fn weather_of(effect: Effect) -> Weather {
    match effect {
        Effect::RainDance => Weather::Rain,
        Effect::Sandstorm => Weather::Sand,
        Effect::Hail => Weather::Hail,
        _ => Weather::Sun,
    }
}
