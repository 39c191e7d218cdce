//! Duels of real sets, with battles recorded from Showdown's simulator by `conformance/duel/judge.mjs --record`.

use counterpick_pokemon::duel::{Setup, Start};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Bout, dex, lines, set};

#[derive(Deserialize)]
struct Record {
    generation: String,
    ours: Value,
    theirs: Value,
    lines: [Vec<u8>; 2],
    battles: f64,
    wins: f64,
    /// Each `[turn, our HP, their HP]` of a few of the battles.
    moments: Vec<[u16; 3]>,
}

fn records() -> impl Iterator<Item = Record> {
    include_str!("../../fixtures/duels.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
}

impl Record {
    fn bout(&self) -> Bout {
        let dex = dex(&self.generation);
        let [ours, theirs] =
            [&self.ours, &self.theirs].map(|json| set(&dex, &json!([json]).to_string()));
        let start = Start::fresh(&dex, &ours, None, None);
        Bout {
            dex,
            ours,
            theirs,
            start,
            terms: Setup::default(),
        }
    }
}

pub(super) fn bouts() -> impl Iterator<Item = Bout> {
    records().map(|record| record.bout())
}

#[test]
fn recorded_battles_are_possible_and_won_as_often_as_we_say() {
    assert!(records().count() >= 250);
    for record in records() {
        let (bout, [ours, theirs]) = (record.bout(), &record.lines);
        let name = format!(
            "{} against {} in {}",
            record.ours["species"], record.theirs["species"], record.generation
        );
        let win = bout.play(ours, theirs).chances.win;
        let tolerance = if win == 1.0 {
            0.0
        } else {
            4.0 * (win * (1.0 - win) / record.battles).sqrt() + 0.002
        };
        assert!(
            (record.wins / record.battles - win).abs() <= tolerance,
            "{name}: {win}, but {} wins",
            record.wins
        );
        let chances = bout
            .duel()
            .chances_of(lines(ours, theirs), &record.moments, 1)
            .unwrap();
        for (moment, chance) in record.moments.iter().zip(chances) {
            assert!(chance > 0.0, "{name}: {moment:?} is called impossible");
        }
    }
}
