//! The rival's policy, as one value that many threads can share.

use super::{GameTrainer, Policy, Random, Rng, Strongest, Weights};
use crate::engine::{Choice, Engine, Side};

#[derive(Clone, Debug)]
pub enum Opponent {
    Game(GameTrainer),
    Strongest,
    Random,
}

impl Policy for &Opponent {
    fn weights(&self, engine: &Engine<'_>, side: Side) -> Weights {
        match self {
            Opponent::Game(trainer) => trainer.weights(engine, side),
            Opponent::Strongest => Strongest.weights(engine, side),
            Opponent::Random => Random.weights(engine, side),
        }
    }

    fn choose(&mut self, engine: &Engine<'_>, side: Side, random: &mut Rng) -> Choice {
        match self {
            Opponent::Game(trainer) => trainer.draw(engine, side, random),
            Opponent::Strongest => Strongest.choose(engine, side, random),
            Opponent::Random => Random.choose(engine, side, random),
        }
    }
}
