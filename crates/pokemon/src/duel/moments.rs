//! The chance of given HP at the end of given turns, by which the engine is checked against a simulator.

use super::{Duel, Lines, Stopped, explain::forget_all, frontier::Frontier, play::Precision};
use crate::engine::Slot;

impl Duel<'_> {
    /// For each `[turn, our HP, their HP]`, the chance that the turn ends so, give or take `slack` HP a turn.
    pub fn chances_of(
        &mut self,
        lines: Lines,
        moments: &[[u16; 3]],
        slack: u16,
    ) -> Result<Vec<f64>, Stopped> {
        let mut chances = vec![0.0; moments.len()];
        let note = |duel: &mut Self, turn: u8| {
            let (run, slack) = (&mut duel.run, slack.saturating_mul(turn.into()));
            let vectors = run.engine.vectors();
            for (chance, moment) in chances
                .iter_mut()
                .zip(moments)
                .filter(|(_, moment)| moment[0] == u16::from(turn))
            {
                let products = run
                    .ended
                    .iter()
                    .chain([&run.live])
                    .flat_map(Frontier::iter)
                    .flat_map(|(_, products)| products);
                let near = products.filter_map(|product| {
                    let mut sides = Slot::BOTH.into_iter().zip(&moment[1..]);
                    sides.try_fold(*product, |product, (who, hp)| {
                        vectors.restrict(
                            product,
                            who,
                            hp.saturating_sub(slack),
                            hp.saturating_add(slack),
                        )
                    })
                });
                *chance = near.fold(0.0, |sum, product| sum + vectors.mass(&product));
            }
            run.ended.iter_mut().for_each(Frontier::clear);
        };
        self.keeping(forget_all, |duel| {
            duel.play_fully(lines, Precision::USUAL, note)
        })?;
        Ok(chances)
    }
}
