//! Every objective as one minimisation in floating point.
//!
//! A team's *regret* is the sum of its members' own regrets, plus, for each rival, the least regret
//! among its members. Regrets are whole and never negative, so that rounding errors are relative to
//! the numbers a good team uses and not to the largest in the table.

use super::kernels::{Block, Grid, LANES};
use super::limits::Candidate;
use super::pool::Pool;
use super::roster::Roster;
use super::scores::Scores;
use super::units::{Unit, common_step, to_float};

/// How regret relates to an objective's grades.
enum Gauge {
    /// The raw value is `ceiling - regret * step`.
    Scaled {
        unit: Unit,
        ceiling: i128,
        step: i128,
    },
    /// Regret counts the rivals whom no member meets with at least this grade.
    Threshold(i128),
}

pub(super) struct Regrets {
    pub(super) grid: Grid,
    /// Each candidate's own regret; empty unless the objective is the total.
    own: Vec<f64>,
    /// Each rival's highest regret.
    pub(super) highest: Vec<Block>,
    /// No team's regret is higher.
    most: f64,
    gauge: Gauge,
}

impl Regrets {
    /// Every team is as good as any other.
    pub(super) fn indifferent() -> Self {
        Self {
            grid: Grid::new(0, 0),
            own: Vec::new(),
            highest: Vec::new(),
            most: 0.0,
            gauge: Gauge::Scaled {
                unit: Unit::Whole,
                ceiling: 0,
                step: 1,
            },
        }
    }

    pub(super) fn of_total(roster: &Roster) -> Self {
        let best = roster.free.first().map_or(0, |&it| roster.totals[it]);
        let shortfall = |&candidate: &Candidate| best - roster.totals[candidate];
        let step = common_step(roster.free.iter().map(shortfall));
        let mut own = vec![0.0; roster.rows.len()];
        for candidate in &roster.free {
            own[*candidate] = (shortfall(candidate) / step) as f64;
        }
        let places = roster.size - roster.locked.len();
        let dearest = roster.free.iter().rev().take(places);
        Self {
            grid: Grid::new(0, 0),
            most: dearest.map(|&candidate| own[candidate]).sum(),
            own,
            highest: Vec::new(),
            gauge: Gauge::Scaled {
                unit: Unit::Whole,
                ceiling: (best.saturating_mul(places as i128))
                    .saturating_add(roster.total(&roster.locked)),
                step,
            },
        }
    }

    pub(super) fn of_cover(roster: &Roster, scores: &Scores) -> Self {
        let best: Vec<i128> = scores.raw(&scores.best_cells(&roster.rows)).collect();
        let shortfalls = |&row: &usize| {
            let cells = scores.raw(scores.table.row(row));
            cells.zip(&best).map(|(cell, best)| best - cell)
        };
        let step = common_step(roster.rows.iter().flat_map(shortfalls));
        let rough_step = to_float(step);
        let regret = |shortfall| to_float(shortfall) / rough_step;
        let gauge = Gauge::Scaled {
            unit: scores.unit,
            ceiling: best.iter().sum(),
            step,
        };
        let rows = roster.rows.iter().map(|row| shortfalls(row).map(regret));
        Self::of_rows(rows, best.len(), gauge)
    }

    pub(super) fn of_threshold(roster: &Roster, scores: &Scores, grade: i128) -> Self {
        let lowest = scores.unit.lowest_raw(grade);
        let misses = |&row: &usize| {
            let cells = scores.raw(scores.table.row(row));
            cells.map(move |cell| f64::from(cell < lowest))
        };
        let columns = scores.table.columns();
        Self::of_rows(
            roster.rows.iter().map(misses),
            columns,
            Gauge::Threshold(grade),
        )
    }

    fn of_rows(
        rows: impl ExactSizeIterator<Item = impl Iterator<Item = f64>>,
        columns: usize,
        gauge: Gauge,
    ) -> Self {
        let mut grid = Grid::new(rows.len(), columns);
        let mut highest = vec![Block::ZERO; columns.div_ceil(LANES)];
        for (candidate, regrets) in rows.enumerate() {
            let places = Block::cells_mut(grid.row_mut(candidate));
            for ((place, highest), regret) in
                places.zip(Block::cells_mut(&mut highest)).zip(regrets)
            {
                *place = regret;
                *highest = if regret > *highest { regret } else { *highest };
            }
        }
        Self {
            grid,
            own: Vec::new(),
            most: Block::sum(&highest),
            highest,
            gauge,
        }
    }

    pub(super) fn has_rivals(&self) -> bool {
        !self.highest.is_empty()
    }

    pub(super) fn is_total(&self) -> bool {
        !self.own.is_empty()
    }

    pub(super) fn is_threshold(&self) -> bool {
        matches!(self.gauge, Gauge::Threshold(_))
    }

    pub(super) fn own(&self, candidate: Candidate) -> f64 {
        self.own.get(candidate).copied().unwrap_or(0.0)
    }

    pub(super) fn own_sum(&self, members: &[Candidate]) -> f64 {
        members.iter().map(|&member| self.own(member)).sum()
    }

    /// Each rival's least regret among `members`.
    pub(super) fn least(&self, members: &[Candidate]) -> Vec<Block> {
        let mut least = self.highest.clone();
        self.grid.lower(members, &mut least);
        least
    }

    pub(super) fn of_team(&self, members: &[Candidate]) -> f64 {
        self.own_sum(members) + Block::sum(&self.least(members))
    }

    /// The highest regret at which a team is still wanted: to beat the pool, or with `ties` to
    /// equal it.
    pub(super) fn limit(&self, pool: &Pool, ties: bool) -> f64 {
        let wanted = pool.cutoff().map(|team| team.value + i128::from(!ties));
        match (&self.gauge, wanted) {
            (Gauge::Threshold(grade), Some(wanted)) if wanted > *grade => -1.0,
            (Gauge::Threshold(_), _) => 0.0,
            (Gauge::Scaled { .. }, None) => self.most,
            (
                &Gauge::Scaled {
                    unit,
                    ceiling,
                    step,
                },
                Some(wanted),
            ) => (ceiling - unit.lowest_raw(wanted)).div_euclid(step) as f64,
        }
    }

    /// The highest grade of a team whose regret is at least `regret`.
    pub(super) fn grade_at(&self, regret: f64) -> i128 {
        match self.gauge {
            Gauge::Scaled {
                unit,
                ceiling,
                step,
            } => unit.grade(ceiling - regret.clamp(0.0, self.most).ceil() as i128 * step),
            Gauge::Threshold(grade) => grade,
        }
    }
}

/// More than the rounding error in a sum of `terms` numbers whose sizes add up to `magnitude`.
pub(super) fn rounding_margin(magnitude: f64, terms: usize) -> f64 {
    magnitude * f64::EPSILON * (terms + 16) as f64
}
