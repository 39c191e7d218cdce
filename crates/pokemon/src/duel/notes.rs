//! What a duel keeps beside the engine's state: how far each line has got, and the story so far.

use std::hash::{Hash, Hasher};

use crate::engine::{BySlot, Event, Slot, State};

/// The bad luck that we have had so far. It is recorded only to explain a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Story {
    /// A bit for each `Mishap`.
    pub mishaps: u8,
    pub misses: u8,
    pub missed_slot: u8,
    pub attacks_landed: u8,
    pub has_perished: bool,
}

impl Story {
    pub(super) fn hear(&mut self, event: Event) {
        match event {
            Event::Mishap {
                victim: Slot::Ours,
                kind,
            } => self.mishaps |= 1 << kind as u8,
            Event::Missed {
                user: Slot::Ours,
                slot,
            } => (self.misses, self.missed_slot) = ((self.misses + 1).min(3), slot.unwrap_or(0)),
            Event::Landed { user: Slot::Ours } => self.attacks_landed += 1,
            _ => {}
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    /// Whether each line has gone past its first move.
    pub has_chosen: BySlot<bool>,
    /// Whether the one critical hit of a "what if" has landed.
    pub crit_spent: bool,
    pub we_moved_first: bool,
    pub story: Story,
}

/// Everything about a duel at one moment, except HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub notes: Notes,
    pub state: State,
}

impl Hash for Node {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Story {
            mishaps,
            misses,
            attacks_landed,
            ..
        } = self.notes.story;
        let [ours, theirs] = self.notes.has_chosen.0.map(u8::from);
        u32::from_le_bytes([mishaps, misses, attacks_landed, ours << 1 | theirs]).hash(hasher);
        self.state.hash(hasher);
    }
}
