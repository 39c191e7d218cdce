//! Yesterday's plan, on today's box.

use serde_json::{Value, json};

use super::{ADVICE, assert_says, fight, paste, plan, playbook, save};
use crate::support::Folder;

const OTHERS: &str = "Abra; Level: 9; - Pound | Zubat; Level: 9; - Bite | Pachirisu; Level: 22; - Spark; - Bite | \
    Oddish; Level: 9; - Absorb | Psyduck; Level: 9; - Scratch | Bidoof; Level: 9; - Tackle";
const LUXIO: &str = "Luxio; Level: 22; - Spark; - Bite";

/// With the whole answer of a plan for Luxio in `plan.json`.
fn yesterday(flags: &str) -> (Folder, Value) {
    let page = json!({"rival": "Magikarp", "otherwise": {"Luxio": "Spark"}});
    let folder = fight(
        LUXIO,
        "Magikarp; Level: 22; - Splash",
        &playbook(&["Luxio"], json!([page])),
    );
    let answer = folder.json(&plan(flags));
    save(&folder, "plan.json", &answer);
    (folder, answer)
}

fn advise() -> String {
    format!("advise ours theirs --follow plan.json {ADVICE}")
}

#[test]
fn one_that_has_evolved_is_found_in_a_whole_box_and_is_still_spared() {
    let (folder, _) = yesterday("--spare Luxio");
    // The Luxio is a new catch, and Pachirisu only has the moves.
    let today = "Luxio; Level: 15; - Spark; - Bite | Luxray; Level: 30; - Spark; - Crunch";
    save(&folder, "ours", paste(&format!("{OTHERS} | {today}")));
    let (answer, advice) = (folder.json(&plan("")), folder.json(&advise()));
    assert_eq!(answer["team"], json!(["Luxray"]));
    assert_eq!(advice["ours"], "Luxray");
    for it in [answer, advice] {
        assert_eq!(it["spared"], json!(["Luxray"]));
        assert_says(&it["notes"], "Luxio is taken to be Luxray (level 30)");
    }
    save(&folder, "ours", paste(OTHERS));
    (folder.run(&plan(""))).assert_refused(2, &["\"Luxio\", who is not in our box"]);
}

#[test]
fn of_twins_the_one_that_fits_the_plan_is_taken() {
    let (folder, mut answer) = yesterday("");
    let with = |twin: &str, own: &str| {
        save(
            &folder,
            "ours",
            paste(&format!("{twin} | {OTHERS} | {own}")),
        )
    };
    let grown = "Luxio; Level: 23; - Spark; - Bite";
    for twin in [
        "Luxio; Level: 14; - Spark; - Bite",
        "Luxio; Level: 23; - Spark; - Leer",
    ] {
        with(twin, grown);
        assert_eq!(
            folder.json(&plan(""))["team"],
            json!(["Luxio #2"]),
            "{twin}"
        );
        assert_says(
            &folder.json(&advise())["notes"],
            "taken to be Luxio #2 (level 23)",
        );
    }
    with("Luxio; Level: 23; Bold Nature; - Spark; - Bite", grown);
    for command in [plan(""), advise()] {
        (folder.run(&command)).assert_refused(2, &["could be Luxio (level 23) or Luxio #2"]);
    }
    // Without its sets, a plan still shows the HP of those in its course.
    answer.as_object_mut().unwrap().remove("sets");
    answer["trainers"][0]["course"] =
        json!([{"ours": "Luxio", "our_max_hp": 58}, {"ours": "Luxio"}]);
    save(&folder, "plan.json", &answer);
    with("Luxio; Level: 14; - Spark; - Bite", LUXIO);
    assert_eq!(folder.json(&plan(""))["team"], json!(["Luxio #2"]));
}

/// Explosion would lose, Focus Punch and Tackle cannot touch Gastly, and Crunch fells it at once.
#[test]
fn a_forgotten_move_gives_way_to_the_hardest_attack_and_its_rules_are_left_out() {
    let page =
        json!({"rival": "Gastly", "rules": [{"use": "Bite"}], "otherwise": {"Luxio": "Spark"}});
    let book = playbook(&["Luxio"], json!([page]));
    let gastly = "Gastly; Level: 15; - Night Shade";
    let luxio = "Luxio; Level: 28; - Explosion; - Focus Punch; - Tackle; - Crunch";
    let folder = fight(luxio, gastly, &book);
    let answer = folder.json(&plan(""));
    let advice = folder.json(&format!("{} --game platinum", advise()));
    assert_eq!([&answer["value"], &advice["followed"]["value"]], [1.0; 2]);
    assert_eq!(advice["choices"][0]["choice"], "Crunch");
    for it in [answer, advice] {
        assert_says(
            &it["warnings"],
            "knows Bite, so the rules that need it against Gastly are left out",
        );
        assert_says(
            &it["warnings"],
            "Luxio does not know Spark, so in its place it uses Crunch against Gastly",
        );
    }
    // Explosion and Focus Punch would each deal more to Bidoof, whose Tackle breaks the focus.
    let book_for_bidoof = book.to_string().replace("Gastly", "Bidoof");
    let other = fight(luxio, "Bidoof; Level: 15; - Tackle", &Value::Null);
    save(&other, "plan.json", book_for_bidoof);
    assert_says(other.run(&plan("")).answer(), "Luxio (Crunch)");
    save(
        &folder,
        "plan.json",
        book.to_string().replace("Spark", "Spakr"),
    );
    (folder.run(&plan(""))).assert_refused(2, &["Luxio does not know \"Spakr\""]);
}
