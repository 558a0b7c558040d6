//! Which of the spec's values the controller copied there. Nobody asked for them, so they are not enforced.

use davit_contract::manifest::Manifest;
use davit_contract::path;
use serde_json::{Map, Value};

use crate::Object;
use crate::object::schema::{self, Schema};
use crate::object::values_from;

/// Config Connector's own, so that what either has written counts as the controller's.
pub const FIELD_MANAGER: &str = "cnrm-controller-manager";
/// Davit's alone, so that `managedFields` shows when Config Connector has had an object.
pub const STATUS_MANAGER: &str = "davit";

/// Works out [`crate::Metadata::gives_id`] from the same as [`controller_fields`].
pub fn gives_id<'a>(
    mut managed_fields: impl Iterator<Item = (&'a str, &'a Value)>,
    last_applied: Option<&str>,
) -> bool {
    managed_fields
        .any(|(manager, fields)| manager != FIELD_MANAGER && !fields["f:spec"]["f:resourceID"].is_null())
        || last_applied.is_some_and(|json| json.contains(r#""resourceID":"#))
}

/// Works out [`crate::Metadata::controller_fields`] from each manager's name and `fieldsV1`.
///
/// A client-side apply of a value that is already there takes no ownership, so `last_applied` counts too.
pub fn controller_fields<'a>(
    managed_fields: impl Iterator<Item = (&'a str, &'a Value)>,
    last_applied: Option<&str>,
) -> Value {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for (manager, fields) in managed_fields {
        if manager == FIELD_MANAGER { &mut ours } else { &mut theirs }.extend(fields.get("f:spec"));
    }
    if ours.is_empty() {
        return Value::Null;
    }
    let applied: Value = last_applied.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
    let mut only = only_ours(&ours, &theirs, &applied["spec"]);
    // The id is the resource's name, whoever wrote it.
    only.remove("resourceID");
    if only.is_empty() { Value::Null } else { only.into() }
}

/// The fields that only `ours` own and `applied` lacks, as a tree with `true` at its leaves.
pub fn only_ours(ours: &[&Value], theirs: &[&Value], applied: &Value) -> Map<String, Value> {
    fn members<'a>(sets: &[&'a Value]) -> impl Iterator<Item = (&'a String, &'a str)> {
        let keys = sets.iter().flat_map(|set| set.as_object().into_iter().flat_map(Map::keys));
        keys.filter_map(|key| Some((key, key.strip_prefix("f:")?)))
    }
    let member = |(key, name): (&String, &str)| {
        let [ours, theirs] =
            [ours, theirs].map(|sets| sets.iter().filter_map(|set| set.get(key)).collect::<Vec<_>>());
        let tree = match members(&ours).next() {
            None => (theirs.is_empty() && applied[name].is_null()).then_some(Value::Bool(true)),
            Some(_) => Some(only_ours(&ours, &theirs, &applied[name]))
                .filter(|tree| !tree.is_empty())
                .map(Value::from),
        };
        Some((name.to_owned(), tree?))
    };
    members(ours).filter_map(member).collect()
}

/// Their paths, without `spec.`. A map or a reference is enforced whole if anyone else owns a part.
pub(crate) fn unenforced(object: &Object, manifest: &Manifest) -> Vec<String> {
    let (tree, mut found) = (&object.metadata.controller_fields, Vec::new());
    if !tree.is_null() && manifest.edits_policy.is_none() {
        let (mut spec, mut tree) = (object.spec.clone(), tree.clone());
        // The author asks for these, although the spec does not show it.
        for field in values_from::fields(object, manifest) {
            path::set(&mut spec, &field, true.into());
            path::remove(&mut tree, &field);
        }
        collect(manifest, Schema::of(manifest).part("spec"), "", &spec, &tree, &mut found);
    }
    found
}

fn collect(
    manifest: &Manifest,
    schema: &Value,
    at: &str,
    value: &Value,
    tree: &Value,
    found: &mut Vec<String>,
) {
    for (name, tree) in tree.as_object().into_iter().flatten() {
        let (at, value, schema) = (path::join(at, name), &value[name], &schema["properties"][name]);
        if covers(tree, value) {
            found.push(at);
        } else if schema::has_fields(manifest, schema, &at) {
            collect(manifest, schema, &at, value, tree, found);
        }
    }
}

fn covers(tree: &Value, value: &Value) -> bool {
    match (tree, value) {
        (Value::Object(_), Value::Object(members)) => {
            members.iter().all(|(name, member)| covers(&tree[name], member))
        }
        _ => *tree == true,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_what_nobody_else_asked_for_is_unenforced() {
        let ours = json!({"f:spec": {
            "f:resourceID": {}, "f:shared": {}, "f:applied": {}, "f:list": {},
            "f:settings": {".": {}, "f:size": {}}, "f:tags": {"f:a.b": {}},
        }});
        let theirs = json!({"f:spec": {"f:shared": {}, "f:settings": {"f:tier": {}}, "f:tags": {"f:c": {}}}});
        let managers = [(FIELD_MANAGER, &ours), ("kubectl", &theirs)];
        let mut object = Object {
            spec: json!({"resourceID": "x", "shared": 1, "applied": 1, "list": [1], "settings": {"size": 1, "tier": "t"}, "tags": {"a.b": "1", "c": "2"}}),
            ..Object::default()
        };
        object.metadata.controller_fields =
            controller_fields(managers.into_iter(), Some(r#"{"spec": {"applied": 1}}"#));
        let schema = json!({"spec": {"properties": {"settings": {"properties": {}}, "tags": {"additionalProperties": {}}}}});
        let manifest = Manifest { schema: schema.into(), ..Manifest::default() };
        assert_eq!(unenforced(&object, &manifest), ["list", "settings.size"]);
    }
}
