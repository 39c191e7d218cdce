use super::{assert_refused, codes, input};
use crate::Error;
use crate::common::remarks::Remarks;
use crate::read::chart;

fn beats(file: &str) -> Result<(String, bool), Error> {
    let chart = chart(&input(file), &mut Remarks::default())?;
    let name = |index: usize| chart.types[index].to_lowercase();
    let mut pairs: Vec<_> = (chart.beats.iter())
        .map(|&(a, b)| format!("{}>{}", name(a), name(b)))
        .collect();
    pairs.sort();
    Ok((pairs.join(" "), chart.is_grid))
}

#[test]
fn pairs_and_grids_say_the_same() {
    let files = [
        ("fire,ice\nFIRE,bug\nice,bug\nice,bug", false),
        (
            "My chart\n\nLoser;Winner;Notes\nice;fire;melts\nbug;fire;\nbug;ice;",
            false,
        ),
        ("fire,ice\nFire.,bug\nｉｃｅ,bug", false),
        ("type,beats\nfire,\"ice, bug\"\nice,bug", false),
        (
            "attacker,defender,multiplier\nfire,ice,2\nfire,bug,2\nice,bug,1.5\nbug,fire,0.5",
            false,
        ),
        (r#"[["fire","ice"],["fire","bug"],["ice","bug"]]"#, false),
        (r#"{"fire":["ice","bug"],"ice":"bug","bug":[]}"#, false),
        (
            "Attacking,fire,ice,bug\nfire,0.5,2,2\nice,0,1,2\nbug,1,1,1",
            true,
        ),
        (
            "Chart\n;fire;ice;bug\nfire;½;2×;x2\nice;1/2;;1,500\nbug;;;",
            true,
        ),
        ("fire,ice,bug\nfire,1,2,2\nice,1,1,2", true),
        (
            r#"{"fire":{"ice":2,"bug":2},"ice":{"bug":2,"fire":0.5}}"#,
            true,
        ),
    ];
    for (file, is_grid) in files {
        assert_eq!(
            beats(file),
            Ok(("fire>bug fire>ice ice>bug".into(), is_grid)),
            "{file}"
        );
    }
}

#[test]
fn a_chart_may_have_no_pairs() {
    for file in ["winner,loser\n", "[]"] {
        assert_eq!(beats(file), Ok((String::new(), false)));
    }
}

#[test]
fn faults_are_refused_with_their_place() {
    assert_refused(beats("fire,ice\nbug\nice,bug"), &["line 2", "missing"]);
    assert_refused(beats("fire,ice\nfire,ice,bug"), &["line 2", "two cells"]);
    assert_refused(beats("fire,1,2\nice,1,1"), &["line 1", "along its top"]);
    assert_refused(beats(",a,b\na,1,2\nb,two,1"), &["line 3", "not a number"]);
    assert_refused(beats(",a,b\na,0,1\nb,-1,0"), &["line 3", "negative"]);
    assert_refused(beats(",a,b\na,1,2\nA,1,1"), &["line 3", "already"]);
}

#[test]
fn a_type_spelled_two_ways_in_a_grid_is_a_warning() {
    let mut remarks = Remarks::default();
    chart(&input(",Fight,Ice\nFighting,1,2\nIce,1,1"), &mut remarks).unwrap();
    assert_eq!(codes(&remarks), ["chart_types"]);
}
