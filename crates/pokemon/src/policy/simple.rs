//! Policies with no plan.

use super::{Policy, Rng, Weights, attack_with, beside, draw_from, first_listed, surely};
use crate::engine::{Choice, Engine, Request, Slot, Slots};

/// The usable move, and the foe, with the most expected damage, less what its ally would take. It never switches, and sends its team out in the listed order.
#[derive(Clone, Copy, Debug)]
pub struct Strongest;

/// Any usable move, evenly, at either foe. It never switches, and sends its team out in the listed order.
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

/// Each way to aim the move in a slot at the other side.
fn aims(engine: &Engine<'_>, who: Slot, slot: u8) -> impl Iterator<Item = Choice> + Clone + use<> {
    let first = attack_with(engine, who, Some(slot));
    let foes = engine
        .targets(who, engine.active(who).moves[usize::from(slot)])
        .on(who.side().foe());
    let other = match first {
        Choice::Move { gimmick, .. } if foes.has_several() => Some(Choice::Move {
            slot,
            gimmick,
            target: foes.last(),
        }),
        _ => None,
    };
    [first].into_iter().chain(other)
}

/// The expected damage to the foes that a choice reaches, less that to the ally.
fn harm_of(engine: &Engine<'_>, who: Slot, choice: Choice) -> f64 {
    let Choice::Move { slot, target, .. } = choice else {
        return 0.0;
    };
    let id = engine.active(who).moves[usize::from(slot)];
    let reached = engine
        .spread_over(who, id)
        .unwrap_or(Slots::from(target.unwrap_or(engine.first_foe(who))))
        - who;
    let sign = |target: Slot| if target == who.ally() { -1.0 } else { 1.0 };
    reached
        .map(|target| sign(target) * engine.estimate_on(who, target, id).expected())
        .sum()
}

impl Policy for Strongest {
    fn weights(&self, engine: &Engine<'_>, who: Slot, ally: Choice) -> Weights {
        surely(match engine.battle().request {
            Request::Turn if engine.battle().state.is_double => {
                let choices = usable(engine, who).flat_map(|slot| aims(engine, who, slot));
                let weighed = choices.map(|choice| (choice, harm_of(engine, who, choice)));
                let best = weighed.reduce(|best, next| if next.1 > best.1 { next } else { best });
                best.map_or(Choice::Fight, |best| beside(engine, who, best.0, ally))
            }
            Request::Turn => attack_with(engine, who, strongest_slot(engine, who)),
            _ => first_listed(engine, who, ally),
        })
    }
}

impl Policy for Random {
    fn weights(&self, engine: &Engine<'_>, who: Slot, ally: Choice) -> Weights {
        let slots = usable(engine, who);
        let (Request::Turn, count @ 1..) = (engine.battle().request, slots.clone().count()) else {
            return surely(first_listed(engine, who, ally));
        };
        let mut weights = Weights::new();
        for slot in slots {
            let aims = aims(engine, who, slot);
            let chance = 1.0 / (count * aims.clone().count()) as f64;
            aims.for_each(|choice| weights.push((beside(engine, who, choice, ally), chance)));
        }
        weights
    }

    fn choose(&mut self, engine: &Engine<'_>, who: Slot, ally: Choice, random: &mut Rng) -> Choice {
        let battle = engine.battle();
        if battle.state.is_double || battle.request != Request::Turn {
            return draw_from(&self.weights(engine, who, ally), random).unwrap_or(Choice::Stay);
        }
        let mut slots = usable(engine, who);
        let count = slots.clone().count() as u8;
        let drawn = (random.f64() * f64::from(count)) as u8;
        attack_with(engine, who, slots.nth(drawn.into()))
    }
}

impl Policy for Anything {
    fn weights(&self, engine: &Engine<'_>, who: Slot, ally: Choice) -> Weights {
        let legal = engine.legal_beside(who, ally);
        legal
            .iter()
            .map(|&choice| (choice, 1.0 / legal.len() as f64))
            .collect()
    }

    fn choose(&mut self, engine: &Engine<'_>, who: Slot, ally: Choice, random: &mut Rng) -> Choice {
        let legal = engine.legal_beside(who, ally);
        legal[usize::from(random.u8(..legal.len() as u8))]
    }
}
