//! The part of a roster or table that `--ours` or `--theirs` asks for.

use super::Roster;
use crate::common::names;
use crate::{Error, Input};

/// Cuts one side's pooled rosters down to the `wanted` fighters, and drops those left with none.
pub(crate) fn keep_only(
    files: &mut Vec<(&Input, Roster)>,
    wanted: &[String],
    flag: &str,
) -> Result<(), Error> {
    let mut names: Vec<String> = files
        .iter()
        .flat_map(|(_, roster)| roster.names())
        .collect();
    names::number_repeats(&mut names);
    let chosen = names::chosen(&names, wanted, flag)?;
    let mut start = 0;
    for (_, roster) in files.iter_mut() {
        let own = start..start + roster.len();
        let kept = chosen.iter().filter(|index| own.contains(index));
        roster.keep(kept.map(|&index| (index - start, names[index].clone())));
        start = own.end;
    }
    files.retain(|(_, roster)| roster.len() > 0);
    Ok(())
}
