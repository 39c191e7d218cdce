//! The shape of a row: what an ability, an item or a volatile does, at each stage of a turn.

use super::{
    move_row::Use,
    setters::stages,
    traits::{History, Traits},
};
use crate::{
    dex::{Ability, Boosts, Gens, Item, MoveData, Status},
    engine::{
        state::{Active, Slot, Volatile},
        turn::Engine,
    },
};

/// The steps at the end of a turn, in the order of generation 5 on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Step {
    Weather,
    Future,
    Wish,
    Terrain,
    Cure,
    HeldItem,
    Roots,
    Seed,
    Poison,
    Burn,
    Curse,
    Binding,
    Limits,
    Yawn,
    Perish,
    Ability,
    Orb,
    Forme,
    Rampage,
}

/// A multiplier in 4096ths.
pub(in crate::engine) type Factor = u32;
pub(in crate::engine) const UNCHANGED: Factor = 4096;

pub(in crate::engine) type Act = fn(&mut Engine<'_>, Slot);
pub(in crate::engine) type React = fn(&mut Engine<'_>, Slot, &Use<'_>);
pub(in crate::engine) type Decide = fn(&mut Engine<'_>, Slot, &Use<'_>) -> bool;
pub(in crate::engine) type Scale = fn(&Engine<'_>, Slot, &Use<'_>) -> Factor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Owner {
    Ability(Ability),
    Item(Item),
    Volatile(Volatile),
}

stages! {
    /// In every hook, the Pokémon is the one that has the ability, item or volatile.
    Effect {
        owner: Owner = Owner::Ability(Ability::NONE),
        gens: Gens = Gens::ALL,
        traits: Traits = Traits::empty(),
        recalls: History = History::empty();

        /// Before any `entry`, whatever the speeds.
        early_entry: Act,
        /// On entering, or on gaining the ability.
        entry: Act,
        /// After every `entry`, whatever the speeds.
        late_entry: Act,
        /// Whenever anything may have changed: after a hit, an action or the end of a turn.
        update: Act,
        /// As `update`, but until generation 4 only at the end of a turn.
        watches_hp: Act,
        weather_changes: Act,
        /// What a berry does, to whoever eats it.
        eaten: Act,
        after_eating: Act,
        after_losing_item: Act,
        /// It gives the share of HP regained, as a divisor, or 0.
        leaving: fn(&mut Active) -> u16,
        /// The priority that it adds to a move, and whether only at full HP.
        priority: fn(&MoveData) -> (i8, bool),
        /// 1 to move first within a priority bracket, -1 to move last.
        jumps_queue: fn(&mut Engine<'_>, Slot, &MoveData) -> i8,
        /// Whether the move in this slot cannot be chosen.
        forbids: fn(&Engine<'_>, Slot, u8, &MoveData) -> bool,
        /// Whether the second Pokémon cannot switch out.
        traps: fn(&Engine<'_>, Slot, Slot) -> bool,
        /// The type of the moves that it draws to itself.
        draws: crate::dex::Type,
        /// Whether it idles, which is settled before a flinch.
        loafs: Decide,
        /// Whether it loses its turn.
        stops_move: Decide,
        /// Once its move is sure to be tried.
        before_own_move: React,
        /// Whether its two-turn move takes one.
        skips_charge: Decide,
        /// Whether it has protected itself from the foe's move.
        guards: Decide,
        /// Whether the foe's move fails against it.
        shield: Decide,
        own_accuracy: Scale,
        foes_accuracy: Scale,
        crit_stages: fn(&Engine<'_>, Slot) -> u8,
        before_struck: React,
        /// Whether a hit on it deals nothing.
        absorbs_hit: Decide,
        absorbs_self_hit: Decide,
        /// The chance that it survives a hit with 1 HP.
        endures: fn(&mut Engine<'_>, Slot) -> f64,
        after_enduring: Act,
        /// A chance in percent that its attacks, if they cannot already, make the foe flinch.
        flinch_chance: u8,
        /// After each hit on it, even one that made it faint.
        struck: React,
        /// After each hit on its substitute.
        substitute_struck: React,
        /// After the move that made it faint.
        knocked_out: React,
        /// After each hit by it.
        strikes: React,
        /// After all the hits of a move on it.
        after_struck: React,
        /// After a move of its own that did not fail.
        after_own_move: React,
        after_missing: Act,
        /// For each Pokémon that its own action made faint.
        knocks_out: Act,
        /// Whatever that one fainted of.
        another_faints: Act,
        /// With the ability that the ally had.
        ally_faints: fn(&mut Engine<'_>, Slot, Ability),
        ally_uses_item: Act,
        after_anothers_dance: React,
        terastallized: Act,
        /// What the item does to a Pokémon that it is flung at.
        flung: Act,
        /// Once the action is over in which one of its stats fell.
        after_stat_drop: Act,
        /// After the foe has made it fall in love.
        infatuated: Act,
        /// The flag says that the foe is the cause.
        refuses_status: fn(&Engine<'_>, Slot, Status, bool) -> bool,
        /// After the foe gave it a status.
        given_status: fn(&mut Engine<'_>, Slot, Status),
        /// After its move gave the foe a status.
        gives_status: fn(&mut Engine<'_>, Slot, Status),
        after_flinching: Act,
        /// Changes to its stages, before they apply. The flag says that the foe causes them.
        alters_stages: fn(&mut Engine<'_>, Slot, Boosts, bool) -> Boosts,
        /// For each stat that the foe lowered.
        stage_lowered: Act,
        foe_raised_stages: fn(&mut Engine<'_>, Slot, Boosts),
        intimidated: Act,
        /// The weather that lasts 8 turns when it starts it.
        extends_weather: &'static [crate::dex::Weather],
        /// The weather that ends when it leaves.
        holds_weather: crate::dex::Weather,
        /// The forme whose move it replaces, that move, and the new one.
        replaces_move: (crate::dex::Species, crate::dex::Move, crate::dex::Move),
        end_of_turn: (Step, Act),
    }
}

pub(in crate::engine) const fn ability(id: Ability) -> Effect {
    Effect::EMPTY.owner(Owner::Ability(id))
}

pub(in crate::engine) const fn item(id: Item) -> Effect {
    Effect::EMPTY.owner(Owner::Item(id))
}

pub(in crate::engine) const fn volatile(volatile: Volatile) -> Effect {
    Effect::EMPTY.owner(Owner::Volatile(volatile))
}

impl Effect {
    /// Its hook for whenever anything may have changed.
    #[inline]
    pub(in crate::engine) fn at_update(&self, generation: u8) -> Option<Act> {
        self.update.or(self.watches_hp.filter(|_| generation >= 4))
    }

    pub(in crate::engine) const fn at(self, step: Step, act: Act) -> Self {
        self.end_of_turn((step, act))
    }
}
