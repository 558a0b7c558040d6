//! What a schema implies about fields: which the server owns, and which it leaves out.

use serde_json::{Value, json};

use super::{Context, Dialect};
use crate::discovery::{Schema, Type};
use crate::error::{ApiError, Result};
use crate::ids;
use crate::json::Json;

const CREATION_TIMES: [&str; 4] = ["createTime", "creationTimestamp", "creationTime", "timeCreated"];
const UPDATE_TIMES: [&str; 2] = ["updateTime", "updated"];

impl Context<'_> {
    /// Google ignores what a client sends for an output-only field, and keeps its own value.
    pub(super) fn keep_output_fields(&self, schema: &Schema, old: &Value, new: &mut Value) {
        for (key, field) in &schema.properties {
            // Older APIs mark fields as output-only that they do accept.
            let is_strict = self.service.dialect() == Dialect::Proto;
            let is_owned = field.is_output_only() || CREATION_TIMES.contains(&&**key);
            if is_owned && (is_strict || !new.has(key)) {
                new.remove(key);
                if old.has(key) {
                    *new.at(key) = old[&**key].clone();
                }
            } else if let Some(nested) = new.get_mut(&**key)
                && nested.is_object()
                && let Some(field) = self.call.resolve(field)
            {
                self.keep_output_fields(field, &old[&**key], nested);
            }
        }
    }

    pub(super) fn refuse_immutable_changes(&self, schema: &Schema, old: &Value, new: &Value) -> Result<()> {
        let changed = schema.properties.iter().find(|(key, field)| {
            let (old, new) = (&old[&***key], &new[&***key]);
            field.behaviour.immutable && &***key != "name" && !old.is_null() && !new.is_null() && old != new
        });
        changed.map_or(Ok(()), |(key, _)| Err(ApiError::invalid(format!("Field '{key}' is immutable."))))
    }

    /// Shapes a reply as the called API version would send it.
    pub(super) fn present(&self, schema: Option<&Schema>, value: &mut Value) {
        let Some(schema) = schema.and_then(|schema| self.call.resolve(schema)) else {
            return value.drop_nulls();
        };
        match (value, &schema.additional_properties) {
            (Value::Array(items), _) => {
                items.iter_mut().for_each(|item| self.present(schema.items.as_deref(), item));
            }
            (Value::Object(entries), Some(entry)) => {
                entries.values_mut().for_each(|value| self.present(Some(entry), value));
            }
            (Value::Object(fields), None) if schema.json_type == Type::Object => {
                fields.retain(|key, value| {
                    let Some(field) = schema.properties.get(key.as_str()) else { return false };
                    self.present(Some(field), value);
                    !self.is_omitted(schema, key, field, value)
                });
            }
            _ => {}
        }
    }

    fn is_omitted(&self, message: &Schema, key: &str, field: &Schema, value: &Value) -> bool {
        let is_kept =
            || self.service.keeps_zero(key) || self.service.keeps_zero(&format!("{}.{key}", message.id));
        let is_proto = self.service.dialect() == Dialect::Proto;
        let is_zero = match value {
            Value::Null => return true,
            _ if field.json_type == Type::Any && field.reference.is_none() => false,
            Value::Array(items) if items.is_empty() => return !is_kept(),
            Value::Object(map) if map.is_empty() && field.additional_properties.is_some() => return true,
            Value::Array(_) | Value::Object(_) => false,
            Value::Bool(flag) => !flag,
            Value::Number(number) => number.as_f64() == Some(0.0),
            Value::String(text) => {
                text.is_empty()
                    || (text == "0" && field.format.ends_with("int64"))
                    // An enum's zero is its first value, whatever that is called.
                    || field.values.first().is_some_and(|first| **first == **text)
            }
        };
        is_proto && (field.behaviour.input_only || is_zero && !is_kept())
    }
}

/// Fills in the fields that most APIs set at creation.
pub fn stamp_creation(schema: Option<&Schema>, resource: &mut Value) {
    let Some(schema) = schema else { return };
    for (key, field) in &schema.properties {
        let is_text = field.json_type == Type::String;
        let value = match &**key {
            key if CREATION_TIMES.contains(&key) && is_text => json!(time_in(field)),
            "uid" | "uniqueId" | "uuid" if is_text => json!(ids::uuid()),
            "kind" => json!(field.default),
            _ => continue,
        };
        resource.fill(json!({key.to_string(): value}));
    }
}

/// Renews the fields that change with every write.
pub fn stamp_write(schema: Option<&Schema>, resource: &mut Value) {
    for (key, field) in schema.iter().flat_map(|schema| &schema.properties) {
        match &**key {
            "etag" => *resource.at(key) = json!(ids::etag()),
            key if UPDATE_TIMES.contains(&key) => *resource.at(key) = json!(time_in(field)),
            _ => {}
        }
    }
}

fn time_in(field: &Schema) -> String {
    match &*field.format {
        "int64" | "uint64" => jiff::Timestamp::now().as_millisecond().to_string(),
        _ => ids::now(),
    }
}
