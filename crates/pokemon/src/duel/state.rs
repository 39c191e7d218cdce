//! Everything about a duel at one moment, except HP. Equal states are merged, so it holds no needless history.

use std::ops::{Index, IndexMut};

use super::marks::{Mark, Marks};
use crate::{
    dex::{
        Ability, Boosts, Dex, Item, Move, MoveTraits, Species, Stats, Status, Terrain, Type, Types,
        Weather,
    },
    set::Pokemon,
};

/// A set's moves beyond this many are never used.
pub(super) const SLOTS: usize = 4;
/// PP that is not counted, as it cannot run out in time to matter.
pub(super) const PLENTY: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Side {
    Ours,
    Theirs,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Ours, Self::Theirs];

    pub(super) const fn foe(self) -> Self {
        match self {
            Self::Ours => Self::Theirs,
            Self::Theirs => Self::Ours,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    pub(super) fn with(side: Side, own: T, foes: T) -> Self {
        Self(if side == Side::Ours {
            [own, foes]
        } else {
            [foes, own]
        })
    }

    pub(super) fn map<U>(self, change: impl FnMut(T) -> U) -> BySide<U> {
        BySide(self.0.map(change))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

/// What a fighter has yet to do this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Action {
    /// It has moved, or has no move this turn.
    Done,
    Use(u8),
    Struggle,
    Recharge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fighter {
    pub forme: Species,
    pub types: Types,
    pub stats: Stats,
    pub ability: Ability,
    pub item: Item,
    /// The item that it last used up, kept only if something could bring it back.
    pub spent_item: Item,
    pub status: Option<Status>,
    /// Turns slept, frozen or badly poisoned.
    pub status_turns: u8,
    pub stages: Boosts,
    pub pp: [u8; SLOTS],
    pub marks: Marks,
    /// The move that it must use next turn, without a choice.
    pub forced: Option<u8>,
    pub action: Action,
    /// Whether its line has gone past the first move.
    pub has_chosen: bool,
}

impl Fighter {
    /// Stands in for a fighter that no longer matters, so that states merge.
    pub(super) const NOBODY: Self = Self {
        forme: Species::DITTO,
        types: Types::single(Type::Typeless),
        stats: Stats::splat(1),
        ability: Ability::NONE,
        item: Item::NONE,
        spent_item: Item::NONE,
        status: None,
        status_turns: 0,
        stages: Boosts::NONE,
        pp: [0; SLOTS],
        marks: Marks::NONE,
        forced: None,
        action: Action::Done,
        has_chosen: false,
    };

    pub(super) fn new(dex: &Dex, pokemon: &Pokemon) -> Self {
        let mut marks = Marks::NONE;
        marks.set(Mark::Benched);
        Self {
            forme: pokemon.species,
            types: dex.species(pokemon.species).types,
            stats: pokemon.stats(),
            ability: pokemon.ability,
            item: pokemon.item,
            status: pokemon.status,
            pp: std::array::from_fn(|slot| {
                pokemon.moves.get(slot).map_or(0, |&id| full_pp(dex, id))
            }),
            marks,
            ..Self::NOBODY
        }
    }
}

/// With every PP Up, as on Showdown.
pub(super) fn full_pp(dex: &Dex, id: Move) -> u8 {
    let (data, generation) = (dex.move_data(id), dex.generation());
    let base = u16::from(data.pp);
    let full = match generation.number() {
        _ if data.traits.contains(MoveTraits::NO_PP_BOOSTS) => base,
        _ if generation.is_champions() => (base.min(20) / 5 + 1) * 4,
        ..=2 => base + 3 * (base / 5).min(7),
        _ => base * 8 / 5,
    };
    full.min(u16::from(PLENTY) - 1) as u8
}

/// In each timer, 0 turns means that the effect never runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Field {
    pub weather: Option<Weather>,
    pub weather_turns: u8,
    pub terrain: Option<Terrain>,
    pub terrain_turns: u8,
    /// The damage of the last hit, kept only if it may be returned or repeated.
    pub last_damage: u16,
}

/// The bad luck that we have had so far. It is recorded only to explain a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Story {
    /// A bit for each [`Mishap`].
    pub mishaps: u8,
    pub misses: u8,
    pub missed_slot: u8,
    pub attacks_landed: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mishap {
    Crit,
    SpeedTie,
    Flinch,
    FullParalysis,
    SelfHit,
    Frozen,
    SideEffect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub fighters: BySide<Fighter>,
    pub field: Field,
    pub story: Story,
}
