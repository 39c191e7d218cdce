//! Attacks that depend on when they are used: two-turn moves, counters, first-turn moves and streaks.

use super::prelude::*;
use crate::duel::battle::is_counterable;

#[rustfmt::skip]
pub(super) static ROWS: &[MoveEffect] = &[
    // Two turns
    the(M::SOLAR_BEAM).charge(|b, used| b.moves_in_sun(used.user)),
    the(M::SOLAR_BLADE).charge(|b, used| b.moves_in_sun(used.user)),
    the(M::SKULL_BASH).charge(|b, used| b.generation > 1 && brace(b, used, Def)),
    the(M::METEOR_BEAM).charge(|b, used| brace(b, used, Spa)),
    the(M::ELECTRO_SHOT).charge(|b, used| brace(b, used, Spa) || b.in_rain(used.user)),
    the(M::SKY_ATTACK), the(M::RAZOR_WIND), the(M::FREEZE_SHOCK), the(M::ICE_BURN),
    the(M::FLY).hides(Mark::InSky),
    the(M::BOUNCE).hides(Mark::InSky),
    the(M::DIG).hides(Mark::Underground),
    the(M::DIVE).hides(Mark::Underwater).charge(|b, used| {
        if b.fighter(used.user).forme == S::CRAMORANT && b.ability(used.user) == A::GULP_MISSILE {
            super::formes::gulp(b, used.user);
        }
        false
    }),
    the(M::PHANTOM_FORCE).hides(Mark::Vanished),
    the(M::SHADOW_FORCE).hides(Mark::Vanished),
    the(M::FUTURE_SIGHT).gens(Gens::since(5)).instead(foresee),
    the(M::DOOM_DESIRE).gens(Gens::since(5)).instead(foresee),

    // Several turns, which the engine runs from their data
    the(M::OUTRAGE), the(M::THRASH), the(M::PETAL_DANCE), the(M::RAGING_FURY), the(M::HYPER_BEAM),
    the(M::WRAP), the(M::BIND), the(M::CLAMP), the(M::FIRE_SPIN),
    the(M::UPROAR).gens(Gens::since(5)).on_hit(|b, used| {
        Side::BOTH.into_iter().for_each(|side| b.cure_of(side, &[Status::Sleep]));
        let turns = b.count(used.user, Mark::Uproar) + 1;
        b.set_count(used.user, Mark::Uproar, turns % 3);
        b.fighter_mut(used.user).forced = used.slot.filter(|_| turns < 3);
    }),

    // Streaks
    the(M::FURY_CUTTER).watching(&[Mark::Streak]),
    the(M::ECHOED_VOICE).watching(&[Mark::Streak]),
    the(M::ROLLOUT).watching(&[Mark::Streak]).finally(roll_on),
    the(M::ICE_BALL).watching(&[Mark::Streak]).finally(roll_on),
    the(M::RAGE_FIST).watching(&[Mark::TimesHit]),

    // What has happened this turn or the last
    the(M::AVALANCHE).watching(&[Mark::Struck]),
    the(M::REVENGE).watching(&[Mark::Struck]),
    the(M::ASSURANCE).watching(&[Mark::Hurt]),
    the(M::LASH_OUT).watching(&[Mark::StatsLowered]),
    the(M::STOMPING_TANTRUM).watching(&[Mark::FailedNow]),
    the(M::TEMPER_FLARE).watching(&[Mark::FailedNow]),
    the(M::FOCUS_PUNCH).watching(&[Mark::Struck]).keeps_focus(|b, used| !b.has(used.user, Mark::Struck)),
    the(M::SHELL_TRAP).watching(&[Mark::StruckByPhysical]).works(|b, used| b.has(used.user, Mark::StruckByPhysical)),
    the(M::BEAK_BLAST).turn_start(|b, me| b.mark(me, Mark::HotBeak)),
    the(M::BELCH).watching(&[Mark::AteBerry]).selectable(|b, me| b.has(me, Mark::AteBerry)),
    the(M::SNORE).works(|b, used| b.status(used.user) == Some(Status::Sleep) || b.ability(used.user) == A::COMATOSE),
    the(M::COUNTER).gens(Gens::only(1)).returns_damage(()).fixed_damage(twice_the_last).affects(|b, used| {
        let slot = b.count(used.target(), Mark::LastSlot).checked_sub(1);
        let last = slot.map(|slot| b.dex.move_data(b.moves(used.target())[usize::from(slot)]));
        last.is_some_and(is_counterable) && b.state.field.last_damage > 0
    }),
    the(M::COUNTER).gens(Gens::since(2)).returns_damage(()).watching(&[Mark::StruckByPhysical]).fixed_damage(twice_the_last)
        .works(|b, used| b.has(used.user, Mark::StruckByPhysical)),
    the(M::MIRROR_COAT).returns_damage(()).watching(&[Mark::StruckBySpecial]).fixed_damage(twice_the_last)
        .works(|b, used| b.has(used.user, Mark::StruckBySpecial)),
    retaliation(M::METAL_BURST),
    retaliation(M::COMEUPPANCE),

    // What the target is about to do
    the(M::SUCKER_PUNCH).works(catches_attacker),
    the(M::THUNDERCLAP).works(catches_attacker),
    the(M::UPPER_HAND).works(|b, used| {
        catches_attacker(b, used) && b.pending_move(used.target()).is_none_or(|id| b.may_have_priority(used.target(), id))
    }),
    first_turn(M::FAKE_OUT),
    first_turn(M::FIRST_IMPRESSION),
];

/// Raises a stat while charging. False: it does not strike yet.
fn brace(b: &mut Battle<'_>, used: &Use<'_>, boost: Boost) -> bool {
    b.boost(used.user, boost, 1);
    false
}

fn foresee(b: &mut Battle<'_>, used: &Use<'_>) {
    b.start(used.user, Mark::FutureAttack, 3);
}

/// Five turns, or until it misses.
fn roll_on(b: &mut Battle<'_>, used: &Use<'_>) {
    let turns = b.count(used.user, Mark::Streak) % 5;
    b.set_count(used.user, Mark::Streak, turns);
    b.fighter_mut(used.user).forced = used.slot.filter(|_| turns > 0);
}

fn twice_the_last(b: &mut Battle<'_>, _: &Use<'_>) -> Vec<u16> {
    vec![b.state.field.last_damage.saturating_mul(2)]
}

const fn retaliation(id: M) -> MoveEffect {
    the(id)
        .returns_damage(())
        .watching(&[Mark::Struck])
        .works(|b, used| b.has(used.user, Mark::Struck))
        .fixed_damage(|b, _| vec![b.state.field.last_damage + b.state.field.last_damage / 2])
}

fn catches_attacker(b: &mut Battle<'_>, used: &Use<'_>) -> bool {
    b.target_is_passive()
        || b.pending_move(used.target())
            .is_some_and(|id| b.dex.move_data(id).category != Category::Status)
}

const fn first_turn(id: M) -> MoveEffect {
    the(id)
        .role(Role::FirstTurn)
        .works(|_, used| used.is_first)
        .selectable(|b, me| !(b.is_champions() && b.has(me, Mark::Settled)))
}
