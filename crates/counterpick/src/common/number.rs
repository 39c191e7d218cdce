//! Figures that stay exact while they are integers.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Neg, Sub};

use counterpick_solve::TOLERANCE;
use serde::{Serialize, Serializer};

/// A score or a total: an exact integer where the input allows it.
///
/// ```
/// use counterpick::Number;
///
/// assert_eq!(Number::from(72).as_integer(), Some(72));
/// assert_eq!(Number::from(0.5).as_f64(), 0.5);
/// ```
#[derive(Debug, Clone, Copy)]
pub enum Number {
    /// Exact.
    Integer(i128),
    /// Right to about 1e-9.
    Float(f64),
}

impl Number {
    pub(crate) const ZERO: Self = Self::Integer(0);

    /// The nearest `f64`.
    pub fn as_f64(self) -> f64 {
        match self {
            // The conversion from 64 bits is one instruction; from 128, a library call.
            Self::Integer(value) => i64::try_from(value).map_or(value as f64, |small| small as f64),
            Self::Float(value) => value,
        }
    }

    /// The exact value, if it is an integer.
    pub fn as_integer(self) -> Option<i128> {
        match self {
            Self::Integer(value) => Some(value),
            Self::Float(_) => None,
        }
    }

    /// Compares integers exactly, and other values to the project's tolerance.
    pub(crate) fn compare(self, other: Self) -> Ordering {
        match (self, other) {
            (Self::Integer(a), Self::Integer(b)) => a.cmp(&b),
            _ if (self.as_f64() - other.as_f64()).abs() <= TOLERANCE => Ordering::Equal,
            _ => self.as_f64().total_cmp(&other.as_f64()),
        }
    }

    /// Stays exact while the result fits.
    fn combine(
        self,
        other: Self,
        exact: impl Fn(i128, i128) -> Option<i128>,
        rounded: impl Fn(f64, f64) -> f64,
    ) -> Self {
        if let (Self::Integer(a), Self::Integer(b)) = (self, other)
            && let Some(result) = exact(a, b)
        {
            return Self::Integer(result);
        }
        Self::Float(rounded(self.as_f64(), other.as_f64()))
    }
}

impl From<i64> for Number {
    fn from(value: i64) -> Self {
        Self::Integer(value.into())
    }
}

/// A whole `f64` small enough to be exact becomes an integer.
impl From<f64> for Number {
    fn from(value: f64) -> Self {
        const EXACT: f64 = (1u64 << 53) as f64;
        if value.abs() < EXACT && value == (value as i64) as f64 {
            Self::from(value as i64)
        } else {
            Self::Float(value)
        }
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Integer(a), Self::Integer(b)) => a == b,
            _ => self.as_f64() == other.as_f64(),
        }
    }
}

impl Add for Number {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.combine(other, i128::checked_add, f64::add)
    }
}

impl Sub for Number {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, i128::checked_sub, f64::sub)
    }
}

impl Mul for Number {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        self.combine(other, i128::checked_mul, f64::mul)
    }
}

impl Neg for Number {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Sum for Number {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
        }
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Integer(value) => match i64::try_from(value) {
                Ok(small) => serializer.serialize_i64(small),
                Err(_) => serializer.serialize_i128(value),
            },
            Self::Float(value) => serializer.serialize_f64(value),
        }
    }
}
