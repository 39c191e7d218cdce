//! Whom a game or a trainer file offers to fight.

use serde::Serialize;

/// The trainers of a game's built-in bosses or of a trainer file.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Trainers {
    /// Those that fit the words asked for, in the order of the story or the file.
    pub trainers: Vec<ListedTrainer>,
}

/// One trainer of a list.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ListedTrainer {
    /// What follows `GAME/` or `FILE#` to fight it.
    pub name: String,
    /// Its species, in the order of its party.
    pub team: Vec<String>,
    /// Their levels, where the file gives them.
    pub levels: Vec<Option<u8>>,
    /// Whether it is a double battle, which cannot be planned.
    pub double: bool,
}
