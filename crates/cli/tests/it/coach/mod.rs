//! The coach in real fights, where it was once wrong. A stored playbook that was measured is the floor for its figures.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Folder, repository, run_in};

const HERE: &str = "crates/cli/tests/it/coach";
const FIGHTS: &str = "bench/data/fights";

fn json(arguments: &str) -> Value {
    run_in(&repository(), &format!("{arguments} --format json"), "").json()
}

fn figure(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn chance_of(advice: &Value, choice: &str) -> f64 {
    let mut choices = advice["choices"].as_array().unwrap().iter();
    figure(&choices.find(|it| it["choice"] == choice).unwrap()["value"])
}

fn wattson(turn: u8) -> Value {
    json(&format!(
        "advise {HERE}/wattson-turn-{turn}.json --follow {HERE}/wattson-plan.json --effort 0.5 --battles 1500"
    ))
}

#[test]
fn a_harmless_switch_off_the_playbooks_course_has_its_true_chance() {
    let fight = format!("{HERE}/flannery-box.txt emerald/flannery --switch set --battles 1500");
    let there_and_back = json(&format!(
        "plan {fight} --follow {HERE}/flannery-via-crobat.json"
    ));
    let advice = json(&format!(
        "advise {fight} --follow {HERE}/flannery-plan.json --effort 0.5"
    ));
    let (floor, said) = (
        figure(&there_and_back["value"]),
        chance_of(&advice, "switch Crobat"),
    );
    assert!(floor > 0.8 && said > floor - 0.04, "{said} against {floor}");
}

#[test]
fn a_rival_that_sleeps_on_leaves_every_move_a_good_chance() {
    let advice = wattson(12);
    let moves = advice["choices"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["place"].is_null());
    let chances: Vec<_> = moves.map(|it| figure(&it["value"])).collect();
    assert!(
        chances.len() == 4 && chances.iter().all(|&it| it > 0.8),
        "{chances:?}"
    );
}

#[test]
fn among_near_ties_it_knocks_the_rival_out() {
    let advice = wattson(9);
    assert_eq!(
        advice["choices"][0]["choice"], "Acid",
        "{}",
        advice["choices"]
    );
}

/// The burn ends the battle this turn, so every choice ties.
#[test]
fn a_move_that_can_do_nothing_wins_no_tie() {
    for (seed, game) in ["red", "crystal", "emerald", "platinum"].iter().enumerate() {
        let moves = ["Toxic", "Quick Attack", "Thunder Wave", "Thunderbolt"];
        let position = json!({"version": 1, "game": game,
            "ours": {"team": [{"species": "Raticate", "level": 60, "moves": moves}]},
            "theirs": {"team": [{"species": "Gastly", "level": 12, "moves": ["Lick"], "status": "Burn", "hp": 1}]}});
        let folder = Folder::with(&[("now.json", &position.to_string())]);
        let advice = folder.json(&format!(
            "advise now.json --effort 0.01 --battles 50 --seed {seed}"
        ));
        assert_eq!(advice["choices"][0]["choice"], "Thunderbolt", "{game}");
        assert_eq!(advice["choices"][0]["turns"], 1.0);
    }
}

/// Nothing survives Starmie. Geodude can only fell Slowpoke first, or be worn down while it sets up.
#[test]
fn in_a_lost_battle_it_still_attacks() {
    for seed in 0..3 {
        let position = json!({"version": 1, "game": "platinum",
            "ours": {"team": [{"species": "Geodude", "level": 20, "moves": ["Defense Curl", "Rock Polish", "Tackle"]}]},
            "theirs": {"team": [{"species": "Slowpoke", "level": 12, "moves": ["Water Gun"], "hp": 1},
                {"species": "Starmie", "level": 90, "moves": ["Surf"]}]}});
        let folder = Folder::with(&[("now.json", &position.to_string())]);
        let advice = folder.json(&format!(
            "advise now.json --effort 0.01 --battles 200 --seed {seed}"
        ));
        assert_eq!(advice["choices"][0]["choice"], "Tackle", "{seed}");
    }
}

/// Yawn and then Dragon Dance does it in three rules, where the value's own play takes a dozen to write down.
#[test]
fn a_sweep_is_found_and_is_short() {
    let sides = format!("{FIGHTS}/platinum-volkner/box.txt {FIGHTS}/platinum-volkner/boss.txt");
    let answer = json(&format!(
        "plan {sides} --game platinum --switch set --badges 0 --battles 3000"
    ));
    let pages = answer["playbook"]["battles"][0]["pages"]
        .as_array()
        .unwrap();
    let rules = pages.iter().map(|it| it["rules"].as_array().unwrap().len());
    assert!(figure(&answer["value"]) > 0.998, "{}", answer["value"]);
    assert!(rules.sum::<usize>() <= 4, "{}", answer["playbook"]);
}

#[test]
fn followed_on_every_turn_it_ends_the_battle_and_its_chances_come_true() {
    let sides = format!("{FIGHTS}/emerald-wattson/box.txt emerald/wattson --switch set --badges 0");
    let answer = json(&format!(
        "plan {sides} --follow {HERE}/wattson-plan.json --coach --effort 0.5 --battles 600"
    ));
    let [coach, paper, said] =
        [&answer["value"], &answer["paper"]["value"], &answer["said"]].map(figure);
    assert!(
        answer["unfinished"] == 0.0 && figure(&answer["turns"]) < 30.0,
        "{}",
        answer["turns"]
    );
    assert!(
        coach > paper - 0.03 && (said - coach).abs() < 0.05,
        "{coach}, {paper}, {said}"
    );
    let tenths = answer["calibration"].as_array().unwrap();
    let common: Vec<_> = tenths
        .iter()
        .filter(|it| figure(&it["count"]) >= 1000.0)
        .collect();
    assert!(!common.is_empty());
    for tenth in common {
        assert!(
            (figure(&tenth["said"]) - figure(&tenth["won"])).abs() < 0.07,
            "{tenth}"
        );
    }
}

#[test]
fn a_battle_that_has_not_begun_has_its_entry_effects() {
    let fight = format!(
        "{FIGHTS}/platinum-candice/box.txt platinum/candice --follow {HERE}/candice-plan.json --battles 2000"
    );
    let planned = figure(&json(&format!("plan {fight}"))["value"]);
    let followed = &json(&format!("advise {fight} --effort 0.05"))["followed"];
    let error = 3.5 * (0.25 / figure(&followed["battles"])).sqrt();
    assert!(
        (figure(&followed["value"]) - planned).abs() < error.min(0.1),
        "{followed} against {planned}"
    );
}

#[test]
fn advice_is_in_the_playbooks_own_style() {
    let fight =
        format!("examples/pokemon/box.txt platinum/cynthia --follow {HERE}/cynthia-set-plan.json");
    let followed = |style: &str| {
        json(&format!(
            "advise {fight} {style} --effort 0.01 --battles 200"
        ))["followed"]
            .clone()
    };
    assert_eq!(followed(""), followed("--switch set"));
    assert_ne!(followed(""), followed("--switch shift"));
}

const CYNTHIA: &str = "examples/pokemon/box.txt platinum/cynthia --switch set \
    --ours Gyarados,Bronzong,Weavile,Alakazam,Gliscor,Blissey";

#[test]
fn a_search_too_short_to_find_anything_states_no_chance() {
    let advice = json(&format!("advise {CYNTHIA} --time-limit 0.01"));
    assert_eq!(
        (&advice["choices"], &advice["outlook"]),
        (&json!([]), &Value::Null)
    );
    assert_eq!(advice["was_cut"], true);
    assert!(advice["warnings"].to_string().contains("gives no chances"));
}

/// The work that is asked for would take over an hour.
#[test]
fn a_time_limit_stops_advice_and_a_plan_and_is_said_beside_the_figure() {
    let started = Instant::now();
    let advice = json(&format!(
        "advise {CYNTHIA} --effort 1000 --battles 10000000 --time-limit 1"
    ));
    assert_eq!(advice["was_cut"], true);
    let plan = run_in(
        &repository(),
        &format!("plan {CYNTHIA} --effort 1000 --time-limit 1"),
        "",
    )
    .answer();
    let words = Vec::from_iter(plan.split_whitespace()).join(" ");
    assert!(
        words.contains("in Set style, from a search that was cut short."),
        "{plan}"
    );
    assert!(started.elapsed() < Duration::from_secs(120));
}

#[test]
fn a_constraint_does_not_beat_the_free_search() {
    let fight = format!(
        "plan {FIGHTS}/emerald-wattson/box.txt emerald/wattson --switch set --effort 0.2 --battles 3000"
    );
    let free = json(&fight);
    let roster = json(&format!(
        "roster {FIGHTS}/emerald-wattson/box.txt --game emerald"
    ));
    let mut names = roster["teams"][0]["fighters"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["name"]);
    let outsider = names
        .find(|it| !free["team"].as_array().unwrap().contains(it))
        .unwrap();
    let locked = json(&format!("{fight} --lock {outsider}"));
    assert!(figure(&locked["value"]) < figure(&free["value"]) + 0.04);
}

#[test]
fn more_work_is_not_worse() {
    let outlook = |effort: f64| {
        figure(
            &json(&format!(
                "advise {CYNTHIA} --effort {effort} --battles 1000"
            ))["outlook"]["value"],
        )
    };
    let (little, more) = (outlook(0.1), outlook(0.6));
    assert!(more > little - 0.03, "{more} against {little}");
}

/// Shroomish beats Roxanne alone, so the others are dismissed after its rules are written.
#[test]
fn a_team_of_one_has_no_rule_to_switch() {
    let fight = format!("{FIGHTS}/emerald-roxanne/box.txt {FIGHTS}/emerald-roxanne/boss.txt");
    for seed in 0..3 {
        let flags = format!("--game emerald --switch set --badges 0 --battles 200 --seed {seed}");
        let book = &json(&format!("plan {fight} {flags}"))["playbook"];
        assert_eq!(book["team"], json!(["Shroomish"]));
        let pages = book["battles"][0]["pages"].to_string();
        assert!(!pages.contains(r#""switch":"#), "{pages}");
    }
}

#[test]
fn no_rule_is_dead_and_each_has_its_reason_and_worth() {
    let fight = format!(
        "{FIGHTS}/emerald-wattson/box.txt emerald/wattson --switch set --badges 0 --battles 3000"
    );
    let answer = json(&format!("plan {fight} --effort 0.15"));
    let (value, pages) = (
        figure(&answer["value"]),
        &answer["playbook"]["battles"][0]["pages"],
    );
    let rules = (0..4).flat_map(|page| {
        (0..pages[page]["rules"].as_array().unwrap().len()).map(move |at| (page, at))
    });
    let mut worthiest = (0.0, 0, 0);
    for (page, at) in rules {
        let rule = &pages[page]["rules"][at];
        assert!(
            !rule["why"].as_str().unwrap().contains("made no difference"),
            "{rule}"
        );
        if figure(&rule["worth"]) > worthiest.0 {
            worthiest = (figure(&rule["worth"]), page, at);
        }
    }
    let (worth, page, at) = worthiest;
    let mut edited = answer["playbook"].clone();
    edited["battles"][0]["pages"][page]["rules"]
        .as_array_mut()
        .unwrap()
        .remove(at);
    let folder = Folder::with(&[("edited.json", &edited.to_string())]);
    let without = json(&format!(
        "plan {fight} --follow '{}'",
        folder.path().join("edited.json").display()
    ));
    let lost = 100.0 * (value - figure(&without["value"]));
    assert!(
        worth > 2.0 && (lost - worth).abs() < 6.0,
        "{lost} against {worth}"
    );
}

/// The playbook wants Flamethrower of the one that knows it.
#[test]
fn a_member_is_found_when_it_has_evolved_or_has_a_twin() {
    let page =
        json!({"rival": "Bulbasaur", "otherwise": {"Ash": "Flamethrower", "Cinder": "Scratch"}});
    let playbook = json!({"version": 1, "team": ["Cinder", "Ash"], "species": {"Ash": "Charmander", "Cinder": "Charmander"},
        "battles": [{"lead": "Ash", "pages": [page]}]});
    for species in ["Charmander", "Charmeleon"] {
        let position = json!({"version": 1, "game": "emerald",
            "ours": {"team": [{"species": species, "level": 30, "moves": ["Growl", "Ember", "Flamethrower"]},
                {"species": "Charmander", "level": 5, "moves": ["Scratch"]}, {"species": "Pidgey", "level": 5, "moves": ["Gust"]}]},
            "theirs": {"team": [{"species": "Bulbasaur", "level": 20, "moves": ["Tackle"]}]}});
        let folder = Folder::with(&[
            ("plan.json", &playbook.to_string()),
            ("now.json", &position.to_string()),
        ]);
        let advice = folder.json("advise now.json --follow plan.json --effort 0.01 --battles 50");
        assert_eq!(advice["followed"]["choice"], "Flamethrower", "{species}");
        assert!(!advice["warnings"].to_string().contains("not_in_playbook"));
    }
}

/// Zap Cannon hits half the time, and after a miss Swift takes Jolteon's one HP.
const GAMBLE: [(&str, &str); 2] = [
    (
        "ours",
        "Jolteon\nLevel: 100\nHP: 1\n- Zap Cannon\n\nSnorlax\nLevel: 100\n- Body Slam\n\nMagikarp\nLevel: 2\n- Splash\n",
    ),
    ("theirs", "Pidgeot\nLevel: 40\n- Swift\n"),
];

#[test]
fn the_least_losses_mind_what_each_member_is_worth() {
    let folder = Folder::with(&GAMBLE);
    let plan = |flags: &str| {
        folder.json(&format!("plan ours theirs --gen 4 --rival strongest --lead Jolteon --effort 0.1 --battles 3000 {flags}"))
    };
    // To switch to Snorlax is safe, so nothing need be lost, and Magikarp has no part.
    let safe = plan("--objective losses");
    assert_eq!(
        (&safe["cost"], &safe["team"]),
        (&json!(0.0), &json!(["Jolteon", "Snorlax"]))
    );
    // Alone, Jolteon faints half the time, which is a wipe too.
    let alone = plan("--size 1 --objective losses --worth Jolteon=3 --wipe-cost 5");
    assert!(
        (figure(&alone["cost"]) - 0.5 * (3.0 + 5.0)).abs() < 0.3,
        "{}",
        alone["cost"]
    );
    assert!(alone["safer"].is_null());
    let safer = &plan("--size 1")["safer"];
    assert!((figure(&safer["wipe"]) - 0.5).abs() < 0.04, "{safer}");
    (folder.run("plan ours theirs --gen 4 --worth Joltron=3"))
        .assert_refused(2, &["--worth", "Jolteon"]);
}

/// Pidgeot's Quick Attack takes whoever is in or comes in, so Weavile gets in only after another has fainted.
#[test]
fn the_least_losses_give_up_the_cheaper_member() {
    let ours = "Rattata\nLevel: 5\nHP: 1\n- Tackle\n\nZubat\nLevel: 5\nHP: 1\n- Bite\n\nWeavile\nLevel: 100\nHP: 1\n- Ice Shard\n\n\
        Sentret\nLevel: 5\nHP: 1\n- Tackle\n";
    let folder = Folder::with(&[
        ("ours", ours),
        ("theirs", "Pidgeot\nLevel: 30\n- Quick Attack\n"),
    ]);
    let plan = "plan ours theirs --gen 4 --rival strongest --lead Rattata --objective losses --effort 0.1 --battles 200 --worth Rattata=4";
    for (cheap, dear) in [("Zubat", "Sentret"), ("Sentret", "Zubat")] {
        let answer = folder.json(&format!("{plan} --worth Weavile=9 --worth {dear}=2"));
        assert_eq!(
            (&answer["cost"], &answer["risks"][0]["ours"]),
            (&json!(1.0), &json!(cheap))
        );
    }
}

#[test]
fn a_plan_that_raised_the_levels_says_so_when_it_is_followed_without() {
    let folder = Folder::with(&[
        ("ours", "Rattata\nLevel: 5\n- Tackle\n"),
        ("theirs", "Pidgey\nLevel: 7\n- Tackle\n"),
    ]);
    let fight = "ours theirs --game emerald --battles 100";
    let plan = folder.json(&format!("plan {fight} --level cap --effort 0.01"));
    std::fs::write(folder.path().join("plan.json"), plan.to_string()).unwrap();
    for command in ["plan", "advise --effort 0.01"] {
        let warnings = |flags: &str| {
            folder.json(&format!("{command} {fight} --follow plan.json {flags}"))["warnings"]
                .to_string()
        };
        assert!(warnings("").contains("add --level 7"));
        assert!(!warnings("--level cap").contains("--level"));
    }
}

/// Swift cannot touch Gastly. Dynamic Punch can touch Snorlax, though it misses half the time.
#[test]
fn only_an_immunity_is_called_harmless() {
    for (ours, attack, is_harmless) in [
        ("Gastly", "Swift", true),
        ("Snorlax", "Dynamic Punch", false),
    ] {
        let page = json!({"rival": "Machop", "rules": [{"active": "Rattata", "switch": ours}]});
        let playbook = json!({"version": 1, "team": ["Rattata", ours], "battles": [{"lead": "Rattata", "pages": [page]}]});
        let folder = Folder::with(&[
            (
                "ours",
                &format!("Rattata\nLevel: 5\n- Tackle\n\n{ours}\nLevel: 60\n- Thunderbolt\n"),
            ),
            (
                "theirs",
                &format!("Machop\nLevel: 30\nAbility: Guts\n- {attack}\n"),
            ),
            ("plan.json", &playbook.to_string()),
        ]);
        let answer =
            folder.json("plan ours theirs --game emerald --follow plan.json --battles 600");
        let why = answer["playbook"]["battles"][0]["pages"][0]["rules"][0]["why"].to_string();
        assert_eq!(why.contains("no harm"), is_harmless, "{why}");
        assert!(why.contains(attack), "{why}");
    }
}

/// Without the rule Jolteon only growls, and always faints in the end.
#[test]
fn a_rule_that_prevents_wipes_says_so() {
    let page = json!({"rival": "Pidgeot", "rules": [{"use": "Thunderbolt"}], "otherwise": {"Jolteon": "Growl"}});
    let playbook = json!({"version": 1, "team": ["Jolteon"], "battles": [{"lead": "Jolteon", "pages": [page]}]});
    let folder = Folder::with(&[
        ("ours", "Jolteon\nLevel: 60\n- Growl\n- Thunderbolt\n"),
        ("theirs", "Pidgeot\nLevel: 30\n- Dragon Rage\n"),
        ("plan.json", &playbook.to_string()),
    ]);
    let answer = folder.json("plan ours theirs --game emerald --follow plan.json --battles 100");
    let why = answer["playbook"]["battles"][0]["pages"][0]["rules"][0]["why"].to_string();
    assert!(why.contains("a wipe by 100 points"), "{why}");
}

/// Its Overheat lowers its own Sp. Atk on every turn, which no rule of ours should claim.
#[test]
fn a_rule_takes_no_credit_for_what_the_rival_does_to_itself() {
    let rule = json!({"when": [{"of": "theirs", "fact": "spa", "above": -6}], "use": "Splash"});
    let playbook = json!({"version": 1, "team": ["Gyarados"], "battles": [{"lead": "Gyarados", "pages": [{"rival": "Torkoal", "rules": [rule]}]}]});
    let folder = Folder::with(&[
        ("ours", "Gyarados\nLevel: 50\n- Splash\n- Surf\n"),
        ("theirs", "Torkoal\nLevel: 20\n- Overheat\n"),
        ("plan.json", &playbook.to_string()),
    ]);
    let answer = folder.json("plan ours theirs --game emerald --follow plan.json --battles 100");
    let why = answer["playbook"]["battles"][0]["pages"][0]["rules"][0]["why"]
        .as_str()
        .unwrap();
    assert!(!why.contains("lower"), "{why}");
}

/// Quick Attack takes whoever comes in, so Zubat is given up to bring Weavile in whole. Sentret never fights.
#[test]
fn a_sacrifice_and_a_reserve_are_called_so() {
    let page = json!({"rival": "Pidgeot", "rules": [{"active": "Rattata", "switch": "Zubat"}], "send": ["Weavile"]});
    let playbook = json!({"version": 1, "team": ["Rattata", "Zubat", "Weavile", "Sentret"], "battles": [{"lead": "Rattata", "pages": [page]}]});
    let ours = "Rattata\nLevel: 5\n- Tackle\n\nZubat\nLevel: 5\n- Bite\n\nWeavile\n- Ice Shard\n\nSentret\nLevel: 5\n- Tackle\n";
    let folder = Folder::with(&[
        ("ours", ours),
        ("theirs", "Pidgeot\nLevel: 40\n- Quick Attack\n"),
        ("plan.json", &playbook.to_string()),
    ]);
    let run = folder
        .run("plan ours theirs --game platinum --follow plan.json --spare Zubat --battles 100");
    let text = Vec::from_iter(run.answer().split_whitespace()).join(" ");
    assert!(
        text.contains("Zubat mostly faints, and the next one comes in"),
        "{text}"
    );
    assert!(text.contains("likeliest course: Sentret."), "{text}");
}
