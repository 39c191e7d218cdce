//! Who fights whom: Tian Ji's horse race.

use std::cmp::Ordering;

use counterpick_solve::lineup::by_strength;

use super::{LARGEST, Source, check_count, words};
use crate::Error;

/// `Victory`, `Stalemate` or `Defeat`, when two equally long armies meet in our best line-up.
///
/// ```
/// assert_eq!(counterpick::codewar_result(&[1, 4, 1], &[1, 5, 3])?, "Stalemate");
/// # Ok::<(), counterpick::Error>(())
/// ```
pub fn codewar_result(ours: &[i64], theirs: &[i64]) -> Result<&'static str, Error> {
    if ours.len() != theirs.len() {
        let (ours, theirs) = (ours.len(), theirs.len());
        let cause =
            format!("the armies must be equally long, but ours has {ours} and theirs {theirs}");
        return Err(Error::bad_input(cause).with_hint("lineup takes unequal sides"));
    }
    let fights = by_strength(ours, theirs).into_iter();
    let margin: i64 = fights.map(|(a, b)| ours[a].cmp(&theirs[b]) as i64).sum();
    Ok(match margin.cmp(&0) {
        Ordering::Greater => "Victory",
        Ordering::Equal => "Stalemate",
        Ordering::Less => "Defeat",
    })
}

pub(super) fn solve(source: &Source) -> Result<&'static str, Error> {
    let [ours, theirs] = halves(source)?.map(|half| army(source, half));
    codewar_result(&ours?, &theirs?)
}

fn halves<'a>(source: &Source<'a>) -> Result<[&'a str; 2], Error> {
    let text = source.text;
    if let Some((ours, theirs)) = ["vs", "VS", "Vs"].iter().find_map(|vs| text.split_once(vs)) {
        return Ok([ours, theirs.strip_prefix('.').unwrap_or(theirs)]);
    }
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let expected = "expected two armies, as \"[2, 4] vs. [3, 1]\" or as two lines of numbers";
    match (lines.next(), lines.next(), lines.next()) {
        (Some(ours), Some(theirs), None) => Ok([ours, theirs]),
        (_, _, Some(third)) => Err(source.error(third, expected)),
        _ => Err(Error::bad_input(expected)),
    }
}

fn army(source: &Source, text: &str) -> Result<Vec<i64>, Error> {
    let text = text.trim();
    let bracketed = text.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    let list = bracketed.unwrap_or(text);
    check_count(words(list).count())?;
    words(list)
        .map(|word| source.integer(word, "a strength", -LARGEST))
        .collect()
}
