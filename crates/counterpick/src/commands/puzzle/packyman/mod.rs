//! Who to bring: the best three under type bonuses.

mod notation;

use counterpick_solve::NEVER_STOP;
use counterpick_solve::pick::Problem;
use rustc_hash::FxHashMap;

use super::{Source, check_count};
use crate::commands::pick::by_totals;
use crate::common::limits;
use crate::rules::Scoring;
use crate::rules::strength::{DEFAULT_BONUS, Strengths, Types, Typing};
use crate::{Error, Number};

const TEAM_SIZE: usize = 3;

/// The three of `you` whose scores against all of `rival` sum highest, or `FORFEIT` if that sum is
/// below zero.
///
/// A fighter is `NAME STRENGTH PRIMARY SECONDARY`; an entry of `types` is `WINNER LOSER`. The names
/// come in byte order, joined by spaces; between equal teams, the string that sorts first.
///
/// ```
/// let you = ["B 10 A A", "E 10 A A", "A 10 A A", "D 10 B B", "C 10 A A"];
/// let rival = ["Q 1 A A", "Q 2 A A", "Q 3 A A"];
/// assert_eq!(counterpick::get_best_team(&you, &rival, &["B A"])?, "A B D");
/// # Ok::<(), counterpick::Error>(())
/// ```
pub fn get_best_team<S: AsRef<str>>(you: &[S], rival: &[S], types: &[S]) -> Result<String, Error> {
    best_team(&Source::NONE, [you, rival, types])
}

pub(super) fn solve(source: &Source) -> Result<String, Error> {
    let [you, rival, types] = notation::lists(source)?;
    best_team(source, [&you, &rival, &types])
}

struct Packyman<'a> {
    name: &'a str,
    strength: Number,
    types: Types,
}

fn best_team<S: AsRef<str>>(
    source: &Source,
    [you, rival, types]: [&[S]; 3],
) -> Result<String, Error> {
    let mut reader = Reader {
        source,
        type_indices: FxHashMap::default(),
    };
    let (mut ours, theirs) = (reader.fighters(you)?, reader.fighters(rival)?);
    let beats = types
        .iter()
        .map(|entry| reader.winner_and_loser(entry.as_ref()));
    let beats = beats.collect::<Result<_, _>>()?;
    // The solver prefers the first rows among equals, which makes the string that sorts first.
    ours.sort_by_key(|fighter| fighter.name);
    if let Some(twins) = ours.windows(2).find(|it| it[0].name == it[1].name) {
        let name = twins[1].name;
        return Err(source.error(
            name,
            format!("our names must differ, but {name} comes twice"),
        ));
    }
    if ours.len() < TEAM_SIZE {
        let cause = format!(
            "\"you\" needs at least {TEAM_SIZE} fighters, not {}",
            ours.len()
        );
        return Err(Error::bad_input(cause));
    }
    let strengths = |side: &[Packyman]| side.iter().map(|it| it.strength).collect();
    let typing = Typing {
        ours: ours.iter().map(|it| it.types).collect(),
        theirs: theirs.iter().map(|it| it.types).collect(),
        beats,
        bonus: DEFAULT_BONUS,
    };
    let rules = Strengths::new(strengths(&ours), strengths(&theirs), Some(typing));
    let totals = rules.totals(None).ok_or_else(|| {
        Error::bad_input(format!(
            "past the limit of {} pairs of typings",
            limits::TABLE_CELLS
        ))
    })?;
    let picked = by_totals(&totals, &Problem::of_size(TEAM_SIZE), NEVER_STOP);
    let best = &picked
        .map_err(|error| Error::bad_input(error.to_string()))?
        .teams[0];
    if best.value.to_f64() < 0.0 {
        return Ok("FORFEIT".into());
    }
    let names: Vec<_> = best.rows.iter().map(|&row| ours[row].name).collect();
    Ok(names.join(" "))
}

struct Reader<'a> {
    source: &'a Source<'a>,
    type_indices: FxHashMap<&'a str, u32>,
}

impl<'a> Reader<'a> {
    fn fighters<S: AsRef<str>>(&mut self, entries: &'a [S]) -> Result<Vec<Packyman<'a>>, Error> {
        check_count(entries.len())?;
        let fighter = |entry: &'a S| {
            let [name, strength, primary, secondary] =
                self.fields(entry.as_ref(), "NAME STRENGTH PRIMARY SECONDARY")?;
            Ok(Packyman {
                name,
                strength: self.source.integer(strength, "a strength", 0)?.into(),
                types: [self.type_index(primary), self.type_index(secondary)],
            })
        };
        entries.iter().map(fighter).collect()
    }

    fn winner_and_loser(&mut self, entry: &'a str) -> Result<(u32, u32), Error> {
        let [winner, loser] = self.fields(entry, "WINNER LOSER")?;
        Ok((self.type_index(winner), self.type_index(loser)))
    }

    fn fields<const N: usize>(&self, entry: &'a str, form: &str) -> Result<[&'a str; N], Error> {
        let fields: Vec<_> = entry.split_whitespace().take(N + 1).collect();
        fields.try_into().map_err(|_| {
            let shown: String = entry.chars().take(60).collect();
            (self.source).error(entry, format!("expected \"{form}\", not \"{shown}\""))
        })
    }

    fn type_index(&mut self, name: &'a str) -> u32 {
        let next = self.type_indices.len() as u32;
        *self.type_indices.entry(name).or_insert(next)
    }
}
