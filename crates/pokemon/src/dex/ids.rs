//! Integer ids. Each entry of the games has a constant, such as `Move::EARTHQUAKE`, that also works as a pattern.

use std::{
    hash::{Hash, Hasher},
    num::NonZeroU16,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Species(pub(crate) u16);

/// It holds one more than its number, so that an `Option` of it takes no more room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move(NonZeroU16);

/// `Ability::NONE`, whose name is empty, is the lack of one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ability(pub(crate) u16);

/// `Item::NONE`, whose name is empty, is the lack of one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item(pub(crate) u16);

macro_rules! numbered {
    ($($kind:ident),+) => {$(
        impl $kind {
            pub(super) const fn numbered(number: u16) -> Self {
                Self(number)
            }

            pub(crate) const fn number(self) -> u16 {
                self.0
            }
        }
    )+};
}

numbered!(Species, Ability, Item);

impl Move {
    pub(super) const fn numbered(number: u16) -> Self {
        Self(NonZeroU16::MIN.saturating_add(number))
    }

    pub(crate) const fn number(self) -> u16 {
        self.0.get() - 1
    }

    /// For a memo's key, where 0 stands for no move.
    pub(crate) const fn to_key(id: Option<Self>) -> u16 {
        match id {
            Some(id) => id.0.get(),
            None => 0,
        }
    }
}

impl Hash for Move {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.number().hash(hasher);
    }
}
