//! The shape of a move's row: what it does beyond its data in the dex.

use super::row::stages;
use crate::{
    dex::{Gens, Move},
    duel::{
        battle::{Battle, Use},
        marks::{Mark, MarkSet},
        state::Side,
    },
};

/// The place that a move can take in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::duel) enum Role {
    /// An attack, or an opener if it is a status move.
    Usual,
    /// An attack that works only on the first turn, so an opener.
    FirstTurn,
    /// An opener that changes nothing between two Pokémon. It only passes the turn.
    Idle,
    /// No line can use it well. It is played only when the line's move cannot be chosen.
    Unused,
    /// As `Unused`, but playing it is not modelled.
    UnusedAndUnplayable,
}

pub(in crate::duel) type Does = fn(&mut Battle<'_>, &Use<'_>);
pub(in crate::duel) type Asks = fn(&mut Battle<'_>, &Use<'_>) -> bool;

stages! {
    MoveEffect {
        id: Move = Move::STRUGGLE,
        gens: Gens = Gens::ALL,
        role: Role = Role::Usual,
        // Marks that are recorded only when some move reads them.
        watches: MarkSet = MarkSet::of(&[]);

        /// Whether the menu offers it.
        selectable: fn(&Battle<'_>, Side) -> bool,
        /// Before anyone moves.
        turn_start: fn(&mut Battle<'_>, Side),
        priority: fn(&Battle<'_>, Side) -> i8,
        /// Whether the user goes through with it. From generation 5, giving up costs no PP.
        keeps_focus: Asks,
        /// Whether, for this user, it is not aimed at the foe after all.
        aims_at_itself: fn(&Battle<'_>, Side) -> bool,
        /// Whether it can be used at all. A failure here is no miss.
        works: Asks,
        /// Sets what varies from use to use, such as a random power.
        prepare: fn(&mut Battle<'_>, &mut Use<'_>),
        /// On the first of its two turns. It says whether the move strikes at once.
        charge: Asks,
        /// Where its user spends the first turn.
        hides: Mark,
        /// The hiding places that it reaches.
        reaches: &'static [Mark],
        /// Whether the target can be affected, beyond its types.
        affects: Asks,
        /// Replaces the dex's accuracy; `None` never misses.
        accuracy: fn(&Battle<'_>, &Use<'_>) -> Option<u8>,
        /// After the accuracy check, before damage.
        before_hit: Does,
        /// Replaces the damage formula with equally likely amounts.
        fixed_damage: fn(&mut Battle<'_>, &Use<'_>) -> Vec<u16>,
        /// Whether it returns damage, which must then be known exactly.
        returns_damage: (),
        /// Whether it rids its user of its item, and so of a Choice lock.
        gives_item_away: (),
        passes_abilities: (),
        /// Whether it always leaves 1 HP.
        spares: (),
        /// Replaces all that the dex says the move does.
        instead: Does,
        /// With each hit, besides what the dex says.
        on_hit: Does,
        /// When its secondary effect fires.
        side_effect: Does,
        /// After each hit, once the target has reacted.
        after_hit: Does,
        /// When it misses or fails.
        on_miss: Does,
        /// After every use, whatever came of it.
        finally: Does,
    }
}

pub(super) const fn the(id: Move) -> MoveEffect {
    MoveEffect::EMPTY.id(id)
}

impl MoveEffect {
    pub(super) const fn watching(self, marks: &[Mark]) -> Self {
        self.watches(MarkSet::of(marks))
    }
}
