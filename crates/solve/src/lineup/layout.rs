//! A [`Problem`] turned so that the shorter side are seats, with its constraints in those terms.

use super::exact::fixed_point;
use super::{Fight, Order, Problem};
use crate::assignment::{Grid, Role, Shortage, fill_seats};
use crate::{TOLERANCE, Table};

/// A line-up, as each seat's candidate.
pub(super) type Seating = Vec<usize>;

/// A budget that binds, in fixed point.
#[derive(Clone)]
pub(super) struct Purse {
    pub(super) costs: Vec<i128>,
    pub(super) limit: i128,
}

/// The order rule, over our fighters sorted by falling rating.
#[derive(Clone)]
pub(super) struct Seniority {
    /// How many fighters must play before each, if they play: they are the first so many.
    pub(super) seniors: Vec<usize>,
    /// The first of the fighters who must play after each, if they play.
    pub(super) first_junior: Vec<usize>,
}

#[derive(Clone)]
pub(super) struct Layout<'a> {
    pub(super) problem: &'a Problem<'a>,
    pub(super) seats: usize,
    /// Whether our fighters are the seats, and the rivals the candidates.
    pub(super) we_are_seats: bool,
    pub(super) roles: Vec<Role>,
    /// Candidates: the required, then the rest by rising cost.
    pub(super) queue: Vec<usize>,
    pub(super) purse: Option<Purse>,
    pub(super) seniority: Option<Seniority>,
    /// The table's row for each of our fighters who is not banned.
    rows: Vec<usize>,
    fixed_column: Vec<Option<usize>>,
    fixed_row: Vec<Option<usize>>,
    /// Whether the table's forbidden pairs are ignored, to see if they are to blame for a clash.
    pub(super) allows_everything: bool,
}

impl<'a> Layout<'a> {
    /// `None` if the constraints contradict each other on their face.
    pub(super) fn new(problem: &'a Problem<'a>) -> Option<Self> {
        let (table_rows, columns) = (problem.score.rows(), problem.score.columns());
        let row_roles = row_roles(problem)?;
        let (mut fixed_column, mut fixed_row) = (vec![None; table_rows], vec![None; columns]);
        for &(row, column) in problem.fixed {
            let agrees = *fixed_column[row].get_or_insert(column) == column
                && *fixed_row[column].get_or_insert(row) == row;
            agrees.then_some(())?;
        }
        let mut rows: Vec<usize> = (0..table_rows)
            .filter(|&row| row_roles[row] != Role::Gone)
            .collect();
        let seniority = problem
            .order
            .and_then(|order| Seniority::new(order, &mut rows));
        let we_are_seats = rows.len() < columns || rows.len() == columns && seniority.is_none();

        let mut purse = Purse::new(problem, &rows);
        if rows.len() <= columns
            && let Some(purse) = purse.take()
        {
            (purse.costs.iter().sum::<i128>() <= purse.limit).then_some(())?;
        }
        let roles = if we_are_seats {
            vec![Role::Optional; columns]
        } else {
            rows.iter().map(|&row| row_roles[row]).collect()
        };
        let mut queue: Vec<usize> = (0..roles.len()).collect();
        queue.sort_by_key(|&c| {
            (
                roles[c] != Role::Required,
                purse.as_ref().map(|purse| purse.costs[c]),
            )
        });
        Some(Self {
            problem,
            seats: rows.len().min(columns),
            we_are_seats,
            roles,
            queue,
            purse,
            seniority,
            rows,
            fixed_column,
            fixed_row,
            allows_everything: false,
        })
    }

    pub(super) fn candidates(&self) -> usize {
        self.roles.len()
    }

    pub(super) fn cells(&self) -> usize {
        self.seats * self.candidates()
    }

    pub(super) fn top(&self) -> usize {
        self.problem.top.max(1)
    }

    pub(super) fn spare_rivals(&self) -> usize {
        self.problem.score.columns() - self.seats
    }

    /// The table's `(row, column)`.
    pub(super) fn place(&self, seat: usize, candidate: usize) -> (usize, usize) {
        if self.we_are_seats {
            (self.rows[seat], candidate)
        } else {
            (self.rows[candidate], seat)
        }
    }

    pub(super) fn pairs(&self, seating: &[usize]) -> Vec<(usize, usize)> {
        let places = seating
            .iter()
            .enumerate()
            .map(|(seat, &c)| self.place(seat, c));
        let mut pairs: Vec<_> = places.collect();
        pairs.sort_unstable_by_key(|&(_, column)| column);
        pairs
    }

    pub(super) fn allows(&self, (row, column): (usize, usize)) -> bool {
        (self.allows_everything || self.problem.score_at((row, column)) != Table::FORBIDDEN)
            && (self.problem.fixed.is_empty()
                || self.fixed_column[row].is_none_or(|fixed| fixed == column)
                    && self.fixed_row[column].is_none_or(|fixed| fixed == row))
    }

    /// The weight of each allowed `(row, column)`, which may itself be [`Table::FORBIDDEN`].
    pub(super) fn grid(&self, weight: impl Fn((usize, usize)) -> f64) -> Grid<'static> {
        // Tiles keep the reading in cache when the table is turned on its side.
        const TILE: usize = 64;
        let candidates = self.candidates();
        let tile = if self.we_are_seats {
            candidates.max(1)
        } else {
            TILE
        };
        let mut cells = vec![0.0; self.cells()];
        for first in (0..candidates).step_by(tile) {
            for (seat, row) in cells.chunks_mut(candidates).enumerate() {
                for (candidate, cell) in row.iter_mut().enumerate().skip(first).take(tile) {
                    let place = self.place(seat, candidate);
                    *cell = if self.allows(place) {
                        weight(place)
                    } else {
                        Table::FORBIDDEN
                    };
                }
            }
        }
        Grid::new(self.seats, candidates, cells)
    }

    pub(super) fn scores(&self) -> Grid<'a> {
        self.view(self.problem.score)
    }

    /// One of the problem's tables as a grid, without a copy wherever that is possible.
    pub(super) fn view(&self, table: &'a Table) -> Grid<'a> {
        let score = self.problem.score;
        let same_rows = self.rows.iter().copied().eq(0..table.rows());
        let same_pairs =
            self.problem.fixed.is_empty() && (std::ptr::eq(table, score) || !score.has_forbidden());
        if self.we_are_seats && same_rows && same_pairs {
            Grid::new(self.seats, self.candidates(), table.cells())
        } else {
            self.grid(|(row, column)| table.row(row)[column])
        }
    }

    /// The cheapest seating of allowed `(seat, candidate)` pairs, which may break the side constraints.
    pub(super) fn fill(&self, allows: impl Fn(usize, usize) -> bool) -> Result<Seating, Shortage> {
        let required = self
            .roles
            .iter()
            .filter(|&&role| role == Role::Required)
            .count();
        fill_seats(self.seats, &self.queue, required, allows)
    }

    /// [`Self::fill`] where every pair is allowed.
    pub(super) fn fill_freely(&self) -> Option<Seating> {
        let left_out = self
            .queue
            .get(self.seats)
            .map(|&candidate| self.roles[candidate]);
        (left_out != Some(Role::Required)).then(|| self.queue[..self.seats].to_vec())
    }

    pub(super) fn cost(&self, seating: &[usize]) -> i128 {
        let cost = |purse: &Purse| {
            seating
                .iter()
                .map(|&candidate| purse.costs[candidate])
                .sum()
        };
        self.purse.as_ref().map_or(0, cost)
    }

    pub(super) fn affords(&self, seating: &[usize]) -> bool {
        self.purse
            .as_ref()
            .is_none_or(|purse| self.cost(seating) <= purse.limit)
    }

    /// Whether a seating of allowed pairs keeps the locks, the budget and the order.
    pub(super) fn permits(&self, seating: &[usize]) -> bool {
        let is_required = |&&candidate: &&usize| self.roles[candidate] == Role::Required;
        seating.iter().filter(is_required).count()
            == self.queue.iter().take_while(is_required).count()
            && self.affords(seating)
            && self.keeps_order(seating)
    }

    fn keeps_order(&self, seating: &[usize]) -> bool {
        let Some(seniority) = &self.seniority else {
            return true;
        };
        let mut by_board: Vec<usize> = seating.to_vec();
        if self.we_are_seats {
            by_board = (0..self.seats).collect();
            by_board.sort_unstable_by_key(|&seat| seating[seat]);
        }
        let mut passed_over = 0;
        by_board.into_iter().all(|fighter| {
            passed_over = passed_over.max(seniority.seniors[fighter]);
            fighter >= passed_over
        })
    }
}

impl Problem<'_> {
    pub(super) fn score_at(&self, (row, column): (usize, usize)) -> f64 {
        self.score.cells()[row * self.score.columns() + column]
    }

    pub(super) fn fight_at(&self, (row, column): (usize, usize)) -> Fight {
        let cell = row * self.score.columns() + column;
        let chance =
            |table: Option<&Table>| table.map_or(0.0, |table| table.cells()[cell].min(1.0));
        Fight {
            win: chance(self.win),
            draw: chance(self.draw),
        }
    }

    pub(super) fn has_draws(&self) -> bool {
        self.draw
            .is_some_and(|draws| draws.cells().iter().any(|&draw| draw > 0.0))
    }
}

fn row_roles(problem: &Problem) -> Option<Vec<Role>> {
    let mut roles = vec![Role::Optional; problem.score.rows()];
    for &row in problem.banned {
        roles[row] = Role::Gone;
    }
    for &row in problem
        .locked
        .iter()
        .chain(problem.fixed.iter().map(|(row, _)| row))
    {
        (roles[row] != Role::Gone).then_some(())?;
        roles[row] = Role::Required;
    }
    Some(roles)
}

impl Purse {
    /// `None` if even the dearest team is affordable.
    fn new(problem: &Problem, rows: &[usize]) -> Option<Self> {
        let budget = problem.budget?;
        let costs: Vec<i128> = rows
            .iter()
            .map(|&row| fixed_point(budget.costs[row]))
            .collect();
        let whole = budget.costs.iter().all(|cost| cost.fract() == 0.0);
        // No team costs this much, and it keeps an infinite limit within fixed point.
        let ceiling = Table::MAX_MAGNITUDE * (rows.len() + 1) as f64;
        let limit = budget.limit.clamp(-ceiling, ceiling);
        let limit = if whole {
            fixed_point((limit + TOLERANCE).floor())
        } else {
            fixed_point(limit) + fixed_point(TOLERANCE.max(limit.abs() * f64::EPSILON))
        };
        let mut dearest = costs.clone();
        dearest.sort_unstable_by(|a, b| b.cmp(a));
        let most: i128 = dearest.iter().take(problem.score.columns()).sum();
        (most > limit).then_some(Self { costs, limit })
    }
}

impl Seniority {
    /// Sorts `rows` by falling rating, unless nobody is far enough apart for the rule to bind.
    fn new(order: Order, rows: &mut Vec<usize>) -> Option<Self> {
        let ratings = order.ratings;
        let outranks = |a: usize, b: usize| ratings[a] - ratings[b] > order.tolerance + TOLERANCE;
        let mut sorted = rows.clone();
        sorted.sort_by(|&a, &b| ratings[b].total_cmp(&ratings[a]));
        outranks(*sorted.first()?, *sorted.last()?).then_some(())?;
        *rows = sorted;
        let seniors = |&row: &usize| rows.partition_point(|&other| outranks(other, row));
        let first_junior = |&row: &usize| rows.partition_point(|&other| !outranks(row, other));
        Some(Self {
            seniors: rows.iter().map(seniors).collect(),
            first_junior: rows.iter().map(first_junior).collect(),
        })
    }
}
