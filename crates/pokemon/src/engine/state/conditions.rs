//! Conditions of one side of the field, and of the whole field.

use std::ops::{Index, IndexMut};

use super::slot::BySide;
use crate::conditions::{SideCondition, SideConditionSet};
use crate::{
    dex::{Move, Terrain, Weather},
    hint::seldom,
};

/// A count that stands for "until it is removed".
pub const ENDLESS: u8 = u8::MAX;

/// Future Sight or Doom Desire, on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FutureMove {
    pub id: Move,
    /// Its user's place in the other team, or if it is `from_ally` in the target's own.
    pub member: u8,
    pub from_ally: bool,
    /// Until generation 5 the damage is settled in advance.
    pub damage: u16,
}

/// Indexed by [`SideCondition`], it gives the turns left or the layers; 0 is absent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SideConditions {
    counts: [u8; 16],
    /// What a Wish will restore, from generation 5.
    pub wish: u16,
    pub future_move: Option<FutureMove>,
}

impl SideConditions {
    pub fn has(&self, condition: SideCondition) -> bool {
        self[condition] > 0
    }

    pub fn is_bare(&self) -> bool {
        !seldom(self.counts != [0; 16])
    }

    #[inline]
    pub fn present(&self) -> SideConditionSet {
        match self.is_bare() {
            true => SideConditionSet::NONE,
            false => self.gather(),
        }
    }

    #[inline(never)]
    fn gather(&self) -> SideConditionSet {
        let all = SideCondition::IN_BATTLE.iter().copied();
        all.filter(|&it| self.has(it)).collect()
    }

    pub fn remove(&mut self, conditions: &[SideCondition]) {
        conditions.iter().for_each(|&condition| self[condition] = 0);
    }

    pub(crate) fn count_down(&mut self) {
        if !self.is_bare() {
            self.counts[..SideCondition::Spikes as usize]
                .iter_mut()
                .for_each(count_down);
        }
    }
}

/// Showdown's pseudo-weathers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldCondition {
    TrickRoom,
    Gravity,
    MagicRoom,
    WonderRoom,
    MudSport,
    WaterSport,
    FairyLock,
    IonDeluge,
}

impl FieldCondition {
    pub const ALL: [Self; 8] = {
        use FieldCondition::*;
        [
            TrickRoom, Gravity, MagicRoom, WonderRoom, MudSport, WaterSport, FairyLock, IonDeluge,
        ]
    };

    #[rustfmt::skip]
    pub const fn name(self) -> &'static str {
        ["Trick Room", "Gravity", "Magic Room", "Wonder Room", "Mud Sport", "Water Sport", "Fairy Lock", "Ion Deluge"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FieldConditionSet(u8);

impl FieldConditionSet {
    pub fn has(self, condition: FieldCondition) -> bool {
        self.0 >> condition as u8 & 1 == 1
    }
}

impl FromIterator<FieldCondition> for FieldConditionSet {
    fn from_iter<I: IntoIterator<Item = FieldCondition>>(conditions: I) -> Self {
        Self(
            conditions
                .into_iter()
                .fold(0, |bits, it| bits | 1 << it as u8),
        )
    }
}

/// Indexed by [`FieldCondition`], it gives the turns left; 0 is absent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    pub weather: Option<Weather>,
    /// 0 if it never runs out.
    pub weather_turns: u8,
    pub terrain: Option<Terrain>,
    pub terrain_turns: u8,
    counts: [u8; 8],
    /// The damage of the last hit, kept only if it may be returned or repeated.
    pub last_damage: u16,
    /// The last move that anyone used, kept only if it may be copied.
    pub last_move: Option<Move>,
    /// In generation 1, the last move of each side, kept only if Counter could return it.
    pub last_move_by: BySide<Option<Move>>,
}

impl Field {
    /// With weather and terrain that do not run out.
    pub fn new(weather: Option<Weather>, terrain: Option<Terrain>) -> Self {
        Self {
            weather,
            terrain,
            ..Self::default()
        }
    }

    pub fn has(&self, condition: FieldCondition) -> bool {
        seldom(self[condition] > 0)
    }

    pub(crate) fn has_conditions(&self) -> bool {
        seldom(self.counts != [0; 8])
    }

    pub(crate) fn count_down(&mut self) {
        if self.has_conditions() {
            self.counts.iter_mut().for_each(count_down);
        }
    }
}

fn count_down(turns: &mut u8) {
    if *turns != ENDLESS {
        *turns = turns.saturating_sub(1);
    }
}

macro_rules! counts_by {
    ($table:ty, $key:ty) => {
        impl Index<$key> for $table {
            type Output = u8;

            fn index(&self, key: $key) -> &u8 {
                &self.counts[key as usize]
            }
        }

        impl IndexMut<$key> for $table {
            fn index_mut(&mut self, key: $key) -> &mut u8 {
                &mut self.counts[key as usize]
            }
        }
    };
}

counts_by!(SideConditions, SideCondition);
counts_by!(Field, FieldCondition);
