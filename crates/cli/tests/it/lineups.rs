//! `lineup` from file to answer: inputs that other tools got wrong, and each constraint's flag.

use serde_json::{Value, json};

use crate::support::Folder;

/// A table whose rows are A, B, C… and whose columns are P, Q, R…
fn table(rows: &[&str]) -> Folder {
    let columns = ('P'..).take(rows[0].split(',').count());
    let mut text: String = columns.map(|name| format!(",{name}")).collect();
    for (name, cells) in ('A'..).zip(rows) {
        text += &format!("\n{name},{cells}");
    }
    let roster = "name,rating,cost\nA,1500,1\nB,1600,5\nC,1700,3\n";
    Folder::with(&[("table.csv", &text), ("roster.csv", roster)])
}

/// Our fighters in the rivals' order.
fn order(lineup: &Value) -> String {
    let pairs = lineup["pairs"].as_array().unwrap().iter();
    pairs.map(|pair| pair["ours"].as_str().unwrap()).collect()
}

#[track_caller]
fn assert_best(answer: &Value, fighters: &str, value: f64) {
    assert_eq!(
        (&*order(answer), &answer["optimal"]),
        (fighters, &json!(true))
    );
    assert!(
        (answer["value"].as_f64().unwrap() - value).abs() < 1e-12,
        "{answer}"
    );
    assert_eq!(answer["bound"], answer["value"]);
}

#[test]
fn two_rows_with_one_column_between_them_are_named() {
    let run = table(&["x,1,x", "x,3,x", "2,x,3"]).run("lineup --table table.csv --minimize");
    run.assert_refused(1, &["A and B can only meet Q"]);
}

#[test]
fn a_table_of_nan_is_refused_at_its_first_cell() {
    let run = table(&["NaN,NaN", "NaN,NaN"]).run("lineup --table table.csv");
    run.assert_refused(2, &["line 2", "| A,NaN,NaN\n  |   ^^^\n"]);
}

#[test]
fn costs_are_minimised_in_their_own_sign() {
    let minimised = |rows| table(rows).json("lineup --table table.csv --minimize");
    assert_best(&minimised(&["3,4", "1,1", "2,5"]), "CB", 3.0);
    let fractions = ["-0.85,-0.08,1.0", "0.52,0.75,0.05", "0.97,0.30,-0.31"];
    assert_best(&minimised(&fractions), "ACB", -0.5);
}

#[test]
fn a_large_elo_table_is_proved() {
    // Both sides have the same ratings, so by symmetry the best line-up's mirror is the worst.
    let ratings = (0..500).map(|index| format!("p{index},{}\n", 1200 + index * index % 601));
    let folder = Folder::with(&[(
        "club.csv",
        &format!("name,rating\n{}", String::from_iter(ratings)),
    )]);
    let value = |flags: &str| {
        let answer = folder.json(&format!(
            "lineup club.csv club.csv --objective score {flags}"
        ));
        assert_eq!(answer["optimal"], true);
        answer["value"].as_f64().unwrap()
    };
    let (best, worst) = (value(""), value("--minimize"));
    assert!(
        best > 251.0 && (best + worst - 500.0).abs() < 1e-9,
        "{best}, {worst}"
    );
}

#[test]
fn each_constraint_changes_the_answer() {
    // The six line-ups: AB 17, CB 14, AC 13, BC 11, CA 7, BA 8.
    let folder = table(&["9,1", "7,8", "6,4"]);
    for (flags, fighters, value) in [
        ("", "AB", 17.0),
        ("--lock C", "CB", 14.0),
        ("--ban B", "AC", 13.0),
        ("--pair B=P", "BC", 11.0),
        ("--size 1 --ban A", "B", 7.0),
        ("--roster roster.csv --budget 5", "AC", 13.0),
        ("--roster roster.csv --order-tolerance 100", "AB", 17.0),
        ("--roster roster.csv --order-tolerance 99", "CB", 14.0),
        (
            "--roster roster.csv --order-tolerance 99 --budget 5",
            "CA",
            7.0,
        ),
        ("--objective worst --lock C", "CB", 6.0),
        ("--objective worst --minimize", "CA", 6.0),
    ] {
        assert_best(
            &folder.json(&format!("lineup --table table.csv {flags}")),
            fighters,
            value,
        );
    }
    let ranked = folder.json("lineup --table table.csv --top 9");
    let others: Vec<String> = ranked["alternatives"]
        .as_array()
        .unwrap()
        .iter()
        .map(order)
        .collect();
    assert_eq!(others, ["CB", "AC", "BC", "BA", "CA"]);
}

#[test]
fn only_the_constraints_that_clash_are_named() {
    let flags = "--roster roster.csv --budget 5 --lock B --pair A=P --order-tolerance 500";
    let run = table(&["9,1", "7,8", "6,4"]).run(&format!("lineup --table table.csv {flags}"));
    run.assert_refused(1, &["--budget 5", "--lock B"]);
    assert!(!run.stderr.contains("--pair") && !run.stderr.contains("--order"));
}

#[test]
fn a_clash_with_the_number_of_fights_says_so() {
    let folder = table(&["9,1", "7,8", "6,4"]);
    let run = |flags: &str| folder.run(&format!("lineup --table table.csv {flags}"));
    run("--lock A --lock B --lock C").assert_refused(1, &["only 2 of ours"]);
    run("--roster roster.csv --budget 3").assert_refused(1, &["cheapest 2 cost 4"]);
}

#[test]
fn each_objective_has_its_own_best() {
    let folder = table(&["60%,85%,0%", "0%,60%,85%", "0%,0%,60%"]);
    for (flags, fighters, value) in [
        ("", "ABC", 0.6),
        ("--objective sweep", "ABC", 0.216),
        ("--objective match", "CAB", 0.85 * 0.85),
        ("--target 1", "CAB", 1.0 - 0.15 * 0.15),
        ("--target 3", "ABC", 0.216),
        // Two of ours must both win, as the third rival counts as a loss.
        ("--objective match --ban C", "AB", 0.85 * 0.85),
        ("--objective sweep --ban C", "AB", 0.0),
    ] {
        assert_best(
            &folder.json(&format!("lineup --table table.csv {flags}")),
            fighters,
            value,
        );
    }
}
