//! The `pokemon` rules, on fights whose answers follow from the game's rules alone.

use serde_json::{Value, json};

use crate::support::Folder;

/// Each of ours is immune to one rival, and falls at once to the other.
const BOX: &str = "Mole (Sandslash)\n- Earthquake\n\nGastly\nAbility: Levitate\n- Psychic\n\n\
    Magikarp\nLevel: 5\n- Tackle\n";
const BOSS: &str = "Electrode\n- Shock Wave\n\nHitmonlee\n- Close Combat\n";

fn folder() -> Folder {
    Folder::with(&[("box", BOX), ("boss", BOSS)])
}

fn column(list: &Value, field: &str) -> Value {
    let rows = list.as_array().unwrap().iter();
    rows.map(|row| row[field].clone()).collect()
}

#[test]
fn a_plan_gives_each_rival_to_the_fighter_it_cannot_touch() {
    let plan = folder().json("plan box boss --gen 4");
    assert_eq!(column(&plan["fights"], "ours"), json!(["Mole", "Gastly"]));
    assert_eq!(plan["fights"][1]["our_line"], json!(["Psychic"]));
    assert_eq!(
        (&plan["value"], &plan["optimal"]),
        (&json!(1), &json!(true))
    );
    assert_eq!(plan["spares"], json!(["Magikarp"]));
    assert_eq!(plan["model"], json!({"ours": "line", "theirs": "line"}));
}

#[test]
fn a_plan_out_of_time_is_still_a_plan() {
    let plan = folder().json("plan box boss --gen 4 --time-limit 0");
    assert_eq!(plan["fights"].as_array().unwrap().len(), 2);
}

#[test]
fn a_hopeless_plan_answers_whom_it_can_and_names_the_threat() {
    let folder = Folder::with(&[
        ("box", "Snorlax\n- Scratch\n"),
        ("boss", "Gastly\n- Lick\n\nMagikarp\nLevel: 5\n- Tackle\n"),
    ]);
    let plan = folder.json("plan box boss --gen 4");
    assert_eq!(
        (&plan["value"], &plan["unmatched"]),
        (&json!(0), &json!(["Gastly"]))
    );
    assert_eq!(column(&plan["fights"], "theirs"), json!(["Magikarp"]));
    assert_eq!(column(&plan["threats"], "name"), json!(["Gastly"]));
    assert_eq!(plan["threats"][0]["closest"], "Snorlax");
}

/// Sonic Boom deals 20, so each rival takes 20 HP from the slower fighter, who has 50.
#[test]
fn wear_carries_within_a_battle_and_heals_between_trainers() {
    let rival = "Voltorb\nAbility: No Guard\nStats: 1/9/9/9/9/99\n- Sonic Boom\n\n";
    let folder = Folder::with(&[
        ("box", "Rattata\nStats: 50/9/9/9/9/9\n- Swift\n"),
        ("two", &rival.repeat(2)),
        ("three", &rival.repeat(3)),
    ]);
    let healed = folder.json("plan box two two --gen 4");
    let left = column(&column(&healed["fights"], "hp_left"), "likely");
    assert_eq!(
        (&healed["value"], left),
        (&json!(1), json!([30, 10, 30, 10]))
    );
    let worn = folder.json("plan box three --gen 4");
    assert_eq!(worn["unmatched"].as_array().unwrap().len(), 1);
}

/// Only Rattata can touch the first rival, and only Eevee the second.
#[test]
fn set_style_costs_a_hit_except_for_the_lead() {
    let slow = "Stats: 1/9/9/9/9/9\n- Sonic Boom\n";
    let fast = "Stats: 50/9/9/9/9/99";
    let folder = Folder::with(&[
        (
            "box",
            &format!("Rattata\n{fast}\n- Swift\n\nEevee\n{fast}\n- Shadow Punch\n"),
        ),
        (
            "boss",
            &format!("Meowth\n{slow}\nGastly\nAbility: No Guard\n{slow}"),
        ),
    ]);
    for (style, left) in [("free", [50, 50]), ("hit", [50, 30])] {
        let plan = folder.json(&format!("plan box boss --gen 4 --switch {style}"));
        assert_eq!(
            column(&column(&plan["fights"], "hp_left"), "likely"),
            json!(left)
        );
    }
}

/// Only Rattata can touch Meowth, and only Eevee Gengar, whom sand alone would fell too late.
#[test]
fn a_rivals_sandstorm_outlasts_it_and_ours_is_said_to_be_left_out() {
    let second_fight = |ours, theirs| {
        let strong = "Stats: 160/999/9/999/9/99";
        let frail = "Stats: 99/9/9/9/9/9\n- Dragon Rage\n";
        let folder = Folder::with(&[
            (
                "box",
                &format!(
                    "Rattata\nAbility: {ours}\n{strong}\n- Swift\n\nEevee\n{strong}\n- Shadow Punch\n"
                ),
            ),
            (
                "boss",
                &format!("Meowth\nAbility: {theirs}\n{frail}\nGengar\n{frail}\nMeowth\n{frail}"),
            ),
        ]);
        folder.json("plan box boss --gen 4")["fights"][1].clone()
    };
    let carried = second_fight("Guts", "Sand Stream");
    assert_eq!(carried["hp_left"]["least"], 160 - 160 / 16);
    assert_eq!(carried["unmodelled"], json!([]));
    let left_out = second_fight("Sand Stream", "Pickup");
    assert_eq!(
        left_out["unmodelled"],
        json!(["Sand (left from an earlier fight)"])
    );
}

/// Thrash cannot touch the second rival, and lasts beyond the first.
#[test]
fn in_set_style_nobody_is_asked_to_leave_in_the_middle_of_a_rampage() {
    let folder = Folder::with(&[
        ("box", "Tauros\n- Thrash\n\nEevee\n- Shadow Punch\n"),
        (
            "boss",
            "Meowth\nLevel: 5\n- Scratch\n\nGastly\nLevel: 5\n- Lick\n",
        ),
    ]);
    let entries = |style| {
        let plan = folder.json(&format!("plan box boss --gen 4 --switch {style}"));
        column(&plan["fights"], "ours")
    };
    assert_eq!(entries("free"), json!(["Tauros", "Eevee"]));
    assert_ne!(entries("hit"), json!(["Tauros", "Eevee"]));
}

#[test]
fn a_battle_has_one_mega_and_a_team_one_of_a_species() {
    let folder = Folder::with(&[
        (
            "box",
            "Pinsir @ Pinsirite\n- Return\n\nPinsir @ Pinsirite\n- Return\n\n\
             Altaria-Mega @ Altarianite\n- Hyper Voice\n",
        ),
        // Normal moves reach a ghost only through these Megas' abilities.
        ("ghost", "Gastly\nLevel: 5\n- Lick\n"),
        ("ghosts", &"Gastly\nLevel: 5\n- Lick\n\n".repeat(2)),
    ]);
    let plan = folder.json("plan box ghosts --gen 6");
    assert_eq!(column(&plan["fights"], "variant"), json!(["mega", "mega"]));
    assert_eq!(plan["fights"][0]["ours"], plan["fights"][1]["ours"]);
    assert_eq!(plan["team"].as_array().unwrap().len(), 2);
    let twins = folder.run("plan box ghost --gen 6 --lock Pinsir --lock 'Pinsir #2'");
    twins.assert_refused(1, &["one of a species"]);
}

#[test]
fn locks_and_bans_take_a_nickname_or_its_species() {
    let plan = folder().json("plan box boss --gen 4 --ban Sandslash --lock Magikarp --size 2");
    assert_eq!(plan["team"], json!(["Gastly", "Magikarp"]));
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
    assert_eq!(
        folder.json("plan box boss --size 1")["team"],
        json!(["Zubat"])
    );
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
        folder.json(&format!("plan ours theirs --in-game --gen {generation}"))["warnings"].clone()
    };
    // A neutral Hydreigon has 127 Speed, and a Timid one 139.
    assert!(warnings(5).to_string().contains("Timid Nature"));
    assert_eq!(column(&warnings(5), "code"), json!(["unknown_nature"]));
    assert_eq!(
        column(&warnings(7), "code"),
        json!(["unknown_nature", "unknown_evs"])
    );
}
