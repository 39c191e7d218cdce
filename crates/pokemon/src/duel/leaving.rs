//! Switching out in Set style, once the next rival is in: it may forbid the switch, or punish it.

use super::{Duel, Start, Stopped, effort::rougher, frontier::Frontier, pp::ALL_MOVE_SLOTS};
use crate::{
    dex::Move,
    engine::{Action, Engine, Slot},
};

/// Our fighter has got away.
#[derive(Clone, Debug)]
pub struct Escape {
    /// The move that strikes it as it leaves, if the rival has one.
    pub pursued_by: Option<Move>,
    /// The chance that it survives that. Exactly 1 only if it is sure to.
    pub chance: f64,
    /// The states in which it does.
    pub survivors: Start,
}

impl Escape {
    pub fn unopposed(survivors: Start) -> Self {
        Self {
            pursued_by: None,
            chance: 1.0,
            survivors,
        }
    }
}

impl Duel<'_> {
    /// For a fighter that stayed in as this rival came. `None` if in some state it is trapped or in the middle of a
    /// move, or if it never survives the attempt.
    pub fn escape(&mut self) -> Result<Option<Escape>, Stopped> {
        self.enter(ALL_MOVE_SLOTS)?;
        let mut is_held = false;
        self.run.step(|engine, _| {
            is_held |= engine.is_trapped(Slot::Ours) || engine.is_held_to_move(Slot::Ours);
        })?;
        if is_held {
            return Ok(None);
        }
        let engine = &self.run.engine;
        let moves = engine.set(Slot::Theirs).moves.iter();
        let Some((slot, &id)) = (0..).zip(moves).find(|it| engine.intercepts(*it.1)) else {
            return Ok(Some(Escape::unopposed(self.start.clone())));
        };
        let (chance, samples) = self.exactly_or_sampled(&mut self.budget(1.0), |duel| {
            duel.enter(ALL_MOVE_SLOTS)?;
            duel.run.step(|engine, _| pursue(engine, slot))?;
            Ok(duel.run.chance_of_standing())
        })?;
        let mut standing = Frontier::default();
        for (&(mut node), products) in self.run.live.iter() {
            Start::forget_rival(&mut node);
            standing.add(&node, products.iter().copied());
        }
        let survivors = self.start.followed_by(
            &standing,
            self.run.engine.vectors(),
            true,
            rougher(samples, self.start.samples()),
        );
        Ok(survivors.map(|survivors| Escape {
            pursued_by: Some(id),
            chance,
            survivors,
        }))
    }
}

fn pursue(engine: &mut Engine<'_>, slot: u8) {
    engine.set_action(Slot::Theirs, engine.action_for(Slot::Theirs, Some(slot)));
    engine.prepare_gimmick(Slot::Theirs, engine.gimmick(Slot::Theirs));
    engine.pursue(Slot::Ours);
    engine.set_action(Slot::Theirs, Action::Done);
}
