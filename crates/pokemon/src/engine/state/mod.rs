//! A battle as plain, copyable data.

mod active;
mod bag;
mod conditions;
mod member;
mod notes;
mod player_bag;
mod queue;
mod slot;
mod teamwork;

pub use crate::conditions::{SideCondition, Volatile, VolatileSet, Volatiles};
use crate::dex::Move;
pub(crate) use active::Action;
pub use active::Active;
pub use bag::{Bag, BagItem};
pub use conditions::{
    ENDLESS, Field, FieldCondition, FieldConditionSet, FutureMove, SideConditions,
};
pub use member::{
    Kept, MOVE_SLOTS, Member, Moves, PLENTY, Party, Past, SIDE_SIZE, TEAM_SIZE, most_pp,
};
pub use notes::Notes;
pub use player_bag::{ItemEffect, PlayerBag, PlayerItem};
pub(crate) use queue::{Order, Queue};
pub use slot::{BySide, BySlot, Side, Slot, Slots};
pub(crate) use teamwork::Pledged;
pub use teamwork::{Combos, Roles, Sources, Teamwork};

/// Everything on the field, except HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// One that has fainted stays in its slot until it is replaced.
    pub actives: BySlot<Active>,
    pub field: Field,
    /// With what [waits](Self::waiting) on the side's first slot.
    pub sides: BySide<SideConditions>,
    pub second_slots: BySide<SideConditions>,
    pub combos: Combos,
    pub is_double: bool,
}

impl State {
    pub fn single(actives: BySide<Active>, field: Field, sides: BySide<SideConditions>) -> Self {
        let BySide([ours, theirs]) = actives;
        Self {
            is_double: false,
            ..Self::double(
                BySlot([ours, theirs, Active::ABSENT, Active::ABSENT]),
                field,
                sides,
            )
        }
    }

    pub fn double(actives: BySlot<Active>, field: Field, sides: BySide<SideConditions>) -> Self {
        Self {
            actives,
            field,
            sides,
            second_slots: BySide::default(),
            combos: Combos::default(),
            is_double: true,
        }
    }

    /// Where a slot's Wish, Future Sight and Healing Wish are kept.
    #[inline]
    pub fn waiting(&self, who: Slot) -> &SideConditions {
        if who.is_second() {
            &self.second_slots[who]
        } else {
            &self.sides[who]
        }
    }

    pub fn waiting_mut(&mut self, who: Slot) -> &mut SideConditions {
        if who.is_second() {
            &mut self.second_slots[who]
        } else {
            &mut self.sides[who]
        }
    }
}

/// What a battle is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Request {
    /// Everyone's choice for a turn.
    Turn,
    /// Who comes into these slots, whose Pokémon have fainted.
    Replace(Slots),
    /// Who comes into these slots, whose Pokémon leave in mid-turn, as after U-turn.
    Pivot(Slots),
    /// Whom this one's Revival Blessing brings back.
    Revive(Slot),
    /// Shift style: whether we switch, now that the rival has named the member that comes next.
    Shift { incoming: u8 },
    /// On a cartridge of generation 1 or 2: whether the rival uses an item or switches after all. It
    /// [stays](super::Choice::Stay) to go on with the move that it `picked`, or if it `repicks` may name another.
    Rethink { picked: Option<Move>, repicks: bool },
    /// With no winner if the last two fainted together.
    Over { winner: Option<Side> },
}

impl Request {
    /// Whether the side has a choice to make.
    pub fn asks(self, side: Side) -> bool {
        match self {
            Self::Turn => true,
            Self::Replace(slots) | Self::Pivot(slots) => !slots.on(side).is_empty(),
            Self::Revive(reviver) => side == reviver.side(),
            Self::Shift { .. } => side == Side::Ours,
            Self::Rethink { .. } => side == Side::Theirs,
            Self::Over { .. } => false,
        }
    }
}

/// Where a turn that was broken off goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    Switches,
    /// Switches and items once more, after the rival's second thought.
    Rethought,
    Moves,
    /// Only replacements are left.
    Finished,
}

/// What our Pokémon have earned beyond their sets' experience.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Experience {
    pub earned: [u32; TEAM_SIZE],
    /// For each rival on the field, a bit for each that has faced it.
    pub participants: [u8; 2],
}

/// A whole battle between two requests. The members' HP is up to date, those on the field too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Battle {
    pub state: State,
    pub parties: BySide<Party>,
    pub request: Request,
    /// Turns finished.
    pub turn: u16,
    pub notes: BySlot<Notes>,
    pub experience: Experience,
    pub player_bag: PlayerBag,
    pub(super) phase: Phase,
    pub(super) queue: Queue,
}

impl Battle {
    /// A battle between turns. If a Pokémon on the field has no HP, its replacement is asked for.
    pub fn between_turns(state: State, parties: BySide<Party>, turn: u16) -> Self {
        let mut battle = Self {
            state,
            parties,
            request: Request::Turn,
            turn,
            notes: BySlot::default(),
            experience: Experience::default(),
            player_bag: PlayerBag::default(),
            phase: Phase::Finished,
            queue: Queue::EMPTY,
        };
        let out = battle.slots() - battle.standing();
        for who in out {
            battle.state.actives[who].volatiles.set(Volatile::Fainted);
        }
        let vacant = battle.fillable(out);
        if let Some(over) = battle.ending(out) {
            battle.request = over;
        } else if !vacant.is_empty() {
            // The turn of the faint is counted once the replacement is in.
            (battle.request, battle.turn) = (Request::Replace(vacant), turn.saturating_sub(1));
        }
        battle
    }

    /// The two or four in play.
    #[inline]
    pub fn slots(&self) -> Slots {
        if self.state.is_double {
            Slots::ALL
        } else {
            Slots::BOTH
        }
    }

    /// Those whose Pokémon has HP.
    pub fn standing(&self) -> Slots {
        self.slots().such_that(|who| self.hp(who) > 0)
    }

    /// Whether the slot has a choice to make.
    #[inline(always)]
    pub fn asks(&self, who: Slot) -> bool {
        match self.request {
            Request::Turn if self.state.is_double => self.can_act(who),
            Request::Turn => !who.is_second(),
            Request::Replace(slots) | Request::Pivot(slots) => slots.has(who),
            Request::Revive(reviver) => who == reviver,
            request => !who.is_second() && request.asks(who.side()),
        }
    }

    fn can_act(&self, who: Slot) -> bool {
        self.hp(who) > 0 && !self.active(who).teamwork.roles.contains(Roles::COMMANDING)
    }

    #[inline]
    pub fn active(&self, who: Slot) -> &Active {
        &self.state.actives[who]
    }

    #[inline]
    pub fn member(&self, side: Side, place: u8) -> &Member {
        &self.parties[side].members()[usize::from(place)]
    }

    #[inline]
    pub fn hp(&self, who: Slot) -> u16 {
        match self.active(who) {
            active if active.is_absent() => 0,
            active => self.member(who.side(), active.member).hp,
        }
    }

    pub(super) fn on_bench_mut(&mut self, who: Slot) -> &mut Member {
        &mut self.parties[who.side()].members_mut()[usize::from(self.state.actives[who].member)]
    }

    /// The slot that a member is in, standing or not.
    pub fn slot_of(&self, side: Side, place: u8) -> Option<Slot> {
        let is_there =
            |&who: &Slot| self.active(who).member == place && !self.active(who).is_absent();
        side.slots().into_iter().find(is_there)
    }

    /// The places of the members that could come in, whichever trainer they belong to.
    #[inline]
    pub fn reserves(&self, side: Side) -> impl Iterator<Item = u8> + Clone + use<> {
        Places(self.reserve_bits(side))
    }

    fn reserve_bits(&self, side: Side) -> u32 {
        let standing = self.parties[side].standing_bits();
        let taken = |who| u32::from(!self.active(who).is_absent()) << self.active(who).member;
        match self.state.is_double {
            true => standing & !taken(side.slot()) & !taken(side.slot().ally()),
            false => standing & !taken(side.slot()),
        }
    }

    /// Those of them that could come into a slot.
    #[inline]
    pub fn reserves_of(&self, who: Slot) -> impl Iterator<Item = u8> + Clone + use<> {
        let places = self.parties[who].places(who);
        Places(self.reserve_bits(who.side()) & ((1 << places.end) - (1 << places.start)))
    }

    /// Those of the slots for which somebody is left. A side's last reserve goes to the first that wants one.
    #[inline]
    pub(super) fn fillable(&self, slots: Slots) -> Slots {
        match self.state.is_double {
            true => self.fillable_among_four(slots),
            false => (slots & Slots::BOTH).such_that(|who| self.reserve_bits(who.side()) != 0),
        }
    }

    #[inline(never)]
    fn fillable_among_four(&self, slots: Slots) -> Slots {
        slots.such_that(|who| {
            let comes_second =
                who.is_second() && slots.has(who.ally()) && self.parties[who].partner_from == 0;
            let mut reserves = self.reserves_of(who);
            reserves.next().is_some() && (!comes_second || reserves.next().is_some())
        })
    }

    /// The end of the battle, if it is over once the Pokémon in these slots have fainted.
    pub(super) fn ending(&self, out: Slots) -> Option<Request> {
        let beaten = BySide::each(|side| {
            if !self.state.is_double {
                return out.has(side.slot()) && self.reserve_bits(side) == 0;
            }
            let needed = match self.parties[side].needs_first_trainer {
                true => side.slot().into(),
                false => self.slots().on(side),
            };
            (needed - out).is_empty() && self.fillable(needed).is_empty()
        });
        beaten.0.contains(&true).then(|| Request::Over {
            winner: Side::BOTH.into_iter().find(|&side| !beaten[side]),
        })
    }
}

/// Places in a team, as a bit for each.
#[derive(Clone)]
struct Places(u32);

impl Iterator for Places {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as u8);
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    #[inline]
    fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}
