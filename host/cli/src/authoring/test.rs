//! `davit plugin test`

use std::io::{Write, stderr, stdin, stdout};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, ensure};
use davit_authoring::read_plugin;
use davit_authoring::trial::project::{Interrupts, Project};
use davit_authoring::trial::{self, Setup};
use davit_builtins::KINDS;
use davit_engine::ports::{Catalog, Plugin};
use tokio::signal::unix::{SignalKind, signal};

use super::discovery::DiscoveryFlag;
use crate::cloud::CloudFlags;
use crate::plugins::{PluginFlags, Plugins};

#[derive(clap::Args)]
pub struct Test {
    /// A plugin's folder, which is built first; its file; or the name of a built-in kind
    #[arg(default_value = ".")]
    plugin: PathBuf,
    /// Test the built-in kinds that cost next to nothing, each with its sample
    #[arg(long, conflicts_with_all = ["plugin", "objects", "upgrade_from"])]
    cheap_kinds: bool,
    /// The objects to test with; by default, the plugin's test.yaml or the built-in kind's sample
    #[arg(long, value_name = "FILE")]
    objects: Option<PathBuf>,
    /// An earlier build to upgrade from; by default, the plugin that this one takes the place of
    #[arg(long, value_name = "FILE")]
    upgrade_from: Option<PathBuf>,
    /// Show every call
    #[arg(long, short)]
    verbose: bool,
    /// Create real resources in this Google Cloud project, after listing them and asking
    #[arg(long, value_name = "ID")]
    project: Option<String>,
    /// Do not ask
    #[arg(long, requires = "project")]
    yes: bool,
    /// Where a run on a project writes its recordings
    #[arg(long, value_name = "DIR", default_value = "recordings", requires = "project")]
    recordings: PathBuf,
    #[command(flatten)]
    cloud: CloudFlags,
    #[command(flatten)]
    discovery: DiscoveryFlag,
    #[command(flatten)]
    plugins: PluginFlags,
}

struct Subject {
    kind: String,
    objects: Option<PathBuf>,
    earlier: Option<Arc<dyn Plugin>>,
}

impl Test {
    pub async fn run(&self) -> anyhow::Result<()> {
        let plugins = self.plugins.load()?;
        let subjects = match self.cheap_kinds {
            true => KINDS
                .iter()
                .filter(|builtin| builtin.is_cheap)
                .map(|builtin| Subject { kind: builtin.kind.into(), objects: None, earlier: None })
                .collect(),
            false => vec![self.subject(&plugins)?],
        };
        let discovery = self.discovery.for_plugin(&self.plugin);
        let setups = subjects.iter().map(|subject| Setup {
            catalog: plugins.registry.clone(),
            kind: &subject.kind,
            objects: subject.objects.as_deref(),
            sample: KINDS
                .iter()
                .find(|builtin| builtin.kind == subject.kind)
                .and_then(|builtin| builtin.sample),
            earlier: subject.earlier.clone(),
            discovery: discovery.as_deref(),
            verbose: self.verbose,
        });
        let mut errors = Vec::new();
        match &self.project {
            Some(project) => {
                errors.extend(self.on_project(project, setups.collect()).await.unwrap_or_else(|it| vec![it]))
            }
            None => {
                for setup in setups {
                    errors.extend(trial::run(setup, &mut stdout()).await.err());
                }
            }
        }
        // As text, since a closed pipe must not pass for success here.
        ensure!(
            errors.is_empty(),
            Vec::from_iter(errors.iter().map(|error| format!("{error:#}"))).join("\n")
        );
        Ok(())
    }

    /// Puts the plugin under test in the registry.
    fn subject(&self, plugins: &Plugins) -> anyhow::Result<Subject> {
        let registry = &plugins.registry;
        let (package, beside) = if self.plugin.is_dir() {
            (Some(self.discovery.build(&self.plugin)?.package), Some(self.plugin.join(trial::FILE)))
        } else if self.plugin.exists() {
            (Some(read_plugin(&self.plugin)?.1), Some(self.plugin.with_file_name(trial::FILE)))
        } else {
            (None, None)
        };
        let kind = match &package {
            Some(package) => package.manifest.qualified_kind(),
            None => {
                let name = self.plugin.to_string_lossy();
                plugins
                    .manifest(&name)
                    .with_context(|| format!("{name} is no folder or file"))?
                    .qualified_kind()
            }
        };
        let mut earlier = None;
        if let Some(package) = package {
            earlier = registry.find(&kind).filter(|replaced| replaced.digest() != package.digest);
            registry.insert(package);
        }
        if let Some(file) = &self.upgrade_from {
            let (package, apart) = (read_plugin(file)?.1, self.plugins.load()?.registry);
            let its_kind = package.manifest.qualified_kind();
            apart.insert(package);
            earlier = apart.find(&its_kind);
        }
        Ok(Subject { kind, objects: self.objects.clone().or(beside), earlier })
    }

    /// Returns the error of each kind that failed.
    async fn on_project(&self, id: &str, setups: Vec<Setup<'_>>) -> anyhow::Result<Vec<anyhow::Error>> {
        let project = Project::open(id, self.cloud.google(None)?.own_identity()?.cloud.transport).await?;
        let mut tests = Vec::new();
        for setup in setups {
            tests.push(project.rehearse(setup).await?);
        }
        writeln!(stdout(), "In the project {id}, this will create, change and delete:")?;
        for resource in tests.iter().flat_map(|test| &test.resources) {
            writeln!(stdout(), "  {resource}")?;
        }
        if !self.yes {
            write!(stderr(), "Google may charge for them. Type yes to go ahead: ")?;
            let answer = stdin().lines().next().transpose()?.unwrap_or_default();
            ensure!(
                answer.trim() == "yes",
                "nothing was created. To go ahead without the question, give --yes"
            );
        }
        let (interrupts, mut errors) = (catch_interrupts()?, Vec::new());
        for test in tests {
            errors.extend(test.run(&self.recordings, &interrupts, &mut stdout()).await.err());
            if interrupts.any() {
                errors.push(anyhow::anyhow!("the run was interrupted"));
                break;
            }
        }
        Ok(errors)
    }
}

fn catch_interrupts() -> std::io::Result<Interrupts> {
    let interrupts = Interrupts::default();
    for kind in [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup()] {
        let (mut signals, interrupts) = (signal(kind)?, interrupts.clone());
        tokio::spawn(async move {
            while signals.recv().await.is_some() {
                if !interrupts.any() {
                    drop(writeln!(stderr(), "Deleting what was created. Interrupt again to leave it."));
                }
                interrupts.raise();
            }
        });
    }
    Ok(interrupts)
}
