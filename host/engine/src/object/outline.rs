//! The names of a kind's spec fields. Every pass needs them, and the parsed schema is many times as large.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use davit_contract::manifest::Manifest;
use davit_contract::path;
use parking_lot::Mutex;
use serde_json::Value;

use super::schema::{Schema, indivisible, is_open};
use crate::{Cause, Failure};

#[derive(Default)]
struct Outline {
    /// Sorted by name.
    fields: Box<[(Box<str>, Outline)]>,
    /// It has no other fields.
    is_closed: bool,
    items: Option<Box<Outline>>,
    /// Of a map's values.
    others: Option<Box<Outline>>,
}

impl Outline {
    fn of(schema: &Value) -> Self {
        let properties = schema["properties"].as_object();
        let fields =
            properties.into_iter().flatten().map(|(name, own)| (name.as_str().into(), Self::of(own)));
        let mut fields: Box<[(Box<str>, Self)]> = fields.collect();
        fields.sort_by(|one, other| one.0.cmp(&other.0));
        let part = |key: &str| schema.get(key).map(|part| Box::new(Self::of(part)));
        let is_closed = properties.is_some() && !is_open(schema);
        Self { fields, is_closed, items: part("items"), others: part("additionalProperties") }
    }

    fn unknown_field(&self, manifest: &Manifest, at: &str, value: &Value) -> Option<String> {
        if let Value::Array(items) = value {
            let (outline, at) = (self.items.as_ref()?, format!("{at}[]"));
            return items.iter().find_map(|item| outline.unknown_field(manifest, &at, item));
        }
        let members = value.as_object().filter(|_| indivisible(manifest).all(|field| field != at))?;
        members.iter().filter(|(_, member)| !member.is_null()).find_map(|(name, member)| {
            let at = path::join(at, name);
            match self.fields.binary_search_by(|(known, _)| (**known).cmp(name)) {
                Ok(index) => self.fields[index].1.unknown_field(manifest, &at, member),
                Err(_) if self.is_closed => Some(at),
                Err(_) => self.others.as_ref()?.unknown_field(manifest, &at, member),
            }
        })
    }
}

/// The weak pointer keeps its address from being given to another manifest.
type Kept = (Weak<Manifest>, Arc<Outline>);

/// By the manifest's address.
#[derive(Default)]
pub(crate) struct Outlines(Mutex<HashMap<usize, Kept>>);

impl Outlines {
    fn of(&self, manifest: &Arc<Manifest>) -> Arc<Outline> {
        let (mut kept, address) = (self.0.lock(), Arc::as_ptr(manifest).addr());
        if let Some((_, outline)) = kept.get(&address) {
            return outline.clone();
        }
        let outline = Arc::new(Outline::of(Schema::of(manifest).part("spec")));
        kept.retain(|_, (manifest, _)| manifest.strong_count() > 0);
        kept.insert(address, (Arc::downgrade(manifest), outline.clone()));
        outline
    }

    /// A CRD keeps the fields of every version that has served, and a plugin might pass over one in silence.
    pub fn refuse_unknown_fields(&self, manifest: &Arc<Manifest>, spec: &Value) -> Result<(), Failure> {
        let Some(field) = self.of(manifest).unknown_field(manifest, "", spec) else {
            return Ok(());
        };
        let message = format!(
            "spec.{field} is not a field that this plugin knows (version {}); remove it, or install a version that has it",
            manifest.version
        );
        Err(Failure::invalid(message).because(Cause::UnknownField))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn version(field: &str) -> Arc<Manifest> {
        let inner = json!({"properties": {field: {}}});
        let fields = json!({"list": {"items": inner}, "map": {"additionalProperties": inner}, "free": {}});
        let schema = json!({"spec": {"properties": fields}}).into();
        Arc::new(Manifest { schema, ..Manifest::default() })
    }

    #[test]
    fn each_version_of_a_kind_is_parsed_once_and_knows_its_own_fields() {
        let (outlines, old, new) = (Outlines::default(), version("old"), version("new"));
        assert!(Arc::ptr_eq(&outlines.of(&old), &outlines.of(&old)));
        for (spec, field) in [
            (json!({"free": {"any": 1}, "list": [{"new": 1}]}), "spec.list[].new "),
            (json!({"map": {"key": {"new": 1}}}), "spec.map.key.new "),
        ] {
            assert!(outlines.refuse_unknown_fields(&old, &spec).unwrap_err().message.starts_with(field));
            assert!(outlines.refuse_unknown_fields(&new, &spec).is_ok());
        }
    }
}
