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
    (Gens::ALL, &[A::DANCER, A::IMPOSTER, A::MOODY, A::MOUNTAINEER, A::PERSISTENT, A::REBOUND]),
    (Gens::since(5), &[A::PICKUP]),
];

#[rustfmt::skip]
pub(super) static IRRELEVANT_ITEMS: &[(&str, Listed<I>)] = &[
    (ABOUT_SWITCHING, (Gens::ALL, &[I::EJECT_BUTTON, I::EJECT_PACK, I::HEAVY_DUTY_BOOTS, I::RED_CARD, I::SHED_SHELL])),
    (NO_USE_IN_BATTLE, (Gens::only(2), &[I::DRAGON_FANG])),
    (NO_USE_IN_BATTLE, (Gens::only(3), &[I::ENIGMA_BERRY])),
    (NO_USE_IN_BATTLE, (Gens::since(3), &[I::DRAGON_SCALE])),
    (NO_USE_IN_BATTLE, (Gens::ALL, &[
        I::ARMOR_FOSSIL, I::AUSPICIOUS_ARMOR, I::BELUE_BERRY, I::BERRY_SWEET, I::BIG_NUGGET, I::BLUK_BERRY, I::BOTTLE_CAP,
        I::CHIPPED_POT, I::CLAW_FOSSIL, I::CLOVER_SWEET, I::CORNN_BERRY, I::COVER_FOSSIL, I::CRACKED_POT, I::DAWN_STONE, I::DOME_FOSSIL,
        I::DUBIOUS_DISC, I::DURIN_BERRY, I::DUSK_STONE, I::ELECTIRIZER, I::FIRE_STONE, I::FLOWER_SWEET, I::FOSSILIZED_BIRD,
        I::FOSSILIZED_DINO, I::FOSSILIZED_DRAKE, I::FOSSILIZED_FISH, I::GALARICA_CUFF, I::GALARICA_WREATH, I::GOLD_BOTTLE_CAP,
        I::GREPA_BERRY, I::HELIX_FOSSIL, I::HONDEW_BERRY, I::ICE_STONE, I::JAW_FOSSIL, I::KELPSY_BERRY, I::LEAF_STONE, I::LOVE_SWEET,
        I::MAGMARIZER, I::MAGOST_BERRY, I::MALICIOUS_ARMOR, I::MASTERPIECE_TEACUP, I::METAL_ALLOY, I::MOON_STONE, I::NANAB_BERRY,
        I::NOMEL_BERRY, I::OLD_AMBER, I::OVAL_STONE, I::PAMTRE_BERRY, I::PINAP_BERRY, I::PLUME_FOSSIL, I::POMEG_BERRY,
        I::PRETTY_FEATHER, I::PRISM_SCALE, I::PROTECTOR, I::QUALOT_BERRY, I::RABUTA_BERRY, I::RARE_BONE, I::RAZZ_BERRY, I::REAPER_CLOTH,
        I::RIBBON_SWEET, I::ROOT_FOSSIL, I::SACHET, I::SAIL_FOSSIL, I::SHINY_STONE, I::SKULL_FOSSIL, I::SPELON_BERRY, I::STAR_SWEET,
        I::STRAWBERRY_SWEET, I::SUN_STONE, I::SWEET_APPLE, I::SYRUPY_APPLE, I::TAMATO_BERRY, I::TART_APPLE, I::THUNDER_STONE,
        I::UNREMARKABLE_TEACUP, I::UP_GRADE, I::WATER_STONE, I::WATMEL_BERRY, I::WEPEAR_BERRY, I::WHIPPED_DREAM,
    ])),
];

#[rustfmt::skip]
pub(super) static MISSING_ITEMS: &[Listed<I>] = &[
    (Gens::ALL, &[I::BERSERK_GENE, I::DESTINY_KNOT, I::MAIL, I::MICLE_BERRY]),
    (Gens::until(4), &[I::KINGS_ROCK, I::RAZOR_FANG]),
];

#[rustfmt::skip]
pub(super) static MISSING_MOVES: &[Listed<M>] = &[
    (Gens::ALL, &[
        M::ASSIST, M::BADDY_BAD, M::BEAT_UP, M::BESTOW, M::BIDE, M::CAMOUFLAGE, M::CONVERSION, M::CONVERSION_2, M::COPYCAT,
        M::CORROSIVE_GAS, M::DOODLE, M::EERIE_SPELL, M::ELECTRIFY, M::EMBARGO, M::FLING, M::FLOWER_SHIELD, M::FORESTS_CURSE,
        M::FREEZY_FROST, M::GEAR_UP, M::GLITZY_GLOW, M::IMPRISON, M::ION_DELUGE, M::LASER_FOCUS, M::LAST_RESORT, M::LOCK_ON,
        M::MAGIC_ROOM, M::MAGNETIC_FLUX, M::ME_FIRST, M::METRONOME, M::MIMIC, M::MIND_READER, M::MIRACLE_EYE, M::MIRROR_MOVE,
        M::MUD_SPORT, M::NATURE_POWER, M::PLASMA_FISTS, M::POLAR_FLARE, M::POWDER, M::POWER_SHIFT, M::PRESENT, M::RAGE, M::ROTOTILLER, M::SKETCH,
        M::SKY_DROP, M::SPARKLY_SWIRL, M::SPIT_UP, M::TAR_SHOT, M::TEATIME, M::TELEKINESIS, M::TRANSFORM, M::TRICK_OR_TREAT,
        M::TRUMP_CARD, M::WATER_SPORT, M::WONDER_ROOM,
    ]),
    (Gens::until(4), &[M::DOOM_DESIRE, M::FUTURE_SIGHT, M::UPROAR]),
    (Gens::only(1), &[M::HAZE]),
];
