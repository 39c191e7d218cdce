//! The library as WebAssembly. A message is JSON; a reply is text, or an error as the HTTP API words it.

// Only WebAssembly has the host that this links to. Elsewhere it is compiled to be linted.
#![cfg(any(target_family = "wasm", clippy))]

mod declarations;
mod host;

use std::cell::RefCell;
use std::sync::Arc;

use counterpick::damage::{self, Calculator};
use counterpick::front_end::{self, Inquiry};
use counterpick::{Command, Error, Format, Input, Request};
use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Message<'a> {
    /// The tables of commands and options.
    Controls,
    /// The npm package's generated files.
    Declarations,
    #[serde(borrow)]
    Page(&'a RawValue),
    Run {
        command: Command,
        request: &'a RawValue,
        format: Format,
    },
    Damage {
        request: &'a RawValue,
        settings: DamageSettings,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DamageSettings {
    format: Option<Format>,
    #[serde(default)]
    ko: bool,
    #[serde(default)]
    strict: bool,
    /// The text of a patch.
    dex: Option<String>,
}

thread_local! {
    /// The last patch with its calculator, which keeps each generation's dex.
    static CALCULATOR: RefCell<(Option<String>, Calculator)> = RefCell::default();
}

fn answer(message: &[u8]) -> Result<String, String> {
    match read(message)? {
        Message::Controls => Ok(front_end::controls()),
        Message::Declarations => Ok(declarations::files().to_string()),
        Message::Page(message) => {
            let mut inquiry = Inquiry::from_json(message.get().as_bytes()).map_err(refusal)?;
            equip(&mut inquiry.request);
            inquiry.reply().map_err(refusal)
        }
        Message::Run {
            command,
            request,
            format,
        } => {
            let mut request = Request::from_json(request.get().as_bytes()).map_err(refusal)?;
            equip(&mut request);
            Ok(counterpick::run(command, &request)
                .map_err(refusal)?
                .render(format))
        }
        Message::Damage { request, settings } => {
            calculate(&read(request.get().as_bytes())?, settings).map_err(refusal)
        }
    }
}

fn equip(request: &mut Request) {
    request.monitor = Some(Arc::new(host::Host::default()));
    if request.options.sample {
        request
            .options
            .seed
            .get_or_insert_with(|| host::random_seed().into());
    }
}

fn calculate(request: &damage::Request, settings: DamageSettings) -> Result<String, Error> {
    CALCULATOR.with_borrow_mut(|(patch, calculator)| {
        if *patch != settings.dex {
            *calculator = match &settings.dex {
                Some(text) => {
                    Calculator::with_patch(Input::new("dex", &**text), request.generation)?
                }
                None => Calculator::default(),
            };
            (*patch, calculator.generation) = (settings.dex, None);
        }
        (calculator.ko, calculator.strict) = (settings.ko, settings.strict);
        Ok(calculator
            .calculate(request)?
            .render(settings.format.unwrap_or(Format::Json)))
    })
}

fn read<'a, T: Deserialize<'a>>(json: &'a [u8]) -> Result<T, String> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(json)).map_err(
        |cause| {
            // The caller wrote an object, and never saw the text that has these lines and columns.
            let message = cause.to_string();
            let message = message
                .rsplit_once(" at line ")
                .map_or(&*message, |it| it.0);
            json!({ "kind": "bad_input", "message": message, "place": null, "hint": null })
                .to_string()
        },
    )
}

fn refusal(error: Error) -> String {
    json!(error).to_string()
}

fn fault(cause: &str) -> String {
    let message = "the work failed; this is a fault in counterpick, not in the request";
    json!({ "kind": "internal", "message": message, "place": null, "hint": null, "cause": cause })
        .to_string()
}
