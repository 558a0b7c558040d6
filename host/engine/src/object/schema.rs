//! Walks a kind's OpenAPI schema along a path that a user wrote.

use davit_contract::manifest::Manifest;
use davit_contract::path;
use serde_json::Value;

pub(crate) struct Schema(Value);

/// Where a path leads. Each holds the field's path, with `[]` for every list on the way.
#[derive(Debug, PartialEq)]
pub(crate) enum Spot {
    Field(String),
    /// Beneath a text field, which only the plugin can look into. Holds the whole path.
    InText(String),
    /// Beneath a map or free-form JSON. Holds that field's path.
    InMap(String),
    Unknown,
}

impl Schema {
    pub fn of(manifest: &Manifest) -> Self {
        Self(manifest.schema.parse())
    }

    /// `part` is `spec` or `status`.
    pub fn part(&self, part: &str) -> &Value {
        &self.0[part]
    }

    /// `written` is relative to `part`, and may leave the `[]` of its lists out.
    pub fn locate(&self, part: &str, written: &str) -> Spot {
        let (mut schema, mut at) = (self.part(part), String::new());
        let mut names = written.split('.').map(|name| name.trim_end_matches("[]"));
        while let Some(name) = names.next() {
            while schema["type"] == "array" {
                (schema, at) = (&schema["items"], at + "[]");
            }
            match &schema["properties"][name] {
                _ if name.is_empty() => return Spot::Unknown,
                Value::Null if schema["type"] == "string" => {
                    return Spot::InText(names.fold(path::join(&at, name), |at, name| path::join(&at, name)));
                }
                Value::Null if is_open(schema) => return Spot::InMap(at),
                Value::Null => return Spot::Unknown,
                member => (schema, at) = (member, path::join(&at, name)),
            }
        }
        Spot::Field(at)
    }
}

pub(super) fn is_open(schema: &Value) -> bool {
    !schema["additionalProperties"].is_null() || schema["x-kubernetes-preserve-unknown-fields"] == true
}

/// Whether the spec field at `at` is an object whose members are fields in their own right.
pub(crate) fn has_fields(manifest: &Manifest, schema: &Value, at: &str) -> bool {
    schema["properties"].is_object() && indivisible(manifest).all(|field| field != at)
}

/// The references and secrets, without `spec.`. Each is one value, although it has members.
pub(crate) fn indivisible(manifest: &Manifest) -> impl Iterator<Item = &str> {
    let fields = manifest.references.iter().map(|rule| &rule.path).chain(&manifest.secrets.spec);
    fields.filter_map(|field| field.strip_prefix("spec."))
}
