//! Spreadsheets that were misread in silence.

use serde_json::{Value, json};

use super::{assert_says, folder, warned};

fn names(roster: &Value) -> Value {
    let fighters = roster["teams"][0]["fighters"].as_array().unwrap().iter();
    fighters.map(|it| it["name"].clone()).collect()
}

#[test]
fn an_encoding_that_is_guessed_is_named_with_its_flag() {
    let folder = folder(&[]);
    for (file, encoding, name) in [
        ("polish.csv", "windows-1250", "Wałęsa"),
        ("japanese.csv", "shift_jis", "山田"),
    ] {
        assert_says(
            warned(&folder.json(&format!("roster {file}")), "encoding"),
            &["was read as", "--encoding"],
        );
        assert_eq!(
            names(&folder.json(&format!("roster {file} --encoding {encoding} --strict")))[0],
            name
        );
    }
}

#[test]
fn formulas_that_were_never_worked_out_are_refused() {
    let folder = folder(&[("ours.csv", "name,rating\nAda,1500\n")]);
    for file in ["formulas-as-zero.xlsx", "formulas-unsaved.xlsx"] {
        for command in ["roster", "pick ours.csv"] {
            let run = folder.run(&format!("{command} {file}"));
            run.assert_refused(2, &["line 2", "formula", "open the workbook", "save it"]);
        }
    }
}

#[test]
fn a_chart_that_names_no_fighters_type_is_warned_of() {
    let folder = folder(&[("typed.csv", "name,strength,type1\nA,10,Fire\nB,10,Grass\n")]);
    let table = folder.json("matchups typed.csv typed.csv --chart other-types.csv");
    assert_says(warned(&table, "chart_unused"), &["any fighter", "Feuer"]);
}

#[test]
fn names_come_back_whole_from_our_own_csv() {
    let folder = folder(&[(
        "odd.csv",
        "name,rating\n''+1,1\nO'Neil;'x,2\n\"a;\"\"=b\",3\n＝c,4\n",
    )]);
    let expected = [
        ("round-trip.csv", json!(["Ann; -B", "Team A;+1", "Bo"])),
        ("odd.csv", json!(["'+1", "O'Neil;'x", "a;\"=b", "＝c"])),
    ];
    for (file, expected) in expected {
        folder
            .run(&format!("roster {file} -f csv --output again.csv"))
            .answer();
        assert_eq!(names(&folder.json("roster again.csv")), expected);
    }
}

#[test]
fn ratings_that_are_not_elo_are_warned_of() {
    let lineup = folder(&[]).json("lineup tennis-ours.csv tennis-theirs.csv --objective match");
    assert_says(warned(&lineup, "rating_scale"), &["Elo", "--rating-scale"]);
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_any_work() {
    let folder = folder(&[]);
    for output in ["absent/answer.txt", ".", "absent/"] {
        // The question itself would be refused too, but only once it was worked on.
        let run = folder.run(&format!(
            "pick tennis-ours.csv tennis-theirs.csv --lock Nobody --output {output}"
        ));
        run.assert_refused(2, &["cannot write"]);
    }
}

#[test]
fn a_patchs_number_out_of_range_is_told_its_range() {
    #[rustfmt::skip]
    let faults = [
        ("[moves.Cut]\npower = 300", "0 to 255"),
        ("[moves.Cut]\npp = -1", "1 to 40"),
        ("[moves.Cut]\npriority = 200", "-7 to 5"),
        ("[moves.Cut]\naccuracy = 300", "1 to 100"),
        ("[moves.Cut]\nrecoil = [1, 300]", "0 to 255"),
        ("[moves.Cut]\npower = 1.5", "a whole number"),
        ("[species.Mew]\nstats = { hp = 70000 }", "1 to 255"),
        ("chart_of_generation = 999", "1 to 9"),
    ];
    for (text, range) in faults {
        let folder = folder(&[("patch.toml", &format!("version = 1\n{text}\n"))]);
        let run = folder.run("roster return.txt --gen 4 --dex patch.toml");
        run.assert_refused(2, &["patch.toml, line", range]);
    }
}
