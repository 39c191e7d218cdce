//! Checks of a request's single names and numbers.

use std::{fmt::Display, str::FromStr};

use counterpick_pokemon::dex::{Dex, Entry, NameError};

use crate::Error;
use crate::common::remarks::Remarks;

/// Why one part of a request is refused.
pub(super) struct Fault(pub(super) String);

impl<E: std::error::Error> From<E> for Fault {
    fn from(cause: E) -> Self {
        Self(cause.to_string())
    }
}

pub(super) fn within(part: &'static str) -> impl Fn(Fault) -> Error {
    move |Fault(cause)| Error::bad_input(format!("{part}: {cause}"))
}

/// An empty name says as little as a missing one.
pub(super) fn given(name: &Option<String>) -> Option<&str> {
    name.as_deref().filter(|name| !name.is_empty())
}

pub(super) fn term<T: FromStr<Err = NameError>>(name: &Option<String>) -> Result<Option<T>, Fault> {
    Ok(given(name).map(str::parse).transpose()?)
}

pub(super) fn named<E: Entry>(dex: &Dex, name: &str) -> Result<E, Fault> {
    if name.is_empty() {
        return Err(Fault(format!("the {} has no name", E::KIND)));
    }
    Ok(dex.find(name)?)
}

pub(super) fn in_range<T: PartialOrd + Display + Copy>(
    what: &str,
    value: T,
    least: T,
    most: T,
) -> Result<T, Fault> {
    if (least..=most).contains(&value) {
        return Ok(value);
    }
    Err(Fault(format!(
        "{what} must be from {least} to {most}, not {value}"
    )))
}

/// Whether the generation has something that was asked for. If not, it is left out with a warning.
pub(super) fn exists(dex: &Dex, what: &str, first: u8, remarks: &mut Remarks) -> bool {
    let generation = dex.generation();
    if generation.number() < first {
        remarks.warn(
            "not_in_generation",
            format!("{what} is not in {generation}, and is left out."),
        );
    }
    generation.number() >= first
}
