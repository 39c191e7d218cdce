//! What each ability, item, move and volatile does in a battle, beyond damage: one row each, in a file for its theme.
//!
//! Effects on damage and on Speed are rows of `damage`.

mod attacks;
mod berries;
mod calling_moves;
mod entry_abilities;
mod field_moves;
mod formes;
mod guarding_abilities;
mod healing_moves;
mod items;
mod limiting_moves;
mod move_row;
mod protections;
mod reacting_abilities;
mod row;
mod standing_abilities;
mod status_moves;
mod switching;
mod timed_attacks;
mod traits;
mod volatiles;

use std::sync::OnceLock;

pub(crate) use calling_moves::nature_power;
pub(super) use move_row::{Amounts, MoveEffect};
pub(super) use row::{Act, Decide, Effect, Factor, Owner, React, Step, UNCHANGED};
pub(crate) use traits::{History, Traits};

use super::state::{Active, Volatile, VolatileSet};
use crate::dex::{Ability, Entry, Generation, Item, Move};

/// What every file of rows needs.
mod prelude {
    pub(super) use super::{
        move_row::{Amounts, MoveEffect, the},
        row::{Effect, Factor, Step, UNCHANGED, ability, item, volatile},
        traits::{History, Traits as T},
    };
    pub(super) use crate::{
        dex::{
            Ability as A,
            Boost::{self, *},
            Boosts, Category, Gens, Item as I, Move as M, MoveFlags, MoveTraits, Species as S,
            Stat, Status, Terrain, Type, Types, Weather,
        },
        engine::{
            state::{
                ENDLESS, FieldCondition, Past, SideCondition, Slot, Volatile as V, VolatileSet,
            },
            turn::{Engine, Origin, Use, stages},
        },
    };

    pub(super) const POISONS: &[Status] = &[Status::Poison, Status::Toxic];

    /// The factor if the condition holds.
    pub(super) fn when(condition: bool, factor: Factor) -> Factor {
        if condition { factor } else { UNCHANGED }
    }
}

pub(super) fn rows() -> impl Iterator<Item = &'static Effect> {
    let themes = [
        entry_abilities::ROWS,
        formes::ROWS,
        guarding_abilities::ROWS,
        reacting_abilities::ROWS,
        standing_abilities::ROWS,
        berries::ROWS,
        items::ROWS,
        volatiles::ROWS,
        protections::GUARDS,
        switching::ROWS,
    ];
    themes.into_iter().flatten()
}

pub(super) fn move_rows() -> impl Iterator<Item = &'static MoveEffect> {
    [
        attacks::ROWS,
        timed_attacks::ROWS,
        status_moves::ROWS,
        calling_moves::ROWS,
        field_moves::ROWS,
        healing_moves::ROWS,
        limiting_moves::ROWS,
        protections::ROWS,
        switching::MOVES,
    ]
    .into_iter()
    .flatten()
}

static NO_EFFECT: Effect = Effect::EMPTY;
static PLAIN_MOVE: MoveEffect = MoveEffect::EMPTY;

/// One generation's rows, by id.
pub(crate) struct Rulebook {
    abilities: Vec<&'static Effect>,
    items: Vec<&'static Effect>,
    volatiles: Vec<&'static Effect>,
    moves: Vec<&'static MoveEffect>,
    volatiles_with_rows: VolatileSet,
}

impl Rulebook {
    pub(crate) fn of(generation: Generation) -> &'static Self {
        static BOOKS: [OnceLock<Rulebook>; 10] = [const { OnceLock::new() }; 10];
        BOOKS[generation.index()].get_or_init(|| Self::new(generation))
    }

    fn new(generation: Generation) -> Self {
        let mut rulebook = Self {
            abilities: vec![&NO_EFFECT; Ability::names().len()],
            items: vec![&NO_EFFECT; Item::names().len()],
            volatiles: vec![&NO_EFFECT; Volatile::ALL.len()],
            moves: vec![&PLAIN_MOVE; Move::names().len()],
            volatiles_with_rows: VolatileSet::default(),
        };
        for row in rows().filter(|row| row.gens.contains(generation)) {
            match row.owner {
                Owner::Ability(id) => rulebook.abilities[id.index()] = row,
                Owner::Item(id) => rulebook.items[id.index()] = row,
                Owner::Volatile(volatile) => {
                    rulebook.volatiles[volatile as usize] = row;
                    rulebook.volatiles_with_rows = rulebook
                        .volatiles_with_rows
                        .and(VolatileSet::of(&[volatile]));
                }
            }
        }
        for row in move_rows().filter(|row| row.gens.contains(generation)) {
            rulebook.moves[row.id.index()] = row;
        }
        rulebook
    }

    pub(super) fn ability(&self, id: Ability) -> &'static Effect {
        self.abilities[id.index()]
    }

    pub(super) fn item(&self, id: Item) -> &'static Effect {
        self.items[id.index()]
    }

    pub(super) fn volatile(&self, volatile: Volatile) -> &'static Effect {
        self.volatiles[volatile as usize]
    }

    /// A move that a patch added has no row.
    pub(super) fn move_effect(&self, id: Move) -> &'static MoveEffect {
        self.moves.get(id.index()).copied().unwrap_or(&PLAIN_MOVE)
    }

    pub(super) fn volatiles_with_rows(&self) -> VolatileSet {
        self.volatiles_with_rows
    }

    pub(crate) fn item_has(&self, id: Item, traits: Traits) -> bool {
        self.item(id).traits.intersects(traits)
    }

    pub(crate) fn ability_has(&self, id: Ability, traits: Traits) -> bool {
        self.ability(id).traits.intersects(traits)
    }

    /// What the ability does as its holder leaves the field. It gives the share of HP regained, as a divisor, or 0.
    pub(crate) fn leaving(&self, id: Ability) -> Option<fn(&mut Active) -> u16> {
        self.ability(id).leaving
    }

    pub(super) fn has_ability_row(&self, id: Ability) -> bool {
        !std::ptr::eq(self.ability(id), &NO_EFFECT)
    }

    pub(super) fn has_item_row(&self, id: Item) -> bool {
        !std::ptr::eq(self.item(id), &NO_EFFECT)
    }

    pub(super) fn has_move_row(&self, id: Move) -> bool {
        !std::ptr::eq(self.move_effect(id), &PLAIN_MOVE)
    }
}
