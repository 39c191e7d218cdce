//! `matchups`: the whole table.

use crate::answer::Matchups;
use crate::job::Job;
use crate::report::Report;
use crate::report::document::{Block, Column, Document, Span, Table, spans};
use crate::report::duel::caveat_legend;
use crate::report::heat_map::{HeatMap, Marks};
use crate::{Command, Error, Rules, rules};

pub(super) fn run(job: &mut Job) -> Result<Matchups, Error> {
    let matchups = rules::load(job, Command::Matchups)?.matchups(job.pace)?;
    job.backdrop = Some(matchups.clone());
    Ok(matchups)
}

impl Report for Matchups {
    fn describe<'a>(&'a self, _rules: Rules, document: &mut Document<'a>) {
        let map = HeatMap::new(self, Marks::default());
        document.heading(spans![map.caption()]);
        document.blocks.push(Block::HeatMap(map));
        document.paragraph(caveat_legend(self.duels.iter().flatten().flatten()));
    }

    /// The scores, in the form that `--table` reads.
    fn sheet(&self) -> Table<'_> {
        let mut columns = vec![Column::text("name")];
        columns.extend(self.theirs.iter().map(Column::figure));
        Table::new(columns, self.ours.len(), |row| {
            let cell = |column| match self.score.get(row, column) {
                Some(score) => Span::number(score.into()),
                None => "x".into(),
            };
            let mut cells = spans![&self.ours[row]];
            cells.extend((0..self.theirs.len()).map(cell));
            cells
        })
    }
}
