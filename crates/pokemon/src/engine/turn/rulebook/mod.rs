//! The shapes of the rows that a turn calls, and a generation's book of them. The rows themselves are `effects`.

mod in_play;
mod move_row;
mod row;
mod setters;
mod traits;

pub(in crate::engine) use in_play::InPlay;
pub(in crate::engine) use move_row::{Amounts, Does, MoveEffect, Origin, Use, the};
use row::Owner;
pub(in crate::engine) use row::{
    Act, Decide, Effect, Factor, React, Step, UNCHANGED, ability, item, volatile,
};
pub(crate) use traits::{History, Traits};

use crate::{
    dex::{Ability, Dex, Entry, Generation, Item, Move, MoveFlags},
    engine::state::{Active, Volatile, VolatileSet},
};

static NO_EFFECT: Effect = Effect::EMPTY;
static PLAIN_MOVE: MoveEffect = MoveEffect::EMPTY;

/// More than there are abilities, items or moves. Tables of a fixed size are quicker to look into.
const IDS: usize = 1024;

/// One generation's rows, by id.
pub(crate) struct Rulebook {
    abilities: [&'static Effect; IDS],
    items: [&'static Effect; IDS],
    volatiles: [&'static Effect; Volatile::ALL.len()],
    moves: [&'static MoveEffect; IDS],
    volatiles_with_rows: VolatileSet,
    /// It has every trait, and a hook at every stage, that any volatile's row has. Its hooks are never called.
    pub(in crate::engine) merged_volatiles: Effect,
    /// Whether the ability's row [answers an update](Effect::at_update), and whether the item's does.
    updates: [[bool; 2]; IDS],
    always_on_menu: [bool; IDS],
}

impl Rulebook {
    pub(in crate::engine) fn new(
        generation: Generation,
        rows: impl Iterator<Item = &'static Effect>,
        move_rows: impl Iterator<Item = &'static MoveEffect>,
    ) -> Box<Self> {
        let mut rulebook = Box::new(Self {
            abilities: [&NO_EFFECT; _],
            items: [&NO_EFFECT; _],
            volatiles: [&NO_EFFECT; _],
            moves: [&PLAIN_MOVE; _],
            volatiles_with_rows: VolatileSet::default(),
            merged_volatiles: Effect::EMPTY,
            updates: [[false; 2]; _],
            always_on_menu: [false; _],
        });
        for row in rows.filter(|row| row.gens.contains(generation)) {
            let updates = row.at_update(generation.number()).is_some();
            match row.owner {
                Owner::Ability(id) => {
                    (
                        rulebook.abilities[id.index()],
                        rulebook.updates[id.index()][0],
                    ) = (row, updates)
                }
                Owner::Item(id) => {
                    (rulebook.items[id.index()], rulebook.updates[id.index()][1]) = (row, updates)
                }
                Owner::Volatile(volatile) => {
                    assert!(
                        Traits::OF_VOLATILES.contains(row.traits),
                        "add {volatile:?}'s traits to `OF_VOLATILES`"
                    );
                    rulebook.volatiles[volatile as usize] = row;
                    rulebook.merged_volatiles.traits |= row.traits;
                    rulebook.merged_volatiles.take_stages_of(row);
                    rulebook.volatiles_with_rows.set(volatile, true);
                }
            }
        }
        for row in move_rows.filter(|row| row.gens.contains(generation)) {
            rulebook.moves[row.id.index()] = row;
        }
        let dex = Dex::new(generation);
        for id in dex.all::<Move>() {
            rulebook.always_on_menu[id.index()] = rulebook.move_effect(id).selectable.is_none()
                && !dex.move_data(id).flags.contains(MoveFlags::CANT_USE_TWICE);
        }
        rulebook
    }

    /// No patch adds an ability.
    pub(in crate::engine) fn ability(&self, id: Ability) -> &'static Effect {
        self.abilities[id.index() % IDS]
    }

    /// An item that a patch added has no row.
    pub(in crate::engine) fn item(&self, id: Item) -> &'static Effect {
        self.items.get(id.index()).copied().unwrap_or(&NO_EFFECT)
    }

    pub(in crate::engine) fn volatile(&self, volatile: Volatile) -> &'static Effect {
        self.volatiles[volatile as usize]
    }

    /// A move that a patch added has no row.
    pub(in crate::engine) fn move_effect(&self, id: Move) -> &'static MoveEffect {
        self.moves.get(id.index()).copied().unwrap_or(&PLAIN_MOVE)
    }

    pub(in crate::engine) fn volatiles_with_rows(&self) -> VolatileSet {
        self.volatiles_with_rows
    }

    /// Whether nothing of the move's own can keep it from being chosen, where the dex has no patch.
    #[inline]
    pub(in crate::engine) fn is_always_on_menu(&self, id: Move) -> bool {
        self.always_on_menu[id.index() % IDS]
    }

    /// False if neither its ability nor its item answers an update.
    #[inline]
    pub(in crate::engine) fn may_update(&self, active: &Active) -> bool {
        let of = |id: usize| &self.updates[id % IDS];
        of(active.ability.index())[0] | of(active.kept.item.index())[1]
    }

    pub(crate) fn item_has(&self, id: Item, traits: Traits) -> bool {
        self.item(id).traits.intersects(traits)
    }

    pub(crate) fn ability_has(&self, id: Ability, traits: Traits) -> bool {
        self.ability(id).traits.intersects(traits)
    }

    pub(in crate::engine) fn has_ability_row(&self, id: Ability) -> bool {
        !std::ptr::eq(self.ability(id), &NO_EFFECT)
    }

    pub(in crate::engine) fn has_item_row(&self, id: Item) -> bool {
        !std::ptr::eq(self.item(id), &NO_EFFECT)
    }

    pub(in crate::engine) fn has_move_row(&self, id: Move) -> bool {
        !std::ptr::eq(self.move_effect(id), &PLAIN_MOVE)
    }
}
