//! What the coach is asked.

use crate::{
    Goal,
    dex::Dex,
    engine::{Battle, BySide, Rules},
    playbook::Playbook,
    policy::Opponent,
    set::Pokemon,
};

pub struct Question<'a> {
    pub dex: &'a Dex,
    pub teams: BySide<&'a [Pokemon]>,
    pub rules: Rules,
    /// Equally plausible ways in which the rival may choose.
    pub opponents: &'a [Opponent],
    /// Who plays our second slot in a multi battle.
    pub companion: Option<&'a Opponent>,
    /// Equally likely guesses at what the position leaves open. Each leaves us the same choices.
    pub battles: &'a [Battle],
    /// Those that have fainted already count, unless they are spared.
    pub goal: Goal,
    pub follow: Option<&'a Playbook>,
    /// The most battles that measure one choice.
    pub most_battles: u64,
    pub seed: u64,
    pub effort: f64,
}
