//! JSON as rows: lists of objects, of lists or of numbers, objects keyed by name, and wrappers.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::json_walk::{Node, Shape, past_a_limit};
use super::{Origin, Row, Sheet};
use crate::common::limits::{self, CELL_BYTES};
use crate::common::names::{folded, listed};
use crate::read::decode::{line_length, lines};
use crate::read::field::{Fit, RosterField, is_one_of};
use crate::{Error, Input, Place};

/// Keys under which a file keeps its rows.
const WRAPPERS: &str = "teams team fighters players roster members monsters units characters \
    pokemon data rows items table matrix cells score scores chart beats";
/// An object with more keys than this holds fighters, not settings beside them.
const MOST_WRAPPER_KEYS: usize = 64;
/// Keys across all objects: a row's worth of columns.
const MOST_KEYS: usize = 1_000_000;

/// The JSON in `text`, if that is what it holds. A clan tag such as `[TSM]Ada` does not start it.
pub(super) fn within<'a>(input: &Input, text: &'a str) -> Option<&'a str> {
    let mut json = text.trim();
    while json.starts_with("//") {
        json = json[line_length(json)..].trim_start();
    }
    if let Some(fenced) = json
        .strip_prefix("```")
        .and_then(|rest| rest.strip_suffix("```"))
    {
        json = fenced.trim_start_matches(char::is_alphanumeric).trim();
    }
    let inside = json.strip_prefix(['[', '{'])?.trim_start();
    let is_named_so = input.name().to_lowercase().ends_with(".json");
    let opens_a_value = inside.starts_with(['"', '[', '{', ']', '}']);
    (is_named_so || opens_a_value || json.ends_with([']', '}'])).then_some(json)
}

pub(super) fn read(input: &Input, text: &str, json: &str) -> Result<(Sheet, Vec<Row>), Error> {
    let mut rows = Rows {
        builder: Builder::new(input, input.name(), Origin::Json),
        text,
        counted: 0,
        columns: FxHashMap::default(),
        record: Vec::new(),
    };
    if let Some((offset, error)) = past_a_limit(json) {
        rows.move_to(&json[offset..]);
        return Err(error.at(rows.builder.place()));
    }
    rows.move_to(json);
    let placed = |error: Error| match error.place() {
        Some(_) => error,
        None => error.at(Place::file(input.name())),
    };
    match Node::parse(json) {
        Ok(root) => rows.unwrap(root, "", input.part()).map_err(placed)?,
        // JSON Lines: a fighter a line.
        Err(_) if is_json_lines(json) => {
            for line in lines(json).filter(|line| !line.trim().is_empty()) {
                rows.move_to(line);
                let node = Node::parse(line).map_err(|cause| rows.malformed(line, &cause))?;
                rows.add(None, node).map_err(placed)?;
            }
            rows.add_keys_as_header(false)?;
        }
        Err(cause) => return Err(rows.malformed(json, &cause)),
    }
    Ok(rows.builder.finish())
}

fn is_json_lines(json: &str) -> bool {
    let mut lines = lines(json);
    lines.next().is_some_and(|line| Node::parse(line).is_ok())
        && lines.any(|line| line.starts_with(['{', '[']))
}

type Entries<'a> = Vec<(Cow<'a, str>, Node<'a>)>;

struct Rows<'a> {
    builder: Builder,
    text: &'a str,
    /// How far into `text` the builder's line has been counted.
    counted: usize,
    columns: FxHashMap<Cow<'a, str>, usize>,
    record: Vec<(usize, Node<'a>)>,
}

impl<'a> Rows<'a> {
    /// Sets the builder's line to that of `part`, a slice of the text.
    fn move_to(&mut self, part: &str) {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        let passed = self
            .text
            .as_bytes()
            .get(self.counted..offset)
            .unwrap_or_default();
        self.builder.line += memchr::memchr_iter(b'\n', passed).count();
        self.counted = self.counted.max(offset);
    }

    fn malformed(&mut self, json: &str, cause: &serde_json::Error) -> Error {
        let index = cause.line().saturating_sub(1);
        let line = json.split('\n').nth(index).unwrap_or("");
        let column = line
            .char_indices()
            .take_while(|&(at, _)| at < cause.column())
            .count();
        let cause = cause.to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default();
        self.builder.line += index;
        Error::bad_input(format!("this is not valid JSON: {cause}"))
            .at(self.builder.place().pointing(line, column.max(1), 1))
    }

    /// Finds the rows in `node`, which was under `key`.
    fn unwrap(&mut self, node: Node<'a>, key: &str, part: Option<&str>) -> Result<(), Error> {
        if node.shape() == Shape::List && key == "teams" {
            return self.unwrap(team(node, part)?, "", None);
        }
        let entries = first_entries(node)?;
        let is_listed = |(key, value): &&(Cow<'_, str>, Node<'_>)| {
            value.shape() != Shape::Scalar && part.is_some_and(|part| folded(key) == folded(part))
        };
        if let Some((key, value)) = entries.iter().find(is_listed) {
            return self.unwrap(*value, key, None);
        }
        let list = |wanted| entry(&entries, wanted).filter(|node| node.shape() == Shape::List);
        if let (Some(ours), Some(theirs), Some(score)) =
            (list("ours"), list("theirs"), list("score"))
        {
            return self.add_matchups(ours, theirs, score);
        }
        if let Some((key, inner)) = wrapped(&entries)? {
            return self.unwrap(*inner, key, part);
        }
        if let Some(part) = part {
            return Err(Error::bad_input(format!("there is no part \"{part}\"")));
        }
        let is_keyed = node.shape() == Shape::Object;
        if is_keyed && is_one_fighter(&entries) {
            self.add(None, node)?;
            return self.add_keys_as_header(false);
        }
        node.each(|name, item| self.add(is_keyed.then_some(&name), item))?;
        let is_bare = node.item_shape() == Some(Shape::Scalar);
        match RosterField::named(key) {
            Some(_) if is_bare => self.builder.add_header([key]),
            Some(_) if is_keyed && self.columns.is_empty() => {
                self.builder.add_header(["name", key])
            }
            _ => self.add_keys_as_header(is_keyed),
        }
    }

    fn add(&mut self, name: Option<&str>, item: Node<'a>) -> Result<(), Error> {
        self.move_to(item.source());
        if let Some(name) = name {
            self.builder.mark_names();
            self.builder.push(name)?;
        }
        match item.shape() {
            Shape::Object => self.add_record(item)?,
            Shape::List if name.is_none() && item.item_shape().is_none() => {
                return Err(Error::bad_input("this list is empty").at(self.builder.place()));
            }
            // A null is spelled out, or a row of them would be dropped as blank.
            Shape::List => item.each(|_, cell| self.builder.push(&cell_text(cell, "null")?))?,
            Shape::Scalar => self.builder.push(&item.text())?,
        }
        self.builder.end_row()
    }

    fn add_record(&mut self, object: Node<'a>) -> Result<(), Error> {
        self.record.clear();
        object.each(|key, value| {
            let next = self.columns.len();
            self.record
                .push((*self.columns.entry(key).or_insert(next), value));
            match self.columns.len().max(self.record.len()) > MOST_KEYS {
                true => Err(limits::too_many("keys", MOST_KEYS)),
                false => Ok(()),
            }
        })?;
        self.record.sort_by_key(|&(column, _)| column);
        if let Some(pair) = self.record.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            let key = self
                .columns
                .iter()
                .find(|&(_, &column)| column == pair[0].0);
            let message = format!("\"{}\" is given twice", key.map_or("", |(key, _)| key));
            return Err(Error::bad_input(message).at(self.builder.place()));
        }
        let first = self.builder.column();
        if first == 0
            && self
                .record
                .iter()
                .all(|(_, value)| value.is_null() || value.source() == "\"\"")
        {
            return Err(Error::bad_input("this object is empty").at(self.builder.place()));
        }
        for &(column, value) in &self.record {
            self.builder
                .push_at(first + column, &cell_text(value, "")?)?;
        }
        Ok(())
    }

    fn add_keys_as_header(&mut self, is_keyed: bool) -> Result<(), Error> {
        if self.columns.is_empty() {
            return Ok(());
        }
        let mut keys: Vec<_> = self.columns.iter().collect();
        keys.sort_by_key(|&(_, column)| column);
        let keys = keys.into_iter().map(|(key, _)| key.as_ref());
        self.builder
            .add_header(is_keyed.then_some("").into_iter().chain(keys))
    }

    /// Our own `matchups` answer, where null forbids a pair.
    fn add_matchups(
        &mut self,
        ours: Node<'a>,
        theirs: Node<'a>,
        score: Node<'a>,
    ) -> Result<(), Error> {
        let (ours, theirs) = (names(ours)?, names(theirs)?);
        let misfit = || {
            Error::bad_input(
                "\"score\" needs a row for each of \"ours\" and a column for each of \"theirs\"",
            )
        };
        let mut ours = ours.iter();
        score.each(|_, row| {
            self.move_to(row.source());
            self.builder.push(ours.next().ok_or_else(misfit)?)?;
            row.each(|_, cell| self.builder.push(&cell_text(cell, "x")?))?;
            if self.builder.column() != theirs.len() + 1 {
                return Err(misfit().at(self.builder.place()));
            }
            self.builder.end_row()
        })?;
        if ours.next().is_some() {
            return Err(misfit());
        }
        self.builder.mark_names();
        self.builder
            .add_header([""].into_iter().chain(theirs.iter().map(AsRef::as_ref)))
    }
}

fn names(list: Node<'_>) -> Result<Vec<Cow<'_, str>>, Error> {
    let mut names = Vec::new();
    list.each(|_, name| {
        names.push(name.text());
        match names.len() > MOST_KEYS {
            true => Err(limits::too_many("names", MOST_KEYS)),
            false => Ok(()),
        }
    })?;
    Ok(names)
}

/// A value as one cell. A list, such as a fighter's groups, has an item a line.
fn cell_text<'a>(value: Node<'a>, null: &'static str) -> Result<Cow<'a, str>, Error> {
    match value.shape() {
        Shape::Scalar if value.is_null() => Ok(null.into()),
        Shape::Scalar => Ok(value.text()),
        Shape::List if value.source().len() <= CELL_BYTES => {
            let mut items = String::new();
            value.each(|_, item| {
                items.extend([
                    if item.is_null() {
                        "".into()
                    } else {
                        item.text()
                    },
                    "\n".into(),
                ]);
                Ok(())
            })?;
            Ok(items.into())
        }
        Shape::List => Ok("[…]".into()),
        Shape::Object => Ok("{…}".into()),
    }
}

/// An object's entries, if they are few enough for it to be a wrapper.
fn first_entries(node: Node<'_>) -> Result<Entries<'_>, Error> {
    let (mut entries, mut count) = (Vec::new(), 0);
    if node.shape() == Shape::Object {
        node.each(|key, value| {
            count += 1;
            if count <= MOST_WRAPPER_KEYS {
                entries.push((key, value));
            }
            Ok(())
        })?;
    }
    Ok(if count > MOST_WRAPPER_KEYS {
        Vec::new()
    } else {
        entries
    })
}

fn entry<'a>(entries: &Entries<'a>, wanted: &str) -> Option<Node<'a>> {
    entries
        .iter()
        .find(|(key, _)| key == wanted)
        .map(|&(_, value)| value)
}

fn is_one_fighter(entries: &Entries<'_>) -> bool {
    let is_field = |key: &str| RosterField::named(key).is_some_and(|(fit, _)| fit == Fit::Exact);
    entries
        .iter()
        .any(|(key, value)| is_field(key) && value.shape() == Shape::Scalar)
}

/// The entry that holds the rows, if the object is only a wrapper around them.
fn wrapped<'e, 'a>(
    entries: &'e Entries<'a>,
) -> Result<Option<&'e (Cow<'a, str>, Node<'a>)>, Error> {
    let shapes = |shape| {
        entries
            .iter()
            .filter(move |(_, value)| value.shape() == shape)
    };
    let holds_rows = |node: Node<'_>| {
        node.item_shape()
            .is_some_and(|shape| shape != Shape::Scalar)
    };
    let lists: Vec<_> = entries
        .iter()
        .filter(|(key, value)| holds_rows(*value) && key != "warnings")
        .collect();
    let is_known = |key: &str| is_one_of(key, WRAPPERS);
    match lists[..] {
        [] => {}
        [only] => return Ok(Some(only)),
        _ => {
            let mut known = lists.iter().filter(|(key, _)| is_known(key));
            return match (known.next(), known.next()) {
                (Some(only), None) => Ok(Some(only)),
                _ => Err(several(lists.iter().map(|(key, _)| key))),
            };
        }
    }
    // Beside other lists or objects, "Team" is one fighter's name among several.
    let mut containers = shapes(Shape::List).chain(shapes(Shape::Object));
    Ok(match (containers.next(), containers.next()) {
        (Some(only), None) => {
            let is_column = matches!(
                RosterField::named(&only.0),
                Some((
                    _,
                    RosterField::Strength | RosterField::Rating | RosterField::Hp
                ))
            );
            (is_known(&only.0) || is_column).then_some(only)
        }
        _ => None,
    })
}

fn several<T: AsRef<str>>(parts: impl IntoIterator<Item = T>) -> Error {
    Error::bad_input(format!("the file holds several lists: {}", listed(parts)))
        .with_hint("choose one with FILE#NAME")
}

/// The one team of our own `roster` answer, or the one named `part`.
fn team<'a>(teams: Node<'a>, part: Option<&str>) -> Result<Node<'a>, Error> {
    let (mut names, mut found, mut count) = (Vec::new(), None, 0);
    teams.each(|_, team| {
        let name = entry(&first_entries(team)?, "name").map_or("".into(), Node::text);
        if found.is_none() && part.is_none_or(|part| folded(part) == folded(&name)) {
            found = Some(team);
        }
        count += 1;
        if count <= MOST_WRAPPER_KEYS {
            names.push(name);
        }
        Ok(())
    })?;
    let holds_fighters = |team| Ok::<_, Error>(wrapped(&first_entries(team)?)?.is_some());
    match (found, part) {
        // In a league, the teams themselves are the fighters.
        (Some(team), None) if !holds_fighters(team)? => Ok(teams),
        (Some(_), None) if count > 1 => Err(several(names)),
        (Some(team), _) if team.shape() != Shape::Scalar => Ok(team),
        (_, Some(part)) => Err(Error::bad_input(format!("there is no team \"{part}\""))
            .suggesting(part, names.iter().map(AsRef::as_ref))),
        _ => Ok(teams),
    }
}
