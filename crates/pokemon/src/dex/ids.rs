//! Integer ids. Each entry of the games has a constant, such as `Move::EARTHQUAKE`, that also works as a pattern.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Species(pub(crate) u16);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(pub(crate) u16);

/// `Ability::NONE`, whose name is empty, is the lack of one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ability(pub(crate) u16);

/// `Item::NONE`, whose name is empty, is the lack of one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item(pub(crate) u16);
