//! What can keep a Pokémon from its move.

use crate::dex::Mechanics;
use arrayvec::ArrayVec;

use crate::engine::state::SideCondition;
use crate::{
    dex::{Move, MoveData, MoveFlags, MoveTraits, Stat, Status},
    engine::{
        dice::Rolls,
        event::{Cause, Mishap},
        state::{FieldCondition, Past, Slot, Volatile},
        turn::{Engine, Origin, Use, hits::forecast::evenly, rulebook::Traits},
    },
};

impl Engine<'_> {
    /// Runs the checks that can cost a turn, in the games' order.
    #[inline(always)]
    pub(in crate::engine) fn manages_to_move(&mut self, used: &Use<'_>) -> bool {
        let user = used.user;
        // In generations 3 and 4 a Pursuit that catches its foe skips them.
        if self.given.unhindered
            || (used.origin == Origin::Intercepting && (3..=4).contains(&self.generation))
        {
            return true;
        }
        if (self.status(user).is_some() && self.is_immobile(used))
            || self.decides(user, used, |effect| effect.loafs)
        {
            return false;
        }
        if self.remove(user, Volatile::Flinch) {
            self.mishap(user, Mishap::Flinch);
            self.fire(user, |effect| effect.after_flinching);
            return false;
        }
        if self.is_barred(user, used.data) || self.decides(user, used, |effect| effect.stops_move) {
            return false;
        }
        let confounded = self.has(user, Volatile::Confusion) && self.hits_itself(used);
        let lost = confounded
            || (self.has(user, Volatile::Attract) && self.dice.lucky(0.5))
            || (self.status(user) == Some(Status::Paralysis) && self.is_fully_paralysed(user));
        if lost && self.generation == 1 {
            // On the cartridge, one that is fully paralysed in Fly or Dig stays out of reach.
            let stuck = self
                .hiding_place(user)
                .filter(|_| !confounded && self.rules.game.is_some());
            self.break_off(user);
            stuck.inspect(|&place| self.add(user, place));
        }
        // A Pokémon that has thawed in generation 1 goes by a stale choice, which may not be a move of its own.
        let stale = self.generation == 1
            && self.active(user).forced.is_none()
            && used
                .slot
                .is_some_and(|slot| self.moves(user).get(usize::from(slot)) != Some(&used.data.id));
        if stale && !lost {
            self.spend_pp(user, used.slot, 1);
        }
        !lost && !stale
    }

    /// Whether the field or the foe forbids the move.
    #[inline]
    pub(in crate::engine) fn is_barred(&self, who: Slot, data: &MoveData) -> bool {
        (data.flags.contains(MoveFlags::GRAVITY) && self.field().has(FieldCondition::Gravity))
            || (self.anyone(|other| self.has(other, Volatile::Imprison))
                && self.is_imprisoned(who, data))
    }

    #[cold]
    fn is_imprisoned(&self, who: Slot, data: &MoveData) -> bool {
        // Hidden Power is one move, whatever its type.
        let is_same = |&id: &Move| {
            id == data.id || (data.is_hidden_power() && self.dex.move_data(id).is_hidden_power())
        };
        (self.holders(Volatile::Imprison).on(who.side().foe()))
            .any(|foe| self.moves(foe).iter().any(is_same))
    }

    fn is_immobile(&mut self, used: &Use<'_>) -> bool {
        let user = used.user;
        let immobile = match self.status(user) {
            Some(Status::Sleep) if self.sleeps_on(user) => {
                let moves = used.data.traits.contains(MoveTraits::SLEEP_USABLE);
                if self.generation == 3 {
                    self.set_count(
                        user,
                        Volatile::SleepMoves,
                        if moves {
                            self.count(user, Volatile::SleepMoves) + 1
                        } else {
                            0
                        },
                    );
                }
                !moves
            }
            Some(Status::Freeze) if !self.dex.has_rule(Mechanics::FROSTBITE) => {
                self.stays_frozen(used)
            }
            _ => false,
        };
        if immobile && self.generation == 1 {
            self.active_mut(user).last_move = None;
        }
        immobile
    }

    pub(in crate::engine) fn recharge(&mut self, user: Slot) {
        self.clear(user, Volatile::DestinyBond);
        // On the cartridges of generations 3 and 4, sleep and freezing have their turn all the same.
        if self.on_cartridge_of(3..=4) {
            match self.status(user) {
                Some(Status::Sleep) => _ = self.sleeps_on(user),
                Some(Status::Freeze) if self.dice.flip(0.2) => self.cure(user),
                _ => {}
            }
        }
        // In generation 1 these come first, and put the recharge off.
        let put_off = self.generation == 1
            && (self.status(user) == Some(Status::Freeze)
                || self.has(user, Volatile::PartiallyTrapped));
        if !put_off {
            self.clear(user, Volatile::MustRecharge);
        }
        // The recharge serves as Truant's idle turn. Generation 3 and the cartridges of 4 count that off at the turn's end.
        if self.generation > 3 && !self.on_cartridge_of(4..=4) {
            self.clear(user, Volatile::Truant);
        }
    }

    /// A turn with no move at all. Generation 1 counts it towards sleep, unless the last choice was lost to Wrap.
    pub(in crate::engine) fn sit_out(&mut self, user: Slot) {
        if self.generation == 1
            && !self.party(user).was_wrapped
            && !self.given.unhindered
            && self.status(user) == Some(Status::Sleep)
        {
            self.sleeps_on(user);
        }
    }

    /// Sleep's length is drawn when it starts. Here it is decided turn by turn, with the same odds and fewer states.
    #[inline(never)]
    fn sleeps_on(&mut self, who: Slot) -> bool {
        let chance = self.count_sleep(who);
        let wakes = !self.remove(who, Volatile::WillSleepOn)
            && (self.has(who, Volatile::WillWake) || self.dice.flip(chance));
        if wakes {
            self.cure(who);
        }
        // In generation 1, waking takes the turn.
        !wakes || self.generation == 1
    }

    /// Generation 2's trainer reads its own Pokémon's sleep counter before it picks Snore or Sleep Talk.
    pub(in crate::engine) fn foresee_waking(&mut self) {
        let who = Slot::Theirs;
        let is_settled = self.has(who, Volatile::WillWake) || self.has(who, Volatile::WillSleepOn);
        let is_for_sleep = |&id: &Move| {
            self.dex
                .move_data(id)
                .traits
                .contains(MoveTraits::SLEEP_USABLE)
        };
        if self.status(who) == Some(Status::Sleep)
            && !is_settled
            && self.moves(who).iter().any(is_for_sleep)
        {
            let kept = self.active(who).kept;
            let chance = self.count_sleep(who);
            self.active_mut(who).kept = kept;
            let wakes = self.dice.flip(chance);
            self.add(
                who,
                if wakes {
                    Volatile::WillWake
                } else {
                    Volatile::WillSleepOn
                },
            );
        }
    }

    /// Counts off one try to move, and gives the chance that it wakes then.
    fn count_sleep(&mut self, who: Slot) -> f64 {
        // The weights of waking at the first, second, ... attempt to move.
        let weights: &[u8] = match (
            self.generation,
            self.active(who).kept.past.contains(Past::RESTED),
        ) {
            (1, true) => &[0, 1],
            (_, true) => &[0, 0, 1],
            _ if self.is_champions() => &[0, 1, 2],
            (1, _) => &[1; 7],
            (2, _) => &[0, 1, 1, 1, 1, 1, 1],
            (3 | 4, _) => &[0, 1, 1, 1, 1],
            _ => &[0, 1, 1, 1],
        };
        let pace = 1 + u8::from(self.is(who, Traits::WAKES_EARLY));
        let kept = &mut self.active_mut(who).kept;
        let repeated = kept.sleep_owed.min(pace);
        let (slept, step) = (kept.status_turns, pace - repeated);
        kept.sleep_owed -= repeated;
        kept.status_turns += step;
        let left = weights
            .iter()
            .skip(slept.into())
            .map(|&weight| f64::from(weight));
        let chance = left.clone().take(step.into()).sum::<f64>() / left.sum::<f64>();
        // A position may give more turns of sleep than there can be.
        if chance.is_nan() { 1.0 } else { chance }
    }

    #[cold]
    fn stays_frozen(&mut self, used: &Use<'_>) -> bool {
        let who = used.user;
        let thaws = match self.generation {
            _ if used.has(MoveFlags::DEFROST) => true,
            _ if self.is_champions() => {
                self.active_mut(who).kept.status_turns += 1;
                self.active(who).kept.status_turns >= 3 || self.dice.flip(0.25)
            }
            ..=2 => false,
            _ => self.dice.flip(0.2),
        };
        if thaws {
            self.cure(who);
        } else {
            self.mishap(who, Mishap::Frozen);
        }
        !thaws
    }

    /// For one that is confused. Confusion is checked on 1 to 4 turns, each number as likely.
    fn hits_itself(&mut self, used: &Use<'_>) -> bool {
        let who = used.user;
        let checks = self.count(who, Volatile::Confusion) - 1;
        if !self.has(who, Volatile::Berserk) {
            if self.dice.ends(checks, 1, 4) {
                self.clear(who, Volatile::Confusion);
                return false;
            }
            self.set_count(who, Volatile::Confusion, checks + 2);
        } else if checks > 0 {
            self.clear(who, Volatile::Berserk);
        }
        if !self
            .dice
            .lucky(if self.generation >= 7 { 0.33 } else { 0.5 })
        {
            return false;
        }
        self.hit_itself(used);
        true
    }

    #[cold]
    pub(in crate::engine) fn hit_itself(&mut self, used: &Use<'_>) {
        let who = used.user;
        self.mishap(who, Mishap::SelfHit);
        self.cause = Cause::Confusion;
        let rolls = self.self_hit_rolls(used);
        if self.generation == 1 {
            let amount = self.dice.roll(rolls);
            self.hurt_itself_in_first_generation(who, amount);
        } else if !self.decides(who, used, |effect| effect.absorbs_self_hit) {
            self.take_hit(who, rolls, None);
        }
    }

    fn self_hit_rolls(&mut self, used: &Use<'_>) -> Rolls {
        const POWER: u32 = 40;
        let who = used.user;
        let amounts: ArrayVec<u32, 16> = if (2..=4).contains(&self.generation) {
            self.typeless_hit_on_itself(used, POWER as u8)
        } else {
            let level = u32::from(self.level(who));
            let [attack, defence] = [Stat::Atk, Stat::Def].map(|stat| match self.generation {
                1 => self.stat_in_effect(who, stat),
                _ => self.staged_stat(who, stat),
            });
            // Generation 1's cartridges ask whether the foe has a Reflect.
            let is_screened =
                self.on_cartridge_of(1..=1) && self.side(who.foe()).has(SideCondition::Reflect);
            let defence = defence << u8::from(is_screened);
            let full = (2 * level / 5 + 2) * POWER * attack / defence / 50 + 2;
            let least = if self.generation == 1 { 100 } else { 85 };
            (least..=100)
                .map(|percent| (full * percent / 100).max(1))
                .collect()
        };
        self.dice.rolls(evenly(&amounts, 1.0))
    }

    /// For one that is paralysed.
    fn is_fully_paralysed(&mut self, who: Slot) -> bool {
        let chance = match self.generation {
            _ if self.is_champions() => 1.0 / 8.0,
            ..=2 => 63.0 / 256.0,
            4 if self.is(who, Traits::NO_INDIRECT_DAMAGE) => return false,
            _ => 0.25,
        };
        let lost = self.dice.lucky(chance);
        if lost {
            self.mishap(who, Mishap::FullParalysis);
        }
        lost
    }
}
