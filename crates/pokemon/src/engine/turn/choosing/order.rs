//! Who moves first.

use std::cmp::Ordering;

use crate::{
    dex::Move,
    engine::{
        event::Mishap,
        state::{Action, BySlot, FieldCondition, Order, Slot, Slots, Volatile, VolatileSet},
        turn::Engine,
    },
};

/// The bracket, then the place within it.
type Priority = (i8, i8);

const GIMMICKS: VolatileSet = VolatileSet::of(&[Volatile::Evolving, Volatile::Terastallizing]);

impl Engine<'_> {
    /// Settles the order of a double battle's turn before anybody switches, as a switch may change the weather.
    /// From generation 8 the order of the moves is settled afresh before each.
    pub(in crate::engine) fn line_up(&mut self) {
        let leaving = self
            .slots()
            .such_that(|who| matches!(self.active(who).action, Action::Switch(_)));
        let movers = self.yet_to_move() - leaving;
        // Generation 3 rolls once a turn for every Quick Claw.
        let mut shared = None;
        for who in movers {
            let shares = self.generation <= 3 && self.has_hook(who, |effect| effect.jumps_queue);
            self.battle.queue.places[who] = match shares {
                true => *shared.get_or_insert_with(|| self.place_in_bracket(who)),
                false => self.place_in_bracket(who),
            };
        }
        let switches = self.switching_order(leaving);
        let moves = if self.generation >= 8 {
            movers.collect()
        } else {
            self.by_settled_priority(movers)
        };
        self.battle.queue.order = switches.into_iter().chain(moves).collect();
    }

    /// Plays what comes between the switches and the moves of a turn, and gives the order of the moves.
    pub(crate) fn begin_moves(&mut self) -> Order {
        if self.on_cartridge_of(2..=4) {
            self.holders(Volatile::Rage)
                .for_each(|who| self.settle_rage(who));
        }
        let changing = self.holders_of_any(GIMMICKS);
        // Until generation 7 the order is fixed before Mega Evolution.
        let early_order = match self.is_double() {
            true => Some(self.battle.queue.order)
                .filter(|_| self.generation != 7 || changing.is_empty()),
            false => (self.generation <= 6).then(|| self.single_order()),
        };
        if !changing.is_empty() {
            for who in self.by_speed(changing) {
                self.use_gimmick(who);
            }
        }
        let start = |engine: &Self, who| engine.move_effect(engine.pending_move(who)?).turn_start;
        if self.anyone(|who| start(self, who).is_some()) {
            for who in self.slots() {
                start(self, who).inspect(|hook| hook(self, who));
            }
        }
        early_order.unwrap_or_else(|| match self.is_double() {
            true => self.by_settled_priority(self.yet_to_move()),
            false => self.single_order(),
        })
    }

    /// Those that have an action to come.
    #[inline]
    pub(crate) fn yet_to_move(&self) -> Slots {
        self.those(|who| !self.has_moved(who))
    }

    #[inline]
    pub(in crate::engine) fn next_mover(&mut self) -> Option<Slot> {
        match self.is_double() {
            true => self.next_of_four(),
            false => (self.battle.queue.order.iter().copied()).find(|&who| !self.has_moved(who)),
        }
    }

    #[inline(never)]
    fn next_of_four(&mut self) -> Option<Slot> {
        let (queue, waiting) = (self.battle.queue, self.yet_to_move());
        let first_of = |slots: Slots| queue.order.into_iter().find(|&who| slots.has(who));
        let groups = [waiting & queue.hurried, waiting - queue.quashed, waiting];
        let group = groups.into_iter().find(|group| !group.is_empty())?;
        // One that has fainted only lets its turn go by, so it need not be sorted.
        match group & self.present() {
            able if self.generation >= 8 && able.has_several() => {
                Some(self.by_settled_priority(able)[0])
            }
            able if self.generation >= 8 && !able.is_empty() => first_of(able),
            _ => first_of(group),
        }
    }

    /// Has the Pokémon take its action next.
    pub(crate) fn hurry(&mut self, who: Slot) {
        self.battle.queue.hurried = who.into();
    }

    /// Has it take its action last.
    pub(crate) fn quash(&mut self, who: Slot) {
        self.battle.queue.quashed = self.battle.queue.quashed | who;
    }

    fn single_order(&mut self) -> Order {
        if let Some(idle) = Slot::BOTH.into_iter().find(|&who| self.has_moved(who)) {
            // A Custap Berry is eaten all the same.
            if self.is_berry(self.item(idle.foe())) {
                self.bracket(idle.foe());
                self.place_in_bracket(idle.foe());
            }
            return Order::led_by(idle.foe());
        }
        let ours = (self.bracket(Slot::Ours), self.place_in_bracket(Slot::Ours));
        let theirs = (
            self.bracket(Slot::Theirs),
            self.place_in_bracket(Slot::Theirs),
        );
        let order = ours
            .cmp(&theirs)
            .then_with(|| self.compare_speed(Slot::Ours, Slot::Theirs));
        let we_lead = order.is_gt() || (order.is_eq() && self.dice.flip(0.5));
        let first = if we_lead { Slot::Ours } else { Slot::Theirs };
        if order.is_eq() {
            self.mishap(first.foe(), Mishap::SpeedTie);
        }
        Order::led_by(first)
    }

    fn by_settled_priority(&mut self, movers: Slots) -> Order {
        let mut priorities = BySlot::default();
        for who in movers {
            priorities[who] = (self.bracket(who), self.battle.queue.places[who]);
        }
        self.ranked(movers, priorities)
    }

    #[inline(always)]
    fn bracket(&mut self, who: Slot) -> i8 {
        let Some(id) = self.pending_move(who) else {
            return 0;
        };
        let own = self.own_priority(who, id);
        match self.may_hook(who, |effect| effect.priority) {
            true => self.raised_bracket(who, id, own),
            false => own,
        }
    }

    #[inline(never)]
    fn raised_bracket(&mut self, who: Slot, id: Move, mut bracket: i8) -> i8 {
        let data = self.dex.move_data(id);
        for (bonus, needs_full_hp) in self
            .hooks(who, |effect| effect.priority)
            .map(|hook| hook(data))
        {
            if bonus != 0 && (!needs_full_hp || self.at_full_hp(who)) {
                bracket = bracket.saturating_add(bonus);
            }
        }
        bracket
    }

    #[inline(always)]
    fn place_in_bracket(&mut self, who: Slot) -> i8 {
        match self.may_hook(who, |effect| effect.jumps_queue) {
            true => self.jump_queue(who),
            false => 0,
        }
    }

    fn jump_queue(&mut self, who: Slot) -> i8 {
        let Some(data) = self.pending_move(who).map(|id| self.dex.move_data(id)) else {
            return 0;
        };
        let mut places = self
            .hooks(who, |effect| effect.jumps_queue)
            .map(|hook| hook(self, who, data));
        places.find(|&place| place != 0).unwrap_or(0)
    }

    #[inline(always)]
    fn own_priority(&self, who: Slot, id: Move) -> i8 {
        let bonus = self
            .move_effect(id)
            .priority
            .map_or(0, |bonus| bonus(self, who));
        self.dex.move_data(id).priority.saturating_add(bonus)
    }

    /// Whether the move goes ahead of ordinary ones, at least at full HP.
    pub(crate) fn may_have_priority(&self, who: Slot, id: Move) -> bool {
        let mut bonuses = self.hooks(who, |effect| effect.priority);
        self.own_priority(who, id) > 0 || bonuses.any(|hook| hook(self.dex.move_data(id)).0 > 0)
    }

    /// The fastest first.
    #[inline]
    pub(in crate::engine) fn by_speed(&mut self, slots: Slots) -> Order {
        match slots.has_several() {
            true => self.ranked(slots, BySlot::default()),
            false => slots.collect(),
        }
    }

    /// By priority, then by Speed, then by lot.
    fn ranked(&mut self, slots: Slots, priorities: BySlot<Priority>) -> Order {
        let mut order = Order::EMPTY;
        for who in slots {
            let (mut ahead, mut level) = (0, 0);
            for other in order {
                match priorities[other]
                    .cmp(&priorities[who])
                    .then_with(|| self.compare_speed(other, who))
                {
                    Ordering::Greater => ahead += 1,
                    Ordering::Equal => level += 1,
                    Ordering::Less => {}
                }
            }
            let lot = match level {
                0 => 0,
                1 => usize::from(self.dice.flip(0.5)),
                _ => self.dice.one_of(level + 1),
            };
            order.insert(ahead + lot, who);
        }
        order
    }

    /// `Greater` if the first would move before the second, Trick Room counted.
    #[inline]
    pub(crate) fn compare_speed(&mut self, one: Slot, other: Slot) -> Ordering {
        let answer = self.dice.recall().unwrap_or_else(|| {
            let order = self.speed(one).cmp(&self.speed(other));
            let order = if self.field().has(FieldCondition::TrickRoom) {
                order.reverse()
            } else {
                order
            };
            self.dice.keep((order as i32 + 1) as u32)
        });
        answer.cmp(&1)
    }
}
