//! The puzzle's three lists, as `you = {"…", "…"}` or as a JSON object.

use std::borrow::Cow;

use serde::Deserialize;

use crate::Error;
use crate::Place;
use crate::commands::puzzle::Source;

const KEYS: [&str; 3] = ["you", "rival", "types"];

type Entries<'a> = Vec<Cow<'a, str>>;

pub(super) fn lists<'a>(source: &'a Source) -> Result<[Entries<'a>; 3], Error> {
    if source.text.trim_start().starts_with('{') {
        return from_json(source);
    }
    let mut scanner = Scanner {
        source,
        rest: source.text,
    };
    let mut lists = [None, None, None];
    while scanner.skip_separators() {
        let (key, index) = scanner.key()?;
        if lists[index].replace(scanner.entries()?).is_some() {
            return Err(source.error(key, format!("\"{key}\" is given twice")));
        }
    }
    match lists.iter().position(Option::is_none) {
        Some(index) => Err(Error::bad_input(format!(
            "the list {} = {{…}} is missing",
            KEYS[index]
        ))),
        None => Ok(lists.map(Option::unwrap_or_default)),
    }
}

fn from_json<'a>(source: &Source) -> Result<[Entries<'a>; 3], Error> {
    #[derive(Deserialize)]
    struct Lists<'a> {
        you: Entries<'a>,
        rival: Entries<'a>,
        types: Entries<'a>,
    }
    match serde_json::from_str(source.text) {
        Ok(Lists { you, rival, types }) => Ok([you, rival, types]),
        Err(cause) => {
            let place = Place::line(source.name, cause.line());
            Err(Error::bad_input(format!("not the puzzle's JSON: {cause}")).at(place))
        }
    }
}

struct Scanner<'a> {
    source: &'a Source<'a>,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    /// Whether anything else is left.
    fn skip_separators(&mut self) -> bool {
        let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
        self.rest = self.rest.trim_start_matches(is_separator);
        !self.rest.is_empty()
    }

    fn take(&mut self, any_of: &[char]) -> bool {
        let after = self.rest.trim_start().strip_prefix(any_of);
        after.inspect(|after| self.rest = after).is_some()
    }

    fn expect(&mut self, any_of: &[char], what: &str) -> Result<(), Error> {
        if self.take(any_of) {
            return Ok(());
        }
        let found = self.rest.split_whitespace().next();
        Err((self.source).error(found.unwrap_or(&self.rest[..0]), format!("expected {what}")))
    }

    fn key(&mut self) -> Result<(&'a str, usize), Error> {
        let end = self.rest.find(|c: char| !c.is_alphanumeric());
        let (key, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        let Some(index) = KEYS.iter().position(|it| it.eq_ignore_ascii_case(key)) else {
            let error = self.source.error(key, "expected you, rival or types");
            return Err(error.suggesting(key, KEYS));
        };
        self.rest = rest;
        self.expect(&['=', ':'], "= after the list's name")?;
        Ok((key, index))
    }

    fn entries(&mut self) -> Result<Entries<'a>, Error> {
        self.expect(&['{', '['], "{ to open the list")?;
        let mut entries = Vec::new();
        while !self.take(&['}', ']']) {
            self.expect(
                &['"', '“'],
                "an entry in double quotes, or } to close the list",
            )?;
            let end = self.rest.find(['"', '”', '\n']);
            let (entry, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            self.rest = (rest.strip_prefix(['"', '”']))
                .ok_or_else(|| self.source.error(entry, "this entry has no closing quote"))?;
            entries.push(entry.into());
            self.take(&[',']);
        }
        Ok(entries)
    }
}
