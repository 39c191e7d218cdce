//! Bytes to text: finding the encoding, and telling text from other files.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::common::limits::FILE_BYTES;
use crate::common::limits::oversized;
use crate::common::remarks::Remarks;
use crate::{Error, Input, Place};

/// How much of a file's start is looked at to tell what it is.
const SAMPLE_BYTES: usize = 4096;

/// The input as text, with composed accents and `\n` ending its lines.
pub(crate) fn text<'a>(input: &'a Input, remarks: &mut Remarks) -> Result<Cow<'a, str>, Error> {
    let mut text = decode(input, remarks)?;
    if text.contains('\r') {
        let mut unified = String::with_capacity(text.len());
        for line in lines(&text) {
            unified.extend([line, "\n"]);
        }
        text = Cow::Owned(unified);
    }
    if !text.is_ascii() && !is_nfc(&text) {
        text = Cow::Owned(text.nfc().collect());
    }
    Ok(text)
}

/// The lines of `text`, whichever way each ends.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = line_length(text);
        let line = (!text.is_empty()).then(|| &text[..end]);
        text = after_line_end(&text[end..]);
        line
    })
}

pub(super) fn line_length(text: &str) -> usize {
    memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
}

/// `text` without the one line end that it starts with.
pub(super) fn after_line_end(text: &str) -> &str {
    match text.as_bytes() {
        // A Windows program that writes "\r\n" in text mode doubles the return.
        [b'\r', b'\r', b'\n', ..] => &text[3..],
        [b'\r', b'\n', ..] => &text[2..],
        [b'\r' | b'\n', ..] => &text[1..],
        _ => text,
    }
}

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The input as text, its line ends as they were.
pub(super) fn decode<'a>(input: &'a Input, remarks: &mut Remarks) -> Result<Cow<'a, str>, Error> {
    let bytes = input.bytes();
    if bytes.len() > FILE_BYTES {
        return Err(oversized(input.name()));
    }
    let refuse = |message: &str| Error::bad_input(message).at(Place::file(input.name()));
    if let Some((what, hint)) = foreign_format(bytes) {
        return Err(refuse(&format!("this is {what}")).with_hint(hint));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let bytes = &bytes[mark..];
    let text = if encoding == UTF_8 {
        refuse_binary(bytes, input)?;
        match std::str::from_utf8(bytes) {
            Ok(text) => Cow::Borrowed(text),
            Err(_) => Cow::Owned(legacy(bytes, input.name(), remarks)?),
        }
    } else {
        let text = utf16(bytes, encoding, input.name())?;
        refuse_binary(text.as_bytes(), input)?;
        Cow::Owned(text)
    };
    Ok(text)
}

fn foreign_format(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    const RESAVE: &str = "save it as xlsx, ods or CSV";
    Some(match bytes {
        _ if is_zip(bytes) => ("a workbook or an archive, not text", "give a text file"),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => ("an old xls workbook, or one with a password", RESAVE),
        [b'%', b'P', b'D', b'F', b'-', ..] => ("a PDF", "copy its table into a spreadsheet"),
        [0x1f, 0x8b, ..] => ("a gzip archive", "unpack it first"),
        [b'{', b'\\', b'r', b't', b'f', ..] => ("rich text (RTF)", "save it as plain text"),
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => ("UTF-32 text", "save it as UTF-8"),
        _ => return None,
    })
}

/// UTF-16 without a mark shows in the zero that goes with each digit, separator and Latin letter.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let zeros = |side| (sample.chunks_exact(2).filter(|pair| pair[side] == 0)).count();
    let stands_out = |side: usize| zeros(side) > sample.len() / 8 + 4 * zeros(1 - side);
    match (stands_out(0), stands_out(1)) {
        (true, _) => UTF_16BE,
        (_, true) => UTF_16LE,
        _ => UTF_8,
    }
}

fn refuse_binary(bytes: &[u8], input: &Input) -> Result<(), Error> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let is_odd = |byte: &&u8| **byte < b' ' && !b"\t\n\r\x1b".contains(byte);
    if sample.iter().filter(is_odd).count() > 8 + sample.len() / 16 {
        return Err(Error::bad_input("this is a binary file, not text")
            .at(Place::file(input.name()))
            .with_hint("the formats are CSV, TSV, JSON, xlsx, ods and Showdown pastes"));
    }
    Ok(())
}

fn utf16(bytes: &[u8], encoding: &'static Encoding, name: &str) -> Result<String, Error> {
    let units = bytes
        .chunks_exact(2)
        .map(|pair| match encoding == UTF_16LE {
            true => u16::from_le_bytes([pair[0], pair[1]]),
            false => u16::from_be_bytes([pair[0], pair[1]]),
        });
    let damaged = || Error::bad_input("the UTF-16 text is damaged").at(Place::file(name));
    let mut size = 0;
    for c in char::decode_utf16(units.clone()) {
        size += c.map_err(|_| damaged())?.len_utf8();
    }
    if size > FILE_BYTES {
        return Err(oversized(name));
    }
    if !bytes.len().is_multiple_of(2) {
        return Err(damaged());
    }
    let mut text = String::with_capacity(size);
    text.extend(char::decode_utf16(units).flatten());
    Ok(text)
}

/// Windows-1252, or UTF-8 into which some Windows-1252 was pasted.
fn legacy(bytes: &[u8], name: &str, remarks: &mut Remarks) -> Result<String, Error> {
    let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    // A high byte becomes up to three.
    if bytes.len() + 2 * high > FILE_BYTES {
        return Err(oversized(name));
    }
    let western = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let invalid: usize = bytes.utf8_chunks().map(|part| part.invalid().len()).sum();
    let resave = "if names look wrong, save it as UTF-8";
    if high >= 3 * invalid {
        let text = format!("{name} mixes UTF-8 with another encoding; {resave}");
        remarks.warn("encoding", text);
        let parts = bytes.utf8_chunks();
        let parts = parts.flat_map(|part| [part.valid().into(), western(part.invalid())]);
        return Ok(parts.collect());
    }
    // Western words never hold four accents in a row; other scripts' code pages do.
    if (bytes.windows(4)).any(|run| run.iter().all(|byte| !byte.is_ascii())) {
        let text = format!("{name} was read as Windows-1252 but may not be; {resave}");
        remarks.warn("encoding", text);
    } else {
        remarks.note(format!("{name} was read as Windows-1252."));
    }
    Ok(western(bytes).into_owned())
}
