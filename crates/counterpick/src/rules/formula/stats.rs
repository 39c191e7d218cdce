//! The columns that the formulas name, read from every roster.

use crate::Error;
use crate::common::limits::{FORMULA_HP, with_commas};
use crate::common::names::listed;
use crate::common::remarks::Remarks;
use crate::read::{Roster, RosterField};

/// The stats read so far. Two names for one column are one stat.
pub(super) struct Stats<'a> {
    rosters: Vec<&'a Roster>,
    /// For each stat, its column in each roster.
    columns: Vec<Vec<usize>>,
    /// For each fighter of all the rosters, its stats.
    pub(super) rows: Vec<Vec<f64>>,
}

impl<'a> Stats<'a> {
    pub(super) fn new(rosters: Vec<&'a Roster>) -> Self {
        Self {
            rows: vec![Vec::new(); rosters.iter().map(|it| it.len()).sum()],
            columns: Vec::new(),
            rosters,
        }
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.rosters.iter().any(|it| it.has_stat(name))
    }

    /// Each stat's column in the first roster.
    pub(super) fn first_columns(&self) -> Vec<usize> {
        self.columns.iter().map(|it| it[0]).collect()
    }

    /// The index of the stat that `name` stands for.
    pub(super) fn index(&mut self, name: &str, remarks: &mut Remarks) -> Result<usize, Error> {
        let columns = self.rosters.iter().map(|it| it.stat_column(name, remarks));
        let columns = columns.collect::<Result<Vec<_>, _>>()?;
        if let Some(index) = self.columns.iter().position(|it| *it == columns) {
            return Ok(index);
        }
        let mut rows = self.rows.iter_mut();
        for (roster, &column) in self.rosters.iter().zip(&columns) {
            let values = roster.stat(column, remarks)?;
            (values.into_iter().zip(&mut rows)).for_each(|(value, row)| row.push(value));
        }
        self.columns.push(columns);
        Ok(self.columns.len() - 1)
    }

    /// The index of the hit points, which are checked.
    pub(super) fn hp(&mut self, remarks: &mut Remarks) -> Result<usize, Error> {
        let index = self.index(RosterField::Hp.as_str(), remarks)?;
        let places = (self.rosters.iter()).flat_map(|&it| (0..it.len()).map(move |row| (it, row)));
        match places
            .zip(&self.rows)
            .find(|(_, stats)| whole_hp(stats[index]).is_none())
        {
            Some(((roster, row), stats)) => Err(Error::bad_input(format!(
                "hp must be above 0 and at most {}, not {}",
                with_commas(FORMULA_HP),
                stats[index]
            ))
            .at(roster.place(row, RosterField::Hp))),
            None => Ok(index),
        }
    }

    /// The refusal of a name that is no column, nor any of the `others` that a formula may use.
    pub(super) fn unknown(&self, name: &str, others: &[&str]) -> Error {
        let own = self.rosters[0].stat_names();
        let targets = own.iter().map(|it| format!("target_{it}"));
        let others = others.iter().map(|&it| it.to_owned());
        let known: Vec<String> = own.iter().cloned().chain(targets).chain(others).collect();
        Error::bad_input(format!("there is no column \"{name}\""))
            .with_hint(format!("the columns are {}", listed(&own)))
            .suggesting(name, known.iter().map(String::as_str))
    }
}

/// Damage is whole, so part of a hit point takes a whole one to remove.
pub(super) fn whole_hp(hp: f64) -> Option<usize> {
    (hp > 0.0 && hp <= FORMULA_HP as f64).then(|| hp.ceil() as usize)
}
