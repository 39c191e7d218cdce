//! How a list of trainers reads.

use crate::Rules;
use crate::answer::{ListedTrainer, Trainers};
use crate::common::figures::counted;
use crate::report::Report;
use crate::report::document::{Column, Document, Table, spans};

fn team(trainer: &ListedTrainer) -> String {
    let member = |(species, level): (&String, &Option<u8>)| match level {
        Some(level) => format!("{species} {level}"),
        None => species.clone(),
    };
    let members: Vec<_> = trainer
        .team
        .iter()
        .zip(&trainer.levels)
        .map(member)
        .collect();
    members.join(", ")
        + if trainer.double {
            " (double battle)"
        } else {
            ""
        }
}

impl Report for Trainers {
    fn describe<'a>(&'a self, _: Rules, document: &mut Document<'a>) {
        document.heading(spans![counted(
            self.trainers.len() as i64,
            "trainer",
            "trainers"
        )]);
        if !self.trainers.is_empty() {
            document.table(self.sheet());
        }
    }

    fn sheet(&self) -> Table<'_> {
        let columns = ["name", "team"].map(Column::text).to_vec();
        Table::new(columns, self.trainers.len(), move |index| {
            let trainer = &self.trainers[index];
            spans![&trainer.name, team(trainer)]
        })
    }
}
