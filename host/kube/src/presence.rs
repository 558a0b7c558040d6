//! Which fields an object must set. The CRD leaves that to the kind's admission policy, because a
//! schema refuses with 422, which `kubectl apply --force` answers by deleting the object.

use davit_contract::manifest::Manifest;
use davit_contract::path;
use serde_json::{Value, json};

/// The kind's `spec` and `status`, with all that they require.
pub(crate) fn schema(manifest: &Manifest) -> Value {
    let parts = manifest.schema.parse();
    let mut schema = json!({"type": "object", "properties": parts});
    if !path::items(&schema, "properties.spec.required").is_empty() {
        schema["required"] = json!(["spec"]);
    }
    let has = |field: &Value, key: &str| field["properties"].get(key).is_some();
    for reference in &manifest.references {
        let field = field_at(&mut schema, &reference.path);
        if let Some(field) = field.filter(|field| has(field, "name") && !has(field, "external")) {
            field["required"] = json!(["name"]);
        }
    }
    let target = manifest.edits_policy.as_ref().and_then(|at| field_at(&mut schema, at));
    if let Some(target) = target.filter(|target| has(target, "kind")) {
        target["required"] = json!(["kind"]);
    }
    schema
}

/// The part of [`schema`] that describes the `spec`.
pub(crate) fn spec(manifest: &Manifest) -> Value {
    schema(manifest).pointer_mut("/properties/spec").map(Value::take).unwrap_or_default()
}

fn field_at<'a>(schema: &'a mut Value, at: &str) -> Option<&'a mut Value> {
    at.split('.').try_fold(schema, |schema, step| {
        let field = schema.get_mut("properties")?.get_mut(step.trim_end_matches("[]"))?;
        step.matches("[]").try_fold(field, |list, _| list.get_mut("items"))
    })
}

/// The members that an object needs unless it is empty, which is how a manifest clears it.
pub(crate) fn required_unless_empty(schema: &Value) -> &[Value] {
    let required = path::items(schema, "anyOf[0].required");
    if schema["anyOf"] == json!([{"required": required}, {"maxProperties": 0}]) { required } else { &[] }
}

/// Takes the requirements out of a schema, at any depth.
pub(crate) fn make_optional(schema: &mut Value) {
    let has_choice = !required_unless_empty(schema).is_empty();
    // Kubernetes insists that the keys of such a list are required.
    let is_keyed = schema["x-kubernetes-list-type"] == "map";
    let Some(keywords) = schema.as_object_mut().filter(|_| !is_keyed) else { return };
    keywords.retain(|keyword, _| keyword != "required" && !(has_choice && keyword == "anyOf"));
    for (keyword, inner) in keywords {
        match (keyword.as_str(), inner) {
            ("properties", Value::Object(members)) => members.values_mut().for_each(make_optional),
            ("items" | "additionalProperties", inner) => make_optional(inner),
            _ => {}
        }
    }
}
