//! The fixtures from which a kind's trials start.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use davit_conformance::{Runner, fixture};
use davit_contract::{path, template};
use davit_engine::Object;
use davit_rig::World;
use davit_simulator::{Options, Simulator};

use crate::field::Field;
use crate::scene::Scene;

/// A fixture whose dependencies exist, and whose object can be created.
pub struct Base {
    pub world: World,
    pub simulator: Simulator,
    pub object: Object,
    pub project: String,
}

impl Base {
    /// A parent of a kind that Davit does not manage exists only as an object.
    async fn seed_parents(&self) -> anyhow::Result<()> {
        let plan = self.world.plan(&self.object).await?;
        let (name, (_, create)) = (&plan.journal.name, plan.calls.first().context("it plans no create")?);
        for depth in (2..name.split('/').count().saturating_sub(4)).step_by(2).rev() {
            self.simulator.seed(&create.host, template::ancestor(name, depth));
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Bases {
    folders: Vec<PathBuf>,
    usable: Vec<Base>,
    problem: String,
}

thread_local! {
    /// Every project exists in it.
    static EMPTY: Simulator = {
        let discovery_dir = std::env::var_os("DAVIT_DISCOVERY_DIR").map(Into::into);
        Simulator::new(&Options { discovery_dir, ..Options::default() }).unwrap()
    };
}

impl Bases {
    pub fn by_kind(roots: &[PathBuf]) -> BTreeMap<String, Self> {
        let mut bases = BTreeMap::<_, Self>::new();
        for folder in roots.iter().flat_map(|root| fixture::folders(root).unwrap()) {
            bases.entry(fixture::kind_of(&folder).unwrap_or_default()).or_default().folders.push(folder);
        }
        bases
    }

    pub async fn all(&mut self, runner: &Runner) -> anyhow::Result<&[Base]> {
        for folder in std::mem::take(&mut self.folders) {
            let prepare = async {
                let simulator = EMPTY.with(Simulator::fresh);
                let (fixture, world) = runner.prepared_on(&simulator, &folder).await?;
                let base = Base { world, simulator, object: fixture.create, project: fixture.project };
                if Scene::of(&base).settle(&base.object.spec).await.is_err() {
                    base.seed_parents().await?;
                    Scene::of(&base).settle(&base.object.spec).await?;
                }
                anyhow::Ok(base)
            };
            match prepare.await {
                Ok(base) => self.usable.push(base),
                Err(problem) => self.problem = format!("{problem:#}"),
            }
        }
        match self.usable.is_empty() {
            true => Err(anyhow!("no fixture creates one on the simulator: {}", self.problem)),
            false => Ok(&self.usable),
        }
    }

    /// Those that come closest to setting the field first, and of those the smallest.
    pub async fn for_field(&mut self, runner: &Runner, field: &Field<'_>) -> anyhow::Result<Vec<&Base>> {
        let mut bases: Vec<_> = self.all(runner).await?.iter().collect();
        let lineage = field.lineage();
        bases.sort_by_cached_key(|base| {
            let spec = &base.object.spec;
            (
                lineage.iter().filter(|outer| path::get(spec, &outer.place()).is_none()).count(),
                spec.to_string().len(),
            )
        });
        Ok(bases)
    }
}
