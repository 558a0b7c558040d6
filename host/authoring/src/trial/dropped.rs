//! The step that takes each optional field out of the object, and puts it back.

use anyhow::{Context, bail};
use davit_contract::mapping::Mapping;
use davit_contract::path;
use davit_engine::{Cause, Failure, Object};
use serde_json::Value;

use super::stage::Stage;
use super::steps::Verdict;
use super::{Trial, objects};

/// What comes of a dropped field, where nothing is wrong.
#[derive(PartialEq)]
enum Fate {
    /// Or kept on purpose, and named in the Ready message.
    Cleared,
    /// The plugin does not remember what an object has set.
    Unnoticed,
    /// It is needed, or let go, or has its default already.
    ShowsNothing,
}

impl Stage {
    pub(super) async fn dropped_field(&self, trial: &Trial) -> anyhow::Result<Verdict> {
        let (mut cleared, mut unnoticed) = (false, Vec::new());
        for field in self.optional_fields(&objects::schema_of(&self.manifest, "spec"), &self.last().spec, "")
        {
            let fate =
                self.drop_field(trial, &field).await.with_context(|| format!("without spec.{field}"))?;
            self.apply(self.last()).await.with_context(|| format!("putting spec.{field} back"))?;
            cleared |= fate == Fate::Cleared;
            unnoticed.extend((fate == Fate::Unnoticed).then(|| format!("spec.{field}")));
        }
        if !unnoticed.is_empty() {
            let fields = unnoticed.join(", ");
            return Verdict::skipped(format!(
                "the plugin does not track which fields were set, so the cloud keeps {fields}. A build with this Davit's SDK does"
            ));
        }
        if cleared {
            Ok(Verdict::Passed)
        } else {
            Verdict::skipped("the object sets no field that a drop would clear")
        }
    }

    fn optional_fields(&self, schema: &Value, value: &Value, at: &str) -> Vec<String> {
        let mut fields = Vec::new();
        for (name, member) in value.as_object().into_iter().flatten() {
            let (field, own) = (path::join(at, name), &schema["properties"][name]);
            let whole = format!("spec.{field}");
            if self.manifest.immutable.iter().any(|fixed| path::within(&whole, fixed)) {
                continue;
            }
            let is_atom = self.manifest.references.iter().any(|reference| reference.path == whole)
                || self.manifest.secrets.spec.contains(&whole);
            let inner = if own["properties"].is_object() && !is_atom {
                self.optional_fields(own, member, &field)
            } else {
                Vec::new()
            };
            if !inner.is_empty() {
                fields.extend(inner);
            } else if own["default"].is_null() && !path::items(schema, "required").iter().any(|it| it == name)
            {
                fields.push(field);
            }
        }
        fields
    }

    async fn drop_field(&self, trial: &Trial, field: &str) -> anyhow::Result<Fate> {
        let (object, before) = (without(self.last(), field), self.writes());
        if let Err(error) = self.apply(&object).await {
            let is_refusal = error.downcast_ref::<Failure>().is_some_and(|failure| {
                failure.cause == Cause::ImmutableField
                    || (failure.cause != Cause::Plugin && self.writes() == before)
            });
            return if is_refusal || !shows_in_a_create(trial, field).await? {
                Ok(Fate::ShowsNothing)
            } else {
                Err(error)
            };
        }
        let (mut current, wrote) = (self.world.current(&object)?, self.writes() > before);
        let state = self.world.engine.journal(&current).unwrap_or_default().state;
        let is_named = !path::items(&state, "kept").is_empty();
        current.spec = self.last().spec.clone();
        let restoring = self.world.plan(&current).await?;
        let is_cleared = !(restoring.changes.is_empty() && restoring.calls.is_empty());
        if (wrote && is_cleared) || (!wrote && is_named) {
            return Ok(Fate::Cleared);
        }
        if (!wrote && self.lets_go(field)) || !shows_in_a_create(trial, field).await? {
            return Ok(Fate::ShowsNothing);
        }
        if !wrote && state["resets"] != true {
            return Ok(Fate::Unnoticed);
        }
        bail!(
            "the cloud keeps its value. The update must clear it; or mark it `keptOnDrop` or `letGo`; or, if that value is Google's default, test with another"
        )
    }

    fn lets_go(&self, field: &str) -> bool {
        let mapping: Mapping = serde_json::from_str(self.manifest.mapping.get()).unwrap_or_default();
        let mut rules =
            mapping.spec.iter().filter(|(at, _)| path::within(field, at) || path::within(at, field));
        rules.any(|(_, rule)| rule.let_go || rule.skip || rule.unreadable)
    }
}

/// Blocks that are left empty go too, since `{}` has a meaning of its own.
fn without(object: &Object, mut field: &str) -> Object {
    let mut object = object.clone();
    loop {
        path::remove(&mut object.spec, field);
        field = path::split_last(field).0;
        let block = path::get(&object.spec, field).and_then(Value::as_object);
        if field.is_empty() || !block.is_some_and(|members| members.is_empty()) {
            return object;
        }
    }
}

/// Whether a resource can be made without the field, and then differs. The simulator is asked, since that is free.
async fn shows_in_a_create(trial: &Trial, field: &str) -> anyhow::Result<bool> {
    let stage = Stage::simulated(trial)?;
    stage.create_dependencies().await?;
    if stage.apply_new(&without(stage.last(), field)).await.is_err() {
        return Ok(false);
    }
    let plan = stage.world.plan(&stage.world.cluster.apply(stage.last().clone())).await;
    Ok(plan.is_ok_and(|plan| !plan.calls.is_empty()))
}
