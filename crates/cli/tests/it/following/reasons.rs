//! What is said of each rule, of a fight that is out of reach, and of each turn of the course.

use serde_json::{Value, json};

use super::{assert_says, fight, plan, playbook, unwrapped};

fn rules(answer: &Value) -> &Value {
    &answer["playbook"]["battles"][0]["pages"][0]["rules"]
}

/// Sonic Boom goes by no stat, and Bite is special until generation 4.
#[test]
fn intimidate_is_a_purpose_only_against_physical_attacks() {
    let page = json!({"rival": "Cherrim", "rules": [{"switch": "Staravia"}]});
    let book = playbook(&["Bidoof", "Staravia"], json!([page]));
    let ours = "Bidoof; Level: 20; - Tackle | Staravia; Ability: Intimidate; Level: 20; - Tackle";
    for (attack, matters) in [
        ("Magical Leaf", false),
        ("Sonic Boom", false),
        ("Bite", true),
    ] {
        let answer = fight(ours, &format!("Cherrim; Level: 20; - {attack}"), &book).json(&plan(""));
        let why = rules(&answer)[0]["why"].to_string();
        assert_eq!(why.contains("to lower Cherrim's Attack"), matters, "{why}");
        assert_eq!(
            why.contains(&format!("comes in on {attack}")),
            !matters,
            "{why}"
        );
    }
    let page = json!({"rival": "Poochyena", "rules": [{"when": [{"of": "theirs", "fact": "atk", "above": -1}], "use": "Growl"}]});
    let book = playbook(&["Zigzagoon"], json!([page]));
    let folder = fight(
        "Zigzagoon; Level: 20; - Tackle; - Growl",
        "Poochyena; Level: 20; - Bite",
        &book,
    );
    for (game, matters) in [("emerald", false), ("platinum", true)] {
        let why = rules(&folder.json(&plan("").replace("platinum", game)))[0]["why"].to_string();
        assert_eq!(why.contains("to lower"), matters, "{game}: {why}");
    }
}

#[test]
fn a_seed_and_the_switching_while_it_drains_are_explained() {
    let seeded = json!([{"of": "theirs", "fact": "state", "is": "seeded"}]);
    let unseeded = json!([{"of": "theirs", "fact": "state", "is_not": "seeded"}]);
    let page = json!({"rival": "Magikarp", "rules": [
        {"when": unseeded, "use": "Leech Seed"},
        {"when": unseeded, "switch": "Shroomish"},
        {"active": "Shroomish", "switch": "Aron"},
        {"active": "Aron", "when": seeded, "switch": "Shroomish"},
    ]});
    let book = playbook(&["Aron", "Shroomish"], json!([page]));
    let ours = "Aron; Level: 20; - Tackle | Shroomish; Level: 20; - Tackle; - Leech Seed";
    let answer = fight(ours, "Magikarp; Level: 20; - Tackle", &book).json(&plan(""));
    let why = |at: usize| &rules(&answer)[at]["why"];
    assert_says(why(0), "so that Magikarp is seeded");
    assert_says(why(1), "so that Shroomish can use Leech Seed");
    for at in [2, 3] {
        assert_says(
            why(at),
            "to play for time while Leech Seed wears Magikarp down",
        );
    }
    assert!(!why(1).to_string().contains("play for time"));
}

/// Pidgeot fells Rattata and Zubat with a hit each, before they move. Weavile fells it first.
const DOOMED: &str =
    "Rattata; Level: 5; - Tackle | Zubat; Level: 5; - Bite | Weavile; Level: 100; - Ice Shard";
const PIDGEOT: &str = "Pidgeot; Level: 40; - Quick Attack";

#[test]
fn a_list_that_sends_a_sacrifice_first_says_so() {
    for (first, is_sacrifice) in [("Zubat", true), ("Weavile", false)] {
        let book = playbook(
            &["Rattata", "Zubat", "Weavile"],
            json!([{"rival": "Pidgeot", "send": [first]}]),
        );
        let text = unwrapped(fight(DOOMED, PIDGEOT, &book).run(&plan("")).answer());
        assert_eq!(
            text.contains(&format!("{first} is sent first as a sacrifice")),
            is_sacrifice,
            "{text}"
        );
    }
}

/// Rattata always faints, and without the rule Zubat does too.
#[test]
fn out_of_reach_a_rule_is_worth_the_faints_that_it_saves() {
    let page = json!({"rival": "Pidgeot", "send_rules": [{"switch": "Weavile"}]});
    let folder = fight(
        DOOMED,
        PIDGEOT,
        &playbook(&["Rattata", "Zubat", "Weavile"], json!([page])),
    );
    let answer = folder.json(&plan(""));
    let rule = &answer["playbook"]["battles"][0]["pages"][0]["send_rules"][0];
    assert_eq!([&rule["worth"], &rule["faints_saved"]], [0.0, 1.0]);
    let text = folder.run(&plan("")).answer();
    for part in [
        "Saves 100 faints in 100 battles",
        "Its faints are 1.0 on average. It gives up Rattata (every time).",
        "Try a new plan, and if need be with --losses 1, --spare NAME, --level cap or --prepare.",
    ] {
        assert_says(&text, part);
    }
    assert!(!folder.run(&plan("--losses 1")).answer().contains("reach"));
}

/// Water Absorb takes all five Hydro Pumps.
#[test]
fn waiting_for_the_rivals_pp_to_end_is_explained() {
    let has_pp = json!([{"of": "theirs", "fact": "pp", "move": "Hydro Pump", "above": 0}]);
    let has_none = json!([{"of": "theirs", "fact": "pp", "move": "Hydro Pump", "at_most": 0}]);
    let page = json!({"rival": "Psyduck", "rules": [
        {"when": has_pp, "switch": "Vaporeon"},
        {"when": has_none, "switch": "Geodude"},
    ]});
    let book = playbook(&["Geodude", "Vaporeon"], json!([page]));
    let ours = "Geodude; Level: 20; - Tackle | Vaporeon; Ability: Water Absorb; Level: 20; - Growl";
    let answer = fight(ours, "Psyduck; Level: 20; - Hydro Pump", &book).json(&plan(""));
    let why = |at: usize| rules(&answer)[at]["why"].to_string();
    assert_says(why(0), "so that Psyduck runs out of PP for Hydro Pump");
    assert!(!why(1).contains("PP"), "{}", why(1));
}

/// Glare mostly hits, Spore cannot miss, and Fake Out always makes its target flinch.
#[test]
fn the_course_tells_of_lost_turns_and_new_statuses() {
    let book = playbook(&["Slowpoke"], json!([{"rival": "Foe"}]));
    for (attack, setback) in [
        ("Fake Out", "Tackle (flinches)"),
        ("Glare", "Slowpoke is now paralysed"),
        ("Spore", "Tackle (falls asleep)"),
    ] {
        let folder = fight(
            "Slowpoke; Level: 30; - Tackle",
            &format!("Foe (Smeargle); Level: 30; - {attack}"),
            &book,
        );
        assert_says(folder.run(&plan("--format csv")).answer(), setback);
    }
}

/// Powder Snow freezes one time in ten. Ours is the slower, so a freeze would cost the rival nothing in that turn.
#[test]
fn the_likeliest_course_has_no_rare_freeze() {
    let book = playbook(&["Swinub"], json!([{"rival": "Blissey"}]));
    for level in 10..14 {
        let ours = format!("Swinub; Level: {level}; - Powder Snow");
        let folder = fight(&ours, "Blissey; Level: 20; - Growl", &book);
        let course = folder.json(&plan(""))["trainers"][0]["course"].clone();
        assert!(course.as_array().unwrap().len() >= 20);
        assert!(!course.to_string().contains("frozen"), "{course}");
    }
}

#[test]
fn namesakes_are_told_apart() {
    let rules = json!([{"active": "Gengar", "switch": "Lopunny"}]);
    let sending = json!([{"active": "Gengar", "switch": "Lopunny"}]);
    let page = json!({"rival": "Gengar", "rules": rules, "send_rules": sending});
    let ours = "Gengar; Level: 20; - Lick | Lopunny; Level: 60; - Bite";
    let book = playbook(&["Gengar", "Lopunny"], json!([page]));
    let folder = fight(ours, "Gengar; Level: 40; - Shadow Ball", &book);
    for part in [
        "If your Gengar is in, switch to Lopunny",
        "your Gengar faints more often against their Gengar",
        "if your Gengar is in or has just fainted, send Lopunny",
    ] {
        assert_says(folder.run(&plan("")).answer(), part);
    }
}

#[test]
fn fake_out_is_for_its_flinch() {
    let is_fresh = json!([{"of": "ours", "fact": "state", "is": "just_in"}]);
    let page = json!({"rival": "Bidoof", "rules": [{"when": is_fresh, "use": "Fake Out"}]});
    let book = playbook(&["Meowth"], json!([page]));
    let ours = "Meowth; Level: 20; - Scratch; - Fake Out";
    let answer = fight(ours, "Bidoof; Level: 20; - Tackle", &book).json(&plan(""));
    assert_says(&rules(&answer)[0]["why"], "to make Bidoof flinch");
}

/// Tackle cannot touch Gastly, and Dragon Rage fells Electrode. So the rule is worth the whole chance, which is that Thunder hits.
#[test]
fn no_rule_is_worth_more_than_the_chance() {
    let page = json!({"rival": "Gastly", "rules": [{"use": "Thunder"}]});
    let book = playbook(&["Electrode"], json!([page]));
    let ours = "Electrode; Level: 12; - Tackle; - Thunder";
    let folder = fight(ours, "Gastly; Level: 5; - Dragon Rage", &book);
    for seed in 0..6 {
        let answer = folder.json(&plan(&format!("--seed {seed}")));
        let (worth, value) = (&rules(&answer)[0]["worth"], &answer["value"]);
        assert!(worth.as_f64().unwrap() <= 100.0 * value.as_f64().unwrap() + 0.05);
    }
}

/// Ours only switch, and no move of the rival's touches them. Tackle has 35 PP.
#[test]
fn a_course_that_circles_is_folded_and_equal_choices_take_turns() {
    let page = json!({"rival": "Foe", "rules": [{"switch": "Gastly"}, {"switch": "Shuppet"}]});
    let book = playbook(&["Gastly", "Shuppet"], json!([page]));
    let ours = "Gastly; - Lick | Shuppet; - Knock Off";
    let folder = fight(ours, "Foe (Smeargle); Level: 5; - Tackle", &book);
    let text = unwrapped(
        folder
            .run(&plan("--rival random --format markdown"))
            .answer(),
    );
    assert_says(&text, "3-34 | Gastly | The last two turns, over and over");
    let folder = fight(ours, "Foe (Smeargle); Level: 5; - Tackle; - Pound", &book);
    let answer = folder.json(&plan("--rival random"));
    let choice = |at: usize| &answer["trainers"][0]["course"][at]["their_choices"][0]["choice"];
    assert_eq!([0, 2, 4].map(choice), ["Tackle", "Pound", "Tackle"]);
}

#[test]
fn a_set_up_is_for_the_stat_that_its_user_attacks_with() {
    let fresh = json!([{"of": "ours", "fact": "spe", "at_most": 0}]);
    let page = json!({"rival": "Snorlax", "rules": [{"when": fresh, "use": "Shell Smash"}]});
    let book = playbook(&["Gorebyss"], json!([page]));
    for (attack, stat) in [("Surf", "its Sp. Atk"), ("Waterfall", "its Attack")] {
        let ours = format!("Gorebyss; - {attack}; - Shell Smash");
        let folder = fight(&ours, "Snorlax; - Splash", &book);
        let answer = folder.json(&plan("").replace("platinum", "black"));
        assert_says(&rules(&answer)[0]["why"], stat);
    }
}

#[test]
fn a_faint_to_a_life_orb_names_it() {
    let book = playbook(&["Gorebyss"], json!([{"rival": "Snorlax"}]));
    let folder = fight(
        "Gorebyss @ Life Orb; HP: 1; - Surf",
        "Snorlax; - Splash",
        &book,
    );
    assert_says(
        &folder.json(&plan(""))["risks"],
        "its own Surf with a Life Orb",
    );
}
