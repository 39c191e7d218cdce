//! A hack whose trainer nobody has written down. `conformance/trainers/unknown.mjs` is the check at its full size.

use serde_json::Value;

use crate::support::{Folder, repository};

/// Playbooks differ so much in this that the mean of a few says little.
const SEEDS: u8 = 8;

/// Without its header, so that it can stand on either side.
fn team(boss: &str) -> String {
    let paste = Folder::with(&[]).run(&format!("roster run-and-bun/{boss} --format paste"));
    paste.answer().split_once("\n\n").unwrap().1.to_owned() + "\n"
}

/// The bound of 3 points is for the mean of many bosses. One boss may be well out.
#[test]
fn a_plan_mostly_wins_against_a_trainer_that_it_did_not_know() {
    let dex = repository().join("crates/games/data/run-and-bun/dex.toml");
    let folder = Folder::with(&[
        ("dex.toml", &std::fs::read_to_string(dex).unwrap()),
        ("box.txt", &team("wattson")),
        ("unknown.txt", &team("brawly")),
        (
            "known.txt",
            &format!("AI: run_and_bun\n\n{}", team("brawly")),
        ),
    ]);
    let plan = |rest: &str| -> Value {
        folder.json(&format!(
            "plan box.txt {rest} --game sword --dex dex.toml --switch set --level 19 --battles 1000"
        ))
    };
    let (mut stated, mut won) = (0.0, 0.0);
    for seed in 0..SEEDS {
        let planned = plan(&format!("unknown.txt --effort 0.02 --seed {seed}"));
        std::fs::write(folder.path().join("plan.json"), planned.to_string()).unwrap();
        let followed = plan("known.txt --follow plan.json");
        assert!(followed["warnings"].to_string().contains("Run & Bun"));
        stated += planned["value"].as_f64().unwrap() / f64::from(SEEDS);
        won += followed["value"].as_f64().unwrap() / f64::from(SEEDS);
    }
    assert!(won > 0.65 && stated < won + 0.15, "{stated} {won}");
}

#[test]
fn a_hacks_trainer_is_not_lent_to_a_game_whose_own_is_known() {
    let onix = "Onix\n- Tackle\n";
    let lent = format!("AI: run_and_bun\n\n{onix}");
    let folder = Folder::with(&[("box.txt", onix), ("boss.txt", &lent)]);
    (folder.run("plan box.txt boss.txt --game platinum")).assert_refused(2, &["run_and_bun"]);
}
