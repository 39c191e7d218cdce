//! The one reading layer: bytes in, rosters, charts and tables out.

use std::io::Read;
use std::path::Path;

use crate::error::Place;
use crate::{Error, Input};

pub(crate) fn open(path: &Path) -> Result<Input, Error> {
    let name = path.to_string_lossy();
    let file = std::fs::File::open(path).map_err(|cause| unreadable(&name, &cause))?;
    load(&name, file)
}

pub(crate) fn load(name: &str, mut reader: impl Read) -> Result<Input, Error> {
    let mut bytes = Vec::new();
    let outcome = reader.read_to_end(&mut bytes);
    outcome.map_err(|cause| unreadable(name, &cause))?;
    Ok(Input::new(name, bytes))
}

fn unreadable(name: &str, cause: &std::io::Error) -> Error {
    Error::bad_input(format!("cannot be read: {cause}")).at(Place::file(name))
}
