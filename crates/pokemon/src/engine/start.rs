//! Making an engine, with its generation's rows.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{
    dice::{Dice, Every, Sample},
    effects::rulebook_for,
    rules::Rules,
    state::BySide,
    turn::Engine,
};
use crate::{dex::Dex, set::Pokemon};

impl<'a> Engine<'a> {
    /// With dice that fall one way. Each trainer has one to six members.
    pub fn sampling(dex: &'a Dex, teams: BySide<&'a [Pokemon]>, rules: Rules, seed: u64) -> Self {
        Self::with_dice(dex, teams, rules, Dice::Sample(Sample::new(seed))).for_many_battles()
    }

    /// With dice that fall every way, but for the damage rolls and critical hits that they are [told](Self::tell_rolls).
    /// Unlike [exact](Self::exact) dice, these can follow a double battle.
    pub fn scripted(dex: &'a Dex, teams: BySide<&'a [Pokemon]>, rules: Rules) -> Self {
        Self::with_dice(dex, teams, rules, Dice::Sample(Sample::scripted()))
    }

    /// With dice that fall every way, for a single battle. Each team has one to six members.
    pub fn exact(dex: &'a Dex, teams: BySide<&'a [Pokemon]>, rules: Rules) -> Self {
        assert!(
            !rules.is_double(),
            "exact dice follow the HP of two Pokémon"
        );
        Self::with_dice(dex, teams, rules, Dice::Every(Box::new(Every::new())))
    }

    fn with_dice(dex: &'a Dex, teams: BySide<&'a [Pokemon]>, rules: Rules, dice: Dice) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(1);
        let mut engine = Self::new(dex, rulebook_for(dex, &rules), teams, rules, dice);
        engine.serial = MADE.fetch_add(1, Ordering::Relaxed);
        engine.survey();
        engine
    }
}
