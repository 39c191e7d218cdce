//! Plans of fixed lines: whatever joins one duel to the next is played, or is marked.

use serde_json::{Value, json};

use super::{assert_says, folder, number, warned};

const SET: &str = "--in-game --switch hit";

fn case(name: &str, flags: &str) -> Value {
    folder(&[]).json(&format!("plan {name}-ours.txt {name}-theirs.txt {flags}"))
}

fn plan(ours: &str, theirs: &str, flags: &str) -> Value {
    let (ours, theirs) = (ours.replace("; ", "\n"), theirs.replace("; ", "\n"));
    folder(&[("ours", &ours), ("theirs", &theirs)]).json(&format!("plan ours theirs {flags}"))
}

fn fighters(plan: &Value) -> Vec<&str> {
    let fights = plan["fights"].as_array().unwrap().iter();
    fights.map(|it| it["ours"].as_str().unwrap()).collect()
}

#[test]
fn pursuit_strikes_whoever_leaves() {
    let doomed = case("pursuit", &format!("--gen 4 {SET} --lock Kadabra"));
    assert_eq!(fighters(&doomed), ["Kadabra", "Kadabra"]);
    assert!(number(&doomed["value"]) < number(&doomed["whole_battles"]["interval"][1]));

    // Only Abra can touch Gastly, and only Machop Umbreon. Pursuit takes 20 to 24 of Abra's 40 HP, and twice that if critical.
    let ours = "Abra; Level: 20; Stats: 40/9/50/999/9/99; - Confusion; ; \
        Machop; Level: 20; Stats: 999/999/999/9/9/99; - Karate Chop";
    let theirs = "Gastly; Level: 5; - Lick; ; Rattata; Level: 20; Ability: Wonder Guard; Stats: 9/32/9/9/9/9; - Pursuit";
    let set = plan(ours, theirs, "--gen 4 --switch hit");
    assert_eq!(fighters(&set), ["Abra", "Machop"]);
    assert!((number(&set["value"]) - 15.0 / 16.0).abs() < 1e-6);
    assert_eq!(set["fights"][0]["pursuit"]["move"], "Pursuit");
    assert_eq!(set["fights"][0]["certain"], false);
    assert_eq!(plan(ours, theirs, "--gen 4")["value"], 1);
}

#[test]
fn nobody_is_asked_to_leave_a_trap() {
    let trapped = case("trap", "--gen 4 --switch hit");
    assert_ne!(fighters(&trapped), ["Jolteon", "Gyarados"]);
    assert_says(
        &trapped["notes"],
        &["Jolteon can beat Vaporeon, but not then get away from Dugtrio"],
    );

    // Only Magnemite can touch the first rival, and only Eevee the second.
    let escapes = |item: &str, ability: &str, style: &str| {
        let ours = format!("Magnemite{item}; - Swift; ; Eevee; - Shadow Punch");
        let theirs =
            format!("Meowth; Level: 5; - Scratch; ; Gastly; Level: 5; Ability: {ability}; - Lick");
        plan(&ours, &theirs, &format!("--gen 4 --switch {style}"))["value"] == 1
    };
    for ability in ["Arena Trap", "Magnet Pull", "Shadow Tag"] {
        assert!(!escapes("", ability, "hit"), "{ability}");
        assert!(escapes(" @ Shed Shell", ability, "hit") && escapes("", ability, "free"));
    }
}

#[test]
fn whatever_may_force_a_switch_is_marked() {
    let dragged = case("drag", "--gen 5");
    assert_eq!(dragged["fights"][0]["certain"], false);
    assert_says(&dragged["fights"][0]["unmodelled"], &["Dragon Tail"]);
    assert!(number(&dragged["whole_battles"]["value"]) < 0.6);
    assert_says(warned(&dragged, "lower_in_battles"), &["strongest"]);
    assert_eq!(
        case("drag", "--gen 5 --size 1")["fights"][0]["certain"],
        true
    );

    // Three Seismic Tosses fell each rival.
    let marks = |ours: &str, theirs: &str| {
        let ours = format!("Blissey{ours}; - Seismic Toss; ; Magikarp; - Splash");
        let theirs = format!("Mew{theirs}; Stats: 250/9/9/9/9/9; ; Abra; Level: 5; - Pound");
        plan(&ours, &theirs, "--gen 8")["fights"][0]["unmodelled"].clone()
    };
    #[rustfmt::skip]
    let causes = [
        ("", "; - Roar", "Roar (may switch ours out)"),
        ("", "; - Pound; - Whirlwind", "Whirlwind (may switch ours out)"),
        ("", "; - Circle Throw", "Circle Throw (may switch ours out)"),
        ("", " @ Red Card; - Pound", "Red Card (may switch ours out)"),
        (" @ Eject Button", "; - Pound", "Eject Button (may switch ours out)"),
        (" @ Eject Pack", "; - Growl", "Eject Pack (may switch ours out)"),
        (" @ Red Card", "; - Pound", "Red Card (may switch theirs out)"),
        ("", "; - U-turn", "U-turn (may switch theirs out)"),
        ("", "; - Pound; - Baton Pass", "Baton Pass (may switch theirs out)"),
        ("", "; - Parting Shot", "Parting Shot (may switch theirs out)"),
        ("", "; Ability: Emergency Exit; - Pound", "Emergency Exit (may switch theirs out)"),
    ];
    for (ours, theirs, mark) in causes {
        assert_eq!(marks(ours, theirs), json!([mark]));
    }
    assert_eq!(marks("; Ability: Suction Cups", "; - Roar"), json!([]));
}

#[test]
fn what_a_rival_may_leave_on_the_field_is_marked_after_a_switch() {
    let marks = |speed: u16, attack: &str| {
        let ours = "Rattata; Stats: 300/999/99/9/99/50; - Swift; ; Eevee; - Shadow Punch";
        let theirs = format!(
            "Meowth; Stats: 1/9/9/9/9/{speed}; - Scratch; - {attack}; ; Gastly; Level: 5; - Lick"
        );
        plan(ours, &theirs, "--gen 4")["fights"][1]["unmodelled"].clone()
    };
    assert_says(marks(99, "Stealth Rock"), &["entry hazards"]);
    assert_says(marks(99, "Reflect"), &["Reflect"]);
    assert_says(marks(99, "Future Sight"), &["a delayed attack"]);
    // A slower rival falls before it can move.
    assert_eq!(marks(9, "Stealth Rock"), json!([]));
}

#[test]
fn a_rival_sings_if_that_dooms_a_later_fight() {
    // Simulated: 20%.
    let plan = case("perish", &format!("--gen 3 {SET}"));
    assert!(number(&plan["value"]) < 0.27);
    assert_eq!(plan["fights"][0]["their_line"][0], "Perish Song");
    assert_says(&plan["fights"][2]["main_loss"], &["Perish Song"]);
}

#[test]
fn a_story_game_has_no_pp_ups() {
    // Simulated: 45%.
    let plan = case("pp", &format!("--gen 3 {SET}"));
    assert!(
        (number(&plan["value"]) - 0.45).abs() < 0.07,
        "{}",
        plan["value"]
    );
}

#[test]
fn a_rival_with_a_move_more_is_no_easier() {
    let ours = include_str!("inputs/carry-ours.txt");
    let folder = folder(&[("no-dance.txt", &ours.replace("- Dragon Dance", ""))]);
    let chances = |ours| {
        ["carry-theirs.txt", "carry-theirs-weaker.txt"].map(|theirs| {
            let plan = folder.json(&format!("plan {ours} {theirs} --gen 4 {SET}"));
            assert!(number(&plan["value"]) < number(&plan["whole_battles"]["interval"][1]));
            number(&plan["value"])
        })
    };
    let [stronger, weaker] = chances("no-dance.txt");
    assert!(stronger <= weaker + 1e-6 && stronger < 0.3795);
    // A Dragon Dance is a risk in the first fight, and pays in the second.
    let [stronger, weaker] = chances("carry-ours.txt");
    assert!(stronger <= weaker + 1e-6 && stronger > 0.6);
}

#[test]
fn our_unused_moves_are_named() {
    let run = folder(&[]).run(&format!(
        "plan protect-ours.txt protect-theirs.txt --gen 3 {SET}"
    ));
    assert_says(
        run.answer(),
        &["Our moves not tried: Protect", "Protect went unused"],
    );
}

#[test]
fn a_battle_under_way_is_sent_to_advise() {
    for command in ["plan", "matchups", "pick", "lineup", "attack"] {
        let answer = folder(&[]).json(&format!("{command} mid-ours.txt mid-theirs.txt --gen 3"));
        assert_says(warned(&answer, "mid_battle"), &["boosts", "advise"]);
    }
    let plan = case("mid", "--gen 3");
    assert_says(warned(&plan, "mid_battle"), &["Altaria starts hurt"]);
    assert_eq!(plan["fights"][0]["unmodelled"], json!(["Altaria's boosts"]));
}

#[test]
fn a_plan_brings_one_of_a_group() {
    let command = "plan groups-ours.txt winona.txt --gen 3 --in-game --roster groups.csv --theirs Tropius,Altaria";
    let both = |flags: &str| {
        let team = folder(&[]).json(&format!("{command} {flags}"))["team"].clone();
        ["A", "C"]
            .iter()
            .all(|name| team.as_array().unwrap().contains(&json!(name)))
    };
    assert!(!both("") && !both("--lock A") && !both("--ban B --ban D"));
    assert!(both("--ban B --ban D --limit TM13=2"));
    let run = folder(&[]).run(&format!("{command} --lock A --lock C"));
    run.assert_refused(1, &["TM13"]);
}

#[test]
fn a_team_for_doubles_is_marked() {
    let table =
        folder(&[]).json("matchups vgc-header.txt vgc-header.txt --ours Weavile --theirs Breloom");
    assert_says(
        warned(&table, "double_battle"),
        &["gen9vgc2024regh", "singles"],
    );
    assert_eq!(
        table["duels"][0][0]["unmodelled"],
        json!(["double battles"])
    );
}

#[test]
fn a_preview_gets_no_figure_and_levels_far_apart_a_warning() {
    let folder = folder(&[("high", "Dragonite\n- Outrage\n")]);
    let run = folder.run("pick two-sets-theirs.txt preview.txt --hidden --size 3 --gen 9");
    run.assert_refused(2, &["Dragonite", "no moves"]);
    let table = folder.json("matchups two-sets-theirs.txt high --gen 9");
    assert_says(warned(&table, "levels_apart"), &["50", "100"]);
}

#[test]
fn a_rival_too_brings_one_of_a_species() {
    let answer = folder(&[]).json("pick vgc-header.txt two-sets-theirs.txt --hidden --size 5");
    for choice in answer["their_mix"].as_array().unwrap() {
        assert_eq!(choice["team"].to_string().matches("Dragonite").count(), 1);
    }
    assert_says(warned(&answer, "rivals_fewer"), &["only 4"]);
}

#[test]
fn gigantamax_is_marked_as_tera_is() {
    let plan = plan(
        "Mewtwo; - Psychic",
        "Machamp; Gigantamax: Yes; Level: 5; - Tackle",
        "--gen 8",
    );
    let fight = &plan["fights"][0];
    assert_eq!(
        (&fight["their_unused_moves"], &fight["certain"]),
        (&json!(["Gigantamax"]), &json!(false))
    );
}
