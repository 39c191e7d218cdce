//! What one hit, or one use of a move, changes for the next. Only certain changes are made, never ones of chance.

use super::{Role, Scene};
use crate::{
    damage::{Circumstances, Outcome, Source, Volatiles, is_removable},
    dex::{
        Ability as A, AbilityFlags, Boost, Boosts, Category, Dex, Item as I, ItemFlags, Move,
        MoveFlags, Terrain, Type, Types, Weather,
    },
};

pub(super) fn after_hit(dex: &Dex, scene: &mut Scene, hit: &Outcome) {
    // Which roll came up is open, so the target loses only what it must for "at full HP" to be false.
    let lost = if let [fixed] = *hit.rolls {
        u16::try_from(fixed).unwrap_or(u16::MAX)
    } else {
        u16::from(scene.target.hp == scene.target.max_hp())
    };
    scene.target.hp = scene.target.hp.saturating_sub(lost).max(1);
    scene.target.times_hit = scene.target.times_hit.saturating_add(1);
    if hit.spent_user_item {
        scene.user.volatiles.set(
            Volatiles::GEM,
            dex.item(scene.user.item).flags.contains(ItemFlags::IS_GEM),
        );
        scene.user.item = I::NONE;
    }
    if hit.spent_target_item {
        scene.target.item = I::NONE;
    }
    if hit
        .effects()
        .any(|effect| matches!(effect.source, Source::TargetAbility([A::TERA_SHELL])))
    {
        scene.target.volatiles |= Volatiles::TERA_SHELL;
    }
    move_effects(dex, scene);
    target_ability(dex, scene, hit);
    target_item(dex, scene, hit);
}

pub(super) fn after_use(dex: &Dex, scene: &mut Scene, last_hit: &Outcome) {
    let data = dex.move_data(scene.attack.id);
    scene.shift_all(dex, Role::User, data.user_boosts_after);
    if scene.working_item(dex, Role::User) == I::WHITE_HERB
        && scene.user.boosts.iter().any(|(_, stage)| stage < 0)
    {
        scene.user.boosts = Boosts(scene.user.boosts.0.map(|stage| stage.max(0)));
        scene.user.item = I::NONE;
    }
    let berry = match (scene.working_item(dex, Role::Target), last_hit.category) {
        (I::KEE_BERRY, Category::Physical) => Some(Boost::Def),
        (I::MARANGA_BERRY, Category::Special) => Some(Boost::Spd),
        _ => None,
    };
    let sticky = scene.working_ability(dex, Role::Target) == A::STICKY_HOLD;
    if data.id == Move::KNOCK_OFF
        && !sticky
        && is_removable(dex, scene.target.item, scene.target.species)
    {
        scene.target.item = I::NONE;
    } else if let Some(boost) = berry {
        scene.shift(dex, Role::Target, boost, 1);
        scene.target.item = I::NONE;
    }
    scene.user.volatiles -= Volatiles::GEM;
    scene.user.volatiles.set(Volatiles::CHARGE, false);
    scene.target.volatiles -= Volatiles::TERA_SHELL;
    scene.attack.circumstances -= Circumstances::STELLAR_FIRST_USE;
    scene.attack.repeats = scene.attack.repeats.saturating_add(1);
}

fn move_effects(dex: &Dex, scene: &mut Scene) {
    let data = dex.move_data(scene.attack.id);
    if data.on_user_chance == 100 {
        scene.shift_all(dex, Role::User, data.on_user.boosts);
    }
    if scene.working_ability(dex, Role::User) == A::SHEER_FORCE {
        return;
    }
    let shielded = scene.working_ability(dex, Role::Target) == A::SHIELD_DUST
        || scene.working_item(dex, Role::Target) == I::COVERT_CLOAK;
    for certain in data
        .secondaries()
        .iter()
        .filter(|secondary| secondary.chance == 100)
    {
        scene.shift_all(dex, Role::User, certain.on_user.boosts);
        for (boost, by) in certain.on_target.boosts.iter().filter(|_| !shielded) {
            for _ in by..0 {
                scene.suffer_drop(dex, Role::Target, boost);
            }
        }
    }
}

#[rustfmt::skip]
fn target_ability(dex: &Dex, scene: &mut Scene, hit: &Outcome) {
    let contact = hit.flags.contains(MoveFlags::CONTACT) && scene.working_item(dex, Role::User) != I::PROTECTIVE_PADS;
    // A child's hit, once due, still lands as one.
    let child_is_due = scene.attack.hit == 0 && scene.child_joins_in(dex);
    let replaceable = contact && !child_is_due && !dex.ability(scene.user.ability).flags.contains(AbilityFlags::CANT_SUPPRESS)
        && scene.user.item != I::ABILITY_SHIELD;
    match scene.working_ability(dex, Role::Target) {
        A::STAMINA => _ = scene.shift(dex, Role::Target, Boost::Def, 1),
        A::WATER_COMPACTION if hit.move_type == Type::Water => _ = scene.shift(dex, Role::Target, Boost::Def, 2),
        A::WEAK_ARMOR if hit.category == Category::Physical => {
            scene.shift(dex, Role::Target, Boost::Def, -1);
            scene.shift(dex, Role::Target, Boost::Spe, if dex.generation().number() >= 7 { 2 } else { 1 });
        }
        A::GOOEY | A::TANGLING_HAIR if contact => _ = scene.suffer_drop(dex, Role::User, Boost::Spe),
        A::COTTON_DOWN => _ = scene.suffer_drop(dex, Role::User, Boost::Spe),
        A::COLOR_CHANGE if dex.generation().number() <= 4 && hit.move_type != Type::Typeless && !scene.target.has_type(hit.move_type) => scene.target.types = Types::single(hit.move_type),
        A::SEED_SOWER => scene.field.terrain = Some(Terrain::Grassy),
        A::SAND_SPIT if !matches!(scene.field.weather, Some(Weather::HarshSun | Weather::HeavyRain | Weather::StrongWinds)) => {
            scene.field.weather = Some(Weather::Sand);
        }
        spreading @ (A::MUMMY | A::LINGERING_AROMA) if replaceable => scene.user.ability = spreading,
        A::WANDERING_SPIRIT if replaceable => std::mem::swap(&mut scene.user.ability, &mut scene.target.ability),
        _ => {}
    }
}

fn target_item(dex: &Dex, scene: &mut Scene, hit: &Outcome) {
    let item = scene.working_item(dex, Role::Target);
    if item == I::AIR_BALLOON || (item == I::LUMINOUS_MOSS && hit.move_type == Type::Water) {
        scene.shift_all(dex, Role::Target, dex.item(item).boosts);
        scene.target.item = I::NONE;
    }
}
