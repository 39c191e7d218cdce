//! The page's tabs and controls, from the library's tables of commands and options.

use axum::http::header;
use axum::response::IntoResponse;
use counterpick::front_end::{OPTIONS, OptionRow, Shape};
use counterpick::{Command, Request, Rules};
use serde_json::{Value, json};

pub(super) async fn table() -> impl IntoResponse {
    let tabs = Command::ALL.iter().filter_map(|command| {
        let (label, about) = command.row().tab?;
        Some(json!({ "command": command, "label": label, "about": about }))
    });
    let table = json!({
        "tabs": Value::from_iter(tabs),
        "settings": Value::from_iter(OPTIONS.iter().map(setting)),
    });
    (
        [(header::CONTENT_TYPE, "application/json")],
        table.to_string(),
    )
}

fn setting(option: &OptionRow) -> Value {
    let mut choices: Vec<_> = (option.choices.iter())
        .map(|&(word, label)| (word, label.to_owned()))
        .collect();
    if let Shape::Word(words) = option.shape {
        let is_labelled = |word: &&str| option.choices.iter().any(|it| it.0 == *word);
        let others = words.iter().copied().filter(|word| !is_labelled(word));
        choices.extend(others.map(|word| (word, word[..1].to_uppercase() + &word[1..])));
    }
    let kind = match option.shape {
        _ if !choices.is_empty() => "choice",
        Shape::Switch => "switch",
        Shape::Whole | Shape::Number if option.word.is_none() => "number",
        Shape::List(_) | Shape::Map(_) => "list",
        Shape::File => "file",
        _ => "text",
    };
    let default = (choices.iter().find(|it| Some(it.0) == option.default)).map(|it| &*it.1);
    json!({
        "name": option.name,
        "label": option.label,
        "help": option.help,
        "kind": kind,
        "choices": choices,
        "hint": option.hint.or(default).or(option.default),
        "hasControl": option.has_control,
        "isProminent": option.is_prominent,
        "effects": effects(option),
    })
}

/// For each command, in the open and then in secret, the rules under which the option has an effect.
fn effects(option: &OptionRow) -> Value {
    let of_command = |&command: &Command| {
        let rules = [false, true].map(|hidden| {
            let mut request = Request::default();
            request.options.hidden = hidden;
            let has_effect = |&&rules: &&Rules| option.has_effect(command, rules, &request);
            Vec::from_iter(Rules::ALL.iter().filter(has_effect))
        });
        (command.as_str(), json!(rules))
    };
    Command::ALL.iter().map(of_command).collect()
}
