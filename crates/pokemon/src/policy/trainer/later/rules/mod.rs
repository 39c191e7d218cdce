//! The tables that score a move, a layer for each of a trainer's flags.

mod ally;
mod attack;
mod basic;
mod doubles;
mod expert_attacks;
mod expert_field;
mod expert_guards;
mod expert_stages;
mod expert_tricks;
mod styles;

use std::sync::OnceLock;

pub(super) use expert_field::{damped, screened};
pub(super) use expert_guards::time_favours_foe;
pub(super) use expert_stages::seems_physical;
pub(super) use expert_tricks::{is_flavour_berry, is_prized};

use super::{
    effect::Effect,
    games::Games,
    row::{Row, Rule},
};
use crate::policy::trainer::Flags;

/// What the tables are written with.
mod prelude {
    pub(super) use super::super::{effect::Effect::*, facts::*, games::*, row::*};
    pub(super) use crate::{
        conditions::{SideCondition as Side, Volatile as V},
        dex::{
            Ability as A,
            Boost::{self, Accuracy, Atk, Def, Evasion, Spa, Spd},
            Category::{self, Physical, Special},
            Item as I, Move as M, Status, Type,
            Weather::{self, Rain, Sand, Sun},
        },
    };
}

/// In the order that they run, but for FireRed's running the third before the second.
static LAYERS: [(Flags, &[&[Rule]]); 12] = [
    (Flags::BASIC, &[basic::RULES]),
    (Flags::EVALUATE_ATTACK, &[attack::RULES]),
    (
        Flags::EXPERT,
        &[
            expert_attacks::RULES,
            expert_field::RULES,
            expert_guards::RULES,
            expert_tricks::RULES,
            expert_stages::RULES,
        ],
    ),
    (Flags::SETUP_FIRST_TURN, &[styles::SETUP_FIRST_TURN]),
    (Flags::RISKY, &[styles::RISKY]),
    (Flags::PRIORITIZE_EXTREMES, &[styles::PRIORITIZE_EXTREMES]),
    (Flags::BATON_PASS, &[styles::BATON_PASS]),
    (Flags::TAG_STRATEGY, &[doubles::DAMAGE]),
    (Flags::TAG_STRATEGY, &[doubles::TEAMWORK]),
    (Flags::CHECK_HP, &[styles::CHECK_HP]),
    (Flags::WEATHER, &[styles::WEATHER]),
    (Flags::HARASSMENT, &[styles::HARASSMENT]),
];

/// One game's rows for one flag.
#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub flag: Flags,
    by_effect: [Box<[Row]>; Effect::ALL.len()],
}

impl Layer {
    pub(super) fn rows(&self, effect: Effect) -> &[Row] {
        &self.by_effect[effect as usize]
    }
}

#[derive(Debug)]
pub(super) struct Layers {
    /// In the order that they run.
    pub on_foe: Vec<Layer>,
    /// One layer, twice.
    pub on_ally: Vec<Layer>,
}

pub(super) fn layers(game: Games) -> &'static Layers {
    static BY_GAME: [OnceLock<Layers>; 4] = [const { OnceLock::new() }; 4];
    BY_GAME[game.bits().trailing_zeros() as usize].get_or_init(|| {
        let mut numbers = 0..;
        let mut layer = |(flag, tables): (Flags, &[&[Rule]])| {
            let mut by_effect = [const { Vec::new() }; Effect::ALL.len()];
            for rule in tables.iter().copied().flatten() {
                let effects = if rule.effects.is_empty() {
                    Effect::ALL
                } else {
                    rule.effects
                };
                let rows = rule.rows.iter().zip(&mut numbers);
                for (row, number) in rows.filter(|(row, _)| (rule.games & row.games).contains(game))
                {
                    for &effect in effects {
                        by_effect[effect as usize].push(Row { number, ..*row });
                    }
                }
            }
            Layer {
                flag,
                by_effect: by_effect.map(Box::from),
            }
        };
        let mut on_foe = Vec::from(LAYERS.map(&mut layer));
        if game == Games::FIRE_RED {
            on_foe.swap(1, 2);
        }
        let on_ally = layer((Flags::TAG_STRATEGY, &[ally::RULES]));
        Layers {
            on_foe,
            on_ally: vec![on_ally; 2],
        }
    })
}
