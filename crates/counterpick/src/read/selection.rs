//! The part of a roster or table that `--ours` or `--theirs` asks for.

use crate::{Error, names};

/// The indices of the `wanted` names, in the file's order. A name given twice is two fighters.
pub(super) fn chosen(names: &[String], wanted: &[String], flag: &str) -> Result<Vec<usize>, Error> {
    let indices = wanted.iter().map(|name| names::find(names, name, flag));
    let mut indices = indices.collect::<Result<Vec<_>, _>>()?;
    indices.sort_unstable();
    Ok(indices)
}
