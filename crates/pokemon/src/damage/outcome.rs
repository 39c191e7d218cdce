//! What one hit does.

use super::{
    effects,
    hit::{Effect, RowSet},
    rolls::{HpSpan, Rolls},
};
use crate::dex::{Category, Generation, KnownHack, MoveFlags, Type};

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// Not capped at the target's HP. `[0]` for a status move, a blocked one, or one whose damage is not a
    /// matter of this state (Counter, Bide, Psywave, one-hit KOs).
    pub rolls: Rolls,
    pub move_type: Type,
    pub category: Category,
    /// The move's flags once Long Reach and the like have had their say.
    pub flags: MoveFlags,
    /// Doublings from types: 2 is four times, -1 is half.
    pub effectiveness: i8,
    /// The target is immune, or the move fails here. If an effect is the cause, it is the last of [`Self::effects`].
    pub blocked: bool,
    pub crit: bool,
    /// A gem, or an item thrown or given.
    pub spent_user_item: bool,
    /// A berry that weakened the hit.
    pub spent_target_item: bool,
    /// With all else the same, this outcome holds for any HP of the user in this span and of the target in the next.
    pub user_hp: HpSpan,
    pub target_hp: HpSpan,
    pub(super) generation: Generation,
    pub(super) hack: Option<&'static KnownHack>,
    pub(super) applied: RowSet,
}

impl Outcome {
    #[inline]
    pub(super) fn none(generation: Generation) -> Self {
        Self {
            rolls: Rolls::none(),
            move_type: Type::Typeless,
            category: Category::Status,
            flags: MoveFlags::empty(),
            effectiveness: 0,
            blocked: false,
            crit: false,
            spent_user_item: false,
            spent_target_item: false,
            user_hp: HpSpan::ANY,
            target_hp: HpSpan::ANY,
            generation,
            hack: None,
            applied: RowSet::default(),
        }
    }

    /// The rows that took effect, in the order of their stages.
    pub fn effects(&self) -> impl Iterator<Item = &'static Effect> + use<> {
        effects::table_of(self.generation, self.hack).effects_in(self.applied)
    }
}
