//! The `pokemon` rules, on fights whose answers follow from the game's rules alone.

use serde_json::{Value, json};

use crate::support::Folder;

/// Each of ours is immune to one rival, and falls at once to the other.
const BOX: &str = "Mole (Sandslash)\n- Earthquake\n\nGastly\nAbility: Levitate\n- Psychic\n\n\
    Magikarp\nLevel: 5\n- Tackle\n";
const BOSS: &str = "Electrode\n- Shock Wave\n\nHitmonlee\n- Close Combat\n";
const QUICK: &str = "--effort 0.02 --battles 200";

fn folder() -> Folder {
    Folder::with(&[("box", BOX), ("boss", BOSS)])
}

fn column(list: &Value, field: &str) -> Value {
    let rows = list.as_array().unwrap().iter();
    rows.map(|row| row[field].clone()).collect()
}

#[test]
fn a_plan_gives_each_rival_to_the_fighter_it_cannot_touch() {
    let plan = folder().json(&format!("plan box boss --gen 4 {QUICK}"));
    assert_eq!(column(&plan["fights"], "ours"), json!(["Mole", "Gastly"]));
    assert_eq!(plan["fights"][1]["our_line"], json!(["Psychic"]));
    assert_eq!(
        (&plan["value"], &plan["threats"]),
        (&json!(1.0), &json!([]))
    );
    assert_eq!(plan["model"], json!({"ours": "playbook", "theirs": "game"}));
}

#[test]
fn with_no_game_the_rival_is_its_generations_trainer() {
    let folder = Folder::with(&[("box", "Mew\n- Surf\n"), ("boss", "Onix\n- Tackle\n")]);
    for (generation, game) in [
        ("1", "Red"),
        ("2", "Crystal"),
        ("4", "Platinum"),
        ("9", "Scarlet"),
    ] {
        let text = folder
            .run(&format!("plan box boss --gen {generation} {QUICK}"))
            .answer();
        let headline = Vec::from_iter(text.lines().take(10)).join(" ");
        assert!(
            headline.contains(&format!("plays as {game}'s")) && headline.contains("pick --hidden"),
            "{text}"
        );
    }
}

#[test]
fn a_plan_out_of_time_is_still_a_plan() {
    let plan = folder().json("plan box boss --gen 4 --time-limit 0");
    assert_eq!(plan["fights"].as_array().unwrap().len(), 2);
}

#[test]
fn a_hopeless_plan_names_the_threat() {
    let folder = Folder::with(&[
        ("box", "Snorlax\nLevel: 30\n- Scratch\n"),
        (
            "boss",
            "Magikarp\nLevel: 5\n- Tackle\n\nGastly\n- Thunderbolt\n",
        ),
    ]);
    let plan = folder.json(&format!("plan box boss --gen 4 {QUICK}"));
    assert_eq!(plan["value"], 0.0);
    assert_eq!(column(&plan["fights"], "win"), json!([1.0, 0.0]));
    assert_eq!(column(&plan["threats"], "name"), json!(["Gastly"]));
    assert_eq!(plan["threats"][0]["closest"], "Snorlax");
}

#[test]
fn a_team_has_one_of_a_species() {
    let folder = Folder::with(&[("box", &"Pinsir\n- Return\n\n".repeat(2)), ("boss", BOSS)]);
    let twins = folder.run("plan box boss --gen 6 --lock Pinsir --lock 'Pinsir #2'");
    twins.assert_refused(1, &["one of a species"]);
}

#[test]
fn locks_and_bans_take_a_nickname_or_its_species() {
    let plan = folder().json(&format!(
        "plan box boss --gen 4 --ban Sandslash --lock Magikarp {QUICK}"
    ));
    let team = plan["team"].to_string();
    assert!(
        team.contains("Magikarp") && !team.contains("Mole"),
        "{team}"
    );
    let misspelt = folder().run("plan box boss --gen 4 --ban Gastli");
    misspelt.assert_refused(2, &["Gastly"]);
}

#[test]
fn between_equal_chances_more_hp_left_is_preferred() {
    let folder = Folder::with(&[
        (
            "box",
            "Abra\nStats: 50/9/9/9/9/9\n- Swift\n\nZubat\nStats: 50/9/9/9/9/999\n- Swift\n",
        ),
        ("boss", "Voltorb\nStats: 1/9/9/9/9/99\n- Sonic Boom\n"),
    ]);
    assert_eq!(folder.json("matchups box boss")["score"], json!([[1], [1]]));
    let pick = folder.json("pick box boss --size 1");
    assert_eq!(
        (&pick["team"], &pick["value"]),
        (&json!(["Zubat"]), &json!(1))
    );
    assert_eq!(folder.json("lineup box boss")["pairs"][0]["ours"], "Zubat");
}

#[test]
fn attack_counts_uses_and_their_chances() {
    let folder = Folder::with(&[
        ("box", "Voltorb\n- Sonic Boom\n"),
        (
            "boss",
            "Rattata\nStats: 50/9/9/9/9/9\n- Tackle\n\nGastly\n- Lick\n",
        ),
    ]);
    let attacker = &folder.json("attack box boss --gen 4")["attackers"][0];
    assert_eq!(
        (&attacker["hits"], &attacker["out_of_reach"]),
        (&json!(3), &json!(["Gastly"]))
    );
    let in_three = attacker["order"][0]["ko"][2].as_f64().unwrap();
    assert!((in_three - 0.9_f64.powi(3)).abs() < 1e-9);
}

#[test]
fn a_backup_gives_its_teams_and_their_generations() {
    let backup =
        "=== [gen1ou] Old/Birds ===\nPidgeot\n- Fly\n\n=== [gen4ou] Fish ===\nMagikarp\n- Tackle\n";
    let folder = Folder::with(&[("backup", backup), ("boss", BOSS)]);
    let roster = folder.json("roster backup");
    assert_eq!(
        column(&roster["teams"], "name"),
        json!(["Old/Birds", "Fish"])
    );
    assert_eq!(roster["teams"][0]["fighters"][0]["stats"]["hp"], 369);
    assert_eq!(folder.json("roster 'backup#birds'")["gen"], "1");
    assert_eq!(folder.json("matchups 'backup#2' boss")["gen"], "4");
    folder
        .run("plan backup boss")
        .assert_refused(2, &["2 teams", "backup#1"]);
    folder
        .run("plan 'backup#1' 'backup#2'")
        .assert_refused(2, &["generation 4", "--gen"]);
}

#[test]
fn bad_pastes_and_settings_are_refused_with_their_place() {
    let folder = Folder::with(&[
        ("box", BOX),
        ("typo", "Mew\n- Earthquak\n"),
        ("club", "name,rating\nAda,1500\n"),
    ]);
    folder
        .run("plan box typo")
        .assert_refused(2, &["typo, line 2", "^^^^^^^^^", "Earthquake"]);
    folder
        .run("plan box club")
        .assert_refused(2, &["club", "paste"]);
    folder
        .run("plan box box --gen 1 --weather rain")
        .assert_refused(2, &["generation 1"]);
    folder
        .run("plan box box --strict")
        .assert_refused(2, &["--gen"]);
}

#[test]
fn a_games_duels_have_its_badges_and_no_pp_ups() {
    let racer = |speed| format!("Mew\nLevel: 50\nStats: 50/99/99/99/99/{speed}\n- Seismic Toss\n");
    let folder = Folder::with(&[
        ("ours.txt", &racer(100)),
        ("theirs.txt", &racer(105)),
        ("few.txt", "Mew\nStats: 999/1/99/99/99/99\n- Dragon Rage\n"),
        ("ghost.txt", "Gengar\nStats: 640/1/999/99/99/9\n- Splash\n"),
    ]);
    let wins = |arguments: &str| {
        let answer = folder.json(&format!("matchups {arguments}"));
        answer["win"][0][0].as_f64().unwrap() > 0.5
    };
    assert!(!wins("ours.txt theirs.txt --game emerald --badges 2"));
    assert!(wins("ours.txt theirs.txt --game emerald --badges 3"));
    // It takes 16 hits of 40, and Dragon Rage has 10 PP without PP Ups.
    assert!(wins("few.txt ghost.txt --gen 3"));
    assert!(!wins("few.txt ghost.txt --game emerald"));
    let run = folder.run("matchups ours.txt theirs.txt --game ruby --badges 9");
    run.assert_refused(2, &["Ruby has 8 badges"]);
}

#[test]
fn a_plan_in_a_story_game_says_what_an_unknown_nature_or_evs_could_cost() {
    let folder = Folder::with(&[
        (
            "ours",
            "Mienshao\nAbility: Inner Focus\nLevel: 54\nStats: 148/160/80/115/80/131\n- Jump Kick\n- Brick Break\n",
        ),
        (
            "theirs",
            "Hydreigon\nLevel: 54\n- Dragon Pulse\n- Fire Blast\n- Surf\n- Focus Blast\n",
        ),
    ]);
    let warnings = |generation| {
        folder.json(&format!(
            "plan ours theirs --in-game --gen {generation} --rival strongest {QUICK}"
        ))["warnings"]
            .clone()
    };
    // A neutral Hydreigon has 127 Speed, and a Timid one 139.
    assert!(warnings(5).to_string().contains("Timid Nature"));
    assert_eq!(column(&warnings(5), "code"), json!(["unknown_nature"]));
    assert_eq!(
        column(&warnings(7), "code"),
        json!(["unknown_nature", "unknown_evs"])
    );
}

#[test]
fn roster_keeps_only_those_that_ours_names() {
    let folder = Folder::with(&[(
        "box.txt",
        "Sparky (Luxio)\n- Spark\n\nZubat\n- Bite\n\nOnix\n- Bind\n",
    )]);
    let kept = &folder.json("roster box.txt --gen 4 --ours luxio,Onix")["teams"][0]["fighters"];
    let names = kept.as_array().unwrap().iter().map(|it| &it["name"]);
    assert_eq!(Vec::from_iter(names), ["Sparky", "Onix"]);
    (folder.run("roster box.txt --gen 4 --ours Nobody")).assert_refused(2, &["Nobody"]);
}
