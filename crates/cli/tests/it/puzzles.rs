//! The puzzles' known answers, in their own notation and as the rosters under `examples/`.

use serde_json::{Value, json};

use crate::support::{Run, repository, run_in};

fn cases(puzzle: &str) -> impl Iterator<Item = (usize, Value)> {
    let all: Value = serde_json::from_str(include_str!("puzzles.json")).unwrap();
    (1..).zip(all[puzzle].as_array().unwrap().clone())
}

fn solve(puzzle: &str, input: &str) -> Run {
    run_in(&repository(), &format!("puzzle {puzzle}"), input)
}

fn example(puzzle: &str, number: usize, arguments: &str) -> Value {
    let folder = repository().join(format!("examples/{puzzle}/{number}"));
    run_in(&folder, &format!("{arguments} --format json"), "").json()
}

fn joined(list: &Value, separator: &str) -> String {
    let items = list.as_array().unwrap().iter().map(Value::to_string);
    items.collect::<Vec<_>>().join(separator)
}

#[test]
fn packyman() {
    for (number, case) in cases("packyman") {
        let answer = case["answer"].as_str().unwrap();
        let list = |key| format!("{key} = {{{}}}\n", joined(&case[key], ",\n  "));
        for input in [
            ["you", "rival", "types"].map(list).concat(),
            case.to_string(),
        ] {
            assert_eq!(solve("packyman", &input).answer(), format!("{answer}\n"));
        }

        let files = "ours.csv theirs.csv --chart chart.csv";
        let pick = example("packyman", number, &format!("pick {files}"));
        if answer == "FORFEIT" {
            assert_eq!(pick["warnings"][0]["code"], "negative_total");
        } else {
            assert_eq!(pick["team"], json!(answer.split(' ').collect::<Vec<_>>()));
            assert_eq!(pick["warnings"], json!([]));
        }
        if let Some(total) = case.get("total") {
            assert_eq!(&pick["value"], total);
        }
        if let Some(scores) = case.get("scores") {
            assert_eq!(
                &example("packyman", number, &format!("matchups {files}"))["score"],
                scores
            );
        }
    }
}

#[test]
fn codewar() {
    for (number, case) in cases("codewar") {
        let (ours, theirs) = (&case["ours"], &case["theirs"]);
        let two_lines = format!("{}\n{}\n", joined(ours, " "), joined(theirs, " "));
        for input in [format!("{ours} vs. {theirs}"), two_lines] {
            assert_eq!(solve("codewar", &input).answer().trim(), case["answer"]);
        }

        let lineup = example("codewar", number, "lineup ours.csv theirs.csv");
        let sign = lineup["value"].as_i64().unwrap().signum();
        assert_eq!(
            ["Defeat", "Stalemate", "Victory"][(sign + 1) as usize],
            case["answer"]
        );
        for count in ["wins", "draws", "losses"] {
            if let Some(expected) = case.get(count) {
                assert_eq!(&lineup[count], expected);
            }
        }
    }
}

#[test]
fn monsters() {
    for (number, case) in cases("monsters") {
        let count = case["hp"].as_array().unwrap().len();
        let [hp, damage] = ["hp", "damage"].map(|key| joined(&case[key], " "));
        let input = format!("{count}\n{hp}\n{damage}\n{}\n", case["power"]);
        assert_eq!(solve("monsters", &input).json(), case["answer"]);

        for ours in ["ours.csv".into(), format!("--power {}", case["power"])] {
            let attack = example("monsters", number, &format!("attack {ours} theirs.csv"));
            assert_eq!(attack["attackers"][0]["hits"], case["answer"]);
            assert_eq!(attack["attackers"][0]["damage_taken"], case["damage_taken"]);
        }
    }
}

#[test]
fn bad_puzzles_are_refused_with_their_place() {
    let rest = "rival = {\"Q 1 A A\"}\ntypes = {}";
    for (puzzle, input, parts) in [
        (
            "packyman",
            format!("you = {{\"A 1 A A\",\n\"B x A A\"}}\n{rest}"),
            ["line 2", "\"x\""],
        ),
        (
            "packyman",
            format!("you = {{\"A 1 A\"}}\n{rest}"),
            ["line 1", "SECONDARY"],
        ),
        (
            "packyman",
            format!("you = {{\"A 1 A A\"}}\n{rest}"),
            ["at least 3", "not 1"],
        ),
        (
            "packyman",
            "you = {}\nrivals = {}".into(),
            ["line 2", "\"rival\"?"],
        ),
        (
            "packyman",
            "you = {\"A 1".into(),
            ["line 1", "closing quote"],
        ),
        ("codewar", "[1, 2] vs. [3]".into(), ["equally long", "2"]),
        ("codewar", "1 2\n3 four".into(), ["line 2", "four"]),
        (
            "monsters",
            "2\n10 20 30\n1\n5".into(),
            ["line 2", "found 3"],
        ),
        ("monsters", "1\n10\n1\n0".into(), ["line 4", "attack power"]),
        ("monsters", "99999999999999".into(), ["limit", "fighters"]),
    ] {
        solve(puzzle, &input).assert_refused(2, &parts);
    }
}
