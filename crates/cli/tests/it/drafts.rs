//! `draft`, as a captain uses it. The solvers' own tests compare them with naive recursions.

use serde_json::{Value, json};

use crate::support::{Folder, run_in};

const SHEET: &str = include_str!("../../../../examples/wargame/sheet.csv");
const PAIRING: &str = "draft --table sheet.csv --process pairing";
const DECKS: &str = ",X,Y,Z\nA,60%,30%,50%\nB,45%,70%,20%\nC,50%,40%,80%\n";
const ROUND: &str = "--step Guard=Orks --step Chaos,Marines=Tau,Necrons --step Chaos=Tau";

fn folder() -> Folder {
    Folder::with(&[("sheet.csv", SHEET), ("decks.csv", DECKS)])
}

#[track_caller]
fn assert_value(answer: &Value, expected: f64) {
    let value = answer["value"].as_f64().unwrap();
    assert!((value - expected).abs() < 1e-7, "{value} is not {expected}");
}

/// The figures are those of a plain recursion solved by HiGHS.
#[test]
fn the_known_values_hold() {
    let folder = folder();
    assert_value(&folder.json(PAIRING), 50.754_190_7);
    for goal in [
        "--objective match --target 53",
        "--target 53.0",
        "--points 53",
    ] {
        assert_value(
            &folder.json(&format!("{PAIRING} {goal} --spread 4")),
            0.403_063_2,
        );
    }
}

#[test]
fn a_draft_is_followed_to_its_end() {
    let folder = folder();
    let refusal = folder.json(&format!(
        "{PAIRING} --step guard=orks --step Chaos,Marines=Tau,Necrons"
    ));
    assert_eq!(
        (&refusal["step"], &refusal["defenders"]),
        (&json!("refusal"), &json!(["Guard", "Orks"]))
    );
    let choices = refusal["choices"].as_array().unwrap();
    let mut refusable: Vec<_> = choices
        .iter()
        .map(|it| it["choice"][0].as_str().unwrap())
        .collect();
    refusable.sort_unstable();
    assert_eq!(refusable, ["Necrons", "Tau"]);

    let last_round =
        "--step Chaos=Tau --step Custodes,Tyranids=Aeldari,Knights --step Custodes=Knights";
    let end = folder.json(&format!("{PAIRING} {ROUND} {last_round}"));
    let pairs = end["pairs"].as_array().unwrap().iter();
    let pairs: Value = pairs
        .map(|it| json!([it["ours"], it["theirs"], it["role"]]))
        .collect();
    let expected = json!([
        ["Guard", "Necrons", "defending"],
        ["Marines", "Orks", "attacking"],
        ["Chaos", "Aeldari", "defending"],
        ["Tyranids", "Tau", "attacking"],
        ["Custodes", "Knights", "refused"],
    ]);
    assert_eq!((&end["step"], pairs), (&json!("done"), expected));
    assert_value(&end, 10.0 + 14.0 + 7.0 + 12.0 + 15.0);
}

#[test]
fn each_role_takes_its_own_table_matched_by_name() {
    let folder = Folder::with(&[
        ("even.csv", ",X,Y,Z\nA,1,1,1\nB,1,1,1\nC,1,1,1\n"),
        (
            "defending.csv",
            ",Z,Y,X\nC,90,80,70\nA,30,20,10\nB,60,50,40\n",
        ),
        (
            "attacking.csv",
            ",X,Y,Z\nA,100,200,300\nB,400,500,600\nC,700,800,900\n",
        ),
        ("signs.csv", ",X,Y,Z\nA,+,0,-\nB,0,0,0\nC,++,0,0\n"),
    ]);
    let draft = "draft --table even.csv --process pairing --attacking attacking.csv";
    let steps = "--step A=X --step B,C=Y,Z --step C=Y";
    assert_value(
        &folder.json(&format!("{draft} --defending defending.csv {steps}")),
        431.0,
    );
    let mixed = folder.run(&format!("{draft} --defending signs.csv"));
    mixed.assert_refused(2, &["signs.csv", "not written as those of --table"]);
}

#[test]
fn costs_and_signs_are_the_same_draft_in_other_units() {
    let mirrored = |cell: &str| {
        cell.parse::<i32>()
            .map_or(cell.into(), |it| (20 - it).to_string())
    };
    let lines = SHEET
        .lines()
        .map(|line| line.split(',').map(mirrored).collect::<Vec<_>>().join(","));
    let folder = Folder::with(&[
        ("costs.csv", &lines.collect::<Vec<_>>().join("\n")),
        ("signs.txt", "A|B|C\nX|Y|Z\n--\t+\t0\n-\t0\t++\n+\t-\t-\n"),
        ("points.csv", ",X,Y,Z\nA,2,14,10\nB,6,10,18\nC,14,6,6\n"),
    ]);
    let costs = "draft --table costs.csv --process pairing --minimize";
    assert_value(&folder.json(costs), 100.0 - 50.754_190_7);
    assert_value(
        &folder.json(&format!("{costs} --target 47 --spread 4")),
        0.403_063_2,
    );
    let points = folder.json("draft --table points.csv --process pairing")["value"]
        .as_f64()
        .unwrap();
    let signs = "draft --table signs.txt --process pairing";
    assert_value(&folder.json(&format!("{signs} --scale 20")), points);
    assert_value(&folder.json(signs), (points - 30.0) / 4.0);
}

#[test]
fn a_series_is_followed_through_bans_and_games() {
    let folder = folder();
    let series = |rest: &str| {
        folder.json(&format!(
            "draft --table decks.csv --bans 1 --process {rest}"
        ))
    };
    let bans = series("conquest");
    assert_eq!(bans["step"], "ban");
    assert!(["X", "Y", "Z"].contains(&bans["mix"][0]["choice"][0].as_str().unwrap()));
    // B must win once, against X and then Y or the other way round.
    assert_value(&series("conquest --step C=Z --step A*=X"), 1.0 - 0.55 * 0.3);
    // A stays on against Y, with B behind it.
    assert_value(&series("last-hero --step C=Z --step A*=X"), 0.3 + 0.7 * 0.7);
    assert_value(&series("last-hero --step C=Z --step A=X* --step B=X*"), 0.0);
}

#[test]
fn a_step_that_breaks_the_rules_says_why() {
    let folder = folder();
    let (attack, series) = (
        "--step Guard=Orks --step",
        "draft --table decks.csv --process",
    );
    for (arguments, cause) in [
        (format!("{PAIRING} --step Guard"), "OURS=THEIRS"),
        (
            format!("{PAIRING} --step Gaurd=Orks"),
            "did you mean \"Guard\"",
        ),
        (format!("{PAIRING} --step Orks=Guard"), "on the other side"),
        (
            format!("{PAIRING} --step Guard*=Orks"),
            "only a game of a series",
        ),
        (
            format!("{PAIRING} {attack} Chaos=Tau"),
            "takes 2 names on our side",
        ),
        (
            format!("{PAIRING} {attack} Chaos,Chaos=Tau,Necrons"),
            "our Chaos is named twice",
        ),
        (
            format!("{PAIRING} {attack} Chaos,Marines=Tau,Orks"),
            "their Orks is defending",
        ),
        (
            format!("{PAIRING} {attack} Chaos,Marines=Tau,Necrons --step Custodes=Tau"),
            "not attacking",
        ),
        (
            format!("{PAIRING} {ROUND} --step Marines=Tau"),
            "our Marines is already paired",
        ),
        (
            format!("{series} conquest --step A=X"),
            "needs * after its winner",
        ),
        (
            format!("{series} conquest --step A*=X --step A*=Y"),
            "our A is banned or has won",
        ),
        (
            format!("{series} last-hero --step A*=X --step B*=Y"),
            "must be played again",
        ),
        (
            format!("{series} conquest --bans 2 --step A,B=X,Y --step C*=Z --step C*=Z"),
            "already over",
        ),
        (format!("{series} conquest --bans 3"), "no deck to play"),
        (format!("{PAIRING} --ours Guard,Chaos"), "2 against 5"),
        (format!("{PAIRING} --target 53"), "needs --spread"),
    ] {
        folder.run(&arguments).assert_refused(2, &[cause]);
    }
}

#[test]
fn names_may_hold_the_marks_of_a_step() {
    let sheet = ",X=1,Y*,Z\n\"Lee, A\",1,2,3\n\"Lee, B\",4,5,6\nLee,7,8,9\n";
    let steps = "--step Lee=Y* --step 'Lee, A,Lee, B=X=1,Z' --step 'Lee, B=X=1'";
    let answer = Folder::with(&[("sheet.csv", sheet)]).json(&format!("{PAIRING} {steps}"));
    assert_value(&answer, 9.0 + 2.0 + 4.0);
}

#[test]
fn nine_a_side_is_refused_with_the_limit() {
    let folder = Folder::with(&[("sheet.csv", &"1,2,3,4,5,6,7,8,9\n".repeat(9))]);
    folder
        .run(PAIRING)
        .assert_refused(2, &["limit of 8 a side"]);
}

#[test]
fn a_sample_is_from_the_mix_and_repeats_with_its_seed() {
    let folder = folder();
    let first = folder.json(&format!("{PAIRING} --sample"));
    let mut mix = first["mix"].as_array().unwrap().iter();
    assert!(mix.any(|it| it["choice"] == first["sample"]["choice"]));
    let again = folder.json(&format!(
        "{PAIRING} --sample --seed {}",
        first["sample"]["seed"]
    ));
    assert_eq!(again["sample"], first["sample"]);
}

#[test]
fn an_interactive_draft_survives_mistakes() {
    let (folder, typed) = (folder(), "Gaurd=Orks\nChaos=Tau\nundo\n\nGuard=Orks\n");
    let run = run_in(
        folder.path(),
        &format!("{PAIRING} --interactive --format json"),
        typed,
    );
    assert!(
        run.stderr.contains("did you mean \"Guard\""),
        "{}",
        run.stderr
    );
    let answers = run.answer();
    let answers = serde_json::Deserializer::from_str(&answers).into_iter::<Value>();
    let defenders: Value = answers.map(|it| it.unwrap()["defenders"].take()).collect();
    assert_eq!(
        defenders,
        json!([null, ["Chaos", "Tau"], null, ["Guard", "Orks"]])
    );
}

#[test]
fn a_sheet_of_points_is_never_steered_to_signs() {
    let folder = folder();
    let refusal = folder.run("lineup --table sheet.csv --hidden --objective match");
    refusal.assert_refused(2, &["--objective score"]);
    assert!(!refusal.stderr.contains("sign"));
    assert_eq!(
        folder.json("lineup --table sheet.csv --scale sign")["warnings"][0]["code"],
        "scale"
    );
    assert_value(&folder.json("lineup --table sheet.csv --scale 20"), 71.0);
    // Shuffled, each of the 25 pairs meets one time in five.
    assert_value(
        &folder.json("lineup --table sheet.csv --hidden --objective score"),
        254.0 / 5.0,
    );
    assert_value(
        &folder.json("lineup --table sheet.csv --hidden --minimize"),
        254.0 / 5.0,
    );
}
