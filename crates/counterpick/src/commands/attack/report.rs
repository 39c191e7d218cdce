//! How an order of attack reads.

use crate::answer::{Attack, Strike};
use crate::common::figures::{counted, number};
use crate::report::Report;
use crate::report::document::{Column, Document, Span, Table, spans};
use crate::{Number, Rules};

fn hits(strike: &Strike) -> Span<'static> {
    Span::number(Number::Integer(strike.hits.into()))
}

impl Report for Attack {
    fn describe<'a>(&'a self, rules: Rules, document: &mut Document<'a>) {
        for attacker in &self.attackers {
            let cost = format!(
                ": {}, taking {} damage",
                counted(attacker.hits, "hit", "hits"),
                number(attacker.damage_taken)
            );
            document.heading(spans![&attacker.name, cost]);
            if rules == Rules::Pokemon {
                super::pokemon_report::describe(attacker, document);
                continue;
            }
            let columns = vec![
                Column::figure("Order"),
                Column::text("Target"),
                Column::figure("Hits"),
            ];
            document.table(Table::new(columns, attacker.order.len(), |index| {
                let strike = &attacker.order[index];
                spans![(index + 1).to_string(), &strike.target, hits(strike)]
            }));
        }
    }

    fn sheet(&self) -> Table<'_> {
        let columns = vec![
            Column::text("name"),
            Column::text("target"),
            Column::figure("hits"),
        ];
        let rows: Vec<_> = (self.attackers.iter())
            .flat_map(|attacker| attacker.order.iter().map(move |strike| (attacker, strike)))
            .collect();
        Table::new(columns, rows.len(), move |index| {
            let (attacker, strike) = rows[index];
            spans![&attacker.name, &strike.target, hits(strike)]
        })
    }
}
