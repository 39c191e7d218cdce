//! `advise --predict`, for one position and for a batch. The chances are those of the games' rules.

use serde_json::{Value, json};

use crate::support::{Folder, run_in};

fn position(game: &str, trainer: Value, rival: Value) -> Value {
    let mut theirs = trainer;
    theirs["team"] = json!([rival, {"species": "Onix", "level": 14, "moves": ["Tackle"]}]);
    let ours = json!({"team": [{"species": "Pidgey", "level": 10, "hp": 1}]});
    json!({"version": 1, "game": game, "ours": ours, "theirs": theirs})
}

fn geodude(hp: &str) -> Value {
    json!({"species": "Geodude", "level": 14, "hp": hp, "moves": ["Defense Curl", "Rock Throw"]})
}

fn choices(list: &Value) -> Vec<(&str, f64)> {
    let all = list.as_array().unwrap().iter();
    all.map(|it| {
        (
            it["choice"].as_str().unwrap(),
            it["chance"].as_f64().unwrap(),
        )
    })
    .collect()
}

fn predict(position: &Value) -> Value {
    Folder::with(&[("it.json", &position.to_string())]).json("advise it.json --predict")
}

#[test]
fn the_text_says_why_and_who_comes_next() {
    let text = position("gold", json!({}), geodude("100%")).to_string();
    let folder = Folder::with(&[("it.json", &text)]);
    let said = folder.run("advise it.json --predict").answer();
    for part in [
        "100% Rock Throw: sees a KO (+5)",
        "0% Defense Curl",
        "100% Onix: has no weakness to your types",
        "usual for the game's bosses",
    ] {
        assert!(said.contains(part), "no {part:?} in {said}");
    }
}

#[test]
fn items_switches_and_moves_share_the_chance() {
    let answer = predict(&position(
        "blue",
        json!({"trainer": "Misty"}),
        geodude("100%"),
    ));
    let expected = [("Rock Throw", 0.75), ("item X Defend", 0.25)];
    assert_eq!(choices(&answer["their_choices"]), expected);
    assert_eq!(answer["their_moves"], json!([0.0, 1.0]));
    assert_eq!(answer["kind"], "advice");

    let answer = predict(&position(
        "emerald",
        json!({"bag": ["Potion"]}),
        geodude("10%"),
    ));
    assert_eq!(choices(&answer["their_choices"]), [("item Potion", 1.0)]);

    let answer = predict(&position("platinum", json!({}), geodude("0%")));
    assert_eq!(choices(&answer["their_choices"]), [("switch 1", 1.0)]);
    assert_eq!(answer["their_choices"][0]["species"], "Onix");
}

#[test]
fn a_rival_that_is_locked_in_has_no_choice() {
    for (volatiles, expected) in [
        (json!({"lockedmove": "Defense Curl"}), "Defense Curl"),
        (json!({"mustrecharge": true}), "Recharge"),
    ] {
        let mut rival = geodude("10%");
        rival["volatiles"] = volatiles;
        let answer = predict(&position("crystal", json!({"bag": ["Potion"]}), rival));
        assert_eq!(choices(&answer["their_choices"]), [(expected, 1.0)]);
    }
}

#[test]
fn a_plain_rival_hits_hardest_or_at_random() {
    for (rival, expected) in [("strongest", [0.0, 1.0]), ("random", [0.5, 0.5])] {
        let mut position = position("", json!({}), geodude("100%"));
        (position["gen"], position["rival"]) = (json!(9), json!(rival));
        let answer = predict(&position);
        assert_eq!(answer["their_moves"], json!(expected));
        assert_eq!(choices(&answer["their_next"]), [("switch 1", 1.0)]);
    }
}

#[test]
fn borrowed_rules_are_named() {
    let pearl = predict(&position("pearl", json!({}), geodude("100%")));
    assert!(pearl["notes"].to_string().contains("rules of Platinum"));
    assert_eq!(pearl["stand_in"], false);
    let black = predict(&position("black", json!({}), geodude("100%")));
    assert_eq!(black["warnings"][0]["code"], "stand_in");
    assert_eq!(black["stand_in"], true);
}

#[test]
fn a_position_that_cannot_be_is_refused_with_its_file_and_field() {
    let text = position("red", json!({"active": 2}), geodude("100%")).to_string();
    let folder = Folder::with(&[("it.json", &text)]);
    let run = folder.run("advise it.json --predict");
    run.assert_refused(2, &["it.json: theirs.active: 2 is not in the team"]);
    (folder.run("advise --predict")).assert_refused(2, &["reads one position"]);
}

#[test]
fn a_batch_answers_each_line_and_goes_on_after_a_bad_one() {
    let mut good = position("yellow", json!({}), geodude("100%"));
    good["id"] = json!("first");
    let bad = position("yellow", json!({}), geodude("200%"));
    let input = format!("\u{feff}{good}\r\n\n{bad}\nnonsense\n{good}");
    let folder = Folder::with(&[("all.jsonl", &input)]);
    let from_file = folder.run("advise --predict --batch all.jsonl");
    assert_eq!(from_file.stderr, "2 of 4 lines got an error line\n");
    let piped = run_in(folder.path(), "advise --batch --predict", &input).answer();
    assert_eq!(from_file.answer(), piped);

    let lines: Vec<Value> = piped.lines().map(|it| it.parse().unwrap()).collect();
    assert_eq!([&lines[0], &lines[3]], [&predict(&good); 2]);
    assert_eq!(lines[0]["id"], "first");
    let error = |line: usize| lines[line]["error"].as_str().unwrap();
    assert!(error(1).starts_with("line 3: theirs.team[0].hp: "));
    assert!(error(2).starts_with("line 4: not JSON"));
}
