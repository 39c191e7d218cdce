//! A Pokémon's order of attack, with each move's damage and KO chances.

use crate::answer::{Attacker, Strike};
use crate::common::figures::percent;
use crate::common::names::listed;
use crate::report::document::{Column, Document, Span, Table, Tone, spans};
use crate::report::duel::damage_range;

pub(crate) fn describe<'a>(attacker: &'a Attacker, document: &mut Document<'a>) {
    if !attacker.order.is_empty() {
        let columns = vec![
            Column::text("Target"),
            Column::text("Move"),
            Column::figure("Damage"),
            Column::figure("Hits"),
            Column::text("KO, with misses and crits"),
        ];
        document.table(Table::of(columns, &attacker.order, row));
    }
    if !attacker.out_of_reach.is_empty() {
        let text = format!(
            "No sure KO in ten uses: {}.",
            listed(&attacker.out_of_reach)
        );
        document.paragraph([spans![Span::new(text, Tone::Caution)]]);
    }
}

fn row(strike: &Strike) -> Vec<Span<'_>> {
    let Some(detail) = &strike.pokemon else {
        return spans![&strike.target, "", "", strike.hits.to_string(), ""];
    };
    let within = |uses: u64| {
        let chance = *detail.ko.get(usize::try_from(uses).ok()?.checked_sub(1)?)?;
        (chance > 0.0).then(|| format!("{} in {uses}", percent(chance)))
    };
    let chances: Vec<_> = [strike.hits - 1, strike.hits]
        .into_iter()
        .filter_map(within)
        .collect();
    let mark = match (detail.samples.is_some(), detail.unmodelled.is_empty()) {
        (false, true) => "",
        (false, false) => " ?",
        (true, true) => " ~",
        (true, false) => " ~?",
    };
    spans![
        &strike.target,
        &detail.attack,
        detail.damage.as_ref().map(damage_range).unwrap_or_default(),
        strike.hits.to_string(),
        chances.join(", ") + mark,
    ]
}
