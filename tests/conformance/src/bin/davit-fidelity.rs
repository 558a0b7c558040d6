//! `./dev fidelity DIR`

use std::path::PathBuf;

use clap::Parser;
use davit_conformance::fidelity;

/// Replays recorded requests into the simulator, and says how many members of its answers agree.
#[derive(Parser)]
struct Arguments {
    /// The fixtures' folder, with its index.tsv
    folder: PathBuf,
    /// Which recordings to replay, by the index's last column
    #[arg(long, default_value = fidelity::LIKELY_GOOGLE)]
    origin: String,
    /// Also list each member that disagrees, with a count and an example
    #[arg(short, long)]
    verbose: bool,
    /// Folder of Discovery documents
    #[arg(long, value_name = "DIR", env = "DAVIT_DISCOVERY_DIR")]
    discovery_dir: PathBuf,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let Arguments { folder, origin, verbose, discovery_dir } = Arguments::parse();
    let report = fidelity::measure(&folder, &origin, discovery_dir).await?;
    anyhow::ensure!(report.recordings > 0, "index.tsv has no REST log whose origin is {origin}");
    report.gaps().filter(|_| verbose).for_each(|gap| println!("{gap}"));
    print!("{report}");
    Ok(())
}
