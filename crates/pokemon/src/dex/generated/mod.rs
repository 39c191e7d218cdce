//! The tables that `conformance/dex/generate.mjs` writes, and the shorthand they are written in.
//!
//! An entry has one row for each distinct version of it. The index from generation and id to row is built by the
//! compiler, so nothing is parsed or allocated at start-up.

use super::{
    Ability as A, Category as C, Item as I, Move as M, Species as S, Type as T, records::*, *,
};

macro_rules! ids {
    ($kind:ident: $($name:ident = $id:literal,)*) => {
        impl $kind { $(pub const $name: Self = Self::numbered($id);)* }
    };
}

/// A generation older than an entry gets the entry's first row.
macro_rules! index_rows {
    ($rows:ident, $count:literal) => {{
        let mut index = [[0; $count]; 10];
        let (mut row, mut previous) = (0, usize::MAX);
        while row < $rows.len() {
            let (id, gens) = ($rows[row].id.number() as usize, $rows[row].gens.0);
            let mut slot = 0;
            while slot < 10 {
                if id != previous || gens >> slot & 1 == 1 {
                    index[slot][id] = row as u16;
                }
                slot += 1;
            }
            (row, previous) = (row + 1, id);
        }
        index
    }};
}

#[rustfmt::skip]
pub(super) mod abilities;
#[rustfmt::skip]
pub(super) mod items;
#[rustfmt::skip]
pub(super) mod moves;
#[rustfmt::skip]
pub(super) mod numbers;
#[rustfmt::skip]
pub(super) mod species;
#[rustfmt::skip]
pub mod types;

pub const fn species(
    id: Species,
    gens: u16,
    types: [Type; 2],
    base_stats: [u16; 6],
    weight_hg: u16,
    abilities: &[Ability],
) -> SpeciesData {
    let mut slots = [Ability::NONE; 3];
    let mut slot = 0;
    while slot < abilities.len() {
        slots[slot] = abilities[slot];
        slot += 1;
    }
    SpeciesData {
        id,
        gens: Gens(gens),
        types: Types(types),
        base_stats: Stats(base_stats),
        weight_hg,
        abilities: slots,
        base_species: id,
        flags: SpeciesFlags::empty(),
        gender: None,
        battle_only_from: None,
        required_item: Item::NONE,
        required_move: None,
        fixed_hp: None,
        gmax_move: None,
    }
}

pub const fn attack(
    id: Move,
    gens: u16,
    move_type: Type,
    category: Category,
    [power, accuracy, pp, z_power, max_power]: [u8; 5],
    flags: u64,
) -> MoveData {
    MoveData {
        id,
        works_as: id,
        gens: Gens(gens),
        move_type,
        category,
        power,
        accuracy: if accuracy == 0 { None } else { Some(accuracy) },
        pp,
        z_power,
        max_power,
        flags: MoveFlags::from_bits_retain(flags),
        priority: 0,
        target: Target::Normal,
        traits: MoveTraits::empty(),
        scripts: MoveScripts::empty(),
        crit_ratio: 1,
        hits: (1, 1),
        drain: None,
        recoil: None,
        heal: None,
        fixed_damage: None,
        self_destruct: None,
        weather: None,
        terrain: None,
        on_target: Impact::NONE,
        on_user: Impact::NONE,
        on_user_chance: 100,
        user_boosts_after: Boosts::NONE,
        secondary_slots: [Secondary::NONE; 2],
    }
}

const fn secondary(chance: u8, on_target: Impact, on_user: Impact) -> Secondary {
    Secondary {
        chance,
        on_target,
        on_user,
    }
}

const fn traits(bits: u32) -> MoveTraits {
    MoveTraits::from_bits_retain(bits)
}

const fn scripts(bits: u32) -> MoveScripts {
    MoveScripts::from_bits_retain(bits)
}

const fn ability(id: Ability, gens: u16, flags: u8) -> AbilityData {
    AbilityData {
        id,
        gens: Gens(gens),
        flags: AbilityFlags::from_bits_retain(flags),
    }
}

const fn item(id: Item, gens: u16, flags: u8) -> ItemData {
    ItemData {
        id,
        gens: Gens(gens),
        flags: ItemFlags::from_bits_retain(flags),
        fling_power: 0,
        natural_gift: None,
        plate: None,
        memory: None,
        drive: None,
        z_type: None,
        z_move: None,
        mega_evolves: &[],
        forced_forme: None,
        boosts: Boosts::NONE,
    }
}
