//! The part of a roster or table that `--ours` or `--theirs` asks for.

use super::Roster;
use crate::{Error, Input, names};

/// The indices of the `wanted` names, in the file's order. A name given twice is two fighters.
pub(super) fn chosen(names: &[String], wanted: &[String], flag: &str) -> Result<Vec<usize>, Error> {
    let indices = names::unlisted(names, wanted).map(|name| names::find(names, name, flag));
    let mut indices = indices.collect::<Result<Vec<_>, _>>()?;
    indices.sort_unstable();
    Ok(indices)
}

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
    let chosen = chosen(&names, wanted, flag)?;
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
