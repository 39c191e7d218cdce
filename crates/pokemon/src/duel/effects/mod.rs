//! What each ability, item, move and mark does in a battle, beyond damage: one row each, in a file for its theme.
//!
//! Effects on damage and on Speed are rows of `damage`.

mod attacks;
mod berries;
mod entry_abilities;
mod formes;
mod guarding_abilities;
mod items;
mod marks;
mod move_row;
mod reacting_abilities;
mod row;
mod standing_abilities;
mod status_moves;
mod timed_attacks;

use std::sync::OnceLock;

pub(super) use move_row::{MoveEffect, Role};
pub(super) use row::{Act, Decide, Effect, Factor, Owner, React, Step, Traits, UNCHANGED};

use super::marks::{Mark, MarkSet};
use crate::dex::{Ability, Entry, Generation, Item, Move};

/// What every file of rows needs.
mod prelude {
    pub(super) use super::{
        move_row::{MoveEffect, Role, the},
        row::{Effect, Factor, Step, Traits as T, UNCHANGED, ability, item, mark},
    };
    pub(super) use crate::{
        dex::{
            Ability as A,
            Boost::{self, *},
            Boosts, Category, Gens, Item as I, Move as M, MoveFlags, Species as S, Stat, Status,
            Terrain, Type, Types, Weather,
        },
        duel::{
            battle::{Battle, Use, stages},
            marks::Mark,
            state::Side,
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
        marks::ROWS,
    ];
    themes.into_iter().flatten()
}

pub(super) fn move_rows() -> impl Iterator<Item = &'static MoveEffect> {
    [attacks::ROWS, timed_attacks::ROWS, status_moves::ROWS]
        .into_iter()
        .flatten()
}

static NO_EFFECT: Effect = Effect::EMPTY;
static PLAIN_MOVE: MoveEffect = MoveEffect::EMPTY;

/// One generation's rows, by id.
pub(super) struct Book {
    abilities: Vec<&'static Effect>,
    items: Vec<&'static Effect>,
    marks: Vec<&'static Effect>,
    moves: Vec<&'static MoveEffect>,
    marks_with_rows: MarkSet,
}

impl Book {
    pub(super) fn of(generation: Generation) -> &'static Self {
        static BOOKS: [OnceLock<Book>; 10] = [const { OnceLock::new() }; 10];
        BOOKS[generation.index()].get_or_init(|| Self::new(generation))
    }

    fn new(generation: Generation) -> Self {
        let mut book = Self {
            abilities: vec![&NO_EFFECT; Ability::names().len()],
            items: vec![&NO_EFFECT; Item::names().len()],
            marks: vec![&NO_EFFECT; Mark::ALL.len()],
            moves: vec![&PLAIN_MOVE; Move::names().len()],
            marks_with_rows: MarkSet::default(),
        };
        for row in rows().filter(|row| row.gens.contains(generation)) {
            match row.owner {
                Owner::Ability(id) => book.abilities[id.index()] = row,
                Owner::Item(id) => book.items[id.index()] = row,
                Owner::Mark(mark) => {
                    book.marks[mark as usize] = row;
                    book.marks_with_rows = book.marks_with_rows.and(MarkSet::of(&[mark]));
                }
            }
        }
        for row in move_rows().filter(|row| row.gens.contains(generation)) {
            book.moves[row.id.index()] = row;
        }
        book
    }

    pub(super) fn ability(&self, id: Ability) -> &'static Effect {
        self.abilities[id.index()]
    }

    pub(super) fn item(&self, id: Item) -> &'static Effect {
        self.items[id.index()]
    }

    pub(super) fn mark(&self, mark: Mark) -> &'static Effect {
        self.marks[mark as usize]
    }

    /// A move that a patch added has no row.
    pub(super) fn move_effect(&self, id: Move) -> &'static MoveEffect {
        self.moves.get(id.index()).copied().unwrap_or(&PLAIN_MOVE)
    }

    pub(super) fn marks_with_rows(&self) -> MarkSet {
        self.marks_with_rows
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
