//! Drives the real engine and plugins over Config Connector's fixtures. `docs/conformance.md` says
//! what a pass means, and lists the rules by which two requests count as the same.

mod amendments;
mod effects;
mod equivalence;
pub mod fixture;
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

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use davit_engine::Object;
use davit_generator::discovery::Discovery;
use davit_simulator::{Options, Simulator};

pub use self::recorded::before_deletion;
use crate::fixture::Fixture;
pub use crate::library::sandboxed_kinds;
use crate::round_trip::RoundTrip;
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
    discovery: Discovery,
    simulator: Simulator,
}

pub struct Verdict {
    /// Whether a REST log was the judge, and not the simulator.
    pub recorded: bool,
    /// Empty for a pass.
    pub problems: Vec<String>,
    /// Judged apart, so that it does not decide whether the fixture passes.
    pub export: RoundTrip,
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
        Fixture::load(folder, &self.library, &self.discovery)
    }

    /// The fixture's object once it has been created, in a world that stays at that point.
    pub async fn created(&self, folder: &Path) -> anyhow::Result<(World, Object)> {
        let fixture = self.load(folder)?;
        let world = match &fixture.recording {
            Some(recording) => recorded::created(self, &fixture, recording).await?,
            None => {
                let world = simulated::prepared(self, &fixture).await?;
                world.settle(&world.cluster.apply(fixture.create.clone())).await?;
                world
            }
        };
        let object = world.current(&fixture.create)?;
        Ok((world, object))
    }

    /// A fixture that cannot run has failed.
    pub async fn run(&self, folder: &Path) -> Verdict {
        let mut export = RoundTrip::default();
        let run = async {
            let fixture = self.load(folder)?;
            fixture.validate(&self.library)?;
            match &fixture.recording {
                Some(recording) => {
                    if let Ok(world) = recorded::created(self, &fixture, recording).await {
                        export.check(&world, &fixture.create, self.verbose).await;
                    }
                    recorded::run(self, &fixture, recording).await
                }
                None => simulated::run(self, &fixture, &mut export).await.map(|()| Vec::new()),
            }
        };
        let problems = run.await.unwrap_or_else(|error| vec![format!("{error:#}")]);
        Verdict { recorded: fixture::rest_log(folder).is_some(), problems, export }
    }
}
