//! Abilities and items that change their holder's forme or type.

use super::{entry_abilities::first_time, prelude::*};

#[rustfmt::skip]
pub(super) static ROWS: &[Effect] = &[
    item(I::RED_ORB).early_entry(|b, me| if b.fighter(me).forme == S::GROUDON { b.become_forme(me, S::GROUDON_PRIMAL) }),
    item(I::BLUE_ORB).early_entry(|b, me| if b.fighter(me).forme == S::KYOGRE { b.become_forme(me, S::KYOGRE_PRIMAL) }),
    item(I::RUSTED_SWORD).replaces_move((S::ZACIAN_CROWNED, M::IRON_HEAD, M::BEHEMOTH_BLADE))
        .early_entry(|b, me| if b.fighter(me).forme == S::ZACIAN { b.become_forme(me, S::ZACIAN_CROWNED) }),
    item(I::RUSTED_SHIELD).replaces_move((S::ZAMAZENTA_CROWNED, M::IRON_HEAD, M::BEHEMOTH_BASH))
        .early_entry(|b, me| if b.fighter(me).forme == S::ZAMAZENTA { b.become_forme(me, S::ZAMAZENTA_CROWNED) }),
    ability(A::MULTITYPE).early_entry(|b, me| take_item_type(b, me, S::ARCEUS, b.dex.item(b.fighter(me).item).plate)),
    ability(A::RKS_SYSTEM).early_entry(|b, me| take_item_type(b, me, S::SILVALLY, b.dex.item(b.fighter(me).item).memory)),
    ability(A::ZERO_TO_HERO).leaving(|fighter| {
        if fighter.forme == S::PALAFIN {
            fighter.forme = S::PALAFIN_HERO;
            fighter.marks.set(Mark::Spent);
        }
        0
    }),
    ability(A::TERA_SHIFT).early_entry(|b, me| {
        if b.fighter(me).forme == S::TERAPAGOS {
            b.grow_into(me, S::TERAPAGOS_TERASTAL);
            b.become_forme(me, S::TERAPAGOS_TERASTAL);
        }
    }),
    ability(A::POWER_CONSTRUCT).at(Step::Forme, |b, me| {
        if matches!(b.fighter(me).forme, S::ZYGARDE | S::ZYGARDE_10) && b.hp_within(me, 2) {
            b.grow_into(me, S::ZYGARDE_COMPLETE);
        }
    }),
    ability(A::TERA_SHELL).before_struck(|b, me, _| if b.at_full_hp(me) { b.mark(me, Mark::ShellHolds) }),

    ability(A::PROTEAN).before_own_move(take_move_type),
    ability(A::LIBERO).before_own_move(take_move_type),
    ability(A::COLOR_CHANGE).after_struck(|b, me, used| {
        if used.move_type != Type::Typeless && !b.is_type(me, used.move_type) {
            b.fighter_mut(me).types = Types::single(used.move_type);
        }
    }),
    ability(A::MIMICRY).update(|b, me| {
        b.fighter_mut(me).types = match b.state.field.terrain {
            Some(Terrain::Electric) => Types::single(Type::Electric),
            Some(Terrain::Grassy) => Types::single(Type::Grass),
            Some(Terrain::Misty) => Types::single(Type::Fairy),
            Some(Terrain::Psychic) => Types::single(Type::Psychic),
            None => b.dex.species(b.fighter(me).forme).types,
        };
    }),
    ability(A::FORECAST).update(|b, me| {
        let forme = match () {
            () if b.in_sun(me) => S::CASTFORM_SUNNY,
            () if b.in_rain(me) => S::CASTFORM_RAINY,
            () if b.in_snow() => S::CASTFORM_SNOWY,
            () => S::CASTFORM,
        };
        shift(b, me, forme);
    }),
    ability(A::STANCE_CHANGE).before_own_move(|b, me, used| {
        if used.is_attack() || used.data.id == M::KINGS_SHIELD {
            shift(b, me, if used.is_attack() { S::AEGISLASH_BLADE } else { S::AEGISLASH });
        }
    }),
    ability(A::HUNGER_SWITCH).at(Step::Forme, |b, me| shift(b, me, if b.fighter(me).forme == S::MORPEKO { S::MORPEKO_HANGRY } else { S::MORPEKO })),
    ability(A::ZEN_MODE).at(Step::Forme, |b, me| {
        let galarian = matches!(b.fighter(me).forme, S::DARMANITAN_GALAR | S::DARMANITAN_GALAR_ZEN);
        let formes = if galarian { [S::DARMANITAN_GALAR, S::DARMANITAN_GALAR_ZEN] } else { [S::DARMANITAN, S::DARMANITAN_ZEN] };
        let low = b.hp_within(me, 2);
        shift(b, me, formes[usize::from(low)]);
    }),
    ability(A::SCHOOLING).entry(school).at(Step::Forme, school),
    ability(A::SHIELDS_DOWN).entry(set_shell).at(Step::Forme, set_shell).refuses_status(|b, me, _, _| b.fighter(me).forme == S::MINIOR_METEOR),

    ability(A::DISGUISE).absorbs_hit(|b, me, _| {
        let intact = b.fighter(me).forme == S::MIMIKYU && first_time(b, me);
        if intact {
            b.change_forme(me, S::MIMIKYU_BUSTED);
            b.pay(me, if b.generation >= 8 { b.share(me, 8) } else { 0 });
        }
        intact
    }),
    ability(A::ICE_FACE).absorbs_hit(|b, me, used| {
        let intact = b.fighter(me).forme == S::EISCUE && used.category == Category::Physical;
        if intact {
            b.change_forme(me, S::EISCUE_NOICE);
            b.mark(me, Mark::Spent);
        }
        intact
    }).entry(refreeze).weather_changes(refreeze),
    ability(A::BATTLE_BOND).gens(Gens::until(8)).knocks_out(|b, me| {
        if b.fighter(me).forme == S::GRENINJA_BOND && first_time(b, me) {
            b.change_forme(me, S::GRENINJA_ASH);
        }
    }),
    ability(A::BATTLE_BOND).gens(Gens::since(9)).knocks_out(|b, me| {
        if b.fighter(me).forme == S::GRENINJA_BOND && first_time(b, me) {
            b.change_stages(me, stages(&[Atk, Spa, Spe], 1), false);
        }
    }),
    ability(A::GULP_MISSILE).before_own_move(|b, me, used| {
        if used.data.id == M::SURF && b.fighter(me).forme == S::CRAMORANT && !used.blocked {
            gulp(b, me);
        }
    }).struck(|b, me, _| {
        let prey = b.fighter(me).forme;
        if matches!(prey, S::CRAMORANT_GULPING | S::CRAMORANT_GORGING) && !b.fainted(me.foe()) {
            b.change_forme(me, S::CRAMORANT);
            b.hurt_share(me.foe(), 4);
            if prey == S::CRAMORANT_GULPING { b.lower(me.foe(), Def, 1) } else { b.afflict(me.foe(), Status::Paralysis) }
        }
    }),
];

/// Changes forme within the holder's own species only: a borrowed ability does nothing.
fn shift(b: &mut Battle<'_>, me: Side, forme: S) {
    if b.family(me) == b.dex.species(forme).base_species {
        b.change_forme(me, forme);
    }
}

fn take_item_type(b: &mut Battle<'_>, me: Side, family: S, kind: Option<Type>) {
    if b.family(me) == family {
        b.fighter_mut(me).types = Types::single(kind.unwrap_or(Type::Normal));
    }
}

fn take_move_type(b: &mut Battle<'_>, me: Side, used: &Use<'_>) {
    let types = Types::single(used.move_type);
    if used.move_type != Type::Typeless
        && b.fighter(me).types != types
        && !b.has(me, Mark::TypeChanged)
    {
        b.fighter_mut(me).types = types;
        if b.generation >= 9 {
            b.mark(me, Mark::TypeChanged);
        }
    }
}

fn school(b: &mut Battle<'_>, me: Side) {
    let alone = b.sets[me].level < 20 || b.hp_within(me, 4);
    shift(
        b,
        me,
        if alone {
            S::WISHIWASHI
        } else {
            S::WISHIWASHI_SCHOOL
        },
    );
}

fn set_shell(b: &mut Battle<'_>, me: Side) {
    let cracked = b.hp_within(me, 2);
    shift(b, me, if cracked { S::MINIOR } else { S::MINIOR_METEOR });
}

fn refreeze(b: &mut Battle<'_>, me: Side) {
    if b.in_snow() {
        shift(b, me, S::EISCUE);
    }
}

/// Cramorant catches prey with Surf or Dive.
pub(super) fn gulp(b: &mut Battle<'_>, me: Side) {
    let low = b.hp_within(me, 2);
    shift(
        b,
        me,
        if low {
            S::CRAMORANT_GORGING
        } else {
            S::CRAMORANT_GULPING
        },
    );
}
