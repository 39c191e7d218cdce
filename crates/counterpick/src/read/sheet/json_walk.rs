//! Walks JSON a level at a time. `serde_json` does all the parsing, but builds no tree, which would take ten
//! times the memory of the file.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::Error;

/// The text of one valid JSON value: a slice of the file, so its line can be found.
#[derive(Clone, Copy)]
pub(super) struct Node<'a>(&'a str);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    List,
    Object,
    Scalar,
}

impl<'a> Node<'a> {
    pub(super) fn parse(text: &'a str) -> serde_json::Result<Self> {
        serde_json::from_str::<&RawValue>(text).map(|raw| Self(raw.get()))
    }

    pub(super) fn source(self) -> &'a str {
        self.0
    }

    pub(super) fn shape(self) -> Shape {
        shape_of(self.0)
    }

    /// The shape of a list's first item.
    pub(super) fn item_shape(self) -> Option<Shape> {
        let inside = self.0.strip_prefix('[')?.trim_start();
        (!inside.starts_with(']')).then(|| shape_of(inside))
    }

    /// A string's contents; any other value as it is written.
    pub(super) fn text(self) -> Cow<'a, str> {
        match self
            .0
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
        {
            Some(plain) if !plain.contains('\\') => plain.into(),
            // Half a surrogate pair is no character, so it stays spelled out.
            Some(escaped) => {
                serde_json::from_str::<String>(self.0).map_or(escaped.into(), Cow::Owned)
            }
            None => self.0.into(),
        }
    }

    pub(super) fn is_null(self) -> bool {
        self.0 == "null"
    }

    pub(super) fn count(self) -> Result<usize, Error> {
        let mut count = 0;
        self.each(|_, _| {
            count += 1;
            Ok(())
        })?;
        Ok(count)
    }

    /// Calls `visit` with each key and value of an object, or with each item of a list and an
    /// empty key.
    pub(super) fn each(
        self,
        visit: impl FnMut(Cow<'a, str>, Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut failure = None;
        let walk = Walk {
            visit,
            failure: &mut failure,
        };
        let outcome = serde_json::Deserializer::from_str(self.0).deserialize_any(walk);
        outcome.map_err(|cause| failure.unwrap_or_else(|| Error::bad_input(cause.to_string())))
    }
}

fn shape_of(text: &str) -> Shape {
    match text.as_bytes().first() {
        Some(b'[') => Shape::List,
        Some(b'{') => Shape::Object,
        _ => Shape::Scalar,
    }
}

struct Walk<'f, F> {
    visit: F,
    /// Carries our own error past serde, whose errors hold only text.
    failure: &'f mut Option<Error>,
}

impl<'a, F: FnMut(Cow<'a, str>, Node<'a>) -> Result<(), Error>> Visitor<'a> for Walk<'_, F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            if let Err(error) = (self.visit)("".into(), Node(item.get())) {
                return Err(A::Error::custom(self.failure.insert(error)));
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut entries: A) -> Result<(), A::Error> {
        while let Some((key, value)) = entries.next_entry::<&RawValue, &RawValue>()? {
            if let Err(error) = (self.visit)(Node(key.get()).text(), Node(value.get())) {
                return Err(A::Error::custom(self.failure.insert(error)));
            }
        }
        Ok(())
    }
}
