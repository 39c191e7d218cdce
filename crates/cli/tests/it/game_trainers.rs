//! `plan` against a game's trainer, on fights whose chances follow from the rules alone.

use serde_json::{Value, json};

use crate::support::Folder;

/// Each needs three hits, and ours is the faster.
const OURS: &str = "Dratini\nStats: 100/50/50/50/50/200\n- Dragon Rage\n";
const THEIRS: &str = "Gyarados\nAbility: Swift Swim\nStats: 90/50/50/50/50/10\n- Dragon Rage\n";

fn folder(lines: &str, rival: &str) -> Folder {
    let fight = json!({"ours": "Dratini", "theirs": "Gyarados", "our_line": ["Dragon Rage"]});
    let plan = json!({"team": ["Dratini"], "fights": [fight]}).to_string();
    let boss = format!("{lines}\n\n{rival}");
    Folder::with(&[("box", OURS), ("boss", &boss), ("plan.json", &plan)])
}

fn command(flags: &str) -> String {
    format!("plan box boss --follow plan.json --battles 400 {flags}")
}

fn answer(lines: &str, flags: &str) -> Value {
    folder(lines, THEIRS).json(&command(flags))
}

#[test]
fn the_bag_is_used_unless_a_simpler_rival_is_named() {
    // Ours wins on the third turn, unless the trainer heals on it and so gets to its third hit.
    let bare = answer("AI: basic", "--game platinum");
    assert_eq!([&bare["value"], &bare["turns"]], [1.0, 3.0]);
    assert_eq!(
        [&bare["game"], &bare["model"]["theirs"]],
        ["platinum", "game"]
    );
    assert!(bare["stand_in"].is_null());
    let bag = "AI: basic\nItems: Full Restore";
    for flags in ["--game platinum", "--game emerald", "--gen 4 --rival game"] {
        assert_eq!(answer(bag, flags)["value"], 0.0, "{flags}");
    }
    assert_eq!(
        answer(bag, "--game platinum --rival strongest")["value"],
        1.0
    );
}

#[test]
fn a_stand_in_is_named_and_the_two_simple_rivals_stand_beside_it() {
    let bag = "Items: Full Restore";
    let black = answer(bag, "--game black");
    let others = &black["stand_in"];
    assert_eq!(
        [
            &black["value"],
            &others["strongest"]["value"],
            &others["random"]["value"]
        ],
        [0.0, 1.0, 1.0]
    );
    let text = folder(bag, THEIRS).run(&command("--game black")).answer();
    assert!(
        text.contains("style against the stand-in") && text.contains("picks at random"),
        "{text}"
    );
    assert!(!text.contains("100%"), "{text}");
}

#[test]
fn a_sibling_and_the_usual_flags_are_noted() {
    let text = answer("", "--game diamond").to_string();
    assert!(
        text.contains("rules of Platinum") && text.contains("usual flags"),
        "{text}"
    );
}

#[test]
fn the_third_badge_settles_a_speed_tie() {
    let rival = "Gyarados\nAbility: Swift Swim\nStats: 100/50/50/50/50/200\n- Dragon Rage\n";
    let value = |badges| {
        let answer = folder("", rival).json(&command(&format!("--game emerald --badges {badges}")));
        answer["value"].as_f64().unwrap()
    };
    assert!((value(2) - 0.5).abs() < 0.1);
    assert_eq!(value(3), 1.0);
}

#[test]
fn a_built_in_boss_implies_its_game() {
    let answer = folder("", THEIRS).json("plan box platinum/roark --battles 50");
    assert_eq!([&answer["kind"], &answer["game"]], ["playbook", "platinum"]);
}

#[test]
fn a_faulty_line_or_flag_is_refused_with_its_cause() {
    for (lines, flags, cause) in [
        ("AI: exprt", "--game platinum", "expert"),
        ("Items: Ful Restore", "--game platinum", "Full Restore"),
        (
            "Items: Potion / Potion / Potion / Potion / Potion",
            "--game platinum",
            "at most 4",
        ),
        ("", "--game emerald --badges 9", "8 badges"),
    ] {
        folder(lines, THEIRS)
            .run(&command(flags))
            .assert_refused(2, &[cause]);
    }
}

#[test]
fn the_chance_against_an_unknown_trainer_is_that_of_the_hardest_order() {
    // Each of theirs hits once. 70 HP outlast Dragon Rage and then Super Fang, but not the other way round.
    let ours = OURS.replace("100/", "70/");
    let one = |species: &str, attack: &str| {
        format!("{species}\nAbility: No Guard\nStats: 30/50/50/50/50/300\n- {attack}\n\n")
    };
    let boss = one("Magikarp", "Splash")
        + &one("Gyarados", "Dragon Rage")
        + &one("Raticate", "Super Fang");
    let folder = Folder::with(&[("box", &ours), ("boss", &boss)]);
    let answer = folder.json("plan box boss --game black --battles 1000 --effort 0.1");
    // Left to choose, a trainer sends Gyarados first. At random it does so half the time.
    let chance = answer["value"].as_f64().unwrap();
    assert!((chance - 0.5).abs() < 0.07, "{chance}");
    assert_eq!(answer["stand_in"]["easiest"]["value"], 1.0);
    assert!(answer["notes"].to_string().contains("random order"));
}
