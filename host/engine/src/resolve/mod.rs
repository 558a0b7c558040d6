//! From an object to what its plugin is shown.

mod container;
mod cycle;
mod name;
mod references;
mod secrets;
mod target;
mod values;

use davit_contract::manifest::Manifest;
use davit_contract::message::{Desired, MANAGED_LABEL};
use davit_contract::path;
use serde_json::{Value, json};

pub(crate) use self::name::{check_name, mentions, renaming_fields};
pub(crate) use self::target::Target;
pub(crate) use self::values::sources_of;
use crate::engine::Env;
use crate::object::ignored::take_out;
use crate::ports::ClusterReads;
use crate::vault::Vault;
use crate::{DEEPEST_SPEC, Engine, Failure, Object, annotations, ownership, value_checks};

#[derive(Clone, Copy)]
pub(crate) struct Resolver<'a> {
    pub engine: &'a Engine,
    pub cluster: &'a dyn ClusterReads,
    /// How many references led here.
    pub depth: u8,
    pub only_names: bool,
}

pub(crate) struct Resolved {
    pub desired: Desired,
    /// The first thing that could not be resolved, and was left out. A delete can do without it.
    pub problem: Option<Failure>,
    /// The wait for a reference that was left out in order to break a cycle.
    pub deferred: Option<Failure>,
}

impl<'a> Resolver<'a> {
    pub fn new(env: Env<'a>) -> Self {
        Self { engine: env.engine, cluster: env.cluster, depth: 0, only_names: env.only_names }
    }

    pub async fn resolve(self, object: &Object, manifest: &Manifest, vault: &mut Vault) -> Resolved {
        let spec = if object.spec.is_object() { object.spec.clone() } else { json!({}) };
        let mut document = Value::from_iter([("spec", spec)]);
        let mut problems = Vec::new();
        if let Some(field) = object.too_deep_field() {
            problems.push(Failure::invalid(format!(
                "spec.{field} nests more than {DEEPEST_SPEC} levels deep; flatten it"
            )));
        }
        problems.extend(Box::pin(self.values(object, manifest, &mut document["spec"])).await.err());
        for (field, reason) in &manifest.unmapped {
            if path::find(&document, field).is_empty() {
                continue;
            }
            let is_merged = |own: &String| path::within(field, &format!("spec.{own}"));
            if ownership::unenforced(object, manifest).iter().any(is_merged) {
                take_out(&mut document["spec"], field.trim_start_matches("spec."));
            } else {
                problems.push(Failure::invalid(value_checks::unsupported(field, reason)));
            }
        }
        let breaches = manifest.never_empty.iter().flat_map(|rule| rule.breaches(&document["spec"]));
        problems.extend(breaches.map(|(_, message)| Failure::invalid(message)));
        let deferred = self.references(object, manifest, &mut document, &mut problems).await;
        let (ignored, waits): (Vec<_>, Vec<_>) = deferred.into_iter().unzip();
        ignored.iter().for_each(|field| take_out(&mut document["spec"], field));
        let secrets_unchanged = self.secrets(object, manifest, &mut document, vault, &mut problems).await;
        let spec = document["spec"].take();
        let container = self.container(object, manifest, &spec).await.unwrap_or_else(|problem| {
            problems.push(problem);
            None
        });
        let directives = annotations::directives(object, manifest).unwrap_or_else(|problem| {
            problems.push(problem);
            manifest.directives.clone()
        });
        let own_labels = object.metadata.labels.iter().filter(|(key, _)| !key.contains('/'));
        let labels = own_labels
            .map(|(key, value)| (key.clone(), value.clone()))
            .chain([(MANAGED_LABEL.into(), "true".into())]);
        let was_applied = (object.is_up_to_date() && !object.is_observed())
            || self.engine.inherited_generation(object) == Some(object.metadata.generation);
        let desired = Desired {
            kind: manifest.kind.clone(),
            name: object.metadata.name.clone(),
            container,
            labels: labels.collect(),
            spec,
            status: outputs(object, manifest),
            directives,
            with_ignored: None,
            ignored,
            set_aside: Vec::new(),
            keeps_dropped: false,
            inherited: was_applied && secrets_unchanged,
            unrecorded: false,
            direct: object.annotation(annotations::RECONCILER) == Some("direct"),
            recovering: false,
            now: self.engine.clock.now().as_second(),
        };
        Resolved { desired, problem: problems.into_iter().next(), deferred: waits.into_iter().next() }
    }
}

/// The status, less the host's own fields and any secret.
fn outputs(object: &Object, manifest: &Manifest) -> Value {
    let Some(fields) = object.status.as_object() else { return object.status.clone() };
    let fields =
        fields.iter().filter(|(name, _)| !["conditions", "observedGeneration"].contains(&name.as_str()));
    let mut status = fields.map(|(name, value)| (name, value.clone())).collect();
    manifest.secrets.status_fields().for_each(|field| path::remove(&mut status, field));
    status
}

/// Each value that a path with `[]` matches, by its own path.
fn occurrences(document: &mut Value, at: &str) -> Vec<(String, Value)> {
    let mut found = Vec::new();
    path::visit_mut(document, at, &mut |at, value| found.push((at.to_owned(), value.take())));
    found
}

/// Puts a resolved value back. What could not be resolved stays null.
fn settle(document: &mut Value, at: &str, resolved: Result<Value, Failure>, problems: &mut Vec<Failure>) {
    match resolved {
        Ok(value) => path::set(document, at, value),
        Err(problem) => problems.push(problem),
    }
}
