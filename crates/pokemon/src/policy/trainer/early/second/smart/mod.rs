//! Generation 2's `smart` layer: rules for single effects.

mod attacks;
mod by_game;
mod common;
mod status_moves;

pub(super) use status_moves::AIMING;

use crate::{dex::Game, policy::trainer::early::rows::Rule};

pub(super) fn tables(game: Game) -> [&'static [Rule]; 3] {
    let own = match game {
        Game::Gold => by_game::GOLD,
        _ => by_game::CRYSTAL,
    };
    [attacks::RULES, status_moves::RULES, own]
}
