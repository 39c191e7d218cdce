//! Matches counted in points, with colours and with other scales of rating.

use serde_json::Value;

use crate::support::Folder;

fn value(answer: &Value) -> f64 {
    answer["value"].as_f64().unwrap()
}

fn expected_score(gap: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-gap / 400.0))
}

#[test]
fn a_drawn_match_can_be_enough() {
    let team = "name,rating\nA,1500\nB,1500\nC,1500\nD,1500\n";
    let folder = Folder::with(&[("team.csv", team)]);
    // With half of all games drawn, four boards are eight tosses of a coin for half a point each.
    for (points, ways) in [
        ("--points 2", 163.0),
        ("--points 2.5", 93.0),
        ("--target 3.5", 9.0),
    ] {
        for command in ["lineup", "lineup --hidden", "plan"] {
            let answer = folder.json(&format!(
                "{command} team.csv team.csv --draw-rate 0.5 {points}"
            ));
            assert!(
                (value(&answer) - ways / 256.0).abs() < 1e-12,
                "{command} {points}"
            );
        }
    }
    let both = folder.run("lineup team.csv team.csv --points 2 --target 2");
    both.assert_refused(2, &["not both"]);
}

#[test]
fn an_advantage_goes_with_the_board() {
    let folder = Folder::with(&[
        ("ours.csv", "name,rating\nA,1900\nB,1500\n"),
        ("theirs.csv", "name,rating\nX,1600\nY,1500\n"),
    ]);
    let lineup = "lineup ours.csv theirs.csv --objective score --advantage -100,100";
    let total =
        |first: f64, second: f64| expected_score(first - 100.0) + expected_score(second + 100.0);
    // Our orders AB and BA against their XY and YX.
    let [[a, b], [c, d]] = [
        [total(300.0, 0.0), total(400.0, -100.0)],
        [total(-100.0, 400.0), total(0.0, 300.0)],
    ];
    assert!((value(&folder.json(lineup)) - a.max(c)).abs() < 1e-12);
    let hidden = folder.json(&format!("{lineup} --hidden"));
    // A takes Black whatever they do.
    assert!(a > c && b > d && (value(&hidden) - a.min(b)).abs() < 1e-9);
    assert_eq!(hidden["mix"][0]["order"][0], "A");
    let boardless = folder.run("pick ours.csv theirs.csv --advantage -100,100");
    boardless.assert_refused(2, &["one figure"]);
}

#[test]
fn ratings_that_are_not_elo_need_their_scale() {
    let folder = Folder::with(&[
        ("a.csv", "name,rating\nA,9.5\n"),
        ("b.csv", "name,rating\nB,7.5\n"),
    ]);
    assert_eq!(
        folder.json("matchups a.csv b.csv")["warnings"][0]["code"],
        "rating_scale"
    );
    let scaled = folder.json("matchups a.csv b.csv --rating-scale 2 --strict");
    assert!((scaled["win"][0][0].as_f64().unwrap() - 10.0 / 11.0).abs() < 1e-12);
}
