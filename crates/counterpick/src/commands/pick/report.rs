//! How a team reads.

use crate::Rules;
use crate::answer::Pick;
use crate::common::names::joined;
use crate::report::Report;
use crate::report::document::{Column, Document, Span, Table, spans};
use crate::report::duel::{caveat_legend, line, marked_chance};
use crate::report::heat_map::Marks;
use crate::report::verdict::{Verdict, describe_other_teams};

impl Report for Pick {
    fn describe<'a>(&'a self, rules: Rules, document: &mut Document<'a>) {
        document.heading(spans!["Bring ", joined(&self.team)]);
        let verdict = Verdict {
            objective: self.objective,
            target: None,
            points: None,
            value: self.value,
            optimal: self.optimal,
            bound: self.bound,
        };
        let cost = self.cost.map(|cost| spans!["Cost: ", Span::number(cost)]);
        document.paragraph([verdict.line()].into_iter().chain(cost));
        if !self.shares.is_empty() {
            let columns = vec![Column::text("Member"), Column::figure("Total")];
            document.table(Table::new(columns, self.team.len(), |index| {
                spans![&self.team[index], Span::number(self.shares[index])]
            }));
        }
        if let Some(first) = self.best_against.first() {
            let mut columns = vec![Column::text("Rival"), Column::text("Best answer")];
            let shows_score = rules != Rules::Pokemon;
            columns.extend(shows_score.then(|| Column::figure("Score")));
            columns.extend(first.duel.as_ref().map(|_| Column::text("Use")));
            columns.extend(first.win.map(|_| Column::figure("Win")));
            document.table(Table::of(columns, &self.best_against, move |best| {
                let mut row = spans![&best.theirs, &best.ours];
                row.extend(shows_score.then(|| Span::number(best.score)));
                let duel = best.duel.as_deref();
                row.extend(duel.map(|it| line(&it.our_line).into()));
                row.extend(best.win.map(|win| marked_chance(win, duel)));
                row
            }));
        }
        let duels = self.best_against.iter().filter_map(|it| it.duel.as_deref());
        document.paragraph(caveat_legend(duels));
        describe_other_teams(&self.alternatives, self.objective, document);
    }

    fn sheet(&self) -> Table<'_> {
        let columns = vec![
            Column::figure("rank"),
            Column::text("name"),
            Column::figure("value"),
        ];
        let size = self.team.len();
        Table::new(
            columns,
            size * (1 + self.alternatives.len()),
            move |index| {
                let (team, value) = match index / size {
                    0 => (&self.team, self.value),
                    rank => (
                        &self.alternatives[rank - 1].team,
                        self.alternatives[rank - 1].value,
                    ),
                };
                let rank = Span::number(((index / size + 1) as i64).into());
                spans![rank, &team[index % size], Span::number(value)]
            },
        )
    }

    fn marks(&self) -> Marks<'_> {
        let pairs = self.best_against.iter().map(|it| (&it.ours, &it.theirs));
        Marks::of_pairs(pairs).with_team(&self.team)
    }
}
