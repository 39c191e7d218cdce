//! A whole battle, from one request to the next.

use super::{Engine, Opening, benched, opening::led};
use crate::engine::{
    choice::Choice,
    state::{Action, BySlot, Phase, Queue, Request, Side, Slot, Slots, Volatile, VolatileSet},
};

const LEAVING: VolatileSet = VolatileSet::of(&[Volatile::Pivoting, Volatile::Ejected]);
/// What replacements leave behind, after the end of a turn has cleared it.
#[rustfmt::skip]
const FRESH: VolatileSet = VolatileSet::of(&[Volatile::JustIn, Volatile::StatsRaised, Volatile::StatsLowered, Volatile::Hurt]);

impl Engine<'_> {
    /// Starts a new battle, and sends out the leads. Under exact dice, use [`each_opening`](Self::each_opening).
    pub fn begin(&mut self, opening: Opening) -> Request {
        self.events.clear();
        match &mut self.opened {
            Some(opened) if opened.0 == opening => self.battle = opened.1,
            Some(opened) if opened.0.gives_same_parties(&opening) => {
                self.battle = led(
                    self.dex,
                    self.teams,
                    &self.rules,
                    &opening,
                    &opened.1.parties,
                );
                (opened.0, opened.1) = (opening, self.battle);
            }
            opened => {
                self.battle = benched(self.dex, self.teams, &self.rules, &opening);
                if let Some(opened) = opened {
                    **opened = (opening, self.battle);
                }
                self.survey();
            }
        }
        for who in self.slots() {
            self.dice.set_hp(who, self.battle.hp(who));
        }
        self.foes(Slot::Ours)
            .for_each(|who| self.note_participant(who));
        self.enter();
        // No turn has been played, so none is counted as this one ends.
        self.battle.turn = u16::MAX;
        self.play_on()
    }

    #[inline]
    pub fn advance(&mut self, choices: impl Into<BySlot<Choice>>) -> Request {
        self.answer(choices.into())
    }

    fn answer(&mut self, choices: BySlot<Choice>) -> Request {
        self.events.clear();
        match self.battle.request {
            Request::Turn => {
                for who in self.slots() {
                    if self.battle.asks(who) {
                        self.take_choice(who, choices[who]);
                    }
                }
                if self.is_double() {
                    self.line_up();
                }
                self.battle.phase = Phase::Switches;
            }
            Request::Replace(out) if self.offers_shift(out) => {
                if let Choice::Switch(incoming) = choices[Slot::Theirs] {
                    self.battle.request = Request::Shift { incoming };
                }
                return self.battle.request;
            }
            Request::Shift { incoming } => {
                let mut choices = choices;
                choices[Slot::Theirs] = Choice::Switch(incoming);
                self.bring_in(Slots::BOTH, choices)
            }
            Request::Replace(slots) | Request::Pivot(slots) => self.bring_in(slots, choices),
            Request::Rethink { .. } => self.rethink(choices[Slot::Theirs]),
            Request::Revive(who) => self.revive(who, choices[who]),
            Request::Over { .. } => return self.battle.request,
        }
        self.play_on()
    }

    fn offers_shift(&self, out: Slots) -> bool {
        self.rules.shift
            && !self.is_double()
            && out == Slot::Theirs.into()
            && self.can_switch(Slot::Ours)
    }

    fn play_on(&mut self) -> Request {
        let request = loop {
            if let Some(request) = self.interruption() {
                break request;
            }
            let phase = self.battle.phase;
            self.battle.phase = match phase {
                Phase::Switches | Phase::Rethought if self.make_next_switch() => self.battle.phase,
                Phase::Switches | Phase::Rethought => {
                    let is_first_thought = phase == Phase::Switches;
                    if let Some(request) = self.rethink_in(2).filter(|_| is_first_thought) {
                        self.battle.phase = Phase::Rethought;
                        break request;
                    }
                    self.battle.queue.order = self.begin_moves();
                    Phase::Moves
                }
                Phase::Moves => match self.next_mover() {
                    Some(who) => {
                        if who == Slot::Theirs
                            && let Some(request) = self.rethink_in(1)
                        {
                            break request;
                        }
                        self.act(who);
                        self.battle.phase
                    }
                    None => {
                        self.battle.phase = Phase::Finished;
                        self.end_turn();
                        Phase::Finished
                    }
                },
                Phase::Finished => {
                    self.next_turn();
                    break Request::Turn;
                }
            };
        };
        self.battle.request = request;
        self.write_back();
        request
    }

    fn next_turn(&mut self) {
        if self.on_cartridge_of(2..=2) {
            self.foresee_waking();
        }
        self.battle.turn = self.battle.turn.wrapping_add(1);
        self.battle.queue = Queue::EMPTY;
        for active in &mut self.battle.state.actives.0 {
            active.volatiles.remove_all(FRESH);
        }
        for side in Side::BOTH {
            let party = self.party_mut(side.slot());
            party.recent_faint = party.recent_faint.saturating_sub(1);
        }
    }

    /// Brings those on the field up to date in their parties. Exact dice keep their HP apart.
    fn write_back(&mut self) {
        for who in self.slots() {
            let (battle, hp) = (&mut self.battle, self.dice.hp_bounds(who).1);
            let active = &battle.state.actives[who];
            if !active.is_absent() {
                active.write_to(
                    &mut battle.parties[who].members_mut()[usize::from(active.member)],
                    hp,
                );
            }
        }
    }

    /// Deals with faints and forced switches, and says if that needs a choice.
    #[inline]
    fn interruption(&mut self) -> Option<Request> {
        const UNSETTLED: VolatileSet =
            LEAVING.and(VolatileSet::of(&[Volatile::Dragged, Volatile::Fainted]));
        self.note_faints();
        match self.anyone(|who| self.has_any(who, UNSETTLED)) {
            true => self.settle_slots(),
            false => None,
        }
    }

    #[inline(never)]
    fn settle_slots(&mut self) -> Option<Request> {
        for who in self.slots() {
            if self.remove(who, Volatile::Dragged) {
                self.drag_in(who);
                self.note_faints();
            }
        }
        let leaving = self.holders_of_any(LEAVING);
        for who in leaving {
            if self.wants_revival(who) {
                return Some(Request::Revive(who));
            }
            self.pursue(who);
        }
        let out = self.slots() - self.present();
        if let Some(over) = self.battle.ending(out) {
            return Some(over);
        }
        let leaving = leaving.such_that(|who| self.has_any(who, LEAVING));
        let due = match self.replaces_now() {
            true => out,
            false => out.such_that(|who| self.is_relieved_at_once(who)),
        };
        let vacant = self.battle.fillable(due);
        if !vacant.is_empty() {
            return Some(Request::Replace(
                match !leaving.is_empty() && self.replaces_now() {
                    true => self.battle.fillable(due | leaving),
                    false => vacant,
                },
            ));
        }
        if leaving.is_empty() {
            return None;
        }
        // Two may want to leave, with only one to come in.
        let able = self.battle.fillable(leaving);
        (leaving - able).for_each(|who| self.active_mut(who).volatiles.remove_all(LEAVING));
        (!able.is_empty()).then_some(Request::Pivot(able))
    }

    /// Until generation 4 a Pokémon that faints is replaced at once. Later, only when the turn is over.
    fn replaces_now(&self) -> bool {
        let is_to_switch = |who| matches!(self.active(who).action, Action::Switch(_));
        self.battle.phase == Phase::Finished || (self.generation <= 3 && !self.anyone(is_to_switch))
    }
}
