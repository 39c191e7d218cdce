//! The order in which a turn's actions are taken.

use std::ops::Deref;

use super::slot::{BySlot, Slot, Slots};

/// Some slots, one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Order {
    slots: [Slot; 4],
    len: u8,
}

impl Order {
    pub(crate) const EMPTY: Self = Self {
        slots: [Slot::Ours; 4],
        len: 0,
    };

    /// Of a single battle.
    #[inline]
    pub(crate) const fn led_by(first: Slot) -> Self {
        Self {
            slots: [first, first.foe(), Slot::Ours, Slot::Ours],
            len: 2,
        }
    }

    #[inline]
    pub(crate) fn insert(&mut self, at: usize, who: Slot) {
        for place in (1..4).rev().filter(|&place| place > at) {
            self.slots[place] = self.slots[place - 1];
        }
        self.slots[at & 3] = who;
        self.len += 1;
    }
}

impl Deref for Order {
    type Target = [Slot];

    #[inline]
    fn deref(&self) -> &[Slot] {
        &self.slots[..usize::from(self.len).min(4)]
    }
}

impl IntoIterator for Order {
    type Item = Slot;
    type IntoIter = OrderIter;

    #[inline]
    fn into_iter(self) -> OrderIter {
        OrderIter(self, 0)
    }
}

#[derive(Clone)]
pub(crate) struct OrderIter(Order, u8);

impl Iterator for OrderIter {
    type Item = Slot;

    #[inline]
    fn next(&mut self) -> Option<Slot> {
        let next = *self.0.get(usize::from(self.1))?;
        self.1 += 1;
        Some(next)
    }
}

impl FromIterator<Slot> for Order {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        slots.into_iter().fold(Self::EMPTY, |mut order, who| {
            order.slots[usize::from(order.len) & 3] = who;
            order.len += 1;
            order
        })
    }
}

/// It is empty between turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Queue {
    pub order: Order,
    /// Each one's place within its priority bracket, as a Quick Claw or the like settled it.
    pub places: BySlot<i8>,
    /// Those that After You or the like has put first, and that Quash has put last.
    pub hurried: Slots,
    pub quashed: Slots,
}

impl Queue {
    pub(crate) const EMPTY: Self = Self {
        order: Order::EMPTY,
        places: BySlot([0; 4]),
        hurried: Slots::NONE,
        quashed: Slots::NONE,
    };
}
