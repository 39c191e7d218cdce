//! `docs/answer.schema.json`, from the answer types.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use crate::Number;
use crate::answer::*;
use crate::commands::damage::Damage;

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
}

/// Defines the answer with these findings under `name`, and refers to it.
fn define<T: JsonSchema>(generator: &mut SchemaGenerator, name: &str, kind: &str) -> Value {
    let mut answer = Answer::<T>::json_schema(generator);
    let description = T::json_schema(generator).remove("description");
    answer.insert("description".into(), description.unwrap());
    answer.get_mut("properties").unwrap()["kind"]["const"] = kind.into();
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
fn the_generated_schema_is_current() {
    let generator = &mut SchemaSettings::draft2020_12()
        .for_serialize()
        .into_generator();
    macro_rules! define_all {
        ($($(#[$doc:meta])* $variant:ident($findings:ty) = $kind:literal,)+) => {
            vec![$(define::<$findings>(generator, stringify!($variant), $kind)),+]
        };
    }
    let mut answers = with_outcomes!(define_all);
    answers.push(define::<Damage>(generator, "Damage", "damage"));
    let mut schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "An answer of counterpick",
        "anyOf": answers,
        "$defs": generator.take_definitions(true),
    });
    unlink(&mut schema);

    super::assert_current("docs/answer.schema.json", &format!("{schema:#}\n"));
}
