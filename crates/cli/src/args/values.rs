//! Parsers for the values of flags.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// One of the library's words, listed in the help and the completions.
pub(crate) fn word<T>(words: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = counterpick::Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words).try_map(|word| word.parse())
}

/// `GROUP=N`; the group's name may hold an equals sign.
pub(super) fn group_limit(text: &str) -> Result<(String, usize), &'static str> {
    let parts = text.rsplit_once('=');
    let limit = parts.and_then(|(group, count)| Some((group.into(), count.trim().parse().ok()?)));
    limit.ok_or("expected GROUP=N, as in Water=2")
}

/// `FIELD=HEADER`; the header may hold an equals sign.
pub(super) fn column(text: &str) -> Result<(String, String), &'static str> {
    let (field, header) =
        (text.split_once('=')).ok_or("expected FIELD=HEADER, as in strength=Attack")?;
    Ok((field.trim().into(), header.into()))
}

pub(super) fn bonuses(text: &str) -> Result<[u32; 4], &'static str> {
    let percents: Option<Vec<u32>> = text.split(',').map(|it| it.trim().parse().ok()).collect();
    let four = percents.and_then(|percents| percents.try_into().ok());
    four.ok_or("expected four whole percentages, as in 50,25,20,10")
}
