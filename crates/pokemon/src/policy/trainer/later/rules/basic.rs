//! `basic`: moves that would fail or do nothing. The first reason found is the only one counted.

use super::prelude::*;
use crate::{
    dex::{ItemFlags, MoveFlags, Target},
    policy::trainer::later::misread_weather,
};

const IMMUNE: Row = fails("cannot affect you", |f| f.immune());
const WONDER_GUARD: Row = fails("expects Wonder Guard", |f| f.wonder_guarded());
const STATUSED: Row = fails("you already have a status", |f| f.foe.status.is_some());
const SAFEGUARDED: Row =
    fails("you have Safeguard", |f| f.foe.side.has(Side::Safeguard)).only(SINCE_EMERALD);
const AWAKE: Row = fails("you are awake", |f| !f.foe_has(Status::Sleep)).by(-8);
const MAGIC_GUARD: Row = fails("expects Magic Guard", |f| f.seems(&[A::MAGIC_GUARD])).only(FOURTH);
const NO_GUARD: Row = fails("is pointless under No Guard", |f| {
    f.ability() == A::NO_GUARD || f.seems(&[A::NO_GUARD])
})
.only(FOURTH);
const TRICK_ROOM: Row = fails("Trick Room is up", |f| f.view.trick_room).only(FOURTH);
const NO_BENCH: Row = fails("it has nobody left to send", |f| !f.has_bench());
const NO_FOE_BENCH: Row = fails("you have nobody left to send", |f| f.foe_bench() == 0);
const SAME_GENDER: Row = fails("needs opposite genders", |f| !f.opposite_genders());
const UNHURT: Row = fails("it is at full HP", |f| f.hp == 100)
    .by(-8)
    .only(FOURTH);

#[rustfmt::skip]
pub(super) static RULES: &[Rule] = &[
    // Any move
    rule(&[], &[
        fails("cannot affect you", |f| f.immune() && is_checked(f)).needing(Signs::IMMUNE),
        fails("expects your ability to stop it", |f| is_stopped(f) && is_checked(f)).by(-12).needing(Signs::GUARDED),
        fails("expects your ability to stop it", |f| {
            (f.wonder_guarded() || f.mv.move_type == Type::Ground && f.seems(&[A::LEVITATE])) && is_checked(f)
        }).only(THIRD).needing(Signs::GUARDED),
        fails("expects Soundproof", |f| f.guard() == A::SOUNDPROOF && is_sound(f)).needing(Signs::GUARDED),
        fails("cannot affect you", is_stopped_by_newer_rule).only(STAND_IN),
    ]),

    // Attacks that the rows above pass over
    rule(&[Magnitude], &[fails("expects Levitate", |f| f.seems(&[A::LEVITATE]))]),
    rule(&[
        Bide, RazorWind, SuperFang, Recharge, FixedDamage, Psywave, Counter, MirrorCoat, Flail, Return, Present,
        Magnitude, FocusPunch, Superpower, Endeavor, LowKick,
    ], &[IMMUNE, WONDER_GUARD]),
    rule(&[DragonRage, HiddenPower, GyroBall, TrumpCard, WringOut, Punishment], &[IMMUNE, WONDER_GUARD]).only(FOURTH),
    rule(&[DreamEater], &[AWAKE]),
    rule(&[Explosion, DreamEater, OneHitKo, Paralyze, SpitUp, Swallow, NaturalGift, MetalBurst, Fling], &[IMMUNE]),
    rule(&[Explosion], &[
        fails("expects Damp", |f| f.guard() == A::DAMP),
        fails("would lose the battle", |f| !f.has_bench() && f.foe_bench() > 0),
        NO_BENCH.by(-1),
    ]),
    rule(&[OneHitKo], &[fails("expects Sturdy, or your level is higher", |f| f.guard() == A::STURDY || f.user.level < f.foe.level)]),
    rule(&[FakeOut], &[fails("works only on its first turn out", |f| !f.first_turn_out())]),
    rule(&[Snore, SleepTalk], &[fails("it is awake", |f| f.user.status != Some(Status::Sleep)).by(-8)]),
    rule(&[FutureSight], &[
        fails("one is already due", |f| f.foe.side.has(Side::FutureMove)).only(FIRE_RED),
        fails("one is already due", |f| f.foe.side.and(f.user.side).has(Side::FutureMove)).by(-12).only(SINCE_EMERALD),
        always(5, "none is due yet").only(EMERALD),
    ]),
    rule(&[NaturalGift], &[fails("it holds no berry", |f| !f.dex.item(f.user.item).flags.contains(ItemFlags::IS_BERRY))]),
    rule(&[LastResort], &[fails("it has not used its other moves", |f| !f.can_use_last_resort())]),
    rule(&[MetalBurst], &[
        fails("expects Stall", |f| f.seems(&[A::STALL])),
        fails("it would move first", |f| f.ability() != A::STALL && f.faster()),
    ]),
    rule(&[Fling], &[
        fails("it has nothing to throw", |f| fling_power(f) < 10 || f.ability() == A::MULTITYPE),
        skip("would give you a status", |f| match f.user.item {
            I::TOXIC_ORB | I::POISON_BARB => f.ability() != A::POISON_HEAL && minds_poison(&f.foe, f.guess()),
            I::FLAME_ORB => minds_burn(&f.foe, f.guess()),
            I::LIGHT_BALL => minds_paralysis(&f.foe, f.guess()),
            _ => true,
        }),
        when(3, "gets rid of a harmful item", |f| !matches!(f.ability(), A::KLUTZ | A::GUTS) && match f.user.item {
            I::FLAME_ORB => minds_burn(&f.user, f.ability()),
            item => item != I::LIGHT_BALL && minds_poison(&f.user, f.ability()),
        }).last(),
        always(-5, "would waste its item"),
    ]),

    // Status conditions
    rule(&[Sleep], &[SLEEPLESS, STATUSED, SAFEGUARDED]),
    rule(&[Yawn], &[SLEEPLESS, STATUSED, SAFEGUARDED]).only(FOURTH),
    rule(&[Poison, Toxic], &[
        fails("expects you to be proof against poison", |f| {
            f.foe.types.has(Type::Poison) || f.foe.types.has(Type::Steel)
                || f.seems(&[A::IMMUNITY, A::MAGIC_GUARD, A::POISON_HEAL]) || f.seems(&[A::LEAF_GUARD]) && f.weather_is(&[Sun])
        }),
        fails("expects Hydration", |f| f.seems(&[A::HYDRATION]) && f.weather_is(&[Rain])).only(FOURTH),
    ]),
    rule(&[Paralyze], &[
        fails("expects you to be proof against paralysis", |f| f.seems(&[A::LIMBER, A::MAGIC_GUARD])),
        fails("expects you to absorb it", |f| {
            f.is(&[M::THUNDER_WAVE]) && matches!(f.guard(), A::MOTOR_DRIVE | A::VOLT_ABSORB)
        }).only(FOURTH),
    ]),
    rule(&[Burn], &[
        fails("expects you to be proof against burns", |f| f.seems(&[A::WATER_VEIL, A::MAGIC_GUARD])),
        fails("you resist Fire", |f| f.immune() || f.resisted()).only(THIRD),
        fails("cannot burn a Fire type", |f| f.foe.types.has(Type::Fire)).only(FOURTH),
    ]),
    rule(&[Poison, Toxic, Paralyze, Burn, PsychoShift], &[STATUSED, SAFEGUARDED]),
    rule(&[PsychoShift], &[
        fails("it has no status that would harm you", |f| match f.user.status {
            Some(Status::Poison | Status::Toxic) => f.ability() == A::POISON_HEAL || !minds_poison(&f.foe, f.guess()),
            Some(Status::Burn) => !minds_burn(&f.foe, f.guess()),
            Some(Status::Paralysis) => !minds_paralysis(&f.foe, f.guess()),
            other => other.is_none(),
        }),
    ]),
    rule(&[Confuse, Swagger, Flatter], &[
        fails("you are already confused", |f| f.foe.has(V::Confusion)).by(-5),
        fails("expects Own Tempo", |f| f.seems(&[A::OWN_TEMPO])),
        SAFEGUARDED,
    ]),

    // What is already in effect
    rule(&[
        Attract, LeechSeed, Nightmare, PerishSong, MeanLook, Foresight, MiracleEye, Torment, Embargo, HealBlock, GastroAcid,
        FocusEnergy, Ingrain, AquaRing, Imprison, MudSport, WaterSport, PowerTrick, MagnetRise, Stockpile, Spikes, ToxicSpikes,
        StealthRock, StickyWeb, AuroraVeil, LuckyChant, Tailwind, Gravity, Terrain,
    ], &[IN_EFFECT]),
    rule(&[LockOn, Camouflage], &[IN_EFFECT]).only(FOURTH),
    rule(&[Taunt], &[IN_EFFECT]).only(STAND_IN),
    rule(&[Reflect, LightScreen, Mist, Safeguard, Substitute, Disable, Encore], &[IN_EFFECT.by(-8)]),
    rule(&[RainDance], &[
        fails("would cure you, by Hydration", |f| !matches!(f.ability(), A::SWIFT_SWIM | A::HYDRATION) && would_hydrate(f)).by(-8),
    ]).only(FOURTH),
    rule(&[SunnyDay], &[
        fails("expects Hydration", |f| !matches!(f.ability(), A::FLOWER_GIFT | A::LEAF_GUARD | A::SOLAR_POWER) && would_hydrate(f)),
    ]).only(FOURTH),
    rule(&[RainDance, SunnyDay, Sandstorm, Hail], &[
        fails("takes that weather to be up already", |f| {
            let weather = f.view.weather.or_else(|| misread_weather::after_guess(f));
            Facts { weather, ..*f }.weather_is(&[weather_of(f.mv.effect)])
        }).by(-8),
    ]),
    rule(&[Hail], &[fails("expects Ice Body", |f| f.seems(&[A::ICE_BODY]) && f.ability() != A::ICE_BODY).by(-8)]).only(FOURTH),

    // Stages
    rule(&[BellyDrum], &[fails("it has too little HP", |f| f.hp <= 50)]),
    rule(&[SpeedUp, SpeedDown, DragonDance, Tailwind], &[TRICK_ROOM]),
    rule(&[EvasionUp, Minimize, AccuracyDown, EvasionDown, LockOn], &[NO_GUARD]),
    rule(&[Curse], &[
        fails("you are cursed, or seem to have Magic Guard", |f| {
            f.user.types.has(Type::Ghost) && (f.foe.has(V::Curse) || f.seems(&[A::MAGIC_GUARD]))
        }),
        skip("raises nothing for a Ghost", |f| f.user.types.has(Type::Ghost)),
    ]).only(FOURTH),
    rule(&[
        AttackUp, DefenseUp, SpAtkUp, SpDefUp, SpeedUp, EvasionUp, Minimize, DefenseCurl, BellyDrum, BulkUp, CalmMind,
        CosmicPower, DragonDance, Curse,
    ], &[
        fails("the stat can go no higher", |f| f.maxed(f.mv.stats[0]) || f.maxed(f.mv.stats[1]) && f.doubles_stages(f.ability())),
        fails("its second stat can go no higher", |f| f.maxed(f.mv.stats[1])).by(-8),
    ]),
    rule(&[Acupressure], &[fails("one stat can go no higher", |f| Boost::ALL.into_iter().any(|boost| f.maxed(boost)))]),
    rule(&[AttackDown], &[fails("expects Hyper Cutter", |f| f.seems(&[A::HYPER_CUTTER]))]),
    rule(&[SpeedDown], &[fails("knows of Speed Boost", |f| f.guesses == [A::SPEED_BOOST; 2])]).only(SINCE_EMERALD),
    rule(&[AccuracyDown], &[fails("expects Keen Eye", |f| f.seems(&[A::KEEN_EYE]))]),
    rule(&[AttackDown, DefenseDown, SpAtkDown, SpDefDown, SpeedDown, AccuracyDown, EvasionDown], &[
        fails("expects your ability to keep your stats up", |f| f.seems(&[A::CLEAR_BODY, A::WHITE_SMOKE, A::FULL_METAL_BODY])),
    ]),
    rule(&[Tickle, Memento, Captivate], &[
        fails("expects your ability to keep your stats up", |f| {
            matches!(f.guard(), A::CLEAR_BODY | A::WHITE_SMOKE) || f.mv.effect == Captivate && f.guard() == A::OBLIVIOUS
        }),
    ]).only(FOURTH),
    rule(&[AttackDown, DefenseDown, SpAtkDown, SpDefDown, SpeedDown, AccuracyDown, EvasionDown, Tickle, Memento, Captivate], &[
        fails("the stat can go no lower", |f| f.foe_stage(f.mv.stats[0]) == -6),
        fails("the second stat can go no lower", |f| f.foe_stage(f.mv.stats[1]) == -6).by(-8),
    ]),
    rule(&[Haze, PsychUp, HeartSwap], &[
        fails("no stage is against it", |f| Boost::ALL.into_iter().all(|boost| f.stage(boost) >= 0 && f.foe_stage(boost) <= 0)),
    ]),
    rule(&[StageSwap], &[fails("would gain nothing", |f| f.mv.stats.into_iter().all(|boost| f.foe_stage(boost) <= f.stage(boost)))]),

    // The rest
    rule(&[Attract], &[fails("expects Oblivious", |f| f.seems(&[A::OBLIVIOUS]))]),
    rule(&[Attract, Captivate], &[SAME_GENDER]),
    rule(&[LeechSeed], &[fails("cannot seed a Grass type", |f| f.foe.types.has(Type::Grass)), MAGIC_GUARD]),
    rule(&[Nightmare], &[AWAKE, MAGIC_GUARD]),
    rule(&[Substitute], &[fails("it has too little HP", |f| f.hp <= 25)]),
    rule(&[SpitUp, Swallow], &[fails("it has stockpiled nothing", |f| f.user.stockpile == 0)]),
    rule(&[Recover, Roost, Synthesis, Swallow], &[UNHURT]),
    rule(&[Refresh], &[fails("it has nothing to cure", |f| !is_sore(f.user.status))]),
    rule(&[HealingWish], &[
        always(-20, "costs its user"),
        NO_BENCH,
        fails("nobody needs healing", |f| {
            let mut others = (0..).zip(&f.view.party).filter(|(place, _)| *place != f.view.active).flat_map(|(_, member)| member);
            !others.any(|one| one.hp < one.max_hp() || one.status.is_some() || one.has_spent_pp && f.is(&[M::LUNAR_DANCE]))
        }),
    ]),
    rule(&[BatonPass, Memento], &[NO_BENCH]),
    rule(&[Roar], &[NO_FOE_BENCH, fails("expects Suction Cups", |f| f.guard() == A::SUCTION_CUPS)]),
    rule(&[Spikes, ToxicSpikes, StealthRock, StickyWeb], &[NO_FOE_BENCH]).only(FOURTH),
    rule(&[Defog], &[
        fails("has nothing to do", |f| {
            f.foe_stage(Evasion) == -6 && !f.foe_has_screen() && (f.foe_bench() == 0 || !f.foe_has_hazards())
        }),
    ]),
    rule(&[TrickRoom], &[
        fails("it would move first", |f| f.faster()),
        fails("its Speed equals yours", |f| f.order.is_eq()).at(128),
    ]),
    rule(&[Copycat], &[fails("there is nothing to copy yet", |f| f.view.turn == 0 && f.faster())]),
    rule(&[MagnetRise], &[fails("it is off the ground already", |f| f.ability() == A::LEVITATE || f.user.types.has(Type::Flying))]),
    rule(&[GastroAcid], &[
        fails("your ability seems not worth it", |f| {
            f.seems(&[A::MULTITYPE, A::TRUANT, A::SLOW_START, A::STENCH, A::RUN_AWAY, A::PICKUP, A::HONEY_GATHER])
        }),
    ]),
    rule(&[WorrySeed], &[
        fails("your ability seems not worth it, or it would wake you", |f| {
            f.seems(&[A::TRUANT, A::INSOMNIA, A::VITAL_SPIRIT, A::MULTITYPE])
                || f.foe_has(Status::Sleep) && !f.has_shown(&[M::SLEEP_TALK, M::SNORE])
        }),
    ]),
    rule(&[Trick, KnockOff], &[
        fails("expects Sticky Hold", |f| f.seems(&[A::STICKY_HOLD])),
        fails("you hold nothing", |f| f.foe.item == I::NONE && !f.foe.has_idle_item).only(FOURTH),
    ]),
    rule(&[Recycle], &[fails("it has used no item", |f| f.user.used_item == I::NONE)]),
    rule(&[Teleport, HelpingHand], &[fails("does nothing in this battle", |f| f.mv.effect == Teleport || !f.is_double())]),
    rule(&[HelpingHand], &[fails("it has no ally to help", |f| f.ally().hp == 0)]).only(STAND_IN),
    rule(&[HealOther], &[fails("would help you", |_| true)]).only(STAND_IN),
];

const SLEEPLESS: Row = fails("expects you to be proof against sleep", |f| {
    f.seems(&[A::INSOMNIA, A::VITAL_SPIRIT])
});
const IN_EFFECT: Row = fails("is already in effect", is_in_effect);

/// Whether the general tests of immunity are made for the move.
fn is_checked(f: &Facts) -> bool {
    f.mv.compared || f.is(&[M::FISSURE, M::HORN_DRILL]) && f.game != FIRE_RED
}

/// No game sees that Dry Skin absorbs Water.
fn is_stopped(f: &Facts) -> bool {
    match (f.guard(), f.mv.move_type) {
        (A::VOLT_ABSORB | A::MOTOR_DRIVE, Type::Electric)
        | (A::WATER_ABSORB, Type::Water)
        | (A::FLASH_FIRE, Type::Fire) => true,
        (A::LEVITATE, Type::Ground) => !f.game.is_third(),
        (A::WONDER_GUARD, _) => !f.game.is_third() && f.wonder_guarded(),
        _ => false,
    }
}

/// The games' own list leaves out Hyper Voice and Perish Song.
fn is_sound(f: &Facts) -> bool {
    let overlooked = f.is(&[M::HYPER_VOICE, M::PERISH_SONG]) && f.game != STAND_IN;
    f.mv.flags.contains(MoveFlags::SOUND) && aims_at_foe(f) && !overlooked
}

fn aims_at_foe(f: &Facts) -> bool {
    !matches!(
        f.mv.target,
        Target::User
            | Target::Allies
            | Target::AllySide
            | Target::AllyTeam
            | Target::FoeSide
            | Target::All
    )
}

/// The immunities that came after generation 4.
fn is_stopped_by_newer_rule(f: &Facts) -> bool {
    let sixth = f.dex.generation().number() >= 6;
    let powder = sixth && f.mv.flags.contains(MoveFlags::POWDER);
    let by_ability = match (f.guard(), f.mv.move_type) {
        (A::LIGHTNING_ROD, Type::Electric)
        | (A::STORM_DRAIN, Type::Water)
        | (A::SAP_SIPPER, Type::Grass)
        | (A::WELL_BAKED_BODY, Type::Fire)
        | (A::EARTH_EATER, Type::Ground) => true,
        (A::BULLETPROOF, _) => f.mv.flags.contains(MoveFlags::BULLET),
        (A::WIND_RIDER, _) => f.mv.flags.contains(MoveFlags::WIND),
        (A::MAGIC_BOUNCE, _) => f.mv.flags.contains(MoveFlags::REFLECTABLE),
        (A::GOOD_AS_GOLD, _) => f.mv.power == 0,
        (A::OVERCOAT, _) => powder,
        _ => false,
    };
    let by_type = powder && f.foe.types.has(Type::Grass)
        || sixth && f.mv.effect == Paralyze && f.foe.types.has(Type::Electric);
    (by_ability || by_type) && aims_at_foe(f)
}

fn would_hydrate(f: &Facts) -> bool {
    f.seems(&[A::HYDRATION]) && f.foe.status.is_some()
}

#[rustfmt::skip]
fn is_in_effect(f: &Facts) -> bool {
    let (user, foe) = (&f.user, &f.foe);
    match f.mv.effect {
        Attract => foe.has(V::Attract), LeechSeed => foe.has(V::LeechSeed), Nightmare => foe.has(V::Nightmare),
        MeanLook => foe.has(V::Trapped), Foresight => foe.has(V::Foresight), MiracleEye => foe.has(V::MiracleEye),
        Torment => foe.has(V::Torment), Embargo => foe.has(V::Embargo), HealBlock => foe.has(V::HealBlock),
        GastroAcid => foe.has(V::GastroAcid), LockOn => user.has(V::LockOn), Taunt => foe.has(V::Taunt),
        PerishSong => foe.perish_song > 0, Disable => foe.disabled.is_some(), Encore => foe.encored.is_some(),
        FocusEnergy => user.has(V::FocusEnergy), Ingrain => user.has(V::Ingrain), AquaRing => user.has(V::AquaRing),
        Imprison => user.has(V::Imprison), MudSport => user.has(V::MudSport), WaterSport => user.has(V::WaterSport),
        PowerTrick => user.has(V::PowerTrick), MagnetRise => user.has(V::MagnetRise), Substitute => user.has_substitute,
        Stockpile => user.stockpile == 3, Camouflage => user.types != f.dex.species(user.species).types,
        Spikes => foe.spikes >= if f.game.is_third() { 1 } else { 3 }, ToxicSpikes => foe.toxic_spikes >= 2,
        StealthRock => foe.side.has(Side::StealthRock), StickyWeb => foe.side.has(Side::StickyWeb),
        Reflect => user.side.has(Side::Reflect), LightScreen => user.side.has(Side::LightScreen),
        Mist => user.side.has(Side::Mist), Safeguard => user.side.has(Side::Safeguard),
        LuckyChant => user.side.has(Side::LuckyChant), Tailwind => user.side.has(Side::Tailwind),
        AuroraVeil => user.side.has(Side::AuroraVeil) || !f.weather_is(&[Weather::Hail]),
        Gravity => f.view.gravity, Terrain => f.view.terrain == f.dex.move_data(f.mv.id).terrain,
        _ => false,
    }
}
