//! What a pick is asked, and what it answers.

/// What a team maximises.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    /// The weighted sum of every member's score against every rival.
    Total,
    /// The weighted sum, over rivals, of the team's best score against each.
    Cover,
    /// The least, over rivals, of the team's best score against each. Weights are ignored.
    Worst,
}

/// Which teams are allowed, and how many are wanted. Fighters are row indices.
#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    pub size: usize,
    /// How many distinct teams to rank.
    pub top: usize,
    pub locked: Vec<usize>,
    pub banned: Vec<usize>,
    pub budget: Option<Budget>,
    pub groups: Vec<Group>,
}

impl Problem {
    /// The single best team of `size`, unconstrained.
    pub fn of_size(size: usize) -> Self {
        Self {
            size,
            top: 1,
            locked: Vec::new(),
            banned: Vec::new(),
            budget: None,
            groups: Vec::new(),
        }
    }
}

/// A team's costs, one for each row, may add up to `limit`.
#[derive(Debug, Clone, PartialEq)]
pub struct Budget {
    pub costs: Vec<f64>,
    pub limit: f64,
}

/// A team may hold `capacity` of these rows. A row may be in any number of groups.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Group {
    pub rows: Vec<usize>,
    pub capacity: usize,
}

/// Each fighter's summed score against all rivals.
#[derive(Debug, Clone, Copy)]
pub enum Totals<'a> {
    Exact(&'a [i128]),
    Real(&'a [f64]),
}

/// An objective's value: exact where the scores and the weights are all integers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Value {
    Exact(i128),
    Real(f64),
}

impl Value {
    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Exact(value) => value as f64,
            Self::Real(value) => value,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Team {
    /// Ascending.
    pub rows: Vec<usize>,
    pub value: Value,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Picked {
    /// Best first; never empty, and fewer than `top` only if no more exist or the search stopped.
    pub teams: Vec<Team>,
    /// Whether the whole ranking is proved.
    pub optimal: bool,
    /// No team's value is higher.
    pub bound: Value,
}

/// One of a [`Problem`]'s constraints.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Constraint {
    /// This row is locked.
    Lock(usize),
    /// This row is banned.
    Ban(usize),
    Budget,
    /// The capacity of the group with this index.
    Group(usize),
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum PickError {
    /// No team of the size meets all of these. Unless the search was stopped, dropping any one
    /// of them leaves a set that some team does meet.
    #[error("no team meets the constraints")]
    Infeasible(Vec<Constraint>),
    #[error("the search stopped before it found a team that meets the constraints")]
    Stopped,
    #[error("a team of {size} cannot be picked from {rows}")]
    Size { size: usize, rows: usize },
    #[error("the pair in row {}, column {} is forbidden, which a pick cannot honour", .row + 1, .column + 1)]
    Forbidden { row: usize, column: usize },
    #[error("the weight of rival {} is not a number from 0 to 1e15", .column + 1)]
    Weight { column: usize },
    #[error("the cost of fighter {} is not a number within ±1e15", .row + 1)]
    Cost { row: usize },
    #[error("the budget is not a number")]
    BudgetLimit,
    #[error("the weighted scores are too large to add up exactly")]
    TooLarge,
    /// The caller's mistake rather than the user's: a list of the wrong length, a row past the end.
    #[error("{0}")]
    Malformed(&'static str),
}

impl Problem {
    pub(super) fn check(&self, rows: usize) -> Result<(), PickError> {
        let size = self.size;
        if size == 0 || size > rows {
            return Err(PickError::Size { size, rows });
        }
        if self.top == 0 {
            return Err(PickError::Malformed("no team was asked for"));
        }
        let grouped = self.groups.iter().flat_map(|group| &group.rows);
        let mut named = self.locked.iter().chain(&self.banned).chain(grouped);
        if named.any(|&row| row >= rows) {
            return Err(PickError::Malformed("a constraint names a missing row"));
        }
        self.budget.as_ref().map_or(Ok(()), |it| it.check(rows))
    }
}

impl Budget {
    fn check(&self, rows: usize) -> Result<(), PickError> {
        if self.costs.len() != rows {
            return Err(PickError::Malformed("there is not one cost for each row"));
        }
        if self.limit.is_nan() {
            return Err(PickError::BudgetLimit);
        }
        let allowed = -crate::Table::MAX_MAGNITUDE..=crate::Table::MAX_MAGNITUDE;
        match self.costs.iter().position(|cost| !allowed.contains(cost)) {
            Some(row) => Err(PickError::Cost { row }),
            None => Ok(()),
        }
    }
}
