//! What a release promised: its manual's commands and routes still work, and the files that it stored open whole.
//!
//! Each release has a folder. The page's saved work is opened by the browser tests.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::serve::server::Server;
use crate::support::{repository, run_in};

fn folder() -> PathBuf {
    repository().join("crates/cli/tests/it/releases")
}

fn stored(file: &str) -> String {
    std::fs::read_to_string(folder().join(file)).unwrap()
}

fn ask(arguments: &str) -> Value {
    run_in(&folder(), &format!("{arguments} --format json"), "").json()
}

#[test]
fn the_released_manuals_commands_and_routes_work() {
    for command in stored("255eeff/manual.txt").lines() {
        let run = run_in(&repository(), command, "");
        assert_eq!(run.status, 0, "{command}: {}", run.stderr);
        assert!(!run.stdout.contains("has no effect"), "{command}");
    }

    let server = Server::start(&[]);
    let club = json!({"ours": "name,rating\nAda,1820\nBo,1640", "theirs": "name,rating\nCy,1900\nDee,1500"});
    let battle = json!({"ours": stored("box.txt"), "theirs": stored("boss.txt"),
        "options": {"gen": 4, "in_game": true, "switch": "hit", "time_limit": 0}});
    let table = json!({"table": ",X,Y\nA,60%,45%\nB,70%,40%", "options": {"process": "conquest"}});
    let alone = json!({"ours": "name,rating\nAda,1820\nBo,1640"});
    #[rustfmt::skip]
    let routes = [
        ("plan?heat_map=true", &club, "/heat_map/rows/0/cells/0/label"),
        ("plan", &battle, "/fights/1/theirs"),
        ("pick", &club, "/team/0"),
        ("lineup?wording=keywords", &club, "/pairs/0/ours"),
        ("matchups", &club, "/win/0/0"),
        ("attack", &battle, "/attackers/0/hits"),
        ("duel?ours=Star&theirs=Lucario", &battle, "/win_by_turn"),
        ("draft", &table, "/mix/0/choice"),
        ("balance", &alone, "/fighters/0/share"),
        ("roster", &alone, "/teams/0/fighters/0/name"),
        ("trainers", &json!({"ours": {"name": "platinum", "text": "platinum"}}), "/trainers/0/team"),
        ("advise", &json!({"ours": stored("255eeff/position.json"), "options": {"predict": true}}), "/their_choices/0"),
    ];
    for (route, body, field) in routes {
        let (status, answer) = server.json(route, body);
        assert!(
            status == 200 && answer.pointer(field).is_some(),
            "{route}: {answer}"
        );
    }
}

fn without_reasons(playbook: &Value) -> Value {
    match playbook {
        Value::Array(items) => items.iter().map(without_reasons).collect(),
        Value::Object(fields) => (fields.iter())
            .filter(|(key, _)| {
                !["why", "worth", "faints_saved", "send_why"].contains(&key.as_str())
            })
            .map(|(key, value)| (key.clone(), without_reasons(value)))
            .collect(),
        other => other.clone(),
    }
}

#[test]
fn a_file_of_each_stored_format_opens_whole() {
    for file in ["6def49e/plan.json", "255eeff/plan.json"] {
        let lines = |plan: &Value| {
            let fights = plan["fights"].as_array().unwrap().iter();
            let lines = fights.map(|it| json!([it["ours"], it["theirs"], it["our_line"]]));
            (plan["team"].clone(), Vec::from_iter(lines))
        };
        let followed = ask(&format!(
            "plan box.txt boss.txt --gen 4 --follow {file} --battles 50"
        ));
        assert_eq!(lines(&followed), lines(&stored(file).parse().unwrap()));
    }

    let written: Value = stored("255eeff/playbook.json").parse().unwrap();
    let followed = ask("plan box.txt platinum/aaron --follow 255eeff/playbook.json --battles 50");
    assert_eq!(without_reasons(&followed["playbook"]), written["playbook"]);

    // Its Garchomp is below a quarter of its HP, with a Full Restore in the bag.
    let advice = ask("advise 255eeff/position.json --predict");
    assert_eq!(advice["id"], "stored");
    assert_eq!(advice["their_choices"][0]["choice"], "item Full Restore");

    let patch = "--gen 4 --dex 6def49e/patch.toml";
    let fighters = &ask(&format!("roster 6def49e/hacked.txt {patch}"))["teams"][0]["fighters"];
    assert_eq!(fighters[0]["types"], json!(["Ground", "Dragon"]));
    assert_eq!(fighters[0]["moves"], json!(["Dune Fang", "Sure Cut"]));
    assert_eq!(fighters[2]["types"], json!(["Fairy"]));
    let hit = ask(&format!("damage Sandwyrm 'Dune Fang' Clefable {patch}"));
    assert_eq!(hit["hits"].as_array().unwrap().len(), 2);
}
