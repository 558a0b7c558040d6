//! `./dev conformance DIR`

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use davit_conformance::known_failures::{self, Fault};
use davit_conformance::{Runner, every_field, fixture};

const MOST_PROBLEMS_SHOWN: usize = 8;
const LONGEST_LINE: usize = 600;

/// Runs every fixture under a folder.
#[derive(Parser)]
struct Arguments {
    folder: PathBuf,
    /// Only the fixtures of these kinds
    #[arg(long, value_delimiter = ',')]
    kinds: Vec<String>,
    /// Only the fixtures of kinds that Davit manages
    #[arg(long)]
    built_in: bool,
    /// Run the plugins' code natively, which needs no build of the components
    #[arg(long)]
    native: bool,
    /// In place of the fixtures' own steps, try every field of their kinds
    #[arg(long)]
    every_field: bool,
    /// Print every call and every problem
    #[arg(short, long)]
    verbose: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<ExitCode> {
    let arguments = Arguments::parse();
    let mut runner = match arguments.native {
        true => Runner::new(davit_native::kinds().clone())?,
        false => Runner::new(davit_conformance::sandboxed_kinds()?)?,
    };
    runner.verbose = arguments.verbose;
    let is_sound = match arguments.every_field {
        true => try_fields(&runner, &arguments).await?,
        false => run_fixtures(&runner, &arguments).await?,
    };
    Ok(if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Arguments {
    fn chooses(&self, kind: &str) -> bool {
        self.kinds.is_empty() || self.kinds.iter().any(|chosen| chosen == kind)
    }
}

async fn try_fields(runner: &Runner, arguments: &Arguments) -> anyhow::Result<bool> {
    let report = every_field::check(runner, &arguments.folder, |_, kind| arguments.chooses(kind)).await?;
    report.problems.iter().for_each(|problem| println!("FAIL {problem:.LONGEST_LINE$}"));
    report.proved.iter().for_each(|(proof, count)| println!("{}: {count}", proof.meaning()));
    println!("Problems: {}", report.problems.len());
    Ok(report.problems.is_empty())
}

async fn run_fixtures(runner: &Runner, arguments: &Arguments) -> anyhow::Result<bool> {
    let is_chosen = |folder: &PathBuf| {
        let kind = fixture::kind_of(folder).unwrap_or_default();
        arguments.chooses(&kind) && (!arguments.built_in || runner.library.manages(&kind))
    };
    // By whether there is a recording, then by whether it passed.
    let mut counts = [[0; 2]; 2];
    let (known, mut faults) = (known_failures::load()?, BTreeMap::<_, usize>::new());
    let (mut exported, mut exact) = (0, 0);
    for folder in fixture::folders(&arguments.folder)?.into_iter().filter(is_chosen) {
        let verdict = runner.run(&folder).await;
        let passed = verdict.problems.is_empty();
        counts[usize::from(verdict.recorded)][usize::from(passed)] += 1;
        let name = folder
            .strip_prefix(&arguments.folder)
            .ok()
            .filter(|name| name.iter().next().is_some())
            .unwrap_or(&folder);
        let judge = if verdict.recorded { "recording" } else { "simulator" };
        println!("{} {} ({judge})", if passed { "ok  " } else { "FAIL" }, name.display());
        if !passed {
            let whole = std::path::absolute(&folder)?;
            let listed = known.iter().find(|(name, it)| whole.ends_with(name) && it.explains(&verdict));
            *faults.entry(listed.map_or(Fault::Davit, |(_, it)| it.fault)).or_default() += 1;
            if let Some((_, failure)) = listed {
                println!("     known fault of {}: {}", failure.fault.owner(), failure.evidence);
            }
        }
        let (most, longest) = if arguments.verbose {
            (usize::MAX, usize::from(u16::MAX))
        } else {
            (MOST_PROBLEMS_SHOWN, LONGEST_LINE)
        };
        verdict.problems.iter().take(most).for_each(|problem| println!("     {problem:.longest$}"));
        exported += usize::from(verdict.export.was_made);
        exact += usize::from(verdict.export.was_made && verdict.export.problems.is_empty());
        verdict.export.problems.iter().for_each(|problem| println!("     export: {problem:.longest$}"));
    }
    let [[simulated_failed, simulated_passed], [recorded_failed, recorded_passed]] = counts;
    println!("Against recordings: {recorded_passed} of {}", recorded_passed + recorded_failed);
    println!("On the simulator: {simulated_passed} of {}", simulated_passed + simulated_failed);
    println!("Export round trips: {exact} of {exported}");
    for (fault, count) in faults {
        println!("Failed by a fault of {}: {count}", fault.owner());
    }
    let failed = recorded_failed + simulated_failed;
    println!("{} passed, {failed} failed", recorded_passed + simulated_passed);
    Ok(failed == 0)
}
