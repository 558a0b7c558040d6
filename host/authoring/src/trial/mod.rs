//! `davit plugin test`: objects' whole lives on the real engine, against the simulator or a project.

mod dropped;
mod iam;
mod lifecycle;
mod mishaps;
mod objects;
pub mod project;
mod samples;
mod settle;
mod stage;
mod steps;
mod tap;
mod upgrade;

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use davit_contract::manifest::Manifest;
use davit_engine::Object;
use davit_engine::ports::{Catalog, Plugin};
use davit_simulator::{Options, Simulator};

use self::objects::Objects;
use self::project::Site;
pub use self::samples::sample;
use self::stage::Stage;
use self::steps::{LIVES, Step, Verdict};
use self::tap::Exchange;
use crate::sample::PROJECT;

pub const FILE: &str = "test.yaml";
const CALLS_SHOWN: usize = 12;

pub struct Setup<'a> {
    /// Has the plugin under test, and those of its dependencies.
    pub catalog: Arc<dyn Catalog>,
    /// `Kind.group`.
    pub kind: &'a str,
    pub objects: Option<&'a Path>,
    /// Used without that file. Without this too, objects are made up from the schema.
    pub sample: Option<&'a str>,
    /// The build to upgrade from.
    pub earlier: Option<Arc<dyn Plugin>>,
    pub discovery: Option<&'a Path>,
    /// Show the calls of steps that pass, too.
    pub verbose: bool,
}

struct Trial {
    catalog: Arc<dyn Catalog>,
    manifest: Arc<Manifest>,
    /// The text of `test.yaml`.
    objects: String,
    earlier: Option<Arc<dyn Plugin>>,
    /// Stays empty. Each stage has a fresh one, which shares its Discovery documents.
    simulator: Simulator,
    verbose: bool,
}

/// What a run has shown, however it ended.
#[derive(Default)]
struct Evidence {
    passed: usize,
    skipped: usize,
    /// Each with its step. Those of dependencies and of a clean-up have none.
    calls: Vec<(Option<Step>, Exchange)>,
    /// The object under test, just before its delete.
    last_seen: Option<Object>,
    /// The ids of what was made on a project, some of which Google chose.
    ids: Vec<String>,
    /// What a clean-up could not delete.
    left: Vec<String>,
}

/// Runs on the simulator, and reports each step as it ends.
pub async fn run(setup: Setup<'_>, report: &mut dyn Write) -> anyhow::Result<()> {
    let is_checked = setup.discovery.is_some();
    Trial::new(setup)?.take_steps(None, &mut Evidence::default(), report).await?;
    if !is_checked {
        writeln!(report, "The calls were not checked against Google's API; for that, give --discovery-dir.")?;
    }
    Ok(())
}

impl Trial {
    fn new(setup: Setup<'_>) -> anyhow::Result<Self> {
        let Setup { catalog, kind, earlier, verbose, .. } = setup;
        let manifest =
            catalog.find(kind).ok_or_else(|| anyhow!("there is no kind {kind}"))?.manifest().clone();
        ensure!(
            !manifest.reference_only,
            "{} is `referenceOnly`, so it has no lifecycle to test",
            manifest.kind
        );
        if let Some(other) = earlier.as_ref().map(|earlier| earlier.manifest().qualified_kind()) {
            ensure!(
                other == manifest.qualified_kind(),
                "the earlier build is of {other}; give one of {kind}"
            );
        }
        let source = setup.objects.map_or(format!("the sample of {kind}"), |file| file.display().to_string());
        let objects = match setup.objects {
            Some(file) => std::fs::read_to_string(file)
                .with_context(|| format!("{source}: cannot read the objects to test with"))?,
            None => setup.sample.map_or_else(|| sample(&manifest), |written| Ok(written.to_owned()))?,
        };
        Objects::simulated(&objects, &manifest, catalog.as_ref()).context(source)?;
        let options = Options { discovery_dir: setup.discovery.map(Into::into), ..Options::default() };
        Ok(Self { catalog, manifest, objects, earlier, simulator: Simulator::new(&options)?, verbose })
    }

    /// The first failure ends the run, since later steps build on it.
    async fn take_steps(
        &self,
        site: Option<&Site>,
        evidence: &mut Evidence,
        report: &mut dyn Write,
    ) -> anyhow::Result<()> {
        for (life, steps) in LIVES.into_iter().enumerate() {
            if let Some(why) = steps[0].obstacle(self, site) {
                evidence.note(steps[0], &Ok(Verdict::Skipped(why)), report)?;
                continue;
            }
            let stage = match site {
                Some(site) => site.stage(self, life)?,
                None => Stage::simulated(self)?,
            };
            let lived = self.live(&stage, steps, site, evidence, report).await;
            evidence.left.extend(stage.clean_up().await);
            evidence.calls.extend(stage.tap.take().into_iter().map(|call| (None, call)));
            evidence.ids.extend(stage.guard.iter().flat_map(|guard| guard.ids()));
            lived?;
            ensure!(evidence.left.is_empty(), "the clean-up failed");
        }
        let (kind, Evidence { passed, skipped, .. }) = (self.manifest.qualified_kind(), evidence);
        Ok(writeln!(report, "{kind}: {passed} passed, {skipped} skipped")?)
    }

    async fn live(
        &self,
        stage: &Stage,
        steps: &[Step],
        site: Option<&Site>,
        evidence: &mut Evidence,
        report: &mut dyn Write,
    ) -> anyhow::Result<()> {
        stage.create_dependencies().await?;
        evidence.calls.extend(stage.tap.take().into_iter().map(|call| (None, call)));
        for &step in steps {
            if step == Step::Delete {
                evidence.last_seen = stage.world.cluster.get(stage.last());
            }
            let verdict = match step.obstacle(self, site) {
                Some(why) => Ok(Verdict::Skipped(why)),
                None => step.take(self, stage).await,
            };
            let calls = stage.tap.take();
            evidence.calls.extend(calls.iter().map(|call| (Some(step), call.clone())));
            evidence.note(step, &verdict, report)?;
            let most = if self.verbose { calls.len() } else { CALLS_SHOWN * usize::from(verdict.is_err()) };
            for call in &calls[calls.len().saturating_sub(most)..] {
                // On a project, a body can hold a real secret.
                writeln!(report, "        {}", call.summary(site.is_none()))?;
            }
            if verdict.is_err() {
                bail!("{} failed the step `{}`", self.manifest.qualified_kind(), step.name());
            }
        }
        Ok(())
    }
}

impl Evidence {
    fn note(
        &mut self,
        step: Step,
        verdict: &anyhow::Result<Verdict>,
        report: &mut dyn Write,
    ) -> std::io::Result<()> {
        match verdict {
            Ok(Verdict::Passed) => {
                self.passed += 1;
                writeln!(report, "ok    {}", step.name())
            }
            Ok(Verdict::Skipped(why)) => {
                self.skipped += 1;
                writeln!(report, "skip  {}: {why}", step.name())
            }
            Err(error) => writeln!(report, "FAIL  {}: {error:#}", step.name()),
        }
    }
}
