//! What each ability, item, move and volatile does in a battle, beyond damage: one row each, in a file for its theme.
//!
//! Effects on damage and on Speed are rows of `damage`.

mod allies;
mod attacks;
mod berries;
mod calling_moves;
mod cartridge;
mod entry_abilities;
mod field_moves;
mod formes;
mod ground;
mod guarding_abilities;
mod hacks;
mod healing_moves;
mod items;
mod limiting_moves;
mod protections;
mod reacting_abilities;
mod standing_abilities;
mod status_moves;
mod switching;
mod timed_attacks;
mod volatiles;

use std::sync::OnceLock;

pub(crate) use calling_moves::nature_power;

use super::rules::Rules;
use super::turn::rulebook::{Effect, MoveEffect, Rulebook};
use crate::dex::{Dex, KnownHack, Mechanics};

#[inline]
pub(crate) fn rulebook(dex: &Dex) -> &'static Rulebook {
    rulebook_for(dex, &Rules::SHOWDOWN)
}

/// With the rows in which a game differs from Showdown, if the rules are a game's. A hack is always played as a game.
#[inline]
pub(super) fn rulebook_for(dex: &Dex, rules: &Rules) -> &'static Rulebook {
    static SHOWDOWN: [OnceLock<Box<Rulebook>>; 10] = [const { OnceLock::new() }; 10];
    static GAMES: [OnceLock<Box<Rulebook>>; 10] = [const { OnceLock::new() }; 10];
    static HACKS: [OnceLock<Box<Rulebook>>; KnownHack::MOST] =
        [const { OnceLock::new() }; KnownHack::MOST];
    let generation = dex.generation();
    let of_game = |mechanics| {
        let rows = rows().chain(cartridge::ROWS).chain(hacks::rows(mechanics));
        Rulebook::new(
            generation,
            rows,
            move_rows().chain(cartridge::MOVES).chain(ground::MOVES),
        )
    };
    match (dex.known_hack(), rules.game) {
        (Some(hack), _) => HACKS[hack.number].get_or_init(|| of_game(hack.mechanics)),
        (None, Some(_)) => GAMES[generation.index()].get_or_init(|| of_game(Mechanics::empty())),
        (None, None) => SHOWDOWN[generation.index()]
            .get_or_init(|| Rulebook::new(generation, rows(), move_rows())),
    }
}

/// What every file of rows needs.
mod prelude {
    pub(super) use crate::{
        dex::{
            Ability as A,
            Boost::{self, *},
            Boosts, Category, Gens, Item as I, Mechanics, Move as M, MoveFlags, MoveTraits,
            Species as S, Stat, Status, Terrain, Type, Types, Weather,
        },
        engine::{
            state::{
                ENDLESS, FieldCondition, Past, Roles, SideCondition, Slot, Slots, Volatile as V,
                VolatileSet,
            },
            turn::{
                Engine,
                rulebook::{
                    Amounts, Effect, Factor, History, MoveEffect, Origin, Step, Traits as T,
                    UNCHANGED, Use, ability, item, the, volatile,
                },
                stages,
            },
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
        allies::ROWS,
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
        allies::MOVES,
    ]
    .into_iter()
    .flatten()
}
