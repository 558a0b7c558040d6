//! The `davit` command.

mod authoring;
mod builtins;
mod cloud;
mod cluster;
mod crds;
mod doctor;
mod export;
mod files;
mod identity;
mod logs;
mod migrate;
mod operation;
mod plan;
mod plugins;
mod run;
mod status;
mod terminal;
mod validate;
mod version;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use tokio::runtime::Builder;

/// Manages Google Cloud resources as Kubernetes objects.
#[derive(Parser)]
#[command(
    name = "davit",
    version,
    after_help = "\
Examples:
  davit validate -f infra/                 Check manifests, offline
  davit plan -f infra/ --project my-prod   See what applying them would do
  davit run                                Run the controller
  davit status                             See what is not Ready, and why"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check manifests. Needs no cluster and no credentials
    Validate(validate::Arguments),
    /// Show what applying manifests would do in Google Cloud. Writes nothing
    Plan(plan::Arguments),
    /// Show the objects that are not Ready, and what blocks them
    Status(status::Arguments),
    /// Run the controller
    #[command(
        // The chart's extraArgs come last, and may repeat a flag that the chart sets.
        args_override_self = true,
        after_help = "Examples:\n  davit run --kubeconfig ~/.kube/config\n  davit run --kinds PubSubTopic,StorageBucket --namespaces team-a"
    )]
    Run(run::Arguments),
    /// Print CustomResourceDefinitions as YAML
    #[command(after_help = "Examples:\n  davit crds PubSubTopic | kubectl apply --server-side -f -")]
    Crds(crds::Arguments),
    /// Print a cloud resource as an object
    Export(export::Arguments),
    /// Print every resource of a project, a folder or an organization as objects
    BulkExport(export::bulk::Arguments),
    /// List the kinds, with what can be exported and how each was tested
    PrintResources(export::resources::Arguments),
    /// Check each identity's chain, and warn of unsafe settings and of objects that nothing manages
    #[command(after_help = "Examples:\n  davit doctor --gke-cluster projects/P/locations/L/clusters/C")]
    Doctor(doctor::Arguments),
    /// Show where a move from Config Connector stands, or take its next step
    Migrate(migrate::Arguments),
    /// Write, build and test plugins
    #[command(subcommand)]
    Plugin(authoring::Command),
    /// Serve a stand-in for Google Cloud
    Simulate(davit_simulator::Options),
    /// Print the versions of Davit and of its plugins
    Version(version::Arguments),
    /// Print a shell's completion script
    #[command(
        alias = "completion",
        after_help = "Examples:\n  source <(davit completions bash)\n  davit completions fish > ~/.config/fish/completions/davit.fish"
    )]
    Completions { shell: clap_complete::Shell },
}

#[global_allocator]
static ALLOCATOR: davit_sandbox::Allocator = davit_sandbox::Allocator;

/// Each thread keeps a stack and a share of the heap.
const MOST_THREADS: usize = 4;

fn main() -> ExitCode {
    davit_sandbox::limit_arenas();
    let command = match Cli::try_parse() {
        Ok(cli) => cli.command,
        // Clap would exit with 2, which scripts read as "there are changes".
        Err(usage) => {
            return if usage.print().is_ok() && !usage.use_stderr() {
                ExitCode::SUCCESS
            } else {
                ExitCode::FAILURE
            };
        }
    };
    let mut runtime = match command {
        // It starts further threads for the passes that need them.
        Command::Run(_) => Builder::new_current_thread(),
        _ => Builder::new_multi_thread(),
    };
    let threads = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let runtime = runtime.worker_threads(threads).enable_all().build();
    exit_code(runtime.map(|runtime| runtime.block_on(run_command(command))).map_err(Into::into))
}

async fn run_command(command: Command) -> ExitCode {
    logs::start(match &command {
        Command::Run(arguments) => arguments.operation.log_format,
        _ => logs::LogFormat::Text,
    });
    let result = match command {
        Command::Validate(arguments) => return exit_code(validate::run(&arguments).await),
        Command::Plan(arguments) => return exit_code(plan::run(arguments).await),
        Command::Status(arguments) => return exit_code(status::run(arguments).await),
        Command::Version(arguments) => version::print(&arguments),
        Command::Completions { shell } => print_completions(shell),
        Command::Run(arguments) => run::run(arguments).await,
        Command::Crds(arguments) => crds::print(&arguments),
        Command::Export(arguments) => export::run(arguments).await,
        Command::BulkExport(arguments) => export::bulk::run(arguments).await,
        Command::PrintResources(arguments) => export::resources::print(&arguments),
        Command::Doctor(arguments) => doctor::run(arguments).await,
        Command::Migrate(arguments) => migrate::run(arguments).await,
        Command::Plugin(command) => authoring::run(command).await,
        Command::Simulate(options) => davit_simulator::serve(options).await,
    };
    exit_code(result.map(|()| ExitCode::SUCCESS))
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "davit", &mut script);
    terminal::print(&String::from_utf8_lossy(&script))
}

fn exit_code(result: anyhow::Result<ExitCode>) -> ExitCode {
    match result {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", davit_kube::in_words(&*error));
            ExitCode::FAILURE
        }
    }
}

/// As when the output goes to `head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}
