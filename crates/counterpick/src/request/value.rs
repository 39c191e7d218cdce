//! The types that an option may have, and how each is read from what is typed after its flag.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};

/// What a front end needs to know of an option's type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(hidden)]
pub enum Shape {
    Switch,
    Whole,
    Number,
    Text,
    Word(&'static [&'static str]),
    /// Whole numbers with commas between them.
    Wholes,
    /// The flag may be repeated.
    List(&'static Shape),
    /// The flag may be repeated, each time with `KEY=VALUE`.
    Map(&'static Shape),
    File,
}

/// One value of an option.
pub(super) trait Value: Sized {
    const SHAPE: Shape;

    /// The error says what was expected.
    fn parse(text: &str) -> Result<Self, String>;

    /// What the option's range applies to.
    fn figures(&self) -> Vec<f64> {
        Vec::new()
    }
}

/// Reads a word, or a number that stands for one, as in `"gen": 4`.
pub(super) fn deserialize_word<'de, D: Deserializer<'de>, T: Value>(
    from: D,
) -> Result<T, D::Error> {
    let parsed = match serde_json::Value::deserialize(from)? {
        serde_json::Value::String(word) => T::parse(&word),
        other => T::parse(&other.to_string()),
    };
    parsed.map_err(serde::de::Error::custom)
}

macro_rules! numbers {
    ($($type:ty: $shape:ident, $expected:literal;)+) => {$(
        impl Value for $type {
            const SHAPE: Shape = Shape::$shape;

            fn parse(text: &str) -> Result<Self, String> {
                (text.trim().parse()).map_err(|_| format!("expected {}, not \"{text}\"", $expected))
            }

            fn figures(&self) -> Vec<f64> {
                vec![*self as f64]
            }
        }
    )+};
}

numbers! {
    u8: Whole, "a small whole number";
    u32: Whole, "a whole number, 0 or more";
    u64: Whole, "a whole number, 0 or more";
    usize: Whole, "a whole number, 0 or more";
    f64: Number, "a number";
}

impl Value for String {
    const SHAPE: Shape = Shape::Text;

    fn parse(text: &str) -> Result<Self, String> {
        Ok(text.into())
    }
}

impl<const N: usize> Value for [u32; N] {
    const SHAPE: Shape = Shape::Wholes;

    fn parse(text: &str) -> Result<Self, String> {
        let numbers: Result<Vec<_>, _> = text.split(',').map(u32::parse).collect();
        let expected = |_| format!("expected {N} whole numbers, separated by commas");
        numbers?.try_into().map_err(expected)
    }

    fn figures(&self) -> Vec<f64> {
        self.map(f64::from).into()
    }
}

/// The type of a field of `Options`.
pub(super) trait Setting: Given {
    const SHAPE: Shape;
}

impl Setting for bool {
    const SHAPE: Shape = Shape::Switch;
}

impl<T: Value> Setting for Option<T> {
    const SHAPE: Shape = T::SHAPE;
}

impl<T: Value> Setting for Vec<T> {
    const SHAPE: Shape = Shape::List(&T::SHAPE);
}

impl<T: Value> Setting for BTreeMap<String, T> {
    const SHAPE: Shape = Shape::Map(&T::SHAPE);
}

/// What has been given for an option so far.
pub(super) trait Given {
    fn is_given(&self) -> bool;

    fn take(&mut self, text: &str) -> Result<(), String>;

    fn figures(&self) -> Vec<f64> {
        Vec::new()
    }
}

impl Given for bool {
    fn is_given(&self) -> bool {
        *self
    }

    fn take(&mut self, _: &str) -> Result<(), String> {
        *self = true;
        Ok(())
    }
}

impl<T: Value> Given for Option<T> {
    fn is_given(&self) -> bool {
        self.is_some()
    }

    fn take(&mut self, text: &str) -> Result<(), String> {
        T::parse(text).map(|value| *self = Some(value))
    }

    fn figures(&self) -> Vec<f64> {
        self.iter().flat_map(T::figures).collect()
    }
}

impl<T: Value> Given for Vec<T> {
    fn is_given(&self) -> bool {
        !self.is_empty()
    }

    fn take(&mut self, text: &str) -> Result<(), String> {
        // A name may hold a comma, and a number cannot.
        let mut items = text.split(|c| c == ',' && T::SHAPE == Shape::Number);
        items.try_for_each(|item| T::parse(item).map(|value| self.push(value)))
    }

    fn figures(&self) -> Vec<f64> {
        self.iter().flat_map(T::figures).collect()
    }
}

impl<T: Value> Given for BTreeMap<String, T> {
    fn is_given(&self) -> bool {
        !self.is_empty()
    }

    fn take(&mut self, text: &str) -> Result<(), String> {
        // A name may hold an equals sign, and a number cannot.
        let parts = match T::SHAPE {
            Shape::Text => text.split_once('='),
            _ => text.rsplit_once('='),
        };
        let (key, value) = parts.ok_or_else(|| format!("expected NAME=VALUE, not \"{text}\""))?;
        T::parse(value).map(|value| _ = self.insert(key.trim().into(), value))
    }
}

/// Methods that each change some fields of a row.
macro_rules! modifiers {
    ($($(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) { $($field:ident: $value:expr),+ })+) => {$(
        $(#[$doc])*
        pub const fn $name(self, $($argument: $type),*) -> Self {
            Self { $($field: $value,)+ ..self }
        }
    )+};
}
pub(super) use modifiers;
