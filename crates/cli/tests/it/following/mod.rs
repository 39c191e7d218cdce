//! `--follow` with small playbooks written by hand, on fights whose outcomes follow from the game's rules alone.

mod members;
mod reasons;
mod recovery;
mod setting;

use serde_json::{Value, json};

use crate::support::Folder;

const ADVICE: &str = "--effort 0.01 --battles 50 --threads 1";

/// The first of the team leads.
fn playbook(team: &[&str], pages: Value) -> Value {
    json!({"version": 1, "team": team, "battles": [{"lead": team[0], "pages": pages}]})
}

/// Sets are parted by `|`, and their lines by `;`.
fn paste(sets: &str) -> String {
    sets.replace("; ", "\n").replace(" | ", "\n\n") + "\n"
}

fn fight(ours: &str, theirs: &str, plan: &Value) -> Folder {
    Folder::with(&[
        ("ours", &paste(ours)),
        ("theirs", &paste(theirs)),
        ("plan.json", &plan.to_string()),
    ])
}

fn save(folder: &Folder, name: &str, contents: impl ToString) {
    std::fs::write(folder.path().join(name), contents.to_string()).unwrap();
}

fn plan(flags: &str) -> String {
    format!("plan ours theirs --game platinum --follow plan.json --battles 200 --threads 1 {flags}")
}

/// Text for a terminal is wrapped.
fn unwrapped(text: impl ToString) -> String {
    Vec::from_iter(text.to_string().split_whitespace()).join(" ")
}

#[track_caller]
fn assert_says(text: impl ToString, part: &str) {
    let text = unwrapped(text);
    assert!(text.contains(part), "no {part:?} in {text}");
}
