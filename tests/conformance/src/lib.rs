//! Drives the real engine and plugins over Config Connector's fixtures. `docs/conformance.md` says
//! what a pass means, and lists the rules by which two requests count as the same.

mod amendments;
pub mod drift;
mod effects;
mod equivalence;
pub mod every_field;
pub mod fidelity;
pub mod fixture;
mod forms;
mod grpc;
pub mod known_failures;
pub mod leaves;
mod library;
mod placeholders;
mod recorded;
pub mod recording;
pub mod reference;
pub mod replay;
pub mod round_trip;
mod seeds;
pub mod simulated;
mod spelling;
mod validation;
mod verdict;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};
use davit_engine::Object;
use davit_generator::discovery::Discovery;
use davit_simulator::{Options, Simulator};

pub use self::recorded::before_deletion;
use crate::fixture::Fixture;
pub use crate::library::{sandbox_loader, sandboxed_kinds};
pub use crate::verdict::{Phase, Verdict};
use davit_rig::Library;
use davit_rig::World;

/// The reference material, if it is here.
pub fn shared_dir() -> Option<PathBuf> {
    std::env::var_os("DAVIT_SHARED_DIR").map(PathBuf::from).filter(|folder| folder.is_dir())
}

pub struct Runner {
    pub library: Arc<Library>,
    /// Prints every call, to find out why a fixture fails.
    pub verbose: bool,
    pub discovery: Discovery,
    simulator: Simulator,
}

impl Runner {
    pub fn new(library: impl Into<Arc<Library>>) -> anyhow::Result<Self> {
        let folder =
            std::env::var_os("DAVIT_DISCOVERY_DIR").context("set DAVIT_DISCOVERY_DIR, or use ./dev")?;
        let folder = PathBuf::from(folder);
        let options = Options {
            discovery_dir: Some(folder.clone()),
            projects: placeholders::projects(),
            ..Options::default()
        };
        Ok(Self {
            library: library.into(),
            verbose: false,
            discovery: Discovery::new(folder),
            simulator: Simulator::new(&options)?,
        })
    }

    pub fn load(&self, folder: &Path) -> anyhow::Result<Fixture> {
        Fixture::load(folder, fixture::rest_log(folder, &self.discovery), &self.library, &self.discovery)
    }

    /// The fixture's object, stored but not yet created, in a world that has its dependencies.
    async fn prepared(&self, fixture: &Fixture) -> anyhow::Result<(World, Object)> {
        let world = match &fixture.recording {
            Some(recording) => recorded::prepared(self, fixture, recording).await?,
            None => simulated::prepared(self, &self.simulator, fixture).await?,
        };
        let object = world.cluster.apply(fixture.create.clone());
        Ok((world, object))
    }

    /// The fixture without its log, and a world on that simulator with its dependencies.
    pub async fn prepared_on(
        &self,
        simulator: &Simulator,
        folder: &Path,
    ) -> anyhow::Result<(Fixture, World)> {
        let fixture = Fixture::load(folder, None, &self.library, &self.discovery)?;
        let world = simulated::prepared(self, simulator, &fixture).await?;
        Ok((fixture, world))
    }

    /// A fixture that cannot run has failed.
    pub async fn run(&self, folder: &Path) -> Verdict {
        let log = fixture::rest_log(folder, &self.discovery);
        let mut verdict = Verdict { recorded: log.is_some(), ..Verdict::default() };
        let loaded = Fixture::load(folder, log, &self.library, &self.discovery).and_then(|fixture| {
            let kind = &fixture.create.kind;
            self.library.plugin(kind)?;
            ensure!(self.library.manages(kind), "Davit does not manage {kind}");
            Ok(fixture)
        });
        if let Some(fixture) = verdict.require(Phase::Manifests, loaded) {
            verdict.note(Phase::Manifests, validation::errors(&fixture, &self.library));
            match &fixture.recording {
                Some(recording) => return recorded::run(self, &fixture, recording, verdict).await,
                None => simulated::run(self, &fixture, &mut verdict).await,
            };
        }
        verdict
    }
}
