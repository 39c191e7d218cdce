//! Every entry of the dex has its place in the coverage table, and `docs/coverage.md` shows that table.

use std::{collections::BTreeMap, fmt::Write, fs, path::Path};

use counterpick_pokemon::{
    dex::{Ability, Dex, Entry, Generation, Item, Move, MoveTraits},
    duel::scope::{is_beyond, is_beyond_ability, is_unused},
    engine::coverage::{Coverage, classify_ability, classify_item, classify_move},
};

/// For each remark, the entries that it is made of, with the generations in which it holds and in which they exist.
type Remarks = BTreeMap<String, BTreeMap<String, Vec<Generation>>>;

const MISSING: &str = "Missing";
const MODELLED: &str = "Modelled";
const UNUSED: &str = "Modelled, but in no line of a duel";
const BEYOND: &str = "Modelled in whole battles, and missing from duels";

fn remarks<E: Entry>(classify: impl Fn(&Dex, E) -> Option<String>) -> Remarks {
    let mut remarks = Remarks::new();
    for generation in Generation::all() {
        let dex = Dex::new(generation);
        for id in dex.all::<E>().filter(|&id| !dex.name(id).is_empty()) {
            let remark = classify(&dex, id).unwrap_or_else(|| "Unclassified".to_owned());
            remarks
                .entry(remark)
                .or_default()
                .entry(dex.name(id).to_owned())
                .or_default()
                .push(generation);
        }
    }
    remarks.remove("");
    remarks
}

fn remark(coverage: Coverage) -> String {
    match coverage {
        Coverage::Modelled => MODELLED.to_owned(),
        Coverage::Missing => MISSING.to_owned(),
        Coverage::Irrelevant(reason) => format!("Irrelevant, because {reason}"),
    }
}

fn tables() -> [(&'static str, Remarks); 3] {
    let of_move = |dex: &Dex, id: Move| match dex
        .move_data(id)
        .traits
        .intersects(MoveTraits::IS_Z | MoveTraits::IS_MAX)
    {
        true => Some(String::new()),
        false if is_beyond(id) => Some(BEYOND.to_owned()),
        false if is_unused(dex, id) => Some(UNUSED.to_owned()),
        false => classify_move(dex, id).map(remark),
    };
    [
        (
            "Abilities",
            remarks(|dex, id: Ability| match is_beyond_ability(id) {
                true => Some(BEYOND.to_owned()),
                false => classify_ability(dex, id).map(remark),
            }),
        ),
        (
            "Items",
            remarks(|dex, id: Item| classify_item(dex, id).map(remark)),
        ),
        ("Moves", remarks(of_move)),
    ]
}

#[test]
fn every_entry_is_modelled_irrelevant_or_missing() {
    let unclassified: Vec<String> = tables()
        .iter()
        .filter_map(|(_, remarks)| Some(listing(remarks, remarks.get("Unclassified")?)))
        .collect();
    assert!(
        unclassified.is_empty(),
        "give each a row, or a place in engine/coverage/lists.rs: {unclassified:#?}"
    );
}

/// An entry's generations are given only if it is also listed elsewhere.
fn listing(all: &Remarks, entries: &BTreeMap<String, Vec<Generation>>) -> String {
    let entry = |(name, generations): (&String, &Vec<Generation>)| {
        let places = all
            .values()
            .filter(|entries| entries.contains_key(name))
            .count();
        let short = |generation: &Generation| {
            if generation.is_champions() {
                "C".to_owned()
            } else {
                generation.number().to_string()
            }
        };
        if places == 1 {
            name.clone()
        } else {
            format!(
                "{name} ({})",
                generations.iter().map(short).collect::<Vec<_>>().join(" ")
            )
        }
    };
    entries.iter().map(entry).collect::<Vec<_>>().join(", ")
}

fn page() -> String {
    let mut page = String::from(
        "# What battles cover\n\n\
        Every ability, item and move is modelled, irrelevant to a single battle, or missing. A [battle](battles.md) or a\n\
        [duel](duels.md) that involves a missing one names it in `unmodelled`. A move that is in no line of a duel goes in\n\
        its `unused_moves`. Z-Moves and Max Moves are never used. Where an entry stands in two lists, its generations\n\
        follow it, with C for Champions.\n\n\
        This page is written from the engine's tables by `UPDATE_COVERAGE=1 cargo test -p counterpick-pokemon coverage`.\n",
    );
    for (kind, remarks) in tables() {
        write!(page, "\n## {kind}\n").unwrap();
        let mut sections: Vec<_> = remarks.iter().collect();
        sections.sort_by_key(|(remark, _)| (*remark != MISSING, *remark == MODELLED));
        for (remark, entries) in sections {
            let mut list = listing(&remarks, entries);
            if entries.len() > 60 && remark != MISSING {
                list = format!("<details><summary>Show them</summary>\n\n{list}\n\n</details>");
            }
            write!(page, "\n### {remark} ({})\n\n{list}\n", entries.len()).unwrap();
        }
    }
    page
}

#[test]
fn the_coverage_page_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/coverage.md");
    if std::env::var_os("UPDATE_COVERAGE").is_some() {
        fs::write(&path, page()).unwrap();
    }
    assert!(
        fs::read_to_string(path).is_ok_and(|written| written == page()),
        "run this test with UPDATE_COVERAGE=1"
    );
}
