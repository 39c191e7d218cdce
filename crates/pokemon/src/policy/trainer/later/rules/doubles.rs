//! What every trainer adds in a double battle, when it scores a move against one of the player's Pokémon.

use super::prelude::*;
use crate::{
    dex::Target,
    policy::trainer::{
        Aim,
        later::{context::Fighter, outlook::Effectiveness},
    },
};

/// The weighing of damage, which a trainer does even without `evaluate_attack`.
#[rustfmt::skip]
pub(super) static DAMAGE: &[Rule] = &[
    rule(&[], &[
        skip("is no ordinary attack", |f| !f.mv.compared),
        when(-1, "you resist it, and have another out", |f| is_wasted(f, Effectiveness::Half)).at(192),
        when(-2, "you resist it twice over, and have another out", |f| is_wasted(f, Effectiveness::Quarter)).at(192),
        when(1, "is the pair's strongest attack, and strikes first", |f| !f.verdict.outdone_in_pair && f.mv.effect == Priority)
            .at(206).last_if_fired(),
        when(1, "is the pair's strongest attack", |f| !f.verdict.outdone_in_pair && f.mv.effect != Priority).at(128).last_if_fired(),
        when(1, "is super effective", |f| f.effectiveness == Effectiveness::Double && !is_flat(f)).at(156),
        when(1, "is four times effective", |f| f.effectiveness == Effectiveness::Fourfold && !is_flat(f)).at(192),
    ]).only(FOURTH),
];

/// What a move means for the ally, and for the other foe.
#[rustfmt::skip]
pub(super) static TEAMWORK: &[Rule] = &[
    rule(&[RolePlay], &[
        when(5, "would give you its burden of an ability", |f| f.is(&[M::SKILL_SWAP]) && is_burden(f.ability())).last(),
        when(2, "would take your strong ability", |f| f.is(&[M::SKILL_SWAP]) && (
            f.seems(&[A::SHADOW_TAG, A::PURE_POWER])
                || !f.game.is_third() && f.seems(&[A::HUGE_POWER, A::MOLD_BREAKER, A::SOLID_ROCK, A::FILTER, A::FLOWER_GIFT])
        )).last(),
        skip("has rules of its own", |f| f.is(&[M::SKILL_SWAP])),
    ]).only(SINCE_EMERALD),

    // Attacks that hit the ally too
    rule(&[], &[
        skip("has no ally to hit", |f| hits_ally(f) && f.ally().hp == 0),
        when(2, "cannot hurt its ally", |f| hits_ally(f) && f.ally_takes().is_none()).last(),
        when(-10, "is super effective on its ally", |f| hits_ally(f) && f.ally_takes() > Some(0)).last(),
        when(-3, "hits its ally too", hits_ally).last(),
    ]).only(STAND_IN),
    rule(&[], &[
        when(2, "its ally is off the ground", |f| shakes(f) && floats(&f.ally())).last(),
        when(-10, "is super effective on its ally", |f| {
            shakes(f) && is_any(&f.ally(), &[Type::Fire, Type::Electric, Type::Poison, Type::Rock])
        }).last(),
        when(-3, "hits its ally too", shakes).last(),
    ]).only(EMERALD.union(PLATINUM)),

    // Emerald
    rule(&[], &[
        when(-10, "your other Pokémon may have Lightning Rod, and is a Ground type", |f| {
            may_be_drawn(f) && f.other_foe().types.has(Type::Ground)
        }).last(),
        when(-2, "your other Pokémon may have Lightning Rod", may_be_drawn).last(),
        when(1, "its Flash Fire is lit", |f| f.mv.move_type == Type::Fire && f.user.has(V::FlashFire)),
        skip("has rules of its own", |f| matches!(f.mv.move_type, Type::Electric | Type::Fire)),
        when(1, "its ally knows Helping Hand", |f| f.ability() == A::GUTS && f.mv.compared && f.ally_knows(&[M::HELPING_HAND])),
        // The test for Guts is the wrong way round.
        skip("it has no status, or has Guts", |f| f.ability() == A::GUTS || f.user.status.is_none()),
        when(-5, "it has a status, and so wants to attack", |f| !f.mv.compared).last(),
        always(1, "it has a status, and so wants to attack"),
        when(2, "it has a status, and this is its strongest attack", |f| !f.verdict.outdone),
    ]).only(EMERALD),

    // Platinum: the field
    rule(&[RainDance, SunnyDay, Hail, Sandstorm], &[
        when(2, "it gains by that weather", |f| gains_by_weather(f, &f.user)),
        when(2, "its ally gains by that weather", |f| gains_by_weather(f, &f.ally())),
    ]).only(FOURTH),
    rule(&[SunnyDay], &[
        when(-2, "it has Dry Skin", |f| f.ability() == A::DRY_SKIN),
        when(1, "it has Solar Power, and HP to spend", |f| f.ability() == A::SOLAR_POWER && f.hp >= 50),
        when(-2, "its Solar Power costs HP", |f| f.ability() == A::SOLAR_POWER).at(128),
        when(-2, "its ally has Dry Skin", |f| f.ally_has(&[A::DRY_SKIN])),
        when(1, "its ally has Solar Power, and HP to spend", |f| f.ally_has(&[A::SOLAR_POWER]) && f.ally().percent() >= 50),
        when(-2, "its ally's Solar Power costs HP", |f| f.ally_has(&[A::SOLAR_POWER])).at(128),
    ]).only(FOURTH),
    rule(&[Gravity], &[
        when(-30, "is already in effect", |f| f.view.gravity).last(),
        when(-5, "would ground it", |f| floats(&f.user)),
        when(-5, "would ground its ally", |f| floats(&f.ally())),
        when(3, "would ground you", |f| surely_floats(f, &f.foe)).at(192),
        when(3, "would ground your other Pokémon", |f| surely_floats(f, &f.other_foe())).at(192),
    ]).only(FOURTH),
    rule(&[TrickRoom], &[
        when(-30, "a slot is empty", |f| f.ally().percent() == 0 || f.other_foe().percent() == 0 || f.foe_hp == 0).last(),
        when(-30, "its pair are the fastest two", |f| f.pair_ranks().iter().all(|&rank| rank <= 1) && f.pair_ranks() != [1, 1]).last(),
        when(5, "its pair are the slowest two", |f| matches!(f.pair_ranks(), [2, 3] | [3, 2])).at(192).last_if_fired(),
        always(-5, "may not help its pair"),
    ]).only(FOURTH),
    rule(&[FutureSight], &[
        skip("its ally does not know such a move", |f| f.ally().percent() == 0 || !f.ally_knows(&[M::FUTURE_SIGHT, M::DOOM_DESIRE])),
        when(-3, "its faster ally knows it too", |f| f.order_with_ally().is_lt()),
        when(-3, "its ally knows it too, and may move first", |f| f.order_with_ally().is_eq() && f.pair_ranks()[0] >= 2).at(160).last(),
        when(-3, "its ally knows it too, and may move first", |f| f.order_with_ally().is_eq()).at(112),
    ]).only(FOURTH),
    rule(&[RainDance, SunnyDay, Hail, Sandstorm, Gravity, TrickRoom, FutureSight], &[skip("has rules of its own", |_| true)]).only(FOURTH),
    rule(&[FollowMe], &[
        when(-10, "it has no ally to shield", |f| f.ally().hp == 0).last().only(STAND_IN),
        when(-5, "it is nearly down", |f| f.hp <= 30).at(192).last(),
        when(3, "it is healthy, and its ally nearly down", |f| f.hp > 90 && f.ally().percent() <= 30).at(192).last(),
        when(2, "its ally is much weaker", |f| f.ally().percent() <= if f.hp > 90 { 50 } else { 30 }).at(192).last(),
        when(1, "its ally is hurt", |f| f.ally().percent() <= if f.hp > 90 { 90 } else { 50 }).at(192).last(),
        when(-1, "its ally is as healthy", |f| f.hp > 90 || f.hp > 50 && f.ally().percent() <= 90).at(192).last(),
        always(-2, "its ally is healthier").at(192).last(),
    ]).only(FOURTH),

    // Platinum: by the move's type
    rule(&[], &[
        when(1, "its Flash Fire is lit", |f| f.mv.move_type == Type::Fire && f.user.has(V::FlashFire)),
        when(3, "its ally absorbs it", |f| match f.mv.id {
            M::DISCHARGE => f.ally_has(&[A::MOTOR_DRIVE, A::VOLT_ABSORB]),
            M::SURF => f.ally_has(&[A::DRY_SKIN, A::WATER_ABSORB]),
            id => id == M::LAVA_PLUME && f.ally_has(&[A::FLASH_FIRE]),
        }).last().only(PLATINUM),
        when(-10, "is super effective on its ally", |f| match f.mv.id {
            M::DISCHARGE => is_any(&f.ally(), &[Type::Water, Type::Flying]),
            M::SURF => is_any(&f.ally(), &[Type::Ground, Type::Fire]),
            id => id == M::LAVA_PLUME && !f.ally_has(&[A::DRY_SKIN])
                && is_any(&f.ally(), &[Type::Grass, Type::Steel, Type::Ice, Type::Bug]),
        }).last().only(PLATINUM),
        when(3, "its ally is immune", |f| f.mv.id == M::DISCHARGE && f.ally().types.has(Type::Ground)).last().only(PLATINUM),
        when(-3, "hits its ally too", |f| f.is(&[M::DISCHARGE, M::SURF, M::LAVA_PLUME])).last().only(PLATINUM),
        when(-1, "your other Pokémon has Lightning Rod", is_surely_drawn),
        when(-8, "that Lightning Rod is a Ground type's", |f| is_surely_drawn(f) && f.other_foe().types.has(Type::Ground)),
        when(-1, "your other Pokémon may have Storm Drain", |f| {
            f.mv.move_type == Type::Water && f.guesses_at(&f.other_foe()).iter().any(|it| matches!(*it, A::STORM_DRAIN | A::NONE))
        }),
        when(-10, "its ally would draw it in", |f| match f.mv.move_type {
            Type::Electric => f.ally_has(&[A::LIGHTNING_ROD]),
            other => other == Type::Water && f.ally_has(&[A::STORM_DRAIN]),
        }),
        when(1, "its ally knows Helping Hand", |f| {
            f.mv.compared && !is_flat(f) && !matches!(f.mv.move_type, Type::Electric | Type::Fire | Type::Water)
                && f.ally_knows(&[M::HELPING_HAND])
        }),
    ]).only(FOURTH),
];

/// Its damage does not go by type.
fn is_flat(f: &Facts) -> bool {
    matches!(f.mv.effect, FixedDamage | DragonRage | Psywave)
}

fn is_wasted(f: &Facts, by: Effectiveness) -> bool {
    f.effectiveness == by && !is_flat(f) && !f.verdict.knocks_out && f.other_foe().percent() > 0
}

fn is_burden(ability: A) -> bool {
    matches!(ability, A::TRUANT | A::SLOW_START | A::STALL | A::KLUTZ)
}

fn shakes(f: &Facts) -> bool {
    f.is(&[M::EARTHQUAKE, M::MAGNITUDE])
}

fn hits_ally(f: &Facts) -> bool {
    f.mv.target == Target::AllAdjacent && f.mv.power > 0
}

fn is_any(one: &Fighter, types: &[Type]) -> bool {
    one.types.iter().any(|own| types.contains(&own))
}

/// One of its own pair, whose ability it knows.
fn floats(one: &Fighter) -> bool {
    one.types.has(Type::Flying) || one.has(V::MagnetRise) || one.own_ability() == A::LEVITATE
}

fn surely_floats(f: &Facts, one: &Fighter) -> bool {
    one.types.has(Type::Flying) || one.has(V::MagnetRise) || f.guesses_at(one) == [A::LEVITATE; 2]
}

fn may_be_drawn(f: &Facts) -> bool {
    f.mv.move_type == Type::Electric && f.guesses_at(&f.other_foe()).contains(&A::LIGHTNING_ROD)
}

fn is_surely_drawn(f: &Facts) -> bool {
    f.mv.move_type == Type::Electric && f.guesses_at(&f.other_foe()) == [A::LIGHTNING_ROD; 2]
}

fn gains_by_weather(f: &Facts, one: &Fighter) -> bool {
    let knows = |id| one.moves.contains(&Some(id)) && (one.hp > 0 || one.aim == Aim::User);
    match (f.mv.effect, one.own_ability()) {
        (RainDance, A::HYDRATION) => one.status.is_some(),
        (SunnyDay, A::LEAF_GUARD) => one.status.is_none() && one.percent() >= 30,
        (RainDance, A::DRY_SKIN)
        | (SunnyDay, A::FLOWER_GIFT)
        | (Hail, A::ICE_BODY | A::SNOW_CLOAK)
        | (Sandstorm, A::SAND_VEIL) => true,
        (Hail, _) => knows(M::BLIZZARD),
        (Sandstorm, _) => one.types.has(Type::Rock),
        _ => false,
    }
}
