//! Weights as 128-bit integers, in which sums of huge and tiny values are exact.

use crate::TOLERANCE;
use crate::assignment::{Amount, Grid};

/// Steps of 6e-14 lose under 1e-9 over thousands of fights, and 1e15 leaves 30 bits for sums.
const FRACTION_BITS: u32 = 44;
const ONE: f64 = (1_u64 << FRACTION_BITS) as f64;

/// Margins are rounded to decimal steps, so that 0.1 + 0.2 ties with 0.3 and the wins decide.
const MARGIN_STEPS: f64 = 1e14;
const WIN_STEPS: f64 = 1e10;

/// How much of [`TOLERANCE`] each source of error may use.
pub(super) const SHARE_OF_TOLERANCE: f64 = TOLERANCE / 5.0;

pub(super) fn fixed_point(value: f64) -> i128 {
    // Two conversions to `i64` are several times as fast as one to `i128`.
    if value.abs() < 1e18 {
        let whole = value as i64;
        (i128::from(whole) << FRACTION_BITS) + i128::from(((value - whole as f64) * ONE) as i64)
    } else {
        (value * ONE) as i128
    }
}

/// A sum over a line-up's pairs, to be maximised.
pub(super) struct Sum<'a> {
    pub(super) grid: Grid<'a>,
    kind: Kind<'a>,
}

enum Kind<'a> {
    Integers,
    Reals,
    /// The weights are margins, and all the wins together count for less than the tolerance.
    ThenWins {
        wins: Grid<'a>,
        step: i128,
    },
}

impl<'a> Sum<'a> {
    pub(super) fn new(grid: Grid<'a>, integral: bool) -> Self {
        let kind = if integral {
            Kind::Integers
        } else {
            Kind::Reals
        };
        Self { grid, kind }
    }

    pub(super) fn of_margins_then_wins(grid: Grid<'a>, wins: Grid<'a>, seats: usize) -> Self {
        let step = (WIN_STEPS * seats.max(1) as f64 / (MARGIN_STEPS * SHARE_OF_TOLERANCE)) as i128;
        let kind = Kind::ThenWins { wins, step };
        Self { grid, kind }
    }

    /// A seating proved within this of the best on the grid alone is the best.
    pub(super) fn harmless_gap(&self) -> Option<f64> {
        match self.kind {
            Kind::Integers => Some(0.99),
            Kind::Reals => Some(2.0 * SHARE_OF_TOLERANCE),
            Kind::ThenWins { .. } => None,
        }
    }

    /// Beating a total by no more than this is a tie.
    pub(super) fn slack(&self) -> i128 {
        match self.kind {
            Kind::Integers => fixed_point(1.0) - 1,
            Kind::Reals => fixed_point(SHARE_OF_TOLERANCE),
            Kind::ThenWins { .. } => 1,
        }
    }

    /// An amount on the grid's scale as an exact one, and a whole one if the weights are whole.
    pub(super) fn to_exact(&self, amount: f64) -> i128 {
        match self.kind {
            Kind::Integers => fixed_point(amount.floor()),
            Kind::Reals => fixed_point(amount),
            Kind::ThenWins { step, .. } => (amount * MARGIN_STEPS) as i128 * step,
        }
    }

    /// An exact bound on the grid's scale.
    pub(super) fn to_bound(&self, amount: i128) -> f64 {
        match self.kind {
            Kind::Integers => (amount >> FRACTION_BITS) as f64,
            Kind::Reals => amount as f64 / ONE,
            Kind::ThenWins { step, .. } => (amount / step) as f64 / MARGIN_STEPS,
        }
    }

    #[inline]
    pub(super) fn weight(&self, seat: usize, candidate: usize) -> i128 {
        let cell = self.grid.of_seat(seat)[candidate];
        let rounded = |value: f64| i128::from((value + 0.5_f64.copysign(value)) as i64);
        match &self.kind {
            _ if cell == f64::NEG_INFINITY => -i128::FAR,
            Kind::Integers | Kind::Reals => fixed_point(cell),
            Kind::ThenWins { wins, step } => {
                rounded(cell * MARGIN_STEPS) * step
                    + rounded(wins.of_seat(seat)[candidate] * WIN_STEPS)
            }
        }
    }

    /// `None` if a pair is forbidden.
    pub(super) fn total(&self, seating: &[usize]) -> Option<i128> {
        let pairs = seating.iter().enumerate();
        pairs
            .map(|(seat, &c)| self.grid.allows(seat, c).then(|| self.weight(seat, c)))
            .sum()
    }
}
