//! The stream of requests: a bad line gets an error, and the rest go on.

use serde_json::{Value, json};

use super::Calculator;

const GOOD: &str = r#"{"attacker": {"name": "Mew"}, "move": {"name": "Seismic Toss"}, "defender": {"name": "Mew"}}"#;

fn answers(input: &[u8]) -> Vec<Value> {
    let mut output = Vec::new();
    let tally = Calculator::default().batch(input, &mut output).unwrap();
    let lines = String::from_utf8(output).unwrap();
    let answers: Vec<Value> = lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        tally.errors as usize,
        answers
            .iter()
            .filter(|it| it.get("error").is_some())
            .count()
    );
    answers
}

#[test]
fn each_bad_line_gets_its_cause() {
    let with = |field: &str| {
        GOOD.replacen(r#""Mew""#, &format!(r#""Mew", {field}"#), 1)
            .into_bytes()
    };
    for (line, cause) in [
        (
            with(r#""level": 3000"#),
            "expected a whole number within its range",
        ),
        (
            with(r#""item": "Choise Band""#),
            "attacker: unknown item \"Choise Band\"; did you mean Choice Band?",
        ),
        (
            GOOD.replace("Seismic Toss", "Earthquak").into_bytes(),
            "did you mean Earthquake?",
        ),
        (with(r#""itme": "Leftovers""#), "unknown field `itme`"),
        (with(r#""level": 0"#), "level 0 is not between 1 and 100"),
        (with(r#""boosts": {"atk": 7}"#), "from -6 to 6, not 7"),
        (with(r#""evs": {"atk": -4}"#), "below 0"),
        (with(r#""curHP": 999"#), "maximum of 341"),
        (
            GOOD.replacen('{', r#"{"gen": 10, "#, 1).into_bytes(),
            "10 is not a generation",
        ),
        (
            GOOD.replacen('{', r#"{"gen": 3, "#, 1)
                .replace("Seismic Toss", "U-turn")
                .into_bytes(),
            "arrives in generation 4",
        ),
        (GOOD.as_bytes()[..30].to_vec(), "EOF"),
        (b"\xff\xfe".to_vec(), "not UTF-8"),
        (vec![b'['; 200_000], "longer than"),
    ] {
        let answers = answers(&[GOOD.as_bytes(), b"\n", &line, b"\n", GOOD.as_bytes()].concat());
        let error = answers[1]["error"].as_str().unwrap();
        assert!(
            error.starts_with("line 2: ") && error.contains(cause),
            "{error}"
        );
        assert_eq!([&answers[0], &answers[2]], [&json!({"hits": [[100]]}); 2]);
    }
}

#[test]
fn files_saved_on_windows_are_read() {
    let answers = answers(format!("\u{feff}{GOOD}\r\n\r\n{GOOD}\r\n").as_bytes());
    assert_eq!(
        answers,
        [json!({"hits": [[100]]}), json!({"hits": [[100]]})]
    );
}

#[test]
fn what_is_left_out_is_said() {
    let old_terrain = GOOD.replacen('{', r#"{"gen": 4, "field": {"terrain": "Misty"}, "#, 1);
    for (line, code) in [
        (old_terrain, "not_in_generation"),
        (GOOD.replace("Seismic Toss", "Counter"), "damage_unknown"),
    ] {
        assert_eq!(answers(line.as_bytes())[0]["warnings"][0]["code"], code);
    }
}

#[test]
fn the_most_extreme_request_stays_in_range() {
    for generation in 0..=9 {
        let line = json!({
            "gen": generation,
            "attacker": {"name": "Snorlax", "stats": {"atk": 9999}, "boosts": {"atk": 6}},
            "defender": {"name": "Mew", "stats": {"def": 1}, "boosts": {"def": -6}},
            "move": {"name": "Explosion", "power": 255, "isCrit": true, "timesUsed": 10},
        });
        let hits: Vec<Vec<u32>> =
            serde_json::from_value(answers(line.to_string().as_bytes())[0]["hits"].clone())
                .unwrap();
        assert!(
            hits.len() == 10 && hits.iter().all(|rolls| rolls.is_sorted()),
            "{line}"
        );
    }
}
