//! What one hit, or one use of a move, changes for the next. Only certain changes are made, never ones of chance.

use super::Scene;
use crate::{
    damage::{Circumstances, Outcome, Source, Volatiles},
    dex::{Ability as A, Dex, Item as I, ItemFlags},
    engine::{Moment, Slot},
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
    scene.rehearse(dex, Moment::Hit(hit));
}

pub(super) fn after_use(dex: &Dex, scene: &mut Scene, last_hit: &Outcome) {
    scene.rehearse(dex, Moment::AfterMove(last_hit));
    if scene.user.item == I::WHITE_HERB {
        scene.rehearse(dex, Moment::Item(Slot::Ours));
    }
    scene.user.volatiles -= Volatiles::GEM;
    scene.user.volatiles.set(Volatiles::CHARGE, false);
    scene.target.volatiles -= Volatiles::TERA_SHELL;
    scene.attack.circumstances -= Circumstances::STELLAR_FIRST_USE;
    scene.attack.repeats = scene.attack.repeats.saturating_add(1);
}
