//! What is taken to have happened before the first hit. The engine's rows say what each effect does.

use super::{Question, Role, Scene};
use crate::{
    damage::{Circumstances, SideConditions, Volatiles},
    dex::{Ability as A, Dex, Item, Species, Type},
    engine::{Moment, rulebook},
};

#[inline]
pub(super) fn apply(dex: &Dex, question: &Question, scene: &mut Scene) {
    if scene.field.terrain.is_some() {
        Role::BOTH
            .into_iter()
            .for_each(|role| use_seed(dex, scene, role));
    }
    for role in Role::BOTH {
        let (ability, is_on) = (
            scene.working_ability(dex, role),
            question.ability_on[role as usize],
        );
        let changed =
            match acts_unasked(dex, scene, role, ability) || (is_on && acts_if_asked(ability)) {
                true => scene.rehearse(dex, Moment::Ability(role.slot())),
                false => is_on && suppose_set_off(scene, role, ability),
            };
        if changed {
            scene.entry_abilities[role as usize] = ability;
        }
    }
    for role in Role::BOTH {
        if question.boost_best_stat[role as usize]
            && matches!(
                scene.battler(role).ability,
                A::PROTOSYNTHESIS | A::QUARK_DRIVE
            )
        {
            // The damage rows name a Booster Energy, and know that it has been used.
            let item = scene.battler(role).item;
            scene.rehearse(dex, Moment::Ability(role.slot()));
            scene.battler_mut(role).item = item;
        }
    }
}

#[inline]
fn acts_unasked(dex: &Dex, scene: &Scene, role: Role, ability: A) -> bool {
    match ability {
        A::DOWNLOAD | A::WIND_RIDER => true,
        A::EMBODY_ASPECT_CORNERSTONE
        | A::EMBODY_ASPECT_HEARTHFLAME
        | A::EMBODY_ASPECT_TEAL
        | A::EMBODY_ASPECT_WELLSPRING => true,
        A::INTREPID_SWORD | A::DAUNTLESS_SHIELD => dex.generation().number() == 8,
        // A forme that is asked for by name is left as it is.
        A::FORECAST => scene.battler(role).species == Species::CASTFORM,
        _ => false,
    }
}

fn acts_if_asked(ability: A) -> bool {
    matches!(
        ability,
        A::INTIMIDATE | A::INTREPID_SWORD | A::DAUNTLESS_SHIELD
    )
}

/// What it means for an ability to be "on". Says whether to report it: the damage rows report a volatile if they use it.
fn suppose_set_off(scene: &mut Scene, role: Role, ability: A) -> bool {
    let (battler, attacks) = (scene.battler_mut(role), role == Role::User);
    match ability {
        A::FLASH_FIRE => battler.volatiles |= Volatiles::FLASH_FIRE,
        A::SLOW_START => battler.volatiles |= Volatiles::SLOW_START,
        A::ELECTROMORPHOSIS | A::WIND_POWER => battler.volatiles |= Volatiles::CHARGE,
        A::UNBURDEN => battler.volatiles |= Volatiles::UNBURDEN,
        A::PLUS | A::MINUS => battler.side |= SideConditions::PLUS_MINUS,
        A::STAKEOUT if attacks => scene.attack.circumstances |= Circumstances::TARGET_SWITCHED_IN,
        A::ANALYTIC if attacks => scene.attack.circumstances |= Circumstances::MOVES_LAST,
        A::TERAFORM_ZERO => {
            return scene.field.weather.take().is_some() | scene.field.terrain.take().is_some();
        }
        _ => {}
    }
    false
}

/// What the move itself, or Protean, changes before the damage is worked out.
#[inline]
pub(super) fn before_the_move(dex: &Dex, scene: &mut Scene) {
    let rows = rulebook(dex.generation());
    if !Moment::BeforeMove(Type::Typeless).has_rows(dex, rows, scene.battlers(), &scene.attack) {
        return;
    }
    let (types, move_type) = (
        scene.user.types,
        scene.pair(dex).hit(&scene.attack).move_type,
    );
    scene.rehearse(dex, Moment::BeforeMove(move_type));
    if scene.user.types != types {
        scene.entry_abilities[0] = scene.user.ability;
    }
}

fn use_seed(dex: &Dex, scene: &mut Scene, role: Role) {
    let item = scene.battler(role).item;
    let is_seed = matches!(
        item,
        Item::ELECTRIC_SEED | Item::GRASSY_SEED | Item::MISTY_SEED | Item::PSYCHIC_SEED
    );
    if is_seed && scene.rehearse(dex, Moment::Item(role.slot())) {
        scene.entry_items[role as usize] = item;
    }
}
