//! Abilities that act as their holder enters.

use super::prelude::*;
use crate::dex::AbilityFlags;

#[rustfmt::skip]
pub(super) static ROWS: &[Effect] = &[
    ability(A::DRIZZLE).entry(|b, me| b.set_weather(me, Weather::Rain, true)),
    ability(A::DROUGHT).entry(|b, me| b.set_weather(me, Weather::Sun, true)),
    ability(A::ORICHALCUM_PULSE).entry(|b, me| b.set_weather(me, Weather::Sun, true)),
    ability(A::SAND_STREAM).entry(|b, me| b.set_weather(me, Weather::Sand, true)),
    ability(A::SNOW_WARNING).entry(|b, me| b.set_weather(me, if b.generation >= 9 { Weather::Snow } else { Weather::Hail }, true)),
    ability(A::DESOLATE_LAND).holds_weather(Weather::HarshSun).entry(|b, me| b.set_weather(me, Weather::HarshSun, true)),
    ability(A::PRIMORDIAL_SEA).holds_weather(Weather::HeavyRain).entry(|b, me| b.set_weather(me, Weather::HeavyRain, true)),
    ability(A::DELTA_STREAM).holds_weather(Weather::StrongWinds).entry(|b, me| b.set_weather(me, Weather::StrongWinds, true)),
    ability(A::ELECTRIC_SURGE).entry(|b, me| b.set_terrain(me, Terrain::Electric)),
    ability(A::HADRON_ENGINE).entry(|b, me| b.set_terrain(me, Terrain::Electric)),
    ability(A::GRASSY_SURGE).entry(|b, me| b.set_terrain(me, Terrain::Grassy)),
    ability(A::MISTY_SURGE).entry(|b, me| b.set_terrain(me, Terrain::Misty)),
    ability(A::PSYCHIC_SURGE).entry(|b, me| b.set_terrain(me, Terrain::Psychic)),

    ability(A::INTIMIDATE).entry(|b, me| b.intimidate(me.foe())),
    ability(A::SUPERSWEET_SYRUP).entry(|b, me| if first_time(b, me) { b.lower(me.foe(), Evasion, 1) }),
    ability(A::INTREPID_SWORD).entry(|b, me| if b.generation <= 8 || first_time(b, me) { b.boost(me, Atk, 1) }),
    ability(A::DAUNTLESS_SHIELD).entry(|b, me| if b.generation <= 8 || first_time(b, me) { b.boost(me, Def, 1) }),
    ability(A::EMBODY_ASPECT_TEAL).entry(|b, me| embody(b, me, S::OGERPON_TEAL_TERA, Spe)),
    ability(A::EMBODY_ASPECT_WELLSPRING).entry(|b, me| embody(b, me, S::OGERPON_WELLSPRING_TERA, Spd)),
    ability(A::EMBODY_ASPECT_HEARTHFLAME).entry(|b, me| embody(b, me, S::OGERPON_HEARTHFLAME_TERA, Atk)),
    ability(A::EMBODY_ASPECT_CORNERSTONE).entry(|b, me| embody(b, me, S::OGERPON_CORNERSTONE_TERA, Def)),
    ability(A::DOWNLOAD).entry(|b, me| {
        let softer_body = b.staged_stat(me.foe(), Stat::Def) < b.staged_stat(me.foe(), Stat::Spd);
        b.boost(me, if softer_body { Atk } else { Spa }, 1);
    }),
    ability(A::SLOW_START).entry(|b, me| b.set_count(me, Mark::SlowStart, 5 + u8::from(b.takes_switch_hit(me)))),
    ability(A::SCREEN_CLEANER).entry(|b, _| Side::BOTH.into_iter().for_each(|side| super::attacks::break_screens(b, side))),
    ability(A::TRACE).traits(T::PASSES_ABILITIES).entry(trace).update(|b, me| if b.generation >= 5 { trace(b, me) }),
    ability(A::NEUTRALIZING_GAS).early_entry(|b, me| {
        let foe = me.foe();
        if !b.ability_is_fixed(foe) && b.ability(foe) != A::NEUTRALIZING_GAS {
            b.replace_ability(foe, A::NONE);
            b.mark(foe, Mark::Gassed);
        }
    }),
    ability(A::PROTOSYNTHESIS).update(|b, me| draw_power(b, me, b.weather() == Some(Weather::Sun))),
    ability(A::QUARK_DRIVE).update(|b, me| draw_power(b, me, b.state.field.terrain == Some(Terrain::Electric))),
];

/// True once a battle.
pub(super) fn first_time(b: &mut Battle<'_>, me: Side) -> bool {
    let first = !b.has(me, Mark::Spent);
    b.mark(me, Mark::Spent);
    first
}

fn embody(b: &mut Battle<'_>, me: Side, forme: S, boost: Boost) {
    if b.fighter(me).forme == forme {
        b.boost(me, boost, 1);
    }
}

fn trace(b: &mut Battle<'_>, me: Side) {
    let theirs = b.fighter(me.foe()).ability;
    if theirs != A::NONE && !b.dex.ability(theirs).flags.contains(AbilityFlags::NO_TRACE) {
        b.replace_ability(me, theirs);
    }
}

/// The best stat is raised while the field allows, or for good by a Booster Energy.
fn draw_power(b: &mut Battle<'_>, me: Side, from_field: bool) {
    if !from_field && !b.has(me, Mark::Boosted) {
        b.unmark(me, Mark::RaisedStat);
        if b.item(me) != I::BOOSTER_ENERGY {
            return;
        }
        b.use_item(me);
        b.mark(me, Mark::Boosted);
    }
    b.start(me, Mark::RaisedStat, b.best_stat(me, true) as u8);
}
