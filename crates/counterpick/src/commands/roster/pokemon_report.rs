//! Pokémon as they were read: a card each for people, a row each for a spreadsheet.

use crate::Number;
use crate::answer::{PokemonSet, PokemonStats, Team};
use crate::report::document::{Column, Document, Span, Table, spans};

const STATS: [&str; 6] = ["HP", "Atk", "Def", "SpA", "SpD", "Spe"];

fn in_order(stats: PokemonStats) -> [u16; 6] {
    [
        stats.hp, stats.atk, stats.def, stats.spa, stats.spd, stats.spe,
    ]
}

pub(crate) fn describe<'a>(team: &'a Team, document: &mut Document<'a>) {
    for fighter in &team.fighters {
        if let Some(set) = &fighter.pokemon {
            card(&fighter.name, set, document);
        }
    }
}

fn card<'a>(name: &'a str, set: &'a PokemonSet, document: &mut Document<'a>) {
    let mut facts = Vec::new();
    facts.extend(set.nickname.as_ref().map(|_| set.species.clone()));
    facts.push(format!("level {}", set.level));
    facts.push(set.types.join("/"));
    facts.extend(set.ability.clone());
    facts.extend(set.ability.as_ref().map(|_| set.nature.to_owned()));
    facts.extend(set.item.as_ref().map(|item| format!("holds {item}")));
    facts.extend((set.start_hp < set.stats.hp).then(|| format!("starts on {} HP", set.start_hp)));
    facts.extend(set.status.map(str::to_owned));
    let stats = in_order(set.stats).into_iter().zip(STATS);
    let stats: Vec<_> = stats
        .map(|(value, stat)| format!("{value} {stat}"))
        .collect();
    let moves = if set.moves.is_empty() {
        "No moves".to_owned()
    } else {
        set.moves.join(", ")
    };
    let title = spans![Span::strong(name), ": ", facts.join(", ")];
    document.card(title, vec![spans![stats.join(" / ")], spans![moves]]);
}

/// `None` unless the teams hold Pokémon.
pub(crate) fn sheet(teams: &[Team]) -> Option<Table<'_>> {
    let rows = teams.iter().flat_map(|team| {
        let fighters = team.fighters.iter();
        fighters.map(move |it| Some((&team.name, &it.name, it.pokemon.as_deref()?)))
    });
    let rows: Vec<_> = rows.collect::<Option<_>>()?;
    let mut columns = [
        "team", "name", "species", "item", "ability", "nature", "moves",
    ]
    .map(Column::text)
    .to_vec();
    columns.push(Column::figure("level"));
    columns.extend(STATS.map(|stat| Column::figure(stat.to_lowercase())));
    Some(Table::new(columns, rows.len(), move |index| {
        let (team, name, set) = rows[index];
        let [item, ability] = [&set.item, &set.ability].map(|it| it.as_deref().unwrap_or_default());
        let mut cells = spans![
            team,
            name,
            &set.species,
            item,
            ability,
            set.nature,
            set.moves.join(", ")
        ];
        let figures = [set.level.into()].into_iter().chain(in_order(set.stats));
        cells.extend(figures.map(|it| Span::number(Number::Integer(it.into()))));
        cells
    }))
}
