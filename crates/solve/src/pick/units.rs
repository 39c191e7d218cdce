//! Scores as integers, so that teams have one total order however they were found.
//!
//! A *raw* number is a score itself where all are integers, and else counts steps of 1e-12. A
//! *grade* is what is compared: the same integer, or the raw sum rounded to the tolerance of 1e-9.

use super::{PickError, Totals, Value};
use crate::TOLERANCE;

const RAW_PER_ONE: i128 = 1_000_000_000_000;
const RAW_PER_GRADE: i128 = 1_000;

/// Sums of raw numbers stay below this, which leaves an `i128` room for their differences.
pub(super) const MAX_RAW_SUM: f64 = 1e37;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Whole,
    Fine,
}

impl Unit {
    pub(super) fn raw_per_one(self) -> f64 {
        match self {
            Self::Whole => 1.0,
            Self::Fine => RAW_PER_ONE as f64,
        }
    }

    pub(super) fn grade(self, raw: i128) -> i128 {
        match self {
            Self::Whole => raw,
            Self::Fine => (raw + RAW_PER_GRADE / 2).div_euclid(RAW_PER_GRADE),
        }
    }

    pub(super) fn lowest_raw(self, grade: i128) -> i128 {
        match self {
            Self::Whole => grade,
            Self::Fine => grade * RAW_PER_GRADE - RAW_PER_GRADE / 2,
        }
    }

    pub(super) fn value_of_grade(self, grade: i128) -> Value {
        match self {
            Self::Whole => Value::Exact(grade),
            Self::Fine => Value::Real(grade as f64 / TOLERANCE.recip().round()),
        }
    }
}

/// `number` in steps of 1e-12.
#[inline]
pub(super) fn fine(number: f64) -> i128 {
    let steps = |part: f64| i128::from((part * RAW_PER_ONE as f64 + 0.5f64.copysign(part)) as i64);
    // Below this the product is exact to a step, and 128-bit conversions are slow.
    if number.abs() < 2048.0 {
        steps(number)
    } else {
        number.trunc() as i128 * RAW_PER_ONE + steps(number.fract())
    }
}

/// The nearest float, by a single instruction where the number is small enough.
#[inline]
pub(super) fn to_float(number: i128) -> f64 {
    #[cold]
    #[inline(never)]
    fn wide(number: i128) -> f64 {
        number as f64
    }
    i64::try_from(number).map_or_else(|_| wide(number), |narrow| narrow as f64)
}

/// The greatest common divisor of numbers that are not negative; 1 if they are all zero.
pub(super) fn common_step(numbers: impl Iterator<Item = i128>) -> i128 {
    let mut step = 0;
    for mut number in numbers {
        while number != 0 && step != 1 {
            if step != 0 && number % step == 0 {
                break;
            }
            (step, number) = (number, step % number);
        }
        if step == 1 {
            break;
        }
    }
    step.max(1)
}

/// A sum that carries its rounding error along, so that small terms survive beside large ones.
pub(super) fn accurate_sum(terms: impl Iterator<Item = f64>) -> f64 {
    let (mut sum, mut lost) = (0.0, 0.0);
    for term in terms {
        let next = sum + term;
        let taken = next - sum;
        lost += (sum - (next - taken)) + (term - taken);
        sum = next;
    }
    sum + lost
}

pub(super) fn grade_totals(totals: Totals) -> Result<(Unit, Vec<i128>), PickError> {
    match totals {
        Totals::Exact(totals) => {
            let sizes = totals.iter().map(|total| total.unsigned_abs());
            let fits = sizes.fold(0, u128::saturating_add) < MAX_RAW_SUM as u128;
            fits.then(|| (Unit::Whole, totals.to_vec()))
        }
        Totals::Real(totals) => {
            let size: f64 = totals.iter().map(|total| total.abs()).sum();
            let grades = totals.iter().map(|&total| Unit::Fine.grade(fine(total)));
            (size * Unit::Fine.raw_per_one() < MAX_RAW_SUM).then(|| (Unit::Fine, grades.collect()))
        }
    }
    .ok_or(PickError::TooLarge)
}
