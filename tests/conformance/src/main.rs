//! `./dev conformance DIR`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use davit_conformance::{Runner, fixture};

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
    let is_chosen = |folder: &PathBuf| {
        let kind = fixture::kind_of(folder).unwrap_or_default();
        (arguments.kinds.is_empty() || arguments.kinds.contains(&kind))
            && (!arguments.built_in || runner.library.manages(&kind))
    };
    // By whether there is a recording, then by whether it passed.
    let mut counts = [[0; 2]; 2];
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
    let failed = recorded_failed + simulated_failed;
    println!("{} passed, {failed} failed", recorded_passed + simulated_passed);
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
