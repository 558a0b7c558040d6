//! No field is silently ignored: each is given two values in turn, on a resource that exists.

use std::collections::BTreeMap;

use davit_conformance::leaves::{self, Leaf, Shape};
use davit_conformance::{fixture, known_failures};
use davit_contract::mapping::{Convert, Mapping, Rule};
use davit_contract::path;
use davit_engine::Object;
use davit_generator::source::Source;
use davit_rig::World;
use serde_json::{Value, json};

use crate::{assert_none, own_fixtures, runner, shared};

async fn assert_every_field_counts(half: usize) {
    let Some(root) = shared("config-connector/fixtures") else { return };
    let (runner, failing) = (runner(), known_failures::load().unwrap());
    let mut fixtures = BTreeMap::<_, Vec<_>>::new();
    for folder in [fixture::folders(&root).unwrap(), fixture::folders(&own_fixtures()).unwrap()].concat() {
        fixtures.entry(fixture::kind_of(&folder).unwrap_or_default()).or_default().push(folder);
    }
    let sources = runner
        .library
        .folders()
        .map(|folder| Source::load(folder).unwrap())
        .filter(Source::manages_a_resource);
    let only = std::env::var("KINDS").ok();
    let (mut problems, mut tried) = (Vec::new(), 0);
    for Source { kind, .. } in sources.skip(half).step_by(2) {
        if only.as_ref().is_some_and(|only| !only.split(',').any(|chosen| chosen == kind)) {
            continue;
        }
        let manifest = runner.library.plugin(&kind).unwrap().manifest().clone();
        let mapping: Mapping = serde_json::from_str(manifest.mapping.get()).unwrap_or_default();
        let mut folders = fixtures.remove(&kind).unwrap_or_default();
        folders.sort_by_key(|folder| failing.keys().any(|name| folder.ends_with(name)));
        let mut created = None;
        for folder in &folders {
            created = runner.created(folder).await.ok();
            if created.is_some() {
                break;
            }
        }
        let Some((world, object)) = created else {
            problems.push(format!("{kind}: no fixture creates one"));
            continue;
        };
        for leaf in leaves::of(&manifest, "spec") {
            let rule = mapping.spec.get(&leaf.path["spec.".len()..]).cloned().unwrap_or_default();
            tried += 1;
            problems.extend(
                check(&world, &object, &leaf, &rule)
                    .await
                    .map(|problem| format!("{kind} {}: {problem:.250}", leaf.path)),
            );
        }
    }
    eprintln!("{tried} fields were changed");
    assert_none(&problems);
}

#[tokio::test]
async fn each_field_of_a_shared_fixture_gets_a_write_or_a_refusal_even() {
    assert_every_field_counts(0).await;
}

#[tokio::test]
async fn each_field_of_a_shared_fixture_gets_a_write_or_a_refusal_odd() {
    assert_every_field_counts(1).await;
}

async fn check(world: &World, object: &Object, leaf: &Leaf, rule: &Rule) -> Option<String> {
    let related = |field: &str| path::within(&leaf.path, field) || path::within(field, &leaf.path);
    let mut writes = Vec::new();
    for first in [true, false] {
        let mut document = json!({"spec": object.spec});
        path::set(&mut document, &leaf.path.replace("[]", "[0]"), sample(leaf, rule, first));
        match world.plan(&Object { spec: document["spec"].take(), ..object.clone() }).await {
            Ok(plan) if plan.changes.iter().any(|change| change.immutable && related(&change.field)) => {
                return None;
            }
            // An output, or a field that another overrides, is accepted with an event that names it.
            Ok(plan)
                if plan.notices.iter().any(|notice| {
                    notice
                        .split_once(" has no effect")
                        .is_some_and(|(field, _)| path::within(&leaf.path, field))
                }) =>
            {
                return None;
            }
            Ok(plan) => writes.push(Ok(plan.calls)),
            Err(refusal) => {
                let (text, mut words) = (
                    refusal.to_string(),
                    leaf.path.split(['.', '[', ']']).skip(1).filter(|word| !word.is_empty()),
                );
                if words.next().into_iter().chain(words.last()).any(|word| text.contains(word)) {
                    return None;
                }
                writes.push(Err(text));
            }
        }
    }
    match &writes[..] {
        [Err(refusal), _] | [_, Err(refusal)] => Some(format!("the refusal does not name it: {refusal}")),
        [first, second] if first == second && !guards_deletion(world, object, leaf, rule).await => {
            Some("both values give the same writes".into())
        }
        _ => None,
    }
}

/// Whether the field changes a delete's writes, or makes it be refused in the field's name.
async fn guards_deletion(world: &World, object: &Object, leaf: &Leaf, rule: &Rule) -> bool {
    let field = leaf.path["spec.".len()..].replace("[]", "[0]");
    let mut writes = Vec::new();
    for first in [true, false] {
        let mut deleting = world.deleting(object).unwrap();
        path::set(&mut deleting.spec, &field, sample(leaf, rule, first));
        match world.plan(&deleting).await {
            Ok(plan) => writes.push(plan.calls),
            Err(refusal) => return refusal.to_string().contains(&leaf.path),
        }
    }
    writes[0] != writes[1]
}

/// One of two values that differ from each other, and but for booleans, from any in a fixture.
fn sample(leaf: &Leaf, rule: &Rule, first: bool) -> Value {
    let number = if first { 7001 } else { 7002 };
    let listed = rule
        .values
        .keys()
        .filter(|value| !value.is_empty() && rule.values.len() > 1 && !rule.values[*value].is_null())
        .nth(usize::from(first))
        .cloned();
    let text = listed.unwrap_or_else(|| match rule.convert {
        Some(Convert::Number) => number.to_string(),
        Some(Convert::Duration) => format!("{number}s"),
        Some(Convert::Json) => json!({"sample": number}).to_string(),
        _ => format!("sample-{number}"),
    });
    let scalar = |schema: &Value| match schema["type"].as_str() {
        Some("integer" | "number") => json!(number),
        Some("boolean") => json!(first),
        Some("array") => json!([text]),
        Some("object") => json!({"sample": text}),
        _ => json!(text),
    };
    let schema = &leaf.schema;
    match (leaf.shape, schema["type"].as_str()) {
        (Shape::Reference, _) => json!({"external": text}),
        (Shape::Secret, Some("object")) => json!({"value": text}),
        (_, Some("array")) => json!([scalar(&schema["items"])]),
        (_, Some("object")) if schema["additionalProperties"].is_object() => {
            json!({"sample": scalar(&schema["additionalProperties"])})
        }
        // An object without fields says something only by being there.
        (_, Some("object")) if schema.get("x-kubernetes-preserve-unknown-fields").is_none() => {
            first.then(|| json!({})).into()
        }
        _ => scalar(schema),
    }
}
