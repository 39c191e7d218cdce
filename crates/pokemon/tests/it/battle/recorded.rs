//! Battles from Showdown's simulator that `conformance/battle/judge.mjs` once found a fault in, up to that fault.

use super::replay::{Recording, replay};

fn recordings() -> impl Iterator<Item = serde_json::Value> {
    include_str!("../../fixtures/battles.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
}

fn fault(recording: serde_json::Value) -> Option<String> {
    let recording: Recording = serde_json::from_value(recording).unwrap();
    replay(&recording, 0)
        .fault
        .map(|fault| format!("generation {}: {fault:?}", recording.generation))
}

#[test]
fn every_step_of_the_recorded_battles_checks_out() {
    assert!(recordings().count() >= 10);
    assert_eq!(recordings().filter_map(fault).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_judge_finds_a_wrong_hp_state_or_choice() {
    let forgeries = [
        ("/hp/0", serde_json::json!(9999)),
        ("/seen", serde_json::json!({"field": "gravity:9"})),
        ("/legal/1", "s9".into()),
    ];
    for (part, forged) in forgeries {
        let mut recording = recordings().next().unwrap();
        *recording["steps"][1].pointer_mut(part).unwrap() = forged;
        assert!(
            fault(recording).is_some_and(|fault| fault.contains("step: 1,")),
            "{part}"
        );
    }
}
