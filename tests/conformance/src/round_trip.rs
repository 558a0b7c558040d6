//! Exports a fixture's resource, and plans that export in a cluster that has never seen it.

use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use davit_contract::manifest::Manifest;
use davit_contract::mapping::{Mapping, Rule};
use davit_contract::{path, schema};
use davit_engine::{Journal, Object};
use davit_export::inventory::Asset;
use davit_export::{Export, Exported, Exporter, IamFormat, IamOptions, Kind, Kinds, Resource};
use serde_json::Value;

use crate::equivalence::says_nothing;
use crate::fixture;
use crate::leaves::{self, Shape};
use davit_rig::{World, describe};

/// Its project is another, so an export that does not say where it belongs fails.
const ELSEWHERE: &str = "elsewhere";

#[derive(Default)]
pub struct RoundTrip {
    /// False if the kind cannot be read back, or the fixture did not get as far.
    pub was_made: bool,
    pub problems: Vec<String>,
}

impl RoundTrip {
    pub(crate) async fn check(&mut self, world: &World, object: &Object, verbose: bool) {
        let outcome = round_trip(world, object, verbose).await;
        self.was_made |= !matches!(outcome, Ok(false));
        self.problems.extend(outcome.err().map(|error| format!("{error:#}")));
        self.problems.dedup();
    }
}

async fn round_trip(world: &World, object: &Object, verbose: bool) -> anyhow::Result<bool> {
    let (object, kind) = (world.current(object)?, Kind::new(world.library.plugin(&object.kind)?));
    let Some(journal) = world.engine.journal(&object) else { return Ok(false) };
    let exported = match &journal.target {
        Some(target) => policy(world, &object, target, &journal).await?,
        None if kind.obstacle().is_some() => return Ok(false),
        None => vec![resource(world, &kind, &journal).await?],
    };
    let fresh = World::new(&world.library, world.cloud.transport.clone(), ELSEWHERE, ELSEWHERE);
    for export in exported {
        if verbose {
            println!("     exported {}", export.document);
        }
        let applied = apply(&fresh, &export)?;
        let plan = fresh.plan(&applied).await.context("its plan fails")?;
        ensure!(plan.journal.name == journal.name, "it names {}", plan.journal.name);
        ensure!(plan.calls.is_empty() && plan.changes.is_empty(), "we plan {}", describe(&plan));
        let mut lost =
            lost_fields(kind.manifest(), &object.spec, &applied.spec, &plan.live.unwrap_or_default());
        let noted = export.notes.iter().filter_map(|note| note.split(' ').next());
        let explained: Vec<_> = noted.chain(export.moved.iter().map(|moved| moved.field.as_str())).collect();
        lost.retain(|field| !explained.iter().any(|outer| path::within(field, outer)));
        ensure!(lost.is_empty(), "it lacks {}", lost.join(", "));
    }
    Ok(true)
}

fn exporter(world: &World, kinds: Kinds, format: IamFormat) -> Exporter {
    let iam = IamOptions { format, ..IamOptions::default() };
    Exporter::new(kinds, world.library.clone(), world.cloud.clone(), iam)
}

async fn resource(world: &World, kind: &Kind, journal: &Journal) -> anyhow::Result<Exported> {
    let asset = Asset {
        name: format!("//{}/{}", kind.host().unwrap_or_default(), journal.name),
        ancestors: journal.container.iter().map(|container| container.name()).collect(),
        ..Asset::default()
    };
    match exporter(world, Kinds::new([kind.plugin.clone()]), IamFormat::None).export(&asset).await? {
        Export::Found(mut found) => found.remove(0).object.map_err(|why| anyhow!("it is skipped: {why}")),
        Export::Skipped(why) => bail!("it is skipped: {why}"),
    }
}

/// The target's policy, in the format that has the object's kind.
async fn policy(
    world: &World,
    object: &Object,
    target: &str,
    journal: &Journal,
) -> anyhow::Result<Vec<Exported>> {
    let format = world.library.plugin(&object.kind)?.manifest().iam_formats.first().copied();
    let kind = Arc::new(Kind::new(world.library.plugin(target)?));
    let target = Resource::unread(kind, &journal.name)?;
    let exporter = exporter(world, Kinds::new([]), format.context("no format has this kind")?);
    let exported = exporter.policy(&target).await?.objects;
    // Part of a policy has an empty plan too.
    let text: String = exported.iter().map(|export| export.document.to_string().to_lowercase()).collect();
    let stated = ["role", "member", "service", "bindings[].members[]", "bindings[].members[].member"];
    for value in stated.iter().flat_map(|at| path::find(&object.spec, at)).filter(|value| value.is_string()) {
        ensure!(text.contains(&value.to_string().to_lowercase()), "it lacks {value}");
    }
    Ok(exported)
}

/// As the API server would take it, with the Secrets that its notes ask for.
fn apply(world: &World, export: &Exported) -> anyhow::Result<Object> {
    let mut object: Object = serde_json::from_value(export.document.clone())?;
    object.metadata.namespace = ELSEWHERE.into();
    let spec_schema = fixture::schema_of(&world.library, &object.kind, "spec")?;
    schema::apply_defaults(&spec_schema, &mut object.spec);
    if let Some((field, problem)) = schema::violations(&spec_schema, &object.spec, "spec").pop() {
        bail!("it is invalid: {field} {problem}");
    }
    let plugin = world.library.plugin(&object.kind)?;
    for field in &plugin.manifest().secrets.spec {
        let keys = path::find(&export.document, &format!("{field}.valueFrom.secretKeyRef.key"));
        let data = keys.into_iter().filter_map(Value::as_str).map(|key| (key.to_owned(), b"secret".to_vec()));
        let secret = (ELSEWHERE.to_owned(), object.metadata.name.clone());
        world.cluster.contents().secrets.entry(secret).or_default().extend(data);
    }
    Ok(object)
}

/// A field that an export leaves out has an empty plan too. These are the ones that the object set
/// and the resource shows, and that no exported field stands for.
fn lost_fields(manifest: &Manifest, given: &Value, exported: &Value, live: &Value) -> Vec<String> {
    let mapping: Mapping = serde_json::from_str(manifest.mapping.get()).unwrap_or_default();
    let has =
        |document: &Value, at: &str| path::find(document, at).into_iter().any(|value| !says_nothing(value));
    let place = |field: &'_ str, rule: &Rule| rule.to.clone().unwrap_or_else(|| field.to_owned());
    let is_lost = |field: &str| {
        let Some(rule) = mapping.spec.get(field).filter(|rule| !rule.unreadable && rule.inert.is_none())
        else {
            return false;
        };
        let at = place(field, rule);
        let stands_for_it = |(other, other_rule): (&String, &Arc<Rule>)| {
            place(other, other_rule) == at && !path::find(exported, other).is_empty()
        };
        has(given, field)
            && has(live, &at)
            && rule.yields_to.is_empty()
            && !mapping.spec.iter().any(stands_for_it)
    };
    let leaves = leaves::of(manifest, "spec").into_iter().filter(|leaf| leaf.shape != Shape::Secret);
    leaves.map(|leaf| leaf.path).filter(|field| is_lost(&field["spec.".len()..])).collect()
}
