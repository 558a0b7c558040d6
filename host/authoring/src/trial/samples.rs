//! A `test.yaml` that is made up from the schema, for a built-in kind that has none.

use davit_contract::manifest::Manifest;
use davit_contract::mapping::{Compare, Mapping, Type};
use davit_generator::draft::Examples;
use serde_json::{Value, json};

pub fn sample(manifest: &Manifest) -> anyhow::Result<String> {
    crate::sample::objects(manifest, &examples(manifest))
}

/// Values that suit the fields of which the manifest knows more than the type.
fn examples(manifest: &Manifest) -> Examples {
    let mut examples = Examples::new();
    for (field, allowed) in &manifest.allowed {
        let mut words = allowed.offered();
        if let Some(first) = words.next() {
            let field = field.trim_start_matches("spec.").to_owned();
            examples.insert(field, [json!(first), json!(words.next().unwrap_or(first))]);
        }
    }
    let mapping: Mapping = serde_json::from_str(manifest.mapping.get()).unwrap_or_default();
    for (field, rule) in &mapping.spec {
        let compare = rule.compare.or(mapping.compare.get(rule.api_path(field)).copied());
        if rule.inert.is_some() {
            // A field whose two values are equal is not edited.
            let value = match rule.kind {
                Type::String => json!("first"),
                Type::Integer | Type::Number => json!(1),
                Type::Boolean => json!(true),
                _ => continue,
            };
            examples.insert(field.clone(), [value.clone(), value]);
        } else if rule.kind == Type::String && compare == Some(Compare::Duration) {
            examples.insert(field.clone(), ["60s", "120s"].map(Value::from));
        }
    }
    examples
}
