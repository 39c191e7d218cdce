//! Status moves that do more than their data says, and the ones that no line can use well.

use super::{attacks::lose_type, prelude::*};
use crate::dex::{AbilityFlags, Gender};

#[rustfmt::skip]
pub(super) static ROWS: &[MoveEffect] = &[
    // Its own stats
    the(M::GROWTH).instead(|b, used| {
        let raised: &[Boost] = match b.generation { 1 => &[Spa, Spd], 2..=4 => &[Spa], _ => &[Atk, Spa] };
        b.change_stages(used.user, stages(raised, 1 + i8::from(b.generation >= 5 && b.moves_in_sun(used.user))), false);
    }),
    the(M::BELLY_DRUM).instead(|b, used| {
        let user = used.user;
        if b.fighter(user).stages[Atk] < 6 && spend(b, user, b.max_hp(user) / 2) {
            // Generation 2 raises it in steps, and stops once the stat is at its cap.
            (0..6).for_each(|_| b.boost(user, Atk, 2));
        } else if b.generation == 2 {
            b.boost(user, Atk, 2);
        }
    }),
    the(M::FILLET_AWAY).works(|b, used| spend(b, used.user, b.max_hp(used.user) / 2)),
    the(M::CLANGOROUS_SOUL).works(|b, used| spend(b, used.user, (u32::from(b.max_hp(used.user)) * 33 / 100) as u16)),
    the(M::NO_RETREAT).works(|b, used| !b.has(used.user, Mark::NoRetreat)).on_hit(|b, used| b.mark(used.user, Mark::NoRetreat)),
    the(M::CURSE).aims_at_itself(|b, me| !b.is_type(me, Type::Ghost)).instead(|b, used| {
        if !b.is_type(used.user, Type::Ghost) {
            b.change_stages(used.user, Boosts([1, 1, 0, 0, -1, 0, 0]), false);
        } else if !b.has(used.target(), Mark::Cursed) {
            b.mark(used.target(), Mark::Cursed);
            b.pay(used.user, b.share(used.user, 2));
        }
    }),
    the(M::ACUPRESSURE).instead(|b, used| {
        let open: Vec<Boost> = Boost::ALL.into_iter().filter(|&boost| b.fighter(used.user).stages[boost] < 6).collect();
        if !open.is_empty() {
            let boost = open[b.one_of(open.len())];
            b.boost(used.user, boost, 2);
        }
    }),
    the(M::STOCKPILE).instead(|b, used| {
        let count = b.count(used.user, Mark::Stockpile);
        if count < 3 {
            b.set_count(used.user, Mark::Stockpile, count + 1);
            b.change_stages(used.user, stages(&[Def, Spd], i8::from(b.generation >= 4)), false);
        }
    }),
    the(M::TIDY_UP).instead(|b, used| { b.change_stages(used.user, stages(&[Atk, Spe], 1), false); }),
    the(M::TAKE_HEART).instead(|b, used| {
        b.cure(used.user);
        b.change_stages(used.user, stages(&[Spa, Spd], 1), false);
    }),
    the(M::STUFF_CHEEKS).selectable(|b, me| b.is_berry(b.fighter(me).item)).works(|b, used| b.is_berry(b.fighter(used.user).item)).instead(|b, used| {
        b.boost(used.user, Def, 2);
        b.use_item(used.user);
    }),
    the(M::PSYCH_UP).instead(|b, used| b.fighter_mut(used.user).stages = b.fighter(used.target()).stages),
    the(M::GEOMANCY),
    the(M::AUTOTOMIZE),
    marking_user(M::FOCUS_ENERGY, |b, used| b.mark(used.user, Mark::Pumped)),
    marking_user(M::MINIMIZE, |b, used| b.mark(used.user, Mark::Minimized)),
    marking_user(M::DEFENSE_CURL, |b, used| b.mark(used.user, Mark::Curled)),
    marking_user(M::AQUA_RING, |b, used| b.mark(used.user, Mark::AquaRing)),
    marking_user(M::DESTINY_BOND, |b, used| b.mark(used.user, Mark::DestinyBond)),
    marking_user(M::MAGNET_RISE, |b, used| if !b.has(used.user, Mark::Downed) { b.start(used.user, Mark::MagnetRise, 5) }),
    marking_user(M::CHARGE, |b, used| if b.generation >= 9 { b.start_endless(used.user, Mark::Charged) } else { b.set_count(used.user, Mark::Charged, 2) }),
    marking_user(M::INGRAIN, |b, used| {
        b.mark(used.user, Mark::Rooted);
        if b.generation >= 4 {
            b.mark(used.user, Mark::Downed);
        }
    }),

    // The target
    the(M::TOXIC), the(M::THUNDER_WAVE), the(M::GLARE), the(M::SWAGGER), the(M::POISON_POWDER), the(M::POISON_GAS),
    the(M::DARK_VOID).works(|b, used| b.generation <= 6 || b.family(used.user) == S::DARKRAI || used.slot.is_none()),
    the(M::LEECH_SEED).affects(|b, used| !b.is_type(used.target(), Type::Grass)).on_hit(|b, used| b.mark(used.target(), Mark::Seeded)),
    the(M::YAWN).affects(|b, used| b.can_get(used.target(), Status::Sleep, true)).on_hit(|b, used| b.start(used.target(), Mark::Drowsy, 2)),
    the(M::NIGHTMARE).affects(|b, used| b.status(used.target()) == Some(Status::Sleep)).on_hit(|b, used| b.mark(used.target(), Mark::Nightmare)),
    the(M::ATTRACT).affects(|b, used| can_charm(b, used.target())).on_hit(|b, used| b.mark(used.target(), Mark::Infatuated)),
    the(M::CAPTIVATE).affects(|b, used| !b.is(used.target(), T::NO_INFATUATION) && genders_differ(b)),
    the(M::VENOM_DRENCH).instead(|b, used| {
        if b.status(used.target()).is_some_and(|status| POISONS.contains(&status)) {
            b.change_stages(used.target(), stages(&[Atk, Spa, Spe], -1), true);
        }
    }),
    the(M::OCTOLOCK).affects(|b, used| !b.is_type(used.target(), Type::Ghost)).on_hit(|b, used| b.mark(used.target(), Mark::Octolocked)),
    the(M::FORESIGHT).on_hit(|b, used| b.mark(used.target(), Mark::Identified)),
    the(M::ODOR_SLEUTH).on_hit(|b, used| b.mark(used.target(), Mark::Identified)),
    the(M::TAUNT).affects(|b, used| !b.is(used.target(), T::NO_TAUNT)).on_hit(|b, used| {
        let turns = match b.generation {
            3 => 2,
            4 => 3 + b.one_of(3) as u8,
            _ => 3 + u8::from(b.has_moved(used.target()) && !b.switching_in),
        };
        b.start(used.target(), Mark::Taunt, turns);
    }),
    the(M::DEFOG).instead(|b, used| {
        b.lower(used.target(), Evasion, 1);
        super::attacks::break_screens(b, used.target());
        [Mark::Safeguard, Mark::Mist, Mark::Hazard].into_iter().for_each(|mark| b.clear(used.target(), mark));
        if b.generation >= 8 {
            b.clear_terrain();
        }
    }),
    the(M::PARTING_SHOT).instead(|b, used| { b.change_stages(used.target(), stages(&[Atk, Spa], -1), true); }),
    the(M::STRENGTH_SAP).affects(|b, used| b.fighter(used.target()).stages[Atk] > -6).instead(|b, used| {
        let strength = b.staged_stat(used.target(), Stat::Atk).min(20_000) as u16;
        b.lower(used.target(), Atk, 1);
        let gain = b.drain_effect(used.user)(strength);
        b.tree.shift_hp(used.user, gain, b.max_hp(used.user));
    }),
    the(M::TOPSY_TURVY).instead(|b, used| b.fighter_mut(used.target()).stages = Boosts(b.fighter(used.target()).stages.0.map(|stage| -stage))),
    the(M::HEART_SWAP).instead(|b, _| swap_stages(b, &Boost::ALL)),
    the(M::PSYCHO_SHIFT).instead(|b, used| {
        if b.status(used.user).is_some_and(|status| b.inflict(used.target(), status, true)) {
            b.cure(used.user);
        }
    }),
    the(M::SOAK).instead(|b, used| retype(b, used.target(), Type::Water)),
    the(M::MAGIC_POWDER).instead(|b, used| retype(b, used.target(), Type::Psychic)),
    the(M::GASTRO_ACID).instead(|b, used| b.replace_ability(used.target(), A::NONE)),
    the(M::WORRY_SEED).instead(|b, used| overwrite_ability(b, used.target(), A::INSOMNIA)),
    the(M::SIMPLE_BEAM).instead(|b, used| overwrite_ability(b, used.target(), A::SIMPLE)),
    the(M::HEAL_BLOCK).instead(|b, used| if !b.is(used.target(), T::NO_MOVE_LIMITS) { b.start(used.target(), Mark::HealBlock, 5) }),
    the(M::REFLECT_TYPE).instead(|b, used| b.fighter_mut(used.user).types = b.fighter(used.target()).types),
    the(M::POWER_SWAP).instead(|b, _| swap_stages(b, &[Atk, Spa])),
    the(M::GUARD_SWAP).instead(|b, _| swap_stages(b, &[Def, Spd])),
    the(M::POWER_SPLIT).instead(|b, _| share_stats(b, [Stat::Atk, Stat::Spa])),
    the(M::GUARD_SPLIT).instead(|b, _| share_stats(b, [Stat::Def, Stat::Spd])),
    the(M::SPEED_SWAP).instead(|b, _| {
        let [ours, theirs] = &mut b.state.fighters.0;
        std::mem::swap(&mut ours.stats[Stat::Spe], &mut theirs.stats[Stat::Spe]);
    }),
    the(M::POWER_TRICK).instead(|b, used| b.fighter_mut(used.user).stats.0.swap(Stat::Atk as usize, Stat::Def as usize)),
    the(M::ROLE_PLAY).passes_abilities(()).instead(|b, used| copy_ability(b, used.target(), AbilityFlags::FAIL_ROLE_PLAY)),
    the(M::ENTRAINMENT).passes_abilities(()).instead(|b, used| copy_ability(b, used.user, AbilityFlags::NO_ENTRAIN)),
    the(M::SKILL_SWAP).passes_abilities(()).instead(|b, _| {
        let abilities = b.state.fighters.map(|fighter| fighter.ability);
        let fixed = |side: Side| b.ability_is_fixed(side) || b.dex.ability(abilities[side]).flags.contains(AbilityFlags::FAIL_SKILL_SWAP);
        if !Side::BOTH.into_iter().any(fixed) {
            Side::BOTH.into_iter().for_each(|side| b.replace_ability(side, abilities[side.foe()]));
        }
    }),
    the(M::TRICK).gives_item_away(()).instead(swap_items),
    the(M::SWITCHEROO).gives_item_away(()).instead(swap_items),

    // The field
    the(M::REFLECT).instead(|b, used| screen(b, used.user, Mark::Reflect)),
    the(M::LIGHT_SCREEN).instead(|b, used| screen(b, used.user, Mark::LightScreen)),
    the(M::AURORA_VEIL).works(|b, _| b.in_snow()).instead(|b, used| screen(b, used.user, Mark::AuroraVeil)),
    the(M::SAFEGUARD).instead(|b, used| b.start(used.user, Mark::Safeguard, 5)),
    the(M::LUCKY_CHANT).instead(|b, used| b.start(used.user, Mark::LuckyChant, 5)),
    the(M::MIST).instead(|b, used| if b.generation <= 2 { b.start_endless(used.user, Mark::Mist) } else { b.start(used.user, Mark::Mist, 5) }),
    the(M::TAILWIND).instead(|b, used| {
        b.start(used.user, Mark::Tailwind, if b.generation == 4 { 3 } else { 4 });
        match b.ability(used.user) {
            A::WIND_RIDER => b.boost(used.user, Atk, 1),
            A::WIND_POWER => b.start_endless(used.user, Mark::Charged),
            _ => {}
        }
    }),
    the(M::TRICK_ROOM).instead(|b, _| if !b.unmark(Side::Ours, Mark::TrickRoom) { b.start(Side::Ours, Mark::TrickRoom, 5) }),
    the(M::GRAVITY).instead(|b, _| Side::BOTH.into_iter().for_each(|side| b.start(side, Mark::Gravity, 5))),
    the(M::HAZE).gens(Gens::since(2)).instead(|b, _| Side::BOTH.into_iter().for_each(|side| b.fighter_mut(side).stages = Boosts::NONE)),
    the(M::PERISH_SONG).instead(|b, used| {
        let hears = |b: &Battle<'_>, side| !matches!(b.ability(side), A::SOUNDPROOF | A::GOOD_AS_GOLD) && b.hiding_place(side).is_none();
        for side in Side::BOTH {
            if hears(b, side) || (side == used.user && (b.generation >= 8 || b.ability(side) != A::SOUNDPROOF)) {
                b.start(side, Mark::Perishing, 4);
            }
        }
    }),
    the(M::ELECTRIC_TERRAIN), the(M::GRASSY_TERRAIN), the(M::MISTY_TERRAIN), the(M::PSYCHIC_TERRAIN), the(M::CHILLY_RECEPTION),

    // With nobody to come in or go out, these only pass the turn.
    hazard(M::SPIKES), hazard(M::STEALTH_ROCK), hazard(M::STICKY_WEB), hazard(M::TOXIC_SPIKES),
    idle(M::SPLASH), idle(M::CELEBRATE), idle(M::HAPPY_HOUR), idle(M::HOLD_HANDS), idle(M::BLOCK), idle(M::MEAN_LOOK), idle(M::SPIDER_WEB),
    idle(M::FAIRY_LOCK), idle(M::HELPING_HAND), idle(M::FOLLOW_ME), idle(M::RAGE_POWDER), idle(M::SPOTLIGHT), idle(M::AFTER_YOU),
    idle(M::ALLY_SWITCH), idle(M::QUASH), idle(M::AROMATIC_MIST), idle(M::COACHING), idle(M::DRAGON_CHEER),

    // No line can use these well. They are played only when the line's move cannot be chosen.
    unused(M::ROAR).instead(nothing), unused(M::WHIRLWIND).instead(nothing), unused(M::TELEPORT).instead(nothing),
    unused(M::BATON_PASS).instead(nothing), unused(M::HEALING_WISH).works(never), unused(M::LUNAR_DANCE).works(never),
    unused(M::SHED_TAIL).instead(nothing), unused(M::REVIVAL_BLESSING).instead(nothing),
    recovery(M::RECOVER), recovery(M::SOFT_BOILED), unused(M::MILK_DRINK), unused(M::SLACK_OFF), unused(M::HEAL_ORDER), unused(M::LIFE_DEW),
    unused(M::ROOST).works(|b, used| !b.at_full_hp(used.user)).on_hit(|b, used| {
        if b.is_type(used.user, Type::Flying) {
            lose_type(b, used.user, Type::Flying);
            b.mark(used.user, Mark::Roosting);
        }
    }),
    unused(M::MOONLIGHT).instead(bask), unused(M::MORNING_SUN).instead(bask), unused(M::SYNTHESIS).instead(bask),
    unused(M::SHORE_UP).instead(|b, used| heal_by(b, used.user, if b.weather() == Some(Weather::Sand) { 2732 } else { 2048 })),
    unused(M::WISH).instead(|b, used| b.start(used.user, Mark::Wish, 2)),
    unused(M::REST).instead(|b, used| {
        let user = used.user;
        if b.status(user) != Some(Status::Sleep) && b.is_open_to(user, Status::Sleep, false) && !b.at_full_hp(user) {
            b.set_status(user, Status::Sleep);
            b.mark(user, Mark::Rested);
            b.heal(user, b.max_hp(user));
        }
    }),
    unused(M::HEAL_BELL).instead(|b, used| b.cure(used.user)),
    unused(M::AROMATHERAPY).instead(|b, used| b.cure(used.user)),
    unused(M::REFRESH).instead(|b, used| b.cure_of(used.user, &[Status::Burn, Status::Paralysis, Status::Poison, Status::Toxic])),
    unused(M::PROTECT).instead(|b, used| stall(b, used, Mark::Protected)),
    unused(M::DETECT).instead(|b, used| stall(b, used, Mark::Protected)),
    unused(M::ENDURE).instead(|b, used| stall(b, used, Mark::Enduring)),
    unplayable(M::SUBSTITUTE), unplayable(M::ENCORE), unplayable(M::DISABLE), unplayable(M::TORMENT), unplayable(M::SPITE),
    unplayable(M::GRUDGE), unplayable(M::SLEEP_TALK), unplayable(M::PAIN_SPLIT), unplayable(M::RECYCLE), unplayable(M::SWALLOW),
    unplayable(M::KINGS_SHIELD), unplayable(M::SPIKY_SHIELD), unplayable(M::BANEFUL_BUNKER), unplayable(M::BURNING_BULWARK),
    unplayable(M::SILK_TRAP), unplayable(M::OBSTRUCT), unplayable(M::WIDE_GUARD), unplayable(M::QUICK_GUARD), unplayable(M::CRAFTY_SHIELD),
    unplayable(M::MAT_BLOCK), unplayable(M::MAGIC_COAT), unplayable(M::SNATCH), unplayable(M::JUNGLE_HEALING), unplayable(M::LUNAR_BLESSING),
    unplayable(M::HEAL_PULSE), unplayable(M::FLORAL_HEALING), unplayable(M::PURIFY), unplayable(M::COURT_CHANGE), unplayable(M::INSTRUCT),
];

const fn marking_user(id: M, act: super::move_row::Does) -> MoveEffect {
    the(id).on_hit(act)
}

const fn idle(id: M) -> MoveEffect {
    the(id).role(Role::Idle).works(never)
}

const fn hazard(id: M) -> MoveEffect {
    the(id)
        .role(Role::Idle)
        .instead(|b, used| lay_hazard(b, used.target()))
}

const fn unused(id: M) -> MoveEffect {
    the(id).role(Role::Unused)
}

const fn recovery(id: M) -> MoveEffect {
    unused(id).instead(|b, used| {
        b.heal(
            used.user,
            (b.max_hp(used.user) + u16::from(b.generation >= 5)) / 2,
        )
    })
}

const fn unplayable(id: M) -> MoveEffect {
    the(id).role(Role::UnusedAndUnplayable).works(never)
}

fn nothing(_: &mut Battle<'_>, _: &Use<'_>) {}

fn never(_: &mut Battle<'_>, _: &Use<'_>) -> bool {
    false
}

/// Hazards change nothing in this duel, but a later one must know of them.
pub(super) fn lay_hazard(b: &mut Battle<'_>, side: Side) {
    if b.terms.more_follow {
        b.mark(side, Mark::Hazard);
    }
}

/// Pays HP, if it has more than that.
fn spend(b: &mut Battle<'_>, side: Side, amount: u16) -> bool {
    let able = b.max_hp(side) > 1 && !b.tree.hp_at_most(side, amount);
    if able {
        b.pay(side, amount);
    }
    able
}

fn screen(b: &mut Battle<'_>, side: Side, screen: Mark) {
    match b.generation {
        1 => b.start_endless(side, screen),
        _ => b.start(
            side,
            screen,
            if b.is(side, T::LONG_SCREENS) { 8 } else { 5 },
        ),
    }
}

fn retype(b: &mut Battle<'_>, side: Side, new_type: Type) {
    if !matches!(b.family(side), S::ARCEUS | S::SILVALLY) {
        b.fighter_mut(side).types = Types::single(new_type);
    }
}

fn overwrite_ability(b: &mut Battle<'_>, side: Side, ability: A) {
    if b.fighter(side).ability != A::TRUANT {
        b.replace_ability(side, ability);
    }
}

/// Gives the side's ability to its foe, unless the ability has the flag.
fn copy_ability(b: &mut Battle<'_>, from: Side, refusal: AbilityFlags) {
    let ability = b.fighter(from).ability;
    if !b.dex.ability(ability).flags.contains(refusal) {
        overwrite_ability(b, from.foe(), ability);
    }
}

fn swap_stages(b: &mut Battle<'_>, boosts: &[Boost]) {
    let [ours, theirs] = &mut b.state.fighters.0;
    boosts
        .iter()
        .for_each(|&boost| std::mem::swap(&mut ours.stages[boost], &mut theirs.stages[boost]));
}

fn share_stats(b: &mut Battle<'_>, stats: [Stat; 2]) {
    let [ours, theirs] = &mut b.state.fighters.0;
    for stat in stats {
        ours.stats[stat] = ours.stats[stat].midpoint(theirs.stats[stat]);
        theirs.stats[stat] = ours.stats[stat];
    }
}

fn swap_items(b: &mut Battle<'_>, used: &Use<'_>) {
    let items = b.state.fighters.map(|fighter| fighter.item);
    let stuck = Side::BOTH.into_iter().any(|side| {
        let bound = items
            .0
            .iter()
            .any(|&item| item != I::NONE && !b.is_loose(item, side));
        bound
            || b.has(side, Mark::KnockedOff)
            || (b.generation <= 4 && b.ability(side) == A::MULTITYPE)
    });
    if stuck || b.is(used.target(), T::KEEPS_ITEM) {
        return;
    }
    for side in Side::BOTH
        .into_iter()
        .filter(|&side| items[side] != I::NONE)
    {
        b.remove_item(side);
    }
    for side in Side::BOTH {
        b.fighter_mut(side).item = items[side.foe()];
    }
    // Until generation 5, a Choice item that the user receives binds it to this very move.
    if let Some(slot) = used
        .slot
        .filter(|_| b.generation <= 4 && b.is(used.user, T::LOCKS_MOVE))
    {
        b.set_count(used.user, Mark::ChoiceLock, slot + 1);
    }
}

/// A gender that the set leaves open is as likely one as the other.
fn genders_differ(b: &mut Battle<'_>) -> bool {
    match b.sets.0.map(|set| set.gender) {
        [Some(Gender::Genderless), _] | [_, Some(Gender::Genderless)] => false,
        [Some(ours), Some(theirs)] => ours != theirs,
        _ => {
            if !b.has(Side::Ours, Mark::GenderKnown) && b.tree.flip(0.5) {
                b.mark(Side::Ours, Mark::GenderOpposite);
            }
            b.mark(Side::Ours, Mark::GenderKnown);
            b.has(Side::Ours, Mark::GenderOpposite)
        }
    }
}

pub(super) fn can_charm(b: &mut Battle<'_>, side: Side) -> bool {
    !b.has(side, Mark::Infatuated) && !b.is(side, T::NO_INFATUATION) && genders_differ(b)
}

fn heal_by(b: &mut Battle<'_>, side: Side, factor: Factor) {
    let rounding = if b.generation >= 5 { 2047 } else { 0 };
    b.heal(
        side,
        ((u32::from(b.max_hp(side)) * factor + rounding) / UNCHANGED) as u16,
    );
}

fn bask(b: &mut Battle<'_>, used: &Use<'_>) {
    let factor = match b.weather() {
        _ if b.moves_in_sun(used.user) => {
            if b.generation == 2 {
                UNCHANGED
            } else {
                2732
            }
        }
        None | Some(Weather::StrongWinds) => 2048,
        Some(_) => 1024,
    };
    heal_by(b, used.user, factor);
}

/// A protection grows less sure with each use in a row, and fails if the foe has already moved.
fn stall(b: &mut Battle<'_>, used: &Use<'_>, protection: Mark) {
    let (user, streak) = (used.user, b.count(used.user, Mark::Stalling));
    let (base, longest) = match b.generation {
        ..=2 | 5 => (0.5_f64, 8),
        3 | 4 => (0.5, 3),
        _ => (1.0 / 3.0, 6),
    };
    if !b.has_moved(used.target()) && b.tree.flip(base.powi(streak.into())) {
        b.mark(user, protection);
        b.set_count(user, Mark::Stalling, (streak + 1).min(longest));
    }
}
