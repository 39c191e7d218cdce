//! The rarer flags, each of which gives a trainer a style.

use super::prelude::*;

#[rustfmt::skip]
pub(super) static SETUP_FIRST_TURN: &[Rule] = &[
    rule(&[
        AttackUp, DefenseUp, SpAtkUp, SpDefUp, SpeedUp, EvasionUp, Minimize, DefenseCurl, BulkUp, CalmMind, CosmicPower,
        Acupressure, FocusEnergy, Curse, AttackDown, DefenseDown, SpAtkDown, SpDefDown, SpeedDown, AccuracyDown, EvasionDown,
        Tickle, Yawn, Poison, Paralyze, Burn, Confuse, Swagger, Flatter, TeeterDance, LeechSeed, Torment, Imprison, Ingrain,
        Substitute, MagnetRise, Reflect, LightScreen, AuroraVeil, LuckyChant, Tailwind, Defog, Conversion, Camouflage, Whirlpool,
    ], &[when(2, "sets up on the battle's first turn", |f| f.view.turn == 0).at(176)]),
];

#[rustfmt::skip]
pub(super) static RISKY: &[Rule] = &[
    rule(&[
        Sleep, Confuse, Swagger, TeeterDance, Attract, BellyDrum, Acupressure, DestinyBond, MirrorMove, MeFirst, Metronome,
        Explosion, SuckerPunch, HighCrit, FocusPunch, AncientPower, Revenge, Payback, OneHitKo, Psywave, Counter, MirrorCoat,
        MetalBurst, Present, GyroBall,
    ], &[always(2, "likes a gamble").at(128)]),
];

#[rustfmt::skip]
pub(super) static PRIORITIZE_EXTREMES: &[Rule] = &[
    rule(&[], &[when(2, "likes anything but an ordinary attack", |f| !f.mv.compared).at(156)]),
];

#[rustfmt::skip]
pub(super) static BATON_PASS: &[Rule] = &[
    rule(&[], &[
        skip("is an ordinary attack, or it has nobody left to send", |f| f.mv.compared || !f.has_bench()),
        skip("it does not know Baton Pass", |f| !f.knows(&[M::BATON_PASS])).at(80),
    ]),
    rule(&[Protect], &[
        when(-2, "it has just protected", |f| matches!(f.user.last_move, Some(M::PROTECT | M::DETECT))).last(),
        always(2, "buys time to pass").last(),
    ]).only(SINCE_EMERALD),
    rule(&[BatonPass], &[
        when(-2, "the battle has just begun", |f| f.view.turn == 0).last(),
        when(1, "it has a stage to pass on", |f| stages_to_pass(f) >= 1),
        when(1, "it has two stages to pass on", |f| stages_to_pass(f) >= 2),
        when(1, "it has three stages to pass on", |f| stages_to_pass(f) >= 3),
        skip("is judged by its stages alone", |_| true),
    ]).only(SINCE_EMERALD),
    rule(&[], &[
        when(3, "likes to set up", |f| {
            f.game == FIRE_RED || !f.is(&[M::SWORDS_DANCE, M::DRAGON_DANCE, M::CALM_MIND, M::NASTY_PLOT])
        }).at(236).last_if_missed(),
    ]),
    rule(&[], &[
        when(5, "sets up on the battle's first turn", |f| f.view.turn == 0).last(),
        when(-10, "it is too hurt to set up", |f| f.hp < 60).last(),
        always(1, "it is healthy enough to set up"),
    ]).only(SINCE_EMERALD),
];

/// Attack's, or failing that Special Attack's.
fn stages_to_pass(f: &Facts) -> i8 {
    if f.stage(Atk) > 0 {
        f.stage(Atk)
    } else {
        f.stage(Spa)
    }
}

const HEALTHY: Row = when(-2, "it is too healthy for that", |f| f.hp > 70).at(206);
const HURT: Row = when(-2, "it is too hurt for that", |f| f.hp <= 70).at(206);
const NEARLY_DOWN: Row = when(-2, "it is too weak for that", |f| f.hp <= 30).at(206);
const FOE_HURT: Row = when(-2, "you are too hurt for it to matter", |f| f.foe_hp <= 70).at(206);
const FOE_NEARLY_DOWN: Row =
    when(-2, "you are too weak for it to matter", |f| f.foe_hp <= 30).at(206);

#[rustfmt::skip]
pub(super) static CHECK_HP: &[Rule] = &[
    rule(&[
        AttackUp, DefenseUp, SpAtkUp, SpDefUp, SpeedUp, EvasionUp, BulkUp, CalmMind, CosmicPower, DragonDance, FocusEnergy,
        AttackDown, DefenseDown, SpAtkDown, SpDefDown, SpeedDown, AccuracyDown, EvasionDown, Tickle, Captivate, Mist, Safeguard,
    ], &[HURT, FOE_HURT]),

    // Its own HP
    rule(&[Recover, SoftBoiled, Roost, Synthesis, Rest, HealingWish, Endure, DestinyBond, Grudge, Memento, Flail], &[HEALTHY]),
    rule(&[Overheat], &[HEALTHY]).only(THIRD),
    rule(&[Explosion], &[when(-2, "it is too healthy for that", |f| f.hp > 30).at(206)]),
    rule(&[Bide, Conversion, Conversion2, LightScreen, BellyDrum], &[HURT]),
    rule(&[LuckyChant, StageSwap], &[when(-2, "it is too hurt for that", |f| (31..=70).contains(&f.hp)).at(206)]),
    rule(&[Rage, LockOn, PsychUp, MirrorCoat, Eruption], &[NEARLY_DOWN]),
    rule(&[SolarBeam], &[NEARLY_DOWN]).only(THIRD),
    rule(&[MudSport, WaterSport, Acupressure, MetalBurst], &[NEARLY_DOWN]).only(FOURTH),

    // Yours
    rule(&[Poison, PainSplit, PerishSong, Acupressure, WringOut], &[FOE_HURT]),
    rule(&[
        Sleep, Toxic, Paralyze, Burn, Confuse, Swagger, Attract, PsychUp, LightScreen, Spite, LockOn, Conversion, Conversion2,
        Explosion, FuryCutter, OneHitKo, SuperFang, MirrorCoat, Bide,
    ], &[FOE_NEARLY_DOWN]),
];

#[rustfmt::skip]
pub(super) static WEATHER: &[Rule] = &[
    rule(&[], &[
        when(5, "sets the weather on the battle's first turn", |f| {
            f.view.turn == 0 && f.first_turn_out() && !f.weather_is(&[weather_of(f.mv.effect)])
        }),
    ]).only(FOURTH),
];

#[rustfmt::skip]
pub(super) static HARASSMENT: &[Rule] = &[
    rule(&[
        Sleep, Yawn, Poison, Paralyze, Burn, Confuse, Swagger, Flatter, TeeterDance, Attract, LeechSeed, PsychoShift, AttackDown,
        DefenseDown, SpDefDown, SpeedDown, AccuracyDown, EvasionDown, Tickle, Captivate, Spikes, ToxicSpikes, Defog, Encore,
        Torment, Imprison, Spite, Embargo, Camouflage, NaturePower, KnockOff, SecretPower,
    ], &[when(2, "likes to harass", |f| !f.is(&[M::STRING_SHOT])).at(128)]).only(FOURTH),
];
