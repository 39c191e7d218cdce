//! Keeps `docs/answer.schema.json` true to the answer types. `UPDATE_SCHEMA=1 cargo test` rewrites it.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::*;
use crate::damage::Damage;
use crate::{Number, Objective, Switch};

/// Describes the types that write their own JSON.
macro_rules! written_by_hand {
    ($($name:ident: $schema:tt,)+) => {$(
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    )+};
}

written_by_hand! {
    Number: {"type": "number"},
    Grid: {"type": "array", "items": {"type": "array", "items": {"type": ["number", "null"]}}},
    Rules: {"type": "string", "enum": Rules::WORDS},
    Generation: {"type": "string", "enum": Generation::WORDS},
    Objective: {"type": "string", "enum": Objective::WORDS},
    Switch: {"type": "string", "enum": Switch::WORDS},
}

/// Defines the answer with these findings under `name`, and refers to it.
fn define<T: JsonSchema>(generator: &mut SchemaGenerator, name: &str) -> Value {
    let mut answer = Answer::<T>::json_schema(generator);
    let description = T::json_schema(generator).remove("description");
    answer.insert("description".into(), description.unwrap());
    generator
        .definitions_mut()
        .insert(name.into(), answer.into());
    json!({"$ref": format!("#/$defs/{name}")})
}

/// Turns rustdoc's links into plain code spans.
fn unlink(value: &mut Value) {
    match value {
        Value::String(text) => {
            while let Some((before, rest)) = text.split_once("[`") {
                let (name, after) = rest.split_once("`]").unwrap();
                let target = after.strip_prefix('(').and_then(|it| it.split_once(')'));
                *text = format!("{before}`{name}`{}", target.map_or(after, |it| it.1));
            }
        }
        Value::Array(items) => items.iter_mut().for_each(unlink),
        Value::Object(fields) => fields.values_mut().for_each(unlink),
        _ => {}
    }
}

#[test]
fn the_published_schema_is_current() {
    let generator = &mut SchemaSettings::draft2020_12()
        .for_serialize()
        .into_generator();
    let answers = [
        define::<Plan>(generator, "Plan"),
        define::<Pick>(generator, "Pick"),
        define::<Lineup>(generator, "Lineup"),
        define::<Attack>(generator, "Attack"),
        define::<Matchups>(generator, "Matchups"),
        define::<Roster>(generator, "Roster"),
        define::<Hidden<TeamChoice>>(generator, "HiddenPick"),
        define::<Hidden<OrderChoice>>(generator, "HiddenLineup"),
        define::<Damage>(generator, "Damage"),
    ];
    let mut schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "An answer of counterpick",
        "anyOf": answers,
        "$defs": generator.take_definitions(true),
    });
    unlink(&mut schema);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/answer.schema.json");
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(path, format!("{schema:#}\n")).unwrap();
    }
    let published: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(
        published == schema,
        "an answer type changed: run with UPDATE_SCHEMA=1"
    );
}
