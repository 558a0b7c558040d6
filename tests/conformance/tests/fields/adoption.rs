//! Adopts a resource whose answer lacks every field that has a default, as one that is older than
//! those fields does.

use anyhow::ensure;
use davit_conformance::Runner;
use davit_contract::mapping::Type;
use davit_contract::path;
use serde_json::Value;

use crate::base::{Base, Bases};
use crate::field::Field;
use crate::kind::Kind;
use crate::samples::remove;
use crate::scene::Scene;

/// For a manifest that leaves those fields out, and for one that spells the defaults out.
pub async fn run(runner: &Runner, kind: &Kind, bases: &mut Bases) -> Vec<(String, anyhow::Result<()>)> {
    let defaults = defaults(kind);
    if defaults.is_empty() || kind.mapping.get.is_none() {
        return Vec::new();
    }
    let mut outcomes = Vec::new();
    for (manner, is_spelled_out) in [("silent", false), ("explicit", true)] {
        let adopt_each = async {
            for base in bases.all(runner).await? {
                adopt(kind, base, &defaults, is_spelled_out).await?;
            }
            Ok(())
        };
        outcomes.push((format!("{} {manner}", kind.manifest.kind), adopt_each.await));
    }
    outcomes
}

fn defaults(kind: &Kind) -> Vec<(Field<'_>, Value)> {
    let default = |name: &String| {
        let field = Field::new(kind, name);
        let rule = field.rule().filter(|rule| !rule.skip && !rule.unreadable)?;
        let derived = kind
            .mapping
            .assumed
            .get(&field.mapped_path())
            .filter(|_| rule.kind == Type::String && rule.values.is_empty());
        let value =
            rule.default.as_ref().or(rule.legacy_default.as_ref()).or(rule.assumed.as_ref()).or(derived)?;
        Some((field, value.clone()))
    };
    kind.mapping.spec.keys().filter_map(default).collect()
}

async fn adopt(
    kind: &Kind,
    base: &Base,
    defaults: &[(Field<'_>, Value)],
    is_spelled_out: bool,
) -> anyhow::Result<()> {
    let (scene, mut spec, mut hidden) = (Scene::of(base), base.object.spec.clone(), Vec::new());
    scene.settle(&spec).await?;
    for (field, default) in defaults {
        let (parent, name) = path::split_last(&field.path);
        let is_required = Field::new(kind, parent).required().iter().any(|required| required == name);
        // Google leaves out a zero, so a missing number or switch is that and not the default.
        let can_be_told = default.is_string() || field.rule().is_some_and(|rule| rule.assumed.is_some());
        let is_chosen = path::find(&spec, &field.path).into_iter().any(|value| value != default);
        if is_chosen || (!can_be_told && (is_spelled_out || is_required)) {
            continue;
        }
        hidden.push(field.mapped_path());
        if is_spelled_out {
            path::visit_mut(&mut spec, parent, &mut |_, block| block[name] = default.clone());
        } else if !is_required {
            match field.path.contains("[]") {
                true => path::remove(&mut spec, &field.path),
                false => remove(&mut spec, &field.path),
            }
        }
    }
    hidden.extend(kind.mapping.labels.iter().map(|labels| format!("{labels}.managed-by-cnrm")));
    scene.traffic.lock().hidden = hidden;
    let plan = scene.plan_adoption(&spec, kind.manifest.generated_id).await?;
    let is_expected = |field: &str, new: &Option<Value>| {
        new.as_ref().is_some_and(|new| new.get("managed-by-cnrm").is_some())
            || kind.manifest.unreadable.iter().any(|unreadable| path::within(field, unreadable))
    };
    let is_quiet =
        plan.live.is_some() && plan.changes.iter().all(|change| is_expected(&change.field, &change.new));
    ensure!(is_quiet, "it plans {}", davit_rig::describe(&plan));
    Ok(())
}
