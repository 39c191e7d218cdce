//! Fighters' names: telling repeats apart, finding the one a user means, and listing them.

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use crate::Error;

/// The form in which names and types are compared.
pub(crate) fn folded(name: &str) -> String {
    let lower = name.trim().to_lowercase();
    if lower.is_ascii() {
        return lower;
    }
    lower.replace('’', "'").nfkc().collect()
}

/// Gives each repeat a suffix (`Q`, `Q #2`), skipping suffixes that another name already has.
pub(crate) fn number_repeats(names: &mut [String]) {
    let mut taken = FxHashSet::with_capacity_and_hasher(names.len(), Default::default());
    let repeats: Vec<usize> = (0..names.len())
        .filter(|&index| !taken.insert(names[index].as_str()))
        .collect();
    let mut last_suffix = FxHashMap::default();
    let renamed: Vec<(usize, String)> = (repeats.into_iter())
        .map(|index| {
            let name = names[index].as_str();
            let suffix = last_suffix.entry(name).or_insert(1usize);
            loop {
                *suffix += 1;
                let candidate = format!("{name} #{suffix}");
                if !taken.contains(candidate.as_str()) {
                    return (index, candidate);
                }
            }
        })
        .collect();
    for (index, name) in renamed {
        names[index] = name;
    }
}

/// The index of the name given to `flag`: as written, else regardless of case.
pub(crate) fn find(names: &[String], wanted: &str, flag: &str) -> Result<usize, Error> {
    if let Some(index) = names.iter().position(|name| name == wanted) {
        return Ok(index);
    }
    let key = folded(wanted);
    let mut matches = (0..names.len()).filter(|&index| folded(&names[index]) == key);
    match (matches.next(), matches.next()) {
        (Some(index), None) => Ok(index),
        (Some(first), Some(second)) => Err(Error::bad_input(format!(
            "{flag} \"{wanted}\" could be \"{}\" or \"{}\"",
            names[first], names[second]
        ))
        .with_hint("write it exactly as the roster does")),
        (None, _) => Err(
            Error::bad_input(format!("{flag}: nobody is named \"{wanted}\""))
                .suggesting(wanted, names.iter().map(String::as_str)),
        ),
    }
}

/// The place of each that is `wanted`. A species stands for the only one of it.
pub(crate) fn find_all<'a>(
    names: &[String],
    species: impl Iterator<Item = &'a str>,
    wanted: &[String],
    flag: &str,
) -> Result<Vec<usize>, Error> {
    let species = Vec::from_iter(species.map(folded));
    let place = |name: &str| {
        let mut of_species = (0..species.len()).filter(|&place| species[place] == folded(name));
        let only = of_species.next().filter(|_| of_species.next().is_none());
        find(names, name, flag).or_else(|error| only.ok_or(error))
    };
    unlisted(names, wanted).map(place).collect()
}

/// The names in `wanted`, where `A,B` is two unless somebody is called that.
pub(crate) fn unlisted<'a>(
    names: &[String],
    wanted: &'a [String],
) -> impl Iterator<Item = &'a str> {
    wanted.iter().flat_map(|entry| {
        let is_list = entry.contains(',') && find(names, entry, "").is_err();
        entry.split(move |c| is_list && c == ',').map(str::trim)
    })
}

/// The candidate that `name` is most likely a misspelling or the start of.
pub(crate) fn nearest<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    // Edit distance is quadratic, and nobody misspells a paragraph.
    const LONGEST: usize = 64;
    const MOST_CANDIDATES: usize = 100_000;
    const NEAR_ENOUGH: f64 = 0.5;
    if name.len() > LONGEST {
        return None;
    }
    let name = folded(name);
    let likeness = |candidate: &str| {
        let candidate = folded(candidate);
        let by_edits = strsim::normalized_damerau_levenshtein(&name, &candidate);
        let is_part = name.len() >= 3 && candidate.contains(&name);
        by_edits.max(if is_part { 0.6 } else { 0.0 })
    };
    (candidates.into_iter().take(MOST_CANDIDATES))
        .filter(|candidate| candidate.len() <= LONGEST)
        .map(|candidate| (likeness(candidate), candidate))
        .filter(|&(likeness, _)| likeness >= NEAR_ENOUGH)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, candidate)| candidate)
}

/// `A, B and C`; a long list ends with how many more there are.
pub(crate) fn listed<T: AsRef<str>>(names: impl IntoIterator<Item = T>) -> String {
    const SHOWN: usize = 12;
    let mut names = names.into_iter();
    let shown = names.by_ref().take(SHOWN);
    let mut shown: Vec<String> = shown.map(|name| name.as_ref().to_owned()).collect();
    match names.count() {
        0 => {}
        more => shown.push(format!("{more} more")),
    }
    let separator = separator(&shown);
    match shown.pop() {
        Some(last) if !shown.is_empty() => format!("{} and {last}", shown.join(separator)),
        last => last.unwrap_or_default(),
    }
}

/// `A, B, C`, all of them.
pub(crate) fn joined(names: &[String]) -> String {
    names.join(separator(names))
}

/// A comma would run "Carlsen, Magnus" together with the next name.
fn separator(names: &[String]) -> &'static str {
    match names.iter().any(|name| name.contains(", ")) {
        true => "; ",
        false => ", ",
    }
}

/// Dictionary order: case decides only between names that are otherwise the same.
pub(crate) fn alphabetical(a: &str, b: &str) -> std::cmp::Ordering {
    // Unicode's tables are slow, and most names need none.
    let lower = |c: char| match c.is_ascii() {
        true => c.to_ascii_lowercase(),
        false => c.to_lowercase().next().unwrap_or(c),
    };
    (a.chars().map(lower).cmp(b.chars().map(lower))).then_with(|| a.cmp(b))
}

impl Error {
    /// Offers the candidate nearest to a misspelt `name`, if one is near.
    pub(crate) fn suggesting<'a>(
        self,
        name: &str,
        candidates: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        match nearest(name, candidates) {
            Some(nearest) => self.with_hint(format!("did you mean \"{nearest}\"?")),
            None => self,
        }
    }
}

/// The indices of the `wanted` names, in the file's order. A name given twice is two fighters.
pub(crate) fn chosen(names: &[String], wanted: &[String], flag: &str) -> Result<Vec<usize>, Error> {
    let indices = unlisted(names, wanted).map(|name| find(names, name, flag));
    let mut indices = indices.collect::<Result<Vec<_>, _>>()?;
    indices.sort_unstable();
    Ok(indices)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn owned<const N: usize>(names: [&str; N]) -> [String; N] {
        names.map(str::to_owned)
    }

    #[test]
    fn a_suffix_never_takes_another_fighters_name() {
        let mut names = owned(["Q", "Q", "Q #2", "Q", "Q #2"]);
        number_repeats(&mut names);
        assert_eq!(names, ["Q", "Q #3", "Q #2", "Q #4", "Q #2 #2"]);
    }

    #[test]
    fn case_matters_only_where_it_tells_names_apart() {
        let names = owned(["Émile", "ann", "Ann"]);
        assert_eq!(find(&names, "éMILE", "--lock"), Ok(0));
        assert_eq!(find(&names, "e\u{301}mile", "--lock"), Ok(0));
        assert_eq!(find(&names, "Ann", "--lock"), Ok(2));
        assert!(find(&names, "ANN", "--lock").is_err());
        let misspelt = find(&names, "Emile", "--lock").unwrap_err();
        assert_eq!(misspelt.hint(), Some("did you mean \"Émile\"?"));
    }
}
