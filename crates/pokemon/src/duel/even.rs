//! The duel as a game that favours neither side.

use super::{Duel, Lines, Matrix, Stopped, play::Precision};

impl Duel<'_> {
    /// Every pair of lines when we too may use any move and then any attack, so that a mirror match is even.
    pub fn even_matrix(&mut self) -> Result<Matrix, Stopped> {
        let [ours, theirs] = self
            .repertoires()?
            .map(|it| it.unrestricted().their_lines());
        let mut against_all = |&ours: &_| {
            let against = |&theirs: &_| {
                let lines = Lines {
                    ours,
                    theirs,
                    switch_hit: None,
                };
                Ok(self.play_fully(lines, Precision::USUAL, |_, _| ())?.chances)
            };
            theirs.iter().map(against).collect()
        };
        let chances = ours
            .iter()
            .map(&mut against_all)
            .collect::<Result<_, _>>()?;
        Ok(Matrix {
            ours,
            theirs,
            chances,
        })
    }
}
