//! A Pokémon on the field.

use std::hash::{Hash, Hasher};

use super::{
    member::{Kept, MOVE_SLOTS, Member, Moves},
    slot::Slot,
    teamwork::{Roles, Sources, Teamwork},
};
use crate::conditions::{Volatile, Volatiles};
use crate::{
    dex::{Ability, Boosts, Dex, Move, Species, Stat, Stats, Status, Type, Types},
    set::Pokemon,
};

/// What a Pokémon has yet to do this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    /// It has moved, or has no move this turn.
    Done,
    /// A move with no slot is Struggle, or goes on from a move that another called.
    Use {
        id: Move,
        slot: Option<u8>,
        target: Option<Slot>,
    },
    Recharge,
    /// It lets its turn go by.
    Wait,
    Switch(u8),
    Item {
        slot: u8,
        emptied: u8,
    },
    UseItem {
        item: super::PlayerItem,
        on: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Active {
    pub volatiles: Volatiles,
    pub stages: Boosts,
    pub pp: [u8; MOVE_SLOTS],
    pub kept: Kept,
    /// Its place in its team.
    pub member: u8,
    pub forme: Species,
    /// Terastallization and Roost aside.
    pub types: Types,
    pub stats: Stats,
    /// As [`Battler::stale_stats`](crate::damage::Battler::stale_stats).
    pub stale_stats: Stats,
    /// `NONE` while it is suppressed, when it waits in `dormant_ability`.
    pub ability: Ability,
    pub dormant_ability: Ability,
    pub moves: Moves,
    /// The HP of its substitute, or 0.
    pub substitute: u16,
    /// The damage that Bide has stored, that generation 1's Wrap repeats, or that Counter returns in a double battle.
    pub stored_damage: u16,
    /// The move that it must use next turn, without a choice.
    pub forced: Option<Move>,
    pub last_move: Option<Move>,
    /// The foe's move that last reached it.
    pub last_hit_by: Option<Move>,
    /// On a cartridge, the last of them that Mirror Move can copy.
    pub mirrored: Option<Move>,
    /// Turns in which it has acted, or tried to, since it came in.
    pub turns_out: u8,
    pub sources: Sources,
    pub teamwork: Teamwork,
    /// The other side must not learn this when it picks a replacement in mid-turn.
    pub(in crate::engine) action: Action,
}

impl Active {
    /// Stands in for a Pokémon that no longer matters, so that states merge.
    pub const NOBODY: Self = Self {
        volatiles: Volatiles::NONE,
        stages: Boosts::NONE,
        pp: [0; MOVE_SLOTS],
        kept: Member::NOBODY.kept,
        member: 0,
        forme: Species::DITTO,
        types: Types::single(Type::Typeless),
        stats: Stats::splat(1),
        stale_stats: Stats::splat(0),
        ability: Ability::NONE,
        dormant_ability: Ability::NONE,
        moves: Moves::NONE,
        substitute: 0,
        stored_damage: 0,
        forced: None,
        last_move: None,
        last_hit_by: None,
        mirrored: None,
        turns_out: 0,
        sources: Sources::NONE,
        teamwork: Teamwork::NONE,
        action: Action::Done,
    };

    /// What is in a slot that has never had a Pokémon.
    pub const ABSENT: Self = Self {
        volatiles: Volatiles::FAINTED,
        teamwork: Teamwork {
            roles: Roles::ABSENT,
            ..Teamwork::NONE
        },
        ..Self::NOBODY
    };

    #[inline]
    pub fn is_absent(&self) -> bool {
        self.teamwork.roles.contains(Roles::ABSENT)
    }

    /// A member as it stands on the field, before anything has acted on it.
    #[inline]
    pub fn new(dex: &Dex, set: &Pokemon, member: &Member, place: u8) -> Self {
        let forme = member.kept.forme;
        let mut stats = set.stats_at(dex, forme, member.kept.level);
        stats[Stat::Hp] = member.max_hp;
        Self {
            pp: member.pp,
            kept: member.kept,
            member: place,
            forme,
            types: dex.species(forme).types,
            stats,
            ability: member.kept.ability,
            moves: member.moves,
            ..Self::NOBODY
        }
    }

    /// As [`new`](Self::new), with its entry still to be played.
    pub(crate) fn entering(dex: &Dex, set: &Pokemon, member: &Member, place: u8) -> Self {
        Self {
            volatiles: Volatiles::BENCHED,
            ..Self::new(dex, set, member, place)
        }
    }

    /// Whether it has no action to come this turn.
    pub(crate) fn has_moved(&self) -> bool {
        self.action == Action::Done
    }

    /// Its last move as Encore, Disable and their kin know it.
    pub fn recorded_move(&self) -> Option<Move> {
        self.last_move
            .filter(|_| !self.volatiles.has(Volatile::LastMoveVoid))
    }

    /// Its types, Terastallization aside, less the one that it gives up while it roosts.
    #[inline]
    pub fn own_types(&self) -> Types {
        if self.volatiles.has(Volatile::Roost) {
            self.types.without(Type::Flying)
        } else {
            self.types
        }
    }

    /// The types that it defends with.
    #[inline]
    pub fn current_types(&self) -> Types {
        match self.kept.tera {
            None | Some(Type::Stellar) => self.own_types(),
            Some(tera) => Types::single(tera),
        }
    }

    /// Brings its place on the bench up to date. Moves that it only borrowed leave no trace.
    #[inline]
    pub(crate) fn write_to(&self, member: &mut Member, hp: u16) {
        (member.hp, member.max_hp, member.kept) = (hp, self.stats[Stat::Hp], self.kept);
        if self.volatiles.has(Volatile::Transformed) {
            return;
        }
        if self.moves.are(&member.moves) {
            member.pp = self.pp;
        } else {
            self.write_own_pp(member);
        }
    }

    #[cold]
    fn write_own_pp(&self, member: &mut Member) {
        let own = (self.moves.iter().zip(member.moves.iter())).map(|(now, own)| now == own);
        for ((own, pp), now) in own.zip(&mut member.pp).zip(self.pp) {
            *pp = if own { now } else { *pp };
        }
    }

    /// What leaving the field does to the counters of a status.
    pub(crate) fn rewind_status(&mut self, dex: &Dex) {
        let kept = &mut self.kept;
        match (kept.status, dex.generation().number()) {
            (Some(Status::Toxic), _) => kept.status_turns = 0,
            (Some(Status::Sleep), _) if dex.has_rule(crate::dex::Mechanics::SLEEP_RESETS) => {
                kept.status_turns = 0
            }
            (Some(Status::Sleep), 3) => {
                kept.sleep_owed += self.volatiles.count(Volatile::SleepMoves)
            }
            (Some(Status::Sleep), 5) => kept.sleep_owed = kept.status_turns,
            _ => {}
        }
        if dex.generation().is_champions() {
            kept.times_hit = 0;
        }
    }
}

/// Only what often differs between the states of one battle, since hashing is much of an exact duel's time.
impl Hash for Active {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.volatiles.hash(hasher);
        self.stages.hash(hasher);
        let Kept {
            item,
            status,
            status_turns,
            times_hit,
            ..
        } = self.kept;
        let counters = [
            status.map_or(0, |status| status as u8 + 1),
            status_turns,
            times_hit,
            self.member,
        ];
        (u32::from_le_bytes(self.pp), u32::from_le_bytes(counters)).hash(hasher);
        (item, self.substitute ^ self.stored_damage).hash(hasher);
    }
}
