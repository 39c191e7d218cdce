//! Attacks that do more than their data says. A bare row marks one whose data and damage rows are enough.

use super::prelude::*;

#[rustfmt::skip]
pub(super) static ROWS: &[MoveEffect] = &[
    // Accuracy
    the(M::THUNDER).gens(Gens::only(1)),
    the(M::THUNDER).gens(Gens::since(2)).reaches(&[Mark::InSky]).accuracy(storm),
    the(M::HURRICANE).reaches(&[Mark::InSky]).accuracy(storm),
    the(M::BLEAKWIND_STORM).accuracy(sure_in_rain),
    the(M::SANDSEAR_STORM).accuracy(sure_in_rain),
    the(M::WILDBOLT_STORM).accuracy(sure_in_rain),
    the(M::BLIZZARD).accuracy(|b, used| used.data.accuracy.filter(|_| !(b.generation >= 4 && b.in_snow()))),
    the(M::SWIFT).gens(Gens::only(1)).reaches(&[Mark::InSky, Mark::Underground]),
    the(M::GUST).gens(Gens::since(2)).reaches(&[Mark::InSky]),
    the(M::TWISTER).reaches(&[Mark::InSky]),
    the(M::SKY_UPPERCUT).reaches(&[Mark::InSky]),
    the(M::EARTHQUAKE).gens(Gens::since(2)).reaches(&[Mark::Underground]),
    the(M::SURF).reaches(&[Mark::Underwater]),
    the(M::WHIRLPOOL).reaches(&[Mark::Underwater]),
    one_hit_ko(M::FISSURE).gens(Gens::ALL.except(Gens::only(2))),
    one_hit_ko(M::FISSURE).gens(Gens::only(2)).reaches(&[Mark::Underground]),
    one_hit_ko(M::GUILLOTINE),
    one_hit_ko(M::HORN_DRILL),
    one_hit_ko(M::SHEER_COLD).affects(|b, used| outranks(b, used) && !(b.generation >= 7 && b.is_type(used.target(), Type::Ice))),

    // Chance in the damage
    the(M::PSYWAVE).fixed_damage(|b, used| {
        let level = u16::from(b.sets[used.user].level);
        if b.generation <= 2 { (1..(level * 3 / 2).max(2)).collect() } else { (50..=150).map(|percent| (level * percent / 100).max(1)).collect() }
    }),
    the(M::MAGNITUDE).reaches(&[Mark::Underground]).prepare(|b, used| {
        used.power = Some([10, 30, 50, 70, 90, 110, 150][b.tree.pick(&[1, 2, 4, 6, 4, 2, 1])]);
    }),
    the(M::FICKLE_BEAM).prepare(|b, used| used.power = b.lucky_against(used.target(), 0.3).then_some(used.data.power.saturating_mul(2))),
    the(M::FALSE_SWIPE).spares(()),
    the(M::HOLD_BACK).spares(()),
    the(M::ENDEAVOR).affects(|b, used| {
        let own = b.tree.hp(used.user);
        !b.tree.hp_at_most(used.target(), own)
    }),

    // A price for the user
    the(M::EXPLOSION).works(undamped),
    the(M::SELF_DESTRUCT).works(undamped),
    the(M::MISTY_EXPLOSION).works(undamped),
    the(M::FINAL_GAMBIT),
    the(M::MIND_BLOWN).finally(|b, used| if undamped(b, used) { spend_half(b, used) }).works(undamped),
    the(M::STEEL_BEAM).finally(spend_half),
    the(M::CHLOROBLAST).after_hit(|b, used| if !b.is(used.user, T::NO_RECOIL) { spend_half(b, used) }),
    the(M::HIGH_JUMP_KICK).on_miss(crash),
    the(M::JUMP_KICK).on_miss(crash),
    the(M::AXE_KICK).on_miss(crash),
    the(M::SUPERCELL_SLAM).on_miss(crash),
    the(M::GLAIVE_RUSH).on_hit(|b, used| b.mark(used.user, Mark::Exposed)),
    the(M::BURN_UP).works(|b, used| b.is_type(used.user, Type::Fire)).on_hit(|b, used| lose_type(b, used.user, Type::Fire)),
    the(M::DOUBLE_SHOCK).works(|b, used| b.is_type(used.user, Type::Electric)).on_hit(|b, used| lose_type(b, used.user, Type::Electric)),
    the(M::STRUGGLE),

    // Side effects
    the(M::TRI_ATTACK).gens(Gens::since(2)).side_effect(|b, used| one_status_of(b, used, [Status::Burn, Status::Paralysis, Status::Freeze])),
    the(M::CHATTER).gens(Gens::until(5)).prepare(|b, used| used.side_effect_is_scripted = b.family(used.user) != S::CHATOT).side_effect(|_, _| ()),
    the(M::DIRE_CLAW).side_effect(|b, used| one_status_of(b, used, [Status::Poison, Status::Paralysis, Status::Sleep])),
    the(M::SECRET_POWER).prepare(|b, used| used.side_effect_is_scripted = b.state.field.terrain.is_some()).side_effect(|b, used| {
        match b.state.field.terrain {
            None => {}
            Some(Terrain::Electric) => b.afflict(used.target(), Status::Paralysis),
            Some(Terrain::Grassy) => b.afflict(used.target(), Status::Sleep),
            Some(Terrain::Misty) => b.lower(used.target(), Spa, 1),
            Some(Terrain::Psychic) => b.lower(used.target(), Spe, 1),
        }
    }),
    the(M::ALLURING_VOICE).watching(&[Mark::StatsRaised]).side_effect(|b, used| {
        if b.has(used.target(), Mark::StatsRaised) { b.confuse(used.target(), true) }
    }),
    the(M::BURNING_JEALOUSY).watching(&[Mark::StatsRaised]).side_effect(|b, used| {
        if b.has(used.target(), Mark::StatsRaised) { b.afflict(used.target(), Status::Burn) }
    }),
    the(M::THROAT_CHOP).side_effect(|b, used| if knows_any(b, used.target(), MoveFlags::SOUND) { b.start(used.target(), Mark::Silenced, 2) }),
    the(M::PSYCHIC_NOISE).side_effect(|b, used| if !b.is(used.target(), T::NO_MOVE_LIMITS) { b.start(used.target(), Mark::HealBlock, 2) }),
    the(M::SALT_CURE).side_effect(|b, used| b.mark(used.target(), Mark::Salted)),
    the(M::SYRUP_BOMB).side_effect(|b, used| b.start(used.target(), Mark::Syrup, 3)),
    the(M::SPARKLING_ARIA).side_effect(|b, used| b.cure_of(used.target(), &[Status::Burn])),
    the(M::SMELLING_SALTS).on_hit(|b, used| b.cure_of(used.target(), &[Status::Paralysis])),
    the(M::WAKE_UP_SLAP).on_hit(|b, used| b.cure_of(used.target(), &[Status::Sleep])),
    the(M::CLEAR_SMOG).on_hit(|b, used| b.fighter_mut(used.target()).stages = Boosts::NONE),
    the(M::SAPPY_SEED).on_hit(|b, used| if !b.is_type(used.target(), Type::Grass) { b.mark(used.target(), Mark::Seeded) }),
    the(M::SMACK_DOWN).reaches(&[Mark::InSky]).on_hit(bring_down),
    the(M::THOUSAND_ARROWS).reaches(&[Mark::InSky]).on_hit(bring_down),
    the(M::CORE_ENFORCER).on_hit(|b, used| if b.has_moved(used.target()) { b.replace_ability(used.target(), A::NONE) }),
    the(M::FELL_STINGER).after_hit(|b, used| if b.fainted(used.target()) { b.boost(used.user, Atk, if b.generation >= 7 { 3 } else { 2 }) }),
    the(M::SPECTRAL_THIEF).before_hit(|b, used| {
        let theirs = b.fighter(used.target()).stages;
        b.fighter_mut(used.target()).stages = Boosts(theirs.0.map(|stage| stage.min(0)));
        b.change_stages(used.user, Boosts(theirs.0.map(|stage| stage.max(0))), false);
    }),
    the(M::RELIC_SONG).after_hit(|b, used| {
        if b.family(used.user) == S::MELOETTA {
            b.change_forme(used.user, if b.fighter(used.user).forme == S::MELOETTA { S::MELOETTA_PIROUETTE } else { S::MELOETTA });
        }
    }),

    // Items
    the(M::KNOCK_OFF).after_hit(|b, used| {
        let target = used.target();
        if b.can_lose_item(target) && !(b.generation <= 4 && b.ability(target) == A::MULTITYPE) {
            b.remove_item(target);
            if b.generation <= 4 {
                b.mark(target, Mark::KnockedOff);
            }
        }
    }),
    the(M::THIEF).after_hit(|b, used| b.steal(used.user)),
    the(M::COVET).after_hit(|b, used| b.steal(used.user)),
    the(M::BUG_BITE).on_hit(eat_foes_berry),
    the(M::PLUCK).on_hit(eat_foes_berry),
    the(M::INCINERATE).on_hit(|b, used| {
        let (target, item) = (used.target(), b.fighter(used.target()).item);
        let gem = b.generation >= 6 && b.dex.item(item).flags.contains(crate::dex::ItemFlags::IS_GEM);
        if (b.is_berry(item) || gem) && b.can_lose_item(target) {
            b.remove_item(target);
        }
    }),

    // The field, and the target's guard
    the(M::BRICK_BREAK).before_hit(|b, used| break_screens(b, used.target())).on_miss(|b, used| {
        if b.generation <= 4 && used.blocked { break_screens(b, used.target()) }
    }),
    the(M::PSYCHIC_FANGS).before_hit(|b, used| break_screens(b, used.target())),
    the(M::RAGING_BULL).before_hit(|b, used| break_screens(b, used.target())),
    the(M::RAPID_SPIN).after_hit(spin_free),
    the(M::MORTAL_SPIN).after_hit(spin_free),
    the(M::ICE_SPINNER).after_hit(|b, _| b.clear_terrain()),
    the(M::STEEL_ROLLER).after_hit(|b, _| b.clear_terrain()),
    the(M::STONE_AXE).side_effect(|b, used| super::status_moves::lay_hazard(b, used.target())),
    the(M::CEASELESS_EDGE).side_effect(|b, used| super::status_moves::lay_hazard(b, used.target())),
    the(M::GRASSY_GLIDE).priority(|b, me| i8::from(b.stands_on(me, Terrain::Grassy))),
    the(M::FEINT).gens(Gens::only(4)).works(|b, used| b.has(used.target(), Mark::Protected)),

    // Only their users can use them.
    the(M::AURA_WHEEL).works(|b, used| b.family(used.user) == S::MORPEKO),
    the(M::HYPERSPACE_FURY).works(|b, used| b.fighter(used.user).forme == S::HOOPA_UNBOUND),

    // What else they do needs a team-mate, a switch or a protection.
    the(M::PURSUIT), the(M::FEINT).gens(Gens::since(5)), the(M::PAY_DAY), the(M::FLAME_BURST), the(M::POLLEN_PUFF), the(M::ORDER_UP), the(M::ROUND),
    the(M::FUSION_BOLT), the(M::FUSION_FLARE), the(M::FIRE_PLEDGE), the(M::GRASS_PLEDGE), the(M::WATER_PLEDGE), the(M::ANCHOR_SHOT),
    the(M::SPIRIT_SHACKLE), the(M::JAW_LOCK), the(M::THOUSAND_WAVES), 
    the(M::RETALIATE).prepare(|b, used| used.power = b.avenges(used).then_some(used.data.power.saturating_mul(2))),
    // Their damage rows say the rest.
    the(M::DREAM_EATER), the(M::POLTERGEIST), the(M::SYNCHRONOISE), the(M::NATURAL_GIFT), the(M::WEATHER_BALL), the(M::TERRAIN_PULSE),
    the(M::EXPANDING_FORCE), the(M::PHOTON_GEYSER), the(M::SHELL_SIDE_ARM), the(M::TERA_BLAST), the(M::TERA_STARSTORM), the(M::IVY_CUDGEL),
    the(M::LOW_KICK), the(M::GRASS_KNOT), the(M::HEAVY_SLAM), the(M::HEAT_CRASH), the(M::JUDGMENT), the(M::MULTI_ATTACK), the(M::TECHNO_BLAST),
    the(M::HIDDEN_POWER),
];

fn sure_in_rain(b: &Battle<'_>, used: &Use<'_>) -> Option<u8> {
    used.data.accuracy.filter(|_| !b.in_rain(used.target()))
}

fn storm(b: &Battle<'_>, used: &Use<'_>) -> Option<u8> {
    if b.in_sun(used.target()) || b.is(used.user, T::MOVES_IN_SUN) {
        Some(50)
    } else {
        sure_in_rain(b, used)
    }
}

const fn one_hit_ko(id: M) -> MoveEffect {
    the(id)
        .affects(outranks)
        .fixed_damage(|b, used| vec![b.max_hp(used.target())])
        .accuracy(|b, used| {
            let clumsy = used.data.id == M::SHEER_COLD
                && b.generation >= 7
                && !b.is_type(used.user, Type::Ice);
            let lead = b.sets[used.user]
                .level
                .saturating_sub(b.sets[used.target()].level);
            Some(if clumsy { 20 } else { 30 } + if b.generation >= 3 { lead } else { 0 })
        })
}

fn outranks(b: &mut Battle<'_>, used: &Use<'_>) -> bool {
    match b.generation {
        1 => b.faster() != Some(used.target()),
        _ => b.sets[used.user].level >= b.sets[used.target()].level,
    }
}

fn undamped(b: &mut Battle<'_>, _: &Use<'_>) -> bool {
    !b.either_is(T::NO_EXPLOSIONS)
}

fn spend_half(b: &mut Battle<'_>, used: &Use<'_>) {
    b.hurt(used.user, b.max_hp(used.user).div_ceil(2));
}

fn crash(b: &mut Battle<'_>, used: &Use<'_>) {
    let (user, half_of_target) = (used.user, b.max_hp(used.target()) / 2);
    match b.generation {
        5.. => b.hurt_share(user, 2),
        4 if used.blocked => b.hurt(user, half_of_target),
        _ if used.blocked => {}
        1 => b.hurt(user, 1),
        _ if b.is(user, T::NO_INDIRECT_DAMAGE) => {}
        generation => {
            let forecast = b.forecast(used);
            let share = |damage: u16| {
                if generation == 2 {
                    damage / 8
                } else {
                    (damage / 2).min(half_of_target)
                }
                .max(1)
            };
            let kinds = [
                (forecast.plain, 1.0 - forecast.crit_chance),
                (forecast.critical, forecast.crit_chance),
            ];
            let would_deal = kinds.into_iter().flat_map(|(rolls, odds)| {
                b.tree
                    .rolls
                    .get(rolls)
                    .iter()
                    .map(move |roll| (roll.0, roll.1 * odds))
            });
            let outcomes: Vec<_> = would_deal
                .map(|(damage, chance)| (share(damage), chance))
                .collect();
            let rolls = b.tree.rolls.add(outcomes);
            b.tree.hit(user, rolls);
        }
    }
}

pub(super) fn lose_type(b: &mut Battle<'_>, side: Side, lost: Type) {
    let types = &mut b.fighter_mut(side).types;
    *types = match types.0 {
        [first, second] if first == lost => Types::single(second),
        [first, second] if second == lost => Types::single(first),
        _ => *types,
    };
}

fn one_status_of(b: &mut Battle<'_>, used: &Use<'_>, statuses: [Status; 3]) {
    let status = statuses[b.one_of(3)];
    b.afflict(used.target(), status);
}

fn knows_any(b: &Battle<'_>, side: Side, flags: MoveFlags) -> bool {
    b.moves(side)
        .iter()
        .any(|&id| b.dex.move_data(id).flags.intersects(flags))
}

fn bring_down(b: &mut Battle<'_>, used: &Use<'_>) {
    let target = used.target();
    if b.has(target, Mark::InSky) {
        b.break_off(target);
        b.fighter_mut(target).action = crate::duel::state::Action::Done;
    }
    if !b.grounded(target) {
        b.clear(target, Mark::MagnetRise);
        b.mark(target, Mark::Downed);
    }
}

fn eat_foes_berry(b: &mut Battle<'_>, used: &Use<'_>) {
    let target = used.target();
    if b.is_berry(b.fighter(target).item) && b.can_lose_item(target) {
        let berry = b.remove_item(target);
        b.digest(used.user, berry);
    }
}

pub(super) fn break_screens(b: &mut Battle<'_>, side: Side) {
    [Mark::Reflect, Mark::LightScreen, Mark::AuroraVeil]
        .into_iter()
        .for_each(|screen| b.clear(side, screen));
}

fn spin_free(b: &mut Battle<'_>, used: &Use<'_>) {
    if !b.trades_side_effects(used) {
        [Mark::Seeded, Mark::Bound, Mark::Hazard]
            .into_iter()
            .for_each(|mark| b.clear(used.user, mark));
    }
}
