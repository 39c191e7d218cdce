//! Who a trainer expects to move first. It reads the player's real Speed, and this turn's Quick Claw roll.

use std::cmp::Ordering;

use super::context::{Context, Fighter};
use crate::{
    conditions::{SideCondition, Volatile},
    damage::staged,
    dex::{Ability as A, Boost, Item as I, Species, Stat, Status, Weather},
    policy::trainer::Aim,
};

/// How often a Quick Claw works.
const CLAW: f64 = 0.2;

/// Those whose Quick Claw or Custap Berry works this turn: a bit for each [`Aim`].
#[derive(Clone, Copy, Default)]
pub(super) struct Hurried(u8);

impl Hurried {
    fn has(self, aim: Aim) -> bool {
        self.0 >> aim as u8 & 1 == 1
    }
}

impl Context<'_> {
    pub(super) fn speed(&self, one: &Fighter) -> u32 {
        let (ability, stat) = (one.working_ability, u32::from(one.stats[Stat::Spe]));
        let weathered = match (ability, self.working_weather) {
            (A::SWIFT_SWIM, Some(Weather::Rain))
            | (A::CHLOROPHYLL, Some(Weather::Sun))
            | (A::SAND_RUSH, Some(Weather::Sand))
            | (A::SLUSH_RUSH, Some(Weather::Hail | Weather::Snow)) => 2,
            _ => 1,
        };
        let stage = self.felt_stage(one, ability, Boost::Spe);
        let mut speed = match self.game.is_third() {
            true => self.with_badges(one, Stat::Spe, staged(stat * weathered, stage)),
            false => staged(stat, stage) * weathered,
        };
        speed = match one.item {
            I::MACHO_BRACE | I::IRON_BALL => speed / 2,
            item if is_power_item(item) => speed / 2,
            _ if one.working_item == I::CHOICE_SCARF => speed * 3 / 2,
            _ if one.working_item == I::QUICK_POWDER && one.species == Species::DITTO => speed * 2,
            _ => speed,
        };
        speed = match one.status {
            Some(_) if ability == A::QUICK_FEET => speed * 3 / 2,
            Some(Status::Paralysis) if self.dex.generation().number() >= 7 => speed / 2,
            Some(Status::Paralysis) => speed / 4,
            _ => speed,
        };
        speed = match ability {
            A::SLOW_START if one.turns_out < 5 => speed / 2,
            A::UNBURDEN if one.has(Volatile::Unburden) => speed * 2,
            _ => speed,
        };
        speed << u32::from(one.side.has(SideCondition::Tailwind))
    }

    pub(super) fn compare_speed(&self, one: &Fighter, other: &Fighter) -> Ordering {
        self.speed(one).cmp(&self.speed(other))
    }

    /// Generation 4's Simple doubles a stage where it is used.
    pub(super) fn felt_stage(&self, one: &Fighter, ability: A, boost: Boost) -> i8 {
        if self.doubles_stages(ability) {
            (2 * one.boosts[boost]).clamp(-6, 6)
        } else {
            one.boosts[boost]
        }
    }

    pub(super) fn doubles_stages(&self, ability: A) -> bool {
        ability == A::SIMPLE && self.dex.generation().number() == 4
    }

    /// One of the [`hurries`](Self::hurries), by a share from 0 up to 1.
    #[inline]
    pub(super) fn hurried_at(&self, mut left: f64) -> Hurried {
        if !self.anyone(|one| matches!(one.working_item, I::QUICK_CLAW | I::CUSTAP_BERRY)) {
            return Hurried::default();
        }
        let way = self.hurries().find(|way| {
            left -= way.1;
            left < 0.0
        });
        way.unwrap_or_default().0
    }

    /// Each way that the Quick Claws can fall, with its chance.
    pub(super) fn hurries(&self) -> impl Iterator<Item = (Hurried, f64)> + use<> {
        let (mut chances, mut holders) = ([0.0; 4], 0);
        for one in self.everyone().filter(|one| one.hp > 0) {
            let share = if one.working_ability == A::GLUTTONY {
                2
            } else {
                4
            };
            chances[one.aim as usize] = match one.working_item {
                I::QUICK_CLAW => CLAW,
                I::CUSTAP_BERRY if one.hp <= one.max_hp() / share => 1.0,
                _ => continue,
            };
            holders |= 1 << one.aim as u8;
        }
        // In generation 3 one roll serves all.
        let is_shared = self.game.is_third() && holders != 0;
        let chance = move |bits: u8| match bits {
            0 if is_shared => 1.0 - CLAW,
            _ if is_shared => CLAW * f64::from(bits == holders),
            _ => (chances.iter().enumerate())
                .map(|(at, &works)| {
                    if bits >> at & 1 == 1 {
                        works
                    } else {
                        1.0 - works
                    }
                })
                .product(),
        };
        (0..=holders)
            .map(move |bits| (Hurried(bits), chance(bits)))
            .filter(|way| way.1 > 0.0)
    }

    /// `Greater` is `one` first.
    #[inline(always)]
    pub(super) fn order(&self, one: &Fighter, other: &Fighter, hurried: Hurried) -> Ordering {
        let by_speed = match self.known {
            Some(known) if (one.aim, other.aim) == (Aim::User, Aim::FirstFoe) => known.by_speed,
            _ => self.compare_speed(one, other),
        };
        match (hurried.has(one.aim), hurried.has(other.aim)) {
            (true, true) if self.game.is_third() => Ordering::Equal,
            (true, true) => by_speed,
            (false, false) => self.unhurried_order([one, other], by_speed),
            (own, others) => own.cmp(&others),
        }
    }

    fn unhurried_order(&self, two: [&Fighter; 2], by_speed: Ordering) -> Ordering {
        let lags = |one: &Fighter| matches!(one.working_item, I::LAGGING_TAIL | I::FULL_INCENSE);
        let stalls = |one: &Fighter| one.working_ability == A::STALL;
        let delay = |one| if lags(one) { 2 } else { u8::from(stalls(one)) };
        let (own, foes) = (delay(two[0]), delay(two[1]));
        let reversed = own > 0 || self.view.trick_room;
        foes.cmp(&own).then(if reversed {
            by_speed.reverse()
        } else {
            by_speed
        })
    }
}

/// The six items that train one stat and halve Speed.
pub(super) fn is_power_item(item: I) -> bool {
    matches!(
        item,
        I::POWER_ANKLET
            | I::POWER_BAND
            | I::POWER_BELT
            | I::POWER_BRACER
            | I::POWER_LENS
            | I::POWER_WEIGHT
    )
}
