//! `--hidden`, on games small enough to solve by hand.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::Folder;

/// With one a side this is a 2 × 2 game: we play A 3/7 of the time and get 39/70.
const SKEWED: &str = ",X,Y\nA,90%,30%\nB,30%,75%\n";
/// Tian Ji's horses: each of ours is a little slower than theirs of its class.
const OUR_HORSES: &str = "name,strength\nFast,5\nMiddling,3\nSlow,1\n";
const THEIR_HORSES: &str = "name,strength\nFirst,6\nSecond,4\nThird,2\n";

fn folder() -> Folder {
    Folder::with(&[
        ("skewed.csv", SKEWED),
        ("ours.csv", OUR_HORSES),
        ("theirs.csv", THEIR_HORSES),
    ])
}

fn ladder(prefix: &str, count: usize) -> String {
    let rows = (0..count).map(|it| format!("{prefix}{it},{}\n", 1500 + it));
    format!("name,rating\n{}", rows.collect::<String>())
}

#[track_caller]
fn assert_near(found: &Value, expected: f64) {
    assert!(
        (found.as_f64().unwrap() - expected).abs() < 1e-9,
        "{found} is not {expected}"
    );
}

fn codes(answer: &Value) -> Vec<&str> {
    let warnings = answer["warnings"].as_array().unwrap();
    warnings
        .iter()
        .map(|it| it["code"].as_str().unwrap())
        .collect()
}

#[test]
fn a_pick_gives_both_mixes_and_the_best_single_choice() {
    let answer = folder().json("pick --table skewed.csv --hidden --size 1");
    assert_near(&answer["value"], 39.0 / 70.0);
    assert_near(&answer["exploitability"], 0.0);
    assert_near(&answer["mix"][0]["chance"], 4.0 / 7.0);
    assert_eq!(
        (&answer["mix"][0]["team"], &answer["mix"][0]["leads"]),
        (&json!(["B"]), &json!(["B"]))
    );
    assert_near(&answer["their_mix"][0]["chance"], 4.0 / 7.0);
    assert_eq!(answer["their_mix"][0]["team"], json!(["Y"]));
    assert_near(&answer["best_single"]["worst_case"], 0.3);
}

#[test]
fn the_winner_stays_on_and_a_coin_settles_a_draw() {
    let folder = Folder::with(&[
        ("one.csv", "name,strength\nLone,5\n"),
        ("two.csv", "name,strength\nEqual,5\nWeak,1\n"),
        ("equals.csv", "name,strength\nP,5\nQ,5\n"),
    ]);
    // Either of ours may win the toss against Lone.
    let answer = folder.json("pick equals.csv one.csv --hidden --size 2");
    assert_near(&answer["value"], 0.75);
    assert_eq!(codes(&answer), ["rivals_fewer"]);
    assert_near(
        &folder.json("pick equals.csv two.csv --hidden --size 2")["value"],
        0.75,
    );
}

#[test]
fn locks_and_bans_bind_every_choice_in_the_mix() {
    let folder = folder();
    for flag in ["--lock A", "--ban B"] {
        let answer = folder.json(&format!("pick --table skewed.csv --hidden --size 1 {flag}"));
        assert_near(&answer["value"], 0.3);
        assert_eq!(
            answer["mix"],
            json!([{"chance": 1.0, "team": ["A"], "leads": ["A"]}])
        );
    }
    let clash = folder.run("pick --table skewed.csv --hidden --size 1 --lock A --lock B");
    clash.assert_refused(1, &["--size 1", "--lock A", "--lock B"]);
}

#[test]
fn samples_follow_the_mix_and_repeat_with_their_seed() {
    let folder = Folder::with(&[("table.csv", ",X,Y\nA,100%,0%\nB,0%,25%\n")]);
    let command = "pick --table table.csv --hidden --size 1 --sample";
    let draw = |seed: u64| folder.json(&format!("{command} --seed {seed}"))["sample"].clone();
    // A is played a fifth of the time: 12 of 60, give or take 3.
    let times = (0..60)
        .filter(|&seed| draw(seed)["team"] == json!(["A"]))
        .count();
    assert!((3..=21).contains(&times), "{times}");
    let unseeded = folder.json(command)["sample"].clone();
    assert_eq!(draw(unseeded["seed"].as_u64().unwrap()), unseeded);
}

#[test]
fn without_a_rule_a_random_order_is_the_answer() {
    let folder = folder();
    let command = "lineup ours.csv theirs.csv --hidden";
    // Of the six orders, one wins 2–1, four lose 1–2 and one loses 0–3.
    assert_near(&folder.json(command)["value"], -1.0);
    assert_near(
        &folder.json(&format!("{command} --target 1"))["value"],
        5.0 / 6.0,
    );
    let answer = folder.json(&format!("{command} --objective match"));
    assert_near(&answer["value"], 1.0 / 6.0);
    assert_eq!(
        (&answer["uniform"], answer["mix"].as_array().unwrap().len()),
        (&json!(true), 6)
    );
    assert!(
        folder
            .run(command)
            .answer()
            .starts_with("Hand in a uniformly random order")
    );
}

#[test]
fn a_long_random_order_is_not_listed() {
    let folder = Folder::with(&[
        ("ours.csv", &ladder("a", 300)),
        ("theirs.csv", &ladder("b", 300)),
    ]);
    let answer = folder.json("lineup ours.csv theirs.csv --hidden --sample --seed 1");
    assert_near(&answer["value"], 0.0);
    assert_eq!(answer["mix"][0]["shuffled"], true);
    let (listed, drawn) = (&answer["mix"][0]["order"], &answer["sample"]["order"]);
    let sorted = |order: &Value| -> BTreeSet<String> {
        order
            .as_array()
            .unwrap()
            .iter()
            .map(Value::to_string)
            .collect()
    };
    assert!(listed != drawn && sorted(listed) == sorted(drawn));
}

#[test]
fn the_order_rule_binds_both_sides() {
    let ratings = "name,rating\nA,1\nB,2\nX,2\nY,1\n";
    let folder = Folder::with(&[
        ("skewed.csv", SKEWED),
        ("all.csv", ratings),
        ("ours.csv", "name,rating\nA,1\nB,2\n"),
    ]);
    let command = "lineup --table skewed.csv --hidden --order-tolerance 0 --roster";
    // B must meet X and A must meet Y, each winning 30% of the time.
    let answer = folder.json(&format!("{command} all.csv"));
    assert_near(&answer["value"], -0.8);
    assert_eq!(answer["mix"], json!([{"chance": 1.0, "order": ["B", "A"]}]));
    assert_eq!(
        answer["their_mix"],
        json!([{"chance": 1.0, "order": ["X", "Y"]}])
    );
    folder
        .run(&format!("{command} ours.csv"))
        .assert_refused(2, &["ours.csv", "\"X\"", "both sides"]);
    // Held to the order of strength, every horse of ours meets its better.
    let horses = self::folder().json("lineup ours.csv theirs.csv --hidden --order-tolerance 1");
    assert_near(&horses["value"], -3.0);
}

#[test]
fn a_bench_makes_the_choice_of_players_a_game() {
    let answer = folder().json("lineup --table skewed.csv --hidden --size 1 --objective match");
    assert_near(&answer["value"], 39.0 / 70.0);
    assert_eq!(answer["mix"][0]["order"], json!(["B"]));
}

#[test]
fn a_spreadsheet_gets_a_row_for_each_fighter_of_each_choice() {
    let sheet = folder()
        .run("lineup ours.csv theirs.csv --hidden --order-tolerance 0 --format csv")
        .answer();
    let rows: Vec<_> = sheet.lines().collect();
    assert_eq!(
        rows[..3],
        [
            "part,choice,chance,name,board",
            "mix,1,1,Fast,1",
            "mix,1,1,Middling,2"
        ]
    );
    assert_eq!(
        rows[4..],
        [
            "their_mix,1,1,First,1",
            "their_mix,1,1,Second,2",
            "their_mix,1,1,Third,3"
        ]
    );
}

#[test]
fn a_stopped_solve_says_that_it_is_not_solved() {
    let answer = folder().json("pick --table skewed.csv --hidden --size 1 --time-limit 0");
    let (value, gap) = (
        answer["value"].as_f64().unwrap(),
        answer["exploitability"].as_f64().unwrap(),
    );
    assert!(gap > 0.01 && (value - 39.0 / 70.0).abs() <= gap / 2.0);
    assert_eq!(codes(&answer), ["not_proved"]);
}

#[test]
fn what_cannot_be_solved_is_refused_with_its_limit() {
    let folder = Folder::with(&[
        ("ours.csv", &ladder("a", 20)),
        ("theirs.csv", &ladder("b", 20)),
        ("scores.csv", ",X,Y\nA,3,1\nB,2,4\n"),
        ("holed.csv", ",X,Y\nA,50%,x\nB,20%,40%\n"),
    ]);
    let refusals: [(&str, &[&str]); 7] = [
        (
            "pick ours.csv theirs.csv --size 6",
            &["6 of 20", "1,200,000,000", "6 of 14"],
        ),
        (
            "lineup ours.csv theirs.csv --objective match",
            &["16 boards"],
        ),
        (
            "lineup ours.csv theirs.csv --order-tolerance 5",
            &["50,000 legal orders"],
        ),
        (
            "lineup ours.csv theirs.csv --objective sweep",
            &["margin, score or match"],
        ),
        ("lineup ours.csv theirs.csv --pair a1=b1", &["--pair"]),
        ("pick --table scores.csv", &["needs chances", "--scale"]),
        (
            "lineup --table holed.csv",
            &["holed.csv, line 2", "forbidden"],
        ),
    ];
    for (command, parts) in refusals {
        folder
            .run(&format!("{command} --hidden"))
            .assert_refused(2, parts);
    }
}

#[test]
fn options_without_effect_are_named() {
    let folder = folder();
    for command in [
        "plan ours.csv theirs.csv --hidden",
        "pick ours.csv theirs.csv --hidden --top 2",
    ] {
        assert!(
            codes(&folder.json(command)).contains(&"unused_option"),
            "{command}"
        );
    }
}

#[test]
fn a_pokemon_mirror_is_even_and_says_what_it_ignores() {
    // Two attacks in turn, U-turn and Explosion are not among our lines against a known rival.
    let paste = "Arcanine\n- Flare Blitz\n- Extreme Speed\n- Close Combat\n- Crunch\n\n\
                 Electrode\n- Explosion\n- Volt Switch\n\n\
                 Scizor\n- Swords Dance\n- U-turn\n- Bullet Punch\n";
    let folder = Folder::with(&[("team.txt", paste)]);
    let answer = folder.json("pick team.txt team.txt --gen 9 --hidden --size 2");
    // A duel counts its most unlikely branches as losses.
    assert!((answer["value"].as_f64().unwrap() - 0.5).abs() < 1e-6);
    assert_near(&answer["exploitability"], 0.0);
    assert!(
        answer["notes"]
            .to_string()
            .contains("ignores switching and damage carried over")
    );
}
