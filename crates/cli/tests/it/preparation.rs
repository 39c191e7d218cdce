//! `plan --prepare`, from a stock or a save.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::saves::build;
use crate::support::Folder;

const QUICKLY: &str = "--game platinum --switch set --effort 0.05 --battles 1000";

/// Sets have ` / ` between them, and `; ` for a line break.
fn paste(sets: &str) -> String {
    sets.replace(" / ", "\n\n").replace("; ", "\n")
}

/// Each Seismic Toss takes 50 of Lapras's 120 HP, so it has two turns. Tackle needs over ten, and Ice Beam one.
fn race() -> Folder {
    Folder::with(&[
        (
            "box.txt",
            &paste("Lapras; Ability: Shell Armor; Level: 50; Stats: 120/50/90/200/90/10; - Tackle"),
        ),
        (
            "boss.txt",
            &paste("Dragonite; Level: 50; Stats: 160/100/150/100/100/100; - Seismic Toss"),
        ),
        ("stock.txt", "tm 13\n2x Cheri Berry\nMagnet\nTM44\n"),
        ("slip.txt", "Magnet\nLeftovres\n"),
    ])
}

/// Saves the answer, and follows it on its own paste.
fn followed(folder: &Folder, answer: &Value, rival: &str) -> Value {
    std::fs::write(folder.path().join("plan.json"), answer.to_string()).unwrap();
    std::fs::write(
        folder.path().join("team.txt"),
        answer["paste"].as_str().unwrap(),
    )
    .unwrap();
    folder.json(&format!(
        "plan team.txt {rival} --follow plan.json --battles 1000"
    ))
}

#[test]
fn the_one_thing_that_wins_is_spent_and_nothing_else() {
    let (folder, plan) = (
        race(),
        format!("plan box.txt boss.txt --stock stock.txt {QUICKLY}"),
    );
    let answer = folder.json(&plan);
    assert_eq!(
        [&answer["unprepared"]["value"], &answer["value"]],
        [0.0, 1.0]
    );
    let [step] = &answer["preparation"].as_array().unwrap()[..] else {
        panic!("{}", answer["preparation"]);
    };
    let keys = ["ours", "change", "to", "replaces", "spends", "worth"];
    assert_eq!(
        json!(keys.map(|it| &step[it])),
        json!(["Lapras", "teach", "Ice Beam", null, "TM13", 100.0])
    );
    assert_eq!(followed(&folder, &answer, "boss.txt")["value"], 1.0);
    let unprepared = folder.json("plan box.txt boss.txt --follow plan.json --battles 100");
    let warnings = unprepared["warnings"].to_string();
    assert!(warnings.contains("preparation is not done (Ice Beam for Lapras)"));
    assert_eq!(unprepared["value"], 0.0);
    for format in ["text", "markdown", "html", "svg", "csv"] {
        let shown = folder.run(&format!("{plan} --format {format}")).answer();
        assert!(
            shown.contains("Teach Lapras Ice Beam with TM13."),
            "{shown}"
        );
    }
    assert_eq!(
        folder.run(&format!("{plan} --format paste")).answer(),
        answer["paste"]
    );
}

#[test]
fn what_is_kept_is_not_spent_and_what_is_lacking_is_named() {
    let answer = race().json(&format!(
        "plan box.txt boss.txt --stock stock.txt --keep 'TM Ice Beam' {QUICKLY}"
    ));
    assert_eq!(answer["preparation"], json!([]));
    let wishes = answer["wishes"].as_array().unwrap();
    // Blizzard and Avalanche are Lapras's other machines of ice.
    assert!(
        ["TM14", "TM72", "Tutor Icy Wind"].contains(&wishes[0]["name"].as_str().unwrap()),
        "{wishes:?}"
    );
    assert!(wishes.len() <= 2 && wishes.iter().all(|it| it["name"] != "TM13"));
}

#[test]
fn keeping_without_preparing_is_warned_of_with_its_cause() {
    let answer = race().json(&format!("plan box.txt boss.txt --keep TM13 {QUICKLY}"));
    let text = "--keep has no effect without --prepare or --stock.";
    let warnings = answer["warnings"].as_array().unwrap();
    assert!(warnings.iter().any(|it| it["text"] == text), "{warnings:?}");
}

#[test]
fn a_slip_is_refused_with_its_place_and_the_nearest_name() {
    for (flags, parts) in [
        (
            "--stock slip.txt",
            &["slip.txt", "2", "did you mean Leftovers?"][..],
        ),
        (
            "--prepare --keep Magnat",
            &["--keep", "did you mean Magnet?"],
        ),
        (
            "--bag 'Hyper Potoin x2'",
            &["--bag", "did you mean Hyper Potion?"],
        ),
        ("--bag save", &["--bag", "not read from a save"]),
    ] {
        race()
            .run(&format!("plan box.txt boss.txt {flags} {QUICKLY}"))
            .assert_refused(2, parts);
    }
}

#[test]
fn a_save_is_told_of_preparing_and_its_bag_is_the_stock() {
    // A Gible of level 20 that knows Tackle, and TM26 in the bag.
    let mut record = [0; 236];
    let fields: [(usize, &[u8]); 6] = [
        (8, &443u16.to_le_bytes()),
        (0xC, &[7]),
        (0x10, &10_000u32.to_le_bytes()),
        (0x15, &[8]),
        (0x28, &[33]),
        (0x30, &[35]),
    ];
    fields
        .iter()
        .for_each(|(at, value)| build::put(&mut record, *at, value));
    let save = build::platinum_half_with(&record, 1, &[(0x98C, &[0x61, 1, 1, 0])]);
    // It has three turns if it evolves, and with Earthquake needs one.
    let folder = Folder::with(&[(
        "boss.txt",
        &paste("Magneton; Ability: Magnet Pull; Level: 24; Stats: 60/30/60/30/60/99; - Sonic Boom"),
    )]);
    std::fs::write(folder.path().join("my.sav"), save).unwrap();
    let plan = "plan my.sav#box18 boss.txt --effort 0.05 --battles 1000";
    assert!(
        folder.json(plan)["hint"]
            .as_str()
            .unwrap()
            .contains("--prepare")
    );
    let answer = folder.json(&format!("{plan} --prepare"));
    assert_eq!(answer["preparation"][0]["spends"], "TM26");
    assert!(
        answer["paste"]
            .as_str()
            .unwrap()
            .contains("Experience: 10000")
    );
    assert_eq!(
        followed(&folder, &answer, "boss.txt")["value"],
        answer["value"]
    );
}

#[test]
fn a_raised_level_evolves_and_learns_on_the_way() {
    let folder = Folder::with(&[
        ("box.txt", &paste("Magikarp; Level: 15; - Splash; - Tackle")),
        (
            "boss.txt",
            &paste("Rattata; Level: 23; Stats: 60/30/200/30/200/99; - Sonic Boom"),
        ),
    ]);
    // Gyarados learns Bite at 20 and Dragon Rage, which takes 40 HP, at 23.
    let answer = folder.json(&format!(
        "plan box.txt boss.txt --prepare --level cap {QUICKLY}"
    ));
    let steps = answer["preparation"].as_array().unwrap().iter();
    let steps = steps.map(|it| json!([it["change"], it["to"], it["at_level"]]));
    let expected = json!([
        ["level", "23", null],
        ["evolve", "Gyarados", 20],
        ["teach", "Bite", 20],
        ["teach", "Dragon Rage", 23]
    ]);
    assert_eq!(
        (Value::from_iter(steps), &answer["team"]),
        (expected, &json!(["Gyarados"]))
    );
    assert_eq!(
        followed(&folder, &answer, "boss.txt")["value"],
        answer["value"]
    );
}

const BOX: [&str; 7] = [
    "Staryu @ Leftovers; - Water Gun; - Cut",
    "Pikachu; - Thunder Shock; - Growl; - Quick Attack; - Strength",
    "Growlithe @ Sitrus Berry; - Ember",
    "Machop; - Low Kick; - Leer",
    "Machop; - Karate Chop",
    "Gloom; - Absorb; - Acid",
    "Nidorino; - Peck; - Double Kick",
];
const RIVALS: [&str; 4] = [
    "Graveler; - Rock Throw; - Magnitude",
    "Fearow; - Aerial Ace",
    "Seaking; - Water Pulse; - Peck",
    "Weepinbell; - Razor Leaf; - Stun Spore",
];
const THINGS: [&str; 10] = [
    "TM13",
    "TM24",
    "TM35",
    "TM31",
    "Heart Scale",
    "Sitrus Berry",
    "Expert Belt",
    "Water Stone",
    "Fire Stone",
    "Moon Stone",
];

/// The games' crate replays such steps against the games' rules. This is the same promise, kept by the whole search.
#[test]
fn no_answer_overspends_or_keeps_an_idle_step_and_each_holds_on_its_own_paste() {
    let mut steps_seen = 0;
    for seed in 0..3_usize {
        let drawn = |sets: &[&str], count: usize, level: usize| {
            let sets = sets.iter().cycle().skip(3 * seed).take(count);
            paste(
                &Vec::from_iter(sets.map(|it| it.replacen(';', &format!("; Level: {level};"), 1)))
                    .join(" / "),
            )
        };
        let mut stock: BTreeMap<_, _> = (0..)
            .zip(THINGS)
            .map(|(at, it)| (it, (seed + at) % 3))
            .collect();
        let lines = String::from_iter(
            stock
                .iter()
                .map(|(name, count)| format!("{name} x{count}\n")),
        );
        let (ours, theirs) = (drawn(&BOX, 4, 30), drawn(&RIVALS, 2, 31));
        let folder = Folder::with(&[
            ("box.txt", &ours),
            ("boss.txt", &theirs),
            ("stock.txt", &lines),
        ]);
        let (rival, format) = [
            ("boss.txt", ""),
            ("boss.txt", "--doubles"),
            ("boss.txt boss.txt", ""),
        ][seed % 3];
        let plan = format!("plan box.txt {rival} --stock stock.txt --size 3 {format} {QUICKLY}");
        let answer = folder.json(&plan);
        for step in answer["preparation"].as_array().unwrap() {
            if let Some(thing) = step["spends"].as_str() {
                let count = stock.get_mut(thing).unwrap();
                *count = count
                    .checked_sub(1)
                    .unwrap_or_else(|| panic!("seed {seed} overspends {thing}"));
            }
            assert!(step["worth"].as_f64().unwrap() >= 0.5, "{step}");
            assert!(
                !["Cut", "Strength"]
                    .map(Value::from)
                    .contains(&step["replaces"])
            );
            steps_seen += 1;
        }
        let holders = |paste: &str| paste.matches("@ Leftovers").count();
        assert!(holders(answer["paste"].as_str().unwrap()) <= holders(&ours));
        assert_eq!(
            followed(&folder, &answer, rival)["value"],
            answer["value"],
            "seed {seed}"
        );
        if seed == 0 {
            assert_eq!(folder.json(&format!("{plan} --threads 1")), answer);
        }
    }
    assert!(steps_seen >= 3, "{steps_seen}");
}

#[test]
fn the_paste_states_nothing_that_was_only_supposed_and_a_lowered_level_is_named() {
    let answer = race().json(&format!(
        "plan box.txt boss.txt --stock stock.txt --level 49 {QUICKLY}"
    ));
    let written = answer["paste"].as_str().unwrap();
    assert!(!written.contains("Happiness"), "{written}");
    assert!(
        answer["warnings"]
            .to_string()
            .contains("Lapras is at level 50, but is counted at 49")
    );
}

#[test]
fn an_item_of_generation_2_is_in_no_later_stock() {
    let folder = race();
    std::fs::write(folder.path().join("old.txt"), "Gold Berry\n").unwrap();
    (folder.run(&format!("plan box.txt boss.txt --stock old.txt {QUICKLY}")))
        .assert_refused(2, &["Gold Berry is only in generation 2"]);
}
