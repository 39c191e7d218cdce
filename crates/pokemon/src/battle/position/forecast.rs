//! What the rival does next in a position.

use super::Position;
use crate::{
    dex::{Game, Move},
    policy::trainer::{Decision, Prediction, Reason, Trainer, View},
};

#[derive(Clone, Debug, Default)]
pub struct Forecast {
    /// Empty if it must recharge.
    pub prediction: Prediction,
    pub reasons: Vec<Reason>,
}

impl Position {
    /// The game whose trainer plays. For a bare generation, the one whose rules are best known.
    pub fn trainers_game(&self) -> Game {
        let generation = self.dex.generation().number();
        self.game.unwrap_or(match generation {
            1 => Game::Red,
            2 => Game::Crystal,
            3 => Game::Emerald,
            4 => Game::Platinum,
            _ => (Game::ALL.iter().copied())
                .find(|game| game.generation().number() == generation)
                .unwrap_or(Game::Scarlet),
        })
    }

    /// `trainer` is that of [`Self::trainers_game`].
    pub fn forecast(&self, trainer: &Trainer) -> Forecast {
        let rival = self.theirs.on_field();
        if rival.hp > 0 && rival.volatiles.get("mustrecharge").is_some() {
            return Forecast::default();
        }
        let forced = rival.forced_move().filter(|_| rival.hp > 0);
        match forced.and_then(|id| rival.pokemon.moves.iter().position(|&it| it == id)) {
            Some(slot) => Forecast::certain(Decision::Move(slot as u8), "is locked into it"),
            None => Forecast::of(trainer, &self.view()),
        }
    }

    /// Whom it would send if its Pokémon fainted now. `None` if it has fainted already, or is the last.
    pub fn forecast_after_faint(&self, trainer: &Trainer) -> Option<Forecast> {
        let mut view = self.view();
        if view.user.hp == 0 || view.bench().next().is_none() {
            return None;
        }
        view.user.hp = 0;
        if let Some(member) = &mut view.party[usize::from(view.active)] {
            member.hp = 0;
        }
        Some(Forecast::of(trainer, &view))
    }
}

impl super::Member {
    /// The move that it is in the middle of.
    pub(super) fn forced_move(&self) -> Option<Move> {
        let volatiles = &self.volatiles;
        let rolling = volatiles.get("rollout").map(|_| Move::ROLLOUT);
        (volatiles.subject("lockedmove"))
            .or(volatiles.subject("twoturnmove"))
            .or(rolling)
    }
}

impl Forecast {
    fn of(trainer: &Trainer, view: &View) -> Self {
        Self {
            prediction: trainer.predict(view),
            reasons: trainer.reasons(view),
        }
    }

    fn certain(decision: Decision, why: &'static str) -> Self {
        let mut forecast = Self::default();
        forecast.prediction.add(decision, 1.0);
        if let Decision::Move(slot) = decision {
            forecast.prediction.moves[usize::from(slot)] = 1.0;
        }
        forecast.reasons.push(Reason {
            decision,
            why,
            chance: 1.0,
            favour: 0,
        });
        forecast
    }
}
