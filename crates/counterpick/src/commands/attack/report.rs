//! How an order of attack reads.

use crate::answer::{Attack, Strike};
use crate::common::figures::{counted, number};
use crate::common::names::listed;
use crate::report::document::{Column, Document, Span, Table, spans};
use crate::report::{Report, formula};
use crate::{Number, Rules};

/// The hits, and where they are random also the mean and the most.
fn hits<'a>(strike: &Strike, unbounded: &'a str) -> Vec<Span<'a>> {
    let whole = |hits: u64| Span::number(Number::Integer(hits.into()));
    let mut cells = vec![whole(strike.hits)];
    if let Some(counts) = strike.counts {
        cells.push(Span::number(counts.expected_hits.into()));
        cells.push(counts.most_hits.map_or(unbounded.into(), whole));
    }
    cells
}

impl Report for Attack {
    fn describe<'a>(&'a self, rules: Rules, document: &mut Document<'a>) {
        for attacker in &self.attackers {
            let damage = number(attacker.damage_taken);
            let cost = match attacker.counts {
                Some(_) if attacker.order.is_empty() => " can fell nobody".into(),
                Some(it) => format!(
                    ": {}, taking {damage} damage on average",
                    formula::hits(attacker.hits, it.expected_hits, it.most_hits)
                ),
                None => format!(
                    ": {}, taking {damage} damage",
                    counted(attacker.hits, "hit", "hits")
                ),
            };
            document.heading(spans![&attacker.name, cost]);
            if rules == Rules::Pokemon {
                super::pokemon_report::describe(attacker, document);
                continue;
            }
            if !attacker.out_of_reach.is_empty() {
                document.paragraph([spans![
                    "It does no harm to ",
                    listed(&attacker.out_of_reach),
                    ", whom the figures leave out."
                ]]);
            }
            if attacker.order.is_empty() {
                continue;
            }
            let mut columns = vec![Column::figure("Order"), Column::text("Target")];
            let titles = if attacker.counts.is_some() {
                &["Fewest hits", "Expected", "Most"][..]
            } else {
                &["Hits"]
            };
            columns.extend(titles.iter().map(|&it| Column::figure(it)));
            document.table(Table::new(columns, attacker.order.len(), |index| {
                let strike = &attacker.order[index];
                [
                    spans![(index + 1).to_string(), &strike.target],
                    hits(strike, "no limit"),
                ]
                .concat()
            }));
        }
    }

    fn sheet(&self) -> Table<'_> {
        let mut columns = vec![
            Column::text("name"),
            Column::text("target"),
            Column::figure("hits"),
        ];
        if self.attackers.iter().any(|it| it.counts.is_some()) {
            columns.extend(["expected_hits", "most_hits"].map(Column::figure));
        }
        let rows: Vec<_> = (self.attackers.iter())
            .flat_map(|attacker| attacker.order.iter().map(move |strike| (attacker, strike)))
            .collect();
        Table::new(columns, rows.len(), move |index| {
            let (attacker, strike) = rows[index];
            [spans![&attacker.name, &strike.target], hits(strike, "")].concat()
        })
    }
}
