//! A Pokémon's set in words.

use crate::answer::{PokemonSet, PokemonStats};
use crate::report::document::{Document, Span, spans};

pub(crate) const STATS: [&str; 6] = ["HP", "Atk", "Def", "SpA", "SpD", "Spe"];

pub(crate) fn in_order(stats: PokemonStats) -> [u16; 6] {
    [
        stats.hp, stats.atk, stats.def, stats.spa, stats.spd, stats.spe,
    ]
}

/// Both Pokémon of a duel, and the Megas that they become on its first turn.
pub(crate) fn cards<'a>(
    both: [(&'a str, &'a PokemonSet); 2],
    megas: &'a [PokemonSet],
    document: &mut Document<'a>,
) {
    for (name, set) in both {
        card(name, set, document);
    }
    for mega in megas {
        let facts = [Some(mega.types.join("/")), mega.ability.clone()];
        let facts: Vec<_> = facts.into_iter().flatten().collect();
        let title = spans![
            "Fights as ",
            Span::strong(&mega.species),
            ": ",
            facts.join(", ")
        ];
        document.card(title, vec![spans![stat_line(mega)]]);
    }
}

fn stat_line(set: &PokemonSet) -> String {
    let stats = in_order(set.stats).into_iter().zip(STATS);
    let stats: Vec<_> = stats
        .map(|(value, stat)| format!("{value} {stat}"))
        .collect();
    stats.join(" / ")
}

pub(crate) fn card<'a>(name: &'a str, set: &'a PokemonSet, document: &mut Document<'a>) {
    let mut facts = Vec::new();
    facts.extend(set.nickname.as_ref().map(|_| set.species.clone()));
    facts.push(format!("level {}", set.level));
    facts.push(set.types.join("/"));
    facts.extend(set.ability.clone());
    facts.extend(set.ability.as_ref().map(|_| set.nature.to_owned()));
    facts.extend(set.item.as_ref().map(|item| format!("holds {item}")));
    facts.extend((set.start_hp < set.stats.hp).then(|| format!("starts on {} HP", set.start_hp)));
    facts.extend(set.status.map(str::to_owned));
    let moves = if set.moves.is_empty() {
        "No moves".to_owned()
    } else {
        set.moves.join(", ")
    };
    let title = spans![Span::strong(name), ": ", facts.join(", ")];
    document.card(title, vec![spans![stat_line(set)], spans![moves]]);
}
