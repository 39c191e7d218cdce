//! Version 1 of the patch file. Users keep these files: add to it, but never change what a key means.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

pub(super) type Name = Spanned<String>;
pub(super) type Named<T> = BTreeMap<Name, T>;

/// Read first and alone, so that a later version's keys are not called mistakes.
#[derive(Deserialize)]
pub(super) struct Header {
    pub(super) version: Option<Spanned<u32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Patch {
    #[serde(rename = "version")]
    _version: u32,
    pub(super) chart_of_generation: Option<Spanned<u8>>,
    #[serde(default)]
    pub(super) physical_special_split: bool,
    #[serde(default)]
    pub(super) species: Named<SpeciesPatch>,
    #[serde(default)]
    pub(super) moves: Named<MovePatch>,
    #[serde(default)]
    pub(super) chart: Named<Named<Spanned<f64>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SpeciesPatch {
    #[serde(default)]
    pub(super) new: bool,
    pub(super) like: Option<Name>,
    pub(super) types: Option<Spanned<Vec<Name>>>,
    #[serde(default)]
    pub(super) stats: Named<Spanned<u16>>,
    pub(super) abilities: Option<Spanned<Vec<Name>>>,
    pub(super) weight: Option<Spanned<f64>>,
    pub(super) evolves: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MovePatch {
    #[serde(default)]
    pub(super) new: bool,
    pub(super) like: Option<Name>,
    #[serde(rename = "type")]
    pub(super) move_type: Option<Name>,
    pub(super) category: Option<Name>,
    pub(super) power: Option<u8>,
    pub(super) accuracy: Option<Spanned<Accuracy>>,
    pub(super) pp: Option<Spanned<u8>>,
    pub(super) priority: Option<Spanned<i8>>,
    pub(super) high_crit: Option<bool>,
    pub(super) hits: Option<Spanned<(u8, u8)>>,
    pub(super) drain: Option<Spanned<(u8, u8)>>,
    pub(super) recoil: Option<Spanned<(u8, u8)>>,
    #[serde(default)]
    pub(super) flags: Named<bool>,
    pub(super) secondaries: Option<Spanned<Vec<SecondaryPatch>>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a percentage, or \"always\"")]
pub(super) enum Accuracy {
    Percent(u8),
    Word(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SecondaryPatch {
    pub(super) chance: Spanned<u8>,
    pub(super) status: Option<Name>,
    #[serde(default)]
    pub(super) flinch: bool,
    #[serde(default)]
    pub(super) confuse: bool,
    #[serde(default)]
    pub(super) target: Named<Spanned<i8>>,
    #[serde(default)]
    pub(super) user: Named<Spanned<i8>>,
}
