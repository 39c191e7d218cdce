//! The two sides of a battle, and the places on the field.

use std::ops::{Index, IndexMut};

/// A trainer, with a team, a bag and half of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Ours,
    Theirs,
}

/// A place on the field. Effects are written for slots, so that a side may come to have more than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Ours,
    Theirs,
}

impl Side {
    pub const fn slot(self) -> Slot {
        Slot::BOTH[self as usize]
    }
}

impl Slot {
    pub const fn side(self) -> Side {
        Side::BOTH[self as usize]
    }
}

macro_rules! pair {
    ($key:ident, $pair:ident) => {
        impl $key {
            pub const BOTH: [Self; 2] = [Self::Ours, Self::Theirs];

            pub const fn foe(self) -> Self {
                match self {
                    Self::Ours => Self::Theirs,
                    Self::Theirs => Self::Ours,
                }
            }
        }

        /// Ours, then theirs.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $pair<T>(pub [T; 2]);

        impl<T> $pair<T> {
            pub fn with(key: $key, own: T, foes: T) -> Self {
                Self(if key == $key::Ours {
                    [own, foes]
                } else {
                    [foes, own]
                })
            }

            pub fn each(value: impl FnMut($key) -> T) -> Self {
                Self($key::BOTH.map(value))
            }

            pub fn map<U>(self, change: impl FnMut(T) -> U) -> $pair<U> {
                $pair(self.0.map(change))
            }
        }

        impl<T> Index<$key> for $pair<T> {
            type Output = T;

            fn index(&self, key: $key) -> &T {
                &self.0[key as usize]
            }
        }

        impl<T> IndexMut<$key> for $pair<T> {
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self.0[key as usize]
            }
        }
    };
}

pair!(Side, BySide);
pair!(Slot, BySlot);
