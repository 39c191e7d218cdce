//! Moves that go on for several turns: charging, rampages, and generation 1's Wrap.

use super::performing::MoveResult;
use crate::{
    dex::{Move, Status},
    engine::{
        state::{
            Slot,
            Volatile::{self, *},
            VolatileSet,
        },
        turn::{Engine, Use},
    },
};

pub(in crate::engine) const HIDING_PLACES: VolatileSet =
    VolatileSet::of(&[InSky, Underground, Underwater, Vanished]);

impl Engine<'_> {
    /// Ends whatever move the Pokémon was in the middle of.
    pub(crate) fn break_off(&mut self, who: Slot) {
        const UNDER_WAY: VolatileSet = HIDING_PLACES.and(VolatileSet::of(&[
            TwoTurnMove,
            LockedMove,
            Uproar,
            Bide,
            PartialTrappingLock,
        ]));
        let active = self.active_mut(who);
        (active.forced, active.stored_damage) = (None, 0);
        active.volatiles.remove_all(UNDER_WAY);
    }

    /// What follows when a Pokémon is kept from its move.
    pub(in crate::engine) fn abort(&mut self, used: &Use<'_>) {
        let user = used.user;
        self.note(user, FailedNow);
        self.clear(user, Streak);
        self.clear(user, DestinyBond);
        self.use_up_charge(used);
        match self.generation {
            // Generation 1 only puts a locked move off, unless paralysis or confusion broke it.
            1 => {}
            _ if self.on_cartridge_of(3..=4) => self.break_off(user),
            _ if self.has(user, Uproar) => {}
            3 | 4 if self.has(user, LockedMove) => {}
            5.. if self.has(user, LockedMove) => self.tire(user),
            _ => self.break_off(user),
        }
    }

    /// Whether a two-turn move strikes now. If not, its user starts to charge.
    pub(in crate::engine) fn is_charged(&mut self, used: &Use<'_>) -> bool {
        let user = used.user;
        if self.has(user, TwoTurnMove) {
            self.break_off(user);
            return true;
        }
        if used
            .effect
            .charge
            .is_some_and(|at_once| at_once(self, used))
            || self.decides(user, used, |effect| effect.skips_charge)
        {
            return true;
        }
        self.add(user, TwoTurnMove);
        self.active_mut(user).forced = Some(used.data.id);
        if let Some(place) = used.effect.hides {
            self.add(user, place);
        }
        false
    }

    /// At the start of a turn, on a cartridge, for a Pokémon that may have given up Rage.
    pub(in crate::engine) fn settle_rage(&mut self, who: Slot) {
        if !self.has(who, Rage) || self.pending_move(who) == Some(Move::RAGE) {
            return;
        }
        if self.generation <= 3 {
            return self.clear(who, Rage);
        }
        // By a slip, generation 4 keeps the rage for now and clears all that is stored beside it.
        const BESIDE_RAGE: VolatileSet = VolatileSet::of(&[
            Confusion,
            Attract,
            FocusEnergy,
            PartiallyTrapped,
            Trapped,
            Nightmare,
            Curse,
            Foresight,
            DefenseCurl,
            Torment,
        ]);
        let active = self.active_mut(who);
        active.volatiles.remove_all(BESIDE_RAGE);
        active.substitute = 0;
    }

    /// Starts a rampage, or keeps it going.
    pub(in crate::engine) fn rampage(&mut self, used: &Use<'_>, worked: bool) {
        let user = used.user;
        let under_way = self.has(user, LockedMove);
        let keeps_up =
            worked || self.generation <= 2 || (self.generation <= 4 && used.parried && under_way);
        // On the cartridges of generations 3 and 4 a miss does not end it. An immunity does, and generation 3's Protect.
        let keeps_up = match under_way && self.on_cartridge_of(3..=4) {
            true if !worked && (used.blocked || (used.parried && self.generation == 3)) => {
                return self.break_off(user);
            }
            true => true,
            false => keeps_up,
        };
        let talks_in_sleep = self.generation >= 5 && self.status(user) == Some(Status::Sleep);
        if (!under_way && (!keeps_up || talks_in_sleep)) || self.fainted(user) {
            return;
        }
        self.start(user, LockedMove, 1);
        self.active_mut(user).forced = Some(used.data.id);
        self.set_count(user, Raged, keeps_up.into());
        // Generations 2 to 4 settle it at the end of the turn.
        if !(2..=4).contains(&self.generation) {
            self.tire(user);
        }
    }

    /// A rampage lasts two or three turns (one more in generation 1) and ends in confusion, unless cut short.
    pub(crate) fn tire(&mut self, who: Slot) {
        let (turns, kept_up) = (self.count(who, LockedMove), self.remove(who, Raged));
        let shortest = if self.generation == 1 { 3 } else { 2 };
        if self.dice.ends(turns, shortest, shortest + 1) {
            self.break_off(who);
            if self.generation <= 2 {
                self.clear(who, Confusion);
            }
            self.confuse(who, self.generation == 2);
            // On generation 2's cartridges it lasts one or two checks: a sure one, and then as a usual one's fourth.
            if self.on_cartridge_of(2..=2) && self.has(who, Confusion) {
                self.set_count(who, Confusion, 4);
                self.add(who, Berserk);
            }
        } else if (kept_up || self.generation == 2) && self.status(who) != Some(Status::Sleep) {
            self.set_count(who, LockedMove, turns + 1);
        } else {
            self.break_off(who);
        }
    }

    /// A later turn of generation 1's Wrap, which repeats the first one's damage for two to five turns in all.
    pub(in crate::engine) fn squeeze_again(&mut self, used: &Use<'_>) -> MoveResult {
        let (user, target) = (used.user, used.target());
        let damage = self.active(user).stored_damage;
        if self.active(target).substitute > 0 {
            self.wear_substitute(target, damage);
        } else {
            self.pay(target, damage);
        }
        if self.remembers_damage() {
            self.field_mut().last_damage = damage;
        }
        let turns = self.count(user, PartialTrappingLock) + 1;
        self.set_count(user, PartialTrappingLock, turns);
        if self
            .dice
            .flip([3.0 / 8.0, 3.0 / 5.0, 0.5, 1.0][usize::from(turns - 2)])
        {
            self.break_off(user);
        }
        MoveResult::Worked
    }

    /// Starts generation 1's Wrap, which has just dealt the field's last damage.
    pub(in crate::engine) fn start_squeezing(&mut self, used: &Use<'_>) {
        let damage = self.field().last_damage;
        self.add(used.user, PartialTrappingLock);
        self.start(used.target(), PartiallyTrapped, 1);
        let user = self.active_mut(used.user);
        (user.forced, user.stored_damage) = (Some(used.data.id), damage);
    }

    /// Where it spends the first turn of Fly, Dig or the like.
    pub(crate) fn hiding_place(&self, who: Slot) -> Option<Volatile> {
        self.active(who).volatiles.among(HIDING_PLACES).next()
    }
}
