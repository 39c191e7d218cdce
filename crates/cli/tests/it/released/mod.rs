//! Whatever a release answered is still answered: every field, with its value.
//!
//! `answers.jsonl` holds what released programs said to `questions.txt`. After a release, add questions for
//! what is new and run this test with `RECORD_FROM=that/release's/binary`; older records are kept.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};

use crate::serve::server::Server;
use crate::support::{BINARY, repository};

/// Sentences for people, which may be reworded.
const PROSE: [&str; 6] = ["notes", "text", "message", "hint", "caption", "counterpick"];
/// Lists that may gain members, in any order.
const GROWING: [&str; 3] = ["warnings", "commands", "formats"];

fn folder() -> PathBuf {
    repository().join("crates/cli/tests/it/released")
}

/// The status, and whatever of the output a program might read.
fn ask(binary: &str, server: &Server, question: &str) -> Value {
    let (status, text) = if let Some(request) = question.strip_prefix("POST /api/v1/") {
        let (route, body) = request.split_once(' ').unwrap();
        server.post(route, body)
    } else if let Some(route) = question.strip_prefix("GET /api/v1/") {
        let response = server.agent.get(server.url(route)).call().unwrap();
        let status = response.status().as_u16();
        (status, response.into_body().read_to_string().unwrap())
    } else {
        let mut command = Command::new(binary);
        command.current_dir(folder().join("inputs"));
        let output = command.args(shlex::split(question).unwrap()).output();
        let output = output.unwrap();
        let status = output.status.code().unwrap() as u16;
        (status, String::from_utf8(output.stdout).unwrap())
    };
    let lines = text.lines().filter(|it| !it.starts_with(r#"{"progress""#));
    let is_plain = ["puzzle", "format=csv", "f csv", "format csv"].map(|it| question.contains(it));
    let output = match lines.map(serde_json::from_str).collect() {
        _ if is_plain.contains(&true) => text.lines().map(cells).collect(),
        Ok(objects) => Value::Array(objects),
        Err(_) => json!({ "text": "for people" }),
    };
    json!({ "status": status, "output": output })
}

fn cells(line: &str) -> Value {
    let cell = |text: &str| text.parse::<f64>().map_or(json!(text), |it| json!(it));
    line.split(',').map(cell).collect()
}

/// Adds to `lost` the path of each released value that `now` lacks.
fn compare(path: &str, released: &Value, now: &Value, lost: &mut Vec<String>) {
    let field = path.rsplit('.').next().unwrap();
    let is_kept = match (released, now) {
        (Value::String(_), Value::String(_)) | (Value::Array(_), Value::Array(_))
            if PROSE.contains(&field) =>
        {
            true
        }
        (Value::Null, _) if field == "hint" => true,
        (Value::Object(fields), Value::Object(now)) => fields.iter().all(|(name, value)| {
            let path = format!("{path}.{name}");
            let kept = now.get(name);
            kept.map(|now| compare(&path, value, now, lost)).is_some()
        }),
        (Value::Array(items), Value::Array(now)) if GROWING.contains(&field) => {
            (items.iter()).all(|item| now.iter().any(|now| losses(item, now).is_empty()))
        }
        (Value::Array(items), Value::Array(now)) if items.len() == now.len() => {
            for (at, (item, now)) in items.iter().zip(now).enumerate() {
                compare(&format!("{path}[{at}]"), item, now, lost);
            }
            true
        }
        // A duel's chances are right to about a millionth.
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => {
            (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < 1e-6
        }
        _ => released == now,
    };
    if !is_kept {
        lost.push(format!("{path} was {released}, and is {now}"));
    }
}

fn losses(released: &Value, now: &Value) -> Vec<String> {
    let mut lost = Vec::new();
    compare("", released, now, &mut lost);
    lost
}

fn records() -> BTreeMap<String, Value> {
    let text = fs::read_to_string(folder().join("answers.jsonl")).unwrap();
    let records = text.lines().map(|line| serde_json::from_str(line).unwrap());
    records.collect::<Vec<_>>().into_iter().collect()
}

fn record(binary: &str, questions: &[&str]) {
    let (server, known) = (Server::of(binary, &[]), records());
    let path = folder().join("answers.jsonl");
    let mut file = fs::File::options().append(true).open(path).unwrap();
    for question in questions.iter().filter(|it| !known.contains_key(**it)) {
        let answer = ask(binary, &server, question);
        writeln!(file, "{}", json!([question, answer])).unwrap();
    }
}

#[test]
fn released_answers_keep_every_field_and_value() {
    let text = fs::read_to_string(folder().join("questions.txt")).unwrap();
    let questions: Vec<_> = text.lines().filter(|it| !it.starts_with('#')).collect();
    if let Ok(binary) = std::env::var("RECORD_FROM") {
        record(&binary, &questions);
    }
    let (server, records) = (Server::start(&[]), records());
    assert_eq!(records.len(), questions.len(), "one record a question");
    let mut lost = Vec::new();
    for question in questions {
        let losses = losses(&records[question], &ask(BINARY, &server, question));
        lost.extend(losses.iter().map(|loss| format!("{question}\n  {loss}")));
    }
    assert!(lost.is_empty(), "{}", lost.join("\n"));
}

#[test]
fn only_additions_and_rewording_pass() {
    let released = json!({ "win": 0.5, "team": ["A"], "cost": null, "warnings": [{ "code": "a", "text": "b" }] });
    let with = |name: &str, value: Value| {
        let mut now = released.clone();
        now[name] = value;
        losses(&released, &now).len()
    };
    assert_eq!(with("kind", json!("plan")), 0);
    assert_eq!(with("warnings", json!([{ "code": "a", "text": "c" }])), 0);
    assert_eq!(with("warnings", json!([])), 1);
    assert_eq!(with("win", json!(0.5001)), 1);
    assert_eq!(with("team", json!(["A", "B"])), 1);
    assert_eq!(losses(&json!({ "cost": null }), &json!({})).len(), 1);
}
