//! Policies with no plan.

use super::{Policy, Rng, Weights, attack_with, first_listed, surely};
use crate::engine::{Choice, Engine, Request, Side, Slot};

/// The usable move with the most expected damage. It never switches, and sends its team out in the listed order.
#[derive(Clone, Copy, Debug)]
pub struct Strongest;

/// Any usable move, evenly. It never switches, and sends its team out in the listed order.
#[derive(Clone, Copy, Debug)]
pub struct Random;

/// Any legal choice, evenly.
#[derive(Clone, Copy, Debug)]
pub struct Anything;

/// The slot of the usable move with the most [expected](crate::engine::Estimate) damage; the first of equals.
pub fn strongest_slot(engine: &Engine<'_>, who: Slot) -> Option<u8> {
    let moves = engine.active(who).moves;
    let expected = usable(engine, who).map(|slot| {
        (
            slot,
            engine.estimate(who, moves[usize::from(slot)]).expected(),
        )
    });
    expected
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
        .map(|best| best.0)
}

fn usable(engine: &Engine<'_>, who: Slot) -> impl Iterator<Item = u8> + Clone + use<> {
    let slots = engine.usable_moves(who);
    (0..4).filter(move |slot| slots >> slot & 1 == 1)
}

impl Policy for Strongest {
    fn weights(&self, engine: &Engine<'_>, side: Side) -> Weights {
        surely(match engine.battle().request {
            Request::Turn => attack_with(engine, side, strongest_slot(engine, side.slot())),
            _ => first_listed(engine, side),
        })
    }
}

impl Policy for Random {
    fn weights(&self, engine: &Engine<'_>, side: Side) -> Weights {
        let slots = usable(engine, side.slot());
        match (engine.battle().request, slots.clone().count()) {
            (Request::Turn, count @ 1..) => slots
                .map(|slot| (attack_with(engine, side, Some(slot)), 1.0 / count as f64))
                .collect(),
            _ => surely(first_listed(engine, side)),
        }
    }
}

impl Policy for Anything {
    fn weights(&self, engine: &Engine<'_>, side: Side) -> Weights {
        let legal = engine.legal(side);
        legal
            .iter()
            .map(|&choice| (choice, 1.0 / legal.len() as f64))
            .collect()
    }

    fn choose(&mut self, engine: &Engine<'_>, side: Side, random: &mut Rng) -> Choice {
        let legal = engine.legal(side);
        legal[usize::from(random.u8(..legal.len() as u8))]
    }
}
