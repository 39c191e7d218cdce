//! Walks JSON a level at a time without building a tree, which would take ten times the file.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::Error;
use crate::common::limits::{self, FIGHTERS, NESTING, SHEET_CELLS};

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

/// The offsets and bytes of the brackets and commas that are outside strings.
fn structure(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut in_string, mut is_escaped) = (false, false);
    text.bytes().enumerate().filter(move |&(_, byte)| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' | b']' | b'}' | b',' => return !in_string,
            _ => {}
        }
        false
    })
}

/// The first limit that `text` passes, and where, found before any of it is parsed.
///
/// This scan of our own refuses 100 million cells in 0.9 s. Counting them as `serde_json` parses took 9.5 s and
/// twice the memory, and `bench/run reading` allows a refusal 5 s.
pub(super) fn past_a_limit(text: &str) -> Option<(usize, Error)> {
    // How many commas each open list or object has had, the outermost first.
    let (mut commas, mut cells) = (Vec::new(), 0);
    structure(text).find_map(|(offset, byte)| {
        match (byte, commas.last_mut()) {
            (b'[' | b'{', _) => commas.push(0),
            (b',', Some(count)) => (*count, cells) = (*count + 1, cells + 1),
            _ => _ = commas.pop(),
        }
        let (things, limit) = match commas.last() {
            _ if commas.len() > NESTING => ("levels of nesting", NESTING),
            _ if cells > SHEET_CELLS => ("cells", SHEET_CELLS),
            Some(&count) if count > FIGHTERS => ("fighters", FIGHTERS),
            // A list of lists has a header among its items; a list of objects has none.
            Some(&FIGHTERS) if byte == b'}' => ("fighters", FIGHTERS),
            _ => return None,
        };
        Some((offset, limits::too_many(things, limit)))
    })
}
