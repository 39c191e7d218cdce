//! Major statuses, confusion and flinching: getting them, and losing turns to them.

use super::{Battle, Use};
use crate::{
    dex::{MoveFlags, MoveTraits, Stat, Status, Terrain, Type},
    duel::{
        effects::Traits,
        marks::Mark,
        state::{Mishap, Side},
    },
};

impl Battle<'_> {
    pub(in crate::duel) fn status(&self, side: Side) -> Option<Status> {
        self.fighter(side).status
    }

    pub(in crate::duel) fn can_get(&self, side: Side, status: Status, by_foe: bool) -> bool {
        self.status(side).is_none() && self.is_open_to(side, status, by_foe)
    }

    /// Whether nothing but its present status would keep this one off.
    pub(in crate::duel) fn is_open_to(&self, side: Side, status: Status, by_foe: bool) -> bool {
        let immune = match status {
            Status::Burn => self.is_type(side, Type::Fire),
            Status::Paralysis => self.generation >= 6 && self.is_type(side, Type::Electric),
            Status::Freeze => self.is_type(side, Type::Ice) || self.in_sun(side),
            Status::Sleep => {
                self.stands_on(side, Terrain::Electric)
                    || Side::BOTH.iter().any(|&any| self.has(any, Mark::Uproar))
            }
            Status::Poison | Status::Toxic => {
                let source = if by_foe { side.foe() } else { side };
                (self.is_type(side, Type::Poison) || self.is_type(side, Type::Steel))
                    && !self.is(source, Traits::POISONS_ANY_TYPE)
            }
        };
        let sheltered = self.stands_on(side, Terrain::Misty) || (by_foe && self.is_guarded(side));
        !immune
            && !sheltered
            && !self
                .hooks(side, |effect| effect.refuses_status)
                .any(|refuses| refuses(self, side, status, by_foe))
    }

    fn is_guarded(&self, side: Side) -> bool {
        self.is(side, Traits::GUARDED_FROM_FOE) && !self.is(side.foe(), Traits::IGNORES_SCREENS)
    }

    /// Gives a status, if the side can get it.
    pub(in crate::duel) fn inflict(&mut self, side: Side, status: Status, by_foe: bool) -> bool {
        if !self.can_get(side, status, by_foe) || self.fainted(side) {
            return false;
        }
        self.set_status(side, status);
        if by_foe {
            self.hooks(side, |effect| effect.given_status)
                .for_each(|hook| hook(self, side, status));
            self.hooks(side.foe(), |effect| effect.gives_status)
                .for_each(|hook| hook(self, side.foe(), status));
        }
        true
    }

    /// A status that the foe gives, if it can.
    pub(in crate::duel) fn afflict(&mut self, side: Side, status: Status) {
        self.inflict(side, status, true);
    }

    pub(in crate::duel) fn set_status(&mut self, side: Side, status: Status) {
        self.cure(side);
        self.fighter_mut(side).status = Some(status);
        if status == Status::Sleep
            && self.generation > 1
            && self.has_moved(side)
            && self.unmark(side, Mark::Rampage)
        {
            self.fighter_mut(side).forced = None;
        }
        self.cut_first_generation_stat(side);
    }

    pub(super) fn cut_first_generation_stat(&mut self, side: Side) {
        match self.status(side) {
            Some(Status::Paralysis) if self.generation == 1 => self.mark(side, Mark::SpeedCuts),
            Some(Status::Burn) if self.generation == 1 => self.mark(side, Mark::AttackCuts),
            _ => {}
        }
    }

    pub(in crate::duel) fn cure(&mut self, side: Side) {
        let fighter = self.fighter_mut(side);
        (fighter.status, fighter.status_turns) = (None, 0);
        fighter.marks.take(Mark::Rested);
        fighter.marks.take(Mark::Nightmare);
    }

    /// Cures the side if it has one of these statuses.
    pub(in crate::duel) fn cure_of(&mut self, side: Side, statuses: &[Status]) {
        if self
            .status(side)
            .is_some_and(|status| statuses.contains(&status))
        {
            self.cure(side);
        }
    }

    pub(in crate::duel) fn can_be_confused(&self, side: Side, by_foe: bool) -> bool {
        !(self.has(side, Mark::Confused)
            || self.is(side, Traits::NO_CONFUSION)
            || self.stands_on(side, Terrain::Misty)
            || (by_foe && self.is_guarded(side)))
    }

    pub(in crate::duel) fn confuse(&mut self, side: Side, by_foe: bool) {
        if self.can_be_confused(side, by_foe) {
            self.mark(side, Mark::Confused);
        }
    }

    pub(in crate::duel) fn can_flinch(&self, side: Side) -> bool {
        !self.has_moved(side)
            && !self.has(side, Mark::Flinched)
            && !self.is(side, Traits::NO_FLINCH)
    }

    /// Runs the checks that can cost a turn, in the games' order.
    pub(super) fn manages_to_move(&mut self, used: &Use<'_>) -> bool {
        let user = used.user;
        if self.target_is_passive() {
            return true;
        }
        let immobile = match self.status(user) {
            Some(Status::Sleep) => {
                self.sleeps_on(user) && !used.data.traits.contains(MoveTraits::SLEEP_USABLE)
            }
            Some(Status::Freeze) => self.stays_frozen(used),
            _ => false,
        };
        if immobile || self.decides(user, used, |effect| effect.stops_move) {
            return false;
        }
        if self.unmark(user, Mark::Flinched) {
            self.mishap(user, Mishap::Flinch);
            self.fire(user, |effect| effect.after_flinching);
            return false;
        }
        let lost = self.hits_itself(used)
            || (self.has(user, Mark::Infatuated) && self.lucky(0.5))
            || self.is_fully_paralysed(user);
        if lost && self.generation == 1 {
            self.break_off(user);
        }
        !lost
    }

    /// Sleep's length is drawn when it starts. Here it is decided turn by turn, with the same odds and fewer states.
    fn sleeps_on(&mut self, side: Side) -> bool {
        // The weights of waking at the first, second, ... attempt to move.
        let weights: &[u8] = match self.generation {
            _ if self.has(side, Mark::Rested) => {
                if self.generation == 1 {
                    &[0, 1]
                } else {
                    &[0, 0, 1]
                }
            }
            _ if self.is_champions() => &[0, 1, 2],
            1 => &[1; 7],
            2 => &[0, 1, 1, 1, 1, 1, 1],
            3 | 4 => &[0, 1, 1, 1, 1],
            _ => &[0, 1, 1, 1],
        };
        let step = 1 + u8::from(self.is(side, Traits::WAKES_EARLY));
        let left = weights
            .iter()
            .skip(self.fighter(side).status_turns.into())
            .map(|&weight| f64::from(weight));
        let wakes = self
            .tree
            .flip(left.clone().take(step.into()).sum::<f64>() / left.sum::<f64>());
        self.fighter_mut(side).status_turns += step;
        if wakes {
            self.cure(side);
        }
        // In generation 1, waking takes the turn.
        !wakes || self.generation == 1
    }

    fn stays_frozen(&mut self, used: &Use<'_>) -> bool {
        let side = used.user;
        let thaws = match self.generation {
            _ if used.data.flags.contains(MoveFlags::DEFROST) => true,
            _ if self.is_champions() => {
                self.fighter_mut(side).status_turns += 1;
                self.fighter(side).status_turns >= 3 || self.tree.flip(0.25)
            }
            ..=2 => false,
            _ => self.tree.flip(0.2),
        };
        if thaws {
            self.cure(side);
        } else {
            self.mishap(side, Mishap::Frozen);
        }
        !thaws
    }

    /// Confusion is checked on 1 to 4 turns, each number as likely.
    fn hits_itself(&mut self, used: &Use<'_>) -> bool {
        let side = used.user;
        let checks = match self.count(side, Mark::Confused) {
            0 => return false,
            count => count - 1,
        };
        if checks > 0 && self.tree.flip(1.0 / f64::from(5 - checks)) {
            self.unmark(side, Mark::Confused);
            return false;
        }
        self.set_count(side, Mark::Confused, checks + 2);
        if !self.lucky(if self.generation >= 7 { 0.33 } else { 0.5 }) {
            return false;
        }
        self.mishap(side, Mishap::SelfHit);
        let rolls = self.tree.rolls.add(self.self_hit_rolls(used));
        self.take_hit(side, rolls, None);
        true
    }

    fn self_hit_rolls(&self, used: &Use<'_>) -> Vec<(u16, f64)> {
        const POWER: u32 = 40;
        let side = used.user;
        let amounts: Vec<u32> = if (2..=4).contains(&self.generation) {
            self.typeless_hit_on_itself(used, POWER as u8)
        } else {
            let level = u32::from(self.sets[side].level);
            let attack =
                (self.staged_stat(side, Stat::Atk) >> self.count(side, Mark::AttackCuts)).max(1);
            let full =
                (2 * level / 5 + 2) * POWER * attack / self.staged_stat(side, Stat::Def) / 50 + 2;
            let least = if self.generation == 1 { 100 } else { 85 };
            (least..=100)
                .map(|percent| (full * percent / 100).max(1))
                .collect()
        };
        super::forecast::evenly(&amounts, 1.0).collect()
    }

    fn is_fully_paralysed(&mut self, side: Side) -> bool {
        let chance = match self.generation {
            _ if self.status(side) != Some(Status::Paralysis) => return false,
            _ if self.is_champions() => 1.0 / 8.0,
            ..=2 => 63.0 / 256.0,
            4 if self.is(side, Traits::NO_INDIRECT_DAMAGE) => return false,
            _ => 0.25,
        };
        let lost = self.lucky(chance);
        if lost {
            self.mishap(side, Mishap::FullParalysis);
        }
        lost
    }

    /// The damage of poison or a burn.
    pub(super) fn suffer_status(&mut self, side: Side) {
        let divisor = match self.status(side) {
            Some(Status::Poison | Status::Toxic) if self.is(side, Traits::HEALED_BY_POISON) => {
                return self.heal_share(side, 8);
            }
            Some(Status::Toxic) => {
                let turns = (self.fighter(side).status_turns + 1).min(15);
                self.fighter_mut(side).status_turns = turns;
                return self.hurt(side, self.share(side, 16) * u16::from(turns));
            }
            Some(Status::Burn | Status::Poison) if self.generation == 1 => 16,
            Some(Status::Burn) if self.generation >= 7 => 16,
            Some(Status::Burn | Status::Poison) => 8,
            _ => return,
        };
        let halved = self.status(side) == Some(Status::Burn) && self.is(side, Traits::HALVES_BURN);
        self.hurt_share(side, divisor << u8::from(halved));
    }
}
