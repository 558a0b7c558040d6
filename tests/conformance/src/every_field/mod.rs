//! No field is silently ignored: each gets a value in a create, and a new one on a resource that exists.

mod hints;
mod placement;
mod sample;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use davit_contract::manifest::Manifest;
use davit_contract::mapping::Mapping;
use davit_contract::path;
use davit_engine::{Cause, Failure, Object, Plan};
use davit_generator::source::Source;
use davit_rig::World;
use serde_json::Value;

use self::hints::Hints;
use self::placement::Placement;
use self::sample::{Sample, Sampler};
use crate::fixture::Fixture;
use crate::leaves::{self, Leaf};
use crate::{Runner, fixture, known_failures};

/// What a field was shown to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    Placed,
    Steers,
    Fixed,
    Inert,
    Unmapped,
    Excused,
}

impl Proof {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Placed => "Reach the create's body at their mapped path",
            Self::Steers => "Change the writes in another way",
            Self::Fixed => "Are immutable, as parts of the name are, and refuse the value tried",
            Self::Inert => "Have no effect, with an event that says so",
            Self::Unmapped => "Are unmapped, and refused by name",
            Self::Excused => "Are not shown to work, for a listed reason",
        }
    }
}

#[derive(Default)]
pub struct Report {
    pub proved: BTreeMap<Proof, usize>,
    pub problems: Vec<String>,
}

/// By the field's path in the spec.
type Outcomes = Vec<(String, anyhow::Result<Proof>)>;

impl Report {
    fn add(&mut self, kind: &str, outcomes: Outcomes, hints: &Hints) {
        for outer in hints.excused.keys() {
            if !outcomes.iter().any(|(field, outcome)| outcome.is_err() && path::within(field, outer)) {
                self.problems.push(format!("{kind} {outer}: it passes, and is listed as excused"));
            }
        }
        for (field, outcome) in outcomes {
            let is_excused = hints.excused.keys().any(|outer| path::within(&field, outer));
            match outcome {
                Err(problem) if !is_excused => self.problems.push(format!("{kind} {field}: {problem:#}")),
                outcome => *self.proved.entry(outcome.unwrap_or(Proof::Excused)).or_default() += 1,
            }
        }
    }
}

/// Tries every field of the chosen kinds. Each is created from one of the fixtures under `root`, or of Davit's own.
pub async fn check(
    runner: &Runner,
    root: &Path,
    is_chosen: impl Fn(usize, &str) -> bool,
) -> anyhow::Result<Report> {
    let (failing, mut fixtures) = (known_failures::load()?, BTreeMap::<_, Vec<_>>::new());
    for folder in [fixture::folders(root)?, fixture::folders(&fixture::own())?].concat() {
        fixtures.entry(fixture::kind_of(&folder).unwrap_or_default()).or_default().push(folder);
    }
    let (mut report, mut all_hints) = (Report::default(), Hints::load()?);
    for (index, folder) in runner.library.folders().enumerate() {
        let source = Source::load(folder)?;
        if !source.manages_a_resource() || !is_chosen(index, &source.kind) {
            continue;
        }
        let mut own = fixtures.remove(&source.kind).unwrap_or_default();
        let hints = all_hints.remove(&source.kind).unwrap_or_default();
        own.retain(|folder| hints.fixture.as_ref().is_none_or(|name| folder.ends_with(name)));
        own.sort_by_key(|folder| failing.keys().any(|name| folder.ends_with(name)));
        match try_kind(runner, &own, &hints).await {
            Ok(outcomes) => report.add(&source.kind, outcomes, &hints),
            Err(why) => report.problems.push(format!("{}: no fixture creates one: {why:#}", source.kind)),
        }
    }
    Ok(report)
}

/// Starts from the first fixture whose object can be created, by its recording or else on the simulator.
async fn try_kind(runner: &Runner, folders: &[PathBuf], hints: &Hints) -> anyhow::Result<Outcomes> {
    let mut outcomes = Err(anyhow!("it has none"));
    let simulated = folders.iter().map(|it| Fixture::load(it, None, &runner.library, &runner.discovery));
    for fixture in folders.iter().map(|folder| runner.load(folder)).chain(simulated) {
        let trial = async {
            let (world, object) = runner.prepared(&fixture?).await?;
            Trial::new(world, object, hints)?.run().await
        };
        outcomes = trial.await;
        if outcomes.is_ok() {
            break;
        }
    }
    outcomes
}

struct Trial<'a> {
    hints: &'a Hints,
    world: World,
    object: Object,
    manifest: Arc<Manifest>,
    mapping: Mapping,
    schema: Value,
}

impl<'a> Trial<'a> {
    fn new(world: World, object: Object, hints: &'a Hints) -> anyhow::Result<Self> {
        let manifest = world.plugin(&object)?.manifest().clone();
        let mapping = serde_json::from_str(manifest.mapping.get()).unwrap_or_default();
        let schema = fixture::schema_of(&world.library, &object.kind, "spec")?;
        Ok(Self { hints, world, object, manifest, mapping, schema })
    }

    /// Fails if the object cannot be created.
    async fn run(mut self) -> anyhow::Result<Outcomes> {
        let (leaves, mut created) = (leaves::of(&self.manifest, "spec"), Vec::new());
        for siblings in leaves.chunk_by(|a, b| path::split_last(&a.path).0 == path::split_last(&b.path).0) {
            let placed = self.placed_together(siblings).await;
            for (leaf, is_placed) in siblings.iter().zip(placed) {
                created.push(if is_placed { Ok(Some(Proof::Placed)) } else { self.in_a_create(leaf).await });
            }
        }
        let settled = self.world.settle(&self.object).await;
        if !self.hints.fails {
            settled?;
        }
        self.object = self.world.current(&self.object)?;
        let mut outcomes = Vec::new();
        for (leaf, created) in leaves.iter().zip(created) {
            let outcome = match created.context("in a create") {
                Ok(Some(proof @ (Proof::Inert | Proof::Unmapped))) => Ok(proof),
                Ok(proof) => self.in_an_update(leaf, proof).await.context("in an update"),
                Err(problem) => Err(problem),
            };
            outcomes.push((leaf.field().to_owned(), outcome));
        }
        Ok(outcomes)
    }

    fn sampler(&self) -> Sampler<'_> {
        Sampler { manifest: &self.manifest, mapping: &self.mapping, hints: self.hints, schema: &self.schema }
    }

    fn placement(&self, leaf: &Leaf) -> Option<Placement<'_>> {
        Placement::of(&self.mapping, leaf).filter(|_| !self.hints.is_moved(leaf))
    }

    /// Plans the object with samples in place. If that is refused, the fixture's own values may be in the
    /// way, so it is tried without those that are optional.
    async fn plan(&self, object: &Object, samples: &[(&Leaf, Sample)]) -> Result<Plan, Failure> {
        let mut outcome = self.plan_with(object, object.spec.clone(), samples).await;
        if let [(leaf, _)] = samples {
            for spec in self.sampler().without_rivals(&object.spec, leaf) {
                if outcome.as_ref().is_err_and(|refusal| refusal.cause != Cause::ImmutableField) {
                    outcome = self.plan_with(object, spec, samples).await.or(outcome);
                }
            }
        }
        outcome
    }

    async fn plan_with(
        &self,
        object: &Object,
        mut spec: Value,
        samples: &[(&Leaf, Sample)],
    ) -> Result<Plan, Failure> {
        samples.iter().for_each(|(leaf, sample)| self.sampler().set(&mut spec, leaf, *sample));
        let planned = self.world.plan(&Object { spec, ..object.clone() }).await;
        planned.map_err(|error| error.downcast().unwrap_or_else(|other| Failure::invalid(other.to_string())))
    }

    /// Which fields one create shows at their paths, each with a value of its own. This only saves plans.
    async fn placed_together(&self, siblings: &[Leaf]) -> Vec<bool> {
        let placement = |leaf: &Leaf| self.placement(leaf).filter(|it| it.is_verbatim);
        let samples = siblings.iter().enumerate().map(|(index, leaf)| (leaf, Sample::nth(index)));
        let batch: Vec<_> = samples.clone().filter(|(leaf, _)| placement(leaf).is_some()).collect();
        let plan = if batch.len() > 1 { self.plan(&self.object, &batch).await.ok() } else { None };
        let is_placed = |(leaf, sample): (&Leaf, Sample)| {
            plan.as_ref().zip(placement(leaf)).is_some_and(|(plan, it)| sample.is_in(&it.values(plan)))
        };
        samples.map(is_placed).collect()
    }

    /// `None` for a field that is no part of a create, and has yet to show what it does.
    async fn in_a_create(&self, leaf: &Leaf) -> anyhow::Result<Option<Proof>> {
        let first = self.plan(&self.object, &[(leaf, Sample::FIRST)]).await;
        if leaf.unmapped(&self.manifest).is_some() {
            let names_it = |field: &String| first.as_ref().is_err_and(|it| it.message.contains(field));
            let mut declared = self.manifest.unmapped.keys().filter(|field| path::within(&leaf.path, field));
            ensure!(declared.any(names_it), "it is unmapped, and no refusal names it");
            return Ok(Some(Proof::Unmapped));
        }
        let placement = self.placement(leaf);
        let is_read_apart = self.mapping.spec.get(leaf.field()).is_none_or(|rule| rule.skip);
        if first.is_err() && is_read_apart && leaf.is_immutable(&self.manifest) {
            return Ok(Some(Proof::Fixed));
        }
        let first = first.context("it is refused")?;
        if placement.as_ref().is_some_and(|it| Sample::FIRST.is_in(&it.values(&first))) {
            return Ok(Some(Proof::Placed));
        }
        if has_no_effect(&first, leaf) {
            return Ok(Some(Proof::Inert));
        }
        let second = self.plan(&self.object, &[(leaf, Sample::SECOND)]).await.context("it is refused")?;
        let Some(placement) = placement else {
            return Ok((first.calls != second.calls).then_some(Proof::Steers));
        };
        let [one, other] = [&first, &second].map(|plan| placement.values(plan));
        let trues = |values: &[Value]| values.iter().filter(|value| **value == true).count();
        let is_as_given = match leaf.schema["type"] == "boolean" && placement.is_verbatim {
            true => trues(&one) > trues(&other),
            false => one != other,
        };
        ensure!(is_as_given, "its value is not at {}", placement.path);
        Ok(Some(Proof::Placed))
    }

    async fn in_an_update(&self, leaf: &Leaf, created: Option<Proof>) -> anyhow::Result<Proof> {
        let (proof, mut writes) = (created.unwrap_or(Proof::Steers), Vec::new());
        let is_immutable = leaf.is_immutable(&self.manifest);
        for sample in [Sample::FIRST, Sample::SECOND] {
            let plan = match self.plan(&self.object, &[(leaf, sample)]).await {
                Err(_) if is_immutable => return Ok(proof),
                planned => planned.context("it is refused")?,
            };
            let mut refused = plan.changes.iter().filter(|change| change.immutable).map(|it| &it.field);
            let is_related = |field: &&String| {
                let field = path::without_indexes(field);
                path::within(&leaf.path, &field) || path::within(&field, &leaf.path)
            };
            if let Some(field) = refused.find(is_related) {
                ensure!(is_immutable, "{field} is refused as immutable, which it is not declared to be");
                return Ok(proof);
            }
            let bodies: Vec<_> = plan.calls.iter().filter_map(|(_, call)| call.body.clone()).collect();
            if sample.is_in(&bodies) || has_no_effect(&plan, leaf) {
                return Ok(proof);
            }
            writes.push(plan.calls);
        }
        if writes[0] == writes[1] && !self.guards_deletion(leaf).await? {
            bail!("both values give the same writes");
        }
        Ok(proof)
    }

    /// Whether the field changes a delete's writes, or makes it be refused in the field's name.
    async fn guards_deletion(&self, leaf: &Leaf) -> anyhow::Result<bool> {
        let (deleting, mut writes) = (self.world.deleting(&self.object)?, Vec::new());
        for sample in [Sample::FIRST, Sample::SECOND] {
            match self.plan_with(&deleting, deleting.spec.clone(), &[(leaf, sample)]).await {
                Ok(plan) => writes.push(plan.calls),
                Err(refusal) => return Ok(refusal.message.contains(&leaf.path)),
            }
        }
        Ok(writes[0] != writes[1])
    }
}

/// An output, or a field that another overrides, is accepted with an event that names it.
fn has_no_effect(plan: &Plan, leaf: &Leaf) -> bool {
    let mut named = plan.notices.iter().filter_map(|notice| notice.split_once(" has no effect"));
    named.any(|(field, _)| path::within(&leaf.path, field))
}
