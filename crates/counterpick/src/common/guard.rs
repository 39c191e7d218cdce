//! The apostrophe that keeps a spreadsheet from running a text as a formula.
//!
//! It also goes after a semicolon, where many locales split cells.

use std::borrow::Cow;

use itertools::Itertools;

/// A text that has apostrophes of its own there gets one more, so that it reads back whole.
fn needs_guard(part: &str) -> bool {
    let rest = part.trim_start_matches('\'');
    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
    rest.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

pub(crate) fn guarded(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.split(';').any(needs_guard) {
        return text;
    }
    let guard = |part| format!("{}{part}", if needs_guard(part) { "'" } else { "" });
    text.split(';').map(guard).join(";").into()
}

pub(crate) fn unguarded(text: &str) -> Cow<'_, str> {
    if !text.as_bytes().contains(&b'\'') {
        return text.into();
    }
    let parts = text.split(';');
    let mut parts = parts.map(|part| {
        part.strip_prefix('\'')
            .filter(|it| needs_guard(it))
            .unwrap_or(part)
    });
    parts.join(";").into()
}
