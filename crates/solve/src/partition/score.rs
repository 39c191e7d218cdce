//! The order of plans, in integers so that sums are exact and ties are real.

use std::iter::Sum;
use std::ops::Add;

use super::Worth;

/// Units of `risk` to one unit of −ln(chance): steps of about 1e-12.
const RISK_UNITS: f64 = (1u64 << 40) as f64;
const WEAR_UNITS: f64 = 1e6;

/// Lower is better, field by field.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    pub(super) unanswered: u32,
    risk: u64,
    wear: u32,
}

impl Score {
    /// Worse than any plan.
    pub(super) const WORST: Self = Self::unanswered(u32::MAX);

    pub(super) const fn unanswered(unanswered: u32) -> Self {
        Self {
            unanswered,
            risk: 0,
            wear: 0,
        }
    }

    /// The score of a chain whose chance is above 0.
    pub(super) fn of(worth: Worth) -> Self {
        Self {
            unanswered: 0,
            // Rounding up keeps "certain" apart from "nearly certain".
            risk: (-worth.chance.ln() * RISK_UNITS).ceil() as u64,
            wear: (worth.wear * WEAR_UNITS) as u32,
        }
    }

    /// With the same wear. The chance must be above 0.
    pub(super) fn with_chance(self, chance: f64) -> Self {
        Self {
            risk: Self::of(Worth { chance, wear: 0.0 }).risk,
            ..self
        }
    }

    /// −ln of the chance of winning the answered fights.
    pub(super) fn risk(self) -> f64 {
        self.risk as f64 / RISK_UNITS
    }

    /// The chance that a chain must exceed if, with this for the other fights, it is to beat `rival`.
    pub(super) fn floor_to_beat(self, rival: Self) -> f64 {
        let floor = (self.risk() - rival.risk()).exp();
        // A floor too small to hold its precision could be asked for over and over.
        if self.unanswered == rival.unanswered && floor.is_normal() {
            floor
        } else {
            0.0
        }
    }

    /// Whether this is better by more than wear and rounding.
    pub(super) fn beats(self, other: Self) -> bool {
        let margin = (crate::TOLERANCE * RISK_UNITS / 10.0) as u64;
        (self.unanswered, self.risk.saturating_add(margin)) < (other.unanswered, other.risk)
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            unanswered: self.unanswered.saturating_add(other.unanswered),
            risk: self.risk.saturating_add(other.risk),
            wear: self.wear.saturating_add(other.wear),
        }
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), Add::add)
    }
}
