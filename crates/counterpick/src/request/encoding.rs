//! The encoding of text files that are not UTF-8.

use std::str::FromStr;

use super::value::{Shape, Value};
use crate::Error;

/// A text encoding, parsed from any of its names on the web, such as `windows-1250` or `shift_jis`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Value for Encoding {
    const SHAPE: Shape = Shape::Text;

    fn parse(name: &str) -> Result<Self, String> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        let examples = "windows-1250, latin2, shift_jis or macintosh";
        (known.map(Self)).ok_or(format!(
            "unknown encoding \"{name}\"; names look like {examples}"
        ))
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::parse(name).map_err(Error::bad_input)
    }
}
