//! The form of the scoring tables: moves, a condition, a chance and a change of score.

use super::context::Context;
use crate::dex::Move;

/// The rows for some moves. They are tried in order, and the first whose condition holds is the last,
/// unless it says otherwise.
pub(super) struct Rule {
    /// Empty for every move.
    pub(super) moves: &'static [Move],
    pub(super) rows: &'static [Row],
}

pub(super) const fn rule(moves: &'static [Move], rows: &'static [Row]) -> Rule {
    Rule { moves, rows }
}

/// The first of a layer's rules that is about the move.
pub(super) fn rule_for(layer: &[Rule], id: Move) -> Option<&Rule> {
    (layer.iter()).find(|rule| rule.moves.is_empty() || rule.moves.contains(&id))
}

pub(super) const EVERY_MOVE: &[Move] = &[];

pub(super) struct Row {
    pub(super) when: fn(&Context) -> bool,
    /// Out of 256.
    pub(super) chance: u16,
    /// Below 0 is in the move's favour.
    pub(super) change: i8,
    pub(super) why: &'static str,
    pub(super) goes_on_if_drawn: bool,
    pub(super) goes_on_if_not: bool,
}

pub(super) const fn row(
    when: fn(&Context) -> bool,
    chance: u16,
    change: i8,
    why: &'static str,
) -> Row {
    Row {
        when,
        chance,
        change,
        why,
        goes_on_if_drawn: false,
        goes_on_if_not: false,
    }
}

impl Row {
    /// The later rows are tried too.
    pub(super) const fn and(mut self) -> Self {
        (self.goes_on_if_drawn, self.goes_on_if_not) = (true, true);
        self
    }

    /// The later rows are tried only if this one's chance comes up.
    pub(super) const fn then(mut self) -> Self {
        self.goes_on_if_drawn = true;
        self
    }

    /// The later rows are tried only if this one's chance does not come up.
    pub(super) const fn or(mut self) -> Self {
        self.goes_on_if_not = true;
        self
    }
}

pub(super) fn otherwise(_: &Context) -> bool {
    true
}
