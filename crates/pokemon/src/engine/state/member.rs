//! What survives the bench: a member of a team, and the team with its bag.

use std::ops::{Deref, Range};

use super::{bag::Bag, slot::Slot};
use crate::{
    dex::{Ability, Dex, Item, Move, MoveTraits, Species, Stat, Status, Type},
    set::Pokemon,
};

/// A set's moves beyond this many are never used.
pub const MOVE_SLOTS: usize = 4;
pub const TEAM_SIZE: usize = 6;
/// Two trainers' teams.
pub const SIDE_SIZE: usize = 2 * TEAM_SIZE;
/// PP that is not counted, as it cannot run out in time to matter.
pub const PLENTY: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Moves {
    ids: [Move; MOVE_SLOTS],
    len: u8,
}

impl Moves {
    pub const NONE: Self = Self {
        ids: [Move::STRUGGLE; MOVE_SLOTS],
        len: 0,
    };

    pub fn new(moves: &[Move]) -> Self {
        let len = moves.len().min(MOVE_SLOTS);
        let mut all = Self {
            len: len as u8,
            ..Self::NONE
        };
        all.ids[..len].copy_from_slice(&moves[..len]);
        all
    }

    pub fn slot_of(&self, id: Move) -> Option<u8> {
        self.iter()
            .position(|&known| known == id)
            .map(|slot| slot as u8)
    }

    /// Filled from the front.
    #[inline]
    pub(crate) fn slots(&self) -> [Option<Move>; MOVE_SLOTS] {
        match usize::from(self.len) {
            MOVE_SLOTS => self.ids.map(Some),
            _ => std::array::from_fn(|slot| self.get(slot).copied()),
        }
    }

    /// As `==`, in one comparison of the ids.
    #[inline]
    pub(super) fn are(&self, other: &Self) -> bool {
        let keys = |moves: &Self| moves.ids.map(|id| Move::to_key(Some(id)));
        keys(self) == keys(other) && self.len == other.len
    }

    pub fn replace(&mut self, slot: u8, id: Move) {
        self.ids[usize::from(slot)] = id;
    }
}

impl Deref for Moves {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.ids[..usize::from(self.len)]
    }
}

bitflags::bitflags! {
    /// What has befallen a Pokémon, and stays true on the bench.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Past: u8 {
        /// An ability that acts once a battle has acted.
        const SPENT = 1;
        /// Until generation 5, it can then hold no other item.
        const KNOCKED_OFF = 1 << 1;
        const ATE_BERRY = 1 << 2;
        /// Its sleep is Rest's, and so of a known length.
        const RESTED = 1 << 3;
    }
}

/// What a Pokémon keeps whether it is on the field or not, besides its HP and its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kept {
    /// The forme and the ability that it goes back to on the bench.
    pub forme: Species,
    pub ability: Ability,
    pub item: Item,
    /// The item that it last used up.
    pub spent_item: Item,
    pub status: Option<Status>,
    /// Turns slept, frozen or badly poisoned.
    pub status_turns: u8,
    /// Turns of sleep that it must sleep again, as leaving the field undid them.
    pub sleep_owed: u8,
    pub tera: Option<Type>,
    pub times_hit: u8,
    pub past: Past,
    pub level: u8,
}

impl Kept {
    /// In the first generations bad poison is ordinary poison once its Pokémon has been out.
    pub(crate) fn status_on_return(&self, dex: &Dex) -> Option<Status> {
        match self.status {
            Some(Status::Toxic) if dex.generation().number() <= 2 => Some(Status::Poison),
            status => status,
        }
    }

    pub(crate) fn cure(&mut self) {
        (self.status, self.status_turns, self.sleep_owed) = (None, 0, 0);
        self.past -= Past::RESTED;
    }
}

/// A Pokémon on the bench. For one on the field, only its [`Active`](super::Active) is up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    pub hp: u16,
    pub max_hp: u16,
    pub moves: Moves,
    pub pp: [u8; MOVE_SLOTS],
    pub kept: Kept,
}

impl Member {
    pub(super) const NOBODY: Self = Self {
        hp: 0,
        max_hp: 1,
        moves: Moves::NONE,
        pp: [0; MOVE_SLOTS],
        kept: Kept {
            forme: Species::DITTO,
            ability: Ability::NONE,
            item: Item::NONE,
            spent_item: Item::NONE,
            status: None,
            status_turns: 0,
            sleep_owed: 0,
            tera: None,
            times_hit: 0,
            past: Past::empty(),
            level: 1,
        },
    };

    /// As its set describes it. `pp_ups` counts for a set that states none.
    /// The share of its HP that it has left.
    #[inline]
    pub fn health(&self) -> f32 {
        f32::from(self.hp) / f32::from(self.max_hp)
    }

    pub fn new(dex: &Dex, set: &Pokemon, pp_ups: u8) -> Self {
        let moves = Moves::new(&set.moves);
        let full = |slot| most_pp(dex, set, slot, pp_ups);
        Self {
            hp: set.hp(),
            max_hp: set.stats()[Stat::Hp],
            moves,
            pp: std::array::from_fn(|slot| match set.pp {
                Some(given) if slot < moves.len() => given[slot].min(PLENTY - 1),
                _ => full(slot),
            }),
            kept: Kept {
                forme: set.species,
                ability: set.ability,
                item: set.item,
                status: set.status,
                level: set.level,
                ..Self::NOBODY.kept
            },
        }
    }
}

/// The PP of a set's move when full. `pp_ups` counts for a set that states none.
pub fn most_pp(dex: &Dex, set: &Pokemon, slot: usize, pp_ups: u8) -> u8 {
    let Some(&id) = set.moves.get(slot) else {
        return 0;
    };
    let (data, generation) = (dex.move_data(id), dex.generation());
    let base = u16::from(data.pp);
    let ups = u16::from(set.pp_ups.map_or(pp_ups, |ups| ups[slot]));
    let full = match generation.number() {
        _ if data.traits.contains(MoveTraits::NO_PP_BOOSTS) => base,
        _ if generation.is_champions() => (base.min(20) / 5 + 1) * 4,
        ..=2 => base + ups * (base / 5).min(7),
        _ => base * (5 + ups) / 5,
    };
    full.min(u16::from(PLENTY) - 1) as u8
}

/// A side's team and bag. A second trainer's members follow the first's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Party {
    members: [Member; SIDE_SIZE],
    size: u8,
    pub bag: Bag,
    /// The place of the second trainer's first member, or 0 if the side has one trainer.
    pub partner_from: u8,
    /// `None` if both slots draw on `bag`.
    pub partner_bag: Option<Bag>,
    /// Whether the side is beaten as soon as its first trainer is.
    pub needs_first_trainer: bool,
    /// Whether it has used its one Mega Evolution, and its one Terastallization.
    pub mega_spent: bool,
    pub tera_spent: bool,
    /// The same two, of the second trainer.
    pub partner_spent: [bool; 2],
    /// A bit for each type whose Stellar boost has been used.
    pub stellar_spent: u32,
    /// How often one of its Pokémon has fainted.
    pub faints: u8,
    /// 2 in the turn of a faint and 1 in the next.
    pub recent_faint: u8,
    /// In generation 1, the move last picked from the menu, which stands for one that skips the menu.
    pub selected: Option<(u8, Move)>,
    /// In generation 1, Wrap has kept it from the menu since it last picked a move.
    pub was_wrapped: bool,
}

impl Party {
    /// Members beyond the twelfth are left out.
    pub fn new(team: impl IntoIterator<Item = Member>, bag: Bag) -> Self {
        let mut party = Self {
            members: [Member::NOBODY; SIDE_SIZE],
            size: 0,
            bag,
            partner_from: 0,
            partner_bag: None,
            needs_first_trainer: false,
            partner_spent: [false; 2],
            mega_spent: false,
            tera_spent: false,
            stellar_spent: 0,
            faints: 0,
            recent_faint: 0,
            selected: None,
            was_wrapped: false,
        };
        for (place, member) in party.members.iter_mut().zip(team) {
            *place = member;
            party.size += 1;
        }
        party
    }

    #[inline]
    pub fn members(&self) -> &[Member] {
        &self.members[..usize::from(self.size)]
    }

    #[inline]
    pub fn members_mut(&mut self) -> &mut [Member] {
        &mut self.members[..usize::from(self.size)]
    }

    /// A bit for each member that has HP.
    #[inline]
    pub(super) fn standing_bits(&self) -> u32 {
        let bits = |team: &[Member]| {
            (team.iter().rev()).fold(0, |bits, member| bits << 1 | u32::from(member.hp > 0))
        };
        // The spare places have no HP, and a loop of a known length is unrolled.
        let (firsts, rest) = self.members.split_at(TEAM_SIZE);
        match usize::from(self.size) > TEAM_SIZE {
            true => bits(firsts) | bits(rest) << TEAM_SIZE,
            false => bits(firsts),
        }
    }

    #[inline]
    fn is_partners(&self, who: Slot) -> bool {
        who.is_second() && self.partner_from > 0
    }

    /// The members of the slot's trainer.
    #[inline]
    pub fn places(&self, who: Slot) -> Range<u8> {
        match self.partner_from {
            0 => 0..self.size,
            from if who.is_second() => from..self.size,
            from => 0..from,
        }
    }

    /// The bag that the slot draws on.
    pub fn bag_of(&self, who: Slot) -> Bag {
        self.partner_bag
            .filter(|_| who.is_second())
            .unwrap_or(self.bag)
    }

    pub(crate) fn bag_mut(&mut self, who: Slot) -> &mut Bag {
        let own = self.partner_bag.as_mut().filter(|_| who.is_second());
        own.unwrap_or(&mut self.bag)
    }

    /// Whether the slot's trainer has used its Mega Evolution, and its Terastallization.
    pub(crate) fn spent(&self, who: Slot) -> [bool; 2] {
        if self.is_partners(who) {
            self.partner_spent
        } else {
            [self.mega_spent, self.tera_spent]
        }
    }

    pub(crate) fn spent_mut(&mut self, who: Slot) -> [&mut bool; 2] {
        match self.is_partners(who) {
            true => self.partner_spent.each_mut(),
            false => [&mut self.mega_spent, &mut self.tera_spent],
        }
    }
}
