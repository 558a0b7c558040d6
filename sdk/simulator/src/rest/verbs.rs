//! Custom methods whose names say what they do: `setX`, `addX`, `removeX`, `enable` and so on.

use serde_json::{Value, json};

use super::Context;
use super::states::STATE_FIELDS;
use crate::discovery::{Schema, Type};
use crate::error::Result;
use crate::json::Json;
use crate::names;

/// The states that a verb may lead to, in order of preference.
const TRANSITIONS: [(&str, &[&str]); 9] = [
    ("enable", &["ENABLED", "ACTIVE"]),
    ("disable", &["DISABLED", "INACTIVE"]),
    ("start", &["RUNNING", "ACTIVE"]),
    ("stop", &["TERMINATED", "STOPPED"]),
    ("pause", &["PAUSED"]),
    ("suspend", &["SUSPENDED"]),
    ("resume", &["ENABLED", "RUNNING", "ACTIVE"]),
    ("destroy", &["DESTROY_SCHEDULED", "DESTROYED"]),
    ("undelete", &["ACTIVE"]),
];

impl Context<'_> {
    pub(super) fn custom_verb(&mut self) -> Result {
        let call = self.call;
        let (name, verb) = (&call.name, call.verb());
        let schema = call.schema_of(name);
        if let Some((_, states)) = TRANSITIONS.iter().find(|(known, _)| *known == verb) {
            let change = transition(schema, verb, states).ok_or_else(|| self.unsupported())?;
            return self.change(change);
        }
        let subject = |word| names::after_word(verb, word);
        if let Some(field) = subject("set").or_else(|| subject("update")).or_else(|| subject("patch")) {
            let change = self.assignment(schema, &field).ok_or_else(|| self.unsupported())?;
            return self.change(change);
        }
        let Some(noun) = subject("add").or_else(|| subject("remove")) else {
            return Err(self.unsupported());
        };
        let is_list = |key: &String| match schema {
            Some(schema) => schema.field(key).is_some_and(|(_, field)| field.json_type == Type::Array),
            None => key.ends_with('s'),
        };
        let field =
            [noun.clone(), format!("{noun}s")].into_iter().find(is_list).ok_or_else(|| self.unsupported())?;
        // Lists of links arrive as `{"instances": [{"instance": LINK}]}`.
        let unwrap = |item: &Value| item.get(names::singular(&field)).unwrap_or(item).clone();
        let items: Vec<_> = match call.body[&field].as_array() {
            Some(items) => items.iter().map(unwrap).collect(),
            None => vec![unwrap(&call.body)],
        };
        self.edit(name, |resource| {
            let list = resource.items_mut(&field);
            list.retain(|existing| !items.iter().any(|item| is_same(existing, item)));
            if verb.starts_with("add") {
                list.extend(items);
            }
            Ok(())
        })
    }

    /// The fields that `setField` replaces: its body is the value, or holds the values.
    fn assignment(&self, schema: Option<&Schema>, field: &str) -> Option<Value> {
        let call = self.call;
        let Some(schema) = schema else {
            let value = call.body.get(field).unwrap_or(&call.body);
            return Some(json!({field: value}));
        };
        let Some(request) = call.request_schema() else {
            let text = call.parameter(field)?;
            return Some(json!({field: text.parse::<bool>().map_or(json!(text), Value::from)}));
        };
        let mut own_fields = schema.properties.iter();
        if let Some((key, _)) = own_fields.find(|(_, own)| own.reference.as_ref() == Some(&request.id)) {
            return Some(json!({key.to_string(): call.body}));
        }
        // A request with one field, such as `{"target": LINK}`, may name it differently.
        if request.properties.len() == 1 && schema.field(field).is_some() {
            return Some(json!({field: call.body.fields().next().map(|(_, value)| value)}));
        }
        let shared =
            request.properties.keys().filter(|key| &***key != "name" && schema.properties.contains_key(*key));
        let change: serde_json::Map<_, _> =
            shared.map(|key| (key.to_string(), call.body[&**key].clone())).collect();
        (!change.is_empty()).then(|| change.into())
    }
}

fn transition(schema: Option<&Schema>, verb: &str, states: &[&str]) -> Option<Value> {
    let Some(schema) = schema else { return Some(json!({"state": states[0]})) };
    if matches!(verb, "enable" | "disable") && schema.field("disabled").is_some() {
        return Some(json!({"disabled": verb == "disable"}));
    }
    STATE_FIELDS.iter().find_map(|key| {
        Some(json!({
            *key: schema.field(key)?.1.first_value(states)?,
        }))
    })
}

/// Links are equal whatever host and version they are spelt with.
fn is_same(left: &Value, right: &Value) -> bool {
    let tail = |value: &Value| Some(value.as_str()?.split_once("projects/")?.1.to_owned());
    left == right || tail(left).is_some_and(|left| Some(left) == tail(right))
}
