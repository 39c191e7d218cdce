//! How a roster reads.

use super::pokemon_report;
use crate::Rules;
use crate::answer::{Fighter, Roster};
use crate::common::figures::counted;
use crate::report::Report;
use crate::report::document::{Column, Document, Span, Table, spans};

type Cell = for<'a> fn(&'a Fighter) -> Option<Span<'a>>;

const FIELDS: [(&str, Cell); 11] = [
    ("name", |it| Some(Span::from(&it.name))),
    ("strength", |it| it.strength.map(Span::number)),
    ("type1", |it| it.type1.as_ref().map(Span::from)),
    ("type2", |it| it.type2.as_ref().map(Span::from)),
    ("hp", |it| it.hp.map(Span::number)),
    ("damage", |it| it.damage.map(Span::number)),
    ("speed", |it| it.speed.map(Span::number)),
    ("rating", |it| it.rating.map(Span::number)),
    ("cost", |it| it.cost.map(Span::number)),
    ("weight", |it| it.weight.map(Span::number)),
    ("group", |it| {
        (!it.groups.is_empty()).then(|| it.groups.join("; ").into())
    }),
];

/// A column for each field that any of the fighters has.
fn table<'a>(fighters: Vec<&'a Fighter>) -> Table<'a> {
    let (mut columns, mut cells) = (Vec::new(), Vec::new());
    for (title, cell) in FIELDS {
        if let Some(sample) = fighters.iter().find_map(|fighter| cell(fighter)) {
            columns.push(
                sample
                    .figure
                    .map_or(Column::text(title), |_| Column::figure(title)),
            );
            cells.push(cell);
        }
    }
    Table::new(columns, fighters.len(), move |index| {
        let row = cells.iter().map(|cell| cell(fighters[index]));
        row.map(|cell| cell.unwrap_or_else(Span::empty)).collect()
    })
}

impl Report for Roster {
    fn describe<'a>(&'a self, rules: Rules, document: &mut Document<'a>) {
        for team in &self.teams {
            let count = counted(team.fighters.len() as i64, "fighter", "fighters");
            document.heading(spans![&team.name, ": ", count]);
            match rules {
                Rules::Pokemon => pokemon_report::describe(team, document),
                _ => document.table(table(team.fighters.iter().collect())),
            }
        }
    }

    fn paste(&self) -> Option<String> {
        super::paste::write(&self.teams)
    }

    fn sheet(&self) -> Table<'_> {
        pokemon_report::sheet(&self.teams)
            .unwrap_or_else(|| table(self.teams.iter().flat_map(|team| &team.fighters).collect()))
    }
}
