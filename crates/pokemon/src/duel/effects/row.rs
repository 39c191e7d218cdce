//! The shape of a row: what an ability, an item or a mark does, at each stage of a turn.

use crate::{
    dex::{Ability, Boosts, Gens, Item, MoveData, Status},
    duel::{
        battle::{Battle, Use},
        marks::Mark,
        state::{Fighter, Side},
    },
};

bitflags::bitflags! {
    /// Standing properties, which the engine asks about where they matter.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(in crate::duel) struct Traits: u64 {
        const NO_INDIRECT_DAMAGE = 1;
        const NO_RECOIL = 1 << 1;
        const NO_SAND_DAMAGE = 1 << 2;
        const NO_HAIL_DAMAGE = 1 << 3;
        const NO_CRITS_TAKEN = 1 << 4;
        const NO_FLINCH = 1 << 5;
        const NO_CONFUSION = 1 << 6;
        const NO_SIDE_EFFECTS_TAKEN = 1 << 7;
        const NO_POWDER = 1 << 8;
        const NO_INTIMIDATION = 1 << 9;
        const NO_TAUNT = 1 << 10;
        const NO_INFATUATION = 1 << 11;
        const NO_MOVE_LIMITS = 1 << 12;
        const NO_HEALING = 1 << 13;
        const NO_WEATHER = 1 << 14;
        const NO_EXPLOSIONS = 1 << 15;
        const NO_CONTACT = 1 << 16;
        const NO_ITEM = 1 << 17;
        const NO_SUN_OR_RAIN = 1 << 18;
        const IGNORES_ABILITIES = 1 << 19;
        const IGNORES_EVASION = 1 << 20;
        const IGNORES_STAGES = 1 << 21;
        const IGNORES_SCREENS = 1 << 22;
        const NOTHING_MISSES = 1 << 23;
        const DOUBLES_SIDE_EFFECTS = 1 << 24;
        const TRADES_SIDE_EFFECTS = 1 << 25;
        const MOST_HITS = 1 << 26;
        const MANY_HITS = 1 << 27;
        const HITS_TWICE = 1 << 28;
        const WASTES_FOES_PP = 1 << 29;
        const LOCKS_MOVE = 1 << 30;
        const KEEPS_ITEM = 1 << 31;
        const KEEPS_ABILITY = 1 << 32;
        const FLOATS = 1 << 33;
        const GROUNDED = 1 << 34;
        const EATS_EARLY = 1 << 35;
        const DOUBLES_BERRIES = 1 << 36;
        const STOPS_FOES_BERRIES = 1 << 37;
        const REGROWS_ITEM = 1 << 38;
        const HEALED_BY_POISON = 1 << 39;
        const HALVES_BURN = 1 << 40;
        const WAKES_EARLY = 1 << 41;
        const POISONS_ANY_TYPE = 1 << 42;
        const BOUNCES_MOVES = 1 << 43;
        const FOULS_DRAIN = 1 << 44;
        const DRAINS_MORE = 1 << 45;
        const LONG_SCREENS = 1 << 46;
        const LONG_TERRAIN = 1 << 47;
        const LONG_BINDING = 1 << 48;
        const TIGHT_BINDING = 1 << 49;
        const WATCHES_CRITS = 1 << 50;
        const WATCHES_HALF_HP = 1 << 51;
        const GUARDED_FROM_FOE = 1 << 52;
        const COUNTS_STREAK = 1 << 53;
        const PRANKS = 1 << 54;
        const MOVES_IN_SUN = 1 << 55;
        const SHARES_DAMAGE_DEALT = 1 << 56;
        const PASSES_PROTECTION = 1 << 57;
        const HALVES_STATUS_ACCURACY = 1 << 58;
        const STATUS_IGNORES_ABILITIES = 1 << 59;
        const PASSES_ABILITIES = 1 << 60;
        const WATCHES_LAST_HP = 1 << 61;
    }
}

/// The steps at the end of a turn, in the order of generation 5 on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::duel) enum Step {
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
    Haunting,
    Binding,
    Yawn,
    Perish,
    Ability,
    Orb,
    Forme,
}

/// A multiplier in 4096ths.
pub(in crate::duel) type Factor = u32;
pub(in crate::duel) const UNCHANGED: Factor = 4096;

pub(in crate::duel) type Act = fn(&mut Battle<'_>, Side);
pub(in crate::duel) type React = fn(&mut Battle<'_>, Side, &Use<'_>);
pub(in crate::duel) type Decide = fn(&mut Battle<'_>, Side, &Use<'_>) -> bool;
pub(in crate::duel) type Scale = fn(&Battle<'_>, Side, &Use<'_>) -> Factor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::duel) enum Owner {
    Ability(Ability),
    Item(Item),
    Mark(Mark),
}

/// Declares a row type whose every stage is optional, and is filled by the method of its name.
macro_rules! stages {
    ($(#[$doc:meta])* $row:ident { $($plain:ident: $plain_type:ty = $default:expr),+; $($(#[$stage_doc:meta])* $stage:ident: $hook:ty),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub(in crate::duel) struct $row {
            $(pub $plain: $plain_type,)+
            $($(#[$stage_doc])* pub $stage: Option<$hook>,)+
        }

        impl $row {
            pub(in crate::duel) const EMPTY: Self = Self { $($plain: $default,)+ $($stage: None,)+ };

            $(pub(in crate::duel) const fn $plain(mut self, value: $plain_type) -> Self {
                self.$plain = value;
                self
            })+

            $(pub(in crate::duel) const fn $stage(mut self, hook: $hook) -> Self {
                self.$stage = Some(hook);
                self
            })+
        }
    };
}
pub(super) use stages;

stages! {
    /// In every hook, the side is the one that has the ability, item or mark.
    Effect {
        owner: Owner = Owner::Ability(Ability::NONE),
        gens: Gens = Gens::ALL,
        traits: Traits = Traits::empty();

        /// Before any `entry`, whatever the speeds.
        early_entry: Act,
        /// On entering, or on gaining the ability.
        entry: Act,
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
        leaving: fn(&mut Fighter) -> u16,
        /// The priority that it adds to a move, and whether only at full HP.
        priority: fn(&MoveData) -> (i8, bool),
        /// 1 to move first within a priority bracket, -1 to move last.
        jumps_queue: fn(&mut Battle<'_>, Side, &MoveData) -> i8,
        /// Whether the move in this slot cannot be chosen.
        forbids: fn(&Battle<'_>, Side, u8, &MoveData) -> bool,
        /// Whether the fighter loses its turn.
        stops_move: Decide,
        /// Once its move is sure to be tried.
        before_own_move: React,
        /// Whether its two-turn move takes one.
        skips_charge: Decide,
        /// Whether the foe's move fails against it.
        shield: Decide,
        own_accuracy: Scale,
        foes_accuracy: Scale,
        crit_stages: fn(&Battle<'_>, Side) -> u8,
        before_struck: React,
        /// Whether a hit on it deals nothing.
        absorbs_hit: Decide,
        /// The chance that it survives a hit with 1 HP.
        endures: fn(&mut Battle<'_>, Side) -> f64,
        after_enduring: Act,
        /// A chance in percent that its attacks, if they cannot already, make the foe flinch.
        flinch_chance: u8,
        /// After each hit on it, even one that made it faint.
        struck: React,
        /// After each hit by it.
        strikes: React,
        /// After all the hits of a move on it.
        after_struck: React,
        /// After a move of its own that did not fail.
        after_own_move: React,
        after_missing: Act,
        knocks_out: Act,
        /// The flag says that the foe is the cause.
        refuses_status: fn(&Battle<'_>, Side, Status, bool) -> bool,
        /// After the foe gave it a status.
        given_status: fn(&mut Battle<'_>, Side, Status),
        /// After its move gave the foe a status.
        gives_status: fn(&mut Battle<'_>, Side, Status),
        after_flinching: Act,
        /// Changes to its stages, before they apply. The flag says that the foe causes them.
        alters_stages: fn(&mut Battle<'_>, Side, Boosts, bool) -> Boosts,
        /// For each stat that the foe lowered.
        stage_lowered: Act,
        foe_raised_stages: fn(&mut Battle<'_>, Side, Boosts),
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

pub(super) const fn ability(id: Ability) -> Effect {
    Effect::EMPTY.owner(Owner::Ability(id))
}

pub(super) const fn item(id: Item) -> Effect {
    Effect::EMPTY.owner(Owner::Item(id))
}

pub(super) const fn mark(mark: Mark) -> Effect {
    Effect::EMPTY.owner(Owner::Mark(mark))
}

impl Effect {
    pub(super) const fn at(self, step: Step, act: Act) -> Self {
        self.end_of_turn((step, act))
    }
}
