//! The `table` rules: each score is a cell, and a scale may turn it into a chance.

use counterpick_solve::Table;

use crate::Place;
use crate::job::Job;
use crate::rules::contest::{Contest, Rivals, Squad};
use crate::rules::rosters::attach_roster;
use crate::rules::{Meeting, Scoring};
use crate::{Command, Error, Input, Number, Rules, Scale, read};

struct Cells {
    cells: Vec<f64>,
    columns: usize,
    scale: Option<Scale>,
    units: read::Units,
    doubles: Vec<Option<usize>>,
    minimize: bool,
    first_forbidden: Option<Place>,
}

pub(super) fn load(job: &mut Job, input: &Input, command: Command) -> Result<Contest, Error> {
    if job.request.ours.is_some() || !job.request.theirs.is_empty() {
        return Err(Error::bad_input("--table takes the place of both rosters")
            .with_hint("beside a table, costs and groups are given with --roster FILE"));
    }
    if let Some(rules) = job.options.rules.filter(|&rules| rules != Rules::Table) {
        return Err(Error::bad_input(format!(
            "the {rules} rules take two rosters, not --table"
        )));
    }
    job.rules = Rules::Table;
    let grid = read::table(input, job.options, &mut job.remarks)?;
    let minimize = job.options.minimize;
    if minimize && grid.scale.is_some_and(|scale| scale != Scale::Sign) {
        (job.remarks).note("With --minimize, a cell is our chance of losing.");
    }
    if grid.scale == Some(Scale::Twenty) && job.options.process != Some(crate::Process::Pairing) {
        (job.remarks)
            .note("Where a game's chance is needed, it is taken as its share of the 20 points.");
    }
    Contest::check_sides(command, grid.ours.len(), grid.theirs.len())?;
    let mut ours = Squad::named(grid.ours);
    attach_roster(job, command, &mut ours)?;
    Ok(Contest {
        ours,
        scoring: Box::new(Cells {
            cells: grid.cells,
            columns: grid.theirs.len(),
            scale: grid.scale,
            units: grid.units,
            doubles: grid.doubles,
            minimize,
            first_forbidden: grid.first_forbidden,
        }),
        theirs: Rivals::pooled([(input.title().to_owned(), grid.theirs)]),
        minimize,
    })
}

impl Scoring for Cells {
    fn meet(&self, ours: usize, theirs: usize) -> Option<Meeting> {
        let cell = self.cells[ours * self.columns + theirs];
        if cell == Table::FORBIDDEN {
            return None;
        }
        let score = Number::from(cell);
        let share = |whole: f64| if self.minimize { whole - cell } else { cell } / whole;
        let win = match self.scale {
            None => 0.0,
            Some(Scale::One) => share(1.0),
            Some(Scale::Ten) => share(10.0),
            Some(Scale::Twenty) => share(20.0),
            Some(Scale::Hundred) => share(100.0),
            Some(Scale::Sign) => {
                let gain = if self.minimize { -score } else { score };
                return Some(Meeting::decided(score, gain.compare(Number::ZERO)));
            }
        };
        Some(Meeting {
            score,
            win,
            draw: 0.0,
        })
    }

    fn knows_chances(&self) -> bool {
        self.scale.is_some()
    }

    fn double(&self, ours: usize) -> Option<usize> {
        self.doubles[ours]
    }

    fn units(&self) -> Option<read::Units> {
        Some(self.units)
    }

    fn forbidden_pair(&self) -> Option<Error> {
        let error =
            Error::bad_input("pick needs a score for every pair, and this one is forbidden");
        let hint = "give the pair a score, leave its row out with --ours, or use lineup";
        Some(error.at(self.first_forbidden.clone()?).with_hint(hint))
    }
}
