//! Chance, and the HP that hangs on it.
//!
//! The turn's code asks the dice for everything that is uncertain, HP included, and so serves both kinds.

mod budget;
mod every;
mod health;
mod luck;
mod rolls;
mod sample;
mod script;

pub(crate) use budget::Budget;
pub(crate) use every::Every;
pub(crate) use health::{Product, Vectors};
pub(crate) use luck::{Crits, Luck};
pub(crate) use rolls::Rolls;
pub(crate) use sample::Sample;
pub use script::Roll;

use super::state::{BySlot, Slot};

pub(crate) enum Dice {
    /// Each way, with its chance.
    Every(Box<Every>),
    /// One way, from a seed.
    Sample(Sample),
}

/// Questions of chance.
impl Dice {
    /// For the code that made these dice exact.
    #[inline]
    pub(crate) fn every(&self) -> &Every {
        match self {
            Self::Every(every) => every,
            Self::Sample(_) => unreachable!("these dice sample"),
        }
    }

    #[inline]
    pub(crate) fn every_mut(&mut self) -> &mut Every {
        match self {
            Self::Every(every) => every,
            Self::Sample(_) => unreachable!("these dice sample"),
        }
    }

    #[inline]
    pub(crate) fn luck(&self) -> &Luck {
        match self {
            Self::Every(every) => &every.luck,
            Self::Sample(sample) => sample.luck,
        }
    }

    #[inline]
    pub(crate) fn flip(&mut self, chance: f64) -> bool {
        match self {
            _ if chance <= 0.0 || chance >= 1.0 => chance >= 1.0,
            Self::Every(every) => every.flip(chance),
            Self::Sample(sample) => sample.flip(chance),
        }
    }

    /// An index, with a chance in proportion to its weight.
    pub(crate) fn pick(&mut self, weights: &[u32]) -> usize {
        match self {
            Self::Every(every) => every.pick(weights),
            Self::Sample(sample) => sample.pick(weights),
        }
    }

    /// One of `count` equally likely cases. There must be one.
    #[inline]
    pub(crate) fn one_of(&mut self, count: usize) -> usize {
        match self {
            Self::Every(every) => every.one_of(count as u32) as usize,
            Self::Sample(sample) => sample.one_of(count),
        }
    }

    /// One of the items, evenly, if there are any.
    pub(crate) fn any_of<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        match items.clone().count() {
            0 => None,
            count => items.nth(self.one_of(count)),
        }
    }

    /// Whether something that lasts `shortest` to `longest` turns, each as likely, ends now that `turns` have passed.
    pub(crate) fn ends(&mut self, turns: u8, shortest: u8, longest: u8) -> bool {
        turns >= shortest && self.flip(1.0 / f64::from(longest.max(turns) + 1 - turns))
    }

    pub(crate) fn hits(&mut self, chance: f64) -> bool {
        if self.luck().misses {
            self.flip(chance)
        } else {
            chance > 0.0
        }
    }

    /// Whether a move of several hits stops here.
    pub(crate) fn stops(&mut self, chance: f64) -> bool {
        if self.luck().hit_counts {
            self.flip(chance)
        } else {
            chance >= 0.5
        }
    }

    /// A side effect, or anything else that happens only by luck.
    pub(crate) fn lucky(&mut self, chance: f64) -> bool {
        // Generation 2's "certain" effects fail 1 time in 256.
        if self.luck().side_effects {
            self.flip(chance)
        } else {
            chance > 0.99
        }
    }

    /// Whether a hit is critical, or `None` if nobody needs to know.
    pub(crate) fn crit(&mut self, user: Slot, chance: f64, watched: bool) -> Option<bool> {
        match self.luck().crits[user] {
            _ if chance >= 1.0 || chance <= 0.0 => Some(chance >= 1.0),
            Crits::Merged if !watched => None,
            Crits::Merged | Crits::Apart => Some(self.flip(chance)),
            Crits::AnyOne if self.every().crit_spent => Some(false),
            Crits::AnyOne => {
                let crit = self.flip(0.5);
                if crit {
                    self.every_mut().crit_spent = true;
                }
                Some(crit)
            }
            Crits::OnlySure | Crits::Never => Some(false),
        }
    }

    /// Moves to the next way that the dice can fall, if there is one.
    pub(crate) fn next_path(&mut self) -> bool {
        match self {
            Self::Every(every) => every.next_path(),
            Self::Sample(sample) => sample.script.as_mut().is_some_and(|it| it.next_path()),
        }
    }

    /// What an earlier run worked out at this point of the path. If `None`, work it out and [`keep`](Self::keep) it.
    #[inline]
    pub(crate) fn recall(&mut self) -> Option<u32> {
        match self {
            Self::Every(every) => every.recall(),
            Self::Sample(_) => None,
        }
    }

    #[inline]
    pub(crate) fn keep(&mut self, value: u32) -> u32 {
        match self {
            Self::Every(every) => every.keep(value),
            Self::Sample(_) => value,
        }
    }
}

/// Damage and HP.
impl Dice {
    /// Amounts with chances that add up to 1. Dice that sample draw one at once.
    pub(crate) fn rolls(&mut self, outcomes: impl IntoIterator<Item = (u16, f64)>) -> Rolls {
        match self {
            Self::Every(every) => every.rolls.add(outcomes),
            Self::Sample(sample) => Rolls::Fixed(sample.draw(outcomes)),
        }
    }

    /// The height of a hit's roll and whether it is critical, if the dice follow a script.
    #[inline]
    pub(crate) fn scripted_hit(
        &self,
        user: Slot,
        target: Slot,
        crit_chance: f64,
    ) -> Option<(u8, bool)> {
        match self {
            Self::Sample(Sample {
                script: Some(script),
                ..
            }) => Some(script.next_hit(user, target, crit_chance)),
            _ => None,
        }
    }

    /// Moves a script on to the next hit between these two.
    #[inline]
    pub(crate) fn count_hit(&mut self, user: Slot, target: Slot) {
        if let Self::Sample(Sample {
            script: Some(script),
            ..
        }) = self
        {
            script.count_hit(user, target);
        }
    }

    /// The rolls, each changed.
    pub(crate) fn map(&mut self, rolls: Rolls, change: impl Fn(u16) -> u16) -> Rolls {
        match rolls {
            Rolls::Fixed(amount) => Rolls::Fixed(change(amount)),
            Rolls::Spread(spread) => {
                let table = &mut self.every_mut().rolls;
                let changed: Vec<_> = table
                    .get(spread)
                    .iter()
                    .map(|roll| (change(roll.0), roll.1))
                    .collect();
                table.add(changed)
            }
        }
    }

    /// The least and the most of the rolls.
    pub(crate) fn range(&self, rolls: Rolls) -> (u16, u16) {
        match rolls {
            Rolls::Fixed(amount) => (amount, amount),
            Rolls::Spread(spread) => {
                let outcomes = self.every().rolls.get(spread);
                (outcomes[0].0, outcomes[outcomes.len() - 1].0)
            }
        }
    }

    /// One of the rolls. This costs a path for each, so prefer [`hit`](Self::hit).
    pub(crate) fn roll(&mut self, rolls: Rolls) -> u16 {
        match rolls {
            Rolls::Fixed(amount) => amount,
            Rolls::Spread(spread) => self.every_mut().roll(spread),
        }
    }

    /// The least and the most HP that the Pokémon may have here.
    #[inline]
    pub(crate) fn hp_bounds(&self, who: Slot) -> (u16, u16) {
        match self {
            Self::Every(every) => every.hp_bounds(who),
            Self::Sample(sample) => (sample.hp[who], sample.hp[who]),
        }
    }

    /// Everyone's HP, if these dice know it for sure.
    #[inline]
    pub(crate) fn sampled_hp(&self) -> Option<&BySlot<u16>> {
        match self {
            Self::Every(_) => None,
            Self::Sample(sample) => Some(&sample.hp),
        }
    }

    #[inline(always)]
    pub(crate) fn hp_at_most(&mut self, who: Slot, limit: u16) -> bool {
        match self {
            Self::Every(every) => every.hp_at_most(who, limit),
            Self::Sample(sample) => sample.hp[who] <= limit,
        }
    }

    /// The exact HP. This costs a path for each value, so prefer [`hp_at_most`](Self::hp_at_most).
    #[inline]
    pub(crate) fn hp(&mut self, who: Slot) -> u16 {
        match self {
            Self::Every(every) => every.hp(who),
            Self::Sample(sample) => sample.hp[who],
        }
    }

    pub(crate) fn set_hp(&mut self, who: Slot, hp: u16) {
        let old = self.hp(who);
        self.shift_hp(who, i32::from(hp) - i32::from(old), u16::MAX);
    }

    /// Adds to the HP, which stays within `0..=max`.
    #[inline]
    pub(crate) fn shift_hp(&mut self, who: Slot, change: i32, max: u16) {
        match self {
            Self::Every(every) => every.shift_hp(who, change, max),
            Self::Sample(sample) => {
                sample.hp[who] = (i32::from(sample.hp[who]) + change).clamp(0, max.into()) as u16
            }
        }
    }

    #[inline(always)]
    pub(crate) fn hit(&mut self, who: Slot, rolls: Rolls) {
        match rolls {
            Rolls::Fixed(amount) => self.shift_hp(who, -i32::from(amount), u16::MAX),
            Rolls::Spread(spread) => self.every_mut().hit(who, spread),
        }
    }

    /// A hit that changes the attacker's HP by `feedback` of the damage dealt: recoil or drain.
    pub(crate) fn hit_with_feedback(
        &mut self,
        attacker: Slot,
        target: Slot,
        rolls: Rolls,
        attacker_max: u16,
        feedback: impl Fn(u16) -> i32,
    ) {
        if let Self::Every(every) = self {
            let spread = every.rolls.spread(rolls);
            return every.hit_with_feedback(target, spread, attacker_max, feedback);
        }
        let dealt = self.roll(rolls).min(self.hp(target));
        self.hit(target, Rolls::Fixed(dealt));
        self.shift_hp(attacker, feedback(dealt), attacker_max);
    }
}
