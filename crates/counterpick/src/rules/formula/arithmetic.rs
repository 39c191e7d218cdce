//! What a formula can do: arithmetic on numbers, and nothing else.

/// A value this close to a whole number, relative to its size, is that number.
const ROUNDING_ERROR: f64 = 1e-13;

#[derive(Clone)]
pub(super) enum Term {
    Constant(f64),
    /// An index into the values given to [`Term::evaluate`].
    Variable(usize),
    Unary(fn(f64) -> f64, Box<Term>),
    Binary(Operation, Box<[Term; 2]>),
    /// A test, and the two results. Only the one chosen is worked out.
    If(Box<[Term; 3]>),
}

#[derive(Clone, Copy)]
pub(super) enum Operation {
    Total(fn(f64, f64) -> f64),
    /// The right side must not be 0.
    Dividing(fn(f64, f64) -> f64),
}

/// Why a formula has no value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Undefined {
    DivisionByZero,
    NotFinite,
}

/// How a function takes its arguments.
#[derive(Clone, Copy)]
pub(super) enum Function {
    OfOne(fn(f64) -> f64),
    OfTwo(Operation),
    /// Two or more, folded from the left.
    OfMany(fn(f64, f64) -> f64),
    Clamp,
    If,
}

use Function::{OfMany, OfOne, OfTwo};
use Operation::{Dividing, Total};

pub(super) const FUNCTIONS: [(&str, Function); 20] = [
    ("min", OfMany(f64::min)),
    ("max", OfMany(f64::max)),
    ("clamp", Function::Clamp),
    ("floor", OfOne(floor)),
    ("ceil", OfOne(|it| -floor(-it))),
    ("round", OfOne(|it| floor(it.abs() + 0.5).copysign(it))),
    ("if", Function::If),
    ("abs", OfOne(f64::abs)),
    ("sqrt", OfOne(f64::sqrt)),
    ("mod", OfTwo(Dividing(|a, b| a - b * floor(a / b)))),
    ("exp", OfOne(f64::exp)),
    ("ln", OfOne(f64::ln)),
    ("log10", OfOne(f64::log10)),
    ("and", OfMany(|a, b| f64::from(a != 0.0 && b != 0.0))),
    ("or", OfMany(|a, b| f64::from(a != 0.0 || b != 0.0))),
    ("not", OfOne(|it| f64::from(it == 0.0))),
    ("power", OfTwo(Total(f64::powf))),
    ("pow", OfTwo(Total(f64::powf))),
    ("int", OfOne(floor)),
    ("ceiling", OfOne(|it| -floor(-it))),
];

pub(super) fn operation(symbol: &str) -> Option<Operation> {
    Some(match symbol {
        "+" => Total(|a, b| a + b),
        "-" => Total(|a, b| a - b),
        "*" => Total(|a, b| a * b),
        "/" => Dividing(|a, b| a / b),
        "^" => Total(f64::powf),
        "=" => Total(|a, b| f64::from(!is_below(a, b) && !is_below(b, a))),
        "<>" => Total(|a, b| f64::from(is_below(a, b) || is_below(b, a))),
        "<" => Total(|a, b| f64::from(is_below(a, b))),
        ">" => Total(|a, b| f64::from(is_below(b, a))),
        "<=" => Total(|a, b| f64::from(!is_below(b, a))),
        ">=" => Total(|a, b| f64::from(!is_below(a, b))),
        _ => return None,
    })
}

/// Rounds down as on paper: 100 × 0.57 is 57, though binary fractions make it a hair less.
pub(super) fn floor(value: f64) -> f64 {
    let below = value.floor();
    match below == value || is_below(value, below + 1.0) {
        true => below,
        false => below + 1.0,
    }
}

fn is_below(a: f64, b: f64) -> bool {
    b - a > ROUNDING_ERROR * a.abs().max(b.abs())
}

impl Term {
    pub(super) fn evaluate(&self, variables: &[f64]) -> Result<f64, Undefined> {
        let value = match self {
            Self::Constant(value) => *value,
            Self::Variable(index) => variables[*index],
            Self::Unary(function, argument) => function(argument.evaluate(variables)?),
            Self::Binary(operation, sides) => {
                let (left, right) = (sides[0].evaluate(variables)?, sides[1].evaluate(variables)?);
                match operation {
                    Dividing(_) if right == 0.0 => return Err(Undefined::DivisionByZero),
                    Dividing(function) | Total(function) => function(left, right),
                }
            }
            Self::If(parts) => {
                let is_true = parts[0].evaluate(variables)? != 0.0;
                parts[if is_true { 1 } else { 2 }].evaluate(variables)?
            }
        };
        // Checked at every step, or `max(1, sqrt(-1))` would hide it.
        value
            .is_finite()
            .then_some(value)
            .ok_or(Undefined::NotFinite)
    }
}
