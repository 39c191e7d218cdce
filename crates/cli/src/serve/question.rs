//! A request's body. Inputs travel as contents: a name only labels them, and is never opened.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use counterpick::{Input, Options, Request};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::refusal::Refusal;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object of inputs and options")]
struct Question {
    ours: Option<Value>,
    theirs: Option<Value>,
    table: Option<Value>,
    roster: Option<Value>,
    chart: Option<Value>,
    dex: Option<Value>,
    #[serde(default)]
    options: Options,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Option<String>,
    text: Option<String>,
    base64: Option<String>,
    part: Option<String>,
}

pub(super) fn parse(body: &[u8]) -> Result<Request, Refusal> {
    let question: Question = from_json(body)?;
    let optional = |value: Option<Value>, field| value.map(|it| input(it, field)).transpose();
    let mut request = Request::default();
    request.ours = optional(question.ours, "ours")?;
    request.theirs = match question.theirs {
        Some(Value::Array(rivals)) => (rivals.into_iter().zip(1..))
            .map(|(rival, number)| input(rival, &format!("theirs {number}")))
            .collect::<Result<_, _>>()?,
        rival => optional(rival, "theirs")?.into_iter().collect(),
    };
    request.table = optional(question.table, "table")?;
    request.roster = optional(question.roster, "roster")?;
    request.chart = optional(question.chart, "chart")?;
    request.dex = optional(question.dex, "dex")?;
    request.options = question.options;
    Ok(request)
}

fn from_json<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    let refuse = |cause: String| Refusal::bad_input(format!("the request's JSON: {cause}"));
    // Serde would also read a list into a struct, field by field.
    if !body.trim_ascii_start().starts_with(b"{") {
        return Err(refuse("expected an object".into()));
    }
    let mut reader = serde_json::Deserializer::from_slice(body);
    let value =
        serde_path_to_error::deserialize(&mut reader).map_err(|it| refuse(it.to_string()))?;
    reader.end().map_err(|cause| refuse(cause.to_string()))?;
    Ok(value)
}

fn input(value: Value, field: &str) -> Result<Input, Refusal> {
    let refuse = |cause: String| Refusal::bad_input(format!("{field}: {cause}"));
    let file: File = match value {
        Value::String(text) => return Ok(Input::new(field, text)),
        Value::Object(_) => {
            serde_path_to_error::deserialize(value).map_err(|it| refuse(it.to_string()))?
        }
        _ => return Err(refuse("expected a file's text, or an object".into())),
    };
    let contents = match (file.text, file.base64) {
        (Some(text), None) => text.into_bytes(),
        (None, Some(encoded)) => {
            (STANDARD.decode(encoded)).map_err(|cause| refuse(format!("base64: {cause}")))?
        }
        _ => return Err(refuse("give the contents as either text or base64".into())),
    };
    let input = Input::new(file.name.as_deref().unwrap_or(field), contents);
    Ok(match file.part {
        Some(part) => input.with_part(part),
        None => input,
    })
}
