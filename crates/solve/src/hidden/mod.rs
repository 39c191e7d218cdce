//! Games in which both sides choose at once and in secret: a team and its lead, or an order of
//! boards. Any fixed choice can be countered, so the answer is a mix.

mod boards;
mod colours;
mod orders;
mod series;
#[cfg(test)]
mod tests;

pub use boards::{Goal, Match};
pub use orders::{OrderRule, lineup};
pub use series::{check_series, series, series_between};

use crate::pick::PickError;
use crate::zero_sum::{Game, solve_large};
use crate::{Stop, TOLERANCE};

/// One choice in a mix.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub chance: f64,
    /// In a series the lead and then the rest, ascending; in a line-up, board by board.
    pub fighters: Vec<usize>,
}

/// Our best choice if the rival could see it.
#[derive(Debug, Clone, PartialEq)]
pub struct Safest {
    pub fighters: Vec<usize>,
    pub worst_case: f64,
    /// The rival's choice that holds it to that.
    pub counter: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Solution {
    pub value: f64,
    /// The width of a range, centred on `value`, outside which neither mix lets the payoff go.
    pub exploitability: f64,
    /// Likeliest first.
    pub ours: Vec<Choice>,
    pub theirs: Vec<Choice>,
    /// Whether each choice stands for its fighters in a uniformly random order.
    pub shuffled: bool,
    /// Missing for shuffled choices, and if the solve was stopped.
    pub safest: Option<Safest>,
}

/// What a game has too many of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// Positions of a series: who is left on each side, and which two are fighting.
    Positions,
    /// One side's share of a position: who is left, and who is fighting.
    SidePositions,
    Boards,
    /// One side's ways to choose who plays.
    Teams,
    /// One side's legal orders.
    Orders,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Error {
    /// Our constraints allow no team, or are malformed.
    #[error(transparent)]
    Team(#[from] PickError),
    #[error("the game is too large: the limit on {measure:?} is {limit}")]
    TooLarge { measure: Measure, limit: usize },
    #[error("the pair in row {}, column {} has no chance between 0 and 1", .row + 1, .column + 1)]
    NotAChance { row: usize, column: usize },
    #[error("the solve was stopped before it had a mix")]
    Stopped,
    /// The caller's mistake: inputs that do not fit each other.
    #[error("{0}")]
    Malformed(&'static str),
}

fn require_within(count: f64, measure: Measure, limit: usize) -> Result<(), Error> {
    let too_large = Error::TooLarge { measure, limit };
    (count <= limit as f64).then_some(()).ok_or(too_large)
}

/// A game whose choices are lists of fighters.
trait Contest: Game + Sized {
    const SHUFFLED: bool = false;

    fn our_choice(&self, row: usize) -> Vec<usize>;
    fn their_choice(&self, column: usize) -> Vec<usize>;

    fn solve(&self, stop: Stop) -> Solution {
        let equilibrium = solve_large(self, stop);
        Solution {
            value: equilibrium.value,
            exploitability: equilibrium.exploitability,
            ours: likeliest_first(&equilibrium.ours, |row| self.our_choice(row)),
            theirs: likeliest_first(&equilibrium.theirs, |column| self.their_choice(column)),
            shuffled: Self::SHUFFLED,
            safest: (!Self::SHUFFLED).then(|| self.safest(stop)).flatten(),
        }
    }

    /// Each row's worst case is at most its payoff against the counters met so far, so only the
    /// row that leads by that measure is ever checked in full.
    fn safest(&self, stop: Stop) -> Option<Safest> {
        let mut ceilings = vec![f64::INFINITY; self.rows()];
        loop {
            let highest = ceilings.iter().copied().reduce(f64::max)?;
            let row = ceilings.iter().position(|&it| it >= highest - TOLERANCE)?;
            let payoffs = self.row(row).into_iter().enumerate();
            let (counter, worst_case) = payoffs.min_by(|a, b| a.1.total_cmp(&b.1))?;
            if worst_case >= highest - TOLERANCE {
                return Some(Safest {
                    fighters: self.our_choice(row),
                    worst_case,
                    counter: self.their_choice(counter),
                });
            }
            if stop() {
                return None;
            }
            for (ceiling, payoff) in ceilings.iter_mut().zip(self.column(counter)) {
                *ceiling = ceiling.min(payoff);
            }
            ceilings[row] = worst_case;
        }
    }
}

fn likeliest_first(mix: &[f64], fighters: impl Fn(usize) -> Vec<usize>) -> Vec<Choice> {
    let played = mix.iter().enumerate().filter(|(_, chance)| **chance > 0.0);
    let choice = |(index, &chance)| Choice {
        chance,
        fighters: fighters(index),
    };
    let mut choices: Vec<Choice> = played.map(choice).collect();
    // Chances that differ only by rounding keep the fighters' order.
    choices.sort_by_key(|choice| -(choice.chance / TOLERANCE).round() as i64);
    choices
}
