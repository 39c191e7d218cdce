//! Dice that fall one way, from a seed.

use fastrand::Rng;

use super::Luck;
use crate::engine::state::BySlot;

pub(crate) struct Sample {
    generator: Rng,
    pub hp: BySlot<u16>,
    pub luck: &'static Luck,
}

impl Sample {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            generator: Rng::with_seed(seed),
            hp: BySlot([0; 2]),
            luck: &Luck::ALL,
        }
    }

    pub(crate) fn reseed(&mut self, seed: u64) {
        self.generator = Rng::with_seed(seed);
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.generator.u64(..)
    }

    /// From 0 up to 1, which it never reaches.
    pub(crate) fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub(crate) fn below(&mut self, count: u32) -> u32 {
        (((self.bits() >> 32) * u64::from(count)) >> 32) as u32
    }

    pub(crate) fn pick(&mut self, weights: &[u32]) -> usize {
        let mut left = self.below(weights.iter().sum());
        let passed = weights.iter().take_while(|&&weight| {
            let passes = left >= weight;
            left = left.saturating_sub(weight);
            passes
        });
        passed.count()
    }

    /// One of some amounts, whose chances add up to 1.
    pub(crate) fn draw(&mut self, outcomes: impl IntoIterator<Item = (u16, f64)>) -> u16 {
        let (mut left, mut drawn) = (self.unit(), 0);
        for (amount, chance) in outcomes.into_iter().filter(|outcome| outcome.1 > 0.0) {
            (left, drawn) = (left - chance, amount);
            if left < 0.0 {
                break;
            }
        }
        drawn
    }
}
