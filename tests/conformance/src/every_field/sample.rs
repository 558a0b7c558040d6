//! Values for a field, and a spec in which they are allowed.

use davit_contract::manifest::Manifest;
use davit_contract::mapping::{Convert, Mapping};
use davit_contract::path;
use serde_json::{Value, json};

use super::hints::Hints;
use crate::leaves::Leaf;

/// A number that no fixture has, from which a value of any type is made.
#[derive(Clone, Copy, PartialEq)]
pub struct Sample(usize);

impl Sample {
    pub const FIRST: Self = Self(70_001);
    pub const SECOND: Self = Self(70_002);
    /// For the fields that have to be set beside the one that is tried.
    const FILLER: Self = Self(60_001);

    pub fn nth(index: usize) -> Self {
        Self(Self::FIRST.0 + 2 * index)
    }

    fn is_odd(self) -> bool {
        self.0 % 2 == 1
    }

    /// Booleans and values from a table carry no number, so they are never found.
    pub fn is_in(self, values: &[Value]) -> bool {
        values.iter().any(|value| value.to_string().contains(&self.0.to_string()))
    }
}

pub struct Sampler<'a> {
    pub manifest: &'a Manifest,
    pub mapping: &'a Mapping,
    pub hints: &'a Hints,
    /// The spec's.
    pub schema: &'a Value,
}

impl Sampler<'_> {
    /// Sets a field, in the first item of each list, and what the objects around it require.
    pub fn set(&self, spec: &mut Value, leaf: &Leaf, sample: Sample) {
        let first = |field: &str| field.replace("[]", "[0]");
        let value = match self.hints.values.get(leaf.field()) {
            Some(values) => values[usize::from(!sample.is_odd())].clone(),
            None => self.value(leaf.field(), &leaf.schema, sample),
        };
        self.hints.prepare(spec, leaf);
        path::set(spec, &first(leaf.field()), value);
        for (parent, schema) in self.parents(leaf).into_iter().filter(|(parent, _)| !parent.is_empty()) {
            self.complete(path::entry(spec, &first(parent)), parent, schema);
        }
    }

    /// The spec without the optional fields beside a leaf, then also without those beside its parent, and so on.
    pub fn without_rivals(&self, spec: &Value, leaf: &Leaf) -> Vec<Value> {
        let (mut spec, mut specs) = (spec.clone(), Vec::new());
        for (parent, schema) in self.parents(leaf).into_iter().rev() {
            let names = schema["properties"].as_object().into_iter().flatten().map(|(name, _)| name);
            let optional =
                names.filter(|name| !path::items(schema, "required").contains(&name.as_str().into()));
            let rivals =
                optional.map(|name| path::join(parent, name)).filter(|it| !path::within(leaf.field(), it));
            let rivals: Vec<_> = rivals.filter(|rival| !path::find(&spec, rival).is_empty()).collect();
            for rival in &rivals {
                let mut without = spec.clone();
                path::remove(&mut without, rival);
                specs.push(without);
            }
            if !parent.is_empty() {
                rivals.iter().for_each(|rival| path::remove(&mut spec, rival));
                specs.push(spec.clone());
            }
        }
        specs
    }

    /// The objects around a leaf, from the spec inwards, each with its schema.
    fn parents<'b>(&'b self, leaf: &'b Leaf) -> Vec<(&'b str, &'b Value)> {
        let mut parents = vec![("", self.schema)];
        for (end, _) in leaf.field().match_indices('.') {
            let (parent, outer) = (&leaf.field()[..end], parents[parents.len() - 1].1);
            let name = path::split_last(parent).1;
            let member = &outer["properties"][name.trim_end_matches("[]")];
            parents.push((parent, name.matches("[]").fold(member, |list, _| &list["items"])));
        }
        parents
    }

    fn complete(&self, object: &mut Value, field: &str, schema: &Value) {
        // An item of a list that the API has as a map needs its key.
        let list = field.strip_suffix("[]").and_then(|list| self.mapping.spec.get(list));
        let key = list.and_then(|list| list.map_key.as_deref());
        let key = key.filter(|key| schema["properties"].get(*key).is_some());
        for name in path::items(schema, "required").iter().filter_map(Value::as_str).chain(key) {
            if object[name].is_null() {
                object[name] =
                    self.value(&path::join(field, name), &schema["properties"][name], Sample::FILLER);
            }
        }
    }

    fn value(&self, field: &str, schema: &Value, sample: Sample) -> Value {
        let at = format!("spec.{field}");
        if self.manifest.secrets.spec.contains(&at) && schema["properties"].get("value").is_some() {
            return json!({"value": self.text(field, sample)});
        }
        if schema["properties"].get("external").is_some() {
            let mut reference = json!({"external": self.text(field, sample)});
            self.complete(&mut reference, field, schema);
            return reference;
        }
        match schema["type"].as_str() {
            Some("integer" | "number") => sample.0.into(),
            Some("boolean") => sample.is_odd().into(),
            Some("array") => json!([self.value(&format!("{field}[]"), &schema["items"], sample)]),
            Some("object") if schema["additionalProperties"].is_object() => {
                let member = self.value(&format!("{field}{{}}"), &schema["additionalProperties"], sample);
                json!({format!("key-{}", sample.0): member})
            }
            Some("object") if schema["x-kubernetes-preserve-unknown-fields"] == true => {
                json!({"sample": self.text(field, sample)})
            }
            // An object without fields says something only by being there.
            Some("object") if schema["properties"].is_null() && !field.ends_with("{}") => {
                sample.is_odd().then(|| json!({})).into()
            }
            Some("object") => {
                let mut object = json!({});
                self.complete(&mut object, field, schema);
                object
            }
            _ => self.text(field, sample).into(),
        }
    }

    fn text(&self, field: &str, sample: Sample) -> String {
        let (rule, number) = (self.mapping.spec.get(field).cloned().unwrap_or_default(), sample.0);
        let listed = rule.values.iter().filter(|(given, sent)| !given.is_empty() && !sent.is_null());
        match (&listed.map(|(given, _)| given).collect::<Vec<_>>()[..], rule.convert) {
            ([one, other, ..], _) => (*if sample.is_odd() { one } else { other }).clone(),
            (_, Some(Convert::Number | Convert::ProjectNumber)) => number.to_string(),
            (_, Some(Convert::Duration)) => format!("{number}s"),
            (_, Some(Convert::Json)) => json!({"sample": number}).to_string(),
            _ => format!("sample-{number}"),
        }
    }
}
