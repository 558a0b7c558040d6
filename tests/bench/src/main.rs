//! `./dev bench`. `docs/scale.md` has the method.

mod bare_client;
mod load;
mod plot;
mod report;
mod rig;
mod scenarios;
mod subject;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

use crate::report::Report;
use crate::scenarios::{
    admission, cold, create, drift, hanging, idle, policy, restart, sandbox, scale, sweep, waiting,
};

/// The controller's own, since `sandbox` and the bare client run in this process.
#[global_allocator]
static ALLOCATOR: davit_sandbox::Allocator = davit_sandbox::Allocator;

#[derive(Clone, Copy, ValueEnum)]
enum Scenario {
    Idle,
    Cold,
    Admission,
    Create,
    Drift,
    Sweep,
    Policy,
    Sandbox,
    Waiting,
    Hanging,
    Restart,
    Scale,
    Huge,
}

/// Measures a controller on a real API server and the simulator, all on loopback.
#[derive(Clone, Parser)]
pub struct Arguments {
    /// By default, all
    scenarios: Vec<Scenario>,
    /// The share of each scenario's objects to use, for a quick run
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u8).range(1..=100))]
    percent: u8,
    /// Measure this shell command in place of Davit. It gets KUBECONFIG, HTTPS_PROXY, SSL_CERT_FILE and GCE_METADATA_HOST
    #[arg(long, value_name = "COMMAND")]
    command: Option<String>,
    /// An earlier release's binary, for the results that are ratios against it
    #[arg(long, value_name = "BINARY", conflicts_with = "command")]
    baseline: Option<PathBuf>,
    /// Measure this binary in place of the one that was just built
    #[arg(long, value_name = "BINARY", conflicts_with = "command")]
    binary: Option<PathBuf>,
    /// Manifests that the command needs first, such as its CRDs; repeatable
    #[arg(long, value_name = "FILE|DIR", requires = "command")]
    apply: Vec<PathBuf>,
    /// Where `scale` draws memory and CPU against the number of objects
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

impl Arguments {
    fn size(&self, full: usize) -> usize {
        (full * usize::from(self.percent)).div_ceil(100)
    }

    fn binary(&self) -> PathBuf {
        self.binary.clone().unwrap_or_else(|| davit_harness::locations::built_binary("davit"))
    }

    /// The same arguments, with the baseline as what is measured.
    fn of_baseline(&self) -> Option<Self> {
        Some(Self { binary: Some(self.baseline.clone()?), ..self.clone() })
    }

    fn measures_baseline(&self) -> bool {
        self.baseline.is_some() && self.binary == self.baseline
    }
}

fn main() {
    let arguments = Arguments::parse();
    let all = Scenario::value_variants();
    let report = Report::start();
    for scenario in if arguments.scenarios.is_empty() { all } else { &arguments.scenarios } {
        let run = match scenario {
            Scenario::Idle => idle::run,
            Scenario::Create => create::run,
            Scenario::Sweep => sweep::run,
            Scenario::Policy => policy::run,
            Scenario::Sandbox | Scenario::Cold | Scenario::Admission if arguments.command.is_some() => {
                continue;
            }
            Scenario::Cold => cold::run,
            Scenario::Admission => admission::run,
            Scenario::Drift => drift::run,
            Scenario::Hanging => hanging::run,
            Scenario::Huge => scale::run_huge,
            Scenario::Sandbox => sandbox::run,
            Scenario::Waiting => waiting::run,
            Scenario::Restart => restart::run,
            Scenario::Scale => scale::run,
        };
        run(&arguments, &report);
    }
}
