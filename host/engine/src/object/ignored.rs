//! The fields that an object sets at creation, and then leaves to something else.

use std::collections::BTreeMap;

use davit_contract::manifest::Manifest;
use davit_contract::message::Desired;
use davit_contract::path;
use serde_json::Value;

use crate::annotations::{IGNORE_FIELDS, UNMANAGED, list};
use crate::object::schema::{self, Schema, Spot};
use crate::{Failure, Object, ownership};

pub(crate) const LABELS: &str = "metadata.labels";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ignored {
    /// Without `spec.`.
    pub fields: Vec<String>,
    /// Label keys; `None` for all of them.
    labels: Vec<Option<String>>,
    /// The same goes for each field that the object drops.
    pub dropped: bool,
}

impl Ignored {
    pub fn of(object: &Object, manifest: &Manifest) -> Result<Self, Failure> {
        let mut ignored = Self { fields: ownership::unenforced(object, manifest), ..Self::default() };
        let mut schema = None;
        for key in [IGNORE_FIELDS, UNMANAGED] {
            for written in list(object, key) {
                let schema = schema.get_or_insert_with(|| Schema::of(manifest));
                ignored.add(written, schema, manifest).map_err(|why| {
                    Failure::invalid(format!("the annotation {key} lists {written:?}, {why}"))
                })?;
            }
        }
        Ok(ignored)
    }

    pub fn only_dropped() -> Self {
        Self { dropped: true, ..Self::default() }
    }

    /// The labels, and every field of a spec but one.
    pub fn all_but(spec: &Value, field: &str) -> Self {
        let (mut fields, mut at, mut level) = (Vec::new(), String::new(), spec);
        for name in field.split('.') {
            let others = level.as_object().into_iter().flat_map(|members| members.keys());
            fields.extend(others.filter(|other| *other != name).map(|other| path::join(&at, other)));
            (at, level) = (path::join(&at, name), &level[name]);
        }
        Self { fields, labels: vec![None], dropped: true }
    }

    fn add(&mut self, written: &str, schema: &Schema, manifest: &Manifest) -> Result<(), String> {
        // An IAM object would revoke whatever it no longer saw in its spec.
        if manifest.edits_policy.is_some() {
            return Err("but an IAM object cannot ignore a field; remove the annotation".into());
        }
        if manifest.labels.is_some() && path::within(written, LABELS) {
            self.labels.push(written[LABELS.len()..].strip_prefix('.').map(str::to_owned));
            return Ok(());
        }
        let whole = |field: &str| format!("which is part of one value; list spec.{field} instead");
        let field = match written.strip_prefix("spec.").map(|field| schema.locate("spec", field)) {
            Some(Spot::Field(field) | Spot::InText(field)) => field,
            Some(Spot::InMap(map)) => return Err(whole(&map)),
            Some(Spot::Unknown) | None => {
                let kind = &manifest.kind;
                return Err(format!("which is no field of a {kind}; write each path as spec.a.b"));
            }
        };
        if let Some(outer) =
            schema::indivisible(manifest).find(|own| *own != field && path::within(&field, own))
        {
            return Err(whole(outer));
        }
        self.fields.push(field);
        Ok(())
    }

    /// Takes the fields out of what is asked of a resource that exists.
    pub fn apply(&self, desired: &mut Desired, live_labels: &BTreeMap<String, String>) {
        let (in_items, others): (Vec<_>, Vec<_>) = self.fields.iter().partition(|field| field.contains("[]"));
        others.iter().for_each(|field| take_out(&mut desired.spec, field));
        desired.with_ignored = (!in_items.is_empty()).then(|| desired.spec.clone());
        in_items.iter().for_each(|field| take_out(&mut desired.spec, field));
        desired.keeps_dropped = self.dropped;
        desired.ignored.extend(self.fields.iter().cloned());
        let is_ignored = |key: &String| {
            !key.contains("cnrm") && self.labels.iter().any(|own| own.as_ref().is_none_or(|own| own == key))
        };
        desired.labels.retain(|key, _| !is_ignored(key));
        desired.labels.extend(live_labels.clone().into_iter().filter(|(key, _)| is_ignored(key)));
    }
}

/// Removes a field, and each object that this empties, because an empty object would clear.
pub(crate) fn take_out(value: &mut Value, field: &str) {
    let (head, rest) = field.split_once('.').unwrap_or((field, ""));
    let Some(members) = value.as_object_mut() else { return };
    if let Some(list) = head.strip_suffix("[]") {
        let items = members.get_mut(list).and_then(Value::as_array_mut);
        return items.into_iter().flatten().for_each(|item| take_out(item, rest));
    }
    let is_empty = |member: &Value| member.as_object().is_some_and(|members| members.is_empty());
    let is_spent = rest.is_empty()
        || members.get_mut(head).filter(|member| !is_empty(member)).is_some_and(|member| {
            take_out(member, rest);
            is_empty(member)
        });
    if is_spent {
        members.remove(head);
    }
}

#[cfg(test)]
mod tests {
    use davit_contract::manifest::Reference;
    use serde_json::json;

    use super::*;

    fn ignored(key: &str, paths: &str) -> Result<Ignored, Failure> {
        let (text, object) =
            (json!({"type": "string"}), |members| json!({"type": "object", "properties": members}));
        let spec = object(json!({
            "schema": text,
            "settings": object(json!({"disk": object(json!({"size": {"type": "integer"}})), "tier": text})),
            "cluster": {"type": "array", "items": object(json!({"id": text, "nodes": text}))},
            "tags": {"type": "object", "additionalProperties": text},
            "topicRef": object(json!({"name": text})),
        }));
        let manifest = Manifest {
            schema: json!({"spec": spec}).into(),
            references: vec![Reference { path: "spec.topicRef".into(), targets: Vec::new() }],
            labels: Some("labels".into()),
            ..Manifest::default()
        };
        let mut object = Object::default();
        object.metadata.annotations.insert(key.into(), paths.into());
        Ignored::of(&object, &manifest)
    }

    #[test]
    fn an_ignored_field_leaves_no_empty_object_behind() {
        let spec = json!({"settings": {"disk": {"size": 1}, "tier": "t"}, "cluster": [{"id": "a", "nodes": "3"}], "schema": "[]"});
        let mut desired = Desired { spec, ..Desired::default() };
        let paths = "spec.settings.disk.size, spec.cluster.nodes,spec.schema.fields.policyTags";
        ignored(UNMANAGED, paths).unwrap().apply(&mut desired, &BTreeMap::new());
        assert_eq!(
            desired.spec,
            json!({"settings": {"tier": "t"}, "cluster": [{"id": "a"}], "schema": "[]"})
        );
        assert_eq!(desired.ignored, ["settings.disk.size", "cluster[].nodes", "schema.fields.policyTags"]);
    }

    #[test]
    fn an_ignored_label_keeps_its_live_value() {
        let labels =
            |pairs: &[(&str, &str)]| pairs.iter().map(|(k, v)| (k.to_string(), v.to_string())).collect();
        let mut desired = Desired { labels: labels(&[("team", "a"), ("cost", "1")]), ..Desired::default() };
        let live = labels(&[("team", "b"), ("cost", "2")]);
        ignored(IGNORE_FIELDS, "metadata.labels.cost").unwrap().apply(&mut desired, &live);
        assert_eq!(desired.labels, labels(&[("team", "a"), ("cost", "2")]));
    }

    #[test]
    fn a_path_that_cannot_be_ignored_is_an_error() {
        for (path, advice) in [
            ("spec.settings.teir", "no field"),
            ("settings.tier", "no field"),
            ("spec.", "no field"),
            ("spec.cluster[0].nodes", "no field"),
            ("spec.settings.disk.size.unit", "no field"),
            ("spec.tags.one", "list spec.tags instead"),
            ("spec.topicRef.name", "list spec.topicRef instead"),
        ] {
            let message = ignored(IGNORE_FIELDS, path).unwrap_err().message;
            assert!(message.contains(path) && message.contains(advice), "{message}");
        }
    }
}
