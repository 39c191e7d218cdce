//! Who chooses in a battle.

mod line;
mod opponent;
mod plan;
mod play;
mod simple;
pub mod trainer;

use arrayvec::ArrayVec;
pub use fastrand::Rng;
pub use line::Line;
pub(crate) use line::first_usable;
pub use opponent::Opponent;
pub use plan::{Fight, FixedPlan};
pub use play::{Fortune, Players, TURN_LIMIT, wilson_interval};
pub use simple::{Anything, Random, Strongest, strongest_slot};
pub use trainer::GameTrainer;

use crate::engine::{Choice, Engine, Gimmick, MOST_CHOICES, Slot};

/// Legal choices, each with its chance. The chances add up to 1.
pub type Weights = ArrayVec<(Choice, f64), MOST_CHOICES>;

/// A way of choosing, from what its side may know. It is asked only for a slot that the battle [asks](crate::engine::Battle::asks).
/// `ally` is what the side's other slot has already chosen, or [`Choice::Stay`].
///
/// The engine's state holds no dice that have been rolled in advance, and does not show the foe's pending move.
pub trait Policy {
    fn weights(&self, engine: &Engine<'_>, who: Slot, ally: Choice) -> Weights;

    /// One choice, by the weights. A policy that can draw one without working them all out should do so here.
    fn choose(&mut self, engine: &Engine<'_>, who: Slot, ally: Choice, random: &mut Rng) -> Choice {
        draw_from(&self.weights(engine, who, ally), random).unwrap_or(Choice::Stay)
    }

    /// Hears of a choice for its side, before that is played.
    fn note(&mut self, _engine: &Engine<'_>, _who: Slot, _choice: Choice) {}

    /// Forgets what it has noted, as a new battle begins.
    fn begin(&mut self) {}
}

impl<P: Policy + ?Sized> Policy for Box<P> {
    fn weights(&self, engine: &Engine<'_>, who: Slot, ally: Choice) -> Weights {
        (**self).weights(engine, who, ally)
    }

    fn choose(&mut self, engine: &Engine<'_>, who: Slot, ally: Choice, random: &mut Rng) -> Choice {
        (**self).choose(engine, who, ally, random)
    }

    fn note(&mut self, engine: &Engine<'_>, who: Slot, choice: Choice) {
        (**self).note(engine, who, choice)
    }

    fn begin(&mut self) {
        (**self).begin()
    }
}

fn draw_from<T: Copy>(weights: &[(T, f64)], random: &mut Rng) -> Option<T> {
    let mut left = if weights.len() > 1 { random.f64() } else { 0.0 };
    let drawn = weights.iter().find(|(_, chance)| {
        left -= chance;
        left < 0.0
    });
    drawn.or(weights.last()).map(|drawn| drawn.0)
}

/// The weights of a choice that is sure.
pub fn surely(choice: Choice) -> Weights {
    [(choice, 1.0)].into_iter().collect()
}

/// The move in a slot, at the first foe, with Mega Evolution if that is open. With no slot, the choice is to fight as it must.
#[inline]
pub fn attack_with(engine: &Engine<'_>, who: Slot, slot: Option<u8>) -> Choice {
    let Some(slot) = slot else {
        return Choice::Fight;
    };
    let targets = engine.targets(who, engine.active(who).moves[usize::from(slot)]);
    Choice::Move {
        slot,
        gimmick: engine
            .gimmick(who)
            .filter(|&gimmick| gimmick == Gimmick::Mega),
        target: targets
            .on(who.side().foe())
            .next()
            .or(targets.has(who).then_some(who)),
    }
}

/// The choice, less a gimmick that the ally's has taken.
#[inline]
pub fn beside(engine: &Engine<'_>, who: Slot, choice: Choice, ally: Choice) -> Choice {
    match choice {
        Choice::Move { slot, target, .. }
            if ally != Choice::Stay && engine.clash(who, choice, ally) =>
        {
            Choice::Move {
                slot,
                gimmick: None,
                target,
            }
        }
        _ => choice,
    }
}

/// The first legal choice, which for a replacement is the first in the listed order.
fn first_listed(engine: &Engine<'_>, who: Slot, ally: Choice) -> Choice {
    engine.legal_beside(who, ally)[0]
}

/// A policy for each slot of a side, as for the player and a companion.
pub struct Partners<A, B>(pub A, pub B);

impl<A: Policy, B: Policy> Policy for Partners<A, B> {
    fn weights(&self, engine: &Engine<'_>, who: Slot, ally: Choice) -> Weights {
        if who.is_second() {
            self.1.weights(engine, who, ally)
        } else {
            self.0.weights(engine, who, ally)
        }
    }

    fn choose(&mut self, engine: &Engine<'_>, who: Slot, ally: Choice, random: &mut Rng) -> Choice {
        if who.is_second() {
            self.1.choose(engine, who, ally, random)
        } else {
            self.0.choose(engine, who, ally, random)
        }
    }

    fn note(&mut self, engine: &Engine<'_>, who: Slot, choice: Choice) {
        if who.is_second() {
            self.1.note(engine, who, choice)
        } else {
            self.0.note(engine, who, choice)
        }
    }

    fn begin(&mut self) {
        self.0.begin();
        self.1.begin();
    }
}
