//! Drafts: games of several steps, in each of which both sides choose at once.
//!
//! They are solved by backward induction. A step is a zero-sum game whose payoffs are the values
//! of the positions that it leads to. Any position can be solved, so a draft can be followed after
//! a choice that the mix would never make.

mod conquest;
mod last_hero;
mod pairing;
mod rounds;
mod series;
mod squad;
#[cfg(test)]
mod tests;

pub use pairing::{Pairing, pairing};
pub use rounds::{Goal, Role, Sheet};
pub use series::{Format, Series, series};

use crate::zero_sum::solve_cells;
use crate::{NEVER_STOP, TOLERANCE};

/// The most fighters on a side.
pub const MOST_FIGHTERS: usize = 8;
/// A pairing draft needs a defender and two attackers.
pub const FEWEST_TO_PAIR: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Team {
    Ours,
    Theirs,
}

/// What both sides choose at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Defender,
    Attackers,
    /// One of the other side's attackers.
    Refusal,
    /// Some of the other side's decks.
    Ban,
    /// The deck for the next game.
    Deck,
}

/// A step that has been taken. Each side's fighters are listed on that side, whoever chose them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reveal {
    pub ours: Vec<usize>,
    pub theirs: Vec<usize>,
    /// Who won, if the step was a game of a series.
    pub winner: Option<Team>,
}

/// One thing that a side may choose.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    /// Ascending. In a refusal or a ban they are the other side's.
    pub fighters: Vec<usize>,
    /// Its part in the mix, which may be 0.
    pub chance: f64,
    /// Our payoff when it meets the other side's mix.
    pub value: f64,
    /// Our payoff when it meets the other side's best reply.
    pub if_foreseen: f64,
}

/// A position, solved.
#[derive(Debug, Clone, PartialEq)]
pub struct Outlook {
    /// The step to take next; none if the draft is over.
    pub step: Option<Step>,
    pub value: f64,
    /// A bound on what the two sides together could gain by leaving their mixes, in this step and
    /// all later ones.
    pub exploitability: f64,
    /// Every legal choice: likeliest first, then best for its chooser.
    pub ours: Vec<Choice>,
    pub theirs: Vec<Choice>,
}

/// How a reveal breaks the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Foul {
    /// The draft was already over.
    Finished,
    /// A side must name this many.
    Count(Team, usize),
    Repeated(Team, usize),
    /// The fighter is paired, banned, retired by a win or knocked out.
    Gone(Team, usize),
    /// A defender cannot attack.
    Defending(Team, usize),
    /// Only an attacker can be refused.
    NotAttacking(Team, usize),
    /// This deck won the last game, and must be played again.
    MustStay(Team, usize),
    NeedsWinner,
    HasWinner,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the sides' sizes do not suit this draft")]
    Sizes,
    #[error("the bans leave a side no deck")]
    TooManyBans,
    #[error("the pair in row {}, column {} has no usable cell", .row + 1, .column + 1)]
    Cell { row: usize, column: usize },
    #[error("reveal {} breaks the rules: {foul:?}", .index + 1)]
    Foul {
        index: usize,
        step: Option<Step>,
        foul: Foul,
    },
    #[error("the solve was stopped")]
    Stopped,
}

impl Outlook {
    fn finished(value: f64) -> Self {
        Self {
            step: None,
            value,
            exploitability: 0.0,
            ours: Vec::new(),
            theirs: Vec::new(),
        }
    }

    /// Solves a step, given our payoff for each pair of choices.
    fn of_step(
        step: Step,
        [ours, theirs]: [Vec<Vec<usize>>; 2],
        mut payoff: impl FnMut(&[usize], &[usize]) -> f64,
    ) -> Self {
        let pairs = itertools::iproduct!(&ours, &theirs);
        let cells: Vec<f64> = pairs.map(|(our, their)| payoff(our, their)).collect();
        let (rows, columns) = (ours.len(), theirs.len());
        let solved = solve_cells(&cells, columns, NEVER_STOP);
        let row = |row: usize| cells[row * columns..][..columns].to_vec();
        let column = |column| (0..rows).map(|it| cells[it * columns + column]).collect();
        Self {
            step: Some(step),
            value: solved.value,
            exploitability: solved.exploitability,
            ours: ranked(ours, &solved.ours, &solved.theirs, 1.0, row),
            theirs: ranked(theirs, &solved.theirs, &solved.ours, -1.0, column),
        }
    }
}

/// One side's choices with their worth. `sign` is 1 for the side that wants high payoffs.
fn ranked(
    choices: Vec<Vec<usize>>,
    mix: &[f64],
    other_mix: &[f64],
    sign: f64,
    payoffs: impl Fn(usize) -> Vec<f64>,
) -> Vec<Choice> {
    let valued = choices.into_iter().enumerate().map(|(index, fighters)| {
        let payoffs = payoffs(index);
        let own = payoffs.iter().map(|it| sign * it);
        Choice {
            fighters,
            chance: mix[index],
            value: payoffs.iter().zip(other_mix).map(|(a, b)| a * b).sum(),
            if_foreseen: sign * own.fold(f64::INFINITY, f64::min),
        }
    });
    let mut valued: Vec<Choice> = valued.collect();
    // Figures that differ only by rounding keep the fighters' order.
    let falling = |figure: f64| -(figure / TOLERANCE).round() as i128;
    valued.sort_by_key(|it| (falling(it.chance), falling(sign * it.value)));
    valued
}

impl Reveal {
    fn sides(&self) -> [(Team, &[usize]); 2] {
        [(Team::Ours, &self.ours), (Team::Theirs, &self.theirs)]
    }

    /// Checks that each side names `count` different fighters from those it has `left`.
    fn check(&self, step: Step, count: usize, left: [squad::Squad; 2]) -> Result<(), Foul> {
        for ((team, named), left) in self.sides().into_iter().zip(left) {
            if named.len() != count {
                return Err(Foul::Count(team, count));
            }
            for (place, &fighter) in named.iter().enumerate() {
                if !left.has(fighter) {
                    return Err(Foul::Gone(team, fighter));
                } else if named[..place].contains(&fighter) {
                    return Err(Foul::Repeated(team, fighter));
                }
            }
        }
        match (step, self.winner) {
            (Step::Deck, None) => Err(Foul::NeedsWinner),
            (Step::Deck, Some(_)) | (_, None) => Ok(()),
            (_, Some(_)) => Err(Foul::HasWinner),
        }
    }
}
