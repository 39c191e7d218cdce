//! How to finish them: the fewest hits.

use super::{Source, check_count, words};
use crate::rules::hits::hits_needed;
use crate::{Error, Number};

/// The fewest hits of `power` that fell every monster, when excess damage is lost.
///
/// ```
/// assert_eq!(counterpick::fewest_hits(&[100, 200, 300], 75)?, 9);
/// # Ok::<(), counterpick::Error>(())
/// ```
pub fn fewest_hits(hit_points: &[u64], power: u64) -> Result<u128, Error> {
    if power == 0 {
        return Err(Error::bad_input("the attack power must be above 0"));
    }
    let hits = |&hp: &u64| hits_needed(Number::Integer(hp.into()), Number::Integer(power.into()));
    Ok(hit_points.iter().map(hits).map(u128::from).sum())
}

pub(super) fn solve(source: &Source) -> Result<u128, Error> {
    let mut figures = words(source.text);
    let mut next = |what: &str, least| match figures.next() {
        Some(word) => source.integer(word, what, least).map(i64::unsigned_abs),
        None => {
            let end = &source.text[source.text.trim_end().len()..][..0];
            Err(source.error(end, format!("the input ends before {what}")))
        }
    };
    let count = usize::try_from(next("the count of monsters", 0)?).unwrap_or(usize::MAX);
    check_count(count)?;
    check_lines(source, count)?;
    let hit_points = (0..count).map(|_| next("a monster's hit points", 0));
    let hit_points = hit_points.collect::<Result<Vec<_>, _>>()?;
    for _ in 0..count {
        next("a monster's damage", 0)?;
    }
    let power = next("the attack power", 1)?;
    match figures.next() {
        Some(extra) => Err(source.error(extra, "nothing may follow the attack power")),
        None => fewest_hits(&hit_points, power),
    }
}

/// In the usual four lines, a figure on the wrong line would silently shift all that follow.
fn check_lines(source: &Source, count: usize) -> Result<(), Error> {
    let lines = source.text.lines().filter(|line| !line.trim().is_empty());
    let [_, hit_points, damage, _] = lines.take(5).collect::<Vec<_>>()[..] else {
        return Ok(());
    };
    for (line, what) in [(hit_points, "hit points"), (damage, "damage")] {
        let found = words(line).count();
        if found != count {
            let cause = format!("expected the {what} of {count} monsters, but found {found}");
            return Err(source.error(line, cause));
        }
    }
    Ok(())
}
