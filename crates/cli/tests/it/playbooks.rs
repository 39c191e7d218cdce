//! `plan` with a playbook, and `advise` with one, on fights whose best play follows from the game's rules alone.

use serde_json::{Value, json};

use crate::support::Folder;

const GUARDS: &str = "Pelipper\nLevel: 31\n- Protect\n- Wing Attack\n- Water Gun\n\nZigzagoon\nLevel: 20\n- Tackle\n";
const SLAKING: &str =
    "Slaking\nAbility: Truant\nLevel: 31\n- Counter\n- Yawn\n- Facade\n- Faint Attack\n";
const TRUANT: &str = "plan guards slaking --game emerald --switch set --battles 2000";

/// Surf would fell Dugtrio, but against Gyarados the strongest move is Thunderbolt.
const BAITS: &str =
    "Wing (Gyarados)\nLevel: 50\n- Splash\n\nDugtrio\nLevel: 100\nHP: 1\n- Earthquake\n";
const LANTURN: &str = "Lanturn\nLevel: 50\n- Surf\n- Thunderbolt\n";

fn folder() -> Folder {
    Folder::with(&[
        ("guards", GUARDS),
        ("slaking", SLAKING),
        ("baits", BAITS),
        ("lanturn", LANTURN),
    ])
}

fn figure(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn save(folder: &Folder, name: &str, json: &Value) {
    std::fs::write(folder.path().join(name), json.to_string()).unwrap();
}

fn protecting() -> Value {
    let loafs = json!({"of": "theirs", "fact": "state", "is_not": "loafing"});
    let page = json!({
        "rival": "Slaking",
        "rules": [{"active": "Pelipper", "when": [loafs], "use": "Protect"}],
        "otherwise": {"Pelipper": "Water Gun"},
    });
    json!({"version": 1, "team": ["Pelipper", "Zigzagoon"], "battles": [{"lead": "Pelipper", "pages": [page]}]})
}

#[test]
fn it_protects_on_the_turns_that_slaking_acts() {
    let answer = folder().json(TRUANT);
    assert!(figure(&answer["value"]) > 0.99, "{answer}");
    assert_eq!(
        answer["model"],
        json!({"ours": "playbook", "theirs": "game"})
    );
    let course = &answer["trainers"][0]["course"];
    assert_eq!([&course[0]["choice"], &course[2]["choice"]], ["Protect"; 2]);
    let odds = course[0]["their_choices"].as_array().unwrap();
    assert!((odds.iter().map(|it| figure(&it["chance"])).sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn it_baits_a_move_and_switches_to_the_one_that_is_immune() {
    let answer = folder().json(
        "plan baits lanturn --gen 4 --rival strongest --switch set --lead Gyarados --battles 500",
    );
    assert_eq!(
        (&answer["lead"], figure(&answer["value"])),
        (&json!("Wing"), 1.0)
    );
    assert_eq!(
        answer["trainers"][0]["course"][0]["choice"],
        "switch Dugtrio"
    );
    assert_eq!(answer["playbook"]["species"], json!({"Wing": "Gyarados"}));
}

#[test]
fn a_playbook_may_name_a_copied_move() {
    // With the scarf, the copy moves first.
    let folder = Folder::with(&[
        (
            "ditto",
            "Ditto @ Choice Scarf\nAbility: Imposter\n- Transform\n",
        ),
        ("garchomp", "Garchomp\nHP: 1\n- Splash\n- Dragon Claw\n"),
    ]);
    let fight = "plan ditto garchomp --gen 6 --rival strongest --battles 100";
    let found = folder.json(fight);
    let page = &found["playbook"]["battles"][0]["pages"][0];
    assert_eq!(page["otherwise"]["Ditto"], "Dragon Claw");
    save(&folder, "book.json", &found);
    assert_eq!(
        folder.json(&format!("{fight} --follow book.json"))["value"],
        1.0
    );
}

#[test]
fn advice_takes_its_team_from_the_playbook_when_given_a_whole_box() {
    let spares =
        ["Abra", "Zubat", "Geodude", "Oddish", "Psyduck"].map(|it| format!("{it}\n- Tackle\n\n"));
    let everyone = spares.concat() + GUARDS;
    let folder = Folder::with(&[("box", &everyone), ("slaking", SLAKING)]);
    let mut book = protecting();
    book["team"] = json!(["Zigzagoon", "Pelipper"]);
    save(&folder, "book.json", &book);
    let advice = folder.json("advise box slaking --game emerald --follow book.json --effort 0.01");
    assert_eq!(advice["followed"]["choice"], "Protect");
    // Pelipper's three moves, and the one switch.
    assert_eq!(advice["choices"].as_array().unwrap().len(), 4);
}

#[test]
fn it_terastallizes_where_only_that_wins() {
    let folder = Folder::with(&[
        (
            "ours",
            "Blissey\nLevel: 30\nTera Type: Ghost\n- Seismic Toss\n",
        ),
        (
            "theirs",
            "Machamp\n- Close Combat\n- Cross Chop\n- Brick Break\n",
        ),
    ]);
    let answer = folder.json("plan ours theirs --gen 9 --rival strongest --battles 200");
    assert_eq!(figure(&answer["value"]), 1.0);
    assert_eq!(
        answer["playbook"]["battles"][0]["pages"][0]["tera"],
        json!(["Blissey"])
    );
}

const LEAGUE: &str =
    "plan box aaron flint --gen 4 --in-game --rival random --switch set --battles 300";

fn league() -> Folder {
    let read = |name| {
        std::fs::read_to_string(
            crate::support::repository()
                .join("examples/pokemon")
                .join(name),
        )
        .unwrap()
    };
    let [ours, aaron, flint] =
        ["box.txt", "elite-four/aaron.txt", "elite-four/flint.txt"].map(read);
    Folder::with(&[("box", &ours), ("aaron", &aaron), ("flint", &flint)])
}

#[test]
fn a_run_keeps_to_its_flags_on_any_number_of_threads_and_is_followed_to_the_same_figures() {
    let folder = league();
    let search =
        format!("{LEAGUE} --effort 0.02 --size 4 --lock Blissey --lead Luxray --ban Gyarados");
    let answer = folder.json(&format!("{search} --threads 1"));
    assert_eq!(answer, folder.json(&format!("{search} --threads 3")));
    let team = answer["team"].as_array().unwrap();
    assert!(
        team.len() == 4 && team.contains(&json!("Blissey")) && !team.contains(&json!("Gyarados"))
    );
    let trainers = answer["trainers"].as_array().unwrap();
    assert!(
        trainers
            .iter()
            .all(|it| it["lead"] == "Luxray" && figure(&it["value"]) >= figure(&answer["value"]))
    );

    save(&folder, "plan.json", &answer);
    let followed = folder.json(&format!("{LEAGUE} --follow plan.json"));
    for key in ["playbook", "value", "faints", "risks", "trainers"] {
        assert_eq!(followed[key], answer[key], "{key}");
    }
    let alone = folder.json(&format!(
        "{} --follow plan.json",
        LEAGUE.replace(" aaron", "")
    ));
    assert_eq!(
        alone["playbook"]["battles"],
        json!([answer["playbook"]["battles"][1]])
    );
}

#[test]
fn a_team_holds_one_of_a_group() {
    let folder = folder();
    std::fs::write(
        folder.path().join("groups.csv"),
        "name,group\nPelipper,Route 1\nZigzagoon,Route 1\n",
    )
    .unwrap();
    assert_eq!(
        folder.json(&format!("{TRUANT} --roster groups.csv"))["team"],
        json!(["Pelipper"])
    );
    (folder.run(&format!(
        "{TRUANT} --roster groups.csv --lock Pelipper --lead Zigzagoon"
    )))
    .assert_refused(1, &["one of Route 1"]);
}

#[test]
fn with_no_time_it_still_gives_a_playbook_and_says_so() {
    let answer = league().json(&format!(
        "{} --time-limit 0",
        LEAGUE.replace(" --battles 300", "")
    ));
    let warnings = answer["warnings"].to_string();
    assert!(
        warnings.contains("cut short") && warnings.contains("1000 of the 20000"),
        "{warnings}"
    );
    assert_eq!(answer["battles"], 1000);
}

#[test]
fn where_one_must_faint_it_loses_no_more() {
    let folder = Folder::with(&[
        (
            "ours",
            "Abra\nLevel: 5\n- Pound\n\nRalts\nLevel: 5\n- Pound\n\nJolteon\nHP: 1\n- Thunderbolt\n",
        ),
        ("theirs", "Gyarados\nLevel: 50\n- Surf\n"),
    ]);
    // Whoever is in when Surf lands faints, so Jolteon can only come in after a faint.
    let flags = "plan ours theirs --gen 4 --rival strongest --switch set --lead Abra --battles 200";
    let answer = folder.json(flags);
    assert_eq!(
        (figure(&answer["value"]), figure(&answer["faints"][1])),
        (0.0, 1.0)
    );
    for allowance in ["--losses 1", "--spare Ralts"] {
        assert_eq!(
            figure(&folder.json(&format!("{flags} {allowance}"))["value"]),
            1.0,
            "{allowance}"
        );
    }
}

#[test]
fn a_playbook_written_by_a_player_is_followed_and_read_aloud_in_every_format() {
    let folder = folder();
    save(&folder, "book.json", &protecting());
    for format in ["text", "markdown", "html", "csv", "svg"] {
        let text = folder
            .run(&format!("{TRUANT} --follow book.json --format {format}"))
            .answer();
        // A picture breaks its lines into elements.
        let untagged = text
            .split('<')
            .map(|it| it.split_once('>').map_or(it, |it| it.1));
        let text = untagged.collect::<Vec<_>>().join(" ");
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        for part in [
            "If Pelipper is in, and Slaking will not loaf this turn, use",
            "no faint in 2000 battles",
            "Water Gun",
        ] {
            assert!(text.contains(part), "{format} lacks {part}: {text}");
        }
    }
}

#[test]
fn a_faulty_playbook_is_refused_with_its_rule() {
    let rule = "/battles/0/pages/0/rules/0";
    let condition = |it: Value| (format!("{rule}/when/0"), it);
    let faults = [
        (
            (format!("{rule}/use"), json!("Protekt")),
            "rule 1: Pelipper does not know \"Protekt\"",
        ),
        (
            (format!("{rule}/active"), json!("Peliper")),
            "rule 1: the playbook names \"Peliper\"",
        ),
        (
            (rule.into(), json!({"active": "Pelipper"})),
            "rule 1: a rule has either",
        ),
        (
            (rule.into(), json!({"uses": "Protect"})),
            "against Slaking, rule 1: unknown field `uses`",
        ),
        (
            condition(json!({"of": "theirs", "fact": "hp", "above": 5})),
            "only as a bar",
        ),
        (
            condition(json!({"of": "ours", "fact": "atk", "above": 7})),
            "from -6 to 6",
        ),
        (
            condition(json!({"of": "ours", "fact": "status", "is": "sleepy"})),
            "rule 1: ",
        ),
        (
            condition(json!({"of": "ours", "fact": "hp", "is": "low"})),
            "takes \"at_most\"",
        ),
        (
            condition(json!({"of": "ours", "fact": "hp", "above": 7.5})),
            "expected a whole number",
        ),
        (
            condition(json!({"fact": "hp", "above": 5})),
            "needs an \"of\"",
        ),
        (
            ("/battles/0/pages".into(), json!([])),
            "no page against Slaking",
        ),
        (("/version".into(), json!(2)), "version 2"),
    ];
    let folder = folder();
    for ((pointer, value), message) in faults {
        let mut book = protecting();
        *book.pointer_mut(&pointer).unwrap() = value;
        save(&folder, "book.json", &book);
        (folder.run(&format!("{TRUANT} --follow book.json")))
            .assert_refused(2, &["book.json", message]);
    }
    save(
        &folder,
        "book.json",
        &json!({"lead": "Zigzagoon", "playbook": protecting()}),
    );
    (folder.run(&format!("{TRUANT} --follow book.json"))).assert_refused(2, &["\"lead\" differs"]);
}

fn position(ours: Value, theirs: Value) -> Value {
    json!({"version": 1, "gen": 4, "rival": "strongest", "switch": "set", "ours": {"team": ours}, "theirs": {"team": theirs}})
}

fn ranked(advice: &Value) -> Vec<(&str, f64)> {
    let choices = advice["choices"].as_array().unwrap().iter();
    choices
        .map(|it| (it["choice"].as_str().unwrap(), figure(&it["value"])))
        .collect()
}

#[test]
fn advice_gives_each_choice_the_accuracy_of_its_one_chance() {
    let ours = json!([
        {"species": "Starmie", "level": 60, "hp": 1, "moves": ["Blizzard", "Splash", "Hydro Pump"]},
        {"species": "Abra", "level": 5, "moves": ["Pound"]},
        {"species": "Ralts", "hp": 0},
    ]);
    let folder = folder();
    save(
        &folder,
        "now.json",
        &position(
            ours,
            json!([{"species": "Onix", "level": 40, "moves": ["Swift"]}]),
        ),
    );
    let advice = folder.json("advise now.json --effort 0.3");
    let choices = ranked(&advice);
    assert_eq!([choices[0].0, choices[1].0], ["Hydro Pump", "Blizzard"]);
    let expected = [0.8, 0.7, 0.0, 0.0];
    assert!(
        choices.len() == 4
            && choices
                .iter()
                .zip(expected)
                .all(|(it, exact)| (it.1 - exact).abs() < 0.03),
        "{choices:?}"
    );
}

#[test]
fn after_their_faint_shift_style_offers_a_switch_and_set_style_nothing() {
    let ours = json!([
        {"species": "Geodude", "level": 20, "moves": ["Tackle"]},
        {"species": "Jolteon", "level": 90, "hp": 1, "moves": ["Thunderbolt"]},
    ]);
    let theirs = json!([{"species": "Onix", "hp": 0}, {"species": "Gyarados", "level": 50, "moves": ["Surf"]}]);
    let (folder, mut now) = (folder(), position(ours, theirs));
    save(&folder, "set.json", &now);
    now["switch"] = json!("shift");
    save(&folder, "shift.json", &now);
    assert_eq!(
        ranked(&folder.json("advise shift.json --effort 0.1")),
        [("switch Jolteon", 1.0), ("stay", 0.0)]
    );
    let advice = folder.json("advise set.json --effort 0.1");
    assert!(ranked(&advice).is_empty() && advice["outlook"]["value"] == 0.0);
}

#[test]
fn advice_starts_from_a_playbook_and_is_no_worse() {
    // Zigzagoon is left out, as a player may leave out one who has no part to play.
    let ours = json!([{"species": "Pelipper", "level": 31, "hp": 1, "moves": ["Protect", "Wing Attack", "Water Gun"]}]);
    let theirs = json!([{"species": "Slaking", "level": 31, "hp": "60%", "moves": ["Facade"]}]);
    let folder = folder();
    save(&folder, "now.json", &position(ours, theirs));
    save(&folder, "book.json", &protecting());
    let advice = folder.json("advise now.json --follow book.json --effort 0.01");
    assert_eq!(ranked(&advice)[0], ("Protect", 1.0));
    assert_eq!(
        (
            &advice["followed"]["choice"],
            figure(&advice["followed"]["value"])
        ),
        (&json!("Protect"), 1.0)
    );
}

#[test]
fn pastes_describe_a_battle_under_way() {
    // Swift fells Starmie unless it moves first, which two stages of Speed would prevent.
    let ours = "Abra\nLevel: 5\n- Pound\n\nStar (Starmie)\nLevel: 40\nHP: 1\n- Hydro Pump\n";
    let onix = "Onix\nLevel: 40\nHP: 70%\n- Swift\n";
    let folder = Folder::with(&[
        ("ours", ours),
        ("slow", onix),
        ("fast", &onix.replace("- ", "Boosts: +2 Spe\n- ")),
    ]);
    let advise = |theirs: &str| {
        folder.json(&format!(
            "advise ours {theirs} --gen 4 --rival strongest --active Starmie --effort 0.2"
        ))
    };
    let (slow, fast) = (advise("slow"), advise("fast"));
    assert!(
        ranked(&slow)[0].0 == "Hydro Pump" && (ranked(&slow)[0].1 - 0.8).abs() < 0.03,
        "{slow}"
    );
    assert!(
        ranked(&fast).iter().all(|it| it.1 == 0.0) && !fast.to_string().contains("mid_battle"),
        "{fast}"
    );
    folder
        .run("advise ours")
        .assert_refused(2, &["one side's paste"]);
}

/// Whoever stays in, Dragon Rage's 40 HP fell Magikarp at once, and Machamp then fells both before they move.
#[test]
fn a_rival_that_outlasts_the_course_has_no_finisher() {
    let ours = "A (Dratini)\nLevel: 9\n- Dragon Rage\n\nB (Gible)\nLevel: 9\n- Dragon Rage\n";
    let theirs = "Magikarp\nLevel: 2\n- Splash\n\nMachamp\nLevel: 60\n- Karate Chop\n";
    let folder = Folder::with(&[("ours", ours), ("theirs", theirs)]);
    let plan = "plan ours theirs --game platinum --switch set --lead A --lock B --effort 0.01 --battles 20";
    let fights = &folder.json(plan)["fights"];
    assert_eq!(fights[0]["finisher"], "A");
    assert_eq!(fights[1].get("finisher"), Some(&Value::Null));
    let csv = folder.run(&format!("{plan} --format csv")).answer();
    assert!(csv.contains("fight,theirs,Machamp,,,"), "{csv}");
    assert!(csv.contains("Machamp,A,\"Send B; B "), "{csv}");
}

/// Doom faints as it explodes, so it is gone when the rival falls, and the one who comes next never meets that rival.
#[test]
fn a_rival_is_put_down_to_the_one_that_fells_it() {
    let ours = "Doom (Electrode)\nLevel: 50\n- Explosion\n\nDratini\nLevel: 50\n- Dragon Rage\n";
    let theirs = "Magikarp\nLevel: 2\n- Splash\n\nFeebas\nLevel: 2\n- Splash\n";
    let folder = Folder::with(&[("ours", ours), ("theirs", theirs)]);
    let plan = json!({"team": ["Doom", "Dratini"], "fights": [
        {"ours": "Doom", "theirs": "Magikarp", "our_line": ["Explosion"]},
        {"ours": "Dratini", "theirs": "Feebas", "our_line": ["Dragon Rage"]},
    ]});
    std::fs::write(folder.path().join("plan.json"), plan.to_string()).unwrap();
    let answer = folder.json("plan ours theirs --game platinum --follow plan.json --battles 20");
    let fights = &answer["fights"];
    assert_eq!(
        [&fights[0]["finisher"], &fights[1]["finisher"]],
        ["Doom", "Dratini"]
    );
}
