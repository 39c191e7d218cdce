//! What abilities, items and moves do to the state before the first hit.

use super::{Question, Role, Scene};
use crate::{
    damage::{Circumstances, FieldConditions, SideConditions, Volatiles, staged},
    dex::{
        Ability as A, Boost, Dex, Item as I, Move, Species, Stat, Terrain, Type, Types, Weather,
    },
};

/// Changes the scene for the battler in a role, and says whether it did.
type Rule = fn(&Dex, &mut Scene, Role) -> bool;

#[inline]
pub(super) fn apply(dex: &Dex, question: &Question, scene: &mut Scene) {
    if scene.field.terrain.is_some() {
        for role in Role::BOTH {
            use_seed(dex, scene, role);
        }
    }
    for role in Role::BOTH {
        let (ability, slot) = (scene.working_ability(dex, role), role as usize);
        let rule = when_set_off(ability)
            .filter(|_| question.ability_on[slot])
            .or_else(|| on_entry(ability));
        if rule.is_some_and(|rule| rule(dex, scene, role)) {
            scene.entry_abilities[slot] = ability;
        }
    }
    for role in Role::BOTH {
        if question.boost_best_stat[role as usize] {
            boost_best_stat(dex, scene, role);
        }
    }
}

#[rustfmt::skip]
fn on_entry(ability: A) -> Option<Rule> {
    Some(match ability {
        A::DOWNLOAD => download,
        A::FORECAST => forecast,
        A::INTREPID_SWORD => |dex, scene, role| dex.generation().number() == 8 && scene.shift(dex, role, Boost::Atk, 1),
        A::DAUNTLESS_SHIELD => |dex, scene, role| dex.generation().number() == 8 && scene.shift(dex, role, Boost::Def, 1),
        A::EMBODY_ASPECT_CORNERSTONE => |dex, scene, role| scene.shift(dex, role, Boost::Def, 1),
        A::EMBODY_ASPECT_HEARTHFLAME => |dex, scene, role| scene.shift(dex, role, Boost::Atk, 1),
        A::EMBODY_ASPECT_TEAL => |dex, scene, role| scene.shift(dex, role, Boost::Spe, 1),
        A::EMBODY_ASPECT_WELLSPRING => |dex, scene, role| scene.shift(dex, role, Boost::Spd, 1),
        A::WIND_RIDER => |dex, scene, role| scene.battler(role).side.contains(SideConditions::TAILWIND) && scene.shift(dex, role, Boost::Atk, 1),
        _ => return None,
    })
}

#[rustfmt::skip]
fn when_set_off(ability: A) -> Option<Rule> {
    Some(match ability {
        A::INTIMIDATE => intimidate,
        A::INTREPID_SWORD => |dex, scene, role| scene.shift(dex, role, Boost::Atk, 1),
        A::DAUNTLESS_SHIELD => |dex, scene, role| scene.shift(dex, role, Boost::Def, 1),
        A::FLASH_FIRE => |_, scene, role| mark(scene, role, Volatiles::FLASH_FIRE),
        A::SLOW_START => |_, scene, role| mark(scene, role, Volatiles::SLOW_START),
        A::ELECTROMORPHOSIS | A::WIND_POWER => |_, scene, role| mark(scene, role, Volatiles::CHARGE),
        A::UNBURDEN => |_, scene, role| mark(scene, role, Volatiles::UNBURDEN),
        A::PLUS | A::MINUS => |_, scene, role| {
            scene.battler_mut(role).side |= SideConditions::PLUS_MINUS;
            false
        },
        A::STAKEOUT => |_, scene, role| suppose(scene, role, Circumstances::TARGET_SWITCHED_IN),
        A::ANALYTIC => |_, scene, role| suppose(scene, role, Circumstances::MOVES_LAST),
        A::TERAFORM_ZERO => |_, scene, _| scene.field.weather.take().is_some() | scene.field.terrain.take().is_some(),
        _ => return None,
    })
}

/// What the move itself, or Protean, changes before the damage is worked out.
pub(super) fn before_the_move(dex: &Dex, scene: &mut Scene) {
    if matches!(scene.attack.id, Move::METEOR_BEAM | Move::ELECTRO_SHOT) {
        scene.shift(dex, Role::User, Boost::Spa, 1);
    }
    if scene.attack.id == Move::SPECTRAL_THIEF {
        for (boost, stage) in scene.target.boosts.iter().filter(|&(_, stage)| stage > 0) {
            scene.shift(dex, Role::User, boost, stage);
            scene.target.boosts[boost] = 0;
        }
    }
    let ability = scene.working_ability(dex, Role::User);
    if matches!(ability, A::PROTEAN | A::LIBERO) && scene.user.tera.is_none() {
        let move_type = scene.pair(dex).hit(&scene.attack).move_type;
        if move_type != Type::Typeless {
            scene.user.types = Types::single(move_type);
            scene.entry_abilities[0] = ability;
        }
    }
}

/// The damage rows report a volatile when they use it, so this counts as no change.
fn mark(scene: &mut Scene, role: Role, volatile: Volatiles) -> bool {
    scene.battler_mut(role).volatiles |= volatile;
    false
}

fn suppose(scene: &mut Scene, role: Role, circumstance: Circumstances) -> bool {
    if role == Role::User {
        scene.attack.circumstances |= circumstance;
    }
    false
}

fn intimidate(dex: &Dex, scene: &mut Scene, role: Role) -> bool {
    let victim = role.other();
    match scene.working_ability(dex, victim) {
        A::INNER_FOCUS | A::OWN_TEMPO | A::OBLIVIOUS | A::SCRAPPY
            if dex.generation().number() >= 8 =>
        {
            false
        }
        A::GUARD_DOG => scene.shift(dex, victim, Boost::Atk, 1),
        _ => scene.suffer_drop(dex, victim, Boost::Atk),
    }
}

fn download(dex: &Dex, scene: &mut Scene, role: Role) -> bool {
    let mut rival = *scene.battler(role.other());
    // It sees through Wonder Room to the stats, but reads each with the other's stage.
    if scene
        .field
        .conditions
        .contains(FieldConditions::WONDER_ROOM)
    {
        rival
            .boosts
            .0
            .swap(Boost::Def as usize, Boost::Spd as usize);
    }
    if rival.volatiles.contains(Volatiles::POWER_TRICK) {
        rival.stats[Stat::Def] = rival.stats[Stat::Atk];
    }
    let [defence, special] =
        [Stat::Def, Stat::Spd].map(|stat| staged(rival.stats[stat].into(), rival.boosts.of(stat)));
    scene.shift(
        dex,
        role,
        if defence < special {
            Boost::Atk
        } else {
            Boost::Spa
        },
        1,
    )
}

fn forecast(dex: &Dex, scene: &mut Scene, role: Role) -> bool {
    if scene.battler(role).species != Species::CASTFORM {
        return false;
    }
    scene.battler_mut(role).types = Types::single(match scene.pair(dex).weather_at_work() {
        Some(Weather::Sun | Weather::HarshSun) => Type::Fire,
        Some(Weather::Rain | Weather::HeavyRain) => Type::Water,
        Some(Weather::Hail | Weather::Snow) => Type::Ice,
        _ => Type::Normal,
    });
    scene.field.weather.is_some()
}

fn use_seed(dex: &Dex, scene: &mut Scene, role: Role) {
    let seed = match scene.field.terrain {
        Some(Terrain::Electric) => I::ELECTRIC_SEED,
        Some(Terrain::Grassy) => I::GRASSY_SEED,
        Some(Terrain::Misty) => I::MISTY_SEED,
        Some(Terrain::Psychic) => I::PSYCHIC_SEED,
        None => return,
    };
    if scene.battler(role).item == seed && scene.working_item(dex, role) == seed {
        scene.shift_all(dex, role, dex.item(seed).boosts);
        scene.battler_mut(role).item = I::NONE;
        scene.entry_items[role as usize] = seed;
    }
}

fn boost_best_stat(dex: &Dex, scene: &mut Scene, role: Role) {
    let set_off = match scene.battler(role).ability {
        A::PROTOSYNTHESIS => matches!(
            scene.pair(dex).weather_at_work(),
            Some(Weather::Sun | Weather::HarshSun)
        ),
        A::QUARK_DRIVE => scene.field.terrain == Some(Terrain::Electric),
        _ => return,
    };
    if set_off || scene.working_item(dex, role) == I::BOOSTER_ENERGY {
        let battler = scene.battler_mut(role);
        let mut stats = battler.stats;
        if battler.volatiles.contains(Volatiles::POWER_TRICK) {
            stats.0.swap(Stat::Atk as usize, Stat::Def as usize);
        }
        // Of equal stats the first wins, and `max_by_key` takes the last.
        let best = Stat::ALL[1..]
            .iter()
            .rev()
            .max_by_key(|&&stat| staged(stats[stat].into(), battler.boosts.of(stat)));
        battler.boosted_stat = best.copied();
    }
}
