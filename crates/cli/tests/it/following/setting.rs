//! What a position takes from the plan that it follows.

use serde_json::{Value, json};

use super::{ADVICE, assert_says, playbook, save};
use crate::support::Folder;

fn advise(position: &Value, plan: &Value, flags: &str) -> Value {
    let folder = Folder::with(&[]);
    save(&folder, "now.json", position);
    save(&folder, "plan.json", plan);
    folder.json(&format!(
        "advise now.json --follow plan.json {ADVICE} {flags}"
    ))
}

/// Geodude can only bring Jolteon in whole at Shift style's offer.
fn after_a_knockout() -> (Value, Value) {
    let ours = json!([
        {"species": "Geodude", "level": 20, "moves": ["Tackle"]},
        {"species": "Jolteon", "level": 90, "hp": 1, "moves": ["Thunderbolt"]},
    ]);
    let theirs = json!([{"species": "Onix", "hp": 0}, {"species": "Gyarados", "level": 50, "moves": ["Surf"]}]);
    let pages = json!([{"rival": "Onix"}, {"rival": "Gyarados", "send": ["Jolteon"]}]);
    (
        json!({"game": "platinum", "ours": {"team": ours}, "theirs": {"team": theirs}}),
        json!({"switch": "hit", "playbook": playbook(&["Geodude", "Jolteon"], pages)}),
    )
}

#[test]
fn a_position_takes_the_plans_style_and_a_clash_is_warned_of() {
    let (mut position, plan) = after_a_knockout();
    let silent = advise(&position, &plan, "");
    assert_eq!(silent["outlook"]["value"], 0.0);
    assert_eq!(silent["warnings"], json!([]));
    position["switch"] = json!("shift");
    let clash = advise(&position, &plan, "");
    assert_eq!(clash["outlook"]["value"], 1.0);
    assert_says(
        &clash["warnings"],
        "made for Set style, but the position has Shift style",
    );
}

#[test]
fn a_flag_with_no_effect_is_told_its_cause() {
    let (position, plan) = after_a_knockout();
    let warnings = |flags| advise(&position, &plan, flags)["warnings"].clone();
    assert_says(
        warnings("--switch set"),
        "--switch has no effect with a position",
    );
    assert_says(
        warnings("--predict"),
        "--follow has no effect with --predict",
    );
    let book = playbook(&["Abra"], json!([{"rival": "Onix"}]));
    let answer =
        super::fight("Abra; - Pound", "Onix; - Tackle", &book).json(&super::plan("--lead Abra"));
    assert_says(&answer["warnings"], "--lead has no effect with --follow");
}

/// Each has 1 HP and a move that cannot miss, so the faster wins. Ours has 100 Speed, and theirs 105.
#[test]
fn a_position_takes_the_plans_game_badges_weather_and_field() {
    let one = |species, speed| {
        let stats = json!({"hp": 99, "atk": 99, "def": 99, "spa": 99, "spd": 99, "spe": speed});
        json!({"team": [{"species": species, "level": 50, "hp": 1, "stats": stats, "moves": ["Swift"]}]})
    };
    let position = json!({"ours": one("Horsea", 100), "theirs": one("Rattata", 105)});
    let book = playbook(&["Horsea"], json!([{"rival": "Rattata"}]));
    for (game, key, planned, none) in [
        ("emerald", "badges", json!([1, 2, 3]), json!(0)),
        ("emerald", "weather", json!("Rain"), json!("none")),
        ("platinum", "field", json!(["Trick Room"]), json!([])),
    ] {
        let (plan, mut position) = (
            json!({"game": game, key: planned, "playbook": book}),
            position.clone(),
        );
        assert_eq!(
            advise(&position, &plan, "")["outlook"]["value"],
            1.0,
            "{key}"
        );
        position[key] = none;
        assert_eq!(
            advise(&position, &plan, "")["outlook"]["value"],
            0.0,
            "{key}"
        );
    }
    // The page leaves out weather that has ended.
    let (plan, mut position) = (
        json!({"game": "emerald", "weather": "Rain", "playbook": book}),
        position,
    );
    position["coach"] = json!({});
    assert_eq!(advise(&position, &plan, "")["outlook"]["value"], 0.0);
}

#[test]
fn a_position_takes_the_plans_bag() {
    let (mut position, mut plan) = after_a_knockout();
    (position["theirs"]["active"], plan["bag"]) = (json!(1), json!(["Potion x1"]));
    assert_says(
        &advise(&position, &plan, "")["choices"],
        "item Potion on Jolteon",
    );
    position["ours"]["bag"] = json!([]);
    assert!(
        !advise(&position, &plan, "")["choices"]
            .to_string()
            .contains("Potion")
    );
}

#[test]
fn nothing_is_predicted_against_one_that_has_fainted() {
    let (mut position, plan) = after_a_knockout();
    (
        position["theirs"]["active"],
        position["ours"]["team"][0]["hp"],
    ) = (json!(1), json!(0));
    for flags in ["", "--predict"] {
        let advice = advise(&position, &plan, flags);
        assert_eq!(advice["their_choices"], json!([]));
        assert_says(&advice["notes"], "depends on who replaces Geodude");
    }
}
