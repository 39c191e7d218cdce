//! What a match over several boards is worth, with the pairs known or shuffled.

use super::Error;
use crate::lineup::Target;
use crate::{TOLERANCE, Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Expected wins minus losses.
    Margin,
    /// The expected sum of scores, which stand in [`Match::win`] in place of chances.
    Score,
    /// The chance of reaching `target`.
    Match { target: Target },
}

/// The chances of each possible fight, and what we want from them. The rival wants the opposite.
#[derive(Debug, Clone, Copy)]
pub struct Match<'a> {
    pub win: &'a Table,
    pub draw: Option<&'a Table>,
    pub goal: Goal,
}

pub(super) struct Boards {
    /// For each pair on each kind of board, the chances of 0, 1 and 2 points.
    points: Vec<[f64; 3]>,
    /// What each adds to a goal that is a sum.
    worths: Vec<f64>,
    columns: usize,
    /// How many boards pass before one of the same kind comes again.
    pub(super) kinds: usize,
    /// Where each board's pairs start.
    starts: Vec<usize>,
    /// The points that win the match; none if the goal is a sum.
    needed: Option<usize>,
}

impl Boards {
    /// The boards take their fights from `kinds` in turn. All have the first one's goal.
    pub(super) fn new(kinds: &[Match], boards: usize) -> Result<Self, Error> {
        let first = kinds.first().ok_or(Error::Malformed("there is no board"))?;
        let (rows, columns) = (first.win.rows(), first.win.columns());
        let mut tables = kinds
            .iter()
            .flat_map(|it| it.draw.into_iter().chain([it.win]));
        if tables.any(|it| (it.rows(), it.columns()) != (rows, columns)) {
            return Err(Error::Malformed("the tables differ in shape"));
        }
        let (stride, needed) = match first.goal {
            Goal::Match { target } => Some(target.race(boards, true)).unzip(),
            Goal::Margin | Goal::Score => (None, None),
        };
        let (mut points, mut worths) = (Vec::new(), Vec::new());
        for (kind, index) in itertools::iproduct!(kinds, 0..rows * columns) {
            let win = kind.win.cells()[index];
            let draw = kind.draw.map_or(0.0, |table| table.cells()[index]);
            let is_chance = win >= 0.0 && draw >= 0.0 && win + draw <= 1.0 + TOLERANCE;
            let loss = (1.0 - win - draw).max(0.0);
            match (first.goal, stride) {
                (Goal::Score, _) if win != Table::FORBIDDEN => worths.push(win),
                _ if !is_chance => {
                    let (row, column) = (index / columns, index % columns);
                    return Err(Error::NotAChance { row, column });
                }
                (_, None) => worths.push(win - loss),
                (_, Some(1)) => points.push([1.0 - win, win, 0.0]),
                _ => points.push([loss, draw, win]),
            }
        }
        let pairs = rows * columns;
        Ok(Self {
            points,
            worths,
            columns,
            kinds: kinds.len().min(boards),
            starts: (0..boards).map(|it| it % kinds.len() * pairs).collect(),
            needed,
        })
    }

    fn place(&self, board: usize, (row, column): (usize, usize)) -> usize {
        self.starts[board] + row * self.columns + column
    }

    /// The value of each of `orders` against the other side's one order. `pair` gives the row and
    /// column when a fighter plays on a board. Neighbours share the work on their first boards.
    pub(super) fn in_order(
        &self,
        orders: &[Vec<usize>],
        pair: impl Fn(usize, usize) -> (usize, usize),
    ) -> Vec<f64> {
        let place = |board, fighter| self.place(board, pair(board, fighter));
        let Some(needed) = self.needed else {
            let worth = |(board, &fighter)| self.worths[place(board, fighter)];
            return orders
                .iter()
                .map(|it| it.iter().enumerate().map(worth).sum())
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
                let [loss, draw, win] = self.points[place(board, fighter)];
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

    /// The mean of [`Self::in_order`] when each side shuffles its players among boards of one kind.
    pub(super) fn shuffled(&self, ours: &[usize], theirs: &[usize]) -> f64 {
        let kinds = (0..self.kinds).map(|kind| {
            let on_kind = |order: &[usize]| -> Vec<usize> {
                order[kind..].iter().copied().step_by(self.kinds).collect()
            };
            (kind, on_kind(ours), on_kind(theirs))
        });
        let Some(needed) = self.needed else {
            let mean = |(kind, ours, theirs): (usize, Vec<usize>, Vec<usize>)| {
                let pairs = itertools::iproduct!(&ours, &theirs);
                let worths =
                    pairs.map(|(&row, &column)| self.worths[self.place(kind, (row, column))]);
                worths.sum::<f64>() / ours.len() as f64
            };
            return kinds.map(mean).sum();
        };
        let totals = kinds.fold(vec![1.0], |totals, (kind, ours, theirs)| {
            self.after_shuffle(&totals, kind, &ours, &theirs)
        });
        totals.iter().skip(needed).sum()
    }

    /// The chance of each total, once these players have met at random on boards of one kind.
    fn after_shuffle(
        &self,
        start: &[f64],
        kind: usize,
        ours: &[usize],
        theirs: &[usize],
    ) -> Vec<f64> {
        // For each set of rivals, the chance that our first few meet just them, by points won.
        let (boards, width) = (ours.len(), start.len() + 2 * ours.len());
        let mut totals = vec![0.0; width << boards];
        totals[..start.len()].copy_from_slice(start);
        for met in 0..(1usize << boards) - 1 {
            let played = met.count_ones() as usize;
            let share = ((boards - played) as f64).recip();
            let (earlier, later) = totals.split_at_mut((met + 1) * width);
            let before = &earlier[met * width..][..start.len() + 2 * played];
            for rival in (0..boards).filter(|rival| met >> rival & 1 == 0) {
                let after = &mut later[((1 << rival) - 1) * width..][..width];
                let fight = self.points[self.place(kind, (ours[played], theirs[rival]))];
                for (points, chance) in fight.iter().enumerate() {
                    let chance = chance * share;
                    after[points..]
                        .iter_mut()
                        .zip(before)
                        .for_each(|(sum, it)| *sum += chance * it);
                }
            }
        }
        totals.split_off(totals.len() - width)
    }
}
