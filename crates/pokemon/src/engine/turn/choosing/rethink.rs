//! Where a battle against a game's trainer is not played as a link battle is.

use crate::{
    dex::{Boost, Category, Game, Impact, Status},
    engine::{
        choice::Choice,
        state::{Order, Request, Slot, Slots, Volatile},
        turn::{Engine, Use},
    },
};

impl Engine<'_> {
    /// Generations 1 and 2 make a quarter of the rival's attempts to lower a stat fail, side effects too.
    /// Generation 2 does the same to its moves that only put to sleep, poison or paralyse.
    pub(in crate::engine) fn rival_fumbles(
        &mut self,
        impact: &Impact,
        on: Slot,
        used: &Use<'_>,
    ) -> bool {
        if self.generation > 2
            || self.rules.game.is_none()
            || (used.user, on) != (Slot::Theirs, Slot::Ours)
        {
            return false;
        }
        let is_attack = used.data.category != Category::Status;
        let lowers = impact.boosts.iter().any(|(boost, by)| {
            by < 0 && !(self.generation == 2 && is_attack && boost == Boost::Accuracy)
        });
        let afflicts = self.generation == 2
            && !is_attack
            && matches!(
                impact.status,
                Some(Status::Sleep | Status::Poison | Status::Toxic | Status::Paralysis)
            );
        (lowers || afflicts) && !self.has(used.user, Volatile::LockOn) && self.dice.flip(0.25)
    }

    /// The generation, if its trainers think again in mid-turn. Generation 2's do so once the player has switched,
    /// and generation 1's when their Pokémon's turn comes.
    pub fn rethinking_generation(&self) -> Option<u8> {
        (self.rules.game).and(Some(self.generation).filter(|&it| it <= 2))
    }

    /// The request, if it is in this generation that the rival is asked now.
    #[inline(always)]
    pub(in crate::engine) fn rethink_in(&mut self, generation: u8) -> Option<Request> {
        match self.on_cartridge_of(generation..=generation) {
            true => self.second_thought(),
            false => None,
        }
    }

    fn second_thought(&mut self) -> Option<Request> {
        let who = Slot::Theirs;
        if self.has_moved(who) || self.anyone_fainted() {
            return None;
        }
        let is_locked = match self.rules.game {
            Some(Game::Red | Game::Blue) => false,
            Some(Game::Yellow) => {
                self.active(who).forced.is_some() && !self.has(who, Volatile::PartialTrappingLock)
            }
            _ => self.forced_action(who).is_some(),
        };
        (!is_locked).then(|| Request::Rethink {
            picked: self.pending_move(who),
            repicks: self.generation == 1 && self.has(who.foe(), Volatile::JustIn),
        })
    }

    pub(in crate::engine) fn rethink(&mut self, choice: Choice) {
        let who = Slot::Theirs;
        if choice != Choice::Stay {
            self.take_choice(who, choice);
        }
        // In generation 2 the turn has yet to start, and takes the new choice as it comes.
        if self.generation == 1 && !self.make_next_switch() {
            self.act(who);
        }
    }

    /// The order of those who switch. Until generation 4 the cartridges do not ask who is faster.
    pub(in crate::engine) fn switching_order(&mut self, leaving: Slots) -> Order {
        match self.rules.game {
            Some(_) if self.generation <= 3 => leaving.collect(),
            _ => self.by_speed(leaving),
        }
    }
}
