//! The state of a battle, as far as damage depends on it. All of it is small, `Copy` and hashable.

use bitflags::bitflags;

use super::badges::Badges;
use crate::conditions::{SideConditionSet, VolatileSet};
use crate::{
    dex::{
        Ability, Boosts, Dex, Game, Gender, Item, Move, Species, Stat, Stats, Status, Terrain,
        Type, Types, Weather,
    },
    set::Pokemon,
};

/// One Pokémon as it stands now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Battler {
    /// Its current forme.
    pub species: Species,
    pub level: u8,
    pub gender: Option<Gender>,
    pub happiness: u8,
    /// The type and power of its Hidden Power.
    pub hidden_power: (Type, u8),
    /// Its current types, Terastallization aside.
    pub types: Types,
    /// Set only once it has Terastallized.
    pub tera: Option<Type>,
    /// Before stages. The HP slot is the maximum, not doubled by Dynamax.
    pub stats: Stats,
    pub hp: u16,
    pub boosts: Boosts,
    pub status: Option<Status>,
    pub ability: Ability,
    pub item: Item,
    pub volatiles: VolatileSet,
    pub side: SideConditionSet,
    /// The stat that an active Protosynthesis or Quark Drive raises.
    pub boosted_stat: Option<Stat>,
    pub fallen_allies: u8,
    pub times_hit: u8,
    pub stockpile: u8,
    /// Its trainer's, which raise its stats in generations 1 to 3.
    pub badges: Badges,
    /// Generations 1 and 2 keep each stat with its stage, status and badge applied, and do not always work it out
    /// again when they should. 0 stands for a stat that is as it should be.
    pub stale_stats: Stats,
}

impl Battler {
    /// The Pokémon as it enters, before any entry effect.
    #[inline]
    pub fn new(dex: &Dex, pokemon: &Pokemon) -> Self {
        Self {
            species: pokemon.species,
            level: pokemon.level,
            gender: pokemon.gender,
            happiness: pokemon.happiness,
            hidden_power: pokemon.hidden_power(dex),
            types: dex.species(pokemon.species).types,
            tera: None,
            stats: pokemon.stats(),
            hp: pokemon.hp(),
            boosts: Boosts::NONE,
            status: pokemon.status,
            ability: pokemon.ability,
            item: pokemon.item,
            volatiles: VolatileSet::NONE,
            side: SideConditionSet::NONE,
            boosted_stat: None,
            fallen_allies: 0,
            times_hit: 0,
            stockpile: 0,
            badges: Badges::NONE,
            stale_stats: Stats::splat(0),
        }
    }

    pub fn max_hp(&self) -> u16 {
        self.stats[Stat::Hp]
    }

    /// The types that it defends with.
    pub fn current_types(&self) -> Types {
        match self.tera {
            None | Some(Type::Stellar) => self.types,
            Some(tera) => Types::single(tera),
        }
    }

    pub fn has_type(&self, wanted: Type) -> bool {
        self.current_types().has(wanted)
    }
}

bitflags! {
    /// The abilities here are those of bystanders; the two battlers' own need no flag.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct FieldConditions: u16 {
        const DOUBLES = 1;
        const GRAVITY = 1 << 1;
        const MAGIC_ROOM = 1 << 2;
        const WONDER_ROOM = 1 << 3;
        const MUD_SPORT = 1 << 4;
        const WATER_SPORT = 1 << 5;
        const AURA_BREAK = 1 << 6;
        const FAIRY_AURA = 1 << 7;
        const DARK_AURA = 1 << 8;
        const BEADS_OF_RUIN = 1 << 9;
        const SWORD_OF_RUIN = 1 << 10;
        const TABLETS_OF_RUIN = 1 << 11;
        const VESSEL_OF_RUIN = 1 << 12;
        /// With `CARTRIDGE`: Crystal mends two of Gold and Silver's slips.
const CRYSTAL = 1 << 13;
/// The arithmetic of Showdown's simulator holds, where its calculator's differs.
        const SIMULATOR = 1 << 14;
        /// The game's own arithmetic holds, where Showdown's differs.
        const CARTRIDGE = 1 << 15;
    }

    /// What has happened around one use of a move.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Circumstances: u16 {
        /// The target has already acted this turn.
        const MOVES_LAST = 1;
        /// The target damaged the user this turn.
        const USER_HURT = 1 << 1;
        /// The target lost HP this turn.
        const TARGET_HURT = 1 << 2;
        const LAST_MOVE_FAILED = 1 << 3;
        /// One of the user's stats fell this turn.
        const STATS_LOWERED = 1 << 4;
        const TARGET_SWITCHING_OUT = 1 << 5;
        const TARGET_SWITCHED_IN = 1 << 6;
        /// A Stellar Pokémon has not yet used a move of this type.
        const STELLAR_FIRST_USE = 1 << 7;
        /// Me First has taken the move from the target.
        const PREEMPTS = 1 << 8;
        /// Electrify makes any move Electric, and Ion Deluge a Normal one.
        const ELECTRIFIED = 1 << 9;
        const IONISED = 1 << 10;
        /// In a double battle: a move that spreads has found only one target.
        const ONE_TARGET = 1 << 11;
        /// In a double battle: the target has no ally standing.
        const TARGET_ALONE = 1 << 12;
        const AT_ALLY = 1 << 13;
        /// Two Pledges strike as one, of this move's type and with the same-type bonus.
        const PLEDGED = 1 << 14;
        /// A bystander keeps the target from eating its berry.
        const UNNERVED = 1 << 15;
    }
}

impl FieldConditions {
    pub fn of_cartridge(game: Game) -> Self {
        match game {
            Game::Crystal => Self::CARTRIDGE | Self::CRYSTAL,
            _ => Self::CARTRIDGE,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    pub weather: Option<Weather>,
    pub terrain: Option<Terrain>,
    pub conditions: FieldConditions,
}

/// One hit of one use of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attack {
    pub id: Move,
    /// Counted from 0. Hit 1 of a single-hit move is Parental Bond's.
    pub hit: u8,
    /// A move that always lands critical hits needs no flag, and Battle Armor overrules it.
    pub crit: bool,
    /// Replaces the dex's power, where chance or history sets it (Magnitude, Present, Trump Card, Beat Up).
    pub power: Option<u8>,
    /// How many times running the move was used just before (Fury Cutter, Rollout, the Metronome item).
    pub repeats: u8,
    pub circumstances: Circumstances,
    /// For a Z-Move or Max Move, the move that it was made from.
    pub upgraded_from: Option<Move>,
}

impl Attack {
    pub const fn new(id: Move) -> Self {
        Self {
            id,
            hit: 0,
            crit: false,
            power: None,
            repeats: 0,
            circumstances: Circumstances::empty(),
            upgraded_from: None,
        }
    }
}
