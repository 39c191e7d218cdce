//! The rows that score a move: a condition, a chance and a change of score.

use super::{
    effect::Effect,
    facts::{Facts, Signs},
    games::Games,
};

/// A chance of 1. Chances are in 256ths, and a row may need two or three of them to come up.
pub(super) const CERTAIN: u32 = 1 << 24;

/// When a row whose condition holds is the last of its layer for the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ends {
    Never,
    Always,
    IfFired,
    IfMissed,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    /// For the player, after the move's name.
    pub why: &'static str,
    pub holds: fn(&Facts) -> bool,
    pub chance: u32,
    pub change: i8,
    pub ends: Ends,
    pub games: Games,
    /// What must be so for it to hold. Most rows are tried in vain, and this spares the call.
    pub needs: Signs,
    /// Its place among all the tables' rows, given when a layer is put together.
    pub number: u16,
}

/// Rows for the moves with any of `effects`; with none named, for every move. A layer tries its rules in order.
pub(super) struct Rule {
    pub effects: &'static [Effect],
    pub games: Games,
    pub rows: &'static [Row],
}

pub(super) const fn rule(effects: &'static [Effect], rows: &'static [Row]) -> Rule {
    Rule {
        effects,
        games: Games::all(),
        rows,
    }
}

impl Rule {
    pub(super) const fn only(self, games: Games) -> Self {
        Self { games, ..self }
    }
}

pub(super) const fn when(change: i8, why: &'static str, holds: fn(&Facts) -> bool) -> Row {
    Row {
        why,
        holds,
        chance: CERTAIN,
        change,
        ends: Ends::Never,
        games: Games::all(),
        needs: Signs::empty(),
        number: 0,
    }
}

pub(super) const fn always(change: i8, why: &'static str) -> Row {
    when(change, why, |_| true)
}

/// The move is seen to be of no use.
pub(super) const fn fails(why: &'static str, holds: fn(&Facts) -> bool) -> Row {
    when(-10, why, holds).last()
}

/// The rest of the layer is skipped.
pub(super) const fn skip(why: &'static str, holds: fn(&Facts) -> bool) -> Row {
    when(0, why, holds).last_if_fired()
}

impl Row {
    /// It fires only so many times in 256. Chances multiply.
    pub(super) const fn at(self, in_256: u32) -> Self {
        let chance = self.chance / 256 * in_256;
        Self { chance, ..self }
    }

    pub(super) const fn needing(self, needs: Signs) -> Self {
        Self { needs, ..self }
    }

    pub(super) const fn by(self, change: i8) -> Self {
        Self { change, ..self }
    }

    pub(super) const fn only(self, games: Games) -> Self {
        Self { games, ..self }
    }

    pub(super) const fn last(self) -> Self {
        self.ending(Ends::Always)
    }

    pub(super) const fn last_if_fired(self) -> Self {
        self.ending(Ends::IfFired)
    }

    pub(super) const fn last_if_missed(self) -> Self {
        self.ending(Ends::IfMissed)
    }

    const fn ending(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    pub(super) fn is_last(&self, fired: bool) -> bool {
        match self.ends {
            Ends::Never => false,
            Ends::Always => true,
            Ends::IfFired => fired,
            Ends::IfMissed => !fired,
        }
    }
}
