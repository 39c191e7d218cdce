//! A line: moves that are chosen in advance.

use crate::{
    dex::{Dex, Move},
    engine::{Engine, MOVE_SLOTS, Slot},
    set::Pokemon,
};

/// One move, or one move and then another, by their slots in the set. The last repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    first: u8,
    rest: u8,
}

impl Line {
    pub const fn repeat(slot: u8) -> Self {
        Self::then(slot, slot)
    }

    pub const fn then(first: u8, rest: u8) -> Self {
        Self { first, rest }
    }

    pub fn slots(self) -> impl Iterator<Item = u8> {
        [self.first, self.rest]
            .into_iter()
            .take(1 + usize::from(self.first != self.rest))
    }

    /// A Pokémon with no move in the slot struggles.
    pub fn names(self, dex: &Dex, pokemon: &Pokemon) -> Vec<String> {
        let id = |slot: u8| {
            pokemon
                .moves
                .get(usize::from(slot))
                .copied()
                .unwrap_or(Move::STRUGGLE)
        };
        self.slots()
            .map(|slot| dex.name(id(slot)).to_owned())
            .collect()
    }

    /// The slot that it wants, before and after its first choice.
    pub(crate) fn wanted(self, has_chosen: bool) -> u8 {
        if has_chosen { self.rest } else { self.first }
    }
}

/// The wanted slot, or else the first whose move can be chosen.
pub(crate) fn first_usable(engine: &Engine<'_>, who: Slot, wanted: u8) -> Option<u8> {
    match engine.can_choose(who, wanted) {
        true => Some(wanted),
        false => (0..MOVE_SLOTS as u8).find(|&slot| engine.can_choose(who, slot)),
    }
}
