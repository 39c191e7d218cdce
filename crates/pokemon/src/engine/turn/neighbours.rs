//! Who else is on the field, and who is tied to whom.

use super::Engine;
use crate::{
    engine::state::{BySlot, Roles, Slot, Slots, Volatile, VolatileSet},
    hint::seldom,
};

impl Engine<'_> {
    #[inline]
    pub(crate) fn is_double(&self) -> bool {
        seldom(self.battle.state.is_double)
    }

    /// The two or four in play.
    #[inline]
    pub(crate) fn slots(&self) -> Slots {
        self.battle.slots()
    }

    /// Those in play that pass a cheap test.
    #[inline(always)]
    pub(crate) fn those(&self, test: impl Fn(Slot) -> bool) -> Slots {
        let firsts = Slots::BOTH.sift(&test);
        match self.is_double() {
            true => firsts | (Slots::ALL - Slots::BOTH).sift(test),
            false => firsts,
        }
    }

    /// Whether one in play passes a cheap test.
    #[inline(always)]
    pub(crate) fn anyone(&self, test: impl Fn(Slot) -> bool) -> bool {
        test(Slot::Ours)
            || test(Slot::Theirs)
            || self.is_double() && (test(Slot::OursSecond) || test(Slot::TheirsSecond))
    }

    #[inline(always)]
    pub(crate) fn holders(&self, volatile: Volatile) -> Slots {
        self.those(|who| self.has(who, volatile))
    }

    #[inline(always)]
    pub(crate) fn holders_of_any(&self, volatiles: VolatileSet) -> Slots {
        self.those(|who| self.has_any(who, volatiles))
    }

    /// Those whose Pokémon has not been found to have fainted. One with no HP counts until the action is over.
    #[inline]
    pub(crate) fn present(&self) -> Slots {
        self.slots() - self.holders(Volatile::Fainted)
    }

    #[inline]
    pub(crate) fn others(&self, who: Slot) -> Slots {
        self.slots() - who
    }

    /// The other side's slots, empty or not.
    #[inline]
    pub(crate) fn foes(&self, who: Slot) -> Slots {
        self.slots().on(who.side().foe())
    }

    /// Those of the slots whose Pokémon may have HP.
    pub(crate) fn standing(&self, slots: Slots) -> Slots {
        slots.such_that(|who| self.dice.hp_bounds(who).1 > 0)
    }

    /// Its ally, if one stands.
    #[inline]
    pub(crate) fn ally(&self, who: Slot) -> Option<Slot> {
        Some(who.ally()).filter(|&ally| self.is_double() && self.dice.hp_bounds(ally).1 > 0)
    }

    /// The Pokémon, then its ally if one stands.
    pub(crate) fn with_ally(&self, who: Slot) -> impl Iterator<Item = Slot> + use<> {
        [who].into_iter().chain(self.ally(who))
    }

    /// The first foe that stands, or else the slot across from it.
    #[inline]
    pub fn first_foe(&self, who: Slot) -> Slot {
        match self.is_double() {
            true => self.standing(self.foes(who)).next().unwrap_or(who.foe()),
            false => who.foe(),
        }
    }

    /// Whom the Pokémon is dealing with at this moment: its target, its attacker, or whoever intimidates it.
    /// That is the "foe" of a row, and of a change that is `by_foe`, even where it is an ally.
    #[inline]
    pub(crate) fn facing(&self, who: Slot) -> Slot {
        self.facing[who]
    }

    /// From now on these two are dealing with each other.
    #[inline]
    pub(crate) fn engage(&mut self, one: Slot, other: Slot) {
        (self.facing[one], self.facing[other]) = (other, one);
    }

    #[inline]
    pub(super) fn disengage(&mut self) {
        let [a, b, c, d] = Slot::ALL;
        self.facing = BySlot([a.foe(), b.foe(), c.foe(), d.foe()]);
    }

    /// Lets the Pokémon deal with each of some others in turn.
    pub(crate) fn deal_with(
        &mut self,
        who: Slot,
        others: Slots,
        mut act: impl FnMut(&mut Self, Slot),
    ) {
        let before = self.facing;
        for other in others {
            self.engage(who, other);
            act(self, other);
        }
        self.facing = before;
    }

    /// Whose volatile it is under.
    #[inline]
    pub(crate) fn source(&self, who: Slot, volatile: Volatile) -> Slot {
        match self.is_double() {
            true => self.active(who).sources.get(volatile).unwrap_or(who.foe()),
            false => who.foe(),
        }
    }

    /// Ties a volatile to whomever its holder is facing.
    #[inline]
    pub(crate) fn tie(&mut self, who: Slot, volatile: Volatile) {
        if self.is_double() {
            let source = self.facing(who);
            self.active_mut(who).sources.set(volatile, source);
        }
    }

    /// Starts a volatile that is tied to whomever its holder is facing, unless it is already running.
    pub(crate) fn start_tied(&mut self, who: Slot, volatile: Volatile, count: u8) {
        if !self.has(who, volatile) {
            self.set_count(who, volatile, count);
            self.tie(who, volatile);
        }
    }

    /// Lets the Pokémon face the source of its volatile, and gives that.
    pub(crate) fn face_source(&mut self, who: Slot, volatile: Volatile) -> Slot {
        let source = self.source(who, volatile);
        self.engage(who, source);
        source
    }

    #[inline]
    pub(crate) fn has_role(&self, who: Slot, roles: Roles) -> bool {
        seldom(self.active(who).teamwork.roles.intersects(roles))
    }

    pub(crate) fn roles_mut(&mut self, who: Slot) -> &mut Roles {
        &mut self.active_mut(who).teamwork.roles
    }
}
