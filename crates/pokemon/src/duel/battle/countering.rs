//! When generation 1 must remember the last damage dealt, which its Counter reads from any earlier turn.
//!
//! Remembering splits every state by the roll, so it is done only while a Counter could still work.

use super::Battle;
use crate::{
    dex::{Move, MoveData, Type},
    duel::{lines::Line, state::Side},
};

#[derive(Clone, Copy, Default)]
pub(in crate::duel) enum Countering {
    #[default]
    Never,
    /// Only the first move of the line returns damage.
    AtFirst,
    Always,
}

pub(in crate::duel) fn is_counterable(data: &MoveData) -> bool {
    data.power > 0
        && data.id != Move::COUNTER
        && matches!(data.move_type, Type::Normal | Type::Fighting)
}

impl Battle<'_> {
    pub(in crate::duel) fn countering_of(&self, side: Side, line: Line) -> Countering {
        let mut foes_moves = self.moves(side.foe()).iter();
        if self.generation > 1 || !foes_moves.any(|&id| is_counterable(self.dex.move_data(id))) {
            return Countering::Never;
        }
        let returns = |slot: u8| {
            let id = self.moves(side).get(usize::from(slot));
            id.is_some_and(|&id| self.move_effect(id).returns_damage.is_some())
        };
        match line.slots().last().is_some_and(returns) {
            true => Countering::Always,
            false if line.slots().any(returns) => Countering::AtFirst,
            false => Countering::Never,
        }
    }

    pub(super) fn remembers_damage(&self) -> bool {
        Side::BOTH
            .into_iter()
            .any(|side| match self.countering[side] {
                Countering::Never => false,
                Countering::AtFirst => {
                    !self.fighter(side).has_chosen || self.is_about_to_counter(side)
                }
                Countering::Always => true,
            })
    }

    pub(super) fn is_about_to_counter(&self, side: Side) -> bool {
        self.pending_move(side)
            .is_some_and(|id| self.move_effect(id).returns_damage.is_some())
    }
}
