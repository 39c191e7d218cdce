//! What a side can choose.

use arrayvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gimmick {
    Mega,
    Tera,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    Move {
        slot: u8,
        gimmick: Option<Gimmick>,
    },
    /// To attack with no move to pick: in the middle of one, recharging or out of usable moves, and in generation 1
    /// asleep, frozen or wrapped.
    Fight,
    /// To this place in the team.
    Switch(u8),
    /// From this slot of the bag. `emptied` has a bit for each slot that is lost, as a trainer may waste others.
    Item {
        slot: u8,
        emptied: u8,
    },
    /// To decline Shift style's offer. It is also the choice of a side that is not asked.
    Stay,
}

impl Choice {
    pub const fn plain_move(slot: u8) -> Self {
        Self::Move {
            slot,
            gimmick: None,
        }
    }
}

/// Four moves with a gimmick and without, five switches and four items.
pub type Choices = ArrayVec<Choice, 17>;
