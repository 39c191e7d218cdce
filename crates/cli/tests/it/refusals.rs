//! Bad input gets status 2, impossible constraints status 1, each with its cause.

use crate::support::Folder;

fn folder() -> Folder {
    Folder::with(&[
        (
            "ours.csv",
            "name,strength,cost,group\nAda,5,4,red\nBo,3,2,red\nCy,1,1,blue\n",
        ),
        ("theirs.csv", "name,strength\nDee,6\nEli,4\n"),
        ("rated.csv", "name,rating\nFay,1500\n"),
        ("both.csv", "name,rating,strength\nGus,1500,3\n"),
        ("typo.csv", "name,strength\nAda,5\nBo,thre\n"),
        ("harmless.csv", "name,hp,damage\nAda,5,1\nBo,5,0\n"),
        (
            "typed.csv",
            "name,strength,type1\nAda,5,Fire\nBo,5,Watter\n",
        ),
        ("grid.csv", ",Fire,Water\nFire,1,0.5\nWater,2,1\n"),
        ("table.csv", ",P,Q\nA,1,x\nB,2,3\n"),
    ])
}

#[test]
fn bad_input_names_its_place_and_cause() {
    let folder = folder();
    for (arguments, parts) in [
        (
            "pick typo.csv theirs.csv",
            &["typo.csv, line 3", "thre"][..],
        ),
        ("pick absent.csv theirs.csv", &["absent.csv"]),
        ("pick ours.csv", &["two rosters"]),
        (
            "pick ours.csv rated.csv",
            &["different rules", "rated.csv is for rating"],
        ),
        (
            "pick both.csv both.csv",
            &["strength and rating", "--rules"],
        ),
        (
            "pick ours.csv theirs.csv --lock Adda",
            &["did you mean \"Ada\""],
        ),
        (
            "pick ours.csv theirs.csv --limit rde=2",
            &["did you mean \"red\""],
        ),
        (
            "pick ours.csv theirs.csv --objective sweep",
            &["is for lineup"],
        ),
        (
            "pick ours.csv theirs.csv --size 0",
            &["--size must be at least 1"],
        ),
        (
            "pick --table table.csv",
            &["table.csv, line 2", "forbidden"],
        ),
        ("pick - -", &["only one file"]),
        (
            "lineup rated.csv rated.csv --draw-rate NaN",
            &["--draw-rate"],
        ),
        ("lineup rated.csv rated.csv --budget 3", &["cost"]),
        (
            "lineup harmless.csv harmless.csv",
            &["harmless.csv, line 3", "above 0"],
        ),
        (
            "lineup typed.csv typed.csv --chart grid.csv",
            &["line 3", "did you mean \"Water\""],
        ),
        ("lineup --table table.csv --objective match", &["--scale"]),
        (
            "lineup rated.csv rated.csv --gen 4 --strict",
            &["--gen has no effect"],
        ),
        (
            "attack --power -1 harmless.csv",
            &["--power must be above 0"],
        ),
    ] {
        folder.run(arguments).assert_refused(2, parts);
    }
}

#[test]
fn clashing_constraints_are_named() {
    let folder = folder();
    for (flags, parts) in [
        (
            "--size 2 --lock Ada --lock Bo",
            &["--lock Ada", "--lock Bo", "--limit red=1"][..],
        ),
        (
            "--size 2 --lock Ada --budget 4",
            &["--size 2", "--lock Ada", "--budget 4"],
        ),
        ("--lock Ada --ban ada", &["--lock Ada and --ban Ada"]),
    ] {
        let run = folder.run(&format!("pick ours.csv theirs.csv {flags}"));
        run.assert_refused(1, parts);
    }
}
