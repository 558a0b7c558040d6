//! Lists that narrow something, and that Google reads as "all" when they are empty.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{is_default, path};

/// A spec that gives any of these lists must put something in one of them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct NeverEmpty {
    /// The object that holds the fields, with `[]` for a list's items. By default, the spec.
    #[serde(rename = "in", default, skip_serializing_if = "is_default")]
    pub within: String,
    pub fields: Vec<String>,
    /// Other fields of that object, each with the values, in either case, for which the rule
    /// holds. `""` stands for a missing one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: BTreeMap<String, Vec<String>>,
    /// What Google would do.
    pub because: String,
}

fn is_empty_block(value: &Value) -> bool {
    value.as_object().is_some_and(|members| members.is_empty())
}

impl NeverEmpty {
    /// Each field that breaks the rule, with what to say of it.
    pub fn breaches(&self, spec: &Value) -> Vec<(String, String)> {
        let (mut breaches, holders) = (Vec::new(), path::join("spec", &self.within));
        path::visit_mut(&mut serde_json::json!({"spec": spec}), &holders, &mut |at, holder| {
            if let Some(field) = self.empty_field(holder).map(|field| path::join(at, field)) {
                let message = format!(
                    "{field} is empty, so {}. Add an item, or remove the field if you mean that",
                    self.because
                );
                breaches.push((field, message));
            }
        });
        breaches
    }

    fn empty_field(&self, holder: &Value) -> Option<&String> {
        let applies = self.when.iter().all(|(field, values)| {
            let given = path::get(holder, field).filter(|value| !is_empty_block(value));
            let given = given.map_or(String::new(), |it| path::scalar_text(it).unwrap_or(it.to_string()));
            values.iter().any(|value| value.eq_ignore_ascii_case(&given))
        });
        let all_empty = self.fields.iter().all(|field| path::items(holder, field).is_empty());
        self.fields.iter().find(|field| applies && all_empty && path::get(holder, field).is_some())
    }
}
