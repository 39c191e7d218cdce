//! Playbooks that were found, followed after a mistake.

use serde_json::{Value, json};

use super::{assert_says, fight, plan, playbook, save};

/// Earthquake fells Pikachu at once and cannot touch Gyarados, whose Surf wins. Thunderbolt cannot touch Dugtrio.
const OURS: &str =
    "Gyarados; Level: 50; - Surf | Pikachu; Level: 20; - Thunderbolt; - Quick Attack";
const THEIRS: &str = "Dugtrio; Level: 50; - Earthquake";

#[test]
fn a_wrong_lead_is_switched_out_and_has_an_attack_that_works() {
    let folder = fight(OURS, THEIRS, &Value::Null);
    let search = "plan ours theirs --game platinum --lock Pikachu --lock Gyarados --battles 200";
    let mut answer = folder.json(search);
    let battle = &mut answer["playbook"]["battles"][0];
    assert_eq!(battle["pages"][0]["otherwise"]["Pikachu"], "Quick Attack");
    assert_eq!(battle["lead"], "Gyarados");
    battle["lead"] = json!("Pikachu");
    save(&folder, "plan.json", &answer["playbook"]);
    assert_eq!(folder.json(&plan(""))["value"], 1.0);
}

#[test]
fn those_whom_a_rule_leaves_in_make_one_list() {
    let ours = format!("{OURS} | Zubat; - Bite | Hoothoot; - Peck");
    let unless = |name| json!({"of": "ours", "fact": "pokemon", "is_not": name});
    let rules = json!([{"when": [unless("Zubat"), unless("Hoothoot")], "switch": "Gyarados"}]);
    let team = ["Pikachu", "Gyarados", "Zubat", "Hoothoot"];
    let book = playbook(&team, json!([{"rival": "Dugtrio", "rules": rules}]));
    let folder = fight(&ours, THEIRS, &book);
    assert_eq!(folder.json(&plan(""))["value"], 1.0);
    assert_says(
        folder.run(&plan("")).answer(),
        "If yours is not Zubat or Hoothoot, switch to Gyarados.",
    );
}

/// Only the one who leads meets Intimidate, so no later mistake makes the rule fit.
#[test]
fn a_rule_that_only_a_wrong_lead_needs_is_not_called_idle() {
    let theirs = "Tauros; Ability: Intimidate; Level: 30; - Earthquake";
    let is_intimidated = json!({"of": "ours", "fact": "atk", "at_most": -1});
    let rules = json!([{"active": "Pikachu", "when": [is_intimidated], "switch": "Gyarados"}]);
    let pages = json!([{"rival": "Tauros", "rules": rules}]);
    let folder = fight(OURS, theirs, &playbook(&["Gyarados", "Pikachu"], pages));
    assert_says(
        folder.run(&plan("")).answer(),
        "in case the wrong one is in",
    );
}
