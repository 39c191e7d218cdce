//! What a match over several boards is worth, with the pairs known or shuffled.

use super::Error;
use crate::{TOLERANCE, Table};

/// The most boards for which [`Boards::in_order`] has room.
pub(super) const MOST_ORDERED_BOARDS: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Expected wins minus losses.
    Margin,
    /// The chance of more wins than losses, or of at least `target` wins.
    Match { target: Option<usize> },
}

/// The chances of each possible fight, and what we want from them. The rival wants the opposite.
#[derive(Debug, Clone, Copy)]
pub struct Match<'a> {
    pub win: &'a Table,
    pub draw: Option<&'a Table>,
    pub goal: Goal,
}

pub(super) struct Boards {
    /// For each pair, the chances of a loss, a draw and a win: 0, 1 and 2 points. Where only wins
    /// count, a draw is a loss.
    points: Vec<[f64; 3]>,
    columns: usize,
    /// The points that win the match; none if the margin is wanted.
    needed: Option<usize>,
}

impl Boards {
    pub(super) fn new(game: &Match, boards: usize) -> Result<Self, Error> {
        let (rows, columns) = (game.win.rows(), game.win.columns());
        if game
            .draw
            .is_some_and(|it| (it.rows(), it.columns()) != (rows, columns))
        {
            return Err(Error::Malformed("the wins and draws differ in shape"));
        }
        let points = game.win.cells().iter().enumerate().map(|(index, &win)| {
            let draw = game.draw.map_or(0.0, |table| table.cells()[index]);
            if win < 0.0 || draw < 0.0 || win + draw > 1.0 + TOLERANCE {
                return Err(Error::NotAChance {
                    row: index / columns,
                    column: index % columns,
                });
            }
            Ok(match game.goal {
                Goal::Match { target: Some(_) } => [1.0 - win, 0.0, win],
                _ => [(1.0 - win - draw).max(0.0), draw, win],
            })
        });
        Ok(Self {
            points: points.collect::<Result<_, _>>()?,
            columns,
            needed: match game.goal {
                Goal::Margin => None,
                Goal::Match { target } => {
                    Some(target.map_or(boards + 1, |it| it.saturating_mul(2)))
                }
            },
        })
    }

    fn fight(&self, row: usize, column: usize) -> [f64; 3] {
        self.points[row * self.columns + column]
    }

    fn margin(&self, row: usize, column: usize) -> f64 {
        let [loss, _, win] = self.fight(row, column);
        win - loss
    }

    pub(super) fn in_order(&self, ours: &[usize], theirs: &[usize]) -> f64 {
        let pairs = ours.iter().zip(theirs);
        let Some(needed) = self.needed else {
            return pairs.map(|(&row, &column)| self.margin(row, column)).sum();
        };
        // Two leading zeros let each total look back at the two below it.
        let mut totals = [0.0; 2 * MOST_ORDERED_BOARDS + 3];
        totals[2] = 1.0;
        for (played, (&row, &column)) in pairs.enumerate() {
            let [loss, draw, win] = self.fight(row, column);
            for at in (2..2 * played + 5).rev() {
                totals[at] = loss * totals[at] + draw * totals[at - 1] + win * totals[at - 2];
            }
        }
        totals[2..2 * ours.len() + 3].iter().skip(needed).sum()
    }

    /// The mean of [`Self::in_order`] over all orders of either side.
    pub(super) fn shuffled(&self, ours: &[usize], theirs: &[usize]) -> f64 {
        let boards = ours.len();
        let Some(needed) = self.needed else {
            let margins = |&row| theirs.iter().map(|&it| self.margin(row, it)).sum::<f64>();
            return ours.iter().map(margins).sum::<f64>() / boards as f64;
        };
        // For each set of rivals, the chance that our first few meet just them, by points won.
        let width = 2 * boards + 1;
        let mut totals = vec![0.0; width << boards];
        totals[0] = 1.0;
        for met in 0..(1usize << boards) - 1 {
            let played = met.count_ones() as usize;
            let share = ((boards - played) as f64).recip();
            let (earlier, later) = totals.split_at_mut((met + 1) * width);
            let before = &earlier[met * width..][..=2 * played];
            for rival in (0..boards).filter(|rival| met >> rival & 1 == 0) {
                let after = &mut later[((1 << rival) - 1) * width..][..width];
                for (points, chance) in self.fight(ours[played], theirs[rival]).iter().enumerate() {
                    let chance = chance * share;
                    after[points..]
                        .iter_mut()
                        .zip(before)
                        .for_each(|(sum, it)| *sum += chance * it);
                }
            }
        }
        totals[totals.len() - width..].iter().skip(needed).sum()
    }
}
