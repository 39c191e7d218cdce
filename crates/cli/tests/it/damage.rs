//! `damage` from flags, pastes and JSON Lines. The expected rolls are `@smogon/calc`'s.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{BINARY, Folder};

const BOX: &str = "Ace (Garchomp)\nEVs: 56 Atk\n- Dragon Claw\n\nMew\nEVs: 8 HP\n- Psychic\n";

#[test]
fn flags_and_pastes_give_the_same_attack() {
    let folder = Folder::with(&[("box.txt", BOX)]);
    for arguments in [
        "Garchomp 'Dragon Claw' Mew --evs '56 Atk' --vs-evs 8hp",
        "Ace dragonclaw Mew --ours box.txt --theirs box.txt",
        "Garchomp dragonclaw Mew --ours box.txt --vs-evs '8 HP'",
    ] {
        let answer = folder.json(&format!("damage {arguments}"));
        assert_eq!(
            answer["quote"],
            "56 Atk Garchomp Dragon Claw vs. 8 HP / 0 Def Mew: 114-135 (33.2 - 39.3%)"
        );
        assert_eq!(
            (&answer["version"], &answer["rules"]),
            (&json!(1), &json!("pokemon"))
        );
    }
}

#[test]
fn the_effects_that_applied_are_named_and_no_others() {
    let answer = Folder::with(&[]).json("damage Kingdra Surf Mew --item 'Choice Specs' --weather rain --vs-side reflect,light-screen");
    let names: Vec<_> = answer["effects"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["name"])
        .collect();
    assert_eq!(names, ["Choice Specs", "Rain", "Light Screen"]);
}

#[test]
fn mistakes_are_refused_with_their_cause() {
    let folder = Folder::with(&[
        ("box.txt", BOX),
        ("hack.toml", "version = 1\n[moves.Surff]\n"),
    ]);
    for (arguments, cause) in [
        ("Mew Earthquak Mew", "did you mean Earthquake?"),
        ("Mew Surf Mew --vs-side reflct", "Reflect"),
        ("Mew Surf Mew --evs '252 Attack'", "not a number and a stat"),
        ("Acee Surf Mew --ours box.txt", "\"Ace\""),
        ("Mew Surf Mew --dex hack.toml", "hack.toml, line 2"),
        ("--batch box.txt --dex hack.toml", "hack.toml, line 2"),
        (
            "Mew Surf Mew --gen 4 --tera Water --strict",
            "not in generation 4",
        ),
        ("--batch box.txt --item Leftovers", "cannot be used with"),
        ("--batch missing.jsonl", "missing.jsonl"),
    ] {
        folder
            .run(&format!("damage {arguments}"))
            .assert_refused(2, &[cause]);
    }
}

#[test]
fn a_patch_reaches_the_other_commands() {
    let folder = Folder::with(&[
        ("box.txt", "Sharkmon\n- Surf\n"),
        (
            "hack.toml",
            "version = 1\n[species.Sharkmon]\nlike = 'Mew'\n",
        ),
    ]);
    let roster = folder.json("roster box.txt --gen 4 --dex hack.toml");
    assert_eq!(roster["teams"][0]["fighters"][0]["stats"]["hp"], 341);
}

#[test]
fn a_batch_answers_each_line_before_the_next_is_written() {
    let mut command = Command::new(BINARY);
    let mut child = command
        .args(["damage", "--batch", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    for level in [7, 50] {
        let request = json!({"attacker": {"name": "Mew", "level": level}, "move": {"name": "Seismic Toss"}, "defender": {"name": "Mew"}});
        writeln!(input, "{request}").unwrap();
        assert_eq!(
            output.next().unwrap().unwrap(),
            json!({"hits": [[level]]}).to_string()
        );
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

/// Each top roll is worked out by hand from the games' formulas.
#[test]
fn a_game_has_the_cartridges_arithmetic() {
    let folder = Folder::with(&[]);
    // Both stats are 100, so that at level 50 a power of 100 comes to 46 before types and badges.
    let even =
        "--level 50 --vs-level 50 --stats '100 Atk / 100 SpA' --vs-stats '100 Def / 100 SpD'";
    for (attack, most) in [
        // 47: halved and then doubled it is 46, and the other way round 47.
        ("Clefable Thunderbolt Dragonite --power 103 --gen 1", 46),
        ("Clefable Thunderbolt Dragonite --power 103 --game red", 47),
        ("Clefable Surf Omastar --power 103 --gen 2", 47),
        ("Clefable Surf Omastar --power 103 --game gold", 46),
        ("Clefable 'Ice Beam' Charizard --power 103 --gen 3", 46),
        ("Clefable 'Ice Beam' Charizard --power 103 --game ruby", 47),
        // An Attack of 112, and a Defense of 112 or 110.
        ("Mew Strength Mew --power 100 --game red --badges 1", 51),
        ("Mew Strength Mew --power 100 --game red --vs-badges 2", 46),
        ("Mew Strength Mew --power 100 --game red --vs-badges 3", 41),
        (
            "Mew Strength Mew --power 100 --game emerald --vs-badges 5",
            42,
        ),
        // The third badge of Johto also adds an eighth to Normal attacks: 51 + 6.
        ("Mew Strength Mew --power 100 --game crystal --badges 3", 57),
        // With a Special Attack under 206, the seventh leaves Special Defense alone.
        (
            "Mew Surf Onix --power 100 --game crystal --vs-badges 8",
            184,
        ),
        (
            "Mew Strength Mew --power 100 --game platinum --badges 8",
            46,
        ),
    ] {
        assert_eq!(
            folder.json(&format!("damage {attack} {even}"))["most"],
            most,
            "{attack}"
        );
    }
    (folder.run("damage Mew Surf Mew --badges 1")).assert_refused(2, &["only in a game"]);
    (folder.run("damage Mew Surf Mew --game red --gen 2"))
        .assert_refused(2, &["Red is in generation 1"]);
}
