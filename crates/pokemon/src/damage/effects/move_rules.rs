//! Moves that set their damage outright, use unusual stats, or catch a target that hides.

use super::{move_power::doubled, prelude::*};
use crate::damage::hit::StagedStat;

const EXPLOSIONS: &[M] = &[M::EXPLOSION, M::SELF_DESTRUCT];

#[rustfmt::skip]
pub(super) static ROWS: &[Effect] = &[
    Moves(&[M::SUPER_FANG, M::NATURES_MADNESS, M::RUINATION]).deals(|h| Some((h.target_hp() / 2).max(1))),
    Moves(&[M::GUARDIAN_OF_ALOLA]).deals(|h| {
        let damage = h.target_hp() * 3 / 4;
        Some(if h.target.volatiles.contains(Volatiles::PROTECT) { (damage + 1) / 4 } else { damage }.max(1))
    }),
    Moves(&[M::FINAL_GAMBIT]).deals(|h| Some(h.user_hp())),
    Moves(&[M::ENDEAVOR]).deals(|h| Some(h.target_hp().saturating_sub(h.user_hp()))),

    Moves(&[M::FOUL_PLAY]).run(Stats, |h| {
        h.offence = staged_stat(&h.target, Stat::Atk);
        true
    }),
    Moves(&[M::BODY_PRESS]).run(Stats, |h| {
        // In Wonder Room this move follows its Defense to the other slot, and takes that slot's stage.
        let swapped = h.field.conditions.contains(FieldConditions::WONDER_ROOM);
        h.offence = staged_stat(&h.user, if swapped { Stat::Spd } else { Stat::Def });
        true
    }),
    Moves(&[M::PSYSHOCK, M::PSYSTRIKE, M::SECRET_SWORD]).run(Stats, |h| {
        (h.defending_stat, h.defence) = (Stat::Def, staged_stat(&h.target, Stat::Def));
        true
    }),
    Moves(EXPLOSIONS).scale(LateDefence, HALF, always).until(2).order(60),
    Moves(EXPLOSIONS).scale(Defence, HALF, always).during(3, 4).order(90),
    Moves(&[M::FLAIL, M::REVERSAL, M::FUTURE_SIGHT]).run(Critical, |h| change(&mut h.crit, false)).only(2),
    Moves(&[M::FUTURE_SIGHT, M::DOOM_DESIRE]).run(Critical, |h| change(&mut h.crit, false)).during(3, 4),

    TargetVolatile(Volatiles::UNDERGROUND).power(|h| doubled(h, reaches_underground(h))).during(2, 4).order(60),
    TargetVolatile(Volatiles::UNDERGROUND).scale(Final, DOUBLE, reaches_underground).since(5),
    TargetVolatile(Volatiles::UNDERWATER).power(|h| doubled(h, reaches_underwater(h))).until(4).order(60),
    TargetVolatile(Volatiles::UNDERWATER).scale(Final, DOUBLE, reaches_underwater).since(5),
    TargetVolatile(Volatiles::IN_THE_SKY).power(|h| doubled(h, matches!(h.data.id, M::GUST | M::TWISTER))).since(2).order(60),
    TargetVolatile(Volatiles::MINIMIZE).power(|h| doubled(h, h.has(MoveFlags::MINIMIZE))).during(2, 4).order(60),
    TargetVolatile(Volatiles::MINIMIZE).scale(Final, DOUBLE, |h| h.has(MoveFlags::MINIMIZE)).since(5),
    TargetVolatile(Volatiles::GLAIVE_RUSH).scale(Final, DOUBLE, always),
];

fn staged_stat(battler: &Battler, stat: Stat) -> StagedStat {
    StagedStat {
        value: battler.stats[stat],
        stage: battler.boosts.of(stat),
    }
}

fn reaches_underground(hit: &Hit) -> bool {
    matches!(hit.data.id, M::EARTHQUAKE | M::MAGNITUDE)
}

fn reaches_underwater(hit: &Hit) -> bool {
    matches!(hit.data.id, M::SURF | M::WHIRLPOOL)
}
