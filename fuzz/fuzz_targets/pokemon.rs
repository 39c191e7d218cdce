//! Pastes, positions, playbooks, the dex patch and the lines of a damage batch.

#![no_main]

use counterpick::damage::Calculator;
use counterpick::{Command, Generation, Input, Request, Rival, Rules};
use counterpick_fuzz::check;

const TEAM: &str = "Garchomp\n- Earthquake\n";
const BOX: &str = "Luxray\n- Thunderbolt\n- Thunder Wave\n\nBlissey\n- Ice Beam\n- Protect\n";
const ATTACK: &str =
    r#"{"attacker":{"name":"Garchomp"},"defender":{"name":"Mew"},"move":{"name":"Earthquake"}}"#;

fn roster(paste: &[u8], patch: Option<&[u8]>, generation: Option<Generation>) {
    let mut request = Request::default();
    request.ours = Some(Input::new("paste", paste));
    request.dex = patch.map(|patch| Input::new("patch", patch));
    request.options.rules = Some(Rules::Pokemon);
    request.options.generation = generation;
    request.options.in_game = paste.len().is_multiple_of(3);
    check(counterpick::run(Command::Roster, &request));
}

fn advise(position: &[u8]) {
    let mut request = Request::default();
    request.ours = Some(Input::new("position", position));
    request.options.predict = true;
    check(counterpick::run(Command::Advise, &request));
}

fn follow(playbook: &[u8]) {
    let mut request = Request::new(Input::new("box", BOX), Input::new("cynthia", TEAM));
    request.follow = Some(Input::new("playbook", playbook));
    request.options.rival = Some(Rival::Random);
    request.options.battles = Some(2);
    request.options.threads = Some(1);
    check(counterpick::run(Command::Plan, &request));
}

fn batch(calculator: &Calculator, lines: &[u8]) {
    let mut answers = Vec::new();
    calculator
        .batch(lines, &mut answers)
        .expect("memory cannot fail");
    for answer in String::from_utf8(answers).expect("UTF-8").lines() {
        let answer: serde_json::Value = serde_json::from_str(answer).expect("valid JSON");
        assert!(
            answer["hits"].is_array() != answer["error"].is_string(),
            "{answer}"
        );
    }
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    // Two lengths in twelve leave the generation to the file.
    let generation = Generation::WORDS
        .get(file.len() % 12)
        .and_then(|word| word.parse().ok());
    roster(file, None, generation);
    advise(file);
    batch(&Calculator::default(), file);
    if file.starts_with(b"{") {
        follow(file);
    }
    if file.starts_with(b"version") {
        roster(TEAM.as_bytes(), Some(file), generation);
        if let Ok(patched) = Calculator::with_patch(Input::new("patch", file), generation) {
            batch(&patched, ATTACK.as_bytes());
        }
    }
});
