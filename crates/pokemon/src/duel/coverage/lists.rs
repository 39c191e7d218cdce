//! The entries that have no rows, or whose rows do not say all: the irrelevant ones with why, and the missing ones.

use super::Listed;
use crate::dex::{Ability as A, Gens, Item as I, Move as M};

pub(super) const NO_USE_IN_BATTLE: &str = "it does nothing when held in a battle";
const NEEDS_ALLY: &str = "it needs an ally on the field";
const ABOUT_SWITCHING: &str = "it is about switching, and nobody switches";
const ONLY_TELLS: &str = "it only gives or hides information";

#[rustfmt::skip]
pub(super) static IRRELEVANT_ABILITIES: &[(&str, Listed<A>)] = &[
    (NEEDS_ALLY, (Gens::ALL, &[
        A::BATTERY, A::COMMANDER, A::COSTAR, A::CURIOUS_MEDICINE, A::FRIEND_GUARD, A::HEALER, A::HOSPITALITY, A::POWER_OF_ALCHEMY,
        A::POWER_SPOT, A::PROPELLER_TAIL, A::RECEIVER, A::STALWART, A::SYMBIOSIS, A::TELEPATHY,
    ])),
    (NEEDS_ALLY, (Gens::until(4), &[A::LIGHTNING_ROD, A::STORM_DRAIN])),
    (ABOUT_SWITCHING, (Gens::ALL, &[A::ARENA_TRAP, A::EMERGENCY_EXIT, A::MAGNET_PULL, A::RUN_AWAY, A::SHADOW_TAG, A::SUCTION_CUPS, A::WIMP_OUT])),
    (ONLY_TELLS, (Gens::ALL, &[A::ANTICIPATION, A::FOREWARN, A::FRISK, A::ILLUSION])),
    ("it acts only outside battles", (Gens::ALL, &[A::BALL_FETCH, A::HONEY_GATHER])),
    ("it acts only outside battles", (Gens::until(4), &[A::PICKUP, A::STENCH])),
    ("it acts only outside battles", (Gens::until(8), &[A::ILLUMINATE])),
    ("it needs Terastallization", (Gens::ALL, &[A::TERAFORM_ZERO])),
];

#[rustfmt::skip]
pub(super) static MISSING_ABILITIES: &[Listed<A>] = &[
    (Gens::ALL, &[A::DANCER, A::IMPOSTER, A::MOODY]),
    (Gens::since(5), &[A::PICKUP]),
];

#[rustfmt::skip]
pub(super) static IRRELEVANT_ITEMS: &[(&str, Listed<I>)] = &[
    (ABOUT_SWITCHING, (Gens::ALL, &[I::EJECT_BUTTON, I::EJECT_PACK, I::HEAVY_DUTY_BOOTS, I::RED_CARD, I::SHED_SHELL])),
    (NO_USE_IN_BATTLE, (Gens::only(3), &[I::ENIGMA_BERRY])),
    //ITEMS
];

#[rustfmt::skip]
pub(super) static MISSING_ITEMS: &[Listed<I>] = &[
    (Gens::ALL, &[I::BERSERK_GENE, I::DESTINY_KNOT, I::MAIL, I::MICLE_BERRY]),
    (Gens::until(4), &[I::KINGS_ROCK, I::RAZOR_FANG]),
];

#[rustfmt::skip]
pub(super) static MISSING_MOVES: &[Listed<M>] = &[
    (Gens::ALL, &[M::BEAT_UP, M::TRUMP_CARD, M::FLING, M::PRESENT, M::SPIT_UP]),
    (Gens::until(4), &[M::DOOM_DESIRE, M::FUTURE_SIGHT, M::UPROAR]),
    (Gens::only(1), &[M::HAZE]),
];
