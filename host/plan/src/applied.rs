//! What the API server would hold, or refuse, once a manifest is applied.

use davit_contract::manifest::Manifest;
use davit_contract::message::Change;
use davit_contract::value::is_zero;
use davit_contract::{path, schema};
use davit_engine::annotations::{self, ALLOW_IMMUTABLE_EDITS};
use davit_engine::{Metadata, Object, secret_like};
use davit_kube::inventory::History;
use serde_json::{Value, json};

use crate::managers::ServerSide;
use crate::{diff, secrets};

/// The annotations that the controllers write, and that an apply therefore leaves.
const STAMPED: [&str; 4] = [
    annotations::JOURNAL,
    annotations::OBSERVED_SECRET_VERSIONS,
    annotations::STATE_INTO_SPEC,
    annotations::CONFLICT_POLICY,
];

/// The parts of an object that an apply sets.
pub fn sent(object: &Object) -> Value {
    let Metadata { labels, annotations, .. } = &object.metadata;
    let spec = if object.spec.is_null() { json!({}) } else { object.spec.clone() };
    json!({"metadata": {"labels": labels, "annotations": annotations}, "spec": spec})
}

/// Without kubectl's record, all is taken to have come from the files that no controller wrote.
fn sent_before(held: &Object, last_applied: Option<&Value>, manifest: Option<&Manifest>) -> Value {
    if let Some(last) = last_applied {
        let meta = &last["metadata"];
        return json!({"metadata": {"labels": meta["labels"], "annotations": meta["annotations"]}, "spec": last["spec"]});
    }
    let mut held = held.clone();
    held.metadata.annotations.retain(|key, _| !STAMPED.contains(&key.as_str()));
    let containers = manifest.iter().flat_map(|own| &own.containers);
    for key in containers.filter_map(|kind| annotations::container_key(*kind)) {
        held.metadata.annotations.remove(key);
    }
    if manifest.is_some_and(|own| own.generated_id) || held.spec["resourceID"] == held.metadata.name {
        path::remove(&mut held.spec, "resourceID");
    }
    let tree = held.metadata.controller_fields.take();
    remove_leaves(&mut held.spec, &tree);
    sent(&held)
}

/// Removes from `value` what `tree` has as leaves, and each object that this empties.
fn remove_leaves(value: &mut Value, tree: &Value) {
    let Some(members) = value.as_object_mut() else { return };
    members.retain(|name, member| match &tree[name] {
        Value::Null => true,
        branch @ Value::Object(_) => {
            remove_leaves(member, branch);
            *member != json!({})
        }
        _ => false,
    });
}

/// kubectl's three-way merge, as a patch.
fn client_side_patch(held: &Object, history: &History, given: &Object, manifest: Option<&Manifest>) -> Value {
    let (last_applied, mut now) = (history.last_applied.as_ref(), sent(given));
    // A map that the manifest no longer has goes whole, with whatever others put in it.
    for (at, is_absent) in
        [("metadata.labels", given.metadata.labels.is_empty()), ("spec", given.spec.is_null())]
    {
        if is_absent
            && last_applied.is_some_and(|last| path::get(last, at).is_some_and(|it| *it != json!({})))
        {
            path::set(&mut now, at, Value::Null);
        }
    }
    path::replacing_patch(&sent_before(held, last_applied, manifest), &now)
}

/// A note for each field manager from whom a server-side apply would take fields.
pub fn conflicts(held: &Object, history: &History, given: &Object) -> Vec<String> {
    let now = sent(given);
    ServerSide::of(history, &now).map_or(Vec::new(), |apply| apply.conflicts(&sent(held), &now))
}

/// What the files had and have dropped goes, and what others added stays.
pub fn over(held: Option<(&Object, &History)>, given: &Object, manifest: Option<&Manifest>) -> Object {
    let (mut document, mut patch) = (json!({}), sent(given));
    if let Some((held, history)) = held {
        document = sent(held);
        match ServerSide::of(history, &patch) {
            Some(apply) => remove_leaves(&mut document, &apply.own_fields()),
            None => patch = client_side_patch(held, history, given, manifest),
        }
    }
    path::merge_patch(&mut document, &patch);
    let held = held.map(|(held, _)| held);
    let mut object = held.unwrap_or(given).clone();
    if document["spec"].is_null() {
        document["spec"] = json!({});
    }
    if let Some(manifest) = manifest {
        let schemas = manifest.schema.parse();
        schema::apply_defaults(&schemas["spec"], &mut document["spec"]);
    }
    let meta = &mut object.metadata;
    meta.labels = serde_json::from_value(document["metadata"]["labels"].take()).unwrap_or_default();
    meta.annotations = serde_json::from_value(document["metadata"]["annotations"].take()).unwrap_or_default();
    remove_leaves(&mut meta.controller_fields, &given.spec);
    meta.gives_id = !given.spec["resourceID"].is_null();
    if held.is_none() {
        meta.uid = format!("{} {}/{}", given.qualified_kind(), meta.namespace, meta.name);
    }
    if held.is_none_or(|held| sent(held)["spec"] != document["spec"]) {
        meta.generation += 1;
    }
    object.spec = document["spec"].take();
    object
}

/// The edits of immutable fields that admission refuses, whatever the cloud has.
pub fn refused_edits(held: &Object, applied: &Object, manifest: &Manifest) -> Vec<Change> {
    let reason = held.ready_condition().and_then(|ready| ready["reason"].as_str());
    let is_allowed = annotations::flag(applied, ALLOW_IMMUTABLE_EDITS) == Ok(Some(true));
    if is_allowed || !matches!(reason, Some("UpToDate" | "Updating")) {
        return Vec::new();
    }

    let mut edits = Vec::new();
    for field in &manifest.immutable {
        let [old, new] = [held, applied].map(|own| path::get(&own.spec, field.trim_start_matches("spec.")));
        edits.extend(diff::leaves(field, old, new));
    }
    edits.retain(|edit| match (&edit.old, &edit.new) {
        (None, Some(id)) | (Some(id), None)
            if edit.field == "spec.resourceID" && *id == held.metadata.name =>
        {
            false
        }
        (None, new) => !new.as_ref().is_none_or(is_zero),
        (Some(_), None) => manifest.edits_policy.is_some(),
        (Some(_), Some(_)) => true,
    });
    edits.sort_by(|a, b| a.field.cmp(&b.field));
    edits.dedup();
    for edit in &mut edits {
        edit.immutable = true;
        edit.old.iter_mut().chain(&mut edit.new).for_each(|value| secret_like::mask(&edit.field, value));
        let overlaps = |secret: &String| {
            let secret = secret.split("[]").next().unwrap_or(secret);
            path::within(&edit.field, secret) || path::within(secret, &edit.field)
        };
        if manifest.secrets.spec.iter().any(overlaps) {
            edit.old.iter_mut().chain(&mut edit.new).for_each(|value| *value = secrets::HIDDEN.into());
        }
    }
    edits
}
