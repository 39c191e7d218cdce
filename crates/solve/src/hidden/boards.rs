//! What a match over several boards is worth, with the pairs known or shuffled.

use super::Error;
use crate::{TOLERANCE, Table};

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

    /// The value of each of `orders` against the other side's one order. `pair` gives the row and
    /// column when a fighter plays on a board. Neighbours share the work on their first boards.
    pub(super) fn in_order(
        &self,
        orders: &[Vec<usize>],
        pair: impl Fn(usize, usize) -> (usize, usize),
    ) -> Vec<f64> {
        let fight = |board, fighter| {
            let (row, column) = pair(board, fighter);
            self.fight(row, column)
        };
        let Some(needed) = self.needed else {
            let margin = |(board, &fighter)| fight(board, fighter)[2] - fight(board, fighter)[0];
            return orders
                .iter()
                .map(|it| it.iter().enumerate().map(margin).sum())
                .collect();
        };
        // After each board, the chance of each total; two leading zeros let totals look back.
        let boards = orders.first().map_or(0, Vec::len);
        let mut totals = vec![vec![0.0; 2 * boards + 3]; boards + 1];
        totals[0][2] = 1.0;
        let mut previous: &[usize] = &[];
        let mut values = Vec::with_capacity(orders.len());
        for order in orders {
            let shared = order
                .iter()
                .zip(previous)
                .take_while(|(a, b)| a == b)
                .count();
            for (board, &fighter) in order.iter().enumerate().skip(shared) {
                let [loss, draw, win] = fight(board, fighter);
                let (before, after) = totals.split_at_mut(board + 1);
                // Only totals that can still reach the mark matter.
                let lowest = needed
                    .saturating_sub(2 * (boards - board - 1))
                    .min(2 * board + 3);
                let sources = before[board][lowest..].windows(3);
                for (total, it) in after[0][lowest + 2..2 * board + 5].iter_mut().zip(sources) {
                    *total = win * it[0] + draw * it[1] + loss * it[2];
                }
            }
            values.push(totals[boards][2..].iter().skip(needed).sum());
            previous = order;
        }
        values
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
